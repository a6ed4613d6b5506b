//! The patterns that a dynamic chain uses on its way. A new one can arise only where the chain has
//! struck a mark, so only those units are looked at.

use core::ops::Range;

use super::super::desk::Desk;
use super::super::mark::Unit;
use super::super::patterns::subsets::{self, Family};
use super::super::patterns::{cages, locked};
use super::super::record::Kind;
use super::super::slots::{has_several, has_two, just, members};
use super::super::technique::Aid;
use super::trail::Clash;
use crate::bits::ones;
use crate::lookup::Lookup;
use crate::sudoku::rules::rule::Rule;

/// The most marks in a unit that a chain tries for crossfire.
const MAX_CROSSFIRE: u32 = 3;

impl Desk<'_> {
    /// Adds what the patterns of `aid` strike, given the claims in `fresh`.
    #[inline(never)]
    pub(super) fn use_patterns(&mut self, aid: Aid, fresh: Range<usize>) -> Result<(), Clash> {
        let attempt = core::mem::replace(&mut self.draft.at.attempt, self.draft.record.len());
        let result =
            if aid == Aid::Cages { self.use_cages(fresh) } else { self.use_units(aid, fresh) };
        self.draft.drop_attempt();
        self.draft.at.attempt = attempt;
        result
    }

    #[inline(never)]
    fn use_cages(&mut self, fresh: Range<usize>) -> Result<(), Clash> {
        let rules = self.board.rules;
        let words = usize::from(rules.cage_count()).div_ceil(32);
        if words == 0 {
            return Ok(());
        }
        self.draft.scratch.span_mut(cages::CAGE_SET..cages::SCRATCH_WORDS).fill(0);
        for claim in
            fresh.map(|index| self.trail.at(index).claim()).filter(|claim| !claim.is_true())
        {
            if let Some(cage) = rules.cage_of(claim.mark().cell()).map(usize::from) {
                self.draft.scratch.update(cages::CAGE_SET + cage / 32, |set| set | just(cage % 32));
            }
        }
        for word in 0..words {
            for bit in members(self.draft.scratch.at(cages::CAGE_SET + word)) {
                if cages::combinations(&self.board, &mut self.draft, (32 * word + bit) as u16)
                    .is_some()
                {
                    self.adopt_strikes()?;
                }
            }
        }
        Ok(())
    }

    /// The scratch has, for each house, the digits that have lost a place there.
    #[inline(never)]
    fn use_units(&mut self, aid: Aid, fresh: Range<usize>) -> Result<(), Clash> {
        self.draft.scratch.span_mut(self.board.houses()).fill(0);
        for index in fresh {
            let claim = self.trail.at(index).claim();
            let (cell, bit) = (claim.mark().cell(), claim.mark().bit());
            if claim.is_true() {
                continue;
            }
            for seat in self.board.seats(cell) {
                self.draft.scratch.update(seat.house(), |digits| digits | bit);
            }
            if has_several(self.board.options(cell)) {
                self.use_cell(aid, cell)?;
            }
        }
        for house in self.board.houses() {
            for digit in members(self.draft.scratch.at(house)) {
                if has_several(self.board.places(house, digit)) {
                    self.use_places(aid, Unit::of_house(house, digit))?;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn use_cell(&mut self, aid: Aid, cell: u16) -> Result<(), Clash> {
        if aid == Aid::LockedDigits {
            let is_linked = self.board.rules.has(Rule::NonConsecutive);
            return if is_linked { self.use_locked(Unit::of_cell(cell)) } else { Ok(()) };
        }
        if has_two(self.board.options(cell)) {
            for at in self.board.seat_range(cell) {
                let seat = self.board.seat(at);
                self.use_twin(Family::Cells(seat.house()), seat.slot())?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn use_places(&mut self, aid: Aid, unit: Unit) -> Result<(), Clash> {
        let (house, size) = (unit.house(), self.board.size);
        if aid == Aid::LockedDigits {
            return self.use_locked(unit);
        }
        if has_two(self.board.open(unit)) {
            self.use_twin(Family::Digits(house), unit.digit())?;
            if house < 2 * size {
                let first = if house < size { 0 } else { size };
                self.use_twin(
                    Family::Lines { first, digit: unit.digit() as u8 },
                    (house - first).into(),
                )?;
            }
        }
        Ok(())
    }

    /// Crossfire includes pointing and claiming, but is slower, and rare with many marks.
    #[inline(always)]
    fn use_locked(&mut self, unit: Unit) -> Result<(), Clash> {
        let found = if !self.board.rules.is_plain() && ones(self.board.open(unit)) <= MAX_CROSSFIRE
        {
            locked::crossfire(&self.board, &mut self.draft, unit)
        } else if unit.cell().is_none() {
            locked::find(&self.board, &mut self.draft, unit)
        } else {
            None
        };
        found.map_or(Ok(()), |()| self.adopt_strikes())
    }

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn use_twin(&mut self, family: Family, index: usize) -> Result<(), Clash> {
        match subsets::twin(&self.board, &mut self.draft, family, index) {
            Some(()) => self.adopt_strikes(),
            None => Ok(()),
        }
    }

    /// Moves the strikes of the attempt to the trail, with its cage or its units as their reason.
    #[inline(never)]
    fn adopt_strikes(&mut self) -> Result<(), Clash> {
        let (record, mut result) = (&self.draft.record, Ok(()));
        let of_kind =
            |kind: Kind| record.since(self.draft.at.attempt).filter(move |fact| fact.kind == kind);
        let mut units = of_kind(Kind::BASIS).map(|fact| fact.subject);
        let first = units.next().unwrap_or_default();
        let (kind, a, b) = match of_kind(Kind::CAGE).next() {
            Some(cage) => (Kind::NO_SUM, cage.subject, 0),
            None => (Kind::NO_ROOM, first, units.next().unwrap_or(first)),
        };
        if !record.extent.is_spoilt {
            let mut strikes = of_kind(Kind::STRIKE);
            result = strikes.try_for_each(|fact| self.trail.add(kind, fact.mark().is(false), a, b));
        }
        drop(units);
        self.draft.drop_attempt();
        result
    }
}
