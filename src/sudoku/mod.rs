//! Sudoku on the 9 × 9 grid.
//!
//! A grid is 81 cells in reading order, each 0 (blank) or 1 to 9. A house is a row, a column or
//! a 3 × 3 box.
//!
//! | To | Use |
//! |---|---|
//! | Find duplicates | [`validate`], [`Grid::conflicting_cells`] |
//! | Tell whether a player has finished | [`verify`], [`Grid::verify`] |
//! | Solve, count or list solutions | [`Solver`]; for many puzzles [`solve_batch`], [`count_batch`] |
//! | Give hints or grade | [`Tutor`] |
//! | Make puzzles | [`Generator`] |
//! | Tell puzzles that are the same in disguise | [`Grid::canonical`] |
//! | Read any layout | [`Reader`] |
//! | Read and write plain text | [`Grid::parse`], [`Grid::to_line`], [`Grid::to_rows`] |
//! | Use other sizes and rules | [`variant`] |

mod canonical;
mod generate;
mod grid;
mod read;
pub(crate) mod solve;
mod tutor;
pub mod variant;

pub use generate::symmetry::Symmetry;
pub use generate::version1::{Generated, Generator, Request};
pub use grid::cell::{Cell, House, HouseKind};
pub use grid::digits::Grid;
pub use grid::sets::{CellSet, DigitSet};
pub use read::{Cause, Event, Problem, Reader};
pub use solve::batch::{BATCH_WORKSPACE_WORDS, count_batch, solve_batch};
pub use solve::solver::{Outcome, SOLVER_WORKSPACE_WORDS, Solver};
pub use solve::validate::{Conflict, validate};
pub use solve::verify::{Fault, verify};
pub use tutor::calls::{Flaw, Tutor};
pub use tutor::hint::{Elimination, Hint, Placement};
pub use tutor::sentence::MAX_SENTENCE_LEN;
pub use tutor::technique::{Grade, Level, Technique};
