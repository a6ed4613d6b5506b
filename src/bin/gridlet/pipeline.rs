//! Spreads a stream of tasks over threads, and writes their results in order.
//!
//! Each thread takes a task, does it, waits for its turn and writes. So reading, working and writing
//! overlap, and memory is one task for each thread however long the stream is.

use std::sync::{Condvar, Mutex};
use std::thread;

use clap::Args;

use crate::{Exit, Outcome};

#[derive(Args, Clone, Copy, Default)]
pub struct Threads {
    /// The number of threads [default: one per core]
    #[arg(long, value_name = "T", value_parser = parse_threads)]
    threads: Option<usize>,
}

fn parse_threads(text: &str) -> Result<usize, &'static str> {
    let threads = text.parse().ok().filter(|threads| (1..=4096).contains(threads));
    threads.ok_or("must be from 1 to 4096")
}

impl Threads {
    pub const ONE: Self = Self { threads: Some(1) };

    pub fn count(self) -> usize {
        self.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
    }
}

struct Writing<Write> {
    turn: u64,
    write: Write,
    outcome: Outcome,
}

/// Each thread has one `Task`, which it uses again and again. `take` puts the next input in it, or
/// returns false at the end; `work` adds the result, and `write` delivers that.
pub fn run<Task: Default>(
    threads: Threads,
    take: impl FnMut(&mut Task) -> bool + Send,
    work: impl Fn(&mut Task) + Sync,
    write: impl FnMut(&mut Task) -> Outcome + Send,
) -> Outcome {
    const POISONED: &str = "another thread panicked";
    let taking = Mutex::new((0, take));
    let (writing, turn_over) =
        (Mutex::new(Writing { turn: 0, write, outcome: Ok(Exit::Good) }), Condvar::new());
    let worker = || {
        let mut task = Task::default();
        loop {
            let number = {
                let (taken, take) = &mut *taking.lock().expect(POISONED);
                if !take(&mut task) {
                    return;
                }
                std::mem::replace(taken, *taken + 1)
            };
            work(&mut task);
            let must_wait =
                |writing: &mut Writing<_>| writing.turn != number && writing.outcome.is_ok();
            let mut writing =
                turn_over.wait_while(writing.lock().expect(POISONED), must_wait).expect(POISONED);
            let Ok(so_far) = writing.outcome else { return };
            writing.outcome = (writing.write)(&mut task).map(|exit| exit.max(so_far));
            writing.turn += 1;
            turn_over.notify_all();
            if writing.outcome.is_err() {
                return;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.count() {
            // If a thread cannot start, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    writing.into_inner().expect(POISONED).outcome
}
