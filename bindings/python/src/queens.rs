//! The calls behind `gridlet.queens`. A set of squares crosses as a mask for each row.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use gridlet::queens::{self, Puzzle, Rule, Scope, Search, Solver, count_workspace_words};
use gridlet::{Budget, Step};
use pyo3::prelude::*;

use crate::errors::{OrValueError, value_error};
use crate::threads::{Threads, in_background, spread};
use crate::watch::{SLICE, Watch, watched};
use crate::workspace::Workspace;

/// Up to this size a count is over before threads could help.
const TINY_SIZE: usize = 15;
/// Up to this size a count takes a moment, and on one thread is faster whole than in units.
const QUICK_SIZE: usize = 17;

fn scope(unique: bool) -> Scope {
    if unique { Scope::Unique } else { Scope::All }
}

/// The search for solutions in order: an iterator that can also be stepped.
#[pyclass(module = "gridlet._core")]
pub struct QueensSearch(Search);

#[pymethods]
impl QueensSearch {
    #[new]
    fn new(n: usize, unique: bool) -> PyResult<Self> {
        Search::new(n, scope(unique)).map(Self).or_value_error()
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Vec<u8>>> {
        let mut step = |budget: &mut Budget| self.0.step(budget).map(Vec::from);
        // Most solutions come within microseconds, which is not worth giving up the GIL for.
        match step(&mut Budget::new(SLICE)) {
            Step::Found(columns) => Ok(Some(columns)),
            Step::Finished => Ok(None),
            Step::Paused => watched(py, |watch| watch.next(step)),
        }
    }

    /// Why it stopped, and the columns of the queens that then stand, from the top.
    fn step(&mut self, py: Python<'_>, mut units: u64) -> PyResult<(&'static str, Vec<u8>)> {
        watched(py, |watch| {
            while units > 0 {
                let slice = units.min(SLICE.into());
                match self.0.step(&mut Budget::new(slice as u32)) {
                    Step::Found(columns) => return Ok(("solution", columns.into())),
                    Step::Finished => return Ok(("finished", Vec::new())),
                    Step::Paused => watch.check()?,
                }
                units -= slice;
            }
            Ok(("paused", self.0.placement().into()))
        })
    }
}

#[pyfunction]
pub fn queens_count(py: Python<'_>, n: usize, unique: bool, threads: Threads) -> PyResult<u64> {
    let units = 0..queens_unit_count(n)?;
    watched(py, |watch| {
        if n <= TINY_SIZE || n <= QUICK_SIZE && threads.is_some_and(|count| count.get() == 1) {
            let mut workspace = Workspace::new(count_workspace_words(n));
            return queens::count(n, scope(unique), &mut workspace).or_value_error();
        }
        in_background(watch, move |watch| {
            let total = count_units(n, units, threads, watch)?;
            if unique { queens::unique_from_total(n, total).or_value_error() } else { Ok(total) }
        })
    })
}

#[pyfunction]
pub fn queens_unit_count(n: usize) -> PyResult<u64> {
    queens::unit_count(n).or_value_error()
}

#[pyfunction]
pub fn queens_count_units(
    py: Python<'_>,
    n: usize,
    first: u64,
    end: u64,
    threads: Threads,
) -> PyResult<u64> {
    watched(py, |watch| {
        in_background(watch, move |watch| count_units(n, first..end, threads, watch))
    })
}

fn count_units(
    n: usize,
    units: Range<u64>,
    threads: Threads,
    watch: &mut Watch<'_>,
) -> PyResult<u64> {
    // Neighbouring units share work, but on large boards a single one is long enough.
    let block_len: u64 = if n <= 21 { 64 } else { 1 };
    let blocks = usize::try_from((units.end - units.start).div_ceil(block_len))?;
    let total = AtomicU64::new(0);
    spread(watch, threads, 0..blocks, |block, _| {
        let first = units.start + block as u64 * block_len;
        let block = first..units.end.min(first + block_len);
        let found = queens::count_in_units(n, block, &mut Workspace::new(count_workspace_words(n)));
        total.fetch_add(found.or_value_error()?, Ordering::Relaxed);
        Ok(())
    })?;
    Ok(total.into_inner())
}

#[pyfunction]
pub fn queens_unique_from_total(py: Python<'_>, n: usize, total: u64) -> PyResult<u64> {
    watched(py, |watch| {
        in_background(watch, move |_| queens::unique_from_total(n, total).or_value_error())
    })
}

/// The columns of some rows of one solution, or `None` if there is none.
#[pyfunction]
pub fn queens_place(n: u32, first: u32, end: u32) -> PyResult<Option<Vec<u32>>> {
    (first..end).map(|row| queens::place(n, row).or_value_error()).collect()
}

#[pyfunction]
pub fn queens_attacks(columns: &[u8]) -> PyResult<Vec<u32>> {
    Ok(queens::attacks(columns).or_value_error()?.collect())
}

fn puzzle<'a>(queens: &'a [u64], blocked: &'a [u64]) -> PyResult<Puzzle<'a>> {
    (Puzzle::classic(queens.len()))
        .and_then(|empty| empty.with_queens(queens)?.with_blocked(blocked))
        .or_value_error()
}

#[derive(IntoPyObject)]
pub struct Conflict {
    rule: &'static str,
    queens: [(u8, u8); 2],
    reason: String,
}

#[pyfunction]
pub fn queens_conflict(queens: Vec<u64>, blocked: Vec<u64>) -> PyResult<Option<Conflict>> {
    let Some(conflict) = puzzle(&queens, &blocked)?.conflict() else { return Ok(None) };
    let rule = match conflict.rule {
        Rule::Row => "row",
        Rule::Column => "column",
        Rule::Diagonal => "diagonal",
        Rule::Blocked => "blocked",
        _ => return Err(value_error(conflict)),
    };
    let queens = [conflict.first, conflict.second].map(|square| (square.row, square.column));
    Ok(Some(Conflict { rule, queens, reason: conflict.to_string() }))
}

#[pyclass(module = "gridlet._core")]
pub struct QueensCompletions {
    solver: Solver,
    workspace: Workspace,
}

#[pymethods]
impl QueensCompletions {
    #[new]
    fn new(queens: Vec<u64>, blocked: Vec<u64>) -> PyResult<Self> {
        let puzzle = puzzle(&queens, &blocked)?;
        let mut workspace = Workspace::new(queens::fast_solver_workspace_words(puzzle.size()));
        let mut solver = Solver::new();
        solver.start(&puzzle, &mut workspace).or_value_error()?;
        Ok(Self { solver, workspace })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Vec<u8>>> {
        let Self { solver, workspace } = self;
        watched(py, |watch| {
            watch.try_next(|budget| Ok(solver.step(workspace, budget)?.map(Vec::from)))
        })
    }
}
