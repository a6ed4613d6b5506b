//! Propagation one word at a time, for chips and for hosts without AVX2.
//!
//! Only words that have changed are looked at again. The cheap rules run until they stall; only
//! then come naked singles, and last the full rule for stacks.

use super::bands::{BAND, COLUMN, Kernel, PEERS_IN_BAND, ROW, Verdict, Word, locate};
use crate::sudoku::cell::{Cell, third};
use crate::sudoku::grid::Grid;

/// Word `3 * digit + band`, then for each band the cells that no digit has claimed yet.
type Board = [u32; 30];
const UNCLAIMED: usize = 27;

/// For each set of triads, with bit `3 * box + row`, the cells of those that are part of one of
/// the six patterns.
static PATTERN_CELLS: [u32; 512] = {
    const BOX_OF_ROW: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut table = [0; 512];
    let mut case = 0;
    while case < 512 * 6 {
        let (triads, [top, middle, bottom]) = (case / 6, BOX_OF_ROW[case % 6]);
        if triads >> (3 * top) & triads >> (3 * middle + 1) & triads >> (3 * bottom + 2) & 1 != 0 {
            table[triads] |= 7 << (3 * top) | 7 << (9 + 3 * middle) | 7 << (18 + 3 * bottom);
        }
        case += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Kernel for Scalar {
    type Board = Board;

    #[inline(always)]
    fn words(board: &Board, digit: usize) -> [u32; 3] {
        board.as_chunks::<3>().0[digit]
    }

    /// First gathers in each word the cells that the digit's givens see, then turns that round.
    #[inline(never)]
    fn load(self, board: &mut Board, givens: &Grid) -> bool {
        *board = [0; 30];
        let (words, given) = board.split_at_mut(UNCLAIMED);
        let digits = words.as_chunks_mut::<3>().0;
        let mut own = [[0; 3]; 9];
        for (band, cells) in givens.0.as_chunks::<27>().0.iter().enumerate() {
            for (place, &cell) in cells.iter().enumerate() {
                let digit = usize::from(cell).wrapping_sub(1);
                if digit < 9 {
                    digits[digit][band] |= PEERS_IN_BAND[place];
                    own[digit][band] |= 1 << place;
                    given[band] |= 1 << place;
                }
            }
        }
        let mut clashes = 0;
        for (seen, own) in digits.iter_mut().zip(&own) {
            let columns = own.map(Word::columns);
            let all_columns = columns[0] ^ columns[1] ^ columns[2];
            for band in 0..3 {
                let seen_here = seen[band] | (all_columns ^ columns[band]) * COLUMN;
                clashes |= seen_here & own[band] | columns[band] & columns[(band + 1) % 3];
                seen[band] = BAND & !(seen_here | given[band]) | own[band];
            }
        }
        given.iter_mut().for_each(|cells| *cells ^= BAND);
        clashes == 0
    }

    #[inline(never)]
    fn restrict(self, board: &mut Board, cell: Cell, digits: u16) -> u32 {
        let (band, place) = locate(cell);
        let mut changed = 0;
        for digit in 0..9 {
            let is_allowed = digits >> digit & 1 != 0;
            let lost = match is_allowed {
                true if digits == 1 << digit => PEERS_IN_BAND[place as usize],
                true => 0,
                false => 1 << place,
            };
            changed |= remove(board, 3 * digit + band.min(2), lost);
        }
        changed
    }

    #[inline(never)]
    fn propagate(self, board: &mut Board, changed: u32) -> Verdict {
        let mut changed = changed & ((1 << 27) - 1);
        loop {
            if !settle_words(board, changed) {
                return Verdict::Dead;
            }
            if board[UNCLAIMED] | board[UNCLAIMED + 1] | board[UNCLAIMED + 2] == 0 {
                return Verdict::Solved;
            }
            changed = match place_naked_singles(board) {
                None => return Verdict::Dead,
                Some(0) => apply_stack_rule(board),
                Some(changed) => changed,
            };
            if changed == 0 {
                return Verdict::Open;
            }
        }
    }
}

/// Takes `cells` out of a word, and returns the word's bit if that changed it.
#[inline(always)]
fn remove(board: &mut Board, index: usize, cells: u32) -> u32 {
    match board.get_mut(index) {
        Some(word) if *word & cells != 0 => {
            *word &= !cells;
            1 << index
        }
        _ => 0,
    }
}

/// Visits the changed words in turn until none is left. Returns false at a contradiction.
#[inline(never)]
fn settle_words(board: &mut Board, mut changed: u32) -> bool {
    while changed != 0 {
        for index in 0..27 {
            if changed >> index & 1 != 0 {
                let Some(affected) = settle_word(board, index) else { return false };
                changed = (changed | affected) & !(1 << index);
            }
        }
    }
    true
}

/// Applies the band rule to one word, then tells the digit's other bands of the columns that it
/// needs, and the band's other digits of the cells that it has won.
#[inline(always)]
fn settle_word(board: &mut Board, index: usize) -> Option<u32> {
    let triads = board[index].triads();
    let word = board[index] & PATTERN_CELLS[((triads | triads >> 8 | triads >> 16) & ROW) as usize];
    if word == 0 {
        return None;
    }
    board[index] = word;
    let band = (index - 3 * usize::from(third(index as u8))).min(2);

    let columns = word.columns();
    let shared_boxes = (columns & (columns - 0o111)).triads() * 7;
    let needed = (columns & !shared_boxes) * COLUMN;
    let mut affected = remove(board, if band == 2 { index - 2 } else { index + 1 }, needed)
        | remove(board, if band == 0 { index + 2 } else { index - 1 }, needed);

    let won = word & !(word & (word - COLUMN)).whole_rows() & board[UNCLAIMED + band];
    if won != 0 {
        board[UNCLAIMED + band] ^= won;
        for digit in 0..9 {
            affected |= remove(board, 3 * digit + band, won);
        }
        board[index] = word;
    }
    Some(affected)
}

/// Clears the row of each cell that has one candidate left. Returns `None` if a cell has none.
#[inline(never)]
fn place_naked_singles(board: &mut Board) -> Option<u32> {
    let mut changed = 0;
    for band in 0..3 {
        let (mut once, mut twice) = (0, 0);
        for digit in 0..9 {
            twice |= once & board[3 * digit + band];
            once |= board[3 * digit + band];
        }
        if once != BAND {
            return None;
        }
        let singles = board[UNCLAIMED + band] & !twice;
        for digit in (0..9).take_while(|_| singles != 0) {
            let own = board[3 * digit + band] & singles;
            if own != 0 {
                // Of two singles in one row the second is dropped, and then found to be empty.
                let first = own & !(own | COLUMN & !own.whole_rows()).wrapping_sub(COLUMN);
                changed |= remove(board, 3 * digit + band, own.whole_rows() & !first);
            }
        }
    }
    Some(changed)
}

#[inline(never)]
fn apply_stack_rule(board: &mut Board) -> u32 {
    let mut changed = 0;
    for first in (0..27).step_by(3) {
        let [top, middle, bottom] =
            [board[first].columns(), board[first + 1].columns(), board[first + 2].columns()];
        changed |= remove(board, first, !(middle.columns_left_by(bottom) * COLUMN));
        changed |= remove(board, first + 1, !(top.columns_left_by(bottom) * COLUMN));
        changed |= remove(board, first + 2, !(top.columns_left_by(middle) * COLUMN));
    }
    changed
}
