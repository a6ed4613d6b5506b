//! `gridlet queens count`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::bail;
use clap::Args;
use gridlet::host::queens::{count_whole, is_best_counted_whole};
use gridlet::queens::{self, Scope};
use gridlet::text::checkpoint::{Checkpoint, Shard};

use super::checkpoint_file::CheckpointFile;
use super::estimate::Estimate;
use super::workers;
use crate::json::{self, object};
use crate::pipeline::Threads;
use crate::{Exit, Outcome, terminal};

const SAVE_EVERY: Duration = Duration::from_secs(1);

/// Count the solutions on an N x N board
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet queens count 16 --unique
  gridlet queens count 22 --estimate
  gridlet queens count 22 --shard 3/100 --checkpoint part3")]
pub struct Count {
    /// The size of the board, 1 to 28
    n: usize,
    /// Count classes of rotations and reflections (with shards, `merge` does this last step)
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    threads: Threads,
    /// Do only part I, from 0, of K parts of about equal cost
    #[arg(long, value_name = "I/K", default_value = "0/1")]
    shard: Shard,
    /// Save progress here, at most once a second, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Do not count: time a sample of the work, and print what the whole would take
    #[arg(long, conflicts_with_all = ["checkpoint", "unique"])]
    estimate: bool,
}

impl Count {
    pub fn run(self) -> Outcome {
        let Self { n, shard, unique, .. } = self;
        let (mut progress, threads) = (Checkpoint::new(n, shard, unique)?, self.threads.count());
        if self.estimate {
            let estimate = Estimate::sample(&progress, threads)?;
            json::print(&estimate, &estimate)?;
            return Ok(Exit::Good);
        }
        let is_whole = shard == Shard::WHOLE;
        if is_whole && self.checkpoint.is_none() && is_best_counted_whole(n, threads) {
            return print_count(n, unique, count_whole(n, Scope::All)?);
        }
        let open = |path: PathBuf| CheckpointFile::open(&path, &mut progress);
        let mut file = self.checkpoint.map(open).transpose()?;
        count_remaining(&mut progress, threads, file.as_mut())?;
        let saved = file.map_or(Ok(()), |mut file| file.save(&progress));

        if unique && !is_whole {
            terminal::note(
                "this is the shard's share of all solutions; `merge` gives the unique count",
            );
        }
        let exit = print_count(n, unique && is_whole, progress.total())?;
        saved.map(|()| exit)
    }
}

/// Workers take rounds in order and may finish them out of order. Only an unbroken run of finished
/// rounds counts as progress, so a checkpoint is two numbers.
fn count_remaining(
    progress: &mut Checkpoint,
    threads: usize,
    file: Option<&mut CheckpointFile>,
) -> anyhow::Result<()> {
    let (plan, rounds) = (*progress, progress.rounds_left());
    let next_round = AtomicU64::new(rounds.start);
    let count_one = |workspace: &mut [u64]| {
        let round = next_round.fetch_add(1, Ordering::Relaxed);
        (round < rounds.end)
            .then(|| (round, queens::count_in_units(plan.size(), plan.units(round), workspace)))
    };
    let threads = threads.min((rounds.end - rounds.start) as usize);
    workers::run(plan.size(), threads, count_one, |finished| collect(progress, finished, file))
}

fn collect(
    progress: &mut Checkpoint,
    finished: Receiver<(u64, Result<u64, gridlet::Error>)>,
    mut file: Option<&mut CheckpointFile>,
) -> anyhow::Result<()> {
    let bar = terminal::progress_bar(progress.rounds()).with_position(progress.rounds_left().start);
    bar.reset_eta();
    let (mut early, mut last_save, mut has_warned) = (BTreeMap::new(), Instant::now(), false);
    while !progress.rounds_left().is_empty() {
        match finished.recv_timeout(SAVE_EVERY) {
            Ok((round, count)) => _ = early.insert(round, count?),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => bail!("the workers stopped early"),
        }
        while let Some(count) = early.remove(&progress.rounds_left().start) {
            progress.finish_round(count);
        }
        bar.set_position(progress.rounds_left().start);
        if let Some(file) = file.as_mut().filter(|_| last_save.elapsed() >= SAVE_EVERY) {
            let saved = file.save(progress);
            if let (Err(error), false) = (&saved, has_warned) {
                terminal::note(format_args!("{error:#}; counting goes on"));
            }
            (last_save, has_warned) = (Instant::now(), saved.is_err());
        }
    }
    Ok(())
}

/// Prints the number of all solutions, or of the classes that they make.
pub fn print_count(n: usize, unique: bool, total: u64) -> Outcome {
    let count = if unique { queens::unique_from_total(n, total)? } else { total };
    json::print(count, &object! { n, unique, count })?;
    Ok(Exit::Good)
}
