//! The vector search of the rows that a [`Family`] of borders leaves free, one node to a lane.
//!
//! A depth-first search spends its time on mispredicted branches. This one has none in its inner
//! loop: each depth keeps a batch of nodes as parallel arrays, and one pass places the lowest
//! untried queen of every node, packs the parents that have more to try back in place, and
//! appends the viable children to the next depth. The search descends whenever a batch fills, so
//! memory stays fixed.
//!
//! | File | Job |
//! |---|---|
//! | `node` | What a node holds, and how a leaf becomes a solution |
//! | `search` | Which depth is next, and the pass over its batch |

mod node;
mod search;
#[cfg(test)]
mod tests;

use core::ops::ControlFlow;

use self::node::{ColumnSet, Interior, Level, PATH};
use self::search::search;
use super::border::Family;
use super::orbit::{Announce, Orbit};
use crate::simd::{Simd, vectorized};
use crate::workspace::{Arena, words_for};

/// The largest board that [`solve`] takes.
pub(crate) const MAX_SIZE: u8 = 28;
/// The largest board whose n − 2 interior columns fit a 16-bit lane, and that [`count`] takes.
pub(crate) const MAX_NARROW_SIZE: u8 = 18;

/// The nodes that one depth has room for: two batches and a vector of 16. Larger batches keep the
/// lanes fuller, and take more cache. Wide nodes have what keeps the workspace within 128 KiB.
const LARGE: usize = 528;
const MEDIUM: usize = 240;
const SMALL: usize = 144;

/// Leaves are decoded so many at a time, so that the caller's callback can be inlined into a loop
/// over them while the search is compiled only once. More would spare indirect calls, and take
/// more stack.
const LEAVES_AT_ONCE: usize = 8;

/// The workspace that [`solve`] runs fastest in.
pub(crate) const fn solve_workspace_words(n: u8) -> usize {
    match n {
        ..=16 => words_for::<Level<u16, { PATH + 3 }, LARGE>>(depths(n)),
        17 | 18 => words_for::<Level<u16, { PATH + 4 }, LARGE>>(depths(n)),
        19..=22 => words_for::<Level<u32, { PATH + 3 }, MEDIUM>>(depths(n)),
        _ => words_for::<Level<u32, { PATH + 4 }, SMALL>>(depths(n)),
    }
}

/// The most free rows that a border leaves: all but the top, the bottom and one side queen's.
const fn depths(n: u8) -> usize {
    n as usize - 3
}

/// Announces every solution of a family, or returns `None` at once if the workspace is too small.
///
/// A node has as few fields as its path allows, since each is packed twice in every pass.
pub(super) fn solve<S: Simd>(
    simd: S,
    n: u8,
    family: Family,
    workspace: &mut [u64],
    announce: Announce<'_>,
) -> Option<ControlFlow<()>> {
    let is_roomy = workspace.len() >= solve_workspace_words(n);
    let solve = match n {
        ..=16 if is_roomy => solve_in::<S, u16, { PATH + 3 }, LARGE>,
        ..=16 => solve_in::<S, u16, { PATH + 3 }, SMALL>,
        17 | 18 if is_roomy => solve_in::<S, u16, { PATH + 4 }, LARGE>,
        17 | 18 => solve_in::<S, u16, { PATH + 4 }, SMALL>,
        19..=22 if is_roomy => solve_in::<S, u32, { PATH + 3 }, MEDIUM>,
        _ => solve_in::<S, u32, { PATH + 4 }, SMALL>,
    };
    solve(simd, n, family, workspace, announce)
}

/// Counts every solution, or returns `None` at once if the workspace is too small.
pub(crate) fn count<S: Simd>(simd: S, n: u8, workspace: &mut [u64]) -> Option<u64> {
    count_in::<S, LARGE>(simd, n, workspace).or_else(|| count_in::<S, SMALL>(simd, n, workspace))
}

/// Nodes that are only counted need no path.
fn count_in<S: Simd, const CAPACITY: usize>(simd: S, n: u8, workspace: &mut [u64]) -> Option<u64> {
    let levels = Arena::new(workspace).slice::<Level<u16, PATH, CAPACITY>>(depths(n))?;
    let mut total = 0;
    for family in Family::all(n) {
        let _ = search(simd, &Interior::new(family), levels, |_, found| {
            total += found as u64 * u64::from(family.images.count_ones());
            ControlFlow::Continue(())
        });
    }
    Some(total)
}

#[inline(never)]
fn solve_in<S: Simd, L: ColumnSet, const FIELDS: usize, const CAPACITY: usize>(
    simd: S,
    n: u8,
    family: Family,
    workspace: &mut [u64],
    announce: Announce<'_>,
) -> Option<ControlFlow<()>> {
    debug_assert!(depths(n) <= (FIELDS - PATH) * L::CODES_PER_FIELD + 1);
    let levels = Arena::new(workspace).slice::<Level<L, FIELDS, CAPACITY>>(depths(n))?;
    let mut orbits = [Orbit::EMPTY; LEAVES_AT_ONCE];
    let interior = Interior::new(family);
    for queen in family.border.queens() {
        orbits.iter_mut().for_each(|orbit| orbit.place(queen.row, queen.column));
    }
    Some(search(simd, &interior, levels, |leaves, found| {
        (0..found).step_by(LEAVES_AT_ONCE).try_for_each(|first| {
            let orbits = &mut orbits[..(found - first).min(LEAVES_AT_ONCE)];
            vectorized!(simd, {
                for (leaf, orbit) in (first..).zip(&mut *orbits) {
                    interior.write_queens(leaves, leaf, orbit);
                }
                orbits.iter_mut().for_each(|orbit| orbit.reflect(n));
            });
            announce(orbits, family.images)
        })
    }))
}
