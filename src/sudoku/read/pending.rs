//! The rows that have been read and are not yet a grid.
//!
//! Nine rows are not handed over until what follows shows that they were a grid: a blank line, a
//! title, the end of the text, or nine more rows. So a tenth row, such as a header of column
//! numbers, never shifts a puzzle silently.

use super::problem::{Cause, Problem};
use super::report::Report;
use super::row::{self, Row, Shape};
use super::symbol::{Mark, count, value};
use crate::sudoku::grid::digits::Grid;

#[derive(Clone, Debug)]
pub(super) struct PendingRows {
    /// One run of rows, less the grids already handed over. It never stays at eighteen.
    rows: [Row; 18],
    len: u8,
    /// The lines of nine dashes above each row, and below the last.
    dashes: [u8; 19],
    /// The blank lines after each row of the first grid.
    gaps: [u8; 10],
    /// The first damage in each nine rows.
    faults: [Option<Problem>; 2],
    /// Whether grids have run together in a way that leaves their boundaries in doubt.
    is_in_doubt: bool,
}

impl PendingRows {
    pub(super) const EMPTY: Self = Self {
        rows: [Row::UNUSED; 18],
        len: 0,
        dashes: [0; 19],
        gaps: [0; 10],
        faults: [None; 2],
        is_in_doubt: false,
    };

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether it holds nothing at all that a later row could be affected by.
    #[inline]
    pub(super) fn is_blank(&self) -> bool {
        self.len | self.dashes[0] == 0
    }

    /// Whether the next row would be the first of a grid.
    pub(super) fn is_between_grids(&self) -> bool {
        self.len == 0 || self.len == 9
    }

    /// Whether no row so far has anything in it.
    #[inline(never)]
    pub(super) fn is_only_margin(&self) -> bool {
        self.len < 9 && self.rows().iter().all(Row::is_empty)
    }

    fn rows(&self) -> &[Row] {
        debug_assert!(self.len <= 18);
        &self.rows[..usize::from(self.len).min(18)]
    }

    pub(super) fn add_row(&mut self, fields: &[u8], shape: Shape, line: u32) -> Option<Report> {
        debug_assert!(self.len < 18, "eighteen rows are handed over at once");
        let row = self.rows.get_mut(usize::from(self.len))?;
        row.set(fields, shape, line);
        if row.is_spacer() && self.rows().len() == 9 + self.likely_headers() {
            return self.finish();
        }
        self.len += 1;
        (self.len == 18).then_some(Report::Rows)
    }

    /// Adds a damaged row, which keeps its place so that later grids stay aligned.
    pub(super) fn add_bad_row(&mut self, problem: &Problem) -> Option<Report> {
        let report = self.add_row(&[b'1'; 9], Shape::NINE_CELLS, problem.line);
        self.spoil(problem);
        report
    }

    /// Marks the grid of the newest row as damaged.
    pub(super) fn spoil(&mut self, problem: &Problem) {
        self.faults[usize::from(self.len > 9)].get_or_insert(*problem);
    }

    pub(super) fn add_dashes(&mut self) {
        debug_assert!(self.len <= 18);
        if let Some(lines) = self.dashes.get_mut(usize::from(self.len)) {
            *lines = lines.saturating_add(1);
        }
    }

    /// A blank line ends a grid, unless it lies between bands or every row has one after it.
    pub(super) fn add_gap(&mut self) -> Option<Report> {
        let rows = usize::from(self.len).min(9);
        let with_dashes = self.len_with_dashes(rows);
        self.gaps[rows] = self.gaps[rows].saturating_add(1);
        let is_spaced = self.gaps.iter().take(rows).skip(1).all(|&lines| lines != 0);
        let is_between_bands = rows == 3
            || rows == 6 && self.gaps[6] <= self.gaps[3]
            || with_dashes > rows && matches!(with_dashes, 3 | 6);
        let goes_on = (1..9).contains(&rows) && with_dashes != 9 && (is_spaced || is_between_bands);
        if goes_on { None } else { self.finish() }
    }

    /// Ends the run of rows, which leaves something to hand over unless they are all empty.
    pub(super) fn finish(&mut self) -> Option<Report> {
        if self.is_only_margin() {
            self.clear();
            return None;
        }
        Some(Report::Rows)
    }

    /// Gives up the rows that were reported, and returns their first line. This must follow each [`Report::Rows`].
    #[inline(never)]
    pub(super) fn hand_over(&mut self, grid: &mut Grid) -> Result<u32, Problem> {
        if self.len == 18 {
            return self.release_first_grid(grid);
        }
        self.faults[0] = self.faults[0].or(self.faults[1]);
        let result = self.top_of_grid().and_then(|top| self.deliver(top, grid));
        self.clear();
        result
    }

    fn clear(&mut self) {
        (self.len, self.dashes, self.gaps) = (0, [0; 19], [0; 10]);
        (self.faults, self.is_in_doubt) = ([None; 2], false);
    }

    /// The rows at the top that are more likely to stand above a grid than to belong to it. A
    /// full grid may well start with 1 to 9.
    #[inline(never)]
    fn likely_headers(&self) -> usize {
        let is_full_grid = self.rows.iter().take(9).all(Row::is_full);
        self.rows().iter().take_while(|row| !is_full_grid && row.may_be_header()).count()
    }

    fn release_first_grid(&mut self, grid: &mut Grid) -> Result<u32, Problem> {
        self.is_in_doubt |= self.likely_headers() != 0;
        let result = self.deliver(0, grid);
        for index in 0..9 {
            self.rows[index] = self.rows[index + 9];
            self.dashes[index] = core::mem::take(&mut self.dashes[index + 9]);
        }
        (self.len, self.faults) = (9, [self.faults[1], None]);
        result
    }

    /// Too many rows are still a grid if the surplus is headers above it and spacers below it.
    fn top_of_grid(&self) -> Result<usize, Problem> {
        let (rows, surplus) = (self.rows(), self.rows().len().saturating_sub(9));
        let headers = rows.iter().take(surplus).take_while(|row| row.may_be_header()).count();
        let spacers = rows.iter().rev().take(surplus).take_while(|row| row.is_spacer()).count();
        match (headers + spacers).checked_sub(surplus) {
            None => Err(self.blame(Cause::RowCount(self.len.into()))),
            Some(0) => Ok(headers),
            Some(_) => Err(self.blame(Cause::Ambiguous)),
        }
    }

    /// A damaged row is a better thing to report than what follows from it.
    fn blame(&self, cause: Cause) -> Problem {
        self.faults[0].unwrap_or(Problem::at(self.rows[0].line, 0, cause))
    }

    /// The rows that the first `rows` would be if every line of dashes among them were one too.
    #[inline(never)]
    fn len_with_dashes(&self, rows: usize) -> usize {
        let has_dash = |row: &Row| count(&row.fields, |field| field == b'-') != 0;
        let dashes = self.dashes.iter().take(rows + 1).map(|&lines| usize::from(lines));
        rows + if self.rows.iter().take(rows).any(has_dash) { dashes.sum() } else { 0 }
    }

    /// Makes a grid of the nine rows from `top` on, or of as many as there are.
    #[inline(never)]
    fn deliver(&self, top: usize, grid: &mut Grid) -> Result<u32, Problem> {
        if let Some(fault) = self.faults[0] {
            return Err(fault);
        }
        debug_assert!(top <= self.rows().len());
        let rows = self.rows().get(top..self.rows().len().min(top + 9)).unwrap_or_default();
        let first_column = row::first_column(rows)?;
        if let Some(cause) = self.doubt(rows.len(), top) {
            return Err(self.blame(cause));
        }
        let dashes = if rows.len() < 9 { &self.dashes[..] } else { &[] };
        write(rows, first_column, dashes, &mut grid.0)?;
        Ok(rows.first().map_or(0, |row| row.line))
    }

    /// Why `rows` rows, with the lines of dashes among them, do not make exactly one grid.
    fn doubt(&self, rows: usize, top: usize) -> Option<Cause> {
        let is_inside_band = |above: &usize| self.dashes.get(top + above).is_some_and(|&n| n != 0);
        let has_stray_dashes = [1, 2, 4, 5, 7, 8].iter().any(is_inside_band);
        match self.len_with_dashes(top + rows) - top {
            _ if self.is_in_doubt => Some(Cause::Ambiguous),
            ..9 => Some(Cause::RowCount(rows as u32)),
            9 => None,
            _ => (rows < 9 || has_stray_dashes).then_some(Cause::Ambiguous),
        }
    }
}

/// Writes the rows, with a blank one for each of the `dashes` above them.
#[inline(never)]
fn write(
    rows: &[Row],
    first_column: usize,
    dashes: &[u8],
    grid: &mut [u8; 81],
) -> Result<(), Problem> {
    let (mut mark, mut start) = (Mark::default(), 0);
    *grid = [0; 81];
    for (index, row) in rows.iter().enumerate() {
        start += dashes.get(index).map_or(0, |&lines| 9 * usize::from(lines));
        let cells = row.fields.iter().skip(first_column).take(9);
        for (slot, &cell) in grid.iter_mut().skip(start).zip(cells) {
            mark.note(cell).map_err(|cause| Problem::at(row.line, 0, cause))?;
            *slot = value(cell);
        }
        start += 9;
    }
    Ok(())
}
