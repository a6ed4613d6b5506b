//! What can be read off a puzzle with no search.

use gridlet::Verification;
use gridlet::sudoku::variant::{self, Rules};
use pyo3::prelude::*;

use super::text::{classic, parse};
use crate::errors::{self, OrValueError, value_error};

#[derive(IntoPyObject)]
pub struct Conflict {
    rule: &'static str,
    cells: [u16; 2],
    reason: String,
}

impl From<variant::Conflict> for Conflict {
    fn from(conflict: variant::Conflict) -> Self {
        let (rule, cells) = (conflict.broken.name(), [conflict.first, conflict.second]);
        Self { rule, cells, reason: conflict.to_string() }
    }
}

#[derive(IntoPyObject)]
pub struct House {
    kind: &'static str,
    index: u8,
    cells: Vec<u16>,
}

impl House {
    pub fn new(rules: Rules<'_>, house: u8) -> Self {
        let name = rules.house_name(house);
        Self { kind: name.kind.name(), index: name.number, cells: rules.house(house).into() }
    }
}

#[pyfunction]
pub fn sudoku_houses(line: &str) -> PyResult<Vec<House>> {
    let puzzle = parse(line)?;
    let rules = puzzle.rules();
    Ok((0..rules.house_count()).map(|house| House::new(rules, house)).collect())
}

#[pyfunction]
pub fn sudoku_conflict(line: &str) -> PyResult<Option<Conflict>> {
    if classic(line).is_some_and(|grid| grid.conflict().is_none()) {
        return Ok(None);
    }
    Ok(parse(line)?.conflict_with_entries().map(Conflict::from))
}

#[pyfunction]
pub fn sudoku_conflicts(line: &str) -> PyResult<Vec<u16>> {
    let puzzle = parse(line)?;
    Ok((0..puzzle.shape().cell_count()).filter(|&cell| puzzle.is_conflicting(cell)).collect())
}

/// Each cell's candidates, with digit `d` as bit `d - 1`.
#[pyfunction]
pub fn sudoku_candidates(line: &str) -> PyResult<Vec<u32>> {
    let puzzle = parse(line)?;
    Ok((0..puzzle.shape().cell_count()).map(|cell| puzzle.candidates(cell)).collect())
}

#[pyfunction]
pub fn sudoku_is_solved(line: &str, answer: Option<&[u8]>) -> PyResult<bool> {
    let puzzle = parse(line)?;
    let verified = answer.map_or_else(|| Ok(puzzle.verify_entries()), |all| puzzle.verify(all));
    Ok(verified.or_value_error()? == Verification::Solved)
}

#[pyfunction]
pub fn sudoku_canonical(py: Python<'_>, line: &str) -> PyResult<[u8; 81]> {
    let grid = (parse(line)?.to_classic())
        .ok_or_else(|| value_error("only a classic 9x9 puzzle has a canonical form"))?;
    Ok(*py.detach(|| grid.canonical()).map_err(errors::invalid)?.cells())
}
