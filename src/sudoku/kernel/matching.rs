//! Checks that each house can still give every cell a digit of its own.
//!
//! Three digits confined to two cells doom a board, but propagation does not see it, and on a
//! sparse grid a search can make millions of guesses elsewhere before it trips over them.

use super::bands::Kernel;
use crate::sudoku::cell::House;

#[inline(never)]
pub(super) fn every_house_has_room<K: Kernel>(board: &K::Board) -> bool {
    House::all().all(|house| {
        let mut candidates = [0; 9];
        for (digits, cell) in candidates.iter_mut().zip(house.cells()) {
            *digits = K::digits(board, cell);
        }
        has_matching(&candidates)
    })
}

/// Seats the cells one by one. Each searches breadth-first for a free digit, through the cells that
/// hold the digits it could take, and those on the way then each move along by one.
fn has_matching(candidates: &[u16; 9]) -> bool {
    const NONE: u8 = 15;
    let (mut holder, mut held, mut reached_from) = ([NONE; 16], [NONE; 16], [NONE; 16]);
    for newcomer in 0..9 {
        let (mut waiting, mut reached) = (1_u16 << newcomer, 0);
        let mut digit = 'search: loop {
            let cell = waiting.trailing_zeros() as usize;
            let Some(&digits) = candidates.get(cell) else { return false };
            waiting &= waiting - 1;
            for digit in (0..9).filter(|digit| (digits & !reached) >> digit & 1 != 0) {
                reached_from[digit] = cell as u8;
                if holder[digit] == NONE {
                    break 'search digit as u8;
                }
                waiting |= 1 << (holder[digit] % 16);
            }
            reached |= digits;
        };
        while digit != NONE {
            let cell = reached_from[usize::from(digit % 16)];
            holder[usize::from(digit % 16)] = cell;
            digit = core::mem::replace(&mut held[usize::from(cell % 16)], digit);
        }
    }
    true
}
