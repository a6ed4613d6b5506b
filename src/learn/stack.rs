//! A list in the workspace.

use core::ops::{Deref, DerefMut, Range};

use bytemuck::Pod;

use crate::lookup::Lookup;
use crate::workspace::Arena;

pub(super) struct Stack<'a, T> {
    len: &'a mut u32,
    items: &'a mut [T],
}

impl<'a, T: Pod> Stack<'a, T> {
    pub(super) fn carve(arena: &mut Arena<'a>, capacity: usize) -> Option<Self> {
        Some(Self { len: arena.one()?, items: arena.slice(capacity)? })
    }

    #[inline(always)]
    pub(super) fn height(&self) -> u32 {
        *self.len
    }

    #[inline(always)]
    pub(super) fn push(&mut self, item: T) {
        let len = *self.len;
        self.items.set(len, item);
        *self.len = len + 1;
    }

    /// Works on the stack with its height in a register.
    #[inline(always)]
    pub(super) fn locally<R>(&mut self, work: impl FnOnce(&mut Stack<'_, T>) -> R) -> R {
        let mut len = *self.len;
        let result = work(&mut Stack { len: &mut len, items: self.items });
        *self.len = len;
        result
    }

    /// Pushes an item if it is wanted, without a branch. It needs room for it either way.
    #[inline(always)]
    pub(super) fn push_if(&mut self, item: T, is_wanted: bool) {
        let len = *self.len;
        self.items.set(len, item);
        *self.len = len + u32::from(is_wanted);
    }

    /// Pushes a part of `items`. Both lists need room for a block beyond it.
    #[inline(always)]
    pub(super) fn extend_in_blocks<const BLOCK: usize>(&mut self, items: &[T], part: Range<usize>) {
        let (mut from, mut to) = (part.start, *self.len as usize);
        *self.len += (part.end - part.start) as u32;
        while let Some(source) = items.span(from..from + BLOCK).first_chunk::<BLOCK>()
            && let Some(target) = self.items.span_mut(to..to + BLOCK).first_chunk_mut()
        {
            *target = *source;
            (from, to) = (from + BLOCK, to + BLOCK);
            if from >= part.end {
                break;
            }
        }
    }

    /// Pushes the items that are wanted, without a branch. It needs room for one more.
    #[inline(always)]
    pub(super) fn extend_where(&mut self, items: &[T], mut is_wanted: impl FnMut(T) -> bool) {
        let mut len = *self.len;
        for &item in items {
            self.items.set(len, item);
            len += u32::from(is_wanted(item));
        }
        *self.len = len;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<T> {
        *self.len = self.len.checked_sub(1)?;
        Some(self.items.at(*self.len))
    }

    #[inline(always)]
    pub(super) fn truncate(&mut self, len: u32) {
        debug_assert!(len <= *self.len);
        *self.len = len;
    }
}

impl<T: Pod> Deref for Stack<'_, T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        self.items.span(0..*self.len)
    }
}

impl<T: Pod> DerefMut for Stack<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        self.items.span_mut(0..*self.len)
    }
}
