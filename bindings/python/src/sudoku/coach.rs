//! Hints, grades and ratings.

use gridlet::sudoku::variant::{
    Coach, CoachOptions, Puzzle, PuzzleBuf, Report, Technique, Techniques, coach_workspace_words,
    digit_bit,
};
use gridlet::sudoku::{Flaw, Grid, Tutor};
use gridlet::{Budget, Phrasebook, Step};
use pyo3::prelude::*;
use self_cell::self_cell;

use super::hint::Hint;
use super::solve::{Desk, first_solutions, some_solution};
use super::text::parse;
use crate::errors::{self, OrValueError, value_error};
use crate::watch::{Watch, watched};
use crate::workspace::Workspace;

/// A score in tenths, as the number that people quote.
pub fn decimal(score: u8) -> f64 {
    f64::from(score) / 10.0
}

pub fn technique_named(name: &str) -> PyResult<Technique> {
    name.parse().map_err(|_| value_error(format!("unknown technique {name:?}")))
}

/// The name and level of each technique that a hint can use, in the order that hints try them.
#[pyfunction]
pub fn sudoku_techniques() -> Vec<(String, String)> {
    let steps = Technique::ALL.iter().filter(|one| one.is_step());
    steps.map(|technique| (technique.to_string(), technique.level().to_string())).collect()
}

#[derive(IntoPyObject)]
pub struct Grade {
    level: String,
    score: f64,
    technique: Option<String>,
}

impl Grade {
    pub fn by_tutor(grid: &Grid) -> PyResult<Self> {
        let mut tutor = Tutor::new();
        tutor.start(grid);
        let grade = tutor.grade().map_err(|flaw| match flaw {
            Flaw::Conflict(conflict) => errors::invalid(conflict),
            Flaw::NoSolution => errors::unsolvable(),
            Flaw::Multiple => errors::multiple(),
        })?;
        let technique = grade.technique.map(|technique| technique.to_string());
        Ok(Self { level: grade.level().to_string(), score: decimal(grade.score), technique })
    }

    /// Nested chains are left out: they are slow, and the level is the same without them.
    pub fn by_coach(puzzle: &Puzzle, solution: &[u8], watch: &mut Watch<'_>) -> PyResult<Self> {
        let techniques = Techniques::ALL.iter().filter(|one| !one.is_nested()).collect();
        let report =
            report(puzzle, solution, techniques, |coach, budget| coach.grade_step(budget), watch)?;
        let (level, score) = (report.level().to_string(), decimal(report.score));
        Ok(Self { level, score, technique: hardest(&report) })
    }
}

#[derive(IntoPyObject)]
pub struct Rating {
    rating: f64,
    technique: Option<String>,
    techniques: Vec<String>,
}

fn hardest(report: &Report) -> Option<String> {
    let technique = if report.is_solved { report.hardest } else { Some(Technique::Reveal) };
    technique.map(|technique| technique.to_string())
}

fn report(
    puzzle: &Puzzle,
    solution: &[u8],
    techniques: Techniques,
    step: impl Fn(&mut Coach<'_>, &mut Budget) -> Step<Report>,
    watch: &mut Watch<'_>,
) -> PyResult<Report> {
    let mut workspace = Workspace::new(coach_workspace_words(puzzle.rules(), techniques));
    let options = CoachOptions::new(techniques);
    let mut coach = Coach::new(puzzle, solution, options, &mut workspace).or_value_error()?;
    watch.finish(|budget| step(&mut coach, budget))
}

pub fn rate(puzzle: &Puzzle, solution: &[u8], watch: &mut Watch<'_>) -> PyResult<Report> {
    report(puzzle, solution, Techniques::ALL, |coach, budget| coach.rate_step(budget), watch)
}

fn only_solution(puzzle: &Puzzle, watch: &mut Watch<'_>) -> PyResult<Vec<u8>> {
    let (solution, is_unique) = some_solution(puzzle, watch)?;
    is_unique.then_some(solution).ok_or_else(errors::multiple)
}

#[pyfunction]
pub fn sudoku_grade(py: Python<'_>, line: &str) -> PyResult<Grade> {
    let puzzle = parse(line)?;
    watched(py, |watch| match puzzle.to_classic() {
        Some(grid) => Grade::by_tutor(&grid),
        None => Grade::by_coach(&puzzle, &only_solution(&puzzle, watch)?, watch),
    })
}

#[pyfunction]
pub fn sudoku_rate(py: Python<'_>, line: &str) -> PyResult<Rating> {
    let puzzle = parse(line)?;
    let report = watched(py, |watch| rate(&puzzle, &only_solution(&puzzle, watch)?, watch))?;
    Ok(Rating {
        rating: decimal(report.score),
        technique: hardest(&report),
        techniques: report.used.iter().map(|technique| technique.to_string()).collect(),
    })
}

self_cell!(
    struct OwnedCoach {
        owner: Desk,
        #[not_covariant]
        dependent: Coach,
    }
);

/// The hints that lead from a game in progress to its solution.
#[pyclass(module = "gridlet._core")]
pub struct SudokuHints {
    coach: OwnedCoach,
    puzzle: Box<PuzzleBuf>,
    phrases: String,
}

#[pymethods]
impl SudokuHints {
    #[new]
    fn new(
        py: Python<'_>,
        line: &str,
        techniques: Vec<String>,
        every_step: bool,
        quick: bool,
        phrases: String,
    ) -> PyResult<Self> {
        let puzzle = parse(line)?;
        let techniques = techniques.iter().map(|name| technique_named(name));
        let mut options = CoachOptions::new(techniques.collect::<PyResult<_>>()?);
        (options.is_focused, options.is_quick) = (!every_step, quick);
        let solution = watched(py, |watch| {
            let (solution, is_unique) = some_solution(&puzzle, watch)?;
            options.is_unique = is_unique;
            if is_unique { Ok(solution) } else { players_solution(&puzzle, solution, watch) }
        })?;
        let workspace = Workspace::new(coach_workspace_words(puzzle.rules(), options.techniques));
        let coach = OwnedCoach::try_new(Desk::new((puzzle.clone(), workspace).into()), |desk| {
            let (puzzle, workspace) = &mut **desk.borrow_mut();
            Coach::new(puzzle, &solution, options, workspace)
        });
        Ok(Self { coach: coach.or_value_error()?, puzzle: puzzle.into(), phrases })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Hint>> {
        let (puzzle, book) = (&self.puzzle, Phrasebook::new(&self.phrases));
        watched(py, |watch| {
            self.coach.with_dependent_mut(|_, coach| {
                let hint = watch
                    .next(|budget| coach.step(budget).map(|hint| Hint::new(puzzle, &hint, book)))?;
                coach.follow();
                hint.transpose().or_value_error()
            })
        })
    }
}

/// Of several solutions, one that keeps as much of the player's work as it can, in reading order.
/// So a move is a mistake only if no solution allows it along with the earlier ones.
fn players_solution(
    game: &PuzzleBuf,
    mut solution: Vec<u8>,
    watch: &mut Watch<'_>,
) -> PyResult<Vec<u8>> {
    let entries = (0..).zip(game.entries()).filter(|&(_, &digit)| digit != 0);
    let entries = entries.map(|(cell, &digit)| (cell, digit_bit(digit)));
    let mut kept = game.clone();
    for (cell, wanted) in entries.chain((0..).zip(game.notes().iter().copied())) {
        let before = kept.marks()[usize::from(cell)];
        kept.set_marks(cell, before & wanted).or_value_error()?;
        if wanted & digit_bit(solution[usize::from(cell)]) == 0 {
            match first_solutions(&kept, watch)? {
                [Some(other)] => solution = other,
                [None] => kept.set_marks(cell, before).or_value_error()?,
            }
        }
    }
    Ok(solution)
}
