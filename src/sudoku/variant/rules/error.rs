//! The ways in which a puzzle can be ill-formed.

use core::fmt;

use super::sink::{Sink, display};

/// Why rules, digits or their text were refused. The puzzle has not changed.
///
/// Cells count from 0 in reading order, as they do in a puzzle line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PuzzleError {
    /// The side of the grid is outside 4 to 25.
    Size,
    /// The puzzle's words cannot hold a grid of this size with these houses.
    NoRoom,
    /// There are more than [`MAX_EXTRA_HOUSES`](crate::sudoku::variant::MAX_EXTRA_HOUSES).
    TooManyHouses,
    /// There is not one item for each cell.
    CellCount {
        /// The items.
        found: u16,
        /// The cells of the grid.
        expected: u16,
    },
    /// A cell is not on the grid.
    CellOutOfRange(u16),
    /// This cell has a digit or a mark above the size, or a move there has the digit 0.
    DigitOutOfRange(u16),
    /// A house or a cage lists this cell twice.
    RepeatedCell(u16),
    /// A region does not have as many cells as a row.
    RegionSize {
        /// Its label.
        label: u8,
        /// Its cells.
        found: u16,
    },
    /// A house has this many cells, which is not as many as a row.
    HouseSize(u16),
    /// A cage has this many cells: none, or more than there are digits.
    CageSize(u16),
    /// No distinct digits fill a cage to its sum.
    CageSum {
        /// The sum.
        sum: u16,
        /// The cage's cells.
        cells: u8,
    },
    /// This cell is in two cages.
    CagesOverlap(u16),
    /// Windoku was asked for, and no window fits.
    NoWindows,
    /// This cell is given, so the player cannot enter another digit.
    EntryOnGiven(u16),
    /// The text gives no box shape, nor a size with regions.
    NoShape,
    /// The text gives a size that is not the box's width times its height.
    ShapeMismatch,
    /// A field of the text has a key that we do not know.
    UnknownKey,
    /// A key comes twice.
    RepeatedKey,
    /// The text names a rule that we do not know.
    UnknownRule,
    /// Part of the text does not follow the format.
    Unexpected,
    /// The text has nothing where it needs a number.
    Missing,
}

impl PuzzleError {
    /// Its message, with a `#` for each number and a `$` for one that is a label.
    #[inline(always)]
    fn message(&self) -> (&'static str, [u16; 2]) {
        let numbers = |text, first, second| (text, [first, second]);
        let (plain, number) = (|text| numbers(text, 0, 0), |text, value| numbers(text, value, 0));
        match *self {
            Self::Size => plain("the size must be from 4 to 25"),
            Self::NoRoom => plain("the puzzle's memory is too small for these rules"),
            Self::TooManyHouses => plain("there are more than 32 extra houses"),
            Self::CellCount { found, expected } => {
                numbers("there are # cells, and the grid has #", found, expected)
            }
            Self::CellOutOfRange(cell) => number("cell # is out of range", cell),
            Self::DigitOutOfRange(cell) => number("cell # has a digit above the size", cell),
            Self::RepeatedCell(cell) => number("cell # is listed twice", cell),
            Self::RegionSize { label: label @ b'!'..=b'~', found } => numbers(
                "region '$' has the wrong size: # cells, not as many as a row",
                label.into(),
                found,
            ),
            Self::RegionSize { label, found } => numbers(
                "region # has the wrong size: # cells, not as many as a row",
                label.into(),
                found,
            ),
            Self::HouseSize(found) => {
                number("a house has the wrong size: # cells, not as many as a row", found)
            }
            Self::CageSize(0) => plain("a cage has no cells"),
            Self::CageSize(found) => {
                number("a cage has # cells, which is more than there are digits", found)
            }
            Self::CageSum { sum, cells } => {
                numbers("a #-cell cage cannot have the sum #", cells.into(), sum)
            }
            Self::CagesOverlap(cell) => number("two cages overlap in cell #", cell),
            Self::NoWindows => plain("no windoku window fits this box shape"),
            Self::EntryOnGiven(cell) => number("cell # has both a given and an entry", cell),
            Self::NoShape => plain("the puzzle needs a box shape, or a size and regions"),
            Self::ShapeMismatch => plain("the size is not the box's width times its height"),
            Self::UnknownKey => plain("unknown key"),
            Self::RepeatedKey => plain("repeated key"),
            Self::UnknownRule => plain("unknown rule"),
            Self::Unexpected => plain("unexpected text"),
            Self::Missing => plain("a number is missing"),
        }
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        TextError::from(*self).fmt(f)
    }
}

impl core::error::Error for PuzzleError {}

/// A [`PuzzleError`], and where in a text it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct TextError {
    /// What is wrong.
    pub cause: PuzzleError,
    /// The key of the field that is wrong, or nothing if no one field is.
    pub key: &'static str,
    /// The text that is unknown, repeated or unexpected.
    #[cfg_attr(feature = "serde", serde(skip))]
    quotation: Option<Excerpt>,
}

impl From<PuzzleError> for TextError {
    fn from(cause: PuzzleError) -> Self {
        Self { cause, key: "", quotation: None }
    }
}

impl TextError {
    #[inline(never)]
    pub(super) fn new(cause: PuzzleError, key: &'static str, bad_text: &[u8]) -> Self {
        use PuzzleError::{RepeatedKey, Unexpected, UnknownKey, UnknownRule};
        let quotes = matches!(cause, UnknownKey | RepeatedKey | UnknownRule | Unexpected);
        Self { cause, key, quotation: quotes.then(|| Excerpt::of(bad_text)) }
    }

    /// Gives `put` each byte of its message, which is ASCII. `Display` writes the same.
    #[inline(never)]
    pub fn write(&self, mut put: impl FnMut(u8)) {
        if !self.key.is_empty() {
            put.text(self.key);
            put.text(": ");
        }
        let (text, numbers) = self.cause.message();
        let mut numbers = numbers.into_iter();
        for byte in text.bytes() {
            match byte {
                b'#' => put.number(numbers.next().unwrap_or_default()),
                b'$' => put(numbers.next().unwrap_or_default() as u8),
                _ => put(byte),
            }
        }
        if let Some(quotation) = &self.quotation {
            put.text(" '");
            quotation.write(&mut put);
            put(b'\'');
        }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(f, |put| self.write(put))
    }
}

impl core::error::Error for TextError {}

/// The start of a piece of text, for an error to quote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Excerpt {
    start: [u8; 17],
    /// The length of the whole piece, up to 255.
    len: u8,
}

impl Excerpt {
    fn of(text: &[u8]) -> Self {
        let mut start = [0; _];
        start.iter_mut().zip(text).for_each(|(kept, &byte)| *kept = byte);
        Self { start, len: text.len().min(255) as u8 }
    }

    /// Anything but printable ASCII shows as `?`.
    fn write(&self, out: &mut impl Sink) {
        for &byte in self.start.iter().take(self.len.into()) {
            out.byte(if matches!(byte, b' '..=b'~') { byte } else { b'?' });
        }
        out.text(if usize::from(self.len) > self.start.len() { "..." } else { "" });
    }
}
