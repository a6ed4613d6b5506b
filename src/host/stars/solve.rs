//! Solves, counts and lists. The player's marks play no part.

use super::{Solution, StarBattle};
use crate::host::job::{Pacer, SEARCH_SLICE};
use crate::host::{self, Error, Job, Stream, Workspace};
use crate::queens::stars::{Solver, Squares, fast_solver_workspace_words};
use crate::{Budget, Tally};

/// How solving a board ended. An empty board breaks no rule, so it is never invalid.
pub type Outcome = host::Outcome<Solution>;

impl StarBattle {
    /// Tells apart no solution, one and several.
    pub fn solve(&self) -> Job<Outcome> {
        let game = self.clone();
        Job::new(SEARCH_SLICE, |mut pacer| async move {
            let found = game.first_two(&mut pacer).await?;
            let [solution, other] = found.map(|stars| Some(game.cells(&stars?)));
            Ok(Outcome::of(solution, other))
        })
    }

    pub(super) async fn first_two(&self, pacer: &mut Pacer) -> Result<[Option<Squares>; 2], Error> {
        let mut workspace = self.solver_workspace();
        let mut solver = Solver::new(&self.board().without_marks(), &mut workspace)?;
        let mut step = |budget: &mut Budget| solver.step(budget).map(|&stars| stars);
        Ok([pacer.next(&mut step).await, pacer.next(&mut step).await])
    }

    /// Every solution, in no particular order.
    pub fn solutions(&self) -> Stream<Solution> {
        let game = self.clone();
        Stream::new(SEARCH_SLICE, |pacer, sender| async move {
            let mut workspace = game.solver_workspace();
            let mut solver = Solver::new(&game.board().without_marks(), &mut workspace)?;
            sender
                .send_all(pacer, |budget| solver.step(budget).map(|stars| game.cells(stars)))
                .await;
            Ok(())
        })
    }

    /// Counts the solutions, up to `limit`.
    pub fn count(&self, limit: u64) -> Job<Tally> {
        let game = self.clone();
        Job::new(SEARCH_SLICE, |mut pacer| async move {
            let mut workspace = game.solver_workspace();
            let mut solver = Solver::new(&game.board().without_marks(), &mut workspace)?;
            Ok(pacer.count(limit, |budget| solver.step(budget).map(drop)).await)
        })
    }

    pub(super) fn solver_workspace(&self) -> Workspace {
        Workspace::new(fast_solver_workspace_words(self.size()))
    }
}
