//! Interleaves two vectors and drops some of their lanes, in one go.

use core::marker::PhantomData;

use bytemuck::must_cast_slice_mut;

use super::backend::{Lane, Simd, pack, write};
use super::vector::Vector;

/// Which lanes of two vectors to keep, for lanes of 16 or 32 bits. It is worked out once, and then
/// serves any number of pairs.
pub(crate) struct Merge<S: Simd, L> {
    /// For each half of a [`Vector::zip`], the shuffle that packs its blocks.
    shuffles: [Vector<S, u8>; 2],
    /// For each block, the lanes that each half keeps.
    lens: [[usize; 2]; 4],
    lane: PhantomData<L>,
}

impl<S: Simd, L: Lane> Merge<S, L> {
    /// Drops the lanes in which these comparisons hold.
    #[inline(always)]
    pub(crate) fn without(first: Vector<S, L>, second: Vector<S, L>) -> Self {
        const { assert!(matches!(L::BITS, 16 | 32)) };
        let (mut shuffles, mut lens) = ([first.cast(); 2], [[0; 2]; 4]);
        for (half, dropped) in first.zip(second).into_iter().enumerate() {
            let (kept, lanes) = (!dropped.top_bits(), Vector::<S, L>::LANES / S::BLOCKS);
            let kept_in = |block: usize| kept >> (block * lanes) & ((1 << lanes) - 1);
            shuffles[half] =
                Vector::from_blocks(first.simd(), |block| pack::block_order::<L>(kept_in(block)));
            for (block, lens) in lens.iter_mut().enumerate().take(S::BLOCKS) {
                lens[half] = kept_in(block).count_ones() as usize;
            }
        }
        Self { shuffles, lens, lane: PhantomData }
    }

    /// The number of lanes kept.
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.lens.as_flattened().iter().sum()
    }

    /// Stores what is kept of `aAbBcC...`, given `abc...` and `ABC...`, and rubbish after it. `to`
    /// must have room for both vectors.
    #[inline(always)]
    pub(crate) fn store(&self, first: Vector<S, L>, second: Vector<S, L>, to: &mut [L]) {
        let (halves, mut at) = (first.zip(second), 0);
        for (block, lens) in self.lens.iter().enumerate().take(S::BLOCKS) {
            for half in 0..2 {
                let packed = halves[half].cast::<u8>().look_up(self.shuffles[half]).block(block);
                write(packed, must_cast_slice_mut(to.get_mut(at..).unwrap_or_default()));
                at += lens[half];
            }
        }
    }
}
