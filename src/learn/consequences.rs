//! For each literal, a list of what it sets off.
//!
//! The lists are short and of all lengths, so a loop over each would mostly end in a mispredicted
//! branch. They are instead copied end to end, in whole blocks, for one long loop to go through.

use super::literal::Literal;
use super::stack::Stack;
use crate::lookup::Lookup;
use crate::workspace::Arena;

/// Whatever lists are copied from or to needs room for this many more items.
pub(super) const BLOCK: usize = 8;

/// Something that a fact bears on, and the literal that has failed with that fact.
pub(super) type Consequence = [u16; 2];

pub(super) struct Consequences<'a> {
    /// The list of a literal is `items[starts[literal]..starts[literal + 1]]`.
    starts: &'a mut [u32],
    items: &'a mut [Consequence],
}

impl<'a> Consequences<'a> {
    pub(super) fn carve(arena: &mut Arena<'a>, literals: usize, items: usize) -> Option<Self> {
        Some(Self { starts: arena.slice(literals + 1)?, items: arena.slice(items + BLOCK)? })
    }

    /// The first pass of a counting sort: a literal's list will get this many more items.
    #[inline(always)]
    pub(super) fn reserve(&mut self, failed: Literal, count: u32) {
        self.starts.update(failed, |reserved| reserved + count);
    }

    /// Turns each count into its list's end, from where [`Self::add`] moves it to the start.
    pub(super) fn lay_out(&mut self) {
        let mut total = 0;
        for count in &mut *self.starts {
            total += *count;
            *count = total;
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, failed: Literal, target: u16) {
        self.items.set(self.starts.update(failed, |end| end - 1), [target, failed]);
    }

    /// Pushes what is set off when a literal fails.
    #[inline(always)]
    pub(super) fn gather(&self, failed: Literal, onto: &mut Stack<'_, Consequence>) {
        let [start, end] = [0, 1].map(|next| self.starts.at(usize::from(failed) + next) as usize);
        onto.extend_in_blocks::<BLOCK>(self.items, start..end);
    }
}
