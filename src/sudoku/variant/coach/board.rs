//! The digits so far, and the marks that are still open in every unit.

use core::ops::Range;

use super::mark::{Mark, Seat, Unit};
use super::neighbours::{Neighbours, has_distances};
use super::slots::members;
use crate::lookup::Lookup;
use crate::sudoku::variant::rules::puzzle::Puzzle;
use crate::sudoku::variant::rules::shape::digit_bit;
use crate::sudoku::variant::rules::view::Rules;
use crate::workspace::Arena;

pub(super) struct Board<'a> {
    pub(super) rules: Rules<'a>,
    pub(super) size: u8,
    /// Whether anything but a shared cell or house makes two marks rivals.
    pub(super) has_neighbours: bool,
    pub(super) cell_count: u16,
    /// From 1, with 0 for a blank.
    pub(super) digits: &'a mut [u8],
    /// A set of slots for each unit, cells first. A unit whose digit is placed has none.
    pub(super) open: &'a mut [u32],
    /// Where each cell's seats start, and last where they all end.
    first_seat: &'a mut [u16],
    seats: &'a mut [u16],
}

impl<'a> Board<'a> {
    pub(super) fn bytes(rules: Rules<'_>) -> u32 {
        let cells = u32::from(rules.cell_count());
        let seats = u32::from(rules.house_count()) * u32::from(rules.size());
        4 * (cells + seats) + 2 * (cells + 1 + seats) + cells
    }

    #[inline(always)]
    pub(super) fn carve(rules: Rules<'a>, arena: &mut Arena<'a>) -> Option<Self> {
        let (size, cell_count) = (rules.size(), rules.cell_count());
        let cells = usize::from(cell_count);
        let seats = usize::from(rules.house_count()) * usize::from(size);
        let has_neighbours = has_distances(rules) || rules.cage_count() != 0;
        Some(Self {
            rules,
            size,
            has_neighbours,
            cell_count,
            open: arena.slice(cells + seats)?,
            first_seat: arena.slice(cells + 1)?,
            seats: arena.slice(seats)?,
            digits: arena.slice(cells)?,
        })
    }

    /// Lists each cell's seats, from its lowest house, by a counting sort.
    #[inline(never)]
    pub(super) fn seat_cells(&mut self) {
        self.first_seat.fill(0);
        for &cell in self.rules.houses().flatten() {
            self.first_seat.update(cell, |count| count + 1);
        }
        let mut end = 0;
        for count in self.first_seat.iter_mut() {
            end += *count;
            *count = end;
        }
        for house in self.houses().rev() {
            for (slot, &cell) in self.rules.house(house).iter().enumerate() {
                let at = self.first_seat.update(cell, |end| end.wrapping_sub(1));
                self.seats.set(at, Seat::new(house, slot).0);
            }
        }
    }

    /// Sets out the givens, and with `is_played` all that the player has right.
    #[inline(never)]
    pub(super) fn load(&mut self, puzzle: &Puzzle, solution: &[u8], is_played: bool) {
        self.open.fill(0);
        for cell in self.cells() {
            let digit = if is_played { puzzle.digit(cell) } else { puzzle.givens().at(cell) };
            self.digits.set(cell, if digit == solution.at(cell) { digit } else { 0 });
        }
        // For the moment, a cell's word holds the digits that its houses have used.
        for cells in self.rules.houses() {
            let used = cells.iter().fold(0, |used, &cell| used | digit_bit(self.digits.at(cell)));
            cells.iter().for_each(|&cell| _ = self.open.update(cell, |others| others | used));
        }
        for cell in self.cells() {
            let mut digits = puzzle.marks().at(cell) & !self.open.at(cell);
            self.open.set(cell, 0);
            if is_played {
                digits &= puzzle.notes().at(cell) | digit_bit(solution.at(cell));
            }
            if self.digits.at(cell) == 0 {
                members(digits).for_each(|digit| self.toggle(Mark::new(cell, digit)));
            }
        }
        for cell in self.cells() {
            if let Some(digit) = self.digits.at(cell).checked_sub(1)
                && self.has_neighbours
            {
                self.strike_neighbours(Mark::new(cell, digit.into()));
            }
        }
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> Range<u16> {
        0..self.cell_count
    }

    #[inline(always)]
    pub(super) fn houses(&self) -> Range<u8> {
        0..self.rules.house_count()
    }

    /// The box or region of a cell, as a house.
    pub(super) fn region_of(&self, cell: u16) -> u8 {
        2 * self.size + self.rules.region_of(cell)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.digits.iter().all(|&digit| digit != 0)
    }

    #[inline(always)]
    fn index(&self, unit: Unit) -> usize {
        match unit.cell() {
            Some(cell) => cell.into(),
            None => self.index_in(unit.house(), unit.digit()),
        }
    }

    #[inline(always)]
    fn index_in(&self, house: u8, digit: usize) -> usize {
        usize::from(self.cell_count) + usize::from(house) * usize::from(self.size) + digit
    }

    /// The slots of a unit's open marks.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn open(&self, unit: Unit) -> u32 {
        self.open.at(self.index(unit))
    }

    /// The digits that are open in a cell.
    #[inline(always)]
    pub(super) fn options(&self, cell: u16) -> u32 {
        self.open.at(cell)
    }

    /// The slots of a house in which a digit is open.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn places(&self, house: u8, digit: usize) -> u32 {
        self.open.at(self.index_in(house, digit))
    }

    #[inline(always)]
    pub(super) fn has(&self, mark: Mark) -> bool {
        self.options(mark.cell()) & mark.bit() != 0
    }

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn cell_at(&self, house: u8, slot: usize) -> u16 {
        self.rules.house(house).at(slot)
    }

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn member(&self, unit: Unit, slot: usize) -> Mark {
        match unit.cell() {
            Some(cell) => Mark::new(cell, slot),
            None => Mark::new(self.cell_at(unit.house(), slot), unit.digit()),
        }
    }

    /// The open marks of a unit.
    #[inline(always)]
    pub(super) fn marks(&self, unit: Unit) -> impl Iterator<Item = Mark> + Clone {
        members(self.open(unit)).map(move |slot| self.member(unit, slot))
    }

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn seat_range(&self, cell: u16) -> Range<usize> {
        self.first_seat.at(cell).into()..self.first_seat.at(usize::from(cell) + 1).into()
    }

    /// A seat by its index, for callers that change the desk between one seat and the next.
    #[inline(always)]
    pub(super) fn seat(&self, index: usize) -> Seat {
        Seat(self.seats.at(index))
    }

    /// A cell's seats in its row, its column, its region, and then any other houses.
    #[inline(always)]
    pub(super) fn seats(&self, cell: u16) -> impl Iterator<Item = Seat> {
        self.seats.span(self.seat_range(cell)).iter().map(|&seat| Seat(seat))
    }

    /// A cell's seat in a house, if it has one.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn seat_in(&self, house: u8, cell: u16) -> Option<Seat> {
        self.seats(cell).find(|seat| seat.house() == house)
    }

    /// Strikes an open mark, or opens a struck one.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn toggle(&mut self, mark: Mark) {
        self.open.update(mark.cell(), |digits| digits ^ mark.bit());
        for &seat in self.seats.span(self.seat_range(mark.cell())) {
            let index = self.index_in(Seat(seat).house(), mark.digit());
            self.open.update(index, |places| places ^ Seat(seat).bit());
        }
    }

    pub(super) fn strike(&mut self, mark: Mark) {
        if self.has(mark) {
            self.toggle(mark);
        }
    }

    /// Writes a digit, and strikes all that it rules out.
    #[inline(never)]
    pub(super) fn place(&mut self, mark: Mark) {
        let (cell, digit) = (mark.cell(), mark.digit());
        self.digits.set(cell, digit as u8 + 1);
        members(self.options(cell)).for_each(|other| self.toggle(Mark::new(cell, other)));
        for at in self.seat_range(cell) {
            let house = self.seat(at).house();
            for slot in members(self.places(house, digit)) {
                self.toggle(Mark::new(self.cell_at(house, slot), digit));
            }
        }
        if self.has_neighbours {
            self.strike_neighbours(mark);
        }
    }

    #[inline(never)]
    fn strike_neighbours(&mut self, mark: Mark) {
        for (cell, digits) in Neighbours::of(self.rules, mark) {
            for digit in members(digits & self.options(cell)) {
                self.toggle(Mark::new(cell, digit));
            }
        }
    }
}
