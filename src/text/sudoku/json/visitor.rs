//! Parses JSON in flat memory.
//!
//! An array or object keeps its members until it closes, since only then is it known whether it is
//! a grid. One that grows larger than any puzzle is a collection, and is searched a slice at a time.

use std::cell::RefCell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::feed::{Bytes, Feed};
use super::search::{self, Role, is_cell, is_part_of_puzzle};
use super::tree::{Node, Value};
use crate::text::prelude::*;
use crate::text::sudoku::found::Found;
use crate::text::sudoku::options::Expected;

/// In values, or 64 bytes of a string. A 25 × 25 game with all its notes weighs half of this.
const HEAVIEST_PUZZLE: usize = 1 << 15;
/// Where a long array is cut, so that neither rows nor cells are parted from their grid.
const SLICE_STEP: usize = 81;

/// An open array or object.
struct Frame {
    node: Node,
    role: Role,
    weight: usize,
}

/// Builds one value.
pub struct Builder<'a> {
    feed: &'a RefCell<Feed>,
    expected: Expected,
    open: Vec<Frame>,
    /// The name of the coming value.
    key: Option<String>,
    /// Whether the value has given any records.
    pub has_found: bool,
}

impl<'a> Builder<'a> {
    pub fn new(feed: &'a RefCell<Feed>, expected: Expected) -> Self {
        Self { feed, expected, open: Vec::new(), key: None, has_found: false }
    }

    /// Parses the value at the front of the feed.
    pub fn read(&mut self) -> serde_json::Result<()> {
        let mut parser = serde_json::Deserializer::from_reader(Bytes(self.feed));
        self.deserialize(&mut parser)
    }

    /// After an error, the values that it lies in, from the outermost.
    pub fn open_values(&self) -> impl Iterator<Item = &Node> {
        self.open.iter().map(|frame| &frame.node)
    }

    /// After an error, the whole puzzles that came before it.
    pub fn salvage(mut self) -> Vec<Found> {
        let whole = self.open_values().take_while(|node| !is_part_of_puzzle(node)).count();
        self.open.truncate(whole);
        self.search_open()
    }

    /// Searches the members that the open values have so far, and forgets them.
    fn search_open(&mut self) -> Vec<Found> {
        let mut found = Vec::new();
        for Frame { node, role, weight } in &mut self.open {
            search::within(self.expected, node, *role, &mut found);
            if let Value::Array(members) | Value::Object(members) = &mut node.value {
                members.clear();
            }
            *weight = 0;
        }
        found
    }

    fn halt(&self) {
        self.feed.borrow_mut().is_halted = true;
    }

    fn node(&mut self, value: Value) -> Node {
        let mut feed = self.feed.borrow_mut();
        feed.piece_len = 0;
        let mut position = feed.value_start;
        // A string's place is that of its first character.
        position.column += u64::from(matches!(value, Value::String(_)));
        Node { key: self.key.take(), position, value }
    }

    fn enter(&mut self, value: Value) {
        let node = self.node(value);
        let role = self.open.last().map_or(Role::Unnamed, |frame| frame.role).of_member(&node);
        self.open.push(Frame { node, role, weight: 1 });
    }

    fn leave<E: de::Error>(&mut self) -> Result<(), E> {
        let Some(Frame { node, weight, .. }) = self.open.pop() else { return Ok(()) };
        // Rows with no brackets around them are for the loose reader to pile up.
        if self.open.is_empty()
            && node.items().is_some_and(|items| {
                items.len() < 16 && !items.is_empty() && items.iter().all(is_cell)
            })
        {
            return Err(E::custom("a row that is in no grid"));
        }
        self.add(node, weight)
    }

    fn add_scalar<E: de::Error>(&mut self, value: Value) -> Result<(), E> {
        let weight = 1 + if let Value::String(text) = &value { text.len() / 64 } else { 0 };
        let node = self.node(value);
        self.add(node, weight)
    }

    fn add<E: de::Error>(&mut self, node: Node, weight: usize) -> Result<(), E> {
        let mut found = Vec::new();
        match self.open.last_mut() {
            Some(Frame {
                node: Node { value: Value::Array(members) | Value::Object(members), .. },
                weight: total,
                ..
            }) => {
                *total += weight + node.key.as_ref().map_or(0, |key| key.len() / 64);
                let is_large = weight > SLICE_STEP;
                members.push(node);
                if *total > HEAVIEST_PUZZLE && (is_large || members.len() % SLICE_STEP == 0) {
                    found = self.search_open();
                }
            }
            _ => search::within(self.expected, &node, Role::Unnamed, &mut found),
        }
        if found.is_empty() {
            return Ok(());
        }
        self.has_found = true;
        self.feed.borrow_mut().add(found).map_err(E::custom)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.add_scalar(Value::Null)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.add_scalar(Value::Bool(value))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        if (1e70..1e82).contains(&number) {
            return Err(E::custom("a puzzle's digits must be in quotes"));
        }
        self.add_scalar(Value::Number(number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.add_scalar(Value::String(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.enter(Value::Array(Vec::new()));
        while items.next_element_seed(&mut *self).inspect_err(|_| self.halt())?.is_some() {}
        self.leave()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        self.enter(Value::Object(Vec::new()));
        while let Some(key) = members.next_key().inspect_err(|_| self.halt())? {
            self.key = Some(key);
            members.next_value_seed(&mut *self).inspect_err(|_| self.halt())?;
        }
        self.leave()
    }
}
