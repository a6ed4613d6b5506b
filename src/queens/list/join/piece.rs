//! Cuts a board's solutions into pieces that are each one small join.
//!
//! A piece pins the queens of the middle columns, which attack the most squares. It gives each
//! other row to the columns on their left or to those on their right: the two halves.

use heapless::Vec;

use super::rings::Rings;
use crate::queens::board::{MAX_SIZE, first_rows, low_bits};
use crate::queens::check::Square;
use crate::queens::list::batched::Region;

/// The solutions that have the same pinned queens, and the same rows in each half.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub(super) n: u8,
    /// The columns in each half.
    pub(super) width: u8,
    /// The column of each row's pinned queen, or else that of the board's edge beside its half.
    /// So a piece is mirrored and flipped just as a solution is.
    pub(super) columns: [u8; MAX_SIZE],
    /// Whether a flip or a half turn gives the same piece. Then it stands only for itself and its
    /// mirror image, and otherwise for both of those upside down too.
    pub(super) is_symmetric: bool,
}

impl Piece {
    /// They and their images hold every solution once.
    ///
    /// Their numbers are taken in steps of the golden ratio, which spreads any run of them evenly
    /// over all. So the start of a listing is a fair sample of it, and no quicker than the rest.
    pub(super) fn all(n: u8, width: u8) -> impl Iterator<Item = Self> {
        const GOLDEN_RATIO: u128 = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C834;
        let free_rows = u32::from(2 * width);
        let bits = (free_rows + (u32::from(n) - free_rows) * row_bits(n)) % u128::BITS;
        let step = GOLDEN_RATIO.wrapping_shr(u128::BITS - bits) | 1;
        (0..1_u128 << bits).filter_map(move |steps| Self::new(n, width, steps.wrapping_mul(step)))
    }

    /// A number has a bit for each free row, which says whose it is, and then the row of each
    /// pinned queen. Most numbers stand for no piece, or for the image of an earlier one.
    #[inline(always)]
    fn new(n: u8, width: u8, number: u128) -> Option<Self> {
        let mut sides = number as u32 & low_bits((2 * width).into());
        if sides.count_ones() != u32::from(width) {
            return None;
        }
        let mut pins = (number >> (2 * width % 64)) as u64;
        let (mut columns, mut attacked) = ([0; MAX_SIZE], [0_u64; 3]);
        for column in width..n - width {
            let row = pins as u8 & low_bits(row_bits(n)) as u8;
            let lines = [row, row + column, row + n - column].map(|line| 1 << (line % 64));
            if row >= n || lines.iter().zip(attacked).any(|(line, attacked)| line & attacked != 0) {
                return None;
            }
            attacked = [0, 1, 2].map(|way| attacked[way] | lines[way]);
            columns[usize::from(row) % MAX_SIZE] = column;
            pins >>= row_bits(n) % 64;
        }
        for column in columns.iter_mut().take(n.into()).filter(|column| **column == 0) {
            *column = (sides & 1) as u8 * (n - 1);
            sides >>= 1;
        }

        let (plain, mirror) = (first_rows(&columns, n).iter().copied(), |column| n - 1 - column);
        let against_images = [
            plain.clone().cmp(plain.clone().map(mirror)),
            plain.clone().cmp(plain.clone().rev()),
            plain.clone().cmp(plain.rev().map(mirror)),
        ];
        let is_symmetric = against_images.iter().any(|order| order.is_eq());
        let is_first = against_images.iter().all(|order| order.is_le());
        is_first.then_some(Self { n, width, columns, is_symmetric })
    }

    /// What is left to be searched in the left half and in the right, unless `rings` leave nothing.
    pub(super) fn halves(&self, rings: Rings) -> Option<[Region; 2]> {
        let Self { n, width, .. } = *self;
        let (mut pins, mut rows) = (Vec::<_, MAX_SIZE>::new(), [0; 2]);
        for (row, &column) in (0..n).zip(&self.columns) {
            if column == 0 || column == n - 1 {
                rows[usize::from(column != 0)] |= 1 << (row % 32);
            } else if rings.allowed(row) >> (column % 32) & 1 != 0 {
                pins.push(Square { row, column }).ok()?;
            } else {
                return None;
            }
        }
        Some([(rows[0], 0), (rows[1], n - width)].map(|(rows, first_column)| {
            let columns = low_bits(width.into()) << (first_column % 32);
            Region::new(rows, columns, first_column, &pins, |row| rings.allowed(row))
        }))
    }
}

fn row_bits(n: u8) -> u32 {
    u8::BITS - (n - 1).leading_zeros()
}
