//! OpenSudoku collections: the `data` attribute of each `game` element.

use std::io::{self, BufRead, Read};

use gridlet::sudoku::{Cause, Event, Reader};
use quick_xml::events::Event as Xml;

use super::input::{Batch, LINE_LIMIT};
use crate::text_file::Text;

pub struct Games {
    xml: quick_xml::Reader<Tracked>,
    markup: Vec<u8>,
    has_reported: bool,
}

impl Games {
    pub fn new(text: Text) -> Self {
        let tracked = Tracked { text, line: 1, column: 1, allowance: LINE_LIMIT };
        Self {
            xml: quick_xml::Reader::from_reader(tracked),
            markup: Vec::new(),
            has_reported: false,
        }
    }

    /// Reads one piece of markup, and says whether there is more.
    pub fn read(&mut self, name: &str, line: &mut [u8], batch: &mut Batch) -> io::Result<bool> {
        self.markup.clear();
        let tracked = self.xml.get_mut();
        tracked.allowance = LINE_LIMIT;
        let place = format!("line {}, column {}", tracked.line, tracked.column);
        let fail = |error: &dyn std::fmt::Display| io::Error::other(format!("{place}: {error}"));
        let markup = self.xml.read_event_into(&mut self.markup).map_err(|error| match error {
            quick_xml::Error::Io(cause) => fail(&cause),
            error => fail(&error),
        });
        match markup? {
            Xml::Start(element) | Xml::Empty(element)
                if element.local_name().as_ref() == "game" =>
            {
                self.has_reported = true;
                let data = element.try_get_attribute("data").map_err(|error| fail(&error))?;
                let mut text = data.as_ref().map_or(&[][..], |data| data.value.as_bytes());
                match Reader::new().read(line, &mut text, true) {
                    Event::Puzzle(puzzle) => batch.puzzles.push(*puzzle.cells()),
                    Event::Malformed(problem) => {
                        let within = format!("in the game's data, at character {}", problem.column);
                        batch.add_error(name, format_args!("{place}: {within}: {}", problem.cause));
                    }
                    Event::NeedInput | Event::Finished => {}
                }
                Ok(true)
            }
            Xml::Eof if self.has_reported => Ok(false),
            Xml::Eof => Err(fail(&Cause::NoPuzzle)),
            _ => Ok(true),
        }
    }
}

/// Follows the position in a text, and keeps any one piece of markup from growing without bound.
struct Tracked {
    text: Text,
    line: u64,
    column: u64,
    allowance: usize,
}

impl Read for Tracked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.fill_buf()?.read(buffer)?;
        self.consume(len);
        Ok(len)
    }
}

impl BufRead for Tracked {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.allowance == 0 {
            return Err(io::Error::other(format!(
                "the markup is too long: the limit is {LINE_LIMIT} bytes"
            )));
        }
        self.text.fill_buf()
    }

    fn consume(&mut self, len: usize) {
        // The bytes are still buffered, so with any to consume this cannot read or fail.
        let used = if len == 0 {
            &[]
        } else {
            self.text.fill_buf().map_or(&[][..], |buffered| &buffered[..len])
        };
        for &byte in used {
            match byte {
                b'\n' => (self.line, self.column) = (self.line + 1, 1),
                0x80..0xC0 => {}
                _ => self.column += 1,
            }
        }
        self.allowance = self.allowance.saturating_sub(len);
        self.text.consume(len);
    }
}
