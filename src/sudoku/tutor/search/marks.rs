//! Pencil marks, kept both by cell and by digit.

use crate::bits::members;
use crate::sudoku::grid::cell::{Cell, House};
use crate::sudoku::grid::digits::Grid;
use crate::sudoku::grid::sets::{CellSet, DigitSet};
use crate::sudoku::tutor::hint::{Elimination, Hint};

/// Each house's cells. The search walks houses far too often to work them out.
static HOUSE_CELLS: [[Cell; 9]; 27] = {
    let mut cells = [[Cell::nth(0); 9]; 27];
    let mut index = 0;
    while index < 27 * 9 {
        cells[index / 9][index % 9] = House::nth((index / 9) as u8).cell((index % 9) as u8);
        index += 1;
    }
    cells
};

pub(super) fn cells_of(house: House) -> &'static [Cell; 9] {
    &HOUSE_CELLS[house.index()]
}

/// The cells of a house at the places whose bits are set.
pub(super) fn cells_at(house: House, places: u16) -> CellSet {
    let mut cells = CellSet::EMPTY;
    members(places)
        .filter_map(|place| cells_of(house).get(place))
        .for_each(|&cell| cells.insert(cell));
    cells
}

#[derive(Clone, Debug)]
pub(crate) struct Marks {
    pub(crate) grid: Grid,
    /// A filled cell has none.
    candidates: [DigitSet; 81],
    places: [CellSet; 9],
}

impl Marks {
    pub(super) const BLANK: Self =
        Self { grid: Grid::EMPTY, candidates: [DigitSet::EMPTY; 81], places: [CellSet::EMPTY; 9] };

    pub(super) fn load(&mut self, grid: &Grid) {
        self.grid.0.fill(0);
        self.candidates.fill(DigitSet::ALL);
        self.places.fill(CellSet::ALL);
        Cell::all().filter(|&cell| grid[cell] != 0).for_each(|cell| self.place(cell, grid[cell]));
    }

    #[inline(always)]
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    #[inline(always)]
    pub(super) fn places(&self, digit: u8) -> &CellSet {
        &self.places[usize::from(digit).wrapping_sub(1).min(8)]
    }

    #[inline(never)]
    pub(super) fn places_in(&self, house: House, digit: u8) -> CellSet {
        *self.places(digit) & CellSet::of_house(house)
    }

    pub(crate) fn first_blank(&self) -> Option<Cell> {
        Cell::all().find(|&cell| self.grid[cell] == 0)
    }

    #[inline(never)]
    pub(crate) fn place(&mut self, cell: Cell, digit: u8) {
        self.grid.0[cell.index()] = digit;
        self.eliminate(cell, DigitSet::ALL);
        for peer in (*self.places(digit) & CellSet::peers(cell)).iter() {
            self.eliminate(peer, DigitSet::of(digit));
        }
    }

    #[inline(never)]
    pub(super) fn eliminate(&mut self, cell: Cell, digits: DigitSet) {
        let lost = self.candidates(cell) & digits;
        self.candidates[cell.index()] = self.candidates(cell) - digits;
        lost.iter()
            .for_each(|digit| self.places[usize::from(digit).wrapping_sub(1).min(8)].remove(cell));
    }

    /// Adds to the hint whichever of `digits` the cells still have, and hands it back to be filled
    /// in if there were any. A pattern that eliminates nothing is no step.
    #[inline(never)]
    pub(super) fn strike<'a>(
        &self,
        mut cells: CellSet,
        digits: DigitSet,
        hint: &'a mut Hint,
    ) -> Option<&'a mut Hint> {
        while let Some(cell) = cells.pop() {
            let digits = self.candidates(cell) & digits;
            if !digits.is_empty() {
                let pushed = hint.eliminations.push(Elimination { cell, digits });
                debug_assert!(pushed.is_ok(), "a hint has room for the most eliminations");
            }
        }
        (!hint.eliminations.is_empty()).then(|| hint.about(digits))
    }

    #[inline(never)]
    pub(super) fn strike_each<'a>(
        &self,
        cells: &[Cell],
        digits: DigitSet,
        hint: &'a mut Hint,
    ) -> Option<&'a mut Hint> {
        let mut set = CellSet::EMPTY;
        cells.iter().for_each(|&cell| set.insert(cell));
        self.strike(set, digits, hint)
    }

    /// One of `cells` holds `digit`, so no cell that sees them all can.
    #[inline(never)]
    pub(super) fn strike_seen_by<'a>(
        &self,
        cells: &[Cell],
        digit: u8,
        hint: &'a mut Hint,
    ) -> Option<&'a mut Hint> {
        let mut seen = *self.places(digit);
        cells.iter().for_each(|&cell| seen.keep_peers_of(cell));
        self.strike(seen, DigitSet::of(digit), hint)
    }
}
