//! A solution with all its rotations and reflections.

use core::ops::ControlFlow;

use crate::bits::members;
use crate::queens::board::MAX_SIZE;
use crate::queens::symmetry::Symmetry;

/// The images of a solution: plain, mirrored, flipped and both. It is a bare array, so that a
/// workspace can hold it.
///
/// Whole arrays are mirrored and reversed, which takes a vector instruction or two. So an image
/// that is flipped lies at the end of its array.
pub(super) type Orbit = [Pair; 4];

/// A transposed image and an upright one. They can share a cache line, in which bytes are written
/// twice as fast.
type Pair = [[u8; MAX_SIZE]; 2];

pub(super) const EMPTY: Orbit = [[[0; MAX_SIZE]; 2]; 4];

/// Takes some orbits, and the byte at which each image starts that is to be announced. They come
/// several at a time, so that the caller's callback can be inlined into a loop over them while a
/// search is compiled only once.
pub(super) type Announce<'a> = &'a mut dyn FnMut(&[Orbit], &[u16]) -> ControlFlow<()>;

/// Places a queen in the solution and its transpose. A [`Picker`] works out the other images.
#[inline(always)]
pub(super) fn place([[transposed, upright], ..]: &mut Orbit, row: u8, column: u8) {
    upright[usize::from(row) % MAX_SIZE] = column;
    transposed[usize::from(column) % MAX_SIZE] = row;
}

/// The solution itself. After a change, call `transpose`.
#[inline(always)]
pub(super) fn upright([[_, upright], ..]: &mut Orbit) -> &mut [u8; MAX_SIZE] {
    upright
}

/// It takes four rows at a time, so those past the board must hold a column past it.
#[cfg(vectors)]
#[inline(always)]
pub(super) fn transpose(orbit: &mut Orbit, n: u8) {
    // Any byte is an index of these, so none has to be checked.
    let bytes: &mut [u8; 256] = bytemuck::must_cast_mut(orbit);
    for first in (0..MAX_SIZE).step_by(4) {
        if first < n.into() {
            for row in first..first + 4 {
                bytes[usize::from(bytes[MAX_SIZE + row])] = row as u8;
            }
        }
    }
}

/// Brings the other six images up to date.
#[inline(always)]
fn reflect([plain, mirrored, flipped, both]: &mut Orbit, n: u8) {
    for (way, &image) in plain.iter().enumerate() {
        let mut reversed = image;
        reversed.reverse();
        (mirrored[way], flipped[way], both[way]) =
            (mirror(image, n), reversed, mirror(reversed, n));
    }
}

#[inline(always)]
fn mirror(mut image: [u8; MAX_SIZE], n: u8) -> [u8; MAX_SIZE] {
    for column in &mut image {
        *column = (n - 1).wrapping_sub(*column);
    }
    image
}

/// Room for the start of each image of so many orbits.
pub(super) type Starts<const ORBITS: usize> = [[u16; 8]; ORBITS];

/// Picks the images that are to be announced.
#[derive(Clone, Copy)]
pub(super) struct Picker {
    n: u8,
    /// Where each image that is wanted starts in its orbit, in the order of their symmetries.
    wanted: [u16; 8],
    count: usize,
}

impl Picker {
    /// It wants the image under each symmetry that has a bit in `symmetries`.
    pub(super) fn new(n: u8, symmetries: u8) -> Self {
        let (unused, mut wanted) = (MAX_SIZE.saturating_sub(n.into()), [0; 8]);
        for (start, symmetry) in wanted.iter_mut().zip(members(symmetries)) {
            let symmetry = Symmetry(symmetry as u8);
            let pair = usize::from(symmetry.mirrors()) + 2 * usize::from(symmetry.flips());
            let array = 2 * pair + usize::from(!symmetry.transposes());
            *start = (array * MAX_SIZE + if symmetry.flips() { unused } else { 0 }) as u16;
        }
        Self { n, wanted, count: symmetries.count_ones() as usize }
    }

    /// Reflects each orbit, and picks its wanted images. If it `is_halved`, it picks only the first
    /// half of those.
    #[inline(always)]
    pub(super) fn pick<'a, const ORBITS: usize>(
        self,
        orbits: &mut [Orbit],
        starts: &'a mut Starts<ORBITS>,
        is_halved: impl Fn(&[u8; MAX_SIZE]) -> bool,
    ) -> &'a [u16] {
        let Self { n, mut wanted, count } = self;
        let (starts, mut len) = (starts.as_flattened_mut(), 0);
        for orbit in orbits {
            reflect(orbit, n);
            starts[len.min(8 * (ORBITS - 1))..][..8].copy_from_slice(&wanted);
            wanted.iter_mut().for_each(|start| *start += size_of::<Orbit>() as u16);
            len += count >> u8::from(is_halved(upright(orbit)));
        }
        &starts[..len.min(8 * ORBITS)]
    }
}

/// The images that an [`Announce`] is given.
#[inline(always)]
pub(super) fn images<'a>(
    orbits: &'a [Orbit],
    starts: &[u16],
    n: u8,
) -> impl Iterator<Item = &'a [u8]> {
    let (bytes, n) = (bytemuck::must_cast_slice(orbits), usize::from(n).min(MAX_SIZE));
    starts.iter().map_while(move |&start| bytes.get(start.into()..usize::from(start) + n))
}
