//! Dynamic chains from each mark of a unit: what follows in every case is true.
//!
//! The solution says which case is the true one. That leads to the fewest claims, and it serves all
//! the units of its mark, so it is followed first and once. Its claims go on the record as `SHARED`,
//! and each other case crosses some off.

use super::super::desk::Desk;
use super::super::mark::{Claim, Mark, Unit};
use super::super::record::{Fact, Kind};
use super::super::slots::{has_several, lowest, without_lowest};
use super::hunt::{Argument, Cases, Hunt, Phase};
use crate::lookup::Lookup;

/// The cost of a claim that some case does not reach, or only by too long a proof.
const CROSSED_OFF: u16 = u16::MAX;

impl Hunt {
    /// Supposes the truth of the next blank cell.
    #[inline(never)]
    pub(super) fn next_truth(&mut self, desk: &mut Desk<'_>) -> Phase {
        desk.draft.drop_attempt();
        let mut cells = self.cell..desk.board.cell_count;
        let Some(cell) = cells.find(|&cell| has_several(desk.board.options(cell))) else {
            return Phase::BeginPlan;
        };
        let truth = Mark::new(cell, desk.solution.at(cell).wrapping_sub(1).into());
        (self.cell, self.cases) = (cell + 1, Cases { truth, ..Cases::IDLE });
        self.suppose(desk, truth.is(true));
        Phase::FollowCase
    }

    /// A case has been followed to its end.
    #[inline(never)]
    pub(super) fn case_ended(&mut self, desk: &mut Desk<'_>) -> Phase {
        let (cases, record) = (&mut self.cases, &mut desk.draft.record);
        if cases.unit.is_none() {
            cases.start = record.len();
            for claim in desk.trail.claims.since(0) {
                record.push(Fact::new(Kind::SHARED, claim.subject));
            }
            cases.end = record.len();
            desk.draft.at.is_cramped |= core::mem::take(&mut record.extent.is_spoilt);
        }
        (cases.next, cases.has_survivor) = (cases.start, false);
        Phase::WeighCase
    }

    /// Adds what this case costs to the next shared claim that it reaches.
    #[inline(never)]
    pub(super) fn weigh_case(&mut self, desk: &mut Desk<'_>) -> Phase {
        let (limit, cases) = (self.limit(self.rung), &mut self.cases);
        while cases.next < cases.end {
            let shared = desk.draft.record.at(cases.next);
            let index = desk.trail.find(shared.claim()).filter(|_| shared.b < limit);
            let cost =
                index.map_or(CROSSED_OFF, |index| shared.b.saturating_add(desk.weigh([index; 2])));
            let b = if cost <= limit { cost } else { CROSSED_OFF };
            let a = if cases.unit.is_none() { b } else { shared.a };
            desk.draft.record.set(cases.next, Fact { a, b, ..shared });
            cases.has_survivor |= b != CROSSED_OFF;
            cases.next += 1;
            if index.is_some() {
                return Phase::WeighCase;
            }
        }
        desk.draft.record.truncate(cases.end);
        Phase::NextCase
    }

    #[inline(never)]
    pub(super) fn next_case(&mut self, desk: &mut Desk<'_>) -> Phase {
        if let Some(unit) =
            self.cases.unit.filter(|_| self.cases.has_survivor && self.cases.pending == 0)
        {
            let shared = desk.draft.record.since(self.cases.start);
            if let Some(best) = shared.min_by_key(|fact| fact.b) {
                self.consider(desk, self.rung, best.b, Claim(best.subject), Argument::Cases(unit));
            }
        }
        if (!self.cases.has_survivor || self.cases.pending == 0) && self.next_unit(desk).is_none() {
            return Phase::NextTruth;
        }
        let Cases { unit: Some(unit), pending, .. } = self.cases else { return Phase::NextTruth };
        self.cases.pending = without_lowest(pending);
        self.suppose(desk, desk.board.member(unit, lowest(pending)).is(true));
        Phase::FollowCase
    }

    /// Turns to the true mark's next unit, if some claim could still have a short enough proof.
    fn next_unit(&mut self, desk: &mut Desk<'_>) -> Option<()> {
        let (limit, is_content, cases) =
            (self.limit(self.rung), self.is_content(), &mut self.cases);
        let mut has_hope = false;
        for at in cases.start..cases.end {
            let shared = desk.draft.record.at(at);
            desk.draft.record.set(at, Fact { b: shared.a, ..shared });
            has_hope |= shared.a < limit;
        }
        let truth = cases.truth;
        let houses =
            desk.board.seats(truth.cell()).map(|seat| (seat.unit(truth.digit()), seat.bit()));
        let units = [(Unit::of_cell(truth.cell()), truth.bit())].into_iter().chain(houses);
        let mut choices = units.filter(|&(unit, _)| has_several(desk.board.open(unit)));
        let (unit, own) = choices.nth(cases.nth_unit.into()).filter(|_| has_hope && !is_content)?;
        (cases.unit, cases.pending) = (Some(unit), desk.board.open(unit) & !own);
        cases.nth_unit += 1;
        Some(())
    }
}
