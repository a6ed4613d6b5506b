//! An owned board of queens and blocked squares, and what can be read off it with no search.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};

use crate::bits::WideMembers;
use crate::host::Error;
use crate::host::error::require;
use crate::queens::{self, MAX_PUZZLE_SIZE, NO_QUEEN, Puzzle, Rule};

/// Any queens on a board of up to 64 rows, even several in a row, and the squares that may hold none.
/// A square is its row and its column.
///
/// It displays as rows of `Q`, `x` and `.`, with `!` for a queen on a blocked square. It serializes as
/// `n` and the lists `queens` and `blocked`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Fields", try_from = "Fields")]
pub struct QueensBoard {
    /// A mask for each row, with bit c for column c.
    queens: Vec<u64>,
    blocked: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    n: usize,
    #[serde(default)]
    queens: Vec<[usize; 2]>,
    #[serde(default)]
    blocked: Vec<[usize; 2]>,
}

/// The first queen that breaks a rule. It displays as its `reason`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conflict {
    /// What is wrong, in English.
    #[serde(default)]
    pub reason: String,
    /// The rule.
    pub rule: Rule,
    /// The queen that she clashes with, then herself. On a blocked square, she is named twice.
    pub queens: [[u8; 2]; 2],
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl QueensBoard {
    /// A board of `n` rows.
    ///
    /// # Errors
    /// A size outside 1 to 64, or a square off the board.
    pub fn new(n: usize, queens: &[[usize; 2]], blocked: &[[usize; 2]]) -> Result<Self, Error> {
        require!(
            (1..=MAX_PUZZLE_SIZE).contains(&n),
            "the board size must be from 1 to {MAX_PUZZLE_SIZE}, not {n}"
        );
        Ok(Self { queens: masks_of(n, queens)?, blocked: masks_of(n, blocked)? })
    }

    /// A board with each row's column, or `None` for a row without a queen.
    ///
    /// # Errors
    /// As for [`Self::new`].
    pub fn from_columns(columns: &[Option<usize>]) -> Result<Self, Error> {
        let queens = (0..).zip(columns).filter_map(|(row, column)| Some([row, (*column)?]));
        Self::new(columns.len(), &queens.collect::<Vec<_>>(), &[])
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.queens.len()
    }

    /// The queens, in reading order.
    pub fn queens(&self) -> Vec<[usize; 2]> {
        squares_in(&self.queens)
    }

    /// The blocked squares, in reading order.
    pub fn blocked(&self) -> Vec<[usize; 2]> {
        squares_in(&self.blocked)
    }

    pub(super) fn puzzle(&self) -> Puzzle<'_> {
        Puzzle::classic(self.size())
            .and_then(|empty| empty.with_queens(&self.queens)?.with_blocked(&self.blocked))
            .expect("the board was checked when it was made")
    }

    /// The first rule that the queens break. Some rows may still be empty.
    pub fn check(&self) -> Option<Conflict> {
        let conflict = self.puzzle().conflict()?;
        let queens = [conflict.first, conflict.second].map(|square| [square.row, square.column]);
        Some(Conflict { reason: conflict.to_string(), rule: conflict.rule, queens })
    }

    /// The squares under attack. A queen's own is one only if another attacks it.
    ///
    /// # Errors
    /// The board has more than 32 rows.
    pub fn attacks(&self) -> Result<Vec<[usize; 2]>, Error> {
        Ok(squares_in(&self.attacked()?))
    }

    /// Every queen that is attacked or on a blocked square. A game shows these in red.
    ///
    /// # Errors
    /// The board has more than 32 rows.
    pub fn conflicts(&self) -> Result<Vec<[usize; 2]>, Error> {
        let mut rows = self.attacked()?;
        for (row, mask) in rows.iter_mut().enumerate() {
            *mask = (*mask | self.blocked[row]) & self.queens[row];
        }
        Ok(squares_in(&rows))
    }

    /// The core takes one queen to a row, so each is set on a board of her own.
    fn attacked(&self) -> Result<Vec<u64>, Error> {
        let mut attacked = vec![0; self.size()];
        for [row, column] in self.queens() {
            let mut alone = vec![NO_QUEEN; self.size()];
            alone[row] = column as u8;
            for (all, hers) in attacked.iter_mut().zip(queens::attacks(&alone)?) {
                *all |= u64::from(hers);
            }
        }
        Ok(attacked)
    }
}

fn masks_of(n: usize, squares: &[[usize; 2]]) -> Result<Vec<u64>, Error> {
    let mut masks = vec![0; n];
    for &[row, column] in squares {
        require!(
            row < n && column < n,
            "row {row}, column {column} is off the board: both are from 0 to {}",
            n - 1
        );
        masks[row] |= 1 << column;
    }
    Ok(masks)
}

fn squares_in(masks: &[u64]) -> Vec<[usize; 2]> {
    let in_row = |(row, &mask): (usize, &u64)| WideMembers(mask).map(move |column| [row, column]);
    masks.iter().enumerate().flat_map(in_row).collect()
}

impl From<QueensBoard> for Fields {
    fn from(board: QueensBoard) -> Self {
        Self { n: board.size(), queens: board.queens(), blocked: board.blocked() }
    }
}

impl TryFrom<Fields> for QueensBoard {
    type Error = Error;

    fn try_from(Fields { n, queens, blocked }: Fields) -> Result<Self, Error> {
        Self::new(n, &queens, &blocked)
    }
}

impl fmt::Display for QueensBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, (queens, blocked)) in self.queens.iter().zip(&self.blocked).enumerate() {
            f.write_str(if row == 0 { "" } else { "\n" })?;
            for column in 0..self.size() {
                let marks = (queens >> column & 1) + 2 * (blocked >> column & 1);
                f.write_str([".", "Q", "x", "!"][marks as usize])?;
            }
        }
        Ok(())
    }
}
