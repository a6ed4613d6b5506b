//! Pairs, triples and quads, and fish.
//!
//! If k cells of a house have only k digits between them, they use those up, and the other cells
//! lose them: a *naked* subset. If k digits have only k places between them, they fill those cells,
//! which lose all else: a *hidden* subset. Each is the other with cells and digits exchanged.
//!
//! A *fish* is a naked subset with lines in place of cells. If a digit's places in k rows all lie in
//! k columns, the other rows lose the digit there; and likewise with rows and columns exchanged.

use super::marks::{Marks, cells_at, cells_of};
use crate::bits::{members, ones};
use crate::sudoku::grid::cell::House;
use crate::sudoku::grid::sets::DigitSet;
use crate::sudoku::tutor::hint::Hint;

/// Nine sets of nine bits.
pub(super) type Matrix = [u16; 9];

/// Some of a matrix's sets, and the bits that they use up.
pub(super) struct Locked {
    pub(super) sets: u16,
    pub(super) bits: u16,
}

/// The first `size` sets that have only `size` bits between them, where that takes a bit from some
/// other set.
#[inline(never)]
pub(super) fn find_locked(matrix: &Matrix, size: usize) -> Option<Locked> {
    let union = |sets: u16| members(sets).fold(0, |bits, set| bits | matrix[set.min(8)]);
    let small = matrix.iter().rfold(0, |small, &set| {
        small << 1 | u16::from((1..=size).contains(&(ones(set.into()) as usize)))
    });
    let mut sets = 0_u16;
    loop {
        // This counts through the subsets of `small`.
        sets = sets.wrapping_sub(small) & small;
        if sets == 0 {
            return None;
        }
        if ones(sets.into()) as usize == size {
            let bits = union(sets);
            if ones(bits.into()) as usize == size && union(sets ^ 511) & bits != 0 {
                return Some(Locked { sets, bits });
            }
        }
    }
}

#[inline(never)]
pub(super) fn transposed(matrix: &Matrix) -> Matrix {
    let mut result = [0; 9];
    for (index, &set) in matrix.iter().enumerate() {
        members(set).for_each(|bit| result[bit.min(8)] |= 1 << index);
    }
    result
}

/// Each cell's digits.
fn candidates(marks: &Marks, house: House) -> Matrix {
    cells_of(house).map(|cell| marks.candidates(cell).bits() >> 1)
}

#[inline(never)]
pub(super) fn naked<'a>(
    marks: &Marks,
    house: House,
    size: usize,
    hint: &'a mut Hint,
) -> Option<&'a mut Hint> {
    let Locked { sets: places, bits: digits } = find_locked(&candidates(marks, house), size)?;
    let hint =
        marks.strike(cells_at(house, places ^ 511), DigitSet::from_low_bits(digits), hint)?;
    Some(hint.at_all(cells_at(house, places)).within(house))
}

#[inline(never)]
pub(super) fn hidden<'a>(
    marks: &Marks,
    house: House,
    size: usize,
    hint: &'a mut Hint,
) -> Option<&'a mut Hint> {
    let Locked { sets: digits, bits: places } =
        find_locked(&transposed(&candidates(marks, house)), size)?;
    let (cells, digits) = (cells_at(house, places), DigitSet::from_low_bits(digits));
    Some(
        marks
            .strike(cells, DigitSet::ALL - digits, hint)?
            .about(digits)
            .at_all(cells)
            .within(house),
    )
}

#[inline(never)]
pub(super) fn fish<'a>(
    marks: &Marks,
    digit: u8,
    size: usize,
    hint: &'a mut Hint,
) -> Option<&'a mut Hint> {
    let rows = marks.places(digit).rows();
    // The index of the first base house, and of the first crossing one.
    let (Locked { sets: base, bits: cover }, first_base, first_cover) =
        match find_locked(&rows, size) {
            Some(locked) => (locked, 0, 9),
            None => (find_locked(&transposed(&rows), size)?, 9, 0),
        };
    for crossing in members(cover).map(|line| House::nth(first_cover + line as u8)) {
        marks.strike(cells_at(crossing, base ^ 511), DigitSet::of(digit), hint);
        hint.covered_by(crossing);
    }
    for line in members(base).map(|line| House::nth(first_base + line as u8)) {
        hint.at_all(marks.places_in(line, digit)).within(line);
    }
    Some(hint)
}
