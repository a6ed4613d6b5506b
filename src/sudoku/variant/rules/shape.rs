//! The size of a grid and of its boxes, and the geometry that follows from them.

use core::fmt;

use super::error::PuzzleError;

/// The side of the smallest grid.
pub const MIN_SIZE: u8 = 4;
/// The side of the largest grid.
pub const MAX_SIZE: u8 = 25;
/// The cells of the largest grid.
pub const MAX_CELLS: usize = 625;

/// Rows down and columns across, from one cell to another.
pub(crate) type Offset = (i8, i8);

/// To the four cells that share a side.
pub(crate) const SIDEWAYS: [Offset; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The width and height of a box. Their product is the side of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    width: u8,
    height: u8,
    size: u8,
    /// 65,536 over the size, rounded up. The Cortex-M0 cannot divide.
    reciprocal: u16,
}

impl Shape {
    /// The 9 × 9 grid.
    pub const CLASSIC: Self = Self::known(3, 3);

    const fn known(width: u8, height: u8) -> Self {
        let size = width * height;
        let reciprocal = match u16::MAX.checked_div(size as u16) {
            Some(quotient) => quotient + 1,
            None => 0,
        };
        Self { width, height, size, reciprocal }
    }

    /// A grid with boxes of this width and height.
    ///
    /// # Errors
    /// A side outside 4 to 25.
    pub const fn new(box_width: u8, box_height: u8) -> Result<Self, PuzzleError> {
        match box_width.saturating_mul(box_height) {
            MIN_SIZE..=MAX_SIZE => Ok(Self::known(box_width, box_height)),
            _ => Err(PuzzleError::Size),
        }
    }

    /// A grid of this side with the usual boxes: the squarest, and no taller than wide. For a
    /// prime they are the rows, which leaves a Latin square unless regions replace them.
    ///
    /// # Errors
    /// A side outside 4 to 25.
    pub const fn of_size(size: u8) -> Result<Self, PuzzleError> {
        match size {
            25 => Self::new(5, 5),
            16 | 20 | 24 => Self::new(size / 4, 4),
            9 | 12 | 15 | 18 | 21 => Self::new(crate::sudoku::grid::cell::third(size), 3),
            _ if size.is_multiple_of(2) => Self::new(size / 2, 2),
            _ => Self::new(size, 1),
        }
    }

    /// The side of the grid, which is also its highest digit.
    #[inline(always)]
    pub const fn size(self) -> u8 {
        self.size
    }

    /// The columns of a box.
    pub const fn box_width(self) -> u8 {
        self.width
    }

    /// The rows of a box.
    pub const fn box_height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    #[inline(always)]
    pub const fn cell_count(self) -> u16 {
        self.size as u16 * self.size as u16
    }

    /// The set of all digits.
    #[inline(always)]
    pub const fn all_digits(self) -> u32 {
        1_u32.wrapping_shl(self.size as u32) - 1
    }

    /// The cell in this row and column.
    #[inline(always)]
    pub const fn cell(self, row: u8, column: u8) -> u16 {
        row as u16 * self.size as u16 + column as u16
    }

    /// The row of a cell, from 0.
    #[inline(always)]
    pub const fn row(self, cell: u16) -> u8 {
        ((cell as u32 * self.reciprocal as u32) >> 16) as u8
    }

    /// The column of a cell, from 0.
    #[inline(always)]
    pub const fn column(self, cell: u16) -> u8 {
        cell.wrapping_sub(self.cell(self.row(cell), 0)) as u8
    }

    /// The row and column of a cell, which print as `r1c3`.
    pub const fn position(self, cell: u16) -> Position {
        Position { row: self.row(cell), column: self.column(cell) }
    }

    /// The cells that share a side with `cell`.
    #[inline]
    pub fn neighbours(self, cell: u16) -> impl Iterator<Item = u16> + Clone + use<> {
        self.reach(cell, &SIDEWAYS)
    }

    #[inline]
    pub(crate) fn reach(self, cell: u16, moves: &'static [Offset]) -> Reach {
        Reach { moves: moves.iter(), from: self.position(cell), size: self.size }
    }
}

/// A row and a column, each from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub column: u8,
}

/// Counts from 1, as people do: `r1c3`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }
}

/// The cells that some moves lead to from one cell, without leaving the grid.
#[derive(Clone)]
pub(crate) struct Reach {
    moves: core::slice::Iter<'static, Offset>,
    from: Position,
    size: u8,
}

impl Iterator for Reach {
    type Item = u16;

    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline)]
    fn next(&mut self) -> Option<u16> {
        let (Position { row, column }, size) = (self.from, self.size);
        self.moves.find_map(|&(down, across)| {
            let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(across));
            (row < size && column < size)
                .then(|| u16::from(row) * u16::from(size) + u16::from(column))
        })
    }
}

/// The set that holds only `digit`, or the empty set for a blank. Digit `d` is bit `d - 1`.
#[inline(always)]
pub const fn digit_bit(digit: u8) -> u32 {
    1_u32.wrapping_shl(digit as u32) >> 1
}

/// How a digit is written: `1` to `9`, then `A` to `P`, and `.` for a blank.
#[inline]
pub const fn symbol(digit: u8) -> char {
    (match digit {
        0 => b'.',
        1..=9 => b'0' + digit,
        10..=MAX_SIZE => b'A' + (digit - 10),
        _ => b'?',
    }) as char
}

/// The digit that [`symbol`] writes so. It also takes small letters, and `0` for a blank.
#[inline]
pub const fn digit_of(symbol: u8) -> Option<u8> {
    match symbol.to_ascii_uppercase() {
        b'.' => Some(0),
        digit @ b'0'..=b'9' => Some(digit - b'0'),
        letter @ b'A'..=b'P' => Some(letter - b'A' + 10),
        _ => None,
    }
}
