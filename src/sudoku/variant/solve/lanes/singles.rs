//! Naked and hidden singles, in a group of cells for each lane.
//!
//! The cells of a group hold each of some digits once. A vector is one cell of every group.

use crate::simd::{Simd, Vector};

/// A set of digits in each lane.
pub(super) type Digits<S> = Vector<S, u16>;

pub(super) struct Singles<S: Simd> {
    /// The digits that have a cell to themselves, and those that only one cell has.
    placed: Digits<S>,
    hidden: Digits<S>,
    /// Not zero in the lanes that cannot be filled.
    faults: Digits<S>,
}

impl<S: Simd> Singles<S> {
    /// Counts the digits of cells that must hold the `wanted` digits, and have no others.
    #[inline(always)]
    pub(super) fn among(cells: impl Iterator<Item = Digits<S>>, wanted: Digits<S>) -> Self {
        let [mut once, mut twice, mut placed, mut clashes] = [Vector::splat(wanted.simd(), 0); 4];
        for digits in cells {
            let single = digits & is_single(digits);
            (twice, once) = (twice | once & digits, once | digits);
            (clashes, placed) = (clashes | placed & single, placed | single);
        }
        Self { placed, hidden: once ^ twice, faults: clashes | once ^ wanted }
    }

    /// Not zero in the lanes where filtering could do anything, or a fault has been found.
    #[inline(always)]
    pub(super) fn work(&self) -> Digits<S> {
        self.placed ^ self.hidden | self.faults
    }

    /// What the singles leave of one of those cells.
    #[inline(always)]
    pub(super) fn filter(&mut self, digits: Digits<S>) -> Digits<S> {
        let own = digits & self.hidden;
        let kept = own | digits & (is_single(digits) | !self.placed & own.is_zero());
        self.faults = self.faults | own.without_lowest_bit() | kept.is_zero();
        kept
    }

    /// All ones in the lanes where neither the count nor a filter has found a fault.
    #[inline(always)]
    pub(super) fn is_sound(&self) -> Digits<S> {
        self.faults.is_zero()
    }
}

#[inline(always)]
fn is_single<S: Simd>(digits: Digits<S>) -> Digits<S> {
    digits.without_lowest_bit().is_zero()
}

/// 0, 1, 2 and so on.
#[inline(always)]
pub(super) fn lane_numbers<S: Simd>(simd: S) -> Vector<S, u16> {
    Vector::from_blocks(simd, |block| core::array::from_fn(|lane| (8 * block + lane) as u16))
}
