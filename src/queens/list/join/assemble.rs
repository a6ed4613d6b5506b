//! Makes a solution of two halves, with a few shuffles of bytes, and announces it with its images.

use core::ops::ControlFlow;

use super::piece::Piece;
use super::rings::Rings;
use crate::queens::board::{MAX_SIZE, first_rows};
use crate::queens::list::batched::Region;
use crate::queens::list::batched::node::{CODE_BITS, COLUMN_OF_CODE};
use crate::queens::list::orbit::{self, Announce, Orbit, Picker, Starts};
use crate::simd::{Simd, Vector, vectorized};
use crate::workspace::Arena;

/// A byte for each row of the board, and room for the widest vector.
type Rows = [u8; 2 * MAX_SIZE];

/// A place that looks up zero.
const NOWHERE: u8 = 128;

/// More would spare indirect calls, and take more cache.
const ORBITS_AT_ONCE: usize = 32;

/// The workspace that an assembler takes.
pub(super) const BYTES: usize = ORBITS_AT_ONCE * size_of::<(Orbit, [u64; 2], Starts<1>)>();

pub(super) struct Assembler<'a, S> {
    simd: S,
    piece: &'a Piece,
    rings: Rings,
    /// The column of each pinned queen, and in each free row the first column of its half. Rows
    /// past the board have the last of all columns.
    base: Rows,
    /// For each half, the place in its path of each row's code.
    places: [Rows; 2],
    /// The paths of the pairs that wait to be announced.
    pairs: &'a mut [[u64; 2]; ORBITS_AT_ONCE],
    len: usize,
    picker: Picker,
    starts: &'a mut Starts<ORBITS_AT_ONCE>,
    orbits: &'a mut [Orbit; ORBITS_AT_ONCE],
    announce: Announce<'a>,
}

impl<'a, S: Simd> Assembler<'a, S> {
    pub(super) fn new(
        simd: S,
        piece: &'a Piece,
        rings: Rings,
        halves: &[Region; 2],
        arena: &mut Arena<'a>,
        announce: Announce<'a>,
    ) -> Option<Self> {
        let (mut base, mut places) =
            ([MAX_SIZE as u8 - 1; 2 * MAX_SIZE], [[NOWHERE; 2 * MAX_SIZE]; 2]);
        for (base, &column) in base.iter_mut().zip(first_rows(&piece.columns, piece.n)) {
            *base = column;
        }
        for (half, places) in halves.iter().zip(&mut places) {
            for (place, row) in half.rows.iter().rev().enumerate() {
                let row = usize::from(row.number) % MAX_SIZE;
                (base[row], places[row]) = (half.first_column, place as u8);
            }
        }
        let (orbits, pairs, starts) = (arena.one()?, arena.one()?, arena.one()?);
        // The transpose of a mirror image is the transpose, flipped.
        let picker = Picker::new(piece.n, if piece.is_symmetric { 0b0101_0011 } else { u8::MAX });
        Some(Self {
            simd,
            piece,
            rings,
            base,
            places,
            pairs,
            len: 0,
            picker,
            starts,
            orbits,
            announce,
        })
    }

    /// Takes the paths of a left half and a right.
    #[inline(always)]
    pub(super) fn add(&mut self, pair: [u64; 2]) -> ControlFlow<()> {
        self.pairs[self.len % ORBITS_AT_ONCE] = pair;
        self.len += 1;
        if self.len == ORBITS_AT_ONCE { self.flush() } else { ControlFlow::Continue(()) }
    }

    /// Announces the pairs that wait.
    pub(super) fn flush(&mut self) -> ControlFlow<()> {
        let Self { simd, piece: &Piece { n, .. }, rings, ref base, ref places, .. } = *self;
        let orbits = &mut self.orbits[..core::mem::take(&mut self.len).min(ORBITS_AT_ONCE)];
        // Each step has a loop of its own, so that none waits for bytes that were only just written.
        let starts = vectorized!(simd, {
            // Copies can stay in registers.
            let (n, rings, base, places) = (n, rings, *base, *places);
            for (found, &pair) in orbits.iter_mut().zip(&*self.pairs) {
                *orbit::upright(found) = solution(simd, pair, base, &places);
            }
            if rings.spare_transposes() {
                for found in &mut *orbits {
                    orbit::transpose(found, n);
                }
            }
            self.picker.pick(orbits, self.starts, |solution| rings.is_tied(solution))
        });
        (self.announce)(orbits, starts)
    }
}

/// Adds to `rows` the column that each code of a pair stands for, in the row that it belongs to.
#[inline(always)]
fn solution<S: Simd>(
    simd: S,
    pair: [u64; 2],
    mut rows: Rows,
    places: &[Rows; 2],
) -> [u8; MAX_SIZE] {
    for (path, places) in pair.into_iter().zip(places) {
        let path = Vector::splat(simd, path);
        let [codes, _] = path.cast::<u8>().zip((path >> CODE_BITS).cast());
        let columns = Vector::repeat_block(simd, COLUMN_OF_CODE).look_up(codes & 0x0F);
        for first in (0..MAX_SIZE).step_by(S::BYTES) {
            let in_order = columns.look_up(Vector::load(simd, &places[first..]));
            (Vector::load(simd, &rows[first..]) + in_order).store(&mut rows[first..]);
        }
    }
    let [solution, _] = bytemuck::must_cast(rows);
    solution
}
