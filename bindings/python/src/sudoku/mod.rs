//! The calls behind `gridlet.sudoku`. A puzzle crosses as its text, and a grid as bytes.
//!
//! | File | Job |
//! |---|---|
//! | `text` | Puzzles from and to text |
//! | `inspect` | What needs no search: conflicts, candidates, houses, the canonical form |
//! | `solve` | Solving, counting and listing |
//! | `coach` | Hints, grades and ratings |
//! | `hint` | A hint as a dictionary |
//! | `generate` | Both generators, and orders |
//! | `batch` | NumPy arrays of puzzles |

pub mod batch;
pub mod coach;
pub mod generate;
mod hint;
pub mod inspect;
pub mod solve;
pub mod text;
