//! Boards with given queens or blocked squares.

use core::ffi::c_void;

use super::check::gridlet_queens_conflict;
use super::{announcer, gridlet_queens_callback};
use crate::Budget;
use crate::ffi::pointer::*;
use crate::ffi::size::{bytes_of, saturated};
use crate::ffi::state::{Slot, State, resume};
use crate::ffi::status::*;
use crate::queens::{
    self, Outcome, Puzzle, Solver, fast_solver_workspace_words, solver_workspace_words,
};

/// The largest board that can be completed.
pub const GRIDLET_QUEENS_MAX_PUZZLE_SIZE: usize = 64;

const _: () = assert!(GRIDLET_QUEENS_MAX_PUZZLE_SIZE == queens::MAX_PUZZLE_SIZE);

/// A board to complete. Each array may be NULL, with a length of 0. The functions that take one
/// have these "puzzle errors": NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, OFF_BOARD,
/// BAD_OPTION, and if they take a workspace, WORKSPACE_TOO_SMALL.
#[repr(C)]
pub struct gridlet_queens_puzzle {
    /// 1 to 64.
    pub n: u32,
    /// The queens already placed: a mask for each row, with bit c for column c.
    pub queens: *const u64,
    pub queens_len: usize,
    /// The squares that may hold no queen, likewise.
    pub blocked: *const u64,
    pub blocked_len: usize,
    /// Must be NULL, with a length of 0: a coloured board is a gridlet_stars_board.
    pub regions: *const u8,
    pub regions_len: usize,
    pub reserved: [usize; 4],
}

#[inline(never)]
unsafe fn puzzle_from<'a>(puzzle: *const gridlet_queens_puzzle) -> Checked<Puzzle<'a>> {
    // SAFETY: the header's contract.
    unsafe {
        let given = input(puzzle)?;
        check_reserved(&given.reserved)?;
        check_reserved(&[given.regions.addr(), given.regions_len])?;
        let mut puzzle = Puzzle::classic(saturated(given.n))?;
        if let Some(queens) = optional_slice(given.queens, given.queens_len)? {
            puzzle = puzzle.with_queens(queens)?;
        }
        if let Some(blocked) = optional_slice(given.blocked, given.blocked_len)? {
            puzzle = puzzle.with_blocked(blocked)?;
        }
        Ok(puzzle)
    }
}

/// The state of a solver. Only gridlet_queens_solver_step needs it initialised: the other functions
/// use it as scratch memory.
#[repr(C)]
pub struct gridlet_queens_solver {
    opaque: [u64; 16],
}

impl State for gridlet_queens_solver {
    type Engine = Solver;
    const TAG: [u8; 4] = *b"Qslv";
}

/// A blank solver and its workspace.
#[inline(always)]
unsafe fn prepare<'a>(
    solver: *mut gridlet_queens_solver,
    puzzle: &Puzzle<'_>,
    workspace: *mut c_void,
    workspace_len: usize,
) -> Checked<(&'a mut Solver, &'a mut [u64])> {
    let (least, wanted) =
        (solver_workspace_words(puzzle.size()), fast_solver_workspace_words(puzzle.size()));
    // SAFETY: the header's contract.
    let (slot, workspace) = unsafe {
        (Slot::new(solver)?, required_workspace(workspace, workspace_len, least, wanted)?)
    };
    Ok((slot.fill(Solver::new()), workspace))
}

/// The bytes of workspace that solving or generating a puzzle of size n needs: 672 for n = 8, 832
/// for 9, 1,392 for 12 and 34,048 for 64. It is never more than 8 * n * n + 20 * n + 4.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_queens_puzzle_workspace(n: u32) -> usize {
    bytes_of(solver_workspace_words(saturated(n)))
}

/// The bytes of workspace with which a puzzle of size n is solved fastest. On a host that has room
/// for a search that learns from its dead ends, without which a board above 16 x 16 can take hours:
/// 1 MiB for n = 32, and 2 MiB for 64. Each step checks all that is in use, so give it a budget of
/// thousands.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_queens_puzzle_fast_workspace(n: u32) -> usize {
    bytes_of(fast_solver_workspace_words(saturated(n)))
}

/// Checks the queens that are placed. `conflict` may be NULL.
///
/// Returns OK or CONFLICT. Errors: the puzzle errors. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_puzzle_check(
    puzzle: *const gridlet_queens_puzzle,
    conflict: *mut gridlet_queens_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe { Ok(Output::optional(conflict)?.report(puzzle_from(puzzle)?.conflict())) })
}

/// Solves a puzzle and finds out whether the solution is unique. It has no budget. `conflict` may be
/// NULL.
///
/// Returns OK (the only solution is in `columns`), MULTIPLE (one is), NO_SOLUTION or CONFLICT.
/// Errors: the puzzle errors. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_puzzle_solve(
    solver: *mut gridlet_queens_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    puzzle: *const gridlet_queens_puzzle,
    columns: *mut u8,
    columns_len: usize,
    conflict: *mut gridlet_queens_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (puzzle, conflict) = (puzzle_from(puzzle)?, Output::optional(conflict)?);
        let buffer = Buffer::new(columns, columns_len, puzzle.size())?;
        let (solver, workspace) = prepare(solver, &puzzle, workspace, workspace_len)?;
        let (solution, status) = match solver.solve(&puzzle, workspace)? {
            Outcome::Conflict(found) => return Ok(conflict.report(Some(found))),
            Outcome::NoSolution => return Ok(GRIDLET_NO_SOLUTION),
            Outcome::Unique(solution) => (solution, GRIDLET_OK),
            Outcome::Multiple(solution) => (solution, GRIDLET_MULTIPLE),
        };
        buffer.write(solution);
        Ok(status)
    })
}

/// Finds one solution, without asking whether there are more. It has no budget.
///
/// Returns OK or NO_SOLUTION (also for a conflict). Errors: the puzzle errors. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_puzzle_first(
    solver: *mut gridlet_queens_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    puzzle: *const gridlet_queens_puzzle,
    columns: *mut u8,
    columns_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let puzzle = puzzle_from(puzzle)?;
        let buffer = Buffer::new(columns, columns_len, puzzle.size())?;
        let (solver, workspace) = prepare(solver, &puzzle, workspace, workspace_len)?;
        let found = solver.first_solution(&puzzle, workspace)?;
        Ok(found.map(|solution| buffer.write(solution)).map_or(GRIDLET_NO_SOLUTION, |_| GRIDLET_OK))
    })
}

/// Counts solutions up to `limit`; pass UINT64_MAX for all. A conflict has none. It has no budget.
///
/// Returns OK, or STOPPED if the count reached the limit.
/// Errors: the puzzle errors. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_puzzle_count(
    solver: *mut gridlet_queens_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    puzzle: *const gridlet_queens_puzzle,
    limit: u64,
    count: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (puzzle, count) = (puzzle_from(puzzle)?, Output::required(count)?);
        let (solver, workspace) = prepare(solver, &puzzle, workspace, workspace_len)?;
        Ok(count.report(solver.count(&puzzle, limit, workspace)?))
    })
}

/// Writes each solution to `columns` and announces it to `on_solution`. `found`, which may be NULL,
/// receives their number. A conflict has none. It has no budget.
///
/// Returns OK or STOPPED. Errors: the puzzle errors. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_puzzle_enumerate(
    solver: *mut gridlet_queens_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    puzzle: *const gridlet_queens_puzzle,
    columns: *mut u8,
    columns_len: usize,
    on_solution: gridlet_queens_callback,
    user: *mut c_void,
    found: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract. The puzzle is last read before the first callback.
    respond(|| unsafe {
        let (puzzle, found) = (puzzle_from(puzzle)?, Output::optional(found)?);
        let announce =
            announcer(Buffer::new(columns, columns_len, puzzle.size())?, on_solution, user);
        let (solver, workspace) = prepare(solver, &puzzle, workspace, workspace_len)?;
        Ok(found.report(solver.enumerate(&puzzle, workspace, announce)?))
    })
}

/// Starts a search, and copies the puzzle into the workspace. `conflict` may be NULL.
///
/// Returns OK, or CONFLICT, after which the search finds nothing.
/// Errors: the puzzle errors. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_solver_init(
    solver: *mut gridlet_queens_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    puzzle: *const gridlet_queens_puzzle,
    conflict: *mut gridlet_queens_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (puzzle, conflict) = (puzzle_from(puzzle)?, Output::optional(conflict)?);
        let (solver, workspace) = prepare(solver, &puzzle, workspace, workspace_len)?;
        solver.start(&puzzle, workspace)?;
        Ok(conflict.report(puzzle.conflict()))
    })
}

/// Looks for the next solution. A unit of budget places one queen or meets one dead end.
///
/// Returns OK (a solution is in `columns`), PAUSED or FINISHED.
/// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_solver_step(
    solver: *mut gridlet_queens_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    budget: u32,
    columns: *mut u8,
    columns_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let solver = resume(solver)?;
        let buffer = Buffer::new(columns, columns_len, solver.size())?;
        let workspace = used_workspace(workspace, workspace_len, solver.workspace_words())?;
        let step = solver.step(workspace, &mut Budget::new(budget))?;
        Ok(step_status(step.map(|solution| _ = buffer.write(solution))))
    })
}

/// The column of `row`'s queen in one solution for any n, by formula, in constant time.
///
/// Returns OK, or NO_SOLUTION for n = 2 and 3.
/// Errors: NULL, SIZE_TOO_SMALL, OFF_BOARD. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_place(
    n: u32,
    row: u32,
    column: *mut u32,
) -> gridlet_status {
    respond(|| {
        // SAFETY: the header's contract.
        let column = unsafe { Output::required(column) }?;
        Ok(queens::place(n, row)?
            .map(|found| column.write(found))
            .map_or(GRIDLET_NO_SOLUTION, |()| GRIDLET_OK))
    })
}
