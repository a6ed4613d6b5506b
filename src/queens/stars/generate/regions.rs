//! Draws connected regions round a solution, and moves their borders. Stored seeds depend on every
//! random choice here.

use super::MAX_GENERATED_SIZE;
use crate::bits::{members, ones};
use crate::queens::check::Square;
use crate::queens::stars::map::Map;
use crate::queens::stars::squares::{Squares, only, square};
use crate::rng::Rng;

/// A set of squares on a board that can be generated: a quarter of the size of [`Squares`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SmallSquares([u16; MAX_GENERATED_SIZE]);

impl SmallSquares {
    pub(super) const NONE: Self = Self([0; MAX_GENERATED_SIZE]);

    /// From a mask for each row.
    #[inline(never)]
    pub(super) fn of(rows: &[u32]) -> Self {
        let mut set = Self::NONE;
        set.0.iter_mut().zip(rows).for_each(|(ours, &row)| *ours = row as u16);
        set
    }

    /// Every square of the board.
    pub(super) fn whole(map: &Map<'_>) -> Self {
        let mut set = Self::NONE;
        set.0.iter_mut().take(map.size()).for_each(|row| *row = map.all() as u16);
        set
    }

    #[inline(never)]
    pub(super) fn len(&self) -> usize {
        self.0.iter().filter(|&&row| row != 0).map(|&row| ones(row.into()) as usize).sum()
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    fn contains(&self, square: Square) -> bool {
        u32::from(self.0[usize::from(square.row) % MAX_GENERATED_SIZE]) & only(square.column) != 0
    }

    fn toggle(&mut self, square: Square) {
        self.0[usize::from(square.row) % MAX_GENERATED_SIZE] ^= only(square.column) as u16;
    }

    #[inline(never)]
    fn intersect(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours &= theirs);
    }

    #[inline(never)]
    pub(super) fn subtract(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours &= !theirs);
    }

    /// Adds the squares of `within` that share a side with it, and returns whether there were any.
    #[inline(never)]
    pub(super) fn spread(&mut self, within: &Self) -> bool {
        let (mut above, mut gained) = (0, 0);
        for row in 0..MAX_GENERATED_SIZE {
            let (here, below) = (self.0[row], self.0.get(row + 1).copied().unwrap_or(0));
            let new = (above | below | here << 1 | here >> 1) & within.0[row] & !here;
            (self.0[row], above, gained) = (here | new, here, gained | new);
        }
        gained != 0
    }

    /// Its square at this place in reading order.
    #[inline(never)]
    pub(super) fn nth(&self, mut place: usize) -> Option<Square> {
        for (row, &columns) in self.0.iter().enumerate() {
            match place.checked_sub(ones(columns.into()) as usize) {
                Some(further) => place = further,
                None => return members(columns).nth(place).map(|column| square(row, column)),
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn random(&self, rng: &mut Rng) -> Option<Square> {
        self.nth(rng.below(self.len()))
    }
}

/// The square on a random side of `from`, if that is on the board.
fn random_neighbour(from: Square, n: usize, rng: &mut Rng) -> Option<Square> {
    let (row, column) = (usize::from(from.row), usize::from(from.column));
    let (row, column) = match rng.below(4) {
        0 => (row.wrapping_sub(1), column),
        1 => (row + 1, column),
        2 => (row, column.wrapping_sub(1)),
        _ => (row, column + 1),
    };
    (row < n && column < n).then(|| square(row, column))
}

/// Regions that are being drawn.
#[derive(Clone, Debug)]
pub(super) struct RegionGrowth {
    unclaimed: SmallSquares,
    /// The region that is collecting its stars, or the board's size once all have theirs.
    region: u8,
}

/// What one step of growth came to.
pub(super) enum Growth {
    Busy,
    Done,
    /// A region is walled off from the stars that it needs.
    Failed,
}

impl RegionGrowth {
    pub(super) const BLANK: Self = Self { unclaimed: SmallSquares::NONE, region: 0 };

    pub(super) fn begin(&mut self, map: &mut Map<'_>) {
        map.erase();
        (self.unclaimed, self.region) = (SmallSquares::whole(map), 0);
    }

    /// Claims at most one square. First each region in turn starts at the first star that is left,
    /// and reaches out to the nearest others. Then all grow at random until the board is full.
    #[inline(never)]
    pub(super) fn grow(
        &mut self,
        map: &mut Map<'_>,
        stars: &Squares,
        quota: u8,
        rng: &mut Rng,
    ) -> Growth {
        if usize::from(self.region) < map.size() {
            return self
                .reach_out(map, &SmallSquares::of(stars.rows()), quota, rng)
                .unwrap_or(Growth::Failed);
        }
        let square = square(rng.below(map.size()), rng.below(map.size()));
        if self.unclaimed.contains(square)
            && let Some(neighbour) = random_neighbour(square, map.size(), rng)
            && !self.unclaimed.contains(neighbour)
        {
            self.claim(map, square, map.region(neighbour));
            if self.unclaimed.is_empty() {
                return Growth::Done;
            }
        }
        Growth::Busy
    }

    fn reach_out(
        &mut self,
        map: &mut Map<'_>,
        stars: &SmallSquares,
        quota: u8,
        rng: &mut Rng,
    ) -> Option<Growth> {
        let mut region = SmallSquares::of(map.region_rows(self.region));
        let (mut goals, mut held) = (self.unclaimed, region);
        held.intersect(stars);
        let square = if held.len() < quota.into() {
            goals.intersect(stars);
            if region.is_empty() {
                goals.nth(0)?
            } else {
                self.step_towards(&mut goals, &mut region, rng)?
            }
        } else if region.len() == 1 {
            // A region of one square would give its star away.
            goals.subtract(stars);
            self.step_towards(&mut goals, &mut region, rng)?
        } else {
            self.region += 1;
            return Some(if self.unclaimed.is_empty() { Growth::Done } else { Growth::Busy });
        };
        self.claim(map, square, self.region);
        Some(Growth::Busy)
    }

    /// An unclaimed square beside `region` that is on a shortest path to one of the `goals`. It
    /// spreads both sets in place, since copies would be the deepest part of a chip's stack.
    #[inline(never)]
    fn step_towards(
        &self,
        goals: &mut SmallSquares,
        region: &mut SmallSquares,
        rng: &mut Rng,
    ) -> Option<Square> {
        region.spread(&self.unclaimed);
        loop {
            let mut steps = *goals;
            steps.intersect(region);
            if !steps.is_empty() {
                return steps.random(rng);
            }
            if !goals.spread(&self.unclaimed) {
                return None;
            }
        }
    }

    fn claim(&mut self, map: &mut Map<'_>, square: Square, region: u8) {
        self.unclaimed.toggle(square);
        map.claim(square, region);
    }
}

/// Squares that pass from one region to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Transfer {
    squares: SmallSquares,
    pub(super) from: u8,
    pub(super) to: u8,
}

impl Transfer {
    pub(super) const NONE: Self = Self { squares: SmallSquares::NONE, from: 0, to: 0 };

    /// Gives `square` to the region on a random side of it, if that is another.
    #[inline(never)]
    pub(super) fn draw(map: &Map<'_>, square: Square, rng: &mut Rng) -> Option<Self> {
        let (from, to) =
            (map.region(square), map.region(random_neighbour(square, map.size(), rng)?));
        let mut squares = SmallSquares::NONE;
        squares.toggle(square);
        (from != to).then_some(Self { squares, from, to })
    }

    /// Takes along whatever would be cut off from its region's stars. Returns false if that is one
    /// of the stars, or if the region would be left with a single square.
    #[inline(never)]
    pub(super) fn keep_connected(&mut self, map: &Map<'_>, stars: &Squares) -> bool {
        let (region, mut stars) =
            (SmallSquares::of(map.region_rows(self.from)), SmallSquares::of(stars.rows()));
        let (mut rest, mut kept) = (region, SmallSquares::NONE);
        rest.subtract(&self.squares);
        stars.intersect(&region);
        stars.nth(0).into_iter().for_each(|star| kept.toggle(star));
        while kept.spread(&rest) {}
        self.squares = region;
        self.squares.subtract(&kept);
        stars.subtract(&kept);
        stars.is_empty() && kept.len() > 1
    }

    /// Makes the transfer, and turns into its opposite.
    #[inline(never)]
    pub(super) fn toggle(&mut self, map: &mut Map<'_>) {
        for (row, &columns) in self.squares.0.iter().enumerate() {
            for square in members(columns).map(|column| square(row, column)) {
                map.release(square);
                map.claim(square, self.to);
            }
        }
        (self.from, self.to) = (self.to, self.from);
    }
}

/// The squares of a region.
pub(super) fn size_of_region(map: &Map<'_>, region: u8) -> i16 {
    map.region_rows(region).iter().filter(|&&row| row != 0).map(|&row| ones(row) as i16).sum()
}
