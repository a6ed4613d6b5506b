//! Finds the puzzles in a JSON value: strings, grids, ipuz documents and the packages' objects.
//!
//! What a member of a list means depends only on the few around it, so a list that is searched a
//! stretch at a time gives what a short one would.

use super::grids::{self, are_rows, is_list_of_cells, width};
use super::tree::{Key, Node, Role, Value};
use super::{ipuz, parts};
use crate::text::names::is_mostly_cells;
use crate::text::prelude::*;
use crate::text::sudoku::found::{Found, completes};
use crate::text::sudoku::lines::{LineReader, is_puzzle_line};
use crate::text::sudoku::options::Expected;

/// The most values in one part of a puzzle. The notes of a 25 × 25 game come to half of this.
pub const LARGEST_PUZZLE: usize = 1 << 15;
/// How many members away a solution may stand from its puzzle.
const BESIDE: usize = 4;
/// How many members away another kind of value shows that a list is a table's row, with gaps.
const NEAR: usize = 16;
/// A longer string is no name, so nothing but its records is kept.
const LONGEST_NAME: usize = 1024;

/// The search of one array or object, which may go on as more members come.
#[derive(Default)]
pub struct Search {
    /// Whether some of its members are searched before it closes.
    pub is_streaming: bool,
    /// The cells or the rows that it started with, and that have been let go.
    cells: usize,
    rows: usize,
    has_records: bool,
}

impl Search {
    /// Notes that a member which is still open has given records.
    pub fn note_inner_records(&mut self) {
        (self.is_streaming, self.has_records) = (true, true);
    }

    /// Searches the members so far, and lets them go. Unless it is to take all, it leaves the last few.
    pub fn take(&mut self, expected: Expected, node: &mut Node, takes_all: bool) -> Vec<Found> {
        let (position, role, mut found) = (node.position, node.role, Vec::new());
        let whole = self.as_one(expected, node);
        let is_array = node.items().is_some();
        let (Value::Array(members) | Value::Object(members)) = &mut node.value else {
            return found;
        };
        if let Some(whole) = whole {
            members.clear();
            return whole;
        }
        let is_grid = is_array && !self.has_records;
        let are_cells = is_grid
            && (self.cells > 0 || members.len() >= 16)
            && is_list_of_cells(members)
            && !members.iter().filter_map(Node::text).any(is_mostly_cells);
        if are_cells && !self.is_streaming {
            found.extend(grids::flat(members, position, role));
        } else if are_cells {
            self.cells += members.len();
        }
        if self.cells > 0 && (takes_all || !are_cells) {
            found.extend(grids::wrong_length(std::mem::take(&mut self.cells), position, role));
        }
        if are_cells {
            members.clear();
        } else if self.rows > 0 || is_grid && are_rows(members, role) {
            self.rows += grids::take_rows(members, self.rows, takes_all, position, &mut found);
        } else {
            self.take_list(expected, members, takes_all, &mut found);
        }
        found
    }

    /// The records of a value that is one puzzle, with all that is in it.
    fn as_one(&self, expected: Expected, node: &mut Node) -> Option<Vec<Found>> {
        let Value::Object(members) = &node.value else {
            return grids::lettered(node).filter(|_| !self.is_streaming).map(|grid| vec![grid]);
        };
        let is_ipuz = ipuz::is_ipuz(node);
        if is_ipuz || parts::is_parts(node) {
            let is_lost = |member: &Node| {
                matches!((&member.key, &member.value), (Some(Key::Part(_)), Value::Streamed))
            };
            return Some(vec![match is_ipuz {
                _ if self.is_streaming || members.iter().any(is_lost) => Found::problem(
                    node.position,
                    format_args!(
                        "this puzzle is too large: the limit is {LARGEST_PUZZLE} values under one key"
                    ),
                ),
                true => Found::of(node.position, ipuz::read(node)),
                false => Found::of_line(node.position.line, parts::read(node)),
            }]);
        }
        if members.len() == 9 && members.iter().all(|row| width(row) == Some(9)) {
            return Some(vec![grids::grid(members, 9)]);
        }
        if !is_answer(node) {
            return None;
        }
        let Value::Object(members) = &mut node.value else { return None };
        members.retain(|member| matches!(member.key, Some(Key::Part("puzzle"))));
        let mut found = Vec::new();
        Self::default().take_list(expected, members, true, &mut found);
        Some(found)
    }

    /// Searches each member. One that should have been a puzzle gets an error, so that the answers
    /// stay in step.
    fn take_list(
        &mut self,
        expected: Expected,
        members: &mut Vec<Node>,
        takes_all: bool,
        found: &mut Vec<Found>,
    ) {
        for member in members.iter_mut() {
            self.has_records |= replace_by_records(expected, member) > 0;
        }
        for index in 0..members.len() {
            let member = &members[index];
            let around = |reach: usize| {
                &members[index.saturating_sub(reach)..members.len().min(index + reach + 1)]
            };
            let is_solution = string_grid(member)
                .filter(|(_, full)| !full.contains(&0))
                .is_some_and(|(line, full)| {
                    let mut grids = around(BESIDE).iter().filter_map(string_grid);
                    grids.any(|(other, puzzle)| {
                        (other == line || expected.skips_solutions) && completes(full, puzzle)
                    })
                });
            let is_field = |other: &Node| {
                !other.is_missing() && matches!(other.value, Value::Number(_) | Value::String(_))
            };
            if is_solution
                || self.has_records && member.is_missing() && around(NEAR).iter().any(is_field)
            {
                members[index].value = Value::Searched { found: Vec::new(), is_string: false };
            }
        }
        let len = members.len().saturating_sub(if takes_all { 0 } else { NEAR });
        for member in members.drain(..len) {
            let is_lost = match member.key {
                // `9x9` is a size.
                Some(_) => {
                    !self.has_records
                        && member.role == Role::Puzzle
                        && (member.is_missing()
                            || member.text().is_some_and(|text| text.len() != 3))
                }
                None => (self.has_records || member.role == Role::Puzzle) && member.is_missing(),
            };
            match member.value {
                Value::Searched { found: inside, .. } if found.is_empty() => *found = inside,
                Value::Searched { found: inside, .. } => found.extend(inside),
                _ => found.extend(is_lost.then(|| member.is_not("a puzzle"))),
            }
        }
    }
}

/// Searches a whole value, and returns the number of its records. A plain value that has none stays.
pub fn replace_by_records(expected: Expected, node: &mut Node) -> usize {
    let found = match &node.value {
        Value::Searched { found, .. } => return found.len(),
        Value::Array(_) | Value::Object(_) => Search::default().take(expected, node, true),
        Value::String(text) => match in_string(expected, text, node) {
            found
                if found.is_empty()
                    && (text.len() <= LONGEST_NAME || node.role == Role::Puzzle) =>
            {
                return 0;
            }
            found => found,
        },
        _ => return 0,
    };
    let len = found.len();
    node.value = Value::Searched { found, is_string: node.text().is_some() };
    len
}

fn in_string(expected: Expected, text: &str, node: &Node) -> Vec<Found> {
    if text.len() < "box=2x2".len() {
        return Vec::new();
    }
    if let Some(grid) = LineReader::read_plain_value(expected, text, node.position) {
        return vec![grid];
    }
    let is_meant = is_mostly_cells(text)
        || node.role != Role::Other && looks_like_cells(text)
        || is_puzzle_line(text);
    if !is_meant && text.len() < 81 {
        return Vec::new();
    }
    let mut found = LineReader::read_value(expected, text, node.position);
    // Prose or a link may hold a puzzle, and is no error if it does not.
    found.retain(|found| is_meant || matches!(found, Found::Grid(..)));
    found
}

/// The line and the cells of a string that was one grid.
fn string_grid(node: &Node) -> Option<(u64, &[u8; 81])> {
    let Value::Searched { found, is_string: true } = &node.value else { return None };
    if let [Found::Grid(line, cells)] = &found[..] { Some((*line, cells)) } else { None }
}

/// Shorter than [`is_mostly_cells`] wants, and so without the letters of a hash or a name.
fn looks_like_cells(text: &str) -> bool {
    let cells =
        text.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'_' | b'*')).count();
    text.len() >= 16 && 10 * cells >= 9 * text.len()
        || text.len() >= 100 && !text.contains(' ') && text.contains(['.', '0'])
}

/// A hint has grids of digits and of candidates, and an outcome may have another solution. Only a
/// `puzzle` in either has the rules too.
fn is_answer(node: &Node) -> bool {
    let has = |keys: [&str; 2]| keys.iter().all(|key| node.get(key).is_some());
    has(["placements", "eliminations"]) || has(["verdict", "other"])
}

/// Whether the members of a value that is still open make sense only all together.
pub fn is_part_of_puzzle(node: &Node) -> bool {
    match node.items() {
        Some(items) => is_list_of_cells(items) || items.first().and_then(width).is_some(),
        None => ipuz::is_ipuz(node) || parts::has_part(node) || is_answer(node),
    }
}
