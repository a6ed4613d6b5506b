//! The four ways to list solutions.

use core::ffi::c_void;

use super::{announcer, gridlet_queens_callback, scope_from, size_from};
use crate::Budget;
use crate::ffi::pointer::*;
use crate::ffi::size::{bytes_of, saturated};
use crate::ffi::state::{Slot, State, inspect, resume};
use crate::ffi::status::*;
use crate::queens::{self, MAX_SIZE, Scope, Search};

/// Lists every solution for n = 1 to 32 in lexicographic order. Each is written to `columns` and
/// announced to `on_solution`. `found`, which may be NULL, receives their number.
///
/// Returns OK (also when there is no solution) or STOPPED.
/// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT.
/// Memory: at most 256 bytes of stack on a microcontroller and 16 KiB on a host, plus the callback's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_solve(
    n: u32,
    columns: *mut u8,
    columns_len: usize,
    on_solution: gridlet_queens_callback,
    user: *mut c_void,
    found: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    unsafe { solve::<false>(n, columns, columns_len, on_solution, user, found) }
}

/// As gridlet_queens_solve, with the same statuses, for the scope GRIDLET_QUEENS_UNIQUE.
///
/// Memory: stack only, 16 KiB on a host.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_solve_unique(
    n: u32,
    columns: *mut u8,
    columns_len: usize,
    on_solution: gridlet_queens_callback,
    user: *mut c_void,
    found: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    unsafe { solve::<true>(n, columns, columns_len, on_solution, user, found) }
}

/// The scope is a constant, so that firmware that lists all solutions links no symmetry code.
#[inline(always)]
unsafe fn solve<const UNIQUE: bool>(
    n: u32,
    columns: *mut u8,
    columns_len: usize,
    on_solution: gridlet_queens_callback,
    user: *mut c_void,
    found: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let n = size_from(n, MAX_SIZE)?;
        let announce = announcer(Buffer::new(columns, columns_len, n)?, on_solution, user);
        let found = Output::optional(found)?;
        let scope = if UNIQUE { Scope::Unique } else { Scope::All };
        Ok(found.report(queens::solve(n, scope, announce)?))
    })
}

/// For hosts. Lists the same solutions as gridlet_queens_solve, in any order and faster.
/// It has no budget. `found` may be NULL.
///
/// Returns OK or STOPPED.
/// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, BAD_OPTION.
/// Memory: any workspace, and under 4 KiB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_solve_fast(
    workspace: *mut c_void,
    workspace_len: usize,
    n: u32,
    scope: u32,
    columns: *mut u8,
    columns_len: usize,
    on_solution: gridlet_queens_callback,
    user: *mut c_void,
    found: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (n, scope) = (size_from(n, MAX_SIZE)?, scope_from(scope)?);
        let announce = announcer(Buffer::new(columns, columns_len, n)?, on_solution, user);
        let found = Output::optional(found)?;
        let workspace =
            fresh_workspace(workspace, workspace_len, queens::solve_fast_workspace_words(n))?;
        Ok(found.report(queens::solve_fast(n, scope, workspace, announce)?))
    })
}

/// For hosts. The bytes of workspace that gridlet_queens_solve_fast would like on this CPU: at most
/// 128 KiB, and 0 where a workspace does not help.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_queens_solve_fast_workspace(n: u32) -> usize {
    bytes_of(queens::solve_fast_workspace_words(saturated(n)))
}

/// The state of a pausable search for solutions in lexicographic order.
#[repr(C)]
pub struct gridlet_queens_search {
    opaque: [u64; 12],
}

impl State for gridlet_queens_search {
    type Engine = Search;
    const TAG: [u8; 4] = *b"Qsrc";
}

/// Starts a search for n = 1 to 32.
///
/// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_OPTION. Memory: the state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_search_init(
    search: *mut gridlet_queens_search,
    n: u32,
    scope: u32,
) -> gridlet_status {
    respond(|| {
        // SAFETY: the header's contract.
        unsafe { Slot::new(search) }?.fill(Search::new(saturated(n), scope_from(scope)?)?);
        Ok(GRIDLET_OK)
    })
}

/// Looks for the next solution. A unit of budget tries one queen or takes one back. With a
/// budget of 10,000 or more, a host tries many at once where solutions lie far apart.
///
/// Returns OK (a solution is in `columns`), PAUSED or FINISHED.
/// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT. Memory: the state, and 16 KiB of stack on a host.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_search_step(
    search: *mut gridlet_queens_search,
    budget: u32,
    columns: *mut u8,
    columns_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let search = resume(search)?;
        let buffer = Buffer::new(columns, columns_len, search.size())?;
        Ok(step_status(search.step(&mut Budget::new(budget)).map(|found| _ = buffer.write(found))))
    })
}

/// Writes the queens that a paused search has on the board, with GRIDLET_QUEENS_NO_QUEEN in the rows
/// below them. With a budget of 1 for each step, a front end can show the search at work. The last
/// row's queen never stands, since she completes a solution.
///
/// Returns OK. Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT. Memory: the state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_search_placement(
    search: *const gridlet_queens_search,
    columns: *mut u8,
    columns_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract, and the room is checked.
    respond(|| unsafe {
        let (search, columns) = (inspect(search)?, Output::required(columns)?);
        let column_of = |row| search.placement().get(row).copied().unwrap_or(queens::NO_QUEEN);
        columns.write_all((0..room(columns_len, search.size())?).map(column_of));
        Ok(GRIDLET_OK)
    })
}

/// Writes as many solutions as fit into `solutions`, n bytes each, and their number to `written`.
/// The next call continues from there. With room for thousands and a budget of 100,000, it is
/// nearly as fast as gridlet_queens_solve.
///
/// Returns OK (the buffer is full), PAUSED or FINISHED; all three set `written`.
/// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT (no room for one).
/// Memory: the state, and 16 KiB of stack on a host.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_search_fill(
    search: *mut gridlet_queens_search,
    budget: u32,
    solutions: *mut u8,
    solutions_len: usize,
    written: *mut usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (search, written) = (resume(search)?, Output::required(written)?);
        let (n, mut budget) = (search.size(), Budget::new(budget));
        let (mut count, solutions) = (0, Output::required(solutions)?);
        room(solutions_len, n)?;
        let end = search.list(&mut budget, |found| {
            solutions.nth(count * n).write_bytes(found);
            count += 1;
            reply((solutions_len - count * n < n).into())
        });
        written.write(count);
        Ok(step_status(end))
    })
}

/// Writes the lexicographically first solution for n = 1 to 32. It has no budget, and near n = 32
/// takes hours on a small chip.
///
/// Returns OK, or FINISHED if there is none.
/// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT.
/// Memory: stack only, 16 KiB on a host.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_first(
    n: u32,
    columns: *mut u8,
    columns_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let n = room(columns_len, size_from(n, MAX_SIZE)?)?;
        let (buffer, mut first) = (Buffer::new(columns, n, n)?, [0; MAX_SIZE]);
        let is_found = queens::first_solution(&mut first[..n])?;
        Ok(is_found.then(|| buffer.write(&first[..n])).map_or(GRIDLET_FINISHED, |_| GRIDLET_OK))
    })
}

/// Replaces a solution with the next in lexicographic order. The solution is all the state there
/// is, so it can come from flash. Like gridlet_queens_first, it has no budget.
///
/// Returns OK, or FINISHED if it was the last, which then stays as it is.
/// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, NOT_A_SOLUTION.
/// Memory: stack only, 16 KiB on a host.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_next(
    n: u32,
    columns: *mut u8,
    columns_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let columns = kept_slice(columns, room(columns_len, size_from(n, MAX_SIZE)?)?)?;
        Ok(if queens::next_solution(columns)? { GRIDLET_OK } else { GRIDLET_FINISHED })
    })
}
