//! What an instruction set must supply. [`Vector`](super::Vector) says what each operation means.
//!
//! A register is one, two or four *blocks* of 16 bytes. Shuffles stay within a block, as they do
//! on x86, so that a kernel sees a wide register as several narrow ones side by side.

#![allow(unsafe_code)]

use bytemuck::Pod;

/// Defines operations on two registers as a table of lane widths and intrinsics. Using one at a
/// width that it does not list fails to compile.
macro_rules! lanewise {
    ($($name:ident { $($bits:literal => $intrinsic:expr),+ $(,)? })+) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]
        fn $name<L: Lane>(self, a: Self::Register, b: Self::Register) -> Self::Register {
            const { assert!(matches!(L::BITS, $($bits)|+)) };
            match L::BITS {
                // SAFETY: `self` proves that the processor has these instructions.
                $($bits => must_cast(unsafe { $intrinsic(must_cast(a), must_cast(b)) }),)+
                _ => a,
            }
        }
    )+};
}

/// Defines operations that are one expression of intrinsics, none of which touches memory.
macro_rules! operations {
    ($(fn $name:ident$(<$lane:ident>)?($($argument:ident: $type:ty),*) -> $result:ty $body:block)+) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]
        fn $name$(<$lane: Lane>)?(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` proves that the processor has these instructions.
            unsafe { $body }
        }
    )+};
}

#[cfg(vectors = "x86")]
pub(super) mod avx2;
#[cfg(vectors = "x86")]
pub(super) mod avx512;
#[cfg(any(test, gridlet_model))]
pub(super) mod model;
#[cfg(vectors = "neon")]
pub(super) mod neon;
pub(super) mod pack;
#[cfg(vectors = "x86")]
pub(super) mod sse4;
#[cfg(vectors = "wasm")]
pub(super) mod wasm;

/// An unsigned integer that a vector can be made of.
pub(crate) trait Lane: Pod + Into<u64> {
    const BITS: u32 = 8 * size_of::<Self>() as u32;
    const MAX: Self;
    /// As many as fill a block.
    type Block: Pod;

    /// The low bits of `value`.
    fn truncate(value: u64) -> Self;
}

macro_rules! lanes {
    ($($lane:ty),+) => {$(
        impl Lane for $lane {
            const MAX: Self = <$lane>::MAX;
            type Block = [Self; 16 / size_of::<Self>()];

            #[inline(always)]
            fn truncate(value: u64) -> Self {
                value as Self
            }
        }
    )+};
}
lanes!(u8, u16, u32, u64);

/// The instructions that must be enabled for a back end, beyond those that the target promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Features {
    #[cfg_attr(vectors = "x86", allow(dead_code))]
    Baseline,
    #[cfg(vectors = "x86")]
    Sse4,
    #[cfg(vectors = "x86")]
    Avx2,
    #[cfg(vectors = "x86")]
    Avx512,
}

/// An instruction set. Kernels call [`Vector`](super::Vector)'s methods, not these.
///
/// # Safety
/// A value may exist only where the processor has [`Self::FEATURES`].
pub(crate) unsafe trait Simd: Copy {
    /// A vector as it lies in a workspace.
    type Register: Pod;
    const FEATURES: Features;
    const BYTES: usize = size_of::<Self::Register>();
    const BLOCKS: usize = Self::BYTES / 16;

    fn name(self) -> &'static str;

    fn splat<L: Lane>(self, value: L) -> Self::Register;
    fn repeat_block(self, block: [u8; 16]) -> Self::Register;
    /// The first [`Self::BLOCKS`] of four. This form serves registers of one block.
    #[inline(always)]
    fn join_blocks(self, blocks: [[u8; 16]; 4]) -> Self::Register {
        self.repeat_block(blocks[0])
    }

    fn and(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn or(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn xor(self, a: Self::Register, b: Self::Register) -> Self::Register;

    fn add<L: Lane>(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn sub<L: Lane>(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn mul<L: Lane>(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn min<L: Lane>(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn max<L: Lane>(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn equals<L: Lane>(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn shift_left<L: Lane>(self, a: Self::Register, count: u32) -> Self::Register;
    fn shift_right<L: Lane>(self, a: Self::Register, count: u32) -> Self::Register;

    fn zip_low<L: Lane>(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn zip_high<L: Lane>(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn look_up(self, table: Self::Register, indices: Self::Register) -> Self::Register;
    /// Called only with a `distance` below [`Self::BLOCKS`].
    #[inline(always)]
    fn swap_blocks(self, a: Self::Register, _distance: usize) -> Self::Register {
        a
    }

    fn is_any(self, a: Self::Register) -> bool;
    fn top_bits<L: Lane>(self, a: Self::Register) -> u64;
    fn sum_bytes(self, a: Self::Register) -> Self::Register;

    /// Without an instruction for it, each half of a byte is looked up.
    #[inline(always)]
    fn count_ones(self, a: Self::Register) -> Self::Register {
        let ones = self.repeat_block([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
        let nibble = self.splat(0x0F_u8);
        let low = self.look_up(ones, self.and(a, nibble));
        let high = self.look_up(ones, self.and(self.shift_right::<u16>(a, 4), nibble));
        self.sum_bytes(self.add::<u8>(low, high))
    }

    /// `to` has [`Self::BYTES`] bytes. This form serves registers of one block.
    #[inline(always)]
    fn store_chosen<L: Lane>(self, a: Self::Register, chosen: u64, to: &mut [u8]) {
        let packed = self.look_up(a, self.repeat_block(pack::block_order::<L>(chosen)));
        write(packed, to);
    }
}

/// Writes `value` at the start of `to`, which has room for it.
#[inline(always)]
pub(super) fn write<T: Pod>(value: T, to: &mut [u8]) {
    debug_assert!(to.len() >= size_of::<T>());
    if let Some(to) = to.get_mut(..size_of::<T>()) {
        to.copy_from_slice(bytemuck::bytes_of(&value));
    }
}
