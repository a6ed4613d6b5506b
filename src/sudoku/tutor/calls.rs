//! Hints and grades.

use core::fmt;

use super::hint::Hint;
use super::search::TechniqueSearch;
use super::technique::{Grade, Level, Technique};
use crate::sudoku::grid::cell::Cell;
use crate::sudoku::grid::digits::Grid;
use crate::sudoku::grid::sets::DigitSet;
use crate::sudoku::solve::kernel::backtrack::Keep;
use crate::sudoku::solve::solver::Solver;
use crate::sudoku::solve::validate::Conflict;
use crate::{Budget, Step};

/// Why a puzzle gets no hint or no grade. These three cases are all there will ever be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Flaw {
    /// The givens break a rule.
    Conflict(Conflict),
    /// The givens cannot be completed.
    NoSolution,
    /// There are several solutions. Such a puzzle gets hints, but no grade.
    Multiple,
}

/// What is known of the puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Known {
    /// No puzzle has been given, or it has no solution.
    Unsolvable,
    Nothing,
    AtLeastOne,
    Unique,
    Multiple,
}

/// What the search is being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    None,
    Hinting,
    Grading,
    Graded,
}

/// Explains a puzzle step by step, or grades it, in about 1,200 bytes.
///
/// ```
/// use gridlet::sudoku::{Grid, Level, Tutor};
///
/// let puzzle: Grid =
///     "6..38...59...67..28.245..1.5......2....213......89..7..9..4.738..49.8.......3....".parse()?;
/// let mut tutor = Tutor::new();
/// tutor.start(&puzzle);
/// let mut entries = Grid::EMPTY;
/// while let Ok(Some(hint)) = tutor.hint(&entries) {
///     println!("{hint}");
///     if let Some(placement) = hint.placement() {
///         entries.set(placement.cell, placement.digit)?;
///     }
/// }
/// assert!(tutor.grade().is_ok_and(|grade| grade.level() < Level::Hard));
/// # Ok::<(), gridlet::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tutor {
    known: Known,
    task: Task,
    puzzle: Grid,
    /// A solution. Where there are several, one that agrees with the entries checked so far.
    solution: Grid,
    steps: TechniqueSearch,
    solver: Solver,
}

impl Tutor {
    /// A tutor with no puzzle yet.
    pub const fn new() -> Self {
        let (puzzle, solution) = (Grid::EMPTY, Grid::EMPTY);
        Self {
            known: Known::Unsolvable,
            task: Task::None,
            puzzle,
            solution,
            steps: TechniqueSearch::BLANK,
            solver: Solver::new(),
        }
    }

    /// Takes up a puzzle. The work of solving it falls to the first hint or grade.
    pub fn start(&mut self, puzzle: &Grid) {
        (self.known, self.task) = (Known::Nothing, Task::None);
        self.puzzle = *puzzle;
        self.solver.start(puzzle);
        self.steps.load(puzzle);
        self.steps.hint.technique = None;
    }

    /// The next hint for a player who has made these `entries`, or `None` if the puzzle is solved.
    /// The entries may repeat the givens or leave them blank.
    ///
    /// A mistake comes first; then the first step in the tutor's order; then a revealed cell.
    /// Eliminations are remembered from hint to hint until an entry is erased or changed, so a player
    /// who enters each placement always finishes.
    ///
    /// # Errors
    /// A puzzle that has no solution.
    pub fn hint(&mut self, entries: &Grid) -> Result<Option<&Hint>, Flaw> {
        let found = Budget::unlimited(|budget| self.find_hint(entries, budget));
        Ok(found.transpose()?.map(|()| &self.steps.hint))
    }

    /// The pausable form of [`Self::hint`]. It finishes when the puzzle is solved. A unit of budget
    /// is one step of the solver, or one look for one technique in one place.
    pub fn hint_step(&mut self, entries: &Grid, budget: &mut Budget) -> Step<Result<&Hint, Flaw>> {
        self.find_hint(entries, budget).map(|found| found.map(|()| &self.steps.hint))
    }

    /// The hint just given, until the tutor does something else.
    pub fn last_hint(&self) -> Option<&Hint> {
        Some(&self.steps.hint).filter(|hint| hint.technique.is_some())
    }

    /// A cell's pencil marks, as of the last hint that was not a mistake.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.steps.marks.candidates(cell)
    }

    /// Grades the puzzle by taking every step to the end. It forgets earlier eliminations.
    ///
    /// # Errors
    /// A puzzle that does not have exactly one solution.
    pub fn grade(&mut self) -> Result<Grade, Flaw> {
        if self.task == Task::Graded {
            self.task = Task::None;
        }
        Budget::unlimited(|budget| self.grade_step(budget)).unwrap_or(Err(Flaw::NoSolution))
    }

    /// The pausable form of [`Self::grade`], with the same units as [`Self::hint_step`].
    pub fn grade_step(&mut self, budget: &mut Budget) -> Step<Result<Grade, Flaw>> {
        if self.task == Task::Graded {
            return Step::Finished;
        }
        let step = match self.count_solutions(budget) {
            None => Step::Paused,
            Some(Known::Unique) => {
                self.take_up(Task::Grading);
                self.steps
                    .solve(Level::Expert, budget)
                    .map_or(Step::Paused, |grade| Step::Found(Ok(grade)))
            }
            Some(_) => Step::Found(Err(self.flaw())),
        };
        self.steps.hint.technique = None;
        step.map(|grade| {
            self.task = Task::Graded;
            grade
        })
    }

    fn take_up(&mut self, task: Task) {
        if core::mem::replace(&mut self.task, task) != task {
            self.steps.load(&self.puzzle);
        }
    }

    #[inline(never)]
    fn flaw(&self) -> Flaw {
        if self.known == Known::Multiple {
            Flaw::Multiple
        } else {
            self.puzzle.conflict().map_or(Flaw::NoSolution, Flaw::Conflict)
        }
    }

    /// Tells none from one from several, or returns `None` to pause.
    fn count_solutions(&mut self, budget: &mut Budget) -> Option<Known> {
        while let Known::Nothing | Known::AtLeastOne = self.known {
            self.known = match (self.known, self.find_solution(budget)?) {
                (Known::Nothing, false) => Known::Unsolvable,
                (Known::Nothing, true) => Known::AtLeastOne,
                (_, false) => Known::Unique,
                (_, true) => {
                    self.solver.search.finish();
                    Known::Multiple
                }
            };
        }
        Some(self.known)
    }

    /// Whether the solver has another solution, or `None` to pause.
    fn find_solution(&mut self, budget: &mut Budget) -> Option<bool> {
        match self.solver.advance(&mut [], Keep::Solution, budget) {
            Step::Found(()) => self.solution = self.solver.search.solution,
            Step::Paused => return None,
            Step::Finished => return Some(false),
        }
        Some(true)
    }

    fn find_hint(&mut self, entries: &Grid, budget: &mut Budget) -> Step<Result<(), Flaw>> {
        let step = match self.count_solutions(budget) {
            None => Step::Paused,
            Some(Known::Unsolvable) => Step::Found(Err(self.flaw())),
            Some(_) => self.advise(entries, budget).map(Ok),
        };
        if step != Step::Found(Ok(())) {
            self.steps.hint.technique = None;
        }
        step
    }

    fn advise(&mut self, entries: &Grid, budget: &mut Budget) -> Step<()> {
        match self.find_mistake(entries, budget) {
            Step::Found(cell) => {
                self.steps.hint.reset(Technique::Mistake);
                self.steps.hint.about(DigitSet::of(entries[cell])).at(&[cell]);
                return Step::Found(());
            }
            Step::Paused => return Step::Paused,
            Step::Finished => self.follow(entries),
        }
        let Some(blank) = self.steps.marks.first_blank() else { return Step::Finished };
        let step = self.steps.search(Level::Expert, self.known == Known::Unique, budget);
        if step != Step::Finished {
            return step;
        }
        self.steps.hint.reset(Technique::Reveal);
        self.steps.hint.place(blank, self.solution[blank]);
        Step::Found(())
    }

    /// The first entry that no solution has together with the entries before it.
    #[inline(never)]
    fn find_mistake(&mut self, entries: &Grid, budget: &mut Budget) -> Step<Cell> {
        while let Some(entry) =
            Cell::all().find(|&cell| entries[cell] != 0 && entries[cell] != self.solution[cell])
        {
            if self.known == Known::Unique || self.puzzle[entry] != 0 {
                return Step::Found(entry);
            }
            // Unless the solver is already at work on just these cells, it starts over.
            let search = &mut self.solver.search;
            let mut is_under_way = !search.is_finished();
            for cell in Cell::all() {
                let digit = if self.puzzle[cell] == 0 && cell <= entry {
                    entries[cell]
                } else {
                    self.puzzle[cell]
                };
                is_under_way &=
                    core::mem::replace(&mut search.givens_mut().0[cell.index()], digit) == digit;
            }
            if !is_under_way {
                search.restart();
            }
            match self.find_solution(budget) {
                None => return Step::Paused,
                Some(false) => return Step::Found(entry),
                Some(true) => self.solver.search.finish(),
            }
        }
        Step::Finished
    }

    /// Brings the pencil marks up to date with entries that hold no mistake.
    #[inline(never)]
    fn follow(&mut self, entries: &Grid) {
        let marked = &self.steps.marks.grid;
        if Cell::all()
            .any(|cell| marked[cell] != self.puzzle[cell] && marked[cell] != entries[cell])
        {
            self.task = Task::None;
        }
        self.take_up(Task::Hinting);
        for cell in Cell::all() {
            if entries[cell] != 0 && self.steps.marks.grid[cell] == 0 {
                self.steps.marks.place(cell, entries[cell]);
                self.steps.rewind();
            }
        }
    }
}

impl Default for Tutor {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Conflict(conflict) => conflict.fmt(f),
            Self::NoSolution => f.write_str("no duplicates, but no solution"),
            Self::Multiple => f.write_str("more than one solution"),
        }
    }
}

impl core::error::Error for Flaw {}
