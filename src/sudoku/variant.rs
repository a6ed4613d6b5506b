//! Sudoku of any size and rules: 4 × 4 to 25 × 25, jigsaw, killer, diagonal and more, in any mix.
//!
//! A cell is a `u16` that counts from 0 in reading order. A digit is a `u8` from 1 to the size,
//! with 0 for a blank. A set of digits is a `u32` in which digit `d` is bit `d - 1`.
//!
//! | To | Use |
//! |---|---|
//! | Hold a puzzle | [`PuzzleBuf`], which is a [`Puzzle`] with its memory |
//! | Read its rules | [`Rules`] |
//! | Make puzzles | [`Generator`]; to order, [`Setter`] |
//! | Read and write a puzzle line | [`str::parse`], [`Puzzle::read_line`], `Display` |
//! | Find a broken rule, or candidates | [`Puzzle::conflict`], [`Puzzle::validate`], [`Puzzle::candidates`] |
//! | Tell whether a player has finished | [`Puzzle::verify`], [`Puzzle::verify_entries`] |
//! | Solve, count or list solutions | [`Solver`] |
//! | Give hints, grade or rate | [`Coach`] |

pub use super::coach::variant::calls::Coach;
pub use super::coach::variant::desk::{coach_workspace_words, min_coach_workspace_words};
pub use super::coach::variant::hint::{Candidates, Hint, Obstacle};
pub use super::coach::variant::link::{Candidate, Link, Reason, Unit};
pub use super::coach::variant::options::CoachOptions;
pub use super::coach::variant::report::Report;
pub use super::coach::variant::sentence::Text;
pub use super::coach::variant::technique::{ENGLISH, Technique};
pub use super::coach::variant::techniques::Techniques;
pub use super::generate::version2::generator::{Generated, Generator};
pub use super::generate::version2::order::{BadOrder, Order};
pub use super::generate::version2::request::{Killer, NoPuzzle, Request};
pub use super::generate::version2::setter::Setter;
pub use super::rules::check::{Broken, Conflict};
pub use super::rules::error::{PuzzleError, TextError};
pub use super::rules::line::Line;
pub use super::rules::puzzle::{Puzzle, PuzzleBuf};
pub use super::rules::rule::Rule;
pub use super::rules::shape::{
    MAX_CELLS, MAX_SIZE, MIN_SIZE, Position, Shape, digit_bit, digit_of, symbol,
};
pub use super::rules::store::{MAX_EXTRA_HOUSES, MAX_PUZZLE_WORDS, puzzle_words};
pub use super::rules::view::{Cage, HouseKind, HouseName, Rules};
pub use super::rules::write::Symbols;
pub use super::solve::variant::search::{fast_solver_workspace_words, solver_workspace_words};
pub use super::solve::variant::solver::{Outcome, Solver};
