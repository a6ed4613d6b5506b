//! Looks for the best chain of one kind, a supposition at a time.
//!
//! While it looks, it keeps only a [`Plan`] of the best so far. At the end it follows that once more
//! to write the links. It supposes only what the solution shows to be wrong, since nothing else can
//! lead to a contradiction; the proof makes no use of the solution.

use super::super::desk::Desk;
use super::super::draft::Finding;
use super::super::mark::{Claim, Mark, Unit};
use super::super::record::{Fact, Kind};
use super::super::slots::{lowest, without_lowest};
use super::super::technique::{Aid, Search, Technique};
use super::case_state::Cases;
use super::probe::{Probe, find_linked};
use super::proof::conclude;
use super::suppose::{Ending, Supposition};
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
struct Plan {
    found: Finding,
    cost: u16,
    conclusion: Claim,
    argument: Argument,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    NextSuspect,
    FollowSuspect,
    NextTruth,
    FollowCase,
    WeighCase,
    /// Following the plan, with these slots of its unit still to come.
    Write(u32),
    Done,
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) enum Aim {
    /// The shortest proof, with its links.
    Hint,
    /// Any proof at all, with its links.
    QuickHint,
    /// The lowest score, or any that is no higher than this.
    Score(u8),
    /// Any proof at all.
    Any,
}

impl Aim {
    /// The highest score that ends the search at once.
    pub(in super::super) fn enough(self) -> u8 {
        match self {
            Self::Hint => 0,
            Self::Score(score) => score,
            Self::QuickHint | Self::Any => u8::MAX,
        }
    }

    fn is_hint(self) -> bool {
        matches!(self, Self::Hint | Self::QuickHint)
    }
}

#[derive(Clone, Debug)]
pub(in super::super) struct Hunt {
    /// The first technique of those that this search finds.
    pub(super) rung: Technique,
    aim: Aim,
    links: Links,
    phase: Phase,
    pub(super) cell: u16,
    /// The cell to begin at. When any proof will do, it pays to go on where the last was found.
    pub(in super::super) origin: u16,
    has_wrapped: bool,
    best: Option<Plan>,
    supposition: Supposition,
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
    }

    fn begin_pass(&mut self, desk: &mut Desk<'_>, links: Links) {
        (self.links, self.phase) = (links, Phase::NextSuspect);
        (self.cell, self.has_wrapped) = (self.origin, false);
        desk.suspect_all(0);
    }

    fn search(&self) -> Search {
        self.rung.row().search
    }

    /// Does one unit of work, and returns whether the hunt is over. Its find is offered to the draft.
    #[inline(never)]
    pub(in super::super) fn advance(&mut self, desk: &mut Desk<'_>) -> bool {
        let next = match self.phase {
            Phase::NextSuspect | Phase::NextTruth if self.is_content() => None,
            Phase::NextSuspect => self.next_suspect(desk),
            Phase::NextTruth => self.next_truth(desk),
            Phase::WeighCase => Some(self.weigh_case(desk)),
            Phase::Done => Some(Phase::Done),
            phase => Some(match (self.supposition.advance(desk), phase) {
                (None, _) => phase,
                (Some(ending), Phase::FollowSuspect) => self.suspect_ended(desk, ending),
                (Some(ending), Phase::Write(pending)) => self.write_followed(desk, ending, pending),
                (Some(_), _) => self.case_ended(desk),
            }),
        };
        self.phase = next.unwrap_or_else(|| self.carry_out_plan(desk));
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

    #[inline(never)]
    fn next_suspect(&mut self, desk: &mut Desk<'_>) -> Option<Phase> {
        let Some(mark) = desk.next_suspect(0, &mut self.cell) else { return self.next_pass(desk) };
        let claim = mark.is(!desk.is_true(mark));
        if !matches!(self.search(), Search::Alternating | Search::Branching) {
            self.suppose(desk, claim);
            return Some(Phase::FollowSuspect);
        }
        let cheapest = self.chain_technique(true);
        let limit = if self.search() == Search::Branching {
            self.limit(self.rung)
        } else {
            self.limit(cheapest)
        };
        let probe = self.probe(desk, claim, limit);
        match (probe, self.classify(desk, probe)) {
            (Probe::Harmless, _) => desk.clear_of_suspicion(0, 0),
            (_, Some((technique, cost))) => {
                self.consider(
                    desk,
                    technique,
                    cost,
                    claim.opposite(),
                    Argument::Refutation(self.links),
                );
            }
            _ => {}
        }
        desk.trail.forget(0);
        Some(Phase::NextSuspect)
    }

    /// Every suspect from the hunt's cell on has been tried.
    fn next_pass(&mut self, desk: &mut Desk<'_>) -> Option<Phase> {
        self.cell = 0;
        if !core::mem::replace(&mut self.has_wrapped, true) {
            return Some(Phase::NextSuspect);
        }
        match (self.search(), self.links) {
            (Search::Alternating, Links::OneDigit) => self.begin_pass(desk, Links::ThroughCells),
            (Search::Alternating, Links::ThroughCells) => self.begin_pass(desk, Links::All),
            (Search::Dynamic(_), _) if self.needs_cases() => {
                return Some(Phase::NextTruth);
            }
            _ => return None,
        }
        Some(Phase::NextSuspect)
    }

    /// With nested chains, cases take longer than all the rest and seldom do better. Only a rating
    /// needs them then, before it may turn to a higher kind of chain.
    fn needs_cases(&self) -> bool {
        !self.rung.is_nested() || self.best.is_none() && matches!(self.aim, Aim::Score(_))
    }

    fn probe(&self, desk: &mut Desk<'_>, claim: Claim, limit: u16) -> Probe {
        if self.search() == Search::Branching {
            let kinds = [Technique::CellForcingChains, Technique::HouseForcingChains];
            desk.probe_branches(claim, limit, kinds.map(|kind| desk.draft.allowed.contains(kind)))
        } else if claim.is_true() && limit != 0 {
            // A chain that places a mark is no shorter than one that strikes its rivals. A cycle
            // has two claims fewer than the probe that finds it.
            desk.trail.probe_chain(
                &desk.board,
                desk.draft.scratch,
                claim.mark(),
                self.links,
                limit.saturating_add(2),
            )
        } else {
            Probe::Unknown
        }
    }

    fn chain_technique(&self, is_cycle: bool) -> Technique {
        match (self.links, is_cycle) {
            (Links::OneDigit, true) => Technique::XCycle,
            (Links::OneDigit, false) => Technique::XChain,
            (Links::ThroughCells, true) => Technique::XyCycle,
            (Links::ThroughCells, false) => Technique::XyChain,
            (Links::All, true) => Technique::MixedCycle,
            (Links::All, false) => Technique::MixedChain,
        }
    }

    /// The technique and cost of a probe's proof. A chain whose ends are rivals closes into a cycle.
    fn classify(&self, desk: &Desk<'_>, probe: Probe) -> Option<(Technique, u16)> {
        match probe {
            Probe::Chain { cost, ends } => {
                let is_cycle = desk.board.are_rivals(ends[0], ends[1])
                    && desk.draft.allowed.contains(self.chain_technique(true));
                Some((self.chain_technique(is_cycle), cost - 2 * u16::from(is_cycle)))
            }
            Probe::Branches { cost, unit } if unit.cell().is_some() => {
                Some((Technique::CellForcingChains, cost))
            }
            Probe::Branches { cost, .. } => Some((Technique::HouseForcingChains, cost)),
            Probe::Harmless | Probe::Unknown => None,
        }
    }

    #[inline(never)]
    fn suspect_ended(&mut self, desk: &mut Desk<'_>, ending: Ending) -> Phase {
        if ending == Ending::Clash {
            let (cost, supposed) = (desk.weigh(desk.trail.clashing()), desk.trail.at(0).claim());
            self.consider(
                desk,
                self.rung,
                cost,
                supposed.opposite(),
                Argument::Refutation(self.links),
            );
        } else {
            desk.clear_of_suspicion(0, 0);
        }
        Supposition::retract(desk);
        desk.draft.drop_attempt();
        Phase::NextSuspect
    }

    /// The search is over: begins to write the best that it found.
    #[inline(never)]
    fn carry_out_plan(&mut self, desk: &mut Desk<'_>) -> Phase {
        desk.draft.drop_attempt();
        let Some(Plan { found, conclusion, argument, .. }) = self.best else { return Phase::Done };
        self.origin = conclusion.mark().cell();
        match (self.search(), argument) {
            (Search::Alternating | Search::Branching, Argument::Refutation(links)) => {
                self.links = links;
                let probe = self.probe(desk, conclusion.opposite(), u16::MAX);
                let is_cycle = found.technique == self.chain_technique(true);
                desk.write_static(probe, conclusion, is_cycle);
                desk.trail.forget(0);
            }
            _ if !self.aim.is_hint() => desk.note_result(conclusion),
            (_, Argument::Refutation(_)) => {
                self.suppose(desk, conclusion.opposite());
                return Phase::Write(0);
            }
            (_, Argument::Cases(unit)) => {
                return self.write_case(desk, unit, desk.board.open(unit));
            }
        }
        desk.draft.offer(found);
        Phase::Done
    }

    fn write_case(&mut self, desk: &mut Desk<'_>, unit: Unit, pending: u32) -> Phase {
        self.suppose(desk, desk.board.member(unit, lowest(pending)).is(true));
        Phase::Write(without_lowest(pending))
    }

    /// Writes the links of a supposition of the plan, and after the last, the conclusion.
    #[inline(never)]
    fn write_followed(&mut self, desk: &mut Desk<'_>, ending: Ending, pending: u32) -> Phase {
        let Some(Plan { found, conclusion, argument, .. }) = self.best else { return Phase::Done };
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
        desk.draft.record.move_down(start, self.supposition.floor());
        Supposition::retract(desk);
        // With less room than before, a supposition may not get as far as it did.
        desk.draft.record.extent.is_spoilt |= ends.is_none();
        match argument {
            Argument::Cases(unit) if pending != 0 && !desk.draft.record.extent.is_spoilt => {
                self.write_case(desk, unit, pending)
            }
            _ => {
                desk.draft.record.push(last);
                desk.note_result(conclusion);
                desk.draft.offer(found);
                Phase::Done
            }
        }
    }
}

impl Desk<'_> {
    /// `kinds` says whether the unit may be a cell, and whether it may be in a house.
    #[inline(never)]
    pub(super) fn probe_branches(&mut self, claim: Claim, limit: u16, kinds: [bool; 2]) -> Probe {
        let is_allowed = |unit: Unit| kinds[usize::from(unit.cell().is_none())];
        self.trail.probe_branches(&self.board, claim, limit, is_allowed)
    }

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
