//! JSON: one value, or many one after another as in JSON Lines.
//!
//! serde_json calls its [`visitor`] rather than being called, so it runs on a thread of its own. The
//! visitor builds a small [`tree`] of the latest values, in which [`search`] finds the puzzles,
//! [`ipuz`] documents among them. [`values`] goes from one value to the next, and past bad ones.
//! A text that only starts like JSON goes on as loose text.

mod feed;
mod ipuz;
mod search;
mod tree;
mod values;
mod visitor;

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, sync_channel};

use self::feed::Message;
use super::batch::Batch;
use super::found::Found;
use super::loose::Loose;
use super::options::Expected;
use super::reader::{Pause, Source};
use crate::text::prelude::*;

pub struct Json {
    messages: Receiver<Message>,
    found: VecDeque<Found>,
    used: u64,
    expected: Expected,
    rest: Option<Loose>,
}

impl Json {
    pub fn new(text: Input, expected: Expected) -> Result<Self, Problem> {
        let ((sender, messages), theirs) = (sync_channel(1), expected);
        std::thread::Builder::new().spawn(move || values::read(text, theirs, sender))?;
        Ok(Self { messages, found: VecDeque::new(), used: 0, expected, rest: None })
    }
}

impl Source for Json {
    fn read(&mut self, batch: &mut Batch, room: usize) -> Result<Pause, Problem> {
        if let Some(rest) = &mut self.rest {
            return rest.read(batch, room);
        }
        if let Some(found) = self.found.pop_front() {
            batch.add(found);
            return Ok(if self.found.is_empty() { Pause::Drained } else { Pause::Record });
        }
        match self.messages.recv().map_err(|_| Problem::new("the JSON reader failed"))? {
            Message::Found { found, used } => (self.found, self.used) = (found.into(), used),
            Message::Rest(text) => self.rest = Some(Loose::new(text, self.expected)),
            Message::Ended => return Ok(Pause::Ended),
        }
        Ok(Pause::Record)
    }

    fn used(&self) -> u64 {
        self.rest.as_ref().map_or(self.used, Loose::used)
    }
}
