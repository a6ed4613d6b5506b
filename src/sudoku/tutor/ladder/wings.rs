//! Wings: small patterns which show that one of two or three cells holds a digit z. Any cell that
//! sees all of those loses z.
//!
//! In an *XY-wing*, a pivot {x, y} sees two pincers {x, z} and {y, z}: either choice forces z into a
//! pincer. In an *XYZ-wing* the pivot may be z itself. In a *W-wing*, two cells {x, z} cannot both
//! be x, because between them they see every place for x in some house.

use super::marks::Marks;
use crate::sudoku::grid::cell::{Cell, House};
use crate::sudoku::grid::sets::{CellSet, DigitSet};
use crate::sudoku::tutor::hint::Hint;

/// A wing whose pivot has `size` candidates.
#[inline(never)]
pub(super) fn pivoted<'a>(
    marks: &Marks,
    pivot: Cell,
    size: usize,
    hint: &'a mut Hint,
) -> Option<&'a mut Hint> {
    let digits = marks.candidates(pivot);
    if digits.len() != size {
        return None;
    }
    let mut pincers = CellSet::peers(pivot);
    for cell in pincers.iter().filter(|&cell| marks.candidates(cell).len() != 2) {
        pincers.remove(cell);
    }
    while let Some(first) = pincers.pop() {
        for second in pincers.iter() {
            let (a, b) = (marks.candidates(first), marks.candidates(second));
            let Some(z) = (a & b).single() else { continue };
            let (holders, needed): (&[Cell], _) = if size == 2 {
                (&[first, second], (a | b) - (a & b))
            } else {
                (&[first, second, pivot], a | b)
            };
            if digits == needed && marks.strike_seen_by(holders, z, hint).is_some() {
                return Some(hint.at(&[pivot, first, second]));
            }
        }
    }
    None
}

#[inline(never)]
pub(super) fn w<'a>(marks: &Marks, first: Cell, hint: &'a mut Hint) -> Option<&'a mut Hint> {
    let digits = marks.candidates(first);
    if digits.len() != 2 {
        return None;
    }
    for second in Cell::all().filter(|&cell| cell > first && marks.candidates(cell) == digits) {
        for x in digits.iter() {
            let z = (digits - DigitSet::of(x)).single()?;
            if marks.strike_seen_by(&[first, second], z, hint).is_none() {
                continue;
            }
            if let Some(house) = find_bridge(marks, [first, second], x) {
                return Some(
                    hint.at(&[first, second]).at_all(marks.places_in(house, x)).within(house),
                );
            }
            hint.eliminations.clear();
        }
    }
    None
}

/// A house with two other places for `digit`, each of which sees one of the `ends`.
#[inline(never)]
fn find_bridge(marks: &Marks, ends: [Cell; 2], digit: u8) -> Option<House> {
    let seen = (CellSet::peers(ends[0]) | CellSet::peers(ends[1]))
        - CellSet::of(ends[0])
        - CellSet::of(ends[1]);
    House::all().find(|&house| {
        let places = marks.places_in(house, digit);
        (places - seen).is_empty() && places.pair().is_some()
    })
}
