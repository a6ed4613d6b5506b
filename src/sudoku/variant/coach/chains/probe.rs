//! Static chains. As every link holds backwards too, one search from a claim finds them all.
//!
//! If the claim leads to some mark both ways, the two paths join into one chain from the claim to
//! its opposite. If it makes all the marks of a unit false, then each of those marks leads to its
//! opposite: that is a cell's or a house's forcing chains.

use super::super::board::UnitBoard;
use super::super::mark::{Claim, Mark, Unit, has_several, has_two, just, pair, without_lowest};
use super::super::record::{Fact, Kind, Record};
use super::trail::{Links, STRIDE, Trail};
use crate::lookup::Lookup;

/// What became of a supposition. It stays on the trail, for the caller to write and to forget.
#[derive(Clone, Copy, Debug)]
pub(super) enum Probe {
    /// It leads to nothing, and so neither does any claim that it leads to.
    Consistent,
    /// No short enough proof was found.
    Unknown,
    /// A chain with this many claims, the supposition and its opposite among them. One of its two
    /// `ends` is true.
    Chain { cost: u16, ends: [Mark; 2] },
    /// Chains from each mark of a unit, with this many claims in all.
    Branches { cost: u16, unit: Unit },
}

/// A probe on its way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Probing {
    pub(super) found: Probe,
    /// The most claims that forcing chains may have.
    pub(super) limit: u16,
    /// The units that they may start from.
    pub(super) allows_cells: bool,
    pub(super) allows_houses: bool,
}

impl Probing {
    pub(super) const ANY: Self =
        Self { found: Probe::Consistent, limit: u16::MAX, allows_cells: true, allows_houses: true };

    fn allows(&self, unit: Unit) -> bool {
        if unit.cell().is_some() { self.allows_cells } else { self.allows_houses }
    }
}

/// Lists, for each cell, the digits that are one of two marks in some unit. A single chain can pass
/// through no others, and in a hard puzzle those are the most.
#[inline(never)]
pub(super) fn find_linked(board: &UnitBoard<'_>, linked: &mut [u32]) {
    for cell in board.cells() {
        let digits = board.options(cell);
        linked.set(cell, if has_two(digits) { digits } else { 0 });
    }
    for house in board.houses() {
        for digit in 0..board.size.into() {
            for slot in pair(board.places(house, digit)).into_iter().flatten() {
                linked.update(board.cell_at(house, slot), |digits| digits | just(digit));
            }
        }
    }
}

impl Trail<'_> {
    /// Looks for a chain of about `limit` claims at most which shows that `mark` is false. `linked`
    /// is from [`find_linked`].
    #[inline(never)]
    pub(super) fn probe_chain(
        &mut self,
        board: &UnitBoard<'_>,
        linked: &[u32],
        mark: Mark,
        links: Links,
        limit: u16,
    ) -> Probe {
        self.suppose(mark.is(true));
        let (mut depth, mut depth_end) = (0_u16, self.len());
        while self.head < self.len() {
            if self.head == depth_end {
                (depth, depth_end) = (depth + 1, self.len());
                if depth > limit >> 1 {
                    return Probe::Unknown;
                }
            }
            if self.follow(board, links, linked).is_err() {
                let [first, second] = self.contradiction().map(|index| self.trace(index));
                // Paths that begin alike hold a shorter chain, which another probe will find.
                let (cost, ends) = (first.0 + second.0 - 1, [first.1, second.1]);
                return if ends[0] == ends[1] {
                    Probe::Unknown
                } else {
                    Probe::Chain { cost, ends }
                };
            }
        }
        Probe::Consistent
    }

    /// Goes on looking for the shortest forcing chains that lead to the opposite of what has been
    /// supposed. Returns whether it has finished.
    #[inline(never)]
    pub(super) fn probe_branches(&mut self, board: &UnitBoard<'_>, probing: &mut Probing) -> bool {
        let end = self.head + STRIDE;
        while self.head < self.len().min(end) {
            let claim = self.at(self.head).claim();
            if !claim.is_true() {
                self.try_units_of(board, claim.mark(), probing);
            }
            // A contradiction is a single chain, which the caller has tried already or does not allow.
            if self.follow(board, Links::All, &[]).is_err() {
                self.claims.truncate(self.len() - 1);
            }
        }
        self.head == self.len()
    }

    /// Looks for a unit that has no mark left, now that the one at the head is false.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn try_units_of(&self, board: &UnitBoard<'_>, mark: Mark, probing: &mut Probing) {
        let houses = board.house_slots(mark.cell()).map(|house_slot| house_slot.unit(mark.digit()));
        for unit in [Unit::of_cell(mark.cell())].into_iter().chain(houses) {
            match self.cost_of_emptying(board, unit, self.head).filter(|_| probing.allows(unit)) {
                Some(cost) if cost <= probing.limit => {
                    (probing.found, probing.limit) = (Probe::Branches { cost, unit }, cost - 1);
                }
                Some(_) if matches!(probing.found, Probe::Consistent) => {
                    probing.found = Probe::Unknown
                }
                _ => {}
            }
        }
    }

    /// The claims on the paths to all marks of a unit, if there are three or more, and all are false
    /// by the claim at `latest`.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn cost_of_emptying(&self, board: &UnitBoard<'_>, unit: Unit, latest: usize) -> Option<u16> {
        let index_of = |mark: Mark| self.find(mark.is(false)).filter(|&index| index <= latest);
        let is_empty = has_several(without_lowest(board.open(unit)))
            && board.marks(unit).all(|mark| index_of(mark).is_some());
        is_empty.then(|| {
            let paths = board.marks(unit).filter_map(index_of).map(|index| self.trace(index).0);
            paths.fold(0, u16::saturating_add)
        })
    }

    /// The claim that the one at `index` follows, unless it was supposed.
    #[inline(always)]
    fn cause(&self, index: usize) -> Option<usize> {
        let claim = self.at(index);
        if claim.kind == Kind::SUPPOSED { None } else { self.find(Claim(claim.b)) }
    }

    /// The claims on the path from the supposition to `index`, and the mark of the second of them.
    #[inline(never)]
    fn trace(&self, mut index: usize) -> (u16, Mark) {
        let (mut count, mut second) = (1, index);
        while let Some(cause) = self.cause(index) {
            (count, second, index) = (count + 1, index, cause);
        }
        (count, self.at(second).claim().mark())
    }

    /// Flags the claims that the probe's proof needs, both its own and those from before it.
    #[inline(never)]
    pub(super) fn flag_probe(&mut self, board: &UnitBoard<'_>, probe: Probe) {
        match probe {
            Probe::Branches { unit, .. } => self.flag_struck(board, unit, self.len(), 1),
            _ => self.contradiction().into_iter().for_each(|index| self.flag(index, 1)),
        }
    }

    /// Writes the links of a probe's proof at `depth`, without the conclusion. A chain is written
    /// from one end to the other, and so leaves out the supposition and its opposite.
    #[inline(never)]
    pub(super) fn write_probe(
        &self,
        board: &UnitBoard<'_>,
        record: &mut Record<'_>,
        probe: Probe,
        depth: u8,
    ) {
        let suppose = |claim: Claim| Fact { depth, ..Fact::about(Kind::SUPPOSED, claim, 0, 0) };
        match probe {
            Probe::Chain { ends, .. } => {
                let [first, second] = self.contradiction();
                record.push(suppose(ends[0].is(false)));
                self.write_forwards(record, first, depth);
                self.write_backwards(record, second, depth);
                if !record.extent.has_overflowed {
                    record.truncate(record.len().saturating_sub(1));
                }
            }
            Probe::Branches { unit, .. } => {
                for mark in board.marks(unit) {
                    record.push(suppose(mark.is(true)));
                    let index = self.find(mark.is(false));
                    index.into_iter().for_each(|index| self.write_backwards(record, index, depth));
                }
            }
            Probe::Consistent | Probe::Unknown => {}
        }
    }

    /// Writes the path to `end` but for its first two claims.
    fn write_forwards(&self, record: &mut Record<'_>, end: usize, depth: u8) {
        let start = record.len();
        let path = core::iter::successors(Some(end), |&index| self.cause(index));
        for index in path.take(self.trace(end).0.saturating_sub(2).into()) {
            record.push(Fact { depth, ..self.at(index) });
        }
        record.slots.get_mut(start..record.extent.len).unwrap_or_default().reverse();
    }

    /// Writes what follows from the opposite of the claim at `index`: the opposite of each cause.
    #[inline(never)]
    fn write_backwards(&self, record: &mut Record<'_>, mut index: usize, depth: u8) {
        while let Some(cause) = self.cause(index) {
            let link = self.at(index);
            let (claim, follows) = (Claim(link.b).opposite(), link.claim().opposite());
            record.push(Fact { depth, ..Fact::about(link.kind, claim, link.a, follows.0) });
            index = cause;
        }
    }
}
