//! Settles a board with vectors, on hosts and for grids up to 16 × 16.
//!
//! It rules out all that [`CellBoard::settle`] does and more, in less time.
//!
//! | File | A lane is |
//! |---|---|
//! | `houses` | A house |
//! | `overlaps` | What is left of a house outside another |
//! | `cages` | One way to fill a cage |
//! | `singles` | Any cells that hold each of some digits once |

mod cages;
mod houses;
mod overlaps;
mod singles;

use houses::HouseCopies;
use overlaps::Overlaps;

use super::board::{CellBoard, FailedFilter, SUMS};
use super::digit_sets::TABLED_DIGITS;
use super::sums::Derived;
use crate::simd::cpu::Cpu;
use crate::simd::{Simd, dispatch, vectorized};
use crate::sudoku::variant::rules::view::Rules;
use crate::workspace::Arena;

// How much has been set up for this puzzle.
/// The puzzle is beyond the house copies' limits.
const NOTHING: u8 = 0;
const HOUSES_ONLY: u8 = 1;
const OVERLAPS_TOO: u8 = 2;

pub(super) struct Lanes<'a> {
    ready: &'a mut u8,
    copies: HouseCopies<'a>,
    overlaps: Overlaps<'a>,
}

impl<'a> Lanes<'a> {
    /// The room that it takes for a grid of this side, with padding.
    pub(super) const fn bytes(size: usize) -> usize {
        if size <= houses::MAX_SIZE { 8 + HouseCopies::BYTES + Overlaps::BYTES } else { 0 }
    }

    /// Takes all of that room or none.
    pub(super) fn take_from(arena: &mut Arena<'a>, size: usize) -> Option<Self> {
        (1..=arena.bytes_left()).contains(&Self::bytes(size)).then_some(())?;
        Some(Self {
            ready: arena.one()?,
            copies: HouseCopies::take_from(arena)?,
            overlaps: Overlaps::take_from(arena)?,
        })
    }

    pub(super) fn load(&mut self, rules: Rules<'_>) {
        *self.ready = self.copies.index(rules).map_or(NOTHING, |()| HOUSES_ONLY);
    }

    /// Runs the filters that are due, until none is. Returns nothing if it cannot take this puzzle
    /// or this processor. Overlaps are worth setting up only for a board that `is_hard`.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        cpu: Cpu,
        board: &mut CellBoard<'_>,
        derived: &[Derived],
        is_hard: bool,
    ) -> Option<Result<(), FailedFilter>> {
        match *self.ready {
            NOTHING => return None,
            HOUSES_ONLY if is_hard => {
                self.overlaps.index(board);
                *self.ready = OVERLAPS_TOO;
            }
            _ => {}
        }
        dispatch!(
            cpu.without_avx512(),
            |simd| Some(vectorized!(simd, self.settle_on(simd, board, derived))),
            else None
        )
    }

    #[inline(always)]
    fn settle_on<S: Simd>(
        &mut self,
        simd: S,
        board: &mut CellBoard<'_>,
        derived: &[Derived],
    ) -> Result<(), FailedFilter> {
        let is_tabled = board.rules.all_digits() & !TABLED_DIGITS == 0;
        while !board.is_settled() {
            if board.due[SUMS] != 0 {
                board.filter_due_sums(
                    derived,
                    #[inline(always)]
                    |board, sum| match sum.is_cage && is_tabled {
                        true => cages::filter(simd, board, sum),
                        false => board.filter_sum(sum),
                    },
                )?;
            }
            self.copies.settle_houses(simd, board)?;
            if board.has_neighbours() {
                for row in 0..board.rules.size() {
                    let placed = board.count_digits(board.rules.house(row)).placed;
                    board.filter_neighbours(row, placed).ok_or(FailedFilter::House(row))?;
                }
            }
            if board.is_settled() && *self.ready == OVERLAPS_TOO {
                self.overlaps.filter(simd, self.copies.rows(board.rules), board)?;
            }
        }
        Ok(())
    }
}
