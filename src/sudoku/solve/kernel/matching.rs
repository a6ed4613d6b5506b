//! Checks that each house can still give every cell a digit of its own.
//!
//! Three digits confined to two cells leave a board no solution, but propagation does not see it,
//! and on a sparse grid a search can make millions of guesses elsewhere before it meets them.

use super::bands::Kernel;
use crate::bits::lowest_index;
use crate::sudoku::grid::cell::House;

#[inline(never)]
pub(super) fn every_house_has_a_matching<K: Kernel>(board: &K::Board) -> bool {
    House::all().all(|house| {
        let mut candidates = [0; 16];
        for (digits, cell) in candidates.iter_mut().zip(house.cells()) {
            *digits = K::digits(board, cell);
        }
        has_matching(&candidates)
    })
}

/// Matches the cells one by one. Each searches breadth-first for a free digit, through the cells that
/// hold the digits it could take, and those on the way then each move along by one.
fn has_matching(candidates: &[u16; 16]) -> bool {
    const NONE: u8 = 15;
    let mut links = [[NONE; 16]; 3];
    let [holder, held, reached_from] = &mut links;
    for newcomer in 0..9 {
        let (mut waiting, mut unreached) = (1 << newcomer, u32::MAX);
        let (mut cell, mut digits) = (0, 0);
        let mut digit = loop {
            while digits == 0 {
                if waiting == 0 {
                    return false;
                }
                cell = lowest_index(waiting) as usize % 16;
                waiting &= waiting - 1;
                digits = u32::from(candidates[cell]) & unreached;
                unreached ^= digits;
            }
            let digit = lowest_index(digits) as usize % 16;
            digits &= digits - 1;
            reached_from[digit] = cell as u8;
            if holder[digit] == NONE {
                break digit;
            }
            waiting |= 1 << (holder[digit] % 16);
        };
        while digit != usize::from(NONE) {
            holder[digit] = reached_from[digit];
            digit = usize::from(
                core::mem::replace(&mut held[usize::from(holder[digit] % 16)], digit as u8) % 16,
            );
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::has_matching;
    use crate::bits::stir;

    /// Hall's theorem: there is a matching unless some cells have fewer digits than they number.
    #[test]
    fn it_agrees_with_trying_every_set_of_cells() {
        let mut verdicts = [0; 2];
        for case in 0..2000 {
            let random =
                |cell: usize, salt| (stir(stir(stir(salt, case), cell as u32), 0) >> 8) as u16;
            let sparse =
                |cell| random(cell, 1) & random(cell, 2) & 0x1FF | 1 << (random(cell, 3) % 9);
            let candidates = core::array::from_fn(|cell| if cell < 9 { sparse(cell) } else { 0 });
            let has_room = (0..512_u16).all(|cells| {
                let members = (0..9).filter(|cell| cells >> cell & 1 != 0);
                members.fold(0, |digits, cell| digits | candidates[cell]).count_ones()
                    >= cells.count_ones()
            });
            assert_eq!(has_matching(&candidates), has_room, "{candidates:?}");
            verdicts[usize::from(has_room)] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
    }
}
