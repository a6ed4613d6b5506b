//! `gridlet queens count` and `gridlet queens merge`.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use clap::Args;
use gridlet::queens;

use super::checkpoint::Checkpoint;
use super::shard::Shard;
use crate::terminal::{self, Out};
use crate::{Exit, Outcome, Threads};

const SAVE_EVERY: Duration = Duration::from_secs(1);

/// Count the solutions on an N x N board
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet queens count 16 --unique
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
    /// Save progress here about once a second, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

impl Count {
    pub fn run(self, out: &mut Out) -> Outcome {
        let mut progress = Checkpoint {
            n: self.n,
            shard: self.shard,
            unique: self.unique,
            rounds_done: 0,
            total: 0,
        };
        progress.plan()?;
        if let Some(path) = &self.checkpoint {
            resume(&mut progress, path)?;
        }
        self.count_remaining(&mut progress)?;
        let saved = self.checkpoint.as_ref().map_or(Ok(()), |path| save(&progress, path));

        let is_whole = self.shard.of == 1;
        if self.unique && !is_whole {
            terminal::note(
                "this is the shard's share of all solutions; `merge` gives the unique count",
            );
        }
        writeln!(out, "{}", final_count(self.n, self.unique && is_whole, progress.total)?)?;
        saved.map(|()| Exit::Good)
    }

    /// Workers take rounds in order and may finish them out of order. Only an unbroken run of
    /// finished rounds counts as progress, so a checkpoint is two numbers.
    fn count_remaining(&self, progress: &mut Checkpoint) -> anyhow::Result<()> {
        let (plan, pool) = (progress.plan()?, self.threads.pool()?);
        let next_round = &AtomicU64::new(progress.rounds_done);
        let (results, finished) = mpsc::channel();
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(move |_, _| {
                let mut workspace = vec![0; queens::count_workspace_words(self.n)];
                let rounds = std::iter::repeat_with(|| next_round.fetch_add(1, Ordering::Relaxed));
                for round in rounds.take_while(|&round| round < plan.rounds()) {
                    if results
                        .send((
                            round,
                            queens::count_in_units(self.n, plan.units(round), &mut workspace),
                        ))
                        .is_err()
                    {
                        break;
                    }
                }
            });
            self.collect(progress, plan.rounds(), finished)
        })
    }

    fn collect(
        &self,
        progress: &mut Checkpoint,
        rounds: u64,
        finished: mpsc::Receiver<(u64, Result<u64, gridlet::Error>)>,
    ) -> anyhow::Result<()> {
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
            if let Some(path) =
                self.checkpoint.as_ref().filter(|_| last_save.elapsed() >= SAVE_EVERY)
            {
                let saved = save(progress, path);
                if let (Err(error), false) = (&saved, has_warned) {
                    bar.suspend(|| terminal::note(format_args!("{error:#}; counting goes on")));
                }
                (last_save, has_warned) = (Instant::now(), saved.is_err());
            }
        }
        Ok(())
    }
}

/// Takes over the work in an existing checkpoint, or shows that a new one can be written.
fn resume(progress: &mut Checkpoint, path: &Path) -> anyhow::Result<()> {
    if !path.try_exists().with_context(|| path.display().to_string())? {
        // A full disk may have room again by the next save.
        let is_full = |error: &anyhow::Error| {
            let kind = error.downcast_ref().map(std::io::Error::kind);
            matches!(
                kind,
                Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge)
            )
        };
        return save(progress, path)
            .or_else(|error| if is_full(&error) { Ok(()) } else { Err(error) });
    }
    let saved = Checkpoint::load(path)?;
    ensure!(
        (saved.n, saved.shard) == (progress.n, progress.shard),
        "{}: this checkpoint is for n = {}, shard {}, not n = {}, shard {}",
        path.display(),
        saved.n,
        saved.shard,
        progress.n,
        progress.shard
    );
    (progress.rounds_done, progress.total) = (saved.rounds_done, saved.total);
    terminal::note(format_args!(
        "{}: skipped {}, already counted",
        path.display(),
        share_done(&saved)?
    ));
    Ok(())
}

fn save(progress: &Checkpoint, path: &Path) -> anyhow::Result<()> {
    progress.save(path).with_context(|| format!("{}: cannot save the checkpoint", path.display()))
}

fn share_done(progress: &Checkpoint) -> anyhow::Result<String> {
    let (done, rounds) = (progress.rounds_done, progress.plan()?.rounds());
    Ok(format!("{done} of {rounds} blocks ({}%)", 100 * done / rounds))
}

fn final_count(n: usize, unique: bool, total: u64) -> Result<u64, gridlet::Error> {
    if unique { queens::unique_from_total(n, total) } else { Ok(total) }
}

/// Add up the checkpoint files of all the shards of a count
#[derive(Args)]
#[command(after_help = "Example:\n  gridlet queens merge part*")]
pub struct Merge {
    /// One finished checkpoint for each shard
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Count classes of rotations and reflections [default: as the shards were run]
    #[arg(long)]
    unique: bool,
}

impl Merge {
    pub fn run(self, out: &mut Out) -> Outcome {
        let (first, first_name) = (Checkpoint::load(&self.files[0])?, self.files[0].display());
        let job = |part: &Checkpoint| {
            format!(
                "n = {}{} in {} shards",
                part.n,
                if part.unique && !self.unique { " --unique" } else { "" },
                part.shard.of
            )
        };
        let (mut seen, mut total) = (BTreeMap::new(), 0_u64);
        for path in &self.files {
            let (part, name) = (Checkpoint::load(path)?, path.display());
            ensure!(
                job(&part) == job(&first),
                "{name}: mismatched: it is for {}, but {first_name} is for {}",
                job(&part),
                job(&first)
            );
            ensure!(
                part.rounds_done == part.plan()?.rounds(),
                "{name}: unfinished: it has {}",
                share_done(&part)?
            );
            if let Some(twin) = seen.insert(part.shard.index, path) {
                bail!("{name}: shard {} is repeated from {}", part.shard, twin.display());
            }
            total = total.checked_add(part.total).ok_or(gridlet::Error::BadTotal)?;
        }
        if let Some(index) = (0..first.shard.of).find(|index| !seen.contains_key(index)) {
            bail!(
                "shard {} is missing: {} of {} were given",
                Shard { index, ..first.shard },
                seen.len(),
                first.shard.of
            );
        }
        writeln!(out, "{}", final_count(first.n, self.unique || first.unique, total)?)?;
        Ok(Exit::Good)
    }
}
