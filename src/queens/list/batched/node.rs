//! What a node holds, and how a leaf becomes a solution.
//!
//! Each field of a node is one lane. The first four are sets of the columns between the board's
//! edges, so bit 0 is column 1. Any further ones hold its path: a code for each queen's column,
//! from the lowest row and the lowest bits up. The last row needs none, since its queen is the one
//! untried square, and nor does the top row, whose queen has the one column that is left over.

use heapless::Vec;

use crate::bits::members;
use crate::lookup::Lookup;
use crate::queens::list::border::{Family, diagonals};
use crate::queens::list::orbit::Orbit;
use crate::simd::Lane;

pub(super) const FREE_COLUMNS: usize = 0;
pub(super) const RIGHTWARD: usize = 1;
pub(super) const LEFTWARD: usize = 2;
pub(super) const UNTRIED: usize = 3;
pub(super) const PATH: usize = 4;

pub(super) const MAX_ROWS: usize = super::depths(super::MAX_SIZE);

/// The nodes of one depth, a field to an array.
pub(super) type Level<L, const FIELDS: usize, const CAPACITY: usize> = [[L; CAPACITY]; FIELDS];

/// A lane that holds a set of columns.
pub(super) trait ColumnSet: Lane {
    /// Multiplying a single bit by this de Bruijn sequence puts a unique code in the top bits.
    const DE_BRUIJN: u32;
    const CODE_BITS: u32 = Self::BITS.ilog2();
    const CODES_PER_FIELD: usize = (Self::BITS / Self::CODE_BITS) as usize;
    const COLUMN_OF_CODE: [u8; 32] = {
        let mut columns = [0; 32];
        let mut bit = 0;
        while bit < Self::BITS {
            let code = (Self::DE_BRUIJN << bit >> (Self::BITS - Self::CODE_BITS)) % Self::BITS;
            columns[code as usize] = bit as u8 + 1;
            bit += 1;
        }
        columns
    };
}

impl ColumnSet for u16 {
    const DE_BRUIJN: u32 = 0x09AF;
}

impl ColumnSet for u32 {
    const DE_BRUIJN: u32 = 0x077C_B531;
}

/// A row that has no edge queen.
#[derive(Clone, Copy)]
pub(super) struct FreeRow<L> {
    number: u8,
    /// Squares attacked by the bottom and side queens.
    pub(super) blocked: L,
    /// The distance up to the previous free row.
    pub(super) gap: u8,
}

/// What a family of borders leaves to be searched.
pub(super) struct Interior<L> {
    pub(super) rows: Vec<FreeRow<L>, MAX_ROWS>,
    /// The columns for the top queen and those of `rows`, and the sum of their numbers.
    free_columns: u32,
    column_sum: u8,
    tops: u32,
}

impl<L: ColumnSet> Interior<L> {
    pub(super) fn new(Family { border, tops, .. }: Family) -> Self {
        let [_, fixed @ ..] = border.queens();
        let mut rows = Vec::new();
        let mut above = 0;
        for number in border.free_rows() {
            let (rightward, leftward) = diagonals(&fixed, number);
            let row = FreeRow { number, blocked: lane(rightward | leftward), gap: number - above };
            let pushed = rows.push(row);
            debug_assert!(pushed.is_ok());
            above = number;
        }
        let free_columns = border.free_columns() | tops;
        let column_sum = members(free_columns).sum::<usize>() as u8;
        Self { rows, free_columns, column_sum, tops }
    }

    /// Writes a node of the first free row for each top queen, and returns their number.
    pub(super) fn write_roots<const FIELDS: usize, const CAPACITY: usize>(
        &self,
        roots: &mut Level<L, FIELDS, CAPACITY>,
    ) -> usize {
        let Some(row) = self.rows.first() else { return 0 };
        for (root, top) in members(self.tops).enumerate() {
            let queen = 1_u64 << top;
            let free_columns = u64::from(self.free_columns) ^ queen;
            let (rightward, leftward) = (queen << (row.gap % 32), queen >> (row.gap % 32));
            let untried = free_columns & !(rightward | leftward | row.blocked.into() << 1);
            for (field, set) in roots.iter_mut().zip([free_columns, rightward, leftward, untried]) {
                field.set(root, lane(set));
            }
        }
        self.tops.count_ones() as usize
    }

    /// Decodes a node of the last row. It places all but the bottom and side queens.
    #[inline(always)]
    pub(super) fn write_queens<const FIELDS: usize, const CAPACITY: usize>(
        &self,
        leaves: &Level<L, FIELDS, CAPACITY>,
        leaf: usize,
        orbit: &mut Orbit,
    ) {
        let Some((last, above)) = self.rows.split_last() else { return };
        let mut left_over = self.column_sum;
        let mut place = |row: &FreeRow<L>, column| {
            orbit.place(row.number, column);
            left_over = left_over.wrapping_sub(column);
        };
        place(last, leaves[UNTRIED].at(leaf).into().trailing_zeros() as u8 + 1);
        let mut rows = above.iter();
        for field in &leaves[PATH..] {
            let mut codes: u64 = field.at(leaf).into();
            for _ in 0..L::CODES_PER_FIELD {
                let Some(row) = rows.next_back() else { break };
                place(row, L::COLUMN_OF_CODE.at(codes as u32 % L::BITS));
                codes >>= L::CODE_BITS;
            }
        }
        orbit.place(0, left_over);
    }
}

/// A set of the board's columns, less the left edge.
fn lane<L: ColumnSet>(columns: u64) -> L {
    L::truncate(columns >> 1)
}
