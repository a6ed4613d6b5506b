//! Counts one region after another, a little at a time. For each [part](Parts) of a region, it lists the
//! top, lists the bottom, and counts their pairs.

use super::buffers::Buffers;
use super::half::Half;
use super::lister::{Lister, Listing};
use super::ops::Ops;
use super::pairs::Task;
use super::parts::{Parts, Path};
use super::ranks::Ranks;
use super::region::{Columns, Middle, Region, Side};
use super::store::after;
use super::table::least_block_on;
use super::tuning::Tuning;
use crate::Budget;
use crate::bits::{lowest_index, ones};
use crate::queens::board::low_bits;
use crate::simd::cpu::Cpu;
use crate::simd::{Scalar, dispatch};

/// Units share if they differ only in so many columns at each edge of the board. More columns put
/// more units in a group, but the group's layout must allow for either half having each of them.
const EDGE_COLUMNS: u32 = 4;
/// A shared layout has bits for lines that only other units can clash on. From here it pays to take them out.
const MIN_PAIRS_TO_SQUEEZE: u64 = 1 << 22;
/// A unit of budget is about the time that it takes to pair up so many keys: a few microseconds.
const KEYS_PER_UNIT: usize = 1024;
/// Or to try so many heads with tails.
const TRIES_PER_UNIT: u64 = 8192;

pub(crate) struct Joiner<'a> {
    cpu: Cpu,
    buffers: Buffers<'a>,
    tuning: Tuning,
    region: Region,
    /// The order in which to take the columns of each half.
    columns: [Columns; 2],
    /// What the layout was arranged for.
    arranged: Option<(Middle, [u32; 2])>,
    parts: Parts,
    stage: Stage,
    listings: [Listing; 2],
}

/// What is being done with a part.
#[derive(Clone, Copy)]
enum Stage {
    Starting,
    Listing(Side),
    Pairing,
}

/// What has become of a part.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    Unfinished,
    /// It is too long. The next is the first of its two branches.
    Split,
    /// It has so many solutions.
    Counted(u64),
}

impl<'a> Joiner<'a> {
    /// `None` if the workspace is below the minimum.
    pub(crate) fn new(cpu: Cpu, n: u8, tuning: Tuning, workspace: &'a mut [u64]) -> Option<Self> {
        let least_block = dispatch!(cpu, |simd| least_block_on(simd), else least_block_on(Scalar));
        Some(Self {
            cpu,
            buffers: Buffers::new(n, tuning, least_block, workspace)?,
            tuning,
            region: Region::default(),
            columns: Default::default(),
            arranged: None,
            parts: Parts::default(),
            stage: Stage::Starting,
            listings: Default::default(),
        })
    }

    /// Goes to the first part of a region.
    pub(crate) fn start(&mut self, region: Region) {
        let inner = low_bits(u32::from(region.n) - EDGE_COLUMNS) & !low_bits(EDGE_COLUMNS);
        let either_side =
            if self.tuning.is_sharing { low_bits(region.n.into()) & !inner } else { 0 };
        let sets = Side::BOTH.map(|side| region.column_set(side) | either_side);
        if self.arranged != Some((region.middle, sets)) {
            self.arranged = Some((region.middle, sets));
            self.buffers.layout.arrange(&region, sets);
            self.buffers.listers.iter_mut().for_each(Lister::forget);
        }
        self.columns = region.columns.clone();
        if !self.tuning.is_sharing {
            for (columns, set) in self.columns.iter_mut().zip(sets) {
                sort_columns(columns, set, &region);
            }
        }
        self.parts.restart();
        (self.region, self.stage) = (region, Stage::Starting);
    }

    /// The solutions in a region, unless that takes more than the budget.
    #[cfg(any(test, feature = "alloc"))]
    pub(crate) fn count(&mut self, region: Region, mut budget: Budget) -> Option<u64> {
        self.start(region);
        let mut total = 0;
        loop {
            match self.step(&mut budget)? {
                Outcome::Unfinished => return None,
                Outcome::Split => {}
                Outcome::Counted(solutions) => {
                    total += solutions;
                    if self.next_part().is_none() {
                        return Some(total);
                    }
                }
            }
        }
    }

    /// The way to the part that is being counted.
    pub(crate) fn path(&self) -> Path {
        self.parts.path(&self.buffers.layout)
    }

    /// Goes from the start of a region to a later part, and returns whether it could.
    pub(crate) fn follow(&mut self, path: &Path) -> bool {
        self.parts.follow(&self.buffers.layout, path)
    }

    /// Goes to the next part of the region, or returns `None` after the last.
    pub(crate) fn next_part(&mut self) -> Option<()> {
        self.stage = Stage::Starting;
        self.parts.advance()
    }

    /// Works on a part until something becomes of it, or until the budget is spent. It fails only if the
    /// workspace is below the minimum.
    pub(crate) fn step(&mut self, budget: &mut Budget) -> Option<Outcome> {
        dispatch!(self.cpu, |simd| self.step_on(simd, budget), else self.step_on(Scalar, budget))
    }

    fn step_on<O: Ops>(&mut self, ops: O, budget: &mut Budget) -> Option<Outcome> {
        while budget.spend() {
            let outcome = match self.stage {
                Stage::Starting => self.start_part(),
                Stage::Listing(side) => self.list(ops, side, budget),
                Stage::Pairing => self.pair(ops, budget),
            };
            if outcome != Some(Outcome::Unfinished) {
                return outcome;
            }
        }
        Some(Outcome::Unfinished)
    }

    fn start_part(&mut self) -> Option<Outcome> {
        let (lens, room) = (self.parts.likely_lens(), &self.buffers.keys);
        if self.bits() > 0 && lens[0] + lens[1] > room.len() as u64 {
            return self.split(lens);
        }
        self.start_listing(Side::Top, room.start)
    }

    fn start_listing(&mut self, side: Side, start: usize) -> Option<Outcome> {
        // With no bits left, the lengths are all that is needed.
        self.listings[side as usize] =
            Listing::new(self.buffers.keys.clone(), start, self.bits() == 0);
        self.stage = Stage::Listing(side);
        Some(Outcome::Unfinished)
    }

    fn list<O: Ops>(&mut self, ops: O, side: Side, budget: &mut Budget) -> Option<Outcome> {
        let Buffers { layout, listers, store, .. } = &mut self.buffers;
        let half = Half {
            layout,
            region: &self.region,
            side,
            columns: &self.columns[side as usize],
            demand: self.parts.demand(layout, side),
            max_tail: self.tuning.max_tail,
        };
        let lister = match listers.as_mut_slice() {
            [_, bottom] if side == Side::Bottom => bottom,
            listers => listers.first_mut()?,
        };
        let tries = lister.step(ops, store, &half, &mut self.listings[side as usize])?;
        budget.spend_up_to((tries / TRIES_PER_UNIT) as u32);

        let [top, bottom] = &self.listings;
        match side {
            _ if !self.listings[side as usize].is_done => Some(Outcome::Unfinished),
            Side::Top => self.start_listing(Side::Bottom, after(top.keys.end)),
            Side::Bottom if self.bits() == 0 => Some(Outcome::Counted(top.len() * bottom.len())),
            Side::Bottom if top.has_overflowed || bottom.has_overflowed => self.split(self.lens()),
            Side::Bottom => self.start_pairing(ops, budget),
        }
    }

    fn start_pairing<O: Ops>(&mut self, ops: O, budget: &mut Budget) -> Option<Outcome> {
        let (lists, lens) =
            (self.listings.each_ref().map(|listing| listing.keys.clone()), self.lens());
        let mut whole = Task { free: after(lists[1].end), lists, bits: self.bits() };
        let Buffers { layout, store, pairing, .. } = &mut self.buffers;
        if cfg!(not(small)) && self.tuning.is_sharing && lens[0] * lens[1] >= MIN_PAIRS_TO_SQUEEZE {
            let [top, bottom] = Side::BOTH.map(|side| layout.reach(&self.region, side));
            whole.squeeze(ops, store, top & bottom)?;
        }
        budget.spend_up_to(((lens[0] + lens[1]) / KEYS_PER_UNIT as u64) as u32);
        self.stage = Stage::Pairing;
        match pairing.start(store, whole) {
            Some(()) => Some(Outcome::Unfinished),
            None => self.split(lens),
        }
    }

    fn pair<O: Ops>(&mut self, ops: O, budget: &mut Budget) -> Option<Outcome> {
        let Buffers { store, pairing, .. } = &mut self.buffers;
        let Some(keys) = pairing.step(ops, store) else { return self.split(self.lens()) };
        budget.spend_up_to((keys / KEYS_PER_UNIT) as u32);
        Some(if pairing.is_done() { Outcome::Counted(pairing.found) } else { Outcome::Unfinished })
    }

    fn split(&mut self, lens: [u64; 2]) -> Option<Outcome> {
        self.stage = Stage::Starting;
        self.parts.split(lens).map(|()| Outcome::Split)
    }

    fn bits(&self) -> u32 {
        self.parts.bits(&self.buffers.layout)
    }

    fn lens(&self) -> [u64; 2] {
        self.listings.each_ref().map(Listing::len)
    }
}

/// Puts a half's set of columns in the best order. Those that lie close together have the fewest
/// placements. The head and the tail of a ranked half are its two sides, so pins must keep those even.
fn sort_columns(columns: &mut Columns, set: u32, region: &Region) {
    let left = if region.ranks == Ranks::Any { set } else { set & low_bits((region.n / 2).into()) };
    let mut sides = [left, set ^ left];
    for column in columns {
        let side = &mut sides[usize::from(ones(sides[0]) < ones(sides[1]))];
        *column = lowest_index(*side) as u8;
        *side &= side.wrapping_sub(1);
    }
}
