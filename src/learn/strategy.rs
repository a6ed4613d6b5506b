//! What to guess, and when to start over.

use super::layout::{Shape, records};
use super::literal::{Literal, positive, variable};
use super::trail::{OPEN, Trail};
use crate::lookup::Lookup;
use crate::workspace::Arena;

/// Each dead end counts this many times as much as the one before, so its weight halves in 28 dead
/// ends. More makes the search follow the latest ones, and less makes it steadier.
const GROWTH: f32 = 1.025;
/// All scores are scaled down before they can overflow.
const CEILING: f32 = 1e20;

/// How much each variable has had to do with recent dead ends.
pub(super) struct Activity<'a> {
    scores: &'a mut [f32],
    reward: &'a mut f32,
}

impl<'a> Activity<'a> {
    pub(super) fn carve(arena: &mut Arena<'a>, variables: usize) -> Option<Self> {
        Some(Self { scores: arena.slice(variables)?, reward: arena.one()? })
    }

    /// Before any dead end, favours the variables of limits that have little slack.
    pub(super) fn start(&mut self, shape: Shape, pool: &[u16]) {
        *self.reward = 1.0;
        for (span, may_fail) in records(pool, 0..shape.limits_end) {
            let share = 0.1 / f32::from(may_fail.max(1)) / f32::from(may_fail.max(1));
            for &literal in pool.span(span.range()) {
                if literal == positive(variable(literal)) {
                    self.scores.update(variable(literal), |score| score + share);
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn bump(&mut self, literal: Literal) {
        let reward = *self.reward;
        self.scores.update(variable(literal), |score| score + reward);
    }

    /// Makes all dead ends so far count for less.
    #[inline(always)]
    pub(super) fn fade(&mut self) {
        *self.reward *= GROWTH;
        if *self.reward > CEILING {
            *self.reward /= CEILING;
            // The floor keeps clear of subnormal numbers, which are slow.
            self.scores.iter_mut().for_each(|score| *score = score.max(1e-10) / CEILING);
        }
    }

    /// That the most active open variable is true, which says far more than that it is false.
    ///
    /// A guess settles so many variables that a scan, which becomes vector code, beats a heap.
    #[inline(always)]
    pub(super) fn best_guess(&self, trail: &Trail<'_>) -> Option<Literal> {
        const CHUNK: usize = 128;
        // Positive floats are ordered as their bits are.
        let key = |(score, values): (&f32, &[i8; 2])| {
            let is_open = u16::from_ne_bytes(values.map(i8::cast_unsigned)) == OPEN as u16;
            score.to_bits().cast_signed() | (i32::from(is_open) - 1)
        };
        let (values, _) = trail.values.as_chunks();
        let (mut best, mut first) = (-1, 0);
        for (chunk, (scores, values)) in
            self.scores.chunks(CHUNK).zip(values.chunks(CHUNK)).enumerate()
        {
            let top = scores.iter().zip(values).map(key).fold(-1, i32::max);
            if top > best {
                (best, first) = (top, chunk * CHUNK);
            }
        }
        let mut rest = self.scores.get(first..)?.iter().zip(values.get(first..)?);
        let place = rest.position(|pair| key(pair) == best).filter(|_| best >= 0)?;
        Some(positive((first + place) as u16))
    }
}

/// When to start over and when to forget.
///
/// A restart escapes bad early guesses, and has to make the good ones again. So it waits for recent
/// glue a tenth above the usual, and for 100 dead ends. A cull makes propagation faster, and loses
/// clauses that might have served. So the gap between culls grows, with the root of the dead ends.
pub(super) struct Schedule<'a> {
    /// Averages of the glue of learned clauses, over a short and a long past.
    recent_glue: &'a mut f32,
    usual_glue: &'a mut f32,
    dead_ends: &'a mut u64,
    /// The numbers of dead ends at which each is next allowed.
    next_restart: &'a mut u64,
    next_cull: &'a mut u64,
}

impl<'a> Schedule<'a> {
    pub(super) fn carve(arena: &mut Arena<'a>) -> Option<Self> {
        Some(Self {
            recent_glue: arena.one()?,
            usual_glue: arena.one()?,
            dead_ends: arena.one()?,
            next_restart: arena.one()?,
            next_cull: arena.one()?,
        })
    }

    #[inline(always)]
    pub(super) fn note_clause(&mut self, glue: u16) {
        *self.dead_ends += 1;
        for (average, past) in [(&mut *self.recent_glue, 32), (&mut *self.usual_glue, 4096)] {
            *average += (f32::from(glue) - *average) / (*self.dead_ends).min(past) as f32;
        }
    }

    /// Whether learned clauses have grown worse than usual. The least gap between restarts keeps
    /// growing, so the search ends however little it can remember.
    #[inline(always)]
    pub(super) fn take_restart(&mut self) -> bool {
        let is_due =
            *self.dead_ends >= *self.next_restart && *self.recent_glue > 1.1 * *self.usual_glue;
        if is_due {
            *self.next_restart = *self.dead_ends + 100 + *self.dead_ends / 4096;
        }
        is_due
    }

    #[inline(always)]
    pub(super) fn take_cull(&mut self) -> bool {
        let is_due = *self.dead_ends >= *self.next_cull;
        if is_due {
            *self.next_cull = *self.dead_ends + 500 + 4 * u64::from(square_root(*self.dead_ends));
        }
        is_due
    }
}

/// To within a factor of two.
fn square_root(number: u64) -> u32 {
    1 << (number.checked_ilog2().unwrap_or(0) / 2)
}
