//! A Star Battle board, and the check of the stars that stand on it.

use core::fmt;

use super::squares::{Kind, MAX_SIZE, PerUnit, Squares, Unit, only, square, squares_of, widened};
use crate::bits::{members, ones};
use crate::queens::board::{low_bits, size_within};
use crate::queens::check::{self, Rule, Square};
use crate::{Error, Verification};

/// The most stars that a row, column or region can be asked to hold.
pub const MAX_STARS: usize = 6;

/// A board of n regions, with the stars and crosses that are on it so far.
///
/// ```
/// use gridlet::Verification;
/// use gridlet::queens::stars::Board;
///
/// let regions = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];
/// let board = Board::new(4, 1, &regions)?;
/// assert_eq!(board.with_stars(&[0b0010, 0b1000, 0b0001, 0b0100])?.verify(), Verification::Solved);
/// assert!(board.with_stars(&[0b0010, 0b0100, 0, 0])?.conflict().is_some());
/// # Ok::<(), gridlet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Board<'a> {
    pub(super) n: u8,
    pub(super) quota: u8,
    pub(super) regions: &'a [u8],
    // Each of these is empty or whole.
    pub(super) stars: &'a [u32],
    pub(super) crosses: &'a [u32],
}

/// A rule that the stars on a board already break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Conflict {
    /// Two stars touch, perhaps only at a corner. The earlier in reading order comes first.
    Touching(Square, Square),
    /// This star is one too many for this unit.
    Overfull(Square, Unit),
    /// This square has both a star and a cross.
    Crossed(Square),
}

impl<'a> Board<'a> {
    /// An empty board whose every row, column and region needs `quota` stars. `regions` gives each
    /// square's region in reading order. They need not be connected.
    ///
    /// # Errors
    /// A size outside 1 to [`MAX_SIZE`], a quota outside 1 to [`MAX_STARS`], fewer than n² squares,
    /// or regions other than exactly 0 to n − 1.
    #[inline]
    pub fn new(n: usize, quota: usize, regions: &'a [u8]) -> Result<Self, Error> {
        let size = size_within(n, 1..=MAX_SIZE)?;
        if !(1..=MAX_STARS).contains(&quota) {
            return Err(Error::BadStars { max: MAX_STARS as u8 });
        }
        let regions = regions.get(..n * n).ok_or(Error::BufferTooShort)?;
        let note = |seen: u32, &region: &u8| (region < size).then(|| seen | only(region));
        if regions.iter().try_fold(0, note) != Some(low_bits(size.into())) {
            return Err(Error::BadRegions);
        }
        Ok(Self { n: size, quota: quota as u8, regions, stars: &[], crosses: &[] })
    }

    /// The same board with these stars on it: a mask for each row, with bit c for column c.
    ///
    /// # Errors
    /// Fewer than n rows, or a square off the board.
    #[inline(always)]
    pub fn with_stars(self, stars: &'a [u32]) -> Result<Self, Error> {
        Ok(Self { stars: checked_rows(stars, self.n)?, ..self })
    }

    /// The same board with these squares crossed out, as holding no star.
    ///
    /// # Errors
    /// Fewer than n rows, or a square off the board.
    #[inline(always)]
    pub fn with_crosses(self, crosses: &'a [u32]) -> Result<Self, Error> {
        Ok(Self { crosses: checked_rows(crosses, self.n)?, ..self })
    }

    /// The same board with marks that are each empty, or have come from [`checked_rows`].
    #[inline(always)]
    pub(crate) fn with_checked_marks(self, stars: &'a [u32], crosses: &'a [u32]) -> Self {
        Self { stars, crosses, ..self }
    }

    /// The number of rows.
    #[inline]
    pub fn size(&self) -> usize {
        self.n.into()
    }

    /// The stars that each row, column and region needs.
    #[inline]
    pub fn quota(&self) -> usize {
        self.quota.into()
    }

    /// Each square's region, in reading order.
    #[inline]
    pub fn regions(&self) -> &'a [u8] {
        self.regions
    }

    /// The squares that have a star.
    #[inline]
    pub fn stars(&self) -> Squares {
        Squares::of_rows(self.stars)
    }

    /// The squares that are crossed out.
    #[inline]
    pub fn crosses(&self) -> Squares {
        Squares::of_rows(self.crosses)
    }

    /// The same board with no stars or crosses on it.
    #[inline]
    pub fn without_marks(self) -> Self {
        self.with_checked_marks(&[], &[])
    }

    /// Checks the stars. The conflict is about the first one in reading order that breaks a rule,
    /// given those before it.
    pub fn conflict(&self) -> Option<Conflict> {
        let mut held = PerUnit::all(0_u8);
        for star in squares_of(self.stars) {
            if is_among(self.crosses, star) {
                return Some(Conflict::Crossed(star));
            }
            if let Some(earlier) = self.earlier_neighbour(star) {
                return Some(Conflict::Touching(earlier, star));
            }
            for &unit in &self.units(star) {
                held[unit] += 1;
                if held[unit] > self.quota {
                    return Some(Conflict::Overfull(star, unit));
                }
            }
        }
        None
    }

    /// The same star as [`Self::conflict`], with the first earlier one that it touches or that is in a
    /// unit which it overfills.
    pub fn conflicting_pair(&self) -> Option<check::Conflict> {
        let (Conflict::Touching(_, second)
        | Conflict::Overfull(second, _)
        | Conflict::Crossed(second)) = self.conflict()?;
        let earlier = || squares_of(self.stars).take_while(|&star| star != second);
        let shares = |star, kind: usize| self.units(star).get(kind) == self.units(second).get(kind);
        let is_full = |kind| earlier().filter(|&star| shares(star, kind)).count() >= self.quota();
        let rule = |first| {
            let mut rules = [Rule::Row, Rule::Column, Rule::Region].into_iter().enumerate();
            let shared = rules.find(|&(kind, _)| shares(first, kind) && is_full(kind));
            let touches = second.row - first.row < 2 && second.column.abs_diff(first.column) < 2;
            shared.map(|(_, rule)| rule).or(touches.then_some(Rule::Touching))
        };
        let pair = earlier().find_map(|first| Some((first, rule(first)?)));
        let (first, rule) = pair.unwrap_or((second, Rule::Blocked));
        Some(check::Conflict { first, second, rule })
    }

    /// Every star that has a part in breaking a rule. A game shows these in red.
    pub fn conflicting_stars(&self) -> Squares {
        let mut held = PerUnit::all(0_u16);
        for star in squares_of(self.stars) {
            self.units(star).iter().for_each(|&unit| held[unit] += 1);
        }
        let mut conflicting = Squares::NONE;
        for star in squares_of(self.stars) {
            let is_overfull = self.units(star).iter().any(|&unit| held[unit] > self.quota.into());
            let (row, here) = (usize::from(star.row), only(star.column));
            let around = self.stars_in(row.wrapping_sub(1))
                | (self.stars_in(row) ^ here)
                | self.stars_in(row + 1);
            if is_overfull || is_among(self.crosses, star) || around & widened(here) != 0 {
                conflicting.insert(star);
            }
        }
        conflicting
    }

    /// Whether every star is placed, and none breaks a rule.
    #[inline]
    pub fn verify(&self) -> Verification<Conflict> {
        let placed: u32 = self.stars.iter().map(|&row| ones(row)).sum();
        Verification::new(self.conflict(), placed as usize == self.size() * self.quota())
    }

    /// Checks that these stars solve the board, whatever is on it now.
    pub(crate) fn check_solution(&self, solution: &[u32]) -> Result<(), Error> {
        let solved = Board { crosses: &[], ..self.with_stars(solution)? };
        match solved.verify() {
            Verification::Solved => Ok(()),
            _ => Err(Error::NotASolution),
        }
    }

    /// The row, the column and the region of a square.
    #[inline(always)]
    fn units(&self, square: Square) -> [Unit; 3] {
        let (row, column) = (usize::from(square.row), usize::from(square.column));
        [Kind::Row.unit(row), Kind::Column.unit(column), Kind::Region.unit(self.region(square))]
    }

    #[inline(always)]
    pub(super) fn region(&self, square: Square) -> usize {
        let region =
            self.regions.get(usize::from(square.row) * self.size() + usize::from(square.column));
        debug_assert!(region.is_some(), "{square} is off the board");
        region.map_or(0, |&region| region.into())
    }

    /// The first star that touches `star` from above or from the left.
    #[inline(always)]
    fn earlier_neighbour(&self, star: Square) -> Option<Square> {
        let (row, here) = (usize::from(star.row), only(star.column));
        let (row, touching) = match self.stars_in(row.wrapping_sub(1)) & widened(here) {
            0 => (row, self.stars_in(row) & here >> 1),
            above => (row - 1, above),
        };
        members(touching).next().map(|column| square(row, column))
    }

    #[inline(always)]
    fn stars_in(&self, row: usize) -> u32 {
        self.stars.get(row).copied().unwrap_or(0)
    }
}

/// Whether a square is in a mask for each row, or in none if there are no masks.
pub(super) fn is_among(rows: &[u32], square: Square) -> bool {
    rows.get(usize::from(square.row)).is_some_and(|row| row & only(square.column) != 0)
}

/// The first `n` masks, if none has a square off the board.
#[inline(always)]
pub(crate) fn checked_rows(rows: &[u32], n: u8) -> Result<&[u32], Error> {
    let rows = rows.get(..n.into()).ok_or(Error::BufferTooShort)?;
    let off_board = rows.iter().position(|&row| row > low_bits(n.into()));
    off_board.map_or(Ok(rows), |row| Err(Error::OffBoard { row: row as u32 }))
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Touching(first, second) => write!(f, "the stars at {first} and {second} touch"),
            Self::Crossed(star) => write!(f, "the star at {star} is on a crossed square"),
            Self::Overfull(star, unit) => {
                let unit = ["row", "column", "region"][unit.kind as usize];
                write!(f, "the star at {star} is one too many for its {unit}")
            }
        }
    }
}
