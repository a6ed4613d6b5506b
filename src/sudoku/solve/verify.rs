//! Checks a player's grid against its puzzle.

use core::{array, fmt};

use super::validate::Conflict;
use crate::Verification;
use crate::sudoku::grid::cell::Cell;
use crate::sudoku::grid::digits::Grid;

/// What is wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Fault {
    /// The puzzle gives another digit in this cell.
    Given(Cell),
    /// A digit appears twice in a house.
    Duplicate(Conflict),
}

impl Grid {
    /// Whether `answer` is complete, right and true to this puzzle's givens. A changed given is
    /// reported before any duplicate. One that is left blank still counts towards duplicates.
    ///
    /// ```
    /// use gridlet::Verification;
    /// use gridlet::sudoku::{Cell, Fault, Grid};
    ///
    /// let (mut puzzle, mut answer, corner) = (Grid::EMPTY, Grid::EMPTY, Cell::new(0).unwrap());
    /// puzzle.set(corner, 5)?;
    /// assert_eq!(puzzle.verify(&puzzle), Verification::Incomplete);
    /// answer.set(corner, 6)?;
    /// assert_eq!(puzzle.verify(&answer), Verification::Conflict(Fault::Given(corner)));
    /// # Ok::<(), gridlet::Error>(())
    /// ```
    #[inline]
    pub fn verify(&self, answer: &Self) -> Verification<Fault> {
        let is_changed =
            |&cell: &Cell| self[cell] != 0 && answer[cell] != 0 && self[cell] != answer[cell];
        let fault = Cell::all().find(is_changed).map(Fault::Given).or_else(|| {
            let both = Self(array::from_fn(|cell| self.0[cell].max(answer.0[cell])));
            both.conflict().map(Fault::Duplicate)
        });
        Verification::new(fault, answer.0.iter().all(|&digit| digit != 0))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(cell) => write!(f, "{cell} does not hold its given"),
            Self::Duplicate(conflict) => conflict.fmt(f),
        }
    }
}
