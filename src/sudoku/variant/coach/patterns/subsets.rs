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
use crate::simd::cpu::Cpu;
use crate::simd::with_bit_instructions;
use crate::sudoku::variant::rules::shape::Position;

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
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn next(&mut self, sets: &[u32]) -> Option<(u32, u32)> {
        loop {
            let untried = self.untried.at(self.depth);
            if ones(untried) < u32::from(self.count - self.depth) {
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
    with_bit_instructions!(Cpu::best(), find_set(board, builder, family, count, is_direct))
}

#[inline(always)]
fn find_set(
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

/// A finned fish that strikes one of `digits` from `cell`. Were that mark true, the fins and one
/// crossing line would be gone, and n lines would be left with n − 1 to lie in.
/// Each look is at one of its marks, in the rows or in the columns.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
pub(super) fn finned(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    cell: u16,
    digits: u32,
    count: u8,
) -> Option<()> {
    let resume = builder.resume();
    let digits = digits & board.options(cell) & !(just(resume as usize / 2) - 1);
    let (digit, is_by_column) = (members(digits).next()?, resume % 2 == 1);
    let (mark, first) = (Mark::new(cell, digit), if is_by_column { board.size } else { 0 });
    let Some((chosen, slots)) = choose_finned(board, builder.scratch, mark, first, count) else {
        return builder.pause(2 * digit as u32 + u32::from(is_by_column) + 1);
    };
    let family = Family::Lines { first, digit: digit as u8 };
    strike_beside_fins(board, builder, family, chosen, slots);
    builder.has_effect()?;
    describe(board, builder, family, chosen, slots);
    Some(())
}

/// Of the lines from `first`, the first choice that `mark` would leave too few places and that has a
/// fin; and its slots, with the mark's own. The scratch gets the places that are left in each line.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
fn choose_finned(
    board: &UnitBoard<'_>,
    left: &mut [u32],
    mark: Mark,
    first: u8,
    count: u8,
) -> Option<(u32, u32)> {
    let places = |line: usize| board.places(first + line as u8, mark.digit());
    let locate = |cell: u16| {
        let Position { row, column } = board.rules.shape().position(cell);
        let (line, slot) = if first == 0 { (row, column) } else { (column, row) };
        (usize::from(line), just(slot.into()))
    };
    let (own_line, own_slot) = locate(mark.cell());
    let left = left.span_mut(0..board.size);
    left.iter_mut().enumerate().for_each(|(line, left)| *left = places(line) & !own_slot);
    left.set(own_line, 0);
    let mut may_have_fin = false;
    for rival in &mut board.rivals_off_lines(mark) {
        let (line, slot) = locate(rival.cell());
        if rival.digit() == mark.digit() && left.at(line) & slot != 0 {
            left.update(line, |places| places ^ slot);
            may_have_fin = true;
        }
    }
    may_have_fin.then_some(())?;
    let fits = |&places: &u32| u32::from(places != 0 && ones(places) < count.into());
    let pool = left.iter().rfold(0, |pool, places| pool << 1 | fits(places));
    let mut choices = Choices::new(pool, count, 0, count - 1);
    loop {
        let (chosen, slots) = choices.next(left)?;
        if members(chosen).any(|line| places(line) & !(slots | own_slot) != 0) {
            return Some((chosen, slots | own_slot));
        }
    }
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
