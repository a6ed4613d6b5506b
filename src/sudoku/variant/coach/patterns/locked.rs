//! A mark is false if it is a rival of every open mark of some unit.
//!
//! In *pointing* and *claiming*, the places for a digit in one house all lie in another, which
//! loses the digit elsewhere. *Crossfire* is every other case, and only other rules allow it: a cell
//! that sees one place along a diagonal and the other by a knight's move, say.

use super::super::board::Board;
use super::super::draft::Draft;
use super::super::mark::Unit;
use super::super::record::Kind;
use super::super::slots::{has_several, lowest, members, without_lowest};
use crate::lookup::Lookup;

pub(super) fn in_house(
    board: &Board<'_>,
    draft: &mut Draft<'_>,
    house: u8,
    is_direct: bool,
) -> Option<()> {
    let size = board.size;
    (0..size.into()).find_map(|digit| {
        find(board, draft, Unit::of_house(house, digit))?;
        if !is_direct {
            return Some(());
        }
        // The single must be in another house of the same kind.
        let first = [2 * size, size].into_iter().find(|&first| house >= first).unwrap_or(0);
        draft.yield_single(board, first..first + size)
    })
}

#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
pub(in super::super) fn find(board: &Board<'_>, draft: &mut Draft<'_>, unit: Unit) -> Option<()> {
    let (house, places) = (unit.house(), board.open(unit));
    if !has_several(places) {
        return None;
    }
    let cells = board.rules.house(house);
    for seat in board.seats(cells.at(lowest(places))).filter(|seat| seat.house() != house) {
        let (cover, others) = (seat.unit(unit.digit()), members(without_lowest(places)));
        let mut seats = others.map(|slot| board.seat_in(seat.house(), cells.at(slot)));
        let lost =
            seats.try_fold(board.open(cover) & !seat.bit(), |lost, seat| Some(lost & !seat?.bit()));
        if let Some(lost @ 1..) = lost {
            draft.slots(board, Kind::STRIKE, cover, lost);
            draft.rest_on(board, Kind::PATTERN, unit);
            draft.house(house);
            draft.note(Kind::COVER, seat.house().into());
            return Some(());
        }
    }
    None
}

/// The parts are the houses, and then the cells of each row.
#[cfg_attr(small, inline(never))]
pub(super) fn crossfire_in_part(board: &Board<'_>, draft: &mut Draft<'_>, part: u8) -> Option<()> {
    (0..board.size.into()).find_map(|slot| {
        let unit = match part.checked_sub(board.rules.house_count()) {
            None => Unit::of_house(part, slot),
            Some(row) => Unit::of_cell(board.cell_at(row, slot)),
        };
        crossfire(board, draft, unit)
    })
}

#[inline(never)]
pub(in super::super) fn crossfire(
    board: &Board<'_>,
    draft: &mut Draft<'_>,
    unit: Unit,
) -> Option<()> {
    if has_several(board.open(unit)) {
        draft.strike_rivals_of(board, board.marks(unit));
    }
    draft.has_effect()?;
    draft.rest_on(board, Kind::PATTERN, unit);
    draft.house(unit.cell().map_or(unit.house(), |cell| board.region_of(cell)));
    Some(())
}
