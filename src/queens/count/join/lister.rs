//! Lists the keys of a [`Half`], a little at a time.
//!
//! Its head and its tail each have their own [`Levels`]. A half board is a head, and a tail in the
//! remaining rows that shares no line with it. When the levels do not fit the workspace, the first
//! column's queen is pinned to each row in turn, then the second's and so on.

use core::ops::Range;

use super::half::{Half, Pinned, Pins};
use super::layout::{Words, planes_for, union, without};
use super::levels::{End, Levels, subsets_from};
use super::ops::Ops;
use super::store::{Filter, Store};
use crate::simd::vectorized;

/// A step ends once it has tried so many heads with tails: about a third of a millisecond.
const TRIES_PER_STEP: u64 = 1 << 20;
/// A list that has overflowed is only measured, and for that ever fewer sets of rows are looked at, down
/// to one in so many.
const MAX_STRIDE: u64 = 61;

/// How far a listing has come.
#[derive(Default)]
pub(super) struct Listing {
    /// The part of the store for keys. One list of heads may run past its end.
    room: Range<usize>,
    /// Where its keys lie, unless it has overflowed.
    pub(super) keys: Range<usize>,
    /// It has overwritten keys: its own, or those that were in the room before it.
    pub(super) has_overflowed: bool,
    /// The keys that there was no room for. Unless it `is_exact`, that is an estimate.
    dropped: u64,
    is_exact: bool,
    /// The sets of rows to pass over next, and the keys that each is taken to have.
    to_skip: u64,
    skipped_keys: u64,
    pins: Pins,
    /// The next set of rows for the tail, once the levels for those pins are built.
    tail_rows: Option<u32>,
    pub(super) is_done: bool,
}

impl Listing {
    pub(super) fn new(room: Range<usize>, start: usize, is_exact: bool) -> Self {
        Self { room, keys: start..start, is_exact, ..Self::default() }
    }

    pub(super) fn len(&self) -> u64 {
        self.dropped + self.keys.len() as u64
    }

    /// Counts the keys before `end` as dropped, and returns the front of the room, where it starts again.
    #[inline(always)]
    fn drop_keys(&mut self, end: usize) -> usize {
        self.has_overflowed |= end > self.room.start;
        self.dropped += (end - self.keys.start) as u64;
        self.keys.start = self.room.start;
        self.room.start
    }

    /// Ends a set of rows. After an overflow, its keys stand for those of the next few sets too.
    #[inline(always)]
    fn end_set(&mut self, len_before: u64) {
        if self.has_overflowed && !self.is_exact {
            self.to_skip = (2 * self.dropped / self.room.len().max(1) as u64).min(MAX_STRIDE - 1);
            self.skipped_keys = self.len() - len_before;
        }
    }

    #[inline(always)]
    fn skips_set(&mut self) -> bool {
        let skips = self.to_skip > 0;
        if skips {
            (self.to_skip, self.dropped) = (self.to_skip - 1, self.dropped + self.skipped_keys);
        }
        skips
    }
}

/// The levels for one half.
pub(super) struct Lister<'a> {
    pub(super) heads: Levels<'a>,
    pub(super) tails: Levels<'a>,
}

impl Lister<'_> {
    /// Halves that start with the same columns share their levels, so this must be called when
    /// the squares of a column change.
    pub(super) fn forget(&mut self) {
        self.heads.forget();
        self.tails.forget();
    }

    /// Lists some more keys, and returns about how many half boards it looked at. It fails only if the
    /// workspace is below the minimum.
    pub(super) fn step<O: Ops>(
        &mut self,
        ops: O,
        store: &mut Store<'_>,
        half: &Half<'_>,
        listing: &mut Listing,
    ) -> Option<u64> {
        let list = match (planes_for(half.layout.bits), planes_for(half.layout.key_bits)) {
            _ if cfg!(small) => Self::list::<O, 3, 2>,
            (..=2, 1) => Self::list::<O, 2, 1>,
            (..=2, _) => Self::list::<O, 2, 2>,
            _ => Self::list::<O, 3, 2>,
        };
        let tries =
            match half.pin(&listing.pins).map(|pinned| list(self, ops, store, &pinned, listing)) {
                Some(None) => return listing.pins.push(0).ok().map(|()| TRIES_PER_STEP),
                tries => tries.flatten().unwrap_or(0),
            };
        listing.is_done =
            listing.tail_rows.is_none() && half.move_last_pin(&mut listing.pins).is_none();
        Some(tries)
    }

    /// Returns `None` if the levels do not fit.
    fn list<O: Ops, const PLANES: usize, const KEY_PLANES: usize>(
        &mut self,
        ops: O,
        store: &mut Store<'_>,
        pinned: &Pinned<'_>,
        listing: &mut Listing,
    ) -> Option<u64> {
        let mut tries = 0;
        if listing.tail_rows.is_none() {
            tries += self.heads.build::<O, PLANES>(ops, store, pinned, End::Head)?;
            tries += self.tails.build::<O, PLANES>(ops, store, pinned, End::Tail)?;
        }
        let (all_rows, used) = ((1 << pinned.loose_rows()) - 1, pinned.half.demand.used);
        let first = listing.tail_rows.take().unwrap_or((1 << pinned.tail.len()) - 1);
        for tail_rows in subsets_from(first, pinned.loose_rows()) {
            if tries >= TRIES_PER_STEP {
                listing.tail_rows = Some(tail_rows);
                break;
            }
            let Some(ties) = pinned.ties(tail_rows).filter(|_| !listing.skips_set()) else {
                continue;
            };
            let (heads, tails) =
                (self.heads.list(tail_rows ^ all_rows)?, self.tails.list(tail_rows)?);
            tries += heads.len() as u64 * tails.len() as u64;
            let len_before = listing.len();
            combine::<O, PLANES, KEY_PLANES>(ops, store, [heads, tails], ties, used, listing)?;
            listing.end_set(len_before);
        }
        Some(tries)
    }
}

/// Puts each tail, with some tie lines, together with the heads that fit it and make up the `used` lines.
#[inline(always)]
fn combine<O: Ops, const PLANES: usize, const KEY_PLANES: usize>(
    ops: O,
    store: &mut Store<'_>,
    [heads, tails]: [Range<usize>; 2],
    ties: Words,
    used: Words,
    listing: &mut Listing,
) -> Option<()> {
    vectorized!(ops, {
        let mut writer =
            store.writer::<O, PLANES, KEY_PLANES>(ops, listing.keys.end..store.len())?;
        let last_start = listing.room.end.saturating_sub(heads.len());
        for place in tails {
            if writer.end > last_start {
                writer.end = listing.drop_keys(writer.end);
            }
            let tail = union(writer.get(place)?, ties);
            writer.select(heads.clone(), &Filter::new(ops, without(used, tail), tail, tail))?;
        }
        writer.seal().map(|end| listing.keys.end = end)
    })
}
