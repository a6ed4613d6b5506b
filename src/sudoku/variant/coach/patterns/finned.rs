//! Finned fish: a fish but for some marks, its *fins*. It strikes only what the fins would too.

use super::super::board::Board;
use super::super::draft::Draft;
use super::super::mark::Mark;
use super::super::record::Kind;
use super::super::slots::{just, members};
use super::subsets::{Choices, Family, describe};
use crate::lookup::Lookup;

/// A finned fish that strikes a mark of `cell`. Were that mark true, the fins and one crossing line
/// would be gone, and n lines would be left with n − 1 to lie in.
/// Each look is at one of its marks, in the rows or in the columns.
#[inline(never)]
pub(super) fn find(board: &Board<'_>, draft: &mut Draft<'_>, cell: u16, count: u8) -> Option<()> {
    let resume = draft.resume();
    let digits = board.options(cell) & !(just(resume as usize / 2) - 1);
    let (digit, is_by_column) = (members(digits).next()?, resume % 2 == 1);
    let (first, seat) =
        [0, board.size].into_iter().zip(board.seats(cell)).nth(is_by_column.into())?;
    let (pool, finned) = unseen_places(board, draft, Mark::new(cell, digit), first);
    let pool = if finned == 0 { 0 } else { pool & !just(seat.house().wrapping_sub(first).into()) };
    let family = Family::Lines { first, digit: digit as u8 };
    match choose_finned(
        board,
        draft.scratch,
        family,
        Choices::new(pool, count, 0, count - 1),
        seat.bit(),
    ) {
        Some((chosen, slots)) => {
            strike_beside_fins(board, draft, family, chosen, slots);
            draft.has_effect()?;
            describe(board, draft, family, chosen, slots);
            Some(())
        }
        None => draft.pause(2 * digit as u32 + u32::from(is_by_column) + 1),
    }
}

/// The first choice of lines that has a fin, and its slots along with the struck mark's `own`.
#[inline(never)]
fn choose_finned(
    board: &Board<'_>,
    places: &[u32],
    family: Family,
    mut choices: Choices,
    own: u32,
) -> Option<(u32, u32)> {
    loop {
        let (chosen, slots) = choices.next(places)?;
        let slots = slots | own;
        if members(chosen).any(|line| board.open(family.unit(board, line)) & !slots != 0) {
            return Some((chosen, slots));
        }
    }
}

/// Puts into the scratch, for each line from `first`, the places for its digit that `mark` leaves.
/// Returns the lines that keep some, and those that lose one off the mark's own crossing line.
#[inline(never)]
fn unseen_places(board: &Board<'_>, draft: &mut Draft<'_>, mark: Mark, first: u8) -> (u32, u32) {
    let locate = |cell: u16| {
        let at = board.rules.shape().position(cell);
        if first == 0 { (at.row, at.column) } else { (at.column, at.row) }
    };
    for line in 0..board.size {
        draft.scratch.set(line, board.places(first + line, mark.digit()));
    }
    let (own, mut finned) = (locate(mark.cell()), 0);
    for rival in &mut board.rivals(mark) {
        if rival.digit() == mark.digit() {
            let (line, slot) = locate(rival.cell());
            draft.scratch.update(line, |places| places & !just(slot.into()));
            finned |= u32::from(line != own.0 && slot != own.1) << (line % 32);
        }
    }
    let lines = (0..board.size).filter(|&line| draft.scratch.at(line) != 0);
    (lines.fold(0, |pool, line| pool | just(line.into())), finned)
}

#[inline(never)]
fn strike_beside_fins(
    board: &Board<'_>,
    draft: &mut Draft<'_>,
    family: Family,
    chosen: u32,
    slots: u32,
) {
    for cover in members(slots).map(|slot| family.across(board).unit(board, slot)) {
        for mark in members(board.open(cover) & !chosen).map(|slot| board.member(cover, slot)) {
            let sees_fins = members(chosen).map(|index| family.unit(board, index)).all(|unit| {
                let mut fins = members(board.open(unit) & !slots);
                fins.all(|slot| board.are_rivals(mark, board.member(unit, slot)))
            });
            if sees_fins {
                draft.note(Kind::STRIKE, mark.0);
            }
        }
    }
}
