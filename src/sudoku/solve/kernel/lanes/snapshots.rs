//! One board's candidates side by side, and a stack of those for each lane.
//!
//! The stacks are linked lists in one pool of slots, so a deep puzzle can use what the others do
//! not. A stack's top is the lane's present state, and each slot below is a branch still to try.
//!
//! ```text
//! tops[lane] ──> present ──below──> newest branch ──below──> oldest branch ──below──> itself
//! ```

use crate::simd::{Simd, Vector};
use crate::sudoku::grid::digits::Grid;
use crate::workspace::Arena;

pub(super) const MAX_LANES: usize = 32;
/// The cells, padded to whole blocks of eight.
pub(super) const PADDED_CELLS: usize = 88;

/// A mask of digits for each cell.
pub(super) type Snapshot = [u16; PADDED_CELLS];
/// A snapshot that is left for later notes here, in its padding, the cell whose digits to try.
pub(super) const CELL_TO_GUESS: usize = PADDED_CELLS - 1;

/// A place in a pool of snapshots. That of the stacks has one for every value.
pub(super) type Slot = u8;
const SLOTS: usize = 1 << Slot::BITS;

pub(super) struct Stacks<'a> {
    pub(super) pool: &'a mut [Snapshot; SLOTS],
    pub(super) tops: [Slot; MAX_LANES],
    below: [Slot; SLOTS],
    /// The first `spare` of these are not in use.
    free: [Slot; SLOTS],
    spare: u8,
}

impl<'a> Stacks<'a> {
    /// Gives each lane a stack of one empty snapshot.
    pub(super) fn new(arena: &mut Arena<'a>, lanes: usize) -> Option<Self> {
        let pool: &mut [Snapshot; SLOTS] = arena.one()?;
        pool.get_mut(..lanes)?.fill([0; PADDED_CELLS]);
        Some(Self {
            pool,
            tops: core::array::from_fn(|lane| lane as Slot),
            below: core::array::from_fn(|slot| slot as Slot),
            free: core::array::from_fn(|place| Slot::MAX - place as Slot),
            spare: (SLOTS - lanes) as u8,
        })
    }

    #[inline(always)]
    pub(super) fn spare(&self) -> usize {
        self.spare.into()
    }

    #[inline(always)]
    pub(super) fn get(&self, slot: Slot) -> &Snapshot {
        &self.pool[usize::from(slot)]
    }

    #[inline(always)]
    pub(super) fn top_slot(&self, lane: usize) -> Slot {
        self.tops[lane % MAX_LANES]
    }

    #[inline(always)]
    pub(super) fn top_mut(&mut self, lane: usize) -> &mut Snapshot {
        &mut self.pool[usize::from(self.top_slot(lane))]
    }

    /// Whether the lane has a branch to back up to.
    #[inline(always)]
    pub(super) fn has_more(&self, lane: usize) -> bool {
        self.below[usize::from(self.top_slot(lane))] != self.top_slot(lane)
    }

    /// The lane's whole stack, from the top.
    pub(super) fn of_lane(&self, lane: usize) -> impl Iterator<Item = &Snapshot> {
        let below = |&slot: &Slot| Some(self.below[usize::from(slot)]).filter(|&next| next != slot);
        core::iter::successors(Some(self.top_slot(lane)), below).map(|slot| self.get(slot))
    }

    /// Makes the lane's top a branch, under a new top with arbitrary contents.
    #[inline(always)]
    pub(super) fn push(&mut self, lane: usize) {
        self.spare -= 1;
        let slot = self.free[usize::from(self.spare)];
        self.below[usize::from(slot)] = core::mem::replace(&mut self.tops[lane % MAX_LANES], slot);
    }

    /// Takes the top off a stack that has more, and keeps its slot until [`Self::clear`].
    #[inline(always)]
    pub(super) fn detach(&mut self, lane: usize) -> Slot {
        debug_assert!(self.has_more(lane));
        let top = self.top_slot(lane);
        self.tops[lane % MAX_LANES] = self.below[usize::from(top)];
        top
    }

    #[inline(always)]
    pub(super) fn pop(&mut self, lane: usize) {
        let top = self.detach(lane);
        self.release(top);
    }

    /// Leaves the lane one slot.
    #[inline(always)]
    pub(super) fn clear(&mut self, lane: usize, detached: Option<Slot>) {
        while self.has_more(lane) {
            self.pop(lane);
        }
        if let Some(slot) = detached {
            self.release(slot);
        }
    }

    #[inline(always)]
    fn release(&mut self, slot: Slot) {
        self.free[usize::from(self.spare)] = slot;
        self.spare += 1;
    }
}

/// Where each run of sixteen cells starts. The last overlaps the one before.
#[inline(always)]
fn runs() -> impl Iterator<Item = usize> {
    (0..6).map(|run| (16 * run).min(81 - 16))
}

/// Allows a given's cell only its digit, and a blank any. Returns false if a cell is above 9.
#[inline(always)]
pub(super) fn write_candidates<S: Simd>(simd: S, cells: &[u8; 81], to: &mut Snapshot) -> bool {
    const LOW_BYTE: [u8; 16] = [0xFF, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
    const HIGH_BYTE: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
    let low = Vector::<S, u8>::repeat_block(simd, LOW_BYTE);
    let high = Vector::<S, u8>::repeat_block(simd, HIGH_BYTE);
    let mut highest = Vector::splat(simd, 9_u8);
    for start in runs() {
        let run = cells[start..].first_chunk().copied().unwrap_or_default();
        let digits = Vector::<S, u8>::repeat_block(simd, run);
        highest = highest.max(digits);
        let [first, second] = low.look_up(digits).zip(high.look_up(digits));
        to[start..][..8].copy_from_slice(&first.cast::<u16>().block(0));
        to[start + 8..][..8].copy_from_slice(&second.cast::<u16>().block(0));
    }
    !(highest ^ 9).is_any()
}

/// Reads the digits off a snapshot that has one in each cell.
#[inline(always)]
pub(super) fn write_digits<S: Simd>(simd: S, snapshot: &Snapshot, to: &mut Grid) {
    /// Multiplying a single bit by this de Bruijn sequence puts a unique code in the top four bits.
    const DE_BRUIJN: u16 = 0x09AF;
    const DIGIT_OF_CODE: [u8; 16] = {
        let (mut digits, mut bit) = ([0; 16], 0);
        while bit < 9 {
            digits[(DE_BRUIJN << bit >> 12) as usize] = bit + 1;
            bit += 1;
        }
        digits
    };
    const UNZIP: [u8; 16] = [0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15];
    for start in runs() {
        let eight = |from: usize| snapshot[from..].first_chunk().copied().unwrap_or_default();
        let first = (Vector::<S, u16>::repeat_block(simd, eight(start)) * DE_BRUIJN) >> 12;
        let second = (Vector::<S, u16>::repeat_block(simd, eight(start + 8)) * DE_BRUIJN) >> 12;
        let codes = (first | second << 8).cast().look_up(Vector::repeat_block(simd, UNZIP));
        let digits = Vector::repeat_block(simd, DIGIT_OF_CODE).look_up(codes);
        to.0[start..][..16].copy_from_slice(&digits.block(0));
    }
}
