//! Rows, and where in them a grid's nine columns lie.
//!
//! A row may have more than nine fields: a spreadsheet's empty columns, or a number in front. One
//! row cannot tell those from a cell too many, so they are kept until all nine rows can be compared.

use super::problem::{Cause, Problem};
use super::symbol::count;

/// With fewer cells than this, a line or a list is not taken for a damaged row. It is a
/// judgement: more than half a row.
pub(super) const FEWEST_IN_ROW: usize = 5;
/// Nine cells, and up to three fields on their left.
pub(super) const MAX_FIELDS: usize = 12;
/// A field with nothing in it, or a blank with no mark.
pub(super) const EMPTY: u8 = b' ';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Typed, drawn or from an array.
    Text,
    /// From a spreadsheet, where an empty row may also be a spacer.
    Sheet,
    /// The same, with a note in some further column.
    SheetWithNote,
}

/// All that is known of a row but its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    /// The fields that could be cells: 9 or more. Any beyond [`MAX_FIELDS`] are empty.
    pub(super) width: u8,
    pub(super) style: Style,
}

impl Shape {
    pub(super) const NINE_CELLS: Self = Self { width: 9, style: Style::Text };
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub(super) fields: [u8; MAX_FIELDS],
    shape: Shape,
    pub(super) line: u32,
}

impl Row {
    pub(super) const UNUSED: Self =
        Self { fields: [0; MAX_FIELDS], shape: Shape { width: 0, style: Style::Text }, line: 0 };

    pub(super) fn set(&mut self, fields: &[u8], shape: Shape, line: u32) {
        let mut given = fields.iter().take(shape.width.into());
        self.fields.iter_mut().for_each(|slot| *slot = given.next().copied().unwrap_or(EMPTY));
        (self.shape, self.line) = (shape, line);
    }

    fn width(&self) -> usize {
        self.shape.width.into()
    }

    /// The index of the first field from `from` on that holds something.
    fn start(&self, from: usize) -> usize {
        from + self.fields.iter().skip(from).take_while(|&&field| field == EMPTY).count()
    }

    /// The index after the last field that holds something.
    #[inline(never)]
    fn end(&self) -> usize {
        self.fields.iter().rposition(|&field| field != EMPTY).map_or(0, |last| last + 1)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.end() == 0
    }

    pub(super) fn is_spacer(&self) -> bool {
        self.shape.style != Style::Text && self.is_empty()
    }

    /// Whether it could stand above a grid: it is empty, or it numbers the columns.
    #[inline(never)]
    pub(super) fn may_be_header(&self) -> bool {
        let filled = self.fields.get(self.start(0)..self.end()).unwrap_or_default();
        filled.is_empty() || filled.len() == 9 && counts_up(filled.iter().copied())
    }

    /// Whether it has nine digits.
    pub(super) fn is_full(&self) -> bool {
        count(&self.fields, |field| field > b'0' && field <= b'9') >= 9
    }

    /// Whether one separator too many would have moved some of its cells, and left no other trace.
    fn could_have_slipped(&self) -> bool {
        let before_end = self.fields.get(..self.end()).unwrap_or_default();
        self.shape.style == Style::Sheet && before_end.contains(&EMPTY)
    }
}

/// Whether these are the digits from 0 or from 1, in order.
fn counts_up(mut symbols: impl Iterator<Item = u8>) -> bool {
    let Some(first @ (b'0' | b'1')) = symbols.next() else { return false };
    (first + 1..).zip(symbols).all(|(expected, symbol)| symbol == expected)
}

/// The one place where nine columns hold all that these rows have, their numbers aside.
#[inline(never)]
pub(super) fn first_column(rows: &[Row]) -> Result<usize, Problem> {
    let are_numbered = rows.len() > 1 && counts_up(rows.iter().map(|row| row.fields[0]));
    let filled = || rows.iter().filter(|row| !row.is_empty());
    let narrowest = filled().map(Row::width).min().unwrap_or(9);
    let latest = filled()
        .map(|row| row.start(are_numbered.into()))
        .fold(narrowest.saturating_sub(9), usize::min);
    let mut earliest = 0;
    for row in filled() {
        earliest = row.end().saturating_sub(9).max(earliest);
        if earliest > latest || row.width() > narrowest && row.could_have_slipped() {
            return Err(Problem::at(row.line, 0, Cause::RowLength(row.shape.width.into())));
        }
    }
    match rows.first() {
        Some(top) if earliest < latest => Err(Problem::at(top.line, 0, Cause::Ambiguous)),
        _ => Ok(earliest),
    }
}
