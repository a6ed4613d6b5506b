//! Follows the consequences of the formula.
//!
//! Every rule is a *limit*: at most so many of these literals may fail. "Exactly one" is two of
//! them. Each counts down its slack, and when none is left, its open literals must all hold. A
//! short limit that lets one fail needs no count: each failure simply implies the other literals.
//!
//! Facts are followed in waves, by loops that do not branch on what they find.

use super::consequences::{BLOCK, Consequence, Consequences};
use super::layout::{Shape, is_counted, records};
use super::literal::{Consistent, Literal, Span, not};
use super::stack::Stack;
use super::trail::Trail;
use crate::lookup::Lookup;
use crate::workspace::Arena;

pub(super) struct Limits<'a> {
    /// For each counted limit, its literals and how many of them may fail.
    records: &'a mut [u64],
    /// For each counted limit, how many more may fail, and above that the sum of those that have
    /// not. When only one is left, that sum names it.
    tallies: &'a mut [u32],
    /// The literals that each failure implies, and the limits that it takes slack from.
    implied: Consequences<'a>,
    affected: Consequences<'a>,
    /// The implications of this wave, and the limits that it has left without slack.
    wave: Stack<'a, Consequence>,
    tight: Stack<'a, u16>,
    /// All the slack that has been taken, and where each fact's share of that starts.
    taken: Stack<'a, Consequence>,
    shares: Stack<'a, u32>,
    shape: Shape,
}

impl<'a> Limits<'a> {
    pub(super) fn carve(arena: &mut Arena<'a>, shape: Shape) -> Option<Self> {
        let [variables, limits, implications, counted] =
            [shape.variables, shape.limits, shape.implications, shape.counted].map(|n| n as usize);
        Some(Self {
            records: arena.slice(limits)?,
            tallies: arena.slice(limits)?,
            implied: Consequences::carve(arena, 2 * variables, implications)?,
            affected: Consequences::carve(arena, 2 * variables, counted)?,
            wave: Stack::carve(arena, implications + BLOCK)?,
            taken: Stack::carve(arena, counted + BLOCK)?,
            shares: Stack::carve(arena, variables)?,
            tight: Stack::carve(arena, limits + 1)?,
            shape,
        })
    }

    /// Indexes the formula, and applies the limits that have no slack to begin with.
    pub(super) fn start(&mut self, pool: &mut [u16], trail: &mut Trail<'_>) -> Consistent {
        let alphabet = pool.span_mut(self.shape.alphabet()..self.shape.scratch());
        alphabet.iter_mut().zip(0..).for_each(|(place, literal)| *place = literal);

        let limits = records(pool, 0..self.shape.limits_end);
        for (span, may_fail) in limits.clone() {
            let (lists, count) = match is_counted(span.len.into(), may_fail.into()) {
                true => (&mut self.affected, 1),
                false => (&mut self.implied, u32::from(span.len) - 1),
            };
            pool.span(span.range()).iter().for_each(|&literal| lists.reserve(literal, count));
        }
        self.implied.lay_out();
        self.affected.lay_out();
        let mut limit = 0;
        for (span, may_fail) in limits {
            let literals = pool.span(span.range());
            if is_counted(span.len.into(), may_fail.into()) {
                let sum = literals.iter().fold(0, |sum, &literal| literal.wrapping_add(sum));
                self.records.set(limit, span.with(may_fail));
                self.tallies.set(limit, tally(may_fail, sum));
                self.tight.push_if(limit, may_fail == 0);
                literals.iter().for_each(|&literal| self.affected.add(literal, limit));
                limit += 1;
            } else {
                for &failed in literals {
                    let others = literals.iter().filter(|&&other| other != failed);
                    others.for_each(|&other| self.implied.add(failed, other));
                }
            }
        }
        self.enforce(pool, trail)
    }

    /// Follows every new fact.
    #[inline(always)]
    pub(super) fn propagate(&mut self, pool: &mut [u16], trail: &mut Trail<'_>) -> Consistent {
        while self.shares.height() < trail.facts.height() {
            let first = self.taken.height();
            self.gather(trail.facts.span(self.shares.height()..trail.facts.height()));
            self.take_slack(first);
            self.imply(pool, trail)?;
            self.enforce(pool, trail)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn gather(&mut self, facts: &[Literal]) {
        self.wave.truncate(0);
        self.wave.locally(|wave| {
            self.taken.locally(|taken| {
                self.shares.locally(|shares| {
                    for &fact in facts {
                        shares.push(taken.height());
                        self.implied.gather(not(fact), wave);
                        self.affected.gather(not(fact), taken);
                    }
                })
            })
        });
    }

    /// Takes what has been gathered from `first` on, and notes the limits that have none left.
    #[inline(never)]
    fn take_slack(&mut self, first: u32) {
        self.tight.truncate(0);
        self.tight.locally(|tight| {
            for &[limit, failed] in self.taken.span(first..self.taken.height()) {
                let left = self.tallies.update(limit, |left| left.wrapping_sub(tally(1, failed)));
                tight.push_if(limit, left as u16 == 0);
            }
        });
    }

    /// Makes the implied literals hold.
    #[inline(never)]
    fn imply(&mut self, pool: &mut [u16], trail: &mut Trail<'_>) -> Consistent {
        let shape = self.shape;
        let forced = self.wave.iter().map(|&[literal, failed]| (literal, shape.lone(failed)));
        trail.force_all(forced).map_err(|(literal, reason)| {
            let clash = Span { start: self.shape.scratch(), len: 2 };
            pool.set(clash.start, literal);
            pool.set(clash.start + 1, pool.at(reason.start));
            clash
        })
    }

    /// Makes the open literals of the tight limits hold. Other failures may have broken one already.
    #[inline(never)]
    fn enforce(&self, pool: &[u16], trail: &mut Trail<'_>) -> Consistent {
        for &limit in &*self.tight {
            let (span, may_fail) = Span::unpack(self.records.at(limit));
            let left = self.tallies.at(limit);
            let is_kept = left as u16 == 0
                && if span.len == may_fail + 1 {
                    trail.force_all([((left >> 16) as u16, span)]).is_ok()
                } else {
                    let literals = pool.span(span.range());
                    let reason = if may_fail == 1 {
                        // The sum of all, less the sum of the rest.
                        let sum = literals.iter().fold(0, |sum: u16, &one| sum.wrapping_add(one));
                        self.shape.lone(sum.wrapping_sub((left >> 16) as u16))
                    } else {
                        span
                    };
                    trail.assign_open(literals, reason) <= may_fail
                };
            if !is_kept {
                return Err(span);
            }
        }
        Ok(())
    }

    /// Gives back the slack of all but the first `kept` facts.
    #[inline(never)]
    pub(super) fn undo_to(&mut self, kept: u32) {
        let Some(&first) = self.shares.get(kept as usize) else { return };
        for &[limit, failed] in self.taken.span(first..self.taken.height()) {
            self.tallies.update(limit, |left| left.wrapping_add(tally(1, failed)));
        }
        self.taken.truncate(first);
        self.shares.truncate(kept);
    }
}

#[inline(always)]
fn tally(slack: u16, sum: u16) -> u32 {
    u32::from(sum) << 16 | u32::from(slack)
}
