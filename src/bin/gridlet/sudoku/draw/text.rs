//! Draws a board for a terminal.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Effects, Style};
use gridlet::sudoku::variant::{HouseKind, Rule, digit_bit, symbol};

use super::lines::Edge;
use super::{Board, Role, Tint, keypad};

impl Board<'_> {
    /// With colour, givens are bold and other digits cyan. Without it, a board that has both puts
    /// its givens in brackets, and of the tints only their signs show.
    pub fn write_text(&self, out: &mut impl Write, has_colour: bool) -> io::Result<()> {
        let shape = self.puzzle.shape();
        let has_answers = self.digits != self.puzzle.givens();
        let has_brackets = !has_colour && (has_answers || self.is_labelled);
        let (columns, rows) = if self.marks.is_some() { keypad(shape) } else { (1, 1) };
        let width = usize::from(columns).max(if has_brackets { 3 } else { 1 });
        let text = Text { board: self, has_colour, has_brackets, width };
        if self.puzzle.rules().is_plain() && self.marks.is_none() {
            return text.write_boxes(out);
        }
        if self.is_labelled {
            writeln!(out, "{}", text.column_labels().trim_end())?;
        }
        for row in 0..shape.size() {
            writeln!(out, "{}", text.rule_above(row))?;
            for line in 0..rows {
                let has_label = self.is_labelled && line == (rows - 1) / 2;
                let label = if has_label { format!(" r{}", row + 1) } else { String::new() };
                writeln!(out, "{}{label}", text.line(row, line, rows))?;
            }
        }
        writeln!(out, "{}", text.rule_above(shape.size()))?;
        let notes = [self.caption(), text.legend()];
        notes.iter().filter(|note| !note.is_empty()).try_for_each(|note| writeln!(out, "{note}"))
    }
}

struct Text<'a> {
    board: &'a Board<'a>,
    has_colour: bool,
    has_brackets: bool,
    /// The columns of a cell, without the margin at each side.
    width: usize,
}

impl Text<'_> {
    /// Whether a column of the grid has room for a sign before each pencil mark. A large grid has
    /// it only where it must, so as still to fit a terminal.
    fn is_spaced(&self, column: u8) -> bool {
        let shape = self.board.puzzle.shape();
        self.board.is_labelled && shape.size() <= 9
            || self.board.roles.iter().any(|cast| shape.position(cast.0).column == column)
    }

    /// A cell's width in this column of the grid. The first sign goes in the margin.
    fn width_of(&self, column: u8) -> usize {
        let marks = usize::from(keypad(self.board.puzzle.shape()).0);
        if self.is_spaced(column) { 2 * marks - 1 } else { self.width }
    }

    fn column_labels(&self) -> String {
        let label = |column: u8| {
            format!(" {:^width$}", format!("c{}", column + 1), width = self.width_of(column) + 2)
        };
        (0..self.board.puzzle.shape().size()).map(label).collect()
    }

    /// What the signs on the board mean.
    fn legend(&self) -> String {
        let shown = self.board.roles.iter().filter_map(|&(cell, digit, _)| {
            self.board
                .role(cell, digit)
                .filter(|_| self.board.marks_of(cell) & digit_bit(digit) != 0)
        });
        let mut roles: Vec<Role> = shown.collect();
        roles.sort_by_key(|role| role.sign);
        roles.dedup_by_key(|role| role.sign);
        let entry = |role: &Role| {
            let style = if self.has_colour { on(role.tint).bold() } else { Style::new() };
            format!("{style}{}{style:#} {}", role.sign, role.meaning)
        };
        roles.iter().map(entry).collect::<Vec<_>>().join("   ")
    }

    /// A plain puzzle needs only a frame round each box.
    fn write_boxes(&self, out: &mut impl Write) -> io::Result<()> {
        let shape = self.board.puzzle.shape();
        let dashes = "-".repeat(usize::from(shape.box_width()) * (self.width + 1) + 1);
        let rule = format!("+{dashes}").repeat(shape.box_height().into()) + "+";
        for row in 0..shape.size() {
            if row % shape.box_height() == 0 {
                writeln!(out, "{rule}")?;
            }
            write!(out, "|")?;
            for column in 0..shape.size() {
                let after = if (column + 1) % shape.box_width() == 0 { " |" } else { "" };
                write!(out, " {}{after}", self.digit(shape.cell(row, column), '.'))?;
            }
            writeln!(out)?;
        }
        writeln!(out, "{rule}")
    }

    /// A cage's sum is set in the line above its first cell.
    fn rule_above(&self, row: u8) -> String {
        let (shape, mut rule) = (self.board.puzzle.shape(), String::new());
        for column in 0..shape.size() {
            let cell = (row < shape.size()).then(|| shape.cell(row, column));
            let sum = cell.and_then(|cell| self.board.sum_at(cell));
            let sum = sum.map_or(String::new(), |sum| sum.to_string());
            let line = std::iter::repeat(self.board.edge_above(row, column).across());
            rule.extend(self.board.joint(row, column));
            rule.extend(sum.chars().chain(line).take(self.width_of(column) + 2));
        }
        rule.extend(self.board.joint(row, shape.size()));
        rule
    }

    /// One of the `lines` that a row of cells takes.
    fn line(&self, row: u8, line: u8, lines: u8) -> String {
        let shape = self.board.puzzle.shape();
        let mut text = String::new();
        for column in 0..shape.size() {
            let cell = shape.cell(row, column);
            let [left, right] =
                self.margins(cell).map(|margin| self.paint(cell, Style::new().dimmed(), margin));
            let content = match self.board.digit(cell) {
                1.. if line == (lines - 1) / 2 => left + &self.digit(cell, ' '),
                // No line shows where one cell of a cage ends and the next begins.
                0 if lines == 1 && self.board.puzzle.rules().cage_count() != 0 => {
                    left + &self.digit(cell, '·')
                }
                _ => self.marks(cell, line, left),
            };
            text += &format!("{}{content}{right}", self.board.edge_before(row, column).down());
        }
        text + &Edge::Heavy.down().to_string()
    }

    /// The signs of a cell's extra houses: a slant for a diagonal, shading for a window, and the
    /// letter of a listed house.
    fn margins(&self, cell: u16) -> [char; 2] {
        let (rules, position) =
            (self.board.puzzle.rules(), self.board.puzzle.shape().position(cell));
        let shade =
            if self.board.house_of(cell, HouseKind::Window).is_some() { '░' } else { ' ' };
        let (falls, rises) =
            (position.row == position.column, position.row + position.column + 1 == rules.size());
        let slant = match (rules.has(Rule::Diagonal), falls, rises) {
            (true, true, true) => '╳',
            (true, true, false) => '╲',
            (true, false, true) => '╱',
            _ => shade,
        };
        let listed = self.board.house_of(cell, HouseKind::Listed);
        let letter = listed.and_then(|house| ('a'..='z').chain('α'..).nth(house.into()));
        [slant, letter.unwrap_or(if shade == ' ' { slant } else { shade })]
    }

    fn digit(&self, cell: u16, blank: char) -> String {
        let (digit, is_given) = (self.board.digit(cell), self.board.is_given(cell));
        let width = self.width_of(self.board.puzzle.shape().position(cell).column);
        let shown = match digit {
            0 => blank.to_string(),
            _ if is_given && self.has_brackets => format!("[{}]", symbol(digit)),
            // A lone pencil mark must not pass for a digit.
            _ if self.has_brackets && self.board.is_labelled => format!("({})", symbol(digit)),
            _ => symbol(digit).to_string(),
        };
        let style = match digit {
            0 => Style::new(),
            _ if is_given => Style::new().bold(),
            _ if self.board.is_labelled => AnsiColor::Cyan.on_default().bold(),
            _ => AnsiColor::Cyan.on_default(),
        };
        self.paint(cell, style, format_args!("{shown:^width$}"))
    }

    /// One line of a cell's pencil marks, after its left `margin` or a sign in the place of that.
    fn marks(&self, cell: u16, line: u8, margin: String) -> String {
        let shape = self.board.puzzle.shape();
        let (columns, column) = (keypad(shape).0, shape.position(cell).column);
        let (is_spaced, space) = (self.is_spaced(column), self.paint(cell, Style::new(), ' '));
        let mut text = String::new();
        let places = if is_spaced { columns } else { self.width as u8 };
        for place in 0..places {
            let digit = line * columns + place + 1;
            let is_shown = place < columns && self.board.marks_of(cell) & digit_bit(digit) != 0;
            if let Some(role) = self.board.role(cell, digit).filter(|_| is_shown) {
                let signed = format_args!("{}{}", role.sign, symbol(digit));
                text += &self.paint(cell, on(role.tint).bold(), signed);
                continue;
            }
            text += match place {
                0 => &margin,
                _ if is_spaced => &space,
                _ => "",
            };
            text += &self.paint(
                cell,
                Style::new().dimmed(),
                if is_shown { symbol(digit) } else { ' ' },
            );
        }
        text
    }

    /// Text in a style, on the cell's tint unless the style has a background of its own. Dim text
    /// is too faint on a tint.
    fn paint(&self, cell: u16, style: Style, text: impl std::fmt::Display) -> String {
        let style = match self.board.cell_tint(cell) {
            _ if !self.has_colour => Style::new(),
            Some(tint) if style.get_bg_color().is_none() => {
                on(tint).effects(style.get_effects() - Effects::DIMMED)
            }
            _ => style,
        };
        format!("{style}{text}{style:#}")
    }
}

fn on(tint: Tint) -> Style {
    const BLACK: Ansi256Color = Ansi256Color(16);
    BLACK.on(Ansi256Color(tint.terminal))
}
