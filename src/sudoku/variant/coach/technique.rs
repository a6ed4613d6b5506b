//! The one table that says everything about a technique, and sets of techniques.

use core::ffi::CStr;
use core::fmt;
use core::str::FromStr;

use self::Search::*;
use self::Use::*;
use crate::UnknownName;
use crate::bits::{WideMembers, bit};
use crate::sudoku::tutor::technique::Level;
use crate::sudoku::tutor::technique::Level::*;

/// How a technique is looked for. Neighbours in the table with the same search are found together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Search {
    LastBlank,
    HiddenInRegion,
    HiddenInLine,
    NakedSingle,
    LockedInRegion,
    LockedInLine,
    CommonRival,
    /// Each of these has the size of its pattern.
    Naked(u8),
    Hidden(u8),
    Fish(u8),
    Finned(u8),
    Wing(u8),
    Aligned(u8),
    ParallelLinks,
    CrossedLinks,
    WWing,
    DeadlyLoop,
    Bug,
    LastOfCage,
    CageDigits,
    CageNeeds,
    HouseSum,
    Alternating,
    OneDigit,
    Branching,
    /// With the last of the aids that it may use on the way.
    Dynamic(Aid),
    Never,
}

/// What a dynamic chain may turn to when singles run out, in the order that it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Aid {
    Singles,
    Cages,
    LockedDigits,
    Pairs,
    SimpleChains,
    BranchingChains,
    DynamicChains,
    ChainsWithPairs,
    ChainsWithChains,
    ChainsWithDynamicChains,
}

/// Hints and ratings are two orders over the one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Use {
    Both,
    /// Players know it, but the rating scale does not.
    Hints,
    /// The scale rates it lower when it yields a single at once; for a hint that is two steps.
    Ratings,
}

/// All but a technique's words, which firmware links only if it asks for them.
pub(super) struct Row {
    level: Level,
    score: u8,
    pub(super) used_for: Use,
    pub(super) search: Search,
}

macro_rules! techniques {
    ($($variant:ident = $number:literal, $name:literal, $title:literal, $why:literal,
       $level:ident, $score:literal, $used_for:ident, $search:expr;)*) => {
        /// What a hint is based on. The numbers never change, and up to 24 are the tutor's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`: ", $title, ".")] $variant = $number,)*
        }

        impl Technique {
            /// Every technique, in the order that hints try them.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            #[cfg_attr(small, inline(never))]
            #[cfg_attr(not(small), inline(always))]
            pub(super) const fn row(self) -> &'static Row {
                match self {
                    $(Self::$variant => {
                        &Row { level: $level, score: $score, used_for: $used_for, search: $search }
                    })*
                }
            }

            /// Its name as one word, which is also how it displays.
            pub const fn c_name(self) -> &'static CStr {
                match self {
                    $(Self::$variant => const { c_string(concat!($name, "\0")) },)*
                }
            }

            /// The key of the template that says why.
            pub(super) const fn why(self) -> &'static str {
                match self {
                    $(Self::$variant => $why,)*
                }
            }
        }

        /// The coach's English: a [`Phrasebook`](crate::Phrasebook) with every key, to translate.
        pub const ENGLISH: &str =
            concat!(include_str!("english.txt"), $($name, ".name=", $title, "\n"),*);
    };
}

// Stored seeds depend on the order, levels and scores here.
// Scores are in tenths. Those of techniques that Sudoku Explainer lacks are our own.
techniques! {
    WrongEntry = 24, "wrong-entry", "a wrong entry", "wrong-entry", Easy, 0, Hints, Never;
    WrongNote = 25, "wrong-note", "a wrong pencil mark", "wrong-note", Easy, 0, Hints, Never;

    LastCell = 1, "last-cell", "the last blank of a house", "last-cell", Easy, 10, Both, LastBlank;
    CageRemainder = 26, "cage-remainder", "the last blank of a cage", "cage-remainder", Easy, 10, Both, LastOfCage;
    HiddenSingleInBox = 2, "hidden-single-box", "a hidden single", "hidden-single", Easy, 12, Both, HiddenInRegion;

    HiddenSingleInLine = 3, "hidden-single-line", "a hidden single", "hidden-single", Medium, 15, Both, HiddenInLine;
    NakedSingle = 4, "naked-single", "a naked single", "naked-single", Medium, 23, Both, NakedSingle;
    CageCombination = 27, "cage-combination", "a cage's combinations", "cage-combination", Medium, 24, Both, CageDigits;

    DirectPointing = 28, "direct-pointing", "pointing that yields a single", "locked", Hard, 17, Ratings, LockedInRegion;
    DirectClaiming = 29, "direct-claiming", "claiming that yields a single", "locked", Hard, 19, Ratings, LockedInLine;
    DirectHiddenPair = 30, "direct-hidden-pair", "a hidden pair that yields a single", "hidden-set", Hard, 20, Ratings, Hidden(2);
    DirectHiddenTriple = 31, "direct-hidden-triple", "a hidden triple that yields a single", "hidden-set", Hard, 25, Ratings, Hidden(3);
    Pointing = 5, "pointing", "pointing", "locked", Hard, 26, Both, LockedInRegion;
    Claiming = 6, "claiming", "claiming", "locked", Hard, 28, Both, LockedInLine;
    Crossfire = 32, "crossfire", "a candidate that every choice rules out", "crossfire", Hard, 29, Both, CommonRival;
    CagePointing = 33, "cage-pointing", "a digit that a cage needs", "cage-pointing", Hard, 29, Both, CageNeeds;
    NakedPair = 7, "naked-pair", "a naked pair", "naked-set", Hard, 30, Both, Naked(2);
    HouseSum = 34, "house-sum", "the sum of a house", "house-sum", Hard, 31, Both, HouseSum;
    HiddenPair = 8, "hidden-pair", "a hidden pair", "hidden-set", Hard, 34, Both, Hidden(2);
    NakedTriple = 9, "naked-triple", "a naked triple", "naked-set", Hard, 36, Both, Naked(3);
    HiddenTriple = 10, "hidden-triple", "a hidden triple", "hidden-set", Hard, 40, Both, Hidden(3);

    XWing = 13, "x-wing", "an X-wing", "fish", Expert, 32, Both, Fish(2);
    Skyscraper = 16, "skyscraper", "a skyscraper", "two-links", Expert, 40, Hints, ParallelLinks;
    TwoStringKite = 17, "two-string-kite", "a two-string kite", "two-links", Expert, 41, Hints, CrossedLinks;
    XyWing = 18, "xy-wing", "an XY-wing", "xy-wing", Expert, 42, Both, Wing(2);
    Swordfish = 14, "swordfish", "a swordfish", "fish", Expert, 38, Both, Fish(3);
    XyzWing = 19, "xyz-wing", "an XYZ-wing", "xyz-wing", Expert, 44, Both, Wing(3);
    WWing = 20, "w-wing", "a W-wing", "w-wing", Expert, 44, Hints, WWing;
    FinnedXWing = 35, "finned-x-wing", "a finned X-wing", "finned-fish", Expert, 44, Hints, Finned(2);
    UniqueRectangle = 21, "unique-rectangle", "a unique rectangle", "unique-loop", Expert, 45, Both, DeadlyLoop;
    UniqueLoop = 36, "unique-loop", "a unique loop", "unique-loop", Expert, 46, Both, DeadlyLoop;
    NakedQuad = 11, "naked-quad", "a naked quad", "naked-set", Expert, 50, Both, Naked(4);
    Jellyfish = 15, "jellyfish", "a jellyfish", "fish", Expert, 52, Both, Fish(4);
    HiddenQuad = 12, "hidden-quad", "a hidden quad", "hidden-set", Expert, 54, Both, Hidden(4);
    BugPlusOne = 22, "bug+1", "a BUG with one extra candidate", "bug", Expert, 56, Both, Bug;
    Bug = 37, "bug", "a BUG with several extra candidates", "bug", Expert, 57, Both, Bug;
    FinnedSwordfish = 38, "finned-swordfish", "a finned swordfish", "finned-fish", Expert, 58, Hints, Finned(3);
    FinnedJellyfish = 39, "finned-jellyfish", "a finned jellyfish", "finned-fish", Expert, 60, Hints, Finned(4);

    XCycle = 40, "x-cycle", "a cycle on one digit", "chain", Extreme, 65, Both, Alternating;
    XyCycle = 41, "xy-cycle", "a cycle through cells with two candidates", "chain", Extreme, 65, Both, Alternating;
    XChain = 42, "x-chain", "a chain on one digit", "chain", Extreme, 66, Both, Alternating;
    XyChain = 43, "xy-chain", "a chain through cells with two candidates", "chain", Extreme, 70, Both, Alternating;
    MixedCycle = 44, "mixed-cycle", "a cycle of mixed links", "chain", Extreme, 70, Both, Alternating;
    MixedChain = 45, "mixed-chain", "a chain of mixed links", "chain", Extreme, 70, Both, Alternating;
    AlignedPair = 46, "aligned-pair", "an aligned pair exclusion", "aligned", Extreme, 62, Both, Aligned(2);
    AlignedTriple = 47, "aligned-triple", "an aligned triple exclusion", "aligned", Extreme, 75, Both, Aligned(3);
    Nishio = 48, "nishio", "a contradiction on one digit", "chain", Extreme, 75, Both, OneDigit;
    CellForcingChains = 49, "cell-forcing-chains", "chains from each candidate of a cell", "chain", Extreme, 80, Both, Branching;
    HouseForcingChains = 50, "house-forcing-chains", "chains from each place for a digit", "chain", Extreme, 80, Both, Branching;
    DynamicChain = 51, "dynamic-chain", "a dynamic chain", "chain", Extreme, 85, Both, Dynamic(Aid::Singles);
    DynamicChainPlus = 52, "dynamic-chain-plus", "a dynamic chain with patterns", "chain", Extreme, 90, Both, Dynamic(Aid::Pairs);
    NestedChain = 53, "nested-chain", "chains within a chain", "chain", Extreme, 95, Both, Dynamic(Aid::SimpleChains);
    NestedForcingChains = 54, "nested-forcing-chains", "forcing chains within a chain", "chain", Extreme, 100, Both, Dynamic(Aid::BranchingChains);
    NestedDynamicChain = 55, "nested-dynamic-chain", "dynamic chains within a chain", "chain", Extreme, 105, Both, Dynamic(Aid::DynamicChains);
    DeeplyNestedChain = 56, "deeply-nested-chain", "patterns and chains within nested chains", "chain", Extreme, 110, Both, Dynamic(Aid::ChainsWithDynamicChains);

    Reveal = 23, "reveal", "a cell to give away", "reveal", Extreme, 0, Hints, Never;
}

const fn c_string(text: &str) -> &CStr {
    match CStr::from_bytes_with_nul(text.as_bytes()) {
        Ok(text) => text,
        Err(_) => c"",
    }
}

/// The order of ratings: by score, and the table's where scores are equal.
pub(super) static BY_SCORE: [Technique; Technique::ALL.len()] = {
    let mut sorted = [Technique::Reveal; Technique::ALL.len()];
    let mut len = 0;
    while len < sorted.len() {
        let (technique, mut at) = (Technique::ALL[len], len);
        while at > 0 && sorted[at - 1].score() > technique.score() {
            sorted[at] = sorted[at - 1];
            at -= 1;
        }
        sorted[at] = technique;
        len += 1;
    }
    sorted
};

impl Technique {
    /// The technique with this number.
    pub(crate) fn from_number(number: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|&technique| technique as u32 == number)
    }

    /// The level of a puzzle that needs it.
    pub const fn level(self) -> Level {
        self.row().level
    }

    /// Its least score on Sudoku Explainer's scale, in tenths. A long chain or loop scores more.
    pub const fn score(self) -> u8 {
        self.row().score
    }

    /// Whether it is a step that hints and grades can take, and so one that an order can require.
    /// Mistakes and reveals are not, nor are the techniques that only ratings use.
    pub const fn is_step(self) -> bool {
        self.score() != 0 && !matches!(self.row().used_for, Ratings)
    }

    /// Whether it holds only for a puzzle with one solution.
    pub(crate) const fn needs_uniqueness(self) -> bool {
        matches!(self.row().search, DeadlyLoop | Bug)
    }

    /// Whether only a puzzle with cages can need it.
    pub(crate) const fn is_about_cages(self) -> bool {
        matches!(self.row().search, LastOfCage | CageDigits | CageNeeds | HouseSum)
    }

    /// Whether it has chains within a chain, which need much more time and workspace.
    pub const fn is_nested(self) -> bool {
        matches!(self.row().search, Dynamic(aid) if aid as u8 >= Aid::SimpleChains as u8)
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::find(Self::ALL, |technique| technique.c_name().to_bytes(), text)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.c_name().to_str().map_err(|_| fmt::Error)?)
    }
}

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
