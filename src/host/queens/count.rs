//! Counts solutions without listing them.

use core::ops::Range;

use crate::host::error::require;
use crate::host::job::pause;
use crate::host::{Error, Job, Progress, Workspace};
use crate::queens::{self, Scope, count_workspace_words};

/// Whether [`count_whole`] is the fastest way to count a board with this many threads.
///
/// Up to n = 15 a count is over in a hundredth of a second, before threads could help. Up to 17 it
/// takes a fifth of a second, and one call shares work that blocks cannot.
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

/// The solutions in some neighbouring [units](queens::unit_count), in one call that cannot be stopped.
///
/// # Errors
/// A size outside 1 to 28, or units that do not exist.
pub fn count_block(n: usize, units: Range<u64>) -> Result<u64, Error> {
    Ok(queens::count_in_units(n, units, &mut Workspace::new(count_workspace_words(n)))?)
}

/// The number of solutions, counted a block at a time on one thread. The progress is of all
/// solutions, whatever the scope.
///
/// # Errors
/// A size outside 1 to 28.
pub fn count(n: usize, scope: Scope) -> Result<Job<u64>, Error> {
    count_blocks(n, 0..queens::unit_count(n)?, scope)
}

/// The solutions in some of a count's [units](queens::unit_count).
///
/// # Errors
/// A size outside 1 to 28, or units that do not exist.
pub fn count_units(n: usize, units: Range<u64>) -> Result<Job<u64>, Error> {
    let all = queens::unit_count(n)?;
    require!(
        units.start <= units.end && units.end <= all,
        "n = {n} has the units 0 to {}",
        all - 1
    );
    count_blocks(n, units, Scope::All)
}

/// Cuts units into the blocks that are worth counting in one go, or handing to one thread.
pub fn blocks(n: usize, units: Range<u64>) -> impl Iterator<Item = Range<u64>> + Send {
    // Neighbouring units share work. Above n = 19, a run of them would take too long for a slice.
    let len = if n <= 19 { 32 } else { 1 };
    units.clone().step_by(len).map(move |first| first..units.end.min(first + len as u64))
}

fn count_blocks(n: usize, units: Range<u64>, scope: Scope) -> Result<Job<u64>, Error> {
    Ok(Job::new(0, |pacer| async move {
        let (mut workspace, report) = (Workspace::new(count_workspace_words(n)), pacer.reporter());
        let mut found = 0;
        for block in blocks(n, units.clone()) {
            let fraction = (block.start - units.start) as f64 / (units.end - units.start) as f64;
            report(Progress { found, fraction: Some(fraction), ..Progress::default() });
            pause().await;
            found += queens::count_in_units(n, block, &mut workspace)?;
        }
        Ok(if scope == Scope::Unique { queens::unique_from_total(n, found)? } else { found })
    }))
}
