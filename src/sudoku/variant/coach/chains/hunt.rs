//! Looks for the best chain of one kind, a little at a time.
//!
//! While it looks, it keeps only a [`Plan`] of the best so far. At the end it follows that once more
//! to write the links. It supposes only what the solution shows to be wrong, since nothing else can
//! lead to a contradiction; the proof makes no use of the solution.

use super::super::aim::Aim;
use super::super::desk::Desk;
use super::super::draft::Finding;
use super::super::mark::{Claim, Mark, Unit};
use super::super::technique::{Aid, Search, Technique};
use super::probe::{Probe, Probing, find_linked};
use super::suppose::Supposition;
use super::trail::Links;
use super::{longest, surcharge};

#[derive(Clone, Copy, Debug)]
pub(super) enum Argument {
    /// The opposite of the conclusion leads to a contradiction, by these links.
    Refutation(Links),
    /// Each mark of the unit leads to the conclusion.
    Cases(Unit),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub(super) found: Finding,
    cost: u16,
    pub(super) conclusion: Claim,
    pub(super) argument: Argument,
}

/// What the next unit of work is. Each group has a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    // `refute`
    NextSuspect,
    ProbeSuspect,
    FollowSuspect,
    // `cases`
    NextTruth,
    NextCase,
    FollowCase,
    WeighCase,
    // `write`
    BeginPlan,
    ProbePlan,
    WriteProbe,
    NextOfPlan,
    FollowPlan,
    Offer,
    Done,
}

impl Phase {
    /// Whether the last supposition must be taken back first.
    fn starts_afresh(self) -> bool {
        use Phase::*;
        matches!(self, NextSuspect | NextTruth | NextCase | NextOfPlan | Offer)
    }
}

/// Where a search by cases stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cases {
    /// The true mark, and which of its units this is: 0 for its cell, then its houses.
    pub(super) truth: Mark,
    pub(super) nth_unit: u8,
    /// `None` while the true case is followed.
    pub(super) unit: Option<Unit>,
    /// The slots of the unit's cases that are still to come.
    pub(super) pending: u32,
    /// The shared claims in the record, and the next to weigh.
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) next: usize,
    pub(super) has_survivor: bool,
}

impl Cases {
    pub(super) const IDLE: Self = Self {
        truth: Mark(0),
        nth_unit: 0,
        unit: None,
        pending: 0,
        start: 0,
        end: 0,
        next: 0,
        has_survivor: false,
    };
}

#[derive(Clone, Debug)]
pub(in super::super) struct Hunt {
    /// The first technique of those that this search finds.
    pub(super) rung: Technique,
    pub(super) aim: Aim,
    pub(super) links: Links,
    phase: Phase,
    pub(super) cell: u16,
    /// The cell to begin at. When any proof will do, it pays to go on where the last was found.
    pub(in super::super) origin: u16,
    pub(super) has_wrapped: bool,
    pub(super) best: Option<Plan>,
    pub(super) probing: Probing,
    pub(super) supposition: Supposition,
    pub(super) cases: Cases,
}

impl Hunt {
    pub(in super::super) const IDLE: Self = Self {
        rung: Technique::Reveal,
        aim: Aim::Hint,
        links: Links::All,
        phase: Phase::Done,
        cell: 0,
        origin: 0,
        has_wrapped: false,
        best: None,
        probing: Probing::ANY,
        supposition: Supposition::IDLE,
        cases: Cases::IDLE,
    };

    pub(in super::super) fn can_find(search: Search) -> bool {
        matches!(
            search,
            Search::Alternating | Search::OneDigit | Search::Branching | Search::Dynamic(_)
        )
    }

    #[inline(never)]
    pub(in super::super) fn begin(&mut self, desk: &mut Desk<'_>, rung: Technique, aim: Aim) {
        self.origin = if aim.is_hint() { 0 } else { self.origin };
        (self.rung, self.aim, self.best) = (rung, aim, None);
        if self.search() == Search::Alternating {
            find_linked(&desk.board, desk.draft.scratch);
        }
        let is_by_digit = matches!(self.search(), Search::Alternating | Search::OneDigit);
        self.begin_pass(desk, if is_by_digit { Links::OneDigit } else { Links::All });
        self.phase = Phase::NextSuspect;
    }

    pub(super) fn begin_pass(&mut self, desk: &mut Desk<'_>, links: Links) {
        (self.links, self.cell, self.has_wrapped) = (links, self.origin, false);
        desk.suspect_all(0);
    }

    pub(super) fn search(&self) -> Search {
        self.rung.row().search
    }

    pub(super) fn is_static(&self) -> bool {
        matches!(self.search(), Search::Alternating | Search::Branching)
    }

    /// Does one unit of work, and returns whether the hunt is over. Its find is offered to the draft.
    #[inline(always)]
    pub(in super::super) fn advance(&mut self, desk: &mut Desk<'_>) -> bool {
        self.phase = match self.phase {
            phase if phase.starts_afresh() && desk.trail.len() != 0 => {
                desk.trail.unspread(&mut desk.board, 0);
                phase
            }
            Phase::NextSuspect | Phase::NextTruth if self.is_content() => Phase::BeginPlan,
            Phase::NextSuspect => self.next_suspect(desk),
            Phase::NextTruth => self.next_truth(desk),
            Phase::NextCase => self.next_case(desk),
            Phase::WeighCase => self.weigh_case(desk),
            Phase::BeginPlan => self.begin_plan(desk),
            Phase::WriteProbe => self.write_probe(desk),
            Phase::NextOfPlan => self.next_of_plan(desk),
            Phase::Offer | Phase::Done => self.offer(desk),
            phase @ (Phase::ProbeSuspect | Phase::ProbePlan) => {
                match (self.has_probed(desk), phase) {
                    (false, _) => phase,
                    (true, Phase::ProbeSuspect) => self.suspect_probed(desk),
                    (true, _) => Phase::WriteProbe,
                }
            }
            phase => match (self.supposition.advance(desk), phase) {
                (None, _) => phase,
                (Some(ending), Phase::FollowSuspect) => self.suspect_ended(desk, ending),
                (Some(ending), Phase::FollowPlan) => self.write_followed(desk, ending),
                (Some(_), _) => self.case_ended(desk),
            },
        };
        desk.draft.at.is_cramped |= core::mem::take(&mut desk.trail.claims.extent.is_spoilt);
        self.phase == Phase::Done
    }

    pub(super) fn is_content(&self) -> bool {
        let enough = self.aim.enough().max(self.rung.score());
        self.aim != Aim::Hint && self.best.is_some_and(|best| best.found.score <= enough)
    }

    /// The most claims that a proof by `technique` may have, if it is to beat the best.
    #[inline(never)]
    pub(super) fn limit(&self, technique: Technique) -> u16 {
        let Some(best) = self.best else { return u16::MAX - 1 };
        let Some(room) = best.found.score.checked_sub(technique.score()) else { return 0 };
        let for_less = room.checked_sub(1).map_or(0, longest);
        if self.aim == Aim::Hint {
            for_less.max(longest(room).min(best.cost - 1))
        } else {
            for_less
        }
    }

    #[inline(never)]
    pub(super) fn consider(
        &mut self,
        desk: &Desk<'_>,
        technique: Technique,
        cost: u16,
        conclusion: Claim,
        argument: Argument,
    ) {
        let cost = cost.min(u16::MAX - 1);
        if desk.draft.allowed.contains(technique) && cost <= self.limit(technique) {
            let found = Finding { technique, score: technique.score() + surcharge(cost) };
            self.best = Some(Plan { found, cost, conclusion, argument });
        }
    }

    pub(super) fn suppose(&mut self, desk: &mut Desk<'_>, claim: Claim) {
        let last_aid = if let Search::Dynamic(aid) = self.search() { aid } else { Aid::Singles };
        self.supposition.begin(desk, claim, self.links, last_aid);
    }

    /// Looks for a single chain that refutes a claim, or only begins to look for forcing chains.
    #[inline(never)]
    pub(super) fn probe(&mut self, desk: &mut Desk<'_>, claim: Claim, limit: u16) {
        self.probing = Probing { limit, ..Probing::ANY };
        if self.search() == Search::Branching {
            let kinds = [Technique::CellForcingChains, Technique::HouseForcingChains];
            [self.probing.allows_cells, self.probing.allows_houses] =
                kinds.map(|kind| desk.draft.allowed.contains(kind));
            desk.trail.suppose(claim);
        } else if claim.is_true() && limit != 0 {
            // A chain that places a mark is no shorter than one that strikes its rivals. A cycle
            // has two claims fewer than the probe that finds it.
            let (linked, limit) = (&*desk.draft.scratch, limit.saturating_add(2));
            self.probing.found =
                desk.trail.probe_chain(&desk.board, linked, claim.mark(), self.links, limit);
        } else {
            self.probing.found = Probe::Unknown;
        }
    }

    #[inline(always)]
    fn has_probed(&mut self, desk: &mut Desk<'_>) -> bool {
        self.search() != Search::Branching
            || desk.trail.probe_branches(&desk.board, &mut self.probing)
    }

    pub(super) fn chain_technique(&self, is_cycle: bool) -> Technique {
        match (self.links, is_cycle) {
            (Links::OneDigit, true) => Technique::XCycle,
            (Links::OneDigit, false) => Technique::XChain,
            (Links::ThroughCells, true) => Technique::XyCycle,
            (Links::ThroughCells, false) => Technique::XyChain,
            (Links::All, true) => Technique::MixedCycle,
            (Links::All, false) => Technique::MixedChain,
        }
    }
}
