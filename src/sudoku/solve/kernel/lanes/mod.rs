//! Searches many boards at once, one to each 16-bit lane of 81 vectors.
//!
//! Work goes in rounds. A snapshot for each lane is transposed into the vectors, all lanes are swept
//! and surveyed together, without a branch, and the vectors are transposed back. So to guess or to
//! back up is only to choose which snapshot a lane gets.
//!
//! | File | Job |
//! |---|---|
//! | `many` | The search with a puzzle in each lane |
//! | `forks` | The search with one puzzle's branches in all the lanes |
//! | `board` | The vectors, and the transposes |
//! | `sweep` | Draws conclusions |
//! | `survey` | Says where each lane stands, and where to guess |
//! | `snapshots` | One board's candidates, and the stacks of those |

mod board;
pub(crate) mod forks;
pub(crate) mod many;
mod snapshots;
mod survey;
mod sweep;
