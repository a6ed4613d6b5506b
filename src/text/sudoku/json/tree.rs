//! JSON values that know their places.

use crate::text::prelude::*;

pub struct Node {
    /// Its name, if it is a member of an object.
    pub key: Option<String>,
    pub position: Position,
    pub value: Value,
}

pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    String(String),
    Array(Vec<Node>),
    Object(Vec<Node>),
}

impl Node {
    /// An object's member, unless it is null.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Value::Object(members) = &self.value else { return None };
        members.iter().find(|member| {
            member.key.as_deref() == Some(key) && !matches!(member.value, Value::Null)
        })
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Value::Array(items) = &self.value { Some(items) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::String(text) = &self.value { Some(text) } else { None }
    }

    /// A whole number that fits, which may be written as a string.
    pub fn number(&self) -> Option<u16> {
        match &self.value {
            &Value::Number(number) => {
                Some(number as u16).filter(|&whole| f64::from(whole) == number)
            }
            Value::String(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// As a message shows it.
    pub fn excerpt(&self) -> String {
        match &self.value {
            Value::Null => "null".into(),
            Value::Bool(value) => value.to_string(),
            Value::Number(number) => number.to_string(),
            Value::String(text) => format!("{:?}", text.chars().take(20).collect::<String>()),
            Value::Array(_) => "an array".into(),
            Value::Object(_) => "an object".into(),
        }
    }
}
