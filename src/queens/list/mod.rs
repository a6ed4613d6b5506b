//! Lists the solutions of an empty board.
//!
//! | File | Job |
//! |---|---|
//! | `ordered` | In lexicographic order, pausable |
//! | `fast` | In any order, as fast as possible |
//! | `next` | With no state but the last solution |
//! | `place` | One solution, by formula |
//! | `walk`, `border`, `batched` | The kernels, which counting uses too |
//! | `orbit` | Turns each solution that they find into eight |

#[cfg(vectors)]
pub(super) mod batched;
pub(super) mod border;
pub(crate) mod fast;
pub(super) mod next;
mod orbit;
pub(super) mod ordered;
pub(super) mod place;
pub(super) mod walk;
