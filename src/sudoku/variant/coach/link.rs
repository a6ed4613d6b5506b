//! The links of a chain, as data.

use super::mark::{self, Claim, Mark};
use super::record::{Fact, Kind};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Candidate {
    /// From 0, in reading order.
    pub cell: u16,
    /// From 1.
    pub digit: u8,
}

impl Candidate {
    pub(super) fn of(mark: Mark) -> Self {
        Self { cell: mark.cell(), digit: mark.digit() as u8 + 1 }
    }
}

/// Candidates of which exactly one is true. These two cases are all there will ever be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Unit {
    /// The digits of a cell.
    Cell(u16),
    /// The places for a digit in a house.
    Places {
        /// As [`Rules::house`](crate::sudoku::variant::Rules::house) numbers them.
        house: u8,
        /// From 1.
        digit: u8,
    },
}

impl Unit {
    fn of(packed: u16) -> Self {
        let unit = mark::Unit(packed);
        unit.cell()
            .map_or(Self::Places { house: unit.house(), digit: unit.digit() as u8 + 1 }, Self::Cell)
    }
}

/// One line of a proof: that a candidate is true or false, and why.
///
/// The links of a hint read in order, like an indented text. A [`Reason::Supposed`] opens a branch
/// one deeper, whose claims hold until it closes: at the next supposition of the same depth, or at a
/// link that is less deep. That link draws a conclusion from the branches just closed. The links at
/// depth 0 are the hint's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Link {
    /// What it is about.
    pub candidate: Candidate,
    /// What it claims.
    pub is_true: bool,
    /// The suppositions that it stands under, with its own if it is one.
    pub depth: u8,
    /// Why.
    pub reason: Reason,
}

/// Why a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Reason {
    /// For the sake of argument.
    Supposed,
    /// It cannot be true along with this true candidate.
    Excluded(Candidate),
    /// All other candidates of the unit are false. This was the last of them to go.
    Last(Unit, Candidate),
    /// Were it true, the two units could not both be filled. They may be the same one.
    NoRoom(Unit, Unit),
    /// Were it true, the cage with this number could not make its sum.
    NoSum(u16),
    /// In the branch that supposed the opposite, this candidate was both true and false.
    Contradiction(Candidate),
    /// Each candidate of the unit had a branch that led here.
    Cases(Unit),
    /// The branch led from the first being false to the second being true, and both exclude it.
    Ends(Candidate, Candidate),
    /// The branch closes into a cycle, in which these two exclude each other. So one of them is
    /// true, and both exclude it.
    Cycle(Candidate, Candidate),
}

impl Link {
    #[inline(never)]
    pub(super) fn of(fact: Fact) -> Option<Self> {
        let (a, b) = (Candidate::of(Mark(fact.a)), Candidate::of(Mark(fact.b)));
        let cause = Candidate::of(Claim(fact.b).mark());
        let reason = match fact.kind {
            Kind::SUPPOSED => Reason::Supposed,
            Kind::EXCLUDED => Reason::Excluded(cause),
            Kind::LAST => Reason::Last(Unit::of(fact.a), cause),
            Kind::NO_ROOM => Reason::NoRoom(Unit::of(fact.a), Unit::of(fact.b)),
            Kind::NO_SUM => Reason::NoSum(fact.a),
            Kind::CONTRADICTION => Reason::Contradiction(a),
            Kind::CASES => Reason::Cases(Unit::of(fact.a)),
            Kind::ENDS => Reason::Ends(a, b),
            Kind::CYCLE => Reason::Cycle(a, b),
            _ => return None,
        };
        let (candidate, is_true) = (Candidate::of(fact.claim().mark()), fact.claim().is_true());
        Some(Self { candidate, is_true, depth: fact.depth, reason })
    }

    /// The candidate that it follows directly, for an arrow to start from.
    pub fn cause(&self) -> Option<Candidate> {
        match self.reason {
            Reason::Excluded(cause) | Reason::Last(_, cause) => Some(cause),
            _ => None,
        }
    }
}

impl Reason {
    /// Its name as one word, such as `no-room`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Supposed => "supposed",
            Self::Excluded(_) => "excluded",
            Self::Last(..) => "last",
            Self::NoRoom(..) => "no-room",
            Self::NoSum(_) => "no-sum",
            Self::Contradiction(_) => "contradiction",
            Self::Cases(_) => "cases",
            Self::Ends(..) => "ends",
            Self::Cycle(..) => "cycle",
        }
    }
}
