//! Singles: a unit with one open mark.

use super::super::board::Board;
use super::super::draft::Draft;
use super::super::mark::Unit;
use super::super::record::Kind;
use super::super::slots::{has_one, only};
use crate::lookup::Lookup;

#[cfg_attr(small, inline(never))]
pub(super) fn last_blank(board: &Board<'_>, draft: &mut Draft<'_>, house: u8) -> Option<()> {
    let mut blanks = board.rules.house(house).iter().filter(|&&cell| board.digits.at(cell) == 0);
    let (Some(&cell), None) = (blanks.next(), blanks.next()) else { return None };
    place(board, draft, Unit::of_cell(cell), house)
}

pub(super) fn hidden(board: &Board<'_>, draft: &mut Draft<'_>, house: u8) -> Option<()> {
    (0..board.size.into())
        .find_map(|digit| place(board, draft, Unit::of_house(house, digit), house))
}

#[cfg_attr(small, inline(never))]
pub(super) fn naked(board: &Board<'_>, draft: &mut Draft<'_>, row: u8) -> Option<()> {
    let cell = *board.rules.house(row).iter().find(|&&cell| has_one(board.options(cell)))?;
    place(board, draft, Unit::of_cell(cell), board.region_of(cell))
}

#[inline(always)]
fn place(board: &Board<'_>, draft: &mut Draft<'_>, unit: Unit, house: u8) -> Option<()> {
    draft.note(Kind::PLACE, board.member(unit, only(board.open(unit))?).0);
    draft.rest_on(board, Kind::PATTERN, unit);
    draft.house(house);
    Some(())
}
