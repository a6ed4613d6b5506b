//! A few 64-bit words that act as one, which a compiler can keep in whatever vectors it has.

use core::array::from_fn;
use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr};

const WORDS: usize = if cfg!(small) { 1 } else { 4 };

#[derive(Clone, Copy)]
pub(super) struct Wide(pub(super) [u64; WORDS]);

impl Wide {
    #[inline(always)]
    pub(super) fn map(self, change: impl Fn(u64) -> u64) -> Self {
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
