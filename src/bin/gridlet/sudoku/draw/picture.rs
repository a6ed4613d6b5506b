//! Draws a board as SVG. Lengths are in hundredths of a cell, since some renderers mangle fonts
//! smaller than a unit.

use gridlet::sudoku::variant::{HouseKind, Position, Puzzle, Rule, digit_bit, symbol};

use super::{Board, keypad};
use crate::svg;

const CELL: i32 = 100;
/// How far inside its cells a cage's outline runs.
const INSET: i32 = 9;
const ANSWER_COLOUR: &str = "#1d5fbf";
const WINDOW_COLOUR: &str = "#dedede";
/// For the houses that the puzzle lists, in turn.
const HOUSE_COLOURS: [&str; 9] = [
    "#cfe3f7", "#f9dcc4", "#d5ecd0", "#f6d3e0", "#fbf2b8", "#e0d7f3", "#c9eeea", "#e8dccb",
    "#e4e4e4",
];
/// Up, right, down and left, as steps across and down.
const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

impl Board<'_> {
    /// The board, for a [`svg::Sheet`]. The elements of `overlay` go above its digits.
    pub fn picture(&self, overlay: &str) -> String {
        let (rules, shape) = (self.puzzle.rules(), self.puzzle.shape());
        let cells = || 0..shape.cell_count();
        let mut content = String::from(
            "<g transform=\"scale(.01)\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"62\" text-anchor=\"middle\">\n",
        );
        content.extend(cells().filter_map(|cell| self.background(cell)));
        let side = CELL * i32::from(shape.size());
        if rules.has(Rule::Diagonal) {
            let path = format!("M0 0L{side} {side}M{side} 0L0 {side}");
            content += &format!("<path d=\"{path}\" stroke=\"#b4b4b4\" stroke-width=\"4\"/>\n");
        }
        if rules.cage_count() != 0 {
            let path: String = cells().map(|cell| self.cage_outline(cell)).collect();
            content += &format!(
                "<path d=\"{path}\" fill=\"none\" stroke=\"#333\" stroke-width=\"2\" stroke-dasharray=\"6 4\"/>\n"
            );
        }
        content.extend(cells().filter_map(|cell| self.sum_label(cell)));
        content.extend(cells().map(|cell| self.digit_or_marks(cell)));
        let caption = self.caption();
        if !caption.is_empty() {
            let (x, y, height) = (side / 2, side + side / 26, side / 32);
            content +=
                &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{height}\">{caption}</text>\n");
        }
        svg::board(shape.size().into(), &(content + overlay + "</g>\n"), |row, column| {
            rules.region_of(shape.cell(row as u8, column as u8)).into()
        })
    }

    fn colour_of(&self, cell: u16) -> Option<&'static str> {
        let listed = self.house_of(cell, HouseKind::Listed).map(usize::from);
        (self.cell_tint(cell).map(|tint| tint.picture))
            .or(listed.map(|house| HOUSE_COLOURS[house % HOUSE_COLOURS.len()]))
            .or(self.house_of(cell, HouseKind::Window).map(|_| WINDOW_COLOUR))
    }

    fn background(&self, cell: u16) -> Option<String> {
        let ((x, y), fill) = (corner(self.puzzle, cell), self.colour_of(cell)?);
        Some(format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{CELL}\" height=\"{CELL}\" fill=\"{fill}\"/>\n"
        ))
    }

    /// The parts of a cage's outline that run along this cell's sides.
    fn cage_outline(&self, cell: u16) -> String {
        let (rules, shape) = (self.puzzle.rules(), self.puzzle.shape());
        let Some(cage) = rules.cage_of(cell) else { return String::new() };
        let Position { row, column } = shape.position(cell);
        let is_inside = |across: i32, down: i32| {
            let on_grid = |line: u8, step| {
                u8::try_from(i32::from(line) + step).ok().filter(|&line| line < shape.size())
            };
            let other = on_grid(row, down).zip(on_grid(column, across));
            other.is_some_and(|(row, column)| rules.cage_of(shape.cell(row, column)) == Some(cage))
        };
        let (left, top) = corner(self.puzzle, cell);
        let mut path = String::new();
        for (out_x, out_y) in SIDES.into_iter().filter(|&(x, y)| !is_inside(x, y)) {
            for (command, (x, y)) in [('M', (out_y, -out_x)), ('L', (-out_y, out_x))] {
                // At this end the outline turns inwards, runs straight on, or turns outwards.
                let reach = match (is_inside(x, y), is_inside(x + out_x, y + out_y)) {
                    (false, _) => CELL / 2 - INSET,
                    (true, false) => CELL / 2,
                    (true, true) => CELL / 2 + INSET,
                };
                let end =
                    |start, out, along| start + CELL / 2 + out * (CELL / 2 - INSET) + along * reach;
                path += &format!("{command}{} {}", end(left, out_x, x), end(top, out_y, y));
            }
        }
        path
    }

    /// A cage's sum, in a gap in the corner of its outline.
    fn sum_label(&self, cell: u16) -> Option<String> {
        let (sum, (x, y)) = (self.sum_at(cell)?.to_string(), corner(self.puzzle, cell));
        let (width, fill) = (13 * sum.len() + 6, self.colour_of(cell).unwrap_or("white"));
        Some(format!(
            "<rect x=\"{}\" y=\"{}\" width=\"{width}\" height=\"24\" fill=\"{fill}\"/>\
             <text x=\"{}\" y=\"{}\" font-size=\"23\" text-anchor=\"start\">{sum}</text>\n",
            x + 4,
            y + 4,
            x + 6,
            y + 24
        ))
    }

    fn digit_or_marks(&self, cell: u16) -> String {
        let digit = self.digit(cell);
        if digit == 0 {
            let is_marked = |&digit: &u8| self.marks_of(cell) & digit_bit(digit) != 0;
            let marks = (1..=self.puzzle.shape().size()).filter(is_marked);
            return marks.map(|digit| self.mark(cell, digit)).collect();
        }
        let (x, y) = corner(self.puzzle, cell);
        let fill =
            if self.is_given(cell) { String::new() } else { format!(" fill=\"{ANSWER_COLOUR}\"") };
        // The leading zeros keep a classic puzzle's file as it was released, byte for byte.
        format!("<text x=\"{:03}\" y=\"{:03}\"{fill}>{}</text>\n", x + 50, y + 72, symbol(digit))
    }

    fn mark(&self, cell: u16, digit: u8) -> String {
        let Spot { x, y, height } = Spot::of_mark(self.puzzle, cell, digit);
        let disc = self.role(cell, digit).map_or(String::new(), |role| {
            format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{}\" fill=\"{}\"/>",
                height / 2,
                role.tint.picture
            )
        });
        let (baseline, font_size, digit) = (y + height * 3 / 10, height * 5 / 6, symbol(digit));
        format!(
            "{disc}<text x=\"{x}\" y=\"{baseline}\" font-size=\"{font_size}\" fill=\"#444\">{digit}</text>\n"
        )
    }
}

/// Where a pencil mark is: its centre, and the height of the room that it has.
pub struct Spot {
    pub x: i32,
    pub y: i32,
    pub height: i32,
}

impl Spot {
    pub fn of_mark(puzzle: &Puzzle, cell: u16, digit: u8) -> Self {
        let (columns, rows) = keypad(puzzle.shape());
        // Cages need room for their outlines, and above for their sums.
        let (margin, above) = if puzzle.rules().cage_count() == 0 { (5, 5) } else { (12, 27) };
        let (width, height) =
            ((CELL - 2 * margin) / i32::from(columns), (CELL - margin - above) / i32::from(rows));
        let (column, row) = (i32::from((digit - 1) % columns), i32::from((digit - 1) / columns));
        let (left, top) = corner(puzzle, cell);
        let (x, y) =
            (left + margin + column * width + width / 2, top + above + row * height + height / 2);
        Self { x, y, height: height.min(width) }
    }
}

/// The top left corner of a cell.
fn corner(puzzle: &Puzzle, cell: u16) -> (i32, i32) {
    let Position { row, column } = puzzle.shape().position(cell);
    (CELL * i32::from(column), CELL * i32::from(row))
}
