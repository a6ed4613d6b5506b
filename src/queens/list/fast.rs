//! Lists solutions as fast as the processor and the workspace allow, in any order.

use core::ops::ControlFlow;

#[cfg(vectors)]
use super::batched;
use super::border::{self, Family};
use super::orbit::{Announce, Orbit};
use super::ordered::solve;
use super::walk::Walk;
use crate::queens::board::{MAX_SIZE, size_within};
use crate::queens::symmetry::Scope;
use crate::simd::cpu::Cpu;
#[cfg(vectors)]
use crate::simd::dispatch;
use crate::{Budget, Error, Tally};

/// Calls `on_solution` with each solution, in no particular order, until it breaks. The set is the
/// same as that of [`solve`].
///
/// With vector instructions, n up to 28 and enough workspace, it searches a board in each lane. It
/// is meant for hosts and has no budget.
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
        #[cfg(vectors)]
        Ok(n @ border::MIN_SIZE..=batched::MAX_SIZE) if Cpu::best() != Cpu::Portable => {
            batched::solve_workspace_words(n)
        }
        _ => 0,
    }
}

/// Cuts the listing of [`solve_fast`] into parts that need nothing of each other, so that threads
/// can share it. Listed one after another, they give the same solutions in the same order.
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
    parts_on(Cpu::best(), n, scope)
}

/// A share of a listing, from [`solve_fast_parts`].
///
/// Some have no solution, and on the largest boards some have millions. So whoever holds a part's
/// output until its turn should stop at a limit, and wait there.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    cpu: Cpu,
    n: u8,
    scope: Scope,
    /// A board that is too small for borders is one part.
    family: Option<Family>,
}

impl Part {
    /// Calls `on_solution` with each solution of this part, until it breaks.
    ///
    /// # Errors
    /// The workspace is below [`solve_fast_workspace_words`].
    pub fn solve(
        &self,
        workspace: &mut [u64],
        on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<Tally, Error> {
        if workspace.len() < solve_fast_workspace_words(self.n.into()) {
            return Err(Error::WorkspaceTooSmall);
        }
        self.solve_in(workspace, on_solution)
    }

    fn solve_in(
        &self,
        workspace: &mut [u64],
        mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<Tally, Error> {
        let Self { cpu, n, scope, family } = *self;
        let Some(family) = family else { return solve(n.into(), scope, on_solution) };
        let mut tally = Tally::default();
        let _ = announce_all(cpu, n, family, workspace, &mut |orbits, images| {
            orbits.iter().try_for_each(|orbit| {
                orbit.announce(n, images, |columns| {
                    if scope.includes(columns) {
                        tally.record(on_solution(columns))
                    } else {
                        ControlFlow::Continue(())
                    }
                })
            })
        });
        Ok(tally)
    }
}

fn parts_on(cpu: Cpu, n: usize, scope: Scope) -> Result<impl Iterator<Item = Part> + Send, Error> {
    let n = size_within(n, 1..=MAX_SIZE)?;
    let is_small = n < border::MIN_SIZE;
    let families = (!is_small).then(|| Family::all(n)).into_iter().flatten();
    let families = families.map(Some).chain(is_small.then_some(None));
    Ok(families.map(move |family| Part { cpu, n, scope, family }))
}

#[doc(hidden)]
pub fn solve_fast_on(
    cpu: Cpu,
    n: usize,
    scope: Scope,
    workspace: &mut [u64],
    mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Result<Tally, Error> {
    let mut total = Tally::default();
    for part in parts_on(cpu, n, scope)? {
        let Tally { found, stopped } = part.solve_in(workspace, &mut on_solution)?;
        total = Tally { found: total.found.wrapping_add(found), stopped };
        if stopped {
            break;
        }
    }
    Ok(total)
}

#[cfg_attr(not(vectors), expect(unused_variables))]
fn announce_all(
    cpu: Cpu,
    n: u8,
    family: Family,
    workspace: &mut [u64],
    announce: Announce<'_>,
) -> ControlFlow<()> {
    #[cfg(vectors)]
    if n <= batched::MAX_SIZE
        && let Some(end) =
            dispatch!(cpu, |simd| batched::solve(simd, n, family, workspace, announce), else None)
    {
        return end;
    }
    let (mut interior, mut orbit) = (Walk::FINISHED, Orbit::EMPTY);
    for border in family.members() {
        border.queens().iter().for_each(|queen| orbit.place(queen.row, queen.column));
        interior.start(border);
        while Budget::unlimited(|budget| interior.advance(budget)).is_some() {
            for (row, &column) in border.free_rows().zip(interior.columns()) {
                orbit.place(row, column);
            }
            orbit.reflect(n);
            announce(core::slice::from_ref(&orbit), family.images)?;
        }
    }
    ControlFlow::Continue(())
}
