//! The arrays in the generator's workspace, and the random choices made among cells.

use bytemuck::Pod;

use crate::lookup::Lookup;
use crate::rng::Rng;
use crate::sudoku::variant::rules::puzzle::Puzzle;
use crate::sudoku::variant::rules::store::MAX_EXTRA_HOUSES;
use crate::workspace::Arena;

/// The choices that a fill can stack up, for each cell. With fewer it takes less workspace, and more
/// often has to start afresh. No measurement of it is on record; stored seeds fix it.
const CHOICES_A_CELL: usize = 2;

/// What a sweep knows of a house: three sets of digits.
pub(super) type HouseDigits = [u32; 3];

/// What an attempt works on. Most arrays have an item for each cell.
pub(super) struct Arrays<'a> {
    pub(super) solution: &'a mut [u8],
    /// The cells in the order in which they have their turns.
    pub(super) order: &'a mut [u16],
    /// The next cell of the same cage. The cells of a cage form a ring.
    pub(super) rings: &'a mut [u16],
    // The rest lasts for one stage or one test, so the solver or the coach may overwrite it.
    pub(super) candidates: &'a mut [u32],
    /// For each cage, the sum of its cells' candidates when it was last filtered.
    pub(super) filtered: &'a mut [u32],
    pub(super) house_digits: &'a mut [HouseDigits],
    /// The first `open_len` are the open cells.
    pub(super) open: &'a mut [u32],
    pub(super) open_len: u16,
    pub(super) choices: &'a mut [u16],
    /// How often a choice in each cell has led to a dead end.
    pub(super) dead_ends: &'a mut [u16],
    pub(super) regions: &'a mut [u8],
}

impl<'a> Arrays<'a> {
    /// The words at the start of the workspace that last for a whole attempt.
    pub(super) const fn kept_words(size: usize) -> usize {
        let cells = size * size;
        (cells.next_multiple_of(2) + cells * 2 * size_of::<u16>()).div_ceil(8)
    }

    /// The words after those.
    pub(super) const fn scratch_words(size: usize) -> usize {
        let bytes =
            3 * size_of::<u32>() + (CHOICES_A_CELL + 1) * size_of::<u16>() + size_of::<u8>();
        (size * size * bytes + houses(size) * size_of::<HouseDigits>()).div_ceil(8)
    }

    /// The workspace is long enough, and `open_len` is as the last call left it.
    #[inline(never)]
    pub(super) fn on(workspace: &'a mut [u64], size: usize, open_len: u16) -> Self {
        fn take<'a, T: Pod>(arena: &mut Arena<'a>, len: usize) -> &'a mut [T] {
            let taken = arena.slice(len);
            debug_assert!(taken.is_some());
            taken.unwrap_or_default()
        }
        let (kept, scratch) = workspace.split_at_mut(Self::kept_words(size).min(workspace.len()));
        let (kept, scratch, cells) = (&mut Arena::new(kept), &mut Arena::new(scratch), size * size);
        Self {
            solution: take(kept, cells),
            order: take(kept, cells),
            rings: take(kept, cells),
            candidates: take(scratch, cells),
            filtered: take(scratch, cells),
            house_digits: take(scratch, houses(size)),
            open: take(scratch, cells),
            open_len,
            choices: take(scratch, CHOICES_A_CELL * cells),
            dead_ends: take(scratch, cells),
            regions: take(scratch, cells),
        }
    }

    /// The solution, and the words that the solver or the coach may use.
    pub(super) fn split(workspace: &'a mut [u64], puzzle: &Puzzle) -> (&'a [u8], &'a mut [u64]) {
        let size = puzzle.shape().size().into();
        let parts = workspace.split_at_mut_checked(Self::kept_words(size));
        debug_assert!(parts.is_some());
        let (kept, scratch) = parts.unwrap_or_default();
        (bytemuck::must_cast_slice::<u64, u8>(kept).span(0..size * size), scratch)
    }

    /// Puts the cells in a random order, by Fisher and Yates.
    pub(super) fn shuffle(&mut self, rng: &mut Rng) {
        for newest in 0..self.order.len() as u16 {
            let other = below(rng, newest + 1);
            self.order.set(newest, self.order.at(other));
            self.order.set(other, newest);
        }
    }
}

/// The most houses that a grid can have.
const fn houses(size: usize) -> usize {
    3 * size + MAX_EXTRA_HOUSES as usize
}

/// A random number below a bound that may be above 256.
#[inline(never)]
pub(super) fn below(rng: &mut Rng, bound: u16) -> u16 {
    let fraction = (rng.below(256) as u32) << 8 | rng.below(256) as u32;
    ((fraction * u32::from(bound)) >> 16) as u16
}
