//! The solver's board: for each digit and each band of three rows, a word with a bit for each of
//! the 27 cells where the digit may go.
//!
//! ```text
//!          box 0       box 1       box 2
//! row 0   0  1  2  |  3  4  5  |  6  7  8      A cell's bit. Each three between bars
//! row 1   9 10 11  | 12 13 14  | 15 16 17      are a triad, and one figure in octal.
//! row 2  18 19 20  | 21 22 23  | 24 25 26
//! ```
//!
//! Within a band a digit takes one triad (three cells shared by a row and a box) in each row and
//! each box, which leaves only six patterns. Keeping just the triads of patterns that are still
//! possible finds hidden singles and locked candidates at once. The same holds down each stack of
//! three columns. The formulas here work on one word or on a vector of them.

use core::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

use bytemuck::Pod;

use crate::bits::lowest_index;
use crate::sudoku::grid::band::{BAND, COLUMN, PEERS_IN_BAND, ROW, TRIAD, TRIADS, locate};
use crate::sudoku::grid::cell::Cell;
use crate::sudoku::grid::digits::Grid;

const LAST_COLUMN: u32 = COLUMN << 8;

/// Where propagation left a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Dead,
    Open,
    Solved,
}

/// For each band, the cells with several candidates, with exactly two, and with exactly three.
pub(crate) struct OpenCells {
    pub(super) open: [u32; 3],
    pub(super) pairs: [u32; 3],
    pub(super) triples: [u32; 3],
}

/// Adds a word to the cells that at least one, two, three and four words have.
#[inline(always)]
pub(super) fn at_least<W: Word>([one, two, three, four]: [W; 4], word: W) -> [W; 4] {
    [one | word, two | one & word, three | two & word, four | three & word]
}

/// A way to keep a board and draw conclusions on it. Digits count from 0 here.
pub(crate) trait Kernel: Copy {
    type Board: Pod;
    /// Whether it is quick until the first dead end shows that a puzzle is hard: it then leaves out
    /// its dearest rule, and guesses in the first cell that will do.
    const STARTS_QUICK: bool = false;

    fn word(board: &Self::Board, digit: usize, band: usize) -> u32;
    /// Sets the board up, or returns false if the givens conflict.
    fn load(self, board: &mut Self::Board, givens: &Grid) -> bool;
    /// Allows a cell only `digits`, and returns a hint for [`Self::propagate`].
    fn restrict(self, board: &mut Self::Board, cell: Cell, digits: u16) -> u32;
    /// Applies every rule until nothing changes. `changed` is what [`Self::restrict`] returned,
    /// or all ones.
    fn propagate(self, board: &mut Self::Board, changed: u32, is_quick: bool) -> Verdict;

    fn open_cells(self, board: &Self::Board) -> OpenCells;

    /// A bit for each digit that a cell may hold.
    #[inline(always)]
    fn digits(board: &Self::Board, cell: Cell) -> u16 {
        let (band, place) = locate(cell);
        (0..9).rfold(0, |digits, digit| {
            digits << 1 | (Self::word(board, digit, band) >> place & 1) as u16
        })
    }
}

/// One band word, or several side by side.
pub(super) trait Word:
    Copy
    + Add<u32, Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitAnd<u32, Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The first cell of each triad that is not empty.
    #[inline(always)]
    fn triads(self) -> Self {
        (self | self >> 1 | self >> 2) & TRIADS
    }

    /// The columns that are not empty, as a row.
    #[inline(always)]
    fn columns(self) -> Self {
        (self | self >> 9 | self >> 18) & ROW
    }

    /// The whole of each row that is not empty. Adding ones carries into a row's top bit.
    #[inline(always)]
    fn whole_rows(self) -> Self {
        let (top, rest) = (LAST_COLUMN, BAND ^ LAST_COLUMN);
        let tops = (((self & rest) + rest) | self) & top;
        (tops << 1) - (tops >> 8)
    }

    /// Given the columns that a digit may take in two bands, those left for it in the third: in
    /// each stack, a column whose two neighbours the other bands can share out.
    #[inline(always)]
    fn columns_left_by(self, other: Self) -> Self {
        (self & other.next_column() | other & self.next_column()).next_column()
    }

    /// Gives each cell the bit of the one to its right, going round within its triad.
    #[inline(always)]
    fn next_column(self) -> Self {
        const LAST_OF_TRIAD: u32 = TRIADS << 2;
        (self >> 1) & (BAND ^ LAST_OF_TRIAD) | (self << 2) & LAST_OF_TRIAD
    }
}

impl Word for u32 {}

/// The cells that share a house with any of `cells`, themselves included.
#[inline(always)]
pub(crate) fn seen_by(cells: [u32; 3]) -> [u32; 3] {
    let columns = (cells[0] | cells[1] | cells[2]).columns() * COLUMN;
    let in_band = |word: u32| word.whole_rows() | (word.columns().triads() * TRIAD * COLUMN);
    [in_band(cells[0]) | columns, in_band(cells[1]) | columns, in_band(cells[2]) | columns]
}

/// The cell to guess in: of those with the fewest candidates, the one with the most open peers,
/// because filling it teaches the most. When quick, it is the first cell with two.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
pub(super) fn choose_cell<K: Kernel>(kernel: K, board: &K::Board, is_quick: bool) -> Cell {
    let OpenCells { open, pairs, triples } = &kernel.open_cells(board);
    let fewest = [pairs, triples]
        .into_iter()
        .find(|cells| cells[0] | cells[1] | cells[2] != 0)
        .unwrap_or(open);

    let (mut best, mut bands) = (0, *open);
    for (first_cell, &(mut choices)) in [0, 27, 54].iter().zip(fewest) {
        let [own, next, last] = bands;
        while choices != 0 {
            let place = lowest_index(choices);
            choices &= choices - 1;
            if K::STARTS_QUICK && is_quick && fewest == pairs {
                return Cell::nth((first_cell + place) as u8);
            }
            let column = u32::from(Cell::nth(place as u8).column());
            // Multiplying adds up the three rows of a column in its third.
            let outside =
                (next.wrapping_shr(column) & COLUMN) + (last.wrapping_shr(column) & COLUMN);
            let peers = (own & PEERS_IN_BAND[place as usize % 32]).count_ones()
                + (outside.wrapping_mul(COLUMN) >> 18 & ROW);
            best = best.max(peers << 8 | (first_cell + place));
        }
        bands = [next, last, own];
    }
    Cell::nth(best as u8)
}

/// Reads the digits off a solved board, on which every word has one bit in each row.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
pub(super) fn write_solution<K: Kernel>(board: &K::Board, solution: &mut Grid) {
    for (band, cells) in solution.0.as_chunks_mut::<27>().0.iter_mut().enumerate() {
        for digit in 0..9 {
            let mut word = K::word(board, digit, band);
            for _ in 0..3 {
                debug_assert!(lowest_index(word) < 27);
                cells[(lowest_index(word) as usize).min(26)] = digit as u8 + 1;
                word &= word.wrapping_sub(1);
            }
        }
    }
}
