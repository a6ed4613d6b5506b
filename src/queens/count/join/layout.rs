//! Which bit of a half board stands for which diagonal.
//!
//! The low bits are its key: the diagonals that both halves can use, with the likeliest to clash
//! highest. Then come those on which only this half's queens can meet. The rest need no bit.
//!
//! ```text
//!          plane 2       plane 1              plane 0
//!         | . . . own | own . key key | unused | key . . . key |
//! index     93     62   61         30            29           0
//! ```

use core::ops::Range;

use super::ranks::Ranks;
use super::region::{LINES, MAX_HALF, Region, Side, TIE_LINES};
use crate::bits::members;
use crate::lookup::Lookup;
use crate::workspace::Arena;

pub(super) const MAX_PLANES: usize = 3;

/// The words of one half board, or of some of its squares.
pub(super) type Words = [u32; MAX_PLANES];

/// The first plane holds five whole chunks of the key. No diagonal has its top two bits.
pub(super) const FIRST_PLANE_BITS: u32 = 30;

pub(super) const NONE: Words = [0; MAX_PLANES];
/// Stands for a square that no queen may take, or for a place that holds no half board.
pub(super) const CLOSED: Words = [1 << FIRST_PLANE_BITS, 0, 0];

/// The half board that has only the bit with this index.
pub(super) fn bit(index: u32) -> Words {
    let position = if index < FIRST_PLANE_BITS { index } else { index + 32 - FIRST_PLANE_BITS };
    core::array::from_fn(|plane| u32::from(position / 32 == plane as u32) << (position % 32))
}

/// The planes that so many bits take.
pub(super) const fn planes_for(bits: u32) -> usize {
    1 + bits.saturating_sub(FIRST_PLANE_BITS).div_ceil(32) as usize
}

#[inline(always)]
pub(super) fn union(a: Words, b: Words) -> Words {
    core::array::from_fn(|plane| a[plane] | b[plane])
}

#[inline(always)]
pub(super) fn without(a: Words, b: Words) -> Words {
    core::array::from_fn(|plane| a[plane] & !b[plane])
}

#[inline(always)]
pub(super) fn overlap(a: Words, b: Words) -> bool {
    a.iter().zip(b).fold(0, |shared, (a, b)| shared | a & b) != 0
}

/// The most diagonals that both halves of a board can use.
pub(super) const fn crossing_diagonals(n: u8) -> u32 {
    2 * (n as u32 - 1)
}

/// The most bits in any key.
pub(super) const MAX_KEY_BITS: usize =
    crossing_diagonals(2 * MAX_HALF as u8) as usize + TIE_LINES.len();

/// How much of a line lies in one half.
#[derive(Clone, Copy, Default)]
struct Crossing {
    squares: u8,
    /// Two for each square, or one if its column may go to either half.
    weight: u8,
}

type Crossings = [Crossing; LINES];

pub(super) struct Layout<'a> {
    n: u8,
    pub(super) key_bits: u32,
    pub(super) bits: u32,
    /// The line that each bit of a key stands for.
    pub(super) key_lines: [u8; MAX_KEY_BITS],
    ties: [Words; 2],
    /// The bits of each square's lines, column by column. The rows of each half run outwards from the centre.
    squares: &'a mut [Words],
}

impl<'a> Layout<'a> {
    pub(super) fn new(arena: &mut Arena<'a>, n: u8) -> Option<Self> {
        let squares = arena.slice(usize::from(n) * usize::from(n))?;
        Some(Self {
            n,
            key_bits: 0,
            bits: 0,
            key_lines: [0; MAX_KEY_BITS],
            ties: [NONE; 2],
            squares,
        })
    }

    /// The bits of the tie lines that are taken.
    #[inline(always)]
    pub(super) fn ties(&self, are_taken: [bool; 2]) -> Words {
        let bits = |line: usize| if are_taken[line] { self.ties[line] } else { NONE };
        union(bits(0), bits(1))
    }

    /// The bits of a column's squares in the rows of a half, from the centre outwards.
    pub(super) fn squares(&self, column: u8, rows: Range<u8>) -> &[Words] {
        self.squares.span(
            self.place(rows.start.into(), column.into())
                ..self.place(rows.end.into(), column.into()),
        )
    }

    /// The bits of the first plane that a half can have.
    pub(super) fn reach(&self, region: &Region, side: Side) -> u32 {
        let columns = region.columns[side as usize].iter();
        let squares = columns.flat_map(|&column| self.squares(column, region.rows(side)));
        squares.fold(0, |bits, square| bits | square[0])
    }

    fn place(&self, row: usize, column: usize) -> usize {
        column * usize::from(self.n) + row
    }

    /// Numbers the lines of `region`, for any halves that keep to these sets of columns.
    pub(super) fn arrange(&mut self, region: &Region, columns: [u32; 2]) {
        let open_squares = |side: Side| {
            members(columns[side as usize]).flat_map(move |column| {
                members(region.open_rows(side, column as u8)).map(move |row| (row, column))
            })
        };
        let [top, bottom] = Side::BOTH.map(|side| {
            let mut crossings = [Crossing::default(); LINES];
            for (row, column) in open_squares(side) {
                let is_in_doubt = (columns[0] & columns[1]) >> column & 1 != 0;
                for line in region.lines(row, column) {
                    let Some(crossing) = crossings.get_mut(line) else { continue };
                    crossing.squares += 1;
                    crossing.weight += if is_in_doubt { 1 } else { 2 };
                }
            }
            let tie = Crossing { squares: (region.ranks != Ranks::Any).into(), weight: 0 };
            [crossings[TIE_LINES[0]], crossings[TIE_LINES[1]]] = [tie; 2];
            crossings
        });

        let mut bit_of_line = [NONE; LINES];
        self.key_bits = list_key_lines(&top, &bottom, &mut self.key_lines);
        for (index, &line) in (0..self.key_bits).zip(&self.key_lines) {
            bit_of_line.set(line, bit(index));
        }
        self.ties = TIE_LINES.map(|line| bit_of_line.at(line));
        let top_bits = number_own(&top, &bottom, self.key_bits, &mut bit_of_line);
        self.bits = top_bits.max(number_own(&bottom, &top, self.key_bits, &mut bit_of_line));

        self.squares.fill(CLOSED);
        Side::BOTH.into_iter().flat_map(open_squares).for_each(|(row, column)| {
            let bits = region.lines(row, column).map(|line| bit_of_line.at(line)).fold(NONE, union);
            let outwards =
                usize::from(region.rows(Side::Top).end - 1).checked_sub(row).unwrap_or(row);
            self.squares.set(self.place(outwards, column), bits);
        });
    }
}

/// Lists the lines that both halves can use, with the likeliest to clash last, and returns how many there
/// are. The chance of a clash follows the product of a line's weights.
fn list_key_lines(top: &Crossings, bottom: &Crossings, lines: &mut [u8]) -> u32 {
    let (mut chances, mut len) = ([0; MAX_KEY_BITS], 0);
    for (line, (top, bottom)) in (0..).zip(top.iter().zip(bottom)) {
        if top.squares == 0 || bottom.squares == 0 {
            continue;
        }
        // An insertion sort, since the library's sorts could panic.
        let (chance, mut place) = (u16::from(top.weight) * u16::from(bottom.weight), len);
        while place > 0 && chances.at(place - 1) > chance {
            let (later_chance, later_line) = (chances.at(place - 1), lines.at(place - 1));
            chances.set(place, later_chance);
            lines.set(place, later_line);
            place -= 1;
        }
        chances.set(place, chance);
        lines.set(place, line);
        len += 1;
    }
    len
}

/// Numbers from `index` the lines on which only our queens can meet, and returns the next index.
fn number_own(
    ours: &Crossings,
    theirs: &Crossings,
    mut index: u32,
    bit_of_line: &mut [Words; LINES],
) -> u32 {
    for ((bits, ours), theirs) in bit_of_line.iter_mut().zip(ours).zip(theirs) {
        if ours.squares > 1 && theirs.squares == 0 {
            *bits = bit(index);
            index += 1;
        }
    }
    index
}
