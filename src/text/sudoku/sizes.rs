//! Gathers lines into puzzles of other sizes.
//!
//! Told a size, it takes every line that has cells. Otherwise it takes only what cannot be part of
//! a 9 × 9 puzzle, and hands the other lines back in their order.

use crate::sudoku::variant::{MAX_SIZE, MIN_SIZE, PuzzleBuf, Shape};

use super::cells::{self, Cell};
use crate::host::sudoku::Sudoku;
use crate::text::prelude::*;

/// From this size on, nothing else looks like a puzzle's lines, so a flaw in them is an error.
const UNMISTAKABLE_SIZE: usize = 12;

/// What some lines turned out to be.
pub enum Verdict {
    /// A puzzle or an error, and the number of the line where it starts.
    Record(u64, Result<Sudoku, Error>),
    /// A line for the 9 × 9 reader.
    Other(String),
    /// A line that is not for that reader, though it must count it.
    Taken,
}

struct Held {
    number: u64,
    text: String,
    /// Nothing for a blank line or a frame.
    cells: Vec<Cell>,
}

pub struct Reader {
    /// The shape that the options ask for, unless it is the classic one.
    told: Option<Shape>,
    /// The lines of a puzzle that may be written as rows. The first has cells.
    held: Vec<Held>,
}

impl Reader {
    pub fn new(shape: Option<Shape>) -> Self {
        Self { told: shape.filter(|&shape| shape != Shape::CLASSIC), held: Vec::new() }
    }

    /// Whether the next line may go straight to the 9 × 9 reader if it is 81 cells and no more.
    pub fn is_idle(&self) -> bool {
        self.told.is_none() && self.held.is_empty()
    }

    /// Takes a line, with its end, that is not a puzzle line.
    pub fn feed(&mut self, number: u64, text: &str, found: &mut Vec<Verdict>) {
        let line = text.trim_end_matches(['\r', '\n']);
        let hold = |cells| Held { number, text: text.into(), cells };
        if is_frame(line) {
            if self.held.is_empty() {
                self.pass(text.into(), found);
            } else {
                self.held.push(hold(Vec::new()));
            }
            return;
        }
        let expected = self.told.map(|shape| shape.size().into()).or(self.width());
        let row = cells::split(line, expected).filter(|row| self.can_be_row(row));
        if row.as_ref().map(Vec::len) != self.width() {
            self.finish(found);
        }
        if let Some(row) = row {
            self.held.push(hold(row));
            if Some(self.rows().count()) == self.width() {
                self.finish(found);
            }
        } else if let Some(record) = self.one_line(line.trim()) {
            found.extend([Verdict::Taken, Verdict::Record(number, record)]);
        } else {
            self.pass(text.into(), found);
        }
    }

    /// Settles the lines that it holds. Call it before a puzzle line, and at the end.
    pub fn finish(&mut self, found: &mut Vec<Verdict>) {
        let Some(width) = self.width() else { return };
        let (first, rows) = (self.held[0].number, self.rows().count());
        let each_a_puzzle: Result<Vec<Verdict>, Error> = (self.rows())
            .map(|row| Ok(Verdict::Record(row.number, Ok(self.puzzle(&row.cells, None)?))))
            .collect();
        let grid = if rows == width {
            self.puzzle(&self.rows().flat_map(|row| row.cells.clone()).collect::<Vec<_>>(), None)
        } else {
            Err(refusal!("a grid with rows of {width} cells ends after {rows} of its {width} rows"))
        };
        let held = std::mem::take(&mut self.held);
        // Wide rows with no digit above 9 are a 9 × 9 grid with numbered rows or margins.
        let is_ours = width < 9 || held.iter().any(Held::has_high_digit);
        match each_a_puzzle {
            // Sixteen cells are a row, or else a whole 4 × 4 puzzle.
            Ok(puzzles) if self.told.is_none() && held.iter().any(Held::has_digit) => {
                found.extend(held.iter().map(|_| Verdict::Taken).chain(puzzles));
            }
            _ if self.told.is_some()
                || is_ours && (grid.is_ok() || width >= UNMISTAKABLE_SIZE && rows > 1) =>
            {
                found.extend(
                    held.iter().map(|_| Verdict::Taken).chain([Verdict::Record(first, grid)]),
                );
            }
            _ => found.extend(held.into_iter().map(|line| Verdict::Other(line.text))),
        }
    }

    fn pass(&self, text: String, found: &mut Vec<Verdict>) {
        found.push(if self.told.is_some() { Verdict::Taken } else { Verdict::Other(text) });
    }

    fn width(&self) -> Option<usize> {
        self.held.first().map(|row| row.cells.len())
    }

    fn rows(&self) -> impl Iterator<Item = &Held> {
        self.held.iter().filter(|line| !line.cells.is_empty())
    }

    fn can_be_row(&self, row: &[Cell]) -> bool {
        let is_a_word = row.iter().all(|cell| matches!(cell, Cell::Letter(_)))
            && row.iter().any(
                |&cell| matches!(cell, Cell::Letter(letter) if usize::from(letter) >= row.len()),
            );
        !is_a_word && self.shape(row.len(), false).is_some()
    }

    /// The shape of a grid with this side, if it is ours to read.
    fn shape(&self, size: usize, has_regions: bool) -> Option<Shape> {
        let usual = Shape::of_size(size.try_into().ok()?).ok()?;
        match self.told {
            Some(told) => Some(told).filter(|told| told.size() == usual.size()),
            None => Some(usual).filter(|_| has_regions || size != 9 && usual.box_height() > 1),
        }
    }

    /// Reads a whole puzzle, perhaps followed by its regions or by remarks.
    fn one_line(&self, line: &str) -> Option<Result<Sudoku, Error>> {
        let mut words = line.split([' ', '\t', ',', ';', ':', '|']).filter(|word| !word.is_empty());
        let first = words.next().filter(|first| !first.starts_with(['#', '/']))?;
        let regions = words.find(|word| word.len() == first.len() && are_regions(word));
        let cells = match cells::symbols(first) {
            Some(cells) if cells.len() >= usize::from(MIN_SIZE).pow(2) => cells,
            _ => match cells::split(line, None) {
                Some(cells) => cells,
                None => return self.refuse_if_cells(line),
            },
        };
        let has_blanks = cells.contains(&Cell::Blank);
        let is_unmistakable = regions.is_some()
            || cells.len() >= UNMISTAKABLE_SIZE.pow(2)
                && has_blanks
                && cells.iter().any(|cell| matches!(cell, Cell::Letter(..16) | Cell::Number(10..)));
        match self.puzzle(&cells, regions) {
            Ok(puzzle)
                if has_blanks || is_unmistakable || first == line || cells.len() > first.len() =>
            {
                Some(Ok(puzzle))
            }
            record if is_unmistakable || self.told.is_some() && is_mostly_cells(line) => {
                Some(record)
            }
            _ if first == line
                && line.len() == 81
                && are_regions(line)
                && line.starts_with(char::is_alphabetic)
                && line.contains(|label: char| !matches!(label, 'x' | 'X' | '0'..='9')) =>
            {
                Some(Err(refusal!(
                    "these are a jigsaw's regions, which belong on its line, after its cells"
                )))
            }
            _ => None,
        }
    }

    /// Told a size, it must not skip a line of cells that it cannot read.
    fn refuse_if_cells(&self, line: &str) -> Option<Result<Sudoku, Error>> {
        let size = self.told.filter(|_| is_mostly_cells(line))?.size();
        Some(Err(refusal!("this is neither a row nor the whole of a {size}x{size} puzzle")))
    }

    fn puzzle(&self, cells: &[Cell], regions: Option<&str>) -> Result<Sudoku, Error> {
        let (len, size) = (cells.len(), cells.len().isqrt());
        let shape = self.shape(size, regions.is_some()).filter(|_| size * size == len);
        let shape = shape.ok_or_else(|| match self.told.map(Shape::size) {
            Some(size) => {
                refusal!("{len} cells are neither a row nor the whole of a {size}x{size} puzzle")
            }
            None => {
                refusal!("{len} cells make no grid with boxes from 4x4 to {MAX_SIZE}x{MAX_SIZE}")
            }
        })?;
        let mut puzzle: PuzzleBuf = PuzzleBuf::new(shape)?;
        puzzle.set_givens(&cells::digits(cells, shape)?)?;
        if let Some(regions) = regions {
            require!(regions.is_ascii(), "a region's label must be one ASCII character");
            puzzle.set_regions(regions.as_bytes())?;
        }
        Ok(Sudoku::from(&*puzzle))
    }
}

impl Held {
    fn has_high_digit(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Letter(_) | Cell::Number(10..)))
    }

    fn has_digit(&self) -> bool {
        self.cells.iter().any(|cell| !matches!(cell, Cell::Blank | Cell::Number(0)))
    }
}

/// Whether a word by itself is a puzzle of some size, though perhaps a flawed one.
pub fn is_one_line(word: &str) -> bool {
    let Some(cells) = cells::symbols(word) else { return false };
    let size = cells.len().isqrt();
    let count = |wanted: fn(&&Cell) -> bool| cells.iter().filter(wanted).count();
    let letters = count(|cell| matches!(cell, Cell::Letter(_)));
    size >= MIN_SIZE.into() && size * size == cells.len() && (letters == 0 || size > 9)
}

/// A blank line, or a rule between rows.
fn is_frame(line: &str) -> bool {
    let is_drawn = |mark| matches!(mark, '-' | '=' | '+' | '|' | ' ' | '─'..='╿');
    let has_corners = line.contains("---")
        && line.trim().starts_with(['.', ':', '*', '\''])
        && line.chars().all(|mark| is_drawn(mark) || matches!(mark, '.' | ':' | '*' | '\''));
    (line.chars().all(is_drawn) || has_corners) && !line.contains("- -")
}

fn is_mostly_cells(line: &str) -> bool {
    let cells = line.chars().filter(|mark| mark.is_ascii_digit() || "._*".contains(*mark)).count();
    cells > 0
        && 2 * cells >= line.chars().filter(|mark| mark.is_alphabetic()).count().max(2 * 3)
        && line
            .split_whitespace()
            .all(|word| word.len() < 3 || !word.chars().all(char::is_alphabetic))
}

/// Whether a word is a label for each cell. Unlike a solution's digits, most are like the next.
fn are_regions(word: &str) -> bool {
    let (labels, size) = (word.as_bytes(), word.len().isqrt());
    let alike =
        |step| labels.iter().zip(&labels[step..]).filter(|(one, other)| one == other).count();
    let mut distinct = labels.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    size * size == labels.len()
        && size >= MIN_SIZE.into()
        && distinct.len().abs_diff(size) <= 1
        && labels.iter().all(u8::is_ascii_alphanumeric)
        && labels.iter().filter(|&&label| label == b'0').count() <= 2 * size
        && 3 * (alike(1) + alike(size)) >= 2 * labels.len()
}
