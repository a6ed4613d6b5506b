//! Bit tricks that small chips have no instruction for.

/// The index of the lowest set bit, and something below 32 for zero.
#[inline(always)]
pub(crate) fn lowest_index(word: u32) -> u32 {
    /// Multiplying a run of low ones by this leaves a unique code in the top five bits.
    const DE_BRUIJN: u32 = 0x07C4_ACDD;
    /// At exactly 32 bytes it would share a section, and so every image, with unrelated constants.
    static INDEX_OF_CODE: [u8; 33] = {
        let mut table = [0; 33];
        let mut index = 0;
        while index < 32 {
            table[((u32::MAX >> (31 - index)).wrapping_mul(DE_BRUIJN) >> 27) as usize] = index;
            index += 1;
        }
        table
    };
    /// The Cortex-M cores that have atomics can also count zeros, apart from the M23.
    const HAS_INSTRUCTION: bool =
        cfg!(any(not(small), all(target_arch = "arm", target_has_atomic = "32")));
    // Tests take the table too, so that it is checked on hosts.
    if !HAS_INSTRUCTION || cfg!(debug_assertions) {
        INDEX_OF_CODE[((word ^ word.wrapping_sub(1)).wrapping_mul(DE_BRUIJN) >> 27) as usize].into()
    } else {
        word.trailing_zeros() % 32
    }
}

/// The number of set bits. On a chip that takes a dozen instructions, so all callers share them.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
pub(crate) fn ones(word: u32) -> u32 {
    word.count_ones()
}

/// Whether at most one bit is set.
#[inline(always)]
pub(crate) fn is_single(word: u32) -> bool {
    word & word.wrapping_sub(1) == 0
}

/// The index of each set bit, from the lowest.
#[inline(always)]
pub(crate) fn members(word: impl Into<u32>) -> impl Iterator<Item = usize> {
    let mut rest = word.into();
    core::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| lowest_index(rest) as usize % 32)?;
        rest &= rest - 1;
        Some(lowest)
    })
}

/// [`lowest_index`] for 64 bits.
#[inline(always)]
pub(crate) fn lowest_index_wide(word: u64) -> u32 {
    match word as u32 {
        _ if cfg!(not(small)) => word.trailing_zeros() % 64,
        0 => 32 + lowest_index((word >> 32) as u32),
        low => lowest_index(low),
    }
}

/// [`ones`] for 64 bits.
#[inline(always)]
pub(crate) fn ones_wide(word: u64) -> u32 {
    if cfg!(small) { ones(word as u32) + ones((word >> 32) as u32) } else { word.count_ones() }
}

/// [`members`] for 64 bits.
#[derive(Clone)]
pub(crate) struct WideMembers(pub(crate) u64);

impl Iterator for WideMembers {
    type Item = usize;

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn next(&mut self) -> Option<usize> {
        let lowest = lowest_index_wide(self.0) as usize % 64;
        self.0 &= self.0.checked_sub(1)?;
        Some(lowest)
    }
}

/// Stirs a value into a hash. Stored seeds depend on it.
#[inline(always)]
pub(crate) fn stir(hash: u32, value: u32) -> u32 {
    (hash ^ value).wrapping_mul(0x9E37_79B1).rotate_left(15)
}

/// A quick hash, to notice that words have changed. That of no words is not 0.
///
/// The second sum weighs each word by its place. The rotation spreads a word's high bits, which
/// plain sums would lose to overflow.
#[inline(never)]
pub(crate) fn checksum(words: &[u32]) -> u32 {
    let (mut sum, mut weighted) = (0_u32, 1_u32);
    for &word in words {
        sum = sum.wrapping_add(word).rotate_left(7);
        weighted = weighted.wrapping_add(sum);
    }
    stir(0, sum) ^ weighted
}

/// The word with bit `index` set, or 0 if there is no such bit.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
pub(crate) fn bit(index: usize) -> u64 {
    if index < 64 { 1 << index } else { 0 }
}
