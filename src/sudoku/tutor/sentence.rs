//! Hints in English. Firmware that never asks for a sentence links none of this.

use core::fmt::{self, Write};

use super::hint::Hint;
use super::technique::Pattern::{self, *};
use crate::Error;
use crate::sudoku::grid::cell::{Cell, House};
use crate::sudoku::grid::sets::DigitSet;

/// No sentence is longer than this many bytes.
pub const MAX_SENTENCE_LEN: usize = 511;

/// `%d`, `%c`, `%h` and `%k` stand for the hint's digits, cells, houses and cover houses; `%1` to
/// `%4` for single cells; and `%e` for its eliminations.
const fn template(pattern: Pattern) -> &'static str {
    match pattern {
        LastCell => "%1 is the last blank in %h, so it must be %d.",
        HiddenSingle(_) => "The only place for %d in %h is %1.",
        NakedSingle => "%1 can only be %d.",
        Intersection(_) => "The only places for %d in %h are %c, all in %k, so %e.",
        NakedSubset(_) => "In %h, %c use up %d between them, so %e.",
        HiddenSubset(_) => "The only places for %d in %h are %c, so %e.",
        Fish(_) => "Every place for %d in %h is in %k, which uses those up, so %e.",
        Links { .. } => {
            "%d has two places in each of %h. %3 and %4 cannot both have it, so %1 or %2 does, and %e."
        }
        XyWing => "Whichever digit %1 takes, %2 or %3 must be %d, so %e.",
        XyzWing => "One of %c must be %d, so %e.",
        WWing => {
            "%1 and %2 have the same two candidates, and %h keeps them from both taking the other, so one is %d, and %e."
        }
        Rectangle => {
            "If %c held only %d, they could swap and the puzzle would have two solutions. To avoid that, %e."
        }
        BugPlusOne => {
            "Without the %d in %1, every candidate would appear twice in each house, which a unique puzzle cannot have, so %1 is %d."
        }
        Reveal => {
            "No technique that gridlet knows applies here, so this reveals a cell of a solution: %1 is %d."
        }
        Mistake => "The %d in %1 is a mistake.",
    }
}

impl Hint {
    /// The length of what [`Self::write_sentence`] writes.
    #[inline(never)]
    pub fn sentence_len(&self) -> usize {
        let mut len = 0;
        Writer(&mut |_| len += 1).sentence(self);
        len
    }

    /// Writes the hint as an English sentence or two in ASCII, and returns the length.
    ///
    /// # Errors
    /// Too little room. [`MAX_SENTENCE_LEN`] is always enough.
    pub fn write_sentence(&self, text: &mut [u8]) -> Result<usize, Error> {
        let len = self.sentence_len();
        let mut slots = text.get_mut(..len).ok_or(Error::BufferTooShort)?.iter_mut();
        Writer(&mut |byte| slots.next().into_iter().for_each(|slot| *slot = byte)).sentence(self);
        Ok(len)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut result = Ok(());
        Writer(&mut |byte| result = result.and_then(|()| f.write_char(byte.into()))).sentence(self);
        result
    }
}

struct Writer<'a>(&'a mut dyn FnMut(u8));

impl Writer<'_> {
    fn sentence(&mut self, hint: &Hint) {
        let mut template = template(hint.technique().pattern()).bytes();
        while let Some(byte) = template.next() {
            match if byte == b'%' { template.next() } else { None } {
                None => self.0(byte),
                Some(b'd') => self.digits(hint.digits(), " and "),
                Some(b'c') => self.list(hint.cells().iter().copied(), " and ", Self::cell),
                Some(b'h') => self.list(hint.houses(), " and ", Self::house),
                Some(b'k') => self.list(hint.cover_houses(), " and ", Self::house),
                Some(b'e') => self.eliminations(hint),
                Some(number) => hint
                    .cells()
                    .get(usize::from(number.wrapping_sub(b'1')))
                    .into_iter()
                    .for_each(|&cell| self.cell(cell)),
            }
        }
    }

    /// Neighbouring cells that lose the same digits share a clause.
    fn eliminations(&mut self, hint: &Hint) {
        let mut rest = hint.eliminations();
        while let Some(first) = rest.first() {
            let alike = rest.iter().take_while(|other| other.digits == first.digits);
            let len = alike.clone().count();
            self.list(alike.map(|elimination| elimination.cell), " and ", Self::cell);
            self.text(" cannot be ");
            self.digits(first.digits, " or ");
            rest = rest.get(len..).unwrap_or_default();
            self.text(if rest.is_empty() { "" } else { "; " });
        }
    }

    fn list<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        last_joint: &str,
        write: fn(&mut Self, T),
    ) {
        let mut items = items.peekable();
        let mut is_first = true;
        while let Some(item) = items.next() {
            if !core::mem::take(&mut is_first) {
                self.text(if items.peek().is_some() { ", " } else { last_joint });
            }
            write(self, item);
        }
    }

    fn digits(&mut self, digits: DigitSet, last_joint: &str) {
        self.list(digits.iter(), last_joint, |writer, digit| writer.0(b'0' + digit));
    }

    fn cell(&mut self, cell: Cell) {
        [b'r', b'1' + cell.row(), b'c', b'1' + cell.column()].into_iter().for_each(&mut *self.0);
    }

    fn house(&mut self, house: House) {
        self.text(house.kind().name());
        [b' ', b'1' + house.number()].into_iter().for_each(&mut *self.0);
    }

    fn text(&mut self, text: &str) {
        text.bytes().for_each(&mut *self.0);
    }
}
