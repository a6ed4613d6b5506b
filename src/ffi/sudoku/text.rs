//! The two plain text forms.

use core::ffi::c_char;

use super::{GridOutput, grid_from};
use crate::ffi::pointer::*;
use crate::ffi::status::*;
use crate::sudoku::Grid;

/// A layout: 81 characters, so 82 bytes with the NUL.
pub const GRIDLET_SUDOKU_LAYOUT_LINE: u32 = 0;
/// A layout: nine rows with a newline between them, so 90 bytes with the NUL.
pub const GRIDLET_SUDOKU_LAYOUT_ROWS: u32 = 1;

/// Reads 81 characters or nine rows of nine, with `.` or `0` for a blank. Rows end in LF or CRLF,
/// and white space may follow the last cell. `text_len` does not count a NUL.
///
/// Returns OK. Errors: NULL, BAD_TEXT. Memory: stack only.
/// cbindgen:ptrs-as-arrays=[[cells;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_parse(
    text: *const c_char,
    text_len: usize,
    cells: *mut u8,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let cells = GridOutput::required(cells.cast())?;
        cells.write(*Grid::parse(input_slice(text.cast(), text_len)?)?.cells());
        Ok(GRIDLET_OK)
    })
}

/// Writes a grid in a GRIDLET_SUDOKU_LAYOUT_, with `.` for a blank and a NUL at the end.
///
/// Returns OK. Errors: NULL, BAD_CELL, BAD_OPTION, BUFFER_TOO_SHORT. Memory: stack only.
/// cbindgen:ptrs-as-arrays=[[cells;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_format(
    cells: *const u8,
    layout: u32,
    text: *mut c_char,
    text_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let grid = grid_from(cells)?;
        match layout {
            GRIDLET_SUDOKU_LAYOUT_LINE => write_string(&grid.to_line(), text, text_len),
            GRIDLET_SUDOKU_LAYOUT_ROWS => write_string(&grid.to_rows(), text, text_len),
            _ => Err(Failure(GRIDLET_ERROR_BAD_OPTION)),
        }
    })
}
