//! Fish: the X-wing, swordfish and jellyfish.
//!
//! If a digit's places in k rows all lie in k columns, those rows use the columns up, and the other
//! rows lose the digit there. The same holds with rows and columns exchanged. It is a naked subset,
//! with lines in place of cells.

use super::marks::{Marks, cells_at};
use super::subsets::{Locked, find_locked, transposed};
use crate::bits::members;
use crate::sudoku::grid::cell::House;
use crate::sudoku::grid::sets::DigitSet;
use crate::sudoku::tutor::hint::Hint;

#[inline(never)]
pub(super) fn find<'a>(
    marks: &Marks,
    digit: u8,
    size: usize,
    hint: &'a mut Hint,
) -> Option<&'a mut Hint> {
    let rows = marks.places(digit).rows();
    // The index of the first base house, and of the first crossing one.
    let (Locked { sets: base, bits: cover }, first_base, first_cover) =
        match find_locked(&rows, size) {
            Some(locked) => (locked, 0, 9),
            None => (find_locked(&transposed(&rows), size)?, 9, 0),
        };
    for crossing in members(cover).map(|line| House::nth(first_cover + line as u8)) {
        marks.strike(cells_at(crossing, base ^ 511), DigitSet::of(digit), hint);
        hint.covered_by(crossing);
    }
    for line in members(base).map(|line| House::nth(first_base + line as u8)) {
        hint.at_all(marks.places_in(line, digit)).within(line);
    }
    Some(hint)
}
