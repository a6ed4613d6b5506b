//! The vector layer, and which processor this is. No other module uses an intrinsic.
//!
//! A kernel is written once, over any [`Simd`], with [`Vector`]s of whatever width that has:
//!
//! ```text
//! fn total<S: Simd>(simd: S, words: &[u32]) -> u32 {
//!     vectorized!(simd, { ... Vector::load(simd, words) ... })
//! }
//! dispatch!(Cpu::best(), |simd| total(simd, words), else words.iter().sum())
//! ```
//!
//! | File | Job |
//! |---|---|
//! | `cpu` | Which back ends this processor has, and which to use |
//! | `dispatch` | The macros that lead from there into a kernel |
//! | `vector` | Lanes with ordinary operators, which is all that kernels see |
//! | `merge` | Two vectors into one run of lanes, in order |
//! | `backend` | What an instruction set must supply, and one file for each |

#[cfg(vectors)]
mod backend;
pub(crate) mod cpu;
mod dispatch;
#[cfg(vectors)]
#[cfg_attr(small, allow(dead_code))]
mod merge;
#[cfg(all(test, vectors))]
mod tests;
#[cfg(vectors)]
mod vector;

#[cfg(vectors)]
pub(crate) use self::{
    backend::{Features, Lane, Simd},
    vector::Vector,
};
pub(crate) use dispatch::*;
#[cfg(all(vectors, any(test, not(small))))]
pub(crate) use merge::Merge;
