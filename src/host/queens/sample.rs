//! Estimates what some units would take and give, from a small share of their work.
//!
//! A long unit is counted in parts, which are the leaves of a tree of splits. As in Knuth's estimate of a
//! search tree, this follows one random path. Whatever lies on it is weighed by one over the chance of
//! getting there, so the mean of many samples is the true figure.

use core::ops::Range;

use crate::Budget;
use crate::host::{Error, Seed};
use crate::queens::count::join::Outcome;
use crate::queens::{UnitCounter, UnitVersion};
use crate::rng::Rng;

/// In fifths, the share of a split's work that lies in its second branch, where only one list is halved.
const SECOND_BRANCH: usize = 3;

/// An estimate without bias.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// The time that counting the units would take, by the caller's clock.
    pub time: f64,
    /// Their count.
    pub solutions: f64,
    /// No unit was split, so all their work was done.
    pub is_exact: bool,
}

/// Samples some units, in about a fifth of a second for each at most.
///
/// # Errors
/// Those of [`UnitCounter::new`].
pub fn sample_units(
    n: usize,
    version: UnitVersion,
    units: Range<u64>,
    workspace: &mut [u64],
    seed: Seed,
    mut clock: impl FnMut() -> f64,
) -> Result<Sample, Error> {
    let mut sample = Sample { time: 0.0, solutions: 0.0, is_exact: true };
    let (mut weight, mut rng) = (1.0, Rng::UNSEEDED);
    rng.seed(seed.0);
    let mut then = clock();
    let mut counter = UnitCounter::new(n, version, units, workspace)?;
    while let Some(unit) = counter.units_left().next() {
        let outcome = counter.advance(&mut Budget::new(u32::MAX));
        let now = clock();
        sample.time += weight * (now - core::mem::replace(&mut then, now));
        match outcome.ok_or(crate::Error::WorkspaceTooSmall)? {
            Outcome::Unfinished => {}
            Outcome::Split if rng.below(5) < SECOND_BRANCH => {
                counter.finish_part();
                weight *= 5.0 / SECOND_BRANCH as f64;
            }
            Outcome::Split => weight *= 5.0 / (5 - SECOND_BRANCH) as f64,
            Outcome::Counted(solutions) => {
                sample.is_exact &= weight == 1.0;
                sample.solutions += core::mem::replace(&mut weight, 1.0) * solutions as f64;
                if counter.units_left().start == unit {
                    counter.finish_unit();
                }
            }
        }
    }
    Ok(sample)
}
