//! XML, which is mostly OpenSudoku's: the `data` attribute of each `game` element. Any other text
//! or attribute that is mostly cells is a puzzle too, unless it is called a solution.

use std::io::{Read, Take};

use quick_xml::XmlVersion;
use quick_xml::errors::SyntaxError;
use quick_xml::events::{BytesStart, Event};

use super::batch::Batch;
use super::found::Found;
use super::lines::LineReader;
use super::options::Expected;
use super::reader::{Pause, Source};
use super::saved;
use crate::text::input::PIECE_LIMIT;
use crate::text::names::{is_mostly_cells, names_solution};
use crate::text::prelude::*;

const CUT_SHORT: &str = "the file ends inside an element";
/// The parser keeps the name of each open element.
const DEEPEST: u32 = 128;

pub struct Xml {
    /// The limit keeps any one piece of markup from growing without bound.
    parser: quick_xml::Reader<Take<Input>>,
    markup: Vec<u8>,
    expected: Expected,
    depth: u32,
    is_in_solution: bool,
}

impl Xml {
    pub fn new(text: Input, expected: Expected) -> Self {
        let parser = quick_xml::Reader::from_reader(text.take(0));
        Self { parser, markup: Vec::new(), expected, depth: 0, is_in_solution: false }
    }
}

impl Source for Xml {
    fn read(&mut self, batch: &mut Batch, _: usize) -> Result<Pause, Problem> {
        self.markup.clear();
        self.parser.get_mut().set_limit(PIECE_LIMIT as u64);
        let position = self.parser.get_ref().get_ref().position();
        let event = self.parser.read_event_into(&mut self.markup);
        if self.parser.get_ref().limit() == 0 {
            let cause = format!("the markup is too long: the limit is {PIECE_LIMIT} bytes");
            return Err(Problem::at(position, cause));
        }
        let event = event.map_err(|error| match error {
            quick_xml::Error::Syntax(SyntaxError::InvalidBangMarkup) => {
                Problem::at(position, error)
            }
            quick_xml::Error::Syntax(_) => Problem::at(position, CUT_SHORT),
            quick_xml::Error::Io(cause) => Problem::at(position, cause),
            error => Problem::at(position, error),
        })?;
        let in_text = |text: &str| match is_mostly_cells(text.trim()) && !self.is_in_solution {
            true => value(self.expected, text.trim(), position),
            false => Vec::new(),
        };
        let found = match &event {
            Event::Start(element) | Event::Empty(element) => {
                in_element(self.expected, element, position)
                    .unwrap_or_else(|error| vec![Found::problem(position, error)])
            }
            Event::Text(text) => in_text(text),
            Event::CData(text) => in_text(text),
            _ => Vec::new(),
        };
        found.into_iter().for_each(|found| batch.add(found));
        match event {
            Event::Start(_) if self.depth == DEEPEST => {
                return Err(Problem::at(position, "the elements are nested too deeply"));
            }
            Event::Start(element) => {
                (self.depth, self.is_in_solution) =
                    (self.depth + 1, names_solution(element.local_name().as_ref()))
            }
            Event::End(_) => (self.depth, self.is_in_solution) = (self.depth - 1, false),
            Event::Eof if self.depth > 0 => return Err(Problem::at(position, CUT_SHORT)),
            Event::Eof => return Ok(Pause::Ended),
            _ => {}
        }
        Ok(Pause::Record)
    }

    fn text(&mut self) -> &mut Input {
        self.parser.get_mut().get_mut()
    }
}

fn in_element(
    expected: Expected,
    element: &BytesStart<'_>,
    position: Position,
) -> Result<Vec<Found>, Error> {
    let (is_game, mut found) = (element.local_name().as_ref() == "game", Vec::new());
    require!(!is_mostly_cells(element.name().as_ref()), "cells stand in an element's name");
    for attribute in element.attributes() {
        let attribute = attribute.map_err(Error::bad_input)?;
        let name = attribute.key.as_ref();
        let is_other =
            is_game || names_solution(name) || names_solution(element.local_name().as_ref());
        if is_game && name == "data" || !is_other && is_mostly_cells(&attribute.value) {
            found.extend(value(
                expected,
                &attribute.normalized_value(XmlVersion::Implicit1_0).map_err(Error::bad_input)?,
                position,
            ));
        }
    }
    require!(!is_game || !found.is_empty(), "this game has no data");
    Ok(found)
}

fn value(expected: Expected, data: &str, position: Position) -> Vec<Found> {
    if let Some(game) = saved::read_opensudoku(data) {
        return vec![Found::of(position, game)];
    }
    let found = LineReader::read_value(expected, data, Position { column: 1, ..position });
    if found.is_empty() {
        return vec![Found::no_puzzle(position, data)];
    }
    let relocate = |found| match found {
        Found::Problem(Problem { column: Some(column), message: cause, .. }) => Found::problem(
            position,
            format_args!("in the game's data, at character {column}: {cause}"),
        ),
        puzzle => puzzle,
    };
    found.into_iter().map(relocate).collect()
}
