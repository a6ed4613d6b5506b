//! A Sudoku for a terminal.
//!
//! Regions have heavy lines. Cells have light ones between them, except inside a cage. Where a cage
//! crosses a heavy line, that is dashed. With colour, givens are bold and other digits cyan.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use core::iter::repeat;

use super::{Cell, Role, SudokuGrid};
use crate::draw::terminal::{BOLD, BOLD_CYAN, CYAN, Corner, DIM, Edge, PLAIN, Screen, Style};
use crate::sudoku::variant::symbol;

impl SudokuGrid {
    pub fn to_text(&self, has_colour: bool) -> String {
        let has_answers = self.cells.iter().any(|cell| cell.digit != 0 && !cell.is_given);
        let has_brackets = !has_colour && (has_answers || self.is_hint);
        let (across, lines) = if self.has_marks { self.mark_layout() } else { (1, 1) };
        let column = |column| {
            // A large grid has room for signs only where it must, so as still to fit a terminal.
            let mut cells = self.cells[column..].iter().step_by(self.size());
            let has_signs =
                self.is_hint && (self.size() <= 9 || cells.any(|cell| !cell.roles.is_empty()));
            let width = if has_signs {
                2 * across - 1
            } else {
                across.max(if has_brackets { 3 } else { 1 })
            };
            Column { has_signs, width: width.into() }
        };
        let columns = (0..self.size()).map(column).collect();
        let mut writer =
            Writer { grid: self, screen: Screen::new(has_colour), has_brackets, columns, lines };
        if self.is_plain && !self.has_marks {
            writer.boxes();
        } else {
            writer.cells();
            writer.notes();
        }
        writer.screen.text
    }

    fn edge_between(&self, one: usize, other: usize) -> Edge {
        let (one, other) = (&self.cells[one], &self.cells[other]);
        match (one.region == other.region, one.cage.is_some() && one.cage == other.cage) {
            (true, true) => Edge::None,
            (true, false) => Edge::Light,
            (false, true) => Edge::Dashed,
            (false, false) => Edge::Heavy,
        }
    }

    /// The characters at each side of a cell, which show its extra houses: a slant for a diagonal,
    /// shading for a window, and the letter of a listed house.
    fn margins(&self, row: usize, column: usize) -> [char; 2] {
        let cell = &self.cells[row * self.size() + column];
        let shade = cell.is_in_window.then_some('░');
        let slant = match (self.has_diagonals, row == column, row + column + 1 == self.size()) {
            (true, true, true) => Some('╳'),
            (true, true, false) => Some('╲'),
            (true, false, true) => Some('╱'),
            _ => None,
        };
        let letter = cell.listed_house.and_then(|house| ('a'..='z').chain('α'..).nth(house.into()));
        [slant.or(shade), letter.or(shade).or(slant)].map(|margin| margin.unwrap_or(' '))
    }
}

impl Role {
    fn style(self) -> Style {
        Style::OnIndexed { background: self.tint.0, is_bold: true }
    }
}

#[derive(Clone, Copy)]
struct Column {
    /// Whether there is room for a sign before each pencil mark. The first goes in the margin.
    has_signs: bool,
    /// The characters across a cell, without its margins.
    width: usize,
}

struct Writer<'a> {
    grid: &'a SudokuGrid,
    screen: Screen,
    /// Whether givens are in brackets.
    has_brackets: bool,
    columns: Vec<Column>,
    /// The lines of text that a row of cells takes.
    lines: u8,
}

impl Writer<'_> {
    /// A plain puzzle needs only a frame round each box.
    fn boxes(&mut self) {
        let (grid, width) = (self.grid, self.columns[0].width);
        let [across, down] = [grid.shape.box_width(), grid.shape.box_height()].map(usize::from);
        let rule = format!("+{}", "-".repeat(across * (width + 1) + 1)).repeat(down) + "+\n";
        for band in grid.cells.chunks(down * grid.size()) {
            self.screen.text += &rule;
            for row in band.chunks(grid.size()) {
                for cells in row.chunks(across) {
                    self.screen.text += "| ";
                    for cell in cells {
                        self.digit(cell, width, '.');
                        self.screen.text.push(' ');
                    }
                }
                self.screen.text += "|\n";
            }
        }
        self.screen.text += &rule;
    }

    /// Any other has lines between its cells.
    fn cells(&mut self) {
        let (grid, size) = (self.grid, self.grid.size());
        if grid.is_hint {
            for (number, column) in (1..).zip(&self.columns) {
                self.screen.put(format_args!(" {:^1$}", format!("c{number}"), column.width + 2));
            }
            self.screen.end_line();
        }
        for row in 0..=size {
            let between = |one, other| grid.edge_between(one, other);
            let corner = |column| Corner::new(size, [row, column], Edge::Heavy, between);
            let corners: Vec<_> = (0..=size).map(corner).collect();
            self.rule(row, &corners);
            for line in (0..self.lines).filter(|_| row < size) {
                for (column, corner) in corners[..size].iter().enumerate() {
                    self.screen.text.push(corner.left.down());
                    self.cell(row, column, line);
                }
                self.screen.text.push(Edge::Heavy.down());
                if grid.is_hint && line == (self.lines - 1) / 2 {
                    self.screen.put(format_args!(" r{}", row + 1));
                }
                self.screen.end_line();
            }
        }
    }

    /// The line above a row. A cage's sum is set in it, above its first cell.
    fn rule(&mut self, row: usize, corners: &[Corner]) {
        for (column, corner) in corners.iter().enumerate() {
            self.screen.text.push(corner.joint);
            let Some(Column { width, .. }) = self.columns.get(column) else { break };
            let cell = self.grid.cells.get(row * self.grid.size() + column);
            let sum = cell.and_then(|cell| cell.sum).map_or(String::new(), |sum| sum.to_string());
            self.screen.text.extend(sum.chars().chain(repeat(corner.top.across())).take(width + 2));
        }
        self.screen.end_line();
    }

    /// One of the lines of a cell, with its margins.
    fn cell(&mut self, row: usize, column: usize, line: u8) {
        let cell = &self.grid.cells[row * self.grid.size() + column];
        let ([left, right], column) = (self.grid.margins(row, column), self.columns[column]);
        // No line shows where one cell of a cage ends and the next begins, so a blank is a dot.
        let has_dot = self.lines == 1 && self.grid.has_cages;
        if line == (self.lines - 1) / 2 && (cell.digit != 0 || has_dot) {
            self.paint(cell, DIM, left);
            self.digit(cell, column.width, '·');
        } else {
            self.marks(cell, column, line, left);
        }
        self.paint(cell, DIM, right);
    }

    fn digit(&mut self, cell: &Cell, width: usize, blank: char) {
        let (is_hint, digit) = (self.grid.is_hint, symbol(cell.digit));
        let (codes, [before, after]) = match cell.digit {
            0 => (PLAIN, [' ', ' ']),
            _ if cell.is_given => (BOLD, ['[', ']']),
            // A lone pencil mark must not pass for a digit.
            _ if is_hint => (BOLD_CYAN, ['(', ')']),
            _ => (CYAN, [' ', ' ']),
        };
        let digit = if cell.digit == 0 { blank } else { digit };
        match width {
            1 => self.paint(cell, codes, digit),
            _ if self.has_brackets => self.paint(
                cell,
                codes,
                format_args!("{:^width$}", String::from_iter([before, digit, after])),
            ),
            _ => self.paint(cell, codes, format_args!("{digit:^width$}")),
        }
    }

    /// One line of a cell's pencil marks, after its left `margin` or a sign in the place of that.
    fn marks(&mut self, cell: &Cell, column: Column, line: u8, margin: char) {
        let across = self.grid.mark_layout().0;
        for place in 0..if column.has_signs { across } else { column.width as u8 } {
            let digit = line * across + place + 1;
            if let Some(role) = cell.role_of(digit) {
                self.screen.paint(role.style(), format_args!("{}{}", role.sign, symbol(digit)));
                continue;
            }
            match place {
                0 => self.paint(cell, DIM, margin),
                _ if column.has_signs => self.paint(cell, PLAIN, ' '),
                _ => {}
            }
            let is_shown = place < across && cell.has_mark(digit);
            self.paint(cell, DIM, if is_shown { symbol(digit) } else { ' ' });
        }
    }

    /// The rules that do not show, and what the signs mean.
    fn notes(&mut self) {
        if !self.grid.unseen_rules.is_empty() {
            self.screen.put(format_args!("{}\n", self.grid.unseen_rules));
        }
        let mut roles = Vec::new();
        for cell in &self.grid.cells {
            roles.extend(cell.roles.iter().filter_map(|&(digit, _)| cell.role_of(digit)));
        }
        roles.sort_unstable_by_key(|role| role.sign);
        roles.dedup();
        for role in &roles {
            self.screen.paint(role.style(), role.sign);
            self.screen.put(format_args!(" {}   ", role.meaning));
        }
        if !roles.is_empty() {
            self.screen.end_line();
        }
    }

    /// On a tint, text is black and at most bold: dim text would be too faint.
    fn paint(&mut self, cell: &Cell, codes: &'static str, text: impl Display) {
        let tinted = cell
            .tint
            .map(|tint| Style::OnIndexed { background: tint.0, is_bold: codes.starts_with(BOLD) });
        self.screen.paint(tinted.unwrap_or(Style::Codes(codes)), text);
    }
}
