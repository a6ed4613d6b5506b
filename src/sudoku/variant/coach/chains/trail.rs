//! The claims that follow from what has been supposed, in the order that they were found.
//!
//! The trail is also the queue of a breadth-first search, so each claim has a short proof. A claim
//! stores only its reason. Its causes are found again from that, when a proof is weighed or written.

use super::super::board::{Neighbours, UnitBoard};
use super::super::mark::{Claim, Mark, Unit, members, only};
use super::super::record::{Fact, Kind, Record};
use crate::lookup::Lookup;

/// The most claims that a unit of budget follows, where a search may follow many. It changes no
/// step, and is set to keep a unit within `STEP_LIMIT` in `tests/firmware`.
pub(super) const STRIDE: usize = 40;

/// The links that a chain may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in super::super) enum Links {
    /// Only between places for one digit.
    OneDigit,
    /// To a false mark of the same digit, and on to the other digit of its cell.
    ThroughCells,
    #[default]
    All,
}

/// The last claim on the trail is the opposite of an earlier one.
#[derive(Clone, Copy)]
pub(in super::super) struct Contradiction;

pub(in super::super) struct Trail<'a> {
    pub(in super::super) claims: Record<'a>,
    /// For each mark, 0 if the trail is silent; else twice (its claim's index + 1), + 1 if true.
    pub(in super::super) positions: &'a mut [u16],
    pub(in super::super) size: u8,
    /// The claims before this have been followed.
    pub(in super::super) head: usize,
}

impl Trail<'_> {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.claims.len()
    }

    #[inline(always)]
    pub(super) fn at(&self, index: usize) -> Fact {
        self.claims.at(index)
    }

    #[inline(always)]
    fn key(&self, mark: Mark) -> usize {
        usize::from(mark.cell()) * usize::from(self.size) + mark.digit()
    }

    /// Where a claim is, if it is on the trail.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn find(&self, claim: Claim) -> Option<usize> {
        let code = self.positions.at(self.key(claim.mark()));
        usize::from(code >> 1).checked_sub(1).filter(|_| (code & 1 != 0) == claim.is_true())
    }

    /// Adds a claim, unless it is there already or there is no room.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn add(
        &mut self,
        kind: Kind,
        claim: Claim,
        a: u16,
        b: u16,
    ) -> Result<(), Contradiction> {
        let (key, truth) = (self.key(claim.mark()), u16::from(claim.is_true()));
        let code = self.positions.at(key);
        if code != 0 && code & 1 == truth || !self.claims.push(Fact::about(kind, claim, a, b)) {
            return Ok(());
        }
        if code != 0 {
            return Err(Contradiction);
        }
        self.positions.set(key, (self.len() as u16) << 1 | truth);
        Ok(())
    }

    /// Adds a claim about a mark on which the trail is silent.
    pub(super) fn suppose(&mut self, claim: Claim) {
        let added = self.add(Kind::SUPPOSED, claim, 0, 0);
        debug_assert!(added.is_ok());
    }

    /// The two claims of a [`Contradiction`].
    pub(super) fn contradiction(&self) -> [usize; 2] {
        let last = self.len().saturating_sub(1);
        [self.find(self.at(last).claim().opposite()).unwrap_or(last), last]
    }

    /// Adds what follows in one link from the claim at the head, and moves the head on. Unless
    /// `wanted` is empty, it has for each cell the only digits that are worth making false.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn follow(
        &mut self,
        board: &UnitBoard<'_>,
        links: Links,
        wanted: &[u32],
    ) -> Result<(), Contradiction> {
        let claim = self.at(self.head).claim();
        self.head += 1;
        if claim.is_true() {
            self.exclude_rivals(board, claim, links, wanted)
        } else {
            self.force_last(board, claim, links)
        }
    }

    #[inline(always)]
    fn exclude_rivals(
        &mut self,
        board: &UnitBoard<'_>,
        cause: Claim,
        links: Links,
        wanted: &[u32],
    ) -> Result<(), Contradiction> {
        let mark = cause.mark();
        let (cell, digit) = (mark.cell(), mark.digit());
        let wanted_in = |cell: u16| wanted.get(usize::from(cell)).copied().unwrap_or(u32::MAX);
        if links == Links::All {
            for other in members(board.options(cell) & wanted_in(cell) & !mark.bit()) {
                self.add(Kind::EXCLUDED, Mark::new(cell, other).is(false), 0, cause.0)?;
            }
        }
        for house_slot in board.house_slots(cell) {
            for slot in members(board.places(house_slot.house(), digit) & !house_slot.bit()) {
                let rival = Mark::new(board.cell_at(house_slot.house(), slot), digit);
                if wanted_in(rival.cell()) & mark.bit() != 0 {
                    self.add(Kind::EXCLUDED, rival.is(false), 0, cause.0)?;
                }
            }
        }
        if board.has_neighbours { self.exclude_neighbours(board, cause, links) } else { Ok(()) }
    }

    #[inline(never)]
    fn exclude_neighbours(
        &mut self,
        board: &UnitBoard<'_>,
        cause: Claim,
        links: Links,
    ) -> Result<(), Contradiction> {
        let linked = if links == Links::All { u32::MAX } else { cause.mark().bit() };
        for (cell, digits) in Neighbours::of(board.rules, cause.mark()) {
            for digit in members(digits & linked & board.options(cell)) {
                self.add(Kind::EXCLUDED, Mark::new(cell, digit).is(false), 0, cause.0)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn force_last(
        &mut self,
        board: &UnitBoard<'_>,
        cause: Claim,
        links: Links,
    ) -> Result<(), Contradiction> {
        let mark = cause.mark();
        let (cell, digit) = (mark.cell(), mark.digit());
        if links != Links::OneDigit
            && let Some(last) = only(board.options(cell) & !mark.bit())
        {
            self.add(Kind::LAST, Mark::new(cell, last).is(true), Unit::of_cell(cell).0, cause.0)?;
        }
        if links != Links::ThroughCells {
            for house_slot in board.house_slots(cell) {
                if let Some(slot) =
                    only(board.places(house_slot.house(), digit) & !house_slot.bit())
                {
                    let last = Mark::new(board.cell_at(house_slot.house(), slot), digit);
                    self.add(Kind::LAST, last.is(true), house_slot.unit(digit).0, cause.0)?;
                }
            }
        }
        Ok(())
    }

    /// Follows some more claims, and strikes the false ones from the board.
    #[inline(never)]
    pub(super) fn spread(
        &mut self,
        board: &mut UnitBoard<'_>,
        links: Links,
    ) -> Result<(), Contradiction> {
        let end = self.head + STRIDE;
        while self.head < self.len().min(end) {
            let claim = self.at(self.head).claim();
            if !claim.is_true() {
                board.toggle(claim.mark());
            }
            self.follow(board, links, &[])?;
        }
        Ok(())
    }

    /// Opens the marks that [`Self::spread`] struck for the claims from `base` on, and forgets those.
    #[inline(never)]
    pub(super) fn unspread(&mut self, board: &mut UnitBoard<'_>, base: usize) {
        for claim in (base..self.head).map(|index| self.at(index).claim()) {
            if !claim.is_true() {
                board.toggle(claim.mark());
            }
        }
        self.forget(base);
    }

    /// Forgets the claims from `base` on.
    #[inline(never)]
    pub(super) fn forget(&mut self, base: usize) {
        for index in base..self.len() {
            let claim = self.at(index).claim();
            // The last claim of a contradiction has no position of its own.
            if index + 1 < self.len() || self.find(claim).is_some() {
                self.positions.set(self.key(claim.mark()), 0);
            }
        }
        self.claims.truncate(base);
        self.head = base;
    }

    /// Flags a claim as needed for some ends of a proof, a bit for each.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn flag(&mut self, index: usize, ends: u8) {
        let claim = self.at(index);
        self.claims.set(index, Fact { depth: claim.depth | ends, ..claim });
    }

    /// Clears the flags of a claim, and returns it as it was.
    #[inline(always)]
    pub(super) fn unflag(&mut self, index: usize) -> Fact {
        let claim = self.at(index);
        self.claims.set(index, Fact { depth: 0, ..claim });
        claim
    }

    /// Flags the claims before `limit` that make marks of a unit false.
    #[inline(never)]
    pub(super) fn flag_struck(
        &mut self,
        board: &UnitBoard<'_>,
        unit: Unit,
        limit: usize,
        ends: u8,
    ) {
        for slot in 0..board.size.into() {
            if let Some(index) = self.find(board.member(unit, slot).is(false))
                && index < limit
            {
                self.flag(index, ends);
            }
        }
    }

    /// Passes the flags of the claim at `index` on to its causes.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn flag_causes(&mut self, board: &UnitBoard<'_>, record: &Record<'_>, index: usize) {
        let claim = self.at(index);
        let ends = claim.depth;
        match claim.kind {
            Kind::EXCLUDED => self.flag_claim(Claim(claim.b), ends),
            Kind::LAST => self.flag_struck(board, Unit(claim.a), index, ends),
            Kind::NO_ROOM => {
                self.flag_struck(board, Unit(claim.a), index, ends);
                self.flag_struck(board, Unit(claim.b), index, ends);
            }
            Kind::NO_SUM => {
                for &cell in board.rules.cage(claim.a).cells {
                    self.flag_struck(board, Unit::of_cell(cell), index, ends);
                }
            }
            Kind::PROVED => {
                let facts = record.since(proof_of(claim) + 1);
                for premise in facts.take_while(|fact| fact.kind == Kind::PREMISE) {
                    self.flag_claim(premise.claim(), ends);
                }
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn flag_claim(&mut self, claim: Claim, ends: u8) {
        let index = self.find(claim);
        debug_assert!(index.is_some());
        index.into_iter().for_each(|index| self.flag(index, ends));
    }
}

/// Where the proof of a `PROVED` claim is in the record.
pub(super) fn proof_of(claim: Fact) -> usize {
    (u32::from(claim.a) | u32::from(claim.b) << 16) as usize
}
