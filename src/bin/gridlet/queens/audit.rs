//! `gridlet queens count --audit`: recounts random pieces of the work, and what a checkpoint claims.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::ensure;
use gridlet::host::queens::{audit_piece, recount_plainly};
use gridlet::host::{Error, Seed};
use gridlet::text::checkpoint::Checkpoint;
use serde::Serialize;

use super::workers;
use crate::terminal;

const PIECES: u64 = 100;
/// Most units are 0 by their definition, and in a tiny shard they all may be.
const MAX_DRAWS: u64 = 100 * PIECES;
/// A checkpoint's counts are recounted until this time is up.
const RECOUNT_FOR: Duration = Duration::from_secs(30);
/// Above this size, or with more solutions, a recount would not end in that time.
const MAX_RECOUNT_SIZE: usize = 25;
const MAX_RECOUNT_SOLUTIONS: u64 = 100_000_000;

#[derive(Default, Serialize)]
pub struct Audit {
    pieces: Agreement,
    /// The counts in a checkpoint: of some blocks, and of all that are done.
    saved_counts: Option<Agreement>,
    disagreements: Vec<String>,
}

#[derive(Default, Serialize)]
struct Agreement {
    checked: u64,
    agreed: u64,
    /// Those that the plain search found in them.
    solutions: u64,
}

/// One count of the join, beside the plain search's.
struct Check {
    is_saved: bool,
    what: String,
    joined: u64,
    plain: u64,
}

/// A count in a checkpoint: of one round, or of all that are done.
type Claim = (Option<u64>, u64);

impl Audit {
    /// Of a checkpoint that `is_saved`, it audits only the rounds that are done.
    pub fn run(plan: &Checkpoint, is_saved: bool, threads: usize) -> anyhow::Result<Self> {
        let rounds = if is_saved { plan.rounds_done() } else { plan.rounds() };
        ensure!(rounds > 0, "the checkpoint has no finished block to audit");
        let samples = plan.samples().map(|(round, solutions)| (Some(round), solutions));
        let claims = Mutex::new(samples.chain(is_saved.then_some((None, plan.total()))));
        let (draws, pieces, started) = (AtomicU64::new(0), AtomicU64::new(0), Instant::now());
        let check_one = |workspace: &mut [u64], send: &dyn Fn(_) -> Option<()>| {
            let claim = claims.lock().ok()?.next();
            if let Some(claim) = claim {
                return recount(plan, claim, || started.elapsed() > RECOUNT_FOR)
                    .transpose()
                    .map_or(Some(()), send);
            }
            (pieces.fetch_add(1, Ordering::Relaxed) < PIECES).then_some(())?;
            let mut draws = std::iter::repeat(())
                .take_while(|()| draws.fetch_add(1, Ordering::Relaxed) < MAX_DRAWS);
            send(draws.find_map(|()| draw_piece(plan, is_saved, workspace).transpose())?)
        };
        let bar = terminal::progress_bar(PIECES);
        workers::run(plan.size(), threads, check_one, |checks| {
            let mut audit =
                Self { saved_counts: is_saved.then(Agreement::default), ..Self::default() };
            for check in checks {
                audit.add(check?);
                bar.set_position(audit.pieces.checked);
            }
            ensure!(
                audit.pieces.checked > 0,
                "these blocks are empty, so there is nothing to audit"
            );
            Ok(audit)
        })
    }

    fn add(&mut self, Check { is_saved, what, joined, plain }: Check) {
        let agreement =
            if is_saved { self.saved_counts.get_or_insert_default() } else { &mut self.pieces };
        agreement.checked += 1;
        agreement.agreed += u64::from(joined == plain);
        agreement.solutions += plain;
        if joined != plain {
            self.disagreements.push(format!("{what} has {plain} solutions, not {joined}"));
        }
    }

    pub fn is_passed(&self) -> bool {
        self.disagreements.is_empty()
    }
}

/// `None` if the draw falls on a round that is not to be audited, or on a unit with nothing to count.
fn draw_piece(
    plan: &Checkpoint,
    is_saved: bool,
    workspace: &mut [u64],
) -> Result<Option<Check>, Error> {
    let random = || RandomState::new().hash_one(());
    let round = random() % if is_saved { plan.rounds_begun().end } else { plan.rounds() };
    let units = plan.units(round);
    if units.is_empty() || is_saved && !plan.is_done(round) {
        return Ok(None);
    }
    let (unit, seed) = (units.start + random() % (units.end - units.start), random());
    let recount = audit_piece(plan.size(), plan.unit_version(), unit, workspace, Seed(seed))?;
    let what = format!("piece {seed} of unit {unit}");
    Ok(recount.map(|found| Check {
        is_saved: false,
        what,
        joined: found.joined,
        plain: found.plain,
    }))
}

/// `None` if it would take too long.
fn recount(
    plan: &Checkpoint,
    (round, joined): Claim,
    is_late: impl Fn() -> bool,
) -> Result<Option<Check>, Error> {
    if plan.size() > MAX_RECOUNT_SIZE || joined > MAX_RECOUNT_SOLUTIONS {
        return Ok(None);
    }
    let (rounds, what) = match round {
        Some(round) => (round..round + 1, format!("block {round}")),
        None => (plan.rounds_begun(), "the whole of the finished work".into()),
    };
    let done = rounds.filter(|&round| plan.is_done(round));
    let counts = done.map(|round| {
        recount_plainly(plan.size(), plan.unit_version(), plan.units(round), &is_late)
    });
    let plain = counts.sum::<Result<Option<u64>, Error>>()?;
    Ok(plain.map(|plain| Check { is_saved: true, what, joined, plain }))
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for disagreement in &self.disagreements {
            writeln!(f, "WRONG: {disagreement}")?;
        }
        write!(f, "pieces: {}", self.pieces)?;
        match &self.saved_counts {
            Some(Agreement { checked: 0, .. }) => {
                write!(f, "\nsaved counts: all too long to recount")
            }
            Some(agreement) => write!(f, "\nsaved counts: {agreement}"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Agreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} agreed, with {} solutions", self.agreed, self.checked, self.solutions)
    }
}
