//! What a cage's sum forbids, as a sweep sees it.

use super::sweep::{Candidates, is_settled};
use crate::bits::{lowest_index, members, ones};
use crate::lookup::Lookup;
use crate::sudoku::variant::rules::sums::Combinations;
use crate::sudoku::variant::rules::view::{Cage, Rules};

/// A cage's combinations are too many to list if it has more open cells than this...
const FEW_CELLS: u32 = 5;
/// ...and more digits than this to fill them with.
const FEW_DIGITS: u32 = 9;

/// What is left to do in a cage.
struct Remainder {
    /// The number of open cells, and the last three of them.
    cells: u32,
    last_three: [u16; 3],
    /// Their candidates, less the digits of the solved cells.
    pool: u32,
    /// What they must add up to.
    sum: u32,
}

impl Candidates<'_> {
    /// Keeps in the cages' open cells only digits that can make up the rest of their sums.
    #[inline(never)]
    pub(super) fn filter_cages(&mut self, rules: Rules<'_>, filtered: &mut [u32]) {
        for (cage, filtered) in rules.cages().zip(filtered) {
            // Candidates only ever go, so the same total means that there is nothing new.
            let total = cage.cells.iter().map(|&cell| self.of.at(cell)).sum();
            if core::mem::replace(filtered, total) == total {
                continue;
            }
            let rest = self.remainder(cage);
            match rest.cells {
                0 => self.is_broken |= rest.sum != 0,
                1 => self.keep(rest.last_three[2], rest.pool & digit(rest.sum)),
                2 => self.filter_two(&rest),
                3 => self.filter_three(&rest),
                _ => self.filter_many(&rest, cage.cells),
            }
        }
    }

    #[cfg_attr(small, inline(never))]
    fn remainder(&mut self, cage: Cage<'_>) -> Remainder {
        let mut rest = Remainder { cells: 0, last_three: [0; 3], pool: 0, sum: cage.sum.into() };
        let mut solved = 0;
        for &cell in cage.cells {
            let digits = self.of.at(cell);
            if is_settled(digits) {
                self.is_broken |= solved & digits != 0;
                solved |= digits;
                rest.sum = rest.sum.wrapping_sub(lowest_index(digits) + 1);
            } else {
                rest.pool |= digits;
                rest.cells += 1;
                rest.last_three = [rest.last_three[1], rest.last_three[2], cell];
            }
        }
        rest.pool &= !solved;
        rest
    }

    #[cfg_attr(small, inline(never))]
    fn filter_two(
        &mut self,
        &Remainder { last_three: [_, one, other], pool, sum, .. }: &Remainder,
    ) {
        let possible = pairing(self.of.at(one) & pool, self.of.at(other) & pool, sum);
        self.keep(one, possible);
        self.keep(other, partners(possible, sum));
    }

    /// Tries each digit of the first cell, which leaves a pair.
    #[inline(never)]
    fn filter_three(&mut self, &Remainder { last_three, pool, sum, .. }: &Remainder) {
        let digits = |place: usize| self.of.at(last_three[place]) & pool;
        let mut possible = [0; 3];
        for index in members(digits(0)) {
            let (taken, rest) = (1 << index, sum.wrapping_sub(index as u32 + 1));
            let seconds = pairing(digits(1) & !taken, digits(2) & !taken, rest);
            possible[0] |= if seconds == 0 { 0 } else { taken };
            possible[1] |= seconds;
            possible[2] |= partners(seconds, rest);
        }
        (0..3).for_each(|place| self.keep(last_three[place], possible[place]));
    }

    #[inline(never)]
    fn filter_many(&mut self, rest: &Remainder, cells: &[u16]) {
        let are_few = rest.cells <= FEW_CELLS || ones(rest.pool) <= FEW_DIGITS;
        let possible = if are_few { union(rest.pool, rest.cells, rest.sum) } else { rest.pool };
        for &cell in cells {
            if !is_settled(self.of.at(cell)) {
                self.keep(cell, possible);
            }
        }
    }
}

/// The union of the combinations out of `pool`. It stops as soon as that is all of it.
#[inline(always)]
fn union(pool: u32, digits: u32, sum: u32) -> u32 {
    let (mut sets, mut union) = (Combinations::new(pool, digits, sum), 0);
    while union != pool {
        let Some(set) = sets.next() else { break };
        union |= set;
    }
    union
}

/// The set of the digit with this value, if there is one.
fn digit(value: u32) -> u32 {
    1_u32.checked_shl(value).unwrap_or(0) >> 1
}

/// Those of `digits` that make `sum` with a different digit out of `others`.
#[cfg_attr(small, inline(never))]
fn pairing(digits: u32, others: u32, sum: u32) -> u32 {
    let half = if sum.is_multiple_of(2) { digit(sum / 2) } else { 0 };
    digits & !half & partners(others, sum)
}

/// The digits that make `sum` with one of `digits`.
#[cfg_attr(small, inline(never))]
fn partners(digits: u32, sum: u32) -> u32 {
    // Reversed, digit d is bit 32 - d. Its partner is bit sum - d - 1.
    match sum.checked_sub(33) {
        Some(up) => digits.reverse_bits().checked_shl(up),
        None => digits.reverse_bits().checked_shr(33 - sum),
    }
    .unwrap_or(0)
}
