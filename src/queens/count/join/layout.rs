//! Which bit of a half board stands for which diagonal.
//!
//! The low bits are its key: the diagonals that both halves can use, with the likeliest to clash
//! highest. Then come those on which only this half's queens can meet. The rest need no bit.
//!
//! ```text
//!          plane 2       plane 1              plane 0
//!         | . . . own | own . key key | unused | key . . . key |
//! index     93     62   61         30            29           0
//! ```

use core::ops::Range;

use super::region::{LINES, MAX_HALF, Region, Side};
use crate::bits::members;
use crate::lookup::Lookup;
use crate::workspace::Arena;

pub(super) const MAX_PLANES: usize = 3;

/// The words of one half board, or of some of its squares.
pub(super) type Words = [u32; MAX_PLANES];

/// The first plane holds five whole chunks of the key. No diagonal has its top two bits.
pub(super) const FIRST_PLANE_BITS: u32 = 30;

pub(super) const NONE: Words = [0; MAX_PLANES];
/// Stands for a square that no queen may take, or for a place that holds no half board.
pub(super) const CLOSED: Words = [1 << FIRST_PLANE_BITS, 0, 0];

/// The half board that has only the bit with this index.
pub(super) fn bit(index: u32) -> Words {
    let position = if index < FIRST_PLANE_BITS { index } else { index + 32 - FIRST_PLANE_BITS };
    core::array::from_fn(|plane| u32::from(position / 32 == plane as u32) << (position % 32))
}

/// The planes that so many bits take.
pub(super) const fn planes_for(bits: u32) -> usize {
    1 + bits.saturating_sub(FIRST_PLANE_BITS).div_ceil(32) as usize
}

#[inline(always)]
pub(super) fn union(a: Words, b: Words) -> Words {
    core::array::from_fn(|plane| a[plane] | b[plane])
}

#[inline(always)]
pub(super) fn without(a: Words, b: Words) -> Words {
    core::array::from_fn(|plane| a[plane] & !b[plane])
}

#[inline(always)]
pub(super) fn overlap(a: Words, b: Words) -> bool {
    a.iter().zip(b).fold(0, |shared, (a, b)| shared | a & b) != 0
}

/// The most bits in a key, on a board of this size.
pub(super) const fn max_key_bits(n: u8) -> u32 {
    2 * (n as u32 - 1)
}

/// Up to this size, every half board fits two planes.
pub(super) const MAX_TWO_PLANE_SIZE: u8 = 22;

/// For each line, a number of squares on it.
type SquareCounts = [u8; LINES];

pub(super) struct Layout<'a> {
    n: u8,
    pub(super) key_bits: u32,
    pub(super) bits: u32,
    /// The bits of each square's lines, column by column.
    squares: &'a mut [Words],
}

impl<'a> Layout<'a> {
    pub(super) fn new(arena: &mut Arena<'a>, n: u8) -> Option<Self> {
        let squares = arena.slice(usize::from(n) * usize::from(n))?;
        Some(Self { n, key_bits: 0, bits: 0, squares })
    }

    /// The bits of some of a column's squares.
    pub(super) fn squares(&self, column: u8, rows: Range<u8>) -> &[Words] {
        self.squares.span(
            self.place(rows.start.into(), column.into())
                ..self.place(rows.end.into(), column.into()),
        )
    }

    fn place(&self, row: usize, column: usize) -> usize {
        column * usize::from(self.n) + row
    }

    /// Numbers the lines of `region`, for any halves that keep to these sets of columns.
    pub(super) fn arrange(&mut self, region: &Region, columns: [u32; 2]) {
        let open_squares = |side: Side| {
            members(columns[side as usize]).flat_map(move |column| {
                members(region.open_rows(side, column as u8)).map(move |row| (row, column))
            })
        };
        let [top, bottom] = Side::BOTH.map(|side| {
            let mut counts = [0; LINES];
            let lines = open_squares(side).flat_map(|(row, column)| region.lines(row, column));
            lines.for_each(|line| _ = counts.update(line, |squares| squares + 1));
            counts
        });

        let mut bit_of_line = [NONE; LINES];
        self.key_bits = number_key(&top, &bottom, &mut bit_of_line);
        let top_bits = number_own(&top, &bottom, self.key_bits, &mut bit_of_line);
        self.bits = top_bits.max(number_own(&bottom, &top, self.key_bits, &mut bit_of_line));

        self.squares.fill(CLOSED);
        Side::BOTH.into_iter().flat_map(open_squares).for_each(|(row, column)| {
            let bits = region.lines(row, column).map(|line| bit_of_line.at(line)).fold(NONE, union);
            self.squares.set(self.place(row, column), bits);
        });
    }
}

/// Numbers the lines that both halves can use, and returns how many there are. The chance of a
/// clash on one follows the product of its squares in the two halves.
fn number_key(top: &SquareCounts, bottom: &SquareCounts, bit_of_line: &mut [Words; LINES]) -> u32 {
    let products = || top.iter().zip(bottom).map(|(top, bottom)| top * bottom);
    // A counting sort: each product is given a run of indices, above those of smaller ones.
    let mut next_index = [0_u8; MAX_HALF * MAX_HALF + 1];
    for product in products().filter(|&product| product != 0) {
        next_index.update(product, |lines| lines + 1);
    }
    let mut key_bits = 0;
    for run in &mut next_index {
        key_bits += core::mem::replace(run, key_bits);
    }
    for (bits, product) in bit_of_line.iter_mut().zip(products()) {
        if product != 0 {
            *bits = bit(next_index.at(product).into());
            next_index.update(product, |index| index + 1);
        }
    }
    key_bits.into()
}

/// Numbers from `index` the lines on which only our queens can meet, and returns the next index.
fn number_own(
    ours: &SquareCounts,
    theirs: &SquareCounts,
    mut index: u32,
    bit_of_line: &mut [Words; LINES],
) -> u32 {
    for ((bits, &ours), &theirs) in bit_of_line.iter_mut().zip(ours).zip(theirs) {
        if ours > 1 && theirs == 0 {
            *bits = bit(index);
            index += 1;
        }
    }
    index
}
