//! Solves Sudoku of any size and rules.
//!
//! | File | Job |
//! |---|---|
//! | `solver` | The public calls |
//! | `players_solution` | The solution that a player is heading for |
//! | `search` | Chooses the engine, and shares out the workspace |
//! | `backtrack` | The small search, which suits chips and everyday puzzles |
//! | `board` | Candidates, and what houses and neighbours do to them |
//! | `subsets` | Naked and hidden subsets, on hosts |
//! | `sums` | What cages and other sums do to them |
//! | `lanes` | The same and more with vectors, on hosts |
//! | `derive` | Finds the sums that houses and cages imply |
//! | `digit_sets` | A table of the sets of digits that have a given sum |
//! | `encode` | Describes what is left to the learning search |

mod backtrack;
mod board;
mod derive;
mod digit_sets;
mod encode;
#[cfg(all(vectors, not(small)))]
mod lanes;
pub(crate) mod players_solution;
pub(crate) mod search;
pub(crate) mod solver;
mod subsets;
mod sums;
