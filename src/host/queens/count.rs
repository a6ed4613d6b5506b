//! Counts solutions without listing them.

use core::ops::Range;

use crate::host::error::require;
use crate::host::job::SEARCH_SLICE;
use crate::host::{Error, Job, Progress, Workspace};
use crate::queens::{self, Scope, UnitCounter, UnitVersion, count_workspace_words};
use crate::{Budget, Step};

/// Whether [`count_whole`] is the fastest way to count a board with this many threads.
///
/// Up to n = 15 a count is over in a hundredth of a second, before threads could help. Up to 17 it
/// takes a fifth of a second, and one call shares more work than blocks do.
pub fn is_best_counted_whole(n: usize, threads: usize) -> bool {
    n <= 15 || n <= 17 && threads == 1
}

/// The number of solutions, in one call that cannot be stopped.
///
/// # Errors
/// A size outside 1 to 28.
pub fn count_whole(n: usize, scope: Scope) -> Result<u64, Error> {
    Ok(queens::count(n, scope, &mut Workspace::new(count_workspace_words(n)))?)
}

/// The number of solutions, counted on one thread. The progress is of all solutions, whatever the scope.
///
/// # Errors
/// A size outside 1 to 28.
pub fn count(n: usize, scope: Scope) -> Result<Job<u64>, Error> {
    let version = UnitVersion::fastest(n);
    Ok(counting(n, version, 0..version.unit_count(n)?, scope))
}

/// The solutions in some of a count's [units](UnitCounter).
///
/// # Errors
/// A size outside 1 to 28, or units that do not exist.
pub fn count_units(n: usize, version: UnitVersion, units: Range<u64>) -> Result<Job<u64>, Error> {
    let all = version.unit_count(n)?;
    require!(
        units.start <= units.end && units.end <= all,
        "n = {n} has the units 0 to {}",
        all - 1
    );
    Ok(counting(n, version, units, Scope::All))
}

/// The version of the units that has this number.
///
/// # Errors
/// There is none.
pub fn unit_version(number: u32) -> Result<UnitVersion, Error> {
    number.try_into().map_err(|_| {
        Error::bad_input(format_args!("the unit version must be 1 or 2, not {number}"))
    })
}

/// How many units make a *block*, which is worth handing to one thread, since neighbours share work.
/// Checkpoints depend on this.
pub fn block_len(n: usize, version: UnitVersion) -> u64 {
    match (n, version) {
        (15..=21, UnitVersion::V1) => 32,
        (15..=21, UnitVersion::V2) => 96,
        (_, UnitVersion::V2) if n.is_multiple_of(2) => 3,
        _ => 1,
    }
}

fn counting(n: usize, version: UnitVersion, units: Range<u64>, scope: Scope) -> Job<u64> {
    Job::new(SEARCH_SLICE, |mut pacer| async move {
        let (mut workspace, report) = (Workspace::new(count_workspace_words(n)), pacer.reporter());
        let mut counter = UnitCounter::new(n, version, units.clone(), &mut workspace)?;
        let count_on = |budget: &mut Budget| {
            let step = counter.step(budget);
            if step == Step::Paused {
                let done = counter.units_left().start - units.start;
                let fraction = Some(done as f64 / (units.end - units.start) as f64);
                report(Progress { found: counter.found(), fraction, ..Progress::default() });
            }
            step
        };
        let found = pacer.finish(count_on).await;
        Ok(if scope == Scope::Unique { queens::unique_from_total(n, found)? } else { found })
    })
}
