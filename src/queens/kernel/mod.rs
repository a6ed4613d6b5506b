//! The searches behind the N-Queens engines.

#[cfg(avx2_kernels)]
pub(super) mod batched;
pub(super) mod border;
pub(super) mod constrained;
pub(super) mod half_turn;
pub(super) mod join;
pub(super) mod walk;
