//! Solves one puzzle.

use core::fmt;
use core::ops::ControlFlow;

#[cfg(vectors)]
use super::hand_over::{PATIENCE, PATIENCE_FOR_FIRST};
use super::kernel::backtrack::{Backtracker, Keep};
use super::kernel::bands_scalar::Scalar;
#[cfg(vectors)]
use super::kernel::bands_vector::Vectors;
use super::validate::Conflict;
use crate::simd::cpu::Cpu;
use crate::simd::dispatch;
#[cfg(vectors)]
use crate::simd::vectorized;
use crate::sudoku::grid::digits::Grid;
use crate::{Budget, Step, Tally};

/// The workspace that a [`Solver`] would like: 4 KiB. Any size works, even none, and on a chip
/// 106 words (848 bytes) give nearly full speed.
pub const SOLVER_WORKSPACE_WORDS: usize = 512;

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
    Unique(&'a Grid),
    /// There are several solutions, among them these two.
    Multiple(&'a Grid, &'a Grid),
}

/// A reusable, pausable solver of about 500 bytes.
///
/// The workspace caches boards to back up to. It changes only the speed. On a host, the calls that
/// have no budget take up to 16 KiB of stack for a hard puzzle, to search many branches at once.
///
/// ```
/// use gridlet::sudoku::{Grid, Outcome, SOLVER_WORKSPACE_WORDS, Solver};
///
/// let puzzle: Grid =
///     "6..38...59...67..28.245..1.5......2....213......89..7..9..4.738..49.8.......3....".parse()?;
/// let (mut solver, mut workspace) = (Solver::new(), [0; SOLVER_WORKSPACE_WORDS]);
/// let Outcome::Unique(solution) = solver.solve(&puzzle, &mut workspace) else { panic!() };
/// assert!(solution.to_string().starts_with("617382495"));
/// # Ok::<(), gridlet::Error>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    /// Set only by tests. Otherwise the kernel is chosen at each call.
    pub(super) cpu: Option<Cpu>,
    /// The dead ends after which the lanes get their one try at this search.
    #[cfg(vectors)]
    pub(super) patience: Option<u8>,
    /// Whether they may have the stack when the workspace is too small for them.
    #[cfg(vectors)]
    pub(super) may_use_stack: bool,
    pub(crate) search: Backtracker,
}

/// A solver that keeps to one family of kernels.
#[doc(hidden)]
pub fn solver_on(cpu: Cpu) -> Solver {
    Solver { cpu: Some(cpu), ..Solver::new() }
}

impl Solver {
    /// A solver with nothing to do yet.
    pub const fn new() -> Self {
        Self {
            cpu: None,
            #[cfg(vectors)]
            patience: None,
            #[cfg(vectors)]
            may_use_stack: true,
            search: Backtracker::FINISHED,
        }
    }

    /// Tells apart a conflict, no solution, one solution and several.
    #[inline]
    pub fn solve(&mut self, puzzle: &Grid, workspace: &mut [u64]) -> Outcome<'_> {
        self.start(puzzle);
        if !self.find_next(workspace, Keep::Solution) {
            puzzle.conflict().map_or(Outcome::NoSolution, Outcome::Conflict)
        } else if self.find_next(workspace, Keep::Second) {
            Outcome::Multiple(&self.search.solution, self.search.second_solution())
        } else {
            Outcome::Unique(&self.search.solution)
        }
    }

    /// Finds one solution, without asking whether there are more.
    #[inline]
    pub fn first_solution(&mut self, puzzle: &Grid, workspace: &mut [u64]) -> Option<&Grid> {
        self.start(puzzle);
        #[cfg(vectors)]
        self.patience.replace(PATIENCE_FOR_FIRST);
        self.find_next(workspace, Keep::Solution).then_some(&self.search.solution)
    }

    /// Counts solutions, and stops when it reaches `limit`.
    pub fn count(&mut self, puzzle: &Grid, limit: u64, workspace: &mut [u64]) -> Tally {
        self.start(puzzle);
        Tally::up_to(limit, || self.find_next(workspace, Keep::Nothing))
    }

    /// Calls `on_solution` with each solution, until it breaks.
    #[inline]
    pub fn enumerate(
        &mut self,
        puzzle: &Grid,
        workspace: &mut [u64],
        mut on_solution: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Tally {
        self.start(puzzle);
        let mut tally = Tally::default();
        while self.find_next(workspace, Keep::Solution)
            && tally.record(on_solution(&self.search.solution)).is_continue()
        {}
        tally
    }

    /// Starts a search to be run by [`Self::step`]. A puzzle with a conflict has no solutions.
    #[inline]
    pub fn start(&mut self, puzzle: &Grid) {
        *self.search.givens_mut() = *puzzle;
        self.search.restart();
        #[cfg(vectors)]
        self.patience.replace(PATIENCE);
    }

    /// Searches until it finds a solution, spends the budget or finishes. A unit of budget is one
    /// guess or one backtrack, with all that follows from it.
    ///
    /// The workspace holds nothing from one step to the next, so it may be swapped, resized or
    /// shared. It starts to pay at budgets of a few dozen.
    pub fn step(&mut self, workspace: &mut [u64], budget: &mut Budget) -> Step<&Grid> {
        self.search.forget_snapshots();
        self.advance(workspace, Keep::Solution, budget).map(|()| &self.search.solution)
    }

    /// [`Self::step`] for a count, whose workspace must be as the last step left it.
    #[cfg(feature = "alloc")]
    pub(crate) fn count_step(&mut self, workspace: &mut [u64], budget: &mut Budget) -> Step<()> {
        self.advance(workspace, Keep::Nothing, budget)
    }

    fn find_next(&mut self, workspace: &mut [u64], keep: Keep) -> bool {
        #[cfg(vectors)]
        if let Some(is_found) = self.find_next_with_lanes(workspace, keep) {
            return is_found;
        }
        Budget::unlimited(|budget| self.advance(workspace, keep, budget)).is_some()
    }

    #[inline(never)]
    pub(crate) fn advance(
        &mut self,
        ring: &mut [u64],
        keep: Keep,
        budget: &mut Budget,
    ) -> Step<()> {
        dispatch!(
            self.cpu.unwrap_or_else(Cpu::best).without_avx512(),
            |simd| vectorized!(simd, self.search.advance(Vectors(simd), ring, keep, budget)),
            else self.search.advance(Scalar, ring, keep, budget),
        )
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
