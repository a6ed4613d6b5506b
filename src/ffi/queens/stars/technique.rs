//! The numbers and names that Star Battle hints use. cbindgen needs literal numbers, so a test holds
//! these to Rust's.

#![allow(dead_code, reason = "the constants are for the header")]

use core::ffi::c_char;

use crate::ffi::size::saturated;
use crate::ffi::words::level_from;
use crate::queens::stars::{Level, Technique};

/// A level: counting, in one or two rows, columns or regions.
pub const GRIDLET_STARS_LEVEL_EASY: u32 = 1;
/// Seeing what a single star would rule out.
pub const GRIDLET_STARS_LEVEL_MEDIUM: u32 = 2;
/// Counting over many units, and short chains.
pub const GRIDLET_STARS_LEVEL_HARD: u32 = 3;
/// Long chains.
pub const GRIDLET_STARS_LEVEL_EXPERT: u32 = 4;
/// Nested chains, or beyond the coach.
pub const GRIDLET_STARS_LEVEL_EXTREME: u32 = 5;

/// A technique: a star rules out the squares that it touches, and the rest of each unit that it completes.
pub const GRIDLET_STARS_TECHNIQUE_SHADOW: u32 = 0;
/// A unit has only as many open squares as it needs stars.
pub const GRIDLET_STARS_TECHNIQUE_LAST_PLACES: u32 = 1;
/// Every way to fit a unit's stars without touching uses the same square.
pub const GRIDLET_STARS_TECHNIQUE_ONLY_FIT: u32 = 2;
/// No way to fit a unit's stars without touching uses one of its squares.
pub const GRIDLET_STARS_TECHNIQUE_NO_FIT: u32 = 3;
/// A region's open squares lie in one line, which they complete.
pub const GRIDLET_STARS_TECHNIQUE_REGION_IN_LINE: u32 = 4;
/// A line's open squares lie in one region, which they complete.
pub const GRIDLET_STARS_TECHNIQUE_LINE_IN_REGION: u32 = 5;
/// Two regions lie within two lines, or two lines within two regions, which they complete.
pub const GRIDLET_STARS_TECHNIQUE_PAIR: u32 = 6;
/// A star would touch so many squares of a unit that its own stars no longer fit.
pub const GRIDLET_STARS_TECHNIQUE_CROWDING: u32 = 7;
/// Like crowding, but the star also rules out the units that it would complete.
pub const GRIDLET_STARS_TECHNIQUE_STARVING: u32 = 8;
/// Two neighbouring lines are covered by as many 2x2 blocks as they need stars.
pub const GRIDLET_STARS_TECHNIQUE_BLOCKS: u32 = 9;
/// Like a pair, with three units or four.
pub const GRIDLET_STARS_TECHNIQUE_GROUP: u32 = 10;
/// A run of lines needs just as many stars as the regions must put there, or as they can.
pub const GRIDLET_STARS_TECHNIQUE_BAND: u32 = 11;
/// A star would force others, one after another, until some unit has no room.
pub const GRIDLET_STARS_TECHNIQUE_SHORT_CHAIN: u32 = 12;
/// A star would lead to a contradiction, by any technique but a chain.
pub const GRIDLET_STARS_TECHNIQUE_LONG_CHAIN: u32 = 13;
/// A star would lead to a contradiction, with the help of short chains.
pub const GRIDLET_STARS_TECHNIQUE_NESTED_CHAIN: u32 = 14;
/// No technique applies, so the hint gives a star away.
pub const GRIDLET_STARS_TECHNIQUE_REVEAL: u32 = 15;
/// No technique: the player has placed a star that is not in the solution.
pub const GRIDLET_STARS_TECHNIQUE_WRONG_STAR: u32 = 16;
/// No technique: the player has crossed out a square of the solution.
pub const GRIDLET_STARS_TECHNIQUE_WRONG_CROSS: u32 = 17;

/// An action on some squares: put a star on each.
pub const GRIDLET_STARS_ACTION_PLACE: u32 = 0;
/// Cross each out.
pub const GRIDLET_STARS_ACTION_CROSS: u32 = 1;
/// Take away the wrong star or cross.
pub const GRIDLET_STARS_ACTION_ERASE: u32 = 2;

/// A kind of unit: rows.
pub const GRIDLET_STARS_KIND_ROW: u32 = 0;
/// Columns.
pub const GRIDLET_STARS_KIND_COLUMN: u32 = 1;
/// Regions.
pub const GRIDLET_STARS_KIND_REGION: u32 = 2;

/// The name of a level, such as "easy", or "unknown". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_stars_level_name(level: u32) -> *const c_char {
    level_from(level).map_or(c"unknown", Level::c_name).as_ptr()
}

/// The name of a technique, such as "last-places", or "unknown". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_stars_technique_name(technique: u32) -> *const c_char {
    Technique::ALL.get(saturated(technique)).map_or(c"unknown", |known| known.c_name()).as_ptr()
}

#[test]
fn the_numbers_are_those_of_rust() {
    extern crate std;
    use std::format;

    use crate::queens::stars::{Action, Kind};

    let check = |family: &str, name: &dyn core::fmt::Debug, number: u32| {
        let line = format!("GRIDLET STARS {family} {name:?}: u32 = {number};");
        let letters = |text: &str| text.to_uppercase().replace(['_', ' '], "");
        assert!(letters(include_str!("technique.rs")).contains(&letters(&line)), "{line}");
    };
    Level::ALL.iter().for_each(|level| check("level", level, *level as u32));
    Technique::ALL.iter().for_each(|technique| check("technique", technique, *technique as u32));
    for action in [Action::Place, Action::Cross, Action::Erase] {
        check("action", &action, action as u32);
    }
    for kind in [Kind::Row, Kind::Column, Kind::Region] {
        check("kind", &kind, kind as u32);
    }
}
