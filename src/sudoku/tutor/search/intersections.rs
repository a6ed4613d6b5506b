//! Intersections of a box and a line.
//!
//! If all of one house's places for a digit also lie in a second house, the digit is used up there,
//! and the rest of the second house loses it. From a box this is called *pointing*, and from a line
//! *claiming*.

use super::marks::Marks;
use crate::sudoku::grid::cell::House;
use crate::sudoku::grid::sets::DigitSet;
use crate::sudoku::tutor::hint::Hint;

#[inline(never)]
pub(super) fn find<'a>(marks: &Marks, house: House, hint: &'a mut Hint) -> Option<&'a mut Hint> {
    for digit in 1..10 {
        let places = marks.places_in(house, digit);
        let Some(first) = places.iter().next() else { continue };
        for &other in &first.houses() {
            let crossing = marks.places_in(other, digit);
            if (places - crossing).is_empty()
                && marks.strike(crossing - places, DigitSet::of(digit), hint).is_some()
            {
                return Some(hint.at_all(places).within(house).covered_by(other));
            }
        }
    }
    None
}
