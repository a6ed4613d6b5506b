//! Recognises the map of a board that a paused search has left in C's workspace.

use crate::Error;
use crate::bits::stir;
use crate::queens::stars::map::Map;

/// The size and the checksum of a map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ffi) struct Seal {
    n: u8,
    sum: u32,
}

impl Seal {
    /// That of a map of no squares, which every workspace holds.
    pub(super) const NONE: Self = Self { n: 0, sum: 0 };

    #[inline(never)]
    pub(super) fn of(map: &Map<'_>) -> Self {
        let masks = map.masks().iter().copied().fold(0, stir);
        let sum = map.regions().iter().fold(masks, |sum, &region| stir(sum, region.into()));
        Self { n: map.size() as u8, sum }
    }

    /// That of the map of size `n` at the start of `workspace`.
    pub(super) fn within(n: usize, workspace: &mut [u64]) -> Self {
        Map::open(n as u8, workspace).map_or(Self::NONE, |(map, _)| Self::of(&map))
    }

    #[inline(always)]
    pub(super) fn size(self) -> usize {
        self.n.into()
    }

    /// The map, if it is still there.
    #[inline(never)]
    pub(super) fn open(self, workspace: &mut [u64]) -> Result<Map<'_>, Error> {
        let map = Map::open(self.n, workspace).map(|(map, _)| map);
        map.filter(|map| Self::of(map) == self).ok_or(Error::WrongWorkspace)
    }
}
