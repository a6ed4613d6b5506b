//! The two ends of the JSON thread: the text going in, and the records coming out.

use std::cell::RefCell;
use std::io::{self, BufRead, Read};
use std::sync::mpsc::SyncSender;

use crate::text::input::PIECE_LIMIT;
use crate::text::prelude::*;
use crate::text::sudoku::found::Found;

/// This much of a value stays in the buffer, so that it can be read again if it is not JSON.
const WINDOW: usize = 1 << 20;
const RECORDS_IN_MESSAGE: usize = 1024;

pub enum Message {
    Found {
        found: Vec<Found>,
        used: u64,
    },
    /// What is left is not JSON.
    Rest(Input),
    Ended,
}

pub struct Feed {
    pub text: Input,
    /// The bytes that the parser has had, and that are still in the buffer.
    ahead: usize,
    /// The place of the latest of them.
    pub position: Position,
    /// The place of the latest that was not white space.
    pub last_visible: Position,
    /// Where the latest value started, and whether another is due.
    pub value_start: Position,
    is_before_value: bool,
    /// Whether the whole of the current value so far is still in the buffer.
    pub can_rewind: bool,
    /// The bytes since the latest string, number or bracket.
    pub piece_len: usize,
    /// Whether they end inside a string.
    pub strings: Strings,
    /// Set at an error, past which the parser would read on in search of closing brackets.
    pub is_halted: bool,
    found: Vec<Found>,
    sender: SyncSender<Message>,
}

/// Follows the quotes, to know how a text was cut short.
#[derive(Clone, Copy, PartialEq)]
pub enum Strings {
    Outside,
    Inside,
    AfterBackslash,
}

impl Feed {
    pub fn new(text: Input, sender: SyncSender<Message>) -> Self {
        let position = text.position();
        Self {
            text,
            ahead: 0,
            position,
            last_visible: position,
            value_start: position,
            is_before_value: true,
            is_halted: false,
            can_rewind: true,
            piece_len: 0,
            strings: Strings::Outside,
            found: Vec::new(),
            sender,
        }
    }

    /// Gets ready for a value at the front of the text.
    pub fn rewind(&mut self) {
        let Position { line, column } = self.text.position();
        (self.ahead, self.position) = (0, Position { line, column: column - 1 });
        (self.is_before_value, self.is_halted) = (true, false);
        (self.can_rewind, self.piece_len, self.strings) = (true, 0, Strings::Outside);
    }

    /// Lets go of what the parser has had.
    pub fn commit(&mut self) {
        self.text.consume(std::mem::take(&mut self.ahead));
        self.can_rewind = false;
    }

    /// The next byte that the parser has not had. Records are sent on before any wait for it.
    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        if self.ahead == self.text.buffered().len() {
            if self.ahead >= WINDOW || !self.can_rewind {
                self.commit();
            }
            self.send()?;
            self.text.read_more()?;
        }
        Ok(self.text.buffered().get(self.ahead).copied())
    }

    #[inline]
    fn next(&mut self) -> io::Result<Option<u8>> {
        if self.is_halted {
            return Ok(None);
        }
        let Some(byte) = self.peek()? else { return Ok(None) };
        (self.ahead, self.piece_len) = (self.ahead + 1, self.piece_len + 1);
        if self.piece_len > PIECE_LIMIT {
            return Err(io::Error::other(format!(
                "a string is too long: the limit is {PIECE_LIMIT} bytes"
            )));
        }
        match byte {
            b'\n' => self.position = Position { line: self.position.line + 1, column: 0 },
            0x80..0xC0 => {}
            _ => self.position.column += 1,
        }
        if !byte.is_ascii_whitespace() {
            self.last_visible = self.position;
            let is_opening =
                self.strings == Strings::Outside && matches!(byte, b'[' | b'{' | b':' | b',');
            if std::mem::replace(&mut self.is_before_value, is_opening) {
                self.value_start = self.position;
            }
        }
        self.strings = match (self.strings, byte) {
            (Strings::Outside, b'"') | (Strings::AfterBackslash, _) => Strings::Inside,
            (Strings::Inside, b'"') => Strings::Outside,
            (Strings::Inside, b'\\') => Strings::AfterBackslash,
            (same, _) => same,
        };
        Ok(Some(byte))
    }

    /// Whether the parser has just met a line's end inside a string.
    pub fn is_string_cut(&self) -> bool {
        self.strings != Strings::Outside
            && matches!(self.text.buffered()[..self.ahead], [.., b'\n' | b'\r'])
    }

    /// Whether it has just met a cell straight after a string, which a stray quote must have ended.
    pub fn is_string_split(&self) -> bool {
        matches!(self.text.buffered()[..self.ahead], [.., b'"', b'.' | b'0'..=b'9'])
    }

    /// Passes over at least the rest of a line, up to one that starts with a bracket.
    pub fn skip_to_next_value(&mut self) -> io::Result<()> {
        self.send()?;
        loop {
            let len = self.text.peek_line(WINDOW)?.len();
            self.text.consume(len);
            if len == 0
                || self.text.position().column == 1
                    && matches!(self.text.fill_buf()?, [b'[' | b'{', ..])
            {
                return Ok(());
            }
        }
    }

    pub fn add(&mut self, found: Vec<Found>) -> io::Result<()> {
        self.found.extend(found);
        if self.found.len() >= RECORDS_IN_MESSAGE { self.send() } else { Ok(()) }
    }

    /// Fails once nobody is listening.
    pub fn send(&mut self) -> io::Result<()> {
        if self.found.is_empty() {
            return Ok(());
        }
        let message =
            Message::Found { found: std::mem::take(&mut self.found), used: self.text.used() };
        self.sender.send(message).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    /// Sends the last records, and then the text if it `has_rest`.
    pub fn close(mut self, has_rest: bool) {
        if self.send().is_ok() {
            // Nobody may be listening any more.
            let _ =
                self.sender.send(if has_rest { Message::Rest(self.text) } else { Message::Ended });
        }
    }
}

/// The parser's share of a feed. It reads a byte at a time, so the feed's position is the parser's.
pub struct Bytes<'a>(pub &'a RefCell<Feed>);

impl Read for Bytes<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(slot) = buffer.first_mut() else { return Ok(0) };
        Ok(self.0.borrow_mut().next()?.map_or(0, |byte| {
            *slot = byte;
            1
        }))
    }
}
