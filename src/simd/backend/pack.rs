//! Shuffles that move chosen lanes to the front, for processors with no instruction to do so.

use super::Lane;

/// Keeps every entry of a table within one cache line.
#[repr(align(16))]
struct Aligned<T>(T);

/// For each set of lanes, the places of their parts in order, where a lane has `parts` of them.
const fn orders<const PLACES: usize, const SETS: usize>(parts: usize) -> [[u8; PLACES]; SETS] {
    let mut table = [[0; PLACES]; SETS];
    let mut chosen = 0;
    while chosen < SETS {
        let (mut place, mut kept) = (0, 0);
        while place < PLACES {
            if chosen >> (place / parts) & 1 != 0 {
                table[chosen][kept] = place as u8;
                kept += 1;
            }
            place += 1;
        }
        chosen += 1;
    }
    table
}

/// The bytes of a block's `chosen` lanes. Higher bits are ignored.
#[inline(always)]
pub(in crate::simd) fn block_order<L: Lane>(chosen: u64) -> [u8; 16] {
    static OF_16_BITS: Aligned<[[u8; 16]; 256]> = Aligned(orders(2));
    static OF_32_BITS: Aligned<[[u8; 16]; 16]> = Aligned(orders(4));
    match L::BITS {
        16 => OF_16_BITS.0[chosen as usize % 256],
        _ => OF_32_BITS.0[chosen as usize % 16],
    }
}

/// The `chosen` ones of eight lanes.
#[cfg(vectors = "x86")]
#[inline(always)]
pub(super) fn lane_order(chosen: u64) -> [u8; 8] {
    static OF_EIGHT: Aligned<[[u8; 8]; 256]> = Aligned(orders(1));
    OF_EIGHT.0[chosen as usize % 256]
}
