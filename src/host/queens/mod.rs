//! N-Queens: list and count the solutions, or check and complete a [`QueensBoard`]. For the fastest
//! listing, give [`solve_fast`](crate::queens::solve_fast) a [`Workspace`](super::Workspace).
//!
//! Rows and columns count from 0.

mod board;
mod complete;
mod count;

use alloc::vec::Vec;

use super::{Error, Stream};
use crate::queens::{Scope, Search};

pub use board::{Conflict, QueensBoard};
pub use complete::{Completion, CompletionVerdict};
pub use count::{blocks, count, count_block, count_units, count_whole, is_best_counted_whole};

/// A move of the ordered search takes a few nanoseconds.
const LISTING_SLICE: u32 = 100_000;

/// The solutions for n from 1 to 32, as each row's column, in lexicographic order.
///
/// # Errors
/// Any other size.
pub fn solutions(n: usize, scope: Scope) -> Result<Stream<Vec<u8>>, Error> {
    let mut search = Search::new(n, scope)?;
    Ok(Stream::new(LISTING_SLICE, |pacer, sender| async move {
        sender.send_all(pacer, |budget| search.step(budget).map(Vec::from)).await;
        Ok(())
    }))
}
