//! The candidates of many boards: a vector for each cell, and in it a lane for each board.
//!
//! ```text
//!            lane 0   lane 1   lane 2                        bit 8       bit 0
//! cell 0   [ digits | digits | digits | ... ]      digits:  [ 9 8 7 6 5 4 3 2 1 ]
//! cell 1   [ digits | digits | digits | ... ]
//!   ...       └─ a column is one board's snapshot
//! ```

use bytemuck::must_cast_slice_mut;

use super::snapshots::{MAX_LANES, PADDED_CELLS, Slot, Snapshot};
use crate::bits::members;
use crate::simd::{Simd, Vector, vectorized};
use crate::workspace::Arena;

pub(super) const ALL_DIGITS: u16 = 0b1_1111_1111;

/// A mask of digits in each lane.
pub(super) type Digits<S> = Vector<S, u16>;

/// A box's cells, by row and column.
pub(super) type Square<S> = [[Digits<S>; 3]; 3];

/// `three!(|index| value)` is an array of three. Unlike a closure, it cannot fail to be inlined.
macro_rules! three {
    (|$index:ident| $value:expr) => {
        [three!($index = 0, $value), three!($index = 1, $value), three!($index = 2, $value)]
    };
    ($index:ident = $number:literal, $value:expr) => {{
        let $index: usize = $number;
        $value
    }};
}

/// `nine!(|row, column| value)` is an array of three by three.
macro_rules! nine {
    (|$row:ident, $column:ident| $value:expr) => {
        three!(|$row| three!(|$column| $value))
    };
}
pub(super) use {nine, three};

/// The digits in each row of a box and in each column. They are all that other boxes need to know.
pub(super) type Triads<S> = [[<S as Simd>::Register; 3]; 2];
pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = 1;

pub(super) struct LaneBoard<'a, S: Simd> {
    pub(super) simd: S,
    pub(super) cells: &'a mut [S::Register; PADDED_CELLS],
    /// For each band and stack.
    pub(super) triads: &'a mut [[Triads<S>; 3]; 3],
}

/// The words that a board takes with vectors of so many bytes, with one to spare for aligning them.
pub(super) const fn board_words(vector_bytes: usize) -> usize {
    (PADDED_CELLS + 9 * 2 * 3 + 1) * vector_bytes / 8
}

impl<'a, S: Simd> LaneBoard<'a, S> {
    pub(super) fn new(simd: S, arena: &mut Arena<'a>) -> Option<Self> {
        Some(Self { simd, cells: arena.one()?, triads: arena.one()? })
    }

    /// A copy of the references that the compiler can keep in registers.
    #[inline(always)]
    pub(super) fn reborrow(&mut self) -> LaneBoard<'_, S> {
        LaneBoard { simd: self.simd, cells: self.cells, triads: self.triads }
    }

    #[inline(always)]
    pub(super) fn square(&self, band: usize, stack: usize) -> Square<S> {
        nine!(|row, column| Digits::new(self.simd, self.cells[cell_at(band, stack, row, column)]))
    }

    /// The triads of a box's [`ROWS`] or [`COLUMNS`].
    #[inline(always)]
    pub(super) fn lines(&self, way: usize, band: usize, stack: usize) -> [Digits<S>; 3] {
        three!(|line| Digits::new(self.simd, self.triads[band][stack][way][line]))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, cell: usize, digits: u16) {
        must_cast_slice_mut(&mut self.cells[cell..=cell])[lane % Digits::<S>::LANES] = digits;
    }

    /// Copies each lane to its slot.
    #[inline(never)]
    pub(super) fn save<const SLOTS: usize>(
        &self,
        pool: &mut [Snapshot; SLOTS],
        slots: &[Slot; MAX_LANES],
    ) {
        let (simd, cells) = (self.simd, &*self.cells);
        vectorized!(simd, {
            for (group, cells) in cells.as_chunks::<8>().0.iter().enumerate() {
                let mut vectors = [Digits::splat(simd, 0); 8];
                for (vector, &cell) in vectors.iter_mut().zip(cells) {
                    *vector = Digits::new(simd, cell);
                }
                for (place, vector) in transpose(vectors).into_iter().enumerate() {
                    for block in 0..S::BLOCKS {
                        let slot = usize::from(slots[8 * block + place]).min(SLOTS - 1);
                        pool[slot].as_chunks_mut().0[group] = vector.block(block);
                    }
                }
            }
        })
    }

    /// Copies each lane's slot to it.
    #[inline(never)]
    pub(super) fn load<const SLOTS: usize>(
        &mut self,
        pool: &[Snapshot; SLOTS],
        slots: &[Slot; MAX_LANES],
    ) {
        let (simd, cells) = (self.simd, &mut *self.cells);
        vectorized!(simd, {
            for (group, cells) in cells.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                let mut vectors = [Digits::splat(simd, 0); 8];
                for (place, vector) in vectors.iter_mut().enumerate() {
                    *vector = Digits::from_blocks(simd, |block| {
                        let slot = usize::from(slots[8 * block + place]).min(SLOTS - 1);
                        pool[slot].as_chunks().0[group]
                    });
                }
                for (cell, vector) in cells.iter_mut().zip(transpose(vectors)) {
                    *cell = vector.register();
                }
            }
        })
    }
}

/// The lanes whose bits are set.
#[inline(always)]
pub(super) fn each(lanes: u32) -> impl Iterator<Item = usize> {
    members(lanes).map(|lane| lane % MAX_LANES)
}

/// Transposes the eight by eight lanes in each block, by three perfect shuffles.
#[inline(always)]
fn transpose<S: Simd>(mut vectors: [Digits<S>; 8]) -> [Digits<S>; 8] {
    for _ in 0..3 {
        let before = vectors;
        for pair in 0..4 {
            [vectors[2 * pair], vectors[2 * pair + 1]] = before[pair].zip(before[pair + 4]);
        }
    }
    vectors
}

#[inline(always)]
pub(super) fn union<S: Simd>([a, b, c]: [Digits<S>; 3]) -> Digits<S> {
    a | b | c
}

#[inline(always)]
pub(super) fn total<S: Simd>([a, b, c]: [Digits<S>; 3]) -> Digits<S> {
    a + b + c
}

/// The cell in this row and column of the box in this band and stack.
#[inline(always)]
pub(super) fn cell_at(band: usize, stack: usize, row: usize, column: usize) -> usize {
    27 * band + 3 * stack + 9 * row + column
}

/// The band or stack after this one, going round.
#[inline(always)]
pub(super) fn next(third: usize) -> usize {
    (third + 1) % 3
}

#[inline(always)]
pub(super) fn previous(third: usize) -> usize {
    (third + 2) % 3
}

#[inline(always)]
pub(super) fn registers<S: Simd>([rows, columns]: [[Digits<S>; 3]; 2]) -> Triads<S> {
    [three!(|row| rows[row].register()), three!(|column| columns[column].register())]
}
