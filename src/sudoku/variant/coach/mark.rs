//! Marks, claims about them, and units, each packed into 16 bits; and small sets of slots or
//! digits, a bit for each. Digits here count from 0.

const DIGIT_BITS: u32 = 5;
const DIGIT: u16 = (1 << DIGIT_BITS) - 1;

/// A digit in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mark(pub(super) u16);

impl Mark {
    #[inline(always)]
    pub(super) const fn new(cell: u16, digit: usize) -> Self {
        Self(cell << DIGIT_BITS | digit as u16)
    }

    #[inline(always)]
    pub(super) const fn cell(self) -> u16 {
        self.0 >> DIGIT_BITS
    }

    #[inline(always)]
    pub(super) const fn digit(self) -> usize {
        (self.0 & DIGIT) as usize
    }

    #[inline(always)]
    pub(super) const fn bit(self) -> u32 {
        1 << self.digit()
    }

    #[inline(always)]
    pub(super) const fn is(self, is_true: bool) -> Claim {
        Claim(self.0 << 1 | is_true as u16)
    }
}

/// That a mark is true, or that it is false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Claim(pub(super) u16);

impl Claim {
    #[inline(always)]
    pub(super) const fn mark(self) -> Mark {
        Mark(self.0 >> 1)
    }

    #[inline(always)]
    pub(super) const fn is_true(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline(always)]
    pub(super) const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Marks of which exactly one is true: the digits of a cell, or the places for a digit in a house.
/// Each member has a *slot*, which is its digit or its cell's place in the house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unit(pub(super) u16);

impl Unit {
    const CELL: u16 = 1 << 15;

    #[inline(always)]
    pub(super) const fn of_cell(cell: u16) -> Self {
        Self(Self::CELL | cell)
    }

    #[inline(always)]
    pub(super) const fn of_house(house: u8, digit: usize) -> Self {
        Self((house as u16) << DIGIT_BITS | digit as u16)
    }

    #[inline(always)]
    pub(super) const fn cell(self) -> Option<u16> {
        if self.0 & Self::CELL == 0 { None } else { Some(self.0 & !Self::CELL) }
    }

    /// Meaningless for a cell, as is [`Self::digit`].
    #[inline(always)]
    pub(super) const fn house(self) -> u8 {
        (self.0 >> DIGIT_BITS) as u8
    }

    #[inline(always)]
    pub(super) const fn digit(self) -> usize {
        (self.0 & DIGIT) as usize
    }
}

/// One of a cell's houses, and its slot there.
#[derive(Clone, Copy)]
pub(super) struct HouseSlot(pub(super) u16);

impl HouseSlot {
    pub(super) const fn new(house: u8, slot: usize) -> Self {
        Self((house as u16) << DIGIT_BITS | slot as u16)
    }

    #[inline(always)]
    pub(super) const fn house(self) -> u8 {
        (self.0 >> DIGIT_BITS) as u8
    }

    #[inline(always)]
    pub(super) const fn slot(self) -> usize {
        (self.0 & DIGIT) as usize
    }

    #[inline(always)]
    pub(super) const fn bit(self) -> u32 {
        1 << self.slot()
    }

    #[inline(always)]
    pub(super) const fn unit(self, digit: usize) -> Unit {
        Unit(self.0 & !DIGIT | digit as u16)
    }
}

/// The lowest member of a set that has one. A chip has no instruction for it, so all callers share
/// the code.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
pub(super) fn lowest(set: u32) -> usize {
    crate::bits::lowest_index(set) as usize % 32
}

#[inline(always)]
pub(super) const fn without_lowest(set: u32) -> u32 {
    set & set.wrapping_sub(1)
}

/// Each member, from the lowest.
#[inline(always)]
pub(super) fn members(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let member = (set != 0).then(|| lowest(set))?;
        set = without_lowest(set);
        Some(member)
    })
}

/// The set that holds only `member`.
#[inline(always)]
pub(super) const fn just(member: usize) -> u32 {
    1_u32.wrapping_shl(member as u32)
}

#[inline(always)]
pub(super) const fn has_several(set: u32) -> bool {
    without_lowest(set) != 0
}

#[inline(always)]
pub(super) const fn has_one(set: u32) -> bool {
    set != 0 && !has_several(set)
}

#[inline(always)]
pub(super) const fn has_two(set: u32) -> bool {
    has_one(without_lowest(set))
}

/// The only member of a set.
#[inline(always)]
pub(super) fn only(set: u32) -> Option<usize> {
    has_one(set).then(|| lowest(set))
}

/// Both members of a set that has two.
#[inline(always)]
pub(super) fn pair(set: u32) -> Option<[usize; 2]> {
    has_two(set).then(|| [lowest(set), lowest(without_lowest(set))])
}
