//! What the caller may choose.

use super::neighbours::has_distances;
use super::techniques::Techniques;
use crate::sudoku::variant::rules::puzzle::Puzzle;

/// How a [`Coach`](super::calls::Coach) goes about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct CoachOptions {
    /// The techniques that it may use. By default, all.
    pub techniques: Techniques,
    /// Whether the puzzle is known to have no other solution, as it is by default. If not, no
    /// uniqueness argument is used, and a mistake means a departure from the solution given.
    pub is_unique: bool,
    /// Whether to leave out the steps that the next placement does not need, as it does by default.
    pub is_focused: bool,
    /// Whether a hint may be the first chain that it finds. By default it looks on for the shortest,
    /// which is easier to follow, but takes many times as long.
    pub is_quick: bool,
}

impl CoachOptions {
    /// The defaults, but for the techniques.
    pub const fn new(techniques: Techniques) -> Self {
        Self { techniques, is_unique: true, is_focused: true, is_quick: false }
    }

    /// A uniqueness argument swaps digits, which only houses and whole cages are sure to allow.
    pub(super) fn techniques_for(&self, puzzle: &Puzzle) -> Techniques {
        if self.is_unique && !has_distances(puzzle.rules()) && !puzzle.has_marks() {
            return self.techniques;
        }
        Techniques::from_bits(self.techniques.bits() & !Techniques::UNIQUENESS.bits())
    }
}

impl Default for CoachOptions {
    fn default() -> Self {
        Self::new(Techniques::ALL)
    }
}
