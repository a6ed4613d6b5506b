//! Weighs and writes the part of the trail that a proof needs.
//!
//! Causes come before what they cause, so one sweep from the end passes flags to all of them. The
//! trail is cleared after each supposition, so a nested proof is copied to the record when it is
//! found: a `PROOF`, the `PREMISE`s from outside it, its links, and last its conclusion.

use super::super::desk::Desk;
use super::super::mark::Claim;
use super::super::record::{Fact, Kind};
use super::probe::Probe;
use super::trail::proof_of;

impl Desk<'_> {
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
            self.trail.flag_causes(&self.board, &self.draft.record, index);
            cost = cost.saturating_add(1 + u16::from(claim.depth == 0b11));
            if claim.kind == Kind::PROVED {
                cost = cost.saturating_add(self.draft.record.at(proof_of(claim)).b);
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
        let record = &mut self.draft.record;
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

    /// Packs the proof that the supposition at `base`, which is `depth` deep, ends in a clash.
    #[inline(never)]
    pub(super) fn pack_clash(&mut self, base: usize, depth: u8) {
        let ends = self.trail.clashing();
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
        self.trail.write_probe(&self.board, &mut self.draft.record, probe, depth);
        self.end_proof(start, conclusion, depth);
    }

    fn begin_proof(&mut self, base: usize, cost: u16) -> usize {
        let (start, conclusion) = (self.draft.record.len(), self.trail.at(base).claim().opposite());
        self.draft.record.push(Fact::about(Kind::PROOF, conclusion, 0, cost));
        for index in 0..base {
            if self.trail.at(index).depth != 0 {
                self.draft.note(Kind::PREMISE, self.trail.unflag(index).subject);
            }
        }
        start
    }

    /// A proof that does not fit is dropped whole.
    fn end_proof(&mut self, start: usize, conclusion: Fact, depth: u8) {
        let record = &mut self.draft.record;
        record.push(Fact { depth: depth - 1, ..conclusion });
        let is_whole = !core::mem::take(&mut record.extent.is_spoilt);
        match u16::try_from(record.len().wrapping_sub(start + 1)) {
            Ok(len) if is_whole => record.set(start, Fact { a: len, ..record.at(start) }),
            _ => {
                record.truncate(start);
                self.draft.at.is_cramped = true;
            }
        }
    }
}

/// The cost and the last link of a probe's proof that `supposed` is wrong.
pub(super) fn conclude(probe: Probe, supposed: Claim) -> Option<(u16, Fact)> {
    let claim = supposed.opposite();
    match probe {
        Probe::Chain { cost, ends } => {
            Some((cost, Fact::about(Kind::ENDS, claim, ends[0].0, ends[1].0)))
        }
        Probe::Branches { cost, unit } => Some((cost, Fact::about(Kind::CASES, claim, unit.0, 0))),
        Probe::Harmless | Probe::Unknown => None,
    }
}
