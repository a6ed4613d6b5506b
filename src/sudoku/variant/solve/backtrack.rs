//! The small search, which suits chips and everyday puzzles.
//!
//! It guesses in the cell with the fewest digits per *weight*, which grows whenever a filter that
//! the cell is in fails, so it gravitates to the hard part of the grid. Until the first solution it
//! starts over now and then, with its weights kept and more dead ends allowed.
//!
//! The *path* is the truth: for each guess a cell and its untried digits, of which the lowest is
//! being tried. Snapshots of the board are only a cache, so any number of them will do.

use super::board::{CellBoard, FailedFilter, Filters, SUMS, state_len};
use super::derive::Area;
#[cfg(all(vectors, not(small)))]
use super::lanes::Lanes;
use super::sums::{Derived, Sum};
use crate::bits::{is_single, lowest_index, ones};
use crate::lookup::Lookup;
use crate::simd::cpu::Cpu;
use crate::sudoku::variant::rules::puzzle::Puzzle;
use crate::sudoku::variant::rules::view::Rules;
use crate::workspace::Arena;

// No measurement of these is on record. None changes a verdict.

/// The search first starts over at this many dead ends, and then it derives further sums. With
/// fewer, everyday puzzles pay for sums that they do not need.
const FIRST_RESTART: u32 = 16;
/// Each restart comes after this many times the dead ends of the one before. A lower factor
/// leaves a bad start sooner, and repeats more work on a puzzle with no solution.
const RESTART_GROWTH: u32 = 4;
/// Each cell starts with the weight of this many dead ends, so that the first few do not mislead.
const FIRST_WEIGHT: u16 = 4;
/// From this size a look for subsets at the root costs less than the guesses that it saves.
const LARGE_SIZE: u8 = 13;
/// All weights are halved when one passes this, so that none overflows.
const MAX_WEIGHT: u16 = 1 << 15;
/// More snapshots than this would seldom be used.
const MAX_SNAPSHOTS: usize = 32;

/// The bytes that the search cannot do without.
pub(super) const fn min_bytes(size: usize) -> usize {
    let for_each_cell = size_of::<Filters>() + size_of::<u32>() + 2 * size_of::<u16>();
    size_of::<Filters>() + size * size * for_each_cell + 2 * state_len(size) * size_of::<u32>()
}

/// The bytes that it can use.
pub(super) const fn max_bytes(size: usize) -> usize {
    let snapshots = (MAX_SNAPSHOTS * size_of::<u32>()).saturating_mul(state_len(size));
    let bytes = min_bytes(size) + max_derived(size) * size_of::<Derived>();
    #[cfg(all(vectors, not(small)))]
    let bytes = bytes + Lanes::max_bytes(size);
    bytes.saturating_add(snapshots)
}

const fn max_derived(size: usize) -> usize {
    size * size
}

/// What the search does next.
#[derive(Clone, Copy, Debug)]
enum Next {
    Finished,
    /// Settle the board, and guess.
    Forward,
    /// Give up the latest guess.
    Back,
    /// Look for a sum in this area.
    Derive(Area),
}

/// What a turn came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    Busy,
    DeadEnd,
    Solved,
}

/// The part of the search that is not in the workspace.
#[derive(Clone, Debug)]
pub(super) struct Progress {
    next: Next,
    /// The length of the path.
    depth: u16,
    /// Whether the path's last cell has only lost a digit, and its next guess is still to come.
    is_between_guesses: bool,
    /// The boards before the guesses from this depth on have snapshots.
    first_snapshot: u16,
    derived: u16,
    dead_ends: u32,
    /// The number of dead ends at which to start over.
    restart_at: u32,
    /// Whether a solution has been found, after which starting over would find it again.
    is_committed: bool,
}

impl Progress {
    pub(super) const FINISHED: Self = Self {
        next: Next::Finished,
        depth: 0,
        is_between_guesses: false,
        first_snapshot: 0,
        derived: 0,
        dead_ends: 0,
        restart_at: FIRST_RESTART,
        is_committed: false,
    };
}

/// The search and its workspace, for the length of one call.
pub(super) struct Backtrack<'a> {
    progress: &'a mut Progress,
    pub(super) board: CellBoard<'a>,
    #[cfg(all(vectors, not(small)))]
    lanes: Option<Lanes<'a>>,
    /// The board before the first guess.
    root: &'a mut [u32],
    path_digits: &'a mut [u32],
    path_cells: &'a mut [u16],
    weights: &'a mut [u16],
    derived: &'a mut [Derived],
    snapshots: &'a mut [u32],
    /// The number of snapshots, which is a power of two or zero.
    slots: u16,
}

impl<'a> Backtrack<'a> {
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn new(
        progress: &'a mut Progress,
        rules: Rules<'a>,
        workspace: &'a mut [u64],
    ) -> Option<Self> {
        let (size, cells) = (usize::from(rules.size()), usize::from(rules.cell_count()));
        let mut arena = Arena::new(workspace);
        let (due, filters_of) = (arena.one()?, arena.slice(cells)?);
        let (state, root) = (arena.slice(state_len(size))?, arena.slice(state_len(size))?);
        let path_digits = arena.slice(cells)?;
        let (path_cells, weights) = (arena.slice(cells)?, arena.slice(cells)?);
        // Sums are worth more than snapshots. Halving spares a chip a division.
        let mut sums = if rules.cage_count() == 0 { 0 } else { max_derived(size) };
        while sums * size_of::<Derived>() > arena.bytes_left() {
            sums /= 2;
        }
        let derived = arena.slice(sums)?;
        #[cfg(all(vectors, not(small)))]
        let mut lanes = Lanes::take_from(&mut arena, size);
        let mut slots = MAX_SNAPSHOTS;
        while slots * state_len(size) > arena.bytes_left() / size_of::<u32>() {
            slots /= 2;
        }
        let snapshots = arena.slice(slots * state_len(size))?;
        #[cfg(all(vectors, not(small)))]
        lanes.iter_mut().for_each(|lanes| lanes.take_more_from(&mut arena, rules));
        let board = CellBoard { rules, state, filters_of, due };
        let slots = slots as u16;
        Some(Self {
            progress,
            board,
            #[cfg(all(vectors, not(small)))]
            lanes,
            root,
            path_digits,
            path_cells,
            weights,
            derived,
            snapshots,
            slots,
        })
    }

    /// Starts on a puzzle's givens and marks.
    #[inline(always)]
    pub(super) fn load(&mut self, puzzle: &Puzzle) {
        *self.progress = Progress { next: Next::Forward, ..Progress::FINISHED };
        *self.board.due = [0; 2];
        self.board.index_filters();
        #[cfg(all(vectors, not(small)))]
        if let Some(lanes) = &mut self.lanes {
            lanes.load(self.board.rules);
        }
        self.board.state.fill(0);
        self.weights.fill(FIRST_WEIGHT);
        self.set_cells(|cell, _| puzzle.allowed(cell));
    }

    /// Before the first turn, holds each cell to the digits that `allowed` gives.
    #[inline(always)]
    pub(super) fn restrict(&mut self, allowed: impl Fn(u16) -> u32) {
        self.set_cells(|cell, digits| digits & allowed(cell));
    }

    #[inline(always)]
    fn set_cells(&mut self, change: impl Fn(u16, u32) -> u32) {
        for cell in 0..self.board.rules.cell_count() {
            let digits = self.board.state.update(cell, |digits| change(cell, digits));
            if digits == 0 {
                self.progress.next = Next::Finished;
            }
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        matches!(self.progress.next, Next::Finished)
    }

    pub(super) fn has_guessed(&self) -> bool {
        self.progress.depth != 0
    }

    /// Does one unit of work.
    #[inline(always)]
    pub(super) fn take_turn(&mut self, cpu: Cpu) -> Turn {
        match self.progress.next {
            Next::Finished => {}
            Next::Derive(area) => self.derive(area),
            Next::Back => self.give_up_guess(),
            Next::Forward => {
                if let Err(failed) = self.settle(cpu) {
                    self.add_weight(failed);
                    return Turn::DeadEnd;
                }
                if !self.guess() {
                    (self.progress.next, self.progress.is_committed) = (Next::Back, true);
                    return Turn::Solved;
                }
            }
        }
        Turn::Busy
    }

    /// On a host, it may go on to overlaps and subsets.
    #[inline(always)]
    fn settle(&mut self, cpu: Cpu) -> Result<(), FailedFilter> {
        self.run_filters(cpu, self.progress.dead_ends != 0)?;
        if cfg!(not(small)) && self.wants_subsets() {
            self.board.make_houses_due();
            while !self.board.is_settled() {
                self.run_filters(cpu, true)?;
                self.board.filter_subsets()?;
            }
        }
        Ok(())
    }

    /// The root of a large grid does, and that of any other once it has proved hard.
    fn wants_subsets(&self) -> bool {
        let Progress { depth, is_between_guesses, dead_ends, .. } = *self.progress;
        match depth {
            0 if self.board.rules.size() < LARGE_SIZE => false,
            0 => !self.board.cells().iter().all(|&digits| is_single(digits)),
            1 => is_between_guesses && dead_ends >= FIRST_RESTART,
            _ => false,
        }
    }

    #[inline(always)]
    #[allow(unused_variables, reason = "some are only for lanes")]
    fn run_filters(&mut self, cpu: Cpu, is_hard: bool) -> Result<(), FailedFilter> {
        let derived = self.derived.span(0..self.progress.derived);
        #[cfg(all(vectors, not(small)))]
        if let Some(lanes) = &mut self.lanes
            && let Some(outcome) = lanes.settle(cpu, &mut self.board, derived, is_hard)
        {
            return outcome;
        }
        self.board.settle(derived)
    }

    /// Adds weight to the cells of a filter that has failed. A host spares those that are still open.
    #[inline(never)]
    fn add_weight(&mut self, failed: FailedFilter) {
        let cells = match failed {
            FailedFilter::House(house) => self.board.rules.house(house),
            FailedFilter::Sum(sum) => {
                self.board.sum(sum.into(), self.derived).map_or(&[][..], |sum| sum.cells)
            }
        };
        let mut heaviest = 0;
        for &cell in cells {
            let is_to_blame = cfg!(small) || is_single(self.board.state.at(cell));
            heaviest =
                heaviest.max(self.weights.update(cell, |weight| weight + u16::from(is_to_blame)));
        }
        if heaviest > MAX_WEIGHT {
            self.weights.iter_mut().for_each(|weight| *weight = weight.div_ceil(2));
        }
        self.progress.dead_ends = self.progress.dead_ends.wrapping_add(1);
        self.progress.next = Next::Back;
    }

    /// Says whether any cell was left to guess in.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn guess(&mut self) -> bool {
        let mut retried = None;
        if core::mem::take(&mut self.progress.is_between_guesses) {
            let cell = self.path_cells.at(self.progress.depth - 1);
            // A cell that is down to one digit stays on the path, for the boards after it to be
            // rebuilt from. The root is never rebuilt.
            if !is_single(self.board.state.at(cell)) {
                (retried, self.progress.depth) = (Some(cell), self.progress.depth - 1);
            } else if self.progress.depth == 1 {
                self.progress.depth = 0;
            } else {
                self.path_digits.set(self.progress.depth - 1, self.board.state.at(cell));
            }
        }
        let Some(cell) = retried.or_else(|| self.tightest_cell()) else { return false };
        let (depth, digits) = (self.progress.depth, self.board.state.at(cell));
        self.save(depth);
        self.path_cells.set(depth, cell);
        self.path_digits.set(depth, digits);
        self.progress.depth += 1;
        self.board.narrow(cell, lowest(digits));
        true
    }

    /// The open cell with the fewest digits per weight.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn tightest_cell(&self) -> Option<u16> {
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        for (cell, (&digits, &weight)) in (0..).zip(self.board.cells().iter().zip(&*self.weights)) {
            let (count, weight) = (ones(digits), u32::from(weight) * u32::from(!is_single(digits)));
            if count * best_weight < best_count * weight {
                (best, best_count, best_weight) = (Some(cell), count, weight);
            }
        }
        best
    }

    /// Goes back to the latest cell that has an untried digit, or to the root if it is time to.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn give_up_guess(&mut self) {
        let progress = &mut *self.progress;
        // A cell that is between guesses has failed with all its digits.
        progress.depth -= u16::from(core::mem::take(&mut progress.is_between_guesses));
        let path = self.path_digits.span(0..progress.depth);
        let Some(mut last) = path.iter().rposition(|&digits| !is_single(digits)) else {
            progress.next = Next::Finished;
            return;
        };
        let mut refuted = lowest(self.path_digits.at(last));
        self.path_digits.update(last, |digits| digits ^ refuted);
        progress.next = Next::Forward;
        if progress.dead_ends == progress.restart_at {
            if progress.restart_at == FIRST_RESTART && !self.derived.is_empty() {
                progress.next = Next::Derive(Area::FIRST);
            }
            if !progress.is_committed {
                (last, refuted) = (0, 0);
            }
            progress.restart_at = progress.restart_at.wrapping_mul(RESTART_GROWTH);
        }
        (progress.depth, progress.is_between_guesses) = (last as u16 + 1, true);
        self.restore(last as u16);
        // With no solution so far that guess led to none, and nor would a digit that is just like it.
        let interchangeable =
            if self.progress.is_committed { 0 } else { self.board.interchangeable(refuted) };
        let untried = self.path_digits.update(last, |digits| digits & !interchangeable);
        if !self.board.narrow(self.path_cells.at(last), untried) {
            self.progress.next = Next::Back;
        }
    }

    #[inline(always)]
    fn save(&mut self, depth: u16) {
        let oldest = (depth + 1).saturating_sub(self.slots);
        self.progress.first_snapshot = self.progress.first_snapshot.min(depth).max(oldest);
        if depth == 0 {
            copy(self.board.state, self.root);
        } else if self.slots != 0 {
            let slot = self.slot(depth);
            copy(self.board.state, self.snapshots.span_mut(slot));
        }
    }

    /// Brings back the board as it was before the guess at `depth`, or one that settles to it.
    #[inline(always)]
    fn restore(&mut self, depth: u16) {
        *self.board.due = [0; 2];
        if depth != 0 && depth >= self.progress.first_snapshot {
            return copy(self.snapshots.span(self.slot(depth)), self.board.state);
        }
        copy(self.root, self.board.state);
        for earlier in 0..depth {
            self.board.narrow(self.path_cells.at(earlier), lowest(self.path_digits.at(earlier)));
        }
    }

    #[inline(always)]
    fn slot(&self, depth: u16) -> core::ops::Range<usize> {
        let start = usize::from(depth & self.slots.wrapping_sub(1)) * self.root.len();
        start..start + self.root.len()
    }

    /// Adds the sum of one area.
    #[inline(never)]
    fn derive(&mut self, area: Area) {
        let count = usize::from(self.progress.derived);
        if let Some((earlier, [sum, ..])) = self.derived.split_at_mut_checked(count)
            && self.board.derive(area, self.root, sum).is_some()
            && !earlier.iter().any(|other| other.iter().eq(&*sum))
        {
            let number = usize::from(self.board.rules.cage_count()) + count;
            self.board.add_filter(SUMS, number, Sum::unpack(sum).cells);
            self.progress.derived += 1;
        }
        let next = area.next(self.board.rules.size(), self.board.rules.house_count());
        let has_room = usize::from(self.progress.derived) < self.derived.len();
        self.progress.next = next.filter(|_| has_room).map_or(Next::Forward, Next::Derive);
    }

    /// Writes the digits of the solution just found.
    pub(super) fn write_solution(&self, solution: &mut [u8]) {
        for (digit, &digits) in solution.iter_mut().zip(self.board.cells()) {
            *digit = lowest_index(digits) as u8 + 1;
        }
    }

    /// What is left to search at a dead end: the root, and for each guess its cell and its untried
    /// digits, of which the lowest is the guess.
    pub(super) fn remainder(&self) -> (&[u32], impl Iterator<Item = (u16, u32)> + Clone) {
        let cells = self.path_cells.span(0..self.progress.depth).iter().copied();
        (self.root, cells.zip(self.path_digits.iter().copied()))
    }

    pub(super) fn sums(&self) -> impl Iterator<Item = Sum<'_>> {
        (0..)
            .map_while(|number| self.board.sum(number, self.derived.span(0..self.progress.derived)))
    }
}

#[inline(always)]
pub(super) fn lowest(digits: u32) -> u32 {
    digits & digits.wrapping_neg()
}

#[inline(always)]
fn copy(from: &[u32], to: &mut [u32]) {
    debug_assert_eq!(from.len(), to.len());
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}
