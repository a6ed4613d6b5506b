//! What has changed since every pattern last came to nothing.
//!
//! Most patterns lie within one digit or one house, and can appear only where that has lost a mark.
//! A chain strikes few marks, so a solve that needs many chains is spared most of its looks.

use super::super::board::UnitBoard;
use super::super::mark::just;
use super::super::record::{Fact, Kind};

/// A chip looks everywhere, to save the flash.
const IS_TRACKED: bool = cfg!(not(small));

#[derive(Clone, Copy, Debug)]
pub(in super::super) struct Changes {
    digits: u32,
    /// Several houses may share a bit, which costs only time.
    houses: u32,
}

impl Changes {
    pub(in super::super) const NONE: Self = Self { digits: 0, houses: 0 };
    pub(in super::super) const ALL: Self = Self { digits: u32::MAX, houses: u32::MAX };

    #[inline(always)]
    pub(in super::super) fn reset(&mut self, to: Self) {
        if IS_TRACKED {
            *self = to;
        }
    }

    /// Adds what a step will change, before it is taken.
    #[inline(always)]
    pub(in super::super) fn add(
        &mut self,
        board: &UnitBoard<'_>,
        step: impl Iterator<Item = Fact>,
    ) {
        if !IS_TRACKED {
            return;
        }
        for fact in step {
            let mark = fact.mark();
            if fact.kind == Kind::STRIKE {
                self.digits |= mark.bit();
                board
                    .house_slots(mark.cell())
                    .for_each(|at| self.houses |= just(at.house().into()));
            } else if fact.kind == Kind::PLACE {
                // Only a rule between neighbours can strike a digit that the cell did not have.
                let digits =
                    if board.has_neighbours { u32::MAX } else { board.options(mark.cell()) };
                *self = Self { digits: self.digits | digits, ..Self::ALL };
            }
        }
    }

    /// The digits that may have lost a mark.
    #[inline(always)]
    pub(super) fn digits(self) -> u32 {
        if IS_TRACKED { self.digits } else { u32::MAX }
    }

    #[inline(always)]
    pub(super) fn has_digit(self, digit: u8) -> bool {
        self.digits() & just(digit.into()) != 0
    }

    #[inline(always)]
    pub(super) fn has_house(self, house: u8) -> bool {
        !IS_TRACKED || self.houses & just(house.into()) != 0
    }
}
