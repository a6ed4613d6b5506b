//! Tells what a line is, when it holds neither a record nor brackets.

use super::problem::Cause;
use super::symbol::{
    count, is_blank_mark, is_cell, is_letter, is_quote, lone_cell, starts_comment,
};

/// With fewer cells than this, a line or a list is not taken for a damaged row.
pub(super) const FEWEST_IN_ROW: usize = 5;

/// What spreadsheets put between fields.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    /// A title, a header, a code fence.
    Words,
    Rule,
    /// Nine dashes: a rule, or a row of blanks.
    Dashes,
    Row(Style),
    /// All 81 cells, with separators among them.
    Whole,
    /// None of these: the index and the cause.
    Bad(usize, Cause),
    /// A spreadsheet row with something else in one of its cells.
    BadField(usize, Cause),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Marked,
    /// From a spreadsheet, where an empty row may also be a spacer.
    Sheet,
    /// The same, with further columns on the right.
    PaddedSheet,
}

/// The length of the `> ` in front of a quoted line of a mail or a chat.
pub(super) fn quoting_len(line: &[u8]) -> usize {
    let prefix = line.iter().take_while(|byte| matches!(byte, b'>' | b' '));
    let last_mark = prefix.enumerate().filter(|&(_, &byte)| byte == b'>').last();
    last_mark.map_or(0, |(index, _)| index + 1 + usize::from(line.get(index + 1) == Some(&b' ')))
}

/// For a heading such as `[Puzzle]`, whether it starts one of the sections of an `.sdk` file that
/// hold something else.
pub(super) fn section(line: &[u8]) -> Option<bool> {
    let [b'[', name @ .., b']'] = line else { return None };
    let others: [&[u8]; 4] = [b"State", b"PencilMarks", b"Colours", b"Colors"];
    let is_name = !name.is_empty() && name.iter().all(u8::is_ascii_alphabetic);
    is_name.then(|| others.iter().any(|other| name.eq_ignore_ascii_case(other)))
}

/// A record of exactly 81 characters whose blanks are spaces, perhaps with more fields after it.
pub(super) fn read_spaced_record(line: &[u8], cells: &mut [u8; 81]) -> bool {
    let Some((record, [] | [b',' | b';' | b'\t', ..])) = line.split_first_chunk::<81>() else {
        return false;
    };
    *cells = *record;
    let spaces = count(record, |byte| byte == b' ');
    (1..81).contains(&spaces) && spaces + count(record, |byte| matches!(byte, b'1'..=b'9')) == 81
}

/// Classifies a line, and leaves its cells, as characters, in `cells`. `row` is the number, from 1,
/// that a label in front of it may have.
pub(super) fn classify(line: &[u8], row: u8, cells: &mut [u8; 81]) -> Kind {
    let comment =
        (1..line.len()).find(|&at| line.get(at - 1..).is_some_and(starts_trailing_comment));
    let line = comment.and_then(|at| line.get(..at)).unwrap_or(line);
    let kind = read_cells(line, cells);
    if !matches!(kind, Kind::Bad(..)) {
        return kind;
    }
    if let Some(kind @ (Kind::Row(_) | Kind::Whole)) =
        after_label(line, row).map(|rest| read_cells(rest, cells))
    {
        return kind;
    }
    if let Some(kind) = find_bad_field(line, row) {
        return kind;
    }
    let (letters, digits) = (count(line, is_letter), count(line, |byte| byte.is_ascii_digit()));
    let likely_cells = digits + count(line, |byte| byte == b'.');
    if letters > 0 && (likely_cells < FEWEST_IN_ROW || likely_cells < 3 * letters) {
        Kind::Words
    } else if letters == 0
        && digits == 0
        && (likely_cells < FEWEST_IN_ROW || likely_cells < count(line, is_cell))
    {
        Kind::Rule
    } else if is_date(line.trim_ascii()) {
        Kind::Words
    } else {
        kind
    }
}

/// One field that is not a cell, among nine. Above a grid, the first may be a padded title.
fn find_bad_field(line: &[u8], row: u8) -> Option<Kind> {
    let separator =
        *SEPARATORS.iter().find(|&&separator| count(line, |byte| byte == separator) == 8)?;
    let (mut start, mut bad) = (0, None);
    for field in line.split(|&byte| byte == separator) {
        if lone_cell(field).is_none() && bad.replace((start, field)).is_some() {
            return None;
        }
        start += field.len() + 1;
    }
    let (start, field) = bad.filter(|&(start, _)| start > 0 || row > 1)?;
    let (index, &stray) =
        field.iter().enumerate().find(|&(_, &byte)| !is_cell(byte) && byte != b' ')?;
    Some(Kind::BadField(start + index, Cause::NotACell(stray)))
}

fn starts_trailing_comment(text: &[u8]) -> bool {
    matches!(text, [b' ' | b'\t' | b',', rest @ ..] if starts_comment(rest))
}

/// `2024-01-15`, as the title of a daily puzzle.
fn is_date(text: &[u8]) -> bool {
    matches!(text, [b'1' | b'2', b'9' | b'0', _, _, b'-', b'0' | b'1', _, b'-', b'0'..=b'3', _])
        && count(text, |byte| byte.is_ascii_digit()) == 8
}

/// What follows a name, or the row's own number, in front of a row: `A |`, `Row 3:`, `r3,`.
fn after_label(line: &[u8], row: u8) -> Option<&[u8]> {
    let (label, rest) = line.split_at_checked(
        line.iter().position(|byte| matches!(byte, b':' | b'|' | b',' | b';' | b'\t'))?,
    )?;
    let (&separator, after) = rest.split_first()?;
    let is_number = label.trim_ascii() == [b'0' + row] && matches!(separator, b':' | b'|');
    let is_name =
        label.trim_ascii().first().is_some_and(|&first| is_letter(first) || is_quote(first))
            && count(label, is_letter) > 0;
    (is_number || is_name).then_some(if separator == b'|' { rest } else { after })
}

fn read_cells(line: &[u8], cells: &mut [u8; 81]) -> Kind {
    for separator in SEPARATORS {
        if count(line, |byte| byte == separator) >= 8
            && let Some(kind) = read_fields(line, separator, cells)
        {
            return kind;
        }
    }
    if line.iter().all(|&byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"')) {
        return Kind::Blank;
    }
    if count(line, is_blank_mark) == 0 && read_between_bars(line, cells).is_some() {
        return Kind::Row(Style::Marked);
    }
    read_groups(line, cells)
}

/// A spreadsheet row: nine cells, any of them empty, and after them only empty fields or notes.
fn read_fields(line: &[u8], separator: u8, cells: &mut [u8; 81]) -> Option<Kind> {
    let (mut leading_cells, mut last_filled, mut fields) = (0, 0, 0);
    for field in line.split(|&byte| byte == separator) {
        let cell = lone_cell(field);
        if let (Some(cell), Some(slot), true) =
            (cell, cells.get_mut(fields), leading_cells == fields)
        {
            *slot = cell;
            leading_cells += 1;
        }
        fields += 1;
        if cell != Some(b' ') && count(field, is_letter) < 2 {
            last_filled = fields;
        }
    }
    match (leading_cells, last_filled) {
        (81, ..=81) => Some(Kind::Whole),
        (9.., ..=9) => Some(Kind::Row(if fields == 9 { Style::Sheet } else { Style::PaddedSheet })),
        _ if leading_cells == fields
            && cells.first() == Some(&b' ')
            && count(line, is_blank_mark) > 0 =>
        {
            None
        }
        _ if leading_cells == fields => Some(wrong_length(0, fields)),
        _ => None,
    }
}

/// A row whose blanks are spaces, with a bar after every cell or after every third.
fn read_between_bars(line: &[u8], cells: &mut [u8; 81]) -> Option<()> {
    let bars = count(line, |byte| byte == b'|');
    let mut parts = line.split(|&byte| byte == b'|');
    if bars == 4 || bars == 10 {
        (parts.next()?.trim_ascii().is_empty() && parts.next_back()?.trim_ascii().is_empty())
            .then_some(())?;
    }
    if bars == 8 || bars == 10 {
        return cells
            .iter_mut()
            .zip(parts)
            .try_for_each(|(cell, part)| lone_cell(part).map(|found| *cell = found));
    }
    // The middle box has a bar on both sides, so it shows how wide a box is.
    let width = parts.clone().nth(1).filter(|_| bars == 2 || bars == 4)?.len();
    cells.fill(b' ');
    for ((stack, part), three) in parts.enumerate().zip(cells.as_chunks_mut::<3>().0) {
        for (index, &digit) in part.iter().enumerate().filter(|&(_, &byte)| byte != b' ') {
            let offset = if stack == 0 { (index + width).checked_sub(part.len())? } else { index };
            let place = match (width, offset) {
                (3, _) => offset,
                (5, 0 | 2 | 4) | (6, _) | (7, 1 | 3 | 5) => offset / 2,
                (9, 1 | 4 | 7) => offset / 3,
                _ => return None,
            };
            *three.get_mut(place).filter(|cell| **cell == b' ' && digit.is_ascii_digit())? = digit;
        }
    }
    Some(())
}

/// Cells in groups of equal size, with spaces, bars, quotes or commas between the groups.
fn read_groups(line: &[u8], cells: &mut [u8; 81]) -> Kind {
    let is_separator = |byte: u8| {
        is_quote(byte)
            || matches!(byte, b' ' | b'\t' | b'|' | b'!' | b',' | b';' | b':' | b'/' | b'\\')
    };
    let line = line
        .trim_ascii_end()
        .strip_suffix(b"+")
        .filter(|_| line.iter().any(|&byte| is_quote(byte)))
        .unwrap_or(line);
    if let Some((index, &stray)) =
        line.iter().enumerate().find(|&(_, &byte)| !is_cell(byte) && !is_separator(byte))
    {
        return Kind::Bad(index, Cause::NotACell(stray));
    }
    cells
        .iter_mut()
        .zip(line.iter().filter(|&&byte| is_cell(byte)))
        .for_each(|(slot, &cell)| *slot = cell);
    let (mut groups, mut shortest, mut longest) = (0, usize::MAX, 0);
    for group in line.split(|&byte| is_separator(byte)).filter(|group| !group.is_empty()) {
        (groups, shortest, longest) =
            (groups + 1, shortest.min(group.len()), longest.max(group.len()));
    }
    let start = line.iter().position(|&byte| is_cell(byte)).unwrap_or(0);
    match count(line, is_cell) {
        9 if count(line, |byte| byte == b'-') == 9 => Kind::Dashes,
        9 if shortest == longest => Kind::Row(Style::Marked),
        81 if shortest == longest && count(line, |byte| byte == b'-') < 81 => Kind::Whole,
        _ if groups == 9 && longest > 1 && count(line, is_blank_mark) == 0 => {
            Kind::Bad(start, Cause::PencilMarks)
        }
        9 | 81 => Kind::Bad(start, Cause::UnevenGroups),
        found => wrong_length(start, found),
    }
}

fn wrong_length(index: usize, cells: usize) -> Kind {
    Kind::Bad(
        index,
        if cells <= 18 {
            Cause::RowLength(cells as u32)
        } else {
            Cause::RecordLength(cells as u32)
        },
    )
}
