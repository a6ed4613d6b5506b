//! The main loop, and the listing of solutions.
//!
//! The first few solutions are each ruled out by a clause, which leaves the search free to start
//! over while it proves that there is no other. That cannot go on in bounded memory. So after that
//! it backtracks: it takes back the last guess, asserts the opposite, and *pins* the guesses before
//! it, which stay until all that lies under them has been searched. It does the same when a clause
//! does not fit.

use super::analysis::Analysis;
use super::clauses::{Clauses, PERMANENT};
use super::layout::Shape;
use super::limits::Limits;
use super::literal::{Consistent, Literal, Span, TRUE, not};
use super::matching::Matchings;
use super::strategy::{Activity, Schedule};
use super::trail::{FAILS, HOLDS, Level, Trail};
use crate::lookup::Lookup;
use crate::simd::cpu::Cpu;
use crate::simd::with_bit_instructions;
use crate::workspace::Arena;
use crate::{Budget, Step};

/// The solutions that are ruled out by clauses. A proof of uniqueness needs one, and each clause
/// stays for good.
const REMEMBERED_SOLUTIONS: u8 = 4;
/// More memory than this would go unused.
const MAX_BYTES: usize = (1_usize << 15).saturating_mul(1 << 13);

// Where the search stands.
const SEARCHING: u8 = 0;
const AT_SOLUTION: u8 = 1;
const FINISHED: u8 = 2;

/// A view of the search that a workspace holds.
pub(crate) struct Learner<'a> {
    atoms: &'a [Literal],
    /// The formula, every literal once, room for one reason, and the clauses.
    pool: &'a mut [u16],
    stage: &'a mut u8,
    solutions: &'a mut u8,
    /// The number of guesses that only backtracking may take back.
    pinned: &'a mut Level,
    trail: Trail<'a>,
    limits: Limits<'a>,
    matchings: Matchings<'a>,
    analysis: Analysis<'a>,
    activity: Activity<'a>,
    schedule: Schedule<'a>,
    clauses: Clauses<'a>,
}

impl<'a> Learner<'a> {
    /// Takes up the search that [`Formula::write`](super::Formula::write) set up in this workspace.
    pub(crate) fn resume(workspace: &'a mut [u64]) -> Option<Self> {
        Self::carve(workspace, false).map(|(learner, _)| learner)
    }

    pub(super) fn start(workspace: &'a mut [u64], is_absurd: bool) -> Option<()> {
        let (mut learner, shape) = Self::carve(workspace, true)?;
        learner.clauses.clear();
        learner.trail.assign(TRUE, Span::NONE);
        if is_absurd || learner.limits.start(learner.pool, &mut learner.trail).is_err() {
            *learner.stage = FINISHED;
        }
        learner.activity.start(shape, learner.pool);
        Some(())
    }

    #[inline(never)]
    fn carve(workspace: &'a mut [u64], is_new: bool) -> Option<(Self, Shape)> {
        let mut arena = Arena::new(workspace);
        let shape = Shape::read(&mut arena)?;
        let atoms = arena.slice(shape.atoms as usize)?;
        let variables = shape.variables as usize;

        // The tables that do not grow start as zeros. What they leave is shared between the clauses
        // and their watches.
        let first_clause = shape.alphabet().checked_add(3 * shape.variables)?;
        let fixed = fixed_bytes(shape)?;
        let spare =
            arena.bytes_left().min(MAX_BYTES).checked_sub(fixed + 2 * first_clause as usize)?;
        let pool_end = first_clause + (spare / 4) as u32;
        let pool = arena.slice(pool_end as usize)?;
        let tables: &mut [u64] = arena.slice(fixed / 8)?;
        if is_new {
            tables.fill(0);
        }
        let tables = &mut Arena::new(tables);
        let learner = Self {
            atoms,
            pool,
            stage: tables.one()?,
            solutions: tables.one()?,
            pinned: tables.one()?,
            trail: Trail::carve(tables, variables)?,
            limits: Limits::carve(tables, shape)?,
            matchings: Matchings::carve(tables, shape)?,
            analysis: Analysis::carve(tables, shape)?,
            activity: Activity::carve(tables, variables)?,
            schedule: Schedule::carve(tables)?,
            clauses: Clauses::carve(&mut arena, 2 * variables, first_clause..pool_end)?,
        };
        Some((learner, shape))
    }

    /// Whether an atom is true in the solution just found.
    pub(crate) fn holds(&self, atom: usize) -> bool {
        self.trail.value(self.atoms.at(atom)) == HOLDS
    }

    /// Searches for the next solution. A unit of budget is one guess or one dead end.
    #[inline(never)]
    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Step<()> {
        with_bit_instructions!(Cpu::best(), self.run(budget))
    }

    #[inline(always)]
    fn run(&mut self, budget: &mut Budget) -> Step<()> {
        while *self.stage != FINISHED {
            if !budget.spend() {
                return Step::Paused;
            }
            if *self.stage == AT_SOLUTION {
                *self.stage = SEARCHING;
                self.leave_solution();
            } else if let Err(dead_end) = self.propagate() {
                self.recover(dead_end);
            } else if !self.guess() {
                *self.stage = AT_SOLUTION;
                return Step::Found(());
            }
        }
        Step::Finished
    }

    /// Follows all consequences, the cheapest first.
    #[inline(always)]
    fn propagate(&mut self) -> Consistent {
        loop {
            self.limits.propagate(self.pool, &mut self.trail)?;
            if !self.clauses.propagate(self.pool, &mut self.trail)? {
                return self.matchings.check(self.pool, &self.trail);
            }
        }
    }

    /// Says whether anything was left to guess.
    #[inline(always)]
    fn guess(&mut self) -> bool {
        if self.trail.is_complete() {
            return false;
        }
        if self.schedule.take_restart() {
            self.undo_to(*self.pinned);
            return true;
        }
        if self.schedule.take_cull() {
            self.clauses.cull(false, self.pool, &mut self.trail);
        }
        self.activity.best_guess(&self.trail).map(|literal| self.trail.guess(literal)).is_some()
    }

    #[inline(always)]
    fn recover(&mut self, dead_end: Span) {
        // A matching may notice a dead end some guesses late.
        let causes = self.pool.span(dead_end.range()).iter();
        let level = causes
            .filter(|&&literal| self.trail.value(literal) == FAILS)
            .fold(0, |level, &literal| level.max(self.trail.level_of(literal)));
        self.undo_to(level);
        if level <= *self.pinned {
            return self.backtrack();
        }
        let Self { pool, trail, clauses, activity, .. } = self;
        let glue = self.analysis.learn(dead_end, pool, trail, clauses, activity);
        self.activity.fade();
        self.schedule.note_clause(glue);
        self.add_learned(glue);
    }

    fn leave_solution(&mut self) {
        if *self.solutions == REMEMBERED_SOLUTIONS || *self.pinned != 0 || self.trail.level() == 0 {
            return self.backtrack();
        }
        *self.solutions += 1;
        self.analysis.clause.truncate(0);
        self.trail.guesses().for_each(|guess| self.analysis.clause.push(not(guess)));
        self.add_learned(PERMANENT);
    }

    /// Stores the clause, goes back to where it first forces a literal, and asserts that.
    #[inline(always)]
    fn add_learned(&mut self, glue: u16) {
        let (forced, level) = match *self.analysis.clause {
            [forced, latest, ..] => (forced, self.trail.level_of(latest)),
            _ => {
                self.undo_to(*self.pinned);
                return self.trail.assign(self.analysis.clause.at(0_usize), Span::NONE);
            }
        };
        let len = self.analysis.clause.len();
        if !self.clauses.has_room_for(len) {
            self.clauses.cull(true, self.pool, &mut self.trail);
            if !self.clauses.has_room_for(len) {
                return self.backtrack();
            }
        }
        self.undo_to(level.max(*self.pinned));
        let clause = self.clauses.add(&self.analysis.clause, glue, self.pool);
        self.trail.assign(forced, clause);
    }

    /// Moves on from the last guess, under which there is nothing more to find.
    fn backtrack(&mut self) {
        let Some(guess) = self.trail.guesses().next() else {
            *self.stage = FINISHED;
            return;
        };
        *self.pinned = self.trail.level() - 1;
        self.undo_to(*self.pinned);
        self.trail.assign(not(guess), Span::NONE);
    }

    #[inline(never)]
    fn undo_to(&mut self, level: Level) {
        let kept = self.trail.end_of(level);
        self.limits.undo_to(kept);
        self.clauses.undo_to(kept);
        self.trail.undo_to(level);
    }
}

/// Enough for the tables whose size the formula fixes, with their padding.
fn fixed_bytes(shape: Shape) -> Option<usize> {
    let [variables, limits, literals] =
        [shape.variables, shape.limits, shape.counted].map(u64::from);
    let consequences = literals + u64::from(shape.implications);
    usize::try_from(512 + 52 * variables + 14 * limits + 8 * consequences).ok()
}
