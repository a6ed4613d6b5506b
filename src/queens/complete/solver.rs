//! Solves a [`Puzzle`].

use core::ops::ControlFlow;

use super::constrained::{self, Completion, Progress};
#[cfg(not(small))]
use super::learning::{self, Learning};
use super::puzzle::{MAX_PUZZLE_SIZE, Puzzle};
use crate::learn::DeadEndAllowance;
use crate::queens::board::first_rows;
use crate::queens::check::Conflict;
use crate::simd::cpu::Cpu;
#[cfg(not(small))]
use crate::simd::with_bit_instructions;
use crate::workspace::Seal;
use crate::{Budget, Error, Step, Tally};

/// The workspace that a [`Solver`] or a [`Generator`](crate::queens::Generator) needs for a board of size
/// `n`: 84 words for 8, and 4,256 for 64.
#[inline(never)]
pub const fn solver_workspace_words(n: usize) -> usize {
    constrained::workspace_words(if n < MAX_PUZZLE_SIZE { n } else { MAX_PUZZLE_SIZE })
}

/// The workspace with which a [`Solver`] is fastest. On a host it has room for a search that learns
/// from its dead ends, which hard boards need: 1 MiB for size 32, and 2 MiB for 64.
pub const fn fast_solver_workspace_words(n: usize) -> usize {
    let words = solver_workspace_words(n);
    #[cfg(not(small))]
    let words = words.saturating_add(learning::workspace_words(if n < MAX_PUZZLE_SIZE {
        n
    } else {
        MAX_PUZZLE_SIZE
    }));
    words
}

/// What solving a puzzle showed. These four cases are all there will ever be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Outcome<'a> {
    /// The given queens already break a rule.
    Conflict(Conflict),
    /// They break no rule, but cannot be completed.
    NoSolution,
    /// This is the only solution.
    Unique(&'a [u8]),
    /// There are several solutions, among them this one.
    Multiple(&'a [u8]),
}

/// A reusable, pausable solver of about 100 bytes. Solutions come in no particular order, and a
/// puzzle with a conflict has none.
///
/// Each call that takes a puzzle fails if the workspace is below [`solver_workspace_words`].
/// Boards above 16 × 16 can take hours without [`fast_solver_workspace_words`].
#[derive(Clone, Debug)]
pub struct Solver {
    /// Set only by tests. Otherwise the kernel is chosen at each call.
    #[cfg_attr(small, allow(dead_code, reason = "chips have one kernel"))]
    is_portable: bool,
    /// It covers all of the workspace that is in use.
    seal: Seal,
    progress: Progress,
    #[cfg(not(small))]
    learning: Learning,
}

/// A solver that keeps to one family of kernels.
#[doc(hidden)]
pub fn solver_on(cpu: Cpu) -> Solver {
    Solver { is_portable: cpu == Cpu::Portable, ..Solver::new() }
}

/// Makes a solver that has just been started try the learning search after this many dead ends,
/// and in this many words, however small its board is.
#[doc(hidden)]
#[cfg_attr(small, allow(unused_variables))]
pub fn set_allowance(solver: &mut Solver, dead_ends: u32, spare_words: usize) {
    #[cfg(not(small))]
    {
        solver.learning =
            Learning { allowance: DeadEndAllowance::new(dead_ends), ..Learning::new(spare_words) };
    }
}

impl Solver {
    /// A solver with nothing to do yet.
    pub const fn new() -> Self {
        Self {
            is_portable: false,
            seal: Seal::NONE,
            progress: Progress::FINISHED,
            #[cfg(not(small))]
            learning: Learning::new(0),
        }
    }

    /// Tells apart a conflict, no solution, one solution and several.
    #[inline]
    pub fn solve(
        &mut self,
        puzzle: &Puzzle<'_>,
        workspace: &mut [u64],
    ) -> Result<Outcome<'_>, Error> {
        self.load(puzzle, workspace)?;
        let has_first = self.find_next(workspace);
        self.progress.keeps_columns = true;
        let has_second = self.find_next(workspace);
        self.progress.finish();
        self.reseal(workspace);
        Ok(if !has_first {
            puzzle.conflict().map_or(Outcome::NoSolution, Outcome::Conflict)
        } else if has_second {
            Outcome::Multiple(self.columns())
        } else {
            Outcome::Unique(self.columns())
        })
    }

    /// Finds one solution, without asking whether there are more.
    #[inline]
    pub fn first_solution(
        &mut self,
        puzzle: &Puzzle<'_>,
        workspace: &mut [u64],
    ) -> Result<Option<&[u8]>, Error> {
        self.load(puzzle, workspace)?;
        let is_found = self.find_next(workspace);
        self.reseal(workspace);
        Ok(is_found.then(|| self.columns()))
    }

    /// Counts solutions, and stops when it reaches `limit`.
    pub fn count(
        &mut self,
        puzzle: &Puzzle<'_>,
        limit: u64,
        workspace: &mut [u64],
    ) -> Result<Tally, Error> {
        self.load(puzzle, workspace)?;
        let tally = Tally::up_to(limit, || self.find_next(workspace));
        self.reseal(workspace);
        Ok(tally)
    }

    /// Calls `on_solution` with each solution, until it breaks.
    #[inline]
    pub fn enumerate(
        &mut self,
        puzzle: &Puzzle<'_>,
        workspace: &mut [u64],
        mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<Tally, Error> {
        self.load(puzzle, workspace)?;
        let mut tally = Tally::default();
        while self.find_next(workspace) && tally.record(on_solution(self.columns())).is_continue() {
        }
        self.reseal(workspace);
        Ok(tally)
    }

    /// Starts a search to be run by [`Self::step`]. The puzzle is copied into the workspace.
    pub fn start(&mut self, puzzle: &Puzzle<'_>, workspace: &mut [u64]) -> Result<(), Error> {
        self.load(puzzle, workspace)?;
        self.reseal(workspace);
        Ok(())
    }

    /// The size of the board being searched.
    pub fn size(&self) -> usize {
        self.columns().len()
    }

    /// Searches until it finds a solution, spends the budget or finishes. A unit of budget places
    /// one queen or meets one dead end. Each step checks all of the workspace that is in use, so with
    /// [`fast_solver_workspace_words`] give it thousands of units.
    ///
    /// # Errors
    /// A workspace that is not as the last call left it.
    pub fn step(
        &mut self,
        workspace: &mut [u64],
        budget: &mut Budget,
    ) -> Result<Step<&[u8]>, Error> {
        if self.size() == 0 {
            return Ok(Step::Finished);
        }
        self.seal.check(workspace)?;
        let step = self.advance(workspace, budget);
        self.reseal(workspace);
        Ok(step.map(|()| self.columns()))
    }

    #[inline(never)]
    fn load(&mut self, puzzle: &Puzzle<'_>, workspace: &mut [u64]) -> Result<(), Error> {
        if workspace.len() < solver_workspace_words(puzzle.size()) {
            return Err(Error::WorkspaceTooSmall);
        }
        self.progress.n = puzzle.n;
        #[cfg(not(small))]
        {
            let spare = workspace.len() - solver_workspace_words(puzzle.size());
            self.learning = Learning::new(spare.min(learning::workspace_words(puzzle.size())));
        }
        Completion::new(&mut self.progress, workspace)
            .ok_or(Error::WorkspaceTooSmall)?
            .load(puzzle);
        Ok(())
    }

    /// Every call that hands the workspace back to the caller ends here.
    #[inline(never)]
    fn reseal(&mut self, workspace: &[u64]) {
        let used = solver_workspace_words(self.size());
        #[cfg(not(small))]
        let used = if self.learning.is_active { self.workspace_words() } else { used };
        self.seal = Seal::new(&workspace[..used.min(workspace.len())], used);
    }

    /// How much of the workspace that it was started with it may use.
    #[cfg_attr(small, allow(dead_code, reason = "only the C API needs it"))]
    #[inline(always)]
    pub(crate) fn workspace_words(&self) -> usize {
        let words = solver_workspace_words(self.size());
        #[cfg(not(small))]
        let words = words + self.learning.room;
        words
    }

    fn columns(&self) -> &[u8] {
        first_rows(&self.progress.columns, self.progress.n)
    }

    fn find_next(&mut self, workspace: &mut [u64]) -> bool {
        Budget::unlimited(|budget| self.advance(workspace, budget)).is_some()
    }

    #[cfg(small)]
    #[inline(never)]
    fn advance(&mut self, workspace: &mut [u64], budget: &mut Budget) -> Step<()> {
        Completion::new(&mut self.progress, workspace)
            .and_then(|mut search| search.advance(&mut DeadEndAllowance::new(0), budget))
            .unwrap_or(Step::Finished)
    }

    #[cfg(not(small))]
    #[inline(never)]
    fn advance(&mut self, workspace: &mut [u64], budget: &mut Budget) -> Step<()> {
        let cpu = if self.is_portable { Cpu::Portable } else { Cpu::best() };
        let (small, rest) =
            workspace.split_at_mut(workspace.len().min(solver_workspace_words(self.size())));
        let Self { progress, learning, .. } = self;
        let (own, _) = rest.split_at_mut(rest.len().min(learning.room));
        loop {
            if let Some(step) = learning.advance(progress, small, own, budget) {
                return step;
            }
            let Some(mut search) = Completion::new(progress, small) else {
                debug_assert!(false, "the workspace was checked");
                return Step::Finished;
            };
            if let Some(step) =
                with_bit_instructions!(cpu, search.advance(&mut learning.allowance, budget))
            {
                return step;
            }
            learning.take_level(progress, small, own);
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
