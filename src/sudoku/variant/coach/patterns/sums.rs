//! Which digits can help some cells to make a sum.
//!
//! A mark is kept if a search finds a *witness*: a way to fill all the cells that uses it. One
//! witness keeps a mark in every cell, so few searches are needed. A search that runs long keeps
//! the mark, which bounds the work and loses only deductions.

use super::super::board::UnitBoard;
use super::super::mark::{just, lowest, members, without_lowest};
use crate::lookup::Lookup;
use crate::sudoku::variant::rules::shape::MAX_SIZE;

/// The most digits that one search for a witness tries. More would find a few more deductions, in
/// longer units of budget. It was not measured finely; stored seeds fix it.
const MAX_TRIES: u16 = 1000;

const MAX_TERMS: usize = MAX_SIZE as usize;
pub(super) const SCRATCH_WORDS: usize = 5 * MAX_TERMS;

// Each blank cell of a sum is a term, with a word in each of these tables in the scratch.
const CELL: usize = 0;
/// The terms that it must differ from.
const SEES: usize = MAX_TERMS;
/// The digits that this search may give it.
const ALLOWED: usize = 2 * MAX_TERMS;
/// The digits yet to try. The lowest is the one that it has now.
const UNTRIED: usize = 3 * MAX_TERMS;
/// Its digits that have no witness yet.
const UNPROVED: usize = 4 * MAX_TERMS;

pub(super) struct Sum {
    pub(super) len: usize,
    /// What the blank cells must add up to.
    pub(super) total: i16,
    is_distinct: bool,
}

impl Sum {
    pub(super) fn new(total: i16) -> Self {
        Self { len: 0, total, is_distinct: true }
    }

    /// Adds a cell, or returns `None` if that makes more than `most_blanks` blank ones.
    #[inline(never)]
    pub(super) fn add(
        &mut self,
        board: &UnitBoard<'_>,
        scratch: &mut [u32],
        cell: u16,
        most_blanks: usize,
    ) -> Option<()> {
        self.total -= i16::from(board.digits.at(cell));
        if board.digits.at(cell) == 0 {
            (self.len < most_blanks.min(MAX_TERMS)).then_some(())?;
            scratch.set(CELL + self.len, cell.into());
            scratch.set(SEES + self.len, u32::MAX);
            scratch.set(UNPROVED + self.len, board.options(cell));
            self.len += 1;
        }
        Some(())
    }

    /// Lets cells that do not see each other have the same digit.
    pub(super) fn allow_repeats(&mut self, board: &UnitBoard<'_>, scratch: &mut [u32]) {
        for term in 0..self.len {
            for other in (0..self.len).filter(|&other| other != term) {
                if !board.sees(Self::cell(scratch, term), Self::cell(scratch, other)) {
                    scratch.update(SEES + term, |sees| sees & !just(other));
                    self.is_distinct = false;
                }
            }
        }
    }

    pub(super) fn cell(scratch: &[u32], term: usize) -> u16 {
        scratch.at(CELL + term) as u16
    }

    /// The digits of a term that no way to make the sum uses. Ask for the terms in order.
    #[inline(never)]
    pub(super) fn useless_digits(
        &self,
        board: &UnitBoard<'_>,
        scratch: &mut [u32],
        term: usize,
    ) -> u32 {
        for digit in members(scratch.at(UNPROVED + term)).map(just) {
            for other in 0..self.len {
                let taken = if scratch.at(SEES + term) & just(other) == 0 { 0 } else { digit };
                scratch.set(ALLOWED + other, board.options(Self::cell(scratch, other)) & !taken);
            }
            scratch.set(ALLOWED + term, digit);
            if self.may_have_witness(scratch) {
                scratch.update(UNPROVED + term, |unproved| unproved & !digit);
            }
        }
        scratch.at(UNPROVED + term)
    }

    /// Whether every way to make the sum uses `digit`.
    pub(super) fn needs(&self, board: &UnitBoard<'_>, scratch: &mut [u32], digit: usize) -> bool {
        for term in 0..self.len {
            scratch.set(ALLOWED + term, board.options(Self::cell(scratch, term)) & !just(digit));
        }
        !self.may_have_witness(scratch)
    }

    #[inline(never)]
    fn may_have_witness(&self, scratch: &mut [u32]) -> bool {
        let value = |digits: u32| lowest(digits) as i16 + 1;
        let (mut term, mut left) = (0, self.total);
        scratch.set(UNTRIED, self.choices(scratch, 0, left));
        for _ in 0..MAX_TRIES {
            let untried = scratch.at(UNTRIED + term);
            if untried == 0 {
                let Some(previous) = term.checked_sub(1) else { return false };
                term = previous;
                left += value(scratch.at(UNTRIED + term));
                scratch.update(UNTRIED + term, without_lowest);
            } else if term + 1 < self.len {
                (term, left) = (term + 1, left - value(untried));
                scratch.set(UNTRIED + term, self.choices(scratch, term, left));
            } else {
                for term in 0..self.len {
                    let digit = just(lowest(scratch.at(UNTRIED + term)));
                    scratch.update(UNPROVED + term, |unproved| unproved & !digit);
                }
                break;
            }
        }
        true
    }

    /// The digits for `term` that repeat none before it, and leave the later terms a sum in reach.
    #[inline(never)]
    fn choices(&self, scratch: &[u32], term: usize, left: i16) -> u32 {
        let earlier = members(scratch.at(SEES + term) & (just(term) - 1));
        let used = earlier.fold(0, |used, other| used | just(lowest(scratch.at(UNTRIED + other))));
        let highest = |digits: u32| 32 - digits.leading_zeros() as i16;
        let (mut least, mut most, mut pool) = (0, 0, 0);
        for later in term + 1..self.len {
            let digits = scratch.at(ALLOWED + later) & if self.is_distinct { !used } else { !0 };
            if digits == 0 {
                return 0;
            }
            (least, most, pool) =
                (least + lowest(digits) as i16 + 1, most + highest(digits), pool | digits);
        }
        if self.is_distinct {
            let (mut low, mut high, mut low_sum, mut high_sum) = (pool, pool, 0, 0);
            for _ in term + 1..self.len {
                if low == 0 {
                    return 0;
                }
                (low_sum, high_sum) = (low_sum + lowest(low) as i16 + 1, high_sum + highest(high));
                (low, high) = (without_lowest(low), high & !just(highest(high) as usize - 1));
            }
            (least, most) = (least.max(low_sum), most.min(high_sum));
        }
        let up_to = |value: i16| just(value.clamp(0, MAX_SIZE.into()) as usize) - 1;
        scratch.at(ALLOWED + term) & !used & up_to(left - least) & !up_to(left - most - 1)
    }
}
