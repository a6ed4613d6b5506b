//! `gridlet queens count --estimate`: how long a count would take, from a sample of its blocks.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use gridlet::queens;
use gridlet::text::checkpoint::Checkpoint;
use serde::Serialize;

use super::workers;
use crate::terminal;

const SAMPLE_FOR: Duration = Duration::from_secs(3);
/// Fewer blocks say nothing of the spread, however long each takes.
const MIN_SAMPLES: u64 = 16;

#[derive(Serialize)]
pub struct Estimate {
    core_seconds: Guess,
    solutions: Guess,
    sampled_blocks: usize,
    blocks: u64,
    /// About the most work that a kill can lose on each thread.
    longest_block_seconds: f64,
}

/// A total over all blocks, and a margin of two standard errors.
#[derive(Serialize)]
struct Guess {
    expected: f64,
    margin: f64,
}

impl Estimate {
    /// Every block that is started is also finished, since dropping the slow ones would bias it.
    pub fn sample(plan: &Checkpoint, threads: usize) -> anyhow::Result<Self> {
        let (blocks, started, taken) = (plan.rounds(), Instant::now(), AtomicU64::new(0));
        let (n, stride) = (plan.size(), golden_stride(blocks));
        let time_one = |workspace: &mut [u64]| {
            let index = taken.fetch_add(1, Ordering::Relaxed);
            let is_wanted = index < MIN_SAMPLES || started.elapsed() < SAMPLE_FOR;
            (is_wanted && index < blocks).then(|| {
                let (units, began) = (plan.units((index + 1) * stride % blocks), Instant::now());
                let found = queens::count_in_units(n, units, workspace)?;
                Ok((began.elapsed().as_secs_f64(), found as f64))
            })
        };
        let bar = terminal::progress_bar(MIN_SAMPLES);
        let (seconds, found): (Vec<_>, Vec<_>) = workers::run(n, threads, time_one, |samples| {
            Ok(bar.wrap_iter(samples.into_iter()).collect::<Result<_, gridlet::Error>>()?)
        })?;
        Ok(Self {
            core_seconds: Guess::new(&seconds, blocks),
            solutions: Guess::new(&found, blocks),
            sampled_blocks: seconds.len(),
            blocks,
            longest_block_seconds: seconds.iter().copied().fold(0.0, f64::max),
        })
    }
}

/// A step that visits every block once, and spreads the first visits evenly.
fn golden_stride(blocks: u64) -> u64 {
    fn gcd(a: u64, b: u64) -> u64 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    let golden = (blocks as f64 * (5_f64.sqrt() - 1.0) / 2.0) as u64;
    (golden..blocks).find(|&stride| gcd(stride, blocks) == 1).unwrap_or(1)
}

impl Guess {
    fn new(sample: &[f64], blocks: u64) -> Self {
        let (size, blocks) = (sample.len() as f64, blocks as f64);
        let sum = sample.iter().sum::<f64>();
        let squares: f64 = sample.iter().map(|value| (value - sum / size).powi(2)).sum();
        let variance = squares / (size - 1.0).max(1.0);
        // Only the blocks outside the sample are in doubt.
        let variance_of_mean = variance / size * (1.0 - size / blocks);
        Self { expected: sum * blocks / size, margin: 2.0 * blocks * variance_of_mean.sqrt() }
    }

    fn percent(&self) -> f64 {
        100.0 * self.margin / self.expected.max(f64::MIN_POSITIVE)
    }
}

/// A time in the largest unit of which there are at least two.
fn in_words(seconds: f64) -> String {
    const UNITS: [(f64, &str); 4] =
        [(365.25 * 86400.0, "years"), (86400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];
    match UNITS.iter().find(|(length, _)| seconds >= 2.0 * length) {
        Some((length, name)) => format!("{:.1} {name}", seconds / length),
        None => format!("{seconds:.2} seconds"),
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { core_seconds: time, solutions, sampled_blocks, blocks, .. } = self;
        writeln!(f, "core time: {} +/- {:.0}%", in_words(time.expected), time.percent())?;
        writeln!(f, "solutions: {:.2e} +/- {:.0}%", solutions.expected, solutions.percent())?;
        let longest = in_words(self.longest_block_seconds);
        write!(f, "sampled: {sampled_blocks} of {blocks} blocks; the longest took {longest}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_scales_the_mean_and_the_standard_error() {
        // The variance is 20/3, so that of the mean is 20/3 / 4 * (1 - 4/10) = 1.
        let guess = Guess::new(&[2.0, 4.0, 6.0, 8.0], 10);
        assert!(guess.expected == 50.0 && (guess.margin - 20.0).abs() < 1e-9);
    }

    #[test]
    fn the_stride_visits_every_block() {
        for blocks in 1..200 {
            let visits = (0..blocks).map(|index| index * golden_stride(blocks) % blocks);
            assert_eq!(visits.collect::<std::collections::BTreeSet<_>>().len() as u64, blocks);
        }
    }
}
