//! Makes the first splits of long lists without moving their keys.
//!
//! Each [split](super::pairs) copies its lists, and its two tasks have more keys between them than it
//! had. So long lists are sorted into buckets by their highest bits, once. What any splits on those bits
//! leave of a list is then a set of buckets, which are copied out only when the splitting is over.

use core::ops::Range;

use heapless::Vec;

use super::layout::{FIRST_PLANE_BITS, planes_for};
use super::ops::Ops;
use super::pairs::{Task, is_worth_splitting};
use super::store::{Store, after};
use crate::lookup::Lookup;
use crate::simd::vectorized;

/// With more buckets, sorting would miss the cache too often.
pub(super) const MAX_BITS: u32 = 13;
/// Of both lists together. With fewer, the runs to copy out would be too short.
const KEYS_PER_BUCKET: u32 = 128;

pub(super) struct Buckets<'a> {
    /// For each list, where each bucket starts in the store, and then where the last ends.
    starts: [&'a mut [u32]; 2],
    min_bits: u32,
    /// The lists, once they are sorted.
    whole: Task,
    /// The number of highest bits that they are sorted by.
    bits: u32,
    /// The pairs that are left to count. A split adds one, and uses up one bit.
    left: Vec<Choice, { MAX_BITS as usize + 1 }>,
}

/// Some buckets of each list, chosen by so many of the highest `bits`.
#[derive(Clone, Copy, Default)]
struct Choice {
    bits: u32,
    /// For each list, those of the bits that its keys have, and those that they may have or lack.
    having: [u32; 2],
    either: [u32; 2],
}

impl<'a> Buckets<'a> {
    pub(super) fn new(starts: [&'a mut [u32]; 2], min_bits: u32) -> Self {
        Self { starts, min_bits, whole: Task::default(), bits: 0, left: Vec::new() }
    }

    pub(super) fn clear(&mut self) {
        self.left.clear();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.left.is_empty()
    }

    /// The number of bits to sort by, if sorting pays.
    pub(super) fn bits_for(&self, task: &Task) -> Option<u32> {
        let keys = (task.lists[0].len() + task.lists[1].len()) as u32;
        let wanted = (keys / KEYS_PER_BUCKET).checked_ilog2()?;
        let bits = wanted.min(self.starts[0].len().checked_ilog2()?).min(task.bits);
        (bits >= self.min_bits).then_some(bits)
    }

    /// Copies a task's lists into buckets. Returns `None` if the store has no room.
    pub(super) fn fill(&mut self, store: &mut Store<'_>, task: Task, bits: u32) -> Option<()> {
        let (mut free, rest) = (task.free, task.bits - bits);
        for (list, starts) in task.lists.iter().zip(&mut self.starts) {
            let starts = starts.get_mut(..(1 << bits) + 1)?;
            match planes_for(rest) {
                1 => store.sort::<1>(list.clone(), rest, starts, free)?,
                _ => store.sort::<2>(list.clone(), rest, starts, free)?,
            }
            free = after(free + list.len());
        }
        (self.whole, self.bits) = (Task { free, ..task }, bits);
        self.left.push(Choice::default()).ok()
    }

    /// Splits as far as is worthwhile or possible, and copies out what that leaves. Returns `None` if the
    /// store has no room.
    pub(super) fn next_task<O: Ops>(&mut self, ops: O, store: &mut Store<'_>) -> Option<Task> {
        let mut choice = self.left.pop()?;
        // The second plane is left behind if the buckets stand for all of it.
        let upper_bits = self.whole.bits.saturating_sub(FIRST_PLANE_BITS);
        while choice.bits < self.bits {
            let lens = [0, 1].map(|list| self.runs(&choice, list).map(|run| run.len()).sum());
            if choice.bits >= upper_bits && !is_worth_splitting(lens) {
                break;
            }
            let [lacking, having] = choice.split(usize::from(lens[0] < lens[1]));
            self.left.push(lacking).ok()?;
            choice = having;
        }
        let bits = self.whole.bits - choice.bits;
        match planes_for(bits) {
            1 => self.copy_out::<O, 1>(ops, store, &choice),
            _ => self.copy_out::<O, 2>(ops, store, &choice),
        }
    }

    fn copy_out<O: Ops, const PLANES: usize>(
        &self,
        ops: O,
        store: &mut Store<'_>,
        choice: &Choice,
    ) -> Option<Task> {
        vectorized!(ops, {
            let mut writer =
                store.writer::<O, PLANES, PLANES>(ops, self.whole.free..store.len())?;
            let mut lists = [0..0, 0..0];
            for (number, list) in lists.iter_mut().enumerate() {
                let start = writer.end;
                for run in self.runs(choice, number) {
                    writer.copy(run)?;
                }
                *list = start..writer.seal()?;
                writer.end = after(list.end);
            }
            Some(Task { lists, bits: self.whole.bits - choice.bits, free: writer.end })
        })
    }

    /// Where the chosen keys of one list lie.
    #[inline(always)]
    fn runs(&self, choice: &Choice, list: usize) -> impl Iterator<Item = Range<usize>> {
        let (having, either) = (choice.having[list % 2], choice.either[list % 2]);
        let (starts, later_bits) = (&*self.starts[list % 2], self.bits - choice.bits);
        let start = move |highest: u32| starts.at(highest << (later_bits % 32)) as usize;
        let next_subset =
            move |&set: &u32| (set != either).then_some(set.wrapping_sub(either) & either);
        core::iter::successors(Some(0), next_subset)
            .map(move |set| start(having | set)..start((having | set) + 1))
    }
}

impl Choice {
    /// The `long` list either lacks the next bit, or has it, and then the other lacks it.
    fn split(self, long: usize) -> [Self; 2] {
        let [having, either] = [self.having, self.either].map(|sets| sets.map(|set| set << 1));
        let [mut lacking, mut having] = [Self { bits: self.bits + 1, having, either }; 2];
        lacking.either[(long + 1) % 2] |= 1;
        having.having[long % 2] |= 1;
        [lacking, having]
    }
}
