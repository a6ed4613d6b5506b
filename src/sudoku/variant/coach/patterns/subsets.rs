//! Naked sets, hidden sets and fish are one argument, on three ways of slicing the board.
//!
//! Lay a family of units out as the rows of a square, with their slots as its columns. Each column
//! is then a unit too. If some n rows have open marks in only n columns, they use those columns up,
//! and the other rows lose their marks there.

use super::super::board::Board;
use super::super::draft::Draft;
use super::super::mark::Unit;
use super::super::record::Kind;
use super::super::slots::{has_several, just, lowest, members, pair, without_lowest};
use crate::bits::ones;
use crate::lookup::Lookup;

/// The most rows that a [`Choices`] picks.
pub(super) const MAX_CHOSEN: u8 = 4;

#[derive(Clone, Copy)]
pub(in super::super) enum Family {
    /// The cells of a house, across its digits: a naked set.
    Cells(u8),
    /// The digits of a house, across its cells: a hidden set.
    Digits(u8),
    /// One digit in the rows, or in the columns, by the first of those houses: a fish.
    Lines { first: u8, digit: u8 },
}

impl Family {
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn unit(self, board: &Board<'_>, index: usize) -> Unit {
        match self {
            Self::Cells(house) => Unit::of_cell(board.cell_at(house, index)),
            Self::Digits(house) => Unit::of_house(house, index),
            Self::Lines { first, digit } => Unit::of_house(first + index as u8, digit.into()),
        }
    }

    /// The family of its columns.
    pub(super) fn across(self, board: &Board<'_>) -> Self {
        match self {
            Self::Cells(house) => Self::Digits(house),
            Self::Digits(house) => Self::Cells(house),
            Self::Lines { first, digit } => Self::Lines { first: board.size - first, digit },
        }
    }
}

/// The ways to choose some of a few sets so that they have few members between them.
pub(super) struct Choices {
    count: u8,
    most_members: u8,
    depth: u8,
    /// At each depth, the sets yet to be tried. The lowest is the one chosen, except at the last.
    untried: [u32; MAX_CHOSEN as usize],
    /// At each depth, the members of the sets chosen before it.
    union: [u32; MAX_CHOSEN as usize],
}

impl Choices {
    /// Chooses `count` of the sets in `pool`, which with `given` have at most `most_members`.
    #[inline(always)]
    pub(super) fn new(pool: u32, count: u8, given: u32, most_members: u8) -> Self {
        Self { count, most_members, depth: 0, untried: [pool, 0, 0, 0], union: [given, 0, 0, 0] }
    }

    /// The next choice, and its members.
    #[inline(never)]
    pub(super) fn next(&mut self, sets: &[u32]) -> Option<(u32, u32)> {
        loop {
            let untried = self.untried.at(self.depth);
            if untried == 0 {
                self.depth = self.depth.checked_sub(1)?;
                self.untried.update(self.depth, without_lowest);
                continue;
            }
            let union = self.union.at(self.depth) | sets.at(lowest(untried));
            let fits = ones(union) <= self.most_members.into();
            if fits && self.depth + 1 < self.count {
                self.depth += 1;
                self.untried.set(self.depth, without_lowest(untried));
                self.union.set(self.depth, union);
                continue;
            }
            self.untried.set(self.depth, without_lowest(untried));
            if fits {
                let earlier = self.untried.iter().take(self.depth.into());
                let chosen = earlier.fold(just(lowest(untried)), |set, &at| set | just(lowest(at)));
                return Some((chosen, union));
            }
        }
    }
}

#[inline(never)]
pub(super) fn find(
    board: &Board<'_>,
    draft: &mut Draft<'_>,
    family: Family,
    count: u8,
    is_direct: bool,
) -> Option<()> {
    let mut pool = 0;
    for index in 0..board.size.into() {
        let slots = board.open(family.unit(board, index));
        draft.scratch.set(index, slots);
        pool |= u32::from(has_several(slots) && ones(slots) <= count.into()) << index;
    }
    if ones(pool) < count.into() {
        return None;
    }
    let mut choices = Choices::new(pool, count, 0, count);
    loop {
        let (chosen, slots) = choices.next(draft.scratch)?;
        let found = use_up(board, draft, family, chosen, slots).and_then(|()| match family {
            Family::Digits(house) if is_direct => draft.yield_single(board, house..house + 1),
            _ => Some(()),
        });
        if found.is_some() {
            return found;
        }
    }
}

/// A set of two that includes the unit at `index`.
#[inline(always)]
pub(in super::super) fn twin(
    board: &Board<'_>,
    draft: &mut Draft<'_>,
    family: Family,
    index: usize,
) -> Option<()> {
    let slots = board.open(family.unit(board, index));
    let [first, second] =
        pair(slots)?.map(|slot| board.open(family.across(board).unit(board, slot)));
    let mut others = members(first & second & !just(index));
    let other = others.find(|&other| board.open(family.unit(board, other)) == slots)?;
    use_up(board, draft, family, just(index) | just(other), slots)
}

#[inline(never)]
fn use_up(
    board: &Board<'_>,
    draft: &mut Draft<'_>,
    family: Family,
    chosen: u32,
    slots: u32,
) -> Option<()> {
    for cover in members(slots).map(|slot| family.across(board).unit(board, slot)) {
        draft.slots(board, Kind::STRIKE, cover, board.open(cover) & !chosen);
    }
    draft.has_effect()?;
    describe(board, draft, family, chosen, slots);
    Some(())
}

/// Marks of the chosen units outside `slots` are fins.
#[inline(never)]
pub(super) fn describe(
    board: &Board<'_>,
    draft: &mut Draft<'_>,
    family: Family,
    chosen: u32,
    slots: u32,
) {
    for unit in members(chosen).map(|index| family.unit(board, index)) {
        draft.note(Kind::BASIS, unit.0);
        draft.slots(board, Kind::PATTERN, unit, board.open(unit) & slots);
        draft.slots(board, Kind::EXTRA, unit, board.open(unit) & !slots);
    }
    match family {
        Family::Cells(house) | Family::Digits(house) => draft.house(house),
        Family::Lines { first, .. } => {
            members(chosen).for_each(|index| draft.house(first + index as u8));
            let first = u16::from(board.size - first);
            members(slots).for_each(|slot| draft.note(Kind::COVER, first + slot as u16));
        }
    }
}
