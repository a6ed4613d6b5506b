//! The caller's scratch words: carving typed arrays out of them, and recognising them later.

use bytemuck::Pod;

use crate::Error;
use crate::bits::checksum;

/// The part of a workspace that has not been handed out yet.
pub(crate) struct Arena<'a>(&'a mut [u8]);

impl<'a> Arena<'a> {
    pub(crate) fn new(workspace: &'a mut [u64]) -> Self {
        Self(bytemuck::must_cast_slice_mut(workspace))
    }

    /// Takes one value with arbitrary contents, or nothing if it does not fit.
    pub(crate) fn one<T: Pod>(&mut self) -> Option<&'a mut T> {
        self.slice(1)?.first_mut()
    }

    pub(crate) fn bytes_left(&self) -> usize {
        self.0.len()
    }

    /// Takes `len` values with arbitrary contents, or nothing if they do not fit.
    pub(crate) fn slice<T: Pod>(&mut self, len: usize) -> Option<&'a mut [T]> {
        let padding = self.0.as_ptr().addr().wrapping_neg() % align_of::<T>();
        let end = len.checked_mul(size_of::<T>())?.checked_add(padding)?;
        if end > self.0.len() {
            return None;
        }
        let (taken, rest) = core::mem::take(&mut self.0).split_at_mut_checked(end)?;
        self.0 = rest;
        bytemuck::try_cast_slice_mut(taken.get_mut(padding..)?).ok()
    }
}

/// The words that an [`Arena`] needs for `len` values, however they fall in memory.
#[cfg(vectors)]
pub(crate) const fn words_for<T>(len: usize) -> usize {
    (len * size_of::<T>() + align_of::<T>().saturating_sub(8)).div_ceil(8)
}

/// What a paused search remembers of a workspace that it has handed back, to notice if it is given
/// another: its length, and a checksum of its first words. docs/design.md says which each search covers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seal {
    len: u32,
    covered: u32,
    sum: u32,
}

impl Seal {
    /// No workspace matches it.
    pub(crate) const NONE: Self = Self { len: 0, covered: 0, sum: 0 };

    /// Seals `workspace`, with a checksum of its first `covered` words.
    #[inline(always)]
    pub(crate) fn new(workspace: &[u64], covered: usize) -> Self {
        debug_assert!(covered <= workspace.len() && u32::try_from(workspace.len()).is_ok());
        let sum = sum_of_first(covered, workspace);
        Self { len: workspace.len() as u32, covered: covered as u32, sum }
    }

    /// The length of the workspace that was sealed.
    #[inline(always)]
    pub(crate) fn words(&self) -> usize {
        self.len as usize
    }

    /// Checks that `workspace` starts with the one that was sealed.
    #[inline(always)]
    pub(crate) fn check(&self, workspace: &[u64]) -> Result<(), Error> {
        let is_intact = workspace.len() >= self.words()
            && sum_of_first(self.covered as usize, workspace) == self.sum;
        if is_intact { Ok(()) } else { Err(Error::WrongWorkspace) }
    }
}

#[inline(always)]
fn sum_of_first(covered: usize, workspace: &[u64]) -> u32 {
    checksum(bytemuck::must_cast_slice(&workspace[..covered.min(workspace.len())]))
}
