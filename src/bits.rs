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
    // Tests take the table too, so that it is checked on hosts.
    if cfg!(any(target_os = "none", debug_assertions)) {
        INDEX_OF_CODE[((word ^ word.wrapping_sub(1)).wrapping_mul(DE_BRUIJN) >> 27) as usize].into()
    } else {
        word.trailing_zeros() % 32
    }
}

/// The number of set bits. On a chip that takes a dozen instructions, so all callers share them.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(crate) fn ones(word: u32) -> u32 {
    word.count_ones()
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
