//! Keeps consecutive digits apart, in all houses at once.
//!
//! Cells that may not be consecutive share a house. One of them cannot have a digit if that would leave
//! the other with none, or if the house has no place but beside it for the digit above or below.

use super::houses::{MAX_SIZE, Row, columns};
use super::singles::Digits;
use crate::bits::WideMembers;
use crate::lookup::Lookup;
use crate::simd::{Simd, Vector};
use crate::sudoku::variant::rules::rule::Rule;
use crate::sudoku::variant::rules::view::Rules;
use crate::sudoku::variant::solve::board::{CellBoard, FailedFilter, starting_at};
use crate::workspace::Arena;

pub(super) struct Spacing<'a> {
    /// For each place of each house, the set of the places there that it may not be consecutive with.
    beside: &'a mut [Row; MAX_SIZE],
}

impl<'a> Spacing<'a> {
    pub(super) const BYTES: usize = size_of::<[Row; MAX_SIZE]>();

    /// Takes nothing if the rules have no use for it.
    pub(super) fn take_from(arena: &mut Arena<'a>, rules: Rules<'_>) -> Option<Self> {
        rules.has(Rule::NonConsecutive).then_some(())?;
        Some(Self { beside: arena.one()? })
    }

    #[inline(never)]
    pub(super) fn index(&mut self, rules: Rules<'_>) {
        for (house, cells) in rules.houses().enumerate() {
            for (&cell, beside) in cells.iter().zip(&mut *self.beside) {
                let place_of = |other| cells.iter().position(|&cell| cell == other);
                let places = rules.not_consecutive(cell).filter_map(place_of);
                beside.set(house, places.fold(0, |places, place| places | 1 << place));
            }
        }
    }

    /// Tries each candidate, once.
    #[inline(always)]
    pub(super) fn filter<S: Simd>(
        &self,
        simd: S,
        copies: &[Row],
        board: &mut CellBoard<'_>,
    ) -> Result<(), FailedFilter> {
        let (rules, none) = (board.rules, Vector::splat(simd, 0));
        for first in (0..rules.house_count().into()).step_by(Digits::<S>::LANES) {
            let houses = !starting_at(usize::from(rules.house_count()) - first);
            let mut rows = [[none; 2]; MAX_SIZE];
            let rows = rows.get_mut(..copies.len()).unwrap_or_default();
            for (row, copy) in rows.iter_mut().zip(copies) {
                let digits = Vector::load(simd, copy.span(columns::<S>(first)));
                *row = [digits, near_all(digits)];
            }
            for (place, (&[digits, _], beside)) in rows.iter().zip(&*self.beside).enumerate() {
                let mut beside = Vector::load(simd, beside.span(columns::<S>(first)));
                let (mut elsewhere, mut banned) = (none, none);
                for (other, &[digits, near]) in rows.iter().enumerate() {
                    let is_apart = (beside & 1).is_zero();
                    if other != place {
                        (elsewhere, banned) =
                            (elsewhere | digits & is_apart, banned | near & !is_apart);
                    }
                    beside = beside >> 1;
                }
                let cornered = !elsewhere & rules.all_digits() as u16;
                let kept = digits & !(banned | cornered << 1 | cornered >> 1);
                for lane in WideMembers(houses & (!kept.equals(digits)).top_bits()) {
                    let house = (first + lane) as u8;
                    if !board.narrow(rules.house(house).at(place), kept.lanes().at(lane).into()) {
                        return Err(FailedFilter::House(house));
                    }
                }
            }
        }
        Ok(())
    }
}

/// The digits that are within one of each of these.
#[inline(always)]
fn near_all<S: Simd>(digits: Digits<S>) -> Digits<S> {
    let lowest = digits.lowest_bit();
    let after_one = digits ^ lowest;
    let after_two = after_one & !(lowest << 1);
    let after_three = after_two & !(lowest << 2);
    lowest >> 1 & after_one.is_zero()
        | lowest & after_two.is_zero()
        | lowest << 1 & after_three.is_zero()
}
