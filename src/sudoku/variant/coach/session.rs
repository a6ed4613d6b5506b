//! A coach between calls: which job it is on, and how far it has got.

use super::aim::Aim;
use super::desk::{Desk, Drawer};
use super::hint::Hint;
use super::ladder::{Ladder, Order};
use super::lesson::Lesson;
use super::options::CoachOptions;
use super::report::{Climb, Report};
use crate::sudoku::variant::rules::puzzle::Puzzle;
use crate::{Budget, Error, Step};

#[derive(Clone, Debug)]
enum Job {
    None,
    Hints(Lesson),
    Report(Climb),
}

/// A coach without its borrows. Each call must bring the same puzzle and the untouched workspace.
#[derive(Clone, Debug)]
pub(crate) struct Session {
    drawer: Drawer,
    ladder: Ladder,
    job: Job,
    /// The lesson that hints begin with.
    lesson: Lesson,
}

impl Session {
    pub(crate) const IDLE: Self = Self {
        drawer: Drawer::EMPTY,
        ladder: Ladder::IDLE,
        job: Job::None,
        lesson: Lesson::new(Aim::Hint, true),
    };

    #[inline(never)]
    pub(crate) fn check(puzzle: &Puzzle, solution: &[u8]) -> Result<(), Error> {
        let is_full = solution.iter().all(|&digit| digit != 0);
        if is_full && matches!(puzzle.validate(solution), Ok(None)) {
            Ok(())
        } else {
            Err(Error::NotASolution)
        }
    }

    /// Starts an idle session, on a solution that has passed [`Self::check`] and a workspace
    /// of at least the least size.
    #[inline(never)]
    pub(crate) fn start(
        &mut self,
        puzzle: &Puzzle,
        solution: &[u8],
        options: &CoachOptions,
        workspace: &mut [u64],
    ) {
        let aim = if options.is_quick { Aim::QuickHint } else { Aim::Hint };
        self.lesson = Lesson::new(aim, options.is_focused);
        self.drawer.allowed = options.techniques_for(puzzle);
        self.at_desk(puzzle, workspace, |_, desk| {
            desk.board.seat_cells();
            desk.solution.iter_mut().zip(solution).for_each(|(slot, &digit)| *slot = digit);
        });
    }

    #[inline(always)]
    fn at_desk<T>(
        &mut self,
        puzzle: &Puzzle,
        workspace: &mut [u64],
        work: impl FnOnce(&mut Self, &mut Desk<'_>) -> T,
    ) -> Option<T> {
        let desk = &mut Desk::open(puzzle.rules(), &self.drawer, workspace);
        debug_assert!(desk.is_some());
        let desk = desk.as_mut()?;
        let result = work(self, desk);
        desk.close(&mut self.drawer);
        Some(result)
    }

    /// Turns to hints, or with an order to a report.
    #[inline(never)]
    fn begin(&mut self, puzzle: &Puzzle, desk: &mut Desk<'_>, order: Option<Order>) {
        desk.clear();
        desk.board.load(puzzle, desk.solution, order.is_none());
        desk.draft.begin();
        self.ladder.reset(order.unwrap_or(Order::Hints));
        self.job = order.map_or(Job::Hints(self.lesson), |order| Job::Report(Climb::new(order)));
    }

    #[inline(never)]
    pub(crate) fn step(
        &mut self,
        puzzle: &Puzzle,
        workspace: &mut [u64],
        budget: &mut Budget,
    ) -> Step<()> {
        let step = self.at_desk(puzzle, workspace, |this, desk| {
            if !matches!(this.job, Job::Hints(_)) {
                this.begin(puzzle, desk, None);
            }
            let Job::Hints(lesson) = &mut this.job else { return Step::Finished };
            lesson.advance(puzzle, desk, &mut this.ladder, budget)
        });
        step.unwrap_or(Step::Finished)
    }

    /// The hint that the last step found, until it is followed.
    #[inline(never)]
    pub(crate) fn hint<'a>(
        &self,
        puzzle: &'a Puzzle,
        workspace: &'a mut [u64],
    ) -> Option<Hint<'a>> {
        let Job::Hints(lesson) = &self.job else { return None };
        let Desk { board, draft, .. } = Desk::open(puzzle.rules(), &self.drawer, workspace)?;
        let start = lesson.ready()?;
        let end = draft.record.end_of_step(start);
        Some(Hint {
            rules: board.rules,
            facts: draft.record.slots.get(start..end)?,
            options: board.open.get(..board.digits.len())?,
            digits: board.digits,
            obstacle: lesson.obstacle,
        })
    }

    #[inline(never)]
    pub(crate) fn follow(&mut self, puzzle: &Puzzle, workspace: &mut [u64]) {
        self.at_desk(puzzle, workspace, |this, desk| {
            if let Job::Hints(lesson) = &mut this.job {
                lesson.follow(desk);
            }
        });
    }

    pub(crate) fn grade(
        &mut self,
        puzzle: &Puzzle,
        workspace: &mut [u64],
        budget: &mut Budget,
    ) -> Option<Report> {
        self.climb(puzzle, workspace, Order::Hints, budget)
    }

    pub(crate) fn rate(
        &mut self,
        puzzle: &Puzzle,
        workspace: &mut [u64],
        budget: &mut Budget,
    ) -> Option<Report> {
        self.climb(puzzle, workspace, Order::Ratings, budget)
    }

    #[inline(never)]
    pub(super) fn climb(
        &mut self,
        puzzle: &Puzzle,
        workspace: &mut [u64],
        order: Order,
        budget: &mut Budget,
    ) -> Option<Report> {
        let report = self.at_desk(puzzle, workspace, |this, desk| {
            if !matches!(&this.job, Job::Report(climb) if climb.order() == order) {
                this.begin(puzzle, desk, Some(order));
            }
            let Job::Report(climb) = &mut this.job else { return Some(Report::NONE) };
            climb.advance(desk, &mut this.ladder, budget)
        });
        report.unwrap_or(Some(Report::NONE))
    }
}
