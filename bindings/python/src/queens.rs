//! The calls behind `gridlet.queens`.

use std::sync::atomic::{AtomicU64, Ordering};

use gridlet::draw::Figure;
use gridlet::host::queens as host;
use gridlet::queens::{self, Scope, Search, UnitVersion};
use gridlet::text::queens::Reader;
use gridlet::text::{self, Input};
use gridlet::{Budget, Step};
use pyo3::prelude::*;

use crate::convert::{OrRaise, text_of, to_json};
use crate::interrupt::{Results, interruptible, read_all, run};
use crate::threads::{Threads, in_background, spread};

/// The moves of a stepped search between two looks at the clock.
const MOVES_AT_ONCE: u64 = 4096;

fn scope(unique: bool) -> Scope {
    if unique { Scope::Unique } else { Scope::All }
}

#[pyclass(module = "gridlet._core", frozen)]
pub struct QueensBoard(host::QueensBoard);

#[pymethods]
impl QueensBoard {
    #[new]
    fn new(n: usize, queens: Vec<[usize; 2]>, blocked: Vec<[usize; 2]>) -> PyResult<Self> {
        host::QueensBoard::new(n, &queens, &blocked).map(Self).or_raise()
    }

    #[staticmethod]
    fn read(py: Python<'_>, text: &Bound<'_, PyAny>) -> PyResult<String> {
        let boards = Reader::of_placements(Input::from_text(&text_of(text)?));
        let boards = boards.map(|record| Ok(record?.board));
        Ok(to_json(&read_all(py, boards)?))
    }

    #[staticmethod]
    fn read_one(text: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(to_json(&text::queens::read_one(&text_of(text)?).or_raise()?))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn to_svg(&self) -> String {
        Figure::queens(&self.0).to_svg()
    }

    fn check(&self) -> Option<String> {
        self.0.check().as_ref().map(to_json)
    }

    fn attacks(&self) -> PyResult<Vec<(usize, usize)>> {
        Ok(self.0.attacks().or_raise()?.into_iter().map(Into::into).collect())
    }

    fn conflicts(&self) -> PyResult<Vec<(usize, usize)>> {
        Ok(self.0.conflicts().or_raise()?.into_iter().map(Into::into).collect())
    }

    fn complete(&self, py: Python<'_>) -> PyResult<String> {
        Ok(to_json(&run(py, self.0.complete())?))
    }

    fn completions(&self) -> Results {
        Results::new(self.0.completions(), |columns| columns)
    }
}

/// The search for solutions in order, a few moves at a time.
#[pyclass(module = "gridlet._core")]
pub struct QueensSearch(Search);

#[pymethods]
impl QueensSearch {
    #[new]
    fn new(n: usize, unique: bool) -> PyResult<Self> {
        Search::new(n, scope(unique)).map(Self).or_raise()
    }

    /// Why it stopped, and the columns of the queens that then stand, from the top.
    fn step(&mut self, py: Python<'_>, mut moves: u64) -> PyResult<(&'static str, Vec<u8>)> {
        interruptible(py, |interrupt| {
            while moves > 0 {
                let slice = moves.min(MOVES_AT_ONCE);
                match self.0.walk(&mut Budget::new(slice as u32)) {
                    Step::Found(columns) => return Ok(("solution", columns.into())),
                    Step::Finished => return Ok(("finished", Vec::new())),
                    Step::Paused => interrupt.check()?,
                }
                moves -= slice;
            }
            Ok(("paused", self.0.placement().into()))
        })
    }
}

/// Several at a time, end to end.
#[pyfunction]
pub fn queens_solutions(n: usize, unique: bool) -> PyResult<Results> {
    Ok(Results::new(host::solution_batches(n, scope(unique)).or_raise()?, |batch| batch))
}

#[pyfunction]
pub fn queens_write(solutions: Vec<Vec<u8>>, format: &str) -> PyResult<String> {
    text::queens::write(&solutions, format.parse().or_raise()?).or_raise()
}

#[pyfunction]
pub fn queens_count(py: Python<'_>, n: usize, unique: bool, threads: Threads) -> PyResult<u64> {
    // To ask for the number of cores takes longer than a small count.
    if host::is_best_counted_whole(n, threads.map_or(usize::MAX, usize::from)) {
        return py.detach(|| host::count_whole(n, scope(unique))).or_raise();
    }
    let version = UnitVersion::fastest(n) as u32;
    let total = queens_count_units(py, n, version, 0, queens_unit_count(n, version)?, threads)?;
    if unique { queens_unique_from_total(py, n, total) } else { Ok(total) }
}

#[pyfunction]
pub fn queens_unit_count(n: usize, version: u32) -> PyResult<u64> {
    host::unit_version(version).or_raise()?.unit_count(n).or_raise()
}

#[pyfunction]
pub fn queens_count_units(
    py: Python<'_>,
    n: usize,
    version: u32,
    first: u64,
    end: u64,
    threads: Threads,
) -> PyResult<u64> {
    let version = host::unit_version(version).or_raise()?;
    let (len, total) = (host::block_len(n, version), AtomicU64::new(0));
    let blocks = (first..end).step_by(len as usize).map(|first| first..end.min(first + len));
    interruptible(py, |interrupt| {
        spread(interrupt, threads, blocks, |block, interrupt| {
            let job = host::count_units(n, version, block).or_raise()?;
            total.fetch_add(interrupt.run(job)?, Ordering::Relaxed);
            Ok(())
        })
    })?;
    Ok(total.into_inner())
}

#[pyfunction]
pub fn queens_unique_from_total(py: Python<'_>, n: usize, total: u64) -> PyResult<u64> {
    in_background(py, move |_| queens::unique_from_total(n, total).or_raise())
}

/// The columns of some rows of one solution, or `None` if there is none.
#[pyfunction]
pub fn queens_place(n: u32, first: u32, end: u32) -> PyResult<Option<Vec<u32>>> {
    (first..end).map(|row| queens::place(n, row).or_raise()).collect()
}
