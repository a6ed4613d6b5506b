//! The answer to "has the player finished?"

/// How an answer to a puzzle stands. `C` says what is wrong with it, in the puzzle's own terms.
/// These three cases are all there will ever be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Verification<C> {
    /// It is complete, breaks no rule, and is true to the puzzle's givens.
    Solved,
    /// It breaks no rule so far, but is not complete. It may still lead to no solution.
    Incomplete,
    /// It breaks a rule, or departs from a given.
    Conflict(C),
}

impl<C> Verification<C> {
    #[inline(always)]
    pub(crate) fn new(conflict: Option<C>, is_complete: bool) -> Self {
        match conflict {
            Some(conflict) => Self::Conflict(conflict),
            None if is_complete => Self::Solved,
            None => Self::Incomplete,
        }
    }
}
