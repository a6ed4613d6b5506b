//! Finds the puzzles in a JSON value: strings, arrays of cells or of rows, and ipuz documents.

use crate::sudoku::variant::{PuzzleBuf, Shape};

use super::ipuz;
use super::tree::{Node, Value};
use crate::text::names::{is_mostly_cells, names_puzzle, names_solution, says_missing};
use crate::text::prelude::*;
use crate::text::sudoku::found::{Found, completes};
use crate::text::sudoku::lines::{LineReader, is_puzzle_line};
use crate::text::sudoku::options::Expected;

/// With fewer cells or rows than this, a list is not taken for a damaged one.
const FEWEST: usize = 5;

/// What the keys above a value say of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Unnamed,
    Puzzle,
    Solution,
    Other,
}

impl Role {
    pub fn of_member(self, member: &Node) -> Self {
        match member.key.as_deref() {
            _ if self == Self::Solution => self,
            Some(key) if names_solution(key) => Self::Solution,
            Some(key) if names_puzzle(key) => Self::Puzzle,
            Some(_) => Self::Other,
            None => self,
        }
    }
}

pub fn within(expected: Expected, node: &Node, role: Role, found: &mut Vec<Found>) {
    match &node.value {
        _ if role == Role::Solution => {}
        Value::String(text) => in_string(expected, node, text, role, found),
        Value::Object(_) if ipuz::is_ipuz(node) => {
            found.push(Found::of(node.position, ipuz::read(node)))
        }
        Value::Array(items) if items.len() >= 16 && is_list_of_cells(node) => {
            found.extend(flat_grid(node, items, role))
        }
        Value::Array(rows) if are_rows(rows, role) => found.extend(grids(node, rows)),
        Value::Object(rows) if rows.len() == 9 && rows.iter().all(|row| width(row) == Some(9)) => {
            found.extend(grids(node, rows))
        }
        Value::Array(members) | Value::Object(members) => among(expected, members, role, found),
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

fn in_string(expected: Expected, node: &Node, text: &str, role: Role, found: &mut Vec<Found>) {
    let is_meant = is_mostly_cells(text)
        || role != Role::Other && looks_like_cells(text)
        || is_puzzle_line(text);
    if is_meant || text.len() >= 81 {
        let inside = LineReader::read_value(expected, text, node.position);
        // Prose or a link may hold a puzzle, and is no error if it does not.
        found.extend(
            inside.into_iter().filter(|found| is_meant || matches!(found, Found::Grid(..))),
        );
    }
}

/// Searches each member. One that should have been a puzzle gets an error, so that the answers
/// stay in step.
fn among(expected: Expected, members: &[Node], role: Role, found: &mut Vec<Found>) {
    let mut results: Vec<Vec<Found>> = Vec::with_capacity(members.len());
    for member in members {
        let mut inside = Vec::new();
        within(expected, member, role.of_member(member), &mut inside);
        results.push(inside);
    }
    let has_any = results.iter().any(|inside| !inside.is_empty());
    let is_solution: Vec<bool> =
        (0..members.len()).map(|index| is_beside_its_puzzle(members, &results, index)).collect();
    // A short array of strings may be a table's row, in which anything else can be missing.
    let is_list = has_any
        && members.iter().zip(&results).all(|(member, inside)| {
            !inside.is_empty()
                || is_missing(member)
                || member.text().is_none() && member.number().is_none()
        });
    for ((member, inside), is_solution) in members.iter().zip(results).zip(is_solution) {
        let is_lost = inside.is_empty()
            && match member.key {
                Some(_) => {
                    !has_any
                        && role.of_member(member) == Role::Puzzle
                        && (is_missing(member) || member.text().is_some_and(|text| text.len() != 3))
                }
                None => (is_list || role == Role::Puzzle && !has_any) && is_missing(member),
            };
        if is_lost {
            found.push(Found::problem(
                member.position,
                format_args!("{} is not a puzzle", member.excerpt()),
            ));
        }
        found.extend(inside.into_iter().filter(|_| !is_solution));
    }
}

fn is_missing(node: &Node) -> bool {
    matches!(node.value, Value::Null)
        || node.text().is_some_and(|text| text.is_empty() || says_missing(text))
}

/// Whether a string is the solution of the one before or after it on its line.
fn is_beside_its_puzzle(members: &[Node], results: &[Vec<Found>], index: usize) -> bool {
    let grid = |index: usize| match (members.get(index)?.text(), &results[index][..]) {
        (Some(_), [Found::Grid(line, cells)]) => Some((line, cells)),
        _ => None,
    };
    let Some((line, full)) = grid(index).filter(|(_, cells)| !cells.contains(&0)) else {
        return false;
    };
    let near = (index.saturating_sub(4)..index + 5).filter_map(grid);
    near.filter(|&(other, _)| other == line).any(|(_, puzzle)| completes(full, puzzle))
}

/// Shorter than [`is_mostly_cells`] wants, and so without the letters of a hash or a name.
fn looks_like_cells(text: &str) -> bool {
    let cells =
        text.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'_' | b'*')).count();
    text.len() >= 16 && 10 * cells >= 9 * text.len()
        || text.len() >= 100 && !text.contains(' ') && text.contains(['.', '0'])
}

/// A digit of any size, or 0 for a blank.
fn cell(node: &Node) -> Option<u8> {
    match &node.value {
        Value::Null | Value::Number(-1.0) => Some(0),
        Value::String(text)
            if matches!(text.trim(), "" | "." | "_" | "*" | "-" | "x" | "X" | "-1") =>
        {
            Some(0)
        }
        _ => node
            .number()
            .filter(|&digit| digit <= 25 && node.text().is_none_or(|text| text.len() <= 2))
            .map(|digit| digit as u8),
    }
}

pub fn is_cell(node: &Node) -> bool {
    cell(node).is_some()
}

fn is_list_of_cells(node: &Node) -> bool {
    node.items()
        .is_some_and(|items| 2 * items.iter().filter(|item| is_cell(item)).count() > items.len())
}

/// The number of cells, if this is a row or a damaged one.
fn width(row: &Node) -> Option<usize> {
    let len = match &row.value {
        Value::Array(items) if is_list_of_cells(row) => items.len(),
        Value::String(text) => Some(symbols(text).count()).filter(|&len| {
            len < 13
                && symbols(text)
                    .filter(|symbol| symbol.is_alphabetic() && !matches!(symbol, 'x' | 'X'))
                    .count()
                    <= 2
        })?,
        _ => return None,
    };
    (4..=26).contains(&len).then_some(len)
}

/// The cells of a row that is a string. Spaces are blanks only if that makes nine.
fn symbols(row: &str) -> impl Iterator<Item = char> {
    let is_spaced = row.chars().count() != 9;
    row.chars().filter(move |symbol| !(is_spaced && matches!(symbol, ' ' | '|' | ',')))
}

fn are_rows(items: &[Node], role: Role) -> bool {
    let widths: Vec<usize> = items.iter().filter_map(width).collect();
    let nines = widths.iter().filter(|width| width.abs_diff(9) <= 1).count();
    let has_strings = items.iter().any(|item| item.text().is_some());
    let is_classic = 2 * nines > items.len()
        && (nines >= FEWEST
            && !(has_strings && role == Role::Other && items.len().abs_diff(9) > 1)
            || role != Role::Other && !has_strings);
    let is_other_size =
        role != Role::Other && widths.len() == items.len() && widths.first() == Some(&items.len());
    is_classic || is_other_size
}

/// Whether the members of a value that is still open make sense only all together.
pub fn is_part_of_puzzle(node: &Node) -> bool {
    ipuz::is_ipuz(node)
        || is_list_of_cells(node)
        || node.items().is_some_and(|items| items.first().and_then(width).is_some())
}

/// One grid, or several whose rows have run together.
fn grids(node: &Node, rows: &[Node]) -> Vec<Found> {
    let is_other_size = rows.len().abs_diff(9) > 1 && width(&rows[0]) == Some(rows.len())
        || rows.iter().all(|row| width(row) == Some(rows.len()));
    let size = if is_other_size { rows.len() } else { 9 };
    if !rows.len().is_multiple_of(size) {
        return vec![Found::problem(node.position, format_args!("{} rows, not 9", rows.len()))];
    }
    let grid = |rows: &[Node]| {
        let mut digits = Vec::new();
        for row in rows {
            let start = digits.len();
            if let Err(fault) = add_cells(row, size, &mut digits) {
                return fault;
            }
            if digits.len() - start != size {
                return Found::problem(
                    row.position,
                    format_args!("{} cells, not {size}", digits.len() - start),
                );
            }
        }
        from_digits(&rows[0], size, &digits)
    };
    rows.chunks(size).map(grid).collect()
}

fn flat_grid(node: &Node, items: &[Node], role: Role) -> Option<Found> {
    let side = items.len().isqrt();
    let is_other_size = role != Role::Other
        && side * side == items.len()
        && Shape::of_size(side.try_into().ok()?).is_ok();
    let (size, mut digits) = (if is_other_size { side } else { 9 }, Vec::new());
    if items.len() != size * size {
        let is_meant = role != Role::Other || items.len().abs_diff(81) <= 9;
        return is_meant
            .then(|| Found::problem(node.position, format_args!("{} cells, not 81", items.len())));
    }
    Some(
        add_cells(node, size, &mut digits)
            .map_or_else(|fault| fault, |()| from_digits(node, size, &digits)),
    )
}

fn add_cells(row: &Node, size: usize, digits: &mut Vec<u8>) -> Result<(), Found> {
    let refuse = |node: &Node, what: String| {
        Found::problem(node.position, format_args!("{what} is not a cell"))
    };
    let fits = |&digit: &u8| usize::from(digit) <= size;
    match &row.value {
        Value::Array(items) => {
            for item in items {
                digits.push(cell(item).filter(fits).ok_or_else(|| refuse(item, item.excerpt()))?);
            }
        }
        Value::String(text) => {
            for symbol in symbols(text) {
                let digit = if " ._*-xX".contains(symbol) {
                    Some(0)
                } else {
                    symbol.to_digit(10).map(|digit| digit as u8)
                };
                digits.push(digit.filter(fits).ok_or_else(|| refuse(row, format!("{symbol:?}")))?);
            }
        }
        _ => {
            return Err(Found::problem(
                row.position,
                format_args!("{} is not a row", row.excerpt()),
            ));
        }
    }
    Ok(())
}

fn from_digits(node: &Node, size: usize, digits: &[u8]) -> Found {
    if let Ok(cells) = digits.try_into() {
        return Found::Grid(node.position.line, cells);
    }
    let puzzle = || {
        let shape = Shape::of_size(size as u8)?;
        require!(shape.box_height() > 1, "a grid of {size} rows has no boxes");
        let mut puzzle = PuzzleBuf::new(shape)?;
        puzzle.set_givens(digits)?;
        Ok(puzzle)
    };
    Found::of(node.position, puzzle())
}
