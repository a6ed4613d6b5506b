//! `gridlet queens count`.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use clap::Args;
use gridlet::host::queens::{count_whole, is_best_counted_whole, unit_version};
use gridlet::queens::{self, Bookmark, Scope, UnitCounter, UnitVersion};
use gridlet::text::checkpoint::{Checkpoint, Shard};
use gridlet::{Budget, Step};

use super::audit::Audit;
use super::checkpoint_file::{CheckpointFile, load};
use super::estimate::Estimate;
use super::workers;
use crate::json::{self, object};
use crate::pipeline::Threads;
use crate::{Exit, Outcome, terminal};

const SAVE_EVERY: Duration = Duration::from_secs(1);
/// The units of budget between two looks at the clock: some hundredths of a second.
const SLICE: u32 = 10_000;
/// From here a count takes long enough for the version of its units to matter.
const LONG_SIZE: usize = 22;

/// Count the solutions on an N x N board
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet queens count 16 --unique
  gridlet queens count 22 --estimate
  gridlet queens count 24 --unit-version 2 --shard 3/100 --checkpoint part3
  gridlet queens count 28 --audit")]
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
    /// How to cut up the work. 2 is faster, and all the shards of a count must have the same
    /// [default: the checkpoint's; 1 for a new shard, as in every release; else the fastest]
    #[arg(long, value_name = "V")]
    unit_version: Option<u32>,
    /// Save progress here, at most once a second, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Do not count: time a sample of the work, and print what the whole would take
    #[arg(long, conflicts_with_all = ["checkpoint", "unique"])]
    estimate: bool,
    /// Do not count: check random pieces of the work, or of a checkpoint's, by a plain search
    #[arg(long, conflicts_with_all = ["estimate", "unique"])]
    audit: bool,
}

/// What a worker has to say of a round.
enum News {
    Paused(Box<Bookmark>),
    Finished(u64),
}

impl Count {
    pub fn run(self) -> Outcome {
        let Self { n, shard, unique, .. } = self;
        let asked = self.unit_version.map(unit_version).transpose()?;
        // Shards are started at different times, perhaps by different releases, and must still add up.
        let default = if shard == Shard::WHOLE { UnitVersion::fastest(n) } else { UnitVersion::V1 };
        let mut plan = Checkpoint::new(n, shard, asked.unwrap_or(default), unique)?;
        if self.estimate {
            self.recommend_version(&plan);
            let estimate = Estimate::sample(&plan, self.threads.count())?;
            json::print(&estimate, &estimate)?;
            Ok(Exit::Good)
        } else if self.audit {
            if let Some(path) = &self.checkpoint {
                plan.resume(&load(path)?).with_context(|| path.display().to_string())?;
                self.check_version(&plan)?;
            }
            let audit = Audit::run(&plan, self.checkpoint.is_some(), self.threads.count())?;
            json::print(&audit, &audit)?;
            Ok(if audit.is_passed() { Exit::Good } else { Exit::Negative })
        } else {
            self.count(plan)
        }
    }

    fn count(&self, mut progress: Checkpoint) -> Outcome {
        let (n, unique, threads) = (self.n, self.unique, self.threads.count());
        let is_whole = self.shard == Shard::WHOLE;
        if is_whole && self.checkpoint.is_none() && is_best_counted_whole(n, threads) {
            return print_count(n, unique, count_whole(n, Scope::All)?);
        }
        let open = |path: &PathBuf| CheckpointFile::open(path, &mut progress);
        let mut file = self.checkpoint.as_ref().map(open).transpose()?;
        self.check_version(&progress)?;
        self.recommend_version(&progress);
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

    fn check_version(&self, resumed: &Checkpoint) -> anyhow::Result<()> {
        let saved = resumed.unit_version() as u32;
        let asked = self.unit_version.unwrap_or(saved);
        ensure!(asked == saved, "the checkpoint has units of version {saved}, not {asked}");
        Ok(())
    }

    fn recommend_version(&self, plan: &Checkpoint) {
        let is_new = self.unit_version.is_none() && plan.rounds_begun().is_empty();
        if is_new && self.n >= LONG_SIZE && plan.unit_version() != UnitVersion::fastest(self.n) {
            terminal::note("a new count is faster if every shard is given --unit-version 2");
        }
    }
}

fn count_remaining(
    progress: &mut Checkpoint,
    threads: usize,
    file: Option<&mut CheckpointFile>,
) -> anyhow::Result<()> {
    let plan = progress.clone();
    let rounds = Mutex::new(plan.rounds_left());
    let count_one = |workspace: &mut [u64], send: &dyn Fn(_) -> Option<()>| {
        let (round, bookmark) = rounds.lock().ok()?.next()?;
        let mut counter = match start(&plan, round, bookmark, workspace) {
            Ok(counter) => counter,
            Err(error) => return send(Err(error)),
        };
        let mut last_news = Instant::now();
        loop {
            match counter.step(&mut Budget::new(SLICE)) {
                Step::Found(solutions) => return send(Ok((round, News::Finished(solutions)))),
                Step::Paused if last_news.elapsed() < SAVE_EVERY => {}
                Step::Paused => {
                    send(Ok((round, News::Paused(counter.bookmark().into()))))?;
                    last_news = Instant::now();
                }
                Step::Finished => return send(Err(gridlet::Error::WorkspaceTooSmall)),
            }
        }
    };
    let threads = threads.min((plan.rounds() - plan.rounds_done()) as usize);
    workers::run(plan.size(), threads, count_one, |news| collect(progress, news, file))
}

fn start<'a>(
    plan: &Checkpoint,
    round: u64,
    bookmark: Option<Bookmark>,
    workspace: &'a mut [u64],
) -> Result<UnitCounter<'a>, gridlet::Error> {
    let mut counter =
        UnitCounter::new(plan.size(), plan.unit_version(), plan.units(round), workspace)?;
    bookmark.map_or(Ok(()), |bookmark| counter.resume(&bookmark))?;
    Ok(counter)
}

fn collect(
    progress: &mut Checkpoint,
    news: Receiver<Result<(u64, News), gridlet::Error>>,
    mut file: Option<&mut CheckpointFile>,
) -> anyhow::Result<()> {
    let bar = terminal::progress_bar(progress.rounds()).with_position(progress.rounds_done());
    bar.reset_eta();
    let (mut last_save, mut has_warned) = (Instant::now(), false);
    while progress.rounds_done() < progress.rounds() {
        match news.recv_timeout(SAVE_EVERY) {
            Ok(news) => match news? {
                (round, News::Paused(bookmark)) => progress.pause_round(round, *bookmark),
                (round, News::Finished(solutions)) => progress.finish_round(round, solutions),
            },
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => bail!("the workers stopped early"),
        }
        bar.set_position(progress.rounds_done());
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
