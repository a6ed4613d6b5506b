//! A faster way to the verdict of sweeps, for a plain grid whose digits each have a vector lane.
//!
//! Singles end at the same cells in whatever order they are found. Here a row of the grid is one
//! vector, with a set of columns for each digit.

use core::ops::Range;

use super::loosen::orbit;
use crate::lookup::Lookup;
use crate::simd::cpu::Cpu;
use crate::simd::{Simd, Vector, dispatch, vectorized};
use crate::sudoku::generate::symmetry::Symmetry;
use crate::sudoku::variant::rules::puzzle::Puzzle;
use crate::sudoku::variant::rules::shape::Shape;

const MAX_SIZE: usize = u16::BITS as usize;
/// The lanes of the widest vector.
const MAX_LANES: usize = 32;

/// A set of columns for each digit.
type Columns<S> = Vector<S, u16>;

/// Whether singles lead from the givens, which have a solution, to a cell and to all its images.
/// Returns nothing if this is not the way to tell.
#[inline(never)]
pub(super) fn singles_reach(puzzle: &Puzzle, cell: u16, symmetry: Symmetry) -> Option<bool> {
    (puzzle.rules().is_plain() && !puzzle.has_marks()).then_some(())?;
    dispatch!(
        Cpu::best().without_avx512(),
        |simd| vectorized!(simd, Grid::of(simd, puzzle)?.reaches(cell, symmetry).into()),
        else None
    )
}

struct Grid<S: Simd> {
    shape: Shape,
    /// Every column, in the lanes of the digits that exist.
    everywhere: Columns<S>,
    /// For each row, where each digit is, and the columns that have one.
    placed: [Columns<S>; MAX_SIZE],
    filled: [u16; MAX_SIZE],
}

impl<S: Simd> Grid<S> {
    #[inline(always)]
    fn of(simd: S, puzzle: &Puzzle) -> Option<Self> {
        let (shape, size) = (puzzle.shape(), usize::from(puzzle.shape().size()));
        (1..=MAX_SIZE.min(Columns::<S>::LANES)).contains(&size).then_some(())?;
        // Blanks are collected too, as digit 0.
        let mut rows = [[0; 1 + MAX_LANES]; MAX_SIZE];
        for (givens, row) in puzzle.givens().chunks(size).zip(&mut rows) {
            for (column, &given) in givens.iter().enumerate() {
                row[usize::from(given) % MAX_LANES] |= 1 << column;
            }
        }
        let mut lanes = [0; MAX_LANES];
        lanes.span_mut(0..size).fill(shape.all_digits() as u16);
        let everywhere = Vector::load(simd, &lanes);
        let mut grid = Self { shape, everywhere, placed: [everywhere; _], filled: [0; _] };
        for (row, [blanks, digits @ ..]) in rows.iter().enumerate() {
            (grid.placed[row], grid.filled[row]) = (Vector::load(simd, digits), !blanks);
        }
        Some(grid)
    }

    #[inline(always)]
    fn reaches(&mut self, cell: u16, symmetry: Symmetry) -> bool {
        let shape = self.shape;
        for member in orbit(shape, symmetry, cell) {
            while self.filled.at(shape.row(member)) >> shape.column(member) & 1 == 0 {
                if !self.place_singles() {
                    return false;
                }
            }
        }
        true
    }

    /// Places all that can be seen at once, and says whether there were any.
    #[inline(always)]
    fn place_singles(&mut self) -> bool {
        let (open, mut any) = (self.candidates(), 0);
        let (once, twice) = self.count_columns(&open, 0..self.shape.size().into());
        let alone_in_column = once ^ twice;
        for band in bands(self.shape) {
            let ((once, twice), mut hidden) =
                (self.count_columns(&open, band.clone()), alone_in_column);
            for stack in stacks(self.shape) {
                let others = (once & stack).without_lowest_bit() | twice & stack;
                hidden = hidden | once & stack & others.is_zero();
            }
            for row in band.map(|row| row % MAX_SIZE) {
                let alone_in_row = open[row].without_lowest_bit().is_zero();
                let found = open[row] & (hidden | alone_in_row | with_one_digit(open[row]));
                let cells = found.lanes().iter().fold(0, |cells, place| cells | place);
                self.placed[row] = self.placed[row] | found;
                self.filled[row] |= cells;
                any |= cells;
            }
        }
        any != 0
    }

    /// For each row, where each digit may still go.
    #[inline(always)]
    fn candidates(&self) -> [Columns<S>; MAX_SIZE] {
        let (in_columns, _) = self.count_columns(&self.placed, 0..self.shape.size().into());
        let mut open = [self.everywhere & !in_columns; MAX_SIZE];
        for band in bands(self.shape) {
            let (mut taken, _) = self.count_columns(&self.placed, band.clone());
            for stack in stacks(self.shape) {
                taken = taken | !(taken & stack).is_zero() & stack;
            }
            for row in band.map(|row| row % MAX_SIZE) {
                open[row] = open[row] & !(taken | self.filled[row]) & self.placed[row].is_zero();
            }
        }
        open
    }

    /// The columns that each digit has in at least one of some rows, and in at least two.
    #[inline(always)]
    fn count_columns(
        &self,
        grid: &[Columns<S>; MAX_SIZE],
        rows: Range<usize>,
    ) -> (Columns<S>, Columns<S>) {
        let [mut once, mut twice] = [Vector::splat(self.everywhere.simd(), 0); 2];
        for row in rows.map(|row| row % MAX_SIZE) {
            (once, twice) = (once | grid[row], twice | once & grid[row]);
        }
        (once, twice)
    }
}

/// The rows of each band of boxes.
#[inline(always)]
fn bands(shape: Shape) -> impl Iterator<Item = Range<usize>> {
    let height = usize::from(shape.box_height());
    (0..usize::from(shape.box_width())).map(move |band| band * height..(band + 1) * height)
}

/// The set of columns of each stack of boxes.
#[inline(always)]
fn stacks(shape: Shape) -> impl Iterator<Item = u16> {
    let width = shape.box_width();
    (0..shape.box_height()).map(move |stack| (((1_u32 << width) - 1) << (stack * width)) as u16)
}

/// The columns that just one digit has. It counts four digits at a time, and then folds those.
#[inline(always)]
fn with_one_digit<S: Simd>(row: Columns<S>) -> u16 {
    let add = |(once, twice): (u64, u64), more: u64| (once | more, twice | once & more);
    let (mut once, mut twice) = row.cast::<u64>().lanes().iter().copied().fold((0, 0), add);
    for half in [32, 16] {
        (once, twice) = add((once, twice | twice >> half), once >> half);
    }
    (once ^ twice) as u16
}
