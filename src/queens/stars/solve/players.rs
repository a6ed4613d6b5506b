//! Finds the solution that a player is heading for.
//!
//! It solves the board without the marks, and looks for a second solution. If there is one, it
//! takes the marks in turn. A mark that the solution so far agrees with is kept. For any other it
//! searches again, with the marks that it has kept and this one, and drops the mark if that fails.

use super::search::{Search, check_workspace};
use crate::queens::check::Square;
use crate::queens::stars::board::Board;
use crate::queens::stars::squares::Squares;
use crate::{Budget, Error, Step};

/// The solution that a player is heading for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Goal {
    /// Its stars.
    pub solution: Squares,
    /// Whether the board, without the player's marks, has no other.
    pub is_unique: bool,
}

/// A pausable search for the solution that a player is heading for, which is what a
/// [`Coach`](crate::queens::stars::Coach) needs. The player's marks may be wrong, and may break rules.
///
/// Of several solutions it finds one that keeps as much of the player's work as it can: the stars
/// in reading order, then the crosses. So a mark disagrees with it only if no solution allows that
/// mark along with the earlier ones that were kept.
///
/// ```
/// use gridlet::queens::stars::{BoardBuf, PlayersSolution, solver_workspace_words};
///
/// let game: BoardBuf = "AABB/AABB/CCDD/CCDD marks=..*./..../..../...*".parse()?;
/// let mut workspace = vec![0; solver_workspace_words(4)];
/// let goal = PlayersSolution::new(&game.board(), &mut workspace)?.solve().unwrap();
/// assert_eq!(goal.solution.rows()[..4], [0b0100, 0b0001, 0b1000, 0b0010]);
/// assert!(!goal.is_unique);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct PlayersSolution<'w> {
    search: GoalSearch,
    workspace: &'w mut [u64],
}

impl<'w> PlayersSolution<'w> {
    /// Starts a search. The board is copied, and the workspace is a [`Solver`](super::solver::Solver)'s.
    ///
    /// # Errors
    /// A workspace below [`solver_workspace_words`](super::search::solver_workspace_words).
    #[inline]
    pub fn new(board: &Board<'_>, workspace: &'w mut [u64]) -> Result<Self, Error> {
        check_workspace(board, workspace)?;
        let mut search = GoalSearch::FINISHED;
        search.start(board, workspace);
        Ok(Self { search, workspace })
    }

    /// Searches until it has the answer or has spent the budget. It finishes without finding
    /// anything if the board has no solution. A unit of budget is one guess, dead end or mark.
    #[inline]
    pub fn step(&mut self, budget: &mut Budget) -> Step<Goal> {
        self.search.advance(self.workspace, budget).map(|()| self.search.goal)
    }

    /// The answer, or `None` if the board has no solution. It has no budget.
    #[inline]
    pub fn solve(mut self) -> Option<Goal> {
        Budget::unlimited(|budget| self.step(budget))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Star,
    Cross,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Finished,
    FirstSolution,
    SecondSolution,
    NextMark,
    /// Looking for a solution with this mark too.
    Trying(Mark, Square),
}

/// A [`PlayersSolution`] apart from its workspace, as C needs it.
#[derive(Clone, Debug)]
pub(crate) struct GoalSearch {
    phase: Phase,
    search: Search,
    /// The best so far. It agrees with every mark that is kept.
    pub(crate) goal: Goal,
    // A set for each `Mark`.
    untried: [Squares; 2],
    kept: [Squares; 2],
}

impl GoalSearch {
    pub(crate) const FINISHED: Self = Self {
        phase: Phase::Finished,
        search: Search::FINISHED,
        goal: Goal { solution: Squares::NONE, is_unique: false },
        untried: [Squares::NONE; 2],
        kept: [Squares::NONE; 2],
    };

    pub(crate) fn start(&mut self, board: &Board<'_>, workspace: &mut [u64]) {
        self.search.start(&board.without_marks(), workspace);
        self.phase = Phase::FirstSolution;
        let [stars, crosses] = &mut self.untried;
        stars.copy_rows(board.stars);
        crosses.copy_rows(board.crosses);
        self.kept.iter_mut().for_each(Squares::clear);
    }

    #[cfg(feature = "ffi")]
    pub(crate) fn size(&self) -> usize {
        self.search.size().into()
    }

    pub(crate) fn advance(&mut self, workspace: &mut [u64], budget: &mut Budget) -> Step<()> {
        loop {
            self.phase = match self.phase {
                Phase::Finished => return Step::Finished,
                Phase::NextMark if !budget.spend() => return Step::Paused,
                Phase::NextMark => {
                    let Some((mark, square)) = self.take_mark() else {
                        self.phase = Phase::Finished;
                        return Step::Found(());
                    };
                    self.try_mark(mark, square, workspace)
                }
                _ => match self.search.advance(workspace, budget) {
                    Step::Paused => return Step::Paused,
                    step => self.after_search(step == Step::Found(())),
                },
            };
        }
    }

    fn take_mark(&mut self) -> Option<(Mark, Square)> {
        [Mark::Star, Mark::Cross].into_iter().find_map(|mark| {
            let square = self.untried[mark as usize].first()?;
            self.untried[mark as usize].remove(square);
            Some((mark, square))
        })
    }

    fn try_mark(&mut self, mark: Mark, square: Square, workspace: &mut [u64]) -> Phase {
        self.kept[mark as usize].insert(square);
        if self.goal.solution.contains(square) == (mark == Mark::Star) {
            return Phase::NextMark;
        }
        let [stars, crosses] = &self.kept;
        self.search.restart(stars.rows(), crosses.rows(), workspace);
        Phase::Trying(mark, square)
    }

    fn after_search(&mut self, is_found: bool) -> Phase {
        match self.phase {
            Phase::FirstSolution if !is_found => return Phase::Finished,
            Phase::FirstSolution => {
                self.goal.solution = *self.search.solution();
                return Phase::SecondSolution;
            }
            Phase::SecondSolution => {
                self.goal.is_unique = !is_found;
                if self.goal.is_unique {
                    self.untried.iter_mut().for_each(Squares::clear);
                }
            }
            Phase::Trying(mark, square) if !is_found => self.kept[mark as usize].remove(square),
            _ => self.goal.solution = *self.search.solution(),
        }
        Phase::NextMark
    }
}
