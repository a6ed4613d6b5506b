//! The public calls.

use super::chains::hunt::Aim;
use super::desk::{Desk, Drawer, min_coach_workspace_words};
use super::hint::Hint;
use super::ladder::{Ladder, Order};
use super::lesson::Lesson;
use super::report::{Climb, Report};
use super::technique::{Search, Technique, Techniques};
use crate::sudoku::rules::puzzle::Puzzle;
use crate::sudoku::rules::rule::Rule;
use crate::{Budget, Error, Step};

/// How a [`Coach`] goes about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct CoachOptions {
    /// The techniques that it may use. By default, all.
    pub techniques: Techniques,
    /// Whether the puzzle is known to have no other solution, as it is by default. If not, no
    /// uniqueness argument is used, and a mistake means a departure from the solution given.
    pub is_unique: bool,
    /// Whether to leave out the steps that the next placement does not need, as it does by default.
    pub is_focused: bool,
    /// Whether a hint may be the first chain that it finds. By default it looks on for the shortest,
    /// which is easier to follow, but takes many times as long.
    pub is_quick: bool,
}

impl CoachOptions {
    /// The defaults, but for the techniques.
    pub const fn new(techniques: Techniques) -> Self {
        Self { techniques, is_unique: true, is_focused: true, is_quick: false }
    }

    /// A uniqueness argument swaps digits, which only houses and whole cages are sure to allow.
    fn techniques_for(&self, puzzle: &Puzzle) -> Techniques {
        let rules = puzzle.rules();
        if self.is_unique
            && !rules.has_pairs()
            && !rules.has(Rule::NonConsecutive)
            && !puzzle.has_marks()
        {
            return self.techniques;
        }
        let deadly = Technique::ALL.iter().filter(|technique| {
            matches!(technique.row().search, Search::DeadlyLoop | Search::Grave)
        });
        deadly.fold(self.techniques, |set, &technique| set.without(technique))
    }
}

impl Default for CoachOptions {
    fn default() -> Self {
        Self::new(Techniques::ALL)
    }
}

/// Gives hints on a game in progress, and grades or rates its puzzle.
///
/// It starts from the puzzle's givens and the player's entries and notes, and changes none of them.
/// After a move, make a new coach: that is cheap, and the same board always gets the same hint.
///
/// ```
/// use gridlet::sudoku::variant::{Coach, CoachOptions, PuzzleBuf, Technique};
/// use gridlet::{Phrasebook, Stage};
///
/// let puzzle: PuzzleBuf = "box=2x2 givens=.1....2..3....3. entries=4...............".parse()?;
/// let solution = [2, 1, 4, 3, 3, 4, 2, 1, 4, 3, 1, 2, 1, 2, 3, 4];
/// let mut workspace = [0; 256];
/// let mut coach = Coach::new(&puzzle, &solution, CoachOptions::default(), &mut workspace)?;
///
/// let hint = coach.hint().unwrap();
/// assert_eq!(hint.technique(), Technique::WrongEntry);
/// assert_eq!(hint.text(Stage::Where, Phrasebook::ENGLISH).to_string(), "Look at box 1.");
/// assert_eq!(hint.to_string(), "The 4 in r1c1 is a mistake.");
/// assert_eq!(coach.rate().to_string(), "1.2 hidden-single-box");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Coach<'a> {
    session: Session,
    puzzle: &'a Puzzle,
    workspace: &'a mut [u64],
}

impl<'a> Coach<'a> {
    /// Takes up a game. It needs the puzzle's solution, from a solver or a generator, to know a
    /// mistake and to save work; no step is argued from it.
    ///
    /// The workspace may have any contents. With less than
    /// [`coach_workspace_words`](super::desk::coach_workspace_words), long steps may not fit, and it
    /// then takes others or [says so](Hint::obstacle).
    ///
    /// # Errors
    /// `solution` does not solve the puzzle, or the workspace is below [`min_coach_workspace_words`].
    pub fn new(
        puzzle: &'a Puzzle,
        solution: &[u8],
        options: CoachOptions,
        workspace: &'a mut [u64],
    ) -> Result<Self, Error> {
        Session::check(puzzle, solution)?;
        if workspace.len() < min_coach_workspace_words(puzzle.rules(), options.techniques) {
            return Err(Error::WorkspaceTooSmall);
        }
        let mut session = Session::IDLE;
        session.start(puzzle, solution, &options, workspace);
        Ok(Self { session, puzzle, workspace })
    }

    /// Looks for the next hint: a wrong entry, then a true digit struck out, then the step that a
    /// person would find first, and failing that a cell to reveal. It gives the same hint until
    /// [`Self::follow`] is called, and is `Finished` once the board is solved.
    ///
    /// A unit of budget looks at one house, cell or digit for one pattern, or follows one
    /// supposition as far as singles go.
    pub fn step(&mut self, budget: &mut Budget) -> Step<Hint<'_>> {
        match self.session.step(self.puzzle, self.workspace, budget) {
            Step::Found(()) => {
                self.session.hint(self.puzzle, self.workspace).map_or(Step::Finished, Step::Found)
            }
            Step::Paused => Step::Paused,
            Step::Finished => Step::Finished,
        }
    }

    /// [`Self::step`] with no budget.
    pub fn hint(&mut self) -> Option<Hint<'_>> {
        Budget::unlimited(|budget| self.session.step(self.puzzle, self.workspace, budget))?;
        self.session.hint(self.puzzle, self.workspace)
    }

    /// Takes the hint that was last given on the coach's own board, so that the next one follows on.
    pub fn follow(&mut self) {
        self.session.follow(self.puzzle, self.workspace);
    }

    /// Solves the puzzle from its givens in the order of hints, or returns `None` to pause. This is
    /// the quick way to learn whether some techniques are enough, and which are needed.
    ///
    /// To turn from hints, a grade or a rating to another of the three starts that one afresh.
    pub fn grade_step(&mut self, budget: &mut Budget) -> Option<Report> {
        self.session.grade(self.puzzle, self.workspace, budget)
    }

    /// [`Self::grade_step`] with no budget.
    pub fn grade(&mut self) -> Report {
        finish(|budget| self.grade_step(budget))
    }

    /// Solves the puzzle from its givens by the steps that score lowest on Sudoku Explainer's
    /// scale, or returns `None` to pause.
    pub fn rate_step(&mut self, budget: &mut Budget) -> Option<Report> {
        self.session.rate(self.puzzle, self.workspace, budget)
    }

    /// [`Self::rate_step`] with no budget.
    pub fn rate(&mut self) -> Report {
        finish(|budget| self.rate_step(budget))
    }
}

fn finish(mut step: impl FnMut(&mut Budget) -> Option<Report>) -> Report {
    loop {
        if let Some(report) = step(&mut Budget::new(u32::MAX)) {
            return report;
        }
    }
}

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
    /// of at least [`min_coach_workspace_words`].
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
    fn climb(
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
