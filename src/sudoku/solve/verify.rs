//! Checks a player's grid against its puzzle.

use core::fmt;

use super::validate::Conflict;
use crate::sudoku::grid::cell::Cell;
use crate::sudoku::grid::digits::{Grid, check_range};
use crate::{Error, Verification};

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
        verify_in_range(&self.0, &answer.0)
    }
}

/// [`Grid::verify`] for plain cells, as [`validate`](super::validate::validate) takes them.
///
/// # Errors
/// A cell above 9 in either.
#[inline]
pub fn verify(givens: &[u8; 81], answer: &[u8; 81]) -> Result<Verification<Fault>, Error> {
    check_range(givens)?;
    check_range(answer)?;
    Ok(verify_in_range(givens, answer))
}

fn verify_in_range(givens: &[u8; 81], answer: &[u8; 81]) -> Verification<Fault> {
    let mut both = Grid::EMPTY;
    for (cell, (&given, &digit)) in Cell::all().zip(givens.iter().zip(answer)) {
        if given != 0 && digit != 0 && given != digit {
            return Verification::Conflict(Fault::Given(cell));
        }
        both.0[cell.index()] = given | digit;
    }
    Verification::new(both.conflict().map(Fault::Duplicate), answer.iter().all(|&digit| digit != 0))
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(cell) => write!(f, "{cell} does not hold its given"),
            Self::Duplicate(conflict) => conflict.fmt(f),
        }
    }
}
