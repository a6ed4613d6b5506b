//! The generator's own reasoning: singles, and what pairs and cages forbid.
//!
//! The solver and the coach may be tuned, and seeds must not change with them, so this is
//! apart from both. It is also made for another job: hundreds of short runs from scratch, where
//! there is no time to set up queues. Each house has the set of digits placed in it, and a sweep
//! visits the open cells twice: to find naked singles and count places, then to find hidden ones.

use super::arrays::{Arrays, HouseDigits};
use crate::bits::{is_single, lowest_index, members, ones};
use crate::lookup::Lookup;
use crate::sudoku::variant::rules::puzzle::Puzzle;
use crate::sudoku::variant::rules::rule::Rule;
use crate::sudoku::variant::rules::shape::digit_bit;
use crate::sudoku::variant::rules::sums::Combinations;
use crate::sudoku::variant::rules::view::{Cage, Rules};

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

// The sets of a `HouseDigits`.
const PLACED: usize = 0;
/// The candidates of its open cells. After the count, those that only one of them has.
const OPEN: usize = 1;
/// The candidates that two of its open cells have.
const SHARED: usize = 2;

/// The cells' candidates, and what has become of them in this sweep.
struct Candidates<'a> {
    of: &'a mut [u32],
    /// The digits that have been placed anywhere, or struck by a cage or a pair.
    changed: u32,
    /// The digits that have been struck because a house has them.
    struck: u32,
    is_broken: bool,
}

impl Candidates<'_> {
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn keep(&mut self, cell: u16, digits: u32) {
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
    house_digits: &'a mut [HouseDigits],
    /// Each cell's set of extra houses, or nothing if there are none.
    extras: &'a [u32],
    first_extra: usize,
}

impl<'a> Houses<'a> {
    #[inline(always)]
    fn of(rules: Rules<'a>, house_digits: &'a mut [HouseDigits]) -> Self {
        let first_extra = 3 * rules.size();
        let extras = if rules.house_count() > first_extra { rules.extras() } else { &[] };
        let house_digits = house_digits.span_mut(0..rules.house_count());
        Self { house_digits, extras, first_extra: first_extra.into() }
    }

    /// Visits the digits of each house of a cell.
    #[inline(always)]
    fn each(&mut self, open: Open, mut visit: impl FnMut(&mut HouseDigits)) {
        let house = |shift: u32| (open.0 >> shift) as usize % 128;
        let (row, column, region) = (house(14), house(7), house(0));
        let is_in_range = row.max(column).max(region) < self.house_digits.len();
        debug_assert!(is_in_range);
        if is_in_range {
            visit(&mut self.house_digits[row]);
            visit(&mut self.house_digits[column]);
            visit(&mut self.house_digits[region]);
        }
        if let Some(&extras) = self.extras.get(usize::from(open.cell())) {
            for extra in members(extras) {
                self.house_digits.get_mut(self.first_extra + extra).map(&mut visit);
            }
        }
    }

    /// The union of one of the sets over a cell's houses.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn around(&mut self, open: Open, set: usize) -> u32 {
        let mut union = 0;
        self.each(open, |house| union |= house[set]);
        union
    }

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn place(&mut self, open: Open, digit: u32) {
        self.each(open, |house| house[PLACED] |= digit);
    }

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn count(&mut self, open: Open, digits: u32) {
        self.each(open, |house| {
            house[SHARED] |= house[OPEN] & digits;
            house[OPEN] |= digits;
        });
    }
}

impl Arrays<'_> {
    /// Starts from the puzzle's givens, which break no rule, and its marks.
    #[inline(never)]
    pub(super) fn load(&mut self, puzzle: &Puzzle) {
        let (rules, size) = (puzzle.rules(), u32::from(puzzle.shape().size()));
        let mut houses = Houses::of(rules, self.house_digits);
        houses.house_digits.fill([0; 3]);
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
        Houses::of(rules, self.house_digits).place(Open(cells.at(place)), self.candidates.at(cell));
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
        self.open_len = candidates.place_singles(rules, self.house_digits, open);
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
    fn place_singles(
        &mut self,
        rules: Rules<'_>,
        house_digits: &mut [HouseDigits],
        cells: &mut [u32],
    ) -> u16 {
        let mut houses = Houses::of(rules, house_digits);
        let mut len = self.place_naked_singles(&mut houses, cells);
        // Hidden singles take in what was just struck, but cages and pairs have had their turn.
        if rules.cage_count() != 0 || rules.has(Rule::NonConsecutive) {
            self.changed |= self.struck;
        }
        let mut any_hidden = 0;
        for [placed, open, shared] in &mut *houses.house_digits {
            self.is_broken |= *placed | *open != rules.all_digits();
            *open &= !*shared & !*placed;
            any_hidden |= *open;
        }
        if any_hidden != 0 {
            len = self.place_hidden_singles(&mut houses, cells.span_mut(0..len));
        }
        houses.house_digits.iter_mut().for_each(|house| (house[OPEN], house[SHARED]) = (0, 0));
        len
    }

    /// Strikes placed digits, and counts the places of the rest. Returns the cells still open.
    #[inline(never)]
    fn place_naked_singles(&mut self, houses: &mut Houses<'_>, cells: &mut [u32]) -> u16 {
        let len = retain(cells, |open| {
            let placed = houses.around(open, PLACED);
            self.struck |= self.of.at(open.cell()) & placed;
            let digits = self.of.update(open.cell(), |digits| digits & !placed);
            if is_single(digits) {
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
                self.is_broken |= !is_single(hidden) || hidden & houses.around(open, PLACED) != 0;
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
            if is_single(digits) {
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

/// A cage's combinations are too many to list if it has more open cells than this...
const FEW_CELLS: u32 = 5;
/// ...and more digits than this to fill them with. Neither was measured finely; stored seeds fix them.
const FEW_DIGITS: u32 = 9;

/// What is left to do in a cage.
struct Remainder {
    /// The number of open cells, and the last three of them.
    cells: u32,
    last_three: [u16; 3],
    /// Their candidates, less the digits of the solved cells.
    pool: u32,
    /// What they must add up to.
    sum: u32,
}

impl Candidates<'_> {
    /// Keeps in the cages' open cells only digits that can make up the rest of their sums.
    #[inline(never)]
    fn filter_cages(&mut self, rules: Rules<'_>, filtered: &mut [u32]) {
        for (cage, filtered) in rules.cages().zip(filtered) {
            // Candidates only ever go, so the same total means that there is nothing new.
            let total = cage.cells.iter().map(|&cell| self.of.at(cell)).sum();
            if core::mem::replace(filtered, total) == total {
                continue;
            }
            let rest = self.remainder(cage);
            match rest.cells {
                0 => self.is_broken |= rest.sum != 0,
                1 => self.keep(rest.last_three[2], rest.pool & digit(rest.sum)),
                2 => self.filter_two(&rest),
                3 => self.filter_three(&rest),
                _ => self.filter_many(&rest, cage.cells),
            }
        }
    }

    #[cfg_attr(small, inline(never))]
    fn remainder(&mut self, cage: Cage<'_>) -> Remainder {
        let mut rest = Remainder { cells: 0, last_three: [0; 3], pool: 0, sum: cage.sum.into() };
        let mut solved = 0;
        for &cell in cage.cells {
            let digits = self.of.at(cell);
            if is_single(digits) {
                self.is_broken |= solved & digits != 0;
                solved |= digits;
                rest.sum = rest.sum.wrapping_sub(lowest_index(digits) + 1);
            } else {
                rest.pool |= digits;
                rest.cells += 1;
                rest.last_three = [rest.last_three[1], rest.last_three[2], cell];
            }
        }
        rest.pool &= !solved;
        rest
    }

    #[cfg_attr(small, inline(never))]
    fn filter_two(
        &mut self,
        &Remainder { last_three: [_, one, other], pool, sum, .. }: &Remainder,
    ) {
        let possible = pairing(self.of.at(one) & pool, self.of.at(other) & pool, sum);
        self.keep(one, possible);
        self.keep(other, partners(possible, sum));
    }

    /// Tries each digit of the first cell, which leaves a pair.
    #[inline(never)]
    fn filter_three(&mut self, &Remainder { last_three, pool, sum, .. }: &Remainder) {
        let digits = |place: usize| self.of.at(last_three[place]) & pool;
        let mut possible = [0; 3];
        for index in members(digits(0)) {
            let (taken, rest) = (1 << index, sum.wrapping_sub(index as u32 + 1));
            let seconds = pairing(digits(1) & !taken, digits(2) & !taken, rest);
            possible[0] |= if seconds == 0 { 0 } else { taken };
            possible[1] |= seconds;
            possible[2] |= partners(seconds, rest);
        }
        (0..3).for_each(|place| self.keep(last_three[place], possible[place]));
    }

    #[inline(never)]
    fn filter_many(&mut self, rest: &Remainder, cells: &[u16]) {
        let are_few = rest.cells <= FEW_CELLS || ones(rest.pool) <= FEW_DIGITS;
        let possible = if are_few { union(rest.pool, rest.cells, rest.sum) } else { rest.pool };
        for &cell in cells {
            if !is_single(self.of.at(cell)) {
                self.keep(cell, possible);
            }
        }
    }
}

/// The union of the combinations out of `pool`. It stops as soon as that is all of it.
#[inline(always)]
fn union(pool: u32, digits: u32, sum: u32) -> u32 {
    let (mut sets, mut union) = (Combinations::new(pool, digits, sum), 0);
    while union != pool {
        let Some(set) = sets.next() else { break };
        union |= set;
    }
    union
}

/// The set of the digit with this value, if there is one.
fn digit(value: u32) -> u32 {
    1_u32.checked_shl(value).unwrap_or(0) >> 1
}

/// Those of `digits` that make `sum` with a different digit out of `others`.
#[cfg_attr(small, inline(never))]
fn pairing(digits: u32, others: u32, sum: u32) -> u32 {
    let half = if sum.is_multiple_of(2) { digit(sum / 2) } else { 0 };
    digits & !half & partners(others, sum)
}

/// The digits that make `sum` with one of `digits`.
#[cfg_attr(small, inline(never))]
fn partners(digits: u32, sum: u32) -> u32 {
    // Reversed, digit d is bit 32 - d. Its partner is bit sum - d - 1.
    match sum.checked_sub(33) {
        Some(up) => digits.reverse_bits().checked_shl(up),
        None => digits.reverse_bits().checked_shr(33 - sum),
    }
    .unwrap_or(0)
}
