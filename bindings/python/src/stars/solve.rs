//! Counting and listing. The player's marks play no part in either.

use gridlet::queens::stars::{Board, Solver, Squares, fast_solver_workspace_words};
use pyo3::prelude::*;
use self_cell::{MutBorrow, self_cell};

use super::game::{Game, cells};
use crate::errors::OrValueError;
use crate::watch::{Watch, watched};
use crate::workspace::Workspace;

fn workspace_for(board: &Board<'_>) -> Workspace {
    Workspace::new(fast_solver_workspace_words(board.size()))
}

fn next_solution(solver: &mut Solver<'_>, watch: &mut Watch<'_>) -> PyResult<Option<Squares>> {
    watch.next(|budget| solver.step(budget).map(|&stars| stars))
}

/// The first `N` solutions, with `None` for those that there are not.
pub fn first_solutions<const N: usize>(
    board: &Board<'_>,
    watch: &mut Watch<'_>,
) -> PyResult<[Option<Squares>; N]> {
    let mut workspace = workspace_for(board);
    let mut solver = Solver::new(board, &mut workspace).or_value_error()?;
    let mut solutions = [None; N];
    for solution in &mut solutions {
        *solution = next_solution(&mut solver, watch)?;
    }
    Ok(solutions)
}

#[pyfunction]
pub fn stars_count(py: Python<'_>, game: Game, limit: u64) -> PyResult<u64> {
    let board = game.empty()?;
    watched(py, |watch| {
        let mut workspace = workspace_for(&board);
        let mut solver = Solver::new(&board, &mut workspace).or_value_error()?;
        watch.count(limit, |budget| solver.step(budget).map(drop))
    })
}

self_cell!(
    struct OwnedSolver {
        owner: MutBorrow<Workspace>,
        #[not_covariant]
        dependent: Solver,
    }
);

#[pyclass(module = "gridlet._core")]
pub struct StarsSolutions {
    solver: OwnedSolver,
    size: usize,
}

#[pymethods]
impl StarsSolutions {
    #[new]
    fn new(game: Game) -> PyResult<Self> {
        let board = game.empty()?;
        let solver = OwnedSolver::try_new(MutBorrow::new(workspace_for(&board)), |workspace| {
            Solver::new(&board, workspace.borrow_mut())
        });
        Ok(Self { solver: solver.or_value_error()?, size: game.size })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Vec<usize>>> {
        let stars = watched(py, |watch| {
            self.solver.with_dependent_mut(|_, solver| next_solution(solver, watch))
        })?;
        Ok(stars.map(|stars| cells(&stars, self.size)))
    }
}
