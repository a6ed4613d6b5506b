//! Singles: the techniques that place a digit.
//!
//! A house with one blank left takes its missing digit. A *hidden* single is a digit that has only
//! one place in a house, and a *naked* single is a cell that has only one candidate.

use super::marks::{Marks, cells_of};
use crate::sudoku::grid::cell::House;
use crate::sudoku::grid::sets::DigitSet;
use crate::sudoku::tutor::hint::Hint;

#[inline(never)]
pub(super) fn last_cell<'a>(
    marks: &Marks,
    house: House,
    hint: &'a mut Hint,
) -> Option<&'a mut Hint> {
    let mut blanks = cells_of(house).iter().filter(|&&cell| marks.grid[cell] == 0);
    let (Some(&cell), None) = (blanks.next(), blanks.next()) else { return None };
    Some(hint.place(cell, marks.candidates(cell).single()?).within(house))
}

#[inline(never)]
pub(super) fn hidden<'a>(marks: &Marks, house: House, hint: &'a mut Hint) -> Option<&'a mut Hint> {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in cells_of(house) {
        twice |= once & marks.candidates(cell);
        once |= marks.candidates(cell);
    }
    let digit = (once - twice).iter().next()?;
    Some(hint.place(marks.places_in(house, digit).pop()?, digit).within(house))
}

#[inline(never)]
pub(super) fn naked<'a>(marks: &Marks, row: House, hint: &'a mut Hint) -> Option<&'a mut Hint> {
    let (cell, digit) =
        cells_of(row).iter().find_map(|&cell| Some((cell, marks.candidates(cell).single()?)))?;
    Some(hint.place(cell, digit))
}
