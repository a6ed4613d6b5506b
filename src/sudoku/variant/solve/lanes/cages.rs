//! Filters a cage by trying all its sets of digits at once.
//!
//! Once its set is chosen a cage is a small house, and singles apply. A cell keeps the digits that
//! they leave it under some set that they do not refute.

use super::singles::{Digits, Singles, lane_numbers};
use crate::bits::is_single;
use crate::lookup::Lookup;
use crate::simd::{Simd, Vector};
use crate::sudoku::variant::solve::board::{CellBoard, mask_if};
use crate::sudoku::variant::solve::digit_sets::{TABLED_DIGITS, tabled_and_later};
use crate::sudoku::variant::solve::sums::Sum;

const MAX_CELLS: usize = TABLED_DIGITS.count_ones() as usize;

/// What filtering a cage showed.
pub(super) struct Filtered {
    /// The digits that the cage can do without.
    pub(super) optional: u16,
    /// Whether a cell has come down to one digit.
    pub(super) has_placed: bool,
}

/// For a grid that has only tabled digits, and a cage that is known to hold the `required` ones.
#[inline(always)]
pub(super) fn filter<S: Simd>(
    simd: S,
    board: &mut CellBoard<'_>,
    cage: &Sum<'_>,
    required: u16,
) -> Option<Filtered> {
    let (table, count) = tabled_and_later(cage.cells.len(), cage.total.into());
    let (mut kept, mut optional) = ([0; MAX_CELLS], 0);
    for first in (0..count).step_by(Digits::<S>::LANES) {
        // The lanes that have no set to try get none, which no cell can fill.
        let last = Vector::splat(simd, (count - first - 1) as u16);
        let is_listed = lane_numbers(simd).max(last).equals(last);
        let sets = Vector::load(simd, table.span(first..table.len())) & is_listed;
        let sets = sets & (!sets & required).is_zero();

        let mut cells = [sets; MAX_CELLS];
        let cells = cells.get_mut(..cage.cells.len())?;
        for (digits, &cell) in cells.iter_mut().zip(cage.cells) {
            *digits = sets & board.state.at(cell) as u16;
        }
        let mut singles = Singles::among(cells.iter().copied(), sets);
        for digits in &mut *cells {
            *digits = singles.filter(*digits);
        }
        let is_sound = singles.is_sound();
        for (kept, &digits) in kept.iter_mut().zip(&*cells) {
            *kept |= union(digits & is_sound);
        }
        optional |= union(!sets & is_sound);
    }
    let (mut placed, mut has_placed) = (0, false);
    for (&cell, kept) in cage.cells.iter().zip(kept) {
        has_placed |= is_single(kept) & (kept != board.state.at(cell));
        board.narrow(cell, kept).then_some(())?;
        placed |= kept & mask_if(is_single(kept));
    }
    board.claim(cage.cells, TABLED_DIGITS & !optional & !placed)?;
    Some(Filtered { optional: optional as u16, has_placed })
}

#[inline(always)]
fn union<S: Simd>(sets: Digits<S>) -> u32 {
    sets.lanes().iter().fold(0, |union, set| union | set).into()
}
