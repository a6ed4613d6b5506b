//! What a search for a step is for, and so how soon it may stop.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// The shortest proof, with its links.
    Hint,
    /// Any proof at all, with its links.
    QuickHint,
    /// The lowest score, or any that is no higher than this.
    Score(u8),
    /// Any proof at all.
    Any,
}

impl Aim {
    /// The highest score that ends the search at once.
    pub(super) fn enough(self) -> u8 {
        match self {
            Self::Hint => 0,
            Self::Score(score) => score,
            Self::QuickHint | Self::Any => u8::MAX,
        }
    }

    /// Whether a chain must have its links written.
    pub(super) fn is_hint(self) -> bool {
        matches!(self, Self::Hint | Self::QuickHint)
    }
}
