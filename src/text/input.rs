//! A buffered text that keeps track of the place in it.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memchr2;

use super::prelude::*;

/// The most bytes in anything that must be held whole: a line, an XML tag, a JSON string.
pub(super) const PIECE_LIMIT: usize = 4 << 20;
const BUFFER_LEN: usize = 1 << 17;

/// A place in a text. Both count from 1, and a column is a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

impl Position {
    pub const START: Self = Self::line(1);

    pub const fn line(line: u64) -> Self {
        Self { line, column: 1 }
    }
}

/// The text in some bytes: UTF-16 if they start with its byte order mark, and otherwise UTF-8.
/// Whatever is not valid becomes U+FFFD.
///
/// ```
/// assert_eq!(gridlet::text::decode(b"\xFF\xFE4\x002\x00"), "42");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let mut text = Vec::with_capacity(bytes.len());
    decoder(bytes).read_to_end(&mut text).expect("reading memory cannot fail");
    String::from_utf8_lossy(&text).into()
}

fn decoder(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// Like [`String::from_utf8_lossy`], but quicker for valid text.
#[inline]
pub fn utf8(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

/// A line without a terminal's colours.
pub(super) fn without_colours(line: &str) -> Cow<'_, str> {
    match line.contains('\x1B') {
        true => anstream::adapter::strip_str(line).to_string().into(),
        false => line.into(),
    }
}

/// A text for a reader.
pub struct Input {
    /// `None` once all of it has been buffered.
    source: Option<Box<dyn Read + Send>>,
    buffer: Vec<u8>,
    /// The part of the buffer that has been read and not yet used.
    start: usize,
    end: usize,
    used: u64,
    position: Position,
    is_after_return: bool,
}

impl Input {
    /// A text that is already in memory.
    pub fn from_text(text: &str) -> Self {
        let buffer = Vec::from(text.strip_prefix('\u{FEFF}').unwrap_or(text));
        let (end, position) = (buffer.len(), Position::START);
        Self { source: None, buffer, start: 0, end, used: 0, position, is_after_return: false }
    }

    /// A file or a pipe, which is decoded as it comes, as by [`decode`]. It needs no buffer of its own.
    pub fn from_reader(bytes: impl Read + Send + 'static) -> Self {
        let source: Option<Box<dyn Read + Send>> = Some(Box::new(decoder(bytes)));
        Self { source, buffer: vec![0; BUFFER_LEN], ..Self::from_text("") }
    }

    /// Where the next byte is.
    pub(super) fn position(&self) -> Position {
        self.position
    }

    /// The bytes used so far.
    pub(super) fn used(&self) -> u64 {
        self.used
    }

    /// Whether all of it has been buffered.
    #[inline]
    pub(super) fn has_ended(&self) -> bool {
        self.source.is_none()
    }

    /// What can be had without waiting.
    #[inline]
    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Whether all that the source had to give has been used, as when a person is typing.
    pub(super) fn is_drained(&self) -> bool {
        self.start == self.end && (self.has_ended() || self.end < self.buffer.len())
    }

    /// Whether the next line can be had without waiting.
    #[inline]
    pub(super) fn has_line(&self) -> bool {
        self.has_ended() || memchr2(b'\n', b'\r', self.buffered()).is_some()
    }

    /// Adds to what is buffered, or returns false at the end of the text.
    pub(super) fn read_more(&mut self) -> io::Result<bool> {
        let Some(source) = &mut self.source else { return Ok(false) };
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end == self.buffer.len() {
            self.buffer.resize(2 * self.end, 0);
        }
        let len = source.read(&mut self.buffer[self.end..])?;
        self.end += len;
        // A terminal that has said "end" once would wait again if asked again.
        self.source.take_if(|_| len == 0);
        Ok(len > 0)
    }

    /// The next line with its ending, without using it, or its first `limit` bytes. It is empty only
    /// at the end of the text.
    pub(super) fn peek_line(&mut self, limit: usize) -> io::Result<&[u8]> {
        let mut searched = 0;
        let len = loop {
            let bytes = &self.buffered()[..limit.min(self.end - self.start)];
            match memchr2(b'\n', b'\r', &bytes[searched..]).map(|end| searched + end) {
                Some(end) if bytes[end..].starts_with(b"\r\n") => break end + 2,
                Some(end) if bytes[end] == b'\n' || end + 1 < bytes.len() => break end + 1,
                // A line feed may yet follow a carriage return.
                _ => searched = bytes.len().saturating_sub(1),
            }
            let len = bytes.len();
            if len == limit || !self.read_more()? {
                break len;
            }
        };
        Ok(&self.buffered()[..len])
    }

    /// Like [`BufRead::consume`], for bytes that are known to be this many whole lines.
    pub(super) fn consume_lines(&mut self, len: usize, lines: u64) {
        self.consume_to(len, Position::line(self.position.line + lines));
    }

    /// Like [`BufRead::consume`], for bytes that are known to end at this place.
    pub(super) fn consume_to(&mut self, len: usize, position: Position) {
        (self.start, self.used) = (self.start + len, self.used + len as u64);
        self.position = position;
        self.is_after_return &= len == 0;
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.fill_buf()?.read(buffer)?;
        self.consume(len);
        Ok(len)
    }
}

impl BufRead for Input {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.start == self.end {
            self.read_more()?;
        }
        Ok(self.buffered())
    }

    #[inline]
    fn consume(&mut self, len: usize) {
        for &byte in &self.buffer[self.start..][..len] {
            match byte {
                b'\n' if self.is_after_return => {}
                b'\n' | b'\r' => self.position = Position::line(self.position.line + 1),
                // The rest of a UTF-8 character.
                0x80..0xC0 => {}
                _ => self.position.column += 1,
            }
            self.is_after_return = byte == b'\r';
        }
        (self.start, self.used) = (self.start + len, self.used + len as u64);
    }
}
