//! The numbering of units. Checkpoints and other people's programs depend on it, so neither the
//! numbers nor the results may ever change.
//!
//! With h = ⌊n/2⌋, a unit takes the columns from the centre outwards and gives h to each half.
//! The first always goes to the top, which spends the board's vertical flip. Units are numbered
//! in lexicographic order of these choices, top before bottom.
//!
//! That makes one series of units. A board may have several:
//!
//! | | Even | Odd |
//! |---|---|---|
//! | Version 1 | One, which spends the mirror too | One for each place of the middle row's queen: the centre, then 2, 3 … h columns left of it |
//! | Version 2 | Three that take turns: [ranks](super::ranks) below those of the unit, and the two ways to tie with them | The same for the centre. Then two in which the middle row is part of the top half |
//!
//! Unless an odd board has a queen in its centre, the middle column's queen is held in the top half and
//! nearer to the centre than the middle row's. So all but the even boards of version 1 spend all eight
//! symmetries.

use super::MIN_SIZE;
use super::ranks::{Ranks, rank};
use super::region::{MAX_HALF, Middle, Region, Side};

/// A way to cut a count into numbered units. Within a version, the numbers and the result of each unit are
/// the same on every processor and in every release. Units of different versions do not add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum UnitVersion {
    /// That of [`count_in_units`](crate::queens::count_in_units).
    V1 = 1,
    /// Faster from n = 17, and nearly twice as fast on large even boards.
    V2 = 2,
}

/// Some solutions, each of which stands for `weight`.
pub(crate) struct Unit {
    pub(crate) region: Region,
    pub(crate) weight: u64,
}

/// Pascal's triangle, as far as the largest board needs it.
static BINOMIALS: [[u32; MAX_HALF + 1]; 2 * MAX_HALF] = {
    let mut rows = [[0; MAX_HALF + 1]; 2 * MAX_HALF];
    let mut n = 0;
    while n < rows.len() {
        rows[n][0] = 1;
        let mut k = 1;
        while n > 0 && k <= MAX_HALF {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

/// The ways to pick `k` of `n`.
fn choose(n: usize, k: usize) -> u32 {
    debug_assert!(n < BINOMIALS.len() && k <= MAX_HALF);
    BINOMIALS.get(n).and_then(|row| row.get(k)).copied().unwrap_or(0)
}

fn series_len(half: usize) -> u32 {
    choose(2 * half - 1, half - 1).max(1)
}

pub(crate) fn unit_count(n: u8, version: UnitVersion) -> u64 {
    let series = match version {
        UnitVersion::V1 if n.is_multiple_of(2) => 1,
        UnitVersion::V1 => n / 2,
        UnitVersion::V2 => 3,
    };
    u64::from(series) * u64::from(series_len(usize::from(n / 2)))
}

impl Unit {
    /// The unit with this number, or `None` if another stands for it, or if the board is too small to join.
    pub(crate) fn new(n: u8, version: UnitVersion, number: u64) -> Option<Self> {
        if n < MIN_SIZE {
            return None;
        }
        let (half, number) = (usize::from(n / 2), number as u32);
        let (series, place) = match version {
            UnitVersion::V2 if n.is_multiple_of(2) => (number % 3, number / 3),
            _ => (number / series_len(half), number % series_len(half)),
        };
        let choices = nth_choices(half, place);
        let unit =
            |middle, choices, weight| Self { region: Region::new(n, middle, choices), weight };
        match (version, series) {
            _ if n.is_multiple_of(2) => {
                let whole = unit(Middle::Absent, choices, orbit_weight(half, choices)?);
                if version == UnitVersion::V1 { Some(whole) } else { whole.ranked(series) }
            }
            (_, 0) => {
                Some(unit(Middle::QueenAt { offset: 0 }, choices, orbit_weight(half, choices)?))
            }
            (UnitVersion::V1, _) => {
                Some(unit(Middle::QueenAt { offset: series as u8 + 1 }, choices, 8))
            }
            // The middle column's queen has spent the flip, so the first choice may be the bottom.
            // The mirror is spent on the choices.
            (UnitVersion::V2, _) => {
                let choices = if series == 1 { choices } else { flipped(half, choices) };
                let weight = if choices == mirrored(choices) { 4 } else { 8 };
                (choices <= mirrored(choices)).then(|| unit(Middle::InTop, choices, weight))
            }
        }
    }

    /// One of the three units that version 2 makes of an even board's.
    fn ranked(mut self, series: u32) -> Option<Self> {
        let (half, columns) = (self.region.n / 2, self.region.column_set(Side::Top));
        let left = columns.reverse_bits().wrapping_shr(32 - u32::from(half));
        let [left, right] = [left, columns.wrapping_shr(half.into())].map(|side| rank(side, half));
        let (high, low) = (left.max(right), left.min(right));
        (self.region.ranks, self.weight) = match series {
            0 => (Ranks::Below { high, low }, 2 * self.weight),
            // Such a solution ties with its reflection, so both are counted.
            1 => (Ranks::Exactly([high, low]), self.weight),
            _ if high != low => (Ranks::Exactly([low, high]), self.weight),
            _ => return None,
        };
        Some(self)
    }
}

/// The `place`th way to send half of the columns down: a set bit each, the first column highest.
fn nth_choices(half: usize, mut place: u32) -> u32 {
    let (mut choices, mut down_left) = (0, half);
    for bit in (0..2 * half - 1).rev() {
        let going_up = choose(bit, down_left);
        if place >= going_up {
            place -= going_up;
            choices |= 1 << bit;
            down_left -= 1;
        }
    }
    choices
}

/// From the centre outwards, each left column is followed by its mirror image.
fn mirrored(choices: u32) -> u32 {
    const RIGHT_COLUMNS: u32 = 0x5555_5555;
    (choices & RIGHT_COLUMNS) << 1 | choices >> 1 & RIGHT_COLUMNS
}

fn flipped(half: usize, choices: u32) -> u32 {
    choices ^ ((1 << (2 * half)) - 1)
}

/// The size of the orbit under mirror and flip, if these choices are its smallest member.
fn orbit_weight(half: usize, choices: u32) -> Option<u64> {
    let twin = mirrored(choices).min(flipped(half, mirrored(choices)));
    (choices <= twin).then_some(if choices == twin { 2 } else { 4 })
}
