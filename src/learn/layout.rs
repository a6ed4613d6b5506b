//! How a formula lies in the workspace.
//!
//! The workspace starts with a [`Shape`], then the literal of each *atom*, which is a statement
//! under the puzzle's own number for it, and then the pool. The pool starts with records:
//!
//! ```text
//! a limit:     length, how many may fail,  literal, literal, ...
//! a matching:  length, edges at each end,  literal, ends, literal, ends, ...
//! ```

use core::ops::Range;

use super::literal::{Literal, Span};
use crate::lookup::Lookup;
use crate::workspace::Arena;

/// The most ends on either side of a matching.
pub(super) const MAX_ENDS: usize = 64;
pub(super) const RECORD_HEADER: u32 = 2;
/// Implications take memory by the square of a limit's length. Above this they save no time.
const MAX_UNCOUNTED: usize = 8;

/// A [`Shape`] in the workspace.
type Header = [u32; 9];

/// The sizes from which the rest of the workspace is laid out.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub(super) atoms: u32,
    pub(super) variables: u32,
    /// The limits that are counted, the literals in those, and the implications of the others.
    pub(super) limits: u32,
    pub(super) counted: u32,
    pub(super) implications: u32,
    pub(super) matchings: u32,
    /// Where in the pool the limits end, and where the matchings that follow them do.
    pub(super) limits_end: u32,
    pub(super) matchings_end: u32,
    pub(super) blames_causes: bool,
}

impl Shape {
    pub(super) fn read(arena: &mut Arena<'_>) -> Option<Self> {
        let (mut shape, [counts @ .., blames_causes]) = (Self::default(), *arena.one::<Header>()?);
        shape.counts().into_iter().zip(counts).for_each(|(field, count)| *field = count);
        Some(Self { blames_causes: blames_causes != 0, ..shape })
    }

    pub(super) fn write(mut self, [counts @ .., blames_causes]: &mut Header) {
        *counts = self.counts().map(|field| *field);
        *blames_causes = self.blames_causes.into();
    }

    fn counts(&mut self) -> [&mut u32; 8] {
        [
            &mut self.atoms,
            &mut self.variables,
            &mut self.limits,
            &mut self.counted,
            &mut self.implications,
            &mut self.matchings,
            &mut self.limits_end,
            &mut self.matchings_end,
        ]
    }

    /// Where the pool lists every literal in order, so that a lone cause is a span too.
    #[inline(always)]
    pub(super) fn alphabet(self) -> u32 {
        self.matchings_end
    }

    #[inline(always)]
    pub(super) fn lone(self, cause: Literal) -> Span {
        Span { start: self.alphabet() + u32::from(cause), len: 1 }
    }

    /// Where the pool has room for the reason for a dead end.
    #[inline(always)]
    pub(super) fn scratch(self) -> u32 {
        self.alphabet().wrapping_add(2 * self.variables)
    }
}

/// Whether a limit is followed with a count of its slack, and not as implications.
#[inline(always)]
pub(super) fn is_counted(len: usize, may_fail: usize) -> bool {
    may_fail != 1 || len > MAX_UNCOUNTED
}

/// The body and the number of each record in a part of the pool.
pub(super) fn records(pool: &[u16], part: Range<u32>) -> impl Iterator<Item = (Span, u16)> + Clone {
    core::iter::successors(record(pool, part.start, part.end), move |(span, _)| {
        record(pool, span.range().end as u32, part.end)
    })
}

/// The body and the number of the record at `start`, unless that is `end`.
pub(super) fn record(pool: &[u16], start: u32, end: u32) -> Option<(Span, u16)> {
    (start < end)
        .then(|| (Span { start: start + RECORD_HEADER, len: pool.at(start) }, pool.at(start + 1)))
}

pub(super) fn pack_ends(left: usize, right: usize) -> u16 {
    debug_assert!(left < MAX_ENDS && right < MAX_ENDS);
    (left * MAX_ENDS + right) as u16
}

#[inline(always)]
pub(super) fn unpack_ends(ends: u16) -> (usize, usize) {
    (usize::from(ends) / MAX_ENDS % MAX_ENDS, usize::from(ends) % MAX_ENDS)
}
