//! Regions whose open squares all lie within some lines, and lines within some regions.
//!
//! If both sides need the same number of stars, the inner ones supply them all.

use super::{Effect, Finder};
use crate::bits::{members, ones};
use crate::queens::stars::squares::{Kind, MAX_SIZE, Unit, UnitSet, Units, only, square};

/// The kind of a place is that of the inner units. For regions, its index is 0 for rows around them
/// and 1 for columns.
pub(super) const PLACES: UnitSet = UnitSet([1, 1, 0b11]);

fn outer_kind(place: Unit) -> Kind {
    match (place.kind, place.index) {
        (Kind::Region, 0) => Kind::Row,
        (Kind::Region, _) => Kind::Column,
        _ => Kind::Region,
    }
}

impl Finder<'_> {
    /// A region within one line, or a line within one region.
    #[inline(never)]
    pub(super) fn confined(&mut self, unit: Unit) -> Option<Effect> {
        let kinds: &[Kind] = match unit.kind {
            _ if self.position.need[unit] == 0 => &[],
            Kind::Region => &[Kind::Row, Kind::Column],
            _ => &[Kind::Region],
        };
        kinds.iter().find_map(|&kind| {
            let members = self.reach(unit, kind, 1)?;
            self.within(unit.into(), Units { kind, members })
        })
    }

    /// The units of `kind` in which `unit` has an open square, if there are at most `most`.
    #[inline(never)]
    fn reach(&self, unit: Unit, kind: Kind, most: u32) -> Option<u32> {
        if unit.kind == Kind::Region {
            return Some(self.lines_of(unit.index, kind)).filter(|&lines| ones(lines) <= most);
        }
        let (line, mut regions, mut spare) = (usize::from(unit.index), 0, most);
        for step in 0..self.size() {
            let (row, column) = if unit.kind == Kind::Row { (line, step) } else { (step, line) };
            if self.position.open.row(row) & only(column) != 0 {
                let region = only(self.map.region(square(row, column)));
                if regions & region == 0 {
                    (regions, spare) = (regions | region, spare.checked_sub(1)?);
                }
            }
        }
        Some(regions)
    }

    /// Up to `size` units within at most as many. It goes through the sets in lexicographic order,
    /// and extends none that already reaches too far.
    #[inline(never)]
    pub(super) fn group(&mut self, place: Unit, size: u32) -> Option<Effect> {
        let (kind, cover_kind, mut narrow) = (place.kind, outer_kind(place), 0);
        for index in 0..self.size() {
            if self.position.need[kind.unit(index)] > 0
                && let Some(reached) = self.reach(kind.unit(index), cover_kind, size)
            {
                self.scratch.spare[index] = reached;
                narrow |= only(index);
            }
        }
        let (mut chosen, mut untried) = (0_u32, narrow);
        loop {
            let newest =
                members(untried).next().or_else(|| chosen.checked_ilog2().map(|at| at as usize))?;
            chosen ^= only(newest);
            untried = narrow & (u32::MAX - 1) << (newest % MAX_SIZE);
            if chosen & only(newest) == 0 {
                continue;
            }
            let reached =
                members(chosen).fold(0, |reached, index| reached | self.scratch.spare[index]);
            let is_narrow = ones(reached) <= size;
            if is_narrow
                && let Some(effect) = self.within(
                    Units { kind, members: chosen },
                    Units { kind: cover_kind, members: reached },
                )
            {
                return Some(effect);
            }
            if !is_narrow || ones(chosen) == size {
                chosen ^= only(newest);
            }
        }
    }

    /// What follows if all the open squares of `subject` lie in `cover`.
    #[inline(never)]
    fn within(&mut self, subject: Units, cover: Units) -> Option<Effect> {
        let (inner, outer) = (self.position.need_of(subject), self.position.need_of(cover));
        let has_rest = || self.position.room_of(cover) > self.position.room_of(subject);
        let effect = match inner.cmp(&outer) {
            core::cmp::Ordering::Greater => Effect::Clash,
            core::cmp::Ordering::Equal if has_rest() => Effect::Cross,
            _ => return None,
        };
        self.aim_at(&cover, &subject);
        (self.scratch.subject, self.scratch.cover) = (subject, cover);
        Some(effect)
    }
}
