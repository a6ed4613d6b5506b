//! Lists solutions by joining left halves of the board to right halves.
//!
//! Once each row is given to a half, a left and a right make a solution unless they share a
//! diagonal. A plain search finds the same right half again for each left that suits it. This one
//! lists both once, and tests the pairs hundreds at a time. Pinning the queens between the halves
//! keeps the lists short, so that a solution costs about the same on any board.
//!
//! | File | Job |
//! |---|---|
//! | `piece` | Which queens are pinned, and which rows each half has |
//! | `rings` | Which of a solution and its transpose is searched for |
//! | `table` | Finds the pairs that fit |
//! | `assemble` | Makes a solution of each |

mod assemble;
mod piece;
mod rings;
mod table;
#[cfg(test)]
mod tests;

use core::ops::ControlFlow;

use self::assemble::Assembler;
pub(super) use self::piece::Piece;
use self::rings::Rings;
use self::table::{Table, block_len};
use super::batched::node::{Level, fields_for, write_paths};
use super::batched::{Region, search};
use super::orbit::Announce;
use crate::lookup::Lookup;
use crate::simd::{Simd, Vector, vectorized};
use crate::workspace::Arena;

/// On a smaller board the halves are too few to repay their table.
pub(super) const MIN_SIZE: u8 = 16;

/// What is left over from the searches and the table holds right halves. For each time that they
/// fill it, the left halves are listed again.
pub(super) const WORKSPACE_WORDS: usize = 16384;

/// The nodes that one depth of a half's search has room for.
const CAPACITY: usize = 208;
/// The paths that a list has room for beyond its length: those of one pass over a batch.
const SLACK: usize = CAPACITY / 2;

/// The columns in each half. Each one more makes the lists of halves several times as long. A half
/// then serves more solutions, but a solution takes more pairs to find.
fn width(n: u8) -> u8 {
    match n {
        ..=17 => 8,
        18..=21 => 9,
        22..=27 => 10,
        _ => 11,
    }
}

/// Whether the board is large enough, and the workspace has room for the searches, the table and a
/// block of each half.
pub(super) fn takes<S: Simd>(_: S, n: u8, workspace_words: usize) -> bool {
    let width = usize::from(width(n));
    let levels = (width - 1) * fields_for(width) * size_of::<[u16; CAPACITY]>();
    let list = (block_len::<S>() + SLACK) * size_of::<u64>();
    let bytes = S::BYTES + table::bytes::<S>(width) + assemble::BYTES + 2 * (levels + list);
    n >= MIN_SIZE && workspace_words.min(WORKSPACE_WORDS) >= bytes / 8
}

/// The pieces of a board that it [`takes`].
pub(super) fn pieces(n: u8) -> impl Iterator<Item = Piece> {
    Piece::all(n, width(n))
}

/// Announces every solution of a piece, or returns `None` at once if the workspace is too small.
pub(super) fn solve<S: Simd>(
    simd: S,
    piece: &Piece,
    workspace: &mut [u64],
    announce: Announce<'_>,
) -> Option<ControlFlow<()>> {
    let solve = match piece.width {
        8 => solve_in::<S, 8, { fields_for(8) }>,
        9 => solve_in::<S, 9, { fields_for(9) }>,
        10 => solve_in::<S, 10, { fields_for(10) }>,
        _ => solve_in::<S, 11, { fields_for(11) }>,
    };
    let words = workspace.len().min(WORKSPACE_WORDS);
    takes(simd, piece.n, words).then(|| solve(simd, piece, &mut workspace[..words], announce))?
}

#[inline(never)]
fn solve_in<S: Simd, const WIDTH: usize, const FIELDS: usize>(
    simd: S,
    piece: &Piece,
    workspace: &mut [u64],
    announce: Announce<'_>,
) -> Option<ControlFlow<()>> {
    let rings = Rings::new(piece);
    let Some(halves) = piece.halves(rings) else { return Some(ControlFlow::Continue(())) };
    let mut arena = Arena::new(workspace);
    let mut table = Table::<S, WIDTH>::new(simd, &mut arena)?;
    let mut assembler = Assembler::new(simd, piece, rings, &halves, &mut arena, announce)?;
    let left_levels = arena.slice::<Level<FIELDS, CAPACITY>>(WIDTH - 1)?;
    let right_levels = arena.slice::<Level<FIELDS, CAPACITY>>(WIDTH - 1)?;
    let block = arena.slice(block_len::<S>() + SLACK)?;
    let rights = arena.slice(arena.bytes_left() / size_of::<u64>())?;
    let end = list(simd, &halves[1], right_levels, rights, &mut |rights, len| {
        let rights = rights.span(0..len);
        list(simd, &halves[0], left_levels, block, &mut |block, len| {
            table.fill(&halves, block, len);
            vectorized!(
                simd,
                table.probe(
                    [block, rights],
                    #[inline(always)]
                    |pair| assembler.add(pair)
                )
            )
        })
    });
    Some(if end.is_break() { end } else { assembler.flush() })
}

/// Lists the ways to fill a half into `paths`. Whenever that is full but for its [`SLACK`], and at
/// the end, it goes to `on_paths` with the number that it holds.
fn list<S: Simd, const FIELDS: usize>(
    simd: S,
    half: &Region,
    levels: &mut [Level<FIELDS, CAPACITY>],
    paths: &mut [u64],
    on_paths: &mut dyn FnMut(&[u64], usize) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (mut len, full) = (0, paths.len().saturating_sub(SLACK));
    search(simd, half, levels, |leaves, found| {
        debug_assert!(found.next_multiple_of(Vector::<S, u16>::LANES) <= SLACK);
        vectorized!(simd, write_paths(simd, leaves, 0..found, paths.span_mut(len..len + SLACK)));
        len += found;
        if len >= full {
            on_paths(paths, full)?;
            for path in full..len {
                paths.set(path - full, paths.at(path));
            }
            len -= full;
        }
        ControlFlow::Continue(())
    })?;
    if len > 0 { on_paths(paths, len) } else { ControlFlow::Continue(()) }
}
