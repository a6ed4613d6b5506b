//! Spreads a stream of jobs over threads, and writes their results in order.
//!
//! Each thread takes a job, does it, waits for its turn and writes. So reading, working and writing
//! overlap, and memory is one job for each thread however long the stream is.

use std::sync::{Condvar, Mutex};

use crate::{Exit, Outcome, Threads};

struct Writing<Write> {
    turn: u64,
    write: Write,
    outcome: Outcome,
}

/// `Scratch` is a thread's own memory. `take` puts the next job in it, or returns false at the end;
/// `work` does the job there, and `write` delivers the result.
pub fn run<Scratch: Default>(
    threads: &Threads,
    take: impl FnMut(&mut Scratch) -> bool + Send,
    work: impl Fn(&mut Scratch) + Sync,
    write: impl FnMut(&Scratch) -> Outcome + Send,
) -> Outcome {
    const POISONED: &str = "another thread panicked";
    let taking = Mutex::new((0, take));
    let (writing, turn_over) =
        (Mutex::new(Writing { turn: 0, write, outcome: Ok(Exit::Good) }), Condvar::new());
    threads.pool()?.broadcast(|_| {
        let mut scratch = Scratch::default();
        loop {
            let number = {
                let (taken, take) = &mut *taking.lock().expect(POISONED);
                if !take(&mut scratch) {
                    return;
                }
                std::mem::replace(taken, *taken + 1)
            };
            work(&mut scratch);
            let must_wait =
                |writing: &mut Writing<_>| writing.turn != number && writing.outcome.is_ok();
            let mut writing =
                turn_over.wait_while(writing.lock().expect(POISONED), must_wait).expect(POISONED);
            let Ok(so_far) = writing.outcome else { return };
            writing.outcome = (writing.write)(&scratch).map(|exit| exit.max(so_far));
            writing.turn += 1;
            turn_over.notify_all();
            if writing.outcome.is_err() {
                return;
            }
        }
    });
    writing.into_inner().expect(POISONED).outcome
}
