//! `gridlet queens merge`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{bail, ensure};
use clap::Args;
use gridlet::text::checkpoint::{Checkpoint, Shard};

use super::checkpoint_file::{load, share_done};
use super::count::print_count;
use crate::Outcome;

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
    pub fn run(self) -> Outcome {
        let (first, first_name) = (load(&self.files[0])?, self.files[0].display());
        let job = |part: &Checkpoint| {
            let unique = if part.is_unique() && !self.unique { " --unique" } else { "" };
            format!("n = {}{unique} in {} shards", part.size(), part.shard().of)
        };
        let (mut seen, mut total) = (BTreeMap::new(), 0_u64);
        for path in &self.files {
            let (part, name) = (load(path)?, path.display());
            ensure!(
                job(&part) == job(&first),
                "{name}: mismatched: it is for {}, but {first_name} is for {}",
                job(&part),
                job(&first)
            );
            let [version, first_version] = [&part, &first].map(|part| part.unit_version() as u32);
            ensure!(
                version == first_version,
                "{name}: mismatched: it has units of version {version}, but {first_name} has version \
                 {first_version}; count every shard with the same --unit-version"
            );
            ensure!(
                part.rounds_done() == part.rounds(),
                "{name}: unfinished: it has {}",
                share_done(&part)
            );
            if let Some(twin) = seen.insert(part.shard().index, path) {
                bail!("{name}: shard {} is repeated from {}", part.shard(), twin.display());
            }
            total = total.checked_add(part.total()).ok_or(gridlet::Error::BadTotal)?;
        }
        let of = first.shard().of;
        if let Some(index) = (0..of).find(|index| !seen.contains_key(index)) {
            bail!("shard {} is missing: {} of {of} were given", Shard { index, of }, seen.len());
        }
        print_count(first.size(), self.unique || first.is_unique(), total)
    }
}
