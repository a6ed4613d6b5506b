//! Shares the branches of one puzzle among the lanes.
//!
//! A *fork* is a snapshot with a cell to guess in, and all that is left of the search is one stack
//! of them. A round takes the newest few and gives each two lanes, one for the cell's lowest digit
//! and one for its others. Every lane that is still open after the sweeps goes back as a new fork.
//!
//! ```text
//! stack  A B C D        lanes  C1    C2    D1    D2          stack  A B C2 D1 D2
//!            └─┴──────>        dead  open  open  open  ────>
//! ```
//!
//! The order of that search depends on the number of lanes, so it never chooses between solutions.
//! It answers only if there is at most one, and otherwise the caller goes on in its own order.

use super::board::{Digits, LaneBoard, board_words, each};
use super::snapshots::{
    CELL_TO_GUESS, MAX_LANES, PADDED_CELLS, Slot, Snapshot, write_candidates, write_digits,
};
use super::{survey, sweep};
use crate::simd::{Simd, vectorized};
use crate::sudoku::grid::digits::Grid;
use crate::sudoku::solve::kernel::backtrack::Backtracker;
use crate::workspace::{Arena, words_for};

/// The room that [`finish`] needs with vectors of up to 256 bits.
pub(crate) const ROOM_WORDS: usize = words_for::<Snapshot>(SLOTS) + board_words(32);

/// Enough for hardest.txt, and within the stack that is promised.
const MAX_WAITING: usize = 38;
/// To take more in a round would need a longer stack.
const MAX_AT_ONCE: usize = 8;
/// A puzzle of hardest.txt takes about 170 forks. A far longer search probably has no solution, for
/// a reason that only the backtracker's matching sees.
const MAX_SEARCHED: usize = 2000;
/// The fastest on hardest.txt. Some lanes then guess before they are still, which costs less than
/// another sweep of all.
const SWEEPS: usize = 3;

/// Where a solved lane is saved.
const SOLUTION: Slot = MAX_WAITING as Slot;
/// Where the dead and the idle lanes are saved.
const RUBBISH: Slot = SOLUTION + 1;
const SLOTS: usize = RUBBISH as usize + 1;

/// What was left of a search.
pub(crate) enum Rest<Solution> {
    NoSolution,
    OneSolution(Solution),
}

/// Searches all that `search` has left, as [`Forks::search`] does. It must be about to back up.
pub(crate) fn finish<S: Simd>(
    simd: S,
    search: &Backtracker,
    room: &mut [u64],
) -> Option<Rest<Grid>> {
    let mut arena = Arena::new(room);
    let (mut board, mut forks) = (LaneBoard::new(simd, &mut arena)?, Forks::new(&mut arena)?);
    vectorized!(simd, {
        let mut candidates = [0; PADDED_CELLS];
        write_candidates(simd, search.givens().cells(), &mut candidates);
        for guess in search.guesses() {
            let cell = guess.cell().index().min(80);
            if !guess.is_last_try() {
                candidates[cell] = guess.digits() ^ guess.digit();
                candidates[CELL_TO_GUESS] = cell as u16;
                forks.push(&candidates)?;
            }
            candidates[cell] = guess.digit();
        }
        let Rest::OneSolution(snapshot) = forks.search(&mut board)? else {
            return Some(Rest::NoSolution);
        };
        let mut solution = Grid::EMPTY;
        write_digits(simd, snapshot, &mut solution);
        Some(Rest::OneSolution(solution))
    })
}

pub(super) struct Forks<'a> {
    pool: &'a mut [Snapshot; SLOTS],
    /// The stack is this many slots, from the first.
    waiting: usize,
}

impl<'a> Forks<'a> {
    pub(super) fn new(arena: &mut Arena<'a>) -> Option<Self> {
        Some(Self { pool: arena.one()?, waiting: 0 })
    }

    /// Starts over with these forks, the newest first. Returns `None` if there is no room.
    #[inline(always)]
    pub(super) fn refill<'b>(&mut self, forks: impl Iterator<Item = &'b Snapshot>) -> Option<()> {
        self.waiting = 0;
        for fork in forks {
            self.push(fork)?;
        }
        self.pool.get_mut(..self.waiting).map(<[_]>::reverse)
    }

    /// Returns `None` if there is no room.
    #[inline(always)]
    fn push(&mut self, fork: &Snapshot) -> Option<()> {
        *self.pool[..MAX_WAITING].get_mut(self.waiting)? = *fork;
        self.waiting += 1;
        Some(())
    }

    /// Returns `None` if the forks have several solutions, or their search is too deep or too long.
    pub(super) fn search<S: Simd>(
        &mut self,
        board: &mut LaneBoard<'_, S>,
    ) -> Option<Rest<&Snapshot>> {
        let at_once = MAX_AT_ONCE.min(Digits::<S>::LANES / 2);
        let (mut searched, mut solutions) = (0, 0);
        while self.waiting != 0 {
            // Each fork that is taken may come back as two. As the room runs out, fewer are taken,
            // and the search goes deeper and not wider.
            let room = MAX_WAITING - self.waiting;
            let count = at_once.min(self.waiting).min(room.div_ceil(2));
            if count == 0 || searched > MAX_SEARCHED {
                return None;
            }
            searched += count;
            solutions += vectorized!(board.simd, self.round(board, count));
            if solutions > 1 {
                return None;
            }
        }
        Some(match solutions {
            0 => Rest::NoSolution,
            _ => Rest::OneSolution(&self.pool[usize::from(SOLUTION)]),
        })
    }

    /// Takes `count` forks a step further, and returns the number of solutions among them.
    #[inline(always)]
    fn round<S: Simd>(&mut self, board: &mut LaneBoard<'_, S>, count: usize) -> u32 {
        let busy = self.deal(board, count);
        sweep::propagate::<S, SWEEPS>(board);
        let (dead, solved) = survey::dead_and_solved(board);
        board.cells[CELL_TO_GUESS] = survey::choose_cells(board).register();

        let mut slots = [RUBBISH; MAX_LANES];
        for lane in each(busy & solved) {
            slots[lane] = SOLUTION;
        }
        for lane in each(busy & !dead & !solved) {
            slots[lane] = self.waiting as Slot;
            self.waiting += 1;
        }
        board.save(self.pool, &slots);
        (busy & solved).count_ones()
    }

    /// Moves the newest `count` forks to two lanes each, and returns a bit for each of those lanes.
    #[inline(always)]
    fn deal<S: Simd>(&mut self, board: &mut LaneBoard<'_, S>, count: usize) -> u32 {
        self.waiting -= count;
        board.load(self.pool, &core::array::from_fn(|lane| (self.waiting + lane / 2) as Slot));
        for (pair, fork) in self.pool.iter().skip(self.waiting).take(count).enumerate() {
            let cell = usize::from(fork[CELL_TO_GUESS]).min(80);
            let lowest = fork[cell] & fork[cell].wrapping_neg();
            board.set(2 * pair, cell, fork[cell] ^ lowest);
            board.set(2 * pair + 1, cell, lowest);
        }
        (1 << (2 * count)) - 1
    }
}
