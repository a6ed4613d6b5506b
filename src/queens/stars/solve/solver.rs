//! Solves, counts and enumerates.

use core::ops::ControlFlow;

use super::search::{Search, check_workspace};
use crate::learn::DeadEndAllowance;
use crate::queens::stars::board::{Board, Conflict};
use crate::queens::stars::squares::Squares;
use crate::{Budget, Error, Step, Tally};

/// What solving a board showed. These four cases are all there will ever be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Outcome {
    /// The stars on the board already break a rule.
    Conflict(Conflict),
    /// They break no rule, but cannot be completed.
    NoSolution,
    /// These stars are the only solution.
    Unique(Squares),
    /// There are several solutions, among them this one.
    Multiple(Squares),
}

/// A pausable search for the solutions of one board. It keeps the board's stars and crosses.
/// Solutions come in no particular order, and a board with a conflict has none.
///
/// ```
/// use gridlet::queens::stars::{Board, Solver, fast_solver_workspace_words};
///
/// let board = Board::new(4, 1, &[0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3])?;
/// let mut workspace = vec![0; fast_solver_workspace_words(4)];
/// assert_eq!(Solver::new(&board, &mut workspace)?.count(u64::MAX).found, 2);
/// # Ok::<(), gridlet::Error>(())
/// ```
#[derive(Debug)]
pub struct Solver<'w> {
    search: Search,
    conflict: Option<Conflict>,
    workspace: &'w mut [u64],
}

/// A solver that tries the learning search after this many dead ends, or never for 0.
#[doc(hidden)]
pub fn with_allowance(mut solver: Solver<'_>, dead_ends: u32) -> Solver<'_> {
    solver.search.allowance = DeadEndAllowance::new(dead_ends);
    solver
}

impl<'w> Solver<'w> {
    /// Starts a search. The board is copied into the workspace.
    ///
    /// # Errors
    /// A workspace below [`solver_workspace_words`](super::search::solver_workspace_words).
    #[inline]
    pub fn new(board: &Board<'_>, workspace: &'w mut [u64]) -> Result<Self, Error> {
        check_workspace(board, workspace)?;
        let mut search = Search::FINISHED;
        search.start(board, workspace);
        Ok(Self { search, conflict: board.conflict(), workspace })
    }

    /// Searches until it finds a solution, spends the budget or finishes. A unit of budget is one
    /// guess or one dead end.
    #[inline]
    pub fn step(&mut self, budget: &mut Budget) -> Step<&Squares> {
        self.search.advance(self.workspace, budget).map(|()| self.search.solution())
    }

    /// Finds one more solution, with no budget.
    #[inline]
    pub fn next_solution(&mut self) -> Option<&Squares> {
        self.search.find_next(self.workspace).then(|| self.search.solution())
    }

    /// Tells apart a conflict, no solution, one solution and several, with no budget.
    #[inline]
    pub fn solve(mut self) -> Outcome {
        match self.next_solution().cloned() {
            None => self.conflict.map_or(Outcome::NoSolution, Outcome::Conflict),
            Some(first) if self.next_solution().is_some() => Outcome::Multiple(first),
            Some(only) => Outcome::Unique(only),
        }
    }

    /// Counts the solutions not yet found, with no budget, and stops when it reaches `limit`.
    #[inline]
    pub fn count(&mut self, limit: u64) -> Tally {
        Tally::up_to(limit, || self.next_solution().is_some())
    }

    /// Calls `on_solution` with each solution not yet found, with no budget, until it breaks.
    #[inline]
    pub fn enumerate(&mut self, mut on_solution: impl FnMut(&Squares) -> ControlFlow<()>) -> Tally {
        let mut tally = Tally::default();
        while self
            .next_solution()
            .is_some_and(|found| tally.record(on_solution(found)).is_continue())
        {}
        tally
    }
}
