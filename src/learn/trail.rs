//! What is known, in order, and why.

use core::hint::select_unpredictable;

use super::literal::{Literal, Span, not, variable};
use super::stack::Stack;
use crate::lookup::Lookup;
use crate::workspace::Arena;

/// The number of guesses that a fact rests on.
pub(super) type Level = u16;

pub(super) const OPEN: i8 = 0;
pub(super) const HOLDS: i8 = 1;
pub(super) const FAILS: i8 = -1;

pub(super) struct Trail<'a> {
    /// For each literal: [`OPEN`], [`HOLDS`] or [`FAILS`].
    pub(super) values: &'a mut [i8],
    /// For each known variable, its reason and level.
    origins: &'a mut [u64],
    pub(super) facts: Stack<'a, Literal>,
    /// Where each guess is among the facts.
    guesses: Stack<'a, u32>,
}

impl<'a> Trail<'a> {
    pub(super) fn carve(arena: &mut Arena<'a>, variables: usize) -> Option<Self> {
        Some(Self {
            origins: arena.slice(variables)?,
            values: arena.slice(2 * variables)?,
            facts: Stack::carve(arena, variables + 1)?,
            guesses: Stack::carve(arena, variables)?,
        })
    }

    #[inline(always)]
    pub(super) fn value(&self, literal: Literal) -> i8 {
        self.values.at(literal)
    }

    #[inline(always)]
    pub(super) fn level(&self) -> Level {
        self.guesses.height() as Level
    }

    #[inline(always)]
    pub(super) fn level_of(&self, literal: Literal) -> Level {
        Span::unpack(self.origins.at(variable(literal))).1
    }

    #[inline(always)]
    pub(super) fn reason_for(&self, literal: Literal) -> Span {
        Span::unpack(self.origins.at(variable(literal))).0
    }

    /// Notes that a clause that is a reason has moved.
    pub(super) fn move_reason(&mut self, literal: Literal, reason: Span) {
        self.origins.set(variable(literal), reason.with(self.level_of(literal)));
    }

    #[inline(always)]
    pub(super) fn assign(&mut self, literal: Literal, reason: Span) {
        debug_assert_eq!(self.value(literal), OPEN);
        self.values.set(literal, HOLDS);
        self.values.set(not(literal), FAILS);
        self.origins.set(variable(literal), reason.with(self.level()));
        self.facts.push(literal);
    }

    /// Makes literals hold, each for its reason, up to one that fails.
    #[inline(always)]
    pub(super) fn force_all(
        &mut self,
        forced: impl IntoIterator<Item = (Literal, Span)>,
    ) -> Result<(), (Literal, Span)> {
        let level = self.level();
        let (pairs, _) = self.values.as_chunks_mut::<2>();
        let origins = self.origins.span_mut(0..pairs.len());
        self.facts.locally(|facts| {
            for (literal, reason) in forced {
                let place = usize::from(variable(literal));
                let (Some(pair), Some(origin)) = (pairs.get_mut(place), origins.get_mut(place))
                else {
                    continue;
                };
                let holding = [[HOLDS, FAILS], [FAILS, HOLDS]][usize::from(literal & 1)];
                if pair[usize::from(literal & 1)] == FAILS {
                    return Err((literal, reason));
                }
                let is_open = *pair == [OPEN; 2];
                *pair = holding;
                *origin = select_unpredictable(is_open, reason.with(level), *origin);
                facts.push_if(literal, is_open);
            }
            Ok(())
        })
    }

    /// Assigns those of `literals` that are open, and counts those that fail.
    #[inline(always)]
    pub(super) fn assign_open(&mut self, literals: &[Literal], reason: Span) -> u16 {
        let (origin, known, mut failures) = (reason.with(self.level()), self.facts.height(), 0);
        // Which are open is too hard to predict, so they are first collected without a branch.
        self.facts.extend_where(literals, |literal| {
            let value = self.values.at(literal);
            failures += u16::from(value == FAILS);
            value == OPEN
        });
        for &fact in self.facts.span(known..self.facts.height()) {
            self.values.set(fact, HOLDS);
            self.values.set(not(fact), FAILS);
            self.origins.set(variable(fact), origin);
        }
        failures
    }

    pub(super) fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.facts.height());
        self.assign(literal, Span::NONE);
    }

    /// Whether every variable is known.
    #[inline(always)]
    pub(super) fn is_complete(&self) -> bool {
        self.facts.len() == self.origins.len()
    }

    /// The guesses, from the latest.
    pub(super) fn guesses(&self) -> impl Iterator<Item = Literal> {
        self.guesses.iter().rev().map(|&place| self.facts.at(place))
    }

    /// The number of facts at this level and below.
    #[inline(always)]
    pub(super) fn end_of(&self, level: Level) -> u32 {
        self.guesses.get(usize::from(level)).copied().unwrap_or(self.facts.height())
    }

    /// Forgets all facts above `level`.
    #[inline(always)]
    pub(super) fn undo_to(&mut self, level: Level) {
        let end = self.end_of(level);
        let (pairs, _) = self.values.as_chunks_mut();
        for &fact in self.facts.span(end..self.facts.height()) {
            pairs.set(variable(fact), [OPEN; 2]);
        }
        self.facts.truncate(end);
        self.guesses.truncate(level.into());
    }
}
