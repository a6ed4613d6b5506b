//! A solution with all its rotations and reflections.

use core::ops::ControlFlow;

use crate::queens::board::{MAX_SIZE, first_rows};
use crate::queens::symmetry::Symmetry;

/// The image of a solution under each symmetry.
///
/// Whole arrays are mirrored and reversed, which takes a vector instruction or two. So an image
/// that is flipped lies at the end of its array.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Orbit([[u8; MAX_SIZE]; 8]);

/// Takes some orbits, and a bit for each of their images that is wanted.
pub(super) type Announce<'a> = &'a mut dyn FnMut(&[Orbit], u8) -> ControlFlow<()>;

/// The two images that are written a queen at a time.
const UPRIGHT: usize = 0;
const TRANSPOSED: usize = 4;

impl Orbit {
    pub(super) const EMPTY: Self = Self([[0; MAX_SIZE]; 8]);

    /// Call [`Self::reflect`] after the last queen.
    #[inline(always)]
    pub(super) fn place(&mut self, row: u8, column: u8) {
        self.0[UPRIGHT][usize::from(row) % MAX_SIZE] = column;
        self.0[TRANSPOSED][usize::from(column) % MAX_SIZE] = row;
    }

    /// Brings the other six images up to date.
    #[inline(always)]
    pub(super) fn reflect(&mut self, n: u8) {
        for [plain, mirrored, flipped, both] in self.0.as_chunks_mut().0 {
            let mirror = |image: [u8; MAX_SIZE]| image.map(|column| (n - 1).wrapping_sub(column));
            let mut reversed = *plain;
            reversed.reverse();
            (*mirrored, *flipped, *both) = (mirror(*plain), reversed, mirror(reversed));
        }
    }

    /// Announces the image under each symmetry that has a bit in `images`.
    #[inline(always)]
    pub(super) fn announce(
        &self,
        n: u8,
        images: u8,
        mut announce: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let unused = MAX_SIZE.saturating_sub(n.into());
        for (symmetry, image) in Symmetry::all().zip(&self.0) {
            if images >> symmetry.0 & 1 != 0 {
                announce(if symmetry.flips() { &image[unused..] } else { first_rows(image, n) })?;
            }
        }
        ControlFlow::Continue(())
    }
}
