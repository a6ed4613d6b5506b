//! The vector search in lexicographic order, one node to a lane.
//!
//! A *node* is the queens of some top rows, with the squares of the next row that are yet to be
//! tried. The *frontier* is the nodes that are left to search, in order. A pass splits each of the
//! first hundred or so in two, with no branch: its *child*, which has a queen on the leftmost untried
//! square, and then the *rest*. Dead ends are dropped. That keeps the order, so nothing is sorted: a
//! solution waits in line, and is handed out when it comes first.
//!
//! The first node alone says how far the search has come, and the others only run ahead of it. So
//! to pause, or to make room, is to hand that node back to the [`Walk`] and forget the others.

mod node;
#[cfg(test)]
mod tests;

use core::ops::ControlFlow;

use self::node::{FIELDS, FREE_COLUMNS, Nodes, UNTRIED, Width, child, read_path, worth_trying};
use super::walk::{Walk, Whole};
use crate::lookup::Lookup;
use crate::queens::board::{MAX_SIZE, low_bits};
use crate::simd::cpu::Cpu;
use crate::simd::{Merge, Simd, Vector, dispatch, vectorized};
use crate::{Budget, Step};

/// The vectors of nodes that a pass splits. More would hide more of its latency, and need more room.
const VECTORS: usize = 6;
/// The room for each field. It is seldom outgrown, and keeps a call within 16 KiB of stack.
const FIELD_BYTES: usize = 1472;

type OnSolution<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

/// Goes on from where `walk` stands, and leaves it where the search stops: [`Step::Found`] means at
/// the solution for which `on_solution` broke. A unit of budget tries one queen.
///
/// It pauses when the budget will not pay for a whole pass, and at once if there are no vectors.
pub(super) fn list(
    cpu: Cpu,
    walk: &mut Walk<Whole>,
    budget: &mut Budget,
    on_solution: OnSolution<'_>,
) -> Step<()> {
    dispatch!(
        cpu.without_avx512(),
        |simd| match walk.columns().len() {
            ..=16 => Frontier::<_, u16, { FIELD_BYTES / 2 }>::list(simd, walk, budget, on_solution),
            _ => Frontier::<_, u32, { FIELD_BYTES / 4 }>::list(simd, walk, budget, on_solution),
        },
        else Step::Paused
    )
}

/// A stack of nodes, a field to an array, with the first in order on top.
struct Frontier<S: Simd, L, const CAPACITY: usize> {
    simd: S,
    fields: [[L; CAPACITY]; FIELDS],
    len: usize,
    /// Nodes grow where they lie, so a pass reads them all into here before it writes any.
    splits: [Split<S, L>; VECTORS],
}

/// A vector of nodes that is half way through a pass.
#[derive(Clone, Copy)]
struct Split<S: Simd, L> {
    rest: Nodes<S, L>,
    /// Each child's queen, and its untried squares.
    queen: Vector<S, L>,
    untried: Vector<S, L>,
}

impl<S: Simd, L: Width, const CAPACITY: usize> Frontier<S, L, CAPACITY> {
    const LANES: usize = Vector::<S, L>::LANES;
    /// The nodes that a pass splits, and so the most by which it can grow the frontier.
    const WINDOW: usize = VECTORS * Self::LANES;

    #[inline(always)]
    fn new(simd: S) -> Self {
        debug_assert!(L::ROWS <= Self::WINDOW && 2 * Self::WINDOW <= CAPACITY);
        let none = Vector::splat(simd, L::zeroed());
        let splits = [Split { rest: [none; FIELDS], queen: none, untried: none }; VECTORS];
        Self { simd, fields: [[L::zeroed(); CAPACITY]; FIELDS], len: 0, splits }
    }

    /// A node has room for only the last rows' queens, so those above `top` are left to the walk.
    fn list(
        simd: S,
        walk: &mut Walk<Whole>,
        budget: &mut Budget,
        on_solution: OnSolution<'_>,
    ) -> Step<()> {
        vectorized!(simd, {
            let mut frontier = Self::new(simd);
            let top = walk.columns().len().saturating_sub(L::ROWS).max(walk.fixed_rows());
            while !walk.is_finished() {
                if budget.remaining() < Self::WINDOW as u32 {
                    return Step::Paused;
                }
                if walk.placed().len() >= top {
                    match frontier.search(walk, top, budget, on_solution) {
                        Step::Found(()) => return Step::Found(()),
                        Step::Paused => continue,
                        Step::Finished => walk.give_up_row(top),
                    }
                }
                let _ = budget.lend(1, |one_move| walk.advance(one_move));
            }
            Step::Finished
        })
    }

    /// Searches what `walk` has left of the rows from `top` down. It pauses for want of budget or room.
    #[inline(always)]
    fn search(
        &mut self,
        walk: &mut Walk<Whole>,
        top: usize,
        budget: &mut Budget,
        on_solution: OnSolution<'_>,
    ) -> Step<()> {
        self.start(walk, top);
        // A path is read into the end of this, where it meets the walk's queens.
        let (n, mut columns) = (walk.columns().len(), [0; MAX_SIZE]);
        columns
            .iter_mut()
            .rev()
            .zip(walk.columns().iter().rev())
            .for_each(|(to, &from)| *to = from);
        while let Some(first) = self.len.checked_sub(1) {
            let empty_rows = self.node(first)[FREE_COLUMNS].into().count_ones() as usize;
            if empty_rows == 1 {
                read_path(self.node(first), &mut columns);
                let solution = columns.span(MAX_SIZE - n..MAX_SIZE);
                if on_solution(solution).is_break() {
                    walk.go_past(solution);
                    return Step::Found(());
                }
                self.len = first;
            } else if self.len + Self::WINDOW <= CAPACITY && budget.spend_all(Self::WINDOW as u32) {
                self.pass();
            } else {
                read_path(self.node(first), &mut columns);
                walk.go_to(top, columns.span(MAX_SIZE + top + empty_rows - n - 1..MAX_SIZE));
                return Step::Paused;
            }
        }
        Step::Finished
    }

    /// Starts afresh, with a node for each row from `top` down in which `walk` has squares to try.
    #[inline(always)]
    fn start(&mut self, walk: &Walk<Whole>, top: usize) {
        let set = |columns: u32| Vector::splat(self.simd, L::truncate(columns.into()));
        let mut node = [set(0); FIELDS];
        node[FREE_COLUMNS] = set(low_bits(walk.columns().len() as u32));
        self.len = 0;
        for (row, (&column, untried)) in walk.columns().iter().zip(walk.untried()).enumerate() {
            node[UNTRIED] = node::open(node, 0) & set(untried);
            for (field, lanes) in self.fields.iter_mut().zip(node) {
                field.set(self.len, lanes.lanes()[0]);
            }
            self.len += usize::from(row >= top && node[UNTRIED].is_any());
            node = child(node, set(1 << (column % 32)));
        }
    }

    #[inline(always)]
    fn node(&self, index: usize) -> [L; FIELDS] {
        core::array::from_fn(|field| self.fields[field][index.min(CAPACITY - 1)])
    }

    /// Splits the first nodes.
    #[inline(always)]
    fn pass(&mut self) {
        let bottom = self.len.min(CAPACITY).saturating_sub(Self::WINDOW);
        if self.len < Self::WINDOW {
            self.fields[UNTRIED].span_mut(self.len..Self::WINDOW).fill(L::zeroed());
        }
        for vector in 0..VECTORS {
            let mut rest = self.load(bottom + vector * Self::LANES);
            let is_solution = rest[FREE_COLUMNS].without_lowest_bit().is_zero();
            let queen = rest[UNTRIED].lowest_bit() & !is_solution;
            rest[UNTRIED] = rest[UNTRIED] ^ queen;
            let untried = worth_trying(child(rest, queen)) & !queen.is_zero();
            self.splits[vector] = Split { rest, queen, untried };
        }
        let mut len = bottom;
        for &Split { ref rest, queen, untried } in &self.splits {
            let mut child = child(*rest, queen);
            child[UNTRIED] = untried;
            let merge = Merge::without(rest[UNTRIED].is_zero(), untried.is_zero());
            debug_assert!(len + 2 * Self::LANES <= CAPACITY);
            let at = len.min(CAPACITY - 2 * Self::LANES);
            for (number, field) in self.fields.iter_mut().enumerate() {
                merge.store(rest[number], child[number], field.span_mut(at..at + 2 * Self::LANES));
            }
            len += merge.len();
        }
        self.len = len;
    }

    #[inline(always)]
    fn load(&self, at: usize) -> Nodes<S, L> {
        let mut nodes = [Vector::splat(self.simd, L::zeroed()); FIELDS];
        for (lanes, field) in nodes.iter_mut().zip(&self.fields) {
            *lanes = Vector::load(self.simd, field.span(at..at + Self::LANES));
        }
        nodes
    }
}
