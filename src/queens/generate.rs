//! Makes coloured Queens puzzles: version 1 of the generator, which has no levels.
//!
//! An attempt starts from a random solution, with each queen's square as a region and all else
//! blocked. Regions then grow square by square, and a square joins only if no solution would have a
//! queen on it. So the puzzle is unique, and its regions connected, all the way. If some square can
//! join none of its neighbours, the attempt is thrown away.
//!
//! Only the solver's verdicts are used, never its order of search. Stored seeds depend on
//! everything else here: to change it, add a version.

use super::stars::map::{Map, renumber};
use super::stars::solve::search::{Search, solver_workspace_words};
use super::stars::squares::only;
use crate::lookup::Lookup;
use crate::queens::board::size_within;
use crate::queens::check::Square;
use crate::rng::Rng;
use crate::workspace::Seal;
use crate::{Budget, Error, GaveUp, Step};

/// The smallest coloured puzzle that can be generated.
pub const MIN_GENERATED_SIZE: usize = 5;
/// The largest coloured puzzle that can be generated.
pub const MAX_GENERATED_SIZE: usize = 12;

const MAX_SQUARES: usize = MAX_GENERATED_SIZE * MAX_GENERATED_SIZE;
/// A region that no generated board has, so the solver leaves its squares out.
const UNCLAIMED: u8 = 15;

/// The solver's words, and then a `u16` for each square.
#[inline(always)]
pub(crate) const fn workspace_words(n: usize) -> usize {
    solver_workspace_words(n) + (n * n).div_ceil(4)
}

/// What to generate. The same request gives the same puzzle on every target and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Request {
    /// The version of the generator that the seed is for. This generator is version 1.
    pub version: u32,
    /// Any number.
    pub seed: u64,
    /// The size of the board.
    pub n: usize,
    /// The number of random placements to try before giving up.
    pub max_attempts: u32,
}

impl Request {
    /// A request with 100,000 attempts.
    pub const fn new(version: u32, seed: u64, n: usize) -> Self {
        Self { version, seed, n, max_attempts: 100_000 }
    }

    /// Checks that this release can take the request.
    ///
    /// # Errors
    /// A version that it does not have, or a size outside [`MIN_GENERATED_SIZE`] to
    /// [`MAX_GENERATED_SIZE`].
    #[inline]
    pub fn check(&self) -> Result<(), Error> {
        size_within(self.n, MIN_GENERATED_SIZE..=MAX_GENERATED_SIZE)?;
        if self.version == 1 { Ok(()) } else { Err(Error::UnknownVersion) }
    }
}

/// A new puzzle: connected regions, at most one of them a single square, and exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Generated<'a> {
    /// Each square's region in reading order, numbered as they first appear.
    pub regions: &'a [u8],
    /// The column of each row's queen.
    pub solution: &'a [u8],
}

/// A reusable, pausable generator of about 1 KiB. A workspace of
/// [`solver_workspace_words`](crate::queens::solver_workspace_words) is enough.
#[derive(Clone, Debug)]
pub struct Generator {
    generation: Generation,
    /// It covers all of the workspace that is in use.
    seal: Seal,
    /// The finished puzzle, which outlives the workspace.
    regions: [u8; MAX_SQUARES],
}

impl Generator {
    /// A generator with nothing to do yet.
    pub const fn new() -> Self {
        Self { generation: Generation::FINISHED, seal: Seal::NONE, regions: [0; MAX_SQUARES] }
    }

    /// Takes up a request.
    ///
    /// # Errors
    /// Those of [`Request::check`].
    #[inline]
    pub fn start(&mut self, request: &Request) -> Result<(), Error> {
        request.check()?;
        self.generation.start(request);
        Ok(())
    }

    /// The size of the board being generated.
    #[inline]
    pub fn size(&self) -> usize {
        self.generation.size()
    }

    /// Runs the request to its end, with no budget.
    ///
    /// # Errors
    /// Those of [`Self::step`].
    #[inline]
    pub fn generate(
        &mut self,
        workspace: &mut [u64],
    ) -> Result<Result<Generated<'_>, GaveUp>, Error> {
        let workspace = self.checked(workspace)?;
        let result = Budget::unlimited(|budget| self.generation.advance(workspace, budget));
        Ok(result.unwrap_or(Err(GaveUp)).map(|()| self.generated(workspace)))
    }

    /// The pausable form of [`Self::generate`]. A unit of budget is one step of the solver, or the
    /// choice of one square.
    ///
    /// # Errors
    /// A workspace that is too small, or not as the last call left it.
    #[inline]
    pub fn step(
        &mut self,
        workspace: &mut [u64],
        budget: &mut Budget,
    ) -> Result<Step<Result<Generated<'_>, GaveUp>>, Error> {
        let workspace = self.checked(workspace)?;
        let step = self.generation.advance(workspace, budget);
        self.seal = Seal::new(workspace, workspace.len());
        Ok(step.map(|result| result.map(|()| self.generated(workspace))))
    }

    /// The words that it uses, if they are as it left them.
    #[inline]
    fn checked<'w>(&self, workspace: &'w mut [u64]) -> Result<&'w mut [u64], Error> {
        let used = workspace.get_mut(..workspace_words(self.size()));
        let used = used.ok_or(Error::WorkspaceTooSmall)?;
        if matches!(self.generation.phase, Phase::Growing | Phase::Testing(_)) {
            self.seal.check(used)?;
        }
        Ok(used)
    }

    #[inline]
    fn generated(&mut self, workspace: &mut [u64]) -> Generated<'_> {
        let regions = self.generation.generated(workspace).regions;
        self.regions.iter_mut().zip(regions).for_each(|(ours, region)| *ours = *region);
        Generated {
            regions: self.regions.span(0..regions.len()),
            solution: self.generation.solution(),
        }
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Finished,
    Placing,
    Growing,
    /// The solver is looking for a solution with a queen on the square with this index.
    Testing(u8),
}

/// A generator that trusts each call to get the workspace as the last one left it.
#[derive(Clone, Debug)]
#[repr(C)]
pub(crate) struct Generation {
    phase: Phase,
    /// A bit for each region that has grown beyond its queen's square.
    grown: u16,
    solution: [u8; MAX_GENERATED_SIZE],
    attempts_left: u32,
    rng: Rng,
    search: Search,
}

/// The squares of an attempt, in reading order. They lie in the workspace.
struct Attempt<'w> {
    n: usize,
    /// The solver's own copy.
    regions: &'w mut [u8],
    /// A bit for each region that the square may not join.
    refused: &'w mut [u16],
}

impl Generation {
    pub(crate) const FINISHED: Self = Self {
        phase: Phase::Finished,
        grown: 0,
        solution: [0; MAX_GENERATED_SIZE],
        attempts_left: 0,
        rng: Rng::UNSEEDED,
        search: Search::FINISHED,
    };

    /// Takes up a request that has been checked.
    #[inline(always)]
    pub(crate) fn start(&mut self, request: &Request) {
        (self.phase, self.attempts_left) = (Phase::Placing, request.max_attempts);
        self.search.set_shape(request.n as u8, 1);
        self.rng.seed(request.seed);
    }

    #[inline(always)]
    pub(crate) fn size(&self) -> usize {
        usize::from(self.search.size()).min(MAX_GENERATED_SIZE)
    }

    #[inline(always)]
    fn solution(&self) -> &[u8] {
        &self.solution[..self.size()]
    }

    /// The puzzle that has just been made.
    #[inline(always)]
    pub(crate) fn generated<'a>(&'a self, workspace: &'a mut [u64]) -> Generated<'a> {
        Generated { regions: Map::regions_in(self.size(), workspace), solution: self.solution() }
    }

    /// `workspace` has exactly [`workspace_words`].
    #[cfg_attr(small, inline(always))]
    pub(crate) fn advance(
        &mut self,
        workspace: &mut [u64],
        budget: &mut Budget,
    ) -> Step<Result<(), GaveUp>> {
        if self.phase == Phase::Finished {
            return Step::Finished;
        }
        let n = self.size().max(MIN_GENERATED_SIZE);
        let (workspace, refused) =
            workspace.split_at_mut(solver_workspace_words(n).min(workspace.len()));
        let refused = bytemuck::must_cast_slice_mut(refused);
        let result = loop {
            let mut is_refuted = false;
            if let Phase::Testing(_) = self.phase {
                match self.search.advance(workspace, budget) {
                    Step::Paused => return Step::Paused,
                    step => is_refuted = step == Step::Finished,
                }
            }
            let mut attempt = Attempt { n, regions: Map::regions_in(n, workspace), refused };
            self.phase = match self.phase {
                Phase::Testing(index) => self.settle(&mut attempt, index, is_refuted),
                Phase::Placing if self.attempts_left == 0 => break Err(GaveUp),
                _ if !budget.spend() => return Step::Paused,
                Phase::Placing => self.place(&mut attempt),
                _ => match self.claim(&mut attempt) {
                    Some(square) => self.test(square, workspace),
                    None if self.is_acceptable(&mut attempt) => break Ok(()),
                    None => Phase::Placing,
                },
            };
        };
        self.phase = Phase::Finished;
        Step::Found(result)
    }

    /// Draws a placement. If no two queens touch, each becomes a region with her row's number.
    #[inline(always)]
    fn place(&mut self, attempt: &mut Attempt<'_>) -> Phase {
        let n = attempt.n.min(MAX_GENERATED_SIZE);
        self.attempts_left -= 1;
        self.rng.permutation(&mut self.solution[..n]);
        self.grown = 0;
        attempt.refused.fill(0);
        attempt.regions.fill(UNCLAIMED);
        let mut above = UNCLAIMED;
        for (row, &column) in self.solution[..n].iter().enumerate() {
            if core::mem::replace(&mut above, column).abs_diff(column) == 1 {
                return Phase::Placing;
            }
            attempt.regions.set(row * n + usize::from(column), row as u8);
        }
        Phase::Growing
    }

    /// Gives a square to a region on trial: to one that has not grown yet, if it can.
    #[inline(always)]
    fn claim(&mut self, attempt: &mut Attempt<'_>) -> Option<Square> {
        self.claim_for(attempt, !self.grown).or_else(|| self.claim_for(attempt, u16::MAX))
    }

    /// Gives an unclaimed square to a neighbouring region, one of `wanted`, that it has not tried.
    /// The scan goes round from a random square, and round each square from a random side.
    #[inline(never)]
    fn claim_for(&mut self, attempt: &mut Attempt<'_>, wanted: u16) -> Option<Square> {
        let n = attempt.n;
        let (mut row, mut column) = (self.rng.below(n), self.rng.below(n));
        let first_side = self.rng.below(4);
        // Seeds depend on those draws, even if the scan is bound to find nothing.
        if cfg!(not(small)) && u32::from(wanted) & (only(n) - 1) == 0 {
            return None;
        }
        for _ in 0..n * n {
            let index = row * n + column;
            let is_unclaimed = attempt.regions.at(index) == UNCLAIMED;
            for side in (first_side..first_side + 4).take_while(|_| is_unclaimed) {
                let (along, stride) = if side % 2 == 0 { (row, n) } else { (column, 1) };
                let step = (side & 2).wrapping_sub(1);
                if along.wrapping_add(step) >= n {
                    continue;
                }
                let region = attempt.regions.at(index.wrapping_add(step.wrapping_mul(stride)));
                let allowed = u32::from(wanted & !attempt.refused.at(index));
                if region != UNCLAIMED && allowed & only(region) != 0 {
                    attempt.regions.set(index, region);
                    return Some(Square { row: row as u8, column: column as u8 });
                }
            }
            column += 1;
            if column == n {
                (row, column) = (if row + 1 < n { row + 1 } else { 0 }, 0);
            }
        }
        None
    }

    #[inline(always)]
    fn test(&mut self, square: Square, workspace: &mut [u64]) -> Phase {
        self.search.clear(&[], workspace);
        self.search.give(square, workspace);
        Phase::Testing(square.row * self.search.size() + square.column)
    }

    /// A square stays in its region only if a queen on it has been refuted.
    #[inline(always)]
    fn settle(&mut self, attempt: &mut Attempt<'_>, index: u8, is_refuted: bool) -> Phase {
        let region = only(attempt.regions.at(index)) as u16;
        if is_refuted {
            self.grown |= region;
        } else {
            attempt.refused.update(index, |refused| refused | region);
            attempt.regions.set(index, UNCLAIMED);
        }
        Phase::Growing
    }

    /// Judges an attempt that can grow no further, and numbers its regions as they first appear.
    #[inline(always)]
    fn is_acceptable(&self, attempt: &mut Attempt<'_>) -> bool {
        let single = !u32::from(self.grown) & (only(attempt.n) - 1);
        // Unclaimed squares count as one region too many.
        single & single.wrapping_sub(1) == 0 && usize::from(renumber(attempt.regions)) == attempt.n
    }
}
