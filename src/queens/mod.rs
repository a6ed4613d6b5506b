//! N-Queens: n queens on an n × n board, no two in one row, column or diagonal.
//!
//! A placement is one column per row, from the first row down, counted from 0.
//!
//! | To | Use |
//! |---|---|
//! | List solutions in order | [`solve`], or [`Search`] to iterate or pause |
//! | List them as fast as possible | [`solve_fast`], or [`solve_fast_parts`] to spread the work |
//! | List them with no state at all | [`first_solution`], [`next_solution`] |
//! | Count them | [`count`], [`Counter`] to pause, or a [`UnitCounter`] to spread the work |
//! | Solve a board with given queens or blocked squares | [`Puzzle`], [`Solver`] |
//! | Make coloured puzzles | [`Generator`] |
//! | Check, solve or play coloured Queens or Star Battle, with hints and levels | [`stars`] |
//! | Get one solution for a huge n | [`place`] |
//! | Check or draw a placement | [`check`], [`attacks`], [`write_text`] |

mod board;
mod check;
pub(crate) mod complete;
pub(crate) mod count;
mod encode;
pub(crate) mod generate;
pub(crate) mod list;
pub mod stars;
mod symmetry;

pub use board::{MAX_SIZE, NO_QUEEN, Solution, text_len, write_text};
pub use check::{Conflict, Rule, Square, attacks, check};
pub use complete::puzzle::{MAX_PUZZLE_SIZE, Puzzle};
pub use complete::solver::{Outcome, Solver, fast_solver_workspace_words, solver_workspace_words};
pub use count::counter::{
    Counter, MAX_COUNT_SIZE, count, count_workspace_words, unique_from_total,
};
pub use count::join::UnitVersion;
pub use count::units::{
    Bookmark, MIN_UNIT_WORKSPACE_WORDS, UnitCounter, count_in_units, unit_count,
};
pub use generate::{Generated, Generator, MAX_GENERATED_SIZE, MIN_GENERATED_SIZE, Request};
pub use list::fast::{Part, solve_fast, solve_fast_parts, solve_fast_workspace_words};
pub use list::next::{first_solution, next_solution};
pub use list::ordered::{Fill, Search, solve};
pub use list::place::place;
pub use stars::MAX_SIZE as MAX_COLOURED_SIZE;
pub use symmetry::Scope;
