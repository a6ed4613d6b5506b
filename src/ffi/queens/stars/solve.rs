//! Solving Star Battle.

use core::ffi::{c_int, c_void};

use super::board::*;
use super::seal::Seal;
use crate::ffi::pointer::*;
use crate::ffi::state::{Slot, State, resume};
use crate::ffi::status::*;
use crate::queens::stars::solve::search::Search;
use crate::queens::stars::{Board, Conflict, fast_solver_workspace_words, solver_workspace_words};
use crate::{Budget, Error, Tally};

/// The state of a Star Battle solver. Only gridlet_stars_solver_step needs it initialised: the other
/// functions use it as scratch memory.
#[repr(C)]
pub struct gridlet_stars_solver {
    opaque: [u64; 112],
}

/// Receives a solution: a mask for each of n rows. It returns nonzero to stop.
pub type gridlet_stars_callback =
    Option<unsafe extern "C" fn(user: *mut c_void, solution: *const u32, n: usize) -> c_int>;

/// A search, and what it takes to recognise its workspace.
pub(in crate::ffi) struct Paused {
    seal: Seal,
    words: usize,
    search: Search,
}

impl State for gridlet_stars_solver {
    type Engine = Paused;
    const TAG: [u8; 4] = *b"Sslv";
}

/// A search that has been started, its workspace, and the board's conflict.
#[inline(never)]
unsafe fn start<'a>(
    solver: *mut gridlet_stars_solver,
    board: &Board<'_>,
    workspace: *mut c_void,
    workspace_len: usize,
) -> Checked<(&'a mut Search, &'a mut [u64], Option<Conflict>)> {
    let (least, wanted) =
        (solver_workspace_words(board.size()), fast_solver_workspace_words(board.size()));
    // SAFETY: the header's contract.
    let (slot, workspace) =
        unsafe { (Slot::new(solver)?, workspace_of(workspace, workspace_len, least, wanted)?) };
    let paused =
        slot.fill(const { Paused { seal: Seal::NONE, words: 0, search: Search::FINISHED } });
    let conflict = paused.search.start(board, workspace)?;
    (paused.seal, paused.words) = (Seal::within(board.size(), workspace), workspace.len());
    Ok((&mut paused.search, workspace, conflict))
}

/// Solves a board and finds out whether the solution is unique. It keeps the board's stars and
/// crosses, and has no budget. `conflict` may be NULL.
///
/// Returns OK (the only solution is in `solution`), MULTIPLE (one is), NO_SOLUTION or CONFLICT.
/// Errors: the board errors. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_solve(
    solver: *mut gridlet_stars_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    board: *const gridlet_stars_board,
    solution: *mut u32,
    solution_len: usize,
    conflict: *mut gridlet_stars_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (board, conflict) = (board_from(board)?, Output::optional(conflict)?);
        let solution = Rows::new(solution, solution_len, board.size())?;
        let (search, workspace, found) = start(solver, &board, workspace, workspace_len)?;
        if !search.find_next(workspace) {
            return Ok(if found.is_some() { conflict.report(found) } else { GRIDLET_NO_SOLUTION });
        }
        solution.write(search.solution());
        Ok(if search.find_next(workspace) { GRIDLET_MULTIPLE } else { GRIDLET_OK })
    })
}

/// Counts solutions up to `limit`; pass UINT64_MAX for all. A conflict has none. It has no budget.
///
/// Returns OK, or STOPPED if the count reached the limit.
/// Errors: the board errors. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_count(
    solver: *mut gridlet_stars_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    board: *const gridlet_stars_board,
    limit: u64,
    count: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (board, count) = (board_from(board)?, Output::required(count)?);
        let (search, workspace, _) = start(solver, &board, workspace, workspace_len)?;
        Ok(count.report(Tally::up_to(limit, || search.find_next(workspace))))
    })
}

/// Writes each solution to `solution` and announces it to `on_solution`. `found`, which may be NULL,
/// receives their number. A conflict has none. It has no budget.
///
/// Returns OK or STOPPED. Errors: the board errors. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_enumerate(
    solver: *mut gridlet_stars_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    board: *const gridlet_stars_board,
    solution: *mut u32,
    solution_len: usize,
    on_solution: gridlet_stars_callback,
    user: *mut c_void,
    found: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract. The board is last read before the first callback.
    respond(|| unsafe {
        let (board, found) = (board_from(board)?, Output::optional(found)?);
        let (n, mut tally) = (board.size(), Tally::default());
        let rows = Rows::new(solution, solution_len, n)?;
        let (search, workspace, _) = start(solver, &board, workspace, workspace_len)?;
        while !tally.stopped && search.find_next(workspace) {
            rows.write(search.solution());
            _ = tally.record(reply(on_solution.map_or(0, |callback| callback(user, solution, n))));
        }
        Ok(found.report(tally))
    })
}

/// Starts a search, and copies the board into the workspace. `conflict` may be NULL.
///
/// Returns OK, or CONFLICT, after which the search finds nothing.
/// Errors: the board errors. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_solver_init(
    solver: *mut gridlet_stars_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    board: *const gridlet_stars_board,
    conflict: *mut gridlet_stars_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (board, conflict) = (board_from(board)?, Output::optional(conflict)?);
        Ok(conflict.report(start(solver, &board, workspace, workspace_len)?.2))
    })
}

/// Looks for the next solution. A unit of budget is one guess or one dead end.
///
/// Returns OK (a solution is in `solution`), PAUSED or FINISHED.
/// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_solver_step(
    solver: *mut gridlet_stars_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    budget: u32,
    solution: *mut u32,
    solution_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let Paused { seal, words, search } = resume(solver)?;
        let solution = Rows::new(solution, solution_len, seal.size())?;
        let workspace = used_workspace(workspace, workspace_len, *words)?;
        if workspace.len() < *words || Seal::within(seal.size(), workspace) != *seal {
            return Err(Error::WrongWorkspace.into());
        }
        let step = search.advance(workspace, &mut Budget::new(budget));
        Ok(step_status(step.map(|()| solution.write(search.solution()))))
    })
}
