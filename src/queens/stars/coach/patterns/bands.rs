//! What the regions must and can give to a run of neighbouring lines.
//!
//! A region must give what does not fit in its part outside the band, and can give what fits in
//! its part inside. If the band needs just what they must give, the other regions give nothing.
//! If it needs all that they can give, a region that can give all its stars does.

use super::{Effect, Finder};
use crate::bits::members;
use crate::queens::board::low_bits;
use crate::queens::stars::squares::{Kind, Unit, Units, only};

/// The stars that the regions must and can give to a band.
#[derive(Default)]
struct Supply {
    least: u32,
    most: u32,
    /// The regions that must give something.
    must_give: u32,
    /// The regions that can give all their stars.
    can_give_all: u32,
}

impl Supply {
    #[inline(always)]
    fn add(&mut self, region: usize, need: u32, [inside, outside]: [u32; 2]) {
        self.least += need - outside;
        self.most += inside;
        self.must_give |= if outside < need { only(region) } else { 0 };
        self.can_give_all |= if inside == need { only(region) } else { 0 };
    }
}

impl Finder<'_> {
    /// The place gives the direction of the lines, and their number less one.
    #[inline(never)]
    pub(super) fn band(&mut self, place: Unit) -> Option<Effect> {
        let (kind, n, width) = (place.kind, self.size(), usize::from(place.index) + 1);
        for region in 0..n {
            self.scratch.spare[region] = self.lines_of(region as u8, kind);
        }
        let is_unfinished = |line: usize| self.position.need[kind.unit(line)] > 0;
        // A band that ends in a finished line is only a narrower one.
        let firsts = (0..(n + 1).saturating_sub(width))
            .filter(|&first| is_unfinished(first) && is_unfinished(first + width - 1))
            .fold(0, |firsts, first| firsts | only(first));
        members(firsts).find_map(|first| {
            self.count_band(Units { kind, members: low_bits(width as u32) << first })
        })
    }

    #[inline(always)]
    fn count_band(&mut self, band: Units) -> Option<Effect> {
        let need = self.position.need_of(band);
        let mut supply = Supply::default();
        // Most bands have slack even if each region that crosses the edge has room for just one
        // star on either side.
        for is_exact in [false, true] {
            self.add_up(&mut supply, band, is_exact);
            if supply.least < need && need < supply.most {
                return None;
            }
        }
        let Supply { least, most, must_give, can_give_all } = supply;
        let regions = |members| Units { kind: Kind::Region, members };
        let cover = if least > need || most < need {
            return self.found(Effect::Clash, band);
        } else if least == need && self.aim_at(&band, &regions(must_give)) {
            must_give
        } else if most == need && self.aim_at(&regions(can_give_all), &band) {
            can_give_all
        } else {
            return None;
        };
        (self.scratch.subject, self.scratch.cover) = (band, regions(cover));
        Some(Effect::Cross)
    }

    #[inline(never)]
    fn add_up(&mut self, supply: &mut Supply, band: Units, is_exact: bool) {
        *supply = Supply::default();
        let beyond = Units { members: !band.members, ..band };
        for region in 0..self.size() {
            let (unit, reached) = (Kind::Region.unit(region), self.scratch.spare[region]);
            if reached & band.members == 0 {
                continue;
            }
            let need = self.position.need[unit] as u32;
            let capacities = match reached & beyond.members {
                0 => [need, 0],
                _ if !is_exact || need == 1 => [1, 1],
                _ => [self.capacity(unit, band, need), self.capacity(unit, beyond, need)],
            };
            supply.add(region, need, capacities);
        }
    }

    /// The stars, from 1 up to `most`, that fit in the part of a region that lies in these lines.
    #[inline(never)]
    fn capacity(&mut self, region: Unit, lines: Units, most: u32) -> u32 {
        self.gather_both(&region.into(), &lines);
        (2..most + 1).rev().find(|&count| self.fits(count as usize)).unwrap_or(1)
    }
}
