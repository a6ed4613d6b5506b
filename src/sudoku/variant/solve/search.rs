//! Chooses the engine, and shares out the workspace.
//!
//! On a host a classic puzzle goes to the 9 × 9 kernels. Any other starts with the small search,
//! which hands what is left to the learning search if it meets many dead ends.
//!
//! ```text
//! | the latest solution, an earlier one | the small search | the learning search ...
//! ```

use super::backtrack::{self, Backtrack, Progress, Turn};
use super::encode;
use crate::learn::{DeadEndAllowance, Learner};
use crate::lookup::Lookup;
use crate::simd::cpu::Cpu;
use crate::simd::with_bit_instructions;
#[cfg(not(small))]
use crate::sudoku::solve::{kernel::backtrack::Keep, solver::Solver as Classic};
use crate::sudoku::variant::rules::puzzle::Puzzle;
use crate::sudoku::variant::rules::rule::Rule;
use crate::sudoku::variant::rules::shape::MAX_SIZE;
use crate::sudoku::variant::rules::view::Rules;
#[cfg(not(small))]
use crate::sudoku::{Cell, Grid};
use crate::{Budget, Error, Step};

/// The least workspace for a grid of this side: 2.8 KiB for 9 and 21 KiB for 25, or on a chip a
/// quarter less.
///
/// A killer is much faster with 200 words more, for the sums that its cages imply.
pub const fn solver_workspace_words(size: u8) -> usize {
    let size = if size < MAX_SIZE { size } else { MAX_SIZE } as usize;
    solutions_words(size) + backtrack::min_bytes(size).div_ceil(8)
}

/// The workspace with which a grid of this side is solved fastest. On a host that has room for
/// the learning search, which only hard puzzles touch: 2 MiB for 9, and 15 MiB for 25.
pub const fn fast_solver_workspace_words(size: u8) -> usize {
    let size = if size < MAX_SIZE { size } else { MAX_SIZE } as usize;
    // Words of clauses for each cell. With fewer it backtracks sooner; it was not measured finely.
    let learning = if cfg!(small) { 0 } else { (size * size).saturating_mul(3200) };
    (solutions_words(size) + backtrack::max_bytes(size).div_ceil(8)).saturating_add(learning)
}

const fn solutions_words(size: usize) -> usize {
    (2 * size * size).div_ceil(8)
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is no heap to put it on")]
enum Engine {
    Small,
    Learning,
    #[cfg(not(small))]
    Classic(Classic),
}

/// A search without its rules and workspace. Each call must be given the same rules as
/// [`Self::start_puzzle`], and the workspace as the last call left it.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    engine: Engine,
    progress: Progress,
    pub(super) allowance: DeadEndAllowance,
    pub(super) cpu: Cpu,
}

/// The parts of a workspace.
struct Parts<'a> {
    solutions: &'a mut [u8],
    small: &'a mut [u64],
    learning: &'a mut [u64],
}

impl<'a> Parts<'a> {
    #[inline(always)]
    fn of(rules: Rules<'_>, workspace: &'a mut [u64]) -> Option<Self> {
        let size = rules.size().into();
        let (solutions, rest) = workspace.split_at_mut_checked(solutions_words(size))?;
        let (small, learning) =
            rest.split_at_mut(rest.len().min(backtrack::max_bytes(size).div_ceil(8)));
        Some(Self { solutions: bytemuck::must_cast_slice_mut(solutions), small, learning })
    }
}

impl Search {
    /// A search with nothing to do yet.
    pub(crate) const fn new() -> Self {
        Self {
            engine: Engine::Small,
            progress: Progress::FINISHED,
            allowance: DeadEndAllowance::ENDLESS,
            cpu: Cpu::Portable,
        }
    }

    /// Starts on a puzzle's givens and marks.
    #[inline]
    pub(crate) fn start_puzzle(
        &mut self,
        puzzle: &Puzzle,
        workspace: &mut [u64],
    ) -> Result<(), Error> {
        #[cfg(not(small))]
        if let Some(grid) = puzzle.to_classic()
            && workspace.len() >= solver_workspace_words(puzzle.rules().size())
        {
            let mut classic = Classic::new();
            classic.start(&grid);
            self.engine = Engine::Classic(classic);
            return Ok(());
        }
        self.start_small(puzzle, workspace)
    }

    /// Starts on those solutions of a classic puzzle in which a blank `cell` is not `digit`.
    #[cfg(not(small))]
    pub(crate) fn start_classic_without(&mut self, givens: &Grid, cell: Cell, digit: u8) {
        if !matches!(self.engine, Engine::Classic(_)) {
            self.engine = Engine::Classic(Classic::new());
        }
        if let Engine::Classic(classic) = &mut self.engine {
            classic.start(givens);
            classic.search.restart_without(cell, digit);
        }
    }

    /// [`Self::start_puzzle`] with the small search, even for a classic puzzle.
    #[inline]
    fn start_small(&mut self, puzzle: &Puzzle, workspace: &mut [u64]) -> Result<(), Error> {
        let rules = puzzle.rules();
        let parts = Parts::of(rules, workspace).ok_or(Error::WorkspaceTooSmall)?;
        let Some(search) = &mut Backtrack::new(&mut self.progress, rules, parts.small) else {
            return Err(Error::WorkspaceTooSmall);
        };
        search.load(puzzle);
        (self.engine, self.allowance) = (Engine::Small, DeadEndAllowance::new(allowance(rules)));
        self.cpu = Cpu::best();
        Ok(())
    }

    /// Starts over, with each cell also held to the digits that `allowed` gives. That is shown the
    /// kept solution, which stays as it is.
    #[inline(never)]
    pub(super) fn restart_within(
        &mut self,
        puzzle: &Puzzle,
        workspace: &mut [u64],
        allowed: impl Fn(u16, &[u8]) -> u32,
    ) -> Option<()> {
        self.start_small(puzzle, workspace).ok()?;
        let (rules, cells) = (puzzle.rules(), puzzle.shape().cell_count());
        let parts = Parts::of(rules, workspace)?;
        let kept = parts.solutions.span(cells..2 * cells);
        Backtrack::new(&mut self.progress, rules, parts.small)?
            .restrict(|cell| allowed(cell, kept));
        Some(())
    }

    /// Goes on to the next solution. A unit of budget is one guess or one dead end.
    #[inline(never)]
    pub(crate) fn advance(
        &mut self,
        rules: Rules<'_>,
        workspace: &mut [u64],
        budget: &mut Budget,
    ) -> Step<()> {
        let Some(mut parts) = Parts::of(rules, workspace) else { return Step::Finished };
        #[cfg(not(small))]
        if let Engine::Classic(classic) = &mut self.engine {
            return classic.advance(parts.small, Keep::Solution, budget).map(|()| {
                parts
                    .solutions
                    .iter_mut()
                    .zip(classic.search.solution.0)
                    .for_each(|(to, from)| *to = from);
            });
        }
        if let Engine::Small = self.engine
            && let Some(step) =
                with_bit_instructions!(self.cpu, self.backtrack(rules, &mut parts, budget))
        {
            return step;
        }
        let learner = cfg!(not(small)).then(|| Learner::resume(parts.learning)).flatten();
        learner.map_or(Step::Finished, |mut learner| {
            learner
                .advance(budget)
                .map(|()| encode::write_solution(&learner, rules, parts.solutions))
        })
    }

    /// Runs the small search. Returns nothing once it has handed over.
    #[inline(always)]
    fn backtrack(
        &mut self,
        rules: Rules<'_>,
        parts: &mut Parts<'_>,
        budget: &mut Budget,
    ) -> Option<Step<()>> {
        let Some(search) = &mut Backtrack::new(&mut self.progress, rules, parts.small) else {
            return Some(Step::Finished);
        };
        while !search.is_finished() {
            if !budget.spend() {
                return Some(Step::Paused);
            }
            match search.take_turn(self.cpu) {
                Turn::Solved => {
                    search.write_solution(parts.solutions);
                    self.allowance.note_solution();
                    return Some(Step::Found(()));
                }
                Turn::DeadEnd
                    if self.allowance.note_dead_end()
                        && search.has_guessed()
                        && encode::hand_over(search, parts.learning).is_some() =>
                {
                    self.engine = Engine::Learning;
                    return None;
                }
                _ => {}
            }
        }
        Some(Step::Finished)
    }

    /// The solution that [`Self::advance`] last found.
    #[inline]
    pub(crate) fn solution<'a>(&self, rules: Rules<'_>, workspace: &'a [u64]) -> &'a [u8] {
        bytemuck::must_cast_slice::<u64, u8>(workspace).span(0..rules.cell_count())
    }

    /// Copies that solution to where [`Self::kept_solution`] finds it.
    pub(crate) fn keep_solution(&self, rules: Rules<'_>, workspace: &mut [u64]) {
        let (bytes, cells) =
            (bytemuck::must_cast_slice_mut::<u64, u8>(workspace), rules.cell_count());
        (0..cells).for_each(|cell| bytes.set(cells + cell, bytes.at(cell)));
    }

    #[inline]
    pub(crate) fn kept_solution<'a>(&self, rules: Rules<'_>, workspace: &'a [u64]) -> &'a [u8] {
        bytemuck::must_cast_slice::<u64, u8>(workspace)
            .span(rules.cell_count()..2 * rules.cell_count())
    }
}

/// How many dead ends make the learning search worth setting up. Too few, and everyday puzzles pay
/// for it. Only where a killer begins was measured: on hard 9 × 9 killers with cages deleted at random,
/// an early hand-over was several times slower once half the cells were caged, and no faster below that.
fn allowance(rules: Rules<'_>) -> u32 {
    let caged: usize = rules.cages().map(|cage| cage.cells.len()).sum();
    let is_killer = 2 * caged >= usize::from(rules.cell_count());
    match rules.size() {
        // The derived sums, which only the small search follows in full, matter more than learning.
        ..=9 if is_killer => 2_000_000,
        // With vectors it follows rules about nearby cells further than the learning search does.
        ..=9 if cfg!(vectors) && rules.has(Rule::NonConsecutive) => 20_000,
        ..=9 if cfg!(vectors) && rules.has_pairs() && caged == 0 => 1_000,
        _ if caged != 0 => 2_000,
        ..=9 => 150,
        _ => 60,
    }
}
