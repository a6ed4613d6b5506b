//! Sudoku on the 9 × 9 grid.
//!
//! A grid is 81 cells in reading order, each 0 (blank) or 1 to 9. A house is a row, a column or
//! a 3 × 3 box.
//!
//! | To | Use |
//! |---|---|
//! | Find duplicates | [`validate`], [`Grid::conflicting_cells`] |
//! | Solve, count or list solutions | [`Solver`]; for many puzzles [`solve_batch`], [`count_batch`] |
//! | Read any layout | [`Reader`] |
//! | Read and write plain text | [`Grid::parse`], [`Grid::to_line`], [`Grid::to_rows`] |

pub(crate) mod batch;
mod cell;
mod grid;
mod kernel;
mod read;
mod sets;
pub(crate) mod solve;
mod text;
pub(crate) mod validate;

pub use batch::{BATCH_WORKSPACE_WORDS, count_batch, solve_batch};
pub use cell::{Cell, House, HouseKind};
pub use grid::Grid;
pub use read::{Cause, Event, Problem, Reader};
pub use sets::{CellSet, DigitSet};
pub use solve::{Outcome, SOLVER_WORKSPACE_WORDS, Solver};
pub use validate::{Conflict, validate};
