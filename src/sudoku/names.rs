//! Symmetries by name, as they stand in settings and on the command line.

use core::fmt;
use core::str::FromStr;

use super::Symmetry;
use crate::UnknownName;

impl Symmetry {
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
