//! Weighs and writes the part of the trail that a proof needs. A search ends by following its best
//! plan once more, to write its links and its result.
//!
//! Causes come before what they cause, so one sweep from the end passes flags to all of them. The
//! trail is cleared after each supposition, so a nested proof is copied to the record when it is
//! found: a `PROOF`, the `PREMISE`s from outside it, its links, and last its conclusion.

use super::super::mark::{Claim, Mark, lowest, without_lowest};
use super::super::record::{Fact, Kind};
use super::super::state::CoachState;
use super::dynamic::Ending;
use super::probe::Probe;
use super::search::{Argument, ChainSearch, Phase, Plan};
use super::trail::proof_of;

impl CoachState<'_> {
    /// Flags the claims from `base` on that the flagged ones rest on, and returns the cost: a claim
    /// counts once for each end that needs it, and a nested proof once in all.
    #[inline(never)]
    fn sweep(&mut self, base: usize, end: usize, keeps_flags: bool) -> u16 {
        let mut cost = 0_u16;
        for index in (base..end).rev() {
            let claim = self.trail.at(index);
            if claim.depth == 0 {
                continue;
            }
            self.trail.flag_causes(&self.board, &self.builder.record, index);
            cost = cost.saturating_add(1 + u16::from(claim.depth == 0b11));
            if claim.kind == Kind::PROVED {
                cost = cost.saturating_add(self.builder.record.at(proof_of(claim)).b);
            }
            if !keeps_flags {
                self.trail.unflag(index);
            }
        }
        cost
    }

    fn flag_ends(&mut self, ends: [usize; 2]) {
        self.trail.flag(ends[0], 0b01);
        self.trail.flag(ends[1], if ends[0] == ends[1] { 0b01 } else { 0b10 });
    }

    /// The cost of reaching two claims, or one named twice, from the outermost supposition.
    #[inline(always)]
    pub(super) fn weigh(&mut self, ends: [usize; 2]) -> u16 {
        self.flag_ends(ends);
        self.sweep(0, ends[1] + 1, false)
    }

    /// Writes the links from the outermost supposition to `ends`, as for [`Self::weigh`].
    pub(super) fn write_links(&mut self, ends: [usize; 2]) {
        self.flag_ends(ends);
        self.sweep(0, ends[1] + 1, true);
        self.write_flagged(0, 1);
    }

    #[inline(never)]
    fn write_flagged(&mut self, base: usize, depth: u8) {
        let record = &mut self.builder.record;
        for index in base..self.trail.len() {
            let claim = self.trail.unflag(index);
            if claim.depth != 0 && claim.kind != Kind::PROVED {
                record.push(Fact { depth, ..claim });
            } else if claim.depth != 0 {
                let start = proof_of(claim);
                for at in start + 1..=start + usize::from(record.at(start).a) {
                    if record.at(at).kind.is_link() {
                        record.push(record.at(at));
                    }
                }
            }
        }
    }

    /// Packs the proof that the supposition at `base`, which is `depth` deep, ends in a contradiction.
    #[inline(never)]
    pub(super) fn pack_contradiction(&mut self, base: usize, depth: u8) {
        let ends = self.trail.contradiction();
        self.flag_ends(ends);
        let cost = self.sweep(base, self.trail.len(), true);
        let start = self.begin_proof(base, cost);
        self.write_flagged(base, depth);
        let (claim, mark) = (self.trail.at(base).claim(), self.trail.at(ends[1]).claim().mark());
        self.end_proof(start, Fact::about(Kind::CONTRADICTION, claim.opposite(), mark.0, 0), depth);
    }

    /// Packs the proof that a probe from `base`, which is `depth` deep, has found.
    #[inline(never)]
    pub(super) fn pack_probe(&mut self, probe: Probe, base: usize, depth: u8) {
        let Some((cost, conclusion)) = conclude(probe, self.trail.at(base).claim()) else { return };
        self.trail.flag_probe(&self.board, probe);
        self.sweep(base, self.trail.len(), false);
        let start = self.begin_proof(base, cost);
        self.trail.write_probe(&self.board, &mut self.builder.record, probe, depth);
        self.end_proof(start, conclusion, depth);
    }

    fn begin_proof(&mut self, base: usize, cost: u16) -> usize {
        let (start, conclusion) =
            (self.builder.record.len(), self.trail.at(base).claim().opposite());
        self.builder.record.push(Fact::about(Kind::PROOF, conclusion, 0, cost));
        for index in 0..base {
            if self.trail.at(index).depth != 0 {
                self.builder.note(Kind::PREMISE, self.trail.unflag(index).subject);
            }
        }
        start
    }

    /// A proof that does not fit is dropped whole.
    fn end_proof(&mut self, start: usize, conclusion: Fact, depth: u8) {
        let record = &mut self.builder.record;
        record.push(Fact { depth: depth - 1, ..conclusion });
        let is_whole = !core::mem::take(&mut record.extent.has_overflowed);
        match u16::try_from(record.len().wrapping_sub(start + 1)) {
            Ok(len) if is_whole => record.set(start, Fact { a: len, ..record.at(start) }),
            _ => {
                record.truncate(start);
                self.builder.at.is_out_of_space = true;
            }
        }
    }
}

/// The cost and the last link of a probe's proof that `supposed` is wrong.
fn conclude(probe: Probe, supposed: Claim) -> Option<(u16, Fact)> {
    let claim = supposed.opposite();
    match probe {
        Probe::Chain { cost, ends } => {
            Some((cost, Fact::about(Kind::ENDS, claim, ends[0].0, ends[1].0)))
        }
        Probe::Branches { cost, unit } => Some((cost, Fact::about(Kind::CASES, claim, unit.0, 0))),
        Probe::Consistent | Probe::Unknown => None,
    }
}

impl ChainSearch {
    #[inline(never)]
    pub(super) fn begin_plan(&mut self, state: &mut CoachState<'_>) -> Phase {
        state.builder.drop_attempt();
        let Some(Plan { conclusion, argument, .. }) = self.best else { return Phase::Done };
        self.origin = conclusion.mark().cell();
        match argument {
            // Even a report needs these links, since a static chain may strike several marks.
            Argument::Refutation(links) if self.is_static() => {
                self.links = links;
                self.probe(state, conclusion.opposite(), u16::MAX);
                Phase::ProbePlan
            }
            _ if !self.wanted.needs_links() => {
                state.note_result(conclusion);
                Phase::Offer
            }
            Argument::Refutation(_) => Phase::NextOfPlan,
            Argument::Cases(unit) => {
                self.cases.pending = state.board.open(unit);
                Phase::NextOfPlan
            }
        }
    }

    #[inline(never)]
    pub(super) fn write_probe(&mut self, state: &mut CoachState<'_>) -> Phase {
        let Some(Plan { found, conclusion, .. }) = self.best else { return Phase::Done };
        let is_cycle = found.technique == self.chain_technique(true);
        state.write_static(self.probing.found, conclusion, is_cycle);
        state.trail.forget(0);
        Phase::Offer
    }

    /// Makes the plan's next supposition.
    #[inline(never)]
    pub(super) fn next_of_plan(&mut self, state: &mut CoachState<'_>) -> Phase {
        let Some(Plan { conclusion, argument, .. }) = self.best else { return Phase::Done };
        let claim = match argument {
            Argument::Refutation(_) => conclusion.opposite(),
            Argument::Cases(unit) => state.board.member(unit, lowest(self.cases.pending)).is(true),
        };
        self.cases.pending = without_lowest(self.cases.pending);
        self.suppose(state, claim);
        Phase::FollowPlan
    }

    /// Writes the links of a supposition of the plan, and after the last, the conclusion.
    #[inline(never)]
    pub(super) fn write_followed(&mut self, state: &mut CoachState<'_>, ending: Ending) -> Phase {
        let Some(Plan { conclusion, argument, .. }) = self.best else { return Phase::Done };
        let (ends, last) = match argument {
            Argument::Refutation(_) => {
                let ends = state.trail.contradiction();
                let mark = state.trail.at(ends[1]).claim().mark();
                let last = Fact::about(Kind::CONTRADICTION, conclusion, mark.0, 0);
                ((ending == Ending::Contradiction).then_some(ends), last)
            }
            Argument::Cases(unit) => {
                let end = state.trail.find(conclusion);
                (end.map(|end| [end; 2]), Fact::about(Kind::CASES, conclusion, unit.0, 0))
            }
        };
        let start = state.builder.record.len();
        ends.into_iter().for_each(|ends| state.write_links(ends));
        let record = &mut state.builder.record;
        record.move_down(start, self.supposition.floor());
        // With less room than before, a supposition may not get as far as it did.
        record.extent.has_overflowed |= ends.is_none();
        if last.kind == Kind::CASES && self.cases.pending != 0 && !record.extent.has_overflowed {
            return Phase::NextOfPlan;
        }
        record.push(last);
        state.note_result(conclusion);
        Phase::Offer
    }

    pub(super) fn offer(&mut self, state: &mut CoachState<'_>) -> Phase {
        self.best.take().into_iter().for_each(|plan| state.builder.offer(plan.found));
        Phase::Done
    }
}

impl CoachState<'_> {
    fn note_result(&mut self, claim: Claim) {
        self.builder.note(if claim.is_true() { Kind::PLACE } else { Kind::STRIKE }, claim.mark().0);
    }

    /// Writes a static proof, and all that it strikes.
    #[inline(never)]
    fn write_static(&mut self, probe: Probe, conclusion: Claim, is_cycle: bool) {
        let start = self.builder.record.len();
        self.trail.write_probe(&self.board, &mut self.builder.record, probe, 1);
        let end = self.builder.record.len();
        match probe {
            Probe::Chain { ends, .. } if is_cycle => {
                // Either every true claim of a cycle holds, or the opposite of every false one.
                self.strike_between(Kind::CYCLE, ends);
                for at in start..end {
                    let link = self.builder.record.at(at);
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
                self.builder.record.extent.has_overflowed |=
                    last.is_none_or(|last| !self.builder.record.push(last.1));
                self.note_result(conclusion);
            }
        }
    }

    /// Strikes the rivals of two marks of which one is true, each with a link that says so.
    #[inline(never)]
    fn strike_between(&mut self, kind: Kind, marks: [Mark; 2]) {
        let start = self.builder.record.len();
        self.builder.strike_rivals(&self.board, &marks);
        for at in start..self.builder.record.len() {
            let struck = self.builder.record.at(at).mark().is(false);
            self.builder.record.push(Fact::about(kind, struck, marks[0].0, marks[1].0));
        }
    }
}
