//! The inner loops behind the Sudoku engines.

pub(super) mod bands;
#[cfg(avx2_kernels)]
mod bands_avx2;
pub(super) mod bands_scalar;
#[cfg(avx2_kernels)]
pub(super) mod lanes;
mod matching;
pub(super) mod search;
pub(super) mod validate;
#[cfg(avx2_kernels)]
mod validate_avx2;
