//! `gridlet queens count`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::bail;
use clap::Args;
use gridlet::queens::{self, Scope};

use super::checkpoint::Checkpoint;
use super::estimate::Estimate;
use super::keeper::Keeper;
use super::shard::Shard;
use super::workers;
use crate::terminal::{self, Out};
use crate::{Exit, Outcome, Threads, json};

const SAVE_EVERY: Duration = Duration::from_secs(1);
/// Up to this size a count needs no progress bar, and one call can share work that blocks cannot.
const QUICK_SIZE: usize = 17;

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
    pub fn run(self, out: &mut Out) -> Outcome {
        let Self { n, shard, unique, .. } = self;
        let mut progress = Checkpoint { n, shard, unique, rounds_done: 0, total: 0 };
        let plan = progress.plan()?;
        if self.estimate {
            let estimate = Estimate::sample(n, plan, self.threads.count())?;
            json::give(out, &estimate, &estimate)?;
            return Ok(Exit::Good);
        }
        if n <= QUICK_SIZE
            && self.threads.count() == 1
            && shard.of == 1
            && self.checkpoint.is_none()
        {
            let mut workspace = vec![0; queens::count_workspace_words(n)];
            print_count(out, n, unique, queens::count(n, Scope::All, &mut workspace)?)?;
            return Ok(Exit::Good);
        }
        let mut keeper =
            self.checkpoint.map(|path| Keeper::open(&path, &mut progress)).transpose()?;
        count_remaining(&mut progress, self.threads.count(), keeper.as_mut())?;
        let saved = keeper.map_or(Ok(()), |mut keeper| keeper.save(&progress));

        let is_whole = shard.of == 1;
        if unique && !is_whole {
            terminal::note(
                "this is the shard's share of all solutions; `merge` gives the unique count",
            );
        }
        print_count(out, n, unique && is_whole, progress.total)?;
        saved.map(|()| Exit::Good)
    }
}

/// Workers take rounds in order and may finish them out of order. Only an unbroken run of finished
/// rounds counts as progress, so a checkpoint is two numbers.
fn count_remaining(
    progress: &mut Checkpoint,
    threads: usize,
    keeper: Option<&mut Keeper>,
) -> anyhow::Result<()> {
    let (n, plan, next_round) =
        (progress.n, progress.plan()?, AtomicU64::new(progress.rounds_done));
    let count_one = |workspace: &mut [u64]| {
        let round = next_round.fetch_add(1, Ordering::Relaxed);
        (round < plan.rounds())
            .then(|| (round, queens::count_in_units(n, plan.units(round), workspace)))
    };
    let threads = threads.min((plan.rounds() - progress.rounds_done) as usize);
    workers::run(n, threads, count_one, |finished| collect(progress, finished, keeper))
}

fn collect(
    progress: &mut Checkpoint,
    finished: Receiver<(u64, Result<u64, gridlet::Error>)>,
    mut keeper: Option<&mut Keeper>,
) -> anyhow::Result<()> {
    let rounds = progress.plan()?.rounds();
    let bar = terminal::progress_bar(rounds).with_position(progress.rounds_done);
    bar.reset_eta();
    let (mut early, mut last_save, mut has_warned) = (BTreeMap::new(), Instant::now(), false);
    while progress.rounds_done < rounds {
        match finished.recv_timeout(SAVE_EVERY) {
            Ok((round, count)) => _ = early.insert(round, count?),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => bail!("the workers stopped early"),
        }
        while let Some(count) = early.remove(&progress.rounds_done) {
            progress.total += count;
            progress.rounds_done += 1;
        }
        bar.set_position(progress.rounds_done);
        if let Some(keeper) = keeper.as_mut().filter(|_| last_save.elapsed() >= SAVE_EVERY) {
            let saved = keeper.save(progress);
            if let (Err(error), false) = (&saved, has_warned) {
                bar.suspend(|| terminal::note(format_args!("{error:#}; counting goes on")));
            }
            (last_save, has_warned) = (Instant::now(), saved.is_err());
        }
    }
    Ok(())
}

/// Prints the number of all solutions, or of the classes that they make.
pub fn print_count(out: &mut Out, n: usize, unique: bool, total: u64) -> anyhow::Result<()> {
    let count = if unique { queens::unique_from_total(n, total)? } else { total };
    Ok(json::give(out, count, &serde_json::json!({"n": n, "unique": unique, "count": count}))?)
}
