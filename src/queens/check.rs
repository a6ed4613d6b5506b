//! Checks placements, pair by pair.

use core::fmt;

use super::board::{MAX_SIZE, NO_QUEEN, check_bounds};
use crate::Error;

/// The rule that a pair of queens breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// They share a column.
    Column,
    /// They share a diagonal.
    Diagonal,
}

/// A square of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// From 0, top to bottom.
    pub row: u8,
    /// From 0, left to right.
    pub column: u8,
}

/// Two queens that cannot both stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The queen in the earlier row.
    pub first: Square,
    /// The queen in the later row.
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
    Ok(first_conflict(columns, attack))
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
pub(super) fn queens(columns: &[u8]) -> impl Iterator<Item = Square> {
    let squares =
        columns.iter().enumerate().map(|(row, &column)| Square { row: row as u8, column });
    squares.filter(|square| square.column != NO_QUEEN)
}

/// The first pair of queens for which `broken` names a rule.
pub(super) fn first_conflict(
    columns: &[u8],
    broken: impl Fn(Square, Square) -> Option<Rule>,
) -> Option<Conflict> {
    queens(columns).find_map(|second| {
        queens(columns)
            .take_while(|first| first.row < second.row)
            .find_map(|first| broken(first, second).map(|rule| Conflict { first, second, rule }))
    })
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
        };
        write!(f, "the queens at {} and {} {fault}", self.first, self.second)
    }
}
