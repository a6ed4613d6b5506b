//! How `generate` makes a run of puzzles, of any kind.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use anyhow::Context;
use clap::Args;
use gridlet::host::{Generated, Job, Seed};
use serde::Serialize;

use crate::json::object;
use crate::pipeline::{self, Threads};
use crate::timeout::Timeout;
use crate::{Exit, Outcome, terminal};

/// Version 1 can make a puzzle in tens of microseconds, so a thread takes this many at once.
const VERSION_1_TASK_LEN: u64 = 32;

#[derive(Args)]
pub struct Run {
    /// The same seed always gives the same puzzle [default: a random one, named on standard error]
    #[arg(long)]
    seed: Option<u64>,
    /// The version of the generator that the seed is for [default: 1, unless an option needs 2]
    #[arg(long, value_name = "V")]
    pub generator_version: Option<u32>,
    /// Make K puzzles; generator version 1 takes the seed, the seed + 1, and so on
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
}

/// The puzzles that a thread makes in one go.
struct Task<Puzzle> {
    numbers: Range<u64>,
    puzzles: Vec<anyhow::Result<Puzzle>>,
}

impl<Puzzle> Default for Task<Puzzle> {
    fn default() -> Self {
        Self { numbers: 0..0, puzzles: Vec::new() }
    }
}

impl Run {
    /// Makes the puzzles with a generator of this version, and prints each as `write` appends it. The first that
    /// cannot be made ends the run.
    pub fn print<Puzzle>(
        &self,
        version: u32,
        make: impl Fn(Seed, u64) -> Job<Puzzle> + Sync,
        mut write: impl FnMut(&mut Vec<u8>, Puzzle) -> anyhow::Result<()> + Send,
    ) -> Outcome {
        let (seed, progress, mut next) = (self.seed(), terminal::progress_bar(self.count), 0_u64);
        let task_len = if version == 1 { VERSION_1_TASK_LEN } else { 1 };
        let take = |task: &mut Task<Puzzle>| {
            task.numbers = next..next.saturating_add(task_len).min(self.count);
            next = task.numbers.end;
            !task.numbers.is_empty()
        };
        let make = |number| {
            let made = self.timeout.start().run(make(seed, number));
            made.with_context(|| format!("puzzle {} of seed {}", number + 1, seed.0))
        };
        let work = |task: &mut Task<Puzzle>| task.puzzles.extend(task.numbers.clone().map(&make));
        let deliver = |task: &mut Task<Puzzle>| {
            let mut text = Vec::new();
            let written = task.puzzles.drain(..).try_for_each(|made| write(&mut text, made?));
            progress.set_position(task.numbers.end);
            terminal::print(&text)?;
            written.map(|()| Exit::Good)
        };
        pipeline::run(self.threads, take, work, deliver)
    }

    fn seed(&self) -> Seed {
        Seed(self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(());
            terminal::note(format_args!("seed {seed}"));
            seed
        }))
    }
}

/// A new puzzle's record, with its version named as the option is.
pub fn fields<Puzzle: Serialize, Solution: Serialize, Grade: Serialize>(
    Generated { puzzle, solution, grade, seed, number, version, .. }: Generated<
        Puzzle,
        Solution,
        Grade,
    >,
) -> impl Serialize {
    object! {
        puzzle,
        solution,
        grade,
        generator_version: version,
        seed,
        number,
    }
}
