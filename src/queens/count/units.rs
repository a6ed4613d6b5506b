//! Counts a share of a board, so that threads and machines can divide the work.

use core::fmt;
use core::ops::Range;

use super::counter::{MAX_COUNT_SIZE, count_without_workspace, count_workspace_words};
use super::join::{self, Joiner, Outcome, Path, Tuning, Unit, UnitVersion};
use crate::queens::board::size_within;
use crate::simd::cpu::Cpu;
use crate::{Budget, Error, Step};

/// The least workspace for counting units, for any n: 64 KiB.
pub const MIN_UNIT_WORKSPACE_WORDS: usize = join::MIN_WORKSPACE_WORDS;

impl UnitVersion {
    /// The version that counts a board of this size soonest.
    pub fn fastest(n: usize) -> Self {
        join::fastest_version(n.min(MAX_COUNT_SIZE) as u8, count_workspace_words(n))
    }

    /// The number of independent units that it cuts a count into. They are numbered from 0.
    ///
    /// # Errors
    /// A size outside 1 to [`MAX_COUNT_SIZE`].
    pub fn unit_count(self, n: usize) -> Result<u64, Error> {
        let size = size_within(n, 1..=MAX_COUNT_SIZE)?;
        Ok(if size < join::MIN_SIZE { 1 } else { join::unit_count(size, self) })
    }
}

impl TryFrom<u32> for UnitVersion {
    type Error = Error;

    fn try_from(number: u32) -> Result<Self, Error> {
        match number {
            1 => Ok(Self::V1),
            2 => Ok(Self::V2),
            _ => Err(Error::BadUnit),
        }
    }
}

/// The number of units of [version 1](UnitVersion::V1).
///
/// # Errors
/// A size outside 1 to [`MAX_COUNT_SIZE`].
pub fn unit_count(n: usize) -> Result<u64, Error> {
    UnitVersion::V1.unit_count(n)
}

/// Runs a [`UnitCounter`] on units of [version 1](UnitVersion::V1), with no budget.
///
/// # Errors
/// Those of [`UnitCounter::new`].
pub fn count_in_units(n: usize, units: Range<u64>, workspace: &mut [u64]) -> Result<u64, Error> {
    count_in_units_on(Cpu::best(), n, UnitVersion::V1, units, workspace)
}

#[doc(hidden)]
#[inline(never)]
pub fn count_in_units_on(
    cpu: Cpu,
    n: usize,
    version: UnitVersion,
    units: Range<u64>,
    workspace: &mut [u64],
) -> Result<u64, Error> {
    let mut counter = UnitCounter::on(cpu, n, version, units, workspace)?;
    Budget::unlimited(|budget| counter.step(budget)).ok_or(Error::WorkspaceTooSmall)
}

/// Counts a range of units, and can pause anywhere in them. The results of all the units of a version add
/// up to the number of solutions.
///
/// Many units are 0, because a mirror image stands for them. Neighbours share work, so up to n = 21 ranges
/// of a hundred run faster than single units. A unit of budget is a few microseconds on a host. A step
/// may overrun its budget to build or sort a list: by a millisecond at n = 21, and by 50 at 28.
///
/// ```
/// use gridlet::queens::{UnitCounter, UnitVersion, count_workspace_words};
/// use gridlet::{Budget, Step};
///
/// let (version, mut workspace) = (UnitVersion::V2, vec![0; count_workspace_words(12)]);
/// let units = 0..version.unit_count(12)?;
/// let mut counter = UnitCounter::new(12, version, units.clone(), &mut workspace)?;
/// assert_eq!(counter.step(&mut Budget::new(100)), Step::Paused);
/// let bookmark = counter.bookmark();
/// drop(counter);
///
/// let mut later = UnitCounter::new(12, version, units, &mut workspace)?;
/// later.resume(&bookmark)?;
/// assert_eq!(later.step(&mut Budget::new(u32::MAX)), Step::Found(14200));
/// # Ok::<(), gridlet::Error>(())
/// ```
pub struct UnitCounter<'a> {
    n: u8,
    version: UnitVersion,
    /// From the one that is being counted.
    units: Range<u64>,
    joiner: Joiner<'a>,
    /// What each solution of that unit stands for, once the joiner has been started on it.
    weight: Option<u64>,
    /// The solutions in the units before it, and in its parts that are done.
    earlier: u64,
    found: u64,
    has_answered: bool,
}

/// How far a [`UnitCounter`] has come. Another can go on from there, on any processor and in any workspace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub(crate) unit: u64,
    pub(crate) earlier: u64,
    pub(crate) found: u64,
    pub(crate) path: Path,
}

impl<'a> UnitCounter<'a> {
    /// Starts a count. It is fastest with a workspace of [`count_workspace_words`].
    ///
    /// # Errors
    /// A size outside 1 to [`MAX_COUNT_SIZE`], a range that runs backwards or past
    /// [the last unit](UnitVersion::unit_count), or a workspace below [`MIN_UNIT_WORKSPACE_WORDS`].
    pub fn new(
        n: usize,
        version: UnitVersion,
        units: Range<u64>,
        workspace: &'a mut [u64],
    ) -> Result<Self, Error> {
        Self::on(Cpu::best(), n, version, units, workspace)
    }

    #[inline(always)]
    fn on(
        cpu: Cpu,
        n: usize,
        version: UnitVersion,
        units: Range<u64>,
        workspace: &'a mut [u64],
    ) -> Result<Self, Error> {
        if units.end > version.unit_count(n)? || units.start > units.end {
            return Err(Error::BadUnit);
        }
        if workspace.len() < MIN_UNIT_WORKSPACE_WORDS {
            return Err(Error::WorkspaceTooSmall);
        }
        let (n, tuning) = (n as u8, Tuning::choose(n as u8, version, workspace.len()));
        let joiner = Joiner::new(cpu, n, tuning, workspace).ok_or(Error::WorkspaceTooSmall)?;
        Ok(Self {
            n,
            version,
            units,
            joiner,
            weight: None,
            earlier: 0,
            found: 0,
            has_answered: false,
        })
    }

    /// Counts until the budget is spent. The one result is the count.
    pub fn step(&mut self, budget: &mut Budget) -> Step<u64> {
        while !self.units.is_empty() {
            match self.advance(budget) {
                Some(Outcome::Unfinished) => return Step::Paused,
                Some(_) => {}
                // The joiner has room for any unit in the least workspace.
                None => return Step::Finished,
            }
        }
        if core::mem::replace(&mut self.has_answered, true) {
            Step::Finished
        } else {
            Step::Found(self.earlier)
        }
    }

    /// The solutions that it has found so far.
    pub fn found(&self) -> u64 {
        self.earlier + self.found
    }

    /// The units that it has not finished.
    pub fn units_left(&self) -> Range<u64> {
        self.units.clone()
    }

    /// How far it has come. With the workspace that it would like, going on from there repeats less than
    /// a second of work.
    pub fn bookmark(&self) -> Bookmark {
        let path = if self.weight.is_some() { self.joiner.path() } else { Path::new() };
        Bookmark { unit: self.units.start, earlier: self.earlier, found: self.found, path }
    }

    /// Goes on from the bookmark of a counter that was started on the same units.
    ///
    /// # Errors
    /// It is not in the units that are left.
    pub fn resume(&mut self, bookmark: &Bookmark) -> Result<(), Error> {
        if !(self.units.start..=self.units.end).contains(&bookmark.unit) {
            return Err(Error::BadUnit);
        }
        (self.units.start, self.earlier, self.weight) = (bookmark.unit, bookmark.earlier, None);
        // A unit that would now be split on other lines is counted again.
        let is_followed = !self.units.is_empty()
            && self.start_unit().is_some()
            && self.joiner.follow(&bookmark.path);
        self.found = if is_followed { bookmark.found } else { 0 };
        Ok(())
    }

    /// Works on the first unit that is left until something becomes of a part of it. If that has been
    /// counted, with its weight, it goes to the next.
    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Option<Outcome> {
        let Some(weight) = self.weight.or_else(|| self.start_unit()) else {
            if !budget.spend() {
                return Some(Outcome::Unfinished);
            }
            self.found = if self.n < join::MIN_SIZE { count_without_workspace(self.n) } else { 0 };
            let outcome = Outcome::Counted(self.found);
            self.finish_unit();
            return Some(outcome);
        };
        match self.joiner.step(budget)? {
            Outcome::Counted(solutions) => {
                self.found += weight * solutions;
                self.finish_part();
                Some(Outcome::Counted(weight * solutions))
            }
            outcome => Some(outcome),
        }
    }

    /// Returns its weight, or `None` if it has nothing for the joiner.
    fn start_unit(&mut self) -> Option<u64> {
        let Unit { region, weight } = Unit::new(self.n, self.version, self.units.start)?;
        self.joiner.start(region);
        Some(*self.weight.insert(weight))
    }

    pub(crate) fn finish_part(&mut self) {
        if self.joiner.next_part().is_none() {
            self.finish_unit();
        }
    }

    pub(crate) fn finish_unit(&mut self) {
        (self.earlier, self.found, self.weight) = (self.found(), 0, None);
        self.units.start += 1;
    }
}

impl fmt::Debug for UnitCounter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("UnitCounter").field(&self.bookmark()).finish()
    }
}
