//! Propagation one word at a time, for chips and for hosts without vectors.
//!
//! Only words that have changed are looked at again. The cheap rules run until they stall; only
//! then come naked singles, and last the full rule for stacks.

use super::band_rule::{band_rule, needed_columns};
use super::bands::{Kernel, OpenCells, Verdict, Word, at_least, seen_by};
use super::validate::is_valid_by_words;
use crate::bits::members;
use crate::sudoku::grid::band::{BAND, COLUMN, PEERS_IN_BAND, ROW, locate};
use crate::sudoku::grid::cell::Cell;
use crate::sudoku::grid::digits::Grid;

/// Each digit's three bands, then the cells of each band that no digit has claimed yet.
/// A set of changed words has bit `3 * digit + band`.
type ScalarBoard = [[u32; 3]; 10];
const UNCLAIMED: usize = 9;
const EVERY_WORD: u32 = (1 << 27) - 1;
/// One digit's words, in such a set.
const EVERY_BAND: u32 = 0b111;

#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Kernel for Scalar {
    type Board = ScalarBoard;
    const STARTS_QUICK: bool = cfg!(not(small));

    #[inline(always)]
    fn word(board: &ScalarBoard, digit: usize, band: usize) -> u32 {
        board[digit][band]
    }

    #[inline(never)]
    #[allow(clippy::needless_range_loop, reason = "the range is what removes the bounds checks")]
    fn load(self, board: &mut ScalarBoard, givens: &Grid) -> bool {
        if cfg!(not(small)) {
            load_without_branches(board, givens);
            return is_valid_by_words(&givens.0);
        }
        // Until the end, a word holds the cells that its digit's givens see or occupy.
        *board = [[0; 3]; 10];
        let mut columns = [0; 9];
        for (band, cells) in givens.0.as_chunks::<27>().0.iter().enumerate() {
            for place in 0..27 {
                let Some(digit) = given(cells[place]) else { continue };
                let column = (1_u32 << place).columns();
                if board[digit][band] >> place & 1 | columns[digit] & column != 0 {
                    return false;
                }
                board[digit][band] |= PEERS_IN_BAND[place];
                board[UNCLAIMED][band] |= 1 << place;
                columns[digit] |= column;
            }
        }
        for (band, cells) in givens.0.as_chunks::<27>().0.iter().enumerate() {
            let blank = BAND ^ board[UNCLAIMED][band];
            board[UNCLAIMED][band] = blank;
            for (words, columns) in board.iter_mut().zip(&columns) {
                words[band] = blank & !(words[band] | (columns * COLUMN));
            }
            for place in 0..27 {
                let Some(digit) = given(cells[place]) else { continue };
                board[digit][band] |= 1 << place;
            }
        }
        true
    }

    #[inline(never)]
    fn restrict(self, board: &mut ScalarBoard, cell: Cell, digits: u16) -> u32 {
        let (band, place) = locate(cell);
        let peers =
            if digits & digits.wrapping_sub(1) == 0 { PEERS_IN_BAND[place as usize] } else { 0 };
        let mut changed = 0;
        for (digit, words) in board[..9].iter_mut().enumerate() {
            let lost = if digits >> digit & 1 == 0 { 1 << place } else { peers };
            changed |= remove(&mut words[band], lost, 1 << (3 * digit + band));
        }
        changed
    }

    #[inline(always)]
    fn open_cells(self, board: &ScalarBoard) -> OpenCells {
        let mut cells = OpenCells { open: [0; 3], pairs: [0; 3], triples: [0; 3] };
        for band in 0..3 {
            let [_, two, three, four] =
                (0..9).map(|digit| Self::word(board, digit, band)).fold([0; 4], at_least);
            (cells.open[band], cells.pairs[band], cells.triples[band]) =
                (two, two ^ three, three ^ four);
        }
        cells
    }

    #[inline(always)]
    fn propagate(self, board: &mut ScalarBoard, changed: u32, is_quick: bool) -> Verdict {
        let mut changed = changed & EVERY_WORD;
        loop {
            if !settle_words(board, changed) {
                return Verdict::Dead;
            }
            if board[UNCLAIMED][0] | board[UNCLAIMED][1] | board[UNCLAIMED][2] == 0 {
                return Verdict::Solved;
            }
            changed = match place_naked_singles(board) {
                None => return Verdict::Dead,
                Some(0) if is_quick => 0,
                Some(0) => apply_stack_rule(board),
                Some(changed) => changed,
            };
            if changed == 0 {
                return Verdict::Open;
            }
        }
    }
}

/// Finds the cells of each digit's givens, and then what they see a whole word at a time.
#[inline(always)]
fn load_without_branches(board: &mut ScalarBoard, givens: &Grid) {
    let mut holding = [[0; 3]; 16];
    for place in 0..27 {
        for band in 0..3 {
            holding[usize::from(givens.0[27 * band + place]) % 16][band] |= 1_u32 << place;
        }
    }
    let [blank, digits @ ..] = holding;
    for (words, given) in board[..9].iter_mut().zip(digits) {
        let seen = seen_by(given);
        *words = core::array::from_fn(|band| given[band] | blank[band] & !seen[band]);
    }
    board[UNCLAIMED] = blank;
}

/// A given's digit, counted from 0.
#[inline(always)]
fn given(cell: u8) -> Option<usize> {
    Some(usize::from(cell).wrapping_sub(1)).filter(|&digit| digit < 9)
}

/// Takes `cells` out of a word, and returns `flag` if that changed it.
#[inline(always)]
fn remove(word: &mut u32, cells: u32, flag: u32) -> u32 {
    // A chip is quickest with the fewest instructions, and a host with the fewest branches.
    let is_changed = *word & cells != 0;
    if cfg!(small) && !is_changed {
        return 0;
    }
    *word &= !cells;
    if is_changed { flag } else { 0 }
}

/// Visits the changed words until none is left. Returns false at a contradiction.
#[inline(never)]
fn settle_words(board: &mut ScalarBoard, changed: u32) -> bool {
    if cfg!(small) { settle_by_digit(board, changed) } else { settle_in_passes(board, changed) }
}

/// A chip's order, which takes the fewest instructions.
#[inline(always)]
fn settle_by_digit(board: &mut ScalarBoard, mut changed: u32) -> bool {
    let mut digit = 0;
    while changed != 0 {
        digit = if digit >= 9 { 0 } else { digit };
        let shift = 3 * digit;
        if changed >> shift & EVERY_BAND != 0 {
            let Some(others) = settle_digit(board, digit, changed >> shift & EVERY_BAND) else {
                return false;
            };
            changed = (changed | others) & !(EVERY_BAND << shift);
        }
        digit += 1;
    }
    true
}

/// Settles one digit's changed `bands`, and returns the words of other digits that this changed.
#[inline(always)]
fn settle_digit(board: &mut ScalarBoard, digit: usize, mut bands: u32) -> Option<u32> {
    let mut others = 0;
    while bands != 0 {
        others |= settle_if_changed::<0>(board, digit, &mut bands)?;
        others |= settle_if_changed::<1>(board, digit, &mut bands)?;
        others |= settle_if_changed::<2>(board, digit, &mut bands)?;
    }
    Some(others)
}

#[inline(always)]
fn settle_if_changed<const BAND: usize>(
    board: &mut ScalarBoard,
    digit: usize,
    bands: &mut u32,
) -> Option<u32> {
    if *bands & 1 << BAND == 0 {
        return Some(0);
    }
    *bands ^= 1 << BAND;
    settle_word(board, digit, BAND, bands)
}

/// A host's order. A pass knows its words from the start, so the processor can overlap them.
#[inline(always)]
fn settle_in_passes(board: &mut ScalarBoard, mut changed: u32) -> bool {
    while changed != 0 {
        for word in members(changed) {
            debug_assert!(word < 27);
            let (digit, band, mut bands) = ((word / 3).min(8), word % 3, 0);
            let Some(others) = settle_word(board, digit, band, &mut bands) else { return false };
            changed = (changed | others | bands << (3 * digit)) & !(1 << word);
        }
    }
    true
}

/// Applies the band rule to one word, then tells the digit's other bands of the columns that it
/// needs, and the band's other digits of the cells that it has won. It adds the bands that this
/// changed to `bands`, and returns the words of other digits that it did.
#[inline(always)]
fn settle_word(board: &mut ScalarBoard, digit: usize, band: usize, bands: &mut u32) -> Option<u32> {
    let words = &mut board[digit];
    let [possible, certain] = band_rule(words[band].triads());
    let word = words[band] & possible;
    if word == 0 {
        return None;
    }
    words[band] = word;

    let needed = needed_columns(word.columns());
    let (next, previous) = ((band + 1) % 3, (band + 2) % 3);
    *bands |= remove(&mut words[next], needed, 1 << next);
    *bands |= remove(&mut words[previous], needed, 1 << previous);

    let won = word & certain & needed & board[UNCLAIMED][band];
    if won == 0 {
        return Some(0);
    }
    let losers = claim(board.as_flattened_mut()[band..].first_chunk_mut()?, won) << band;
    board[digit][band] = word;
    Some(losers)
}

/// Takes `cells` out of every third word: one band of every digit, and its unclaimed cells.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
fn claim(words: &mut [u32; 28], cells: u32) -> u32 {
    words[27] ^= cells;
    let mut lose = |digit: usize| remove(&mut words[3 * digit], cells, 1 << (3 * digit));
    lose(0) | lose(1) | lose(2) | lose(3) | lose(4) | lose(5) | lose(6) | lose(7) | lose(8)
}

/// Clears the row of each cell that has one candidate left. Returns `None` if a cell has none.
#[inline(never)]
fn place_naked_singles(board: &mut ScalarBoard) -> Option<u32> {
    let mut changed = 0;
    for band in 0..3 {
        let (once, twice) = board[..9]
            .iter()
            .fold((0, 0), |(once, twice), words| (once | words[band], twice | once & words[band]));
        if once != BAND {
            return None;
        }
        let singles = board[UNCLAIMED][band] & !twice;
        for digit in (0..9).take_while(|_| singles != 0) {
            let own = board[digit][band] & singles;
            if own != 0 {
                // Of two singles in one row the second is dropped, and then found to be empty.
                let first = own & !(own | COLUMN & !own.whole_rows()).wrapping_sub(COLUMN);
                changed |= remove(
                    &mut board[digit][band],
                    own.whole_rows() & !first,
                    1 << (3 * digit + band),
                );
            }
        }
    }
    Some(changed)
}

#[inline(never)]
fn apply_stack_rule(board: &mut ScalarBoard) -> u32 {
    let mut changed = 0;
    for words in board[..9].iter_mut().rev() {
        // With the three bands' columns as the rows of one word, a single pass serves them all.
        let columns = words[0].columns() | words[1].columns() << 9 | words[2].columns() << 18;
        let lost = columns
            & !(columns >> 9 | columns << 18 & BAND)
                .columns_left_by(columns >> 18 | columns << 9 & BAND);
        changed <<= 3;
        for (band, word) in words.iter_mut().enumerate().take_while(|_| lost != 0) {
            changed |= remove(word, (lost >> (9 * band) & ROW) * COLUMN, 1 << band);
        }
    }
    changed
}
