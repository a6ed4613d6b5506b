//! Goes from one top-level value to the next, and decides what to make of one that does not parse.

use std::cell::RefCell;
use std::io::{self, BufRead};
use std::sync::mpsc::SyncSender;

use super::feed::{Feed, Message, Strings};
use super::ipuz::is_ipuz;
use super::visitor::Builder;
use crate::text::input::PIECE_LIMIT;
use crate::text::prelude::*;
use crate::text::sudoku::found::Found;
use crate::text::sudoku::lines::LineReader;
use crate::text::sudoku::options::Expected;

/// Reads all of a text, and sends what it finds.
pub fn read(text: Input, expected: Expected, sender: SyncSender<Message>) {
    let feed = RefCell::new(Feed::new(text, sender));
    let has_rest = read_values(&feed, expected).unwrap_or_else(|error| {
        // If this fails too, nobody is listening.
        let _ = feed.borrow_mut().add(vec![Found::Problem(error.into())]);
        false
    });
    feed.into_inner().close(has_rest);
}

/// Returns whether it stopped at text that is not JSON.
fn read_values(feed: &RefCell<Feed>, expected: Expected) -> io::Result<bool> {
    let mut is_first = true;
    loop {
        let next = skip_between_values(&mut feed.borrow_mut())?;
        if !matches!(next, Some(b'[' | b'{')) {
            return Ok(next.is_some());
        }
        let mut builder = Builder::new(feed, expected);
        let result = builder.read();
        let feed = &mut *feed.borrow_mut();
        let can_retry =
            feed.can_rewind && !builder.has_found && !builder.open_values().any(is_ipuz);
        match result {
            Ok(()) => feed.commit(),
            Err(_) if can_retry && is_cut_line(feed) => {
                feed.add(vec![Found::problem(
                    feed.text.position(),
                    "the line ends inside this value",
                )])?;
                feed.skip_to_next_value()?;
            }
            Err(error) if can_retry && read_lax_line(feed, expected, &error)? => {}
            Err(error) if can_retry && is_loose(feed, &error, is_first) => return Ok(true),
            Err(error) => give_up(feed, builder, &error)?,
        }
        is_first = false;
    }
}

/// Returns the first byte of the next value.
fn skip_between_values(feed: &mut Feed) -> io::Result<Option<u8>> {
    loop {
        feed.rewind();
        let first = feed.peek()?;
        let len = match feed.text.buffered() {
            [b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b')' | 0x1A, ..] => 1,
            // Early ipuz files wrap their object in a call.
            rest if rest.starts_with(b"ipuz(") => 5,
            rest if rest.starts_with("\u{FEFF}".as_bytes()) => 3,
            _ => return Ok(first),
        };
        feed.text.consume(len);
    }
}

/// Whether the value is a line of JSON Lines that was cut short, and ran into the next.
fn is_cut_line(feed: &Feed) -> bool {
    let mut lines = feed.text.buffered().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else { return false };
    let are_alike = matches!(first, [_, b'"' | b'[', _, ..]) && second.starts_with(&first[..2]);
    let is_member = first.ends_with(b"],") || first.ends_with(b"},") || second.ends_with(b",");
    are_alike && !is_member && feed.position.line > feed.text.position().line
}

/// If the value is an object on a line of its own, reads that line as loose text. Python, for one,
/// writes `NaN` in its JSON.
fn read_lax_line(
    feed: &mut Feed,
    expected: Expected,
    error: &serde_json::Error,
) -> io::Result<bool> {
    let (start, place) = (feed.text.position(), feed.last_visible);
    let bytes = feed.text.peek_line(PIECE_LIMIT)?;
    let (len, line) = (bytes.len(), String::from_utf8_lossy(bytes));
    let is_object =
        line.starts_with("{\"") && line.contains("\":") && line.trim_end().ends_with('}');
    if !is_object || place.line != start.line {
        return Ok(false);
    }
    let mut found = LineReader::read_value(expected, &line, start);
    found.extend(found.is_empty().then(|| Found::problem(place, describe(error))));
    feed.text.consume(len);
    feed.add(found).map(|()| true)
}

/// Whether the value is source code or prose, which the loose reader may yet make out.
fn is_loose(feed: &Feed, error: &serde_json::Error, is_first: bool) -> bool {
    let starts_like_json = matches!(feed.text.buffered(), [_, b'"', ..]);
    let is_json = starts_like_json && (!is_first || feed.is_string_split()) || feed.is_string_cut();
    error.is_data() || error.is_syntax() && !is_json
}

/// Reports the puzzles before an error, and the error, and skips the rest of the value.
fn give_up(feed: &mut Feed, builder: Builder<'_>, error: &serde_json::Error) -> io::Result<()> {
    let is_in_array = builder.open_values().last().is_some_and(|node| node.items().is_some());
    let cause = match (error.is_eof(), feed.strings) {
        (true, Strings::Outside) if is_in_array => "the file ends inside an array".into(),
        (true, Strings::Outside) => "the file ends inside an object".into(),
        (true, _) => "the file ends inside a string".into(),
        _ if feed.is_string_cut() => "the line ends inside a string".into(),
        _ => describe(error),
    };
    feed.add(builder.salvage())?;
    feed.add(vec![Found::problem(feed.last_visible, cause)])?;
    feed.commit();
    let is_at_value = feed.text.position().column == 1 && matches!(feed.peek()?, Some(b'[' | b'{'));
    if is_at_value { Ok(()) } else { feed.skip_to_next_value() }
}

/// The parser's own place is left out, since it counts from the start of the value.
fn describe(error: &serde_json::Error) -> String {
    format!("bad JSON: {}", error.to_string().split(" at line ").next().unwrap_or_default())
}
