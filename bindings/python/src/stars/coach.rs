//! Hints and grades.

use gridlet::queens::stars::{self, Action, Coach, Kind, Units, coach_workspace_words};
use gridlet::{Phrasebook, Stage};
use pyo3::prelude::*;
use self_cell::{MutBorrow, self_cell};

use super::game::{Game, cells, kind_name};
use super::solve::first_solutions;
use crate::errors::{self, OrValueError};
use crate::watch::watched;
use crate::workspace::Workspace;

/// The level, and the hardest technique.
#[pyfunction]
pub fn stars_grade(py: Python<'_>, game: Game) -> PyResult<(String, String)> {
    let board = game.empty()?;
    let technique = watched(py, |watch| {
        let solution = match first_solutions(&board, watch)? {
            [Some(solution), None] => solution,
            [Some(_), Some(_)] => return Err(errors::multiple()),
            [None, _] => return Err(errors::unsolvable()),
        };
        let mut workspace = Workspace::new(coach_workspace_words(game.size));
        let mut coach = Coach::new(&board, solution.rows(), &mut workspace).or_value_error()?;
        watch.finish(|budget| coach.grade_step(budget))
    })?;
    Ok((technique.level().to_string(), technique.to_string()))
}

self_cell!(
    struct OwnedCoach {
        owner: MutBorrow<Workspace>,
        #[not_covariant]
        dependent: Coach,
    }
);

/// The hints that lead from a game in progress to its solution.
#[pyclass(module = "gridlet._core")]
pub struct StarsHints {
    coach: OwnedCoach,
    game: Game,
    phrases: String,
}

#[pymethods]
impl StarsHints {
    #[new]
    fn new(py: Python<'_>, game: Game, phrases: String) -> PyResult<Self> {
        let played = game.played()?;
        let solution = watched(py, |watch| {
            // Marks that some solution agrees with are no mistake.
            let [mut solution] = first_solutions(&played, watch)?;
            if solution.is_none() {
                [solution] = first_solutions(&game.empty()?, watch)?;
            }
            solution.ok_or_else(errors::unsolvable)
        })?;
        let workspace = Workspace::new(coach_workspace_words(game.size));
        let coach = OwnedCoach::try_new(MutBorrow::new(workspace), |workspace| {
            Coach::new(&played, solution.rows(), workspace.borrow_mut())
        });
        Ok(Self { coach: coach.or_value_error()?, game, phrases })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Hint>> {
        let (game, book) = (&self.game, Phrasebook::new(&self.phrases));
        watched(py, |watch| {
            self.coach.with_dependent_mut(|_, coach| {
                let hint = watch
                    .next(|budget| coach.step(budget).map(|hint| Hint::new(game, hint, book)))?;
                coach.follow();
                Ok(hint)
            })
        })
    }
}

/// The fields of `stars.Hint`, but for its board.
#[derive(IntoPyObject)]
struct Hint {
    technique: String,
    level: String,
    text: String,
    stages: Vec<String>,
    placements: Vec<usize>,
    eliminations: Vec<usize>,
    mistakes: Vec<usize>,
    cells: Vec<usize>,
    focus: Vec<Unit>,
    cover: Vec<Unit>,
}

impl Hint {
    fn new(game: &Game, hint: &stars::Hint, book: Phrasebook<'_>) -> Self {
        let targets =
            |action| if hint.action == action { cells(&hint.targets, game.size) } else { vec![] };
        let units = |units: Units| units.iter().map(|unit| Unit::new(game, unit)).collect();
        Self {
            technique: hint.technique.to_string(),
            level: hint.technique.level().to_string(),
            text: hint.text(Stage::Result, book).to_string(),
            stages: Stage::ALL.iter().map(|&stage| hint.text(stage, book).to_string()).collect(),
            placements: targets(Action::Place),
            eliminations: targets(Action::Cross),
            mistakes: targets(Action::Erase),
            cells: cells(&hint.evidence, game.size),
            focus: units(hint.focus),
            cover: units(hint.cover),
        }
    }
}

#[derive(IntoPyObject)]
struct Unit {
    kind: &'static str,
    index: u8,
    cells: Vec<usize>,
}

impl Unit {
    fn new(game: &Game, stars::Unit { kind, index }: stars::Unit) -> Self {
        let index_at = |cell: usize| match kind {
            Kind::Row => cell / game.size,
            Kind::Column => cell % game.size,
            Kind::Region => game.regions[cell].into(),
        };
        let cells = (0..game.regions.len()).filter(|&cell| index_at(cell) == usize::from(index));
        Self { kind: kind_name(kind), index, cells: cells.collect() }
    }
}
