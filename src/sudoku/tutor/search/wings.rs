//! Wings: small patterns which show that one of two or three cells holds a digit z. Any cell that
//! sees all of those loses z.
//!
//! In an *XY-wing*, a pivot {x, y} sees two pincers {x, z} and {y, z}: either choice forces z into a
//! pincer. In an *XYZ-wing* the pivot may be z itself. In a *W-wing*, two cells {x, z} cannot both
//! be x, because between them they see every place for x in some house.
//!
//! A line with just two places for z is a *link*. If the near ends of two links see each other, one
//! of the far ends holds z. In a *skyscraper* the links are parallel and the near ends share a line.
//! In a *kite* they are a row and a column, and the near ends share a box.

use super::marks::Marks;
use crate::bits::members;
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

#[inline(never)]
pub(super) fn two_links<'a>(
    marks: &Marks,
    digit: u8,
    is_kite: bool,
    hint: &'a mut Hint,
) -> Option<&'a mut Hint> {
    let links = House::all().take(18).fold(0, |links, line| {
        links | u32::from(link_in(marks, line, digit).is_some()) << line.index()
    });
    for line in members(links) {
        let same_kind = if line < 9 { 511 } else { 511 << 9 };
        let later = links & (u32::MAX << line << 1) & if is_kite { !same_kind } else { same_kind };
        // Of the near ends' row, column and box, the one that they must share.
        let joint = if is_kite { 2 } else { usize::from(line < 9) };
        for other in members(later) {
            let lines = [House::nth(line as u8), House::nth(other as u8)];
            if join(marks, digit, lines, joint, hint).is_some() {
                return Some(hint.within(lines[0]).within(lines[1]));
            }
        }
    }
    None
}

#[inline(never)]
fn link_in(marks: &Marks, line: House, digit: u8) -> Option<[Cell; 2]> {
    marks.places_in(line, digit).pair()
}

/// Tries two links each way round.
fn join<'a>(
    marks: &Marks,
    digit: u8,
    lines: [House; 2],
    joint: usize,
    hint: &'a mut Hint,
) -> Option<&'a mut Hint> {
    let (link, other) = (link_in(marks, lines[0], digit)?, link_in(marks, lines[1], digit)?);
    if link.iter().any(|&end| end == other[0] || end == other[1]) {
        return None;
    }
    for way in 0..4 {
        let (near, far) =
            ([link[way % 2], other[way / 2]], [link[1 - way % 2], other[1 - way / 2]]);
        if near[0].houses().get(joint) == near[1].houses().get(joint)
            && marks.strike_seen_by(&far, digit, hint).is_some()
        {
            return Some(hint.at(&far).at(&near));
        }
    }
    None
}
