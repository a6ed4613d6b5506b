//! What a node holds, and how a leaf becomes a path.
//!
//! Each field of a node is one lane of 16 bits. The first four are sets of columns. Any further
//! ones hold its path: a code for each queen's column, from the lowest row and the lowest bits up.
//! The last row needs none, since its queen is the one untried square.

use core::ops::Range;

use crate::queens::list::column_set::ColumnSet;
use crate::simd::{Simd, Vector};

pub(super) const FREE_COLUMNS: usize = 0;
pub(super) const RIGHTWARD: usize = 1;
pub(super) const LEFTWARD: usize = 2;
pub(super) const UNTRIED: usize = 3;
pub(super) const PATH: usize = 4;

/// One for each column that a lane holds. A search can fill no more rows than that.
pub(crate) const CODES: usize = 16;

/// The nodes of one depth, a field to an array.
pub(crate) type Level<const FIELDS: usize, const CAPACITY: usize> = [[u16; CAPACITY]; FIELDS];

pub(crate) const CODE_BITS: u32 = u16::CODE_BITS;

/// The code of a set of one column.
#[inline(always)]
pub(crate) const fn code(column: u16) -> u16 {
    column.wrapping_mul(u16::DE_BRUIJN as u16) >> (u16::BITS - CODE_BITS)
}

/// The place in a set of the column that each code stands for.
pub(crate) const COLUMN_OF_CODE: [u8; CODES] = *u16::BIT_OF_CODE.first_chunk().unwrap();

/// The field for the code of a queen who has so many free rows below her.
pub(super) const fn path_field(rows_below: usize) -> usize {
    PATH + (rows_below - 1) / u16::CODES_PER_FIELD
}

/// The fields that a node needs for the path through so many rows.
pub(crate) const fn fields_for(rows: usize) -> usize {
    path_field(rows - 1) + 1
}

/// Writes the whole paths of a `range` of leaves: the code of each queen, from the lowest row and the
/// lowest bits up, and then rubbish. They are written in eights, which `paths` must have room for.
#[inline(always)]
pub(crate) fn write_paths<S: Simd, const FIELDS: usize, const CAPACITY: usize>(
    simd: S,
    leaves: &Level<FIELDS, CAPACITY>,
    range: Range<usize>,
    paths: &mut [u64],
) {
    let lanes = Vector::<S, u16>::LANES;
    for (at, paths) in
        (range.start..range.end.min(CAPACITY - lanes)).step_by(lanes).zip(paths.chunks_mut(lanes))
    {
        let mut quarters = [Vector::splat(simd, 0); 4];
        let mut carried = u16::code(Vector::load(simd, &leaves[UNTRIED][at..]));
        for (number, quarter) in quarters.iter_mut().enumerate() {
            *quarter = carried;
            if let Some(field) = leaves.get(PATH + number) {
                let field = Vector::load(simd, &field[at..]);
                (*quarter, carried) =
                    (carried | field << CODE_BITS, field >> (u16::BITS - CODE_BITS));
            }
        }
        let [a, b, c, d] = quarters;
        let ([ab0, ab1], [cd0, cd1]) = (a.zip(b), c.zip(d));
        let [[p0, p1], [p2, p3]] =
            [ab0.cast::<u32>().zip(cd0.cast()), ab1.cast::<u32>().zip(cd1.cast())];
        for (block, paths) in (0..S::BLOCKS).zip(paths.as_chunks_mut::<8>().0) {
            *paths = bytemuck::must_cast([
                p0.block(block),
                p1.block(block),
                p2.block(block),
                p3.block(block),
            ]);
        }
    }
}
