//! Finds boards between brackets, in JSON and in the source code of most languages.
//!
//! A list of labels is a row, and a list of rows is a board. So is a list of strings that are rows.
//! Other lists are data of some other kind, unless their key says that they are a board.

use std::collections::VecDeque;
use std::io::BufRead;

use super::row::{Kind, Reading, Row, Word, names_solution, side_of_line};
use crate::text::prelude::*;

const BOARD_KEYS: [&str; 7] =
    ["regions", "colorregions", "board", "grid", "puzzle", "rows", "columns"];
/// A smaller square of values is not taken for a board unless its key says so, or it has none.
const SMALLEST: usize = 4;
/// The most labels in a list, and the most bytes in a word: more than the largest board has.
const LONGEST: usize = 1 << 14;
/// A list with more rows than this is no one board, so its rows are handed over as they come.
const MOST_ROWS: usize = 128;
const DEEPEST: usize = 128;

/// What the name in front of a value says of it.
#[derive(Clone, Copy, PartialEq)]
enum Key {
    None,
    Board,
    Solution,
    Other,
}

enum Token {
    Open,
    Close,
    Word {
        text: String,
        is_quoted: bool,
    },
    /// `:` or `=`.
    Naming,
    Comma,
    LineEnd,
    End,
}

/// An open pair of brackets.
struct List {
    key: Key,
    position: Position,
    labels: Vec<Word>,
    /// Whether all of the labels are in quotes.
    are_strings: bool,
    rows: Vec<Row>,
}

pub struct Arrays {
    kind: Kind,
    open: Vec<List>,
    /// The latest word, until the next token shows whether it is a key.
    word: Option<(Word, bool)>,
    key: Key,
}

impl Arrays {
    pub fn new(kind: Kind) -> Self {
        Self { kind, open: Vec::new(), word: None, key: Key::None }
    }

    /// Takes one token. Returns false at the first line's end that is outside all brackets.
    pub fn read(
        &mut self,
        text: &mut Input,
        rows: &mut VecDeque<Row>,
        is_after_gap: &mut bool,
    ) -> Result<bool, Problem> {
        let (token, position) = next_token(text, !self.open.is_empty())?;
        let mut out = Output { rows, is_after_gap };
        match (self.word.take(), &token) {
            (Some((name, _)), Token::Naming) => self.key = self.key_of(&name.text),
            (Some((word, is_quoted)), _) => self.add_value(word, is_quoted, &mut out)?,
            (None, _) => {}
        }
        match token {
            Token::Word { text, is_quoted } => {
                self.word = Some((Word { text, position }, is_quoted))
            }
            Token::Open if self.open.len() == DEEPEST => {
                return Err(Problem::at(position, "the brackets are nested too deeply"));
            }
            Token::Open => {
                let key = self.take_key();
                self.open.push(List {
                    key,
                    position,
                    labels: Vec::new(),
                    are_strings: true,
                    rows: Vec::new(),
                });
            }
            Token::Close if self.open.is_empty() => {
                return Err(Problem::at(position, "this bracket closes nothing"));
            }
            Token::Close => self.close(&mut out),
            Token::Comma => self.key = Key::None,
            Token::LineEnd | Token::End if self.open.is_empty() => return Ok(false),
            Token::End => {
                return Err(Problem::at(position, "the file ends inside an array or an object"));
            }
            Token::Naming | Token::LineEnd => {}
        }
        Ok(true)
    }

    fn key_of(&self, name: &str) -> Key {
        match self.kind {
            Kind::Placement if names_solution(name) => Key::Board,
            _ if names_solution(name) => Key::Solution,
            _ if BOARD_KEYS.contains(&&*name.to_lowercase().replace('_', "")) => Key::Board,
            _ => Key::Other,
        }
    }

    /// The coming value's key. All that is within a solution is part of it.
    fn take_key(&mut self) -> Key {
        let key = std::mem::replace(&mut self.key, Key::None);
        if self.open.last().is_some_and(|list| list.key == Key::Solution) {
            Key::Solution
        } else {
            key
        }
    }

    fn add_value(
        &mut self,
        word: Word,
        is_quoted: bool,
        out: &mut Output<'_>,
    ) -> Result<(), Problem> {
        let rows = rows_in(&word);
        let is_one_line = side_of_line(word.text.chars().count()).is_some_and(|side| side > 5);
        let is_data = is_quoted || word.text == "null";
        match (self.take_key(), self.open.last_mut()) {
            (Key::Board, _) if is_data => out.add_apart(rows),
            (Key::None | Key::Other, _)
                if is_quoted && is_nearly_square(&rows, Reading::Characters) =>
            {
                out.add_apart(rows)
            }
            (Key::None, Some(list)) if list.labels.len() == LONGEST => {
                return Err(Problem::at(list.position, "this list is too long to be a board"));
            }
            (Key::None, Some(list))
                if is_quoted
                    && is_one_line
                    && list.key != Key::Other
                    && self.kind == Kind::Regions =>
            {
                out.add_apart(rows);
            }
            // What follows a word outside brackets, as `[9]` does in `int board[9]`, is no bare list.
            (_, None) => self.key = Key::Other,
            (Key::None, Some(list)) => {
                list.are_strings &= is_quoted;
                list.labels.push(word);
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, out: &mut Output<'_>) {
        let Some(List { key, position, labels, are_strings, rows }) = self.open.pop() else {
            return;
        };
        self.key = if self.open.is_empty() && key != Key::None { Key::Other } else { Key::None };
        let is_wanted = matches!(key, Key::Board | Key::None);
        if key == Key::Solution {
            return;
        }
        if is_wanted && !rows.is_empty() || is_nearly_square(&rows, Reading::Fields) {
            out.add_apart(rows);
        }
        let strings: Vec<_> = labels.iter().filter(|_| are_strings).flat_map(rows_in).collect();
        let are_short = labels.iter().all(|label| label.text.chars().count() <= 2);
        let is_square = strings.iter().all(|row| row.width(Reading::Characters) == strings.len());
        let are_rows = key == Key::Board && !are_short
            || is_wanted && is_square
            || is_nearly_square(&strings, Reading::Characters);
        if are_rows && !strings.is_empty() {
            return out.add_apart(strings);
        }
        let is_one_line = side_of_line(labels.len()).is_some();
        let row = Row { words: labels, position, is_after_gap: false, quota: None };
        match (key, self.open.last_mut()) {
            _ if row.words.is_empty() => {}
            (Key::None, Some(outer)) => {
                outer.rows.push(row);
                if outer.rows.len() > MOST_ROWS {
                    let rows = outer.rows.drain(..);
                    rows.filter(|_| outer.key != Key::Other).for_each(|row| out.add(row));
                }
            }
            (Key::None, None) if are_short => out.add(row),
            _ if key == Key::Board || are_short && is_one_line => out.add_apart(vec![row]),
            _ => {}
        }
    }
}

struct Output<'a> {
    rows: &'a mut VecDeque<Row>,
    is_after_gap: &'a mut bool,
}

impl Output<'_> {
    fn add(&mut self, row: Row) {
        self.rows.push_back(Row { is_after_gap: std::mem::take(self.is_after_gap), ..row });
    }

    fn add_apart(&mut self, rows: Vec<Row>) {
        *self.is_after_gap = true;
        rows.into_iter().for_each(|row| self.add(row));
        *self.is_after_gap = true;
    }
}

/// The rows of a string, which `/` or a line break parts.
fn rows_in(word: &Word) -> Vec<Row> {
    word.text.trim().split(['/', '\n']).map(|row| Row::split(row, word.position)).collect()
}

/// Whether these rows are a board, or a damaged one.
fn is_nearly_square(rows: &[Row], reading: Reading) -> bool {
    let fits = |row: &&Row| {
        row.width(reading).abs_diff(rows.len()) <= 1
            && !(reading == Reading::Characters && row.has_prose())
    };
    rows.len() >= SMALLEST && 4 * rows.iter().filter(fits).count() >= 3 * rows.len()
}

fn peek(text: &mut Input) -> Result<Option<u8>, Problem> {
    Ok(text.fill_buf()?.first().copied())
}

/// Takes bytes for as long as `wanted` holds.
fn take_while(text: &mut Input, mut wanted: impl FnMut(u8) -> bool) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    while let Some(byte) = peek(text)?.filter(|&byte| wanted(byte)) {
        bytes.extend((bytes.len() < LONGEST).then_some(byte));
        text.consume(1);
    }
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// The next token and its place. Round brackets count only among others, where they make tuples.
fn next_token(text: &mut Input, is_inside: bool) -> Result<(Token, Position), Problem> {
    let is_line_end = |byte| matches!(byte, b'\n' | b'\r');
    let is_in_word = |byte: u8| !byte.is_ascii_whitespace() && !b"[]{}():=,;\"'`/#".contains(&byte);
    loop {
        let position = text.position();
        let Some(first) = peek(text)? else { return Ok((Token::End, position)) };
        if is_in_word(first) {
            return Ok((
                Token::Word { text: take_while(text, is_in_word)?, is_quoted: false },
                position,
            ));
        }
        text.consume(1);
        let token = match first {
            b'(' | b')' if !is_inside => continue,
            b'[' | b'{' | b'(' => Token::Open,
            b']' | b'}' | b')' => Token::Close,
            b':' | b'=' => Token::Naming,
            b',' | b';' => Token::Comma,
            b'\n' | b'\r' => Token::LineEnd,
            b'"' | b'\'' | b'`' => {
                let mut is_escaped = false;
                let string = take_while(text, |byte| {
                    let was_escaped = is_escaped;
                    is_escaped = byte == b'\\' && !was_escaped;
                    !is_line_end(byte) && (was_escaped || byte != first)
                })?;
                if peek(text)? == Some(first) {
                    text.consume(1);
                }
                let text = serde_json::from_str(&format!("\"{string}\"")).unwrap_or(string);
                Token::Word { text, is_quoted: true }
            }
            b'/' if peek(text)? == Some(b'*') => {
                let mut latest = [0; 2];
                take_while(text, |byte| {
                    let has_ended = latest == *b"*/";
                    latest = [latest[1], byte];
                    !has_ended
                })?;
                continue;
            }
            b'/' | b'#' if first == b'#' || peek(text)? == Some(b'/') => {
                take_while(text, |byte| !is_line_end(byte))?;
                continue;
            }
            _ => continue,
        };
        return Ok((token, position));
    }
}
