//! The numbers and names of levels and techniques. cbindgen needs literal numbers, so a test holds
//! these to Rust's.

#![allow(dead_code, reason = "the constants are for the header")]

use core::ffi::{CStr, c_char};

use crate::ffi::words::level_from;
use crate::sudoku::{Level, Technique};

/// In a request: any level.
pub const GRIDLET_SUDOKU_LEVEL_ANY: u32 = 0;
/// The last cell of a house, and hidden singles in a box.
pub const GRIDLET_SUDOKU_LEVEL_EASY: u32 = 1;
/// Any hidden or naked single.
pub const GRIDLET_SUDOKU_LEVEL_MEDIUM: u32 = 2;
/// Pointing, claiming, pairs and triples.
pub const GRIDLET_SUDOKU_LEVEL_HARD: u32 = 3;
/// Quads, fish, skyscrapers, kites, wings, unique rectangles and BUG+1.
pub const GRIDLET_SUDOKU_LEVEL_EXPERT: u32 = 4;
/// Beyond the tutor.
pub const GRIDLET_SUDOKU_LEVEL_EXTREME: u32 = 5;

/// The grade of a full grid has no technique. Later releases may add techniques.
pub const GRIDLET_SUDOKU_TECHNIQUE_NONE: u32 = 0;
/// The only blank of a house.
pub const GRIDLET_SUDOKU_TECHNIQUE_LAST_CELL: u32 = 1;
/// The only place for a digit in a box.
pub const GRIDLET_SUDOKU_TECHNIQUE_HIDDEN_SINGLE_IN_BOX: u32 = 2;
/// The only place for a digit in a row or column.
pub const GRIDLET_SUDOKU_TECHNIQUE_HIDDEN_SINGLE_IN_LINE: u32 = 3;
/// The only digit for a cell.
pub const GRIDLET_SUDOKU_TECHNIQUE_NAKED_SINGLE: u32 = 4;
/// A box's places for a digit all lie in one line.
pub const GRIDLET_SUDOKU_TECHNIQUE_POINTING: u32 = 5;
/// A line's places for a digit all lie in one box.
pub const GRIDLET_SUDOKU_TECHNIQUE_CLAIMING: u32 = 6;
/// Two cells of a house with two digits between them.
pub const GRIDLET_SUDOKU_TECHNIQUE_NAKED_PAIR: u32 = 7;
/// Two digits with two places in a house between them.
pub const GRIDLET_SUDOKU_TECHNIQUE_HIDDEN_PAIR: u32 = 8;
/// Like a naked pair, with three cells and three digits.
pub const GRIDLET_SUDOKU_TECHNIQUE_NAKED_TRIPLE: u32 = 9;
/// Like a hidden pair, with three digits and three cells.
pub const GRIDLET_SUDOKU_TECHNIQUE_HIDDEN_TRIPLE: u32 = 10;
/// Like a naked pair, with four cells and four digits.
pub const GRIDLET_SUDOKU_TECHNIQUE_NAKED_QUAD: u32 = 11;
/// Like a hidden pair, with four digits and four cells.
pub const GRIDLET_SUDOKU_TECHNIQUE_HIDDEN_QUAD: u32 = 12;
/// Two lines whose places for a digit lie in two crossing lines.
pub const GRIDLET_SUDOKU_TECHNIQUE_X_WING: u32 = 13;
/// Like an X-wing, with three rows and three columns.
pub const GRIDLET_SUDOKU_TECHNIQUE_SWORDFISH: u32 = 14;
/// Like an X-wing, with four rows and four columns.
pub const GRIDLET_SUDOKU_TECHNIQUE_JELLYFISH: u32 = 15;
/// Two parallel lines with two places for a digit each, and one end in line.
pub const GRIDLET_SUDOKU_TECHNIQUE_SKYSCRAPER: u32 = 16;
/// A row and a column with two places for a digit each, and one end in the same box.
pub const GRIDLET_SUDOKU_TECHNIQUE_TWO_STRING_KITE: u32 = 17;
/// A cell with two digits, each of which forces the same third digit into a peer.
pub const GRIDLET_SUDOKU_TECHNIQUE_XY_WING: u32 = 18;
/// An XY-wing whose pivot may also hold the third digit.
pub const GRIDLET_SUDOKU_TECHNIQUE_XYZ_WING: u32 = 19;
/// Two cells with the same two digits, which a house keeps from both taking the first.
pub const GRIDLET_SUDOKU_TECHNIQUE_W_WING: u32 = 20;
/// Four cells that must not be left with the same two digits (types 1, 2 and 4).
pub const GRIDLET_SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE: u32 = 21;
/// The one candidate that keeps the grid from having two ways to do everything.
pub const GRIDLET_SUDOKU_TECHNIQUE_BUG_PLUS_ONE: u32 = 22;
/// No technique applies, so the hint gives a cell away.
pub const GRIDLET_SUDOKU_TECHNIQUE_REVEAL: u32 = 23;
/// No technique: the player has entered a wrong digit.
pub const GRIDLET_SUDOKU_TECHNIQUE_MISTAKE: u32 = 24;

/// The name of a level, such as "easy", or "unknown". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_sudoku_level_name(level: u32) -> *const c_char {
    level_from(level).map_or(other_name(level, c"any"), Level::c_name).as_ptr()
}

/// The name of a technique, such as "x-wing", or "unknown". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_sudoku_technique_name(technique: u32) -> *const c_char {
    let known = Technique::ALL.iter().find(|&&known| known as u32 == technique);
    known.map_or(other_name(technique, c"none"), |known| known.c_name()).as_ptr()
}

fn other_name(number: u32, name_of_zero: &'static CStr) -> &'static CStr {
    if number == 0 { name_of_zero } else { c"unknown" }
}
