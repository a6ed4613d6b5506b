//! Settles a board with vectors, on hosts and for grids up to 16 × 16.
//!
//! It rules out all that [`CellBoard::settle`] does and more, in less time.
//!
//! | File | A lane is |
//! |---|---|
//! | `houses` | A house |
//! | `overlaps` | What is left of a house outside another |
//! | `pointing` | A cell or a cage, in grids up to 9 × 9 |
//! | `spacing` | A house, with cells that may not be consecutive |
//! | `cages` | One way to fill a cage |
//! | `singles` | Any cells that hold each of some digits once |

mod cages;
mod houses;
mod overlaps;
mod pointing;
mod singles;
mod spacing;

use core::hint::select_unpredictable;

use houses::HouseCopies;
use overlaps::Overlaps;
use pointing::Pointing;
use spacing::Spacing;

use super::board::{BITS, CellBoard, FailedFilter, SUMS, only, starting_at};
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
const EVERYTHING: u8 = 2;

pub(super) struct Lanes<'a> {
    ready: &'a mut u8,
    copies: HouseCopies<'a>,
    overlaps: Overlaps<'a>,
    /// These are there if the rules call for them and the workspace has room.
    spacing: Option<Spacing<'a>>,
    pointing: Option<Pointing<'a>>,
}

impl<'a> Lanes<'a> {
    /// The room that it can use for a grid of this side.
    pub(super) const fn max_bytes(size: usize) -> usize {
        match Self::bytes(size) {
            0 => 0,
            least => least + Spacing::BYTES + Pointing::bytes(size),
        }
    }

    /// The room that it cannot do without, with padding.
    const fn bytes(size: usize) -> usize {
        if size <= houses::MAX_SIZE { 8 + HouseCopies::BYTES + Overlaps::BYTES } else { 0 }
    }

    /// Takes all of that room or none.
    pub(super) fn take_from(arena: &mut Arena<'a>, size: usize) -> Option<Self> {
        (1..=arena.bytes_left()).contains(&Self::bytes(size)).then_some(())?;
        Some(Self {
            ready: arena.one()?,
            copies: HouseCopies::take_from(arena)?,
            overlaps: Overlaps::take_from(arena)?,
            spacing: None,
            pointing: None,
        })
    }

    /// Takes the rest of what it can use.
    pub(super) fn take_more_from(&mut self, arena: &mut Arena<'a>, rules: Rules<'_>) {
        self.spacing = Spacing::take_from(arena, rules);
        self.pointing = Pointing::take_from(arena, rules);
    }

    pub(super) fn load(&mut self, rules: Rules<'_>) {
        *self.ready = self.copies.index(rules).map_or(NOTHING, |()| HOUSES_ONLY);
    }

    /// Runs the filters that are due, until none is. Returns nothing if it cannot take this puzzle
    /// or this processor. More than houses and cages is worth setting up only for a board that `is_hard`.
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
                match &mut self.pointing {
                    Some(pointing) => pointing.index(board.rules),
                    None => self.overlaps.index(board),
                }
                self.spacing.iter_mut().for_each(|spacing| spacing.index(board.rules));
                *self.ready = EVERYTHING;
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
        let is_ready = *self.ready == EVERYTHING;
        let spacing = self.spacing.as_ref().filter(|_| is_ready);
        let mut pointing = self.pointing.as_mut().filter(|_| is_ready);
        pointing.iter_mut().for_each(|pointing| pointing.forget());
        let sums = usize::from(board.rules.cage_count()) + derived.len();
        let unshared_sums = starting_at(sums.saturating_sub(BITS));
        while !board.is_settled() {
            if board.due[SUMS] != 0 {
                board.filter_due_sums(
                    derived,
                    #[inline(always)]
                    |board, sum, number| {
                        if !(sum.is_cage && is_tabled) {
                            return board.filter_sum(sum);
                        }
                        let required = pointing.as_ref().map_or(0, |found| found.required(number));
                        let cage = cages::filter(simd, board, sum, required)?;
                        if let Some(pointing) = &mut pointing {
                            pointing.note_optional(number, cage.optional);
                        }
                        // Its own changes seldom give it more to do, unless they placed a digit.
                        let own = only(number) & unshared_sums;
                        board.due[SUMS] &= !select_unpredictable(cage.has_placed, 0, own);
                        Some(())
                    },
                )?;
            }
            self.copies.settle_houses(simd, board)?;
            let copies = self.copies.rows(board.rules);
            if let Some(spacing) = spacing {
                spacing.filter(simd, copies, board)?;
            }
            if board.rules.has_pairs() || board.has_neighbours() && spacing.is_none() {
                for row in 0..board.rules.size() {
                    let placed = board.count_digits(board.rules.house(row)).placed;
                    board.filter_neighbours(row, placed).ok_or(FailedFilter::House(row))?;
                }
            }
            if board.is_settled() && is_ready {
                match &mut pointing {
                    Some(pointing) => pointing.filter(simd, board)?,
                    None => self.overlaps.filter(simd, copies, board)?,
                }
            }
        }
        Ok(())
    }
}
