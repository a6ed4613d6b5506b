//! What the generator can be asked for.

use crate::queens::board::size_within;
use crate::queens::stars::coach::technique::Level;
use crate::{Error, rng};

/// The largest board that can be generated.
pub const MAX_GENERATED_SIZE: usize = 16;

/// The smallest board that can be generated with one star, with two and with three.
const MIN_SIZES: [u8; 3] = [4, 9, 13];

/// What to generate. The same request gives the same board on every target and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Request {
    /// The version of the generator that the seed is for. This release has only 2: version 1, which
    /// has no levels, is [`queens::Generator`](crate::queens::Generator).
    pub version: u32,
    /// Any number.
    pub seed: u64,
    /// The board's place in a batch. The batches of two seeds have nothing in common.
    pub number: u64,
    /// The size of the board, up to [`MAX_GENERATED_SIZE`]: from 4 with one star, from 9 with two
    /// and from 13 with three.
    pub n: usize,
    /// The stars in each row, column and region, 1 to 3.
    pub quota: usize,
    /// From easy to expert. Hard needs a size of at least 5, and expert 7.
    pub level: Level,
    /// The number of fresh starts to make before giving up.
    pub max_attempts: u32,
}

impl Request {
    /// A request for board number 0, with 100,000 attempts.
    pub const fn new(version: u32, seed: u64, n: usize, quota: usize, level: Level) -> Self {
        Self { version, seed, number: 0, n, quota, level, max_attempts: 100_000 }
    }

    /// Checks that this release can take the request.
    ///
    /// # Errors
    /// A version that it does not have, a size or quota out of range, or a level that the size
    /// cannot have.
    #[inline]
    pub fn check(&self) -> Result<(), Error> {
        let &min = MIN_SIZES
            .get(self.quota.wrapping_sub(1))
            .ok_or(Error::BadStars { max: MIN_SIZES.len() as u8 })?;
        size_within(self.n, min.into()..=MAX_GENERATED_SIZE)?;
        match (self.version, self.n, self.level) {
            (2, _, Level::Extreme) | (2, ..5, Level::Hard) | (2, ..7, Level::Expert) => {
                Err(Error::NoSuchLevel)
            }
            (2, ..) => Ok(()),
            _ => Err(Error::UnknownVersion),
        }
    }

    /// The seed of the random numbers.
    pub(super) fn stream(&self) -> u64 {
        rng::stream(self.seed, self.number, self.level as u32)
    }
}
