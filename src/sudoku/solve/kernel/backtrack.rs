//! The depth-first search over any band [`Kernel`].
//!
//! The path of guesses is the whole truth, at two bytes a guess. Snapshots of the board are only a
//! cache: a ring of the newest few, in whatever workspace there is. To back up past the oldest,
//! the board is rebuilt from the givens and the path, in a single round of propagation.

use bytemuck::Pod;

use super::bands::{Kernel, Verdict, choose_cell, write_solution};
use super::matching::every_house_has_a_matching;
use crate::sudoku::grid::cell::Cell;
use crate::sudoku::grid::digits::Grid;
use crate::{Budget, Step};

/// After this many dead ends the search checks that each house still has a matching. Fewer would
/// slow ordinary hard puzzles, and more would waste time on grids with no solution. It was not
/// measured finely.
const MATCHING_AFTER: u8 = 200;

/// Room for any kernel's board.
const BOARD_WORDS: usize = 40;

/// Every guess fills another cell.
const MAX_DEPTH: usize = 81;

/// A cell, and the digits that are left for it. The lowest is the one being tried.
///
/// ```text
/// 15         9 8                 0
/// [   cell   ][ 9 8 7 6 5 4 3 2 1 ]
/// ```
#[derive(Clone, Copy)]
pub(super) struct Guess(u16);

impl Guess {
    const CELL_SHIFT: u32 = 9;
    const DIGITS: u16 = (1 << Self::CELL_SHIFT) - 1;

    #[inline(always)]
    fn new(cell: Cell, digits: u16) -> Self {
        Self((cell.index() as u16) << Self::CELL_SHIFT | digits)
    }

    #[inline(always)]
    pub(super) fn cell(self) -> Cell {
        Cell::nth((self.0 >> Self::CELL_SHIFT) as u8)
    }

    #[inline(always)]
    pub(super) fn digits(self) -> u16 {
        self.0 & Self::DIGITS
    }

    #[inline(always)]
    pub(super) fn digit(self) -> u16 {
        self.digits() & self.digits().wrapping_neg()
    }

    #[inline(always)]
    pub(super) fn is_last_try(self) -> bool {
        self.digit() == self.digits()
    }
}

/// Where to write the solution that is found.
#[derive(Clone, Copy)]
pub(crate) enum Keep {
    Nothing,
    Solution,
    /// Beside the previous solution. This ends the search.
    Second,
}

/// What the next unit of work does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Nothing,
    Load,
    Guess,
    BackUp,
}

#[derive(Clone)]
pub(crate) struct Backtracker {
    next: Next,
    depth: u8,
    dead_ends: u8,
    /// The ring's next free slot.
    slot: u8,
    /// How many of the newest guesses that have digits left also have a snapshot.
    snapshots: u8,
    /// A cell and the only digits that it may take, or no digits for no such limit.
    limit: Guess,
    board: [u32; BOARD_WORDS],
    path: [Guess; MAX_DEPTH],
    /// The C state has no room for a third grid, so a search that [`Keep::Second`] has ended keeps
    /// that solution where its givens were.
    givens_or_second: Grid,
    pub(crate) solution: Grid,
}

impl Backtracker {
    pub(crate) const FINISHED: Self = Self {
        next: Next::Nothing,
        depth: 0,
        dead_ends: 0,
        slot: 0,
        snapshots: 0,
        limit: Guess(0),
        board: [0; BOARD_WORDS],
        path: [Guess(0); MAX_DEPTH],
        givens_or_second: Grid::EMPTY,
        solution: Grid::EMPTY,
    };

    #[inline(always)]
    pub(crate) fn givens(&self) -> &Grid {
        &self.givens_or_second
    }

    /// Restart after changing them.
    #[inline(always)]
    pub(crate) fn givens_mut(&mut self) -> &mut Grid {
        &mut self.givens_or_second
    }

    /// What [`Keep::Second`] kept.
    #[inline(always)]
    pub(crate) fn second_solution(&self) -> &Grid {
        debug_assert!(self.is_finished());
        &self.givens_or_second
    }

    /// Starts over from the givens.
    #[inline(always)]
    pub(crate) fn restart(&mut self) {
        (self.next, self.depth, self.dead_ends, self.slot, self.snapshots) =
            (Next::Load, 0, 0, 0, 0);
        self.limit = Guess(0);
    }

    /// Starts over, for solutions in which a blank `cell` is not `digit`.
    pub(crate) fn restart_without(&mut self, cell: Cell, digit: u8) {
        self.restart();
        self.limit = Guess::new(cell, Guess::DIGITS & !(1_u16.wrapping_shl(digit.into()) >> 1));
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.next == Next::Nothing
    }

    pub(crate) fn finish(&mut self) {
        (self.next, self.snapshots) = (Next::Nothing, 0);
    }

    pub(crate) fn forget_snapshots(&mut self) {
        (self.slot, self.snapshots) = (0, 0);
    }

    /// Searches for the next solution. A unit of budget is one round of propagation.
    #[inline(always)]
    pub(crate) fn advance<K: Kernel>(
        &mut self,
        kernel: K,
        ring: &mut [u64],
        keep: Keep,
        budget: &mut Budget,
    ) -> Step<()> {
        let ring = boards(ring);
        loop {
            if self.next == Next::BackUp && !self.drop_spent_guesses() || self.next == Next::Nothing
            {
                self.finish();
                return Step::Finished;
            }
            if !budget.spend() {
                return Step::Paused;
            }
            let changed = match self.next {
                Next::Guess => self.guess(kernel, ring),
                Next::BackUp => self.try_next_digit(kernel, ring),
                _ => self.rebuild(kernel),
            };
            let is_quick = self.is_quick::<K>();
            let board = board_in::<K>(&mut self.board);
            self.next = Next::BackUp;
            match changed
                .map_or(Verdict::Dead, |changed| kernel.propagate(board, changed, is_quick))
            {
                Verdict::Dead => self.dead_ends = self.dead_ends.saturating_add(1),
                Verdict::Open => self.next = Next::Guess,
                Verdict::Solved => {
                    match keep {
                        Keep::Nothing => {}
                        Keep::Solution => write_solution::<K>(board, &mut self.solution),
                        Keep::Second => {
                            write_solution::<K>(board, &mut self.givens_or_second);
                            self.finish();
                        }
                    }
                    return Step::Found(());
                }
            }
        }
    }

    /// It never turns quick again. If it did, a snapshot could know more than a rebuilt board, and the
    /// order of solutions would depend on the workspace.
    #[inline(always)]
    fn is_quick<K: Kernel>(&self) -> bool {
        K::STARTS_QUICK && self.dead_ends == 0
    }

    /// Pops the guesses that have no digit left, and says whether any other remains.
    #[inline(always)]
    fn drop_spent_guesses(&mut self) -> bool {
        while self.last_guess().is_some_and(|guess| guess.is_last_try()) {
            self.depth -= 1;
        }
        self.depth != 0
    }

    #[inline(always)]
    fn last_guess(&mut self) -> Option<&mut Guess> {
        self.path.get_mut(usize::from(self.depth).wrapping_sub(1))
    }

    // The next three set up a board to propagate. They return the kernel's note of what changed,
    // or `None` if the board is already dead.

    #[inline(always)]
    fn guess<K: Kernel>(&mut self, kernel: K, ring: &mut [K::Board]) -> Option<u32> {
        let is_quick = self.is_quick::<K>();
        let board = board_in::<K>(&mut self.board);
        // The count starts again only when a board passes, so a subtree with no matching unwinds at
        // once.
        if self.dead_ends >= MATCHING_AFTER {
            every_house_has_a_matching::<K>(board).then_some(())?;
            self.dead_ends = if K::STARTS_QUICK { 1 } else { 0 };
        }
        let cell = choose_cell(kernel, board, is_quick);
        let guess = Guess::new(cell, K::digits(board, cell));
        debug_assert!(usize::from(self.depth) < MAX_DEPTH);
        *self.path.get_mut(usize::from(self.depth))? = guess;
        self.depth += 1;
        if let Some(snapshot) = ring.get_mut(usize::from(self.slot)) {
            *snapshot = *board;
            self.slot = if usize::from(self.slot) + 1 == ring.len() { 0 } else { self.slot + 1 };
            self.snapshots = (self.snapshots + 1).min(ring.len() as u8);
        }
        Some(kernel.restrict(board, cell, guess.digit()))
    }

    #[inline(always)]
    fn try_next_digit<K: Kernel>(&mut self, kernel: K, ring: &[K::Board]) -> Option<u32> {
        let guess = self.last_guess()?;
        guess.0 ^= guess.digit();
        let guess = *guess;
        let newest = if self.slot == 0 { ring.len() } else { self.slot.into() }.wrapping_sub(1);
        let Some(snapshot) = ring.get(newest).filter(|_| self.snapshots != 0) else {
            return self.rebuild(kernel);
        };
        let board = board_in::<K>(&mut self.board);
        *board = *snapshot;
        if guess.is_last_try() {
            (self.slot, self.snapshots) = (newest as u8, self.snapshots - 1);
        }
        Some(kernel.restrict(board, guess.cell(), guess.digit()))
    }

    #[inline(always)]
    fn rebuild<K: Kernel>(&mut self, kernel: K) -> Option<u32> {
        let board = board_in::<K>(&mut self.board);
        kernel.load(board, &self.givens_or_second).then_some(())?;
        if self.limit.digits() != 0 {
            kernel.restrict(board, self.limit.cell(), self.limit.digits());
        }
        for guess in self.path.iter().take(self.depth.into()) {
            kernel.restrict(board, guess.cell(), guess.digit());
        }
        Some(u32::MAX)
    }
}

/// What it takes to finish the search elsewhere.
#[cfg(vectors)]
impl Backtracker {
    pub(crate) fn dead_ends(&self) -> u8 {
        self.dead_ends
    }

    /// The guesses that led to the dead end just met, from the first.
    pub(super) fn guesses(&self) -> impl Iterator<Item = Guess> {
        debug_assert!(self.next == Next::BackUp && self.limit.digits() == 0);
        self.path.iter().copied().take(self.depth.into())
    }

    /// Ends the search with the last solution that it would have found.
    pub(crate) fn finish_with(&mut self, last: &Grid, keep: Keep) {
        match keep {
            Keep::Nothing => {}
            Keep::Solution => self.solution = *last,
            Keep::Second => self.givens_or_second = *last,
        }
        self.finish();
    }
}

#[inline(always)]
fn board_in<K: Kernel>(words: &mut [u32; BOARD_WORDS]) -> &mut K::Board {
    bytemuck::from_bytes_mut(&mut bytemuck::bytes_of_mut(words)[..size_of::<K::Board>()])
}

/// As many boards as fit, up to the deepest path.
#[inline(always)]
fn boards<Board: Pod>(words: &mut [u64]) -> &mut [Board] {
    let each = size_of::<Board>() / size_of::<u64>();
    let count = small_quotient(words.len().min(MAX_DEPTH * each), each);
    words
        .get_mut(..count * each)
        .and_then(|words| bytemuck::try_cast_slice_mut(words).ok())
        .unwrap_or_default()
}

/// Divides by a constant by multiplying with its reciprocal, since a Cortex-M0 would otherwise link
/// a routine for division. It is exact while the product of the two is below 2¹⁶.
#[inline(always)]
fn small_quotient(dividend: usize, divisor: usize) -> usize {
    const ONE: u32 = 1 << 16;
    let quotient = (dividend as u32 * ONE.div_ceil(divisor as u32) / ONE) as usize;
    debug_assert_eq!(quotient, dividend / divisor);
    quotient
}
