//! Lists the ways to place queens in some columns, in one list for each set of rows that they use.
//!
//! Columns are added one at a time. Level k holds the placements of the first k, so extending one
//! of its lists by a square is a single filtering pass.

use core::ops::Range;

use heapless::Vec;

use super::layout::{NONE, Words};
use super::ops::Ops;
use super::store::{Filter, Store};
use crate::bits::members;
use crate::simd::vectorized;

/// The most rows. An index of their sets has 2¹¹ entries.
pub(super) const MAX_ROWS: usize = 11;

/// The start and end of a list in the store.
pub(super) type Span = [u32; 2];

/// A column's squares in the rows that are to be filled.
#[derive(Default)]
pub(super) struct Column {
    pub(super) rows: usize,
    /// A bit for each row that may take a queen.
    pub(super) open: u32,
    pub(super) squares: [Words; MAX_ROWS.next_power_of_two()],
}

pub(super) struct Levels<'a> {
    /// The part of the store that holds the lists.
    room: Range<usize>,
    /// Where each level ends.
    ends: Vec<usize, { MAX_ROWS + 1 }>,
    /// The list for each set of rows.
    index: &'a mut [Span],
}

impl<'a> Levels<'a> {
    pub(super) fn new(room: Range<usize>, index: &'a mut [Span]) -> Self {
        Self { room, ends: Vec::new(), index }
    }

    /// The number of columns added so far.
    pub(super) fn columns(&self) -> usize {
        self.ends.len().saturating_sub(1)
    }

    /// The placements that use just these rows.
    #[inline(always)]
    pub(super) fn list(&self, rows: u32) -> Option<Range<usize>> {
        self.index.get(rows as usize).copied().map(to_range)
    }

    /// Goes back to no columns, and one placement that has the bits of `seed`.
    pub(super) fn restart<O: Ops, const PLANES: usize>(
        &mut self,
        ops: O,
        store: &mut Store<'_>,
        seed: Words,
    ) -> Option<()> {
        let (_, mut sink) = store.open::<O, PLANES, PLANES>(ops, self.room.clone())?;
        sink.push_one(seed)?;
        *self.index.first_mut()? = [self.room.start as u32, sink.seal()? as u32];
        self.ends.clear();
        self.ends.push(sink.end()).ok()
    }

    /// Takes back all but the first `columns` columns.
    pub(super) fn truncate(&mut self, columns: usize) {
        self.ends.truncate(columns + 1);
    }

    /// Adds a level, or returns `None` if it does not fit.
    pub(super) fn add<O: Ops, const PLANES: usize>(
        &mut self,
        ops: O,
        store: &mut Store<'_>,
        column: &Column,
    ) -> Option<()> {
        let (level_start, queens) = (*self.ends.last()?, self.ends.len());
        let end = vectorized!(ops, {
            let room = level_start..self.room.end;
            let (source, mut sink) = store.open::<O, PLANES, PLANES>(ops, room)?;
            let index = &mut *self.index;
            for rows in subsets(column.rows, queens) {
                let start = sink.end();
                for row in members(rows & column.open) {
                    let others = to_range(*index.get((rows ^ 1 << row) as usize)?);
                    let square = column.squares[row % column.squares.len()];
                    let queen = Filter::new(ops, NONE, square, square);
                    source.select(others, &queen, &mut sink)?;
                }
                *index.get_mut(rows as usize)? = [start as u32, sink.seal()? as u32];
            }
            Some(sink.end())
        })?;
        self.ends.push(end).ok()
    }
}

#[inline(always)]
fn to_range([start, end]: Span) -> Range<usize> {
    start as usize..end as usize
}

/// Every set of `size` out of the lowest `of` bits, in increasing order, by Gosper's hack: the top
/// bit of the lowest run moves up one place, and the rest of the run drops to the bottom.
#[inline(always)]
pub(super) fn subsets(of: usize, size: usize) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried).wrapping_shr(set.trailing_zeros() + 2))
    };
    core::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> of == 0)
}
