//! The rows and columns to be searched.

use heapless::Vec;

use super::node::{CODE_BITS, CODES, COLUMN_OF_CODE, Level, code};
use crate::bits::members;
use crate::lookup::Lookup;
use crate::queens::check::Square;
use crate::queens::list::border::diagonals;

/// A row that needs a queen.
#[derive(Clone, Copy)]
pub(crate) struct FreeRow {
    pub(crate) number: u8,
    /// Squares that are attacked from outside the search.
    pub(super) blocked: u16,
    /// The distance up to the previous free row, or the longest shift of a lane if that is less.
    /// Only a region of fewer than 16 columns has such a gap, so no diagonal spans it either way.
    pub(super) gap: u8,
}

/// Some rows, and as many columns for their queens.
pub(crate) struct Region {
    pub(crate) rows: Vec<FreeRow, CODES>,
    /// The column of the board that bit 0 of a set stands for.
    pub(crate) first_column: u8,
    columns: u16,
}

impl Region {
    /// What `queens` leave open of some `rows`, and of some `columns` from `first_column` on. Each
    /// row is also kept to the columns that are `allowed` there.
    pub(crate) fn new(
        rows: u32,
        columns: u32,
        first_column: u8,
        queens: &[Square],
        allowed: impl Fn(u8) -> u32,
    ) -> Self {
        let lane = |columns: u32| (columns >> (first_column % 32)) as u16;
        let mut region = Self { rows: Vec::new(), first_column, columns: lane(columns) };
        let mut above = 0;
        for number in members(rows).map(|row| row as u8) {
            let (rightward, leftward) = diagonals(queens, number);
            let blocked = lane((rightward | leftward) as u32 | !allowed(number));
            let pushed =
                region.rows.push(FreeRow { number, blocked, gap: (number - above).min(15) });
            debug_assert!(pushed.is_ok());
            above = number;
        }
        region
    }

    /// Writes a node of the second row for each queen of the first, and returns their number.
    pub(super) fn write_roots<const FIELDS: usize, const CAPACITY: usize>(
        &self,
        roots: &mut Level<FIELDS, CAPACITY>,
    ) -> usize {
        let [first, below @ ..] = &self.rows[..] else { return 0 };
        let Some(second) = below.first() else { return 0 };
        let (open, gap) = (self.columns & !first.blocked, second.gap % 16);
        for (root, queen) in members(open).map(|column| 1 << (column % CODES)).enumerate() {
            let (free_columns, rightward, leftward) =
                (self.columns ^ queen, queen << gap, queen >> gap);
            let untried = free_columns & !(rightward | leftward | second.blocked);
            let sets = [free_columns, rightward, leftward, untried];
            for (number, field) in roots.iter_mut().enumerate() {
                // The fields of the path below hers are filled before they are read.
                field.set(root, sets.get(number).copied().unwrap_or(code(queen)));
            }
        }
        open.count_ones() as usize
    }

    /// The queens of a whole path, from the lowest row up.
    #[inline(always)]
    pub(super) fn queens(&self, mut path: u64) -> impl Iterator<Item = Square> {
        self.rows.iter().rev().map(move |row| {
            let column = self.first_column + COLUMN_OF_CODE[path as usize % CODES];
            path >>= CODE_BITS;
            Square { row: row.number, column }
        })
    }
}
