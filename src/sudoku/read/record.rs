//! Records: a whole puzzle as one run of 81 cells.

use super::problem::Cause;
use super::symbol::{count, is_blank_mark, is_cell, value};
use super::token;
use crate::sudoku::grid::digits::Grid;

// These lengths, and the shares of cells below, are judgements and were not measured. Lower ones
// report more damaged puzzles, and mistake more other words for them.
/// A run of eight rows' length that is mostly cells is meant as a puzzle. A shorter one may be a hash.
pub(super) const NEARLY_WHOLE: usize = 72;
/// A run shorter than three rows is never taken for a puzzle.
const SUSPICIOUS: usize = 27;

/// Whether a word must be read as a puzzle or else reported. A long rule of dashes is neither.
pub(super) fn looks_like_record(word: &[u8]) -> bool {
    if word.len() < SUSPICIOUS {
        return false;
    }
    let (digits, cells) = (count(word, |byte| byte.is_ascii_digit()), count(word, is_cell));
    let is_rule = digits == 0 && word.iter().any(|&byte| byte != b'.');
    let tenths_needed = if word.len() < NEARLY_WHOLE { 9 } else { 7 };
    !is_rule && (cells * 10 >= word.len() * tenths_needed || word.len() == 81 && digits >= 15)
}

/// Whether any word of a line looks like a record.
#[inline(never)]
pub(super) fn is_in(line: &[u8]) -> bool {
    token::words(line, 0).any(|word| looks_like_record(word.text))
}

/// The 81 cells of a record, or the index and cause of what is wrong with it.
pub(super) fn check(word: &[u8]) -> Result<&[u8; 81], (usize, Cause)> {
    if let Some((index, &stray)) =
        word.iter().enumerate().find(|&(_, &byte)| !is_cell(byte) && byte != b' ')
    {
        return Err((index, Cause::NotACell(stray)));
    }
    let cells = match word.as_chunks::<81>() {
        ([cells], []) => cells,
        ([cells, solution], []) if is_full(solution) && extends(solution, cells) => cells,
        ([_, _], []) => return Err((81, Cause::NotItsSolution)),
        (grids, []) if grids.len() == 9 => return Err((0, Cause::PencilMarks)),
        _ => return Err((0, Cause::RecordLength(word.len() as u32))),
    };
    let first_mark = cells.iter().find(|&&cell| is_blank_mark(cell)).map(u8::to_ascii_lowercase);
    let is_other_mark =
        |&cell: &u8| is_blank_mark(cell) & (Some(cell.to_ascii_lowercase()) != first_mark);
    if let Some(index) = cells.iter().position(is_other_mark) {
        return Err((index, Cause::MixedBlanks));
    }
    Ok(cells)
}

pub(super) fn is_full(cells: &[u8; 81]) -> bool {
    cells.iter().all(|&cell| value(cell) != 0)
}

/// Whether `later` has every digit of `puzzle`.
pub(super) fn extends(later: &[u8; 81], puzzle: &[u8; 81]) -> bool {
    puzzle.iter().zip(later).all(|(&given, &cell)| value(given) == 0 || given == cell)
}

/// Whether full `cells` complete a puzzle that has both givens and blanks.
#[inline(never)]
pub(super) fn solves(cells: &[u8; 81], puzzle: &Grid) -> bool {
    (1..81).contains(&count(&puzzle.0, |digit| digit == 0))
        && puzzle.0.iter().zip(cells).all(|(&given, &cell)| given == 0 || given == value(cell))
}

pub(super) fn write(cells: &[u8; 81], grid: &mut Grid) {
    grid.0.iter_mut().zip(cells).for_each(|(digit, &cell)| *digit = value(cell));
}

/// The fast path for the two layouts that big files have: a line of 81 cells, perhaps followed by
/// a comma and the solution. Returns the length of the line and the text after its end.
#[inline(always)]
pub(super) fn read_plain_line<'a>(text: &'a [u8], grid: &mut Grid) -> Option<(usize, &'a [u8])> {
    // Folds, unlike `all`, become a few vector instructions.
    let only = |cells: &[u8; 81], blank: u8| {
        cells.iter().fold(true, |ok, &cell| ok & ((cell.wrapping_sub(b'1') < 9) | (cell == blank)))
    };
    let (cells, mut rest) = text.split_first_chunk::<81>()?;
    if !only(cells, b'.') && !only(cells, b'0') {
        return None;
    }
    if let [b',' | b';', tail @ ..] = rest {
        let (solution, after) = tail.split_first_chunk::<81>()?;
        rest = (only(solution, b'1') && !only(cells, b'1')).then_some(after)?;
    }
    let ([b'\n', next @ ..] | [b'\r', b'\n', next @ ..]) = rest else { return None };
    grid.0.iter_mut().zip(cells).for_each(|(digit, &cell)| *digit = cell.saturating_sub(b'0'));
    Some((text.len() - rest.len(), next))
}
