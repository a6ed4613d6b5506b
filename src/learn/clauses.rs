//! Keeps, follows and forgets learned clauses.
//!
//! A clause says that one of its literals holds. It can force nothing while two of them have not
//! failed, so only its first two are watched. Clauses lie in the pool after the formula:
//!
//! ```text
//! length, glue, life, literal, literal, ...
//! ```
//!
//! *Glue* is the number of levels that its literals came from: the fewer, the more useful it tends
//! to be. *Life* is renewed whenever it helps to explain a dead end, and runs down at each cull.
//! The tiers trade memory and time against learning the same again: glue up to 2 is kept while there
//! is room, glue up to 6 outlives two culls unused, and a cull keeps the best quarter of the rest.

use core::ops::Range;

use super::literal::{Consistent, Literal, Span, not};
use super::trail::{FAILS, HOLDS, Trail};
use super::watches::Watches;
use crate::lookup::Lookup;
use crate::workspace::Arena;

const HEADER: u32 = 3;
// How far before a clause's first literal these are.
const GLUE: u32 = 2;
const LIFE: u32 = 1;

/// The glue of a clause that must never be forgotten.
pub(super) const PERMANENT: u16 = 0;
/// Clauses are ranked for a cull from 0, which is kept, to this.
const WORST_RANK: usize = 255;

pub(super) struct Clauses<'a> {
    /// The part of the pool that is for clauses.
    room: Range<u32>,
    /// How much of it is in use.
    used: &'a mut u32,
    count: &'a mut u32,
    /// The number of facts whose watches have been visited.
    followed: &'a mut u32,
    watches: Watches<'a>,
}

impl<'a> Clauses<'a> {
    /// Takes all that is left of the arena.
    pub(super) fn carve(arena: &mut Arena<'a>, literals: usize, room: Range<u32>) -> Option<Self> {
        Some(Self {
            room,
            used: arena.one()?,
            count: arena.one()?,
            followed: arena.one()?,
            watches: Watches::carve(arena, literals)?,
        })
    }

    pub(super) fn clear(&mut self) {
        (*self.used, *self.count, *self.followed) = (0, 0, 0);
        self.watches.clear();
    }

    pub(super) fn has_room_for(&self, len: usize) -> bool {
        (*self.used + HEADER) as usize + len <= self.room.len()
            && (*self.count as usize) < self.watches.clause_capacity()
    }

    /// Stores a clause of two or more literals, for which there is room.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u16, pool: &mut [u16]) -> Span {
        let start = self.room.start + *self.used;
        let clause = Span { start: start + HEADER, len: literals.len() as u16 };
        for (place, &item) in (start..).zip([clause.len, glue, 1].iter().chain(literals)) {
            pool.set(place, item);
        }
        *self.used += HEADER + u32::from(clause.len);
        *self.count += 1;
        self.watch(clause, pool);
        clause
    }

    /// Notes that `reason`, which need not be a clause, has helped to explain a dead end.
    #[inline(always)]
    pub(super) fn renew(&self, reason: Span, pool: &mut [u16]) {
        if reason.start >= self.room.start {
            let life = if pool.at(reason.start - GLUE) <= 6 { 2 } else { 1 };
            pool.set(reason.start - LIFE, life);
        }
    }

    fn watch(&mut self, clause: Span, pool: &[u16]) {
        let (first, second) = (pool.at(clause.start), pool.at(clause.start + 1));
        self.watches.push(first, clause.with(second));
        self.watches.push(second, clause.with(first));
    }

    /// Follows new facts until a clause forces another, and says whether one did.
    #[inline(never)]
    pub(super) fn propagate(
        &mut self,
        pool: &mut [u16],
        trail: &mut Trail<'_>,
    ) -> Result<bool, Span> {
        let known = trail.facts.height();
        while trail.facts.height() == known {
            if let Some(&fact) = trail.facts.get(*self.followed as usize) {
                self.visit(not(fact), pool, trail)?;
                *self.followed += 1;
            } else if self.watches.is_incomplete() {
                self.watch_all(pool);
                *self.followed = 0;
            } else {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Finds another literal to watch in each clause that watches `failed`.
    #[inline(always)]
    fn visit(&mut self, failed: Literal, pool: &mut [u16], trail: &mut Trail<'_>) -> Consistent {
        let list = self.watches.of(failed);
        let (mut kept, mut outcome) = (list.start, Ok(()));
        for place in list {
            let watch = self.watches.items.at(place);
            self.watches.items.set(kept, watch);
            kept += 1;
            let (clause, witness) = Span::unpack(watch);
            if trail.value(witness) == HOLDS || outcome.is_err() {
                continue;
            }
            let [first, second, rest @ ..] = pool.span_mut(clause.range()) else { continue };
            let other = *first ^ *second ^ failed;
            if trail.value(other) == HOLDS {
                self.watches.items.set(kept - 1, clause.with(other));
                continue;
            }
            (*first, *second) = (other, failed);
            match rest.iter_mut().find(|literal| trail.value(**literal) != FAILS) {
                Some(&mut witness) if trail.value(witness) == HOLDS => {
                    self.watches.items.set(kept - 1, clause.with(witness));
                }
                Some(open) => {
                    core::mem::swap(second, open);
                    self.watches.push(*second, clause.with(other));
                    kept -= 1;
                }
                None if trail.value(other) == FAILS => outcome = Err(clause),
                None => trail.assign(other, clause),
            }
        }
        self.watches.end_at(failed, kept);
        outcome
    }

    #[inline(always)]
    pub(super) fn undo_to(&mut self, kept: u32) {
        *self.followed = kept.min(*self.followed);
    }

    /// Forgets the worse part of the clauses that have not been of use lately, or of all clauses if
    /// room is short.
    #[inline(never)]
    pub(super) fn cull(&mut self, is_short: bool, pool: &mut [u16], trail: &mut Trail<'_>) {
        let rank = |clause: Span, pool: &[u16], trail: &Trail<'_>| {
            let (glue, life) = (pool.at(clause.start - GLUE), pool.at(clause.start - LIFE));
            let is_spared = !is_short && (life > 0 || glue <= 2);
            if glue == PERMANENT || is_spared || is_reason(clause, pool, trail) {
                return 0;
            }
            WORST_RANK.min(4 * usize::from(glue) + usize::from(clause.len) / 8)
        };
        let mut per_rank = [0_u32; WORST_RANK + 1];
        for clause in self.all(pool) {
            per_rank.update(rank(clause, pool, trail), |count| count + 1);
        }
        let mut quota = (*self.count - per_rank[0]) / 4;
        let is_kept = |count: &&u32| quota.checked_sub(**count).map(|left| quota = left).is_some();
        let last_kept = per_rank.iter().skip(1).take_while(is_kept).count();

        let (mut next, end) = (self.room.start, self.room.start + *self.used);
        (*self.used, *self.count) = (0, 0);
        while next < end {
            let clause = Span { start: next + HEADER, len: pool.at(next) };
            let record = next..clause.range().end as u32;
            next = record.end;
            if rank(clause, pool, trail) <= last_kept {
                let start = self.room.start + *self.used;
                if is_reason(clause, pool, trail) {
                    trail.move_reason(
                        pool.at(clause.start),
                        Span { start: start + HEADER, ..clause },
                    );
                }
                pool.update(clause.start - LIFE, |life| life.saturating_sub(1));
                *self.used += record.len() as u32;
                *self.count += 1;
                record.zip(start..).for_each(|(from, to)| pool.set(to, pool.at(from)));
            }
        }
        if self.watches.is_incomplete() {
            *self.followed = 0;
        }
        self.watch_all(pool);
    }

    #[cold]
    fn watch_all(&mut self, pool: &[u16]) {
        let watched = |clause: Span| [pool.at(clause.start), pool.at(clause.start + 1)];
        self.watches.lay_out(self.all(pool).flat_map(watched));
        self.all(pool).for_each(|clause| self.watch(clause, pool));
    }

    fn all<'p>(&self, pool: &'p [u16]) -> impl Iterator<Item = Span> + use<'p> {
        let (mut next, end) = (self.room.start, self.room.start + *self.used);
        core::iter::from_fn(move || {
            let clause = (next < end).then(|| Span { start: next + HEADER, len: pool.at(next) })?;
            next = clause.range().end as u32;
            Some(clause)
        })
    }
}

/// A clause that has forced a literal has it first.
fn is_reason(clause: Span, pool: &[u16], trail: &Trail<'_>) -> bool {
    let first = pool.at(clause.start);
    trail.value(first) == HOLDS && trail.reason_for(first) == clause
}
