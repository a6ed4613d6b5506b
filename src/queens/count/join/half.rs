//! Lists the ways to fill one half of the board from a given set of columns.
//!
//! The first columns are its head and the last its tail, and each has its own [`Levels`]. A half
//! board is a head, and a tail in the remaining rows that shares no diagonal with it.
//!
//! When the levels do not fit the workspace, the first column's queen is pinned to each row in
//! turn, then the second's and so on, and only the loose columns have levels.

use core::ops::Range;

use heapless::Vec;

use super::layout::{CLOSED, Layout, Words, overlap, planes_for, union, without};
use super::levels::{Column, Levels, subsets};
use super::ops::Ops;
use super::region::{Columns, MAX_HALF};
use super::store::{Filter, Store};
use crate::simd::vectorized;

/// Which half boards to list.
pub(super) struct Half<'a> {
    pub(super) layout: &'a Layout<'a>,
    pub(super) rows: Range<u8>,
    pub(super) columns: &'a [u8],
    /// The most columns in the tail.
    pub(super) max_tail: usize,
    pub(super) demand: Demand,
}

/// Diagonals that a half board must use, and must not.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Demand {
    pub(super) used: Words,
    pub(super) unused: Words,
}

/// Takes the keys of half boards. Once it is full, it only counts them.
pub(super) struct Output {
    /// The part of the store for keys. One list of heads may run past its end.
    pub(super) room: Range<usize>,
    pub(super) end: usize,
    /// The keys that were overwritten.
    pub(super) dropped: u64,
}

/// The levels for one half.
pub(super) struct Lister<'a> {
    heads: Levels<'a>,
    tails: Levels<'a>,
    /// The columns of `heads`, if those were built with no pin and no demand.
    reusable: Columns,
}

/// The rows of the first columns' queens, counted within the half.
type Pins = Vec<u8, MAX_HALF>;

impl<'a> Lister<'a> {
    pub(super) fn new(heads: Levels<'a>, tails: Levels<'a>) -> Self {
        Self { heads, tails, reusable: Vec::new() }
    }

    /// Halves that start with the same columns share their levels, so this must be called when
    /// the squares of a column change.
    pub(super) fn forget(&mut self) {
        self.reusable.clear();
    }

    /// Writes the keys of a half. It fails only if the workspace is below the minimum.
    pub(super) fn list<O: Ops>(
        &mut self,
        ops: O,
        store: &mut Store<'_>,
        half: &Half<'_>,
        output: &mut Output,
    ) -> Option<()> {
        let list = match (planes_for(half.layout.bits), planes_for(half.layout.key_bits)) {
            _ if cfg!(small) => Self::list_in::<O, 3, 2>,
            (..=2, 1) => Self::list_in::<O, 2, 1>,
            (..=2, _) => Self::list_in::<O, 2, 2>,
            _ => Self::list_in::<O, 3, 2>,
        };
        list(self, ops, store, half, output)
    }

    fn list_in<O: Ops, const PLANES: usize, const KEY_PLANES: usize>(
        &mut self,
        ops: O,
        store: &mut Store<'_>,
        half: &Half<'_>,
        output: &mut Output,
    ) -> Option<()> {
        let mut pins = Pins::new();
        loop {
            if let Some(pinned) = half.pinned_diagonals(&pins) {
                if self.build::<O, PLANES>(ops, store, half, &pins, pinned).is_none() {
                    pins.push(0).ok()?;
                    continue;
                }
                vectorized!(ops, self.combine::<O, PLANES, KEY_PLANES>(ops, store, half, output),)?;
            }
            if half.move_last_pin(&mut pins).is_none() {
                return Some(());
            }
        }
    }

    /// Builds the levels of the loose columns, or returns `None` if they do not fit.
    fn build<O: Ops, const PLANES: usize>(
        &mut self,
        ops: O,
        store: &mut Store<'_>,
        half: &Half<'_>,
        pins: &Pins,
        pinned: Words,
    ) -> Option<()> {
        let loose = half.columns.get(pins.len()..)?;
        let (head, tail) =
            loose.split_at_checked(loose.len() - half.max_tail.min(loose.len() / 2))?;
        let barred = union(union(pinned, half.demand.unused), CLOSED);
        let is_plain = pins.is_empty() && half.demand == Demand::default();
        match self.reusable.iter().zip(head).take_while(|(old, new)| old == new).count() {
            shared @ 1.. if is_plain => self.heads.truncate(shared),
            _ => self.heads.restart::<O, PLANES>(ops, store, pinned)?,
        }
        self.forget();
        // The index must reach the set of all loose rows.
        self.heads.list((1 << loose.len()) - 1)?;
        for &column in head.get(self.heads.columns()..)? {
            self.heads.add::<O, PLANES>(ops, store, &half.column(column, pins, barred))?;
        }
        self.tails.restart::<O, PLANES>(ops, store, Words::default())?;
        for &column in tail {
            self.tails.add::<O, PLANES>(ops, store, &half.column(column, pins, barred))?;
        }
        if is_plain {
            self.reusable = Vec::from_slice(head).ok()?;
        }
        Some(())
    }

    /// Puts each tail with the heads that fit it.
    #[inline(always)]
    fn combine<O: Ops, const PLANES: usize, const KEY_PLANES: usize>(
        &self,
        ops: O,
        store: &mut Store<'_>,
        half: &Half<'_>,
        output: &mut Output,
    ) -> Option<()> {
        let room = output.room.start..store.len();
        let (source, mut sink) = store.open::<O, PLANES, KEY_PLANES>(ops, room)?;
        sink.move_to(output.end);
        let rows = self.heads.columns() + self.tails.columns();
        for tail_rows in subsets(rows, self.tails.columns()) {
            let heads = self.heads.list(tail_rows ^ ((1 << rows) - 1))?;
            for place in self.tails.list(tail_rows)? {
                if sink.end() + heads.len() > output.room.end {
                    output.dropped += (sink.end() - output.room.start) as u64;
                    sink.move_to(output.room.start);
                }
                let tail = source.get(place)?;
                let filter = Filter::new(ops, without(half.demand.used, tail), tail, tail);
                source.select(heads.clone(), &filter, &mut sink)?;
            }
        }
        output.end = sink.seal()?;
        Some(())
    }
}

impl Half<'_> {
    /// The diagonals of the pinned queens, unless they clash or take what they may not.
    fn pinned_diagonals(&self, pins: &Pins) -> Option<Words> {
        let (mut rows, mut pinned) = (0_u32, Words::default());
        let barred = union(self.demand.unused, CLOSED);
        for (&row, &column) in pins.iter().zip(self.columns) {
            let square = *self.layout.squares(column, self.rows.clone()).get(usize::from(row))?;
            if rows >> row & 1 != 0 || overlap(square, union(pinned, barred)) {
                return None;
            }
            (rows, pinned) = (rows | 1 << row, union(pinned, square));
        }
        Some(pinned)
    }

    /// Counts like an odometer, and returns `None` after the last position.
    fn move_last_pin(&self, pins: &mut Pins) -> Option<()> {
        loop {
            let next_row = pins.pop()? + 1;
            if usize::from(next_row) < self.columns.len() {
                return pins.push(next_row).ok();
            }
        }
    }

    /// A column's squares in the rows that hold no pinned queen.
    #[inline(always)]
    fn column(&self, number: u8, pins: &Pins, barred: Words) -> Column {
        let pinned = pins.iter().fold(0_u32, |rows, &pin| rows | 1 << (pin % 32));
        let squares = (0..32).zip(self.layout.squares(number, self.rows.clone()));
        let loose = squares.filter(|(row, _)| pinned >> row & 1 == 0);
        let (mut column, mut rows, mut open) = (Column::default(), 0, 0);
        for (slot, (_, &square)) in column.squares.iter_mut().zip(loose) {
            *slot = square;
            open |= u32::from(!overlap(square, barred)) << rows;
            rows += 1;
        }
        (column.rows, column.open) = (rows, open);
        column
    }
}
