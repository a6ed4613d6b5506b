//! The inner loops behind the Sudoku engines.
//!
//! | File | Job |
//! |---|---|
//! | `validate`, `validate_vector` | Clear valid grids quickly |
//! | `backtrack` | The search for one puzzle |
//! | `bands` | Its board, which `bands_scalar` and `bands_vector` draw conclusions on |
//! | `band_rule` | The tables that `bands_scalar` uses |
//! | `matching` | Its check that each house can still be filled |
//! | `lanes` | The search for many puzzles at once, or in many branches of one |

pub(in crate::sudoku) mod backtrack;
mod band_rule;
pub(in crate::sudoku) mod bands;
pub(in crate::sudoku) mod bands_scalar;
#[cfg(vectors)]
pub(in crate::sudoku) mod bands_vector;
#[cfg(vectors)]
pub(in crate::sudoku) mod lanes;
mod matching;
pub(in crate::sudoku) mod validate;
#[cfg(vectors)]
mod validate_vector;
