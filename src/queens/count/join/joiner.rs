//! Counts a region, in as many parts as the workspace makes necessary.
//!
//! Halves that are too long to keep are split on their highest bits, just as [`pairs`] would split
//! them, and each part is listed afresh. So a small workspace costs listing, and no more pairs.

use heapless::Vec;

use super::buffers::Buffers;
use super::half::{Demand, Half, Lister, Output};
use super::layout::{Words, bit, union};
use super::ops::Ops;
use super::pairs::{self, MAX_TASKS, Task};
use super::region::{Columns, Middle, Region, Side};
use super::store::after;
use super::tuning::Tuning;
use crate::bits::members;
use crate::queens::board::low_bits;

/// Units share if they differ only in so many columns at each edge of the board. More columns put
/// more units in a group, but the group's layout must allow for either half having each of them.
const EDGE_COLUMNS: u32 = 4;

pub(super) struct Joiner<'a, O> {
    ops: O,
    buffers: Buffers<'a>,
    tuning: Tuning,
    /// What the layout was arranged for.
    arranged: Option<(Middle, [u32; 2])>,
}

enum Outcome {
    Pairs(u64),
    TooLong,
}

/// The pairs whose halves meet some demands.
#[derive(Clone, Copy, Default)]
struct Part {
    demands: [Demand; 2],
    /// Only so many of the lowest bits can still clash.
    bits: u32,
    /// The lengths of the two lists: a guess, until they have been listed.
    lens: [u64; 2],
}

impl<'a, O: Ops> Joiner<'a, O> {
    pub(super) fn new(ops: O, n: u8, tuning: Tuning, workspace: &'a mut [u64]) -> Option<Self> {
        Some(Self {
            ops,
            buffers: Buffers::new::<O>(n, tuning, workspace)?,
            tuning,
            arranged: None,
        })
    }

    /// The number of solutions in a region.
    pub(super) fn count(&mut self, region: &Region) -> Option<u64> {
        let columns = self.arrange(region);
        let mut parts = Vec::<Part, MAX_TASKS>::new();
        parts.push(Part { bits: self.buffers.layout.key_bits, ..Part::default() }).ok()?;
        let mut total = 0;
        while let Some(mut part) = parts.pop() {
            let is_worth_listing = part.lens[0] + part.lens[1] <= self.buffers.keys.len() as u64;
            let found = if is_worth_listing || part.bits == 0 {
                self.count_part(region, &columns, &mut part)?
            } else {
                Outcome::TooLong
            };
            match found {
                Outcome::Pairs(pairs) => total += pairs,
                Outcome::TooLong => parts.extend_from_slice(&part.split()).ok()?,
            }
        }
        Some(total)
    }

    /// Makes the layout suit a region, and returns the order in which to take its columns.
    fn arrange(&mut self, region: &Region) -> [Columns; 2] {
        let inner = low_bits(u32::from(region.n) - EDGE_COLUMNS) & !low_bits(EDGE_COLUMNS);
        let either_side =
            if self.tuning.is_sharing { low_bits(region.n.into()) & !inner } else { 0 };
        let sets = region.columns.each_ref().map(|columns| {
            columns.iter().fold(either_side, |set, &column| set | 1_u32.wrapping_shl(column.into()))
        });
        if self.arranged != Some((region.middle, sets)) {
            self.arranged = Some((region.middle, sets));
            self.buffers.layout.arrange(region, sets);
            self.buffers.listers.iter_mut().for_each(Lister::forget);
        }
        let mut columns = region.columns.clone();
        if !self.tuning.is_sharing {
            // Columns that lie close together have the fewest placements.
            for (columns, set) in columns.iter_mut().zip(sets) {
                columns.iter_mut().zip(members(set)).for_each(|(slot, next)| *slot = next as u8);
            }
        }
        columns
    }

    /// Lists both halves of a part, which corrects its lengths, and joins them if there is room.
    fn count_part(
        &mut self,
        region: &Region,
        columns: &[Columns; 2],
        part: &mut Part,
    ) -> Option<Outcome> {
        let mut output =
            Output { room: self.buffers.keys.clone(), end: self.buffers.keys.start, dropped: 0 };
        let mut lists = [0..0, 0..0];
        for side in Side::BOTH {
            let half = Half {
                layout: &self.buffers.layout,
                rows: region.rows(side),
                columns: &columns[side as usize],
                max_tail: self.tuning.max_tail,
                demand: part.demands[side as usize],
            };
            let lister = match self.buffers.listers.as_mut_slice() {
                [_, bottom] if side == Side::Bottom => bottom,
                listers => listers.first_mut()?,
            };
            let (start, dropped) = (output.end, output.dropped);
            lister.list(self.ops, &mut self.buffers.store, &half, &mut output)?;
            part.lens[side as usize] = output.dropped - dropped + output.end as u64 - start as u64;
            lists[side as usize] = start..output.end;
            output.end = after(output.end);
        }
        Some(match (part.bits, output.dropped) {
            (0, _) => Outcome::Pairs(part.lens[0] * part.lens[1]),
            (bits, 0) => {
                let task = Task { lists, bits, free: output.end };
                let pairs =
                    pairs::count(self.ops, &mut self.buffers.store, &mut self.buffers.table, task);
                pairs.map_or(Outcome::TooLong, Outcome::Pairs)
            }
            _ => Outcome::TooLong,
        })
    }
}

impl Part {
    /// The longer list either lacks the highest bit, or has it, and then the shorter lacks it.
    fn split(self) -> [Self; 2] {
        let (long, short) = if self.lens[0] >= self.lens[1] { (0, 1) } else { (1, 0) };
        let bits = self.bits - 1;
        let [mut lacking, mut having] = [Self { bits, ..self }; 2];
        let halve = |demanded: &mut Words, len: &mut u64| {
            (*demanded, *len) = (union(*demanded, bit(bits)), *len / 2);
        };
        halve(&mut lacking.demands[long].unused, &mut lacking.lens[long]);
        halve(&mut having.demands[long].used, &mut having.lens[long]);
        halve(&mut having.demands[short].unused, &mut having.lens[short]);
        [lacking, having]
    }
}
