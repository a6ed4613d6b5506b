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

#[doc(hidden)]
pub fn solve_fast_on(
    cpu: Cpu,
    n: usize,
    scope: Scope,
    workspace: &mut [u64],
    mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Result<Tally, Error> {
    let size = size_within(n, 1..=MAX_SIZE)?;
    if size < border::MIN_SIZE {
        return solve(n, scope, on_solution);
    }
    let mut tally = Tally::default();
    let _ = announce_all(cpu, size, workspace, &mut |orbits, images| {
        orbits.iter().try_for_each(|orbit| {
            orbit.announce(size, images, |columns| {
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

#[cfg_attr(not(vectors), expect(unused_variables))]
fn announce_all(cpu: Cpu, n: u8, workspace: &mut [u64], announce: Announce<'_>) -> ControlFlow<()> {
    #[cfg(vectors)]
    if n <= batched::MAX_SIZE
        && let Some(end) =
            dispatch!(cpu, |simd| batched::solve(simd, n, workspace, announce), else None)
    {
        return end;
    }
    let (mut interior, mut orbit) = (Walk::FINISHED, Orbit::EMPTY);
    for family in Family::all(n) {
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
    }
    ControlFlow::Continue(())
}
