//! The patterns that a dynamic chain uses on its way. A new one can arise only where the chain has
//! struck a mark, so only those units are looked at.

use core::ops::Range;

use super::super::desk::Desk;
use super::super::mark::{Claim, Unit};
use super::super::patterns::subsets::{self, Family};
use super::super::patterns::{cages, locked};
use super::super::record::Kind;
use super::super::slots::{has_several, has_two, members};
use super::super::technique::Aid;
use super::trail::Clash;
use crate::bits::ones;
use crate::lookup::Lookup;
use crate::sudoku::variant::rules::rule::Rule;

/// The most marks in a unit that a chain tries for crossfire.
const MAX_CROSSFIRE: u32 = 3;

/// What one unit of budget may do, and what each kind of part counts for.
const EFFORT: u8 = 32;
const CLAIM_EFFORT: u8 = 1;
const HOUSE_EFFORT: u8 = 8;

impl Desk<'_> {
    /// Adds some of what the patterns of `aid` strike, and returns whether it has added all. Its
    /// parts, from `next` on, are the claims in `fresh` and then each cage or house. In between,
    /// the scratch has the cages that have lost a mark, or for each house the digits that have.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn use_patterns(
        &mut self,
        aid: Aid,
        fresh: Range<u16>,
        next: &mut u16,
    ) -> Result<bool, Clash> {
        let rules = self.board.rules;
        let areas = if aid == Aid::Cages { rules.cage_count() } else { rules.house_count().into() };
        if areas == 0 {
            return Ok(true);
        }
        if *next == 0 {
            self.draft.scratch.fill(0);
        }
        let attempt = core::mem::replace(&mut self.draft.at.attempt, self.draft.record.len());
        let (mut effort, mut result) = (0, Ok(()));
        let parts = fresh.end - fresh.start + areas;
        while *next < parts && effort < EFFORT && result.is_ok() {
            let index = fresh.start + *next;
            let (weight, outcome) = match index.checked_sub(fresh.end) {
                None => (CLAIM_EFFORT, self.use_claim(aid, self.trail.at(index.into()).claim())),
                Some(cage) if aid == Aid::Cages => (EFFORT, self.use_cage(cage)),
                Some(house) => (HOUSE_EFFORT, self.use_house(aid, house as u8)),
            };
            (*next, effort, result) = (*next + 1, effort + weight, outcome);
        }
        self.draft.drop_attempt();
        self.draft.at.attempt = attempt;
        result.map(|()| *next == parts)
    }

    #[inline(always)]
    fn use_claim(&mut self, aid: Aid, claim: Claim) -> Result<(), Clash> {
        let (cell, bit) = (claim.mark().cell(), claim.mark().bit());
        if claim.is_true() {
            return Ok(());
        }
        if aid == Aid::Cages {
            if let Some((word, bit)) = self.board.rules.cage_of(cell).map(cages::in_set) {
                self.draft.scratch.update(word, |set| set | bit);
            }
            return Ok(());
        }
        for seat in self.board.seats(cell) {
            self.draft.scratch.update(seat.house(), |digits| digits | bit);
        }
        if has_several(self.board.options(cell)) { self.use_cell(aid, cell) } else { Ok(()) }
    }

    #[inline(always)]
    fn use_cage(&mut self, cage: u16) -> Result<(), Clash> {
        let (word, bit) = cages::in_set(cage);
        let strikes = self.draft.scratch.at(word) & bit != 0
            && cages::combinations(&self.board, &mut self.draft, cage).is_some();
        if strikes { self.adopt_strikes() } else { Ok(()) }
    }

    #[inline(always)]
    fn use_house(&mut self, aid: Aid, house: u8) -> Result<(), Clash> {
        for digit in members(self.draft.scratch.at(house)) {
            if has_several(self.board.places(house, digit)) {
                self.use_places(aid, Unit::of_house(house, digit))?;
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
