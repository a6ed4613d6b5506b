//! One step, as data.

use super::link::{Candidate, Link};
use super::mark::{Claim, Mark};
use super::record::{Fact, Kind, Packed};
use super::technique::Technique;
use crate::sudoku::variant::rules::view::Rules;

/// Why a hint gives a cell away. The numbers never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Obstacle {
    /// The techniques that the caller allows are not enough.
    Limit = 1,
    /// A larger workspace might have held a step.
    Room = 2,
    /// No technique that the coach knows applies.
    Unknown = 3,
}

/// A step, a mistake or a revealed cell, with the board that it applies to. It displays as its
/// whole explanation in English.
#[derive(Clone, Copy)]
pub struct Hint<'a> {
    pub(super) rules: Rules<'a>,
    /// The step, from its `STEP` on.
    pub(super) facts: &'a [Packed],
    pub(super) digits: &'a [u8],
    pub(super) options: &'a [u32],
    pub(super) obstacle: Obstacle,
}

/// The subjects of a hint's facts of one kind.
#[derive(Clone, Debug)]
pub(super) struct Subjects<'a>(core::slice::Iter<'a, Packed>, Kind);

impl Iterator for Subjects<'_> {
    type Item = u16;

    #[inline(never)]
    fn next(&mut self) -> Option<u16> {
        let mut facts = self.0.by_ref().map(|&fact| Fact::unpack(fact));
        facts.find(|fact| fact.kind == self.1).map(|fact| fact.subject)
    }
}

/// One of a hint's lists of candidates.
#[derive(Clone, Debug)]
pub struct Candidates<'a>(Subjects<'a>);

impl Iterator for Candidates<'_> {
    type Item = Candidate;

    fn next(&mut self) -> Option<Candidate> {
        self.0.next().map(|mark| Candidate::of(Mark(mark)))
    }
}

impl<'a> Hint<'a> {
    fn head(&self) -> Fact {
        Fact::unpack(self.facts.first().copied().unwrap_or_default())
    }

    pub(super) fn subjects(&self, kind: Kind) -> Subjects<'a> {
        Subjects(self.facts.iter(), kind)
    }

    pub(super) fn of_kind(&self, kind: Kind) -> Candidates<'a> {
        Candidates(self.subjects(kind))
    }

    /// What it is based on.
    pub fn technique(&self) -> Technique {
        Technique::from_number(self.head().subject.into()).unwrap_or(Technique::Reveal)
    }

    /// Its score on Sudoku Explainer's scale, in tenths. A mistake or a reveal has 0.
    pub fn score(&self) -> u8 {
        self.head().a as u8
    }

    /// For a reveal, why there was no step.
    pub fn obstacle(&self) -> Option<Obstacle> {
        (self.technique() == Technique::Reveal).then_some(self.obstacle)
    }

    /// The digits to write in.
    pub fn placements(&self) -> Candidates<'a> {
        self.of_kind(Kind::PLACE)
    }

    /// The candidates to strike out.
    pub fn eliminations(&self) -> Candidates<'a> {
        self.of_kind(Kind::STRIKE)
    }

    /// The candidates that make the pattern. For a mistake, that is the wrong entry or the true
    /// digit that was struck out. A chain has [links](Self::links) instead.
    pub fn pattern(&self) -> Candidates<'a> {
        self.of_kind(Kind::PATTERN)
    }

    /// The candidates that spoil the pattern: a fish's fins, or the ways out of a deadly pattern.
    pub fn extras(&self) -> Candidates<'a> {
        self.of_kind(Kind::EXTRA)
    }

    /// The candidates outside the pattern that the argument needs too, such as a W-wing's bridge.
    pub fn helpers(&self) -> Candidates<'a> {
        self.of_kind(Kind::HELPER)
    }

    /// Where to look: the houses that the pattern lies in, or else the box or region where it
    /// starts. There is always one.
    pub fn houses(&self) -> impl Iterator<Item = u8> + Clone + use<'a> {
        let houses = self.subjects(Kind::HOUSE);
        let fallback = houses.clone().next().is_none().then(|| self.starting_region());
        houses.map(|house| house as u8).chain(fallback)
    }

    #[inline(never)]
    fn starting_region(&self) -> u8 {
        let first = |kind: Kind| self.subjects(kind).next();
        let mark = match first(Kind::SUPPOSED) {
            Some(claim) => Claim(claim).mark(),
            None => Mark(first(Kind::PATTERN).or_else(|| first(Kind::EXTRA)).unwrap_or(0)),
        };
        2 * self.rules.size() + self.rules.region_of(mark.cell())
    }

    /// The houses that the pattern reaches into, such as the crossing lines of a fish.
    pub fn covers(&self) -> impl Iterator<Item = u8> + Clone + use<'a> {
        self.subjects(Kind::COVER).map(|house| house as u8)
    }

    /// The cage that it is about.
    pub fn cage(&self) -> Option<u16> {
        self.subjects(Kind::CAGE).next()
    }

    /// The whole proof of a chain, however long.
    pub fn links(&self) -> impl Iterator<Item = Link> + Clone + use<'a> {
        self.facts.iter().filter_map(|&fact| Link::of(Fact::unpack(fact)))
    }

    /// The digit in each cell before the step, or 0. Wrong entries are left out.
    pub fn digits(&self) -> &'a [u8] {
        self.digits
    }

    /// The candidates of each cell before the step: the player's notes, less what the digits on the
    /// board rule out. A filled cell has none.
    pub fn candidates(&self) -> &'a [u32] {
        self.options
    }
}
