//! The room that one unit has for its stars.

use super::{Effect, Finder};
use crate::bits::members;
use crate::queens::check::Square;
use crate::queens::stars::coach::technique::Technique;
use crate::queens::stars::fit::most_squares_without_room;
use crate::queens::stars::position::Reach;
use crate::queens::stars::squares::{Unit, square};

/// A star touches at most this many squares.
const NEIGHBOURS: usize = 8;

impl Finder<'_> {
    /// The stars that a unit needs and its open squares.
    #[inline(always)]
    fn need_and_room(&self, unit: Unit) -> (usize, usize) {
        debug_assert!(self.position.need[unit] >= 0);
        (self.position.need[unit] as usize, self.position.room[unit].into())
    }

    #[inline(never)]
    pub(super) fn last_places(&mut self, unit: Unit) -> Option<Effect> {
        let (need, room) = self.need_and_room(unit);
        if room > need || need == 0 {
            return None;
        }
        let n = self.size();
        self.position.gather(self.map, unit, &mut self.scratch.targets.0[..n]);
        self.found(if room < need { Effect::Clash } else { Effect::Place }, unit.into())
    }

    /// A square that every arrangement uses is in the first, so only those are tried.
    #[inline(never)]
    pub(super) fn only_fit(&mut self, unit: Unit) -> Option<Effect> {
        let ((need, room), n) = (self.need_and_room(unit), self.size());
        if need < 2 || room > most_squares_without_room(need) + 1 {
            return None;
        }
        self.position.gather(self.map, unit, &mut self.scratch.area.0[..n]);
        if !self.fits(need) {
            return self.found(Effect::Clash, unit.into());
        }
        let (first, mut effect) = (self.scratch.arrangement, None);
        self.scratch.targets.0[..n].fill(0);
        for &star in first.stars() {
            self.scratch.area.remove(star);
            if !self.fits(need) {
                self.scratch.targets.insert(star);
                effect = Some(Effect::Place);
            }
            self.scratch.area.insert(star);
        }
        self.found(effect?, unit.into())
    }

    /// No fit tests the unit's own squares, and crowding and starving every square. A unit with
    /// plenty of room survives any star's touch.
    #[inline(never)]
    pub(super) fn squeeze_unit(&mut self, unit: Unit, technique: Technique) -> Option<Effect> {
        let ((need, room), n) = (self.need_and_room(unit), self.size());
        let (least_need, most_room, reach) = match technique {
            Technique::NoFit => (
                2,
                most_squares_without_room(need.saturating_sub(1)) + NEIGHBOURS + 1,
                Reach::Touching,
            ),
            Technique::Crowding => {
                (1, most_squares_without_room(need) + NEIGHBOURS, Reach::Touching)
            }
            _ => (1, usize::MAX, Reach::Supposed),
        };
        if need < least_need || room > most_room {
            return None;
        }
        self.position.gather(self.map, unit, &mut self.scratch.area.0[..n]);
        let candidates =
            if technique == Technique::NoFit { &self.scratch.area } else { &self.position.open };
        self.scratch.targets.0[..n].copy_from_slice(&candidates.0[..n]);
        let effect = self.squeeze(need, reach)?;
        self.found(effect, unit.into())
    }

    /// Narrows the targets to the squares whose star would leave no room for `need` stars
    /// in the area.
    ///
    /// An arrangement that one candidate leaves room for usually clears most of the others too, so
    /// few need a search of their own.
    #[inline(never)]
    pub(super) fn squeeze(&mut self, need: usize, reach: Reach) -> Option<Effect> {
        let n = self.size();
        if !self.fits(need) {
            return Some(Effect::Clash);
        }
        self.clear_candidates(reach);
        let mut effect = None;
        for row in 0..n {
            let mut ruled_out = 0;
            while let Some(column) = members(self.scratch.targets.0[row] & !ruled_out).next() {
                let candidate = square(row, column);
                let is_inside = self.scratch.area.contains(candidate);
                if !self.fits_beside(candidate, need - usize::from(is_inside), reach) {
                    (ruled_out, effect) = (ruled_out | 1 << column, Some(Effect::Cross));
                    continue;
                }
                self.scratch.targets.remove(candidate);
                if !is_inside {
                    self.clear_candidates(reach);
                }
            }
        }
        effect
    }

    /// Whether `count` stars fit in the area, outside the shadow of a star on `candidate`.
    #[inline(never)]
    fn fits_beside(&mut self, candidate: Square, count: usize, reach: Reach) -> bool {
        let n = self.size();
        self.scratch.spare[..n].fill(0);
        self.position.cast(self.map, candidate, reach, &mut self.scratch.spare[..n]);
        for row in 0..n {
            self.scratch.spare[row] = self.scratch.area.0[row] & !self.scratch.spare[row];
        }
        self.scratch.arrangement.find(&self.scratch.spare[..n], count).is_some()
    }

    /// Clears each candidate that can join the arrangement from outside the area, or can take the
    /// place of one of its stars inside. Shadows are mutual, so it casts those of the stars.
    #[inline(never)]
    fn clear_candidates(&mut self, reach: Reach) {
        let n = self.size();
        let super::Scratch { targets, area, spare: shaded, arrangement, .. } = &mut *self.scratch;
        let Some((&last, others)) = arrangement.stars().split_last() else { return };
        shaded[..n].fill(0);
        for &star in others {
            self.position.cast(self.map, star, reach, &mut shaded[..n]);
        }
        for ((candidates, shaded), area) in targets.0.iter_mut().zip(&shaded[..n]).zip(&area.0) {
            // A square inside may stand in for the last star.
            *candidates &= shaded | !area;
        }
        self.position.cast(self.map, last, reach, &mut shaded[..n]);
        targets
            .0
            .iter_mut()
            .zip(&shaded[..n])
            .for_each(|(candidates, shaded)| *candidates &= shaded);
    }
}
