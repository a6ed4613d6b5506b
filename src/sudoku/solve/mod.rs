//! Validates, solves and counts.
//!
//! | File | Job |
//! |---|---|
//! | `validate` | Finds a duplicate |
//! | `solver` | One puzzle, pausable |
//! | `hand_over` | Lets the lanes finish a hard one |
//! | `batch` | Many puzzles at once |
//! | `kernel` | Their inner loops |

pub(crate) mod batch;
#[cfg(vectors)]
mod hand_over;
pub(super) mod kernel;
pub(crate) mod solver;
pub(crate) mod validate;
pub(crate) mod verify;
