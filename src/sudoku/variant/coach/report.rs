//! Solves a whole puzzle, for its grade or its rating.
//!
//! Only the hardest step counts, which saves most of the work. Once a score has been needed, any
//! step up to it will do, however long its proof; and once a pattern has been needed, the rest of
//! the grid is swept for it before the easier ones are tried again.

use core::fmt;

use super::builder::Finding;
use super::state::CoachState;
use super::step_search::{Order, StepSearch, Wanted};
use super::technique::{Technique, Techniques};
use crate::sudoku::tutor::technique::Level;
use crate::{Budget, Step};

/// What it took to solve a puzzle. It displays as `7.2 mixed-chain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Report {
    /// Whether the techniques and the workspace were enough. If not, the rest tells of the steps
    /// that could be taken.
    pub is_solved: bool,
    /// The technique of the hardest step, or `None` if there was no step.
    pub hardest: Option<Technique>,
    /// The score of that step on Sudoku Explainer's scale, in tenths. A grade does not look for the
    /// shortest chains, and gives the technique's least score.
    pub score: u8,
    /// The techniques that were used: each at some point where no easier one applied.
    pub used: Techniques,
}

impl Report {
    pub(super) const NONE: Self =
        Self { is_solved: false, hardest: None, score: 0, used: Techniques::NONE };

    /// The highest level of the techniques used, or the highest of all if they were not enough.
    pub fn level(&self) -> Level {
        let least = if self.is_solved { Level::Easy } else { Level::Extreme };
        self.used.iter().map(Technique::level).fold(least, Level::max)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{} ", self.score / 10, self.score % 10)?;
        match self.hardest {
            _ if !self.is_solved => Technique::Reveal.fmt(f),
            Some(technique) => technique.fmt(f),
            None => f.write_str("none"),
        }
    }
}

/// A solve that is under way, and its report so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct ReportSearch {
    order: Order,
    report: Report,
    is_repeating: bool,
    /// The place of the hardest step in the order of hints.
    highest: u8,
}

impl ReportSearch {
    pub(super) const fn new(order: Order) -> Self {
        Self { order, report: Report::NONE, is_repeating: false, highest: 0 }
    }

    pub(super) fn order(&self) -> Order {
        self.order
    }

    /// Takes step after step, or returns `None` to pause. The builder must have been begun.
    #[inline(never)]
    pub(super) fn advance(
        &mut self,
        state: &mut CoachState<'_>,
        steps: &mut StepSearch,
        budget: &mut Budget,
    ) -> Option<Report> {
        loop {
            let wanted = if self.order == Order::Hints {
                Wanted::AnyStep
            } else {
                Wanted::LowestScore(self.report.score)
            };
            let step = if self.is_repeating {
                steps.repeat(state, budget)
            } else if state.board.is_solved() {
                self.report.is_solved = true;
                Step::Finished
            } else {
                steps.search(state, wanted, budget)
            };
            match step {
                Step::Paused => return None,
                Step::Finished if !self.is_repeating => return Some(self.report),
                Step::Finished => {
                    self.is_repeating = false;
                    steps.rewind();
                }
                Step::Found(found) => {
                    if !core::mem::replace(&mut self.is_repeating, true) {
                        self.include(found);
                    }
                    steps.take_step(state);
                }
            }
        }
    }

    fn include(&mut self, Finding { technique, score }: Finding) {
        let report = &mut self.report;
        report.used = report.used.with(technique);
        if self.order == Order::Ratings {
            if score > report.score {
                (report.hardest, report.score) = (Some(technique), score);
            }
            return;
        }
        let index =
            Technique::ALL.iter().take_while(|&&earlier| earlier != technique).count() as u8;
        if index > self.highest {
            (self.highest, report.hardest, report.score) =
                (index, Some(technique), technique.score());
        }
    }
}
