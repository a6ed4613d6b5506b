//! The squares that a unit leaves to each half of the board, and the lines that they lie on.

use core::ops::Range;

use heapless::Vec;

use super::ranks::Ranks;
use crate::lookup::Lookup;
use crate::queens::board::low_bits;

/// The most rows in a half.
pub(super) const MAX_HALF: usize = 14;

/// No two queens share a line. These are the diagonals of both directions, those of [`Middle::InTop`],
/// and the [tie lines](Ranks::tie_lines). Checkpoints hold their numbers.
pub(super) const LINES: usize = 2 * DIAGONALS_EACH_WAY + MAX_HALF + 2;
pub(super) const TIE_LINES: [usize; 2] = [LINES - 2, LINES - 1];
const DIAGONALS_EACH_WAY: usize = 4 * MAX_HALF;

pub(super) type Columns = Vec<u8, MAX_HALF>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Top,
    Bottom,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Top, Self::Bottom];
}

/// What becomes of the middle row. Unless its queen is in the centre, the middle column's is in the
/// top half, and nearer to the centre than she is.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Middle {
    /// The board is even.
    #[default]
    Absent,
    /// It belongs to neither half, and its queen is so far left of the centre.
    QueenAt { offset: u8 },
    /// It belongs to the top half, and its queen is off centre. There is a line for each distance
    /// from the centre: she takes that of her own, and the middle column's queen all up to hers.
    InTop,
}

#[derive(Clone, Default)]
pub(crate) struct Region {
    pub(super) n: u8,
    pub(crate) middle: Middle,
    /// The columns of the top half and of the bottom half, from the centre outwards.
    pub(super) columns: [Columns; 2],
    pub(crate) ranks: Ranks,
    /// For each column, a bit for each row that is closed besides. Only an audit closes any.
    pub(crate) closed: Squares,
}

/// For each column, a bit for each of some rows.
pub(crate) type Squares = [u32; 2 * MAX_HALF];

impl Region {
    /// `choices` has a set bit for each column that goes to the bottom, with the first highest.
    pub(super) fn new(n: u8, middle: Middle, choices: u32) -> Self {
        let centre = (n % 2 == 1).then_some(n / 2);
        let others = (0..n / 2).rev().flat_map(|left| [left, n - 1 - left]);
        let (taken, mut place) = match middle {
            Middle::QueenAt { offset } => (Some(n / 2 - offset), n - 1),
            Middle::Absent | Middle::InTop => (None, n),
        };
        let mut columns = [Vec::new(), Vec::new()];
        centre.into_iter().chain(others).filter(|&column| Some(column) != taken).for_each(
            |column| {
                place -= 1;
                let pushed = columns[(choices >> place & 1) as usize].push(column);
                debug_assert!(pushed.is_ok());
            },
        );
        Self { n, middle, columns, ranks: Ranks::Any, closed: Squares::default() }
    }

    /// A bit for each column of a half.
    pub(crate) fn column_set(&self, side: Side) -> u32 {
        let columns = self.columns[side as usize].iter();
        columns.fold(0, |set, &column| set | 1_u32.wrapping_shl(column.into()))
    }

    pub(super) fn is_left(&self, column: u8) -> bool {
        column < self.n / 2
    }

    pub(super) fn rows(&self, side: Side) -> Range<u8> {
        match side {
            Side::Top => 0..self.n / 2 + u8::from(self.middle == Middle::InTop),
            Side::Bottom => self.n - self.n / 2..self.n,
        }
    }

    /// A bit for each row of a half in which a column may have its queen.
    pub(super) fn open_rows(&self, side: Side, column: u8) -> u32 {
        let (rows, centre) = (self.rows(side), self.n / 2);
        let below = |row: u8| !low_bits(u32::from(row) + 1);
        let row = |row: u8| 1_u32.wrapping_shl(row.into());
        let open = match self.middle {
            Middle::QueenAt { offset } if column == centre => below(centre - offset),
            Middle::QueenAt { offset } => {
                let distance = column.abs_diff(centre - offset);
                !(row((centre + distance).min(self.n))
                    | centre.checked_sub(distance).map_or(0, row))
            }
            Middle::InTop if column == centre => !row(centre),
            Middle::InTop | Middle::Absent => u32::MAX,
        };
        open & (row(rows.end) - row(rows.start)) & !self.closed.at(column)
    }

    pub(super) fn lines(&self, row: usize, column: usize) -> impl Iterator<Item = usize> {
        let (last, centre) = (usize::from(self.n - 1), usize::from(self.n / 2));
        let distances = match self.middle {
            Middle::InTop if row == centre => column.abs_diff(centre)..column.abs_diff(centre) + 1,
            Middle::InTop if column == centre => 1..row.abs_diff(centre) + 1,
            _ => 0..0,
        };
        let diagonals = [column + last - row, DIAGONALS_EACH_WAY + column + row];
        diagonals.into_iter().chain(distances.map(|distance| 2 * DIAGONALS_EACH_WAY + distance))
    }
}
