//! Where the units of a board lie. The map is kept at the start of a workspace.

use super::board::Board;
use super::squares::{Kind, MAX_SIZE, Unit, Units, only};
use crate::lookup::Lookup;
use crate::queens::board::low_bits;
use crate::queens::check::Square;

/// The regions of a board, both ways round.
#[derive(Debug)]
pub(crate) struct Map<'a> {
    n: usize,
    /// Each square's region, in reading order.
    regions: &'a mut [u8],
    /// For each region, its squares in each row.
    masks: &'a mut [u32],
}

impl<'a> Map<'a> {
    /// The words that the map of a board of size `n` takes.
    pub(crate) const fn words(n: usize) -> usize {
        (n * n * (size_of::<u32>() + size_of::<u8>())).div_ceil(8)
    }

    /// The map at the start of `workspace`, and the words after it.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline)]
    pub(crate) fn open(n: u8, workspace: &'a mut [u64]) -> Option<(Self, &'a mut [u64])> {
        let n = usize::from(n).min(MAX_SIZE);
        let (ours, rest) = workspace.split_at_mut_checked(Self::words(n))?;
        let halves = bytemuck::must_cast_slice_mut::<u64, u32>(ours);
        let (regions, masks) = halves.split_at_mut_checked((n * n).div_ceil(4))?;
        let regions = bytemuck::must_cast_slice_mut(regions).get_mut(..n * n)?;
        Some((Self { n, regions, masks }, rest))
    }

    /// Draws the regions of `board`.
    #[inline(never)]
    pub(super) fn load(&mut self, board: &Board<'_>) {
        self.erase();
        let mut regions = board.regions.iter();
        for row in 0..board.n {
            for (column, &region) in (0..board.n).zip(&mut regions) {
                self.claim(Square { row, column }, region);
            }
        }
    }

    /// Leaves every square in no region.
    #[inline(always)]
    pub(super) fn erase(&mut self) {
        self.masks.fill(0);
    }

    /// Takes a square out of its region.
    pub(super) fn release(&mut self, square: Square) {
        let at = usize::from(self.region(square)) * self.n + usize::from(square.row);
        self.masks.get_mut(at).into_iter().for_each(|mask| *mask &= !only(square.column));
    }

    /// Numbers the regions as they first appear. Only [`Self::regions`] is right afterwards.
    #[inline(always)]
    pub(super) fn renumber(&mut self) {
        renumber(self.regions);
    }

    /// The regions of the map in `workspace`. To write them leaves the rest of it out of date.
    #[inline(always)]
    pub(in crate::queens) fn regions_in(n: usize, workspace: &mut [u64]) -> &mut [u8] {
        bytemuck::must_cast_slice_mut(workspace).span_mut(0..n * n)
    }

    /// Gives `region` a square that belongs to no other.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn claim(&mut self, square: Square, region: u8) {
        let (row, column) = (usize::from(square.row), usize::from(square.column));
        let mask = self.masks.get_mut(usize::from(region) * self.n + row);
        let (Some(mask), Some(owner)) = (mask, self.regions.get_mut(row * self.n + column)) else {
            return debug_assert!(false, "{square} or region {region} is off the board");
        };
        *mask |= only(column);
        *owner = region;
    }

    #[inline(always)]
    pub(crate) fn size(&self) -> usize {
        self.n
    }

    /// A bit for each row, or for each column or region.
    #[inline(always)]
    pub(super) fn all(&self) -> u32 {
        low_bits(self.n as u32)
    }

    #[inline(always)]
    pub(super) fn region(&self, square: Square) -> u8 {
        let region =
            self.regions.get(usize::from(square.row) * self.n + usize::from(square.column));
        debug_assert!(region.is_some(), "{square} is off the board");
        region.copied().unwrap_or(0)
    }

    /// Each square's region, in reading order.
    pub(crate) fn regions(&self) -> &[u8] {
        self.regions
    }

    /// The row, the column and the region of a square.
    #[inline(always)]
    pub(super) fn units(&self, square: Square) -> [Unit; 3] {
        [
            Unit { kind: Kind::Row, index: square.row },
            Unit { kind: Kind::Column, index: square.column },
            Unit { kind: Kind::Region, index: self.region(square) },
        ]
    }

    /// The squares of a region in each row.
    #[inline(always)]
    pub(super) fn region_rows(&self, region: u8) -> &[u32] {
        let start = usize::from(region) * self.n;
        let rows = self.masks.get(start..start + self.n);
        debug_assert!(rows.is_some(), "region {region} is off the board");
        rows.unwrap_or_default()
    }

    /// The squares that `units` have in `row`.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn parts(&self, units: Units, row: usize) -> u32 {
        match units.kind {
            Kind::Row if units.members & only(row) != 0 => self.all(),
            Kind::Row => 0,
            Kind::Column => units.members,
            Kind::Region => units.iter().fold(0, |parts, unit| parts | self.part(unit, row)),
        }
    }

    /// The squares that `unit` has in `row`.
    #[inline]
    pub(super) fn part(&self, unit: Unit, row: usize) -> u32 {
        match unit.kind {
            Kind::Row if usize::from(unit.index) == row => self.all(),
            Kind::Row => 0,
            Kind::Column => only(unit.index),
            Kind::Region => self.region_rows(unit.index).get(row).copied().unwrap_or(0),
        }
    }
}

/// Numbers regions as they first appear, and returns how many there are.
#[inline(never)]
pub(in crate::queens) fn renumber(regions: &mut [u8]) -> u8 {
    // Each region's new number plus 1, or 0 if it has not appeared.
    let (mut numbers, mut count) = ([0; MAX_SIZE], 0);
    for region in regions {
        let number = &mut numbers[usize::from(*region) % MAX_SIZE];
        if *number == 0 {
            count += 1;
            *number = count;
        }
        *region = *number - 1;
    }
    count
}
