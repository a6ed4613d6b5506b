//! Sudoku on the 9 × 9 grid.
//!
//! A grid is 81 cells in reading order, each 0 (blank) or 1 to 9. A house is a row, a column or
//! a 3 × 3 box.
//!
//! | To | Use |
//! |---|---|
//! | Find duplicates | [`validate`], [`Grid::conflicting_cells`] |
//! | Solve, count or list solutions | [`Solver`]; for many puzzles [`solve_batch`], [`count_batch`] |
//! | Give hints or grade | [`Tutor`] |
//! | Make puzzles | [`Generator`] |
//! | Read any layout | [`Reader`] |
//! | Read and write plain text | [`Grid::parse`], [`Grid::to_line`], [`Grid::to_rows`] |

mod band;
pub(crate) mod batch;
mod cell;
mod fill;
mod generate;
mod grid;
mod hint;
mod kernel;
mod ladder;
mod read;
mod sentence;
mod sets;
pub(crate) mod solve;
mod technique;
mod text;
mod tutor;
pub(crate) mod validate;

pub use batch::{BATCH_WORKSPACE_WORDS, count_batch, solve_batch};
pub use cell::{Cell, House, HouseKind};
pub use generate::{Generated, Generator, Request, Symmetry};
pub use grid::Grid;
pub use hint::{Elimination, Hint, Placement};
pub use read::{Cause, Event, Problem, Reader};
pub use sentence::MAX_SENTENCE_LEN;
pub use sets::{CellSet, DigitSet};
pub use solve::{Outcome, SOLVER_WORKSPACE_WORDS, Solver};
pub use technique::{Grade, Level, Technique};
pub use tutor::{Flaw, Tutor};
pub use validate::{Conflict, validate};
