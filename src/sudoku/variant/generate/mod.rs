//! Makes puzzles of any size and rules.
//!
//! An attempt fills a random grid, lays out regions and cages on it, and then loosens the puzzle
//! one change at a time: it takes a clue away, or merges two cages. A change is kept if singles
//! lead back to the digits that it hid. That needs no search, which is what makes large grids fast.
//!
//! Stored seeds depend on every file here but `generator`, which adds only a judge's verdicts, and
//! those of an order on the coach too. To change what they make, add a version.
//!
//! | File | Job |
//! |---|---|
//! | `request` | What to make |
//! | `generator` | The public calls, and the judge of changes that singles cannot vouch for |
//! | `order`, `setter` | Demands on the logic and the clues, with the coach as judge |
//! | `draft` | The stages of an attempt |
//! | `desk` | The arrays in the workspace |
//! | `sweep` | Singles, and what pairs forbid |
//! | `plain` | The same verdicts faster, for plain grids on a host |
//! | `cage` | What a cage's sum forbids |
//! | `fill` | A random full grid |
//! | `regions` | Jigsaw regions |
//! | `loosen` | Takes clues away and merges cages |

mod cage;
mod desk;
mod draft;
mod fill;
pub(crate) mod generator;
mod loosen;
pub(crate) mod order;
#[cfg(all(vectors, not(small)))]
mod plain;
mod regions;
pub(crate) mod request;
pub(crate) mod setter;
mod sweep;
