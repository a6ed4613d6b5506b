//! A grid of digits of any size.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;
use core::str::FromStr;

use crate::host::Error;
use crate::host::error::require;
use crate::host::record::serde_as_text_or;
use crate::sudoku::Grid;
use crate::sudoku::variant::{MAX_SIZE, MIN_SIZE, Symbols, digit_of};

/// A digit for each cell of a grid, with 0 for a blank. It displays and serializes as one word of
/// `.`, `1` to `9` and `A` to `P`, and also deserializes from a list of numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Digits(pub(super) Vec<u8>);

impl Digits {
    /// The side of the grid.
    pub fn size(&self) -> u8 {
        self.0.len().isqrt() as u8
    }
}

/// The side of a grid that has this many cells.
pub(super) fn size_of_grid(cells: usize) -> Result<u8, Error> {
    let size = (MIN_SIZE..=MAX_SIZE).find(|&size| usize::from(size).pow(2) == cells);
    size.ok_or_else(|| {
        Error::bad_input(format_args!(
            "{cells} cells make no square grid with a side of {MIN_SIZE} to {MAX_SIZE}"
        ))
    })
}

impl TryFrom<Vec<u8>> for Digits {
    type Error = Error;

    fn try_from(digits: Vec<u8>) -> Result<Self, Error> {
        let size = size_of_grid(digits.len())?;
        if let Some(cell) = digits.iter().position(|&digit| digit > size) {
            let (row, column) = (cell / usize::from(size) + 1, cell % usize::from(size) + 1);
            return Err(Error::bad_input(format_args!("r{row}c{column} is above {size}")));
        }
        Ok(Self(digits))
    }
}

impl FromStr for Digits {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut digits = Vec::with_capacity(text.len());
        for symbol in text.chars() {
            let digit = u8::try_from(symbol).ok().and_then(digit_of);
            require!(digit.is_some(), "{symbol:?} is not a digit or a blank");
            digits.extend(digit);
        }
        digits.try_into()
    }
}

impl From<&Grid> for Digits {
    fn from(grid: &Grid) -> Self {
        Self(grid.cells().into())
    }
}

impl From<Digits> for Vec<u8> {
    fn from(digits: Digits) -> Self {
        digits.0
    }
}

impl Deref for Digits {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Symbols(self).fmt(f)
    }
}

serde_as_text_or!(Digits, Vec<u8>);
