//! Which units of a count belong to a shard. Checkpoints depend on this, so it never changes.
//!
//! Units are grouped into blocks, and blocks into rounds of one block for each shard. Costs follow
//! a pattern along the numbering, so each round is dealt from a different, scrambled, start.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub index: u32,
    pub of: u32,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (index, of) = text.split_once('/').ok_or("must be I/K, such as 0/4")?;
        match (index.parse(), of.parse()) {
            (Ok(index), Ok(of)) if index < of => Ok(Self { index, of }),
            _ => Err("must be I/K with I from 0 to K-1"),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.of)
    }
}

/// One shard's work on one board.
#[derive(Clone, Copy)]
pub struct Plan {
    shard: Shard,
    units: u64,
    block_len: u64,
}

impl Plan {
    pub fn new(n: usize, shard: Shard) -> Result<Self, gridlet::Error> {
        // Neighbouring units share work. Outside these sizes they are too few or too long to group.
        let block_len = if (15..=21).contains(&n) { 32 } else { 1 };
        Ok(Self { shard, units: gridlet::queens::unit_count(n)?, block_len })
    }

    pub fn rounds(self) -> u64 {
        self.units.div_ceil(self.block_len * u64::from(self.shard.of))
    }

    /// This shard's units in a round. In the last round there may be none.
    pub fn units(self, round: u64) -> Range<u64> {
        let shards = u64::from(self.shard.of);
        let hash = crc32fast::hash(&round.to_le_bytes()).wrapping_mul(0x9E37_79B1);
        let scrambled = (u64::from(hash) * shards) >> 32;
        let block = round * shards + (u64::from(self.shard.index) + scrambled) % shards;
        (block * self.block_len).min(self.units)..((block + 1) * self.block_len).min(self.units)
    }
}
