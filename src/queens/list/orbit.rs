//! A solution with all its rotations and reflections.

use core::ops::ControlFlow;

use crate::queens::board::{MAX_SIZE, first_rows};
use crate::queens::symmetry::Symmetry;

/// The image of a solution under each symmetry.
///
/// Whole arrays are mirrored and reversed, which takes a vector instruction or two. So an image
/// that is flipped lies at the end of its array.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Orbit([Pair; 4]);

/// An image and its transpose. They share a cache line, in which bytes are written twice as fast.
type Pair = [[u8; MAX_SIZE]; 2];

/// Takes some orbits, and a bit for each of their images that is wanted.
pub(super) type Announce<'a> = &'a mut dyn FnMut(&[Orbit], u8) -> ControlFlow<()>;

impl Orbit {
    pub(super) const EMPTY: Self = Self([[[0; MAX_SIZE]; 2]; 4]);

    /// Call [`Self::reflect`] after the last queen.
    #[inline(always)]
    pub(super) fn place(&mut self, row: u8, column: u8) {
        let [[upright, transposed], ..] = &mut self.0;
        upright[usize::from(row) % MAX_SIZE] = column;
        transposed[usize::from(column) % MAX_SIZE] = row;
    }

    /// Brings the other six images up to date.
    #[inline(always)]
    pub(super) fn reflect(&mut self, n: u8) {
        let [plain, mirrored, flipped, both] = &mut self.0;
        let mirror = |image: [u8; MAX_SIZE]| image.map(|column| (n - 1).wrapping_sub(column));
        for (way, &image) in plain.iter().enumerate() {
            let mut reversed = image;
            reversed.reverse();
            (mirrored[way], flipped[way], both[way]) = (mirror(image), reversed, mirror(reversed));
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
        for symmetry in Symmetry::all() {
            if images >> symmetry.0 & 1 != 0 {
                let pair =
                    &self.0[usize::from(symmetry.mirrors()) + 2 * usize::from(symmetry.flips())];
                let image = &pair[usize::from(symmetry.transposes())];
                announce(if symmetry.flips() { &image[unused..] } else { first_rows(image, n) })?;
            }
        }
        ControlFlow::Continue(())
    }
}
