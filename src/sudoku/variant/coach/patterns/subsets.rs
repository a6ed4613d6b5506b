//! Naked sets, hidden sets and fish are one argument, on three ways of slicing the board.
//!
//! Lay a family of units out as the rows of a square, with their slots as its columns. Each column
//! is then a unit too. If some n rows have open marks in only n columns, they use those columns up,
//! and the other rows lose their marks there.
//!
//! A *finned* fish is a fish but for some marks, its *fins*. It strikes only what the fins would too.

use super::super::board::UnitBoard;
use super::super::builder::StepBuilder;
use super::super::mark::{Mark, Unit, has_several, just, lowest, members, pair, without_lowest};
use super::super::record::Kind;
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
    pub(super) fn unit(self, board: &UnitBoard<'_>, index: usize) -> Unit {
        match self {
            Self::Cells(house) => Unit::of_cell(board.cell_at(house, index)),
            Self::Digits(house) => Unit::of_house(house, index),
            Self::Lines { first, digit } => Unit::of_house(first + index as u8, digit.into()),
        }
    }

    /// The family of its columns.
    pub(super) fn across(self, board: &UnitBoard<'_>) -> Self {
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
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    family: Family,
    count: u8,
    is_direct: bool,
) -> Option<()> {
    let mut pool = 0;
    for index in 0..board.size.into() {
        let slots = board.open(family.unit(board, index));
        builder.scratch.set(index, slots);
        pool |= u32::from(has_several(slots) && ones(slots) <= count.into()) << index;
    }
    if ones(pool) < count.into() {
        return None;
    }
    let mut choices = Choices::new(pool, count, 0, count);
    loop {
        let (chosen, slots) = choices.next(builder.scratch)?;
        let found = use_up(board, builder, family, chosen, slots).and_then(|()| match family {
            Family::Digits(house) if is_direct => builder.yield_single(board, house..house + 1),
            _ => Some(()),
        });
        if found.is_some() {
            return found;
        }
    }
}

/// A set of two that includes the unit at `index`.
#[inline(always)]
pub(in super::super) fn pair_with(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    family: Family,
    index: usize,
) -> Option<()> {
    let slots = board.open(family.unit(board, index));
    let [first, second] =
        pair(slots)?.map(|slot| board.open(family.across(board).unit(board, slot)));
    let mut others = members(first & second & !just(index));
    let other = others.find(|&other| board.open(family.unit(board, other)) == slots)?;
    use_up(board, builder, family, just(index) | just(other), slots)
}

#[inline(never)]
fn use_up(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    family: Family,
    chosen: u32,
    slots: u32,
) -> Option<()> {
    for cover in members(slots).map(|slot| family.across(board).unit(board, slot)) {
        builder.slots(board, Kind::STRIKE, cover, board.open(cover) & !chosen);
    }
    builder.has_effect()?;
    describe(board, builder, family, chosen, slots);
    Some(())
}

/// Marks of the chosen units outside `slots` are fins.
#[inline(never)]
fn describe(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    family: Family,
    chosen: u32,
    slots: u32,
) {
    for unit in members(chosen).map(|index| family.unit(board, index)) {
        builder.note(Kind::BASIS, unit.0);
        builder.slots(board, Kind::PATTERN, unit, board.open(unit) & slots);
        builder.slots(board, Kind::EXTRA, unit, board.open(unit) & !slots);
    }
    match family {
        Family::Cells(house) | Family::Digits(house) => builder.house(house),
        Family::Lines { first, .. } => {
            members(chosen).for_each(|index| builder.house(first + index as u8));
            let first = u16::from(board.size - first);
            members(slots).for_each(|slot| builder.note(Kind::COVER, first + slot as u16));
        }
    }
}

/// A finned fish that strikes a mark of `cell`. Were that mark true, the fins and one crossing line
/// would be gone, and n lines would be left with n − 1 to lie in.
/// Each look is at one of its marks, in the rows or in the columns.
#[inline(never)]
pub(super) fn finned(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    cell: u16,
    count: u8,
) -> Option<()> {
    let resume = builder.resume();
    let digits = board.options(cell) & !(just(resume as usize / 2) - 1);
    let (digit, is_by_column) = (members(digits).next()?, resume % 2 == 1);
    let (first, house_slot) =
        [0, board.size].into_iter().zip(board.house_slots(cell)).nth(is_by_column.into())?;
    let (pool, finned) = unseen_places(board, builder, Mark::new(cell, digit), first);
    let pool =
        if finned == 0 { 0 } else { pool & !just(house_slot.house().wrapping_sub(first).into()) };
    let family = Family::Lines { first, digit: digit as u8 };
    match choose_finned(
        board,
        builder.scratch,
        family,
        Choices::new(pool, count, 0, count - 1),
        house_slot.bit(),
    ) {
        Some((chosen, slots)) => {
            strike_beside_fins(board, builder, family, chosen, slots);
            builder.has_effect()?;
            describe(board, builder, family, chosen, slots);
            Some(())
        }
        None => builder.pause(2 * digit as u32 + u32::from(is_by_column) + 1),
    }
}

/// The first choice of lines that has a fin, and its slots along with the struck mark's `own`.
#[inline(never)]
fn choose_finned(
    board: &UnitBoard<'_>,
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
fn unseen_places(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    mark: Mark,
    first: u8,
) -> (u32, u32) {
    let locate = |cell: u16| {
        let at = board.rules.shape().position(cell);
        if first == 0 { (at.row, at.column) } else { (at.column, at.row) }
    };
    for line in 0..board.size {
        builder.scratch.set(line, board.places(first + line, mark.digit()));
    }
    let (own, mut finned) = (locate(mark.cell()), 0);
    for rival in &mut board.rivals(mark) {
        if rival.digit() == mark.digit() {
            let (line, slot) = locate(rival.cell());
            builder.scratch.update(line, |places| places & !just(slot.into()));
            finned |= u32::from(line != own.0 && slot != own.1) << (line % 32);
        }
    }
    let lines = (0..board.size).filter(|&line| builder.scratch.at(line) != 0);
    (lines.fold(0, |pool, line| pool | just(line.into())), finned)
}

#[inline(never)]
fn strike_beside_fins(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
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
                builder.note(Kind::STRIKE, mark.0);
            }
        }
    }
}
