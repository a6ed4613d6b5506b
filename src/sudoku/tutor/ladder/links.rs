//! Two links on one digit: the skyscraper and the two-string kite.
//!
//! A line with just two places for a digit is a link: one end or the other holds it. Take two links
//! whose near ends see each other. Those cannot both hold the digit, so one of the far ends does,
//! and any cell that sees both far ends loses it. In a *skyscraper* the links are parallel and the
//! near ends share a line. In a *kite* they are a row and a column, and the near ends share a box.

use super::marks::Marks;
use crate::bits::members;
use crate::sudoku::grid::cell::{Cell, House};
use crate::sudoku::tutor::hint::Hint;

#[inline(never)]
pub(super) fn find<'a>(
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
