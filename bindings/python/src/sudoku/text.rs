//! Puzzles from and to text. A *line* is 81 cells for a bare classic puzzle, or else a puzzle line.

use gridlet::sudoku::variant::{Puzzle, PuzzleBuf, Shape};
use gridlet::sudoku::{Cause, Event, Grid, Reader};
use pyo3::prelude::*;

use crate::errors::OrValueError;

/// The grid of a line that is 81 digits and dots.
pub fn classic(line: &str) -> Option<Grid> {
    let symbols: &[u8; 81] = line.as_bytes().try_into().ok()?;
    let mut cells = [0; 81];
    for (cell, &symbol) in cells.iter_mut().zip(symbols) {
        *cell = if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') };
    }
    Grid::new(&cells).ok()
}

pub fn parse(line: &str) -> PyResult<PuzzleBuf> {
    classic(line).map_or_else(|| line.parse().or_value_error(), |grid| Ok((&grid).into()))
}

pub fn line_of(puzzle: &Puzzle) -> String {
    let is_played = puzzle.has_notes() || puzzle.entries().iter().any(|&entry| entry != 0);
    match puzzle.to_classic() {
        Some(grid) if !is_played => grid.to_string(),
        _ => puzzle.to_string(),
    }
}

#[pyfunction]
pub fn sudoku_is_classic(text: &str) -> bool {
    classic(text).is_some()
}

/// Checks a line, and writes it in the one way that equal puzzles share.
#[pyfunction]
pub fn sudoku_line(line: &str) -> PyResult<String> {
    classic(line).map_or_else(|| Ok(line_of(&parse(line)?)), |grid| Ok(grid.to_string()))
}

#[pyfunction]
pub fn sudoku_usual_box(size: u8) -> PyResult<(u8, u8)> {
    let shape = Shape::of_size(size).or_value_error()?;
    Ok((shape.box_width(), shape.box_height()))
}

/// The classic puzzles and the problems of a text, each after the number of its line. That a text
/// has no puzzle is for the caller to say, who knows of other sizes too.
#[pyfunction]
pub fn sudoku_read(py: Python<'_>, text: &str) -> PyResult<[Vec<(u32, String)>; 2]> {
    crate::watch::watched(py, |watch| {
        let longest = text.split('\n').map(str::len).max().unwrap_or(0);
        let (mut reader, mut line, mut rest) =
            (Reader::new(), vec![0; longest + 1], text.as_bytes());
        let (mut puzzles, mut problems) = (Vec::new(), Vec::new());
        loop {
            match reader.read(&mut line, &mut rest, true) {
                Event::Puzzle(grid) => {
                    let cells = grid.to_string();
                    puzzles.push((reader.puzzle_line(), cells));
                }
                Event::Malformed(problem) if problem.cause == Cause::NoPuzzle => {}
                Event::Malformed(problem) => {
                    problems.push((problem.line, problem.cause.to_string()))
                }
                Event::NeedInput | Event::Finished => return Ok([puzzles, problems]),
            }
            watch.check()?;
        }
    })
}
