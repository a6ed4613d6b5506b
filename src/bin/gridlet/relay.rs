//! Spreads the parts of a listing over threads, and writes what they find in order.
//!
//! A task of a [`pipeline`](crate::pipeline) is short, and has one result. A part may go on for
//! hours, and nothing can interrupt it. So it hands over a chunk at a time, through a queue of its own
//! in which it waits when it is too far ahead. And when no more is wanted, nobody waits for it.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Arc, Mutex, mpsc};
use std::{mem, thread};

use crate::pipeline::Threads;

/// About the most chunks that wait to be written, over all threads.
const HELD_CHUNKS: usize = 256;
const POISONED: &str = "another thread panicked";

/// Hands a chunk over, and leaves a used one in its place. It breaks once no more are wanted.
pub type Deliver<'a, Chunk> = &'a mut dyn FnMut(&mut Chunk) -> ControlFlow<()>;

/// Each thread has a copy of `work`, which it calls with one part after another, and a chunk to
/// fill. `write` gets the chunks in order, on this thread, until it breaks.
pub fn run<Part, Chunk: Default + Send + 'static>(
    threads: Threads,
    parts: impl Iterator<Item = Part> + Send + 'static,
    mut work: impl FnMut(Part, &mut Chunk, Deliver<'_, Chunk>) -> ControlFlow<()>
    + Clone
    + Send
    + 'static,
    mut write: impl FnMut(&Chunk) -> ControlFlow<()>,
) {
    let threads = threads.count();
    let (parts, spares) = (Arc::new(Mutex::new(parts)), Arc::new(Mutex::new(Vec::new())));
    let (line, turns) = mpsc::sync_channel(2 * threads);
    let held_by_each = HELD_CHUNKS.div_ceil(2 * threads);
    let start = |_| {
        let (parts, spares, line, mut work) =
            (parts.clone(), spares.clone(), line.clone(), work.clone());
        // A part takes its place in line before the next is dealt.
        let take = move || {
            let mut parts = parts.lock().expect(POISONED);
            let (part, (queue, chunks)) = (parts.next()?, mpsc::sync_channel(held_by_each));
            line.send(chunks).ok().map(|()| (part, queue))
        };
        let worker = move || {
            let mut chunk = Chunk::default();
            std::iter::from_fn(take).try_for_each(|(part, queue)| {
                work(part, &mut chunk, &mut |chunk| {
                    let spare = spares.lock().expect(POISONED).pop().unwrap_or_default();
                    if queue.send(mem::replace(chunk, spare)).is_ok() {
                        Continue(())
                    } else {
                        Break(())
                    }
                })
            })
        };
        // If a thread cannot start, the others do its share.
        thread::Builder::new().spawn(worker).ok()
    };
    let workers =
        if threads > 1 { Vec::from_iter((0..threads).map_while(start)) } else { Vec::new() };
    drop(line);
    if workers.is_empty() {
        let (mut parts, mut chunk) = (parts.lock().expect(POISONED), Chunk::default());
        let _ = parts.try_for_each(|part| work(part, &mut chunk, &mut |chunk| write(chunk)));
        return;
    }
    for chunk in turns.iter().flatten() {
        if write(&chunk).is_break() {
            return;
        }
        spares.lock().expect(POISONED).push(chunk);
    }
    workers.into_iter().for_each(|worker| _ = worker.join().expect(POISONED));
}
