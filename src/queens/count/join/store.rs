//! Where lists of half boards are kept, and the one loop that makes a list from another.
//!
//! A half board is up to three 32-bit words. They lie at the same place in parallel arrays, called
//! planes, so that a vector holds the same word of a group of neighbours. Every list is sealed with
//! a group that no filter chooses, so a loop can take whole groups and never look for the end.

use core::marker::PhantomData;
use core::ops::Range;

use super::layout::{CLOSED, MAX_PLANES, Words, union};
use super::ops::{MAX_LANES, Ops};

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
        let mask = spread(ops, union(union(having, lacking), CLOSED));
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

/// The planes. No key reaches the third, so that may be shorter than the others.
pub(super) struct Store<'a>(pub(super) [&'a mut [u32]; MAX_PLANES]);

impl Store<'_> {
    pub(super) fn len(&self) -> usize {
        self.0[0].len()
    }

    /// The two planes that hold the keys of a list.
    pub(super) fn keys(&self, list: Range<usize>) -> Option<[&[u32]; 2]> {
        Some([self.0[0].get(list.clone())?, self.0[1].get(list)?])
    }

    /// Lends `READ` planes of what lies before `room`, and `WRITTEN` planes of `room` itself.
    #[inline(always)]
    pub(super) fn open<O: Ops, const READ: usize, const WRITTEN: usize>(
        &mut self,
        ops: O,
        room: Range<usize>,
    ) -> Option<(Source<'_, O, READ>, Sink<'_, O, WRITTEN>)> {
        let mut source = Source { ops, planes: core::array::from_fn(|_| Default::default()) };
        let planes = core::array::from_fn(|_| Default::default());
        let mut sink = Sink { ops: PhantomData, planes, start: room.start, len: 0 };
        for (number, plane) in self.0.iter_mut().enumerate().take(READ) {
            let (before, rest) = plane.split_at_mut_checked(room.start)?;
            source.planes[number] = before;
            if number < WRITTEN {
                sink.planes[number] = rest.get_mut(..room.end.checked_sub(room.start)?)?;
            }
        }
        Some((source, sink))
    }
}

/// Sealed lists.
pub(super) struct Source<'a, O, const PLANES: usize> {
    ops: O,
    planes: [&'a mut [u32]; PLANES],
}

/// Room for new lists. A write that does not fit returns `None`.
pub(super) struct Sink<'a, O, const PLANES: usize> {
    ops: PhantomData<O>,
    planes: [&'a mut [u32]; PLANES],
    /// The place of `planes` in the store.
    start: usize,
    len: usize,
}

impl<O: Ops, const PLANES: usize> Source<'_, O, PLANES> {
    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> Option<Words> {
        let mut words = Words::default();
        for (word, plane) in words.iter_mut().zip(&self.planes) {
            *word = *plane.get(at)?;
        }
        Some(words)
    }

    /// Copies the half boards of `list` that `filter` chooses.
    #[inline(always)]
    pub(super) fn select<const KEPT: usize>(
        &self,
        list: Range<usize>,
        filter: &Filter<O>,
        sink: &mut Sink<'_, O, KEPT>,
    ) -> Option<()> {
        let mut at = list.start;
        while at < list.end {
            let group = load(self.ops, &self.planes, at)?;
            at += O::LANES;
            sink.push(&group, filter, filter.choose::<PLANES>(&group))?;
        }
        Some(())
    }

    /// Copies the half boards that `moved` chooses, packs those that `kept` chooses where `list`
    /// was, and returns the list of the latter. Both keep only their first `KEPT` words.
    #[inline(always)]
    pub(super) fn partition<const KEPT: usize>(
        &mut self,
        list: Range<usize>,
        [kept, moved]: [&Filter<O>; 2],
        sink: &mut Sink<'_, O, KEPT>,
    ) -> Option<Range<usize>> {
        let (mut at, mut end) = (list.start, list.start);
        while at < list.end {
            let group = load(self.ops, &self.planes, at)?;
            at += O::LANES;
            sink.push(&group, moved, moved.choose::<PLANES>(&group))?;
            let chosen = kept.choose::<PLANES>(&group);
            end = store(self.planes.get_mut(..KEPT)?, end, &group, kept, chosen)?;
        }
        seal::<O>(self.planes[0], end)?;
        Some(list.start..end)
    }
}

impl<O: Ops, const PLANES: usize> Sink<'_, O, PLANES> {
    /// Where the next half board will go.
    #[inline(always)]
    pub(super) fn end(&self) -> usize {
        self.start + self.len
    }

    /// Makes that another place.
    #[inline(always)]
    pub(super) fn move_to(&mut self, place: usize) {
        self.len = place - self.start;
    }

    #[inline(always)]
    fn push(&mut self, group: &Group<O>, filter: &Filter<O>, chosen: u32) -> Option<()> {
        self.len = store(&mut self.planes, self.len, group, filter, chosen)?;
        Some(())
    }

    pub(super) fn push_one(&mut self, words: Words) -> Option<()> {
        for (plane, word) in self.planes.iter_mut().zip(words) {
            *plane.get_mut(self.len)? = word;
        }
        self.len += 1;
        Some(())
    }

    /// Seals a list and returns its end. The next will start at a whole group.
    #[inline(always)]
    pub(super) fn seal(&mut self) -> Option<usize> {
        let end = self.end();
        seal::<O>(self.planes[0], self.len)?;
        self.len = self.len.next_multiple_of(O::LANES);
        Some(end)
    }
}

/// The places of one group. They fit 32 bits, and saying so spares a check for overflow.
#[inline(always)]
fn places<O: Ops>(start: usize) -> Range<usize> {
    let start = start as u32 as usize;
    start..start + O::LANES
}

#[inline(always)]
fn load<O: Ops>(ops: O, planes: &[&mut [u32]], at: usize) -> Option<Group<O>> {
    let mut group = spread(ops, Words::default());
    for (lanes, plane) in group.iter_mut().zip(planes) {
        *lanes = ops.load_lanes(plane.get(places::<O>(at))?);
    }
    Some(group)
}

/// Stores the `chosen` half boards from `end` on, and returns the new end.
#[inline(always)]
fn store<O: Ops>(
    planes: &mut [&mut [u32]],
    end: usize,
    group: &Group<O>,
    filter: &Filter<O>,
    chosen: u32,
) -> Option<usize> {
    for ((plane, &lanes), &added) in planes.iter_mut().zip(group).zip(&filter.added) {
        O::store_chosen(lanes | added, chosen, plane.get_mut(places::<O>(end))?);
    }
    Some(end + chosen.count_ones() as usize)
}

#[inline(always)]
fn seal<O: Ops>(first_plane: &mut [u32], end: usize) -> Option<()> {
    first_plane.get_mut(places::<O>(end))?.fill(CLOSED[0]);
    Some(())
}
