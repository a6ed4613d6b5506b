//! Cages and other sums of cells, and what they do to candidates.

use core::hint::select_unpredictable;

use super::board::{BITS, CellBoard, FailedFilter, SUMS, mask_if};
use super::digit_sets::{TABLED_DIGITS, tabled};
use crate::bits::{is_single, lowest_index};
use crate::lookup::Lookup;

/// A derived sum of more cells than this costs more time than it saves: on hard killers, longer
/// ones took most of the time.
pub(super) const MAX_CELLS: usize = 6;
pub(super) const HEADER: usize = 3;

/// A sum in the workspace: its total, how many cells it has, how many are added or [`CAGE`], and
/// the cells.
pub(super) type Derived = [u16; HEADER + MAX_CELLS];
pub(super) const CAGE: u16 = u16::MAX;

/// Cells whose digits have a known total.
#[derive(Clone, Copy)]
pub(super) struct Sum<'a> {
    pub(super) cells: &'a [u16],
    /// How many of the cells are added. The rest are subtracted.
    pub(super) added: u16,
    pub(super) total: i16,
    /// Whether all are added, and no digit may repeat.
    pub(super) is_cage: bool,
}

impl<'a> Sum<'a> {
    #[inline(always)]
    pub(super) fn unpack([total, len, added, cells @ ..]: &'a Derived) -> Self {
        Self {
            cells: cells.span(0..*len),
            added: *added,
            total: total.cast_signed(),
            is_cage: *added == CAGE,
        }
    }
}

impl<'a> CellBoard<'a> {
    /// The cages come first, and then the derived sums.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn sum<'c>(&self, number: usize, derived: &'c [Derived]) -> Option<Sum<'c>>
    where
        'a: 'c,
    {
        match number.checked_sub(self.rules.cage_count().into()) {
            Some(later) => derived.get(later).map(Sum::unpack),
            None => {
                let cage = self.rules.cage(number as u16);
                let added = cage.cells.len() as u16;
                Some(Sum { cells: cage.cells, added, total: cage.sum as i16, is_cage: true })
            }
        }
    }

    /// Gives `filter` each sum that is due, once, with its number.
    #[inline(always)]
    pub(super) fn filter_due_sums(
        &mut self,
        derived: &[Derived],
        mut filter: impl FnMut(&mut Self, &Sum<'_>, usize) -> Option<()>,
    ) -> Result<(), FailedFilter> {
        let mut next = 0;
        while let Some(first) = self.take_due(SUMS, next) {
            let mut number = first.into();
            while let Some(sum) = self.sum(number, derived) {
                filter(self, &sum, number).ok_or(FailedFilter::Sum(number as u16))?;
                number += BITS;
            }
            next = first + 1;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn filter_sum(&mut self, sum: &Sum<'_>) -> Option<()> {
        if sum.is_cage {
            let unplaced = self.filter_cage(sum)?;
            self.claim(sum.cells, unplaced)?;
        }
        self.filter_bounds(sum).then_some(())
    }

    /// Keeps the digits of the sets that could fill a cage, and fails if there is no such set.
    /// Returns the digits that it must have, and has several places for.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn filter_cage(&mut self, cage: &Sum<'_>) -> Option<u32> {
        let counts = self.count_digits(cage.cells);
        let available = counts.once | counts.placed;
        if counts.has_duplicate() {
            return None;
        }
        if available & !TABLED_DIGITS != 0 {
            return self.place_singles(cage.cells, &counts, 0).map(|_| 0);
        }
        let (mut possible, mut required) = (0, u32::MAX);
        for &set in tabled(cage.cells.len(), cage.total.into()) {
            let set = u32::from(set);
            let fits = mask_if(set & !available | counts.placed & !set == 0);
            possible |= set & fits;
            required &= set | !fits;
        }
        if possible != available {
            cage.cells.iter().all(|&cell| self.narrow(cell, possible)).then_some(())?;
        }
        self.place_singles(cage.cells, &counts, required)?;
        Some(required & counts.twice & !counts.placed)
    }

    /// Keeps the digits with which the other cells, at their extremes, could still make the total.
    /// Two open cells are matched digit by digit. Says whether the total is within reach.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn filter_bounds(&mut self, sum: &Sum<'_>) -> bool {
        // How far the total is above the least that the cells can make, and below the most.
        let (mut above, mut below) = (i32::from(sum.total), -i32::from(sum.total));
        let (mut open, mut places, mut widest) = (0, 0_u16, 0);
        for (place, &cell) in sum.cells.iter().enumerate() {
            let (low, high) = extremes(self.state.at(cell));
            let (least, most) = if place < sum.added.into() { (low, high) } else { (-high, -low) };
            (above, below, widest) = (above - least, below + most, widest.max(high - low));
            open += u32::from(low != high);
            // The places of the open cells, a byte each.
            places = select_unpredictable(low != high, places << 8 | place as u16, places);
        }
        if above < 0 || below < 0 {
            return false;
        }
        if open == 2 {
            return self.match_pair(sum, places.to_be_bytes().map(usize::from), above as u32);
        }
        widest <= above.min(below)
            || sum.cells.iter().enumerate().all(|(place, &cell)| {
                let (low, high) = extremes(self.state.at(cell));
                let (rise, fall) =
                    if place < sum.added.into() { (above, below) } else { (below, above) };
                self.narrow(cell, up_to(low + rise) & !up_to(high - fall - 1))
            })
    }

    /// For the two open cells of a sum, which must together move `above` from their least.
    #[inline(always)]
    fn match_pair(&mut self, sum: &Sum<'_>, places: [usize; 2], above: u32) -> bool {
        let cells = places.map(|place| sum.cells.at(place));
        let [first, second] = cells.map(|cell| self.state.at(cell));
        let ((low, high), (other_low, other_high)) = (extremes(first), extremes(second));
        let above = above as i32;
        let (first, second) = match places.map(|place| place < sum.added.into()) {
            [true, false] => {
                let difference = low - other_high + above;
                (shifted(second, difference), shifted(first, -difference))
            }
            [is_added, _] => {
                let total =
                    if is_added { low + other_low + above } else { high + other_high - above };
                let must_differ = sum.is_cage || self.common_houses(&cells, u32::MAX) != 0;
                let half = mask_if(must_differ && total % 2 == 0) & shifted(1, total / 2 - 1);
                (complements(second, total) & !half, complements(first, total) & !half)
            }
        };
        self.narrow(cells[0], first) && self.narrow(cells[1], second)
    }
}

/// The lowest and the highest of some digits.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
fn extremes(digits: u32) -> (i32, i32) {
    let low = lowest_index(digits) as i32 + 1;
    (low, if cfg!(small) && is_single(digits) { low } else { (digits | 1).ilog2() as i32 + 1 })
}

/// The digits from 1 to `highest`.
#[inline(always)]
fn up_to(highest: i32) -> u32 {
    (1 << highest.clamp(0, 31)) - 1
}

/// Adds `step` to each digit.
#[inline(always)]
fn shifted(digits: u32, step: i32) -> u32 {
    let distance = step.unsigned_abs();
    if step < 0 { digits.unbounded_shr(distance) } else { digits.unbounded_shl(distance) }
}

/// Takes each digit from `total`.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
fn complements(digits: u32, total: i32) -> u32 {
    // Reversal takes each digit from 33.
    shifted(digits.reverse_bits(), total - 33)
}
