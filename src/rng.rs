//! Random numbers for the generators. Stored seeds depend on every line here, so none may change.

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

use crate::bits::{members, ones};

/// `None` until it is seeded, so that a blank generator is all zeros and costs no flash.
#[derive(Clone, Debug)]
pub(crate) struct Rng(Option<Xoshiro128PlusPlus>);

impl Rng {
    pub(crate) const UNSEEDED: Self = Self(None);

    pub(crate) fn new(seed: u64) -> Self {
        Self(Some(Xoshiro128PlusPlus::seed_from_u64(seed)))
    }

    /// A number below `bound`, which is at most 256. Scaling 24 bits needs neither division nor a
    /// wide product, and favours no number by more than one part in 65,000.
    #[inline(never)]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bits = self.0.as_mut().map_or(0, |source| source.next_u32() >> 8);
        (bits.wrapping_mul(bound as u32) >> 24) as usize
    }

    /// The index of one of the set bits.
    pub(crate) fn member(&mut self, set: u32) -> Option<usize> {
        members(set).nth(self.below(ones(set) as usize))
    }

    /// Fills `order` with a random permutation of its indices, by Fisher and Yates.
    pub(crate) fn permutation(&mut self, order: &mut [u8]) {
        for newest in 0..order.len() {
            let other = self.below(newest + 1).min(newest);
            (order[newest], order[other]) = (order[other], newest as u8);
        }
    }
}
