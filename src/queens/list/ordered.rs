//! Lists solutions in lexicographic order.
//!
//! All the state that a search has is a [`Walk`]. On a host with vectors, any long stretch of it
//! is run by a `frontier`, which hands the walk back further on.

use core::iter::FusedIterator;
use core::ops::ControlFlow::{self, Break, Continue};

#[cfg(all(vectors, not(small)))]
use super::frontier;
use super::walk::{Walk, Whole};
use crate::queens::board::{MAX_SIZE, Solution, size_within};
use crate::queens::symmetry::Scope;
use crate::simd::cpu::Cpu;
use crate::{Budget, Error, Step, Tally};

/// Calls `on_solution` with each solution in lexicographic order, until it breaks.
///
/// With vector instructions it searches a board in each lane, on under 16 KiB of stack.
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
    if cfg!(small) {
        // The same, in the least flash.
        while !tally.stopped
            && Budget::unlimited(|budget| advance(&mut walk, scope, budget)).is_some()
        {
            let _ = tally.record(on_solution(walk.columns()));
        }
    } else {
        let mut search = Search { walk, scope };
        Budget::unlimited(|budget| search.list(budget, |found| tally.record(on_solution(found))));
    }
    Ok(tally)
}

/// A pausable search for solutions in lexicographic order, and an iterator over them.
///
/// A unit of budget tries one queen or takes one back. With a budget of 10,000 or more, a host tries
/// many at once, as [`solve`] does. Each call starts that afresh, so a call that takes many solutions
/// ([`Self::list`] or [`Self::fill`]) is several times as fast as taking them one by one.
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

    /// A search that has the queens `above`, and tries `column` of the next row first.
    #[cfg(not(small))]
    pub(super) fn from_square(n: u8, above: &[u8], column: u8) -> Self {
        let mut walk = Walk::new(n);
        walk.go_to(0, above);
        walk.go_to(above.len(), &[column]);
        Self { walk, scope: Scope::All }
    }

    /// The size of the board.
    pub fn size(&self) -> usize {
        self.walk.columns().len()
    }

    /// The queens that stand on the board now: the columns of as many rows from the top as have one.
    /// With a budget of 1 for each [`Self::walk`], a front end can show the search at work. The last
    /// row's queen never stands, since she completes a solution.
    pub fn placement(&self) -> &[u8] {
        self.walk.placed()
    }

    /// Searches until it finds a solution, spends the budget or finishes.
    pub fn step(&mut self, budget: &mut Budget) -> Step<&[u8]> {
        self.list(budget, |_| Break(())).map(|()| self.walk.columns())
    }

    /// As [`Self::step`], but one move at a time whatever the budget. So the [`Self::placement`]
    /// after so many moves is the same on every processor.
    pub fn walk(&mut self, budget: &mut Budget) -> Step<&[u8]> {
        advance(&mut self.walk, self.scope, budget).map(|()| self.walk.columns())
    }

    /// Calls `on_solution` with each solution until it breaks, which gives [`Step::Found`], or until
    /// the budget is spent or the search finishes. The next call continues from there.
    #[inline(always)]
    pub fn list(
        &mut self,
        budget: &mut Budget,
        on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Step<()> {
        list_on(Cpu::best(), self, budget, on_solution)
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
        let end = self.list(budget, |columns| {
            let slot = solutions.split_off_mut(..columns.len()).unwrap_or_default();
            slot.iter_mut().zip(columns).for_each(|(to, &from)| *to = from);
            written += 1;
            if solutions.len() < columns.len() { Break(()) } else { Continue(()) }
        });
        Ok(Fill { written, end })
    }

    /// Cuts a new search into searches that need nothing of each other, so that threads can share
    /// it. One after another, they give its solutions in order. Most have some thousands of them,
    /// but some have none, and on the largest boards some have millions. It is only for hosts.
    ///
    /// ```
    /// use gridlet::queens::{Scope, Search};
    ///
    /// let whole = Search::new(13, Scope::Unique)?;
    /// assert!(whole.clone().branches().flatten().eq(whole));
    /// # Ok::<(), gridlet::Error>(())
    /// ```
    #[cfg(not(small))]
    pub fn branches(self) -> impl Iterator<Item = Self> + Send {
        let Self { mut walk, scope } = self;
        let fixed_rows = (2 * walk.columns().len()).saturating_sub(22) / 3;
        core::iter::from_fn(move || {
            while !walk.is_finished() && (scope == Scope::All || !is_past_middle(walk.columns())) {
                if walk.placed().len() >= fixed_rows {
                    return Some(Self { walk: walk.split_off(), scope });
                }
                let _ = walk.advance(&mut Budget::new(1));
            }
            None
        })
    }
}

#[doc(hidden)]
#[inline(always)]
#[cfg_attr(any(small, not(vectors)), expect(unused_variables, unused_mut))]
pub fn list_on(
    cpu: Cpu,
    &mut Search { ref mut walk, scope }: &mut Search,
    budget: &mut Budget,
    mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Step<()> {
    #[cfg(all(vectors, not(small)))]
    if let end @ (Step::Found(()) | Step::Finished) =
        hurry(cpu, walk, scope, budget, &mut on_solution)
    {
        return end;
    }
    list_by_moves(walk, scope, budget, on_solution)
}

/// Lists with a frontier, if the budget is long enough. It may pause with budget left.
#[cfg(all(vectors, not(small)))]
fn hurry(
    cpu: Cpu,
    walk: &mut Walk<Whole>,
    scope: Scope,
    budget: &mut Budget,
    mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Step<()> {
    const LONG_BUDGET: u32 = 10_000;
    /// A frontier takes as long as so many moves to fill up, and many calls are over by then.
    const FIRST_MOVES: u32 = 1024;

    if budget.remaining() < LONG_BUDGET {
        return Step::Paused;
    }
    match budget.lend(FIRST_MOVES, |moves| list_by_moves(walk, scope, moves, &mut on_solution)) {
        Step::Paused => {}
        end => return end,
    }
    let mut is_over = false;
    let end = frontier::list(cpu, walk, budget, &mut |columns| {
        if scope.includes(columns) {
            return on_solution(columns);
        }
        is_over = is_past_middle(columns);
        if is_over { Break(()) } else { Continue(()) }
    });
    if is_over {
        walk.finish();
        return Step::Finished;
    }
    end
}

#[inline(always)]
fn list_by_moves(
    walk: &mut Walk<Whole>,
    scope: Scope,
    budget: &mut Budget,
    mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Step<()> {
    loop {
        match advance(walk, scope, budget) {
            Step::Found(()) if on_solution(walk.columns()).is_continue() => {}
            end => return end,
        }
    }
}

/// Walks on to the next solution within `scope`.
#[inline(always)]
fn advance(walk: &mut Walk<Whole>, scope: Scope, budget: &mut Budget) -> Step<()> {
    loop {
        match walk.advance(budget) {
            Step::Found(()) if scope.includes(walk.columns()) => return Step::Found(()),
            Step::Found(()) if is_past_middle(walk.columns()) => walk.finish(),
            Step::Found(()) => {}
            end => return end,
        }
    }
}

/// Whether the top queen is right of the middle. Each solution from there on has a mirror image
/// that came before it.
#[inline(always)]
fn is_past_middle(columns: &[u8]) -> bool {
    columns.first().is_some_and(|&top| usize::from(top) * 2 >= columns.len())
}

impl Iterator for Search {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        Budget::unlimited(|budget| self.step(budget).map(Solution::new))
    }
}

impl FusedIterator for Search {}
