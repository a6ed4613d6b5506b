//! A small module that unpacks the package's large one. src/binary.ts is the other end.
//!
//! LZMA takes a quarter less room than gzip, which is all that npm and most servers do. A browser has
//! no decoder that answers at once, and those in JavaScript take two to three times as long as this.

#![no_std]

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32::{memory_grow, unreachable};
use core::panic::PanicInfo;
use core::{ptr, slice};

use lzma_rust2::{LzmaReader, Read};

const PAGE: usize = 1 << 16;

/// Gives each allocation new pages. There are only a few, and the instance is soon thrown away.
struct Pages;

#[global_allocator]
static PAGES: Pages = Pages;

// SAFETY: new pages are nobody else's, and are aligned for anything that the decoder holds.
unsafe impl GlobalAlloc for Pages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let start = memory_grow::<0>(layout.size().div_ceil(PAGE)).checked_mul(PAGE);
        start.map_or(ptr::null_mut(), ptr::with_exposed_provenance_mut)
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[panic_handler]
fn trap(_: &PanicInfo<'_>) -> ! {
    unreachable()
}

/// Fills the `len` bytes at `start` from the `packed_len` bytes after them.
///
/// # Safety
/// All of those bytes are the caller's.
#[unsafe(no_mangle)]
unsafe extern "C" fn unpack(start: *mut u8, len: usize, packed_len: usize) {
    // SAFETY: the caller's promise.
    let (module, packed) =
        unsafe { slice::from_raw_parts_mut(start, len + packed_len) }.split_at_mut(len);
    LzmaReader::new_mem_limit(&*packed, u32::MAX, None)
        .and_then(|mut reader| reader.read_exact(module))
        .unwrap_or_else(|_| unreachable());
}
