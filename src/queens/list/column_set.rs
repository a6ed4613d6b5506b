//! Lanes that hold a set of columns, and the short codes by which a search remembers its queens.

use crate::simd::{Lane, Simd, Vector};

/// A lane that holds a set of columns.
pub(super) trait ColumnSet: Lane {
    /// Multiplying a single bit by this de Bruijn sequence puts a unique code in the top bits.
    const DE_BRUIJN: u32;
    const CODE_BITS: u32 = Self::BITS.ilog2();
    const CODES_PER_FIELD: usize = (Self::BITS / Self::CODE_BITS) as usize;
    const BIT_OF_CODE: [u8; 32] = {
        let mut bits = [0; 32];
        let mut bit = 0;
        while bit < Self::BITS {
            let code = (Self::DE_BRUIJN << bit >> (Self::BITS - Self::CODE_BITS)) % Self::BITS;
            bits[code as usize] = bit as u8;
            bit += 1;
        }
        bits
    };

    /// The code of each lane's one bit.
    #[inline(always)]
    fn code<S: Simd>(queens: Vector<S, Self>) -> Vector<S, Self> {
        (queens * Self::truncate(Self::DE_BRUIJN.into())) >> (Self::BITS - Self::CODE_BITS)
    }

    /// The bit that the lowest of `codes` stands for.
    #[inline(always)]
    #[cfg(not(small))]
    fn bit_of(codes: u64) -> u8 {
        Self::BIT_OF_CODE[codes as usize % Self::BITS as usize]
    }
}

impl ColumnSet for u16 {
    const DE_BRUIJN: u32 = 0x09AF;
}

impl ColumnSet for u32 {
    const DE_BRUIJN: u32 = 0x077C_B531;
}
