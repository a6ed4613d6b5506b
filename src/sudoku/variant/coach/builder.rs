//! Builds the step that is being found. A technique first notes what it would strike, and goes on to
//! describe its pattern only if that is something.

use core::ops::Range;

use super::board::UnitBoard;
use super::mark::{Mark, Unit, members, only};
use super::record::{Fact, Kind, Record};
use super::technique::{Technique, Techniques};

/// Which of its arguments a technique used, where it has several.
#[derive(Clone, Copy)]
pub(super) enum Form {
    /// The ways out of a deadly pattern are all in one cell,
    OneCell,
    /// or all one digit,
    OneDigit,
    /// or complete a naked set,
    NakedSet,
    /// or share two cells with a digit that has no other place.
    Confined,
    /// The cells of a house sum lie inside the houses,
    Inside,
    /// or outside them.
    Outside,
}

/// A step's technique, and its score in tenths.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub(super) technique: Technique,
    pub(super) score: u8,
}

/// The part of a [`StepBuilder`] that outlives a pause.
#[derive(Clone, Copy, Debug)]
pub(super) struct StepProgress {
    /// Where the step's facts begin in the record.
    pub(super) start: usize,
    /// Where the best step so far ends, and the attempt at another begins.
    pub(super) attempt: usize,
    pub(super) best: Option<Finding>,
    /// Whether a step may have been missed for want of room.
    pub(super) is_out_of_space: bool,
    /// Where the next look at the same part goes on, or 0 if the part is finished.
    pub(super) resume: u32,
}

impl StepProgress {
    pub(super) const NONE: Self =
        Self { start: 0, attempt: 0, best: None, is_out_of_space: false, resume: 0 };
}

pub(super) struct StepBuilder<'a> {
    pub(super) record: Record<'a>,
    /// For the looks at one part of the grid, or one round of probes.
    pub(super) scratch: &'a mut [u32],
    pub(super) allowed: Techniques,
    pub(super) at: StepProgress,
}

impl StepBuilder<'_> {
    #[inline(never)]
    pub(super) fn note(&mut self, kind: Kind, subject: u16) {
        self.record.push(Fact::new(kind, subject));
    }

    pub(super) fn house(&mut self, house: u8) {
        self.note(Kind::HOUSE, house.into());
    }

    /// Notes some digits of a cell.
    #[inline(never)]
    pub(super) fn digits(&mut self, kind: Kind, cell: u16, digits: u32) {
        members(digits).for_each(|digit| self.note(kind, Mark::new(cell, digit).0));
    }

    /// Notes the marks in some slots of a unit.
    #[inline(never)]
    pub(super) fn slots(&mut self, board: &UnitBoard<'_>, kind: Kind, unit: Unit, slots: u32) {
        members(slots).for_each(|slot| self.note(kind, board.member(unit, slot).0));
    }

    /// Notes that the step rests on a unit, whose open marks are of this `kind`.
    #[inline(never)]
    pub(super) fn rest_on(&mut self, board: &UnitBoard<'_>, kind: Kind, unit: Unit) {
        self.note(Kind::BASIS, unit.0);
        self.slots(board, kind, unit, board.open(unit));
    }

    fn strikes(&self) -> impl Iterator<Item = Mark> {
        let facts = self.record.since(self.at.attempt);
        facts.filter(|fact| fact.kind == Kind::STRIKE).map(Fact::mark)
    }

    /// Strikes each mark that is a rival of all of `marks`, one of which must be true.
    #[inline(never)]
    pub(super) fn strike_rivals(&mut self, board: &UnitBoard<'_>, marks: &[Mark]) {
        self.strike_rivals_of(board, marks.iter().copied());
    }

    /// [`Self::strike_rivals`] for marks that are not in a list.
    #[inline(always)]
    pub(super) fn strike_rivals_of(
        &mut self,
        board: &UnitBoard<'_>,
        mut marks: impl Iterator<Item = Mark> + Clone,
    ) {
        let Some(first) = marks.next() else { return };
        for rival in &mut board.rivals(first) {
            if marks.clone().all(|other| board.are_rivals(rival, other)) {
                self.strike_once(rival);
            }
        }
    }

    #[inline(never)]
    fn strike_once(&mut self, mark: Mark) {
        if self.strikes().all(|struck| struck != mark) {
            self.note(Kind::STRIKE, mark.0);
        }
    }

    /// Ends a look with nothing found yet. The next will go on from `resume`, which is not 0, and
    /// will find the scratch as it is.
    pub(super) fn pause(&mut self, resume: u32) -> Option<()> {
        self.at.resume = resume;
        None
    }

    /// Where the last look paused, or 0 for a new part.
    pub(super) fn resume(&mut self) -> u32 {
        core::mem::take(&mut self.at.resume)
    }

    pub(super) fn is_looking(&self) -> bool {
        self.at.resume != 0
    }

    /// `Some` if the attempt has noted anything.
    #[inline(always)]
    pub(super) fn has_effect(&self) -> Option<()> {
        (self.record.len() > self.at.attempt).then_some(())
    }

    /// Places a hidden single that the strikes leave in one of `houses`, or else drops the attempt.
    #[inline(never)]
    pub(super) fn yield_single(&mut self, board: &UnitBoard<'_>, houses: Range<u8>) -> Option<()> {
        let single = self.strikes().find_map(|struck| {
            board
                .house_slots(struck.cell())
                .filter(|house_slot| houses.contains(&house_slot.house()))
                .find_map(|house_slot| {
                    let alike = self.strikes().filter(|other| other.digit() == struck.digit());
                    let lost =
                        alike.filter_map(|other| board.slot_in(house_slot.house(), other.cell()));
                    let unit = house_slot.unit(struck.digit());
                    let left =
                        lost.fold(board.open(unit), |left, house_slot| left & !house_slot.bit());
                    Some(board.member(unit, only(left)?))
                })
        });
        self.drop_attempt();
        single.map(|mark| self.note(Kind::PLACE, mark.0))
    }

    #[inline(always)]
    pub(super) fn drop_attempt(&mut self) {
        self.record.truncate(self.at.attempt);
        self.at.is_out_of_space |= core::mem::take(&mut self.record.extent.has_overflowed);
    }

    /// Whether a step would be kept in the place of the best so far.
    pub(super) fn would_keep(&self, found: Finding) -> bool {
        self.allowed.contains(found.technique)
            && self.at.best.is_none_or(|best| found.score < best.score)
    }

    /// Ends the attempt, and keeps it if it is whole and the best so far.
    #[inline(never)]
    pub(super) fn offer(&mut self, found: Finding) {
        if self.would_keep(found) && !self.record.extent.has_overflowed {
            self.record.move_down(self.at.attempt, self.at.start);
            (self.at.attempt, self.at.best) = (self.record.len(), Some(found));
        }
        self.drop_attempt();
    }

    /// Begins a step at the end of the record, or returns `None` if there is no room.
    pub(super) fn begin(&mut self) -> Option<()> {
        let has_room = self.record.push(Fact::new(Kind::STEP, 0));
        let start = self.record.len();
        self.record.extent.has_overflowed = false;
        self.at = StepProgress {
            start,
            attempt: start,
            is_out_of_space: !has_room,
            ..StepProgress::NONE
        };
        has_room.then_some(())
    }

    /// Forgets what has been found, and stays on the same step.
    pub(super) fn restart(&mut self) {
        (self.at.attempt, self.at.best) = (self.at.start, None);
        self.drop_attempt();
    }

    /// Ends the step, with the attempt that was kept or else with no trace.
    pub(super) fn end(&mut self, found: Option<Finding>) {
        let head = self.at.start.saturating_sub(1);
        match found {
            Some(Finding { technique, score }) => {
                let step = Fact::new(Kind::STEP, technique as u16);
                self.record.set(head, Fact { a: score.into(), ..step });
            }
            None => self.record.truncate(head),
        }
    }
}
