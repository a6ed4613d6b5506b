//! The cells that a cage or a rule of distance ties to a cell.

use core::slice;

use super::mark::Mark;
use crate::sudoku::variant::rules::rule::Rule;
use crate::sudoku::variant::rules::shape::Reach;
use crate::sudoku::variant::rules::view::Rules;

/// Whether there is a rule of distance: anti-knight, anti-king or non-consecutive.
pub(crate) fn has_distances(rules: Rules<'_>) -> bool {
    rules.has_pairs() || rules.has(Rule::NonConsecutive)
}

/// The cells in which cages and rules of distance set digits against a mark, each with those digits, open or not.
/// It does not borrow the board, so the caller may strike them as it goes.
pub(super) struct Neighbours<'a> {
    mark: Mark,
    caged: slice::Iter<'a, u16>,
    apart: Reach,
    beside: Reach,
}

impl<'a> Neighbours<'a> {
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn of(rules: Rules<'a>, mark: Mark) -> Self {
        let cell = mark.cell();
        let caged = rules.cage_of(cell).map_or(&[][..], |cage| rules.cage(cage).cells).iter();
        Self { mark, caged, apart: rules.apart_from(cell), beside: rules.beside(cell) }
    }
}

impl Iterator for Neighbours<'_> {
    type Item = (u16, u32);

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline(always))]
    fn next(&mut self) -> Option<(u16, u32)> {
        let (own, digit) = (self.mark.cell(), self.mark.bit());
        let caged = self.caged.find(|&&cell| cell != own).copied();
        match caged.or_else(|| self.apart.next()) {
            Some(cell) => Some((cell, digit)),
            None => Some((self.beside.next()?, digit << 1 | digit >> 1)),
        }
    }
}
