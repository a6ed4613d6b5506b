//! The puzzle line.

use core::ffi::c_char;

use super::{blank_puzzle, puzzle_from};
use crate::ffi::pointer::input_slice;
use crate::ffi::status::*;
use crate::ffi::words::Writer;
use crate::sudoku::variant::rules::line::Reading;
use crate::sudoku::variant::{Line, PuzzleError};

/// The bytes that hold any message of gridlet_variant_diagnose, with its NUL.
pub const GRIDLET_VARIANT_MESSAGE_LEN: usize = 96;

/// Initialises a puzzle from a puzzle line, such as "box=2x2 rules=diagonal givens=12..............".
/// The text needs no NUL. gridlet_variant_diagnose puts an error into words.
///
/// Returns OK. Errors: NULL, BUFFER_TOO_SHORT, BAD_TEXT, UNKNOWN_NAME, BAD_SHAPE, BAD_CELL,
/// BAD_REGIONS, BAD_HOUSE, BAD_CAGE, OFF_BOARD, OVERLAP.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_variant_parse(
    puzzle: *mut u32,
    puzzle_len: usize,
    text: *const c_char,
    text_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let mut reading = Reading::of(Line::new(input_slice(text.cast::<u8>(), text_len)?));
        let (shape, words) = reading.check()?;
        reading.keep_in(blank_puzzle(puzzle, puzzle_len, shape, words)?)?;
        Ok(GRIDLET_OK)
    })
}

/// Says in English what is wrong with a puzzle line, such as "cages: two cages overlap in cell 4".
///
/// Returns OK if nothing is, or MALFORMED with a string in `message`.
/// Errors: NULL, BUFFER_TOO_SHORT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_variant_diagnose(
    text: *const c_char,
    text_len: usize,
    message: *mut c_char,
    message_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let mut out = Writer::counting(message)?;
        let mut reading = Reading::of(Line::new(input_slice(text.cast::<u8>(), text_len)?));
        let Err(cause) = reading.check() else { return Ok(GRIDLET_OK) };
        write_message(&reading, cause, &mut out, message_len)
    })
}

#[inline(never)]
fn write_message(
    reading: &Reading<'_>,
    cause: PuzzleError,
    out: &mut Writer,
    message_len: usize,
) -> Checked<gridlet_status> {
    while out.next_pass(message_len)? {
        reading.error(cause).write(|byte| out.put(byte));
        debug_assert!(out.len < GRIDLET_VARIANT_MESSAGE_LEN);
    }
    Ok(GRIDLET_MALFORMED)
}

/// The bytes that gridlet_variant_format needs, with the NUL, or 0 if this is no puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_variant_format_len(puzzle: *const u32) -> usize {
    // SAFETY: the header's contract.
    let Ok(puzzle) = (unsafe { puzzle_from(puzzle) }) else { return 0 };
    let mut len = 1_usize;
    puzzle.write_line(|_| len = len.saturating_add(1));
    len
}

/// Writes a puzzle's line and a NUL. It has all there is to the puzzle and to a game in progress,
/// so it is the way to store one.
///
/// Returns OK. Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_variant_format(
    puzzle: *const u32,
    text: *mut c_char,
    text_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (puzzle, mut out) = (puzzle_from(puzzle)?, Writer::counting(text)?);
        while out.next_pass(text_len)? {
            puzzle.write_line(|byte| out.put(byte));
        }
        Ok(GRIDLET_OK)
    })
}
