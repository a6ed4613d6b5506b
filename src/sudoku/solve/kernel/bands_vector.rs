//! Propagation on all 27 words at once, without a branch inside a sweep.
//!
//! A block of a vector holds one digit, so a vector holds one, two or four. What concerns a digit's
//! other bands is a shuffle, and what concerns a cell's other digits is plain logic across vectors.
//!
//! ```text
//! [ top band | middle band | bottom band | 0 ][ top band | middle band | bottom band | 0 ] ...
//!   └─────────────── digit 1 ───────────────┘   └─────────────── digit 2 ───────────────┘
//! ```

use super::bands::{Kernel, OpenCells, Verdict, Word, at_least};
use super::validate_vector;
use crate::simd::{Simd, Vector, vectorized};
use crate::sudoku::grid::band::{BAND, COLUMN, TRIADS, locate};
use crate::sudoku::grid::cell::Cell;
use crate::sudoku::grid::digits::Grid;

/// The tenth digit and the fourth band are always zero.
type VectorBoard = [[u32; 4]; 10];

type Words<S> = Vector<S, u32>;

impl<S: Simd> Word for Words<S> {}

/// The kernel for any width of vector.
#[derive(Clone, Copy)]
pub(crate) struct Vectors<S>(pub(crate) S);

impl<S: Simd> Vectors<S> {
    /// How many vectors the nine digits fill.
    const GROUPS: usize = 9_usize.div_ceil(S::BLOCKS);

    #[inline(always)]
    fn read(self, board: &VectorBoard, group: usize) -> Words<S> {
        match board.get(group * S::BLOCKS..(group + 1) * S::BLOCKS) {
            Some(digits) => Words::load(self.0, digits.as_flattened()),
            None => Words::from_blocks(self.0, |block| board[(group * S::BLOCKS + block).min(9)]),
        }
    }

    #[inline(always)]
    fn write(self, board: &mut VectorBoard, group: usize, words: Words<S>) {
        match board.get_mut(group * S::BLOCKS..(group + 1) * S::BLOCKS) {
            Some(digits) => words.store(digits.as_flattened_mut()),
            None => board[8] = words.block(0),
        }
    }

    #[inline(always)]
    fn sweep_until_still(self, board: &mut VectorBoard) -> Verdict {
        let zero = Words::splat(self.0, 0);
        let all_cells = Words::repeat_block(self.0, [BAND, BAND, BAND, 0]);
        let (mut digits, mut cells) = ([zero; 9], DigitCounts::new(zero));
        for (group, words) in digits[..Self::GROUPS].iter_mut().enumerate() {
            *words = self.read(board, group);
            cells.add(*words);
        }
        let mut crowded = cells.total().twice;
        let verdict = loop {
            let (before, mut claims, mut claimed) = (digits, digits, DigitCounts::new(zero));
            for group in 0..Self::GROUPS {
                let words = apply_naked_singles(digits[group], crowded);
                digits[group] = apply_stack_rule(apply_band_rule(words));
                claims[group] = alone_in_row(digits[group]);
                claimed.add(claims[group]);
            }
            let claimed = claimed.total();
            let (mut lost, mut faults, mut cells) = (zero, claimed.twice, DigitCounts::new(zero));
            for group in 0..Self::GROUPS {
                digits[group] = digits[group] & !claimed.once | claims[group];
                lost = lost | before[group] & !digits[group];
                faults = faults | digits[group].is_zero() & before[group];
                cells.add(digits[group]);
            }
            let cells = cells.total();
            crowded = cells.twice;
            if (faults | all_cells & !cells.once).is_any() {
                return Verdict::Dead;
            }
            if !lost.is_any() {
                break if crowded.is_any() { Verdict::Open } else { Verdict::Solved };
            }
        };
        for (group, &words) in digits[..Self::GROUPS].iter().enumerate() {
            self.write(board, group, words);
        }
        verdict
    }
}

impl<S: Simd> Kernel for Vectors<S> {
    type Board = VectorBoard;

    #[inline(always)]
    fn word(board: &VectorBoard, digit: usize, band: usize) -> u32 {
        board[digit][band]
    }

    /// A given's cell allows only its digit. The first sweep does the rest.
    fn load(self, board: &mut VectorBoard, givens: &Grid) -> bool {
        vectorized!(self.0, {
            *board = [[0; 4]; 10];
            for (band, first_cell) in [0, 27, 54].into_iter().enumerate() {
                let blank = cells_holding(self.0, givens, first_cell, 0);
                for (words, digit) in board.iter_mut().zip(1..10) {
                    words[band] = blank | cells_holding(self.0, givens, first_cell, digit);
                }
            }
        });
        validate_vector::is_valid(self.0, &givens.0)
    }

    #[inline(always)]
    fn restrict(self, board: &mut VectorBoard, cell: Cell, digits: u16) -> u32 {
        let (band, place) = locate(cell);
        let in_band =
            Words::repeat_block(self.0, [0, 1, 2, 3]).equals(Words::splat(self.0, band as u32));
        for group in 0..Self::GROUPS {
            let bits = Words::from_blocks(self.0, |block| [1 << (group * S::BLOCKS + block); 4]);
            let lost = (bits & u32::from(digits)).is_zero() & (in_band & 1 << place);
            self.write(board, group, self.read(board, group) & !lost);
        }
        u32::MAX
    }

    #[inline(always)]
    fn open_cells(self, board: &VectorBoard) -> OpenCells {
        let mut counts = [Words::splat(self.0, 0); 4];
        for &digit in &board[..9] {
            counts = at_least(counts, Words::repeat_block(self.0, digit));
        }
        let [_, two, three, four] = counts;
        let bands = |[top, middle, bottom, _]: [u32; 4]| [top, middle, bottom];
        OpenCells {
            open: bands(two.block(0)),
            pairs: bands((two & !three).block(0)),
            triples: bands((three & !four).block(0)),
        }
    }

    fn propagate(self, board: &mut VectorBoard, _: u32, _: bool) -> Verdict {
        vectorized!(self.0, self.sweep_until_still(board))
    }
}

/// The cells of the band that starts at `first_cell` that hold `value`.
#[inline(always)]
fn cells_holding<S: Simd>(simd: S, givens: &Grid, first_cell: usize, value: u8) -> u32 {
    // The window is moved back where it would pass the end of the grid.
    let window = S::BYTES.max(32);
    let start = first_cell.min(81 - window);
    let mut holding = 0;
    for part in 0..window / S::BYTES {
        let cells = Vector::load(simd, &givens.0[start + part * S::BYTES..]);
        holding |= cells.equals(Vector::splat(simd, value)).top_bits() << (part * S::BYTES);
    }
    (holding >> (first_cell - start)) as u32 & BAND
}

/// The cells that at least one digit has, and those that at least two have.
#[derive(Clone, Copy)]
struct DigitCounts<S: Simd> {
    once: Words<S>,
    twice: Words<S>,
}

impl<S: Simd> DigitCounts<S> {
    #[inline(always)]
    fn new(zero: Words<S>) -> Self {
        Self { once: zero, twice: zero }
    }

    #[inline(always)]
    fn add(&mut self, words: Words<S>) {
        *self = Self { once: self.once | words, twice: self.twice | self.once & words };
    }

    /// Merges the blocks, so that each speaks for all nine digits.
    #[inline(always)]
    fn total(mut self) -> Self {
        for distance in [1, 2] {
            if distance < S::BLOCKS {
                self.twice = self.twice | self.twice.swap_blocks(distance);
                self.add(self.once.swap_blocks(distance));
            }
        }
        self
    }
}

/// The cells that are the only one in their row.
#[inline(always)]
fn alone_in_row<S: Simd>(words: Words<S>) -> Words<S> {
    words & !(words & (words - COLUMN)).whole_rows()
}

/// A cell that only this digit has is its place in that row.
#[inline(always)]
fn apply_naked_singles<S: Simd>(words: Words<S>, crowded: Words<S>) -> Words<S> {
    words & !((words & !crowded).whole_rows() & crowded)
}

/// A triad stays if the two other rows can share out the two other boxes.
#[inline(always)]
fn apply_band_rule<S: Simd>(words: Words<S>) -> Words<S> {
    let here = words.triads();
    let beside = next_box(here);
    let kept = next_box(next_row(here & next_row(beside) | beside & next_row(here)));
    words & ((kept << 3) - kept)
}

/// Gives each triad the bit of the one below it, going round.
#[inline(always)]
fn next_row<S: Simd>(triads: Words<S>) -> Words<S> {
    (triads >> 9 | triads << 18) & TRIADS
}

/// Gives each triad the bit of the one to its right, going round.
#[inline(always)]
fn next_box<S: Simd>(triads: Words<S>) -> Words<S> {
    const LAST_BOX: u32 = COLUMN << 6;
    (triads >> 3) & (TRIADS ^ LAST_BOX) | (triads << 6) & LAST_BOX
}

#[inline(always)]
fn apply_stack_rule<S: Simd>(words: Words<S>) -> Words<S> {
    const NEXT_BAND: [u8; 16] = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15];
    let next_band = Vector::repeat_block(words.simd(), NEXT_BAND);
    // As `columns_left_by` does, for each band and the next, which leave those of the third.
    let (here, beside) = (words.columns(), words.columns().next_column());
    let below = here.cast().look_up(next_band).cast::<u32>();
    let below_beside = beside.cast().look_up(next_band).cast::<u32>();
    let left = (here & below_beside | beside & below).next_column();
    let kept = left.cast().look_up(next_band).cast::<u32>();
    words & (kept * COLUMN)
}
