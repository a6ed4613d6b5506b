//! Lists the solutions of an empty board.
//!
//! | File | Job |
//! |---|---|
//! | `ordered` | In lexicographic order, pausable |
//! | `fast` | In any order, as fast as possible |
//! | `next` | With no state but the last solution |
//! | `place` | One solution, by formula |
//! | `frontier` | The vector kernel of `ordered`, which takes over from a `walk` |
//! | `walk`, `border`, `batched` | The kernels, which counting uses too |
//! | `join` | The kernel for any order on a large board |
//! | `column_set` | How the vector kernels remember a queen's column |
//! | `orbit` | Turns each solution that they find into eight |

#[cfg(vectors)]
pub(super) mod batched;
pub(super) mod border;
#[cfg(vectors)]
mod column_set;
pub(crate) mod fast;
#[cfg(all(vectors, not(small)))]
mod frontier;
#[cfg(vectors)]
mod join;
pub(super) mod next;
mod orbit;
pub(crate) mod ordered;
pub(super) mod place;
pub(super) mod walk;
