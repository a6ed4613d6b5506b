//! A board part of the way to being solved.

use super::map::Map;
use super::squares::{Kind, PerUnit, Squares, Unit, UnitSet, Units, only, square, widened};
use crate::bits::{members, ones};
use crate::queens::check::Square;

/// The stars so far, the squares that may still take one, and what each unit lacks.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Position {
    /// The units that have lost a square since somebody last looked.
    pub(super) changed: UnitSet,
    /// The stars that each unit still needs. It is negative in one that has too many.
    pub(super) need: PerUnit<i8>,
    /// The squares with neither a star nor a cross.
    pub(super) open: Squares,
    /// The open squares of each unit.
    pub(super) room: PerUnit<u16>,
    pub(super) stars: Squares,
}

impl Position {
    pub(super) const BLANK: Self = Self {
        stars: Squares::NONE,
        open: Squares::NONE,
        need: PerUnit::all(0),
        room: PerUnit::all(0),
        changed: UnitSet::NONE,
    };

    /// Starts over, with every square open.
    pub(super) fn clear(&mut self, map: &Map<'_>, quota: u8) {
        self.stars.clear();
        self.open.clear();
        self.need.fill(quota as i8);
        self.room.fill(0);
        for index in 0..map.size() {
            *self.open.row_mut(index) = map.all();
            self.room[Kind::Row.unit(index)] = map.size() as u16;
            self.room[Kind::Column.unit(index)] = map.size() as u16;
        }
        map.regions().iter().for_each(|&region| self.room[Kind::Region.unit(region.into())] += 1);
        self.changed = UnitSet([map.all(), map.all(), map.all()]);
    }

    /// Crosses out an open square.
    #[cfg_attr(small, inline(never))]
    pub(super) fn cross(&mut self, map: &Map<'_>, square: Square) {
        debug_assert!(self.open.contains(square));
        self.open.remove(square);
        let [row, column, region] = map.units(square);
        self.lose_square(row);
        self.lose_square(column);
        self.lose_square(region);
    }

    #[inline(always)]
    fn lose_square(&mut self, unit: Unit) {
        self.room[unit] -= 1;
        self.changed.insert(unit);
    }

    /// Puts a star on an open square, and crosses out nothing.
    #[cfg_attr(small, inline(never))]
    pub(super) fn place(&mut self, map: &Map<'_>, square: Square) {
        self.cross(map, square);
        self.turn_into_star(map, square);
    }

    /// Puts a star on a square that has just been crossed out.
    #[inline(always)]
    pub(super) fn turn_into_star(&mut self, map: &Map<'_>, square: Square) {
        self.stars.insert(square);
        self.add_to_units(map, square, 0, -1);
    }

    /// Takes back a star or a cross.
    pub(super) fn reopen(&mut self, map: &Map<'_>, square: Square) {
        let stars = i8::from(self.stars.has(square));
        self.stars.remove(square);
        self.open.insert(square);
        self.add_to_units(map, square, 1, stars);
    }

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn add_to_units(&mut self, map: &Map<'_>, square: Square, room: u16, need: i8) {
        for &unit in &map.units(square) {
            self.room[unit] += room;
            self.need[unit] += need;
        }
    }

    /// Brings a region up to date after it has gained or lost squares, none of them a star.
    pub(super) fn recount(&mut self, map: &Map<'_>, region: u8) {
        let (unit, rows) = (Kind::Region.unit(region.into()), map.region_rows(region));
        self.room[unit] =
            rows.iter().zip(&self.open.0).map(|(row, open)| ones(row & open) as u16).sum();
        self.changed.insert(unit);
        if self.need[unit] == 0 {
            self.cross_all(map, rows);
        }
    }

    /// Crosses out the open squares of an area, which is a mask for each row.
    #[inline(never)]
    pub(super) fn cross_all(&mut self, map: &Map<'_>, area: &[u32]) {
        for (row, &columns) in area.iter().enumerate() {
            members(self.open.row(row) & columns)
                .for_each(|column| self.cross(map, square(row, column)));
        }
    }

    /// The open squares of `unit`, a mask for each row.
    #[inline(never)]
    pub(super) fn gather(&self, map: &Map<'_>, unit: Unit, rows: &mut [u32]) {
        for (row, (gathered, open)) in rows.iter_mut().zip(&self.open.0).enumerate() {
            *gathered = open & map.part(unit, row);
        }
    }

    /// The stars that these units still need.
    #[inline(never)]
    pub(super) fn need_of(&self, units: Units) -> u32 {
        units.iter().map(|unit| self.need[unit] as u32).sum()
    }

    /// The number of open squares in these units.
    #[inline(never)]
    pub(super) fn room_of(&self, units: Units) -> u32 {
        units.iter().map(|unit| u32::from(self.room[unit])).sum()
    }

    /// Adds the shadow of a star on `square`, which is its own square and all that it rules out, to a
    /// mask for each row.
    #[inline(never)]
    pub(super) fn cast(&self, map: &Map<'_>, square: Square, reach: Reach, rows: &mut [u32]) {
        let [row, column, region] = map.units(square);
        let (here, completes) = (only(square.column), |unit| self.need[unit] <= reach as i8);
        let along = if completes(row) { u32::MAX } else { 0 };
        if completes(column) {
            rows.iter_mut().for_each(|row| *row |= here);
        }
        if completes(region) {
            let parts = map.region_rows(region.index);
            rows.iter_mut().zip(parts).for_each(|(row, part)| *row |= part);
        }
        let mut shade = |row: usize, mask: u32| rows.get_mut(row).map(|row| *row |= mask);
        let (row, around) = (usize::from(square.row), widened(here));
        shade(row.wrapping_sub(1), around);
        shade(row, around | along);
        shade(row + 1, around);
    }
}

/// Which units a star's shadow covers, besides the squares that it touches: those that need at
/// most this many stars.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// None.
    Touching = -1,
    /// The star is on the board, and has completed them.
    Placed = 0,
    /// The star is not on the board, and would complete them.
    Supposed = 1,
}
