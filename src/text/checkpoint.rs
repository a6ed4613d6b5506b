//! The checkpoint of a long N-Queens count, or of one shard of it. It is three lines of text.
//!
//! ```
//! use gridlet::host::queens::count_units;
//! use gridlet::text::checkpoint::{Checkpoint, Shard};
//!
//! let mut progress = Checkpoint::new(8, Shard::WHOLE, false)?;
//! for round in progress.rounds_left() {
//!     progress.finish_round(count_units(8, progress.units(round))?.run()?);
//! }
//! let text = progress.to_string();
//! assert!(text.starts_with("gridlet queens checkpoint 1\n{\"n\":8,\"shard\":{\"index\":0,\"of\":1},"));
//! assert_eq!(text.parse::<Checkpoint>()?.total(), 92);
//! # Ok::<(), gridlet::host::Error>(())
//! ```
//!
//! A count's [units](crate::queens::unit_count) are grouped into blocks, and blocks into rounds of one
//! block for each shard. Stored checkpoints depend on how they are dealt, so that never changes.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::prelude::*;

const TITLE: &str = "gridlet queens checkpoint ";
const VERSION: u32 = 1;

/// One of several parts of a count, of about equal cost. It parses from and displays as `3/100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// Which one it is, from 0.
    pub index: u32,
    /// How many there are.
    pub of: u32,
}

impl Shard {
    /// The only part.
    pub const WHOLE: Self = Self { index: 0, of: 1 };
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.split_once('/').map(|(index, of)| (index.parse(), of.parse())) {
            Some((Ok(index), Ok(of))) if index < of => Ok(Self { index, of }),
            _ => Err(refusal!("must be I/K with I from 0 to K-1, such as 0/4")),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.of)
    }
}

/// How far a shard has come. It parses from and displays as its file: a title with the format's
/// version, the progress as JSON, and a CRC-32 of those two lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    stored: Stored,
    /// Those of the whole board.
    units: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stored {
    n: usize,
    shard: Shard,
    unique: bool,
    rounds_done: u64,
    total: u64,
}

impl Checkpoint {
    /// A count that has not begun. `unique` only records what was asked for.
    ///
    /// # Errors
    /// A size outside 1 to 28, or a shard that is not one of its number.
    pub fn new(n: usize, shard: Shard, unique: bool) -> Result<Self, Error> {
        Self::checked(Stored { n, shard, unique, rounds_done: 0, total: 0 })
    }

    fn checked(stored: Stored) -> Result<Self, Error> {
        let checkpoint = Self { stored, units: crate::queens::unit_count(stored.n)? };
        require!(stored.shard.index < stored.shard.of, "there is no shard {}", stored.shard);
        require!(stored.rounds_done <= checkpoint.rounds(), "more blocks are done than exist");
        Ok(checkpoint)
    }

    /// The size of the board.
    pub fn size(&self) -> usize {
        self.stored.n
    }

    /// The part of the count that it is for.
    pub fn shard(&self) -> Shard {
        self.stored.shard
    }

    /// Whether the count was asked for classes of rotations and reflections.
    pub fn is_unique(&self) -> bool {
        self.stored.unique
    }

    /// All the solutions in the rounds that are done, even if it [is unique](Self::is_unique).
    pub fn total(&self) -> u64 {
        self.stored.total
    }

    /// The number of rounds, done or not.
    pub fn rounds(&self) -> u64 {
        self.units.div_ceil(self.block_len() * u64::from(self.shard().of))
    }

    /// The rounds that are still to do.
    pub fn rounds_left(&self) -> Range<u64> {
        self.stored.rounds_done..self.rounds()
    }

    /// This shard's units in a round. In the last round there may be none.
    pub fn units(&self, round: u64) -> Range<u64> {
        let (shards, len) = (u64::from(self.shard().of), self.block_len());
        // Costs follow a pattern along the numbering, so each round is dealt from a scrambled start.
        let hash = crc32fast::hash(&round.to_le_bytes()).wrapping_mul(0x9E37_79B1);
        let start = (u64::from(hash) * shards) >> 32;
        let block = round * shards + (u64::from(self.shard().index) + start) % shards;
        (block * len).min(self.units)..((block + 1) * len).min(self.units)
    }

    /// Adds the solutions of the first round that is left.
    pub fn finish_round(&mut self, solutions: u64) {
        self.stored.total += solutions;
        self.stored.rounds_done += 1;
    }

    /// Takes over the progress of an earlier run.
    ///
    /// # Errors
    /// That run had another size or shard.
    pub fn resume(&mut self, earlier: &Self) -> Result<(), Error> {
        let job = |of: &Self| format!("n = {}, shard {}", of.size(), of.shard());
        require!(
            job(earlier) == job(self),
            "this checkpoint is for {}, not {}",
            job(earlier),
            job(self)
        );
        self.stored = Stored { unique: self.stored.unique, ..earlier.stored };
        Ok(())
    }

    /// Neighbouring units share work. Outside these sizes they are too few or too long to group.
    fn block_len(&self) -> u64 {
        if (15..=21).contains(&self.size()) { 32 } else { 1 }
    }
}

/// Line ends and blank lines are free, since copying between systems can change them.
impl FromStr for Checkpoint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let damaged = |cause: &dyn fmt::Display| refusal!("damaged checkpoint: {cause}");
        let mut lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
        let title = lines.next().unwrap_or_default();
        let Some(version) = title.strip_prefix(TITLE) else {
            return Err(refusal!("damaged, or not a gridlet checkpoint"));
        };
        require!(
            version == VERSION.to_string(),
            "checkpoint format {version:?} is unknown: this release reads format {VERSION}"
        );
        let (Some(body), Some(sum), None) = (lines.next(), lines.next(), lines.next()) else {
            return Err(damaged(&"it must have three lines"));
        };
        if sum != checksum(title, body) {
            return Err(damaged(&"its checksum is wrong"));
        }
        let stored = serde_json::from_str(body).map_err(|cause| damaged(&cause))?;
        Self::checked(stored).map_err(|cause| damaged(&cause))
    }
}

impl fmt::Display for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = format!("{TITLE}{VERSION}");
        let body = serde_json::to_string(&self.stored).map_err(|_| fmt::Error)?;
        write!(f, "{title}\n{body}\n{}\n", checksum(&title, &body))
    }
}

fn checksum(title: &str, body: &str) -> String {
    format!("crc32 {:08x}", crc32fast::hash(format!("{title}\n{body}\n").as_bytes()))
}
