//! The end of a hunt: follows the best plan once more, and writes its links and its result.

use super::super::desk::Desk;
use super::super::mark::{Claim, Mark};
use super::super::record::{Fact, Kind};
use super::super::slots::{lowest, without_lowest};
use super::hunt::{Argument, Hunt, Phase, Plan};
use super::probe::Probe;
use super::proof::conclude;
use super::suppose::Ending;

impl Hunt {
    #[inline(never)]
    pub(super) fn begin_plan(&mut self, desk: &mut Desk<'_>) -> Phase {
        desk.draft.drop_attempt();
        let Some(Plan { conclusion, argument, .. }) = self.best else { return Phase::Done };
        self.origin = conclusion.mark().cell();
        match argument {
            // Even a report needs these links, since a static chain may strike several marks.
            Argument::Refutation(links) if self.is_static() => {
                self.links = links;
                self.probe(desk, conclusion.opposite(), u16::MAX);
                Phase::ProbePlan
            }
            _ if !self.aim.is_hint() => {
                desk.note_result(conclusion);
                Phase::Offer
            }
            Argument::Refutation(_) => Phase::NextOfPlan,
            Argument::Cases(unit) => {
                self.cases.pending = desk.board.open(unit);
                Phase::NextOfPlan
            }
        }
    }

    #[inline(never)]
    pub(super) fn write_probe(&mut self, desk: &mut Desk<'_>) -> Phase {
        let Some(Plan { found, conclusion, .. }) = self.best else { return Phase::Done };
        let is_cycle = found.technique == self.chain_technique(true);
        desk.write_static(self.probing.found, conclusion, is_cycle);
        desk.trail.forget(0);
        Phase::Offer
    }

    /// Makes the plan's next supposition.
    #[inline(never)]
    pub(super) fn next_of_plan(&mut self, desk: &mut Desk<'_>) -> Phase {
        let Some(Plan { conclusion, argument, .. }) = self.best else { return Phase::Done };
        let claim = match argument {
            Argument::Refutation(_) => conclusion.opposite(),
            Argument::Cases(unit) => desk.board.member(unit, lowest(self.cases.pending)).is(true),
        };
        self.cases.pending = without_lowest(self.cases.pending);
        self.suppose(desk, claim);
        Phase::FollowPlan
    }

    /// Writes the links of a supposition of the plan, and after the last, the conclusion.
    #[inline(never)]
    pub(super) fn write_followed(&mut self, desk: &mut Desk<'_>, ending: Ending) -> Phase {
        let Some(Plan { conclusion, argument, .. }) = self.best else { return Phase::Done };
        let (ends, last) = match argument {
            Argument::Refutation(_) => {
                let ends = desk.trail.clashing();
                let mark = desk.trail.at(ends[1]).claim().mark();
                let last = Fact::about(Kind::CONTRADICTION, conclusion, mark.0, 0);
                ((ending == Ending::Clash).then_some(ends), last)
            }
            Argument::Cases(unit) => {
                let end = desk.trail.find(conclusion);
                (end.map(|end| [end; 2]), Fact::about(Kind::CASES, conclusion, unit.0, 0))
            }
        };
        let start = desk.draft.record.len();
        ends.into_iter().for_each(|ends| desk.write_links(ends));
        let record = &mut desk.draft.record;
        record.move_down(start, self.supposition.floor());
        // With less room than before, a supposition may not get as far as it did.
        record.extent.is_spoilt |= ends.is_none();
        if last.kind == Kind::CASES && self.cases.pending != 0 && !record.extent.is_spoilt {
            return Phase::NextOfPlan;
        }
        record.push(last);
        desk.note_result(conclusion);
        Phase::Offer
    }

    pub(super) fn offer(&mut self, desk: &mut Desk<'_>) -> Phase {
        self.best.take().into_iter().for_each(|plan| desk.draft.offer(plan.found));
        Phase::Done
    }
}

impl Desk<'_> {
    fn note_result(&mut self, claim: Claim) {
        self.draft.note(if claim.is_true() { Kind::PLACE } else { Kind::STRIKE }, claim.mark().0);
    }

    /// Writes a static proof, and all that it strikes.
    #[inline(never)]
    fn write_static(&mut self, probe: Probe, conclusion: Claim, is_cycle: bool) {
        let start = self.draft.record.len();
        self.trail.write_probe(&self.board, &mut self.draft.record, probe, 1);
        let end = self.draft.record.len();
        match probe {
            Probe::Chain { ends, .. } if is_cycle => {
                // Either every true claim of a cycle holds, or the opposite of every false one.
                self.strike_between(Kind::CYCLE, ends);
                for at in start..end {
                    let link = self.draft.record.at(at);
                    if link.kind == Kind::EXCLUDED {
                        self.strike_between(
                            Kind::CYCLE,
                            [Claim(link.b).mark(), link.claim().mark()],
                        );
                    }
                }
            }
            Probe::Chain { ends, .. } => self.strike_between(Kind::ENDS, ends),
            _ => {
                let last = conclude(probe, conclusion.opposite());
                debug_assert!(last.is_some());
                self.draft.record.extent.is_spoilt |=
                    last.is_none_or(|last| !self.draft.record.push(last.1));
                self.note_result(conclusion);
            }
        }
    }

    /// Strikes the rivals of two marks of which one is true, each with a link that says so.
    #[inline(never)]
    fn strike_between(&mut self, kind: Kind, marks: [Mark; 2]) {
        let start = self.draft.record.len();
        self.draft.strike_rivals(&self.board, &marks);
        for at in start..self.draft.record.len() {
            let struck = self.draft.record.at(at).mark().is(false);
            self.draft.record.push(Fact::about(kind, struck, marks[0].0, marks[1].0));
        }
    }
}
