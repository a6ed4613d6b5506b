//! Describes what is left of a search to the learning search.
//!
//! An atom says that a cell has a digit. A cage gets a further statement for each set of digits
//! that could fill it, and one for each digit that it could hold. So does a *segment*, the cells that
//! a line shares with a region, for each of its digits. Lines and regions are described by their
//! segments, which lets clauses speak of locked candidates and halves the dead ends.

use core::ops::Range;

use bytemuck::must_cast;

use super::backtrack::{Backtrack, lowest};
use super::sums::Sum;
use crate::bits::{is_single, members, ones};
use crate::learn::{Formula, Learner, TRUE, not};
use crate::lookup::Lookup;
use crate::sudoku::variant::rules::shape::MAX_SIZE;
use crate::sudoku::variant::rules::sums::Combinations;
use crate::sudoku::variant::rules::view::Rules;

/// A cage with more sets of digits than this is beyond the learning search. It bounds the work of
/// handing over, and was not tuned.
const MAX_SETS: usize = 4096;
/// So is a puzzle whose cages have more sets than this in all, those that do not fit included. To go
/// through them takes up to a tenth of a second, with no pause.
const MAX_SETS_TRIED: u32 = 1 << 18;

/// Sets up the learning search to find the solutions that `search`, which is at a dead end, has
/// still to find. Fails if they cannot be described in this workspace.
#[inline(never)]
pub(super) fn hand_over(search: &Backtrack<'_>, workspace: &mut [u64]) -> Option<()> {
    let (rules, (root, path)) = (search.board.rules, search.remainder());
    // There are no more segments in the rows, or in the columns, than there are cells.
    let atoms = 2 * usize::from(rules.cell_count()) * usize::from(rules.size());
    Formula::write(workspace, atoms, |formula| {
        let sets = formula.lend(MAX_SETS.min(1 << rules.size().min(15)))?;
        let mut encoder = Encoder { rules, root, formula, sets, tries_left: MAX_SETS_TRIED };
        encoder.formula.blame_causes();
        encoder.cells();
        encoder.houses();
        encoder.neighbours();
        search.sums().filter(|sum| sum.is_cage).try_for_each(|cage| encoder.cage(cage))?;
        encoder.path(path);
        encoder.matchings();
        Some(())
    })
}

/// Writes the digits of the solution that the learning search has just found.
pub(super) fn write_solution(learner: &Learner<'_>, rules: Rules<'_>, solution: &mut [u8]) {
    for (cell, digit) in (0..rules.cell_count()).zip(solution) {
        let holds = |index: &u8| learner.holds(atom(rules, cell, (*index).into()));
        *digit = (0..rules.size()).find(holds).map_or(0, |index| index + 1);
    }
}

/// The statement that `cell` has the digit `index + 1`.
#[inline(always)]
fn atom(rules: Rules<'_>, cell: u16, index: usize) -> usize {
    usize::from(cell) * usize::from(rules.size()) + index
}

type Cells = heapless::Vec<u16, { MAX_SIZE as usize }>;

struct Encoder<'a, 'f> {
    rules: Rules<'a>,
    root: &'a [u32],
    formula: &'a mut Formula<'f>,
    /// Room for one cage's sets of digits, each in two halves.
    sets: &'f mut [[u16; 2]],
    tries_left: u32,
}

impl<'a> Encoder<'a, '_> {
    fn cells(&mut self) {
        for cell in 0..self.rules.cell_count() {
            let digits = self.root.at(cell);
            for index in members(digits) {
                let literal = if is_single(digits) { TRUE } else { self.formula.unknown() };
                self.formula.define(atom(self.rules, cell, index), literal);
            }
            self.formula.require_atoms(1..=1, self.atoms_of(cell, digits));
        }
    }

    fn houses(&mut self) {
        let size = self.rules.size();
        self.segments(0..size);
        self.segments(size..2 * size);
        for house in self.rules.houses().skip(3 * usize::from(size)) {
            for index in members(self.open_digits(house)) {
                self.formula.require_atoms(1..=1, self.places(house, index));
            }
        }
    }

    /// Describes the rows or the columns, and the regions, by the segments that they share.
    fn segments(&mut self, lines: Range<u8>) {
        let (rules, size) = (self.rules, usize::from(self.rules.size()));
        // Each segment's atoms follow the cells', and are numbered as if it were one more cell.
        let mut next = rules.cell_count();
        let mut regions_of = [0_u32; MAX_SIZE as usize];
        for (line, regions) in lines.zip(&mut regions_of) {
            let (cells, first) = (rules.house(line), next);
            *regions = cells.iter().fold(0, |regions, &cell| regions | 1 << rules.region_of(cell));
            for region in members(*regions) {
                let mut segment = Cells::new();
                let is_inside = |cell: &&u16| usize::from(rules.region_of(**cell)) == region;
                cells.iter().filter(is_inside).for_each(|&cell| _ = segment.push(cell));
                self.segment(next, &segment);
                next += 1;
            }
            for index in members(self.open_digits(cells)) {
                let atoms = (first..next).map(|segment| atom(rules, segment, index));
                self.formula.require_atoms(1..=1, atoms);
            }
        }
        for region in 0..size {
            let (mut segments, mut first) = (Cells::new(), rules.cell_count());
            for regions in regions_of {
                if regions >> region & 1 != 0 {
                    _ = segments.push(first + ones(regions & ((1 << region) - 1)) as u16);
                }
                first += ones(regions) as u16;
            }
            for index in members(self.open_digits(rules.house((2 * size + region) as u8))) {
                self.formula.require_atoms(1..=1, self.places(&segments, index));
            }
        }
    }

    /// A segment has as many digits as cells.
    fn segment(&mut self, number: u16, cells: &[u16]) {
        for index in members(self.rules.all_digits()) {
            let has_digit = self.formula.one_of(self.places(cells, index));
            self.formula.define(atom(self.rules, number, index), has_digit);
        }
        let atoms = self.atoms_of(number, self.rules.all_digits());
        self.formula.require_atoms(cells.len()..=cells.len(), atoms);
    }

    fn neighbours(&mut self) {
        for cell in 0..self.rules.cell_count() {
            let rules = self.rules;
            let is_news = |&other: &u16| other > cell && !rules.share_a_house(cell, other);
            for other in rules.must_differ(cell).filter(is_news) {
                for index in members(self.root.at(cell) & self.root.at(other)) {
                    self.formula.require_atoms(0..=1, self.places(&[cell, other], index));
                }
            }
            // Such cells share a house too, so two consecutive digits fit only once between them.
            for other in self.rules.not_consecutive(cell).filter(|&other| other > cell) {
                for pair in members(self.rules.all_digits() >> 1).map(|index| 0b11 << index) {
                    let atoms = self.atoms_of(cell, pair).chain(self.atoms_of(other, pair));
                    self.formula.require_atoms(0..=1, atoms);
                }
            }
        }
    }

    fn cage(&mut self, cage: Sum<'_>) -> Option<()> {
        let available = cage.cells.iter().fold(0, |digits, &cell| digits | self.root.at(cell));
        let mut count = 0;
        for set in Combinations::new(available, cage.cells.len() as u32, cage.total.max(0) as u32) {
            self.tries_left = self.tries_left.checked_sub(1)?;
            if cage.cells.iter().all(|&cell| self.root.at(cell) & set != 0) {
                *self.sets.get_mut(count)? = must_cast(set);
                count += 1;
            }
        }
        let sets = self.sets.iter().map(|&halves| must_cast::<_, u32>(halves));
        let choices = self.formula.unknowns(count);
        self.formula.require(1..=1, choices.clone());
        for index in members(available) {
            let is_used = self.formula.one_of(self.places(cage.cells, index));
            for (bit, otherwise) in [(1, not(is_used)), (0, is_used)] {
                let alike =
                    sets.clone().zip(choices.clone()).filter(|(set, _)| set >> index & 1 == bit);
                self.formula.require(1..=1, alike.map(|(_, choice)| choice).chain([otherwise]));
            }
        }
        self.formula.fits().then_some(())
    }

    /// Under the guesses before it, each cell of the path has one of its untried digits.
    fn path(&mut self, path: impl Iterator<Item = (u16, u32)> + Clone) {
        for (depth, (cell, untried)) in path.clone().enumerate() {
            for tried in self.atoms_of(cell, self.root.at(cell) & (lowest(untried) - 1)) {
                let rules = self.rules;
                let guesses = path.clone().take(depth).flat_map(|(cell, digits)| {
                    members(lowest(digits)).map(move |index| atom(rules, cell, index))
                });
                self.formula.require_atoms(0..=depth, guesses.chain([tried]));
            }
        }
    }

    fn matchings(&mut self) {
        for house in self.rules.houses() {
            let (rules, root) = (self.rules, self.root);
            let open = house.iter().enumerate().filter(|&(_, &cell)| !is_single(root.at(cell)));
            let edges = open.flat_map(|(place, &cell)| {
                members(root.at(cell)).map(move |index| (atom(rules, cell, index), place, index))
            });
            self.formula.note_matching(1, edges);
        }
    }

    fn open_digits(&self, cells: &[u16]) -> u32 {
        let open =
            cells.iter().map(|&cell| self.root.at(cell)).filter(|&digits| !is_single(digits));
        open.fold(0, |all, digits| all | digits)
    }

    fn atoms_of(&self, cell: u16, digits: u32) -> impl Iterator<Item = usize> + use<'a> {
        let rules = self.rules;
        members(digits).map(move |index| atom(rules, cell, index))
    }

    fn places<'c>(
        &self,
        cells: &'c [u16],
        index: usize,
    ) -> impl Iterator<Item = usize> + Clone + use<'a, 'c> {
        let rules = self.rules;
        cells.iter().map(move |&cell| atom(rules, cell, index))
    }
}
