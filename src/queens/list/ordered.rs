//! Lists solutions in lexicographic order.

use core::iter::FusedIterator;
use core::ops::ControlFlow;

use super::walk::{Walk, Whole};
use crate::queens::board::{MAX_SIZE, Solution, size_within};
use crate::queens::symmetry::Scope;
use crate::{Budget, Error, Step, Tally};

/// Calls `on_solution` with each solution in lexicographic order, until it breaks.
///
/// ```
/// use core::ops::ControlFlow;
/// use gridlet::queens::{self, Scope};
///
/// let tally = queens::solve(8, Scope::All, |columns| {
///     assert_eq!(columns.len(), 8);
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(tally.found, 92);
/// # Ok::<(), gridlet::Error>(())
/// ```
///
/// # Errors
/// A size outside 1 to [`MAX_SIZE`].
#[inline(always)]
pub fn solve(
    n: usize,
    scope: Scope,
    mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Result<Tally, Error> {
    let mut walk = Walk::new(size_within(n, 1..=MAX_SIZE)?);
    let mut tally = Tally::default();
    while !tally.stopped && Budget::unlimited(|budget| advance(&mut walk, scope, budget)).is_some()
    {
        let _ = tally.record(on_solution(walk.columns()));
    }
    Ok(tally)
}

/// A pausable search for solutions in lexicographic order, and an iterator over them.
///
/// A unit of budget tries one queen or takes one back.
#[derive(Clone, Debug)]
pub struct Search {
    walk: Walk<Whole>,
    scope: Scope,
}

/// What [`Search::fill`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Fill {
    /// The number of solutions written.
    pub written: usize,
    /// Why it returned: [`Step::Found`] means that the buffer is full.
    pub end: Step<()>,
}

impl Search {
    /// Starts a search on a board of size `n`.
    ///
    /// # Errors
    /// A size outside 1 to [`MAX_SIZE`].
    #[inline]
    pub fn new(n: usize, scope: Scope) -> Result<Self, Error> {
        Ok(Self { walk: Walk::new(size_within(n, 1..=MAX_SIZE)?), scope })
    }

    /// The size of the board.
    pub fn size(&self) -> usize {
        self.walk.columns().len()
    }

    /// The queens that stand on the board now: the columns of as many rows from the top as have one.
    /// With a budget of 1 for each [`Self::step`], a front end can show the search at work. The last
    /// row's queen never stands, since she completes a solution.
    pub fn placement(&self) -> &[u8] {
        self.walk.placed()
    }

    /// Searches until it finds a solution, spends the budget or finishes.
    pub fn step(&mut self, budget: &mut Budget) -> Step<&[u8]> {
        advance(&mut self.walk, self.scope, budget).map(|()| self.walk.columns())
    }

    /// Writes solutions end to end into `solutions` until no more fit, the budget is spent or the
    /// search finishes. The next call continues from there.
    ///
    /// # Errors
    /// A buffer with no room for one solution.
    pub fn fill(&mut self, budget: &mut Budget, mut solutions: &mut [u8]) -> Result<Fill, Error> {
        if solutions.len() < self.size() {
            return Err(Error::BufferTooShort);
        }
        let mut written = 0;
        while let Some((slot, rest)) = solutions.split_at_mut_checked(self.size()) {
            match self.step(budget) {
                Step::Found(columns) => {
                    slot.iter_mut().zip(columns).for_each(|(to, &from)| *to = from)
                }
                end => return Ok(Fill { written, end: end.map(drop) }),
            }
            solutions = rest;
            written += 1;
        }
        Ok(Fill { written, end: Step::Found(()) })
    }
}

/// Walks on to the next solution within `scope`.
#[inline(always)]
fn advance(walk: &mut Walk<Whole>, scope: Scope, budget: &mut Budget) -> Step<()> {
    loop {
        match walk.advance(budget) {
            Step::Found(()) if scope.includes(walk.columns()) => return Step::Found(()),
            // Every later solution has a mirror image that came before it.
            Step::Found(()) if walk.is_past_middle() => walk.finish(),
            Step::Found(()) => {}
            end => return end,
        }
    }
}

impl Iterator for Search {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        Budget::unlimited(|budget| self.step(budget).map(Solution::new))
    }
}

impl FusedIterator for Search {}
