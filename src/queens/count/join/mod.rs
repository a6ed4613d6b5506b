//! Counts by joining half boards, an idea of Evgeny Kluev's.
//!
//! A unit gives each column to the top or the bottom half of the board. Each half then lists all
//! the ways to fill its rows from its columns. A top and a bottom make a solution when they use
//! none of the same diagonals, so the answer is the number of pairs whose keys, the diagonals that
//! cross between the halves, have no bit in common. docs/design.md works through an example.
//!
//! | File | Job |
//! |---|---|
//! | `unit`, `region` | What a unit's number stands for, and which squares that leaves each half |
//! | `tuning` | The choices that depend on the size of the board and of the workspace |
//! | `buffers`, `joiner` | Share out the workspace, and count a unit in as many parts as that takes |
//! | `layout` | Which bit stands for which diagonal |
//! | `half`, `levels` | List half boards |
//! | `pairs`, `table`, `popcount` | Count the pairs that fit |
//! | `store`, `ops` | Lists in memory, and the vectors or integers that work on them |

mod buffers;
mod half;
mod joiner;
mod layout;
mod levels;
mod ops;
mod pairs;
mod popcount;
mod region;
mod store;
mod table;
#[cfg(test)]
mod tests;
mod tuning;
mod unit;

use core::ops::Range;

use self::joiner::Joiner;
use self::ops::Ops;
use self::tuning::Tuning;
#[cfg(vectors)]
pub(crate) use self::tuning::worthwhile_words;
pub(crate) use self::tuning::{MIN_WORKSPACE_WORDS, workspace_words};
pub(crate) use self::unit::unit_count;
use self::unit::{Unit, merged_units};
use crate::simd::cpu::Cpu;
use crate::simd::{Scalar, dispatch};

/// A smaller board is one unit, since it has at most 40 solutions. Unit numbers depend on this.
pub(crate) const MIN_SIZE: u8 = 8;

/// The weighted sum of a range of units, or `None` if the workspace is below the minimum.
#[inline(never)]
pub(crate) fn count(cpu: Cpu, n: u8, units: Range<u64>, workspace: &mut [u64]) -> Option<u64> {
    if workspace.len() < MIN_WORKSPACE_WORDS {
        return None;
    }
    dispatch!(cpu, |simd| count_on(simd, n, units, workspace), else count_on(Scalar, n, units, workspace))
}

fn count_on(ops: impl Ops, n: u8, units: Range<u64>, workspace: &mut [u64]) -> Option<u64> {
    let tuning = Tuning::choose(n, units == (0..unit_count(n)), workspace.len());
    let mut joiner = Joiner::new(ops, n, tuning, workspace)?;
    let add = |total: u64, Unit { region, weight }| Some(total + weight * joiner.count(&region)?);
    if tuning.is_merged {
        merged_units(n).try_fold(0, add)
    } else {
        units.filter_map(|number| Unit::new(n, number)).try_fold(0, add)
    }
}
