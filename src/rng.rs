//! Random numbers for the generators. Stored seeds depend on every line here, so none may change.

use crate::bits::{members, ones, stir};

/// The seed of one puzzle's random numbers, from the user's seed, the puzzle's number in its batch
/// and the options that shape it. So the batches of neighbouring seeds share nothing, and a seed's
/// easy puzzle does not give away the solution of its hard one.
pub(crate) fn stream(seed: u64, number: u64, options: u32) -> u64 {
    let low = stir(stir(2, options), number as u32);
    let high = stir(stir(low, low), stir(low >> 7, (number >> 32) as u32));
    seed ^ (u64::from(high) << 32 | u64::from(low))
}

/// Blackman and Vigna's xoshiro128++. The `rand_xoshiro` crate, which a test compares it with, would
/// cost a chip 400 bytes for seeding alone.
#[derive(Clone, Debug)]
pub(crate) struct Rng([u32; 4]);

impl Rng {
    pub(crate) const UNSEEDED: Self = Self([0; 4]);

    /// The seed is half of the state, and a few dozen turns spread it over the rest.
    pub(crate) fn seed(&mut self, seed: u64) {
        self.0 = [stir(1, seed as u32), stir(2, (seed >> 32) as u32), 0x243F_6A88, 0x85A3_08D3];
        (0..32).for_each(|_| _ = self.below(1));
    }

    #[inline(always)]
    fn next(&mut self) -> u32 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ b << 9, (b ^ d).rotate_left(11)];
        a.wrapping_add(d).rotate_left(7).wrapping_add(a)
    }

    /// A number below `bound`, which is at most 256. Scaling 24 bits needs neither division nor a
    /// wide product, and favours no number by more than one part in 65,000.
    #[inline(never)]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((self.next() >> 8).wrapping_mul(bound as u32) >> 24) as usize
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

#[test]
fn the_stream_is_xoshiro128_plus_plus() {
    use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

    let mut ours = Rng([1, 2, 3, 4]);
    let seed = bytemuck::must_cast(ours.0.map(u32::to_le_bytes));
    let mut theirs = rand_xoshiro::Xoshiro128PlusPlus::from_seed(seed);
    assert!((0..1000).all(|_| ours.next() == theirs.next_u32()));
}
