//! The checkpoint of a long N-Queens count, or of one shard of it. It is three lines of text.
//!
//! ```
//! use gridlet::host::queens::count_units;
//! use gridlet::queens::UnitVersion;
//! use gridlet::text::checkpoint::{Checkpoint, Shard};
//!
//! let mut progress = Checkpoint::new(8, Shard::WHOLE, UnitVersion::V2, false)?;
//! for (round, _) in progress.clone().rounds_left() {
//!     progress.finish_round(round, count_units(8, UnitVersion::V2, progress.units(round))?.run()?);
//! }
//! let text = progress.to_string();
//! assert!(text.starts_with("gridlet queens checkpoint 2\n{\"n\":8,\"shard\":{\"index\":0,\"of\":1},"));
//! assert_eq!(text.parse::<Checkpoint>()?.total(), 92);
//! # Ok::<(), gridlet::host::Error>(())
//! ```
//!
//! A count's [units](crate::queens::UnitCounter) are grouped into [blocks](block_len), and blocks into rounds
//! of one block for each shard. Stored checkpoints depend on how they are dealt, so that never changes.
//!
//! | Field | In format 2 | In format 1 |
//! |---|---|---|
//! | `n`, `shard`, `unique` | What was asked for | The same |
//! | `unit_version` | The number of a [`UnitVersion`] | Absent, and 1 |
//! | `rounds_begun` | These are done, but for the `unfinished` | `rounds_done` |
//! | `total` | The solutions of the rounds that are done | The same |
//! | `unfinished` | For each such round, its [`Bookmark`] or `null` | Absent, and empty |
//! | `samples` | The solutions of a few rounds that are done, for an audit | Absent, and empty |

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::host::queens::{block_len, unit_version};
use crate::queens::count::join::Path;
use crate::queens::{Bookmark, UnitVersion};

const TITLE: &str = "gridlet queens checkpoint ";
const FORMAT: u32 = 2;
const MAX_SAMPLES: usize = 8;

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    stored: Stored,
    version: UnitVersion,
    /// Those of the whole board.
    units: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stored {
    n: usize,
    shard: Shard,
    unique: bool,
    unit_version: u32,
    rounds_begun: u64,
    total: u64,
    unfinished: BTreeMap<u64, Option<StoredBookmark>>,
    samples: BTreeMap<u64, u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StoredBookmark {
    unit: u64,
    earlier: u64,
    found: u64,
    path: Vec<u16>,
}

#[derive(Deserialize)]
struct Format1 {
    n: usize,
    shard: Shard,
    unique: bool,
    rounds_done: u64,
    total: u64,
}

impl From<Format1> for Stored {
    fn from(Format1 { n, shard, unique, rounds_done, total }: Format1) -> Self {
        let (unfinished, samples) = Default::default();
        Self {
            n,
            shard,
            unique,
            unit_version: 1,
            rounds_begun: rounds_done,
            total,
            unfinished,
            samples,
        }
    }
}

impl StoredBookmark {
    fn load(&self) -> Option<Bookmark> {
        let Self { unit, earlier, found, .. } = *self;
        Some(Bookmark { unit, earlier, found, path: Path::from_slice(&self.path).ok()? })
    }
}

impl Checkpoint {
    /// A count that has not begun. `unique` only records what was asked for.
    ///
    /// # Errors
    /// A size outside 1 to 28, or a shard that is not one of its number.
    pub fn new(n: usize, shard: Shard, version: UnitVersion, unique: bool) -> Result<Self, Error> {
        let empty = Format1 { n, shard, unique, rounds_done: 0, total: 0 }.into();
        Self::checked(Stored { unit_version: version as u32, ..empty })
    }

    fn checked(stored: Stored) -> Result<Self, Error> {
        let version = unit_version(stored.unit_version)?;
        let checkpoint = Self { version, units: version.unit_count(stored.n)?, stored };
        let Stored { shard, rounds_begun, unfinished, samples, .. } = &checkpoint.stored;
        require!(shard.index < shard.of, "there is no shard {shard}");
        require!(*rounds_begun <= checkpoint.rounds(), "more blocks are done than exist");
        for round in unfinished.keys().chain(samples.keys()) {
            require!(round < rounds_begun, "block {round} has not begun");
        }
        for (&round, bookmark) in unfinished {
            let fits = |mark: &StoredBookmark| {
                checkpoint.units(round).contains(&mark.unit) && mark.load().is_some()
            };
            require!(bookmark.iter().all(fits), "the place in block {round} does not exist");
        }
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

    /// How the count is cut into units.
    pub fn unit_version(&self) -> UnitVersion {
        self.version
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
        self.units.div_ceil(block_len(self.size(), self.version) * u64::from(self.shard().of))
    }

    /// The number of rounds that are done.
    pub fn rounds_done(&self) -> u64 {
        self.stored.rounds_begun - self.stored.unfinished.len() as u64
    }

    /// The rounds that have begun. They are done, but for those that are [left](Self::rounds_left).
    pub fn rounds_begun(&self) -> Range<u64> {
        0..self.stored.rounds_begun
    }

    /// Whether a round is done.
    pub fn is_done(&self, round: u64) -> bool {
        round < self.stored.rounds_begun && !self.stored.unfinished.contains_key(&round)
    }

    /// The rounds that are still to do, each with the place to go on from, if it has one.
    pub fn rounds_left(&self) -> impl Iterator<Item = (u64, Option<Bookmark>)> {
        let unfinished = self.stored.unfinished.iter();
        let begun =
            unfinished.map(|(&round, mark)| (round, mark.as_ref().and_then(StoredBookmark::load)));
        begun.chain((self.stored.rounds_begun..self.rounds()).map(|round| (round, None)))
    }

    /// A few of the rounds that are done and have solutions, as if picked at random, with their counts.
    pub fn samples(&self) -> impl Iterator<Item = (u64, u64)> {
        self.stored.samples.iter().map(|(&round, &solutions)| (round, solutions))
    }

    /// This shard's units in a round. In the last round there may be none.
    pub fn units(&self, round: u64) -> Range<u64> {
        let (shards, len) = (u64::from(self.shard().of), block_len(self.size(), self.version));
        // Costs follow a pattern along the numbering, so each round is dealt from a scrambled start.
        let start = (u64::from(scrambled(round)) * shards) >> 32;
        let block = round * shards + (u64::from(self.shard().index) + start) % shards;
        (block * len).min(self.units)..((block + 1) * len).min(self.units)
    }

    /// Notes how far a round that is left has come.
    pub fn pause_round(&mut self, round: u64, Bookmark { unit, earlier, found, path }: Bookmark) {
        if let Some(mark) = self.begin(round) {
            *mark = Some(StoredBookmark { unit, earlier, found, path: path.to_vec() });
        }
    }

    /// Adds the solutions of a round that is left. Rounds may finish in any order.
    pub fn finish_round(&mut self, round: u64, solutions: u64) {
        if self.begin(round).is_none() {
            return;
        }
        let Stored { total, unfinished, samples, .. } = &mut self.stored;
        unfinished.remove(&round);
        *total += solutions;
        samples.extend((solutions > 0).then_some((round, solutions)));
        if samples.len() > MAX_SAMPLES
            && let Some(last) = samples.keys().copied().max_by_key(|&round| scrambled(!round))
        {
            samples.remove(&last);
        }
    }

    /// Counts a round and all before it as begun, and returns its bookmark, unless it is not left.
    fn begin(&mut self, round: u64) -> Option<&mut Option<StoredBookmark>> {
        let new = self.stored.rounds_begun..self.rounds().min(round.saturating_add(1));
        self.stored.rounds_begun = new.start.max(new.end);
        self.stored.unfinished.extend(new.map(|round| (round, None)));
        self.stored.unfinished.get_mut(&round)
    }

    /// Takes over the progress of an earlier run, and with it the version of its units.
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
        let unique = self.stored.unique;
        self.clone_from(earlier);
        self.stored.unique = unique;
        Ok(())
    }
}

fn scrambled(round: u64) -> u32 {
    crc32fast::hash(&round.to_le_bytes()).wrapping_mul(0x9E37_79B1)
}

/// Line ends and blank lines are free, since copying between systems can change them.
impl FromStr for Checkpoint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let damaged = |cause: &dyn fmt::Display| refusal!("damaged checkpoint: {cause}");
        let mut lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
        let title = lines.next().unwrap_or_default();
        let parse: fn(&str) -> serde_json::Result<Stored> = match title.strip_prefix(TITLE) {
            Some("1") => |body| serde_json::from_str::<Format1>(body).map(Stored::from),
            Some("2") => |body| serde_json::from_str(body),
            Some(other) => {
                return Err(refusal!(
                    "checkpoint format {other:?} is unknown: this release reads formats 1 to {FORMAT}"
                ));
            }
            None => return Err(refusal!("damaged, or not a gridlet checkpoint")),
        };
        let (Some(body), Some(sum), None) = (lines.next(), lines.next(), lines.next()) else {
            return Err(damaged(&"it must have three lines"));
        };
        if sum != checksum(title, body) {
            return Err(damaged(&"its checksum is wrong"));
        }
        let stored = parse(body).map_err(|cause| damaged(&cause))?;
        Self::checked(stored).map_err(|cause| damaged(&cause))
    }
}

impl fmt::Display for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = format!("{TITLE}{FORMAT}");
        let body = serde_json::to_string(&self.stored).map_err(|_| fmt::Error)?;
        write!(f, "{title}\n{body}\n{}\n", checksum(&title, &body))
    }
}

fn checksum(title: &str, body: &str) -> String {
    format!("crc32 {:08x}", crc32fast::hash(format!("{title}\n{body}\n").as_bytes()))
}
