//! Sets of digits and of cells.

use core::fmt;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::cell::Cell;

/// A set of the digits 1 to 9.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u16);

impl DigitSet {
    /// No digit.
    pub const EMPTY: Self = Self(0);
    /// All nine digits.
    pub const ALL: Self = Self(0x3FE);

    /// The set of one digit. It is empty for a blank.
    #[inline(always)]
    pub(super) const fn of(digit: u8) -> Self {
        Self(1_u16.wrapping_shl(digit as u32) & !1)
    }

    /// Bit `d` stands for the digit `d`, so bit 0 is always clear.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Whether `digit` is a member.
    pub const fn contains(self, digit: u8) -> bool {
        digit <= 9 && self.0 >> digit & 1 != 0
    }

    /// The number of members.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no members.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The members, in ascending order.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (1..10).filter(move |&digit| self.contains(digit))
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for DigitSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u32; 3]);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self([0; 3]);

    /// Whether `cell` is a member.
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 32] >> (cell.index() % 32) & 1 != 0
    }

    /// The number of members.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are no members.
    pub const fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// The members, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        let members = *self;
        Cell::all().filter(move |&cell| members.contains(cell))
    }

    pub(super) const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 32] |= 1 << (cell.index() % 32);
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
