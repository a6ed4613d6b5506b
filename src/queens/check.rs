//! Checks placements, pair by pair, and shows what they attack.

use core::fmt;

use super::board::{MAX_SIZE, NO_QUEEN, check_bounds, low_bits};
use crate::Error;

/// The rule that a pair of queens breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Rule {
    /// They share a column.
    Column,
    /// They share a diagonal.
    Diagonal,
    /// They share a row.
    Row,
    /// On a coloured board, they touch.
    Touching,
    /// On a coloured board, they share a region.
    Region,
    /// One queen, named twice, stands on a blocked square.
    Blocked,
}

/// A square of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Square {
    /// From 0, top to bottom.
    pub row: u8,
    /// From 0, left to right.
    pub column: u8,
}

/// Two queens that cannot both stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Conflict {
    /// The earlier queen in reading order.
    pub first: Square,
    /// The later one.
    pub second: Square,
    /// What is wrong with them.
    pub rule: Rule,
}

/// Checks a full or partial placement on a board of `columns.len()` rows, in which a row without
/// a queen holds [`NO_QUEEN`].
///
/// The conflict names the first queen that attacks an earlier one, and the first that she attacks.
///
/// # Errors
/// A size outside 1 to [`MAX_SIZE`], or a queen off the board.
pub fn check(columns: &[u8]) -> Result<Option<Conflict>, Error> {
    check_bounds(columns, MAX_SIZE)?;
    Ok(first_conflict(queens(columns), |first, second| {
        attack(first, second).filter(|_| first != second)
    }))
}

/// The squares that the queens of a full or partial placement attack: a mask for each row from the
/// top, with bit c for column c. A queen's own square is among them only if another attacks it.
///
/// ```
/// use gridlet::queens::{NO_QUEEN, attacks};
///
/// assert!(attacks(&[NO_QUEEN, 0, NO_QUEEN, NO_QUEEN])?.eq([0b0011, 0b1110, 0b0011, 0b0101]));
/// # Ok::<(), gridlet::Error>(())
/// ```
///
/// # Errors
/// A size outside 1 to [`MAX_SIZE`], or a queen off the board.
pub fn attacks(columns: &[u8]) -> Result<impl Iterator<Item = u32>, Error> {
    check_bounds(columns, MAX_SIZE)?;
    let n = columns.len() as u8;
    Ok((0..n).map(move |row| {
        let attacked = queens(columns).fold(0, |attacked, queen| attacked | reach(queen, row));
        attacked & low_bits(n.into())
    }))
}

/// The columns that `queen` attacks in `row`, on a board as wide as a mask.
fn reach(queen: Square, row: u8) -> u32 {
    let column = 1_u32.wrapping_shl(queen.column.into());
    match queen.row.abs_diff(row).into() {
        0 => !column,
        distance => column | column.wrapping_shl(distance) | column.wrapping_shr(distance),
    }
}

/// How two queens in different rows attack each other, if they do.
#[inline]
pub(super) fn attack(first: Square, second: Square) -> Option<Rule> {
    match first.column.abs_diff(second.column) {
        0 => Some(Rule::Column),
        across if across == first.row.abs_diff(second.row) => Some(Rule::Diagonal),
        _ => None,
    }
}

/// The queens of a partial placement, from the top.
pub(super) fn queens(columns: &[u8]) -> impl Iterator<Item = Square> + Clone {
    let squares =
        columns.iter().enumerate().map(|(row, &column)| Square { row: row as u8, column });
    squares.filter(|square| square.column != NO_QUEEN)
}

/// The first pair of queens for which `broken` names a rule. Each is also paired with herself.
#[inline(always)]
pub(super) fn first_conflict(
    queens: impl Iterator<Item = Square> + Clone,
    broken: impl Fn(Square, Square) -> Option<Rule>,
) -> Option<Conflict> {
    for second in queens.clone() {
        for first in queens.clone() {
            if let Some(rule) = broken(first, second) {
                return Some(Conflict { first, second, rule });
            }
            if first == second {
                break;
            }
        }
    }
    None
}

/// Counts from 1, as people do: `r1c3`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", u32::from(self.row) + 1, u32::from(self.column) + 1)
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = match self.rule {
            Rule::Column => "share a column",
            Rule::Diagonal => "share a diagonal",
            Rule::Row => "share a row",
            Rule::Touching => "touch",
            Rule::Region => "share a region",
            Rule::Blocked => {
                return write!(f, "the queen at {} is on a blocked square", self.first);
            }
        };
        write!(f, "the queens at {} and {} {fault}", self.first, self.second)
    }
}
