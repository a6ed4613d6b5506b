//! Counts the pairs of keys, one from each of two lists, that have no bit in common.
//!
//! While the lists are long, the longer is split on the highest bit. Keys that have it can only
//! pair with keys that lack it, so about a third of the pairs is never looked at:
//!
//! ```text
//!                      shorter list
//!                    lacking   having
//! longer   lacking |    one task      |
//! list     having  | another | clash  |
//! ```
//!
//! The first splits of very long lists are made in [`Buckets`], and short lists go to a [`Table`].

use core::ops::Range;

use heapless::Vec;

use super::buckets::Buckets;
use super::layout::{FIRST_PLANE_BITS, MAX_KEY_BITS, NONE, bit};
use super::ops::Ops;
use super::store::{Filter, Store, after};
use super::table::Table;
use crate::bits::ones;
use crate::simd::vectorized;

/// A split spares about a third of the pairs, but copies both lists and leaves emptier tables to
/// fill. So it stops at lists of some 600 keys each, a little over one block of a table.
const MIN_PAIRS_TO_SPLIT: u64 = 400_000;
/// A list of 256 keys fits the table's smallest block, and a shorter one would be probed no faster.
const MIN_KEYS_TO_SPLIT: usize = 257;

/// So many keys go to the table unsplit if there is no room, which beats listing them again.
/// They are what the least workspace could hold with nothing else in it, at 8 bytes each.
pub(super) const FEW_KEYS: usize = 8192;

/// Two lists, which are its own to overwrite.
#[derive(Default)]
pub(super) struct Task {
    pub(super) lists: [Range<usize>; 2],
    /// Only so many of the lowest bits can still clash.
    pub(super) bits: u32,
    /// The store is free from here on.
    pub(super) free: usize,
}

impl Task {
    /// Takes out those bits of the first plane that are not among the `live` ones.
    pub(super) fn squeeze<O: Ops>(
        &mut self,
        ops: O,
        store: &mut Store<'_>,
        live: u32,
    ) -> Option<()> {
        let dead = !live & ((1 << self.bits.min(FIRST_PLANE_BITS)) - 1);
        self.bits -= ones(dead);
        vectorized!(ops, {
            let mut writer = store.writer::<O, 2, 2>(ops, self.free..store.len())?;
            let [first, second] = self.lists.clone();
            writer.squeeze(first, dead)?;
            writer.squeeze(second, dead)
        })
    }
}

/// Counts the pairs of one task after another, a little at a time.
pub(super) struct Pairing<'a> {
    table: Table<'a>,
    buckets: Buckets<'a>,
    /// A split adds one task and uses up one bit.
    tasks: Vec<Task, { MAX_KEY_BITS + 1 }>,
    pub(super) found: u64,
}

impl<'a> Pairing<'a> {
    pub(super) fn new(table: Table<'a>, buckets: Buckets<'a>) -> Self {
        Self { table, buckets, tasks: Vec::new(), found: 0 }
    }

    /// Returns `None` if the store has no room.
    pub(super) fn start(&mut self, store: &mut Store<'_>, whole: Task) -> Option<()> {
        self.found = 0;
        self.tasks.clear();
        self.buckets.clear();
        match self.buckets.bits_for(&whole) {
            Some(bits) => self.buckets.fill(store, whole, bits),
            None => self.tasks.push(whole).ok(),
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.tasks.is_empty() && self.buckets.is_empty()
    }

    /// Counts or splits one task, and returns how many keys it had, or `None` if the store has no room.
    pub(super) fn step<O: Ops>(&mut self, ops: O, store: &mut Store<'_>) -> Option<usize> {
        let mut task = self.tasks.pop().or_else(|| self.buckets.next_task(ops, store))?;
        if task.lists[0].len() < task.lists[1].len() {
            task.lists.reverse();
        }
        let [long, short] = task.lists.clone();
        let keys = after(long.len()) + after(short.len());
        let has_room = task.free + keys <= store.len();
        let is_short =
            !is_worth_splitting([long.len(), short.len()]) || keys <= FEW_KEYS && !has_room;
        if task.bits == 0 || short.is_empty() {
            self.found += long.len() as u64 * short.len() as u64;
        } else if is_short && task.bits <= self.table.max_bits {
            self.found +=
                self.table.count(ops, store.keys(short)?, store.keys(long)?, task.bits)?;
        } else {
            // The copy goes first, so the store is used like a stack.
            for part in split(ops, store, &task)? {
                self.tasks.push(part).ok()?;
            }
        }
        Some(keys)
    }
}

pub(super) fn is_worth_splitting([first, second]: [usize; 2]) -> bool {
    first.min(second) >= MIN_KEYS_TO_SPLIT && first as u64 * second as u64 >= MIN_PAIRS_TO_SPLIT
}

/// Picks the copy of the loops that moves only the planes that still matter.
fn split<O: Ops>(ops: O, store: &mut Store<'_>, task: &Task) -> Option<[Task; 2]> {
    match task.bits.saturating_sub(FIRST_PLANE_BITS) {
        _ if cfg!(small) => split_in::<O, 2, 2>(ops, store, task),
        0 => split_in::<O, 1, 1>(ops, store, task),
        1 => split_in::<O, 2, 1>(ops, store, task),
        _ => split_in::<O, 2, 2>(ops, store, task),
    }
}

/// Returns the task that stays in place, and the one that is a copy.
fn split_in<O: Ops, const PLANES: usize, const KEPT: usize>(
    ops: O,
    store: &mut Store<'_>,
    task: &Task,
) -> Option<[Task; 2]> {
    let ([long, short], bits) = (task.lists.clone(), task.bits - 1);
    let highest = bit(bits);
    vectorized!(ops, {
        let having = Filter::new(ops, highest, NONE, NONE);
        let lacking = Filter::new(ops, NONE, highest, NONE);
        let room = task.free..store.len();
        let mut writer = store.writer::<O, PLANES, KEPT>(ops, room)?;
        let long_lacking = writer.partition(long.clone(), [&lacking, &having])?;
        let long_having = task.free..writer.seal()?;
        writer.end = after(long_having.end);
        writer.select(short.clone(), &lacking)?;
        let short_lacking = after(long_having.end)..writer.seal()?;
        let free = after(short_lacking.end);
        Some([
            Task { lists: [long_lacking, short], bits, free: task.free },
            Task { lists: [long_having, short_lacking], bits, free },
        ])
    })
}
