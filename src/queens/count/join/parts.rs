//! Cuts a region into parts whose lists fit the workspace, and says which of them is being counted.
//!
//! Halves that are too long to keep are split on their highest bits, just as [`pairs`](super::pairs)
//! would split them, and each part is listed afresh. So a small workspace costs listing, and no more
//! pairs. The parts are the leaves of a tree, and the path to one is all that it takes to go on from there.

use heapless::Vec;

use super::half::Demand;
use super::layout::{Layout, MAX_KEY_BITS, bit, union};
use super::region::Side;
use crate::lookup::Lookup;

/// The splits of a path, as a checkpoint holds them: four times the line, two if the bottom was
/// split, and one in the second branch.
pub(crate) type Path = Vec<u16, MAX_KEY_BITS>;

#[derive(Default)]
pub(super) struct Parts {
    splits: Vec<Split, MAX_KEY_BITS>,
}

/// In the first branch one half uses a line, and the other does not. In the second, the first does not.
struct Split {
    side: Side,
    is_second: bool,
    /// About how long the lists were before it, or zero if that is not known.
    lens: [u64; 2],
}

impl Parts {
    /// Goes to the first part, which is the whole region until it is split.
    pub(super) fn restart(&mut self) {
        self.splits.clear();
    }

    /// The lowest bits of a key that can still clash.
    pub(super) fn bits(&self, layout: &Layout<'_>) -> u32 {
        layout.key_bits - self.splits.len() as u32
    }

    pub(super) fn demand(&self, layout: &Layout<'_>, side: Side) -> Demand {
        let mut demand = Demand::default();
        for (split, index) in self.splits.iter().zip((0..layout.key_bits).rev()) {
            let demanded = match (split.side == side, split.is_second) {
                (true, false) => &mut demand.used,
                (true, true) | (false, false) => &mut demand.unused,
                (false, true) => continue,
            };
            *demanded = union(*demanded, bit(index));
        }
        demand
    }

    /// A guess at the lengths of the lists: that each demand halves one.
    pub(super) fn likely_lens(&self) -> [u64; 2] {
        let Some(Split { side, is_second, lens }) = self.splits.last() else { return [0; 2] };
        Side::BOTH.map(|half| lens[half as usize] >> u32::from(half == *side || !is_second))
    }

    /// Goes to the first branch of a split of the longer list.
    pub(super) fn split(&mut self, lens: [u64; 2]) -> Option<()> {
        let side = if lens[0] >= lens[1] { Side::Top } else { Side::Bottom };
        self.splits.push(Split { side, is_second: false, lens }).ok()
    }

    /// Goes to the next part, or returns `None` after the last.
    pub(super) fn advance(&mut self) -> Option<()> {
        while self.splits.last()?.is_second {
            self.splits.pop();
        }
        self.splits.last_mut().map(|split| split.is_second = true)
    }

    pub(super) fn path(&self, layout: &Layout<'_>) -> Path {
        let mut path = Path::new();
        for (split, index) in self.splits.iter().zip((0..layout.key_bits).rev()) {
            let line = u16::from(layout.key_lines.at(index));
            _ = path.push(4 * line + 2 * split.side as u16 + u16::from(split.is_second));
        }
        path
    }

    /// Goes to the end of a path. If this layout would split on other lines, it goes to the first part
    /// instead, and returns false.
    pub(super) fn follow(&mut self, layout: &Layout<'_>, path: &Path) -> bool {
        self.restart();
        for &code in path {
            let side = if code & 2 == 0 { Side::Top } else { Side::Bottom };
            _ = self.splits.push(Split { side, is_second: code & 1 != 0, lens: [0; 2] });
        }
        let is_followed = self.path(layout) == *path;
        if !is_followed {
            self.restart();
        }
        is_followed
    }
}
