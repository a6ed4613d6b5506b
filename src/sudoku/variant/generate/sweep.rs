//! The generator's own reasoning: singles, and what pairs and cages forbid.
//!
//! The solver and the coach will go on improving, and seeds must not change with them, so this is
//! apart from both. It is also made for another job: hundreds of short runs from scratch, where
//! there is no time to set up queues. Each house has the set of digits placed in it, and a sweep
//! visits the open cells twice: to find naked singles and count places, then to find hidden ones.

use super::desk::{Desk, Tally};
use crate::bits::members;
use crate::lookup::Lookup;
use crate::sudoku::variant::rules::puzzle::Puzzle;
use crate::sudoku::variant::rules::rule::Rule;
use crate::sudoku::variant::rules::shape::digit_bit;
use crate::sudoku::variant::rules::view::Rules;

/// What a sweep did.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Swept {
    /// It learned something, so another may learn more.
    Narrowed,
    /// It learned nothing.
    Stuck,
    /// It found a rule that can no longer be met.
    Broken,
}

// The sets of a `Tally`.
const PLACED: usize = 0;
/// The candidates of its open cells. After the count, those that only one of them has.
const OPEN: usize = 1;
/// The candidates that two of its open cells have.
const SHARED: usize = 2;

/// Whether a set of candidates leaves no choice.
#[inline(always)]
pub(super) fn is_settled(digits: u32) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// The cells' candidates, and what has become of them in this sweep.
pub(super) struct Candidates<'a> {
    pub(super) of: &'a mut [u32],
    /// The digits that have been placed anywhere, or struck by a cage or a pair.
    changed: u32,
    /// The digits that have been struck because a house has them.
    struck: u32,
    pub(super) is_broken: bool,
}

impl Candidates<'_> {
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn keep(&mut self, cell: u16, digits: u32) {
        let before = self.of.at(cell);
        self.of.set(cell, before & digits);
        self.changed |= before & !digits;
        self.is_broken |= before & digits == 0;
    }
}

/// An open cell, with the houses that every cell has: from the top, 10 bits for the cell, and 7
/// each for its row, column and region.
#[derive(Clone, Copy)]
struct Open(u32);

impl Open {
    #[inline(always)]
    fn cell(self) -> u16 {
        (self.0 >> 21) as u16
    }
}

struct Houses<'a> {
    tallies: &'a mut [Tally],
    /// Each cell's set of extra houses, or nothing if there are none.
    extras: &'a [u32],
    first_extra: usize,
}

impl<'a> Houses<'a> {
    #[inline(always)]
    fn of(rules: Rules<'a>, tallies: &'a mut [Tally]) -> Self {
        let first_extra = 3 * rules.size();
        let extras = if rules.house_count() > first_extra { rules.extras() } else { &[] };
        let tallies = tallies.span_mut(0..rules.house_count());
        Self { tallies, extras, first_extra: first_extra.into() }
    }

    /// Visits the tally of each house of a cell.
    #[inline(always)]
    fn each(&mut self, open: Open, mut visit: impl FnMut(&mut Tally)) {
        let house = |shift: u32| (open.0 >> shift) as usize % 128;
        let (row, column, region) = (house(14), house(7), house(0));
        let is_in_range = row.max(column).max(region) < self.tallies.len();
        debug_assert!(is_in_range);
        if is_in_range {
            visit(&mut self.tallies[row]);
            visit(&mut self.tallies[column]);
            visit(&mut self.tallies[region]);
        }
        if let Some(&extras) = self.extras.get(usize::from(open.cell())) {
            for extra in members(extras) {
                self.tallies.get_mut(self.first_extra + extra).map(&mut visit);
            }
        }
    }

    /// The union of one of the sets over a cell's houses.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn around(&mut self, open: Open, set: usize) -> u32 {
        let mut union = 0;
        self.each(open, |tally| union |= tally[set]);
        union
    }

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn place(&mut self, open: Open, digit: u32) {
        self.each(open, |tally| tally[PLACED] |= digit);
    }

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn count(&mut self, open: Open, digits: u32) {
        self.each(open, |tally| {
            tally[SHARED] |= tally[OPEN] & digits;
            tally[OPEN] |= digits;
        });
    }
}

impl Desk<'_> {
    /// Starts from the puzzle's givens, which break no rule, and its marks.
    #[inline(never)]
    pub(super) fn load(&mut self, puzzle: &Puzzle) {
        let (rules, size) = (puzzle.rules(), u32::from(puzzle.shape().size()));
        let mut houses = Houses::of(rules, self.tallies);
        houses.tallies.fill([0; 3]);
        self.filtered.span_mut(0..rules.cage_count()).fill(0);
        let mut cells = (self.candidates.iter_mut().zip(puzzle.marks()))
            .zip(puzzle.givens().iter().zip(rules.regions()));
        let (mut cell, mut len) = (0, 0_u16);
        for row in 0..size {
            for (column, ((digits, &marks), (&given, &region))) in (size..2 * size).zip(&mut cells)
            {
                let open =
                    Open(cell << 21 | row << 14 | column << 7 | (2 * size + u32::from(region)));
                *digits = if given == 0 { marks } else { digit_bit(given) };
                houses.place(open, digit_bit(given));
                self.open.set(len, open.0);
                len += u16::from(given == 0);
                cell += 1;
            }
        }
        self.open_len = len;
    }

    /// The cells that have no digit placed yet, in reading order.
    pub(super) fn open_cells(&self) -> impl Iterator<Item = u16> {
        self.open.span(0..self.open_len).iter().map(|&open| Open(open).cell())
    }

    /// Places the one candidate of an open cell now, to save the sweep that would do it.
    #[inline(never)]
    pub(super) fn place(&mut self, rules: Rules<'_>, cell: u16) {
        let cells = self.open.span_mut(0..self.open_len);
        let place = cells.partition_point(|&open| Open(open).cell() < cell);
        Houses::of(rules, self.tallies).place(Open(cells.at(place)), self.candidates.at(cell));
        (place + 1..cells.len()).for_each(|later| cells.set(later - 1, cells.at(later)));
        self.open_len -= 1;
    }

    #[inline(never)]
    pub(super) fn sweep(&mut self, rules: Rules<'_>) -> Swept {
        let mut candidates =
            Candidates { of: self.candidates, changed: 0, struck: 0, is_broken: false };
        if rules.cage_count() != 0 {
            candidates.filter_cages(rules, self.filtered);
        }
        if rules.has_pairs() || rules.has(Rule::NonConsecutive) {
            candidates.filter_pairs(rules);
        }
        let open = self.open.span_mut(0..self.open_len);
        self.open_len = candidates.place_singles(rules, self.tallies, open);
        match candidates {
            Candidates { is_broken: true, .. } => Swept::Broken,
            Candidates { changed: 0, .. } => Swept::Stuck,
            _ => Swept::Narrowed,
        }
    }
}

impl Candidates<'_> {
    /// Returns the cells still open.
    #[inline(never)]
    fn place_singles(&mut self, rules: Rules<'_>, tallies: &mut [Tally], cells: &mut [u32]) -> u16 {
        let mut houses = Houses::of(rules, tallies);
        let mut len = self.place_naked_singles(&mut houses, cells);
        // Hidden singles take in what was just struck, but cages and pairs have had their turn.
        if rules.cage_count() != 0 || rules.has(Rule::NonConsecutive) {
            self.changed |= self.struck;
        }
        let mut any_hidden = 0;
        for [placed, open, shared] in &mut *houses.tallies {
            self.is_broken |= *placed | *open != rules.all_digits();
            *open &= !*shared & !*placed;
            any_hidden |= *open;
        }
        if any_hidden != 0 {
            len = self.place_hidden_singles(&mut houses, cells.span_mut(0..len));
        }
        houses.tallies.iter_mut().for_each(|tally| (tally[OPEN], tally[SHARED]) = (0, 0));
        len
    }

    /// Strikes placed digits, and counts the places of the rest. Returns the cells still open.
    #[inline(never)]
    fn place_naked_singles(&mut self, houses: &mut Houses<'_>, cells: &mut [u32]) -> u16 {
        let len = retain(cells, |open| {
            let placed = houses.around(open, PLACED);
            self.struck |= self.of.at(open.cell()) & placed;
            let digits = self.of.update(open.cell(), |digits| digits & !placed);
            if is_settled(digits) {
                self.place(houses, open, digits);
                return false;
            }
            true
        });
        for &open in cells.span(0..len) {
            houses.count(Open(open), self.of.at(Open(open).cell()));
        }
        len
    }

    /// Returns the cells still open.
    #[inline(never)]
    fn place_hidden_singles(&mut self, houses: &mut Houses<'_>, cells: &mut [u32]) -> u16 {
        retain(cells, |open| {
            let hidden = self.of.at(open.cell()) & houses.around(open, OPEN);
            if hidden != 0 {
                self.is_broken |= !is_settled(hidden) || hidden & houses.around(open, PLACED) != 0;
                self.of.set(open.cell(), hidden);
                self.place(houses, open, hidden);
            }
            hidden == 0
        })
    }

    #[inline(always)]
    fn place(&mut self, houses: &mut Houses<'_>, open: Open, digit: u32) {
        houses.place(open, digit);
        self.changed |= digit;
        self.is_broken |= digit == 0;
    }

    /// Strikes what each cell forbids near it, whichever of its candidates it takes.
    #[inline(never)]
    fn filter_pairs(&mut self, rules: Rules<'_>) {
        for cell in 0..rules.cell_count() {
            let digits = self.of.at(cell);
            if is_settled(digits) {
                rules.must_differ(cell).for_each(|peer| self.keep(peer, !digits));
            }
            // A digit is out if every candidate here is that digit or next to it.
            let lowest = digits & digits.wrapping_neg();
            if digits < lowest << 3 {
                let near = |digit: u32| digit << 1 | digit | digit >> 1;
                let out = members(digits).fold(!0, |out, index| out & near(1 << index));
                rules.not_consecutive(cell).for_each(|peer| self.keep(peer, !out));
            }
        }
    }
}

/// Moves the cells that `stays_open` to the front, and counts them.
#[inline(always)]
fn retain(cells: &mut [u32], mut stays_open: impl FnMut(Open) -> bool) -> u16 {
    let mut len = 0;
    for index in 0..cells.len() {
        let open = cells.at(index);
        if stays_open(Open(open)) {
            cells.set(len, open);
            len += 1;
        }
    }
    len
}
