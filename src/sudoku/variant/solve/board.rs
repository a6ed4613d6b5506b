//! Candidates, and what houses and neighbours do to them.
//!
//! Each cell is a set of digits. Each house and each sum is a *filter* that strikes some out, and
//! runs again whenever one of its cells has changed. The filters that are due are the bits of a
//! word, and each cell has a ready-made word of those that it is in. If there are too many,
//! several share a bit, which costs only time.

use core::hint::select_unpredictable;

use super::sums::Derived;
use crate::bits::{is_single, lowest_index, members};
use crate::lookup::Lookup;
use crate::sudoku::variant::rules::rule::Rule;
use crate::sudoku::variant::rules::view::Rules;

/// A set of filters.
#[cfg(small)]
pub(super) type Word = u32;
#[cfg(not(small))]
pub(super) type Word = u64;
pub(super) const BITS: usize = Word::BITS as usize;

/// The filters that are numbered `first` or above.
#[inline(always)]
pub(super) fn starting_at(first: usize) -> Word {
    Word::MAX.unbounded_shl(first as u32)
}

#[inline(always)]
pub(super) fn only(number: usize) -> Word {
    Word::from(true).unbounded_shl(number as u32)
}

#[inline(always)]
fn first_of(filters: Word) -> u8 {
    (if cfg!(small) { lowest_index(filters as _) } else { filters.trailing_zeros() }) as u8
}

/// A set of houses, and one of sums.
pub(super) type Filters = [Word; 2];
pub(super) const HOUSES: usize = 0;
pub(super) const SUMS: usize = 1;

/// A filter that cannot be satisfied.
#[derive(Clone, Copy)]
pub(super) enum FailedFilter {
    House(u8),
    Sum(u16),
}

/// The words of a board's state: the cells, then for each row the digits whose neighbours know.
pub(super) const fn state_len(size: usize) -> usize {
    size * size + size
}

/// All bits if `condition` holds, or else none. Branches on candidates are too hard to predict.
#[inline(always)]
pub(super) fn mask_if(condition: bool) -> u32 {
    select_unpredictable(condition, u32::MAX, 0)
}

pub(super) struct CellBoard<'a> {
    pub(super) rules: Rules<'a>,
    pub(super) state: &'a mut [u32],
    pub(super) filters_of: &'a mut [Filters],
    pub(super) due: &'a mut Filters,
}

impl CellBoard<'_> {
    /// Notes which houses and cages each cell is in.
    pub(super) fn index_filters(&mut self) {
        self.filters_of.fill([0; 2]);
        for house in 0..self.rules.house_count() {
            self.add_filter(HOUSES, house.into(), self.rules.house(house));
        }
        for cage in 0..self.rules.cage_count() {
            self.add_filter(SUMS, cage.into(), self.rules.cage(cage).cells);
        }
    }

    /// Adds a filter, which is due at once.
    #[cfg_attr(small, inline(never))]
    pub(super) fn add_filter(&mut self, kind: usize, number: usize, cells: &[u16]) {
        let filter = only(number % BITS);
        self.due[kind % 2] |= filter;
        for &cell in cells {
            if let Some(filters) = self.filters_of.get_mut(usize::from(cell)) {
                filters[kind % 2] |= filter;
            }
        }
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> &[u32] {
        self.state.span(0..self.filters_of.len())
    }

    /// Leaves a cell with only these digits, and says whether it has any.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn narrow(&mut self, cell: u16, digits: u32) -> bool {
        let before = self.state.at(cell);
        let after = before & digits;
        let has_changed = after != before;
        if (has_changed || cfg!(not(small)))
            && let Some(filters) = self.filters_of.get(usize::from(cell))
        {
            self.state.set(cell, after);
            for (due, filters) in self.due.iter_mut().zip(filters) {
                *due |= select_unpredictable(has_changed, *filters, 0);
            }
        }
        after != 0
    }

    /// Runs the filters that are due, until none is. They take turns, so that each run has several
    /// changes to work with.
    #[cfg_attr(small, inline(always))]
    #[cfg_attr(not(small), inline(never))]
    pub(super) fn settle(&mut self, derived: &[Derived]) -> Result<(), FailedFilter> {
        while !self.is_settled() {
            self.filter_due_sums(derived, |board, sum, _| board.filter_sum(sum))?;
            let mut next = 0;
            while let Some(first) = self.take_due(HOUSES, next) {
                let mut house = first;
                while house < self.rules.house_count() {
                    self.filter_house(house).ok_or(FailedFilter::House(house))?;
                    house += BITS as u8;
                }
                next = first + 1;
            }
        }
        Ok(())
    }

    pub(super) fn make_houses_due(&mut self) {
        self.due[HOUSES] = !starting_at(self.rules.house_count().into());
    }

    #[inline(always)]
    pub(super) fn is_settled(&self) -> bool {
        self.due[HOUSES] | self.due[SUMS] == 0
    }

    /// Clears the first bit that is due, from `from` on.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn take_due(&mut self, kind: usize, from: u8) -> Option<u8> {
        let due = &mut self.due[kind % 2];
        let later = *due & starting_at(from.into());
        *due ^= later & later.wrapping_neg();
        (later != 0).then(|| first_of(later))
    }

    /// Strikes placed digits from the other cells, and places a digit that has only one cell left.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn filter_house(&mut self, house: u8) -> Option<()> {
        let cells = self.rules.house(house);
        let counts = self.count_digits(cells);
        if counts.placed | counts.once != self.rules.all_digits() || counts.has_duplicate() {
            return None;
        }
        let has_placed_more = self.place_singles(cells, &counts, u32::MAX)?;
        if cfg!(not(small)) {
            // Its own changes give it more to do only if they placed a digit.
            let own = only(house.into()) & self.unshared_houses();
            self.due[HOUSES] &= !select_unpredictable(has_placed_more, 0, own);
        }
        if house < self.rules.size() && self.has_neighbours() {
            self.filter_neighbours(house, counts.placed)?;
        }
        Some(())
    }

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn count_digits(&self, cells: &[u16]) -> DigitCounts {
        let mut counts = DigitCounts { once: 0, twice: 0, placed: 0, placed_sum: 0 };
        for &cell in cells {
            let digits = self.state.at(cell);
            let placed = select_unpredictable(is_single(digits), digits, 0);
            let open = digits ^ placed;
            counts.twice |= counts.once & open;
            counts.once |= open;
            counts.placed |= placed;
            counts.placed_sum += placed;
        }
        counts
    }

    /// For cells that repeat no digit and must hold all of `required`. Says whether any cell has
    /// come down to one digit, and fails if one has none.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn place_singles(
        &mut self,
        cells: &[u16],
        counts: &DigitCounts,
        required: u32,
    ) -> Option<bool> {
        let hidden = required & counts.once & !counts.twice & !counts.placed;
        let settled = hidden | counts.placed & counts.once;
        if settled == 0 {
            return Some(false);
        }
        let is_affected = |&cell: &u16| {
            let digits = self.state.at(cell);
            (digits & settled != 0) & !is_single(digits)
        };
        let affected =
            cells.iter().rfold(0, |places, cell| places << 1 | u32::from(is_affected(cell)));
        let mut has_placed = false;
        for cell in members(affected).map(|place| cells.at(place)) {
            let own = self.state.at(cell) & hidden;
            let kept = select_unpredictable(own == 0, self.state.at(cell) & !counts.placed, own);
            (self.narrow(cell, kept) & is_single(own)).then_some(())?;
            has_placed |= is_single(kept);
        }
        Some(has_placed)
    }

    /// Whether there are rules about nearby cells.
    #[inline(always)]
    pub(super) fn has_neighbours(&self) -> bool {
        self.rules.has_pairs() || self.rules.has(Rule::NonConsecutive)
    }

    /// Applies the rules about nearby cells to the digits that are newly placed in a row.
    #[inline(never)]
    pub(super) fn filter_neighbours(&mut self, row: u8, placed: u32) -> Option<()> {
        let told = self.filters_of.len() + usize::from(row);
        let fresh = placed & !self.state.at(told);
        self.state.set(told, placed);
        for &cell in if fresh == 0 { &[] } else { self.rules.house(row) } {
            let digit = self.state.at(cell);
            if digit & fresh != 0 && is_single(digit) {
                let adjacent = digit << 1 | digit >> 1;
                self.rules
                    .must_differ(cell)
                    .all(|other| self.narrow(other, !digit))
                    .then_some(())?;
                self.rules
                    .not_consecutive(cell)
                    .all(|other| self.narrow(other, !adjacent))
                    .then_some(())?;
            }
        }
        Some(())
    }

    /// Strikes each of `digits`, which must be in one of `cells`, from the rest of any house that
    /// holds all its places there.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn claim(&mut self, cells: &[u16], digits: u32) -> Option<()> {
        for digit in members(digits).map(|index| 1 << index) {
            let mut houses = self.common_houses(cells, digit);
            while houses != 0 {
                for other in self.rules.house(first_of(houses)) {
                    if self.state.at(*other) & digit != 0 && !cells.contains(other) {
                        self.narrow(*other, !digit).then_some(())?;
                    }
                }
                houses &= houses - 1;
            }
        }
        Some(())
    }

    /// Houses that hold each of these cells that has any of `digits`.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn common_houses(&self, cells: &[u16], digits: u32) -> Word {
        cells.iter().fold(self.unshared_houses(), |houses, &cell| {
            let is_exempt = self.state.at(cell) & digits == 0;
            houses & select_unpredictable(is_exempt, Word::MAX, self.filters_of.at(cell)[HOUSES])
        })
    }

    /// The digits that could swap with `digit` in every solution: the rules do not tell them apart,
    /// and nor do the cells. A blank grid would otherwise be refuted once for each order of digits.
    #[inline(never)]
    pub(super) fn interchangeable(&self, digit: u32) -> u32 {
        if digit == 0 || self.rules.cage_count() != 0 || self.rules.has(Rule::NonConsecutive) {
            return 0;
        }
        let mut interchangeable = self.rules.all_digits() ^ digit;
        for &digits in self.cells() {
            interchangeable &= digits ^ mask_if(digits & digit == 0);
            if interchangeable == 0 {
                break;
            }
        }
        interchangeable
    }

    /// The bits that stand for one house alone.
    #[inline(always)]
    pub(super) fn unshared_houses(&self) -> Word {
        starting_at(usize::from(self.rules.house_count()).saturating_sub(BITS))
    }
}

/// The digits of some cells.
pub(super) struct DigitCounts {
    /// Those that are in at least one open cell, and in at least two.
    pub(super) once: u32,
    pub(super) twice: u32,
    /// Those that have a cell to themselves, as a set and as the sum of their bits.
    pub(super) placed: u32,
    placed_sum: u32,
}

impl DigitCounts {
    /// Whether a digit is placed twice.
    #[inline(always)]
    pub(super) fn has_duplicate(&self) -> bool {
        self.placed != self.placed_sum
    }
}
