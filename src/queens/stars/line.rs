//! The board line, in which a game is stored: `AABB/ACBB/CCDB/CDDD stars=2 marks=*x../…`.
//!
//! | Part | Holds | Written |
//! |---|---|---|
//! | The rows, joined by `/` | A letter or digit for each square. Regions are numbered in ASCII order. | Always, with `A` to `Z` and then `a` to `f` |
//! | `stars=` | The stars for each unit | If they are more than 1 |
//! | `marks=` | Rows of `*` for a star, `x` for a cross, `!` for both and `.` for neither | If there is a mark |

use core::fmt::{self, Write};
use core::str::FromStr;

use super::board::{Board, MAX_STARS};
use super::game::BoardBuf;
use super::squares::{MAX_SIZE, square};
use crate::queens::check::Square;

const REGION_NAMES: &[u8; MAX_SIZE] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
/// Bit 0 of an index is a star, and bit 1 a cross.
const MARKS: &[u8; 4] = b".*x!";

/// Why a text is not a board line. The numbers never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LineCause {
    /// The first row is empty, or longer than [`MAX_SIZE`].
    Size = 0,
    /// A row is longer or shorter than the first.
    RowLength = 1,
    /// There are more or fewer rows than columns.
    RowCount = 2,
    /// A region's name is not an ASCII letter or digit.
    RegionName = 3,
    /// There are more or fewer regions than rows.
    RegionCount = 4,
    /// `stars=` is not a number from 1 to [`MAX_STARS`].
    Stars = 5,
    /// A mark is not one of `*`, `x`, `!` and `.`.
    Mark = 6,
    /// A field is neither `stars=` nor `marks=`.
    UnknownField = 7,
    /// A field comes twice.
    RepeatedField = 8,
}

/// What is wrong with a board line, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct LineError {
    /// What is wrong.
    pub cause: LineCause,
    /// The first character that does not fit, or the place of one that is missing, from 1.
    pub column: u32,
}

/// A part of the line, and the offset of its first byte.
#[derive(Clone, Copy)]
struct Part<'a> {
    text: &'a [u8],
    start: usize,
}

impl<'a> Part<'a> {
    fn split(self, is_separator: fn(&u8) -> bool) -> impl Iterator<Item = Self> {
        self.text.split(is_separator).scan(self.start, |next, text| {
            let start = core::mem::replace(next, *next + text.len() + 1);
            Some(Part { text, start })
        })
    }

    fn after(self, key: &[u8]) -> Option<Self> {
        Some(Self { text: self.text.strip_prefix(key)?, start: self.start + key.len() })
    }

    /// Everything before an error is ASCII, so its bytes are its characters.
    fn error(self, offset: usize, cause: LineCause) -> LineError {
        LineError { cause, column: u32::try_from(self.start + offset + 1).unwrap_or(u32::MAX) }
    }

    /// Hands each symbol of `n` rows of `n` to `take`.
    fn read_grid(
        self,
        n: usize,
        mut take: impl FnMut(Square, u8) -> Result<(), LineCause>,
    ) -> Result<(), LineError> {
        let mut rows = self.split(|&byte| byte == b'/');
        for row in 0..n {
            let part = rows.next().ok_or(self.error(self.text.len(), LineCause::RowCount))?;
            for (column, &symbol) in part.text.iter().enumerate().take(n) {
                take(square(row, column), symbol).map_err(|cause| part.error(column, cause))?;
            }
            if part.text.len() != n {
                return Err(part.error(part.text.len().min(n), LineCause::RowLength));
            }
        }
        rows.next().map_or(Ok(()), |extra| Err(extra.error(0, LineCause::RowCount)))
    }
}

impl BoardBuf {
    /// Reads a board line into a blank board.
    pub(crate) fn read_line(&mut self, line: &[u8]) -> Result<(), LineError> {
        let line = Part { text: line, start: 0 };
        let mut fields = line.split(u8::is_ascii_whitespace).filter(|part| !part.text.is_empty());
        self.read_regions(fields.next().ok_or(line.error(0, LineCause::Size))?)?;
        let (mut has_stars, mut has_marks) = (false, false);
        for field in fields {
            let once = |seen: &mut bool| match core::mem::replace(seen, true) {
                true => Err(field.error(0, LineCause::RepeatedField)),
                false => Ok(()),
            };
            if let Some(stars) = field.after(b"stars=") {
                once(&mut has_stars)?;
                self.quota = match *stars.text {
                    [digit @ b'1'..=b'9'] if usize::from(digit - b'0') <= MAX_STARS => digit - b'0',
                    _ => return Err(stars.error(0, LineCause::Stars)),
                };
            } else if let Some(marks) = field.after(b"marks=") {
                once(&mut has_marks)?;
                self.read_marks(marks)?;
            } else {
                return Err(field.error(0, LineCause::UnknownField));
            }
        }
        Ok(())
    }

    fn read_regions(&mut self, rows: Part<'_>) -> Result<(), LineError> {
        let n = rows.text.iter().take_while(|&&byte| byte != b'/').count();
        if let Some(stray) = rows.text.iter().take(n).position(|name| !name.is_ascii_alphanumeric())
        {
            return Err(rows.error(stray, LineCause::RegionName));
        }
        if !(1..=MAX_SIZE).contains(&n) {
            return Err(rows.error(n.min(MAX_SIZE), LineCause::Size));
        }
        // Bit b is set if the byte b names a region.
        let (mut names, mut regions) = (0_u128, self.regions.iter_mut());
        let bit = |name: u8| 1_u128 << (name % 128);
        rows.read_grid(n, |_, name| {
            if !name.is_ascii_alphanumeric() {
                return Err(LineCause::RegionName);
            }
            names |= bit(name);
            regions.next().into_iter().for_each(|region| *region = name);
            if names.count_ones() as usize > n { Err(LineCause::RegionCount) } else { Ok(()) }
        })?;
        if (names.count_ones() as usize) < n {
            return Err(rows.error(rows.text.len(), LineCause::RegionCount));
        }
        for region in self.regions.iter_mut().take(n * n) {
            *region = (names & (bit(*region) - 1)).count_ones() as u8;
        }
        self.n = n as u8;
        Ok(())
    }

    fn read_marks(&mut self, rows: Part<'_>) -> Result<(), LineError> {
        rows.read_grid(self.n.into(), |square, symbol| {
            let mark = MARKS.iter().position(|&mark| mark == symbol).ok_or(LineCause::Mark)?;
            if mark & 1 != 0 {
                self.stars.insert(square);
            }
            if mark & 2 != 0 {
                self.crosses.insert(square);
            }
            Ok(())
        })
    }
}

impl Board<'_> {
    /// Hands each byte of the board line to `put`.
    pub(crate) fn write_line(&self, put: &mut dyn FnMut(u8)) {
        let grid = |put: &mut dyn FnMut(u8), symbol: &dyn Fn(Square) -> u8| {
            for row in 0..self.n {
                if row > 0 {
                    put(b'/');
                }
                (0..self.n).for_each(|column| put(symbol(Square { row, column })));
            }
        };
        grid(put, &|square| REGION_NAMES[self.region(square) % MAX_SIZE]);
        if self.quota > 1 {
            b" stars=".iter().for_each(|&byte| put(byte));
            put(b'0' + self.quota);
        }
        let (stars, crosses) = (self.stars(), self.crosses());
        if !stars.is_empty() || !crosses.is_empty() {
            b" marks=".iter().for_each(|&byte| put(byte));
            grid(put, &|square| {
                MARKS[usize::from(stars.contains(square))
                    + 2 * usize::from(crosses.contains(square))]
            });
        }
    }
}

/// Reads the board line. Its fields may come in either order, with any ASCII space around them.
impl FromStr for BoardBuf {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Self, LineError> {
        let mut board = Self::BLANK;
        board.read_line(line.as_bytes())?;
        Ok(board)
    }
}

/// Writes the board line, such as `AABB/ACBB/CCDB/CDDD marks=x*x./..../..../....`.
impl fmt::Display for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut result = Ok(());
        self.write_line(&mut |byte| result = result.and_then(|()| f.write_char(byte.into())));
        result
    }
}

/// Writes the board line.
impl fmt::Display for BoardBuf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().fmt(f)
    }
}

impl fmt::Display for LineCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size => return write!(f, "a row must have from 1 to {MAX_SIZE} squares"),
            Self::RowLength => "every row must be as long as the first",
            Self::RowCount => "a board needs as many rows as columns",
            Self::RegionName => "a region's name must be a letter or digit",
            Self::RegionCount => "a board needs as many regions as rows",
            Self::Stars => return write!(f, "the number of stars must be from 1 to {MAX_STARS}"),
            Self::Mark => "a mark must be one of * x ! .",
            Self::UnknownField => "the only fields are stars= and marks=",
            Self::RepeatedField => "this field is repeated",
        })
    }
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}: {}", self.column, self.cause)
    }
}

impl core::error::Error for LineError {}
