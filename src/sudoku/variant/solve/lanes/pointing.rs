//! Strikes each candidate that would leave a house with no place for a digit.
//!
//! Locked candidates are the case where cells clash only by sharing a house. Cages and rules about
//! nearby cells make far more cases: a cell that is a knight's move from two places of a digit, and in
//! line with the third, cannot have it. All digits of all cells are tried at once, without a branch.
//!
//! The same pass finds the digits that a cage must have, since a house has no place for them outside it.

use crate::bits::WideMembers;
use crate::lookup::Lookup;
use crate::simd::{Simd, Vector};
use crate::sudoku::variant::rules::view::Rules;
use crate::sudoku::variant::solve::board::{CellBoard, FailedFilter, SUMS};
use crate::workspace::Arena;

/// The work grows with the fourth power of the side.
const MAX_SIZE: usize = 9;
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;
/// With the cells they fill a whole number of vectors. Any more go without, which costs only time.
const MAX_CAGES: usize = 31;

/// A set of digits for each cell, and then for each cage.
type Sets = [u16; MAX_CELLS + MAX_CAGES];
const EMPTY: Sets = [0; _];
const FULL: Sets = [u16::MAX; _];

pub(super) struct Pointing<'a> {
    /// For each cell, sets that are empty for its peers and for its cage, and full for the rest.
    strangers: &'a mut [Sets; MAX_CELLS],
    /// For each cage, the digits that the houses have been found to force into it on this board.
    required: &'a mut [u16; MAX_CAGES],
    /// Those that it could do without when it was last filtered, perhaps on another board.
    optional: &'a mut [u16; MAX_CAGES],
}

impl<'a> Pointing<'a> {
    pub(super) const fn bytes(size: usize) -> usize {
        if size <= MAX_SIZE { size_of::<([Sets; MAX_CELLS], [[u16; MAX_CAGES]; 2])>() } else { 0 }
    }

    /// Takes nothing if it would find no more than overlaps do.
    pub(super) fn take_from(arena: &mut Arena<'a>, rules: Rules<'_>) -> Option<Self> {
        let fits = (1..=arena.bytes_left()).contains(&Self::bytes(rules.size().into()));
        (fits && (rules.has_pairs() || rules.cage_count() != 0)).then_some(())?;
        Some(Self { strangers: arena.one()?, required: arena.one()?, optional: arena.one()? })
    }

    #[inline(never)]
    pub(super) fn index(&mut self, rules: Rules<'_>) {
        self.optional.fill(u16::MAX);
        for (cell, strangers) in (0..rules.cell_count()).zip(&mut *self.strangers) {
            *strangers = FULL;
            rules.for_each_peer(cell, |peer| strangers.set(peer, 0));
            if let Some(cage) = rules.cage_of(cell).filter(|&cage| usize::from(cage) < MAX_CAGES) {
                strangers.set(MAX_CELLS + usize::from(cage), 0);
            }
        }
    }

    /// Drops what held for the last board, which this one need not follow from.
    #[inline(always)]
    pub(super) fn forget(&mut self) {
        self.required.fill(0);
    }

    /// The digits that the houses force into the sum of this number.
    #[inline(always)]
    pub(super) fn required(&self, sum: usize) -> u16 {
        self.required.get(sum).copied().unwrap_or(0)
    }

    /// Notes which digits a sum can do without. It is due again if the houses force one of them.
    #[inline(always)]
    pub(super) fn note_optional(&mut self, sum: usize, digits: u16) {
        if let Some(optional) = self.optional.get_mut(sum) {
            *optional = digits;
        }
    }

    /// Tries each candidate, once.
    #[inline(always)]
    pub(super) fn filter<S: Simd>(
        &mut self,
        simd: S,
        board: &mut CellBoard<'_>,
    ) -> Result<(), FailedFilter> {
        let (rules, room) = (board.rules, self.room(board));
        for cage in 0..MAX_CAGES.min(rules.cage_count().into()) {
            let forced = rules.all_digits() as u16 & !room[MAX_CELLS + cage];
            let is_news = forced & !self.required[cage] & self.optional[cage] != 0;
            board.due[SUMS] |= u64::from(is_news) << cage;
            self.required[cage] = forced;
        }
        let (room, cells, lanes) =
            (room.map(u32::from), board.cells().len(), Vector::<S, u32>::LANES);
        for first in (0..cells).step_by(lanes) {
            // The last vector may overlap the one before.
            let first = first.min(cells - lanes);
            let digits = Vector::load(simd, board.cells().span(first..first + lanes));
            let kept = digits & Vector::load(simd, room.span(first..first + lanes));
            for cell in WideMembers((!kept.equals(digits)).top_bits()).map(|lane| first + lane) {
                if !board.narrow(cell as u16, room.at(cell)) {
                    return Err(FailedFilter::House(rules.shape().row(cell as u16)));
                }
            }
        }
        Ok(())
    }

    /// For each cell and cage, the digits that every house has a place for among its strangers.
    #[inline(always)]
    fn room(&self, board: &CellBoard<'_>) -> Sets {
        let mut everywhere = FULL;
        for house in board.rules.houses() {
            let mut here = EMPTY;
            for &cell in house {
                let digits = board.state.at(cell) as u16;
                let strangers = &self.strangers[usize::from(cell).min(MAX_CELLS - 1)];
                here.iter_mut().zip(strangers).for_each(|(here, all)| *here |= digits & all);
            }
            everywhere.iter_mut().zip(here).for_each(|(everywhere, here)| *everywhere &= here);
        }
        everywhere
    }
}
