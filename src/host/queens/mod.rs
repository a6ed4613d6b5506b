//! N-Queens: list and count the solutions, or check and complete a [`QueensBoard`]. For the fastest
//! listing, give [`solve_fast`](crate::queens::solve_fast) a [`Workspace`](super::Workspace).
//!
//! Rows and columns count from 0.

mod audit;
mod board;
mod complete;
mod count;
mod sample;

use alloc::vec::Vec;
use core::ops::ControlFlow::{Break, Continue};

use super::{Error, Stream};
use crate::queens::{Scope, Search};
use crate::{Budget, Step};

pub use audit::{Recount, audit_piece, recount_plainly};
pub use board::{Conflict, QueensBoard};
pub use complete::{Completion, CompletionVerdict};
pub use count::{block_len, count, count_units, count_whole, is_best_counted_whole, unit_version};
pub use sample::{Sample, sample_units};

/// A move of the ordered search takes a few nanoseconds.
const LISTING_SLICE: u32 = 100_000;
/// So many solutions repay the start of a vector search.
const LONGEST_BATCH: usize = 4096;

/// The solutions for n from 1 to 32, as each row's column, in lexicographic order.
///
/// # Errors
/// Any other size.
pub fn solutions(n: usize, scope: Scope) -> Result<Stream<Vec<u8>>, Error> {
    list_in_pieces(n, scope, n)
}

/// The same, several at a time and end to end, for callers that pay for each result.
///
/// # Errors
/// As for [`solutions`].
pub fn solution_batches(n: usize, scope: Scope) -> Result<Stream<Vec<u8>>, Error> {
    list_in_pieces(n, scope, usize::MAX)
}

/// Batches double in length, so that whoever wants only a few solutions waits for few more.
fn list_in_pieces(n: usize, scope: Scope, piece_len: usize) -> Result<Stream<Vec<u8>>, Error> {
    let mut search = Search::new(n, scope)?;
    Ok(Stream::new(LISTING_SLICE, |mut pacer, sender| async move {
        let mut wanted = 1;
        while let Some(batch) = pacer.next(|budget| next_batch(&mut search, budget, wanted)).await {
            for piece in batch.chunks(piece_len) {
                sender.send(piece.into()).await;
            }
            wanted = LONGEST_BATCH.min(2 * wanted);
        }
        Ok(())
    }))
}

/// Up to `wanted` solutions: as many as the budget finds.
fn next_batch(search: &mut Search, budget: &mut Budget, wanted: usize) -> Step<Vec<u8>> {
    let mut batch = Vec::new();
    let end = search.list(budget, |columns| {
        batch.extend_from_slice(columns);
        if batch.len() == wanted * columns.len() { Break(()) } else { Continue(()) }
    });
    if batch.is_empty() { end.map(|()| batch) } else { Step::Found(batch) }
}
