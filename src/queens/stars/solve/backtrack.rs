//! A depth-first search that is small enough for a chip.
//!
//! It guesses a star in the unit with the fewest spare squares per past dead end, and crosses that
//! square out once the guess is exhausted. Between guesses it looks at each unit that has changed:
//! the unit may be down to its last places, or have no room left for its stars.

use crate::bits::members;
use crate::learn::DeadEndAllowance;
use crate::lookup::Lookup;
use crate::queens::check::Square;
use crate::queens::encode::{Known, Subproblem};
use crate::queens::stars::fit::{Arrangement, most_squares_without_room};
use crate::queens::stars::map::Map;
use crate::queens::stars::position::{Position, Reach};
use crate::queens::stars::squares::{
    Kind, MAX_SIZE, PerUnit, Unit, UnitSet, only, square, widened,
};
use crate::{Budget, Step};

/// The words that the map and the trail of a board of size `n` take.
pub(super) const fn workspace_words(n: usize) -> usize {
    Map::words(n) + (n * n * size_of::<Move>()).div_ceil(8)
}

/// A square that was closed, as its row and column. The row may have a flag.
type Move = [u8; 2];
const GUESSED: u8 = 0x80;
/// It was a guess, and all solutions with a star there have been found.
const EXHAUSTED: u8 = 0x40;

fn square_of([row, column]: Move) -> Square {
    Square { row: row & !(GUESSED | EXHAUSTED), column }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Direction {
    Finished,
    Forward,
    Back,
}

/// The part of a search that is not in the workspace. Small fields come first, which is where a
/// chip reaches them in one instruction.
#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Progress {
    direction: Direction,
    pub(super) n: u8,
    pub(super) quota: u8,
    /// The length of the trail.
    moves: u16,
    pub(super) position: Position,
    dead_ends: PerUnit<u8>,
    /// Scratch for one unit's open squares or one star's shadow, to spare the stack.
    area: [u32; MAX_SIZE],
}

impl Progress {
    pub(super) const FINISHED: Self = Self {
        direction: Direction::Finished,
        n: 0,
        quota: 0,
        moves: 0,
        position: Position::BLANK,
        dead_ends: PerUnit::all(0),
        area: [0; MAX_SIZE],
    };
}

/// A search and its workspace, for the length of one call.
pub(super) struct Backtrack<'a> {
    progress: &'a mut Progress,
    map: Map<'a>,
    trail: &'a mut [Move],
}

impl<'a> Backtrack<'a> {
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline)]
    pub(super) fn new(progress: &'a mut Progress, workspace: &'a mut [u64]) -> Option<Self> {
        let (map, rest) = Map::open(progress.n, workspace)?;
        Some(Self { progress, map, trail: bytemuck::must_cast_slice_mut(rest) })
    }

    /// Sets up the map's regions with these crosses. A square whose region is n or more is left out
    /// of the board.
    #[inline(always)]
    pub(super) fn load(&mut self, crosses: &[u32]) {
        let n = self.progress.n;
        self.progress.position.clear(&self.map, self.progress.quota);
        self.progress.dead_ends.fill(0);
        (self.progress.direction, self.progress.moves) = (Direction::Forward, 0);
        self.map.erase();
        for row in 0..n {
            let crosses = crosses.get(usize::from(row)).copied().unwrap_or(0);
            for square in (0..n).map(|column| Square { row, column }) {
                let region = self.map.region(square);
                if region < n && crosses & only(square.column) == 0 {
                    self.map.claim(square, region);
                } else {
                    self.cross(square, 0);
                }
            }
        }
        self.progress.position.changed.0[Kind::Region as usize] = self.map.all();
    }

    /// Places a given star, or ends the search if it breaks a rule. The crosses and the earlier stars
    /// have closed every square that would.
    #[inline(always)]
    pub(super) fn give(&mut self, star: Square) {
        if self.progress.position.open.has(star) {
            self.place(star, 0);
        } else {
            self.progress.direction = Direction::Finished;
        }
    }

    /// Goes on to the next solution. A unit of budget is one guess or one dead end.
    /// Returns nothing if it uses up its allowance of dead ends.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        allowance: &mut DeadEndAllowance,
        budget: &mut Budget,
    ) -> Option<Step<()>> {
        loop {
            let direction = self.progress.direction;
            match direction {
                Direction::Finished => return Some(Step::Finished),
                _ if !budget.spend() => return Some(Step::Paused),
                Direction::Back => self.progress.direction = self.take_back_guess(),
                Direction::Forward if !self.settle() => {
                    self.progress.direction = Direction::Back;
                    if allowance.note_dead_end() {
                        return None;
                    }
                }
                Direction::Forward => {
                    let Some(guess) = self.tightest().and_then(|unit| self.first_open(unit)) else {
                        self.progress.direction = Direction::Back;
                        allowance.note_solution();
                        return Some(Step::Found(()));
                    };
                    self.place(guess, GUESSED);
                }
            }
        }
    }

    /// Sets up the learning search to find the solutions that are still to be found. Fails if the
    /// workspace is too small.
    #[inline(never)]
    pub(super) fn hand_over(&self, workspace: &mut [u64]) -> Option<()> {
        let (n, Progress { position, quota, moves, .. }) = (self.map.size(), &*self.progress);
        let path = Some(self.trail.span(0..*moves)).filter(|path| !path.is_empty())?;
        let mut open = position.open;
        path.iter().for_each(|&played| open.insert(square_of(played)));
        let known = |row, column| match square(row, column) {
            square if open.contains(square) => Known::Open,
            square if position.stars.contains(square) => Known::Taken,
            _ => Known::Empty,
        };
        let atom = |&played: &Move| usize::from(square_of(played).row) * n + usize::from(played[1]);
        let lines = [self.map.all().into(); 3];
        let rest = Subproblem { n, quota: (*quota).into(), lines, regions: self.map.regions() };
        rest.hand_over(workspace, known, |formula| {
            for (place, exhausted) in
                path.iter().enumerate().filter(|(_, [row, _])| row & EXHAUSTED != 0)
            {
                let guesses = path.iter().take(place).filter(|[row, _]| row & GUESSED != 0);
                formula.require_atoms(
                    0..=guesses.clone().count(),
                    guesses.chain([exhausted]).map(atom),
                );
            }
        })
    }

    /// Places the stars that are forced. Returns false at a dead end.
    #[inline(never)]
    fn settle(&mut self) -> bool {
        while let Some(unit) = self.progress.position.changed.pop() {
            let position = &self.progress.position;
            let (need, room) = (position.need[unit] as usize, usize::from(position.room[unit]));
            if room < need || (room <= most_squares_without_room(need) && !self.fits(unit, need)) {
                self.blame(unit);
                return false;
            }
            if room == need
                && let Some(forced) = self.first_open(unit)
            {
                self.place(forced, 0);
            }
        }
        true
    }

    #[inline(never)]
    fn fits(&mut self, unit: Unit, need: usize) -> bool {
        if need < 2 {
            return true;
        }
        let n = self.map.size().min(MAX_SIZE);
        (0..n).for_each(|row| self.progress.area[row] = self.open_in(unit, row));
        let mut arrangement = Arrangement::NONE;
        arrangement.find(&self.progress.area[..n], need).is_some()
    }

    /// Counts a dead end against `unit`. When a count is full, all are halved, so old ones fade.
    fn blame(&mut self, unit: Unit) {
        if self.progress.dead_ends[unit] == u8::MAX {
            self.progress.dead_ends.values_mut().iter_mut().for_each(|count| *count /= 2);
        }
        self.progress.dead_ends[unit] += 1;
    }

    /// The unfinished unit with the fewest squares per star and per past dead end.
    #[inline(never)]
    fn tightest(&self) -> Option<Unit> {
        let Progress { position, dead_ends, .. } = &*self.progress;
        let (mut best, mut best_room, mut best_weight) = (None, 1, 0);
        for kind in Kind::ALL {
            for unit in (0..self.map.size()).map(|index| kind.unit(index)) {
                let room = u32::from(position.room[unit]);
                let weight = position.need[unit] as u32 * (u32::from(dead_ends[unit]) + 1);
                if room * best_weight < best_room * weight {
                    (best, best_room, best_weight) = (Some(unit), room, weight);
                }
            }
        }
        best
    }

    fn first_open(&self, unit: Unit) -> Option<Square> {
        // It saves a host the scan of the rows above.
        let first = if cfg!(not(small)) && unit.kind == Kind::Row { unit.index.into() } else { 0 };
        (first..self.map.size()).find_map(|row| {
            members(self.open_in(unit, row)).next().map(|column| square(row, column))
        })
    }

    /// The open squares that `unit` has in `row`.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn open_in(&self, unit: Unit, row: usize) -> u32 {
        self.progress.position.open.row(row) & self.map.part(unit, row)
    }

    /// Undoes the trail as far as the latest guess, and crosses that square out instead.
    #[inline(always)]
    fn take_back_guess(&mut self) -> Direction {
        self.progress.position.changed = UnitSet::NONE;
        while let Some(&[row, column]) =
            self.trail.get(usize::from(self.progress.moves).wrapping_sub(1))
        {
            let square = square_of([row, column]);
            self.progress.moves -= 1;
            self.progress.position.reopen(&self.map, square);
            if row & GUESSED != 0 {
                self.cross(square, EXHAUSTED);
                return Direction::Forward;
            }
        }
        Direction::Finished
    }

    /// Places a star, and crosses out all that it rules out.
    #[inline(never)]
    fn place(&mut self, star: Square, flag: u8) {
        self.cross(star, flag);
        self.progress.position.turn_into_star(&self.map, star);
        if cfg!(small) { self.cross_shadow_by_rows(star) } else { self.cross_shadow(star) }
    }

    #[inline(always)]
    fn cross_shadow(&mut self, star: Square) {
        let Progress { position, area, .. } = &mut *self.progress;
        let n = self.map.size().min(MAX_SIZE);
        area.fill(0);
        position.cast(&self.map, star, Reach::Placed, &mut area[..n]);
        for row in 0..n {
            let shaded = self.progress.area[row] & self.progress.position.open.row(row);
            members(shaded).for_each(|column| self.cross(square(row, column), 0));
        }
    }

    /// The same at under half the speed, for a chip that may have no other use for [`Position::cast`].
    #[inline(always)]
    fn cross_shadow_by_rows(&mut self, star: Square) {
        let units = self.map.units(star);
        for row in 0..self.map.size() {
            let position = &self.progress.position;
            let is_near = (row + 1).wrapping_sub(star.row.into()) <= 2;
            let mut shaded =
                if is_near { position.open.row(row) & widened(only(star.column)) } else { 0 };
            for &unit in units.iter().filter(|&&unit| position.need[unit] == 0) {
                shaded |= self.open_in(unit, row);
            }
            members(shaded).for_each(|column| self.cross(square(row, column), 0));
        }
    }

    /// What comes before the first guess is never taken back, so it stays off the trail.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn cross(&mut self, square: Square, flag: u8) {
        if self.progress.moves != 0 || flag == GUESSED {
            self.trail.set(self.progress.moves, [square.row | flag, square.column]);
            self.progress.moves += 1;
        }
        self.progress.position.cross(&self.map, square);
    }
}
