//! Locked candidates, for all houses at once.
//!
//! Where two houses overlap, the cells that each has left over hold the same digits. So a digit
//! that one leftover cannot have is struck from the other. The leftovers' digits are read off the
//! houses' copies, a vector of houses at a time, which is cheap enough to do after every guess.

use super::houses::{Row, WIDTH, columns};
use super::singles::Digits;
use crate::bits::{WideMembers, members};
use crate::lookup::Lookup;
use crate::simd::{Simd, Vector};
use crate::sudoku::variant::solve::board::{CellBoard, FailedFilter, HOUSES, starting_at};
use crate::workspace::Arena;

/// The overlaps that one house can have. A row of a 16 × 16 grid has four; any more than this go
/// unused, which costs only time.
const MAX_OVERLAPS: usize = 16;
/// A house's leftovers are numbered `house`, `WIDTH + house`, and so on.
const LEFTOVERS: usize = MAX_OVERLAPS * WIDTH;

pub(super) struct Overlaps<'a> {
    /// For each leftover, the set of its places in its house, and the digits that those have.
    places: &'a mut [Row; MAX_OVERLAPS],
    digits: &'a mut [Row; MAX_OVERLAPS],
    /// The first `count` are the two leftovers of each overlap.
    pairs: &'a mut [[u16; 2]; LEFTOVERS / 2],
    count: &'a mut u16,
}

impl<'a> Overlaps<'a> {
    pub(super) const BYTES: usize = (3 * LEFTOVERS + 1) * size_of::<u16>();

    pub(super) fn take_from(arena: &mut Arena<'a>) -> Option<Self> {
        Some(Self {
            places: arena.one()?,
            digits: arena.one()?,
            pairs: arena.one()?,
            count: arena.one()?,
        })
    }

    /// Finds the houses that share two cells or more, but not all.
    #[inline(never)]
    pub(super) fn index(&mut self, board: &CellBoard<'_>) {
        let houses_of = |cell: u16| board.filters_of.at(cell)[HOUSES];
        let outside = |house: usize, other: usize| {
            let cells = board.rules.house(house as u8).iter();
            cells.rfold(0, |places, &cell| {
                places << 1 | u16::from(houses_of(cell) >> other & 1 == 0)
            })
        };
        let places = self.places.as_flattened_mut();
        places.fill(0);
        *self.count = 0;
        let mut unused: Row = core::array::from_fn(|house| house as u16);
        for (house, cells) in board.rules.houses().enumerate() {
            let (_, met_twice) = cells.iter().fold((0, 0), |(once, twice), &cell| {
                (once | houses_of(cell), twice | once & houses_of(cell))
            });
            for other in WideMembers(met_twice & starting_at(house + 1)) {
                let (ours, theirs) = (unused.at(house), unused.at(other));
                let our_places = outside(house, other);
                if our_places != 0 && usize::from(ours.max(theirs)) < LEFTOVERS {
                    places.set(ours, our_places);
                    places.set(theirs, outside(other, house));
                    unused.set(house, ours + WIDTH as u16);
                    unused.set(other, theirs + WIDTH as u16);
                    self.pairs.set(*self.count, [ours, theirs]);
                    *self.count += 1;
                }
            }
        }
    }

    /// Evens out each pair of leftovers, once.
    #[inline(always)]
    pub(super) fn filter<S: Simd>(
        &mut self,
        simd: S,
        copies: &[Row],
        board: &mut CellBoard<'_>,
    ) -> Result<(), FailedFilter> {
        for first in (0..board.rules.house_count().into()).step_by(Digits::<S>::LANES) {
            self.read(simd, copies, first);
        }
        let (places, digits) = (self.places.as_flattened(), self.digits.as_flattened());
        for &[one, other] in self.pairs.span(0..*self.count) {
            let (one, other) = (usize::from(one) % LEFTOVERS, usize::from(other) % LEFTOVERS);
            if digits[one] == digits[other] {
                continue;
            }
            let shared = digits[one] & digits[other];
            for leftover in [one, other] {
                if digits.at(leftover) == shared {
                    continue;
                }
                let house = (leftover % WIDTH) as u8;
                for place in members(places.at(leftover)) {
                    if !board.narrow(board.rules.house(house).at(place), shared.into()) {
                        return Err(FailedFilter::House(house));
                    }
                }
            }
        }
        Ok(())
    }

    /// Collects the digits of the leftovers of a vector of houses.
    #[inline(always)]
    fn read<S: Simd>(&mut self, simd: S, copies: &[Row], first: usize) {
        let columns = columns::<S>(first);
        for (places, digits) in self.places.iter().zip(&mut *self.digits) {
            let mut places = Vector::load(simd, places.span(columns.clone()));
            if !places.is_any() {
                return;
            }
            let mut union = Vector::splat(simd, 0);
            for row in copies {
                let cells = Vector::load(simd, row.span(columns.clone()));
                (union, places) = (union | cells & !(places & 1).is_zero(), places >> 1);
            }
            union.store(digits.span_mut(columns.clone()));
        }
    }
}
