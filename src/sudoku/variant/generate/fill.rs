//! Finds a random full grid that meets the rules.
//!
//! It is a backtracking search that keeps nothing but its choices: after a dead end it loads them
//! all at once and sweeps again. It starts afresh after a number of dead ends that follows Luby's
//! sequence, so an unlucky start costs little, and yet some run is long enough to prove that there
//! is no grid.

use super::arrays::Arrays;
use super::sweep::Swept;
use crate::bits::{lowest_index, ones};
use crate::lookup::Lookup;
use crate::rng::Rng;
use crate::simd::cpu::Cpu;
use crate::simd::with_bit_instructions;
use crate::sudoku::variant::rules::puzzle::Puzzle;
use crate::sudoku::variant::rules::rule::Rule;

/// The dead ends in the shortest run. Fewer leave a bad start sooner, and throw away more good ones.
/// It was not measured finely; stored seeds fix it.
const SHORTEST_RUN: u32 = 32;

/// A digit chosen for a cell, or refuted there: 1 bit that says which, 10 for the cell, and 5 for
/// the digit's place in a set.
#[derive(Clone, Copy)]
struct Choice(u16);

impl Choice {
    const REFUTED: u16 = 1 << 15;

    fn new(cell: u16, index: usize) -> Self {
        Self(cell << 5 | index as u16)
    }

    fn is_refuted(self) -> bool {
        self.0 & Self::REFUTED != 0
    }

    fn cell(self) -> u16 {
        (self.0 & !Self::REFUTED) >> 5
    }

    fn apply(self, candidates: &mut [u32]) {
        let digit = 1_u32 << (self.0 % 32);
        candidates.update(self.cell(), |all| all & if self.is_refuted() { !digit } else { digit });
    }
}

/// How a fill ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Filled {
    Grid,
    Impossible,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Filler {
    /// The choices on the stack.
    depth: u16,
    /// The first choices, which only name the digits and so are never refuted.
    namings: u16,
    digits_are_alike: bool,
    dead_ends_left: u32,
    /// Knuth's two counters for Luby's sequence. The second is the length of this run.
    luby: (u32, u32),
}

impl Filler {
    pub(super) const BLANK: Self =
        Self { depth: 0, namings: 0, digits_are_alike: false, dead_ends_left: 0, luby: (1, 1) };

    /// The puzzle has no givens.
    pub(super) fn start(&mut self, puzzle: &Puzzle, arrays: &mut Arrays<'_>) {
        let rules = puzzle.rules();
        let has_values = rules.has(Rule::NonConsecutive) || rules.cage_count() != 0;
        *self = Self::BLANK;
        self.digits_are_alike = !has_values && !puzzle.has_marks();
        self.dead_ends_left = SHORTEST_RUN;
        arrays.dead_ends.fill(0);
        arrays.load(puzzle);
    }

    /// Makes whatever choice or backtrack a sweep calls for.
    #[inline(always)]
    pub(super) fn follow(
        &mut self,
        swept: Swept,
        puzzle: &Puzzle,
        arrays: &mut Arrays<'_>,
        rng: &mut Rng,
    ) -> Option<Filled> {
        match swept {
            Swept::Narrowed => return None,
            Swept::Stuck if arrays.open_len == 0 => {
                for (digit, &digits) in arrays.solution.iter_mut().zip(&*arrays.candidates) {
                    *digit = lowest_index(digits) as u8 + 1;
                }
                return Some(Filled::Grid);
            }
            Swept::Stuck if usize::from(self.depth) < arrays.choices.len() => {
                let cell = self.choose(puzzle, arrays, rng);
                arrays.place(puzzle.rules(), cell);
                return None;
            }
            Swept::Stuck => self.restart(arrays),
            Swept::Broken if self.backtrack(arrays) => {}
            Swept::Broken => return Some(Filled::Impossible),
        }
        arrays.load(puzzle);
        for &choice in arrays.choices.span(0..self.depth) {
            Choice(choice).apply(arrays.candidates);
        }
        None
    }

    /// Chooses a digit for a cell, and returns the cell.
    #[inline(never)]
    fn choose(&mut self, puzzle: &Puzzle, arrays: &mut Arrays<'_>, rng: &mut Rng) -> u16 {
        let is_unnamed = |&cell: &u16| self.digits_are_alike && cell < puzzle.shape().size().into();
        let unnamed = arrays.open_cells().next().filter(is_unnamed);
        let cell =
            unnamed.unwrap_or_else(|| with_bit_instructions!(Cpu::best(), tightest_cell(arrays)));
        let choice = Choice::new(cell, rng.member(arrays.candidates.at(cell)).unwrap_or_default());
        arrays.choices.set(self.depth, choice.0);
        self.depth += 1;
        self.namings += u16::from(unnamed.is_some());
        choice.apply(arrays.candidates);
        cell
    }

    /// Refutes the last choice that is not a refutation itself, and says whether there was one.
    #[inline(never)]
    fn backtrack(&mut self, arrays: &mut Arrays<'_>) -> bool {
        let open = arrays.choices.span(self.namings..self.depth);
        let Some(last) = open.iter().rposition(|&choice| !Choice(choice).is_refuted()) else {
            return false;
        };
        self.depth = self.namings + last as u16 + 1;
        let refuted =
            Choice(arrays.choices.update(self.depth - 1, |choice| choice | Choice::REFUTED));
        arrays.dead_ends.update(refuted.cell(), |dead_ends| dead_ends.saturating_add(1));
        match self.dead_ends_left.checked_sub(1) {
            Some(left) => self.dead_ends_left = left,
            None => self.restart(arrays),
        }
        true
    }

    fn restart(&mut self, arrays: &mut Arrays<'_>) {
        let (round, run) = self.luby;
        self.luby =
            if round & round.wrapping_neg() == run { (round + 1, 1) } else { (round, 2 * run) };
        (self.depth, self.namings, self.dead_ends_left) = (0, 0, SHORTEST_RUN * self.luby.1);
        arrays.dead_ends.iter_mut().for_each(|dead_ends| *dead_ends /= 2);
    }
}

/// The first open cell with the most dead ends for each of its candidates.
#[inline(always)]
fn tightest_cell(arrays: &Arrays<'_>) -> u16 {
    let (mut best, mut best_dead_ends, mut best_count) = (0, 0, 1);
    for cell in arrays.open_cells() {
        let (dead_ends, count) =
            (u32::from(arrays.dead_ends.at(cell)) + 1, ones(arrays.candidates.at(cell)));
        if dead_ends * best_count > best_dead_ends * count {
            (best, best_dead_ends, best_count) = (cell, dead_ends, count);
        }
    }
    best
}
