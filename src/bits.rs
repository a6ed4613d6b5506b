//! Bit tricks that small chips have no instruction for.

/// The index of the lowest set bit, and something below 32 for zero.
#[inline(always)]
pub(crate) fn lowest_index(word: u32) -> u32 {
    /// Multiplying a run of low ones by this leaves a unique code in the top five bits.
    const DE_BRUIJN: u32 = 0x07C4_ACDD;
    static INDEX_OF_CODE: [u8; 32] = {
        let mut table = [0; 32];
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
