//! What reading a text comes to.

use std::{fmt, io};

use serde::{Deserialize, Serialize};

use super::prelude::*;

/// A part of a text that should have been a puzzle. It is for people, so it counts from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// The line of the fault, unless the text itself could not be had.
    pub line: Option<u64>,
    /// The character in that line, where it is known.
    pub column: Option<u64>,
    /// The cause, in English.
    pub message: String,
}

impl Problem {
    /// A problem that is at no place in a text.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, column: None, message: cause.to_string() }
    }

    /// A problem on a line of a text, from 1.
    pub fn on_line(line: u64, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub(super) fn at(Position { line, column }: Position, cause: impl fmt::Display) -> Self {
        Self { column: Some(column), ..Self::on_line(line, cause) }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// All that a text holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading<T> {
    /// In the order of the text.
    pub puzzles: Vec<T>,
    /// There is at least one if there is no puzzle.
    pub problems: Vec<Problem>,
}

impl<T> Reading<T> {
    /// The only puzzle of `text`. A problem in a text of one line is told without its place.
    pub(super) fn only(mut self, text: &str) -> Result<T, Error> {
        match (self.problems.first(), self.puzzles.len()) {
            (Some(problem), _) if text.trim().contains('\n') => Err(Error::bad_input(problem)),
            (Some(problem), _) => Err(Error::bad_input(&problem.message)),
            (None, 1) => Ok(self.puzzles.remove(0)),
            (None, len) => {
                Err(refusal!("the text has {len} puzzles, not one: read gives them all"))
            }
        }
    }
}

impl<T> Default for Reading<T> {
    fn default() -> Self {
        Self { puzzles: Vec::new(), problems: Vec::new() }
    }
}

impl<T> Extend<Result<T, Problem>> for Reading<T> {
    fn extend<Records: IntoIterator<Item = Result<T, Problem>>>(&mut self, records: Records) {
        for record in records {
            match record {
                Ok(puzzle) => self.puzzles.push(puzzle),
                Err(problem) => self.problems.push(problem),
            }
        }
    }
}

impl<T> FromIterator<Result<T, Problem>> for Reading<T> {
    fn from_iter<Records: IntoIterator<Item = Result<T, Problem>>>(records: Records) -> Self {
        let mut reading = Self::default();
        reading.extend(records);
        reading
    }
}
