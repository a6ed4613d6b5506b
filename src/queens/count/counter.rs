//! Counts solutions without listing them.

use super::half_turn::HalfTurn;
use super::join;
use super::units::count_in_units_on;
use crate::queens::board::size_within;
#[cfg(vectors)]
use crate::queens::list::batched;
use crate::queens::list::border::{self, Border};
use crate::queens::list::walk::{Interior, Walk, Whole};
use crate::queens::symmetry::Scope;
use crate::simd::cpu::Cpu;
#[cfg(vectors)]
use crate::simd::dispatch;
use crate::{Budget, Error, Step};

/// The largest board whose count fits 64 bits.
pub const MAX_COUNT_SIZE: usize = 28;

/// Counts the solutions on one thread. It has no budget, and its speed follows the workspace:
///
/// | Workspace | Kernel |
/// |---|---|
/// | None | The scalar search of a [`Counter`], which suits the smallest chips |
/// | From 18 KiB, with vector instructions and n ≤ 18 | A batched search |
/// | From 64 KiB, best with [`count_workspace_words`] | A join of half boards, where that is faster |
///
/// ```
/// use gridlet::queens::{self, Scope};
///
/// let mut workspace = vec![0; queens::count_workspace_words(12)];
/// assert_eq!(queens::count(12, Scope::All, &mut workspace)?, 14200);
/// # Ok::<(), gridlet::Error>(())
/// ```
///
/// # Errors
/// A size outside 1 to [`MAX_COUNT_SIZE`].
pub fn count(n: usize, scope: Scope, workspace: &mut [u64]) -> Result<u64, Error> {
    count_on(Cpu::best(), n, scope, workspace)
}

#[doc(hidden)]
#[inline]
pub fn count_on(cpu: Cpu, n: usize, scope: Scope, workspace: &mut [u64]) -> Result<u64, Error> {
    let size = size_within(n, 1..=MAX_COUNT_SIZE)?;
    let total =
        count_in_workspace(cpu, size, workspace).unwrap_or_else(|| count_without_workspace(size));
    match scope {
        Scope::All => Ok(total),
        Scope::Unique => unique_from_total(n, total),
    }
}

fn count_in_workspace(cpu: Cpu, n: u8, workspace: &mut [u64]) -> Option<u64> {
    if n < join::MIN_SIZE || workspace.is_empty() {
        return None;
    }
    #[cfg(vectors)]
    if n <= batched::MAX_NARROW_SIZE
        && workspace.len() < join::worthwhile_words(n)
        && let Some(total) = dispatch!(cpu, |simd| batched::count(simd, n, workspace), else None)
    {
        return Some(total);
    }
    let version = join::fastest_version(n, workspace.len());
    count_in_units_on(cpu, n.into(), version, 0..join::unit_count(n, version), workspace).ok()
}

#[inline(never)]
pub(super) fn count_without_workspace(n: u8) -> u64 {
    if n < border::MIN_SIZE {
        let mut walk = Walk::new(n);
        return core::iter::from_fn(|| Budget::unlimited(|budget| walk.advance(budget))).count()
            as u64;
    }
    let (mut search, mut total) = (Bordered::new(n), 0);
    while let Some(weight) = Budget::unlimited(|budget| search.advance(budget)) {
        total += u64::from(weight);
    }
    total
}

/// The workspace that [`count`] and a [`UnitCounter`](super::units::UnitCounter) would like: 64 KiB up to n = 13, 128 KiB up to
/// 15, 512 KiB up to 17, 4 MiB at 18, 8 MiB at 19, 32 MiB up to 22, 64 MiB up to 25, and 128 MiB from there.
pub fn count_workspace_words(n: usize) -> usize {
    join::workspace_words(n.min(MAX_COUNT_SIZE) as u8)
}

/// Turns the number of all solutions into the number that are distinct under rotation and
/// reflection. It has no budget, and takes a small fraction of the time of the total.
///
/// # Errors
/// A size outside 1 to [`MAX_COUNT_SIZE`], or a total that gives no whole number of classes.
#[inline(never)]
pub fn unique_from_total(n: usize, total: u64) -> Result<u64, Error> {
    let mut symmetric = HalfTurn::new(size_within(n, 1..=MAX_COUNT_SIZE)?);
    let excess = Budget::unlimited(|budget| symmetric.advance(budget)).unwrap_or(0);
    total
        .checked_add(excess)
        .filter(|eightfold| eightfold % 8 == 0)
        .map(|eightfold| eightfold / 8)
        .ok_or(Error::BadTotal)
}

/// A pausable count that needs no workspace.
///
/// A unit of budget tries one queen, takes one back, or looks at one placement of the edge queens.
#[derive(Clone, Debug)]
pub struct Counter {
    n: u8,
    scope: Scope,
    total: u64,
    phase: Phase,
}

#[derive(Clone, Debug)]
enum Phase {
    /// A board too small for the border search.
    Small(Walk<Whole>),
    Bordered(Bordered),
    Symmetric(HalfTurn),
    Finished,
}

impl Counter {
    /// Starts a count on a board of size `n`.
    ///
    /// # Errors
    /// A size outside 1 to [`MAX_COUNT_SIZE`].
    #[inline]
    pub fn new(n: usize, scope: Scope) -> Result<Self, Error> {
        let n = size_within(n, 1..=MAX_COUNT_SIZE)?;
        let phase = if n < border::MIN_SIZE {
            Phase::Small(Walk::new(n))
        } else {
            Phase::Bordered(Bordered::new(n))
        };
        Ok(Self { n, scope, total: 0, phase })
    }

    /// Counts until the budget is spent. The one result is the count.
    pub fn step(&mut self, budget: &mut Budget) -> Step<u64> {
        loop {
            let step = match &mut self.phase {
                Phase::Small(walk) => walk.advance(budget).map(|()| 1),
                Phase::Bordered(search) => search.advance(budget),
                Phase::Symmetric(symmetric) => {
                    return symmetric
                        .advance(budget)
                        .map(|excess| self.finish((self.total + excess) / 8));
                }
                Phase::Finished => return Step::Finished,
            };
            match step {
                Step::Found(weight) => self.total += u64::from(weight),
                Step::Paused => return Step::Paused,
                Step::Finished if self.scope == Scope::All => {
                    return Step::Found(self.finish(self.total));
                }
                Step::Finished => self.phase = Phase::Symmetric(HalfTurn::new(self.n)),
            }
        }
    }

    fn finish(&mut self, count: u64) -> u64 {
        self.phase = Phase::Finished;
        count
    }
}

/// The scalar search of every border that stands for its orbit.
#[derive(Clone, Debug)]
struct Bordered {
    border: Border,
    /// The number of solutions that each one inside `border` stands for.
    weight: u8,
    interior: Walk<Interior>,
}

impl Bordered {
    #[inline(always)]
    fn new(n: u8) -> Self {
        Self { border: Border::first(n), weight: 0, interior: Walk::FINISHED }
    }

    /// Finds the next solution, and yields its weight.
    fn advance(&mut self, budget: &mut Budget) -> Step<u8> {
        loop {
            match self.interior.advance(budget) {
                Step::Finished if !budget.spend() => return Step::Paused,
                Step::Finished => {}
                step => return step.map(|()| self.weight),
            }
            let Some(next) = self.border.successor() else { return Step::Finished };
            (self.border, self.weight) = (next, next.images().count_ones() as u8);
            if self.weight != 0 {
                self.interior.start(next);
            }
        }
    }
}
