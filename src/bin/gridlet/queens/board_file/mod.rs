//! The one reader of Queens boards, for every verb.
//!
//! A text is cut into [`row`]s, by [`lines`] or, between brackets, by [`arrays`]. A [`window`] on the
//! rows shows which make [`squares`], and a square's labels are then given their meaning as a [`board`].

mod arrays;
mod board;
mod lines;
mod row;
mod squares;
mod window;

use std::path::{Path, PathBuf};

use clap::Args;

pub use self::board::Board;
pub use self::row::Kind;
use self::squares::Squares;
use crate::reply::{Place, Replies, Reply};
use crate::terminal::Out;
use crate::text_file::{self, Text};
use crate::{Exit, Outcome};

#[derive(Args)]
pub struct Boards {
    /// Files of boards, `-` for standard input, or boards with `/` between rows [default: standard input]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Set by a verb whose output is one document, such as a picture, with no room for error lines.
    #[arg(skip)]
    pub is_document: bool,
}

impl Boards {
    /// Calls `answer` with each board in turn. What is no board gets an error in its place.
    pub fn each(
        &self,
        kind: Kind,
        out: &mut Out,
        mut answer: impl FnMut(&Board, &mut Reply<'_>) -> Outcome,
    ) -> Outcome {
        let standard_input = [PathBuf::from("-")];
        let paths = if self.files.is_empty() { &standard_input[..] } else { &self.files };
        let (mut replies, mut exit) = (Replies::default(), Exit::Good);
        for path in paths {
            let (source, text) = match as_board(path) {
                Some(text) => ("argument".into(), Ok(Text::of(text))),
                None => (text_file::name(path), Text::open(path, kind.wanted())),
            };
            let mut squares = Squares::new(text, kind);
            for record in 1.. {
                let Some(board) = board::next(&mut squares, kind) else { break };
                let line = board.as_ref().ok().map(|board| board.line);
                let place = Place { source: &source, record, line };
                replies.is_lone = paths.len() == 1 && record == 1 && squares.is_at_end();
                // With no other answer to line up with, an error needs no line of its own.
                replies.is_document = self.is_document || replies.is_lone;
                match board {
                    Ok(board) => replies.add(place, |reply| answer(&board, reply)),
                    Err(fault) => replies.refuse(place, &fault),
                };
                exit = replies.deliver(out)?;
            }
        }
        Ok(exit)
    }
}

/// An argument is a board if no file has that name, and it is square: rows joined by `/`, or one
/// run of labels.
fn as_board(argument: &Path) -> Option<&str> {
    let text = argument.to_str().filter(|_| !argument.exists())?;
    if text.contains('=') {
        return lines::is_board_line(text).then_some(text);
    }
    let (rows, len) = (text.split('/').count(), text.chars().count());
    let is_square = match rows {
        1 => row::side_of_line(len).is_some() && text.chars().all(char::is_alphanumeric),
        _ => text.split('/').all(|row| row.chars().count() == rows),
    };
    is_square.then_some(text)
}
