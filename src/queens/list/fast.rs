//! Lists solutions as fast as the processor and the workspace allow, in any order.

use core::ops::ControlFlow;

use super::border::{self, Family};
use super::orbit::{self, Announce, Orbit, Picker};

use super::walk::Walk;
#[cfg(vectors)]
use super::{batched, join};
use crate::queens::board::{MAX_SIZE, size_within};
use crate::queens::symmetry::Scope;
use crate::simd::cpu::Cpu;
use crate::simd::dispatch;
use crate::{Budget, Error, Tally};

/// Calls `on_solution` with each solution, in no particular order, until it breaks. The set is the
/// same as that of [`solve`](super::ordered::solve).
///
/// It uses vector instructions if it has enough workspace. It is meant for hosts and has no budget.
///
/// # Errors
/// A size outside 1 to [`MAX_SIZE`].
#[inline]
pub fn solve_fast(
    n: usize,
    scope: Scope,
    workspace: &mut [u64],
    on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Result<Tally, Error> {
    solve_fast_on(Cpu::best(), n, scope, workspace, on_solution)
}

/// The workspace that [`solve_fast`] would like on this processor. It is zero where a workspace
/// does not help, and never above 16,384 words (128 KiB).
pub fn solve_fast_workspace_words(n: usize) -> usize {
    match u8::try_from(n) {
        _ if Cpu::best() == Cpu::Portable || n > MAX_SIZE => 0,
        #[cfg(vectors)]
        Ok(join::MIN_SIZE..) => join::WORKSPACE_WORDS,
        #[cfg(vectors)]
        Ok(n @ batched::MIN_LISTED_SIZE..) => batched::solve_workspace_words(n),
        _ => 0,
    }
}

/// Cuts the listing of [`solve_fast`] into parts that need nothing of each other, so that threads
/// can share it. Listed one after another, they give the same solutions in the same order as it
/// does with [`solve_fast_workspace_words`].
///
/// ```
/// use core::ops::ControlFlow::Continue;
/// use gridlet::queens::{Scope, solve_fast_parts, solve_fast_workspace_words};
///
/// let (mut workspace, mut found) = (vec![0; solve_fast_workspace_words(10)], 0);
/// for part in solve_fast_parts(10, Scope::All)? {
///     found += part.solve(&mut workspace, |_columns| Continue(()))?.found;
/// }
/// assert_eq!(found, 724);
/// # Ok::<(), gridlet::Error>(())
/// ```
///
/// # Errors
/// A size outside 1 to [`MAX_SIZE`].
pub fn solve_fast_parts(
    n: usize,
    scope: Scope,
) -> Result<impl Iterator<Item = Part> + Send, Error> {
    parts(Cpu::best(), n, scope, solve_fast_workspace_words(n))
}

/// A share of a listing, from [`solve_fast_parts`].
///
/// With vector instructions it has at most some tens of thousands of solutions on average, and may
/// have none. Without, it can have any number. So whoever holds a part's output until its turn
/// should stop at a limit, and wait there.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    cpu: Cpu,
    n: u8,
    scope: Scope,
    share: Share,
}

#[derive(Clone, Copy, Debug)]
enum Share {
    /// A board that is too small for borders.
    Whole,
    Family(Family),
    #[cfg(vectors)]
    Piece(join::Piece),
}

impl Part {
    /// Calls `on_solution` with each solution of this part, until it breaks.
    ///
    /// # Errors
    /// The workspace is too small, which one of [`solve_fast_workspace_words`] never is.
    pub fn solve(
        &self,
        workspace: &mut [u64],
        mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<Tally, Error> {
        let mut tally = Tally::default();
        self.add_to(&mut tally, workspace, &mut on_solution)?;
        Ok(tally)
    }

    fn add_to(
        &self,
        tally: &mut Tally,
        workspace: &mut [u64],
        on_solution: &mut impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let Self { cpu, n, scope, share } = *self;
        let mut announce = |orbits: &[Orbit], starts: &[u16]| {
            announce(orbits, starts, n, scope, tally, on_solution)
        };
        match share {
            Share::Whole => _ = solve_whole(n, &mut announce),
            Share::Family(family) => _ = solve_family(cpu, n, family, workspace, &mut announce),
            #[cfg(vectors)]
            Share::Piece(piece) => _ = solve_piece(cpu, &piece, workspace, &mut announce)?,
        }
        Ok(())
    }
}

#[doc(hidden)]
pub fn solve_fast_on(
    cpu: Cpu,
    n: usize,
    scope: Scope,
    workspace: &mut [u64],
    mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Result<Tally, Error> {
    let mut tally = Tally::default();
    for part in parts(cpu, n, scope, workspace.len())? {
        part.add_to(&mut tally, workspace, &mut on_solution)?;
        if tally.stopped {
            break;
        }
    }
    Ok(tally)
}

/// The parts for the fastest kernel that has room in so many `words` of workspace.
#[cfg_attr(not(vectors), expect(unused_variables))]
fn parts(
    cpu: Cpu,
    n: usize,
    scope: Scope,
    words: usize,
) -> Result<impl Iterator<Item = Part> + Send, Error> {
    let n = size_within(n, 1..=MAX_SIZE)?;
    let is_joined = dispatch!(cpu.without_avx512(), |simd| join::takes(simd, n, words), else false);
    let mut whole = (n < border::MIN_SIZE).then_some(Share::Whole);
    let mut families = (whole.is_none() && !is_joined).then(|| Family::all(n));
    #[cfg(vectors)]
    let mut pieces = is_joined.then(|| join::pieces(n));
    // Flattening and chaining these would take three times the stack.
    Ok(core::iter::from_fn(move || {
        let share = whole.take().or_else(|| families.as_mut()?.next().map(Share::Family));
        #[cfg(vectors)]
        let share = share.or_else(|| pieces.as_mut()?.next().map(Share::Piece));
        Some(Part { cpu, n, scope, share: share? })
    }))
}

/// A function of its own, so that the compiler knows that the callback changes no argument.
#[inline(never)]
fn announce(
    orbits: &[Orbit],
    starts: &[u16],
    n: u8,
    scope: Scope,
    tally: &mut Tally,
    on_solution: &mut impl FnMut(&[u8]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut found = tally.found;
    let end = orbit::images(orbits, starts, n)
        .filter(|columns| scope.includes(columns))
        .try_for_each(|columns| {
            found = found.wrapping_add(1);
            on_solution(columns)
        });
    *tally = Tally { found, stopped: end.is_break() };
    end
}

/// The scalar search, which takes less stack than [`solve`](super::ordered::solve) does.
fn solve_whole(n: u8, announce: Announce<'_>) -> ControlFlow<()> {
    let (mut walk, mut found) = (Walk::new(n), [orbit::EMPTY]);
    let (picker, mut starts) = (Picker::new(n, 1), [[0; 8]]);
    while Budget::unlimited(|budget| walk.advance(budget)).is_some() {
        for (row, &column) in (0..).zip(walk.columns()) {
            orbit::place(&mut found[0], row, column);
        }
        let starts = picker.pick(&mut found, &mut starts, |_| false);
        announce(&found, starts)?;
    }
    ControlFlow::Continue(())
}

#[cfg(vectors)]
fn solve_piece(
    cpu: Cpu,
    piece: &join::Piece,
    workspace: &mut [u64],
    announce: Announce<'_>,
) -> Result<ControlFlow<()>, Error> {
    dispatch!(cpu.without_avx512(), |simd| join::solve(simd, piece, workspace, announce), else None)
        .ok_or(Error::WorkspaceTooSmall)
}

#[cfg_attr(not(vectors), expect(unused_variables))]
fn solve_family(
    cpu: Cpu,
    n: u8,
    family: Family,
    workspace: &mut [u64],
    announce: Announce<'_>,
) -> ControlFlow<()> {
    #[cfg(vectors)]
    if (batched::MIN_LISTED_SIZE..=batched::MAX_NARROW_SIZE).contains(&n)
        && let Some(end) = dispatch!(cpu.without_avx512(), |simd| batched::solve(simd, n, family, workspace, announce), else None)
    {
        return end;
    }
    let (mut interior, mut found) = (Walk::FINISHED, [orbit::EMPTY]);
    let (picker, mut starts) = (Picker::new(n, family.images), [[0; 8]]);
    for border in family.members() {
        for queen in border.queens() {
            orbit::place(&mut found[0], queen.row, queen.column);
        }
        interior.start(border);
        while Budget::unlimited(|budget| interior.advance(budget)).is_some() {
            for (row, &column) in border.free_rows().zip(interior.columns()) {
                orbit::place(&mut found[0], row, column);
            }
            let starts = picker.pick(&mut found, &mut starts, |_| false);
            announce(&found, starts)?;
        }
    }
    ControlFlow::Continue(())
}
