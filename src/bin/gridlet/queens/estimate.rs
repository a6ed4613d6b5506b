//! `gridlet queens count --estimate`: how long a count would take, from a sample of its blocks.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use gridlet::host::Seed;
use gridlet::host::queens::sample_units;
use gridlet::text::checkpoint::Checkpoint;
use serde::Serialize;

use super::workers;
use crate::terminal;

/// It samples for the shorter time, and then until the margin is small enough or the longer time is up.
const SHORTEST: Duration = Duration::from_secs(3);
const LONGEST: Duration = Duration::from_secs(100);
const WANTED_PERCENT: f64 = 10.0;
/// A few blocks take most of the time, so fewer samples say little of the spread.
const MIN_SAMPLES: u64 = 200;

#[derive(Serialize)]
pub struct Estimate {
    core_seconds: Guess,
    solutions: Guess,
    sampled_blocks: u64,
    blocks: u64,
    longest_block_seconds: f64,
}

/// A total over all blocks, and a margin of two standard errors.
#[derive(Serialize)]
struct Guess {
    expected: f64,
    margin: f64,
}

/// The sums from which a [`Guess`] is made.
#[derive(Clone, Copy, Default)]
struct Sums {
    samples: u64,
    values: f64,
    squares: f64,
    largest: f64,
    /// Some samples are themselves estimates, so even all the blocks would leave a doubt.
    has_estimates: bool,
}

impl Estimate {
    /// Every sample that is started is also finished, since dropping the slow ones would bias it.
    pub fn sample(plan: &Checkpoint, threads: usize) -> anyhow::Result<Self> {
        let (blocks, stride, started) =
            (plan.rounds(), golden_stride(plan.rounds()), Instant::now());
        let (taken, is_enough) = (AtomicU64::new(0), AtomicBool::new(false));
        let sample_one = |workspace: &mut [u64], send: &dyn Fn(_) -> Option<()>| {
            let index = taken.fetch_add(1, Ordering::Relaxed);
            (index < blocks && !is_enough.load(Ordering::Relaxed)).then_some(())?;
            let (units, clock) =
                (plan.units((index + 1) * stride % blocks), || started.elapsed().as_secs_f64());
            send(sample_units(
                plan.size(),
                plan.unit_version(),
                units,
                workspace,
                Seed(index),
                clock,
            ))
        };
        let bar = terminal::progress_bar(LONGEST.as_secs());
        let [time, solutions] = workers::run(plan.size(), threads, sample_one, |samples| {
            let [mut time, mut solutions] = [Sums::default(); 2];
            for sample in samples {
                let sample = sample?;
                time.add(sample.time, sample.is_exact);
                solutions.add(sample.solutions, sample.is_exact);
                let is_sure =
                    time.samples >= MIN_SAMPLES && time.guess(blocks).percent() <= WANTED_PERCENT;
                if started.elapsed() >= if is_sure { SHORTEST } else { LONGEST } {
                    is_enough.store(true, Ordering::Relaxed);
                }
                bar.set_position(started.elapsed().as_secs());
            }
            Ok([time, solutions])
        })?;
        Ok(Self {
            core_seconds: time.guess(blocks),
            solutions: solutions.guess(blocks),
            sampled_blocks: time.samples,
            blocks,
            longest_block_seconds: time.largest,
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

impl Sums {
    fn add(&mut self, value: f64, is_exact: bool) {
        self.samples += 1;
        self.values += value;
        self.squares += value * value;
        self.largest = self.largest.max(value);
        self.has_estimates |= !is_exact;
    }

    fn guess(&self, blocks: u64) -> Guess {
        let (size, blocks) = (self.samples as f64, blocks as f64);
        let variance =
            (self.squares - self.values * self.values / size).max(0.0) / (size - 1.0).max(1.0);
        let share_in_doubt = if self.has_estimates { 1.0 } else { 1.0 - size / blocks };
        let variance_of_mean = variance / size * share_in_doubt;
        Guess {
            expected: self.values * blocks / size,
            margin: 2.0 * blocks * variance_of_mean.sqrt(),
        }
    }
}

impl Guess {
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
        write!(f, "sampled: {sampled_blocks} of {blocks} blocks; the longest takes about {longest}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_scales_the_mean_and_the_standard_error() {
        // The variance is 20/3, so that of the mean is 20/3 / 4 * (1 - 4/10) = 1.
        let mut sums = Sums::default();
        [2.0, 4.0, 6.0, 8.0].into_iter().for_each(|value| sums.add(value, true));
        let guess = sums.guess(10);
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
