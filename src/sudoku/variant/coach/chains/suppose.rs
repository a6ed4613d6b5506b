//! Dynamic chains, with a frame for each supposition that is nested in another.
//!
//! A frame follows singles until they run out, and then tries its aids in order. An aid that is a
//! chain takes a *round*: it supposes each open mark in turn and packs the proofs that it finds.
//! Their conclusions join the trail together, the cheapest first, and the frame goes on.

use super::super::desk::{Desk, MAX_FRAMES};
use super::super::mark::{Claim, Mark};
use super::super::record::Kind;
use super::super::slots::{has_several, lowest, without_lowest};
use super::super::technique::Aid;
use super::probe::{Probe, Probing, find_linked};
use super::trail::{Clash, Links};
use crate::lookup::Lookup;

impl Aid {
    fn next(self) -> Option<Self> {
        Some(match self {
            Self::Singles => Self::Cages,
            Self::Cages => Self::LockedDigits,
            Self::LockedDigits => Self::Pairs,
            Self::Pairs => Self::SimpleChains,
            Self::SimpleChains => Self::BranchingChains,
            Self::BranchingChains => Self::DynamicChains,
            Self::DynamicChains => Self::ChainsWithPairs,
            Self::ChainsWithPairs => Self::ChainsWithChains,
            Self::ChainsWithChains => Self::ChainsWithDynamicChains,
            Self::ChainsWithDynamicChains => return None,
        })
    }

    /// For an aid that is a dynamic chain, the last of its own aids.
    fn inner(self) -> Option<Self> {
        match self {
            Self::DynamicChains => Some(Self::Singles),
            Self::ChainsWithPairs => Some(Self::Pairs),
            Self::ChainsWithChains => Some(Self::SimpleChains),
            Self::ChainsWithDynamicChains => Some(Self::DynamicChains),
            _ => None,
        }
    }
}

/// How a supposition ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Clash,
    Calm,
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    /// Where its supposition is on the trail.
    base: u16,
    /// For each aid that is a pattern, the claims that it has seen.
    seen: [u16; 3],
    /// The claims that there were when it turned to this aid.
    known: u16,
    /// Where its proofs begin in the record, and where those of this round do.
    floor: usize,
    round: usize,
    /// The cell that this round has got to, or the part that a pattern has.
    next: u16,
    aid: Aid,
    last_aid: Aid,
}

impl Frame {
    const fn new(base: u16, floor: usize, last_aid: Aid) -> Self {
        let (seen, aid) = ([base; 3], Aid::Singles);
        Self { base, seen, known: base, floor, round: floor, next: 0, aid, last_aid }
    }
}

/// A supposition that is being followed.
#[derive(Clone, Debug)]
pub(super) struct Supposition {
    frames: [Frame; MAX_FRAMES],
    /// The innermost frame.
    top: u8,
    links: Links,
}

impl Supposition {
    pub(super) const IDLE: Self =
        Self { frames: [Frame::new(0, 0, Aid::Singles); MAX_FRAMES], top: 0, links: Links::All };

    pub(super) fn begin(&mut self, desk: &mut Desk<'_>, claim: Claim, links: Links, last_aid: Aid) {
        (self.top, self.links) = (0, links);
        self.frames[0] = Frame::new(0, desk.draft.record.len(), last_aid);
        desk.trail.suppose(claim);
    }

    /// Where the outermost frame's proofs begin in the record.
    pub(super) fn floor(&self) -> usize {
        self.frames[0].floor
    }

    /// Does one unit of work, and returns how the outermost supposition ended if it has.
    #[inline(never)]
    pub(super) fn advance(&mut self, desk: &mut Desk<'_>) -> Option<Ending> {
        let ending = match self.work(desk) {
            Err(Clash) => Ending::Clash,
            Ok(true) => return None,
            Ok(false) => Ending::Calm,
        };
        let Some(outer) = self.top.checked_sub(1) else { return Some(ending) };
        let frame = self.frames.get(usize::from(self.top))?;
        let (base, end) = (frame.base.into(), desk.draft.record.len());
        match ending {
            Ending::Clash => desk.pack_clash(base, self.top + 1),
            Ending::Calm => desk.clear_of_suspicion(self.top, base),
        }
        desk.draft.record.move_down(end, frame.floor);
        desk.trail.unspread(&mut desk.board, base);
        self.top = outer;
        None
    }

    /// Works on the innermost frame, and returns whether it has more to do.
    #[inline(always)]
    fn work(&mut self, desk: &mut Desk<'_>) -> Result<bool, Clash> {
        let level = self.top + 1;
        let Some(frame) = self.frames.get_mut(usize::from(self.top)) else { return Ok(false) };
        match frame.aid {
            Aid::Singles => desk.trail.spread(&mut desk.board, self.links)?,
            Aid::Cages | Aid::LockedDigits | Aid::Pairs => {
                let pattern = frame.aid as usize - Aid::Cages as usize;
                let fresh = frame.seen.at(pattern)..frame.known;
                if !desk.use_patterns(frame.aid, fresh, &mut frame.next)? {
                    return Ok(true);
                }
                frame.seen.set(pattern, frame.known);
            }
            aid => match desk.next_suspect(level, &mut frame.next) {
                None => desk.adopt_proofs(frame.round)?,
                Some(mark) => {
                    self.try_suspect(desk, mark, aid);
                    return Ok(true);
                }
            },
        }
        if desk.trail.head < desk.trail.len() {
            frame.aid = Aid::Singles;
            return Ok(true);
        }
        let Some(aid) = frame.aid.next().filter(|&aid| aid <= frame.last_aid) else {
            return Ok(false);
        };
        (frame.aid, frame.next) = (aid, 0);
        (frame.known, frame.round) = (desk.trail.len() as u16, desk.draft.record.len());
        if aid >= Aid::SimpleChains {
            desk.suspect_all(level);
        }
        if aid == Aid::SimpleChains {
            find_linked(&desk.board, desk.draft.scratch);
        }
        Ok(true)
    }

    #[inline(never)]
    fn try_suspect(&mut self, desk: &mut Desk<'_>, mark: Mark, aid: Aid) {
        let (base, level) = (desk.trail.len(), self.top + 1);
        if base == desk.trail.claims.slots.len() {
            desk.draft.at.is_cramped = true;
        } else if let Some(last_aid) = aid.inner() {
            let frame = self.frames.get_mut(usize::from(level));
            debug_assert!(frame.is_some());
            let Some(frame) = frame else { return };
            (*frame, self.top) =
                (Frame::new(base as u16, desk.draft.record.len(), last_aid), level);
            desk.trail.suppose(mark.is(true));
        } else {
            let probe = if aid == Aid::SimpleChains {
                desk.trail.probe_chain(&desk.board, desk.draft.scratch, mark, Links::All, u16::MAX)
            } else {
                let mut probing = Probing::ANY;
                desk.trail.suppose(mark.is(true));
                while !desk.trail.probe_branches(&desk.board, &mut probing) {}
                probing.found
            };
            match probe {
                Probe::Harmless => desk.clear_of_suspicion(level, base),
                _ => desk.pack_probe(probe, base, level + 1),
            }
            desk.trail.forget(base);
        }
    }
}

// Each level of nesting has a set of *suspects* for each cell: the digits yet to be supposed. Level 0
// is the hunt's, which supposes the opposite of the truth; the others suppose that a mark is true.
impl Desk<'_> {
    #[inline(always)]
    fn suspects_of(&self, level: u8, cell: u16) -> usize {
        usize::from(level) * usize::from(self.board.cell_count) + usize::from(cell)
    }

    #[inline(never)]
    pub(super) fn suspect_all(&mut self, level: u8) {
        for cell in self.board.cells() {
            let digits = self.board.options(cell);
            self.suspects
                .set(self.suspects_of(level, cell), if has_several(digits) { digits } else { 0 });
        }
    }

    /// Takes the next suspect, from `cell` on.
    #[inline(never)]
    pub(super) fn next_suspect(&mut self, level: u8, cell: &mut u16) -> Option<Mark> {
        while *cell < self.board.cell_count {
            let index = self.suspects_of(level, *cell);
            let digits = self.suspects.at(index);
            if digits != 0 {
                self.suspects.set(index, without_lowest(digits));
                return Some(Mark::new(*cell, lowest(digits)));
            }
            *cell += 1;
        }
        None
    }

    /// The supposition at `base` led to nothing, so neither can any claim that it led to.
    #[inline(never)]
    pub(super) fn clear_of_suspicion(&mut self, level: u8, base: usize) {
        for claim in self.trail.claims.since(base).map(|fact| fact.claim()) {
            let mark = claim.mark();
            if claim.is_true() != (level == 0 && self.is_true(mark)) {
                self.suspects
                    .update(self.suspects_of(level, mark.cell()), |digits| digits & !mark.bit());
            }
        }
    }

    /// Adds the conclusions of the proofs from `round` on, the cheapest first.
    #[inline(never)]
    fn adopt_proofs(&mut self, round: usize) -> Result<(), Clash> {
        let (record, mut next_cost) = (&self.draft.record, Some(0));
        while let Some(cost) = next_cost.take() {
            let mut at = round;
            while at < record.len() {
                let proof = record.at(at);
                if proof.b == cost {
                    self.trail.add(
                        Kind::PROVED,
                        proof.claim(),
                        at as u16,
                        (at as u32 >> 16) as u16,
                    )?;
                } else if proof.b > cost && next_cost.is_none_or(|next| proof.b < next) {
                    next_cost = Some(proof.b);
                }
                at += 1 + usize::from(proof.a);
            }
        }
        Ok(())
    }
}
