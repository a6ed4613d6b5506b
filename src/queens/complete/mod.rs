//! Solves boards with given queens or blocked squares.
//!
//! | File | Job |
//! |---|---|
//! | `puzzle` | The board |
//! | `solver` | The public calls |
//! | `constrained` | The small search |
//! | `learning` | Hands a hard board to the learning search |

mod constrained;
#[cfg(not(small))]
mod learning;
pub(super) mod puzzle;
pub(crate) mod solver;
