//! Piles rows up into grids.
//!
//! Nine rows are not handed over until what follows shows that they were a grid: a blank line, a
//! title, the end of the text, or nine more rows. So a tenth row, such as a header of column
//! numbers, never shifts a puzzle silently.

use super::line::Style;
use super::problem::{Cause, Problem};
use super::symbol::{Mark, value};
use super::{Outbox, Report};

#[inline(never)]
fn is_empty(row: &[u8; 9]) -> bool {
    row.iter().all(|&digit| digit == 0)
}

/// Up to nine rows.
#[derive(Clone, Copy, Debug)]
struct Draft {
    rows: [[u8; 9]; 9],
    len: u8,
    mark: Mark,
    fault: Option<Problem>,
    first_line: u32,
    /// The lines of nine dashes above each row, and below the last.
    dashes: [u8; 10],
    is_sheet: bool,
    is_padded: bool,
}

impl Draft {
    const EMPTY: Self = Self {
        rows: [[0; 9]; 9],
        len: 0,
        mark: Mark(0),
        fault: None,
        first_line: 0,
        dashes: [0; 10],
        is_sheet: false,
        is_padded: false,
    };

    fn rows(&self) -> &[[u8; 9]] {
        &self.rows[..usize::from(self.len).min(9)]
    }

    fn problem(&self, cause: Cause) -> Problem {
        self.fault.unwrap_or(Problem::at(self.first_line, 0, cause))
    }

    /// The rows that there would be if every line of dashes were one.
    fn len_with_dashes(&self) -> usize {
        let dashes: usize = self.dashes.iter().map(|&lines| usize::from(lines)).sum();
        usize::from(self.len) + if self.mark == Mark(b'-') { dashes } else { 0 }
    }

    fn starts_with_spacer(&self) -> bool {
        self.is_sheet && is_empty(&self.rows[0])
    }

    #[inline(always)]
    fn write(&self, dashes_are_rows: bool, cells: &mut [u8; 81]) {
        let mut slots = cells.iter_mut();
        for (above, &dashes) in self.dashes.iter().enumerate() {
            let blanks = if dashes_are_rows { 9 * usize::from(dashes) } else { 0 };
            let row = self.rows().get(above).map_or(&[][..], |row| row);
            for (place, slot) in (0..blanks + row.len()).zip(&mut slots) {
                *slot = row.get(place.wrapping_sub(blanks)).copied().unwrap_or(0);
            }
        }
    }

    fn deliver(&self, out: &mut Outbox) -> Report {
        let has_stray_dashes = [1, 2, 4, 5, 7, 8].iter().any(|&above| self.dashes[above % 9] != 0);
        let dashes_are_rows = self.len < 9;
        let may_be_indented = self.is_padded && self.rows().iter().all(|row| row[0] == 0);
        if dashes_are_rows && self.len_with_dashes() < 9 || self.fault.is_some() {
            return out.refuse(self.problem(Cause::RowCount(self.len.into())));
        }
        if self.len_with_dashes() > 9 && (dashes_are_rows || has_stray_dashes) || may_be_indented {
            return out.refuse(self.problem(Cause::Ambiguous));
        }
        self.write(dashes_are_rows, &mut out.grid.0);
        Report::Puzzle
    }
}

#[derive(Clone, Debug)]
pub(super) struct Pile {
    /// It always holds the newest row.
    draft: Draft,
    /// The nine rows directly above it, if there are any.
    previous: Draft,
    /// Whether grids have run together in a way that leaves their boundaries in doubt.
    is_in_doubt: bool,
    /// The blank lines after each row of the draft.
    gaps: [u8; 10],
}

impl Pile {
    pub(super) const EMPTY: Self =
        Self { draft: Draft::EMPTY, previous: Draft::EMPTY, is_in_doubt: false, gaps: [0; 10] };

    pub(super) fn is_empty(&self) -> bool {
        self.draft.len == 0
    }

    /// Whether it holds nothing at all that a later row could be affected by.
    #[inline]
    pub(super) fn is_blank(&self) -> bool {
        self.draft.len | self.draft.dashes[0] == 0
    }

    /// The number, from 1, that the next row will have in its grid.
    pub(super) fn next_row(&self) -> u8 {
        if self.draft.len >= 9 { 1 } else { self.draft.len + 1 }
    }

    /// Adds a row.
    pub(super) fn add_row(
        &mut self,
        cells: &[u8; 9],
        style: Style,
        line: u32,
        out: &mut Outbox,
    ) -> Option<Report> {
        if self.draft.len == 9 {
            let is_spacer = style != Style::Marked && *cells == [b' '; 9];
            if is_spacer && !self.draft.starts_with_spacer() {
                return self.finish(out);
            }
            self.previous = self.draft;
            self.start_draft();
        }
        let draft = &mut self.draft;
        if draft.len == 0 {
            (draft.first_line, draft.is_sheet) = (line, cells.contains(&b' '));
        }
        draft.is_padded |= style == Style::PaddedSheet && cells[0] == b' ';
        for (slot, &cell) in draft.rows.get_mut(usize::from(draft.len))?.iter_mut().zip(cells) {
            *slot = value(cell);
            if let Err(cause) = draft.mark.note(cell) {
                draft.fault.get_or_insert(Problem::at(line, 0, cause));
            }
        }
        draft.len += 1;
        (draft.len == 9 && self.previous.len == 9).then(|| self.release_previous(out))
    }

    fn start_draft(&mut self) {
        self.draft = Draft::EMPTY;
        self.gaps = [0; 10];
    }

    fn release_previous(&mut self, out: &mut Outbox) -> Report {
        self.is_in_doubt |= self.previous.starts_with_spacer();
        if self.is_in_doubt {
            self.previous.fault.get_or_insert(Problem::at(
                self.previous.first_line,
                0,
                Cause::Ambiguous,
            ));
        }
        let report = self.previous.deliver(out);
        self.previous.len = 0;
        report
    }

    /// Adds a damaged row, which keeps its place so that later grids stay aligned.
    pub(super) fn add_bad_row(&mut self, problem: &Problem, out: &mut Outbox) -> Option<Report> {
        let report = self.add_row(&[b'1'; 9], Style::Marked, problem.line, out);
        self.spoil(problem);
        report
    }

    /// Marks the grid of the newest row as damaged.
    pub(super) fn spoil(&mut self, problem: &Problem) {
        self.draft.fault.get_or_insert(*problem);
    }

    pub(super) fn add_dashes(&mut self) {
        if let Some(lines) = self.draft.dashes.get_mut(usize::from(self.draft.len)) {
            *lines = lines.saturating_add(1);
        }
    }

    /// A blank line ends a grid, unless it lies between bands or every row has one after it.
    pub(super) fn add_gap(&mut self, out: &mut Outbox) -> Option<Report> {
        let (rows, with_dashes) =
            (usize::from(self.draft.len).min(9), self.draft.len_with_dashes());
        self.gaps[rows] = self.gaps[rows].saturating_add(1);
        let is_spaced = self.gaps.iter().take(rows).skip(1).all(|&lines| lines != 0);
        let is_between_bands = rows == 3
            || rows == 6 && self.gaps[6] <= self.gaps[3]
            || with_dashes > rows && matches!(with_dashes, 3 | 6);
        let goes_on = (1..9).contains(&rows)
            && with_dashes != 9
            && self.previous.len == 0
            && (is_spaced || is_between_bands);
        if goes_on { None } else { self.finish(out) }
    }

    /// Ends the run of rows, and reports on what is left of it.
    pub(super) fn finish(&mut self, out: &mut Outbox) -> Option<Report> {
        let is_only_spacers = self.draft.is_sheet && self.draft.rows().iter().all(is_empty);
        if self.is_in_doubt {
            self.spoil(&Problem::at(self.draft.first_line, 0, Cause::Ambiguous));
        }
        let report = if self.previous.len == 9 {
            Some(self.drop_headers(out))
        } else {
            (self.draft.len == 9 || self.draft.len > 0 && !is_only_spacers)
                .then(|| self.draft.deliver(out))
        };
        (self.previous.len, self.is_in_doubt) = (0, false);
        self.start_draft();
        report
    }

    /// Too many rows are still a grid if the first ones are spacers or column numbers.
    #[inline(never)]
    fn drop_headers(&self, out: &mut Outbox) -> Report {
        let (top, rest) = (&self.previous, &self.draft);
        let is_header = |row: &[u8; 9]| {
            is_empty(row) && top.is_sheet || row.iter().zip(&row[1..]).all(|(&a, &b)| a + 1 == b)
        };
        let surplus = rest.rows().len();
        if let Some(fault) = top.fault.as_ref().or(rest.fault.as_ref()) {
            return out.refuse(*fault);
        }
        if !top.rows.iter().take(surplus).all(is_header) {
            return out.refuse(top.problem(Cause::RowCount(9 + surplus as u32)));
        }
        if rest.is_sheet && rest.rows().last().is_some_and(is_empty) && top.starts_with_spacer() {
            return out.refuse(top.problem(Cause::Ambiguous));
        }
        for (slot, index) in out.grid.0.as_chunks_mut::<9>().0.iter_mut().zip(surplus..) {
            *slot = *top.rows.get(index).unwrap_or(&rest.rows[index.saturating_sub(9).min(8)]);
        }
        Report::Puzzle
    }
}
