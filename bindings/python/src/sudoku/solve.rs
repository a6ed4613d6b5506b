//! Solving, counting and listing.

use std::ops::ControlFlow;

use gridlet::sudoku::variant::{Puzzle, PuzzleBuf, Solver, fast_solver_workspace_words};
use gridlet::sudoku::{self, Grid, Outcome, SOLVER_WORKSPACE_WORDS};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use self_cell::{MutBorrow, self_cell};

use super::text::{classic, parse};
use crate::errors::{self, OrValueError};
use crate::watch::{SLICE, Watch, watched};
use crate::workspace::Workspace;

fn workspace_for(puzzle: &Puzzle) -> Workspace {
    Workspace::new(fast_solver_workspace_words(puzzle.shape().size()))
}

fn next_solution(solver: &mut Solver<'_>, watch: &mut Watch<'_>) -> PyResult<Option<Vec<u8>>> {
    watch.next(|budget| solver.step(budget).map(Vec::from))
}

/// The first `N` solutions, with `None` for those that there are not.
pub fn first_solutions<const N: usize>(
    puzzle: &Puzzle,
    watch: &mut Watch<'_>,
) -> PyResult<[Option<Vec<u8>>; N]> {
    let mut workspace = workspace_for(puzzle);
    let mut solver = Solver::new(puzzle, &mut workspace).or_value_error()?;
    let mut solutions = [const { None }; N];
    for solution in &mut solutions {
        *solution = next_solution(&mut solver, watch)?;
    }
    Ok(solutions)
}

/// A solution, and whether it is the only one. To have none is an error.
pub fn some_solution(puzzle: &Puzzle, watch: &mut Watch<'_>) -> PyResult<(Vec<u8>, bool)> {
    match first_solutions(puzzle, watch)? {
        [Some(solution), other] => Ok((solution, other.is_none())),
        [None, _] => Err(puzzle.conflict().map_or_else(errors::unsolvable, errors::invalid)),
    }
}

type Digits<'py> = Option<Bound<'py, PyBytes>>;

/// Up to two solutions.
#[pyfunction]
pub fn sudoku_solve<'py>(py: Python<'py>, line: &str) -> PyResult<(Digits<'py>, Digits<'py>)> {
    let bytes = |digits: &[u8]| PyBytes::new(py, digits);
    let Some(grid) = classic(line) else {
        let [first, second] = watched(py, |watch| first_solutions(&parse(line)?, watch))?;
        return Ok((first.as_deref().map(bytes), second.as_deref().map(bytes)));
    };
    // No classic puzzle takes long enough to need a pause.
    let (mut solver, mut workspace) = (sudoku::Solver::new(), [0; SOLVER_WORKSPACE_WORDS]);
    Ok(match py.detach(|| solver.solve(&grid, &mut workspace)) {
        Outcome::Unique(only) => (Some(bytes(only.cells())), None),
        Outcome::Multiple(one, other) => (Some(bytes(one.cells())), Some(bytes(other.cells()))),
        Outcome::NoSolution | Outcome::Conflict(_) => (None, None),
    })
}

#[pyfunction]
pub fn sudoku_count(py: Python<'_>, line: &str, limit: u64) -> PyResult<u64> {
    watched(py, |watch| {
        if let Some(grid) = classic(line) {
            return count_classic(&grid, limit, watch);
        }
        let puzzle = parse(line)?;
        let mut workspace = workspace_for(&puzzle);
        let mut solver = Solver::new(&puzzle, &mut workspace).or_value_error()?;
        watch.count(limit, |budget| solver.step(budget).map(drop))
    })
}

/// A classic count is long only if it has many solutions, so it is watched between them.
pub fn count_classic(grid: &Grid, limit: u64, watch: &mut Watch<'_>) -> PyResult<u64> {
    let (mut found, mut checked) = (0, Ok(()));
    sudoku::Solver::new().enumerate(grid, &mut [0; SOLVER_WORKSPACE_WORDS], |_| {
        found += 1;
        if found % u64::from(SLICE) == 0 {
            checked = watch.check();
        }
        if found < limit && checked.is_ok() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    checked.map(|()| found)
}

/// A puzzle and a workspace, for an engine that outlives one call to borrow.
pub type Desk = MutBorrow<Box<(PuzzleBuf, Workspace)>>;

self_cell!(
    struct OwnedSolver {
        owner: Desk,
        #[not_covariant]
        dependent: Solver,
    }
);

#[pyclass(module = "gridlet._core")]
pub struct SudokuSolutions(OwnedSolver);

#[pymethods]
impl SudokuSolutions {
    #[new]
    fn new(line: &str) -> PyResult<Self> {
        let puzzle = parse(line)?;
        let workspace = workspace_for(&puzzle);
        let solver = OwnedSolver::try_new(Desk::new((puzzle, workspace).into()), |desk| {
            let (puzzle, workspace) = &mut **desk.borrow_mut();
            Solver::new(puzzle, workspace)
        });
        solver.map(Self).or_value_error()
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Vec<u8>>> {
        watched(py, |watch| self.0.with_dependent_mut(|_, solver| next_solution(solver, watch)))
    }
}
