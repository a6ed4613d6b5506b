//! Where lists of half boards are kept, and the one loop that makes a list from another.
//!
//! A half board is up to three 32-bit words. They lie at the same place in parallel arrays, called
//! planes, so that a vector holds the same word of a group of neighbours. Every list is sealed with
//! a group that no filter chooses, so a loop can take whole groups and never look for the end.

use core::ops::Range;

use super::layout::{CLOSED, FIRST_PLANE_BITS, MAX_PLANES, Words, union};
use super::ops::{MAX_LANES, Ops};
use crate::bits::{members, ones};
use crate::lookup::Lookup;

/// Where a list may start if another ends at `end`, so that neither ever overwrites the other.
pub(super) const fn after(end: usize) -> usize {
    (end + MAX_LANES).next_multiple_of(MAX_LANES)
}

/// Chooses the half boards that, of the bits in `mask`, have just those in `wanted`.
#[derive(Clone, Copy)]
pub(super) struct Filter<O: Ops> {
    mask: Group<O>,
    wanted: Group<O>,
    /// Bits for the chosen to gain.
    added: Group<O>,
}

/// Some neighbouring half boards.
type Group<O> = [<O as Ops>::Lanes; MAX_PLANES];

impl<O: Ops> Filter<O> {
    #[inline(always)]
    pub(super) fn new(ops: O, having: Words, lacking: Words, added: Words) -> Self {
        let mut mask = spread(ops, union(having, lacking));
        mask[0] = mask[0] | ops.lanes_of(CLOSED[0]);
        Self { mask, wanted: spread(ops, having), added: spread(ops, added) }
    }

    /// A bit for each half board that is chosen, judged by its first `PLANES` words.
    #[inline(always)]
    fn choose<const PLANES: usize>(&self, group: &Group<O>) -> u32 {
        let mut wrong_bits = self.wrong_bits(group, 0);
        for plane in 1..PLANES {
            wrong_bits = wrong_bits | self.wrong_bits(group, plane);
        }
        O::zero_lanes(wrong_bits)
    }

    #[inline(always)]
    fn wrong_bits(&self, group: &Group<O>, plane: usize) -> O::Lanes {
        group[plane] & self.mask[plane] ^ self.wanted[plane]
    }
}

/// The same half board in every lane.
#[inline(always)]
fn spread<O: Ops>(ops: O, [first, second, third]: Words) -> Group<O> {
    [ops.lanes_of(first), ops.lanes_of(second), ops.lanes_of(third)]
}

/// A list of keys. Its two planes run on, through its seal.
#[derive(Clone, Copy)]
pub(super) struct Keys<'a> {
    pub(super) planes: [&'a [u32]; 2],
    pub(super) len: usize,
}

impl Keys<'_> {
    #[inline(always)]
    pub(super) fn from(self, start: usize) -> Option<Self> {
        let planes = [self.planes[0].get(start..)?, self.planes[1].get(start..)?];
        Some(Self { planes, len: self.len.checked_sub(start)? })
    }
}

/// The planes. No key reaches the third, so that may be shorter than the others.
pub(super) struct Store<'a>(pub(super) [&'a mut [u32]; MAX_PLANES]);

impl Store<'_> {
    pub(super) fn len(&self) -> usize {
        self.0[0].len()
    }

    pub(super) fn keys(&self, list: Range<usize>) -> Option<Keys<'_>> {
        Keys { planes: [self.0[0], self.0[1]], len: list.end }.from(list.start)
    }

    /// Copies `PLANES` planes of a list of keys to a later place, in the order of some of their bits, from
    /// the one at `index` up. `starts` has a place for each value of those, and one more. It gets where the
    /// keys with each value start, and then where the last end.
    #[inline(never)]
    pub(super) fn sort<const PLANES: usize>(
        &mut self,
        list: Range<usize>,
        index: u32,
        starts: &mut [u32],
        to: usize,
    ) -> Option<()> {
        /// A store to a place that was just read from memory holds up the loads after it. So the places
        /// of so many keys are found first, and then the keys are moved. That is twice as fast.
        const BATCH: usize = 256;

        let [first, second, _] = &mut self.0;
        let (first, first_to) = first.split_at_mut_checked(to)?;
        let (second, second_to) = second.split_at_mut_checked(to)?;
        let (first, second) = (first.get(list.clone())?, second.get(list.clone())?);
        let (first_to, second_to) =
            (first_to.get_mut(..list.len())?, second_to.get_mut(..list.len())?);
        let (first, second) = (first.chunks(BATCH), second.chunks(BATCH));
        let mask = starts.len().checked_sub(2)? as u32;
        let (up, down) =
            (FIRST_PLANE_BITS.saturating_sub(index), index.saturating_sub(FIRST_PLANE_BITS));
        let mut batch = [0; BATCH];
        let find_values = |values: &mut [u32], first: &[u32], second: &[u32]| {
            for (value, (first, second)) in values.iter_mut().zip(first.iter().zip(second)) {
                *value = (first >> index.min(31) | second >> (down % 32) << up) & mask;
            }
        };

        // A counting sort, which fills each run from its end.
        starts.fill(0);
        for (first, second) in first.clone().zip(second.clone()) {
            let values = batch.span_mut(0..first.len());
            find_values(values, first, second);
            values.iter().for_each(|&value| _ = starts.update(value, |count| count + 1));
        }
        let mut end = 0;
        for start in starts.iter_mut() {
            end += *start;
            *start = end;
        }
        for (first, second) in first.zip(second) {
            let places = batch.span_mut(0..first.len());
            find_values(places, first, second);
            places.iter_mut().for_each(|place| *place = starts.update(*place, |start| start - 1));
            places.iter().zip(first).for_each(|(&place, &word)| first_to.set(place, word));
            if PLANES > 1 {
                places.iter().zip(second).for_each(|(&place, &word)| second_to.set(place, word));
            }
        }
        starts.iter_mut().for_each(|start| *start += to as u32);
        Some(())
    }

    /// Starts to write lists into `room`. They take the first `WRITTEN` of the `READ` planes of others.
    #[inline(always)]
    pub(super) fn writer<O: Ops, const READ: usize, const WRITTEN: usize>(
        &mut self,
        ops: O,
        room: Range<usize>,
    ) -> Option<Writer<'_, O, READ, WRITTEN>> {
        let mut planes = core::array::from_fn(|_| Default::default());
        for (number, (lent, plane)) in planes.iter_mut().zip(&mut self.0).enumerate() {
            // Planes of one length share their checks, and a register.
            *lent = if number < 2 { plane.get_mut(..room.end)? } else { plane };
        }
        Some(Writer { ops, planes, end: room.start })
    }
}

/// Makes new lists from those before them. A write that does not fit returns `None`.
pub(super) struct Writer<'a, O, const READ: usize, const WRITTEN: usize> {
    ops: O,
    planes: [&'a mut [u32]; READ],
    /// Where the next half board will go.
    pub(super) end: usize,
}

impl<O: Ops, const READ: usize, const WRITTEN: usize> Writer<'_, O, READ, WRITTEN> {
    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> Option<Words> {
        let mut words = Words::default();
        for (word, plane) in words.iter_mut().zip(&self.planes) {
            *word = *plane.get(at)?;
        }
        Some(words)
    }

    pub(super) fn push(&mut self, words: Words) -> Option<()> {
        for (plane, word) in self.planes.iter_mut().zip(words).take(WRITTEN) {
            *plane.get_mut(self.end)? = word;
        }
        self.end += 1;
        Some(())
    }

    /// Copies any run of half boards, which need not be sealed.
    #[inline(always)]
    pub(super) fn copy(&mut self, run: Range<usize>) -> Option<()> {
        let len = run.len().next_multiple_of(MAX_LANES);
        for plane in self.planes.iter_mut().take(WRITTEN) {
            let (before, rest) = plane.split_at_mut_checked(self.end)?;
            let (from, to) = (before.get(run.start..)?.get(..len)?, rest.get_mut(..len)?);
            for (from, to) in from.chunks_exact(O::LANES).zip(to.chunks_exact_mut(O::LANES)) {
                O::store_lanes(self.ops.load_lanes(from), to);
            }
        }
        self.end += run.len();
        Some(())
    }

    /// Copies the half boards of `list` that `filter` chooses.
    #[inline(always)]
    pub(super) fn select(&mut self, list: Range<usize>, filter: &Filter<O>) -> Option<()> {
        let mut at = list.start;
        // Even an empty list has its seal to look at.
        loop {
            let group = self.load(at)?;
            self.end = self.store(self.end, &group, filter)?;
            at += O::LANES;
            if at >= list.end {
                return Some(());
            }
        }
    }

    /// Copies the half boards that `moved` chooses, packs those that `kept` chooses where `list`
    /// was, and returns the list of the latter.
    #[inline(always)]
    pub(super) fn partition(
        &mut self,
        list: Range<usize>,
        [kept, moved]: [&Filter<O>; 2],
    ) -> Option<Range<usize>> {
        let (mut at, mut kept_end) = (list.start, list.start);
        while at < list.end {
            let group = self.load(at)?;
            at += O::LANES;
            self.end = self.store(self.end, &group, moved)?;
            kept_end = self.store(kept_end, &group, kept)?;
        }
        self.seal_at(kept_end)?;
        Some(list.start..kept_end)
    }

    /// Takes some `bits` out of the first plane of a list of keys, and moves the higher ones down.
    #[inline(always)]
    pub(super) fn squeeze(&mut self, list: Range<usize>, bits: u32) -> Option<()> {
        let (ops, count) = (self.ops, ones(bits).min(FIRST_PLANE_BITS));
        for at in list.clone().step_by(O::LANES) {
            let [mut first, second, _] = self.load(at)?;
            for (removed, index) in members(bits).enumerate() {
                let higher = ops.lanes_of(u32::MAX << ((index - removed) % 32));
                first = first ^ (first ^ first >> 1) & higher;
            }
            first = first | second << (FIRST_PLANE_BITS - count) & ops.lanes_of(CLOSED[0] - 1);
            for (plane, lanes) in self.planes.iter_mut().zip([first, second >> count]) {
                O::store_lanes(lanes, plane.get_mut(places(at, O::LANES))?);
            }
        }
        self.seal_at(list.end)
    }

    /// Seals a list and returns its end. The next will start at a whole group.
    #[inline(always)]
    pub(super) fn seal(&mut self) -> Option<usize> {
        let end = self.end;
        self.seal_at(end)?;
        self.end = (end + 1).next_multiple_of(O::LANES);
        Some(end)
    }

    /// A table reads keys by the set, which may be longer than a group.
    #[inline(always)]
    fn seal_at(&mut self, end: usize) -> Option<()> {
        self.planes[0].get_mut(places(end, O::SET_LEN))?.fill(CLOSED[0]);
        Some(())
    }

    #[inline(always)]
    fn load(&self, at: usize) -> Option<Group<O>> {
        let mut group = spread(self.ops, Words::default());
        for (lanes, plane) in group.iter_mut().zip(&self.planes) {
            *lanes = self.ops.load_lanes(plane.get(places(at, O::LANES))?);
        }
        Some(group)
    }

    /// Stores the half boards that `filter` chooses from `end` on, and returns the new end.
    #[inline(always)]
    fn store(&mut self, end: usize, group: &Group<O>, filter: &Filter<O>) -> Option<usize> {
        let chosen = filter.choose::<READ>(group);
        let planes = self.planes.iter_mut().take(WRITTEN);
        for ((plane, &lanes), &added) in planes.zip(group).zip(&filter.added) {
            O::store_chosen(lanes | added, chosen, plane.get_mut(places(end, O::LANES))?);
        }
        Some(end + chosen.count_ones() as usize)
    }
}

/// Places fit 32 bits, and saying so spares a check for overflow.
#[inline(always)]
fn places(start: usize, len: usize) -> Range<usize> {
    let start = start as u32 as usize;
    start..start + len
}
