//! Lets the lanes finish a hard search.
//!
//! They answer only if at most one solution is left. Otherwise the backtracker goes on from where it
//! stood, so solutions come in the same order with the lanes as without them.

use super::kernel::backtrack::Keep;
use super::kernel::lanes::forks::{self, ROOM_WORDS, Rest};
use super::solver::Solver;
use crate::simd::cpu::Cpu;
use crate::simd::dispatch;
use crate::sudoku::grid::digits::Grid;
use crate::{Budget, Step};

/// The dead ends that show a search to be hard. With 4, hardest.txt gains another 7%, but 17clue.txt
/// starts to lose, and a hard puzzle with several solutions loses more.
pub(super) const PATIENCE: u8 = 8;
/// The lanes search to the end, where the backtracker could stop half way, so they pay later.
pub(super) const PATIENCE_FOR_FIRST: u8 = 20;

impl Solver {
    /// Says whether there is another solution, unless the backtracker must find that out alone.
    #[inline(always)]
    pub(super) fn find_next_with_lanes(
        &mut self,
        workspace: &mut [u64],
        keep: Keep,
    ) -> Option<bool> {
        let patience = self.patience?;
        // A unit meets one dead end at most, so the last pause comes just after one.
        while self.search.dead_ends() < patience {
            let mut budget = Budget::new((patience - self.search.dead_ends()).into());
            match self.advance(workspace, keep, &mut budget) {
                Step::Found(()) => return Some(true),
                Step::Finished => return Some(false),
                Step::Paused => {}
            }
        }
        self.hand_over(workspace, keep)
    }

    #[inline(never)]
    fn hand_over(&mut self, workspace: &mut [u64], keep: Keep) -> Option<bool> {
        self.patience = None;
        let rest = if workspace.len() >= ROOM_WORDS {
            self.search.forget_snapshots();
            self.finish_in(workspace)?
        } else if self.may_use_stack {
            self.finish_on_stack()?
        } else {
            return None;
        };
        match &rest {
            Rest::NoSolution => self.search.finish(),
            Rest::OneSolution(last) => self.search.finish_with(last, keep),
        }
        Some(matches!(rest, Rest::OneSolution(_)))
    }

    /// Only a hard puzzle pays for this frame.
    #[inline(never)]
    fn finish_on_stack(&self) -> Option<Rest<Grid>> {
        self.finish_in(&mut [0; ROOM_WORDS])
    }

    /// Forks fill no more than 256 bits.
    fn finish_in(&self, room: &mut [u64]) -> Option<Rest<Grid>> {
        dispatch!(
            self.cpu.unwrap_or_else(Cpu::best).without_avx512(),
            |simd| forks::finish(simd, &self.search, room),
            else None,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::solve::solver::solver_on;

    /// No other test would notice if the lanes gave every puzzle back.
    #[test]
    fn the_lanes_finish_a_hard_puzzle_in_their_room_at_any_alignment() {
        const HARD: &str =
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
        let mut words = [0; ROOM_WORDS + 4];
        for cpu in Cpu::all().filter(|cpu| !matches!(cpu, Cpu::Portable | Cpu::Model512(_))) {
            for skipped in 0..4 {
                let mut solver = solver_on(cpu);
                solver.start(&HARD.parse().unwrap());
                let room = &mut words[skipped..][..ROOM_WORDS];
                assert_eq!(solver.find_next_with_lanes(room, Keep::Solution), Some(true));
                assert!(solver.search.is_finished(), "{cpu:?}");
            }
        }
    }
}
