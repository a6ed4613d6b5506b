//! Checking and drawing placements.

use core::ffi::c_char;

use super::size_from;
use crate::ffi::pointer::*;
use crate::ffi::status::*;
use crate::queens::{self, Conflict, MAX_SIZE, Rule};

/// A broken rule: the queens share a column.
pub const GRIDLET_QUEENS_RULE_COLUMN: u8 = 0;
/// A broken rule: the queens share a diagonal.
pub const GRIDLET_QUEENS_RULE_DIAGONAL: u8 = 1;
/// A broken rule: the queens share a row.
pub const GRIDLET_QUEENS_RULE_ROW: u8 = 2;
/// A broken rule: on a coloured board, the queens touch.
pub const GRIDLET_QUEENS_RULE_TOUCHING: u8 = 3;
/// A broken rule: on a coloured board, the queens share a region.
pub const GRIDLET_QUEENS_RULE_REGION: u8 = 4;
/// A broken rule: one queen, named twice, stands on a blocked square.
pub const GRIDLET_QUEENS_RULE_BLOCKED: u8 = 5;

/// The first queen that clashes with an earlier one (`second`), and the first that she clashes with.
#[repr(C)]
pub struct gridlet_queens_conflict {
    pub first_row: u8,
    pub first_column: u8,
    pub second_row: u8,
    pub second_column: u8,
    /// A GRIDLET_QUEENS_RULE_ value.
    pub rule: u8,
    pub reserved: [u8; 3],
}

impl Output<gridlet_queens_conflict> {
    /// Writes the conflict, if there is one, and returns the status of the check.
    pub(super) fn report(&self, conflict: Option<Conflict>) -> gridlet_status {
        let Some(Conflict { first, second, rule }) = conflict else { return GRIDLET_OK };
        self.write(gridlet_queens_conflict {
            first_row: first.row,
            first_column: first.column,
            second_row: second.row,
            second_column: second.column,
            rule: match rule {
                Rule::Column => GRIDLET_QUEENS_RULE_COLUMN,
                Rule::Diagonal => GRIDLET_QUEENS_RULE_DIAGONAL,
                Rule::Row => GRIDLET_QUEENS_RULE_ROW,
                Rule::Touching => GRIDLET_QUEENS_RULE_TOUCHING,
                Rule::Region => GRIDLET_QUEENS_RULE_REGION,
                Rule::Blocked => GRIDLET_QUEENS_RULE_BLOCKED,
            },
            reserved: [0; 3],
        });
        GRIDLET_CONFLICT
    }
}

/// Checks a placement of n = 1 to 32 rows, in which a row without a queen holds
/// GRIDLET_QUEENS_NO_QUEEN. `conflict` may be NULL.
///
/// Returns OK or CONFLICT.
/// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, OFF_BOARD. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_check(
    n: u32,
    columns: *const u8,
    columns_len: usize,
    conflict: *mut gridlet_queens_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let columns = input_slice(columns, room(columns_len, size_from(n, MAX_SIZE)?)?)?;
        Ok(Output::optional(conflict)?.report(queens::check(columns)?))
    })
}

/// Writes the squares that a full or partial placement of n = 1 to 32 rows attacks: a mask for each
/// row, with bit c for column c. A queen's own square is among them only if another attacks it.
///
/// Returns OK.
/// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, OFF_BOARD. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_attacks(
    n: u32,
    columns: *const u8,
    columns_len: usize,
    attacked: *mut u32,
    attacked_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract, and the room is checked.
    respond(|| unsafe {
        let n = room(attacked_len, size_from(n, MAX_SIZE)?)?;
        let columns = input_slice(columns, room(columns_len, n)?)?;
        Output::required(attacked)?.write_all(queens::attacks(columns)?);
        Ok(GRIDLET_OK)
    })
}

/// Draws a full or partial placement of n = 1 to 32 rows as `Q` and `.`, with a newline between
/// rows and a NUL at the end: n * (n + 1) bytes in all.
///
/// Returns OK.
/// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, OFF_BOARD. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_format(
    n: u32,
    columns: *const u8,
    columns_len: usize,
    text: *mut c_char,
    text_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let n = size_from(n, MAX_SIZE)?;
        let columns = input_slice(columns, room(columns_len, n)?)?;
        let (text, len) = (checked(text)?.cast(), room(text_len, queens::text_len(n) + 1)?);
        queens::check(columns)?;
        // The last byte stays clear, as the NUL.
        queens::write_text(columns, cleared_slice(text.as_ptr(), len)?)?;
        Ok(GRIDLET_OK)
    })
}
