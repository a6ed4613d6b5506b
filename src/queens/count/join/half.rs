//! Which ways to fill one half of the board are wanted, and how their columns are divided up.
//!
//! The queens of the first columns may be *pinned* to given rows. The other columns are *loose*, and
//! make a *head* and a *tail*.

use core::ops::Range;

use heapless::Vec;

use super::layout::{CLOSED, Layout, NONE, Words, overlap, union};
use super::levels::{Column, subsets};
use super::ranks::{Ranks, rank};
use super::region::{Columns, MAX_HALF, Region, Side};
use crate::bits::members;

pub(super) struct Half<'a> {
    pub(super) layout: &'a Layout<'a>,
    pub(super) region: &'a Region,
    pub(super) side: Side,
    /// In the order in which they are pinned.
    pub(super) columns: &'a [u8],
    pub(super) demand: Demand,
    /// The most columns in the tail, unless the region is ranked.
    pub(super) max_tail: usize,
}

/// Lines that a half board must use, and must not.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Demand {
    pub(super) used: Words,
    pub(super) unused: Words,
}

/// The rows of the first columns' queens, counted outwards from the centre.
pub(super) type Pins = Vec<u8, MAX_HALF>;

/// The half boards that have some pins.
pub(super) struct Pinned<'a> {
    pub(super) half: &'a Half<'a>,
    /// The lines of the pinned queens.
    pub(super) lines: Words,
    /// A bit for each row that they are in.
    rows: u32,
    /// Those of the rows whose queens are on the tail's side of the board.
    rows_beside_tail: u32,
    pub(super) head: Columns,
    pub(super) tail: Columns,
}

impl Half<'_> {
    fn rows(&self) -> Range<u8> {
        self.region.rows(self.side)
    }

    /// `None` if the pinned queens clash, or take what they may not.
    pub(super) fn pin(&self, pins: &Pins) -> Option<Pinned<'_>> {
        let loose = self.columns.get(pins.len()..)?;
        let is_left = |column: u8| self.region.is_left(column);
        let is_tail_left =
            2 * loose.iter().filter(|&&column| is_left(column)).count() < loose.len();
        let (mut head, mut tail) = (Columns::new(), Columns::new());
        for (&column, later) in loose.iter().zip((0..loose.len()).rev()) {
            // With one side of the board in each, the rows of the tail give a half board's rank.
            let is_in_tail = match self.region.ranks {
                Ranks::Any => later < self.max_tail.min(loose.len() / 2),
                _ => is_left(column) == is_tail_left,
            };
            if is_in_tail { &mut tail } else { &mut head }.push(column).ok()?;
        }

        let mut pinned =
            Pinned { half: self, lines: NONE, rows: 0, rows_beside_tail: 0, head, tail };
        for (&row, &column) in pins.iter().zip(self.columns) {
            let square = *self.layout.squares(column, self.rows()).get(usize::from(row))?;
            if pinned.rows >> row & 1 != 0 || overlap(square, pinned.barred()) {
                return None;
            }
            pinned.lines = union(pinned.lines, square);
            pinned.rows |= 1 << row;
            pinned.rows_beside_tail |= u32::from(is_left(column) == is_tail_left) << row;
        }
        // This spares the levels. With no pins, there is always some rank that the half may have.
        let has_a_rank =
            pins.is_empty() || pinned.tail_rows().any(|rows| pinned.ties(rows).is_some());
        has_a_rank.then_some(pinned)
    }

    /// Counts like an odometer, and returns `None` after the last position.
    pub(super) fn move_last_pin(&self, pins: &mut Pins) -> Option<()> {
        loop {
            let next_row = pins.pop()? + 1;
            if usize::from(next_row) < self.columns.len() {
                return pins.push(next_row).ok();
            }
        }
    }
}

impl Pinned<'_> {
    /// Whether a loose column has all the squares that the layout gives it.
    pub(super) fn is_plain(&self) -> bool {
        self.rows == 0 && self.half.demand.unused == NONE
    }

    pub(super) fn loose_rows(&self) -> usize {
        self.head.len() + self.tail.len()
    }

    #[inline(always)]
    fn barred(&self) -> Words {
        union(union(self.lines, self.half.demand.unused), CLOSED)
    }

    /// A column's squares in the rows that hold no pinned queen.
    #[inline(always)]
    pub(super) fn column(&self, number: u8) -> Column {
        let squares = (0..32).zip(self.half.layout.squares(number, self.half.rows()));
        let loose = squares.filter(|(row, _)| self.rows >> row & 1 == 0);
        let (mut column, mut rows, mut open) = (Column::default(), 0, 0);
        for (slot, (_, &square)) in column.squares.iter_mut().zip(loose) {
            *slot = square;
            open |= u32::from(!overlap(square, self.barred())) << rows;
            rows += 1;
        }
        (column.rows, column.open) = (rows, open);
        column
    }

    /// Each set of the loose rows for a tail.
    #[inline(always)]
    pub(super) fn tail_rows(&self) -> impl Iterator<Item = u32> + use<> {
        subsets(self.loose_rows(), self.tail.len())
    }

    /// Whether any unit with this layout may have a tail in these of the loose rows.
    #[inline(always)]
    pub(super) fn is_in_reach(&self, tail_rows: u32) -> bool {
        self.rank(tail_rows) <= self.half.region.ranks.highest()
    }

    /// The tie lines that a tail takes in these of the loose rows, or `None` if it may not have them.
    #[inline(always)]
    pub(super) fn ties(&self, tail_rows: u32) -> Option<Words> {
        let Half { layout, region, side, demand, .. } = *self.half;
        if region.ranks == Ranks::Any {
            return Some(NONE);
        }
        let ties = layout.ties(region.ranks.tie_lines(side, self.rank(tail_rows))?);
        (!overlap(ties, demand.unused)).then_some(ties)
    }

    /// The rank of the half boards whose tails have these of the loose rows.
    #[inline(always)]
    fn rank(&self, tail_rows: u32) -> u16 {
        let open_gap = |rows: u32, pin: usize| rows + (rows >> pin << pin);
        let pattern = members(self.rows).fold(tail_rows, open_gap) | self.rows_beside_tail;
        rank(pattern, self.half.columns.len() as u8)
    }
}
