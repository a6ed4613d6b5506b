//! What people write beside a row: its name or number, a bullet, a speaker, the end of a string.

use super::symbol::{count, is_blank_mark, is_cell, is_letter, is_opening_bracket, is_quote};

#[derive(Clone, Copy)]
pub(super) enum Label {
    /// Nothing that could be a cell.
    Name,
    /// A digit, which is the row's number only if the other rows bear that out.
    Number(u8),
}

/// The ways to find a label's end, from the most usual.
pub(super) const CUTS: [Cut; 3] = [Cut::FirstField, Cut::FirstWord, Cut::LastColon];

#[derive(Clone, Copy)]
pub(super) enum Cut {
    /// `A |`, `Row 3:`, `r3,`.
    FirstField,
    /// `A`, `3.`, `[3,]`, a bullet.
    FirstWord,
    /// `[12:30] alice:`, `grid =`.
    LastColon,
}

impl Cut {
    /// The label in front of a line, and the rest.
    #[inline(never)]
    pub(super) fn split(self, line: &[u8]) -> Option<(Label, &[u8])> {
        let line = line.trim_ascii_start();
        let end = match self {
            Self::FirstField => {
                1 + line
                    .iter()
                    .skip(1)
                    .position(|byte| matches!(byte, b':' | b'|' | b',' | b';' | b'\t'))?
            }
            Self::FirstWord => line.iter().take(6).position(|&byte| byte == b' ')?,
            Self::LastColon => line.iter().rposition(|byte| matches!(byte, b':' | b'='))?,
        };
        let (text, from_separator) = line.split_at_checked(end)?;
        let (&separator, after) = from_separator.split_first()?;
        let rest = if separator == b'|' { from_separator } else { after };
        let letters = count(text, is_letter);
        let label = match (letters, count(text, |byte| byte.is_ascii_digit())) {
            _ if opens_array(text) => return None,
            // A longer word before a space is a title's, and a bare number after `=` a setting.
            (2.., _) if separator == b' ' => return None,
            _ if separator == b'=' && !after.iter().any(|&byte| is_quote(byte)) => return None,
            (1.., _) if !text.first().is_some_and(|&first| is_cell(first)) => Label::Name,
            (0, 1) => Label::Number(*text.iter().find(|byte| byte.is_ascii_digit())?),
            _ if is_bullet(text, rest) => Label::Name,
            _ => return None,
        };
        Some((label, rest))
    }
}

fn opens_array(text: &[u8]) -> bool {
    count(text, is_opening_bracket) > count(text, |byte| matches!(byte, b']' | b'}' | b')'))
}

/// `-` and `*` are also blanks, so the row must show that they are not its own.
fn is_bullet(text: &[u8], row: &[u8]) -> bool {
    let &[bullet @ (b'-' | b'*')] = text else { return false };
    let is_unspaced = count(row.trim_ascii(), |byte| byte == b' ') == 0;
    is_unspaced || count(row, |byte| byte == bullet) == 0 && count(row, is_blank_mark) != 0
}

/// A line without the name beyond its frame, or the line break that is written out at its end.
#[inline(never)]
pub(super) fn without_trailer(line: &[u8]) -> &[u8] {
    let last_mark = line.iter().rposition(|byte| matches!(byte, b'|' | b'\\' | b'<'));
    let Some((row, trailer)) = last_mark.and_then(|at| line.split_at_checked(at)) else {
        return line;
    };
    match trailer {
        [b'\\', b'n', rest @ ..] | [b'<', b'b', b'r', rest @ ..] if count(rest, is_cell) == 0 => {
            row
        }
        [b'|', name @ ..]
            if name.trim_ascii().len() == 1 && count(row, |byte| byte == b'|') == 3 =>
        {
            line.get(..=row.len()).unwrap_or(line)
        }
        _ => line,
    }
}
