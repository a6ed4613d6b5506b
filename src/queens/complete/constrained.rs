//! The search of a board with constraints.
//!
//! Every row and column, a *line* for short, needs one queen. A line with one square left
//! is filled at once. Otherwise the search picks the line with the fewest squares, tries one, and
//! on coming back bans it and chooses afresh. A line's count is divided by a weight that grows each
//! time that line runs out of squares, so the search gravitates to the hard part of the board.
//!
//! An unlucky early guess can cost hours on a large, open board. So until the first solution turns
//! up, the search starts over now and then, with its weights kept and twice as many dead ends allowed.

use super::puzzle::{MAX_PUZZLE_SIZE, Puzzle, all_lines};
use crate::bits::{WideMembers, bit, ones_wide, stir};
use crate::learn::DeadEndAllowance;
use crate::{Budget, Step};

// A level is the open lines of each kind, and then each row's open squares.
const ROW: usize = 0;
const COLUMN: usize = 1;
const KINDS: usize = 2;

/// Weights stay small enough to multiply by a count, and are halved when one gets there.
const MAX_WEIGHT: u16 = u16::MAX;
/// The search starts over at this many dead ends, and at each higher power of two. Without
/// restarts, some open 64 × 64 boards take hours. An earlier one has less in the weights to go by.
const FIRST_RESTART: u32 = 64;

pub(crate) const fn workspace_words(n: usize) -> usize {
    // A level for the root and each guess but the last row's, and then the weights.
    n * (KINDS + n) + (KINDS * n * size_of::<u16>()).div_ceil(8)
}

/// A row or a column.
#[derive(Clone, Copy)]
struct Line {
    kind: usize,
    number: usize,
}

impl Line {
    /// Its place among all lines.
    #[inline(always)]
    fn index(self) -> usize {
        KINDS * self.number + self.kind
    }
}

/// The search's place. All else is in the workspace.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    pub(crate) n: u8,
    /// The levels in use. The search has finished when there are none.
    depth: u8,
    /// The row and column of the guess that the root has banned but not yet refuted.
    root_guess: [u8; 2],
    /// The dead ends so far, which also vary the choice of square.
    dead_ends: u32,
    /// Whether a solution has been found, after which starting over would find it again.
    is_committed: bool,
    /// Whether to leave `columns` as it is.
    pub(crate) keeps_columns: bool,
    pub(crate) columns: [u8; MAX_PUZZLE_SIZE],
}

impl Progress {
    pub(crate) const FINISHED: Self = Self {
        n: 0,
        depth: 0,
        root_guess: [0; 2],
        dead_ends: 0,
        is_committed: false,
        keeps_columns: false,
        columns: [0; MAX_PUZZLE_SIZE],
    };

    pub(crate) fn finish(&mut self) {
        self.depth = 0;
    }

    #[cfg(not(small))]
    pub(super) fn is_finished(&self) -> bool {
        self.depth == 0
    }

    /// Notes that the deepest level has been searched by other means.
    #[cfg(not(small))]
    pub(super) fn drop_level(&mut self) {
        self.depth = self.depth.saturating_sub(1);
    }
}

pub(crate) struct Completion<'a> {
    progress: &'a mut Progress,
    levels: &'a mut [u64],
    weights: &'a mut [u16],
}

/// The best line to branch on so far.
struct Choice {
    line: Line,
    count: u32,
    weight: u32,
}

impl Choice {
    /// Empty and forced lines come first. Others compare by count over weight.
    #[inline(always)]
    fn beats(&self, other: &Self) -> bool {
        if self.count.min(other.count) <= 1 {
            self.count < other.count
        } else {
            self.count * other.weight < other.count * self.weight
        }
    }
}

impl<'a> Completion<'a> {
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(crate) fn new(progress: &'a mut Progress, workspace: &'a mut [u64]) -> Option<Self> {
        let n = usize::from(progress.n);
        let (levels, rest) = workspace.split_at_mut_checked(n * (KINDS + n))?;
        let weights = bytemuck::must_cast_slice_mut(rest).get_mut(..KINDS * n)?;
        Some(Self { progress, levels, weights })
    }

    /// Sets up the root. A given queen is a row with one square left, so givens that clash are a
    /// dead end like any other.
    #[inline(always)]
    pub(crate) fn load(&mut self, puzzle: &Puzzle<'_>) {
        let all = all_lines(puzzle.n);
        self.progress.depth = 1;
        (self.progress.dead_ends, self.progress.is_committed, self.progress.keeps_columns) =
            (0, false, false);
        self.weights.iter_mut().for_each(|weight| *weight = 1);
        let Some((open, rows)) = self.levels.split_first_chunk_mut::<KINDS>() else { return };
        *open = [all; KINDS];
        for (row, squares) in rows.iter_mut().take(puzzle.size()).enumerate() {
            let [queens, blocked] =
                [puzzle.queens, puzzle.blocked].map(|masks| masks.get(row).copied().unwrap_or(0));
            let allowed = match queens {
                0 => all,
                _ if queens.is_power_of_two() => queens,
                _ => 0,
            };
            *squares = allowed & !blocked;
        }
    }

    /// Searches for the next solution. A unit of budget places one queen or meets one dead end.
    /// Returns nothing if it uses up its allowance of dead ends.
    #[inline(always)]
    pub(crate) fn advance(
        &mut self,
        allowance: &mut DeadEndAllowance,
        budget: &mut Budget,
    ) -> Option<Step<()>> {
        while self.progress.depth != 0 {
            if !budget.spend() {
                return Some(Step::Paused);
            }
            match self.take_turn() {
                Some(true) => {
                    self.progress.is_committed = true;
                    allowance.note_solution();
                    return Some(Step::Found(()));
                }
                None if allowance.note_dead_end() => return None,
                _ => {}
            }
        }
        Some(Step::Finished)
    }

    /// The open lines, and the open squares of each row.
    #[cfg(not(small))]
    pub(super) fn deepest_level(&self) -> Option<(&[u64; KINDS], &[u64])> {
        let n = usize::from(self.progress.n);
        let start = usize::from(self.progress.depth.checked_sub(1)?) * (KINDS + n);
        self.levels.get(start..start + KINDS + n)?.split_first_chunk()
    }

    /// Says whether the turn completed a solution, or nothing at a dead end.
    #[inline(always)]
    fn take_turn(&mut self) -> Option<bool> {
        let n = usize::from(self.progress.n);
        self.progress.depth -= 1;
        let levels = self.levels.get_mut(usize::from(self.progress.depth) * (KINDS + n)..)?;
        let (words, deeper) = levels.split_at_mut_checked(KINDS + n)?;

        let mut level = Level::new(words)?;
        let choice = level.choose(self.weights);
        if choice.count == 0 {
            blame(self.weights, choice.line);
            self.note_dead_end();
            return None;
        }
        let random_byte = stir(self.progress.dead_ends, self.progress.depth.into()) >> 24;
        let (row, column) = level.pick_square(choice.line, random_byte * choice.count / 256)?;
        if choice.count > 1 {
            *level.rows.get_mut(row)? ^= bit(column);
            let child = deeper.get_mut(..KINDS + n)?;
            child.iter_mut().zip(words).for_each(|(to, from)| *to = *from);
            level = Level::new(child)?;
            if self.progress.depth == 0 {
                self.progress.root_guess = [row as u8, column as u8];
            }
            self.progress.depth += 1;
        }
        level.place(row, column);
        if !self.progress.keeps_columns {
            self.progress.columns[row % MAX_PUZZLE_SIZE] = column as u8;
        }
        let is_solved = level.open[ROW] == 0;
        self.progress.depth += u8::from(!is_solved);
        Some(is_solved)
    }

    #[inline(always)]
    fn note_dead_end(&mut self) {
        let Progress { depth, root_guess: [row, column], dead_ends, is_committed, .. } =
            self.progress;
        *dead_ends = dead_ends.wrapping_add(1);
        let is_due = *dead_ends >= FIRST_RESTART && dead_ends.is_power_of_two();
        if *depth > 1
            && !*is_committed
            && is_due
            && let Some(squares) = self.levels.get_mut(KINDS + usize::from(*row))
        {
            // The root's guess was never refuted, so its ban is lifted.
            *squares |= bit((*column).into());
            *depth = 1;
        }
    }
}

fn blame(weights: &mut [u16], line: Line) {
    let Some(weight) = weights.get_mut(line.index()) else { return };
    *weight = weight.saturating_add(1);
    // A chip would take hours to get here, so it is spared the code.
    if cfg!(not(small)) && *weight == MAX_WEIGHT {
        weights.iter_mut().for_each(|weight| *weight = weight.div_ceil(2));
    }
}

/// The board at one depth.
struct Level<'a> {
    open: &'a mut [u64; KINDS],
    /// A row that has its queen has no squares.
    rows: &'a mut [u64],
}

impl<'a> Level<'a> {
    #[inline(always)]
    fn new(words: &'a mut [u64]) -> Option<Self> {
        let (open, rows) = words.split_first_chunk_mut()?;
        Some(Self { open, rows })
    }

    #[inline(always)]
    fn squares(&self, row: usize) -> u64 {
        debug_assert!(row < self.rows.len());
        self.rows.get(row).copied().unwrap_or(0)
    }

    /// An empty line if there is one, else a forced one, else the most promising.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn choose(&self, weights: &[u16]) -> Choice {
        if cfg!(not(small))
            && let Some(forced) = self.find_forced()
        {
            return forced;
        }
        let mut best = Choice { line: Line { kind: ROW, number: 0 }, count: 2, weight: 0 };
        let column_counts = cfg!(not(small)).then(|| self.count_columns());
        for (kind, &open) in self.open.iter().enumerate() {
            for number in WideMembers(open) {
                let count = match kind {
                    ROW => ones_wide(self.squares(number)),
                    _ => column_counts
                        .as_ref()
                        .map_or_else(|| self.count_column(number), |counts| counts.get(number)),
                };
                let line = Line { kind, number };
                let weight = weights.get(line.index()).map_or(1, |&weight| weight.into());
                let choice = Choice { line, count, weight };
                if choice.beats(&best) {
                    best = choice;
                }
            }
        }
        best
    }

    /// A short cut for hosts: most turns are settled by a row or column with one square or none.
    #[inline(always)]
    fn find_forced(&self) -> Option<Choice> {
        // The rows with no square and with one; the columns with at least one and at least two.
        let (mut empty_rows, mut forced_rows, mut once, mut twice) = (0, 0, 0, 0);
        for row in WideMembers(self.open[ROW]) {
            let squares = self.squares(row);
            empty_rows |= u64::from(squares == 0) << row;
            forced_rows |= u64::from(squares.is_power_of_two()) << row;
            twice |= once & squares;
            once |= squares;
        }
        let first = |kind, lines, count| {
            let number = WideMembers(lines).next()?;
            Some(Choice { line: Line { kind, number }, count, weight: 1 })
        };
        first(ROW, empty_rows, 0)
            .or_else(|| first(COLUMN, self.open[COLUMN] & !once, 0))
            .or_else(|| first(ROW, forced_rows, 1))
            .or_else(|| first(COLUMN, self.open[COLUMN] & !twice, 1))
    }

    /// One column at a time, which takes less code.
    #[inline(always)]
    fn count_column(&self, column: usize) -> u32 {
        let mask = bit(column);
        self.rows.iter().filter(|&&squares| squares & mask != 0).count() as u32
    }

    #[inline(always)]
    fn count_columns(&self) -> ColumnCounts {
        let mut counts = ColumnCounts([0; 5]);
        WideMembers(self.open[ROW]).for_each(|row| counts.add(self.squares(row)));
        counts
    }

    /// The square of a line that comes after `skip` others.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn pick_square(&self, line: Line, mut skip: u32) -> Option<(usize, usize)> {
        let columns = if line.kind == COLUMN { bit(line.number) } else { u64::MAX };
        for row in if line.kind == ROW { line.number } else { 0 }..self.rows.len() {
            for column in WideMembers(self.squares(row) & columns) {
                let Some(rest) = skip.checked_sub(1) else { return Some((row, column)) };
                skip = rest;
            }
        }
        None
    }

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn place(&mut self, row: usize, column: usize) {
        let queen = bit(column);
        self.open[ROW] &= !bit(row);
        self.open[COLUMN] &= !queen;
        self.rows.get_mut(row).into_iter().for_each(|squares| *squares = 0);
        if cfg!(small) {
            for other in WideMembers(self.open[ROW]) {
                let distance = other.abs_diff(row);
                let lost = queen | bit(column + distance) | bit(column.wrapping_sub(distance));
                self.rows.get_mut(other).into_iter().for_each(|squares| *squares &= !lost);
            }
        } else {
            // Over all rows, open or not, this becomes a few vector instructions.
            for (other, squares) in (0_u64..).zip(&mut *self.rows) {
                let distance = other.abs_diff(row as u64) % 64;
                *squares &= !(queen | queen << distance | queen >> distance);
            }
        }
    }
}

/// Every column's count at once, as binary digits in five words. The top one sticks, since beyond
/// sixteen the exact count hardly matters.
struct ColumnCounts([u64; 5]);

impl ColumnCounts {
    #[inline(always)]
    fn add(&mut self, mut carry: u64) {
        for digit in &mut self.0[..4] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        self.0[4] |= carry;
    }

    #[inline(always)]
    fn get(&self, column: usize) -> u32 {
        let mask = bit(column);
        self.0.iter().rfold(0, |count, digit| count << 1 | u32::from(digit & mask != 0))
    }
}
