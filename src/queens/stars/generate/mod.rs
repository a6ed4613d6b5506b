//! Makes Star Battle boards of a given level: version 2 of the generator.
//!
//! | File | Job |
//! |---|---|
//! | `version2` | The search for a board |
//! | `regions` | Draws regions round a solution, and moves their borders |

mod regions;
pub(crate) mod version2;

use self::version2::Generation;
use super::coach::technique::Level;
use super::map::Map;
use super::squares::Squares;
use crate::queens::board::size_within;
use crate::{Budget, Error, GaveUp, Step, rng};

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
    fn stream(&self) -> u64 {
        rng::stream(self.seed, self.number, self.level as u32)
    }
}

/// A new board. Its regions are connected, and none is a single square. It has exactly one
/// solution, which the coach reaches at the level that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Generated<'a> {
    /// Each square's region in reading order, numbered as they first appear.
    pub regions: &'a [u8],
    /// Its stars.
    pub solution: &'a Squares,
}

/// A pausable generator of one board, of about 2.4 KiB.
///
/// ```
/// use gridlet::queens::stars::{Generator, Level, Request, coach_workspace_words};
///
/// let request = Request::new(2, 20261225, 10, 2, Level::Medium);
/// let mut workspace = vec![0; coach_workspace_words(10)];
/// let mut generator = Generator::new(&request, &mut workspace)?;
/// assert_eq!(generator.generate().unwrap().solution.len(), 20);
/// # Ok::<(), gridlet::Error>(())
/// ```
#[derive(Debug)]
pub struct Generator<'w> {
    map: Map<'w>,
    generation: Generation,
}

impl<'w> Generator<'w> {
    /// Takes up a request.
    ///
    /// # Errors
    /// Those of [`Request::check`], or a workspace below
    /// [`coach_workspace_words`](crate::queens::stars::coach_workspace_words).
    #[inline]
    pub fn new(request: &Request, workspace: &'w mut [u64]) -> Result<Self, Error> {
        request.check()?;
        let mut generation = Generation::new();
        let map = generation.start(request, workspace)?;
        Ok(Self { map, generation })
    }

    /// Runs the request to its end, with no budget.
    ///
    /// # Errors
    /// The request's attempts have run out, or the generator has already finished.
    #[inline]
    pub fn generate(&mut self) -> Result<Generated<'_>, GaveUp> {
        let result = Budget::unlimited(|budget| self.generation.advance(&mut self.map, budget));
        result.unwrap_or(Err(GaveUp)).map(|()| self.generated())
    }

    /// The pausable form of [`Self::generate`]. A unit of budget tries one technique in one place,
    /// or draws one square.
    #[inline]
    pub fn step(&mut self, budget: &mut Budget) -> Step<Result<Generated<'_>, GaveUp>> {
        let step = self.generation.advance(&mut self.map, budget);
        step.map(|result| result.map(|()| self.generated()))
    }

    fn generated(&self) -> Generated<'_> {
        Generated { regions: self.map.regions(), solution: self.generation.solution() }
    }
}
