//! Sets of squares, and the rows, columns and regions that hold the stars.

use core::fmt;

use crate::bits::{members, ones};
use crate::queens::check::Square;

/// The largest Star Battle board.
pub const MAX_SIZE: usize = 32;

/// A set of squares: a mask for each row, with bit c for column c.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Squares(pub(crate) [u32; MAX_SIZE]);

impl Squares {
    /// No squares.
    pub const NONE: Self = Self([0; MAX_SIZE]);

    /// The mask of each row. Rows past the edge of the board are empty.
    #[inline]
    pub const fn rows(&self) -> &[u32; MAX_SIZE] {
        &self.0
    }

    /// Whether `square` is in the set.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline)]
    pub fn contains(&self, square: Square) -> bool {
        let row = self.0.get(usize::from(square.row));
        row.and_then(|row| row.checked_shr(square.column.into())).is_some_and(|rest| rest & 1 != 0)
    }

    /// The number of squares.
    #[inline(never)]
    pub fn len(&self) -> usize {
        self.0.iter().filter(|&&row| row != 0).map(|&row| ones(row) as usize).sum()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    /// The squares in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        squares_of(&self.0)
    }

    pub(super) fn of_rows(rows: &[u32]) -> Self {
        let mut squares = Self::NONE;
        squares.copy_rows(rows);
        squares
    }

    /// Becomes these rows, and none after them.
    pub(super) fn copy_rows(&mut self, rows: &[u32]) {
        self.clear();
        self.0.iter_mut().zip(rows).for_each(|(ours, row)| *ours = *row);
    }

    #[inline(never)]
    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline(never)]
    pub(super) fn first(&self) -> Option<Square> {
        self.iter().next()
    }

    #[inline(never)]
    pub(super) fn subtract(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours &= !theirs);
    }

    #[inline(never)]
    pub(super) fn intersect(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours &= theirs);
    }

    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> u32 {
        self.0[row % MAX_SIZE]
    }

    #[inline(always)]
    pub(super) fn row_mut(&mut self, row: usize) -> &mut u32 {
        &mut self.0[row % MAX_SIZE]
    }

    /// [`Self::contains`], for a square that is known to be on a board.
    #[inline(always)]
    pub(super) fn has(&self, square: Square) -> bool {
        self.row(square.row.into()) & only(square.column) != 0
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, square: Square) {
        *self.row_mut(square.row.into()) |= only(square.column);
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, square: Square) {
        *self.row_mut(square.row.into()) &= !only(square.column);
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .fold(&mut f.debug_set(), |set, square| set.entry(&format_args!("{square}")))
            .finish()
    }
}

/// The squares of a mask for each row, in reading order.
#[inline(always)]
pub(super) fn squares_of(rows: &[u32]) -> impl Iterator<Item = Square> {
    Reading { rows, next_row: 0, rest: 0 }
}

struct Reading<'a> {
    rows: &'a [u32],
    next_row: usize,
    /// What is left of the row before that.
    rest: u32,
}

impl Iterator for Reading<'_> {
    type Item = Square;

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline)]
    fn next(&mut self) -> Option<Square> {
        while self.rest == 0 {
            self.rest = *self.rows.get(self.next_row)?;
            self.next_row += 1;
        }
        let column = members(self.rest).next()?;
        self.rest &= self.rest - 1;
        Some(square(self.next_row - 1, column))
    }
}

#[inline(always)]
pub(super) fn square(row: usize, column: usize) -> Square {
    debug_assert!(row < MAX_SIZE && column < MAX_SIZE);
    Square { row: row as u8, column: column as u8 }
}

/// The mask with just this bit.
#[inline(always)]
pub(in crate::queens) fn only(index: impl Into<usize>) -> u32 {
    1 << (index.into() % MAX_SIZE)
}

/// The bits of `mask` and those beside them.
#[inline(always)]
pub(super) fn widened(mask: u32) -> u32 {
    mask | mask << 1 | mask >> 1
}

/// The three ways in which a board is divided. These are all there will ever be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Kind {
    /// From 0, top to bottom.
    Row,
    /// From 0, left to right.
    Column,
    /// As the board numbers them.
    Region,
}

impl Kind {
    pub(super) const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Region];

    #[inline(always)]
    pub(super) fn unit(self, index: usize) -> Unit {
        Unit { kind: self, index: index as u8 }
    }
}

/// A row, a column or a region. Each holds the same number of stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Unit {
    /// Which of the three it is.
    pub kind: Kind,
    /// Its number, from 0.
    pub index: u8,
}

/// Some units of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Units {
    /// What they are.
    pub kind: Kind,
    /// Bit i is set for the unit with index i.
    pub members: u32,
}

impl Units {
    /// No units.
    pub const NONE: Self = Self { kind: Kind::Row, members: 0 };

    /// Each of them, in order.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Unit> {
        members(self.members).map(move |index| self.kind.unit(index))
    }
}

impl From<Unit> for Units {
    #[inline(always)]
    fn from(unit: Unit) -> Self {
        Self { kind: unit.kind, members: only(unit.index) }
    }
}

/// A value for each unit.
#[derive(Clone, Copy, Debug)]
pub(super) struct PerUnit<T>([[T; MAX_SIZE]; 3]);

impl<T: Copy> PerUnit<T> {
    pub(super) const fn all(value: T) -> Self {
        Self([[value; MAX_SIZE]; 3])
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, value: T) {
        self.values_mut().fill(value);
    }

    #[inline(always)]
    pub(super) fn values_mut(&mut self) -> &mut [T] {
        self.0.as_flattened_mut()
    }
}

impl<T> core::ops::Index<Unit> for PerUnit<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, unit: Unit) -> &T {
        &self.0[unit.kind as usize][usize::from(unit.index) % MAX_SIZE]
    }
}

impl<T> core::ops::IndexMut<Unit> for PerUnit<T> {
    #[inline(always)]
    fn index_mut(&mut self, unit: Unit) -> &mut T {
        &mut self.0[unit.kind as usize][usize::from(unit.index) % MAX_SIZE]
    }
}

/// A set of units: a mask for each [`Kind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct UnitSet(pub(super) [u32; 3]);

impl UnitSet {
    pub(super) const NONE: Self = Self([0; 3]);

    #[inline(always)]
    pub(super) fn insert(&mut self, unit: Unit) {
        self.0[unit.kind as usize] |= only(unit.index);
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours |= theirs);
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// Takes out one unit: a region if there is one, since players look at those first.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline)]
    pub(super) fn pop(&mut self) -> Option<Unit> {
        let kind = match self.0 {
            [0, 0, 0] => return None,
            [0, _, 0] => Kind::Column,
            [_, _, 0] => Kind::Row,
            _ => Kind::Region,
        };
        let mask = &mut self.0[kind as usize];
        let index = members(*mask).next()?;
        *mask &= *mask - 1;
        Some(kind.unit(index))
    }
}
