//! Shares out the workspace.
//!
//! ```text
//! | layout | table | buckets | indices | planes, each of them: | levels | keys | splits |
//! ```

use core::ops::Range;

use heapless::Vec;

use super::buckets::{self, Buckets};
use super::layout::{Layout, crossing_diagonals};
use super::levels::{Levels, Span};
use super::lister::Lister;
use super::ops::MAX_LANES;
use super::pairs::{FEW_KEYS, Pairing};
use super::store::Store;
use super::table::{Table, WHOLE_BLOCK};
use super::tuning::Tuning;
use crate::workspace::Arena;

const CACHE_LINE: usize = 64;

/// The levels are given whole shares of the planes. No list is longer than half of its levels,
/// since it was made from the lists before it, so any list of heads fits in the shares left over.
const SHARES: u32 = 32;

/// The parts of the workspace.
pub(super) struct Buffers<'a> {
    pub(super) layout: Layout<'a>,
    pub(super) pairing: Pairing<'a>,
    pub(super) listers: Listers<'a>,
    pub(super) store: Store<'a>,
    /// The place in `store` for the keys of two halves.
    pub(super) keys: Range<usize>,
}

/// One for each side if neighbouring units share their levels, and otherwise one for both.
pub(super) type Listers<'a> = Vec<Lister<'a>, 2>;

impl<'a> Buffers<'a> {
    pub(super) fn new(
        n: u8,
        tuning: Tuning,
        least_block: usize,
        workspace: &'a mut [u64],
    ) -> Option<Self> {
        let mut arena = Arena::new(workspace);
        let layout = Layout::new(&mut arena, n)?;
        align(&mut arena)?;
        let block_len = if tuning.has_small_table { least_block } else { WHOLE_BLOCK };
        let table = Table::new(&mut arena, crossing_diagonals(n), block_len)?;
        let pairing = Pairing::new(table, buckets(&mut arena, tuning.min_bucket_bits)?);
        let (listers, keys_start) = listers(&mut arena, n, &tuning)?;

        align(&mut arena)?;
        let third = arena.slice(if tuning.has_third_plane { keys_start } else { 0 })?;
        let len = whole_groups(places_left(&arena));
        let store = Store([arena.slice(len)?, arena.slice(len)?, third]);

        // Each split copies about half of what it is given, so all the copies take as much again.
        let room_left = len.checked_sub(keys_start + 4 * MAX_LANES)?;
        let keys_len = (room_left / 16 * 7).max(room_left.min(FEW_KEYS - 4 * MAX_LANES));
        Some(Self { layout, pairing, listers, store, keys: keys_start..keys_start + keys_len })
    }
}

/// There is no use for more buckets than the longest lists would fill.
fn buckets<'a>(arena: &mut Arena<'a>, min_bits: u32) -> Option<Buckets<'a>> {
    let bits = (places_left(arena) / 256).checked_ilog2().unwrap_or(0).min(buckets::MAX_BITS);
    let len = (1 << if bits < min_bits { 0 } else { bits }) + 1;
    Some(Buckets::new([arena.slice(len)?, arena.slice(len)?], min_bits))
}

/// Makes the listers, and returns where their levels end.
fn listers<'a>(arena: &mut Arena<'a>, n: u8, tuning: &Tuning) -> Option<(Listers<'a>, usize)> {
    let shares = tuning.shares;
    let affordable_rows = (arena.bytes_left() / 32 / size_of::<Span>()).checked_ilog2()?;
    let index_len = 1 << affordable_rows.min(n.div_ceil(2).into());
    let indices = arena.slice::<Span>(2 * shares.len() * index_len)?;
    let mut indices = indices.chunks_exact_mut(index_len);

    let share_len = (places_left(arena) as u32 / SHARES).min(tuning.max_share_len) as usize;
    let (mut listers, mut end) = (Vec::new(), 0);
    let mut levels = |shares: usize| {
        let start = end;
        end += whole_groups(shares * share_len);
        Some(Levels::new(start..end, indices.next()?))
    };
    for &[heads, tails] in shares {
        listers.push(Lister { heads: levels(heads)?, tails: levels(tails)? }).ok()?;
    }
    Some((listers, end))
}

/// The half boards of two planes that there is room for. A place must fit 32 bits.
fn places_left(arena: &Arena<'_>) -> usize {
    (arena.bytes_left() / size_of::<[u32; 2]>()).min(i32::MAX as usize)
}

fn whole_groups(len: usize) -> usize {
    len / MAX_LANES * MAX_LANES
}

/// Skips to the start of a cache line.
fn align(arena: &mut Arena<'_>) -> Option<()> {
    let address = arena.slice::<u8>(0)?.as_ptr().addr();
    arena.slice::<u8>(address.wrapping_neg() % CACHE_LINE).map(drop)
}
