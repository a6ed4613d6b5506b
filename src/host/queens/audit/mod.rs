//! Checks the join against a plain search, which shares no kernel with it.
//!
//! A unit of a large board is far beyond a plain search. A *piece* of it is not: the unit with random
//! squares closed, which still has the board's own wide keys. The join counts that with the same code
//! as a whole unit.

mod plain;

use alloc::vec::Vec;
use core::ops::Range;

use self::plain::PlainSearch;
use crate::Budget;
use crate::host::error::require;
use crate::host::{Error, Seed};
use crate::queens::count::join::{Joiner, MIN_SIZE, Ranks, Side, Squares, Tuning, Unit};
use crate::queens::{MIN_UNIT_WORKSPACE_WORDS, UnitVersion};
use crate::rng::Rng;
use crate::simd::cpu::Cpu;

/// Squares are opened until the plain search tries so many queens: some hundredths of a second.
const MIN_TRIES: u64 = 2_000_000;
/// At first so many squares in a hundred are open, and then each time so many more. At n = 28 that makes
/// the search about three times as long.
const FIRST_PERCENT: usize = 30;
const MORE_PERCENT: usize = 3;
/// About a third of a second.
const CRAMPED_BUDGET: u32 = 100_000;

/// Two counts of the same solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recount {
    /// The join's.
    pub joined: u64,
    /// The plain search's.
    pub plain: u64,
}

/// Counts a random piece of a unit both ways. Returns `None` if the unit is 0 by its definition.
///
/// # Errors
/// A size outside 8 to 28, a unit that does not exist, or a workspace below the minimum.
pub fn audit_piece(
    n: usize,
    version: UnitVersion,
    number: u64,
    workspace: &mut [u64],
    seed: Seed,
) -> Result<Option<Recount>, Error> {
    check_units(n, version, &(number..number.saturating_add(1)))?;
    let Some(mut unit) = Unit::new(n as u8, version, number) else { return Ok(None) };
    let mut rng = Rng::UNSEEDED;
    rng.seed(seed.0);
    // The middle row stays open, since a unit may have its queen there already.
    let lot = |square| if 2 * (square / n) + 1 == n { 0 } else { rng.below(100) };
    let mut lots: Vec<usize> = (0..n * n).map(lot).collect();
    // Few half boards have a tied rank, so a piece would seldom hold one by chance.
    let tied = match unit.region.ranks {
        Ranks::Any => [None; 2],
        // The top is never held alone, since the bottom would then be opened until it is far too long.
        Ranks::Below { high, low } => match rng.below(6) {
            0 => [Some(high), Some(low)],
            1 => [Some(low), Some(high)],
            2 => [None, Some(high)],
            _ => [None; 2],
        },
        Ranks::Exactly(ranks) => ranks.map(Some),
    };
    for (side, rank) in [Side::Top, Side::Bottom].into_iter().zip(tied) {
        rank.into_iter().for_each(|rank| hold_to_rank(n, &unit, side, rank, &mut lots));
    }
    let (mut plain, mut tops) = (0, 0);
    for percent in (FIRST_PERCENT..100 + MORE_PERCENT).step_by(MORE_PERCENT) {
        unit.region.closed = closed_squares(n, &lots, percent);
        let mut search = PlainSearch::new(n, &unit, || false);
        (plain, tops) = (search.count().unwrap_or_default(), search.tops);
        if search.tries >= MIN_TRIES {
            break;
        }
    }

    // A piece is short, so it first gets a workspace in which it has to be counted in parts, unless those
    // turn out to be too many. Half of the pieces are sorted into buckets however short they are.
    let cramped = tops.saturating_mul(4 << rng.below(4)).max(MIN_UNIT_WORKSPACE_WORDS);
    let is_sorted = rng.below(2) == 0;
    let join = |(words, budget): (usize, u32)| {
        let words = words.min(workspace.len());
        let mut tuning = Tuning::choose(n as u8, version, words);
        if is_sorted {
            tuning.min_bucket_bits = 1;
        }
        let mut joiner = Joiner::new(Cpu::best(), n as u8, tuning, &mut workspace[..words])?;
        joiner.count(unit.region.clone(), Budget::new(budget))
    };
    let joined = [(cramped, CRAMPED_BUDGET), (usize::MAX, u32::MAX)].into_iter().find_map(join);
    let joined = unit.weight * joined.ok_or(crate::Error::WorkspaceTooSmall)?;
    Ok(Some(Recount { joined, plain }))
}

/// Counts whole units by the plain search alone, which from n = 24 takes minutes for each. Returns `None`
/// if `should_stop`, which is asked every few milliseconds, says so.
///
/// # Errors
/// A size outside 8 to 28, or units that do not exist.
pub fn recount_plainly(
    n: usize,
    version: UnitVersion,
    units: Range<u64>,
    mut should_stop: impl FnMut() -> bool,
) -> Result<Option<u64>, Error> {
    check_units(n, version, &units)?;
    let units = units.filter_map(|number| Unit::new(n as u8, version, number));
    Ok(units.map(|unit| PlainSearch::new(n, &unit, &mut should_stop).count()).sum())
}

fn check_units(n: usize, version: UnitVersion, units: &Range<u64>) -> Result<(), Error> {
    require!(units.end <= version.unit_count(n)?, "n = {n} has no unit {}", units.end - 1);
    require!(n >= MIN_SIZE.into(), "there is no join to audit below n = {MIN_SIZE}");
    Ok(())
}

/// Closes for good the squares that would give a half another rank.
fn hold_to_rank(n: usize, unit: &Unit, side: Side, rank: u16, lots: &mut [usize]) {
    let half = n / 2;
    let is_inverted =
        rank.count_ones() != (unit.region.column_set(side) % (1 << half)).count_ones();
    for out in 0..half {
        let row = if side == Side::Top { half - 1 - out } else { half + out };
        let has_queen_on_left = (rank >> out & 1 != 0) != is_inverted;
        lots[row * n + if has_queen_on_left { half } else { 0 }..][..half].fill(usize::MAX);
    }
}

/// Those whose lots are not below `percent`.
fn closed_squares(n: usize, lots: &[usize], percent: usize) -> Squares {
    let mut closed = Squares::default();
    for (square, &lot) in lots.iter().enumerate() {
        closed[square % n] |= u32::from(lot >= percent) << (square / n);
    }
    closed
}
