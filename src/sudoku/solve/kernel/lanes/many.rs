//! Solves many puzzles at once, one to a lane.
//!
//! After the sweeps, a lane that has stalled, died or been solved is seen to on its own, which only
//! moves its place in a stack of snapshots. When no puzzle is waiting any more, each hard one
//! gets all the lanes in turn. A puzzle that is very deep or very long is left to the caller.

use super::board::{Digits, LaneBoard, each};
use super::forks::{Forks, Rest};
use super::snapshots::{CELL_TO_GUESS, MAX_LANES, Slot, Stacks, write_candidates, write_digits};
use super::{survey, sweep};
use crate::simd::{Simd, vectorized};
use crate::sudoku::grid::digits::Grid;
use crate::workspace::Arena;

/// With fewer puzzles than this, solving them one by one is faster, as most lanes would be idle. The
/// crossing was not measured finely.
const MIN_PUZZLES: usize = 8;
/// The dead ends that show one of the last puzzles to be worth all the lanes.
const SHARE_AFTER: u16 = 16;
/// A lane backs up no more often than this for one puzzle. The single solver takes it over, and may
/// see that it is doomed. It was not measured finely.
const MAX_DEAD_ENDS: u16 = 2000;
/// With fewer, too many rounds end with a lane half way. With more, lanes wait for the others. No
/// measurement of it is on record.
const SWEEPS: usize = 4;

/// Gets a puzzle's index and cells. Unless it was too much for the lanes or has a cell above 9, it
/// also gets the number of solutions and some of them: all, if the limit is two.
type Report<'a> = dyn FnMut(usize, &[u8; 81], Option<(u64, &[Grid])>) + 'a;

#[derive(Clone, Copy, Default)]
struct Lane {
    puzzle: usize,
    dead_ends: u16,
    solutions: u16,
    first_solution: Option<Slot>,
    has_been_shared: bool,
}

struct Batch<'a, S: Simd> {
    simd: S,
    board: LaneBoard<'a, S>,
    stacks: Stacks<'a>,
    forks: Forks<'a>,
    lanes: [Lane; MAX_LANES],
    /// A bit for each lane that has a puzzle.
    busy: u32,
    puzzles: &'a [[u8; 81]],
    next_puzzle: usize,
    limit: u64,
    report: &'a mut Report<'a>,
}

/// Looks for up to `limit` solutions of each puzzle, and reports on every one. Returns `None` at
/// once if the workspace is too small or there is too little to do.
pub(crate) fn solve<S: Simd>(
    simd: S,
    puzzles: &[[u8; 81]],
    limit: u64,
    workspace: &mut [u64],
    report: &mut Report<'_>,
) -> Option<()> {
    if limit == 0 || puzzles.len() < MIN_PUZZLES {
        return None;
    }
    vectorized!(simd, {
        let mut arena = Arena::new(workspace);
        let mut batch = Batch {
            simd,
            board: LaneBoard::new(simd, &mut arena)?,
            forks: Forks::new(&mut arena)?,
            stacks: Stacks::new(&mut arena, Digits::<S>::LANES)?,
            lanes: [Lane::default(); MAX_LANES],
            busy: 0,
            puzzles,
            next_puzzle: 0,
            limit,
            report,
        };
        batch.run();
        Some(())
    })
}

impl<S: Simd> Batch<'_, S> {
    #[inline(always)]
    fn run(&mut self) {
        for lane in 0..Digits::<S>::LANES {
            self.take_next_puzzle(lane);
        }
        self.board.load(self.stacks.pool, &self.stacks.tops);
        while self.busy != 0 {
            self.round();
        }
    }

    #[inline(always)]
    fn round(&mut self) {
        let still = sweep::propagate::<S, SWEEPS>(&mut self.board);
        let (dead, solved) = survey::dead_and_solved(&self.board);
        let mut stalled = still & self.busy & !dead & !solved;
        let mut cells = [0; MAX_LANES];
        if stalled != 0 {
            survey::choose_cells(&mut self.board).store(&mut cells);
        }
        self.board.save(self.stacks.pool, &self.stacks.tops);

        for lane in each(solved & self.busy) {
            self.record_solution(lane);
        }
        for lane in each(dead & self.busy) {
            self.back_up(lane);
        }
        // Each guess takes a slot. Giving up on a puzzle frees all of its own.
        while stalled != 0 && self.stacks.spare() < stalled.count_ones() as usize {
            self.finish(stalled.trailing_zeros() as usize % MAX_LANES, None);
            stalled &= stalled - 1;
        }
        self.board.load(self.stacks.pool, &self.stacks.tops);
        for lane in each(stalled) {
            self.guess(lane, cells[lane].into());
        }
    }

    /// Tries the cell's lowest digit on the board, and leaves the others in a snapshot for later.
    #[inline(always)]
    fn guess(&mut self, lane: usize, cell: usize) {
        debug_assert!(cell < 81);
        let cell = cell.min(80);
        let branch = self.stacks.top_mut(lane);
        branch[CELL_TO_GUESS] = cell as u16;
        let others = &mut branch[cell];
        let lowest = *others & others.wrapping_neg();
        *others ^= lowest;
        self.board.set(lane, cell, lowest);
        self.stacks.push(lane);
    }

    #[inline(always)]
    fn record_solution(&mut self, lane: usize) {
        let Lane { solutions, first_solution, .. } = &mut self.lanes[lane];
        *solutions += 1;
        if u64::from(*solutions) >= self.limit || !self.stacks.has_more(lane) {
            return self.conclude(lane, Some(self.stacks.top_slot(lane)));
        }
        match first_solution {
            None => *first_solution = Some(self.stacks.detach(lane)),
            Some(_) => self.back_up(lane),
        }
    }

    #[inline(always)]
    fn back_up(&mut self, lane: usize) {
        let dead_ends = &mut self.lanes[lane].dead_ends;
        *dead_ends += 1;
        if !self.stacks.has_more(lane) {
            self.conclude(lane, None);
        } else if *dead_ends > MAX_DEAD_ENDS {
            self.finish(lane, None);
        } else {
            self.stacks.pop(lane);
            if self.next_puzzle == self.puzzles.len() && *dead_ends >= SHARE_AFTER {
                self.share_out(lane);
            }
        }
    }

    /// Tries once to finish a lane that has just backed up, with the whole board, which is saved.
    fn share_out(&mut self, lane: usize) -> Option<()> {
        vectorized!(self.simd, {
            let lane = lane % MAX_LANES;
            if core::mem::replace(&mut self.lanes[lane].has_been_shared, true) {
                return None;
            }
            self.forks.refill(self.stacks.of_lane(lane))?;
            match self.forks.search(&mut self.board)? {
                Rest::NoSolution => self.conclude(lane, None),
                Rest::OneSolution(last) => {
                    *self.stacks.top_mut(lane) = *last;
                    self.lanes[lane].solutions += 1;
                    self.conclude(lane, Some(self.stacks.top_slot(lane)));
                }
            }
            Some(())
        })
    }

    #[inline(always)]
    fn conclude(&mut self, lane: usize, last_solution: Option<Slot>) {
        let Lane { solutions, first_solution, .. } = self.lanes[lane];
        let mut samples = [Grid::EMPTY; 2];
        if let Some(slot) = first_solution {
            write_digits(self.simd, self.stacks.get(slot), &mut samples[0]);
        }
        if let Some(slot) = last_solution {
            write_digits(self.simd, self.stacks.get(slot), &mut samples[1]);
        }
        let written =
            usize::from(first_solution.is_none())..1 + usize::from(last_solution.is_some());
        self.finish(lane, Some((solutions.into(), &samples[written])));
    }

    #[inline(always)]
    fn finish(&mut self, lane: usize, finding: Option<(u64, &[Grid])>) {
        let puzzle = self.lanes[lane].puzzle;
        debug_assert!(puzzle < self.puzzles.len());
        if let Some(cells) = self.puzzles.get(puzzle) {
            (self.report)(puzzle, cells, finding);
        }
        self.take_next_puzzle(lane);
    }

    fn take_next_puzzle(&mut self, lane: usize) {
        vectorized!(self.simd, {
            let lane = lane % MAX_LANES;
            self.stacks.clear(lane, self.lanes[lane].first_solution.take());
            self.busy &= !(1 << lane);
            while let Some(cells) = self.puzzles.get(self.next_puzzle) {
                let puzzle = self.next_puzzle;
                self.next_puzzle += 1;
                if write_candidates(self.simd, cells, self.stacks.top_mut(lane)) {
                    self.lanes[lane] = Lane { puzzle, ..Lane::default() };
                    self.busy |= 1 << lane;
                    return;
                }
                (self.report)(puzzle, cells, None);
            }
        })
    }
}
