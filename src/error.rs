//! The ways in which input can be wrong.

use core::fmt;

/// Bad input. A call that returns one has written and changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
    /// The workspace is below the call's stated minimum.
    WorkspaceTooSmall,
    /// The workspace is not as the search's last call left it.
    WrongWorkspace,
    /// A unit of a count, or a version of the units, does not exist.
    BadUnit,
    /// A total cannot be the number of solutions of this board.
    BadTotal,
    /// This release does not have the generator version asked for.
    UnknownVersion,
    /// A coloured board of size n does not have exactly the regions 0 to n − 1.
    BadRegions,
    /// The stars for each row, column and region are none, or more than the call allows.
    BadStars {
        /// The most that it allows.
        max: u8,
    },
    /// No puzzle of this size can be generated with these stars at this level.
    NoSuchLevel,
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
    /// The demands on a puzzle contradict each other or its rules.
    BadOrder,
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
            Self::WorkspaceTooSmall => f.write_str("the workspace is too small"),
            Self::WrongWorkspace => f.write_str("the workspace is not as the search left it"),
            Self::BadUnit => f.write_str("there is no such unit"),
            Self::BadTotal => f.write_str("that total is impossible for this board"),
            Self::UnknownVersion => {
                f.write_str("this release does not have that generator version")
            }
            Self::BadRegions => f.write_str("a board needs as many regions as rows"),
            Self::BadStars { max } => write!(f, "the number of stars must be from 1 to {max}"),
            Self::NoSuchLevel => f.write_str("a board of this size cannot have that level"),
            Self::BadOrder => f.write_str("no puzzle can meet the order"),
            Self::BadCell { index } => {
                write!(f, "r{}c{} is above 9", index / 9 + 1, index % 9 + 1)
            }
            Self::BadText { offset } => write!(f, "the text stops being a grid at byte {offset}"),
        }
    }
}

impl core::error::Error for Error {}

/// A generator used up its attempts without meeting the request. Another seed may do better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct GaveUp;

impl fmt::Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no attempt met the request")
    }
}

impl core::error::Error for GaveUp {}

/// The text is not the name of any value of the type that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct UnknownName;

impl UnknownName {
    /// The value whose name is `text`, in upper or lower case.
    pub(crate) fn find<T: Copy>(
        all: &[T],
        name: fn(T) -> &'static [u8],
        text: &str,
    ) -> Result<T, Self> {
        let is_named = |&value: &T| name(value).eq_ignore_ascii_case(text.as_bytes());
        all.iter().copied().find(is_named).ok_or(Self)
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("nothing has that name")
    }
}

impl core::error::Error for UnknownName {}
