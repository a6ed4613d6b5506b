//! A Sudoku of any size and rules, as a value.
//!
//! | File | Job |
//! |---|---|
//! | `shape` | The size and the box, and the cells around a cell |
//! | `rule` | The rules that have a name |
//! | `error` | The ways in which a puzzle can be ill-formed |
//! | `store` | Where each table lies in a puzzle's words |
//! | `view` | The rules, as engines read them |
//! | `puzzle` | Rules with givens, marks and a game in progress |
//! | `layout` | Adds regions, houses and cages |
//! | `line` | Reads the puzzle line |
//! | `write` | Writes it |
//! | `sink` | Text without `core::fmt` |
//! | `check` | Broken rules, and candidates |
//! | `sums` | The sets of digits that make up a sum |

pub(super) mod check;
pub(super) mod error;
mod layout;
pub(crate) mod line;
pub(super) mod puzzle;
pub(super) mod rule;
pub(super) mod shape;
mod sink;
pub(super) mod store;
pub(super) mod sums;
pub(super) mod view;
pub(super) mod write;
