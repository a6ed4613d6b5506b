//! Streams the puzzles of files, standard input and arguments, in batches.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use gridlet::sudoku::{Cause, Event, Reader};
use indicatif::ProgressBar;

use super::xml::Games;
use crate::terminal;
use crate::text_file::{self, Text};

/// The most characters in a line, and the most bytes in an XML tag.
pub const LINE_LIMIT: usize = 4 << 20;
const BATCH_LEN: usize = 1024;
/// Less input than this is over before a progress bar could be read.
const LONG_INPUT: u64 = 1 << 18;

#[derive(Args)]
pub struct Files {
    /// Files in any common layout, `-` for standard input, or puzzles [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// A stretch of the input.
#[derive(Default)]
pub struct Batch {
    pub puzzles: Vec<[u8; 81]>,
    /// Each message, with the number of puzzles that come before it.
    pub errors: Vec<(usize, String)>,
    /// Whether this is the only record there is, or one that was just typed.
    pub is_lone: bool,
}

/// One record of a batch: the index of a puzzle, or a message.
pub type Record<'a> = Result<usize, &'a str>;

impl Batch {
    pub fn len(&self) -> usize {
        self.puzzles.len() + self.errors.len()
    }

    pub fn add_error(&mut self, name: &str, message: impl std::fmt::Display) {
        self.errors.push((self.puzzles.len(), format!("{name}: {message}")));
    }

    /// The records, in the order of the input.
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        let (mut errors, mut puzzles) = (self.errors.iter().peekable(), 0..self.puzzles.len());
        std::iter::from_fn(move || match errors.next_if(|(before, _)| *before == puzzles.start) {
            Some((_, message)) => Some(Err(&message[..])),
            None => puzzles.next().map(Ok),
        })
    }
}

enum Source {
    Text(Text, Box<Reader>),
    Xml(Box<Games>),
}

/// Why reading from a source stopped.
#[derive(PartialEq)]
enum Pause {
    Record,
    /// The next read may have to wait.
    Drained,
    Ended,
}

pub struct Input {
    waiting: VecDeque<PathBuf>,
    current: Option<(String, Source)>,
    line: Vec<u8>,
    is_fresh: bool,
    is_typed: bool,
    pub progress: ProgressBar,
}

impl Files {
    pub fn open(self) -> Input {
        let waiting: VecDeque<_> =
            if self.files.is_empty() { ["-".into()].into() } else { self.files.into() };
        let len = |path: &PathBuf| {
            let path =
                if text_file::is_standard_input(path) { Path::new("/dev/stdin") } else { path };
            path.metadata().map_or(0, |metadata| metadata.len())
        };
        let is_typed =
            terminal::is_typed() && waiting.iter().all(|path| text_file::is_standard_input(path));
        let total = waiting.iter().map(len).sum();
        let progress =
            if total < LONG_INPUT { ProgressBar::hidden() } else { terminal::progress_bar(total) };
        Input {
            waiting,
            current: None,
            line: vec![0; LINE_LIMIT],
            is_fresh: true,
            is_typed,
            progress,
        }
    }
}

impl Input {
    /// Refills `batch`, or returns false at the end. It does not wait for more input once it has
    /// something, so that a slow pipe is answered line by line. For someone watching, it waits to
    /// learn whether the first puzzle is the only one.
    pub fn fill(&mut self, batch: &mut Batch) -> bool {
        batch.puzzles.clear();
        batch.errors.clear();
        let is_first = std::mem::take(&mut self.is_fresh);
        let enough = if is_first && terminal::is_watched() && !self.is_typed { 2 } else { 1 };
        while batch.len() < BATCH_LEN {
            let Some((name, source)) = &mut self.current else {
                let Some(path) = self.waiting.pop_front() else { break };
                self.open_next(&path, batch);
                continue;
            };
            match source.read(name, &mut self.line, batch) {
                Ok(Pause::Drained) if batch.len() >= enough => break,
                Ok(Pause::Drained | Pause::Record) => {}
                Ok(Pause::Ended) => self.current = None,
                Err(error) => {
                    batch.add_error(name, error);
                    self.current = None;
                }
            }
        }
        let is_everything = is_first && self.current.is_none() && self.waiting.is_empty();
        batch.is_lone = batch.len() == 1 && (is_everything || self.is_typed);
        batch.len() > 0
    }

    fn open_next(&mut self, path: &Path, batch: &mut Batch) {
        let (name, text) = match as_puzzle(path) {
            Some(text) => {
                ("argument".into(), Ok(Box::new(io::Cursor::new(text.to_owned())) as Text))
            }
            None => (text_file::name(path), text_file::open(path, &self.progress)),
        };
        match text.and_then(Source::new) {
            Ok(source) => self.current = Some((name, source)),
            Err(error) => batch.add_error(&name, error),
        }
    }
}

/// An argument is a puzzle if no file has that name and it is mostly cells.
fn as_puzzle(argument: &Path) -> Option<&str> {
    let text = argument.to_str().filter(|_| !argument.exists())?;
    let count = |wanted: fn(&u8) -> bool| text.bytes().filter(wanted).count();
    let cells = count(|byte| byte.is_ascii_digit() || b"._*-xX ".contains(byte));
    let letters = count(|byte| byte.is_ascii_alphabetic() && !b"xX".contains(byte));
    (cells >= 27 && cells > 4 * letters).then_some(text)
}

impl Source {
    fn new(mut text: Text) -> io::Result<Self> {
        let mut start = Vec::new();
        text.by_ref().take(16).read_to_end(&mut start)?;
        let opening =
            start.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&start).trim_ascii_start();
        let is_xml = opening.starts_with(b"<?xml") || opening.starts_with(b"<opensudoku");
        let text: Text = Box::new(io::Cursor::new(start).chain(text));
        Ok(if is_xml {
            Self::Xml(Box::new(Games::new(text)))
        } else {
            Self::Text(text, Box::default())
        })
    }

    fn read(&mut self, name: &str, line: &mut [u8], batch: &mut Batch) -> io::Result<Pause> {
        let (text, reader) = match self {
            Self::Xml(games) => {
                return Ok(if games.read(name, line, batch)? {
                    Pause::Record
                } else {
                    Pause::Ended
                });
            }
            Self::Text(text, reader) => (text, reader),
        };
        let piece = text.fill_buf()?;
        let (mut rest, mut pause) = (piece, Pause::Record);
        // A batch may overrun by the last line's records, so that no read is left half done.
        while pause == Pause::Record
            && (batch.len() < BATCH_LEN || rest.is_empty() && batch.len() < 2 * BATCH_LEN)
        {
            match reader.read(line, &mut rest, piece.is_empty()) {
                Event::Puzzle(puzzle) => batch.puzzles.push(*puzzle.cells()),
                Event::Malformed(problem) if problem.cause == Cause::LineTooLong => {
                    batch.add_error(
                        name,
                        format_args!("{problem}: the limit is {LINE_LIMIT} characters"),
                    );
                }
                Event::Malformed(problem) => batch.add_error(name, problem),
                Event::NeedInput => pause = Pause::Drained,
                Event::Finished => pause = Pause::Ended,
            }
        }
        let used = piece.len() - rest.len();
        text.consume(used);
        Ok(pause)
    }
}
