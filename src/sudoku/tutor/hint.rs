//! A hint, as data.

use heapless::Vec;

use super::technique::Technique;
use crate::bits::members;
use crate::sudoku::grid::cell::{Cell, House};
use crate::sudoku::grid::sets::{CellSet, DigitSet};

/// A digit to write in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Placement {
    /// Where.
    pub cell: Cell,
    /// 1 to 9.
    pub digit: u8,
}

/// Candidates that a cell loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Elimination {
    /// Where.
    pub cell: Cell,
    /// The digits that it cannot hold.
    pub digits: DigitSet,
}

/// One step: a placement, some eliminations, or a mistake. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// `None` only before the first hint, which keeps a blank state all zeros.
    pub(crate) technique: Option<Technique>,
    pub(crate) digits: DigitSet,
    /// A bit for each house index.
    pub(crate) houses: u32,
    pub(crate) cover: u32,
    /// A jellyfish is the largest pattern, and makes the most eliminations.
    pub(crate) cells: Vec<Cell, 16, u8>,
    pub(crate) eliminations: Vec<Elimination, 20, u8>,
    /// The digit for the first of `cells`, or 0.
    pub(crate) placed: u8,
}

impl Hint {
    pub(crate) const BLANK: Self = Self {
        technique: None,
        digits: DigitSet::EMPTY,
        houses: 0,
        cover: 0,
        cells: Vec::new(),
        eliminations: Vec::new(),
        placed: 0,
    };

    /// What it is based on.
    pub fn technique(&self) -> Technique {
        self.technique.unwrap_or(Technique::Reveal)
    }

    /// The digits of the pattern. For a mistake, the wrong digit.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The cells to highlight. A wing's pivot comes first, and so do the two ends of a skyscraper, a
    /// kite or a W-wing.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The houses that the pattern lies in.
    pub fn houses(&self) -> impl Iterator<Item = House> + use<> {
        houses_in(self.houses)
    }

    /// For pointing, claiming and fish, the crossing houses that lose candidates.
    pub fn cover_houses(&self) -> impl Iterator<Item = House> + use<> {
        houses_in(self.cover)
    }

    /// The digit to write, if it is that kind of hint.
    pub fn placement(&self) -> Option<Placement> {
        let cell = *self.cells.first().filter(|_| self.placed != 0)?;
        Some(Placement { cell, digit: self.placed })
    }

    /// The candidates to cross out, if it is that kind of hint.
    pub fn eliminations(&self) -> &[Elimination] {
        &self.eliminations
    }

    pub(crate) fn reset(&mut self, technique: Technique) {
        (self.technique, self.digits, self.houses, self.cover, self.placed) =
            (Some(technique), DigitSet::EMPTY, 0, 0, 0);
        self.cells.clear();
        self.eliminations.clear();
    }

    // The rest fill a hint in, and chain.

    pub(crate) fn place(&mut self, cell: Cell, digit: u8) -> &mut Self {
        self.placed = digit;
        self.about(DigitSet::of(digit)).at(&[cell])
    }

    pub(crate) fn about(&mut self, digits: DigitSet) -> &mut Self {
        self.digits = digits;
        self
    }

    #[inline(never)]
    pub(crate) fn at(&mut self, cells: &[Cell]) -> &mut Self {
        for &cell in cells {
            let pushed = self.cells.push(cell);
            debug_assert!(pushed.is_ok(), "a hint has room for the largest pattern");
        }
        self
    }

    #[inline(never)]
    pub(crate) fn at_all(&mut self, cells: CellSet) -> &mut Self {
        cells.iter().fold(self, |hint, cell| hint.at(&[cell]))
    }

    pub(crate) fn within(&mut self, house: House) -> &mut Self {
        self.houses |= 1 << house.index();
        self
    }

    pub(crate) fn covered_by(&mut self, house: House) -> &mut Self {
        self.cover |= 1 << house.index();
        self
    }
}

fn houses_in(set: u32) -> impl Iterator<Item = House> {
    members(set).map(|index| House::nth(index as u8))
}
