//! Validates, solves and counts.
//!
//! | File | Job |
//! |---|---|
//! | `validate` | Finds a duplicate |
//! | `solver` | One puzzle, pausable |
//! | `batch` | Many puzzles at once |
//! | `kernel` | Their inner loops |

pub(crate) mod batch;
pub(super) mod kernel;
pub(crate) mod solver;
pub(crate) mod validate;
pub(crate) mod verify;
