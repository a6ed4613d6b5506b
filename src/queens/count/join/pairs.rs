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
//! Short lists go to a [`Table`].

use core::ops::Range;

use super::layout::{FIRST_PLANE_BITS, NONE, bit};
use super::ops::Ops;
use super::store::{Filter, Store, after};
use super::table::Table;
use crate::simd::vectorized;

/// A split spares about a third of the pairs, but copies both lists and leaves emptier tables to
/// fill. So it stops at lists of some 700 keys each, a little over one block of a table.
const MIN_PAIRS_TO_SPLIT: u64 = 500_000;
/// A list of 256 keys fits the table's smallest block, and a shorter one would be probed no faster.
const MIN_KEYS_TO_SPLIT: usize = 257;

/// So many keys go to the table unsplit if there is no room, which beats listing them again.
/// They are what the least workspace could hold with nothing else in it, at 8 bytes each.
pub(super) const FEW_KEYS: usize = 8192;

/// A split adds one task and uses up one of at most 54 bits.
pub(super) const MAX_TASKS: usize = 56;

/// Two lists, which are its own to overwrite.
pub(super) struct Task {
    pub(super) lists: [Range<usize>; 2],
    /// Only so many of the lowest bits can still clash.
    pub(super) bits: u32,
    /// The store is free from here on.
    pub(super) free: usize,
}

/// Returns `None` if the store has no room for the splits.
pub(super) fn count<O: Ops>(
    ops: O,
    store: &mut Store<'_>,
    table: &mut Table<'_>,
    whole: Task,
) -> Option<u64> {
    let mut tasks = heapless::Vec::<Task, MAX_TASKS>::new();
    tasks.push(whole).ok()?;
    let mut total = 0;
    while let Some(mut task) = tasks.pop() {
        if task.lists[0].len() < task.lists[1].len() {
            task.lists.reverse();
        }
        let [long, short] = task.lists.clone();
        let pairs = long.len() as u64 * short.len() as u64;
        let keys = after(long.len()) + after(short.len());
        let has_room = task.free + keys <= store.len();
        if task.bits == 0 || pairs == 0 {
            total += pairs;
        } else if pairs < MIN_PAIRS_TO_SPLIT
            || short.len() < MIN_KEYS_TO_SPLIT
            || (keys <= FEW_KEYS && !has_room)
        {
            total += table.count(ops, store.keys(short)?, store.keys(long)?, task.bits);
        } else {
            // The copy goes first, so the store is used like a stack.
            for part in split(ops, store, &task)? {
                tasks.push(part).ok()?;
            }
        }
    }
    Some(total)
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
        let (mut source, mut sink) = store.open::<O, PLANES, KEPT>(ops, room)?;
        let long_lacking = source.partition(long.clone(), [&lacking, &having], &mut sink)?;
        let long_having = task.free..sink.seal()?;
        sink.move_to(after(long_having.end));
        source.select(short.clone(), &lacking, &mut sink)?;
        let short_lacking = after(long_having.end)..sink.seal()?;
        let free = after(short_lacking.end);
        Some([
            Task { lists: [long_lacking, short], bits, free: task.free },
            Task { lists: [long_having, short_lacking], bits, free },
        ])
    })
}
