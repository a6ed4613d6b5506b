//! A search that is apart from its workspace, as C needs it.

use super::backtrack::{self, Backtrack, Progress};
use crate::learn::{Learner, Patience};
use crate::queens::encode::taken;
use crate::queens::stars::board::{Board, Conflict};
use crate::queens::stars::squares::{MAX_SIZE, Squares};
use crate::{Budget, Error, Step};

/// The least workspace for solving a board of size `n`: 88 words for 10, and 896 for 32.
#[inline]
pub const fn solver_workspace_words(n: usize) -> usize {
    backtrack::workspace_words(if n < MAX_SIZE { n } else { MAX_SIZE })
}

/// The workspace with which a board of size `n` is solved fastest. On a host that has room for the
/// learning search, which only hard boards touch: 0.8 MiB for 10, and 8 MiB for 32.
#[inline]
pub const fn fast_solver_workspace_words(n: usize) -> usize {
    let n = if n < MAX_SIZE { n } else { MAX_SIZE };
    solver_workspace_words(n).saturating_add(if cfg!(small) {
        0
    } else {
        (n * n).saturating_mul(1024)
    })
}

/// How many dead ends make the learning search worth setting up.
const PATIENCE: u32 = 200;

/// It trusts that each call gets the workspace as the last one left it. That workspace starts with
/// the board's map, which only [`Self::start`] writes.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    progress: Progress,
    pub(super) patience: Patience,
    is_learning: bool,
}

impl Search {
    pub(crate) const FINISHED: Self =
        Self { progress: Progress::FINISHED, patience: Patience::ENDLESS, is_learning: false };

    /// Takes up a board, and returns its conflict. If it has one, the search finds nothing.
    #[inline]
    pub(crate) fn start(
        &mut self,
        board: &Board<'_>,
        workspace: &mut [u64],
    ) -> Result<Option<Conflict>, Error> {
        if workspace.len() < solver_workspace_words(board.size()) {
            return Err(Error::WorkspaceTooSmall);
        }
        self.progress.n = board.n;
        self.reset();
        let conflict = board.conflict();
        if conflict.is_none()
            && let Some(mut search) = Backtrack::new(&mut self.progress, workspace)
        {
            search.load(board);
        }
        Ok(conflict)
    }

    /// Starts over on the same regions, with these marks. If they conflict, it finds nothing.
    pub(super) fn restart(&mut self, stars: &Squares, crosses: &Squares, workspace: &mut [u64]) {
        self.reset();
        if let Some(mut search) = Backtrack::new(&mut self.progress, workspace) {
            search.reload(stars.rows(), crosses.rows());
        }
    }

    #[inline(always)]
    fn reset(&mut self) {
        self.progress.finish();
        (self.patience, self.is_learning) = (Patience::new(PATIENCE), false);
    }

    #[inline(never)]
    pub(crate) fn advance(&mut self, workspace: &mut [u64], budget: &mut Budget) -> Step<()> {
        let n = usize::from(self.progress.n);
        let (small, learning) =
            workspace.split_at_mut(workspace.len().min(solver_workspace_words(n)));
        while cfg!(small) || !self.is_learning {
            let Some(mut search) = Backtrack::new(&mut self.progress, small) else {
                return Step::Finished;
            };
            if let Some(step) = search.advance(&mut self.patience, budget) {
                return step;
            }
            self.is_learning = search.hand_over(learning).is_some();
        }
        let Some(mut learner) = Learner::resume(learning) else { return Step::Finished };
        learner.advance(budget).map(|()| {
            (0..n).for_each(|row| {
                *self.progress.position.stars.row_mut(row) = taken(&learner, n, row) as u32
            });
        })
    }

    pub(crate) fn find_next(&mut self, workspace: &mut [u64]) -> bool {
        Budget::unlimited(|budget| self.advance(workspace, budget)).is_some()
    }

    /// The solution that was just found.
    pub(crate) fn solution(&self) -> &Squares {
        &self.progress.position.stars
    }
}
