//! Explains and grades Star Battle.
//!
//! | File | Job |
//! |---|---|
//! | `tutor` | The public calls |
//! | `lesson` | The way from the player's board to the next hint, or to a grade |
//! | `hint`, `text`, `english.txt` | A hint as data, and in words |
//! | `plan` | Chooses a step that leads to a star |
//! | `nest` | Chains within chains |
//! | `ladder` | Follows chains, and climbs in haste for grades and the generator |
//! | `bench` | Does the tasks that those three set |
//! | `study` | A position, and the places that are still worth a look |
//! | `rungs` | The techniques below chains |
//! | `technique` | Their names and levels |

mod bench;
pub(super) mod hint;
pub(super) mod ladder;
pub(crate) mod lesson;
mod nest;
mod plan;
mod rungs;
mod study;
pub(super) mod technique;
pub(super) mod text;
pub(super) mod tutor;
