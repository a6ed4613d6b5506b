//! The caller's scratch words: carving typed arrays out of them, and recognising them later.

use bytemuck::Pod;

use crate::Error;
use crate::bits::stir;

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
        let sum = checksum(workspace, covered);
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
            && checksum(workspace, self.covered as usize) == self.sum;
        if is_intact { Ok(()) } else { Err(Error::WrongWorkspace) }
    }
}

/// The second sum weighs each word by its place. The rotation spreads a word's high bits, which
/// plain sums would lose to overflow. The checksum of no words is not 0, so nothing matches
/// [`Seal::NONE`].
#[inline(never)]
fn checksum(words: &[u64], covered: usize) -> u32 {
    let (mut sum, mut weighted) = (0_u32, 1_u32);
    for &half in bytemuck::must_cast_slice::<u64, u32>(&words[..covered.min(words.len())]) {
        sum = sum.wrapping_add(half).rotate_left(7);
        weighted = weighted.wrapping_add(sum);
    }
    stir(stir(0, sum), weighted)
}

/// A [`Seal`] for searches that cannot spare the time or the flash for a checksum. It covers only the
/// first word, which is a stamp that changes at each step.
#[derive(Clone, Copy, Debug)]
#[cfg(feature = "ffi")]
pub(crate) struct Stamp {
    len: usize,
    value: u32,
}

#[cfg(feature = "ffi")]
impl Stamp {
    /// Searches that may meet in one workspace should have different seeds.
    #[inline(always)]
    pub(crate) fn new(workspace: &[u64], seed: u32) -> Self {
        Self { len: workspace.len(), value: seed }
    }

    /// The length of the workspace that was stamped.
    #[inline(always)]
    pub(crate) fn words(&self) -> usize {
        self.len
    }

    /// Whether `workspace` has the length and the latest stamp.
    #[inline(always)]
    pub(crate) fn is_on(&self, workspace: &[u64]) -> bool {
        workspace.len() == self.len && workspace.first() == Some(&self.value.into())
    }

    /// Writes the next stamp, and returns the other words.
    #[inline(always)]
    pub(crate) fn renew<'w>(&mut self, workspace: &'w mut [u64]) -> &'w mut [u64] {
        self.value = stir(self.value, u32::from_le_bytes(*b"Svar"));
        workspace.split_first_mut().map_or(&mut [], |(stamp, rest)| {
            *stamp = self.value.into();
            rest
        })
    }
}
