//! The part of a hunt that supposes each suspect in turn, and looks for a contradiction.

use super::super::aim::Aim;
use super::super::desk::Desk;
use super::super::technique::{Search, Technique};
use super::hunt::{Argument, Hunt, Phase};
use super::probe::Probe;
use super::suppose::Ending;
use super::trail::Links;

impl Hunt {
    #[inline(never)]
    pub(super) fn next_suspect(&mut self, desk: &mut Desk<'_>) -> Phase {
        let Some(mark) = desk.next_suspect(0, &mut self.cell) else { return self.next_pass(desk) };
        let claim = mark.is(!desk.is_true(mark));
        if !self.is_static() {
            self.suppose(desk, claim);
            return Phase::FollowSuspect;
        }
        let is_branching = self.search() == Search::Branching;
        let cheapest = if is_branching { self.rung } else { self.chain_technique(true) };
        self.probe(desk, claim, self.limit(cheapest));
        Phase::ProbeSuspect
    }

    /// Every suspect from the hunt's cell on has been tried.
    fn next_pass(&mut self, desk: &mut Desk<'_>) -> Phase {
        self.cell = 0;
        if !core::mem::replace(&mut self.has_wrapped, true) {
            return Phase::NextSuspect;
        }
        match (self.search(), self.links) {
            (Search::Alternating, Links::OneDigit) => self.begin_pass(desk, Links::ThroughCells),
            (Search::Alternating, Links::ThroughCells) => self.begin_pass(desk, Links::All),
            (Search::Dynamic(_), _) if self.needs_cases() => return Phase::NextTruth,
            _ => return Phase::BeginPlan,
        }
        Phase::NextSuspect
    }

    /// With nested chains, cases take longer than all the rest and seldom do better. Only a rating
    /// needs them then, before it may turn to a higher kind of chain.
    fn needs_cases(&self) -> bool {
        !self.rung.is_nested() || self.best.is_none() && matches!(self.aim, Aim::Score(_))
    }

    #[inline(never)]
    pub(super) fn suspect_probed(&mut self, desk: &mut Desk<'_>) -> Phase {
        match (self.probing.found, self.classify(desk, self.probing.found)) {
            (Probe::Harmless, _) => desk.clear_of_suspicion(0, 0),
            (_, Some((technique, cost))) => self.refute(desk, technique, cost),
            _ => {}
        }
        desk.trail.forget(0);
        Phase::NextSuspect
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
    pub(super) fn suspect_ended(&mut self, desk: &mut Desk<'_>, ending: Ending) -> Phase {
        if ending == Ending::Clash {
            let cost = desk.weigh(desk.trail.clashing());
            self.refute(desk, self.rung, cost);
        } else {
            desk.clear_of_suspicion(0, 0);
        }
        desk.draft.drop_attempt();
        Phase::NextSuspect
    }

    /// Considers a proof that the suspect on the trail is wrong.
    fn refute(&mut self, desk: &Desk<'_>, technique: Technique, cost: u16) {
        let conclusion = desk.trail.at(0).claim().opposite();
        self.consider(desk, technique, cost, conclusion, Argument::Refutation(self.links));
    }
}
