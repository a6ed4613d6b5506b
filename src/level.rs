//! The five levels that every kind of puzzle is graded in.

use core::ffi::CStr;
use core::fmt;
use core::str::FromStr;

use crate::UnknownName;

/// How hard a puzzle is, by the hardest technique that it needs. The numbers never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Level {
    /// Sudoku: the last cell of a house, and hidden singles in a box. Star Battle: counting, in one
    /// or two rows, columns or regions.
    Easy = 1,
    /// Sudoku: any hidden or naked single. Star Battle: seeing what one star would rule out.
    Medium = 2,
    /// Sudoku: pointing, claiming, pairs and triples. Star Battle: counting over many units, and
    /// short chains.
    Hard = 3,
    /// Sudoku: quads, fish, skyscrapers, kites, wings and uniqueness. Star Battle: long chains.
    Expert = 4,
    /// Anything harder.
    Extreme = 5,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: &'static [Self] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// Its name in lower case, which is also how it displays.
    pub const fn c_name(self) -> &'static CStr {
        match self {
            Self::Easy => c"easy",
            Self::Medium => c"medium",
            Self::Hard => c"hard",
            Self::Expert => c"expert",
            Self::Extreme => c"extreme",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.c_name().to_str().map_err(|_| fmt::Error)?)
    }
}

/// Reads what it displays, in upper or lower case.
impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::find(Self::ALL, |level| level.c_name().to_bytes(), text)
    }
}
