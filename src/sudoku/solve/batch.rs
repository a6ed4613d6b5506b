//! Solves many puzzles at once.

#[cfg(vectors)]
use super::kernel::lanes::many;
use super::solver::{Outcome, SOLVER_WORKSPACE_WORDS, Solver, solver_on};
use super::validate::validate_on;
use crate::simd::cpu::Cpu;
use crate::simd::dispatch;
use crate::sudoku::grid::digits::Grid;
use crate::{Error, Tally};

/// The workspace that the batch calls need for full speed: 64 KiB. With less, or without vectors,
/// they take one puzzle at a time.
pub const BATCH_WORKSPACE_WORDS: usize = 8192;

/// Solves 8 to 32 puzzles at a time, and calls `on_outcome` once for each, with its index, in no
/// particular order. A cell above 9 is an error for that puzzle alone.
///
/// It is meant for hosts and has no budget.
pub fn solve_batch(
    puzzles: &[[u8; 81]],
    workspace: &mut [u64],
    on_outcome: impl FnMut(usize, Result<Outcome<'_>, Error>),
) {
    solve_batch_on(Cpu::best(), puzzles, workspace, on_outcome);
}

#[doc(hidden)]
pub fn solve_batch_on(
    cpu: Cpu,
    puzzles: &[[u8; 81]],
    workspace: &mut [u64],
    mut on_outcome: impl FnMut(usize, Result<Outcome<'_>, Error>),
) {
    let mut solver = solver_for_batch(cpu);
    sift(cpu, puzzles, 2, workspace, |index, cells, finding, workspace| {
        let outcome = match finding {
            Some((_, [only])) => Ok(Outcome::Unique(only)),
            Some((_, [first, second])) => Ok(Outcome::Multiple(first, second)),
            Some(_) => validate_on(cpu, cells)
                .map(|conflict| conflict.map_or(Outcome::NoSolution, Outcome::Conflict)),
            None => Grid::new(cells).map(|puzzle| solver.solve(&puzzle, workspace)),
        };
        on_outcome(index, outcome);
    });
}

/// Like [`solve_batch`], but counts each puzzle's solutions up to `limit`.
pub fn count_batch(
    puzzles: &[[u8; 81]],
    limit: u64,
    workspace: &mut [u64],
    on_count: impl FnMut(usize, Result<Tally, Error>),
) {
    count_batch_on(Cpu::best(), puzzles, limit, workspace, on_count);
}

#[doc(hidden)]
pub fn count_batch_on(
    cpu: Cpu,
    puzzles: &[[u8; 81]],
    limit: u64,
    workspace: &mut [u64],
    mut on_count: impl FnMut(usize, Result<Tally, Error>),
) {
    let mut solver = solver_for_batch(cpu);
    sift(cpu, puzzles, limit, workspace, |index, cells, finding, workspace| {
        let tally = match finding {
            Some((found, _)) => Ok(Tally { found, stopped: found == limit }),
            None => Grid::new(cells).map(|puzzle| solver.count(&puzzle, limit, workspace)),
        };
        on_count(index, tally);
    });
}

/// A batch promises to take little stack.
fn solver_for_batch(cpu: Cpu) -> Solver {
    Solver {
        #[cfg(vectors)]
        may_use_stack: false,
        ..solver_on(cpu)
    }
}

/// Puts the puzzles through the lanes where that pays. `report` gets each one's index and cells,
/// its count and samples if the lanes settled it, and a workspace for solving it if they did not.
#[inline(always)]
#[cfg_attr(not(vectors), expect(unused_variables))]
fn sift(
    cpu: Cpu,
    puzzles: &[[u8; 81]],
    limit: u64,
    workspace: &mut [u64],
    mut report: impl FnMut(usize, &[u8; 81], Option<(u64, &[Grid])>, &mut [u64]),
) {
    let (for_solver, rest) = workspace.split_at_mut(workspace.len().min(SOLVER_WORKSPACE_WORDS));
    let is_done = dispatch!(
        cpu,
        |simd| many::solve(simd, puzzles, limit, rest, &mut |index, cells, finding| {
            report(index, cells, finding, for_solver);
        })
        .is_some(),
        else false,
    );
    if !is_done {
        for (index, cells) in puzzles.iter().enumerate() {
            report(index, cells, None, workspace);
        }
    }
}
