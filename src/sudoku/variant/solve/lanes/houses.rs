//! Filters many houses at once.
//!
//! There is a copy of each cell for each house that it is in. Row `p` of the copies holds place
//! `p` of every house, so a pass down the rows filters a vector of houses, whatever their shapes. Only
//! the cells that lose a digit are then handled one by one.
//!
//! The copies are a cache. Whatever else changes the board, they catch up by comparing.

use super::singles::{Digits, Singles, lane_numbers};
use crate::bits::WideMembers;
use crate::lookup::Lookup;
use crate::simd::{Simd, Vector};
use crate::sudoku::variant::rules::view::Rules;
use crate::sudoku::variant::solve::board::{CellBoard, FailedFilter, HOUSES, SUMS, starting_at};
use crate::workspace::Arena;

pub(super) const MAX_SIZE: usize = 16;
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;
/// Enough for a cell that is on a diagonal and in a window.
const MAX_COPIES: usize = 5;

/// A row has an item for each house. A *slot* is `place * WIDTH + house`.
pub(super) const WIDTH: usize = 64;
pub(super) type Row = [u16; WIDTH];
const SLOTS: usize = MAX_SIZE * WIDTH;
/// Takes the copies that a cell does not need. The last column has no house.
const SPARE_SLOT: u16 = SLOTS as u16 - 1;

pub(super) struct HouseCopies<'a> {
    /// For each cell, the digits that its copies have, and their slots.
    seen: &'a mut [u32; MAX_CELLS],
    slots_of: &'a mut [[u16; MAX_COPIES]; MAX_CELLS],
    /// For each slot, its cell's digits, those that its house leaves it, and that cell.
    copies: &'a mut [Row; MAX_SIZE],
    kept: &'a mut [Row; MAX_SIZE],
    cell_at: &'a mut [u8; SLOTS],
    /// The slots that have just lost a digit.
    losers: &'a mut [u16; SLOTS],
}

impl<'a> HouseCopies<'a> {
    pub(super) const BYTES: usize = MAX_CELLS * size_of::<(u32, [u16; MAX_COPIES])>()
        + SLOTS * (3 * size_of::<u16>() + size_of::<u8>());

    pub(super) fn take_from(arena: &mut Arena<'a>) -> Option<Self> {
        Some(Self {
            seen: arena.one()?,
            slots_of: arena.one()?,
            copies: arena.one()?,
            kept: arena.one()?,
            cell_at: arena.one()?,
            losers: arena.one()?,
        })
    }

    /// Gives each cell its slots. Fails if the houses are too many, in all or at one cell.
    pub(super) fn index(&mut self, rules: Rules<'_>) -> Option<()> {
        let cells = usize::from(rules.cell_count());
        (usize::from(rules.house_count()) < WIDTH).then_some(())?;
        self.slots_of.get_mut(..cells)?.fill([SPARE_SLOT; MAX_COPIES]);
        let mut copies = [0_u8; MAX_CELLS];
        for (house, members) in rules.houses().enumerate() {
            for (slot, &cell) in (house..SLOTS).step_by(WIDTH).zip(members) {
                let copy = usize::from(copies.update(cell, |count| count + 1) - 1);
                *self.slots_of.get_mut(usize::from(cell))?.get_mut(copy)? = slot as u16;
                self.cell_at.set(slot, cell as u8);
            }
        }
        // No cell has these digits, so each will be copied.
        self.seen.get_mut(..cells)?.fill(u32::MAX);
        Some(())
    }

    /// The copies, as [`Self::settle_houses`] left them.
    #[inline(always)]
    pub(super) fn rows(&self, rules: Rules<'_>) -> &[Row] {
        self.copies.span(0..rules.size())
    }

    /// Places singles until no house is due.
    #[inline(always)]
    pub(super) fn settle_houses<S: Simd>(
        &mut self,
        simd: S,
        board: &mut CellBoard<'_>,
    ) -> Result<(), FailedFilter> {
        let lanes = Digits::<S>::LANES;
        self.catch_up(simd, board.cells());
        while board.due[HOUSES] != 0 {
            for first in (0..board.rules.house_count().into()).step_by(lanes) {
                let due = board.due[HOUSES] & (starting_at(first) ^ starting_at(first + lanes));
                if due != 0 {
                    board.due[HOUSES] ^= due;
                    let losers = self.filter(simd, board.rules, first, due >> first)?;
                    self.strike(losers, board)?;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S, cells: &[u32]) {
        let lanes = Vector::<S, u32>::LANES;
        for base in (0..cells.len()).step_by(64) {
            let mut stale = 0;
            for first in (base..cells.len().min(base + 64)).step_by(lanes) {
                // The last vector may overlap the one before.
                let start = first.min(cells.len() - lanes);
                let now = Vector::load(simd, cells.span(start..start + lanes));
                let differs = !now.equals(Vector::load(simd, self.seen.span(start..start + lanes)));
                stale |= differs.top_bits() >> (first - start) << (first - base);
            }
            for cell in WideMembers(stale) {
                self.copy(base + cell, cells.at(base + cell));
            }
        }
    }

    #[inline(always)]
    fn copy(&mut self, cell: usize, digits: u32) {
        self.seen[cell % MAX_CELLS] = digits;
        for slot in self.slots_of[cell % MAX_CELLS] {
            self.copies.as_flattened_mut()[usize::from(slot) % SLOTS] = digits as u16;
        }
    }

    /// Filters the `due` lanes of the houses from `first` on, and returns the number of losers.
    #[inline(always)]
    fn filter<S: Simd>(
        &mut self,
        simd: S,
        rules: Rules<'_>,
        first: usize,
        due: u64,
    ) -> Result<usize, FailedFilter> {
        let columns = columns::<S>(first);
        let rows = self.copies.span(0..rules.size()).iter();
        let cells = rows.map(|row| Vector::load(simd, row.span(columns.clone())));
        let all_digits = Vector::splat(simd, rules.all_digits() as u16);
        let mut singles = Singles::among(cells.clone(), all_digits);
        if due & !singles.work().is_zero().top_bits() == 0 {
            return Ok(0);
        }

        let (mut slots, mut losers) = (lane_numbers(simd) + first as u16, 0);
        for (digits, kept_row) in cells.zip(&mut *self.kept) {
            let kept = singles.filter(digits);
            kept.store(kept_row.span_mut(columns.clone()));
            let losing = due & !kept.equals(digits).top_bits();
            slots.store_chosen(losing, self.losers.span_mut(losers..SLOTS));
            (slots, losers) = (slots + WIDTH as u16, losers + losing.count_ones() as usize);
        }
        match WideMembers(due & !singles.is_sound().top_bits()).next() {
            Some(lane) => Err(FailedFilter::House((first + lane) as u8)),
            None => Ok(losers),
        }
    }

    /// Does what [`CellBoard::narrow`] does, to the cell of each loser and to all its copies.
    #[inline(always)]
    fn strike(&mut self, losers: usize, board: &mut CellBoard<'_>) -> Result<(), FailedFilter> {
        let mut due = *board.due;
        for loser in 0..losers {
            let slot = usize::from(self.losers[loser % SLOTS]) % SLOTS;
            let cell = usize::from(self.cell_at[slot]);
            let digits = self.seen[cell] & u32::from(self.kept.as_flattened()[slot]);
            if digits == 0 {
                return Err(FailedFilter::House((slot % WIDTH) as u8));
            }
            self.copy(cell, digits);
            board.state.set(cell, digits);
            let filters = board.filters_of.at(cell);
            due = [due[HOUSES] | filters[HOUSES], due[SUMS] | filters[SUMS]];
        }
        *board.due = due;
        Ok(())
    }
}

/// The part of a row that a vector of houses from `first` on takes, in a form that needs no check.
#[inline(always)]
pub(super) fn columns<S: Simd>(first: usize) -> core::ops::Range<usize> {
    debug_assert!(first + Digits::<S>::LANES <= WIDTH);
    let first = first.min(WIDTH - Digits::<S>::LANES);
    first..first + Digits::<S>::LANES
}
