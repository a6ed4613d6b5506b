//! The C exports. They check pointers and delegate to the public Rust API.
//!
//! Their doc comments become the header, which is the C manual. The conventions at its top, kept
//! in `cbindgen.toml`, are the safety contract of every function here: "the header's contract"
//! means that each non-null pointer is valid for its stated length and overlaps no other.

#![allow(unsafe_code, non_camel_case_types)]

mod status;

mod queens;
mod sudoku;

mod pointer;
mod size;
#[cfg(gridlet_standalone)]
mod standalone;
mod state;
mod words;

use core::ffi::{c_char, c_int};

/// The library's version, such as "1.2.3". Compare it with GRIDLET_VERSION, the header's.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// For hosts. Lets later calls, on every thread, use AVX-512 (nonzero) or not (0). It is on at first,
/// for Sudoku batches and for counting queens. Answers are the same either way.
///
/// Returns 1 if they will use it, which takes a CPU such as Ice Lake or Zen 4, and otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_allow_avx512(is_allowed: c_int) -> c_int {
    crate::allow_avx512(is_allowed != 0).into()
}
