//! Hands a hard board to the learning search.
//!
//! The levels of the small search are boards that share no solution, and between them have all that
//! are still to be found. So the learning search takes them one by one, from the deepest.

use super::constrained::{Completion, Progress};
use crate::bits::{WideMembers, bit};
use crate::learn::{DeadEndAllowance, Learner};
use crate::lookup::Lookup;
use crate::queens::encode::{Known, Subproblem, taken};
use crate::{Budget, Step};

/// Handing over takes as long as hundreds of guesses, so the small search gets longer than that. It
/// starts over at a power of two, so its root is then all there is to take.
const DEAD_END_ALLOWANCE: u32 = 1024;

/// The words, beyond those of the small search, that the learning search can use.
pub(super) const fn workspace_words(n: usize) -> usize {
    // Smaller boards are never hard, and from C all these words must be cleared. The rest
    // is room for clauses, which a paused search must checksum at every step.
    if n < 12 { 0 } else { (n * n).saturating_mul(if n > 32 { 64 } else { 128 }) }
}

#[derive(Clone, Debug)]
pub(super) struct Learning {
    pub(super) allowance: DeadEndAllowance,
    /// The words that it may use.
    pub(super) room: usize,
    /// Whether it has the deepest level.
    pub(super) is_active: bool,
}

impl Learning {
    pub(super) const fn new(room: usize) -> Self {
        Self { allowance: DeadEndAllowance::new(DEAD_END_ALLOWANCE), room, is_active: false }
    }

    /// Takes the deepest level, if there is one and it fits.
    pub(super) fn take_level(
        &mut self,
        progress: &mut Progress,
        small: &mut [u64],
        own: &mut [u64],
    ) {
        // The checksum covers all the room, so a workspace that has since been cut short will not do.
        let search = Completion::new(progress, small).filter(|_| own.len() == self.room);
        self.is_active = search.as_ref().and_then(Completion::deepest_level).is_some_and(
            |(&[open_rows, open_columns], rows)| {
                let known = |row, column| {
                    if rows.at(row) & bit(column) == 0 { Known::Empty } else { Known::Open }
                };
                Subproblem {
                    n: rows.len(),
                    quota: 1,
                    lines: [open_rows, open_columns, 0],
                    regions: &[],
                }
                .hand_over(own, known, |_| ())
                .is_some()
            },
        );
    }

    /// Searches the levels in turn. Returns nothing if it has none, or cannot take the next.
    pub(super) fn advance(
        &mut self,
        progress: &mut Progress,
        small: &mut [u64],
        own: &mut [u64],
        budget: &mut Budget,
    ) -> Option<Step<()>> {
        while self.is_active && !progress.is_finished() {
            let mut learner = Learner::resume(own)?;
            match learner.advance(budget) {
                Step::Finished => progress.drop_level(),
                step => return Some(step.map(|()| write_solution(&learner, progress))),
            }
            self.take_level(progress, small, own);
        }
        None
    }
}

/// Fills in the rows that were open at this level. The others are in place already.
fn write_solution(learner: &Learner<'_>, progress: &mut Progress) {
    let n = progress.n.into();
    for row in (0..n).filter(|_| !progress.keeps_columns) {
        WideMembers(taken(learner, n, row))
            .for_each(|column| progress.columns.set(row, column as u8));
    }
}
