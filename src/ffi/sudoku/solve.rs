//! Solving one puzzle, or many.

use core::ffi::{c_int, c_void};

use super::validate::gridlet_sudoku_conflict;
use super::{GridOutput, grid_from};
use crate::Budget;
use crate::ffi::pointer::*;
use crate::ffi::state::{Slot, State, resume};
use crate::ffi::status::*;
use crate::sudoku::{self, BATCH_WORKSPACE_WORDS, Outcome, SOLVER_WORKSPACE_WORDS, Solver};

/// The bytes of workspace that a solver would like. Any size works, even 0, and on a chip 848
/// gives nearly full speed.
pub const GRIDLET_SUDOKU_SOLVER_WORKSPACE: usize = 4096;
/// The bytes of workspace that the batch functions need for full speed.
pub const GRIDLET_SUDOKU_BATCH_WORKSPACE: u32 = 65536;

const _: () = assert!(GRIDLET_SUDOKU_SOLVER_WORKSPACE == SOLVER_WORKSPACE_WORDS * 8);
const _: () = assert!(GRIDLET_SUDOKU_BATCH_WORKSPACE / 8 == BATCH_WORKSPACE_WORDS as u32);

/// The puzzles of an in-place batch that pass through the stack together.
const COPIED_AT_ONCE: usize = 40;

/// Receives a solution of 81 cells. It returns nonzero to stop.
pub type gridlet_sudoku_callback =
    Option<unsafe extern "C" fn(user: *mut c_void, solution: *const u8) -> c_int>;

/// The state of a solver. Only gridlet_sudoku_solver_step needs it initialised: the other functions
/// use it as scratch memory. On a host, those take up to 16 KiB of stack for a hard puzzle.
#[repr(C)]
pub struct gridlet_sudoku_solver {
    opaque: [u64; 72],
}

impl State for gridlet_sudoku_solver {
    type Engine = Solver;
    const TAG: [u8; 4] = *b"Sslv";
}

/// A blank solver and its workspace.
#[inline(always)]
unsafe fn prepare<'a>(
    solver: *mut gridlet_sudoku_solver,
    workspace: *mut c_void,
    workspace_len: usize,
) -> Checked<(&'a mut Solver, &'a mut [u64])> {
    // SAFETY: the header's contract.
    let (slot, workspace) = unsafe {
        (Slot::new(solver)?, fresh_workspace(workspace, workspace_len, SOLVER_WORKSPACE_WORDS)?)
    };
    Ok((slot.fill(Solver::new()), workspace))
}

/// Solves a puzzle and finds out whether the solution is unique. It has no budget. `solution`,
/// `other` and `conflict` may each be NULL.
///
/// Returns OK (the only solution is in `solution`), MULTIPLE (two are in `solution` and `other`),
/// NO_SOLUTION, or CONFLICT (see `conflict`).
/// Errors: NULL, BAD_CELL. Memory: the state, and any workspace.
/// cbindgen:ptrs-as-arrays=[[cells;81], [solution;81], [other;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_solve(
    solver: *mut gridlet_sudoku_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    cells: *const u8,
    solution: *mut u8,
    other: *mut u8,
    conflict: *mut gridlet_sudoku_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (puzzle, conflict) = (grid_from(cells)?, Output::optional(conflict)?);
        let (solution, other) =
            (GridOutput::optional(solution.cast())?, GridOutput::optional(other.cast())?);
        let (solver, workspace) = prepare(solver, workspace, workspace_len)?;
        Ok(report(solver.solve(&puzzle, workspace), &solution, &other, &conflict))
    })
}

#[inline(always)]
fn report(
    outcome: Outcome<'_>,
    solution: &GridOutput,
    other: &GridOutput,
    conflict: &Output<gridlet_sudoku_conflict>,
) -> gridlet_status {
    match outcome {
        Outcome::Conflict(found) => conflict.report(found),
        Outcome::NoSolution => GRIDLET_NO_SOLUTION,
        Outcome::Unique(only) => {
            solution.copy(only.cells());
            GRIDLET_OK
        }
        Outcome::Multiple(first, second) => {
            solution.copy(first.cells());
            other.copy(second.cells());
            GRIDLET_MULTIPLE
        }
    }
}

/// Finds one solution, without asking whether there are more. It has no budget.
///
/// Returns OK or NO_SOLUTION (also for a conflict).
/// Errors: NULL, BAD_CELL. Memory: the state, and any workspace.
/// cbindgen:ptrs-as-arrays=[[cells;81], [solution;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_first(
    solver: *mut gridlet_sudoku_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    cells: *const u8,
    solution: *mut u8,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (puzzle, solution) = (grid_from(cells)?, GridOutput::required(solution.cast())?);
        let (solver, workspace) = prepare(solver, workspace, workspace_len)?;
        let found =
            solver.first_solution(&puzzle, workspace).inspect(|found| solution.copy(found.cells()));
        Ok(if found.is_some() { GRIDLET_OK } else { GRIDLET_NO_SOLUTION })
    })
}

/// Counts solutions up to `limit`; pass UINT64_MAX for all. A conflict has none. It has no budget.
///
/// Returns OK, or STOPPED if the count reached the limit.
/// Errors: NULL, BAD_CELL. Memory: the state, and any workspace.
/// cbindgen:ptrs-as-arrays=[[cells;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_count(
    solver: *mut gridlet_sudoku_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    cells: *const u8,
    limit: u64,
    count: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (puzzle, count) = (grid_from(cells)?, Output::required(count)?);
        let (solver, workspace) = prepare(solver, workspace, workspace_len)?;
        Ok(count.report(solver.count(&puzzle, limit, workspace)))
    })
}

/// Writes each solution to `solution` and announces it to `on_solution`. `found`, which may be
/// NULL, receives their number. A conflict has none. It has no budget.
///
/// Returns OK or STOPPED. Errors: NULL, BAD_CELL. Memory: the state, and any workspace.
/// cbindgen:ptrs-as-arrays=[[cells;81], [solution;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_enumerate(
    solver: *mut gridlet_sudoku_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    cells: *const u8,
    solution: *mut u8,
    on_solution: gridlet_sudoku_callback,
    user: *mut c_void,
    found: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (puzzle, buffer, found) =
            (grid_from(cells)?, Buffer::new(solution, 81, 81)?, Output::optional(found)?);
        let (solver, workspace) = prepare(solver, workspace, workspace_len)?;
        Ok(found.report(solver.enumerate(&puzzle, workspace, |grid| {
            let solution = buffer.write(grid.cells());
            reply(on_solution.map_or(0, |callback| callback(user, solution)))
        })))
    })
}

/// Starts a pausable search for a puzzle's solutions. `conflict` may be NULL.
///
/// Returns OK, or CONFLICT, after which the search finds nothing.
/// Errors: NULL, BAD_CELL. Memory: the state.
/// cbindgen:ptrs-as-arrays=[[cells;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_solver_init(
    solver: *mut gridlet_sudoku_solver,
    cells: *const u8,
    conflict: *mut gridlet_sudoku_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (puzzle, conflict) = (grid_from(cells)?, Output::optional(conflict)?);
        Slot::new(solver)?.fill(Solver::new()).start(&puzzle);
        Ok(puzzle.conflict().map_or(GRIDLET_OK, |found| conflict.report(found)))
    })
}

/// Looks for the next solution; a puzzle is unique if one OK is followed by FINISHED. A unit of
/// budget is one guess or one backtrack. The workspace holds nothing from one step to the next, so
/// it may be swapped, resized or shared. It starts to pay at budgets of a few dozen.
///
/// Returns OK (a solution is in `solution`), PAUSED or FINISHED.
/// Errors: NULL, BAD_STATE. Memory: the state, and any workspace.
/// cbindgen:ptrs-as-arrays=[[solution;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_solver_step(
    solver: *mut gridlet_sudoku_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    budget: u32,
    solution: *mut u8,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (solver, solution) = (resume(solver)?, GridOutput::required(solution.cast())?);
        let workspace = fresh_workspace(workspace, workspace_len, SOLVER_WORKSPACE_WORDS)?;
        let step = solver.step(workspace, &mut Budget::new(budget));
        Ok(step_status(step.map(|found| solution.copy(found.cells()))))
    })
}

/// For hosts. Solves `count` puzzles that lie end to end, 8 to 32 at a time where the CPU allows.
/// It has no budget. `statuses[i]` gets what gridlet_sudoku_solve would return for puzzle i, so one
/// bad puzzle affects only its own result. For OK and MULTIPLE, a solution goes to the same place in
/// `solutions`, which has 81 * `count` bytes or may be NULL. It may also be `puzzles` itself, at
/// some cost in speed.
///
/// Returns OK. Errors: NULL. Memory: any workspace, and under 8 KiB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_solve_batch(
    workspace: *mut c_void,
    workspace_len: usize,
    puzzles: *const u8,
    count: usize,
    solutions: *mut u8,
    statuses: *mut gridlet_status,
) -> gridlet_status {
    // SAFETY: the header's contract, and every index is below `count`.
    respond(|| unsafe {
        let is_in_place = puzzles == solutions;
        let (puzzles, statuses) =
            (checked(puzzles)?.cast::<[u8; 81]>(), Output::required(statuses)?);
        let solutions = GridOutput::optional(solutions.cast())?;
        let workspace = fresh_workspace(workspace, workspace_len, BATCH_WORKSPACE_WORDS)?;
        let mut solve_from = |first: usize, puzzles: &[[u8; 81]]| {
            sudoku::solve_batch(puzzles, workspace, |index, outcome| {
                let solution = solutions.nth(first + index);
                let status =
                    respond(|| Ok(report(outcome?, &solution, &Output::NONE, &Output::NONE)));
                statuses.nth(first + index).write(status);
            });
        };
        if is_in_place {
            // The solver borrows its puzzles, so it gets copies of those that it will overwrite.
            let mut copies = [[0; 81]; COPIED_AT_ONCE];
            for first in (0..count).step_by(COPIED_AT_ONCE) {
                let copies = &mut copies[..COPIED_AT_ONCE.min(count - first)];
                puzzles
                    .add(first)
                    .as_ptr()
                    .copy_to_nonoverlapping(copies.as_mut_ptr(), copies.len());
                solve_from(first, copies);
            }
        } else {
            solve_from(0, input_slice(puzzles.as_ptr(), count)?);
        }
        Ok(GRIDLET_OK)
    })
}

/// For hosts. As gridlet_sudoku_solve_batch, but `counts[i]` and `statuses[i]` get what
/// gridlet_sudoku_count would give for puzzle i.
///
/// Returns OK. Errors: NULL. Memory: any workspace, and under 8 KiB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_count_batch(
    workspace: *mut c_void,
    workspace_len: usize,
    puzzles: *const u8,
    count: usize,
    limit: u64,
    counts: *mut u64,
    statuses: *mut gridlet_status,
) -> gridlet_status {
    // SAFETY: the header's contract, and every index is below `count`.
    respond(|| unsafe {
        let puzzles = input_slice(puzzles.cast(), count)?;
        let (counts, statuses) = (Output::required(counts)?, Output::required(statuses)?);
        let workspace = fresh_workspace(workspace, workspace_len, BATCH_WORKSPACE_WORDS)?;
        sudoku::count_batch(puzzles, limit, workspace, |index, tally| {
            statuses.nth(index).write(respond(|| Ok(counts.nth(index).report(tally?))));
        });
        Ok(GRIDLET_OK)
    })
}
