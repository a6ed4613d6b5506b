//! The public calls.

use core::fmt;
use core::ops::ControlFlow;

use super::search::Search;
use crate::learn::DeadEndAllowance;
use crate::simd::cpu::Cpu;
use crate::sudoku::variant::rules::check::Conflict;
use crate::sudoku::variant::rules::puzzle::Puzzle;
use crate::{Budget, Error, Step, Tally};

/// What solving a puzzle showed. These four cases are all there will ever be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Outcome<'a> {
    /// The givens already break a rule.
    Conflict(Conflict),
    /// The givens break no rule, but cannot be completed.
    NoSolution,
    /// This is the only solution.
    Unique(&'a [u8]),
    /// There are several solutions, among them these two.
    Multiple(&'a [u8], &'a [u8]),
}

/// A pausable search for the solutions of one puzzle, each a digit for every cell.
///
/// Each solution comes once, in no particular order, and each call goes on from where the last one
/// stopped. The player's entries and notes play no part.
///
/// ```
/// use gridlet::sudoku::variant::{Outcome, PuzzleBuf, Solver, fast_solver_workspace_words};
///
/// let puzzle: PuzzleBuf = "box=2x2 rules=diagonal givens=123.............".parse().unwrap();
/// let mut workspace = vec![0; fast_solver_workspace_words(4)];
/// assert_eq!(Solver::new(&puzzle, &mut workspace)?.count(u64::MAX).found, 2);
/// let Outcome::Multiple(first, _) = Solver::new(&puzzle, &mut workspace)?.solve() else { panic!() };
/// assert_eq!(first[..4], [1, 2, 3, 4]);
/// # Ok::<(), gridlet::Error>(())
/// ```
pub struct Solver<'a> {
    puzzle: &'a Puzzle,
    workspace: &'a mut [u64],
    search: Search,
}

/// A solver that tries the learning search after this many dead ends, or never for 0.
#[doc(hidden)]
pub fn with_allowance(mut solver: Solver<'_>, dead_ends: u32) -> Solver<'_> {
    solver.search.allowance = DeadEndAllowance::new(dead_ends);
    solver
}

/// A solver that uses this family of kernels, unless its puzzle is a classic one.
#[doc(hidden)]
pub fn with_cpu(mut solver: Solver<'_>, cpu: Cpu) -> Solver<'_> {
    solver.search.cpu = cpu;
    solver
}

impl<'a> Solver<'a> {
    /// Starts a search. [`fast_solver_workspace_words`](super::search::fast_solver_workspace_words) make it
    /// fastest.
    ///
    /// # Errors
    /// A workspace below [`solver_workspace_words`](super::search::solver_workspace_words).
    #[inline]
    pub fn new(puzzle: &'a Puzzle, workspace: &'a mut [u64]) -> Result<Self, Error> {
        let mut search = Search::new();
        search.start_puzzle(puzzle, workspace)?;
        Ok(Self { puzzle, workspace, search })
    }

    /// Tells apart a conflict, no solution, one solution and several.
    #[inline]
    pub fn solve(mut self) -> Outcome<'a> {
        let rules = self.puzzle.rules();
        if !self.find_next() {
            return self.puzzle.conflict().map_or(Outcome::NoSolution, Outcome::Conflict);
        }
        self.search.keep_solution(rules, self.workspace);
        let has_second = self.find_next();
        let first = self.search.kept_solution(rules, self.workspace);
        if has_second {
            Outcome::Multiple(first, self.search.solution(rules, self.workspace))
        } else {
            Outcome::Unique(first)
        }
    }

    /// Finds one solution, without asking whether there are more.
    #[inline]
    pub fn first_solution(mut self) -> Option<&'a [u8]> {
        self.find_next().then(|| self.search.solution(self.puzzle.rules(), self.workspace))
    }

    /// Finds one more solution, with no budget.
    #[inline]
    pub fn next_solution(&mut self) -> Option<&[u8]> {
        self.find_next().then(|| self.solution())
    }

    /// Counts solutions, and stops when it reaches `limit`.
    #[inline]
    pub fn count(&mut self, limit: u64) -> Tally {
        Tally::up_to(limit, || self.find_next())
    }

    /// Calls `on_solution` with each solution, until it breaks.
    #[inline]
    pub fn enumerate(&mut self, mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>) -> Tally {
        let mut tally = Tally::default();
        while self.find_next() && tally.record(on_solution(self.solution())).is_continue() {}
        tally
    }

    /// Searches until it finds a solution, spends the budget or finishes. A unit of budget is one
    /// guess or one dead end, with all that follows from it.
    #[inline]
    pub fn step(&mut self, budget: &mut Budget) -> Step<&[u8]> {
        self.advance(budget).map(|()| self.solution())
    }

    fn solution(&self) -> &[u8] {
        self.search.solution(self.puzzle.rules(), self.workspace)
    }

    fn find_next(&mut self) -> bool {
        Budget::unlimited(|budget| self.advance(budget)).is_some()
    }

    fn advance(&mut self, budget: &mut Budget) -> Step<()> {
        self.search.advance(self.puzzle.rules(), self.workspace, budget)
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
