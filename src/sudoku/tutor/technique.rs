//! The tutor's techniques, their levels and their scores.

use core::ffi::CStr;
use core::fmt;

pub use crate::level::Level;

/// The houses that a technique starts from.
#[derive(Clone, Copy)]
pub(super) enum Houses {
    Boxes,
    Lines,
}

/// A kind of reasoning, which has one search and one sentence. A number is the size of
/// the pattern.
#[derive(Clone, Copy)]
pub(super) enum Pattern {
    LastCell,
    HiddenSingle(Houses),
    NakedSingle,
    Intersection(Houses),
    NakedSubset(u8),
    HiddenSubset(u8),
    Fish(u8),
    Links { crossing: bool },
    XyWing,
    XyzWing,
    WWing,
    Rectangle,
    BugPlusOne,
    Reveal,
    Mistake,
}

/// Makes [`Technique`] from a table. Each column becomes a function of its own, so that firmware
/// links only the columns that it reads.
macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident = $number:literal:
        $name:literal, $level:ident, $score:literal, $pattern:expr;)*) => {
        /// What a hint is based on. The numbers never change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant = $number,)*
        }

        impl Technique {
            /// The techniques in the order that they are tried, then [`Self::Reveal`] and
            /// [`Self::Mistake`].
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// Its name as one word, which is also how it displays.
            pub const fn c_name(self) -> &'static CStr {
                match self { $(Self::$variant => $name,)* }
            }

            /// The level of a puzzle that needs it.
            pub const fn level(self) -> Level {
                match self { $(Self::$variant => Level::$level,)* }
            }

            /// Its score on Sudoku Explainer's scale, in tenths.
            pub const fn score(self) -> u8 {
                // A table whose only zero is last would count as a C string, and link all the others.
                [0, $($score),*][self as usize]
            }

            pub(super) const fn pattern(self) -> Pattern {
                use {Houses::*, Pattern::*};
                match self { $(Self::$variant => $pattern,)* }
            }
        }
    };
}

techniques! {
    /// The only blank of a house.
    LastCell = 1: c"last-cell", Easy, 10, LastCell;
    /// The only place for a digit in a box.
    HiddenSingleInBox = 2: c"hidden-single-box", Easy, 12, HiddenSingle(Boxes);
    /// The only place for a digit in a row or column.
    HiddenSingleInLine = 3: c"hidden-single-line", Medium, 15, HiddenSingle(Lines);
    /// The only digit for a cell.
    NakedSingle = 4: c"naked-single", Medium, 23, NakedSingle;
    /// A box's places for a digit all lie in one line.
    Pointing = 5: c"pointing", Hard, 26, Intersection(Boxes);
    /// A line's places for a digit all lie in one box.
    Claiming = 6: c"claiming", Hard, 28, Intersection(Lines);
    /// Two cells of a house with two digits between them.
    NakedPair = 7: c"naked-pair", Hard, 30, NakedSubset(2);
    /// Two digits with two places in a house between them.
    HiddenPair = 8: c"hidden-pair", Hard, 34, HiddenSubset(2);
    /// Like a naked pair, with three cells and three digits.
    NakedTriple = 9: c"naked-triple", Hard, 36, NakedSubset(3);
    /// Like a hidden pair, with three digits and three cells.
    HiddenTriple = 10: c"hidden-triple", Hard, 40, HiddenSubset(3);
    /// Like a naked pair, with four cells and four digits.
    NakedQuad = 11: c"naked-quad", Expert, 50, NakedSubset(4);
    /// Like a hidden pair, with four digits and four cells.
    HiddenQuad = 12: c"hidden-quad", Expert, 54, HiddenSubset(4);
    /// Two lines whose places for a digit lie in two crossing lines.
    XWing = 13: c"x-wing", Expert, 32, Fish(2);
    /// Like an X-wing, with three rows and three columns.
    Swordfish = 14: c"swordfish", Expert, 38, Fish(3);
    /// Like an X-wing, with four rows and four columns.
    Jellyfish = 15: c"jellyfish", Expert, 52, Fish(4);
    /// Two parallel lines with two places for a digit each, and one end in line.
    Skyscraper = 16: c"skyscraper", Expert, 40, Links { crossing: false };
    /// A row and a column with two places for a digit each, and one end in the same box.
    TwoStringKite = 17: c"two-string-kite", Expert, 41, Links { crossing: true };
    /// A cell with two digits, each of which forces the same third digit into a peer.
    XyWing = 18: c"xy-wing", Expert, 42, XyWing;
    /// An XY-wing whose pivot may also hold the third digit.
    XyzWing = 19: c"xyz-wing", Expert, 44, XyzWing;
    /// Two cells with the same two digits, which a house keeps from both taking the first.
    WWing = 20: c"w-wing", Expert, 44, WWing;
    /// Four cells that must not be left with the same two digits (types 1, 2 and 4).
    UniqueRectangle = 21: c"unique-rectangle", Expert, 45, Rectangle;
    /// The one candidate that keeps the grid from having two ways to do everything.
    BugPlusOne = 22: c"bug+1", Expert, 56, BugPlusOne;
    /// No technique applies, so the hint gives a cell away.
    Reveal = 23: c"reveal", Extreme, 70, Reveal;
    /// No technique: the player has entered a wrong digit.
    Mistake = 24: c"mistake", Easy, 0, Mistake;
}

/// How hard a puzzle is. It displays as `hard 2.6 pointing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Grade {
    /// The highest-scoring technique of the highest level used. A full grid has none.
    pub technique: Option<Technique>,
    /// The highest score of any step, in tenths. Every puzzle beyond the tutor gets 70.
    pub score: u8,
}

impl Grade {
    pub(crate) const NONE: Self = Self { technique: None, score: 0 };

    /// The level of the hardest technique.
    pub fn level(&self) -> Level {
        self.technique.map_or(Level::Easy, Technique::level)
    }

    pub(crate) fn include(&mut self, technique: Technique) {
        let rank = |technique: Technique| (technique.level(), technique.score());
        if self.technique.is_none_or(|hardest| rank(hardest) < rank(technique)) {
            self.technique = Some(technique);
        }
        self.score = self.score.max(technique.score());
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.c_name().to_str().map_err(|_| fmt::Error)?)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}.{} ", self.level(), self.score / 10, self.score % 10)?;
        match self.technique {
            Some(technique) => technique.fmt(f),
            None => f.write_str("none"),
        }
    }
}
