//! Lists the ways to place queens in some columns, in one list for each set of rows that they use.
//!
//! Columns are added one at a time. Level k holds the placements of the first k, so extending one
//! of its lists by a square is a single filtering pass.

use core::ops::Range;

use heapless::Vec;

use super::half::Pinned;
use super::layout::{NONE, Words};
use super::ops::Ops;
use super::region::{Columns, MAX_HALF};
use super::store::{Filter, Store};
use crate::bits::members;
use crate::simd::vectorized;

/// Lists are short, so making a placement takes about as long as so many tries of a head with a tail.
const TRIES_PER_PLACEMENT: u64 = 8;

/// The start and end of a list in the store.
pub(super) type Span = [u32; 2];

/// A column's squares in the rows that are to be filled.
#[derive(Default)]
pub(super) struct Column {
    pub(super) rows: usize,
    /// A bit for each row that may take a queen.
    pub(super) open: u32,
    pub(super) squares: [Words; MAX_HALF.next_power_of_two()],
}

/// Which of a half's loose columns some levels are for.
#[derive(Clone, Copy)]
pub(super) enum End {
    Head,
    Tail,
}

pub(super) struct Levels<'a> {
    /// The part of the store that holds the lists.
    room: Range<usize>,
    /// Where each level ends.
    ends: Vec<usize, { MAX_HALF + 1 }>,
    /// The columns of the first levels, as far as other halves can use those too.
    shared: Columns,
    /// The list for each set of rows.
    index: &'a mut [Span],
}

impl<'a> Levels<'a> {
    pub(super) fn new(room: Range<usize>, index: &'a mut [Span]) -> Self {
        Self { room, ends: Vec::new(), shared: Vec::new(), index }
    }

    pub(super) fn forget(&mut self) {
        self.shared.clear();
    }

    /// The placements that use just these rows.
    #[inline(always)]
    pub(super) fn list(&self, rows: u32) -> Option<Range<usize>> {
        self.index.get(rows as usize).copied().map(to_range)
    }

    /// Lists the placements of a head, with the pinned queens, or of a tail. Returns a measure of
    /// the work, or `None` if they do not fit.
    pub(super) fn build<O: Ops, const PLANES: usize>(
        &mut self,
        ops: O,
        store: &mut Store<'_>,
        pinned: &Pinned<'_>,
        end: End,
    ) -> Option<u64> {
        let (shared, all_rows) =
            (core::mem::take(&mut self.shared), (1 << pinned.loose_rows()) - 1);
        self.list(all_rows)?;
        let (columns, seed, to_tail_rows) = match end {
            End::Head => (&pinned.head, pinned.lines, all_rows),
            End::Tail => (&pinned.tail, NONE, 0),
        };
        let kept = shared
            .iter()
            .zip(columns)
            .take_while(|(old, new)| pinned.is_plain() && old == new)
            .count();
        match kept {
            0 => self.restart::<O, PLANES>(ops, store, seed)?,
            _ => self.ends.truncate(kept + 1),
        }
        let start = *self.ends.last()?;
        for (&number, later) in columns.iter().zip((0..columns.len()).rev()).skip(kept) {
            let is_needed = |rows| later > 0 || pinned.is_in_reach(rows ^ to_tail_rows);
            self.add::<O, PLANES>(ops, store, &pinned.column(number), is_needed)?;
        }
        if pinned.is_plain() {
            self.shared.clone_from(columns);
        }
        Some(TRIES_PER_PLACEMENT * (self.ends.last()? - start) as u64)
    }

    /// Goes back to no columns, and one placement that has the bits of `seed`.
    fn restart<O: Ops, const PLANES: usize>(
        &mut self,
        ops: O,
        store: &mut Store<'_>,
        seed: Words,
    ) -> Option<()> {
        let mut writer = store.writer::<O, PLANES, PLANES>(ops, self.room.clone())?;
        writer.push(seed)?;
        *self.index.first_mut()? = [self.room.start as u32, writer.seal()? as u32];
        self.ends.clear();
        self.ends.push(writer.end).ok()
    }

    /// Adds a level, or returns `None` if it does not fit.
    fn add<O: Ops, const PLANES: usize>(
        &mut self,
        ops: O,
        store: &mut Store<'_>,
        column: &Column,
        is_needed: impl Fn(u32) -> bool,
    ) -> Option<()> {
        let (level_start, queens) = (*self.ends.last()?, self.ends.len());
        let end = vectorized!(ops, {
            let room = level_start..self.room.end;
            let mut writer = store.writer::<O, PLANES, PLANES>(ops, room)?;
            let index = &mut *self.index;
            for rows in subsets(column.rows, queens) {
                if !is_needed(rows) {
                    continue;
                }
                let start = writer.end;
                for row in members(rows & column.open) {
                    let others = to_range(*index.get((rows ^ 1 << row) as usize)?);
                    let square = column.squares[row % column.squares.len()];
                    let queen = Filter::new(ops, NONE, square, square);
                    writer.select(others, &queen)?;
                }
                *index.get_mut(rows as usize)? = [start as u32, writer.seal()? as u32];
            }
            Some(writer.end)
        })?;
        self.ends.push(end).ok()
    }
}

#[inline(always)]
fn to_range([start, end]: Span) -> Range<usize> {
    start as usize..end as usize
}

/// Every set of `size` out of the lowest `of` bits, in increasing order.
#[inline(always)]
pub(super) fn subsets(of: usize, size: usize) -> impl Iterator<Item = u32> {
    subsets_from((1 << size) - 1, of)
}

/// Those from `first` on, by Gosper's hack: the top bit of the lowest run moves up one place, and the rest
/// of the run drops to the bottom.
#[inline(always)]
pub(super) fn subsets_from(first: u32, of: usize) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried).wrapping_shr(set.trailing_zeros() + 2))
    };
    core::iter::successors(Some(first), next).take_while(move |set| set >> of == 0)
}
