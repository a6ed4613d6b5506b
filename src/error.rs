//! The ways in which input can be wrong.

use core::fmt;

/// Bad input. A call that returns one has written and changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The board is smaller than the call allows.
    SizeTooSmall {
        /// The smallest size allowed.
        min: u8,
    },
    /// The board is larger than the call allows.
    SizeTooLarge {
        /// The largest size allowed.
        max: u8,
    },
    /// A buffer is too short.
    BufferTooShort,
    /// A queen is off the board.
    OffBoard {
        /// Her row.
        row: u32,
    },
    /// The call needs a full solution, and this is none.
    NotASolution,
    /// A Sudoku cell is above 9.
    BadCell {
        /// The first such cell, counted from 0 in reading order.
        index: u8,
    },
    /// The text is not a grid.
    BadText {
        /// The first byte that does not fit, or the text's length if it ends too soon.
        offset: u32,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SizeTooSmall { min } => write!(f, "the board size must be at least {min}"),
            Self::SizeTooLarge { max } => write!(f, "the board size must be at most {max}"),
            Self::BufferTooShort => f.write_str("the buffer is too short"),
            Self::OffBoard { row } => {
                write!(f, "the queen of row {} is off the board", u64::from(row) + 1)
            }
            Self::NotASolution => f.write_str("the placement is not a solution"),
            Self::BadCell { index } => {
                write!(f, "r{}c{} is above 9", index / 9 + 1, index % 9 + 1)
            }
            Self::BadText { offset } => write!(f, "the text stops being a grid at byte {offset}"),
        }
    }
}

impl core::error::Error for Error {}
