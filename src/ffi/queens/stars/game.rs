//! A game in progress: its line, and its moves.

use core::ffi::c_char;

use super::board::{board_from, gridlet_stars_board};
use super::coach::gridlet_stars_hint;
use crate::ffi::pointer::*;
use crate::ffi::queens::size_from;
use crate::ffi::size::saturated;
use crate::ffi::status::*;
use crate::ffi::words::Writer;
use crate::queens::stars::board::checked_rows;
use crate::queens::stars::game::play;
use crate::queens::stars::line::Line;
use crate::queens::stars::{Action, MAX_SIZE, Technique};

/// The bytes that hold any message of gridlet_stars_diagnose, with its NUL.
pub const GRIDLET_STARS_MESSAGE_LEN: usize = 64;

/// Reads a board line, such as "AABB/ACBB/CCDB/CDDD stars=1 marks=x*x./..../..../....". The text needs
/// no NUL. `regions` takes n * n bytes, `stars` and `crosses` take n masks, and `board` points to them.
/// Regions are numbered in the ASCII order of their names. gridlet_stars_diagnose explains BAD_TEXT.
///
/// Returns OK. Errors: NULL, BAD_TEXT, BUFFER_TOO_SHORT. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_parse(
    text: *const c_char,
    text_len: usize,
    regions: *mut u8,
    regions_len: usize,
    stars: *mut u32,
    stars_len: usize,
    crosses: *mut u32,
    crosses_len: usize,
    board: *mut gridlet_stars_board,
) -> gridlet_status {
    // SAFETY: the header's contract, and the room is checked.
    respond(|| unsafe {
        let line = Line::new(input_slice(text.cast(), text_len)?);
        let line = line.map_err(|_| Failure(GRIDLET_ERROR_BAD_TEXT))?;
        let (n, board) = (usize::from(line.n), Output::required(board)?);
        let outputs =
            (Output::required(regions)?, Output::required(stars)?, Output::required(crosses)?);
        board.write(gridlet_stars_board {
            n: line.n.into(),
            quota: line.quota.into(),
            regions,
            regions_len: room(regions_len, n * n)?,
            stars,
            stars_len: room(stars_len, n)?,
            crosses,
            crosses_len: room(crosses_len, n)?,
            reserved: [0; 4],
        });
        outputs.0.write_all(line.regions());
        outputs.1.write_all(line.stars());
        outputs.2.write_all(line.crosses());
        Ok(GRIDLET_OK)
    })
}

/// Says in English what is wrong with a board line. `column`, which may be NULL, receives the place of
/// the first character that does not fit, from 1.
///
/// Returns OK if nothing is, or MALFORMED with a string in `message`.
/// Errors: NULL, BUFFER_TOO_SHORT. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_diagnose(
    text: *const c_char,
    text_len: usize,
    message: *mut c_char,
    message_len: usize,
    column: *mut u32,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (_, column) = (checked(message)?, Output::optional(column)?);
        let Err(error) = Line::new(input_slice(text.cast(), text_len)?) else {
            return Ok(GRIDLET_OK);
        };
        debug_assert!(error.cause.message().len() < GRIDLET_STARS_MESSAGE_LEN);
        write_string(error.cause.message().as_bytes(), message, message_len)?;
        column.write(error.column);
        Ok(GRIDLET_MALFORMED)
    })
}

/// Writes a board's line and a NUL, in at most 2 * n * (n + 1) + 14 bytes. It has the player's marks
/// too, so it is the way to store a game.
///
/// Returns OK. Errors: the board errors. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_format(
    board: *const gridlet_stars_board,
    text: *mut c_char,
    text_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (board, mut out) = (board_from(board)?, Writer::counting(text)?);
        while out.next_pass(text_len)? {
            board.write_line(&mut |byte| out.put(byte));
        }
        Ok(GRIDLET_OK)
    })
}

/// Does what a hint says to the player's `stars` and `crosses`, on a board of size n. It reads only
/// the hint's action, technique and targets. ERASE takes away the star for WRONG_STAR, the cross for
/// WRONG_CROSS, and otherwise both.
///
/// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, BAD_OPTION, OFF_BOARD.
/// Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_follow(
    n: u32,
    hint: *const gridlet_stars_hint,
    stars: *mut u32,
    stars_len: usize,
    crosses: *mut u32,
    crosses_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (n, hint) = (size_from(n, MAX_SIZE)?, input(hint)?);
        let stars = kept_slice(stars, room(stars_len, n)?)?;
        let crosses = kept_slice(crosses, room(crosses_len, n)?)?;
        let actions = [Action::Place, Action::Cross, Action::Erase];
        let action = actions.into_iter().find(|&action| action as u32 == hint.action);
        let (Some(action), Some(&technique)) =
            (action, Technique::ALL.get(saturated(hint.technique)))
        else {
            return Err(Failure(GRIDLET_ERROR_BAD_OPTION));
        };
        if hint.targets.iter().skip(n).any(|&row| row != 0) {
            return Err(Failure(GRIDLET_ERROR_OFF_BOARD));
        }
        play(action, technique, checked_rows(&hint.targets, n as u8)?, stars, crosses);
        Ok(GRIDLET_OK)
    })
}
