//! The rules that have a name.

use core::fmt;
use core::str::FromStr;

use crate::UnknownName;

/// A rule that needs nothing but its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Rule {
    /// Both long diagonals are houses.
    Diagonal,
    /// Windows of a box's shape, one cell in from the edges and one apart, are houses.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Cells that share a side hold no consecutive digits. The highest digit and 1 may meet.
    NonConsecutive,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] =
        &[Self::Diagonal, Self::Windoku, Self::AntiKnight, Self::AntiKing, Self::NonConsecutive];

    /// Its name in a puzzle line, such as `anti-knight`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::NonConsecutive => "non-consecutive",
        }
    }

    #[inline(always)]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rule {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::find(Self::ALL, |rule| rule.name().as_bytes(), text)
    }
}
