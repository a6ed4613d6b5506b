//! Techniques that hold only because the puzzle has one solution.
//!
//! Four blanks in two rows, two columns and two boxes cannot end up with only two digits, since
//! those could then be swapped: a *unique rectangle*. Say that two corners in a line, the floor,
//! have exactly that pair. If a third does too, the fourth loses the pair (type 1). If the other
//! two, the roof, have one more digit and the same one, either must take it (type 2). If a house of
//! the roof needs one of the pair in it, the roof loses the other (type 4).
//!
//! Likewise, a grid in which every blank has two candidates, and every candidate two places in each
//! house, has no solution or several. If a single extra candidate is all that prevents this
//! "bivalue universal grave", that candidate is true: *BUG+1*.

use super::marks::{Marks, cells_of};
use crate::sudoku::grid::cell::{Cell, House};
use crate::sudoku::grid::sets::DigitSet;
use crate::sudoku::tutor::hint::Hint;

#[inline(never)]
pub(super) fn rectangle<'a>(
    marks: &Marks,
    corner: Cell,
    hint: &'a mut Hint,
) -> Option<&'a mut Hint> {
    let pair = marks.candidates(corner);
    if pair.len() != 2 {
        return None;
    }
    // A partner in the same row has its roof along the column, and the other way round.
    for along in 0..2 {
        for &partner in cells_of(corner.houses()[along]) {
            if partner <= corner || marks.candidates(partner) != pair {
                continue;
            }
            for &above in cells_of(corner.houses()[1 - along]) {
                let opposite = Cell::nth((partner.index() + above.index() - corner.index()) as u8);
                let is_in_two_boxes = share_box(corner, partner) != share_box(corner, above);
                if above != corner
                    && is_in_two_boxes
                    && strike_roof(marks, pair, [above, opposite], hint).is_some()
                {
                    return Some(hint.about(pair).at(&[corner, partner, above, opposite]));
                }
            }
        }
    }
    None
}

#[inline(never)]
fn share_box(a: Cell, b: Cell) -> bool {
    a.houses()[2] == b.houses()[2]
}

fn strike_roof<'a>(
    marks: &Marks,
    pair: DigitSet,
    roof: [Cell; 2],
    hint: &'a mut Hint,
) -> Option<&'a mut Hint> {
    let digits = [marks.candidates(roof[0]), marks.candidates(roof[1])];
    if digits[0] & digits[1] & pair != pair {
        return None;
    }
    if digits[0] == pair || digits[1] == pair {
        return marks.strike_each(&roof[usize::from(digits[0] == pair)..][..1], pair, hint);
    }
    if let Some(extra) = ((digits[0] | digits[1]) - pair).single()
        && marks.strike_seen_by(&roof, extra, hint).is_some()
    {
        return Some(hint);
    }
    let needed = pair.iter().find(|&digit| is_confined(marks, digit, roof))?;
    marks.strike_each(&roof, pair - DigitSet::of(needed), hint)
}

/// Whether these are the digit's only places in some house.
#[inline(never)]
fn is_confined(marks: &Marks, digit: u8, roof: [Cell; 2]) -> bool {
    roof[0].houses().iter().any(|&house| marks.places_in(house, digit).pair() == Some(roof))
}

#[inline(never)]
pub(super) fn bug_plus_one<'a>(marks: &Marks, hint: &'a mut Hint) -> Option<&'a mut Hint> {
    let mut odd_cells = Cell::all().filter(|&cell| !matches!(marks.candidates(cell).len(), 0 | 2));
    let (Some(cell), None) = (odd_cells.next(), odd_cells.next()) else { return None };
    let digits = marks.candidates(cell);
    let extra = digits.iter().find(|&digit| marks.places_in(cell.houses()[0], digit).len() == 3)?;
    let is_grave = |house| {
        let (mut once, mut twice, mut thrice) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for &other in cells_of(house) {
            let digits =
                if other == cell { digits - DigitSet::of(extra) } else { marks.candidates(other) };
            (once, twice, thrice) = (once | digits, twice | once & digits, thrice | twice & digits);
        }
        once == twice && thrice.is_empty()
    };
    (digits.len() == 3 && House::all().all(is_grave)).then(|| hint.place(cell, extra))
}
