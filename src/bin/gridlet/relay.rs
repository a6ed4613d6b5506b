//! Spreads the parts of a listing over threads, and writes what they find in order.
//!
//! A task of a [`pipeline`](crate::pipeline) is short, and has one result. A part may find nothing,
//! or go on for hours, and nothing can interrupt it. So it hands over a chunk at a time, and leaves
//! those that are early for whoever writes the one before. When no more is wanted, the threads are
//! left to end with the program.

use std::collections::BTreeMap;
use std::iter::{self, Enumerate};
use std::ops::ControlFlow::{self, Continue};
use std::sync::{Arc, Condvar, Mutex, mpsc};
use std::{mem, thread};

use crate::pipeline::Threads;

const POISONED: &str = "another thread panicked";

/// Hands a chunk over, and leaves a used one in its place. It breaks if no more are wanted.
pub type Deliver<'a, Chunk> = &'a mut dyn FnMut(&mut Chunk) -> ControlFlow<()>;

/// Where the chunks go.
pub trait Sink<Chunk>: Send + 'static {
    /// It breaks if it wants no more.
    fn write(&mut self, chunk: &Chunk) -> ControlFlow<()>;
}

/// Each thread has a copy of `work`, which it calls with one part after another, and a chunk to
/// fill. `sink` gets the chunks in order, and is then given back.
pub fn run<Part, Chunk: Default + Send + 'static, S: Sink<Chunk>>(
    threads: Threads,
    parts: impl Iterator<Item = Part> + Send + 'static,
    work: impl FnMut(Part, &mut Chunk, Deliver<'_, Chunk>) -> ControlFlow<()> + Clone + Send + 'static,
    sink: S,
) -> S {
    let threads = threads.count();
    let relay = Arc::new(Relay {
        most_early: 128 + 4 * threads,
        parts: Mutex::new(parts.enumerate()),
        line: Mutex::default(),
        turn_over: Condvar::new(),
        sink: Mutex::new(Some(sink)),
    });
    let (sender, ends) = mpsc::channel();
    let start = |_: &usize| {
        let (relay, work, sender) = (relay.clone(), work.clone(), sender.clone());
        thread::Builder::new().spawn(move || sender.send(relay.serve(work))).is_ok()
    };
    // If a thread cannot start, the others do its share.
    if threads == 1 || (0..threads).take_while(start).count() == 0 {
        let _ = relay.serve(work);
    }
    drop(sender);
    let _ = ends.iter().try_for_each(|end| end);
    relay.sink.lock().expect(POISONED).take().expect("only this takes it")
}

/// The number of a part, and that of a chunk within it.
type Place = (usize, usize);

struct Relay<Parts, Chunk, S> {
    /// With so many in line, a thread waits for its turn. That bounds the memory.
    most_early: usize,
    parts: Mutex<Enumerate<Parts>>,
    line: Mutex<Line<Chunk>>,
    turn_over: Condvar,
    sink: Mutex<Option<S>>,
}

#[derive(Default)]
struct Line<Chunk> {
    turn: Place,
    /// `None` marks the end of a part.
    early: BTreeMap<Place, Option<Chunk>>,
    spares: Vec<Chunk>,
}

impl<Parts: Iterator, Chunk: Default, S: Sink<Chunk>> Relay<Parts, Chunk, S> {
    /// Works on parts until none is left, or until it is the one whose writing breaks.
    fn serve(
        &self,
        mut work: impl FnMut(Parts::Item, &mut Chunk, Deliver<'_, Chunk>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut chunk = Chunk::default();
        for (number, part) in iter::from_fn(|| self.parts.lock().expect(POISONED).next()) {
            let mut given = 0;
            work(part, &mut chunk, &mut |chunk| {
                given += 1;
                self.hand_in((number, given - 1), Some(chunk))
            })?;
            self.hand_in((number, given), None)?;
        }
        Continue(())
    }

    /// Puts a chunk or a part's end in line, and then writes all whose turn has come.
    fn hand_in(&self, place: Place, chunk: Option<&mut Chunk>) -> ControlFlow<()> {
        let must_wait =
            |line: &mut Line<_>| line.turn != place && line.early.len() >= self.most_early;
        let line = self.turn_over.wait_while(self.line.lock().expect(POISONED), must_wait);
        let mut line = line.expect(POISONED);
        let chunk = chunk.map(|chunk| mem::replace(chunk, line.spares.pop().unwrap_or_default()));
        line.early.insert(place, chunk);
        while let turn @ (part, index) = line.turn
            && let Some(due) = line.early.remove(&turn)
        {
            // The turn moves on only after the writing, so nobody else finds anything due meanwhile.
            drop(line);
            if let (Some(chunk), Some(sink)) = (&due, &mut *self.sink.lock().expect(POISONED)) {
                sink.write(chunk)?;
            }
            line = self.line.lock().expect(POISONED);
            line.turn = if due.is_some() { (part, index + 1) } else { (part + 1, 0) };
            line.spares.extend(due);
            self.turn_over.notify_all();
        }
        Continue(())
    }
}
