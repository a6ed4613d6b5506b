//! The vector search of a [`Region`] of up to 16 columns, one node to a lane. It takes what a
//! [`Family`] of borders leaves free, or half a board for the join.
//!
//! A depth-first search spends its time on mispredicted branches. This one has none in its inner
//! loop: each depth keeps a batch of nodes as parallel arrays, and one pass places the lowest
//! untried queen of every node, packs the parents that have more to try back in place, and
//! appends the viable children to the next depth. The search descends whenever a batch fills, so
//! memory stays fixed.
//!
//! | File | Job |
//! |---|---|
//! | `node` | What a node holds, and how a leaf becomes a path |
//! | `region` | The rows and columns to be searched |
//! | `search` | Which depth is next, and the pass over its batch |

pub(super) mod node;
mod region;
mod search;

use core::ops::ControlFlow;

use self::node::{Level, PATH, fields_for, write_paths};
pub(super) use self::region::{FreeRow, Region};
pub(super) use self::search::search;
use super::border::Family;
use super::orbit::{self, Announce, Orbit, Picker};
use crate::queens::check::Square;
use crate::simd::{Simd, vectorized};
use crate::workspace::{Arena, words_for};

/// On a smaller board the lanes stay so empty that the scalar search lists faster.
pub(super) const MIN_LISTED_SIZE: u8 = 9;
/// The largest board whose n − 2 interior columns fit a lane, and that [`solve`] and [`count`] take.
pub(crate) const MAX_NARROW_SIZE: u8 = 18;

/// The nodes that one depth has room for: two batches and a vector of 16. Larger batches keep the
/// lanes fuller, and take more cache.
const LARGE: usize = 528;
const SMALL: usize = 144;

/// Leaves are announced so many at a time. More would spare indirect calls, but a listing
/// keeps within 4 KiB of stack.
const LEAVES_AT_ONCE: usize = 6;

#[repr(align(64))]
struct Orbits([Orbit; LEAVES_AT_ONCE]);

/// The workspace that [`solve`] runs fastest in, up to n = 15.
pub(super) const fn solve_workspace_words(n: u8) -> usize {
    words_for::<Level<{ PATH + 3 }, LARGE>>(depths(n))
}

/// The most free rows that a border leaves: all but the top, the bottom and one side queen's.
const fn depths(n: u8) -> usize {
    n as usize - 3
}

/// What a family leaves to be searched, with the top row.
fn interior(Family { border, tops, .. }: Family) -> Region {
    let [_, fixed @ ..] = border.queens();
    let rows = border.free_rows().fold(1, |rows, row| rows | 1 << (row % 32));
    let allowed = |row| if row == 0 { tops } else { u32::MAX };
    Region::new(rows, border.free_columns() | tops, 1, &fixed, allowed)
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
    let solve = match n {
        ..=15 if workspace.len() >= solve_workspace_words(n) => solve_in::<S, { PATH + 3 }, LARGE>,
        ..=15 => solve_in::<S, { PATH + 3 }, SMALL>,
        _ => solve_in::<S, { PATH + 4 }, SMALL>,
    };
    solve(simd, n, family, workspace, announce)
}

/// Counts every solution, or returns `None` at once if the workspace is too small.
pub(crate) fn count<S: Simd>(simd: S, n: u8, workspace: &mut [u64]) -> Option<u64> {
    count_in::<S, LARGE>(simd, n, workspace).or_else(|| count_in::<S, SMALL>(simd, n, workspace))
}

/// Nodes that are only counted need no path.
fn count_in<S: Simd, const CAPACITY: usize>(simd: S, n: u8, workspace: &mut [u64]) -> Option<u64> {
    let levels = Arena::new(workspace).slice::<Level<PATH, CAPACITY>>(depths(n))?;
    let mut total = 0;
    for family in Family::all(n) {
        let _ = search(simd, &interior(family), levels, |_, found| {
            total += found as u64 * u64::from(family.images.count_ones());
            ControlFlow::Continue(())
        });
    }
    Some(total)
}

#[inline(never)]
fn solve_in<S: Simd, const FIELDS: usize, const CAPACITY: usize>(
    simd: S,
    n: u8,
    family: Family,
    workspace: &mut [u64],
    announce: Announce<'_>,
) -> Option<ControlFlow<()>> {
    debug_assert!(fields_for(depths(n) + 1) <= FIELDS);
    let levels = Arena::new(workspace).slice::<Level<FIELDS, CAPACITY>>(depths(n))?;
    let (interior, mut orbits) = (interior(family), Orbits([orbit::EMPTY; LEAVES_AT_ONCE]));
    let (picker, mut starts) = (Picker::new(n, family.images), [[0; 8]; LEAVES_AT_ONCE]);
    for Square { row, column } in family.border.queens() {
        orbits.0.iter_mut().for_each(|found| orbit::place(found, row, column));
    }
    Some(search(simd, &interior, levels, |leaves, found| {
        (0..found).step_by(LEAVES_AT_ONCE).try_for_each(|first| {
            let orbits = &mut orbits.0[..(found - first).min(LEAVES_AT_ONCE)];
            let starts = vectorized!(simd, {
                let mut paths = [0; LEAVES_AT_ONCE.next_multiple_of(8)];
                write_paths(simd, leaves, first..first + orbits.len(), &mut paths);
                for (found, &path) in orbits.iter_mut().zip(&paths) {
                    for queen in interior.queens(path) {
                        orbit::place(found, queen.row, queen.column);
                    }
                }
                picker.pick(orbits, &mut starts, |_| false)
            });
            announce(orbits, starts)
        })
    }))
}
