//! Tests one right half against a block of hundreds of left halves, with a look-up for each queen.

use core::ops::ControlFlow;

use bytemuck::{Zeroable, must_cast_slice, must_cast_slice_mut};

use crate::bits::WideMembers;
use crate::lookup::Lookup;
use crate::queens::board::MAX_SIZE;
use crate::queens::list::batched::node::{CODE_BITS, CODES, code};
use crate::queens::list::batched::{FreeRow, Region};
use crate::simd::{Simd, Vector, vectorized};
use crate::workspace::Arena;

/// A bit for each left half of a block.
type Set<S> = [<S as Simd>::Register; 2];

/// A set for each square of a half: by its row, from the lowest, and by the code of its column.
type Squares<S, const WIDTH: usize> = [[Set<S>; CODES]; WIDTH];

/// The diagonals that run one way, and one to spare.
const DIAGONALS: usize = 2 * MAX_SIZE;

/// The right halves that are looked up before any of their pairs is handed on. With more, fewer
/// look-ups wait behind a mispredicted branch.
const PROBES: usize = DIAGONALS;

/// The left halves in a block.
pub(super) const fn block_len<S: Simd>() -> usize {
    8 * size_of::<Set<S>>()
}

/// The workspace that a table takes, for halves of so many columns.
pub(super) const fn bytes<S: Simd>(width: usize) -> usize {
    (width * CODES + 2 * DIAGONALS) * size_of::<Set<S>>()
}

pub(super) struct Table<'a, S: Simd, const WIDTH: usize> {
    simd: S,
    /// For each square on the right, the left halves that do not attack it.
    safe: &'a mut Squares<S, WIDTH>,
    /// While it is filled, the left halves that use each diagonal. After that, the first array has
    /// those that suit each probe.
    scratch: &'a mut [[Set<S>; DIAGONALS]; 2],
}

impl<'a, S: Simd, const WIDTH: usize> Table<'a, S, WIDTH> {
    pub(super) fn new(simd: S, arena: &mut Arena<'a>) -> Option<Self> {
        Some(Self { simd, safe: arena.one()?, scratch: arena.one()? })
    }

    /// Takes the paths of a block, of which only the first `len` are left halves.
    pub(super) fn fill(&mut self, [left, right]: &[Region; 2], block: &[u64], len: usize) {
        let (simd, squares, using) = (self.simd, &mut *self.safe, &mut *self.scratch);
        vectorized!(simd, {
            note_queens(simd, squares, block, len);
            *using = Zeroable::zeroed();
            for (row, having) in left.rows.iter().rev().zip(&*squares) {
                for (using, first) in using.iter_mut().zip(Self::first_diagonals(left, row)) {
                    for (column, using) in using[first..][..WIDTH].iter_mut().enumerate() {
                        let having = having[usize::from(code(1 << column))];
                        *using = [simd.or(using[0], having[0]), simd.or(using[1], having[1])];
                    }
                }
            }

            let mut present = Set::<S>::zeroed();
            for (word, first) in
                must_cast_slice_mut(&mut present).iter_mut().zip((0..len).step_by(64))
            {
                *word = u64::MAX >> (64_usize.saturating_sub(len - first) % 64);
            }
            for (row, safe) in right.rows.iter().rev().zip(squares) {
                let [rising, falling] = Self::first_diagonals(right, row);
                for column in 0..WIDTH {
                    let sets = [&present, &using[0][rising + column], &using[1][falling + column]];
                    for (part, safe) in safe[usize::from(code(1 << column))].iter_mut().enumerate()
                    {
                        let [present, rising, falling] =
                            sets.map(|set| Vector::<S, u64>::new(simd, set[part]));
                        *safe = (present & !(rising | falling)).register();
                    }
                }
            }
        })
    }

    /// The two diagonals through a half's first square of a row. Those of the others follow them.
    #[inline(always)]
    fn first_diagonals(half: &Region, row: &FreeRow) -> [usize; 2] {
        let (row, column) = (usize::from(row.number) % MAX_SIZE, usize::from(half.first_column));
        [column + row, column + MAX_SIZE - row].map(|diagonal| diagonal.min(DIAGONALS - WIDTH))
    }

    /// Calls `on_pair` with each left half of the block and each of `rights` that suit each other.
    #[inline(always)]
    pub(super) fn probe(
        &mut self,
        [block, rights]: [&[u64]; 2],
        mut on_pair: impl FnMut([u64; 2]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (lanes, [suited, _]) = (Vector::<S, u32>::LANES, &mut *self.scratch);
        for rights in rights.chunks(PROBES) {
            let hits = look_up(self.simd, self.safe, rights, suited);
            for (word, &hits) in hits.iter().enumerate().take(PROBES * lanes / 64) {
                for hit in WideMembers(hits) {
                    let (probe, lane) = ((64 * word + hit) / lanes % PROBES, hit % lanes);
                    let suited: &[u32] = must_cast_slice(&suited[probe]);
                    let both = u64::from(suited[lane]) | u64::from(suited[lanes + lane]) << 32;
                    for bit in WideMembers(both) {
                        let left = (bit / 32 * lanes + lane) * 32 + bit % 32;
                        on_pair([block.at(left), rights.at(probe)])?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Gives each square on the left the halves that have a queen there. Past `len` the sets hold rubbish.
#[inline(always)]
fn note_queens<S: Simd, const WIDTH: usize>(
    simd: S,
    having: &mut Squares<S, WIDTH>,
    block: &[u64],
    len: usize,
) {
    let groups = block.chunks_exact(S::BYTES).take(len.min(block_len::<S>()).div_ceil(S::BYTES));
    for (at, paths) in (0..size_of::<Set<S>>()).step_by(S::BYTES / 8).zip(groups) {
        let bytes = transpose(simd, paths);
        for (row, having) in having.iter_mut().enumerate() {
            let codes = bytes[row / 2 % 8].cast::<u16>() >> (row as u32 % 2 * CODE_BITS);
            let codes = codes.cast::<u8>() & 0x0F;
            for column in 0..WIDTH {
                let code = code(1 << column);
                let are_here = codes.equals(Vector::splat(simd, code as u8)).top_bits();
                let having = must_cast_slice_mut(&mut having[usize::from(code)]);
                having
                    .span_mut(at..at + S::BYTES / 8)
                    .copy_from_slice(&are_here.to_le_bytes()[..S::BYTES / 8]);
            }
        }
    }
}

/// Turns a path for each byte of a vector into a vector for each byte of a path.
#[inline(always)]
fn transpose<S: Simd>(simd: S, paths: &[u64]) -> [Vector<S, u8>; 8] {
    let mut vectors = [Vector::splat(simd, 0); 8];
    for (number, vector) in vectors.iter_mut().enumerate() {
        let pair = |block: usize| [0, 1].map(|path| paths.at(16 * block + 2 * number + path));
        *vector = Vector::<S, u64>::from_blocks(simd, pair).cast();
    }
    for _ in 0..4 {
        let [a, b, c, d, e, f, g, h] = vectors;
        let [[a, b], [c, d], [e, f], [g, h]] = [a.zip(e), b.zip(f), c.zip(g), d.zip(h)];
        vectors = [a, b, c, d, e, f, g, h];
    }
    vectors
}

/// Writes the set that suits each of `rights`. Returns for each a bit for each 32-bit lane, which
/// says whether either vector of its set has anything there.
#[inline(always)]
fn look_up<S: Simd, const WIDTH: usize>(
    simd: S,
    safe: &Squares<S, WIDTH>,
    rights: &[u64],
    suited: &mut [Set<S>; PROBES],
) -> [u64; PROBES / 4] {
    let (lanes, mut hits) = (Vector::<S, u32>::LANES, [0; PROBES / 4]);
    let groups = rights.chunks(64 / lanes).zip(suited.chunks_exact_mut(64 / lanes));
    for (hits, (rights, suited)) in hits.iter_mut().zip(groups) {
        for (probe, (path, suited)) in rights.iter().zip(suited).enumerate() {
            let mut set = [Vector::splat(simd, u32::MAX); 2];
            for (row, safe) in (0..).zip(safe) {
                let safe = &safe[(path >> (row * CODE_BITS)) as usize % CODES];
                set = [set[0] & Vector::new(simd, safe[0]), set[1] & Vector::new(simd, safe[1])];
            }
            *suited = set.map(Vector::register);
            let empty = (set[0] | set[1]).is_zero().top_bits();
            *hits |= (empty ^ Vector::<S, u32>::EVERY_LANE) << (probe * lanes);
        }
    }
    hits
}
