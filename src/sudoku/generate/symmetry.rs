//! The patterns that clues can make, and their names.

use core::fmt;
use core::str::FromStr;

use crate::UnknownName;
use crate::sudoku::grid::cell::Cell;

/// The pattern that the clues make. The numbers never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Symmetry {
    /// None.
    #[default]
    None = 0,
    /// The same upside down, as in newspapers.
    HalfTurn = 1,
    /// The same after each quarter turn.
    QuarterTurn = 2,
    /// The right half mirrors the left.
    Mirror = 3,
    /// Mirrored in the diagonal from the top left.
    Diagonal = 4,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &'static [Self] =
        &[Self::None, Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Diagonal];

    #[inline(never)]
    pub(super) fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        match self {
            Self::None => cell,
            Self::HalfTurn => Cell::at(8 - row, 8 - column),
            Self::QuarterTurn => Cell::at(column, 8 - row),
            Self::Mirror => Cell::at(row, 8 - column),
            Self::Diagonal => Cell::at(column, row),
        }
    }

    /// The cells that are clues together or not at all, starting with `cell`.
    pub(super) fn orbit(self, cell: Cell) -> impl Iterator<Item = Cell> {
        core::iter::successors(Some(cell), move |&last| {
            Some(self.image(last)).filter(|&next| next != cell)
        })
    }

    /// Its name, such as `half-turn`, which is also how it displays.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads what it displays, in upper or lower case.
impl FromStr for Symmetry {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::find(Self::ALL, |symmetry| symmetry.name().as_bytes(), text)
    }
}
