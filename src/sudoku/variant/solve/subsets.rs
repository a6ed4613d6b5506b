//! Naked and hidden subsets of every size, by Régin's method.
//!
//! Seat a different digit in each open cell of a house. A cell can take another's digit only if
//! that one can take a third's, and so on back to the digit that it gave up. Any other candidate
//! is in no filling of the house. Clauses are slow to learn this, and hard large grids turn on it.

use super::board::{Board, Culprit, is_single};
use crate::bits::{lowest_index, members, ones};
use crate::lookup::Lookup;
use crate::simd::cpu::Cpu;
use crate::simd::with_bit_instructions;

/// With fewer, a house has no subset that singles miss.
const FEWEST_OPEN_CELLS: u32 = 4;

/// Something for each digit, by its place in a set.
type ByDigit<T> = [T; u32::BITS as usize];

impl Board<'_> {
    /// Filters each house, once. That is too slow to do after every guess.
    #[inline(never)]
    pub(super) fn filter_subsets(&mut self) -> Result<(), Culprit> {
        with_bit_instructions!(Cpu::best(), {
            for house in 0..self.rules.house_count() {
                self.filter_subsets_of(self.rules.house(house)).ok_or(Culprit::House(house))?;
            }
            Ok(())
        })
    }

    #[inline(always)]
    fn filter_subsets_of(&mut self, cells: &[u16]) -> Option<()> {
        let census = self.census(cells);
        // Singles go first, so that the open cells share as many digits as there are of them.
        if census.has_clash() || census.once != self.rules.all_digits() ^ census.placed {
            return Some(());
        }
        if ones(census.once) < FEWEST_OPEN_CELLS {
            return Some(());
        }
        let mut seating = Seating { seated: 0, cell_of: [0; _] };
        let is_open = |&cell: &u16| u32::from(!is_single(self.state.at(cell)));
        for place in members(cells.iter().rfold(0, |places, cell| places << 1 | is_open(cell))) {
            seating.add(cells.at(place), self.state)?;
        }
        let reach = seating.reach(self.state);
        for digit in members(seating.seated) {
            let is_alike = |other: usize| u32::from(reach[other] == reach[digit]) << other;
            self.narrow(seating.cell_of[digit], (0..reach.len()).map(is_alike).sum());
        }
        Some(())
    }
}

struct Seating {
    /// The digits that have a cell.
    seated: u32,
    cell_of: ByDigit<u16>,
}

impl Seating {
    /// Finds `newcomer` a digit, by a chain of cells that each take the next one's.
    #[inline(always)]
    fn add(&mut self, newcomer: u16, candidates: &[u32]) -> Option<()> {
        // For each digit met, the digit of the cell that would take it, unless that is the newcomer.
        let mut wanted_by: ByDigit<Option<u8>> = [None; _];
        let (mut met, mut followed) = (candidates.at(newcomer), 0);
        while met & !self.seated == 0 {
            let digit = members(met & !followed).next()?;
            let options = candidates.at(self.cell_of[digit]);
            members(options & !met).for_each(|option| wanted_by[option] = Some(digit as u8));
            (met, followed) = (met | options, followed | 1 << digit);
        }
        let mut vacant = lowest_index(met & !self.seated) as usize % 32;
        self.seated |= 1 << vacant;
        while let Some(digit) = wanted_by[vacant].map(|digit| usize::from(digit) % 32) {
            (self.cell_of[vacant], vacant) = (self.cell_of[digit], digit);
        }
        self.cell_of[vacant] = newcomer;
        Some(())
    }

    /// For each seated digit, those at the end of any chain from its cell, by Warshall's method.
    #[inline(always)]
    fn reach(&self, candidates: &[u32]) -> ByDigit<u32> {
        let mut reach = [0; _];
        members(self.seated).for_each(|digit| reach[digit] = candidates.at(self.cell_of[digit]));
        for via in members(self.seated) {
            let onwards = reach[via];
            for reached in &mut reach {
                *reached |= if *reached >> via & 1 != 0 { onwards } else { 0 };
            }
        }
        reach
    }
}
