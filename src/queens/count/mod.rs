//! Counts the solutions of an empty board.
//!
//! | File | Job |
//! |---|---|
//! | `counter` | Counts a whole board, and chooses a kernel |
//! | `units` | Counts a share of one, and can pause anywhere in it |
//! | `join` | The fastest kernel, and the units that share out its work |
//! | `half_turn` | The few symmetric solutions, which turn a total into a count of unique ones |

pub(crate) mod counter;
mod half_turn;
pub(crate) mod join;
pub(crate) mod units;
