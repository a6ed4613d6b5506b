//! Small patterns which show that one of two or three marks is true, so that their common rivals
//! are false. Each notes its marks in the order that its sentence names them.

use super::super::board::UnitBoard;
use super::super::builder::StepBuilder;
use super::super::mark::{Mark, Unit, has_two, just, members, only, pair};
use super::super::record::Kind;
use crate::bits::ones;
use crate::lookup::Lookup;

/// In an *XY-wing*, a pivot {x, y} sees two pincers {x, z} and {y, z}: either choice forces z into
/// a pincer. In an *XYZ-wing* the pivot may be z itself. `count` is the pivot's digits.
#[inline(never)]
pub(super) fn xy_wing(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    pivot: u16,
    count: u32,
) -> Option<()> {
    let digits = board.options(pivot);
    if ones(digits) != count {
        return None;
    }
    let mut pincers = 0;
    for (cell, &options) in board.cells().zip(&*board.open) {
        if has_two(options) && ones(options & digits) == count - 1 && board.sees(pivot, cell) {
            builder.scratch.set(pincers, cell.into());
            pincers += 1_usize;
        }
    }
    (0..pincers).find_map(|second| {
        (0..second).find_map(|first| {
            let cells = [first, second].map(|index| builder.scratch.at(index) as u16);
            try_pincers(board, builder, pivot, cells)
        })
    })
}

#[inline(never)]
fn try_pincers(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    pivot: u16,
    pincers: [u16; 2],
) -> Option<()> {
    let (digits, [first, second]) = (board.options(pivot), pincers.map(|cell| board.options(cell)));
    let z = only(first & second).filter(|&z| digits | just(z) == first | second)?;
    let holders = [pincers[0], pincers[1], pivot].map(|cell| Mark::new(cell, z));
    builder.strike_rivals(board, if board.has(holders[2]) { &holders } else { &holders[..2] });
    builder.has_effect()?;
    for cell in pincers {
        let own = board.options(cell) & !just(z);
        builder.digits(Kind::PATTERN, pivot, own);
        builder.digits(Kind::PATTERN, cell, own);
        builder.digits(Kind::PATTERN, cell, just(z));
        builder.note(Kind::BASIS, Unit::of_cell(cell).0);
    }
    builder.digits(Kind::PATTERN, pivot, digits & just(z));
    builder.note(Kind::BASIS, Unit::of_cell(pivot).0);
    Some(())
}

/// In a *W-wing*, two cells {x, z} cannot both be x, because each sees one of the two places for x
/// in some house. Each look tries one second cell.
#[inline(never)]
pub(super) fn w_wing(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    first: u16,
) -> Option<()> {
    let digits = board.options(first);
    let [low, high] = pair(digits)?;
    let mut later = (first + 1).max(builder.resume() as u16)..board.cell_count;
    let second = later.find(|&cell| board.options(cell) == digits)?;
    for (x, z) in [(low, high), (high, low)] {
        builder.strike_rivals(board, &[Mark::new(first, z), Mark::new(second, z)]);
        let bridge = builder.has_effect().and_then(|()| find_bridge(board, [first, second], x));
        let Some(bridge) = bridge else {
            builder.drop_attempt();
            continue;
        };
        for cell in [first, second] {
            builder.digits(Kind::PATTERN, cell, just(x));
            builder.digits(Kind::PATTERN, cell, just(z));
            builder.note(Kind::BASIS, Unit::of_cell(cell).0);
        }
        builder.rest_on(board, Kind::HELPER, bridge);
        builder.house(bridge.house());
        return Some(());
    }
    builder.pause(u32::from(second) + 1)
}

#[inline(never)]
fn find_bridge(board: &UnitBoard<'_>, ends: [u16; 2], digit: usize) -> Option<Unit> {
    let is_seen =
        |cell: u16| !ends.contains(&cell) && ends.iter().any(|&end| board.sees(end, cell));
    let mut units = board.houses().map(|house| Unit::of_house(house, digit));
    units.find(|&unit| {
        link(board, unit).is_some_and(|link| link.iter().all(|end| is_seen(end.cell())))
    })
}

/// The marks of a unit that has two.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
fn link(board: &UnitBoard<'_>, unit: Unit) -> Option<[Mark; 2]> {
    Some(pair(board.open(unit))?.map(|slot| board.member(unit, slot)))
}

/// Two lines with two places each for a digit, whose near ends see each other: one of the far ends
/// holds it. In a *skyscraper* the lines are parallel, and in a *kite* they cross. Each look
/// pairs one line with the later ones.
#[inline(never)]
pub(super) fn two_links(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    digit: usize,
    is_kite: bool,
) -> Option<()> {
    let (size, unit) = (board.size, |line: u8| Unit::of_house(line, digit));
    let line = (builder.resume() as u8..2 * size).find(|&line| has_two(board.open(unit(line))))?;
    let mut others =
        (line + 1..2 * size).filter(|&other| is_kite == (line < size && other >= size));
    others
        .find_map(|other| join(board, builder, [unit(line), unit(other)], is_kite))
        .or_else(|| builder.pause(u32::from(line) + 1))
}

/// Tries two links each way round.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
fn join(
    board: &UnitBoard<'_>,
    builder: &mut StepBuilder<'_>,
    units: [Unit; 2],
    is_kite: bool,
) -> Option<()> {
    let (second, first) = (link(board, units[1])?, link(board, units[0])?);
    if first.iter().any(|end| second.contains(end)) {
        return None;
    }
    // A skyscraper's near ends have the same slot, and so share a crossing line.
    let level = board.open(units[0]) & board.open(units[1]);
    for way in 0..4 {
        let (near, far) =
            ([first[way % 2], second[way / 2]], [first[1 - way % 2], second[1 - way / 2]]);
        let is_level =
            members(level).any(|slot| units.map(|unit| board.member(unit, slot)) == near);
        if (is_kite || is_level) && board.are_rivals(near[0], near[1]) {
            builder.strike_rivals(board, &far);
        }
        if builder.has_effect().is_some() {
            for mark in [far[0], far[1], near[0], near[1]] {
                builder.note(Kind::PATTERN, mark.0);
            }
            for unit in units {
                builder.note(Kind::BASIS, unit.0);
                builder.house(unit.house());
            }
            return Some(());
        }
    }
    None
}
