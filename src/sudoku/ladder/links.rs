//! Two links on one digit: the skyscraper and the two-string kite.
//!
//! A line with just two places for a digit is a link: one end or the other holds it. Take two links
//! whose near ends see each other. Those cannot both hold the digit, so one of the far ends does,
//! and any cell that sees both far ends loses it. In a *skyscraper* the links are parallel and the
//! near ends share a line. In a *kite* they are a row and a column, and the near ends share a box.

use super::marks::Marks;
use crate::sudoku::cell::{Cell, House};
use crate::sudoku::hint::Hint;

#[inline(never)]
pub(super) fn find<'a>(
    marks: &Marks,
    digit: u8,
    is_kite: bool,
    hint: &'a mut Hint,
) -> Option<&'a mut Hint> {
    let mut links = [None; 18];
    for (link, line) in links.iter_mut().zip(House::all()) {
        *link = marks.places_in(line, digit).pair();
    }
    let each_link = || House::all().zip(&links).filter_map(|(line, link)| Some((line, (*link)?)));
    for (line, link) in each_link() {
        for (other_line, other) in each_link()
            .filter(|&(other, _)| other > line && (other.kind() != line.kind()) == is_kite)
        {
            // Of the near ends' row, column and box, the one that they must share.
            let joint = if is_kite { 2 } else { usize::from(line.index() < 9) };
            if let Some(cells) = join(marks, digit, [link, other], joint, hint) {
                return Some(hint.at(&cells).within(line).within(other_line));
            }
        }
    }
    None
}

/// Tries each way round, and returns the far ends and the near ends of one that eliminates.
#[inline(never)]
fn join(
    marks: &Marks,
    digit: u8,
    [link, other]: [[Cell; 2]; 2],
    joint: usize,
    hint: &mut Hint,
) -> Option<[Cell; 4]> {
    if link.iter().any(|&end| end == other[0] || end == other[1]) {
        return None;
    }
    (0..4).find_map(|way| {
        let (near, far) =
            ([link[way % 2], other[way / 2]], [link[1 - way % 2], other[1 - way / 2]]);
        (near[0].houses().get(joint) == near[1].houses().get(joint)).then_some(())?;
        marks.strike_seen_by(&far, digit, hint).map(|_| [far[0], far[1], near[0], near[1]])
    })
}
