//! Solves Star Battle.
//!
//! | File | Job |
//! |---|---|
//! | `solver` | The public calls. |
//! | `players` | The solution that a player is heading for. |
//! | `search` | A search apart from its workspace, and the sizes of that. |
//! | `backtrack` | A small depth-first search. |

mod backtrack;
pub(crate) mod players;
pub(crate) mod search;
pub(crate) mod solver;
