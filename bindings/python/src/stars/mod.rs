//! The calls behind `gridlet.stars`. A set of squares crosses as its cells in reading order.
//!
//! | File | Job |
//! |---|---|
//! | `game` | A board from Python, and its conflicts |
//! | `solve` | Counting and listing |
//! | `coach` | Hints and grades |
//! | `generate` | Both generators |

pub mod coach;
pub mod game;
pub mod generate;
pub mod solve;
