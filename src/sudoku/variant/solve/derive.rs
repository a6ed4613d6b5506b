//! Finds the sums that houses and cages imply.
//!
//! A house has a known total, and so has a run of rows, columns or regions. Take away the cages
//! that lie mostly inside such an *area*. What is left is a few cells inside it, less a few that
//! stick out: the "innies and outies" of people who solve killers. Hard killers turn on them.

use super::board::{BITS, CellBoard, HOUSES, Word, starting_at};
use super::sums::{CAGE, Derived, HEADER, MAX_CELLS};
use crate::bits::{is_single, lowest_index};
use crate::lookup::Lookup;

/// Consecutive houses that do not overlap, and which cages to take away from them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    first: u8,
    len: u8,
    /// Whether to take away only the cages that are wholly inside, so that nothing sticks out.
    is_strict: bool,
}

impl Area {
    pub(super) const FIRST: Self = Self { first: 0, len: 1, is_strict: true };

    /// Each house strictly, then each house, then the runs of two, and so on.
    pub(super) fn next(mut self, size: u8, houses: u8) -> Option<Self> {
        self.first += 1;
        if self.len == 1 && self.first < houses {
            return Some(self);
        }
        if self.is_strict {
            return Some(Self { is_strict: false, ..Self::FIRST });
        }
        // A run does not reach from rows into columns, or from columns into regions.
        let last = self.first + self.len - 1;
        if last == size || last == 2 * size {
            self.first = last;
        } else if last >= 3 * size {
            (self.first, self.len) = (0, self.len + 1);
        }
        (self.len < size).then_some(self)
    }
}

impl CellBoard<'_> {
    /// Writes the sum that an area implies for the cells that are open in `root`. Fails unless it
    /// is short, and says something.
    ///
    /// The first cell is always added, so a sum looks the same whichever area it came from.
    #[inline(always)]
    pub(super) fn derive(&self, area: Area, root: &[u32], sum: &mut Derived) -> Option<()> {
        let end = usize::from(area.first + area.len);
        let houses = starting_at(area.first.into()) ^ starting_at(end);
        if end > BITS || houses & !self.unshared_houses() != 0 {
            return None;
        }
        *sum = [0; HEADER + MAX_CELLS];
        let [total, len, added, cells @ ..] = sum;
        let size = i32::from(self.rules.size());
        let (mut rest, mut first_sign, mut has_cage) =
            (i32::from(area.len) * size * (size + 1) / 2, 0, false);
        for cell in 0..self.rules.cell_count() {
            let mut sign = i32::from(self.is_in(cell, houses));
            if let Some(share) = self.share_taken_away(cell, houses, area.is_strict) {
                (sign, rest, has_cage) = (sign - 1, rest - i32::from(share), true);
            }
            if is_single(root.at(cell)) {
                rest -= sign * (lowest_index(root.at(cell)) as i32 + 1);
            } else if sign != 0 {
                *cells.get_mut(usize::from(*len))? = cell;
                first_sign = if *len == 0 { sign } else { first_sign };
                if sign == first_sign {
                    // It goes before the subtracted cells, which each move up.
                    let later = cells.span_mut(*added..*len + 1);
                    later.iter_mut().fold(cell, |moved, place| core::mem::replace(place, moved));
                    *added += 1;
                }
                *len += 1;
            }
        }
        *total = (rest * first_sign) as u16;
        if added == len && self.common_houses(cells.span(0..*len), u32::MAX) != 0 {
            *added = CAGE;
        }
        (has_cage && *len != 0).then_some(())
    }

    /// If a cell's cage is to be taken away from these houses, the part of its sum that goes with
    /// this cell: all of it with the first.
    #[inline(always)]
    fn share_taken_away(&self, cell: u16, houses: Word, is_strict: bool) -> Option<u16> {
        let cage = self.rules.cage(self.rules.cage_of(cell)?);
        let outside = cage.cells.iter().filter(|&&other| !self.is_in(other, houses)).count();
        let is_taken = outside == 0 || !is_strict && 2 * outside < cage.cells.len();
        is_taken.then_some(if cage.cells.first() == Some(&cell) { cage.sum } else { 0 })
    }

    #[inline(always)]
    fn is_in(&self, cell: u16, houses: Word) -> bool {
        self.filters_of.at(cell)[HOUSES] & houses != 0
    }
}
