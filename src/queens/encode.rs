//! Describes a board of queens or stars to the learning search.
//!
//! An atom says that a square is taken. Beside the rules, the formula spells out three things that
//! follow from them by counting, which clauses are poor at:
//!
//! - **Packing.** A 2 × 2 block holds one star at most, and two adjacent lines need nearly as many
//!   stars as they have blocks.
//! - **Leftovers.** If some regions nearly fill a run of lines, the squares that they miss have as
//!   many stars as those that stick out.
//! - **Matchings** between rows, columns and regions.

use core::ops::Range;

use crate::bits::{WideMembers, bit};
use crate::learn::{Formula, Learner, TRUE};
use crate::lookup::Lookup;

// The kinds of line.
const ROW: usize = 0;
const COLUMN: usize = 1;
const REGION: usize = 2;

/// The most lines of a board with regions.
const MAX_REGIONS: usize = 32;
/// A region is worth packing if its blocks outnumber its stars by no more than this. With more, the
/// limit would seldom force anything, and would still have to be followed.
const SPARE_BLOCKS: usize = 3;

/// What a square is known to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Known {
    Empty,
    Open,
    Taken,
}

/// A board, or what is left of one.
pub(super) struct Subproblem<'a> {
    pub(super) n: usize,
    /// How many squares are taken in each line.
    pub(super) quota: usize,
    /// The rows, columns and regions that the quota applies to. The others have no squares left.
    pub(super) lines: [u64; 3],
    /// Each square's region. If there are none, queens attack along whole diagonals.
    pub(super) regions: &'a [u8],
}

impl Subproblem<'_> {
    /// Sets up the learning search, with whatever more `restrict` requires of the squares, which
    /// count in reading order. Fails if the workspace is too small.
    #[inline(never)]
    pub(super) fn hand_over(
        &self,
        workspace: &mut [u64],
        known: impl Fn(usize, usize) -> Known,
        restrict: impl FnOnce(&mut Formula<'_>),
    ) -> Option<()> {
        let n = self.n;
        let blocks = if self.quota > 1 { (n + 1) * (n + 1) } else { 0 };
        Formula::write(workspace, n * n + blocks, |formula| {
            for (row, column) in squares(0..n, 0..n) {
                let literal = match known(row, column) {
                    Known::Empty => continue,
                    Known::Open => formula.unknown(),
                    Known::Taken => TRUE,
                };
                formula.define(row * n + column, literal);
            }
            self.write_quotas(formula);
            if self.regions.is_empty() {
                formula.blame_causes();
                self.write_diagonals(formula);
            } else if self.quota == 1 {
                // With one star, the matchings see all that leftovers would.
                for corner in squares(1..n, 1..n) {
                    formula
                        .require_atoms(0..=1, self.block(corner).map(|square| self.atom(square)));
                }
            } else {
                self.write_blocks(formula);
                self.write_leftovers(formula);
            }
            restrict(formula);
            self.write_matchings(formula);
            Some(())
        })
    }

    #[inline(always)]
    fn line_of(&self, kind: usize, (row, column): (usize, usize)) -> usize {
        match kind {
            ROW => row,
            COLUMN => column,
            _ => self.regions.at(row * self.n + column).into(),
        }
    }

    #[inline(always)]
    fn atom(&self, (row, column): (usize, usize)) -> usize {
        row * self.n + column
    }

    fn write_quotas(&self, formula: &mut Formula<'_>) {
        let (n, quota) = (self.n, self.quota..=self.quota);
        for row in WideMembers(self.lines[ROW]) {
            formula.require_atoms(quota.clone(), row * n..(row + 1) * n);
        }
        for column in WideMembers(self.lines[COLUMN]) {
            formula.require_atoms(quota.clone(), (0..n).map(|row| row * n + column));
        }
        for region in WideMembers(self.lines[REGION]) {
            let labels = self.regions.iter().enumerate();
            let squares = labels.filter(|&(_, &label)| usize::from(label) == region);
            formula.require_atoms(quota.clone(), squares.map(|(atom, _)| atom));
        }
    }

    fn write_diagonals(&self, formula: &mut Formula<'_>) {
        let n = self.n;
        for sum in 0..2 * n {
            let rows = (sum + 1).saturating_sub(n)..n.min(sum + 1);
            formula.require_atoms(0..=1, rows.clone().map(|row| row * n + sum - row));
            formula.require_atoms(0..=1, rows.map(|row| row * n + n - 1 - (sum - row)));
        }
    }

    /// The squares around a corner of the grid. Corners count from 0 to n each way.
    fn block(
        &self,
        (row, column): (usize, usize),
    ) -> impl Iterator<Item = (usize, usize)> + Clone + use<> {
        let around = |line: usize| line.saturating_sub(1)..self.n.min(line + 1);
        squares(around(row), around(column))
    }

    /// Keeps stars apart, and packs them.
    fn write_blocks(&self, formula: &mut Formula<'_>) {
        let n = self.n;
        let atoms = |corner| self.block(corner).map(|square| self.atom(square));
        let block = |(row, column)| n * n + row * (n + 1) + column;
        for corner in squares(0..n + 1, 0..n + 1) {
            let is_taken = formula.one_of(atoms(corner));
            formula.define(block(corner), is_taken);
        }
        for (between, first) in squares(1..n, 0..2) {
            let along = (0..n + 1).filter(|place| place % 2 == first);
            let count = 2 * self.quota..=2 * self.quota;
            formula
                .require_atoms(count.clone(), along.clone().map(|place| block((between, place))));
            formula.require_atoms(count, along.map(|place| block((place, between))));
        }
        WideMembers(self.lines[REGION]).for_each(|region| self.pack_region(region, formula));
    }

    /// Covers a region with blocks, greedily. If that takes few, most of them hold a star.
    fn pack_region(&self, region: usize, formula: &mut Formula<'_>) {
        let mut uncovered = [0_u64; MAX_REGIONS];
        for square @ (row, column) in squares(0..self.n, 0..self.n) {
            if self.line_of(REGION, square) == region && formula.is_possible(self.atom(square)) {
                uncovered.update(row, |columns| columns | bit(column));
            }
        }
        let (mut corners, most) = (heapless::Vec::<_, 16>::new(), self.quota + SPARE_BLOCKS);
        let mut rest = uncovered;
        let is_in = |set: &[u64], (row, column): (usize, usize)| set.at(row) & bit(column) != 0;
        for square @ (row, column) in squares(0..self.n, 0..self.n) {
            if !is_in(&rest, square) {
                continue;
            }
            let gain = |corner| self.block(corner).filter(|&square| is_in(&rest, square)).count();
            let [left, right] = [(row + 1, column), (row + 1, column + 1)];
            let corner = if gain(left) > gain(right) { left } else { right };
            if corners.len() == most || corners.push(corner).is_err() {
                return;
            }
            self.block(corner)
                .for_each(|(row, column)| _ = rest.update(row, |columns| columns & !bit(column)));
        }
        let mut pieces = [TRUE; 16];
        for (piece, &corner) in pieces.iter_mut().zip(&corners) {
            let squares = self.block(corner).filter(|&square| is_in(&uncovered, square));
            *piece = formula.one_of(squares.map(|square| self.atom(square)));
            self.block(corner).for_each(|(row, column)| {
                _ = uncovered.update(row, |columns| columns & !bit(column))
            });
        }
        formula.require(self.quota..=self.quota, pieces.into_iter().take(corners.len()));
    }

    fn write_leftovers(&self, formula: &mut Formula<'_>) {
        let n = self.n;
        let mut sizes = [0_u16; MAX_REGIONS];
        for square in squares(0..n, 0..n).filter(|&square| formula.is_possible(self.atom(square))) {
            sizes.update(self.line_of(REGION, square), |size| size + 1);
        }
        for (kind, first) in squares(ROW..REGION, 0..n) {
            let mut inside = [0_u16; MAX_REGIONS];
            // A run that ends at the far side says the same as the rest of the board.
            for last in first..n - 1 {
                for square in
                    (0..n).map(|place| if kind == ROW { (last, place) } else { (place, last) })
                {
                    let is_possible = formula.is_possible(self.atom(square));
                    inside.update(self.line_of(REGION, square), |count| {
                        count + u16::from(is_possible)
                    });
                }
                let (mut regions, mut leftovers) = (0, 0);
                for (region, (&inside, &size)) in inside.iter().zip(&sizes).enumerate() {
                    regions |= u64::from(2 * inside > size) << region;
                    leftovers += usize::from(inside.min(size - inside));
                }
                if leftovers <= n {
                    self.write_leftover(kind, first..last + 1, regions, formula);
                }
            }
        }
    }

    /// The stars in a run of lines, less those in some regions, are a known number.
    fn write_leftover(
        &self,
        kind: usize,
        run: Range<usize>,
        regions: u64,
        formula: &mut Formula<'_>,
    ) {
        let sides = squares(0..self.n, 0..self.n).filter_map(|square| {
            let is_in_run = run.contains(&self.line_of(kind, square));
            let is_in_region = regions & bit(self.line_of(REGION, square)) != 0;
            (is_in_run != is_in_region).then(|| (self.atom(square), is_in_run))
        });
        // Counting the empty squares of those that stick out turns the difference into a sum.
        let sticking_out = sides.clone().filter(|&(_, is_in_run)| !is_in_run).count();
        let [plus, minus] =
            [run.len(), regions.count_ones() as usize].map(|lines| lines * self.quota);
        let count = (plus + sticking_out).checked_sub(minus).unwrap_or(usize::MAX);
        formula.require_signed(count..=count, sides);
    }

    fn write_matchings(&self, formula: &mut Formula<'_>) {
        let pairs = [(ROW, COLUMN), (ROW, REGION), (COLUMN, REGION)];
        for (left, right) in pairs.into_iter().take(if self.regions.is_empty() { 1 } else { 3 }) {
            let edge = |square| {
                (self.atom(square), self.line_of(left, square), self.line_of(right, square))
            };
            formula.note_matching(self.quota, squares(0..self.n, 0..self.n).map(edge));
        }
    }
}

/// The squares of a row that are taken in the solution that the learning search has just found.
pub(super) fn taken(learner: &Learner<'_>, n: usize, row: usize) -> u64 {
    (0..n)
        .filter(|column| learner.holds(row * n + column))
        .fold(0, |taken, column| taken | bit(column))
}

fn squares(
    rows: Range<usize>,
    columns: Range<usize>,
) -> impl Iterator<Item = (usize, usize)> + Clone {
    rows.flat_map(move |row| columns.clone().map(move |column| (row, column)))
}
