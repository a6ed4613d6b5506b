//! Shares out the workspace.
//!
//! ```text
//! | layout | table | indices | planes, each of them: | levels | keys | splits |
//! ```

use core::ops::Range;

use heapless::Vec;

use super::half::Lister;
use super::layout::{Layout, MAX_TWO_PLANE_SIZE, max_key_bits};
use super::levels::{Levels, MAX_ROWS, Span};
use super::ops::{MAX_LANES, Ops};
use super::pairs::FEW_KEYS;
use super::store::Store;
use super::table::Table;
use super::tuning::Tuning;
use crate::workspace::Arena;

const CACHE_LINE: usize = 64;

/// The levels are given whole shares of the planes. No list is longer than half of its levels,
/// since it was made from the lists before it, so any list of heads fits in the shares left over.
const SHARES: u32 = 32;
/// With shares of this length, the levels of [`MAX_ROWS`] columns fit.
const MAX_SHARE_LEN: u32 = 1 << 14;

/// The parts of the workspace.
pub(super) struct Buffers<'a> {
    pub(super) layout: Layout<'a>,
    pub(super) table: Table<'a>,
    pub(super) listers: Listers<'a>,
    pub(super) store: Store<'a>,
    /// The place in `store` for the keys of two halves.
    pub(super) keys: Range<usize>,
}

/// One for each side if neighbouring units share their heads, and otherwise one for both.
pub(super) type Listers<'a> = Vec<Lister<'a>, 2>;

impl<'a> Buffers<'a> {
    pub(super) fn new<O: Ops>(n: u8, tuning: Tuning, workspace: &'a mut [u64]) -> Option<Self> {
        let mut arena = Arena::new(workspace);
        let layout = Layout::new(&mut arena, n)?;
        align(&mut arena)?;
        let table = Table::new::<O>(&mut arena, max_key_bits(n), tuning.has_small_table)?;
        // Shares for heads and for tails. Too few cost pins, and too many leave no room for keys.
        let shares: &[[usize; 2]] = match tuning {
            Tuning { is_sharing: false, .. } => &[[12, 5]],
            // The top takes in the middle row.
            Tuning { is_merged: true, .. } => &[[13, 2], [7, 2]],
            _ => &[[11, 2], [11, 2]],
        };
        let (listers, keys_start) = listers(&mut arena, n, shares)?;

        align(&mut arena)?;
        let has_third_plane = cfg!(small) || n > MAX_TWO_PLANE_SIZE;
        let third = arena.slice(if has_third_plane { keys_start } else { 0 })?;
        let len = whole_groups(places_left(&arena));
        let store = Store([arena.slice(len)?, arena.slice(len)?, third]);

        // Each split copies about half of what it is given, so all the copies take as much again.
        let room_left = len.checked_sub(keys_start + 4 * MAX_LANES)?;
        let keys_len = (room_left / 16 * 7).max(room_left.min(FEW_KEYS - 4 * MAX_LANES));
        Some(Self { layout, table, listers, store, keys: keys_start..keys_start + keys_len })
    }
}

/// Makes listers with so many shares for heads and for tails, and returns where their levels end.
fn listers<'a>(
    arena: &mut Arena<'a>,
    n: u8,
    shares: &[[usize; 2]],
) -> Option<(Listers<'a>, usize)> {
    let affordable_rows = (arena.bytes_left() / 32 / size_of::<Span>()).checked_ilog2()?;
    let index_len = 1 << affordable_rows.min(MAX_ROWS as u32).min(n.div_ceil(2).into());
    let indices = arena.slice::<Span>(2 * shares.len() * index_len)?;
    let mut indices = indices.chunks_exact_mut(index_len);

    let share_len = (places_left(arena) as u32 / SHARES).min(MAX_SHARE_LEN) as usize;
    let (mut listers, mut end) = (Vec::new(), 0);
    let mut levels = |shares: usize| {
        let start = end;
        end += whole_groups(shares * share_len);
        Some(Levels::new(start..end, indices.next()?))
    };
    for &[heads, tails] in shares {
        listers.push(Lister::new(levels(heads)?, levels(tails)?)).ok()?;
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
