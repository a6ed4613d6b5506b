//! Tries the techniques in order, and can pause between any two parts of any of them.

use super::aim::Aim;
use super::chains::hunt::Hunt;
use super::desk::Desk;
use super::draft::Finding;
use super::patterns;
use super::technique::{BY_SCORE, Search, Technique, Use};
use crate::{Budget, Step};

/// The two orders over the techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// What a person would find first.
    Hints,
    /// The lowest score first.
    Ratings,
}

#[derive(Clone, Debug)]
pub(super) struct Ladder {
    order: Order,
    /// The rung in the order, and its technique once that has been entered.
    rung: u8,
    technique: Option<Technique>,
    /// The search that last came to nothing. The other techniques that it finds are passed over.
    spent: Search,
    part: u16,
    parts: u16,
    hunt: Hunt,
}

impl Ladder {
    pub(super) const IDLE: Self = Self {
        order: Order::Hints,
        rung: 0,
        technique: None,
        spent: Search::Never,
        part: 0,
        parts: 0,
        hunt: Hunt::IDLE,
    };

    /// Begins on a new board.
    pub(super) fn reset(&mut self, order: Order) {
        (self.order, self.hunt.origin) = (order, 0);
        self.rewind();
    }

    /// Goes back to the first rung.
    pub(super) fn rewind(&mut self) {
        (self.rung, self.technique, self.spent) = (0, None, Search::Never);
    }

    /// Looks for a step, whose facts it leaves in the draft. A unit of budget is one look for one
    /// pattern, or one unit of a hunt.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        desk: &mut Desk<'_>,
        aim: Aim,
        budget: &mut Budget,
    ) -> Step<Finding> {
        loop {
            let Some(technique) = self.technique.or_else(|| self.enter_rung(desk, aim)) else {
                return Step::Finished;
            };
            if !budget.spend() {
                return Step::Paused;
            }
            let is_over = if self.parts == 0 {
                self.hunt.advance(desk)
            } else {
                patterns::look(technique, self.part, &desk.board, &mut desk.draft);
                self.part += u16::from(!desk.draft.is_looking());
                self.part == self.parts
            };
            let enough = aim.enough().max(technique.score());
            match desk.draft.at.best {
                Some(found) if is_over || found.score <= enough => return Step::Found(found),
                None if is_over => self.leave_rung(technique),
                _ => {}
            }
        }
    }

    /// Moves on to the first rung that is allowed and has something to look at.
    #[inline(never)]
    fn enter_rung(&mut self, desk: &mut Desk<'_>, aim: Aim) -> Option<Technique> {
        let (order, other_use): (&[Technique], _) = match self.order {
            Order::Hints => (Technique::ALL, Use::Ratings),
            Order::Ratings => (&BY_SCORE, Use::Hints),
        };
        loop {
            let technique = *order.get(usize::from(self.rung))?;
            let row = technique.row();
            if desk.draft.allowed.contains(technique)
                && row.used_for != other_use
                && row.search != self.spent
            {
                (self.part, self.parts) = (0, patterns::parts(row.search, &desk.board));
                if Hunt::can_find(row.search) {
                    self.hunt.begin(desk, technique, aim);
                }
                if self.parts != 0 || Hunt::can_find(row.search) {
                    self.technique = Some(technique);
                    return self.technique;
                }
            }
            self.rung += 1;
        }
    }

    fn leave_rung(&mut self, technique: Technique) {
        let row = technique.row();
        // A direct technique passes over the patterns that yield no single.
        self.spent = if row.used_for == Use::Ratings { Search::Never } else { row.search };
        (self.rung, self.technique) = (self.rung + 1, None);
    }

    /// Goes on through the parts of the rung that gave the last step, for more of the same.
    /// Returns `Finished` when the rung is used up, or is not one whose steps all score alike.
    #[inline(always)]
    pub(super) fn repeat(&mut self, desk: &mut Desk<'_>, budget: &mut Budget) -> Step<Finding> {
        let is_even = |technique: &Technique| !technique.needs_uniqueness();
        let Some(technique) = self.technique.filter(is_even) else { return Step::Finished };
        while self.part < self.parts {
            if !budget.spend() {
                return Step::Paused;
            }
            patterns::look(technique, self.part, &desk.board, &mut desk.draft);
            if let Some(found) = desk.draft.at.best {
                return Step::Found(found);
            }
            self.part += u16::from(!desk.draft.is_looking());
        }
        Step::Finished
    }
}
