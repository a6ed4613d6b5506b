//! Turns a dead end into a clause.
//!
//! Start from the facts that clash, and replace the latest by its causes until only one of them is
//! from the last level. Those that are left cannot all be true, and with the last level undone that
//! forces the one to be false. Then shorten the clause by dropping what the rest of it implies.

use super::clauses::Clauses;
use super::layout::Shape;
use super::literal::{Literal, Span, TRUE, not, variable};
use super::stack::Stack;
use super::strategy::Activity;
use super::trail::{FAILS, Level, Trail};
use crate::lookup::Lookup;
use crate::workspace::Arena;

// What is known of a variable during one analysis.
const UNSEEN: u8 = 0;
/// It is in the clause, or follows from it.
const IMPLIED: u8 = 1;
const INDEPENDENT: u8 = 2;

pub(super) struct Analysis<'a> {
    /// Literals that have all failed, and of which one must hold.
    pub(super) clause: Stack<'a, Literal>,
    marks: &'a mut [u8],
    /// The literals whose variables have a mark.
    marked: Stack<'a, Literal>,
    /// For each level, how many literals of the clause it has.
    shares: &'a mut [u16],
    /// The literals being traced back, each with the number of its causes still to look at.
    pending: Stack<'a, [u16; 2]>,
    /// See [`Formula::blame_causes`](super::Formula::blame_causes).
    blames_causes: bool,
}

impl<'a> Analysis<'a> {
    pub(super) fn carve(arena: &mut Arena<'a>, shape: Shape) -> Option<Self> {
        let variables = shape.variables as usize;
        Some(Self {
            clause: Stack::carve(arena, variables)?,
            marks: arena.slice(variables)?,
            marked: Stack::carve(arena, variables)?,
            shares: arena.slice(variables)?,
            pending: Stack::carve(arena, variables)?,
            blames_causes: shape.blames_causes,
        })
    }

    /// Writes the clause for a dead end at the trail's level, and returns its glue. The literal that
    /// it will force comes first, and the latest of the others second.
    #[inline(never)]
    pub(super) fn learn(
        &mut self,
        dead_end: Span,
        pool: &mut [u16],
        trail: &Trail<'_>,
        clauses: &Clauses<'_>,
        activity: &mut Activity<'_>,
    ) -> u16 {
        self.clause.truncate(0);
        self.clause.push(TRUE);
        let (mut reason, mut unresolved, mut facts) = (dead_end, 0_u32, trail.facts.iter());
        loop {
            clauses.renew(reason, pool);
            unresolved += self.blame(reason, pool, trail, activity);
            let Some(&fact) = facts.rfind(|&&fact| self.marks.at(variable(fact)) != UNSEEN) else {
                break;
            };
            unresolved -= 1;
            if unresolved == 0 {
                self.clause.set(0_usize, not(fact));
                break;
            }
            reason = trail.reason_for(fact);
        }
        let glue = self.shorten(pool, trail);
        while let Some(literal) = self.marked.pop() {
            self.marks.set(variable(literal), UNSEEN);
        }
        if let [_, second, rest @ ..] = &mut *self.clause {
            for other in rest {
                if trail.level_of(*other) > trail.level_of(*second) {
                    core::mem::swap(other, second);
                }
            }
        }
        glue
    }

    /// Takes in the causes that are new. Returns how many of them are from the last level.
    #[inline(always)]
    fn blame(
        &mut self,
        reason: Span,
        pool: &[u16],
        trail: &Trail<'_>,
        activity: &mut Activity<'_>,
    ) -> u32 {
        let mut latest = 0;
        for mut literal in pool.span(reason.range()).iter().copied() {
            if (self.marks.at(variable(literal)) != UNSEEN) | (trail.value(literal) != FAILS) {
                continue;
            }
            let level = trail.level_of(literal);
            if self.blames_causes && (1..trail.level()).contains(&level) {
                literal = first_cause(literal, pool, trail);
                if self.marks.at(variable(literal)) != UNSEEN {
                    continue;
                }
            }
            debug_assert_eq!(trail.level_of(literal), level);
            self.mark(literal, IMPLIED);
            activity.bump(literal);
            if level == trail.level() {
                latest += 1;
            } else if level != 0 {
                self.clause.push(literal);
                self.shares.update(level, |share| share + 1);
            }
        }
        latest
    }

    /// Drops the literals that the others imply, and returns the number of levels.
    #[inline(never)]
    fn shorten(&mut self, pool: &[u16], trail: &Trail<'_>) -> u16 {
        let mut kept = 1;
        for place in 1..self.clause.height() {
            let literal = self.clause.at(place);
            let is_alone = self.shares.at(trail.level_of(literal)) == 1;
            if is_alone || !self.is_implied(literal, pool, trail) {
                self.clause.set(kept, literal);
                kept += 1;
            }
        }
        self.clause.truncate(kept);
        let shares = self.shares.span_mut(0..trail.level());
        let glue = 1 + shares.iter().filter(|&&share| share != 0).count();
        shares.fill(0);
        glue as u16
    }

    /// Whether every chain of causes behind a literal ends in the clause.
    #[inline(always)]
    fn is_implied(&mut self, literal: Literal, pool: &[u16], trail: &Trail<'_>) -> bool {
        let (mut current, mut left) = (literal, trail.reason_for(literal).len);
        if left == 0 {
            return false;
        }
        loop {
            let start = trail.reason_for(current).start;
            let causes = pool.span(start..start + u32::from(left));
            let Some(place) = causes.iter().rposition(|&cause| {
                self.marks.at(variable(cause)) != IMPLIED
                    && trail.value(cause) == FAILS
                    && trail.level_of(cause) != 0
            }) else {
                let Some(parent) = self.pending.pop() else { return true };
                self.mark(current, IMPLIED);
                [current, left] = parent;
                continue;
            };
            let cause = causes.at(place);
            if self.is_hopeless(cause, trail.level_of(cause), trail) {
                while let Some([parent, _]) = self.pending.pop() {
                    self.mark(current, INDEPENDENT);
                    current = parent;
                }
                return false;
            }
            self.pending.push([current, place as u16]);
            (current, left) = (cause, trail.reason_for(cause).len);
        }
    }

    #[inline(always)]
    fn is_hopeless(&self, cause: Literal, level: Level, trail: &Trail<'_>) -> bool {
        self.marks.at(variable(cause)) == INDEPENDENT
            || self.shares.at(level) == 0
            || trail.reason_for(cause) == Span::NONE
    }

    #[inline(always)]
    fn mark(&mut self, literal: Literal, mark: u8) {
        self.marks.set(variable(literal), mark);
        self.marked.push(literal);
    }
}

/// Goes back from a failed literal, which some guess led to, for as long as it has a lone cause.
#[inline(always)]
fn first_cause(mut literal: Literal, pool: &[u16], trail: &Trail<'_>) -> Literal {
    while let [cause] = *pool.span(trail.reason_for(literal).range()) {
        literal = cause;
    }
    literal
}
