//! The marks that cannot be true along with a given one.

use super::board::Board;
use super::mark::{Mark, Unit};
use super::neighbours::Neighbours;
use super::slots::{lowest, without_lowest};

/// The open rivals of a mark, some of them twice: in its cell, its houses, and then its neighbours.
pub(super) struct Rivals<'a> {
    board: &'a Board<'a>,
    digit: u8,
    /// The rivals still to come in the unit that it has got to.
    unit: Unit,
    slots: u32,
    seats: core::ops::Range<usize>,
    neighbours: Neighbours<'a>,
}

impl Iterator for Rivals<'_> {
    type Item = Mark;

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn next(&mut self) -> Option<Mark> {
        while self.slots == 0 {
            let (unit, slots) = match self.seats.next().map(|index| self.board.seat(index)) {
                Some(seat) => (seat.unit(self.digit.into()), !seat.bit()),
                None => {
                    self.neighbours.next().map(|(cell, digits)| (Unit::of_cell(cell), digits))?
                }
            };
            (self.unit, self.slots) = (unit, self.board.open(unit) & slots);
        }
        let slot = lowest(self.slots);
        self.slots = without_lowest(self.slots);
        Some(self.board.member(self.unit, slot))
    }
}

impl Board<'_> {
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn rivals(&self, mark: Mark) -> Rivals<'_> {
        Rivals {
            board: self,
            digit: mark.digit() as u8,
            unit: Unit::of_cell(mark.cell()),
            slots: self.options(mark.cell()) & !mark.bit(),
            seats: self.seat_range(mark.cell()),
            neighbours: Neighbours::of(self.rules, mark),
        }
    }

    /// Whether two cells are different ones that cannot have the same digit.
    #[inline(never)]
    pub(super) fn sees(&self, cell: u16, other: u16) -> bool {
        self.rules.sees(cell, other)
    }

    /// Whether two marks cannot both be true.
    #[inline(never)]
    pub(super) fn are_rivals(&self, mark: Mark, other: Mark) -> bool {
        match mark.digit().abs_diff(other.digit()) {
            0 => self.sees(mark.cell(), other.cell()),
            _ if mark.cell() == other.cell() => true,
            1 if self.has_neighbours => {
                self.rules.not_consecutive(mark.cell()).any(|cell| cell == other.cell())
            }
            _ => false,
        }
    }
}
