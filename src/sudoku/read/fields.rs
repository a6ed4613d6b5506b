//! Reads lines word by word: records among other fields, and arrays from JSON or source code.
//!
//! A list is puzzle data if it has several cells in it. That tells `{6, 0, 0, …}` from `[9][9]`
//! without knowing any language's syntax.

use super::pending::PendingRows;
use super::problem::{Cause, Problem};
use super::prose;
use super::record::{self, NEARLY_WHOLE, looks_like_record};
use super::report::{Output, Report};
use super::row::{FEWEST_IN_ROW, Shape};
use super::symbol::{
    count, is_among, is_blank_mark, is_cell, is_letter, is_quote, lone_cell, set, starts_comment,
};
use super::token::{self, Line, Token, Word};

/// How far ahead a related field is looked for, which keeps the time linear. With less, a puzzle
/// and its solution are parted by fewer other fields. No measurement of it is on record.
const LOOKAHEAD: usize = 1024;

/// The innermost open list.
#[derive(Clone, Copy, Debug)]
struct List {
    cells: u32,
    row: [u8; 9],
    start: Problem,
    /// The first element that is not a cell.
    stray: Option<Problem>,
}

impl List {
    const fn starting_at(line: u32, index: usize) -> Self {
        Self {
            cells: 0,
            row: [0; 9],
            start: Problem::at(line, index, Cause::NoPuzzle),
            stray: None,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Fields {
    /// Where the next token of this line starts.
    cursor: usize,
    /// Where the latest record of this line starts.
    last_record: Option<usize>,
    line_has_data: bool,
    /// Whether a header or an earlier line has shown that puzzles come with their solutions here.
    pub(super) has_solutions: bool,
    depth: u32,
    /// The depth of the list that holds the piled rows. Leaving it ends the grid.
    rows_depth: u32,
    list: List,
    /// What the coming value is, if a key has just gone by.
    key: Key,
    /// The depth of a solution's outermost list, while inside it.
    solution_depth: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    None,
    Solution,
    Other,
}

impl Fields {
    pub(super) const IDLE: Self = Self {
        cursor: 0,
        last_record: None,
        line_has_data: false,
        has_solutions: false,
        depth: 0,
        rows_depth: 0,
        list: List::starting_at(0, 0),
        key: Key::None,
        solution_depth: None,
    };

    pub(super) fn is_in_array(&self) -> bool {
        self.depth > 0
    }

    /// Reads on until it has something to report. `None` means that the line is done.
    pub(super) fn read(
        &mut self,
        line: &Line<'_>,
        pending: &mut PendingRows,
        out: &mut Output,
    ) -> Option<Report> {
        while let Some((token, next)) = token::at(line.text, self.cursor) {
            if (self.line_has_data || self.is_in_array()) && self.is_at_comment(line) {
                break;
            }
            // Pending rows are reported first, and the same token is then read again.
            let is_record = matches!(&token, Token::Word(word) if self.is_record(word));
            let ends_rows = is_record || self.depth < self.rows_depth;
            if ends_rows && let Some(report) = self.finish_rows(pending) {
                return Some(report);
            }
            let start = core::mem::replace(&mut self.cursor, next);
            let report = match &token {
                Token::Open => self.enter(line, start, self.depth.saturating_add(1), pending),
                Token::Close => self.enter(line, start, self.depth.saturating_sub(1), pending),
                Token::Word(word) if is_record => self.read_record(line, word, out),
                Token::Word(word) => self.read_word(line, word, pending),
                Token::Separator => None,
            };
            if report.is_some() {
                return report;
            }
        }
        self.end_line(line, pending)
    }

    /// A comment starts after a gap or a record. Elsewhere `//` and `#` are parts of a link or a name.
    fn is_at_comment(&self, line: &Line<'_>) -> bool {
        let Some((before, rest)) = line.text.split_at_checked(self.cursor) else { return false };
        let is_in_gap = before.last().is_none_or(|&byte| is_among::<{ set(b" \t,;[]{}()") }>(byte));
        (is_in_gap || self.last_record == Some(self.cursor.wrapping_sub(81)))
            && starts_comment(rest)
    }

    /// Closes whatever the text left open.
    pub(super) fn finish(&mut self, pending: &mut PendingRows) -> Option<Report> {
        self.enter(&Line { text: &[], number: 0 }, 0, 0, pending)
    }

    fn finish_rows(&mut self, pending: &mut PendingRows) -> Option<Report> {
        self.rows_depth = 0;
        pending.finish()
    }

    #[inline(never)]
    fn end_line(&mut self, line: &Line<'_>, pending: &mut PendingRows) -> Option<Report> {
        // A bracket that prose or a record's tail leaves open starts no array.
        let is_prose = !self.line_has_data && count(line.text, is_letter) > 0;
        let opened_here =
            self.list.start.line == line.number && self.list.cells == 0 && pending.is_empty();
        if is_prose
            && opened_here
            && !matches!(line.text.trim_ascii_end(), [.., b'[' | b'{' | b'(' | b','])
        {
            self.depth = 0;
        }
        if self.depth == 0 {
            (self.key, self.solution_depth) = (Key::None, None);
        }
        let ends_rows = self.depth < self.rows_depth || is_prose && self.depth == 0;
        let report = if ends_rows { self.finish_rows(pending) } else { None };
        if report.is_none() {
            (self.cursor, self.last_record, self.line_has_data) = (0, None, false);
        }
        report
    }

    /// Any bracket ends the list so far, which must then be a row, a whole grid, or no data at all.
    fn enter(
        &mut self,
        line: &Line<'_>,
        start: usize,
        depth: u32,
        pending: &mut PendingRows,
    ) -> Option<Report> {
        let report = self.end_list(pending);
        let opened = (self.take_key() == Key::Solution && depth > self.depth).then_some(depth);
        self.solution_depth = self.solution_depth.filter(|&solution| depth >= solution).or(opened);
        (self.depth, self.list.cells, self.list.stray) = (depth, 0, None);
        self.list.start = Problem::at(line.number, start, Cause::NoPuzzle);
        report
    }

    #[inline(always)]
    fn end_list(&mut self, pending: &mut PendingRows) -> Option<Report> {
        let List { cells, ref mut start, ref stray, .. } = self.list;
        let is_beside_rows = !pending.is_empty() && self.depth > self.rows_depth.max(1);
        if cells == 0 || cells < FEWEST_IN_ROW as u32 && !is_beside_rows {
            return None;
        }
        self.line_has_data = true;
        (self.rows_depth, start.cause) = if cells > 18 {
            (self.depth, Cause::RecordLength(cells))
        } else {
            (self.depth.saturating_sub(1), Cause::RowLength(cells))
        };
        match stray.as_ref().or(Some(&*start).filter(|_| cells != 9 && cells != 81)) {
            Some(problem) if cells < 9 || pending.is_empty() => {
                return pending.add_bad_row(problem);
            }
            Some(problem) => pending.spoil(problem),
            None => {}
        }
        None
    }

    fn take_key(&mut self) -> Key {
        core::mem::replace(&mut self.key, Key::None)
    }

    fn is_record(&self, word: &Word<'_>) -> bool {
        let is_spaced = word.text.len() == 81 && word.is_quoted && word.text.contains(&b' ');
        (is_spaced || looks_like_record(word.text))
            && self.key != Key::Solution
            && self.solution_depth.is_none()
    }

    #[inline(never)]
    fn read_word(
        &mut self,
        line: &Line<'_>,
        word: &Word<'_>,
        pending: &mut PendingRows,
    ) -> Option<Report> {
        let is_value = self.take_key() != Key::None;
        if !self.is_in_array() || self.solution_depth.is_some() {
            return None;
        }
        if line
            .text
            .get(self.cursor..)
            .is_some_and(|rest| rest.trim_ascii_start().starts_with(b":"))
        {
            self.key = if prose::names_solution(word.text) { Key::Solution } else { Key::Other };
            return None;
        }
        if is_value || self.last_record.is_some() && !word.is_quoted {
            return None;
        }
        self.read_element(line, word, pending)
    }

    fn read_element(
        &mut self,
        line: &Line<'_>,
        word: &Word<'_>,
        pending: &mut PendingRows,
    ) -> Option<Report> {
        if let Some(cell) = lone_cell(word.text).filter(|_| word.text.len() < 9) {
            let place = self.list.cells as usize % 9;
            (self.list.row[place], self.list.cells) = (cell, self.list.cells.saturating_add(1));
            self.line_has_data |= self.list.cells >= FEWEST_IN_ROW as u32;
            return if place == 8 {
                pending.add_row(&self.list.row, Shape::NINE_CELLS, line.number)
            } else {
                None
            };
        }
        let stray = word.text.iter().enumerate().find(|&(_, &byte)| !is_cell(byte) && byte != b' ');
        let cause = stray.map(|(index, &byte)| (index, Cause::NotACell(byte)));
        let problem = |otherwise| {
            let (index, cause) = cause.unwrap_or((0, otherwise));
            Problem::at(line.number, word.start + index, cause)
        };
        let row = word.text.as_chunks::<9>();
        let is_damaged_row = word.is_quoted
            && count(word.text, is_cell) >= FEWEST_IN_ROW
            && count(word.text, is_letter) <= 2;
        let report = match row {
            ([cells], []) if stray.is_none() => {
                pending.add_row(cells, Shape::NINE_CELLS, line.number)
            }
            _ if is_damaged_row => {
                pending.add_bad_row(&problem(Cause::RowLength(word.text.len() as u32)))
            }
            _ => {
                self.list.stray.get_or_insert(problem(Cause::UnevenGroups));
                return None;
            }
        };
        (self.rows_depth, self.line_has_data) = (self.depth, true);
        report
    }

    /// Reads a record, unless it is a hash before the puzzle or a solution beside it.
    #[inline(never)]
    fn read_record(
        &mut self,
        line: &Line<'_>,
        word: &Word<'_>,
        out: &mut Output,
    ) -> Option<Report> {
        let cells = match record::check(word.text) {
            Ok(cells) => cells,
            Err((index, cause)) => {
                let problem = Problem::at(line.number, word.start + index, cause);
                return self.is_damaged_puzzle(line, word).then(|| out.refuse(problem));
            }
        };
        self.key = Key::None;
        if self.is_beside_its_puzzle(line, cells) {
            return None;
        }
        let is_lone_solution = record::is_full(cells)
            && self.last_record.is_none()
            && self.next_record(line).is_none();
        (self.last_record, self.line_has_data) = (Some(word.start), true);
        if is_lone_solution && is_named_solution(line, word) && record::solves(cells, &out.grid) {
            return None;
        }
        if is_lone_solution && self.lacks_puzzle(line, word) {
            return Some(out.refuse(Problem::at(line.number, word.start, Cause::MissingPuzzle)));
        }
        Some(out.accept(cells, line.number))
    }

    fn previous_record<'a>(&self, line: &Line<'a>) -> Option<&'a [u8; 81]> {
        line.text.get(self.last_record?..)?.first_chunk()
    }

    #[inline(never)]
    fn next_record<'a>(&self, line: &Line<'a>) -> Option<&'a [u8; 81]> {
        let ahead = line.text.get(..self.cursor + LOOKAHEAD).unwrap_or(line.text);
        let is_before_comment = |word: &Word<'_>| {
            !ahead
                .get(..word.start)
                .is_some_and(|before| before.ends_with(b" // ") || before.ends_with(b" # "))
        };
        token::words(ahead, self.cursor)
            .take_while(is_before_comment)
            .find(|word| word.text.len() >= NEARLY_WHOLE && looks_like_record(word.text))?
            .text
            .first_chunk()
    }

    /// Whether a word that is no good as a record was meant as one. If so, its line is given up.
    fn is_damaged_puzzle(&mut self, line: &Line<'_>, word: &Word<'_>) -> bool {
        let is_value = self.take_key() != Key::None;
        let has_joined_tail = word.text.len() > 81 && count(word.text, is_blank_mark) > 9;
        let is_in_tail = self.last_record.is_some() && !self.is_in_array() && !has_joined_tail;
        let is_hash = word.text.len() < NEARLY_WHOLE
            && (is_value || self.next_record(line).is_some_and(|next| !record::is_full(next)));
        if is_in_tail || is_hash {
            return false;
        }
        self.line_has_data = true;
        if !self.is_in_array() {
            self.cursor = line.text.len();
        }
        true
    }

    /// Whether a record is the solution, or a state of play, of the one before or after it.
    fn is_beside_its_puzzle(&mut self, line: &Line<'_>, cells: &[u8; 81]) -> bool {
        let (previous, is_full) = (self.previous_record(line), record::is_full(cells));
        let follows = previous.is_some_and(|puzzle| {
            if self.is_in_array() {
                is_full && cells != puzzle && record::extends(cells, puzzle)
            } else {
                is_full && !record::is_full(puzzle) || record::extends(cells, puzzle)
            }
        });
        let is_its_puzzle = |next| !record::is_full(next) && record::extends(cells, next);
        let is_beside = follows || is_full && self.next_record(line).is_some_and(is_its_puzzle);
        self.has_solutions |= is_beside && is_full && !previous.is_some_and(record::is_full);
        is_beside
    }

    /// Whether the full grid that is this line's only record stands in a table's row, beside a
    /// field that should have held its puzzle.
    #[inline(never)]
    fn lacks_puzzle(&self, line: &Line<'_>, grid: &Word<'_>) -> bool {
        let has_other_fields =
            count(line.text, |byte| byte != b' ' && !is_quote(byte)) > grid.text.len();
        self.has_solutions && has_other_fields && !self.is_in_array()
            || line.text.get(..grid.start).is_some_and(ends_in_missing_field)
    }
}

/// Whether the line starts by calling this record a solution: `Solution: …`.
#[inline(never)]
fn is_named_solution(line: &Line<'_>, grid: &Word<'_>) -> bool {
    line.text.get(..grid.start).is_some_and(|label| prose::names_solution(prose::name_in(label)))
}

/// Whether the last whole field is empty, or says that its value is missing.
fn ends_in_missing_field(text: &[u8]) -> bool {
    let is_separator = |byte: &u8| matches!(byte, b',' | b';');
    let mut fields = text.get(text.len().saturating_sub(16)..).unwrap_or(text).rsplit(is_separator);
    fields.nth(1).is_some_and(|field| {
        lone_cell(field) == Some(b' ')
            || field.eq_ignore_ascii_case(b"n/a")
            || matches!(field, [b'#', b'A'..=b'Z', ..])
    })
}
