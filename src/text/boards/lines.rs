//! Cuts a text into rows.

use std::collections::VecDeque;
use std::io::BufRead;

use super::arrays::Arrays;
use super::row::{Kind, Reading, Row};
use crate::text::input::without_colours;
use crate::text::prelude::*;

/// Far more bytes than a line of any board.
const LINE_LIMIT: usize = 1 << 16;

pub struct Lines {
    text: Input,
    kind: Kind,
    /// While a line with brackets, or an array that it opened, is being read.
    arrays: Option<Arrays>,
    is_after_gap: bool,
}

impl Lines {
    pub fn new(text: Input, kind: Kind) -> Self {
        Self { text, kind, arrays: None, is_after_gap: true }
    }

    /// Reads on a little, which may add rows. Returns false at the end.
    pub fn read(&mut self, rows: &mut VecDeque<Row>) -> Result<bool, Problem> {
        if let Some(arrays) = &mut self.arrays {
            if !arrays.read(&mut self.text, rows, &mut self.is_after_gap)? {
                self.arrays = None;
            }
            return Ok(true);
        }
        let position = self.text.position();
        let bytes = self.text.peek_line(LINE_LIMIT)?;
        let (len, line) = (bytes.len(), String::from_utf8_lossy(bytes));
        if line.contains('\0') {
            return Err(Problem::at(position, "binary data, not text"));
        }
        let line = without_colours(line.trim_end_matches(['\n', '\r'])).into_owned();
        let is_comment = ["# ", "//", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
        if !is_comment && opens_array(&line) {
            self.arrays = Some(Arrays::new(self.kind));
            return Ok(true);
        }
        if len >= LINE_LIMIT {
            return Err(Problem::at(position, "this line is too long to be part of a board"));
        }
        self.text.consume(len);
        if is_comment {
            self.is_after_gap = true;
        } else if !is_rule(&line) {
            self.add(&line, position, rows);
        }
        Ok(len > 0)
    }

    fn add(&mut self, line: &str, mut position: Position, rows: &mut VecDeque<Row>) {
        let (line, quota) = without_fields(line);
        let whole = Row::split(&line, position);
        let is_joined = line.contains('/') && !(line.trim().contains(' ') && whole.has_prose());
        let mut parts = vec![whole];
        if is_joined {
            parts.clear();
            for part in line.split('/') {
                parts.push(Row::split(part, position));
                position.column += part.chars().count() as u64 + 1;
            }
        }
        self.is_after_gap |= is_joined;
        // Where there are no regions, a spreadsheet's row may have nothing in it.
        let reading = if self.kind == Kind::Regions || line.trim().is_empty() {
            Reading::Words
        } else {
            Reading::Fields
        };
        for row in parts {
            let is_blank = row.width(reading) == 0;
            let is_after_gap = std::mem::replace(&mut self.is_after_gap, is_blank);
            rows.extend((!is_blank).then_some(Row { is_after_gap, quota, ..row }));
        }
        self.is_after_gap |= is_joined;
    }
}

/// Whether a line is rows joined by `/`, and then only the fields `stars=` and `marks=`.
pub fn is_board_line(line: &str) -> bool {
    let mut words = line.split_whitespace();
    words.next().is_some_and(|rows| rows.contains('/'))
        && words.all(|field| field.starts_with("stars=") || field.starts_with("marks="))
}

/// Turns a board line's marks into further rows, and takes out its stars. No label changes its column.
fn without_fields(line: &str) -> (String, Option<u8>) {
    if !is_board_line(line) {
        return (line.into(), None);
    }
    let line = line.replacen("marks=", "     /", 1);
    let Some(field) = line.split_whitespace().find(|word| word.starts_with("stars=")) else {
        return (line, None);
    };
    // What is no number becomes a quota that no board can have.
    let quota = field["stars=".len()..].parse().unwrap_or(0);
    (line.replacen(field, &" ".repeat(field.chars().count()), 1), Some(quota))
}

/// Whether a line has a bracket, and before it only code or words, and not a row.
fn opens_array(line: &str) -> bool {
    line.split_once(['[', '{']).is_some_and(|(before, _)| {
        before.trim().len() < 4
            || before.contains(['=', ':', '('])
            || Row::split(before, Position::START).has_prose()
    })
}

/// A line of a frame or of a Markdown table: `+---+`, `|:-:|---|`, `├───┤`.
fn is_rule(line: &str) -> bool {
    line.chars().all(|symbol| matches!(symbol, '+' | '-' | '=' | '|' | ':' | ' ' | '─'..='╿'))
        && (line.contains(['+', '=', '─', '━', '═'])
            || line.contains("|--")
            || line.contains(":-")
            || line.contains("| --"))
}
