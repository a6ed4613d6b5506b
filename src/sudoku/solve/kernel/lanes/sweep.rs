//! Propagation for all lanes at once, box by box.

use super::board::*;
use crate::simd::{Simd, vectorized};

/// The band and stack of each box. Each follows boxes that share no line with it, so that
/// neighbours in the order can overlap in the processor's pipeline.
const BOX_ORDER: [(usize, usize); 9] =
    [(0, 0), (1, 1), (2, 2), (0, 1), (1, 2), (2, 0), (0, 2), (1, 0), (2, 1)];

/// Sweeps the board, and returns a bit for each lane whose triads the last sweep did not change.
#[inline(never)]
pub(super) fn propagate<S: Simd, const SWEEPS: usize>(board: &mut LaneBoard<'_, S>) -> u32 {
    let simd = board.simd;
    vectorized!(simd, {
        let mut board = board.reborrow();
        for band in 0..3 {
            for stack in 0..3 {
                board.triads[band][stack] = registers(triads_of(&board.square(band, stack)));
            }
        }
        // Masks only lose bits, so their sum changes exactly when one of them does.
        let zero = Digits::splat(simd, 0);
        let (mut sum_before, mut sum) = (zero, zero);
        for _ in 0..SWEEPS {
            (sum_before, sum) = (sum, zero);
            for &(band, stack) in &BOX_ORDER {
                sum = sum + sweep_box(&mut board, band, stack);
            }
        }
        sum.equals(sum_before).top_bits() as u32
    })
}

/// Returns the sum of the box's new triads.
#[inline(always)]
fn sweep_box<S: Simd>(board: &mut LaneBoard<'_, S>, band: usize, stack: usize) -> Digits<S> {
    debug_assert!(band < 3 && stack < 3);
    let (band, stack) = (band.min(2), stack.min(2));
    let in_row =
        left_by(board.lines(ROWS, band, next(stack)), board.lines(ROWS, band, previous(stack)));
    let in_column = left_by(
        board.lines(COLUMNS, next(band), stack),
        board.lines(COLUMNS, previous(band), stack),
    );
    let square = board.square(band, stack);
    let square = nine!(|row, column| square[row][column] & in_row[row] & in_column[column]);
    let square = apply_hidden_singles(apply_naked_singles(square));

    nine!(|row, column| {
        board.cells[cell_at(band, stack, row, column)] = square[row][column].register();
    });
    let triads = triads_of(&square);
    board.triads[band][stack] = registers(triads);
    total(triads[ROWS]) + total(triads[COLUMNS])
}

#[inline(always)]
fn triads_of<S: Simd>(square: &Square<S>) -> [[Digits<S>; 3]; 2] {
    [three!(|row| union(square[row])), three!(|column| union(three!(|row| square[row][column])))]
}

/// The digits that each line of a box may hold: those for which the two other boxes can share
/// out the two other lines.
#[inline(always)]
fn left_by<S: Simd>(a: [Digits<S>; 3], b: [Digits<S>; 3]) -> [Digits<S>; 3] {
    three!(|line| a[next(line)] & b[previous(line)] | a[previous(line)] & b[next(line)])
}

/// A cell with one digit takes it from the rest of the box.
#[inline(always)]
fn apply_naked_singles<S: Simd>(square: Square<S>) -> Square<S> {
    let singles = nine!(
        |row, column| square[row][column] & square[row][column].without_lowest_bit().is_zero()
    );
    let taken = union(three!(|row| union(singles[row])));
    nine!(|row, column| square[row][column] & !taken | singles[row][column])
}

/// A digit in no other row and no other column of the box has only this cell.
#[inline(always)]
fn apply_hidden_singles<S: Simd>(square: Square<S>) -> Square<S> {
    let [rows, columns] = triads_of(&square);
    let repeated = twice(rows) | twice(columns);
    nine!(|row, column| {
        let hidden = square[row][column] & !repeated;
        hidden | square[row][column] & hidden.is_zero()
    })
}

#[inline(always)]
fn twice<S: Simd>([a, b, c]: [Digits<S>; 3]) -> Digits<S> {
    a & b | (a | b) & c
}
