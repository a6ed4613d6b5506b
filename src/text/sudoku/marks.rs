//! Puzzles that are given by their candidates: a grid of pencil marks, 729 characters, and HoDoKu's
//! line. A cell with one candidate is a given.

use crate::sudoku::variant::{PuzzleBuf, digit_bit};

use super::found::{Found, classic, digit_set};
use crate::text::prelude::*;

/// No grid has more lines than this, with all its frames.
const MOST_LINES: usize = 64;

fn from_marks(marks: impl Iterator<Item = u32>) -> Result<PuzzleBuf, Error> {
    let mut puzzle = classic(&[0; 81])?;
    for (cell, digits) in (0..).zip(marks) {
        match digits.count_ones() {
            1 => puzzle.set_given(cell, digits.trailing_zeros() as u8 + 1)?,
            _ => puzzle.set_marks(cell, digits)?,
        }
    }
    Ok(puzzle)
}

/// Reads a line that has a word of nine characters for each cell, each a blank or its own digit.
pub fn read_729(line: &str) -> Option<Result<PuzzleBuf, Error>> {
    let word = line
        .split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.')
        .find(|word| word.len() == 729)?;
    let is_in_place = |(symbol, digit)| matches!(symbol, b'.' | b'0') || symbol == digit;
    let cells = (0..81).map(|cell| digit_set(&word[9 * cell..][..9]));
    word.bytes().zip((b'1'..=b'9').cycle()).all(is_in_place).then(|| from_marks(cells))
}

/// Reads `:technique:digits:cells:struck:…`, or its cells alone. A `+` stands before a digit that
/// was placed later, and a struck candidate is its digit, row and column.
pub fn read_hodoku(line: &str) -> Option<Result<PuzzleBuf, Error>> {
    let is_cells = |text: &str| {
        let cells = text.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'+')).count();
        cells >= 60 && cells + 3 >= text.len()
    };
    let line = line.trim();
    match line.splitn(6, ':').collect::<Vec<_>>()[..] {
        ["", _, _, cells, struck, rest] if is_cells(cells) && !rest.split(':').any(is_cells) => {
            Some(hodoku(cells, struck))
        }
        [cells] if cells.contains('+') && is_cells(cells) => Some(hodoku(cells, "")),
        // With a colon or a line break lost, or the end cut off, there is no telling what was struck.
        ref fields
            if line.starts_with(':')
                && fields.len() > 2
                && fields.iter().any(|field| is_cells(field))
                || fields.len() >= 4
                    && fields[0].len() == 4
                    && is_cells(fields[2])
                    && line.ends_with(':') =>
        {
            Some(Err(refusal!("a HoDoKu line must be one :technique:digits:cells:struck:…")))
        }
        _ => None,
    }
}

fn hodoku(cells: &str, struck: &str) -> Result<PuzzleBuf, Error> {
    let digit = |symbol: char| match symbol {
        '.' => Ok(0),
        _ => symbol
            .to_digit(10)
            .map(|digit| digit as u8)
            .ok_or_else(|| refusal!("{symbol:?} is not a cell")),
    };
    let digits =
        cells.chars().filter(|&symbol| symbol != '+').map(digit).collect::<Result<Vec<_>, _>>()?;
    require!(digits.len() == 81, "{} cells, not 81", digits.len());
    let mut puzzle = classic(&digits)?;
    for candidate in struck.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = candidate.as_bytes()
        else {
            return Err(refusal!(
                "{candidate:?} is not a struck candidate: its digit, row and column"
            ));
        };
        let cell = puzzle.shape().cell(row - b'1', column - b'1');
        let left = puzzle.marks()[usize::from(cell)] & !digit_bit(digit - b'0');
        puzzle.set_marks(cell, left)?;
    }
    Ok(puzzle)
}

/// Holds back lines for as long as they may be a grid of pencil marks. Its first rows can be all
/// solved, and then look like those of any other grid.
#[derive(Default)]
pub struct MarkedRows {
    lines: Vec<(u64, String)>,
    marks: Vec<u32>,
}

/// What the lines that were held turned out to be.
pub enum Settled {
    /// With the number of its first line.
    Puzzle(u64, Found),
    Other(Vec<(u64, String)>),
}

impl MarkedRows {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether two grids may have run together, or no grid could have so many lines.
    pub fn is_full(&self) -> bool {
        self.marks.len() == 2 * 81 || self.lines.len() >= MOST_LINES
    }

    /// Keeps the line if it may start or go on with such a grid.
    pub fn hold(&mut self, number: u64, line: &str) -> bool {
        let is_frame =
            || !line.contains(char::is_alphanumeric) && line.contains(['-', '=', '─', '━', '═']);
        let is_between_bands = || matches!(self.marks.len(), 27 | 54) && line.trim().is_empty();
        match row(line) {
            Some(row) => self.marks.extend(row),
            None if !self.is_empty() && (is_frame() || is_between_bands()) => {}
            None => return false,
        }
        self.lines.push((number, line.into()));
        true
    }

    /// Gives up the first grid, or else all of the lines.
    pub fn settle(&mut self) -> Settled {
        let has_lists = self.marks.iter().take(81).any(|digits| digits.count_ones() > 1);
        if !has_lists || !self.marks.len().is_multiple_of(81) {
            self.marks.clear();
            return Settled::Other(std::mem::take(&mut self.lines));
        }
        let position = Position::line(self.lines[0].0);
        let mut rows = self.lines.iter().enumerate().filter(|(_, (_, line))| row(line).is_some());
        let end = rows.nth(9).map_or(self.lines.len(), |(index, _)| index);
        self.lines.drain(..end);
        Settled::Puzzle(position.line, Found::of(position, from_marks(self.marks.drain(..81))))
    }
}

/// Nine lists of rising digits. Forums flag the cells that they talk about with `*` or `#`.
fn row(line: &str) -> Option<[u32; 9]> {
    let is_between = |symbol: char| {
        symbol.is_whitespace() || matches!(symbol, '|' | ':' | '!' | ',' | ';' | '─'..='╿')
    };
    let mut lists = line.split(is_between).filter(|list| !list.is_empty());
    let mut row = [0; 9];
    for digits in &mut row {
        let list = lists.next()?.trim_matches(['*', '#', '^', '@']);
        let is_list = list.bytes().all(|digit| matches!(digit, b'1'..=b'9'))
            && list.bytes().is_sorted_by(|one, next| one < next);
        *digits = Some(digit_set(list)).filter(|&set| is_list && set != 0)?;
    }
    lists.next().is_none().then_some(row)
}
