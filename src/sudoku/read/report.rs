//! How the parts of the reader hand their results up.

use super::problem::Problem;
use super::record;
use crate::sudoku::grid::digits::Grid;

/// What is ready to be collected. Passing the things themselves up from call to call would take
/// more stack than a chip has.
#[derive(Clone, Copy)]
pub(super) enum Report {
    /// In the [`Output`].
    Puzzle,
    /// In the [`Output`].
    Problem,
    /// In the pending rows, still to be made into a grid.
    Rows,
}

#[derive(Clone, Debug)]
pub(super) struct Output {
    pub(super) grid: Grid,
    /// Its line is also that of a puzzle.
    pub(super) problem: Problem,
}

impl Output {
    pub(super) fn accept(&mut self, cells: &[u8; 81], line: u32) -> Report {
        record::write(cells, &mut self.grid);
        self.problem.line = line;
        Report::Puzzle
    }

    pub(super) fn refuse(&mut self, problem: Problem) -> Report {
        self.problem = problem;
        Report::Problem
    }
}
