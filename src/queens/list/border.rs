//! Uses the board's eight symmetries by placing the queens of its four edges first.
//!
//! A symmetry maps one placement of the edge queens to another, and the solutions of the first to
//! those of the second. So only one placement of each orbit is searched, which leaves an eighth of
//! the work, on an interior that is already cut up by four queens' diagonals.

use crate::bits::members;
use crate::queens::board::low_bits;
use crate::queens::check::{Square, attack};
use crate::queens::symmetry::Symmetry;

/// Below this size an interior can have fewer than two rows.
pub(crate) const MIN_SIZE: u8 = 6;

/// The columns of the top and bottom queens, and the rows of the left and right ones. A queen in
/// a corner serves two edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Border {
    /// The last row and column: n − 1.
    last: u8,
    top: u8,
    bottom: u8,
    left: u8,
    right: u8,
}

impl Border {
    /// The first candidate. It has both top and bottom queens in column 0, so it is never searched.
    pub(crate) const fn first(n: u8) -> Self {
        Self { last: n - 1, top: 0, bottom: 0, left: 0, right: 0 }
    }

    /// The next candidate, counting like an odometer.
    #[inline]
    pub(crate) fn successor(mut self) -> Option<Self> {
        let last = self.last;
        let carries = |wheel: &mut u8| {
            *wheel = if *wheel == last { 0 } else { *wheel + 1 };
            *wheel == 0
        };
        let wrapped = carries(&mut self.right)
            && carries(&mut self.left)
            && carries(&mut self.bottom)
            && carries(&mut self.top);
        (!wrapped).then_some(self)
    }

    /// One bit for each symmetry that gives a distinct border, or none if this border is illegal
    /// or another one stands for its orbit.
    #[inline]
    pub(crate) fn images(self) -> u8 {
        if !self.is_legal() {
            return 0;
        }
        let mut keys = [0; 8];
        let mut distinct = 0;
        for symmetry in Symmetry::all() {
            let key = self.image(symmetry).key();
            if key > self.key() {
                return 0;
            }
            distinct |= u8::from(!keys.contains(&key)) << symmetry.0;
            keys[usize::from(symmetry.0) % 8] = key;
        }
        distinct
    }

    /// The border with the largest key stands for its orbit. Side queens low on the board make the
    /// smallest search, because they attack the rows that it fills first. The left queen's row
    /// comes before the columns, so that the top queen can range widely in a [`Family`].
    fn key(self) -> u32 {
        let fields = [self.left + self.right, self.left, self.top, self.bottom, self.right];
        fields.iter().fold(0, |key, &field| key << 5 | u32::from(field))
    }

    fn image(self, symmetry: Symmetry) -> Self {
        let Self { last, mut top, mut bottom, mut left, mut right } = self;
        if symmetry.transposes() {
            (top, bottom, left, right) = (left, right, top, bottom);
        }
        if symmetry.flips() {
            (top, bottom, left, right) = (bottom, top, last - left, last - right);
        }
        if symmetry.mirrors() {
            (top, bottom, left, right) = (last - top, last - bottom, right, left);
        }
        Self { last, top, bottom, left, right }
    }

    /// The top queen, the bottom one, the left and the right.
    pub(crate) fn queens(self) -> [Square; 4] {
        [(0, self.top), (self.last, self.bottom), (self.left, 0), (self.right, self.last)]
            .map(|(row, column)| Square { row, column })
    }

    #[inline(always)]
    fn is_legal(self) -> bool {
        let agree = |a: Square, b: Square| a == b || (a.row != b.row && attack(a, b).is_none());
        let [top, bottom, left, right] = self.queens();
        agree(top, bottom)
            && agree(left, right)
            && [top, bottom].into_iter().all(|end| agree(end, left) && agree(end, right))
    }

    /// The columns that still need a queen.
    pub(crate) fn free_columns(self) -> u32 {
        let ends = 1_u32.wrapping_shl(self.top.into()) | 1_u32.wrapping_shl(self.bottom.into());
        low_bits(self.last.into()) & !(ends | 1)
    }

    /// The rows that still need a queen, from the top.
    pub(crate) fn free_rows(self) -> impl Iterator<Item = u8> {
        (1..self.last).filter(move |&row| row != self.left && row != self.right)
    }

    /// Where the edge queens' diagonals meet `row`.
    pub(crate) fn diagonals(self, row: u8) -> (u64, u64) {
        diagonals(&self.queens(), row)
    }
}

/// Where the rightward and leftward diagonals of some queens meet `row`. Places left of the board
/// wrap round to the top bits.
#[inline(always)]
pub(crate) fn diagonals(queens: &[Square], row: u8) -> (u64, u64) {
    let bit = |column: u8| 1 << (column % 64);
    queens.iter().fold((0, 0), |(rightward, leftward), queen| {
        let down = row.wrapping_sub(queen.row);
        (
            rightward | bit(queen.column.wrapping_add(down)),
            leftward | bit(queen.column.wrapping_sub(down)),
        )
    })
}

/// Borders to be searched that differ only in their top queen, who is never in a corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Family {
    /// Any one of them.
    pub(crate) border: Border,
    /// A bit for the column of each one's top queen.
    pub(crate) tops: u32,
    /// They have the same [`Border::images`], since one that has a symmetry is alone in its family.
    pub(crate) images: u8,
}

impl Family {
    /// Between them, they have every border to be searched. Only candidates that can have the
    /// largest key of their orbit are looked at. Edge queens near the middle come first, since
    /// their solutions are up to three times as quick to find.
    pub(crate) fn all(n: u8) -> impl Iterator<Item = Self> {
        let last = n - 1;
        let from_middle = move || (n / 2 + 1..n).chain(0..n / 2 + 1);
        let sides = from_middle()
            .flat_map(move |left| (last - left..left).rev().map(move |right| (left, right)));
        sides.flat_map(move |(left, right)| {
            from_middle()
                .filter_map(move |bottom| Self::of(Border { last, top: 0, bottom, left, right }))
        })
    }

    fn of(others: Border) -> Option<Self> {
        let Border { last, bottom, left, right, .. } = others;
        // Turned on its side either way, a border must not have lower side queens than it has now.
        let (lowest, highest) = (2 * last - (left + right), left + right);
        let tops = lowest.saturating_sub(bottom)..last.min(highest + 1 - bottom);
        let members = tops.map(|top| Border { top, ..others }).filter_map(|border| {
            // Short of those bounds, the first two fields of its key beat every other image's.
            let is_clear = (lowest + 1..highest).contains(&(border.top + bottom));
            let images =
                if is_clear { u8::MAX * u8::from(border.is_legal()) } else { border.images() };
            let tops = 1_u32.wrapping_shl(border.top.into());
            (images != 0).then_some(Self { border, tops, images })
        });
        members.reduce(|family, member| {
            debug_assert_eq!(family.images, member.images);
            Self { tops: family.tops | member.tops, ..family }
        })
    }

    pub(crate) fn members(self) -> impl Iterator<Item = Border> {
        members(self.tops).map(move |top| Border { top: top as u8, ..self.border })
    }
}

#[test]
fn the_families_hold_every_border_that_stands_for_its_orbit() {
    for n in MIN_SIZE..=32 {
        let candidates =
            core::iter::successors(Some(Border::first(n)), |border| border.successor());
        let searched =
            candidates.map(|border| (border, border.images())).filter(|pair| pair.1 != 0);
        let members =
            Family::all(n).flat_map(|family| family.members().map(move |one| (one, family.images)));
        let add = |sum: u64, (border, images): (Border, u8)| {
            sum + u64::from(crate::bits::stir(border.key(), images.into()))
        };
        assert_eq!(members.fold(0, add), searched.fold(0, add), "n = {n}");
    }
}
