//! Boards with given queens or blocked squares.

use crate::Error;
use crate::bits::{WideMembers, bit};
use crate::queens::board::size_within;
use crate::queens::check::{Conflict, Rule, Square, attack, first_conflict};

/// The largest [`Puzzle`].
pub const MAX_PUZZLE_SIZE: usize = 64;

/// A board to complete. Sets of squares are a mask for each row, with bit c for column c.
///
/// ```
/// use gridlet::queens::{Puzzle, Solver, solver_workspace_words};
///
/// let mut queens = [0; 8];
/// (queens[3], queens[4]) = (1 << 1, 1 << 3);
/// let puzzle = Puzzle::classic(8)?.with_queens(&queens)?;
/// let mut workspace = vec![0; solver_workspace_words(8)];
/// assert_eq!(Solver::new().count(&puzzle, u64::MAX, &mut workspace)?.found, 2);
/// # Ok::<(), gridlet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Puzzle<'a> {
    pub(crate) n: u8,
    // Each of these is empty or whole.
    pub(crate) queens: &'a [u64],
    pub(crate) blocked: &'a [u64],
}

/// A bit for each of `n` lines.
pub(crate) fn all_lines(n: u8) -> u64 {
    bit(n.into()).wrapping_sub(1)
}

impl<'a> Puzzle<'a> {
    /// An empty board under the classic rules: one queen in each row and column, and at most one on
    /// a diagonal.
    ///
    /// # Errors
    /// A size outside 1 to [`MAX_PUZZLE_SIZE`].
    #[inline]
    pub fn classic(n: usize) -> Result<Self, Error> {
        Ok(Self { n: size_within(n, 1..=MAX_PUZZLE_SIZE)?, queens: &[], blocked: &[] })
    }

    /// The same board with these queens already placed.
    ///
    /// # Errors
    /// Fewer than n rows, or a square off the board.
    #[inline(always)]
    pub fn with_queens(self, queens: &'a [u64]) -> Result<Self, Error> {
        Ok(Self { queens: self.checked(queens)?, ..self })
    }

    /// The same board with these squares blocked.
    ///
    /// # Errors
    /// Fewer than n rows, or a square off the board.
    #[inline(always)]
    pub fn with_blocked(self, blocked: &'a [u64]) -> Result<Self, Error> {
        Ok(Self { blocked: self.checked(blocked)?, ..self })
    }

    fn checked(&self, rows: &'a [u64]) -> Result<&'a [u64], Error> {
        let rows = rows.get(..self.size()).ok_or(Error::BufferTooShort)?;
        let off_board = rows.iter().position(|&row| row > all_lines(self.n));
        off_board.map_or(Ok(rows), |row| Err(Error::OffBoard { row: row as u32 }))
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.n.into()
    }

    /// Checks the queens that are placed. The conflict names the first queen in reading order that
    /// clashes with an earlier one or stands on a blocked square.
    pub fn conflict(&self) -> Option<Conflict> {
        first_conflict(
            Queens { rows: &self.queens, next: Square { row: 0, column: 0 } },
            |first, second| self.broken_rule(first, second),
        )
    }

    fn broken_rule(&self, first: Square, second: Square) -> Option<Rule> {
        match attack(first, second) {
            _ if first == second => {
                let row = self.blocked.get(usize::from(first.row))?;
                (row & bit(first.column.into()) != 0).then_some(Rule::Blocked)
            }
            _ if first.row == second.row => Some(Rule::Row),
            rule => rule,
        }
    }
}

/// The queens of a puzzle, in reading order.
#[derive(Clone)]
struct Queens<'a> {
    rows: &'a &'a [u64],
    next: Square,
}

impl Iterator for Queens<'_> {
    type Item = Square;

    #[inline(never)]
    fn next(&mut self) -> Option<Square> {
        loop {
            let Square { row, column } = self.next;
            let rest = self.rows.get(usize::from(row))? & bit(column.into()).wrapping_neg();
            if let Some(column) = WideMembers(rest).next() {
                self.next.column = column as u8 + 1;
                return Some(Square { row, column: column as u8 });
            }
            self.next = Square { row: row + 1, column: 0 };
        }
    }
}
