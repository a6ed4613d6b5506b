//! Counts by joining half boards, an idea of Evgeny Kluev's.
//!
//! A unit gives each column to the top or the bottom half of the board. Each half then lists all
//! the ways to fill its rows from its columns. A top and a bottom make a solution when they use
//! none of the same diagonals, so the answer is the number of pairs whose keys, the diagonals that
//! cross between the halves, have no bit in common. docs/design.md works through an example.
//!
//! | File | Job |
//! |---|---|
//! | `unit`, `region`, `ranks` | What a unit's number stands for, and which half boards that leaves |
//! | `tuning`, `buffers` | The choices that depend on the size of the board, and the workspace's parts |
//! | `joiner`, `parts` | Count a unit, in as many parts as the workspace makes necessary |
//! | `layout` | Which bit stands for which diagonal |
//! | `half`, `lister`, `levels` | List half boards |
//! | `pairs`, `buckets`, `table`, `popcount` | Count the pairs that fit |
//! | `store`, `ops` | Lists in memory, and the vectors or integers that work on them |

mod buckets;
mod buffers;
mod half;
mod joiner;
mod layout;
mod levels;
mod lister;
mod ops;
mod pairs;
mod parts;
mod popcount;
mod ranks;
mod region;
mod store;
mod table;
#[cfg(test)]
mod tests;
mod tuning;
mod unit;

pub(crate) use self::joiner::{Joiner, Outcome};
pub(crate) use self::parts::Path;
#[cfg(feature = "alloc")]
pub(crate) use self::ranks::Ranks;
#[cfg(feature = "alloc")]
pub(crate) use self::region::{Middle, Side, Squares};
#[cfg(vectors)]
pub(crate) use self::tuning::worthwhile_words;
pub(crate) use self::tuning::{MIN_WORKSPACE_WORDS, Tuning, fastest_version, workspace_words};
pub use self::unit::UnitVersion;
pub(crate) use self::unit::{Unit, unit_count};

/// A smaller board is one unit, since it has at most 40 solutions. Unit numbers depend on this.
pub(crate) const MIN_SIZE: u8 = 8;
