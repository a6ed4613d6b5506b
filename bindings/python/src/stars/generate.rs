//! Both generators. Each gives a board's regions, and the cells of its solution.

use gridlet::queens::{self, stars};
use pyo3::prelude::*;

use super::game::cells;
use crate::errors::{self, OrValueError};
use crate::watch::watched;
use crate::workspace::Workspace;

type Made = (Vec<u8>, Vec<usize>);

#[pyfunction]
pub fn stars_generate_1(py: Python<'_>, size: usize, seed: u64, attempts: u32) -> PyResult<Made> {
    let mut request = queens::Request::new(1, seed, size);
    request.max_attempts = attempts;
    let keep = |made: queens::Generated<'_>| {
        let cells = (0..).zip(made.solution).map(|(row, &column)| row * size + usize::from(column));
        (made.regions.into(), cells.collect())
    };
    watched(py, |watch| {
        let mut generator = queens::Generator::new();
        generator.start(&request).or_value_error()?;
        let mut workspace = Workspace::new(queens::solver_workspace_words(size));
        let made = watch.try_next(|budget| {
            Ok(generator.step(&mut workspace, budget)?.map(|made| made.map(keep)))
        })?;
        made.and_then(Result::ok).ok_or_else(errors::gave_up)
    })
}

#[pyfunction]
pub fn stars_generate_2(
    py: Python<'_>,
    size: usize,
    quota: usize,
    level: &str,
    seed: u64,
    number: u64,
    attempts: u32,
) -> PyResult<Made> {
    let mut request = stars::Request::new(2, seed, size, quota, level.parse().or_value_error()?);
    (request.number, request.max_attempts) = (number, attempts);
    let keep = |made: stars::Generated<'_>| (made.regions.into(), cells(made.solution, size));
    watched(py, |watch| {
        let mut workspace = Workspace::new(stars::coach_workspace_words(size));
        let mut generator = stars::Generator::new(&request, &mut workspace).or_value_error()?;
        let made = watch.finish(|budget| generator.step(budget).map(|made| made.map(keep)))?;
        made.map_err(|_| errors::gave_up())
    })
}
