//! Sees that too many pigeons share too few holes, which clauses cannot.
//!
//! Seventeen rows that share sixteen columns doom a board, but the shortest proof by clauses is
//! astronomically long. So now and then the search checks that it can still give each left end of a
//! matching its edges, from those that have not failed. If it cannot, some left ends are confined
//! to too few right ends, and one of the failed edges that lead out of there must hold.
//!
//! The choice of edges is kept from one check to the next, and only repaired.

use super::layout::{MAX_ENDS, Shape, record, unpack_ends};
use super::literal::{Consistent, Literal, Span};
use super::trail::{FAILS, Trail};
use crate::bits::{WideMembers, bit};
use crate::lookup::Lookup;
use crate::workspace::Arena;

/// Marks the ends of an edge that is chosen.
const CHOSEN: u16 = 1 << 15;
/// Each check that finds nothing doubles the wait for the next, up to this many times. A check
/// costs about a guess, so useless ones then take under 1% of the time.
const MAX_LOG_WAIT: u8 = 7;

/// A literal, and its two ends.
type Edge = [u16; 2];

pub(super) struct Matchings<'a> {
    shape: Shape,
    /// The guesses since the last check that found nothing, and the log of how many to wait for.
    idle: &'a mut u32,
    log_wait: &'a mut u8,
}

impl<'a> Matchings<'a> {
    pub(super) fn carve(arena: &mut Arena<'a>, shape: Shape) -> Option<Self> {
        Some(Self { shape, idle: arena.one()?, log_wait: arena.one()? })
    }

    /// Checks them all, if it is time to.
    #[inline(always)]
    pub(super) fn check(&mut self, pool: &mut [u16], trail: &Trail<'_>) -> Consistent {
        *self.idle = self.idle.saturating_add(1);
        // To check one matching costs about as much as a guess.
        if *self.idle < self.shape.matchings << *self.log_wait {
            return Ok(());
        }
        let outcome = self.check_now(pool, trail);
        if outcome.is_ok() {
            (*self.idle, *self.log_wait) = (0, MAX_LOG_WAIT.min(*self.log_wait + 1));
        } else {
            *self.log_wait = self.log_wait.saturating_sub(3);
        }
        outcome
    }

    #[inline(never)]
    fn check_now(&self, pool: &mut [u16], trail: &Trail<'_>) -> Consistent {
        let Some((records, scratch)) = pool.split_at_mut_checked(self.shape.scratch() as usize)
        else {
            return Ok(());
        };
        let mut next = self.shape.limits_end;
        while let Some((span, degree)) = record(records, next, self.shape.matchings_end) {
            next = span.range().end as u32;
            let (edges, _) = records.span_mut(span.range()).as_chunks_mut();
            if let Err(hall_set) = Matching::new(edges, trail).complete(degree) {
                let mut len = 0;
                for literal in hall_set.exits(edges, trail) {
                    scratch.set(len, literal);
                    len += 1;
                }
                return Err(Span { start: self.shape.scratch(), len });
            }
        }
        Ok(())
    }
}

/// Left ends that need more edges than the right ends within their reach can take, as in Hall's
/// marriage theorem.
#[derive(Clone, Copy, PartialEq, Eq)]
struct HallSet {
    left: u64,
    right: u64,
}

impl HallSet {
    fn exits(self, edges: &[Edge], trail: &Trail<'_>) -> impl Iterator<Item = Literal> {
        edges.iter().filter_map(move |&[literal, ends]| {
            let (left, right) = unpack_ends(ends);
            let leads_out = self.left & bit(left) != 0 && self.right & bit(right) == 0;
            (leads_out && trail.value(literal) == FAILS).then_some(literal)
        })
    }
}

struct Matching<'a> {
    edges: &'a mut [Edge],
    values: &'a [i8],
    /// The left ends that exist.
    lefts: u64,
    /// The number of chosen edges at each end.
    left_loads: [u16; MAX_ENDS],
    right_loads: [u16; MAX_ENDS],
}

impl<'a> Matching<'a> {
    /// Keeps the chosen edges that have not failed since.
    fn new(edges: &'a mut [Edge], trail: &'a Trail<'_>) -> Self {
        let (mut lefts, mut left_loads, mut right_loads) = (0, [0; MAX_ENDS], [0; MAX_ENDS]);
        for [literal, ends] in &mut *edges {
            let (left, right) = unpack_ends(*ends);
            lefts |= bit(left);
            if *ends & CHOSEN == 0 {
            } else if trail.value(*literal) == FAILS {
                *ends ^= CHOSEN;
            } else {
                left_loads[left] += 1;
                right_loads[right] += 1;
            }
        }
        Self { edges, values: trail.values, lefts, left_loads, right_loads }
    }

    fn complete(&mut self, degree: u16) -> Result<(), HallSet> {
        for [literal, ends] in &mut *self.edges {
            let (left, right) = unpack_ends(*ends);
            let has_room = self.left_loads[left].max(self.right_loads[right]) < degree;
            if has_room && *ends & CHOSEN == 0 && self.values.at(*literal) != FAILS {
                *ends ^= CHOSEN;
                self.left_loads[left] += 1;
                self.right_loads[right] += 1;
            }
        }
        for left in WideMembers(self.lefts) {
            for _ in self.left_loads.at(left)..degree {
                self.augment(left, degree)?;
            }
        }
        Ok(())
    }

    /// Gives `source` one more edge. It spreads rightwards along free edges and back along chosen
    /// ones until it reaches a right end with room, and then the edges on the way swap roles.
    fn augment(&mut self, source: usize, degree: u16) -> Result<(), HallSet> {
        let mut reached = HallSet { left: bit(source), right: 0 };
        let (mut way_to_left, mut way_to_right) = ([0_u16; MAX_ENDS], [0_u16; MAX_ENDS]);
        let mut right = 'spread: loop {
            let before = reached;
            for (&[literal, ends], edge) in self.edges.iter().zip(0..) {
                let (left, right) = unpack_ends(ends);
                let has_left = reached.left & bit(left) != 0;
                let has_right = reached.right & bit(right) != 0;
                if has_left == has_right || has_right != (ends & CHOSEN != 0) {
                    continue;
                }
                if has_right {
                    reached.left |= bit(left);
                    way_to_left[left] = edge;
                } else if self.values.at(literal) != FAILS {
                    reached.right |= bit(right);
                    way_to_right[right] = edge;
                    if self.right_loads[right] < degree {
                        break 'spread right;
                    }
                }
            }
            if reached == before {
                return Err(reached);
            }
        };
        self.right_loads.update(right, |load| load + 1);
        loop {
            let (left, _) = self.toggle(way_to_right.at(right));
            if left == source {
                return Ok(());
            }
            (_, right) = self.toggle(way_to_left.at(left));
        }
    }

    fn toggle(&mut self, edge: u16) -> (usize, usize) {
        unpack_ends(self.edges.update(edge, |[literal, ends]| [literal, ends ^ CHOSEN])[1])
    }
}
