//! Counts by joining half boards, an idea of Evgeny Kluev's.
//!
//! A unit gives each column to the top or the bottom half of the board. Each half then lists all
//! the ways to fill its rows from its columns. A top and a bottom make a solution when they use
//! none of the same diagonals, so the answer is the number of pairs whose keys, the diagonals that
//! cross between the halves, have no bit in common.
//!
//! | File | Job |
//! |---|---|
//! | `unit`, `region` | What a unit's number stands for, and which squares that leaves each half |
//! | `tactics` | The choices that depend on the size of the board and of the workspace |
//! | `room`, `joiner` | Share out the workspace, and count a unit in as many parts as that takes |
//! | `layout` | Which bit stands for which diagonal |
//! | `half`, `levels` | List half boards |
//! | `pairs`, `table`, `ones` | Count the pairs that fit |
//! | `store`, `machine`, `wide` | Lists in memory, and the vectors or integers that work on them |

mod half;
mod joiner;
mod layout;
mod levels;
mod machine;
mod ones;
mod pairs;
mod region;
mod room;
mod store;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod unit;
mod wide;

use core::ops::Range;

use self::joiner::Joiner;
use self::machine::Machine;
use self::tactics::Tactics;
pub(crate) use self::unit::unit_count;
use self::unit::{Unit, merged_units};
use crate::simd::cpu::Cpu;
use crate::simd::{Scalar, dispatch};

/// Smaller boards are not worth splitting.
pub(crate) const MIN_SIZE: u8 = 8;
pub(crate) const MIN_WORKSPACE_WORDS: usize = kib(64);

/// The words in so many KiB, as far as a `usize` can count them.
const fn kib(count: usize) -> usize {
    count.saturating_mul(1024 / 8)
}

/// Enough for nearly every half board to be listed in one piece, up to the size at which more
/// memory stops paying.
pub(crate) const fn workspace_words(n: u8) -> usize {
    match n {
        ..=13 => MIN_WORKSPACE_WORDS,
        14 | 15 => kib(128),
        16 | 17 => kib(512),
        18 | 19 => kib(4096),
        _ => kib(32 * 1024),
    }
}

/// With less than this the batched search is faster, since half boards are listed so many times.
/// On small boards it always is.
#[cfg(vectors)]
pub(crate) fn worthwhile_words(n: u8) -> usize {
    match n {
        ..=13 => usize::MAX,
        _ => (workspace_words(n) / 2).min(kib(1024)),
    }
}

/// The weighted sum of a range of units, or `None` if the workspace is below the minimum.
#[inline(never)]
pub(crate) fn count(cpu: Cpu, n: u8, units: Range<u64>, workspace: &mut [u64]) -> Option<u64> {
    if workspace.len() < MIN_WORKSPACE_WORDS {
        return None;
    }
    dispatch!(cpu, |simd| count_on(simd, n, units, workspace), else count_on(Scalar, n, units, workspace))
}

fn count_on(machine: impl Machine, n: u8, units: Range<u64>, workspace: &mut [u64]) -> Option<u64> {
    let tactics = Tactics::choose(n, units == (0..unit_count(n)), workspace.len());
    let mut joiner = Joiner::new(machine, n, tactics, workspace)?;
    let add = |total: u64, Unit { region, weight }| Some(total + weight * joiner.count(&region)?);
    if tactics.is_merged {
        merged_units(n).try_fold(0, add)
    } else {
        units.filter_map(|number| Unit::new(n, number)).try_fold(0, add)
    }
}
