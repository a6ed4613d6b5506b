//! Solving Star Battle.

use core::ffi::{c_int, c_void};

use super::board::*;
use crate::ffi::pointer::*;
use crate::ffi::state::{Slot, State, resume};
use crate::ffi::status::*;
use crate::queens::stars::map::Map;
use crate::queens::stars::solve::players::GoalSearch;
use crate::queens::stars::solve::search::Search;
use crate::queens::stars::{Board, fast_solver_workspace_words, solver_workspace_words};
use crate::workspace::Seal;
use crate::{Budget, Step, Tally};

/// The state of a Star Battle solver. Only gridlet_stars_solver_step needs it initialised: the other
/// functions use it as scratch memory.
#[repr(C)]
pub struct gridlet_stars_solver {
    opaque: [u64; 112],
}

/// Receives a solution: a mask for each of n rows. It returns nonzero to stop.
pub type gridlet_stars_callback =
    Option<unsafe extern "C" fn(user: *mut c_void, solution: *const u32, n: usize) -> c_int>;

impl State for gridlet_stars_solver {
    type Engine = (Seal, Search);
    const TAG: [u8; 4] = *b"Sslv";
}

/// A new workspace for a search of `board`.
#[inline(always)]
unsafe fn workspace_for<'a>(
    board: &Board<'_>,
    workspace: *mut c_void,
    workspace_len: usize,
) -> Checked<&'a mut [u64]> {
    let (least, wanted) =
        (solver_workspace_words(board.size()), fast_solver_workspace_words(board.size()));
    // SAFETY: the header's contract.
    unsafe { required_workspace(workspace, workspace_len, least, wanted) }
}

/// A search that has been started but not sealed, and its workspace.
#[inline(always)]
unsafe fn start<'a>(
    solver: *mut gridlet_stars_solver,
    board: &Board<'_>,
    workspace: *mut c_void,
    workspace_len: usize,
) -> Checked<(&'a mut (Seal, Search), &'a mut [u64])> {
    // SAFETY: the header's contract.
    let (slot, workspace) =
        unsafe { (Slot::new(solver)?, workspace_for(board, workspace, workspace_len)?) };
    let state = slot.fill(const { (Seal::NONE, Search::FINISHED) });
    state.1.start(board, workspace);
    Ok((state, workspace))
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
        let ((_, search), workspace) = start(solver, &board, workspace, workspace_len)?;
        if !search.find_next(workspace) {
            let is_conflict = conflict.report(board.conflict()) != GRIDLET_OK;
            return Ok(if is_conflict { GRIDLET_CONFLICT } else { GRIDLET_NO_SOLUTION });
        }
        solution.write(search.solution());
        Ok(if search.find_next(workspace) { GRIDLET_MULTIPLE } else { GRIDLET_OK })
    })
}

/// Finds one solution, without asking whether there are more. It has no budget.
///
/// Returns OK or NO_SOLUTION (also for a conflict).
/// Errors: the board errors. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_first(
    solver: *mut gridlet_stars_solver,
    workspace: *mut c_void,
    workspace_len: usize,
    board: *const gridlet_stars_board,
    solution: *mut u32,
    solution_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let board = board_from(board)?;
        let solution = Rows::new(solution, solution_len, board.size())?;
        let ((_, search), workspace) = start(solver, &board, workspace, workspace_len)?;
        let found = search.find_next(workspace).then(|| solution.write(search.solution()));
        Ok(found.map_or(GRIDLET_NO_SOLUTION, |()| GRIDLET_OK))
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
        let ((_, search), workspace) = start(solver, &board, workspace, workspace_len)?;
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
        let ((_, search), workspace) = start(solver, &board, workspace, workspace_len)?;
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
        let ((seal, _), workspace) = start(solver, &board, workspace, workspace_len)?;
        *seal = Seal::new(workspace, Map::words(board.size()));
        Ok(conflict.report(board.conflict()))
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
        let (seal, search) = resume(solver)?;
        let solution = Rows::new(solution, solution_len, search.size().into())?;
        let workspace = sealed_workspace(workspace, workspace_len, seal)?;
        let step = search.advance(workspace, &mut Budget::new(budget));
        Ok(step_status(step.map(|()| solution.write(search.solution()))))
    })
}

/// The state of a search for the solution that a player is heading for, which is the one to give a
/// coach. Of several solutions it keeps as much of the player's work as it can: first the stars and
/// then the crosses, each in reading order. With one solution it does the work of a solve.
#[repr(C)]
pub struct gridlet_stars_players_solution {
    opaque: [u64; 192],
}

impl State for gridlet_stars_players_solution {
    type Engine = (Seal, GoalSearch);
    const TAG: [u8; 4] = *b"Spls";
}

/// Starts that search, in a solver's workspace. The board is copied, and its marks may break rules.
///
/// Returns OK. Errors: the board errors. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_players_solution_init(
    search: *mut gridlet_stars_players_solution,
    workspace: *mut c_void,
    workspace_len: usize,
    board: *const gridlet_stars_board,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (slot, board) = (Slot::new(search)?, board_from(board)?);
        let workspace = workspace_for(&board, workspace, workspace_len)?;
        let (seal, search) = slot.fill(const { (Seal::NONE, GoalSearch::FINISHED) });
        search.start(&board, workspace);
        *seal = Seal::new(workspace, Map::words(board.size()));
        Ok(GRIDLET_OK)
    })
}

/// Goes on with it. A unit of budget is one guess, dead end or mark.
///
/// Returns OK (the only solution is in `solution`), MULTIPLE (the player's is), NO_SOLUTION, PAUSED,
/// or FINISHED (it has given its solution).
/// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_players_solution_step(
    search: *mut gridlet_stars_players_solution,
    workspace: *mut c_void,
    workspace_len: usize,
    budget: u32,
    solution: *mut u32,
    solution_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (seal, search) = resume(search)?;
        let solution = Rows::new(solution, solution_len, search.size())?;
        let workspace = sealed_workspace(workspace, workspace_len, seal)?;
        Ok(match search.advance(workspace, &mut Budget::new(budget)) {
            Step::Paused => GRIDLET_PAUSED,
            Step::Finished if search.goal.solution.is_empty() => GRIDLET_NO_SOLUTION,
            Step::Finished => GRIDLET_FINISHED,
            Step::Found(()) => {
                solution.write(&search.goal.solution);
                if search.goal.is_unique { GRIDLET_OK } else { GRIDLET_MULTIPLE }
            }
        })
    })
}
