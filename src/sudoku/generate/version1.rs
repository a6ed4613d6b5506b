//! Makes puzzles.
//!
//! An attempt fills a random grid, then takes clues away in random order as long as the solution
//! stays unique. While the techniques of the level asked for get stuck on the result, a clue
//! from where it got stuck goes back in. An attempt that ends up too easy is thrown away.
//!
//! Only the solver's verdicts are used, never its order of search, so every kernel makes the same
//! puzzle. Stored seeds depend on everything else here: to change it, add a version.

use super::fill::Filler;
use super::shortcut::has_other_solution;
use super::symmetry::Symmetry;
use crate::rng::Rng;
use crate::sudoku::grid::cell::Cell;
use crate::sudoku::grid::digits::Grid;
use crate::sudoku::solve::kernel::backtrack::Keep;
use crate::sudoku::solve::solver::Solver;
use crate::sudoku::tutor::search::TechniqueSearch;
use crate::sudoku::tutor::technique::Level;
use crate::{Budget, Error, GaveUp, Step};

/// What to generate. The same request gives the same puzzle on every target and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Request {
    /// The version of the generator that the seed is for. This release has only 1.
    pub version: u32,
    /// Any number.
    pub seed: u64,
    /// The exact level, or `None` for any. With any level and no symmetry, the puzzle is minimal.
    pub level: Option<Level>,
    /// The pattern of the clues.
    pub symmetry: Symmetry,
    /// The number of full grids to try before giving up.
    pub max_attempts: u32,
}

impl Request {
    /// A request for any level, with no symmetry and 10,000 attempts.
    pub const fn new(version: u32, seed: u64) -> Self {
        Self { version, seed, level: None, symmetry: Symmetry::None, max_attempts: 10_000 }
    }

    /// Checks that this release can take the request.
    ///
    /// # Errors
    /// A version that it does not have.
    pub const fn check(&self) -> Result<(), Error> {
        if self.version == 1 { Ok(()) } else { Err(Error::UnknownVersion) }
    }
}

/// A new puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Generated<'a> {
    /// The givens.
    pub puzzle: &'a Grid,
    /// Their only solution.
    pub solution: &'a Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Finished,
    StartingAttempt,
    Filling,
    /// About to take away the orbit of the cell at this place in the order.
    Removing(u8),
    /// The solver is looking for a solution that differs in this member of that orbit.
    Testing(u8, Cell),
    StartingGrade,
    Grading,
    Done,
}

/// A reusable, pausable generator of about 1,500 bytes.
///
/// ```
/// use gridlet::sudoku::{Generator, Level, Request};
///
/// let mut request = Request::new(1, 2026_12_25);
/// request.level = Some(Level::Hard);
/// let mut generator = Generator::new();
/// generator.start(&request)?;
/// println!("{:#}", generator.generate().unwrap().puzzle);
/// # Ok::<(), gridlet::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    phase: Phase,
    level: Option<Level>,
    symmetry: Symmetry,
    attempts_left: u32,
    rng: Rng,
    order: [u8; 81],
    filler: Filler,
    steps: TechniqueSearch,
    /// Its givens are the puzzle so far.
    solver: Solver,
}

impl Generator {
    /// A generator with nothing to do yet.
    pub const fn new() -> Self {
        Self {
            phase: Phase::Finished,
            level: None,
            symmetry: Symmetry::None,
            attempts_left: 0,
            rng: Rng::UNSEEDED,
            order: [0; 81],
            filler: Filler::BLANK,
            steps: TechniqueSearch::BLANK,
            solver: Solver::new(),
        }
    }

    /// Takes up a request.
    ///
    /// # Errors
    /// A version that this release does not have.
    pub fn start(&mut self, request: &Request) -> Result<(), Error> {
        request.check()?;
        (self.phase, self.level, self.symmetry) =
            (Phase::StartingAttempt, request.level, request.symmetry);
        // One seed's easy puzzle must not give away the solution of its hard one.
        let kind = request.level.map_or(0, |level| level as u64) << 8 | request.symmetry as u64;
        let seed = request.seed ^ kind.wrapping_mul(0xD1B5_4A32_D192_ED03);
        self.attempts_left = request.max_attempts;
        self.rng.seed(seed);
        Ok(())
    }

    /// Runs the request to its end, with no budget.
    ///
    /// # Errors
    /// No attempt met the request, or none is under way.
    pub fn generate(&mut self) -> Result<Generated<'_>, GaveUp> {
        Budget::unlimited(|budget| self.advance(budget))
            .unwrap_or(Err(GaveUp))
            .map(|()| self.generated())
    }

    /// The pausable form of [`Self::generate`]. A unit of budget is one step of the solver, or one
    /// look for one technique in one place.
    pub fn step(&mut self, budget: &mut Budget) -> Step<Result<Generated<'_>, GaveUp>> {
        self.advance(budget).map(|result| result.map(|()| self.generated()))
    }

    fn generated(&self) -> Generated<'_> {
        Generated { puzzle: self.solver.search.givens(), solution: &self.filler.grid }
    }

    fn advance(&mut self, budget: &mut Budget) -> Step<Result<(), GaveUp>> {
        loop {
            let next = match self.phase {
                Phase::Finished => return Step::Finished,
                Phase::Done => return self.finish(Ok(())),
                Phase::StartingAttempt if self.attempts_left == 0 => {
                    return self.finish(Err(GaveUp));
                }
                Phase::StartingAttempt => Some(self.start_attempt()),
                Phase::Filling => self.fill(budget),
                Phase::Removing(place) => Some(self.remove(place)),
                Phase::Testing(place, cell) => self.test(place, cell, budget),
                Phase::StartingGrade => budget.spend().then(|| self.start_grade()),
                Phase::Grading => self.grade(budget),
            };
            let Some(next) = next else { return Step::Paused };
            self.phase = next;
        }
    }

    fn finish(&mut self, result: Result<(), GaveUp>) -> Step<Result<(), GaveUp>> {
        self.phase = Phase::Finished;
        Step::Found(result)
    }

    // Each of the rest does one phase and returns the next, or `None` to pause.

    fn start_attempt(&mut self) -> Phase {
        self.attempts_left -= 1;
        self.filler = Filler::BLANK;
        Phase::Filling
    }

    fn fill(&mut self, budget: &mut Budget) -> Option<Phase> {
        (self.filler.advance(&mut self.rng, budget) != Step::Paused).then(|| {
            self.solver.start(&self.filler.grid);
            self.rng.permutation(&mut self.order);
            Phase::Removing(0)
        })
    }

    #[inline(never)]
    fn remove(&mut self, place: u8) -> Phase {
        let Some(cell) = self.cell_at(place) else {
            return if self.level.is_some() { Phase::StartingGrade } else { Phase::Done };
        };
        // An orbit has its turn when its first cell in reading order does.
        if self.symmetry.orbit(cell).any(|member| member < cell) {
            return Phase::Removing(place + 1);
        }
        self.set_clues(cell, false);
        self.start_test(place, cell)
    }

    /// The puzzle was unique before, so any new solution differs in a cell that has just gone.
    fn start_test(&mut self, place: u8, cell: Cell) -> Phase {
        let (search, solution) = (&mut self.solver.search, &self.filler.grid);
        match cfg!(not(small))
            .then(|| has_other_solution(search.givens(), solution, cell))
            .flatten()
        {
            Some(true) => {
                self.set_clues(cell, true);
                return Phase::Removing(place + 1);
            }
            Some(false) => search.finish(),
            None => search.restart_without(cell, solution[cell]),
        }
        Phase::Testing(place, cell)
    }

    #[inline(never)]
    fn test(&mut self, place: u8, cell: Cell, budget: &mut Budget) -> Option<Phase> {
        let next = self.symmetry.image(cell);
        match self.search_on(budget) {
            Step::Paused => return None,
            Step::Found(()) => self.set_clues(cell, true),
            Step::Finished if Some(next) != self.cell_at(place) => {
                return Some(self.start_test(place, next));
            }
            Step::Finished => {}
        }
        Some(Phase::Removing(place + 1))
    }

    /// A host lends the solver a workspace for the length of the call.
    #[inline(always)]
    fn search_on(&mut self, budget: &mut Budget) -> Step<()> {
        // A few snapshots, cheap to clear on each call. It was not measured finely.
        const WORKSPACE_WORDS: usize = if cfg!(small) { 0 } else { 80 };
        if WORKSPACE_WORDS != 0 {
            self.solver.search.forget_snapshots();
        }
        self.solver.advance(&mut [0; WORKSPACE_WORDS], Keep::Nothing, budget)
    }

    fn start_grade(&mut self) -> Phase {
        self.steps.load(self.solver.search.givens());
        Phase::Grading
    }

    fn grade(&mut self, budget: &mut Budget) -> Option<Phase> {
        let level = self.level.unwrap_or(Level::Extreme);
        if self.steps.solve(level, budget)?.level() == level {
            return Some(Phase::Done);
        }
        let stuck_at = (0..81)
            .filter_map(|place| self.cell_at(place))
            .find(|&cell| self.steps.marks.grid[cell] == 0);
        let Some(cell) = stuck_at else { return Some(Phase::StartingAttempt) };
        self.set_clues(cell, true);
        Some(Phase::StartingGrade)
    }

    fn cell_at(&self, place: u8) -> Option<Cell> {
        self.order.get(usize::from(place)).map(|&index| Cell::nth(index))
    }

    #[inline(never)]
    fn set_clues(&mut self, cell: Cell, are_given: bool) {
        for member in self.symmetry.orbit(cell) {
            self.solver.search.givens_mut().0[member.index()] =
                if are_given { self.filler.grid[member] } else { 0 };
        }
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}
