//! Work on other threads, while the caller's thread watches for Ctrl-C.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::watch::{PATIENCE, Watch};

/// How many threads to use. `None` means one for each core.
pub type Threads = Option<NonZero<usize>>;

pub fn thread_count(threads: Threads) -> usize {
    threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from)
}

/// Does every job, in no particular order, and stops at the first failure.
pub fn spread<Job>(
    watch: &mut Watch<'_>,
    threads: Threads,
    mut jobs: impl ExactSizeIterator<Item = Job> + Send,
    work: impl Fn(Job, &mut Watch<'_>) -> PyResult<()> + Sync,
) -> PyResult<()> {
    let workers = if jobs.len() > 1 { thread_count(threads).min(jobs.len()) } else { 1 };
    let work = |job, watch: &mut Watch<'_>| watch.check().and_then(|()| work(job, watch));
    if workers == 1 {
        return jobs.try_for_each(|job| work(job, watch));
    }

    let (jobs, should_stop) = (Mutex::new(jobs), AtomicBool::new(false));
    let run_worker = || {
        let mut watch = Watch::of_worker(&should_stop);
        std::iter::from_fn(|| jobs.lock().ok()?.next()).try_for_each(|job| work(job, &mut watch))
    };
    thread::scope(|scope| {
        let _stop = StopOnDrop(&should_stop);
        let (sender, results) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, workers) {
            thread::Builder::new().spawn_scoped(scope, move || sender.send(run_worker()))?;
        }
        (0..workers).try_for_each(|_| wait_for(&results, watch))
    })
}

/// Does work whose parts cannot pause. Ctrl-C returns at once, and leaves the thread to end after
/// the part that it is in.
pub fn in_background<T: Send + 'static>(
    watch: &mut Watch<'_>,
    work: impl FnOnce(&mut Watch<'_>) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let should_stop = Arc::new(AtomicBool::new(false));
    let (_stop, flag) = (StopOnDrop(&should_stop), Arc::clone(&should_stop));
    let (sender, result) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work(&mut Watch::of_worker(&flag))))?;
    wait_for(&result, watch)
}

fn wait_for<T>(results: &Receiver<PyResult<T>>, watch: &mut Watch<'_>) -> PyResult<T> {
    loop {
        match results.recv_timeout(PATIENCE / 2) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) => watch.check()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("a worker thread ended without a result"));
            }
        }
    }
}

/// Calls off the workers, however the wait for them ends.
struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
