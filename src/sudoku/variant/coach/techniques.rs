//! Sets of techniques.

use super::technique::Technique;
use crate::bits::{WideMembers, bit};
use crate::sudoku::tutor::technique::Level;

/// The techniques for which a `const` method is true.
macro_rules! all_that {
    ($is_member:ident) => {{
        let (mut bits, mut index) = (0, 0);
        while index < Technique::ALL.len() {
            let technique = Technique::ALL[index];
            bits |= (technique.$is_member() as u64) << technique as u32;
            index += 1;
        }
        Techniques(bits)
    }};
}

/// A set of techniques. Technique number `n` is bit `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Techniques(u64);

impl Techniques {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// Every technique.
    pub const ALL: Self = Self((2 << Technique::ALL.len()) - 2);
    pub(crate) const NESTED: Self = all_that!(is_nested);
    pub(super) const UNIQUENESS: Self = all_that!(needs_uniqueness);

    fn matching(is_member: impl Fn(Technique) -> bool) -> Self {
        Technique::ALL.iter().copied().filter(|&technique| is_member(technique)).collect()
    }

    /// Those of a level and of the easier ones.
    pub fn up_to_level(level: Level) -> Self {
        Self::matching(|technique| technique.level() <= level)
    }

    /// Those whose least score, in tenths, is at most `score`.
    pub(crate) fn up_to_score(score: u8) -> Self {
        Self::matching(|technique| technique.score() <= score)
    }

    /// `last`, and those that hints try before it.
    pub fn up_to(last: Technique) -> Self {
        let earlier = Technique::ALL.iter().copied().take_while(|&technique| technique != last);
        earlier.collect::<Self>().with(last)
    }

    /// The set with these bits. Those that are no technique are dropped.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// Bit `n` for technique number `n`.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `technique` is in the set.
    pub fn contains(self, technique: Technique) -> bool {
        self.0 & bit(technique as usize) != 0
    }

    /// The set with `technique` added.
    #[must_use]
    pub fn with(self, technique: Technique) -> Self {
        Self(self.0 | bit(technique as usize))
    }

    /// The set with `technique` taken out.
    #[must_use]
    pub fn without(self, technique: Technique) -> Self {
        Self(self.0 & !bit(technique as usize))
    }

    /// Its members, by number.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        WideMembers(self.0).filter_map(|number| Technique::from_number(number as u32))
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::NONE, Self::with)
    }
}
