//! Makes Star Battle boards of a given level: version 2 of the generator.
//!
//! | File | Job |
//! |---|---|
//! | `request` | What can be asked for |
//! | `version2` | The search for a board |
//! | `regions` | Draws regions round a solution, and moves their borders |

pub(super) mod generator;
mod regions;
pub(super) mod request;
pub(crate) mod version2;
