//! The search for a board.
//!
//! An attempt plants a random solution, draws regions round it, and starts to solve the board with
//! the level's techniques. Whenever they get stuck, a tight region gives an open square away, and
//! they go on from there. That may undermine earlier steps, so they then start again, until one
//! pass needs no mending. The techniques are sound, so that board is unique.
//!
//! If it is too easy, borders move at random. A move is kept if the board is still solved, and is
//! no easier than before.
//!
//! Only the positions at which the techniques get stuck are used, never the order of their steps.
//! Stored seeds depend on everything else here. To change it, add a version. That includes the
//! numbers, which trade the time to make a board against its looks. A test holds the spread of the
//! regions' sizes near that of published boards.

use super::Request;
use super::regions::{Growth, RegionGrowth, SmallSquares, Transfer, size_of_region};
use crate::queens::stars::coach::deduce::{Deducer, Ending};
use crate::queens::stars::coach::technique::{Level, Technique};
use crate::queens::stars::map::Map;
use crate::queens::stars::squares::{Kind, Squares, square};
use crate::rng::Rng;
use crate::{Budget, Error, GaveUp, Step};

/// Mending leaves chains alone while more squares than this are open, since a sweep for them
/// supposes a star on each.
const NEAR_END: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Finished,
    Starting,
    Planting,
    Growing,
    Testing,
    Moving,
    Done,
}

/// The number of the hardest technique, and the squares that were open when it was first needed.
type Hardness = (u8, u16);

/// The state of a generator, apart from the map that it draws.
#[derive(Clone, Debug)]
pub(crate) struct Generation {
    phase: Phase,
    quota: u8,
    level: Option<Level>,
    attempts_left: u32,
    /// The moves that this attempt may still draw without getting further.
    moves_left: u16,
    /// Whether a border has moved during this pass.
    is_mended: bool,
    /// Whether this pass has got stuck with few squares open.
    is_near_end: bool,
    /// How hard the board is, once it has been solved.
    hardness: Option<Hardness>,
    rng: Rng,
    growth: RegionGrowth,
    /// What takes back the latest move.
    undo: Transfer,
    deducer: Deducer,
}

impl Generation {
    /// A generator with nothing to do yet.
    pub(crate) const fn new() -> Self {
        Self {
            phase: Phase::Finished,
            quota: 0,
            level: None,
            attempts_left: 0,
            moves_left: 0,
            is_mended: false,
            is_near_end: false,
            hardness: None,
            rng: Rng::UNSEEDED,
            growth: RegionGrowth::BLANK,
            undo: Transfer::NONE,
            deducer: Deducer::BLANK,
        }
    }

    /// Takes up a request that has been checked, and returns the map to draw on.
    #[inline(always)]
    pub(crate) fn start<'w>(
        &mut self,
        request: &Request,
        workspace: &'w mut [u64],
    ) -> Result<Map<'w>, Error> {
        let (map, _) = Map::open(request.n as u8, workspace).ok_or(Error::WorkspaceTooSmall)?;
        (self.phase, self.attempts_left) = (Phase::Starting, request.max_attempts);
        (self.quota, self.level) = (request.quota as u8, Some(request.level));
        self.rng.seed(request.stream());
        self.deducer.restart();
        Ok(map)
    }

    /// The stars of the board that has been made.
    #[inline(always)]
    pub(crate) fn solution(&self) -> &Squares {
        &self.deducer.solution
    }

    #[inline(always)]
    pub(crate) fn advance(
        &mut self,
        map: &mut Map<'_>,
        budget: &mut Budget,
    ) -> Step<Result<(), GaveUp>> {
        let step = loop {
            let phase = self.phase;
            self.phase = match phase {
                Phase::Finished => break Step::Finished,
                Phase::Done => break Step::Found(Ok(())),
                Phase::Starting if self.attempts_left == 0 => break Step::Found(Err(GaveUp)),
                _ if !budget.spend() => break Step::Paused,
                _ if self.deducer.runner.work(map) => continue,
                Phase::Starting => self.begin_attempt(map),
                Phase::Planting => self.plant(map),
                Phase::Growing => self.draw(map),
                Phase::Testing => self.test(map),
                Phase::Moving => self.move_border(map),
            };
        };
        if step != Step::Paused {
            self.phase = Phase::Finished;
        }
        step
    }

    // Each of the rest does a part of one phase and returns the next.

    /// For planting, the regions are the rows, which asks nothing more of the stars.
    #[inline(never)]
    fn begin_attempt(&mut self, map: &mut Map<'_>) -> Phase {
        self.attempts_left -= 1;
        map.erase();
        for row in 0..map.size() {
            (0..map.size()).for_each(|column| map.claim(square(row, column), row as u8));
        }
        self.deducer.clear(map, self.quota);
        Phase::Planting
    }

    #[inline(never)]
    fn plant(&mut self, map: &mut Map<'_>) -> Phase {
        let top = if self.quota == 1 { Technique::LastPlaces } else { Technique::Blocks };
        match self.deducer.deduce(map, top) {
            None => {}
            Some(Ending::Clash(_)) => return Phase::Starting,
            Some(Ending::Stuck) => {
                let open = SmallSquares::of(self.deducer.position().open.rows());
                open.random(&mut self.rng).into_iter().for_each(|star| self.deducer.assume(star));
            }
            Some(Ending::Solved) => {
                self.deducer.solution = self.deducer.position().stars;
                self.growth.begin(map);
                return Phase::Growing;
            }
        }
        Phase::Planting
    }

    #[inline(never)]
    fn draw(&mut self, map: &mut Map<'_>) -> Phase {
        match self.growth.grow(map, &self.deducer.solution, self.quota, &mut self.rng) {
            Growth::Busy => Phase::Growing,
            Growth::Failed => Phase::Starting,
            Growth::Done => {
                self.hardness = None;
                self.reset_moves_left(map);
                self.begin_pass(map)
            }
        }
    }

    /// More moves rescue more attempts, and waste more time on those that are hopeless.
    fn reset_moves_left(&mut self, map: &Map<'_>) {
        self.moves_left = 2 * (map.size() as u16).pow(3) * u16::from(self.quota);
    }

    fn begin_pass(&mut self, map: &Map<'_>) -> Phase {
        (self.is_mended, self.is_near_end) = (false, false);
        self.deducer.clear(map, self.quota);
        Phase::Testing
    }

    /// The hardest technique to use. Mending gets stuck often, so it leaves out what is slow to rule out.
    fn top(&self) -> Technique {
        match self.level {
            Some(Level::Easy) => Technique::Pair,
            Some(Level::Medium) if self.hardness.is_none() && self.quota == 1 => {
                Technique::Crowding
            }
            Some(Level::Medium) => Technique::Blocks,
            Some(Level::Expert) if self.hardness.is_some() => Technique::LongChain,
            _ if self.hardness.is_some() || self.is_near_end => Technique::ShortChain,
            _ => Technique::Band,
        }
    }

    #[inline(never)]
    fn test(&mut self, map: &mut Map<'_>) -> Phase {
        self.deducer
            .deduce(map, self.top())
            .map_or(Phase::Testing, |ending| self.judge(ending, map))
    }

    #[inline(never)]
    fn judge(&mut self, ending: Ending, map: &mut Map<'_>) -> Phase {
        let hardness = Some((self.deducer.hardest as u8, self.deducer.bottleneck));
        match ending {
            Ending::Solved if self.is_mended => return self.begin_pass(map),
            Ending::Solved if Some(self.deducer.hardest.level()) == self.level => {
                map.renumber();
                return Phase::Done;
            }
            Ending::Solved if hardness > self.hardness => {
                self.hardness = hardness;
                self.reset_moves_left(map);
            }
            Ending::Solved if hardness == self.hardness => {}
            _ if self.hardness.is_some() => self.undo.toggle(map),
            _ if !self.is_near_end && self.deducer.position().open.len() <= NEAR_END => {
                self.is_near_end = true;
                return Phase::Testing;
            }
            _ => {}
        }
        Phase::Moving
    }

    #[inline(never)]
    fn move_border(&mut self, map: &mut Map<'_>) -> Phase {
        let Some(moves_left) = self.moves_left.checked_sub(1) else { return Phase::Starting };
        self.moves_left = moves_left;
        if !self.choose_transfer(map) || !self.undo.keep_connected(map, &self.deducer.solution) {
            return Phase::Moving;
        }
        self.undo.toggle(map);
        if self.hardness.is_some() {
            return self.begin_pass(map);
        }
        self.is_mended = true;
        self.deducer.redraw(map, [self.undo.from, self.undo.to]);
        Phase::Testing
    }

    /// Draws a few transfers, and keeps the best in `undo`. Returns whether any was on a border.
    #[inline(never)]
    fn choose_transfer(&mut self, map: &Map<'_>) -> bool {
        let (position, is_mending) = (self.deducer.position(), self.hardness.is_none());
        let whole = SmallSquares::whole(map);
        let mut candidates =
            if is_mending { SmallSquares::of(position.open.rows()) } else { whole };
        // Now and then a neighbour of the open squares moves instead, so that a border can reach them.
        let is_aimed = is_mending && self.rng.below(16) != 0;
        if !is_aimed {
            candidates.spread(&whole);
        }
        candidates.subtract(&SmallSquares::of(self.deducer.solution.rows()));
        let room = |region: u8| position.room[Kind::Region.unit(region.into())] as i16;
        let (mut least, count) = (i16::MAX, candidates.len());
        for _ in 0..if is_aimed { 6 } else { 2 } {
            let square = candidates.nth(self.rng.below(count));
            let Some(transfer) =
                square.and_then(|square| Transfer::draw(map, square, &mut self.rng))
            else {
                continue;
            };
            // Small regions are favoured, to keep the sizes in proportion. Mending also likes to take
            // from a region that is nearly decided, and to give to one that is far from it.
            let cost = size_of_region(map, transfer.to)
                + if is_mending {
                    2 * room(transfer.from) - 8 * room(transfer.to).min(4)
                } else {
                    -size_of_region(map, transfer.from)
                };
            if cost < least {
                (least, self.undo) = (cost, transfer);
            }
        }
        least != i16::MAX
    }
}
