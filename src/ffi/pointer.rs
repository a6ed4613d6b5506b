//! Turns C pointers into checked Rust values.
//!
//! Every constructor has the same safety condition, the header's contract: a non-null pointer is
//! valid for its length, and overlaps no other, for as long as the result lives.
//!
//! An output or a new workspace may be uninitialised, and a Rust reference must never point at such
//! memory. So it is either written through a raw pointer, or cleared before it is borrowed.

use core::ffi::{c_char, c_int, c_void};
use core::ops::ControlFlow;
use core::ptr::NonNull;
use core::slice;

use bytemuck::Pod;

use super::status::*;
use crate::Tally;
use crate::workspace::Seal;

#[inline(always)]
pub(super) fn checked<T>(pointer: *const T) -> Checked<NonNull<T>> {
    match NonNull::new(pointer.cast_mut()) {
        None => Err(Failure(GRIDLET_ERROR_NULL)),
        Some(pointer) if !pointer.is_aligned() => Err(Failure(GRIDLET_ERROR_MISALIGNED)),
        Some(pointer) => Ok(pointer),
    }
}

/// A required input.
#[inline(always)]
pub(super) unsafe fn input<'a, T>(pointer: *const T) -> Checked<&'a T> {
    // SAFETY: checked, and valid by the header's contract.
    Ok(unsafe { checked(pointer)?.as_ref() })
}

/// An input array.
#[inline(always)]
pub(super) unsafe fn input_slice<'a, T>(pointer: *const T, len: usize) -> Checked<&'a [T]> {
    // SAFETY: checked, and valid by the header's contract.
    Ok(unsafe { slice::from_raw_parts(checked(pointer)?.as_ptr(), len) })
}

/// An input array that may be left out, as NULL with a length of 0.
#[inline(always)]
pub(super) unsafe fn optional_slice<'a, T>(
    pointer: *const T,
    len: usize,
) -> Checked<Option<&'a [T]>> {
    if pointer.is_null() && len == 0 {
        return Ok(None);
    }
    // SAFETY: the caller's.
    unsafe { input_slice(pointer, len) }.map(Some)
}

/// Reserved words must be zero, so that a later release can give them a meaning.
#[inline(always)]
pub(super) fn check_reserved<T: Default + PartialEq>(words: &[T]) -> Checked<()> {
    if words.iter().all(|word| *word == T::default()) {
        Ok(())
    } else {
        Err(Failure(GRIDLET_ERROR_BAD_OPTION))
    }
}

/// An array to write to, in a call that has no callback. It is cleared, so this comes after every
/// other check: an error must write nothing.
#[inline(always)]
pub(super) unsafe fn cleared_slice<'a, T: Pod>(
    pointer: *mut T,
    len: usize,
) -> Checked<&'a mut [T]> {
    let start = checked(pointer)?;
    // SAFETY: checked, and valid by the header's contract. Zero is a value of any `Pod`.
    unsafe {
        if cfg!(small) {
            // A C library's `memset` is large, or goes byte by byte.
            (0..len).for_each(|at| start.add(at).write_volatile(T::zeroed()));
        } else {
            start.write_bytes(0, len);
        }
        Ok(slice::from_raw_parts_mut(start.as_ptr(), len))
    }
}

/// An array to read and write, which the caller or an earlier call has initialised.
#[inline(always)]
pub(super) unsafe fn kept_slice<'a, T>(pointer: *mut T, len: usize) -> Checked<&'a mut [T]> {
    // SAFETY: checked, and valid and initialised by the header's contract.
    Ok(unsafe { slice::from_raw_parts_mut(checked(pointer)?.as_ptr(), len) })
}

/// Checks a buffer's length and returns the part that is needed.
#[inline(always)]
pub(super) fn room(len: usize, needed: usize) -> Checked<usize> {
    if len < needed { Err(Failure(GRIDLET_ERROR_BUFFER_TOO_SHORT)) } else { Ok(needed) }
}

/// Up to `wanted` words of a new workspace, cleared.
#[inline(always)]
pub(super) unsafe fn fresh_workspace<'a>(
    pointer: *mut c_void,
    bytes: usize,
    wanted: usize,
) -> Checked<&'a mut [u64]> {
    if bytes == 0 {
        return Ok(&mut []);
    }
    // SAFETY: the caller's.
    unsafe { cleared_slice(pointer.cast(), wanted.min(bytes / 8)) }
}

/// Like [`fresh_workspace`], but it is checked to have `least` words before any is written.
#[inline(never)]
pub(super) unsafe fn required_workspace<'a>(
    pointer: *mut c_void,
    bytes: usize,
    least: usize,
    wanted: usize,
) -> Checked<&'a mut [u64]> {
    debug_assert!(least > 0);
    if bytes / 8 < least {
        return Err(Failure(GRIDLET_ERROR_WORKSPACE_TOO_SMALL));
    }
    // SAFETY: the caller's.
    unsafe { cleared_slice(pointer.cast(), wanted.min(bytes / 8)) }
}

/// The workspace of a paused search, if it matches the seal.
#[inline(never)]
pub(super) unsafe fn sealed_workspace<'a>(
    pointer: *mut c_void,
    bytes: usize,
    seal: &Seal,
) -> Checked<&'a mut [u64]> {
    if bytes / 8 < seal.words() {
        return Err(Failure(GRIDLET_ERROR_WRONG_WORKSPACE));
    }
    // SAFETY: the caller's.
    let workspace = unsafe { kept_slice(pointer.cast(), seal.words()) }?;
    seal.check(workspace)?;
    Ok(workspace)
}

/// The workspace of a paused search. `cleared` is what its `_init` asked of [`fresh_workspace`].
#[inline(always)]
pub(super) unsafe fn used_workspace<'a>(
    pointer: *mut c_void,
    bytes: usize,
    cleared: usize,
) -> Checked<&'a mut [u64]> {
    if bytes == 0 {
        return Ok(&mut []);
    }
    // SAFETY: the caller's.
    unsafe { kept_slice(pointer.cast(), cleared.min(bytes / 8)) }
}

/// Somewhere to put a result. It stays a raw pointer, because C may use it inside a callback.
pub(super) struct Output<T>(Option<NonNull<T>>);

impl<T> Output<T> {
    pub(super) const NONE: Self = Self(None);

    #[inline(always)]
    pub(super) unsafe fn required(pointer: *mut T) -> Checked<Self> {
        Ok(Self(Some(checked(pointer)?)))
    }

    #[inline(always)]
    pub(super) unsafe fn optional(pointer: *mut T) -> Checked<Self> {
        Ok(Self(if pointer.is_null() { None } else { Some(checked(pointer)?) }))
    }

    #[inline(always)]
    pub(super) fn write(&self, value: T) {
        if let Some(pointer) = self.0 {
            // SAFETY: checked, and valid by the constructor's condition.
            unsafe { pointer.write(value) }
        }
    }
}

impl<T: Copy> Output<T> {
    /// Like [`Self::write`], without passing a large value through the stack.
    #[inline(always)]
    pub(super) fn copy(&self, value: &T) {
        if let Some(pointer) = self.0 {
            // SAFETY: checked, and valid by the constructor's condition; `value` is ours.
            unsafe { pointer.as_ptr().copy_from_nonoverlapping(value, 1) }
        }
    }

    /// Element `index` of an array, which must have more elements than that.
    #[inline(always)]
    pub(super) unsafe fn nth(&self, index: usize) -> Self {
        // SAFETY: the caller's.
        Self(self.0.map(|first| unsafe { first.add(index) }))
    }

    /// Writes the elements of an array, which must have room for them all.
    #[inline(always)]
    pub(super) unsafe fn write_all(&self, values: impl Iterator<Item = T>) {
        // SAFETY: the caller's.
        values.enumerate().for_each(|(index, value)| unsafe { self.nth(index) }.write(value));
    }
}

impl Output<u8> {
    /// Writes an array, which must have room for these bytes.
    #[inline(always)]
    pub(super) unsafe fn write_bytes(&self, bytes: &[u8]) {
        if let Some(start) = self.0 {
            Buffer { start, len: bytes.len() }.write(bytes);
        }
    }
}

impl Output<u64> {
    /// Writes the count of an enumeration and returns its status.
    #[inline(always)]
    pub(super) fn report(&self, tally: Tally) -> gridlet_status {
        self.write(tally.found);
        if tally.stopped { GRIDLET_STOPPED } else { GRIDLET_OK }
    }
}

/// A buffer that solutions are copied into. Like [`Output`], it never becomes a reference: the
/// optimiser could then hand a callback stale bytes.
pub(super) struct Buffer {
    start: NonNull<u8>,
    len: usize,
}

impl Buffer {
    #[inline(always)]
    pub(super) unsafe fn new(pointer: *mut u8, len: usize, needed: usize) -> Checked<Self> {
        Ok(Self { start: checked(pointer)?, len: room(len, needed)? })
    }

    /// Copies `bytes` in and returns where they are.
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn write(&self, bytes: &[u8]) -> *const u8 {
        debug_assert!(bytes.len() <= self.len);
        let len = bytes.len().min(self.len);
        // SAFETY: within the checked length, and `bytes` is ours, so the two do not overlap.
        unsafe {
            if cfg!(small) {
                // A loop that the optimiser leaves alone is a tenth of the size of `memcpy`.
                (0..len).zip(bytes).for_each(|(at, &byte)| self.start.add(at).write_volatile(byte));
            } else {
                self.start.as_ptr().copy_from_nonoverlapping(bytes.as_ptr(), len);
            }
        }
        self.start.as_ptr()
    }
}

/// What a callback's return value means.
#[inline(always)]
pub(super) fn reply(stop: c_int) -> ControlFlow<()> {
    if stop == 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

/// Writes `string` and a NUL.
pub(super) unsafe fn write_string(
    string: &[u8],
    text: *mut c_char,
    text_len: usize,
) -> Checked<gridlet_status> {
    let text = checked(text)?.cast::<u8>();
    room(text_len, string.len() + 1)?;
    // SAFETY: the buffer is valid by the header's contract, and has room.
    unsafe {
        text.as_ptr().copy_from_nonoverlapping(string.as_ptr(), string.len());
        text.add(string.len()).write(0);
    }
    Ok(GRIDLET_OK)
}
