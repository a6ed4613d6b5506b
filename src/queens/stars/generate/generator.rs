//! The generator's public calls.

use super::request::Request;
use super::version2::Generation;
use crate::queens::stars::map::Map;
use crate::queens::stars::squares::Squares;
use crate::{Budget, Error, GaveUp, Step};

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
