//! Splits a line into cells, and works out their alphabet.

use std::borrow::Cow;

use crate::sudoku::variant::{MAX_SIZE, Shape};
use crate::text::prelude::*;

/// A cell as it is written. What it means depends on the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Blank,
    Number(u8),
    /// `A` is 0.
    Letter(u8),
}

impl Cell {
    fn of_symbol(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            '.' | '_' | '*' | '-' => Some(Self::Blank),
            digit @ '0'..='9' => Some(Self::Number(digit as u8 - b'0')),
            letter @ 'A'..='Y' => Some(Self::Letter(letter as u8 - b'A')),
            _ => None,
        }
    }

    pub fn of_field(field: &str) -> Option<Self> {
        match field.as_bytes() {
            [] => Some(Self::Blank),
            &[symbol] => Self::of_symbol(symbol.into()),
            b".." | b"__" | b"--" | b"-1" | b"null" => Some(Self::Blank),
            [b'0'..=b'9', _] => field.parse().ok().filter(|&n| n <= MAX_SIZE).map(Self::Number),
            _ => None,
        }
    }
}

/// A cell for each character.
pub fn symbols(text: &str) -> Option<Vec<Cell>> {
    text.chars().map(Cell::of_symbol).collect()
}

/// The cells of a line: fields of a table, spaced numbers or symbols, or equal groups of symbols.
/// Where "12 13 14 11" could be either of the last two, `size` decides.
pub fn split(line: &str, size: Option<usize>) -> Option<Vec<Cell>> {
    let line = &*without_brackets(line);
    if let Some(separator) = [',', ';', '\t'].into_iter().find(|&mark| line.contains(mark)) {
        return line.split(separator).map(|field| Cell::of_field(field.trim())).collect();
    }
    let words: Vec<&str> =
        line.split([' ', '|', '│', '┃', '║']).filter(|word| !word.is_empty()).collect();
    let spaced: Option<Vec<Cell>> = words.iter().map(|word| Cell::of_field(word)).collect();
    let are_groups = words.iter().all(|word| word.len() == words[0].len());
    let joined = symbols(&words.concat()).filter(|_| are_groups);
    match (spaced, joined) {
        (_, Some(joined)) if Some(joined.len()) == size => Some(joined),
        (Some(spaced), _) if spaced.len() >= 4 => Some(spaced),
        // Nine words are a row of a 9 × 9 grid's pencil marks.
        (_, joined) => joined.filter(|_| words.len() != 9),
    }
}

/// A row of source code without its brackets and quotes, or the comma after them.
fn without_brackets(line: &str) -> Cow<'_, str> {
    const MARKS: [char; 4] = ['[', ']', '"', '\''];
    if !line.contains(MARKS) {
        return line.into();
    }
    let bare = line.trim_end().strip_suffix([',', ';']).filter(|bare| bare.ends_with(MARKS));
    bare.unwrap_or(line).replace(MARKS, "").into()
}

/// The digits of a whole grid, in whichever of three alphabets it is written: from 1 with `A` for
/// 10, from 0 as in hex, or letters alone.
pub fn digits(cells: &[Cell], shape: Shape) -> Result<Vec<u8>, Error> {
    let size = shape.size();
    let has_figures = cells.iter().any(|cell| matches!(cell, Cell::Number(1..)));
    let value = |cell: Cell| match cell {
        Cell::Blank => None,
        Cell::Number(number) => Some(number),
        Cell::Letter(letter) => Some(letter + if has_figures { 10 } else { 1 }),
    };
    let zeros = cells.iter().filter(|&&cell| cell == Cell::Number(0)).count();
    let has_top = cells.iter().any(|&cell| value(cell) == Some(size));
    let has_blanks = cells.contains(&Cell::Blank);
    if has_blanks && zeros > 0 && has_top {
        return Err(refusal!(
            "0 is a blank beside another mark for blanks, or there is one digit too many"
        ));
    }
    let is_full_hex = size == 16 && zeros == 16;
    let from_zero = has_figures && zeros > 0 && !has_top && (has_blanks || is_full_hex);
    let digits = (0..).zip(cells).map(|(index, &cell)| {
        let digit = value(cell).map_or(0, |value| value + u8::from(from_zero));
        require!(digit <= size, "{} is too high for a {size}x{size} grid", shape.position(index));
        Ok(digit)
    });
    digits.collect()
}
