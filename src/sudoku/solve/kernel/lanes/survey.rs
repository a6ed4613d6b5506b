//! Says where each lane stands after a sweep, and where to guess.

use super::board::*;
use crate::simd::{Simd, vectorized};

/// How good a cell is to guess in is one number, so that the highest also says which cell it is.
///
/// ```text
/// 15                7 6        0
/// [      score      ][   cell   ]
/// ```
const SCORE_SHIFT: u32 = 7;
const CELL: u16 = (1 << SCORE_SHIFT) - 1;
/// An open peer has a score of 1. Having only three candidates has 4, and only two has 8.
/// Lower weights would favour many open peers over few candidates. No measurement is on record.
const FEW_SHIFT: u32 = SCORE_SHIFT + 2;

/// A bit for each lane with a contradiction, and for each that is solved.
#[inline(never)]
pub(super) fn dead_and_solved<S: Simd>(board: &LaneBoard<'_, S>) -> (u32, u32) {
    let simd = board.simd;
    vectorized!(simd, {
        let all = Digits::splat(simd, ALL_DIGITS);
        let mut smallest = [all; 3];
        for cells in board.cells[..81].as_chunks::<3>().0 {
            smallest = three!(|place| smallest[place].min(Digits::new(simd, cells[place])));
        }
        let (mut in_every_house, mut sum) = (all, Digits::splat(simd, 0));
        for third in 0..3 {
            let in_band = three!(|stack| board.lines(ROWS, third, stack));
            let in_stack = three!(|band| board.lines(COLUMNS, band, third));
            for index in 0..3 {
                let row = union(three!(|stack| in_band[stack][index]));
                let column = union(three!(|band| in_stack[band][index]));
                in_every_house = in_every_house & row & column & union(in_band[index]);
                sum = sum + total(in_band[index]) + total(in_stack[index]);
            }
        }
        let has_empty_cell = smallest[0].min(smallest[1]).min(smallest[2]).is_zero();
        let dead = has_empty_cell | !in_every_house.equals(all);
        // The sum is least when each digit has just one row and one column in each box.
        let solved = sum.equals(Digits::splat(simd, 9 * 2 * ALL_DIGITS)) & !dead;
        (dead.top_bits() as u32, solved.top_bits() as u32)
    })
}

/// Each lane's cell to guess in: an open one with many open peers, because filling it teaches the
/// most, and with few candidates. It spoils the triads, which only the next sweep needs and works
/// out afresh.
#[inline(never)]
pub(super) fn choose_cells<S: Simd>(board: &mut LaneBoard<'_, S>) -> Digits<S> {
    vectorized!(board.simd, {
        let mut board = board.reborrow();
        count_open_cells(&mut board);
        let mut best = Digits::splat(board.simd, 0);
        for band in 0..3 {
            for stack in 0..3 {
                best = best.max(best_score_in_box(&board, band, stack));
            }
        }
        best & CELL
    })
}

/// Leaves the number of open cells in each triad, as a score, in place of its digits.
#[inline(always)]
fn count_open_cells<S: Simd>(board: &mut LaneBoard<'_, S>) {
    for band in 0..3 {
        for stack in 0..3 {
            let square = board.square(band, stack);
            // A comparison that holds is −1.
            let filled = nine!(|row, column| square[row][column].without_lowest_bit().is_zero());
            board.triads[band][stack] = registers([
                three!(|row| (total(filled[row]) + 3) << SCORE_SHIFT),
                three!(|column| (total(three!(|row| filled[row][column])) + 3) << SCORE_SHIFT),
            ]);
        }
    }
}

/// A filled cell scores zero.
#[inline(always)]
fn best_score_in_box<S: Simd>(board: &LaneBoard<'_, S>, band: usize, stack: usize) -> Digits<S> {
    let open = |way: usize, band: usize, stack: usize, line: usize| {
        Digits::new(board.simd, board.triads[band % 3][stack % 3][way][line])
    };
    // The cell's number is summed from the same three parts as its peers.
    let from_box =
        total(three!(|row| open(ROWS, band, stack, row))) + cell_at(band, stack, 0, 0) as u16;
    let from_box_and_row = three!(|row| {
        from_box
            + open(ROWS, band, stack + 1, row)
            + open(ROWS, band, stack + 2, row)
            + 9 * row as u16
    });
    let from_column = three!(|column| {
        open(COLUMNS, band + 1, stack, column)
            + open(COLUMNS, band + 2, stack, column)
            + column as u16
    });
    let (square, mut best) = (board.square(band, stack), Digits::splat(board.simd, 0));
    nine!(|row, column| {
        let but_one = square[row][column].without_lowest_bit();
        let but_two = but_one.without_lowest_bit();
        let minus_few = but_two.is_zero() + but_two.without_lowest_bit().is_zero();
        let score = from_box_and_row[row] + from_column[column] - (minus_few << FEW_SHIFT);
        best = best.max(score & !but_one.is_zero());
    });
    best
}
