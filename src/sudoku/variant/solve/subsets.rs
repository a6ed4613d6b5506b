//! Naked and hidden subsets of every size, by Régin's method.
//!
//! Match a different digit to each open cell of a house. A cell can take another's digit only if
//! that one can take a third's, and so on back to the digit that it gave up. Any other candidate
//! is in no filling of the house. Clauses are slow to learn this, and hard large grids turn on it.

use super::board::{CellBoard, FailedFilter};
use crate::bits::{is_single, lowest_index, members, ones};
use crate::lookup::Lookup;
use crate::simd::cpu::Cpu;
use crate::simd::with_bit_instructions;

/// With fewer, a house has no subset that singles miss.
const FEWEST_OPEN_CELLS: u32 = 4;

/// Something for each digit, by its place in a set.
type ByDigit<T> = [T; u32::BITS as usize];

impl CellBoard<'_> {
    /// Filters each house, once. That is too slow to do after every guess.
    #[inline(never)]
    pub(super) fn filter_subsets(&mut self) -> Result<(), FailedFilter> {
        with_bit_instructions!(Cpu::best(), {
            for house in 0..self.rules.house_count() {
                self.filter_subsets_of(self.rules.house(house))
                    .ok_or(FailedFilter::House(house))?;
            }
            Ok(())
        })
    }

    #[inline(always)]
    fn filter_subsets_of(&mut self, cells: &[u16]) -> Option<()> {
        let counts = self.count_digits(cells);
        // Singles go first, so that the open cells share as many digits as there are of them.
        if counts.has_duplicate() || counts.once != self.rules.all_digits() ^ counts.placed {
            return Some(());
        }
        if ones(counts.once) < FEWEST_OPEN_CELLS {
            return Some(());
        }
        let mut matching = Matching { matched: 0, cell_of: [0; _] };
        let is_open = |&cell: &u16| u32::from(!is_single(self.state.at(cell)));
        for place in members(cells.iter().rfold(0, |places, cell| places << 1 | is_open(cell))) {
            matching.add(cells.at(place), self.state)?;
        }
        let reach = matching.reach(self.state);
        for digit in members(matching.matched) {
            let is_alike = |other: usize| u32::from(reach[other] == reach.at(digit)) << other;
            self.narrow(matching.cell_of.at(digit), (0..reach.len()).map(is_alike).sum());
        }
        Some(())
    }
}

struct Matching {
    /// The digits that have a cell.
    matched: u32,
    cell_of: ByDigit<u16>,
}

impl Matching {
    /// Finds `newcomer` a digit, by a chain of cells that each take the next one's.
    #[inline(always)]
    fn add(&mut self, newcomer: u16, candidates: &[u32]) -> Option<()> {
        // For each digit met, the digit of the cell that would take it, unless that is the newcomer.
        let mut wanted_by: ByDigit<Option<u8>> = [None; _];
        let (mut met, mut followed) = (candidates.at(newcomer), 0);
        while met & !self.matched == 0 {
            let digit = members(met & !followed).next()?;
            let options = candidates.at(self.cell_of[digit]);
            members(options & !met).for_each(|option| wanted_by[option] = Some(digit as u8));
            (met, followed) = (met | options, followed | 1 << digit);
        }
        let mut vacant = lowest_index(met & !self.matched) as usize % 32;
        self.matched |= 1 << vacant;
        while let Some(digit) = wanted_by[vacant].map(|digit| usize::from(digit) % 32) {
            (self.cell_of[vacant], vacant) = (self.cell_of[digit], digit);
        }
        self.cell_of[vacant] = newcomer;
        Some(())
    }

    /// For each matched digit, those at the end of any chain from its cell, by Warshall's method.
    #[inline(always)]
    fn reach(&self, candidates: &[u32]) -> ByDigit<u32> {
        let mut reach = [0; _];
        members(self.matched).for_each(|digit| reach[digit] = candidates.at(self.cell_of[digit]));
        for via in members(self.matched) {
            let onwards = reach[via];
            for reached in &mut reach {
                *reached |= if *reached >> via & 1 != 0 { onwards } else { 0 };
            }
        }
        reach
    }
}
