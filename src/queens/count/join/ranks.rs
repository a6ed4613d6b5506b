//! How an even board spends its last symmetry, the reflection in a diagonal.
//!
//! Each of the four sides of a board has a *pattern*. That of the left side says, for each column
//! there, whether its queen is in the top half. That of the top says, for each row there, whether
//! its queen is in the left half. Turns and reflections only move the patterns from side to side, or
//! invert them, which leaves a pattern's *rank* as it is.
//!
//! A unit fixes the ranks of the left and the right, and a half board that of the top or the
//! bottom. A reflection in a diagonal exchanges the two pairs. So of a solution and its reflection,
//! it is enough to count the one whose top and bottom have the lesser pair, the higher ranks of the
//! pairs being compared first. That leaves about half of the pairs of half boards.

use super::region::Side;

/// The rank of a pattern of `len` bits, of which the lowest is for the line nearest to the centre.
pub(super) fn rank(pattern: u32, len: u8) -> u16 {
    pattern.min(pattern ^ ((1 << (len % 32)) - 1)) as u16
}

/// The ranks that the top and the bottom may have.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Ranks {
    #[default]
    Any,
    /// A lesser pair than this.
    Below { high: u16, low: u16 },
    /// These, for the top and for the bottom.
    Exactly([u16; 2]),
}

impl Ranks {
    #[inline(always)]
    pub(super) fn highest(self) -> u16 {
        match self {
            Self::Any => u16::MAX,
            Self::Below { high, .. } => high,
            Self::Exactly([top, bottom]) => top.max(bottom),
        }
    }

    /// Whether a half may have a rank, and if so, which of two *tie lines* it takes.
    ///
    /// A half that ties with the higher rank takes the line of its own side, and one that reaches the
    /// lower takes the other's. So the two clash, just as if they shared a diagonal.
    #[inline(always)]
    pub(super) fn tie_lines(self, side: Side, rank: u16) -> Option<[bool; 2]> {
        match (self, side) {
            (Self::Any, _) => Some([false; 2]),
            (Self::Exactly(ranks), _) => (rank == ranks[side as usize]).then_some([false; 2]),
            (Self::Below { high, .. }, _) if rank > high => None,
            (Self::Below { high, low }, Side::Top) => Some([rank == high, rank >= low]),
            (Self::Below { high, low }, Side::Bottom) => Some([rank >= low, rank == high]),
        }
    }
}
