//! What the coaches' words share.

use core::ffi::c_char;
use core::slice;

use super::pointer::{Output, cleared_slice};
use super::size::saturated;
use super::status::*;
use crate::{Phrasebook, Stage};

/// A stage by its number, from 1.
#[inline(always)]
pub(super) fn stage_from(stage: u32) -> Checked<Stage> {
    let stage = Stage::ALL.get(saturated(stage).wrapping_sub(1));
    stage.copied().ok_or(Failure(GRIDLET_ERROR_BAD_OPTION))
}

/// A phrasebook from a string, or English from NULL.
///
/// # Safety
/// The header's contract.
#[inline(always)]
pub(super) unsafe fn phrasebook_from<'a>(text: *const c_char) -> Phrasebook<'a> {
    if text.is_null() {
        return Phrasebook::ENGLISH;
    }
    let mut len = 0;
    // SAFETY: the string is valid up to its NUL. The reads are volatile so that the optimiser does
    // not call `strlen`, which a firmware may lack.
    unsafe {
        while text.add(len).read_volatile() != 0 {
            len += 1;
        }
        Phrasebook(slice::from_raw_parts(text.cast(), len))
    }
}

/// Has `write` put a text's bytes from number `first` on into `text`, and ends them with a NUL.
/// `write` returns the length of the whole text, which goes to `total`.
///
/// # Safety
/// The header's contract.
#[inline(always)]
pub(super) unsafe fn write_page(
    write: impl FnOnce(&mut [u8]) -> usize,
    first: usize,
    text: *mut c_char,
    text_len: usize,
    total: &Output<usize>,
) -> Checked<gridlet_status> {
    let bytes = match text_len {
        0 => &mut [],
        // SAFETY: the caller's.
        _ => unsafe { cleared_slice(text.cast(), text_len) }?,
    };
    let page = bytes.split_last_mut().map_or(&mut [][..], |(_nul, page)| page);
    let len = write(page);
    total.write(len);
    Ok(if len.saturating_sub(first) > page.len() { GRIDLET_STOPPED } else { GRIDLET_OK })
}
