//! The few operations that the join needs, on vectors or on plain integers.

use core::array::from_fn;
use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::lookup::Lookup;
#[cfg(vectors)]
use crate::simd::{Lane, Simd, Vector};
use crate::simd::{Scalar, Target};

/// The most half boards in any [`Ops::Lanes`].
pub(super) const MAX_LANES: usize = 16;

/// An integer or a vector of them.
pub(super) trait Bitwise:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Bitwise for u32 {}
impl Bitwise for Wide {}
#[cfg(vectors)]
impl<S: Simd, L: Lane> Bitwise for Vector<S, L> {}

pub(super) trait Ops: Target {
    /// One word each of [`Self::LANES`] neighbouring half boards.
    type Lanes: Bitwise;
    /// A bit for each of [`Self::SET_BITS`] half boards.
    type Set: Bitwise;
    const LANES: usize = size_of::<Self::Lanes>() / size_of::<u32>();
    /// The words that a set takes in memory.
    const SET_LEN: usize = size_of::<Self::Set>() / size_of::<u32>();
    const SET_BITS: usize = 32 * Self::SET_LEN;

    fn lanes_of(self, word: u32) -> Self::Lanes;
    fn load_lanes(self, from: &[u32]) -> Self::Lanes;
    fn store_lanes(lanes: Self::Lanes, to: &mut [u32]);
    /// A bit for each lane that is zero.
    fn zero_lanes(lanes: Self::Lanes) -> u32;
    /// Stores the `chosen` lanes side by side, and rubbish in the rest of a group's room.
    fn store_chosen(lanes: Self::Lanes, chosen: u32, to: &mut [u32]);

    fn set_of(self, word: u64) -> Self::Set;
    fn load_set(self, from: &[u32]) -> Self::Set;
    fn store_set(set: Self::Set, to: &mut [u32]);
    /// The number of bits in each word.
    fn count_ones(set: Self::Set) -> Self::Set;
    fn sum_words(set: Self::Set) -> u64;
}

#[cfg(vectors)]
impl<S: Simd> Ops for S {
    type Lanes = Vector<S, u32>;
    type Set = Vector<S, u64>;

    #[inline(always)]
    fn lanes_of(self, word: u32) -> Self::Lanes {
        Vector::splat(self, word)
    }

    #[inline(always)]
    fn load_lanes(self, from: &[u32]) -> Self::Lanes {
        Vector::load(self, from)
    }

    #[inline(always)]
    fn store_lanes(lanes: Self::Lanes, to: &mut [u32]) {
        lanes.store(to);
    }

    #[inline(always)]
    fn zero_lanes(lanes: Self::Lanes) -> u32 {
        lanes.is_zero().top_bits() as u32
    }

    #[inline(always)]
    fn store_chosen(lanes: Self::Lanes, chosen: u32, to: &mut [u32]) {
        lanes.store_chosen(chosen.into(), to);
    }

    #[inline(always)]
    fn set_of(self, word: u64) -> Self::Set {
        Vector::splat(self, word)
    }

    #[inline(always)]
    fn load_set(self, from: &[u32]) -> Self::Set {
        self.load_lanes(from).cast()
    }

    #[inline(always)]
    fn store_set(set: Self::Set, to: &mut [u32]) {
        set.cast().store(to);
    }

    #[inline(always)]
    fn count_ones(set: Self::Set) -> Self::Set {
        set.count_ones()
    }

    #[inline(always)]
    fn sum_words(set: Self::Set) -> u64 {
        set.lanes().iter().sum()
    }
}

/// One lane, for processors without vectors.
impl Ops for Scalar {
    type Lanes = u32;
    type Set = Wide;

    #[inline(always)]
    fn lanes_of(self, word: u32) -> u32 {
        word
    }

    #[inline(always)]
    fn load_lanes(self, from: &[u32]) -> u32 {
        from.at(0_u8)
    }

    #[inline(always)]
    fn store_lanes(lanes: u32, to: &mut [u32]) {
        to.set(0_u8, lanes);
    }

    #[inline(always)]
    fn zero_lanes(lanes: u32) -> u32 {
        (lanes == 0).into()
    }

    #[inline(always)]
    fn store_chosen(lanes: u32, _: u32, to: &mut [u32]) {
        to.set(0_u8, lanes);
    }

    #[inline(always)]
    fn set_of(self, word: u64) -> Wide {
        Wide(from_fn(|_| word))
    }

    #[inline(always)]
    fn load_set(self, from: &[u32]) -> Wide {
        Wide(from_fn(|word| bytemuck::must_cast([from.at(2 * word), from.at(2 * word + 1)])))
    }

    #[inline(always)]
    fn store_set(set: Wide, to: &mut [u32]) {
        let words: &[u32] = bytemuck::must_cast_slice(&set.0);
        (0..Self::SET_LEN).for_each(|word| to.set(word, words.at(word)));
    }

    #[inline(always)]
    fn count_ones(set: Wide) -> Wide {
        set.map(|word| crate::bits::ones_wide(word).into())
    }

    #[inline(always)]
    fn sum_words(set: Wide) -> u64 {
        set.0.iter().sum()
    }
}

const WIDE_WORDS: usize = if cfg!(small) { 1 } else { 4 };

/// A few 64-bit words that act as one, which a compiler can keep in whatever vectors it has.
#[derive(Clone, Copy)]
pub(super) struct Wide([u64; WIDE_WORDS]);

impl Wide {
    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        Self(from_fn(|word| change(self.0[word])))
    }
}

macro_rules! operators {
    (between words: $($pair:ident::$combine:ident),+; by a count: $($by:ident::$shift:ident),+) => {
        $(impl $pair for Wide {
            type Output = Self;

            #[inline(always)]
            fn $combine(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$combine(other.0[word])))
            }
        })+
        $(impl $by<u32> for Wide {
            type Output = Self;

            #[inline(always)]
            fn $shift(self, count: u32) -> Self {
                self.map(|word| word.$shift(count))
            }
        })+
    };
}

operators! {
    between words: BitAnd::bitand, BitOr::bitor, BitXor::bitxor, Add::add;
    by a count: Shl::shl, Shr::shr
}

impl Not for Wide {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(u64::not)
    }
}
