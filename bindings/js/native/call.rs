//! How arguments come in and replies go out. src/module.ts is the other end.

use std::cell::RefCell;
use std::collections::VecDeque;

use gridlet::host::{Error, Seed};
use serde::Serialize;
use serde::de::DeserializeOwned;

thread_local! {
    static ARGUMENTS: RefCell<Arguments> = const { RefCell::new(Arguments(VecDeque::new())) };
    static REPLY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// What the bytes of an argument or a reply are. Only a reply can be of the last three forms.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u32)]
pub enum Form {
    Json,
    Text,
    Bytes,
    /// JSON of an error's code and message.
    Error,
    /// None: a task has done a slice of work.
    Paused,
    /// None: a task has no more results.
    Finished,
}

/// An argument or a reply.
pub struct Message {
    pub form: Form,
    pub bytes: Vec<u8>,
}

pub type Reply = Result<Message, Error>;

impl Message {
    pub fn as_text(&self) -> Result<&str, Error> {
        str::from_utf8(&self.bytes).map_err(Error::bad_input)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_json::from_slice(&self.bytes).map_err(Error::bad_input)
    }
}

pub fn json(value: impl Serialize) -> Reply {
    Ok(Message { form: Form::Json, bytes: serde_json::to_vec(&value).map_err(Error::bad_input)? })
}

pub fn text(text: impl Into<Vec<u8>>) -> Reply {
    Ok(Message { form: Form::Text, bytes: text.into() })
}

pub fn bytes(bytes: impl Into<Vec<u8>>) -> Reply {
    Ok(Message { form: Form::Bytes, bytes: bytes.into() })
}

pub fn empty(form: Form) -> Reply {
    Ok(Message { form, bytes: Vec::new() })
}

/// The arguments of a call, which it takes in order.
pub struct Arguments(VecDeque<Message>);

impl Arguments {
    pub fn take(&mut self) -> Message {
        self.0.pop_front().expect("the package passes every argument")
    }

    pub fn json<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        self.take().parse()
    }

    /// JSON that JavaScript has not checked, so that an error must name it.
    pub fn named<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Error> {
        self.json().map_err(|cause| {
            // The place is in a text that the caller never saw.
            let cause = cause.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            Error::bad_input(format_args!("{name}: {cause}"))
        })
    }

    pub fn text(&mut self) -> Result<String, Error> {
        String::from_utf8(self.take().bytes).map_err(Error::bad_input)
    }

    /// A seed, and a number in its batch.
    pub fn origin(&mut self) -> Result<(Seed, u64), Error> {
        Ok((Seed(self.text()?.parse().map_err(Error::bad_input)?), self.json()?))
    }
}

/// Adds an argument for the next call, and returns where its bytes must be written.
#[unsafe(no_mangle)]
extern "C" fn argument(form: Form, len: usize) -> *mut u8 {
    let mut bytes = vec![0; len];
    let start = bytes.as_mut_ptr();
    ARGUMENTS.with_borrow_mut(|arguments| arguments.0.push_back(Message { form, bytes }));
    start
}

#[unsafe(no_mangle)]
extern "C" fn reply_start() -> *const u8 {
    REPLY.with_borrow(|reply| reply.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn reply_len() -> usize {
    REPLY.with_borrow(Vec::len)
}

/// Keeps a reply for JavaScript to read.
pub fn send(reply: Reply) -> Form {
    let Message { form, bytes } = reply.unwrap_or_else(|error| {
        let fields = json([error.kind().name(), &error.to_string()]).expect("text is valid JSON");
        Message { form: Form::Error, ..fields }
    });
    REPLY.set(bytes);
    form
}

/// Makes a call with the arguments that have been added, and leaves none for the next.
pub fn respond(call: fn(&mut Arguments) -> Reply) -> Form {
    send(ARGUMENTS.with_borrow_mut(|arguments| {
        let reply = call(arguments);
        arguments.0.clear();
        reply
    }))
}

/// Exports each function under its name, with its arguments and its reply in memory.
macro_rules! calls {
    ($($(#[$doc:meta])* fn $name:ident($arguments:pat) $body:block)*) => {$(
        $(#[$doc])*
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> $crate::call::Form {
            $crate::call::respond(|$arguments| $body)
        }
    )*};
}

pub(crate) use calls;

calls! {
    fn version(_) {
        text(env!("CARGO_PKG_VERSION"))
    }
}
