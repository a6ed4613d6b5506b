//! Completes a board that has queens or blocked squares.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Conflict, QueensBoard};
use crate::host::job::SEARCH_SLICE;
use crate::host::{Error, Job, Stream, Workspace};
use crate::queens::{Solver, fast_solver_workspace_words};
use crate::{Budget, Step, Tally};

/// A guess here is quicker than one in a Sudoku of the largest size.
const SLICE: u32 = 5 * SEARCH_SLICE;

/// Whether a board could be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CompletionVerdict {
    /// It could.
    Solved,
    /// It could not, though no rule is broken yet.
    Unsolvable,
    /// Its queens break a rule.
    Invalid,
}

/// How completing a board ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "AnyCompletion")]
#[non_exhaustive]
pub struct Completion {
    /// Which of the three it is.
    pub verdict: CompletionVerdict,
    /// If it is solved, each row's column.
    pub columns: Option<Vec<u8>>,
    /// If it is invalid, the rule that it breaks.
    pub conflict: Option<Conflict>,
}

/// A completion as any surface spells it. The command sets a conflict's fields beside the verdict.
#[derive(Deserialize)]
struct AnyCompletion {
    verdict: CompletionVerdict,
    columns: Option<Vec<u8>>,
    conflict: Option<Conflict>,
    #[serde(flatten)]
    flat_conflict: Option<Conflict>,
}

impl From<AnyCompletion> for Completion {
    fn from(AnyCompletion { verdict, columns, conflict, flat_conflict }: AnyCompletion) -> Self {
        Self { verdict, columns, conflict: conflict.or(flat_conflict) }
    }
}

impl QueensBoard {
    /// Finds a solution that keeps the queens and avoids the blocked squares.
    pub fn complete(&self) -> Job<Completion> {
        let (conflict, completions) = (self.check(), self.completions());
        Job::new(SLICE, |_| async move {
            let columns = completions.first().await?;
            let verdict = match (&columns, &conflict) {
                (Some(_), _) => CompletionVerdict::Solved,
                (_, Some(_)) => CompletionVerdict::Invalid,
                _ => CompletionVerdict::Unsolvable,
            };
            Ok(Completion { verdict, columns, conflict })
        })
    }

    /// Every solution that [`Self::complete`] could give, in no particular order.
    pub fn completions(&self) -> Stream<Vec<u8>> {
        let board = self.clone();
        Stream::new(SLICE, |pacer, sender| async move {
            let mut search = Search::new(&board)?;
            sender.send_all(pacer, |budget| search.step(budget).map(Vec::from)).await;
            Ok(())
        })
    }

    /// Counts those solutions, up to `limit`.
    pub fn count(&self, limit: u64) -> Job<Tally> {
        let board = self.clone();
        Job::new(SLICE, |mut pacer| async move {
            let mut search = Search::new(&board)?;
            Ok(pacer.count(limit, |budget| search.step(budget).map(drop)).await)
        })
    }
}

/// A solver with a workspace that nothing else can touch.
struct Search {
    solver: Solver,
    workspace: Workspace,
}

impl Search {
    fn new(board: &QueensBoard) -> Result<Self, Error> {
        let mut workspace = Workspace::new(fast_solver_workspace_words(board.size()));
        let mut solver = Solver::new();
        solver.start(&board.puzzle(), &mut workspace)?;
        Ok(Self { solver, workspace })
    }

    fn step(&mut self, budget: &mut Budget) -> Step<&[u8]> {
        self.solver.step(&mut self.workspace, budget).expect("the workspace is as it was left")
    }
}
