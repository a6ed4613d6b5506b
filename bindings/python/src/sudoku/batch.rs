//! NumPy arrays of puzzles. They are read and written in place, in runs that threads take in turn.

use std::ops::RangeInclusive;

use gridlet::sudoku::variant::PuzzleBuf;
use gridlet::sudoku::{self, BATCH_WORKSPACE_WORDS, Grid, Outcome};
use numpy::{PyReadonlyArrayDyn as Input, PyReadwriteArrayDyn as Output};
use pyo3::prelude::*;

use super::coach::{decimal, rate};
use super::generate::{Options, Recipe};
use super::solve::{count_classic, first_solutions};
use crate::errors::{OrValueError, value_error};
use crate::threads::{Threads, spread, thread_count};
use crate::watch::watched;
use crate::workspace::Workspace;

/// The puzzles of one job. The vector lanes run dry at the end of each, so it must not be short,
/// and Ctrl-C waits for its end, so it must not be long.
const RUN_LENS: RangeInclusive<usize> = 512..=8192;
/// Validating is so quick that a thread is worth starting only for this many.
const VALIDATION_RUN_LEN: usize = 32_768;
/// The lanes cannot pause, so they count only this far, and leave the rest to a search that can.
const LANE_LIMIT: u64 = 256;

/// Places in `sudoku._batch.VERDICTS`.
const UNIQUE: u8 = 0;
const MULTIPLE: u8 = 1;
const UNSOLVABLE: u8 = 2;
const INVALID: u8 = 3;

type Cells = [u8; 81];

fn grids<'a>(array: &'a Input<'_, u8>) -> PyResult<&'a [Cells]> {
    Ok(array.as_slice()?.as_chunks().0)
}

/// Short enough for each thread to get a few runs, which evens out their work.
fn run_len(puzzles: &[Cells], threads: Threads) -> usize {
    (puzzles.len() / (4 * thread_count(threads))).clamp(*RUN_LENS.start(), *RUN_LENS.end())
}

/// Each run of `len` puzzles, after the index of its first.
fn runs(puzzles: &[Cells], len: usize) -> impl ExactSizeIterator<Item = (usize, &[Cells])> {
    puzzles.chunks(len).enumerate().map(move |(number, run)| (number * len, run))
}

fn bad_puzzle(index: usize, error: gridlet::Error) -> PyErr {
    value_error(format!("puzzle {index}: {error}"))
}

#[pyfunction]
pub fn sudoku_validate_batch(
    py: Python<'_>,
    puzzles: Input<'_, u8>,
    mut are_valid: Output<'_, bool>,
    threads: Threads,
) -> PyResult<()> {
    let jobs = runs(grids(&puzzles)?, VALIDATION_RUN_LEN)
        .zip(are_valid.as_slice_mut()?.chunks_mut(VALIDATION_RUN_LEN));
    watched(py, |watch| {
        spread(watch, threads, jobs, |((first, run), are_valid), _| {
            for (index, (cells, is_valid)) in (first..).zip(run.iter().zip(are_valid)) {
                let conflict = sudoku::validate(cells).map_err(|error| bad_puzzle(index, error))?;
                *is_valid = conflict.is_none();
            }
            Ok(())
        })
    })
}

#[pyfunction]
pub fn sudoku_solve_batch(
    py: Python<'_>,
    puzzles: Input<'_, u8>,
    mut solutions: Output<'_, u8>,
    mut verdicts: Output<'_, u8>,
    threads: Threads,
) -> PyResult<()> {
    let puzzles = grids(&puzzles)?;
    let len = run_len(puzzles, threads);
    let solutions = solutions.as_slice_mut()?.as_chunks_mut().0.chunks_mut(len);
    let jobs = runs(puzzles, len).zip(solutions).zip(verdicts.as_slice_mut()?.chunks_mut(len));
    watched(py, |watch| {
        spread(watch, threads, jobs, |(((first, run), solutions), verdicts), _| {
            let mut result = Ok(());
            sudoku::solve_batch(run, &mut Workspace::new(BATCH_WORKSPACE_WORDS), |at, outcome| {
                let (verdict, solution) = match outcome {
                    Ok(Outcome::Unique(solution)) => (UNIQUE, solution),
                    Ok(Outcome::Multiple(solution, _)) => (MULTIPLE, solution),
                    Ok(Outcome::NoSolution) => (UNSOLVABLE, &Grid::EMPTY),
                    Ok(Outcome::Conflict(_)) => (INVALID, &Grid::EMPTY),
                    Err(error) => return result = Err(bad_puzzle(first + at, error)),
                };
                (verdicts[at], solutions[at]) = (verdict, *solution.cells());
            });
            result
        })
    })
}

#[pyfunction]
pub fn sudoku_count_batch(
    py: Python<'_>,
    puzzles: Input<'_, u8>,
    limit: u64,
    mut counts: Output<'_, i64>,
    threads: Threads,
) -> PyResult<()> {
    let (puzzles, counts) = (grids(&puzzles)?, counts.as_slice_mut()?);
    watched(py, |watch| {
        let len = run_len(puzzles, threads);
        let jobs = runs(puzzles, len).zip(counts.chunks_mut(len));
        spread(watch, threads, jobs, |((first, run), counts), _| {
            let (mut workspace, mut result) = (Workspace::new(BATCH_WORKSPACE_WORDS), Ok(()));
            sudoku::count_batch(
                run,
                limit.min(LANE_LIMIT),
                &mut workspace,
                |at, tally| match tally {
                    Ok(tally) => counts[at] = tally.found.cast_signed(),
                    Err(error) => result = Err(bad_puzzle(first + at, error)),
                },
            );
            result
        })?;

        let was_cut_short = |count: i64| limit > LANE_LIMIT && count.cast_unsigned() == LANE_LIMIT;
        let rest = puzzles.iter().zip(counts).filter(|(_, count)| was_cut_short(**count));
        spread(watch, threads, Vec::from_iter(rest).into_iter(), |(cells, count), watch| {
            let grid = Grid::new(cells).or_value_error()?;
            *count = count_classic(&grid, limit, watch)?.cast_signed();
            Ok(())
        })
    })
}

/// A puzzle that has not exactly one solution gets NaN.
#[pyfunction]
pub fn sudoku_rate_batch(
    py: Python<'_>,
    puzzles: Input<'_, u8>,
    mut ratings: Output<'_, f64>,
    threads: Threads,
) -> PyResult<()> {
    let jobs = grids(&puzzles)?.iter().enumerate().zip(ratings.as_slice_mut()?);
    watched(py, |watch| {
        spread(watch, threads, jobs, |((index, cells), rating), watch| {
            let grid = Grid::new(cells).map_err(|error| bad_puzzle(index, error))?;
            let puzzle: PuzzleBuf = (&grid).into();
            *rating = match first_solutions(&puzzle, watch)? {
                [Some(solution), None] => decimal(rate(&puzzle, &solution, watch)?.score),
                _ => f64::NAN,
            };
            Ok(())
        })
    })
}

/// Fills the arrays with the puzzles of a seed, from number `first` on.
#[pyfunction]
pub fn sudoku_generate_batch(
    py: Python<'_>,
    options: Options,
    first: u64,
    mut puzzles: Output<'_, u8>,
    mut solutions: Output<'_, u8>,
    threads: Threads,
) -> PyResult<()> {
    let recipe = Recipe::new(&options)?;
    let (puzzles, solutions) = (puzzles.as_slice_mut()?, solutions.as_slice_mut()?);
    let cells = recipe.cell_count();
    let jobs = puzzles.chunks_mut(cells).zip(solutions.chunks_mut(cells)).enumerate();
    watched(py, |watch| {
        spread(watch, threads, jobs, |(index, (givens, solution)), watch| {
            let made = recipe.make(first.wrapping_add(index as u64), watch)?;
            givens.copy_from_slice(made.puzzle.givens());
            solution.copy_from_slice(&made.solution);
            Ok(())
        })
    })
}
