//! Status numbers, and how Rust results turn into them.

use core::ffi::{CStr, c_char};

use crate::{Error, Step, Verification};

/// 0 is OK, positive values are other outcomes, and negative values are errors.
pub type gridlet_status = i32;

/// The outputs hold the answer.
pub const GRIDLET_OK: gridlet_status = 0;
/// The callback or a limit stopped the search. There may be more solutions.
pub const GRIDLET_STOPPED: gridlet_status = 1;
/// The budget ran out. Call again to go on.
pub const GRIDLET_PAUSED: gridlet_status = 2;
/// There are no more results.
pub const GRIDLET_FINISHED: gridlet_status = 3;
/// Two queens or two cells break a rule.
pub const GRIDLET_CONFLICT: gridlet_status = 4;
/// Nothing breaks a rule yet, but the puzzle cannot be completed.
pub const GRIDLET_NO_SOLUTION: gridlet_status = 5;
/// The puzzle has more than one solution.
pub const GRIDLET_MULTIPLE: gridlet_status = 6;
/// The reader has used all the text that it was given.
pub const GRIDLET_NEED_INPUT: gridlet_status = 7;
/// The reader met a record that is not a puzzle. It can go on with the next.
pub const GRIDLET_MALFORMED: gridlet_status = 8;
/// The generator reached its limit of attempts without meeting the request.
pub const GRIDLET_GAVE_UP: gridlet_status = 9;
/// An answer breaks no rule so far, but is not complete.
pub const GRIDLET_INCOMPLETE: gridlet_status = 10;

/// A required pointer is NULL.
pub const GRIDLET_ERROR_NULL: gridlet_status = -1;
/// A pointer is not aligned for its type, or a workspace to 8 bytes.
pub const GRIDLET_ERROR_MISALIGNED: gridlet_status = -2;
/// n is smaller than the function allows.
pub const GRIDLET_ERROR_SIZE_TOO_SMALL: gridlet_status = -3;
/// n is larger than the function allows.
pub const GRIDLET_ERROR_SIZE_TOO_LARGE: gridlet_status = -4;
/// A buffer is too short.
pub const GRIDLET_ERROR_BUFFER_TOO_SHORT: gridlet_status = -5;
/// The state was never initialised, or belongs to another kind of search.
pub const GRIDLET_ERROR_BAD_STATE: gridlet_status = -6;
/// An option has a value that this release does not know, or a reserved field is not zero.
pub const GRIDLET_ERROR_BAD_OPTION: gridlet_status = -7;
/// A queen, a square or a cell is off the board.
pub const GRIDLET_ERROR_OFF_BOARD: gridlet_status = -8;
/// The function needs a full solution, and this is none.
pub const GRIDLET_ERROR_NOT_A_SOLUTION: gridlet_status = -9;
/// A Sudoku cell is above the grid's size.
pub const GRIDLET_ERROR_BAD_CELL: gridlet_status = -10;
/// The text is not a grid.
pub const GRIDLET_ERROR_BAD_TEXT: gridlet_status = -11;
/// The workspace is below the function's stated minimum.
pub const GRIDLET_ERROR_WORKSPACE_TOO_SMALL: gridlet_status = -12;
/// The workspace is not as this search's last call left it.
pub const GRIDLET_ERROR_WRONG_WORKSPACE: gridlet_status = -13;
/// A unit of a count does not exist.
pub const GRIDLET_ERROR_BAD_UNIT: gridlet_status = -14;
/// This release does not have the generator version asked for.
pub const GRIDLET_ERROR_UNKNOWN_VERSION: gridlet_status = -15;
/// A coloured board of size n does not have exactly the regions 0 to n - 1, or a jigsaw's region
/// has not as many cells as a row.
pub const GRIDLET_ERROR_BAD_REGIONS: gridlet_status = -16;
/// A total cannot be the number of solutions of this board.
pub const GRIDLET_ERROR_BAD_TOTAL: gridlet_status = -17;
/// The stars for each row, column and region are none, or more than the function allows.
pub const GRIDLET_ERROR_BAD_STARS: gridlet_status = -18;
/// No puzzle of this size can be generated with these stars at this level.
pub const GRIDLET_ERROR_NO_SUCH_LEVEL: gridlet_status = -19;
/// A Sudoku's size is not from 4 to 25, or its box or the number of its cells does not fit it.
pub const GRIDLET_ERROR_BAD_SHAPE: gridlet_status = -20;
/// A house has not as many cells as a row, or cannot exist.
pub const GRIDLET_ERROR_BAD_HOUSE: gridlet_status = -21;
/// A cage has no cells or too many, or a sum that distinct digits cannot reach.
pub const GRIDLET_ERROR_BAD_CAGE: gridlet_status = -22;
/// A cell is in two cages, or is listed twice.
pub const GRIDLET_ERROR_OVERLAP: gridlet_status = -23;
/// A puzzle line has a key or a rule that this release does not know.
pub const GRIDLET_ERROR_UNKNOWN_NAME: gridlet_status = -24;

/// The name of a status, such as "GRIDLET_OK", or "unknown status". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_status_name(status: gridlet_status) -> *const c_char {
    let name: &CStr = match status {
        GRIDLET_OK => c"GRIDLET_OK",
        GRIDLET_STOPPED => c"GRIDLET_STOPPED",
        GRIDLET_PAUSED => c"GRIDLET_PAUSED",
        GRIDLET_FINISHED => c"GRIDLET_FINISHED",
        GRIDLET_CONFLICT => c"GRIDLET_CONFLICT",
        GRIDLET_NO_SOLUTION => c"GRIDLET_NO_SOLUTION",
        GRIDLET_MULTIPLE => c"GRIDLET_MULTIPLE",
        GRIDLET_NEED_INPUT => c"GRIDLET_NEED_INPUT",
        GRIDLET_MALFORMED => c"GRIDLET_MALFORMED",
        GRIDLET_GAVE_UP => c"GRIDLET_GAVE_UP",
        GRIDLET_INCOMPLETE => c"GRIDLET_INCOMPLETE",
        GRIDLET_ERROR_NULL => c"GRIDLET_ERROR_NULL",
        GRIDLET_ERROR_MISALIGNED => c"GRIDLET_ERROR_MISALIGNED",
        GRIDLET_ERROR_SIZE_TOO_SMALL => c"GRIDLET_ERROR_SIZE_TOO_SMALL",
        GRIDLET_ERROR_SIZE_TOO_LARGE => c"GRIDLET_ERROR_SIZE_TOO_LARGE",
        GRIDLET_ERROR_BUFFER_TOO_SHORT => c"GRIDLET_ERROR_BUFFER_TOO_SHORT",
        GRIDLET_ERROR_BAD_STATE => c"GRIDLET_ERROR_BAD_STATE",
        GRIDLET_ERROR_BAD_OPTION => c"GRIDLET_ERROR_BAD_OPTION",
        GRIDLET_ERROR_OFF_BOARD => c"GRIDLET_ERROR_OFF_BOARD",
        GRIDLET_ERROR_NOT_A_SOLUTION => c"GRIDLET_ERROR_NOT_A_SOLUTION",
        GRIDLET_ERROR_BAD_CELL => c"GRIDLET_ERROR_BAD_CELL",
        GRIDLET_ERROR_BAD_TEXT => c"GRIDLET_ERROR_BAD_TEXT",
        GRIDLET_ERROR_WORKSPACE_TOO_SMALL => c"GRIDLET_ERROR_WORKSPACE_TOO_SMALL",
        GRIDLET_ERROR_WRONG_WORKSPACE => c"GRIDLET_ERROR_WRONG_WORKSPACE",
        GRIDLET_ERROR_BAD_UNIT => c"GRIDLET_ERROR_BAD_UNIT",
        GRIDLET_ERROR_UNKNOWN_VERSION => c"GRIDLET_ERROR_UNKNOWN_VERSION",
        GRIDLET_ERROR_BAD_REGIONS => c"GRIDLET_ERROR_BAD_REGIONS",
        GRIDLET_ERROR_BAD_TOTAL => c"GRIDLET_ERROR_BAD_TOTAL",
        GRIDLET_ERROR_BAD_STARS => c"GRIDLET_ERROR_BAD_STARS",
        GRIDLET_ERROR_NO_SUCH_LEVEL => c"GRIDLET_ERROR_NO_SUCH_LEVEL",
        GRIDLET_ERROR_BAD_SHAPE => c"GRIDLET_ERROR_BAD_SHAPE",
        GRIDLET_ERROR_BAD_HOUSE => c"GRIDLET_ERROR_BAD_HOUSE",
        GRIDLET_ERROR_BAD_CAGE => c"GRIDLET_ERROR_BAD_CAGE",
        GRIDLET_ERROR_OVERLAP => c"GRIDLET_ERROR_OVERLAP",
        GRIDLET_ERROR_UNKNOWN_NAME => c"GRIDLET_ERROR_UNKNOWN_NAME",
        _ => c"unknown status",
    };
    name.as_ptr()
}

/// An error status on its way out through `?`.
pub(super) struct Failure(pub(super) gridlet_status);

pub(super) type Checked<T> = Result<T, Failure>;

impl From<Error> for Failure {
    #[inline(always)]
    fn from(error: Error) -> Self {
        Self(match error {
            Error::SizeTooSmall { .. } => GRIDLET_ERROR_SIZE_TOO_SMALL,
            Error::SizeTooLarge { .. } => GRIDLET_ERROR_SIZE_TOO_LARGE,
            Error::BufferTooShort => GRIDLET_ERROR_BUFFER_TOO_SHORT,
            Error::OffBoard { .. } => GRIDLET_ERROR_OFF_BOARD,
            Error::NotASolution => GRIDLET_ERROR_NOT_A_SOLUTION,
            Error::WorkspaceTooSmall => GRIDLET_ERROR_WORKSPACE_TOO_SMALL,
            Error::WrongWorkspace => GRIDLET_ERROR_WRONG_WORKSPACE,
            Error::BadUnit => GRIDLET_ERROR_BAD_UNIT,
            Error::BadTotal => GRIDLET_ERROR_BAD_TOTAL,
            Error::UnknownVersion => GRIDLET_ERROR_UNKNOWN_VERSION,
            Error::BadRegions => GRIDLET_ERROR_BAD_REGIONS,
            Error::BadStars { .. } => GRIDLET_ERROR_BAD_STARS,
            Error::NoSuchLevel => GRIDLET_ERROR_NO_SUCH_LEVEL,
            Error::BadOrder => GRIDLET_ERROR_BAD_OPTION,
            Error::BadCell { .. } => GRIDLET_ERROR_BAD_CELL,
            Error::BadText { .. } => GRIDLET_ERROR_BAD_TEXT,
        })
    }
}

/// Runs the body of an export.
#[inline(always)]
pub(super) fn respond(body: impl FnOnce() -> Checked<gridlet_status>) -> gridlet_status {
    body().unwrap_or_else(|Failure(status)| status)
}

/// The status of a step whose result has been written.
#[inline(always)]
pub(super) fn step_status(step: Step<()>) -> gridlet_status {
    match step {
        Step::Found(()) => GRIDLET_OK,
        Step::Paused => GRIDLET_PAUSED,
        Step::Finished => GRIDLET_FINISHED,
    }
}

/// The status of a verification. `report` writes a conflict and returns its status.
#[inline(always)]
pub(super) fn verification_status<C>(
    verification: Verification<C>,
    report: impl FnOnce(C) -> gridlet_status,
) -> gridlet_status {
    match verification {
        Verification::Solved => GRIDLET_OK,
        Verification::Incomplete => GRIDLET_INCOMPLETE,
        Verification::Conflict(conflict) => report(conflict),
    }
}
