//! A puzzle is its puzzle line, a shape its box's width and height, a technique its name, and a set
//! a sequence.

use serde::de;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Gather, Items, Parse};
use crate::queens::Square;
use crate::queens::stars::Squares;
use crate::sudoku::variant::{Hint, Puzzle, PuzzleBuf, Shape, Technique, Techniques};

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<const WORDS: usize> Serialize for PuzzleBuf<WORDS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, const WORDS: usize> Deserialize<'de> for PuzzleBuf<WORDS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parse("a puzzle line", str::parse))
    }
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.box_width(), self.box_height()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (width, height) = Deserialize::deserialize(deserializer)?;
        Self::new(width, height).map_err(de::Error::custom)
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parse("a technique", str::parse))
    }
}

impl Serialize for Techniques {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Items(|| self.iter()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Techniques {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Gather {
            expected: "a list of techniques",
            value: Self::NONE,
            add: |set, technique| {
                *set = set.with(technique);
                Some(())
            },
        })
    }
}

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Items(|| self.iter()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Squares {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Gather {
            expected: "squares of a board up to 32 × 32",
            value: Self::NONE,
            add: |set, Square { row, column }| {
                *set.0.get_mut(usize::from(row))? |= 1_u32.checked_shl(column.into())?;
                Some(())
            },
        })
    }
}

impl Serialize for Hint<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut hint = serializer.serialize_struct("Hint", 11)?;
        hint.serialize_field("technique", &self.technique())?;
        hint.serialize_field("obstacle", &self.obstacle())?;
        hint.serialize_field("placements", &Items(|| self.placements()))?;
        hint.serialize_field("eliminations", &Items(|| self.eliminations()))?;
        hint.serialize_field("pattern", &Items(|| self.pattern()))?;
        hint.serialize_field("extras", &Items(|| self.extras()))?;
        hint.serialize_field("helpers", &Items(|| self.helpers()))?;
        hint.serialize_field("houses", &Items(|| self.houses()))?;
        hint.serialize_field("covers", &Items(|| self.covers()))?;
        hint.serialize_field("cage", &self.cage())?;
        hint.serialize_field("links", &Items(|| self.links()))?;
        hint.end()
    }
}
