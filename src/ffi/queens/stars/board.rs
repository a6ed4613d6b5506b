//! Star Battle boards, their check, and their workspaces.

use crate::Error;
use crate::ffi::pointer::*;
use crate::ffi::queens::check::gridlet_queens_conflict;
use crate::ffi::size::{bytes_of, saturated};
use crate::ffi::status::*;
use crate::queens::stars::board::checked_rows;
use crate::queens::stars::map::Map;
use crate::queens::stars::{self, Board, Conflict, Kind, Squares};
use crate::workspace::Seal;

/// The largest Star Battle board.
pub const GRIDLET_STARS_MAX_SIZE: usize = 32;
/// The most stars that a row, column or region can be asked to hold.
pub const GRIDLET_STARS_MAX_QUOTA: usize = 6;

const _: () = assert!(GRIDLET_STARS_MAX_SIZE == stars::MAX_SIZE);
const _: () = assert!(GRIDLET_STARS_MAX_QUOTA == stars::MAX_STARS);

/// A Star Battle board: the same number of stars in each row, column and region, and no two
/// touching. With one star it is coloured Queens. A set of squares is a mask for each row, with bit c
/// for column c. The functions that take a board have these "board errors": NULL, SIZE_TOO_SMALL,
/// SIZE_TOO_LARGE, BAD_STARS, BUFFER_TOO_SHORT, BAD_REGIONS, OFF_BOARD, BAD_OPTION, and if they take
/// a workspace, WORKSPACE_TOO_SMALL.
#[repr(C)]
pub struct gridlet_stars_board {
    /// 1 to 32.
    pub n: u32,
    /// The stars that each row, column and region needs: 1 to 6.
    pub quota: u32,
    /// Each square's region in reading order, 0 to n - 1.
    pub regions: *const u8,
    pub regions_len: usize,
    /// The stars so far. It may be NULL, with a length of 0.
    pub stars: *const u32,
    pub stars_len: usize,
    /// The squares that are crossed out, likewise.
    pub crosses: *const u32,
    pub crosses_len: usize,
    pub reserved: [usize; 4],
}

/// A broken rule: the star is one too many for its row.
pub const GRIDLET_STARS_RULE_ROW: u8 = 1;
/// For its column.
pub const GRIDLET_STARS_RULE_COLUMN: u8 = 2;
/// For its region.
pub const GRIDLET_STARS_RULE_REGION: u8 = 3;
/// It touches the other star.
pub const GRIDLET_STARS_RULE_TOUCHING: u8 = 4;
/// Its square is crossed out.
pub const GRIDLET_STARS_RULE_CROSSED: u8 = 5;

/// The first star in reading order that breaks a rule, given those before it.
#[repr(C)]
pub struct gridlet_stars_conflict {
    pub row: u8,
    pub column: u8,
    /// The star that it touches. For any other rule, itself.
    pub other_row: u8,
    pub other_column: u8,
    /// A GRIDLET_STARS_RULE.
    pub rule: u8,
    pub reserved: [u8; 3],
}

impl Output<gridlet_stars_conflict> {
    /// Writes the conflict, if there is one, and returns the status.
    #[inline(never)]
    pub(super) fn report(&self, conflict: Option<Conflict>) -> gridlet_status {
        let (star, other, rule) = match conflict {
            None => return GRIDLET_OK,
            Some(Conflict::Touching(other, star)) => (star, other, GRIDLET_STARS_RULE_TOUCHING),
            Some(Conflict::Crossed(star)) => (star, star, GRIDLET_STARS_RULE_CROSSED),
            Some(Conflict::Overfull(star, unit)) => match unit.kind {
                Kind::Row => (star, star, GRIDLET_STARS_RULE_ROW),
                Kind::Column => (star, star, GRIDLET_STARS_RULE_COLUMN),
                Kind::Region => (star, star, GRIDLET_STARS_RULE_REGION),
            },
        };
        self.write(gridlet_stars_conflict {
            row: star.row,
            column: star.column,
            other_row: other.row,
            other_column: other.column,
            rule,
            reserved: [0; 3],
        });
        GRIDLET_CONFLICT
    }
}

#[inline(never)]
pub(super) unsafe fn board_from<'a>(board: *const gridlet_stars_board) -> Checked<Board<'a>> {
    // SAFETY: the header's contract.
    unsafe {
        let given = input(board)?;
        check_reserved(&given.reserved)?;
        let regions = input_slice(given.regions, given.regions_len)?;
        let board = Board::new(saturated(given.n), saturated(given.quota), regions)?;
        let stars = marks_from(given.stars, given.stars_len, board.size())?;
        let crosses = marks_from(given.crosses, given.crosses_len, board.size())?;
        Ok(board.with_checked_marks(stars, crosses))
    }
}

/// A mask for each of `n` rows, or none.
#[inline(never)]
unsafe fn marks_from<'a>(rows: *const u32, len: usize, n: usize) -> Checked<&'a [u32]> {
    // SAFETY: the header's contract.
    let Some(rows) = unsafe { optional_slice(rows, len) }? else { return Ok(&[]) };
    Ok(checked_rows(rows, n as u8)?)
}

/// Where the n rows of a solution go.
pub(super) struct Rows(Output<u32>, usize);

impl Rows {
    #[inline(always)]
    pub(super) unsafe fn new(rows: *mut u32, len: usize, n: usize) -> Checked<Self> {
        // SAFETY: the header's contract.
        Ok(Self(unsafe { Output::required(rows) }?, room(len, n)?))
    }

    #[inline(never)]
    pub(super) fn write(&self, squares: &Squares) {
        // SAFETY: `new` checked that there is room for this many.
        unsafe { self.0.write_all(squares.rows().iter().copied().take(self.1)) }
    }
}

/// The state of an engine that keeps nothing in the workspace but the board's map.
pub(in crate::ffi) struct WithMap<Engine> {
    pub(super) seal: Seal,
    pub(super) n: u8,
    pub(super) engine: Engine,
}

/// The map at the start of a workspace that has room for it.
#[inline(always)]
pub(super) fn map_in(n: u8, workspace: &mut [u64]) -> Checked<Map<'_>> {
    Ok(Map::open(n, workspace).ok_or(Error::WrongWorkspace)?.0)
}

/// The bytes of workspace that are enough for any Star Battle function on a board of size n: 704 for
/// n = 10 and 7,168 for 32. It is never more than 7 * n * n + 16.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_stars_workspace(n: u32) -> usize {
    bytes_of(stars::solver_workspace_words(saturated(n)))
}

/// The bytes of workspace with which a hard board of size n is solved fastest: on a host up to 8 MiB,
/// and on a microcontroller the same as gridlet_stars_workspace.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_stars_fast_workspace(n: u32) -> usize {
    bytes_of(stars::fast_solver_workspace_words(saturated(n)))
}

/// Checks the stars that are placed, however few. `conflict` may be NULL.
///
/// Returns OK or CONFLICT. Errors: the board errors. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_check(
    board: *const gridlet_stars_board,
    conflict: *mut gridlet_stars_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe { Ok(Output::optional(conflict)?.report(board_from(board)?.conflict())) })
}

/// Like gridlet_stars_check, but names two stars: the same one, and the first earlier one that it
/// touches or that is in a unit which it overfills. `conflict` may be NULL.
///
/// Returns OK or CONFLICT. Errors: the board errors. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_check_pair(
    board: *const gridlet_stars_board,
    conflict: *mut gridlet_queens_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        Ok(Output::optional(conflict)?.report(board_from(board)?.conflicting_pair()))
    })
}

/// Checks that the stars solve the board: that a player has finished. `conflict` may be NULL.
///
/// Returns OK, CONFLICT, or INCOMPLETE if nothing is wrong but stars are missing.
/// Errors: the board errors. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_verify(
    board: *const gridlet_stars_board,
    conflict: *mut gridlet_stars_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (board, conflict) = (board_from(board)?, Output::optional(conflict)?);
        Ok(verification_status(board.verify(), |found| conflict.report(Some(found))))
    })
}

/// Writes every star that has a part in breaking a rule, as n masks.
///
/// Returns OK or CONFLICT; both write. Errors: the board errors. Memory: under 1 KiB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_conflicts(
    board: *const gridlet_stars_board,
    conflicting: *mut u32,
    conflicting_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let board = board_from(board)?;
        let found = board.conflicting_stars();
        Rows::new(conflicting, conflicting_len, board.size())?.write(&found);
        Ok(if found.is_empty() { GRIDLET_OK } else { GRIDLET_CONFLICT })
    })
}
