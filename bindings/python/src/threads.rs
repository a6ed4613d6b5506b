//! Work on other threads, while the caller's thread watches for Ctrl-C.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::interrupt::{Interrupt, SIGNAL_INTERVAL, interruptible};

/// How many threads to use. `None` means one for each core.
pub type Threads = Option<NonZero<usize>>;

pub fn thread_count(threads: Threads) -> usize {
    threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from)
}

/// Does every task, in no particular order, and stops at the first failure.
pub fn spread<Task>(
    interrupt: &mut Interrupt<'_>,
    threads: Threads,
    mut tasks: impl Iterator<Item = Task> + Send,
    work: impl Fn(Task, &mut Interrupt<'_>) -> PyResult<()> + Sync,
) -> PyResult<()> {
    let most = tasks.size_hint().1.unwrap_or(usize::MAX);
    let workers = if most > 1 { thread_count(threads).min(most) } else { 1 };
    let work = |task, interrupt: &mut Interrupt<'_>| {
        interrupt.check().and_then(|()| work(task, interrupt))
    };
    if workers == 1 {
        return tasks.try_for_each(|task| work(task, interrupt));
    }

    let (tasks, should_stop) = (Mutex::new(tasks), AtomicBool::new(false));
    let run_worker = || {
        let mut interrupt = Interrupt::Flag(&should_stop);
        std::iter::from_fn(|| tasks.lock().ok()?.next())
            .try_for_each(|task| work(task, &mut interrupt))
    };
    thread::scope(|scope| {
        let _stop = StopOnDrop(&should_stop);
        let (sender, results) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, workers) {
            thread::Builder::new().spawn_scoped(scope, move || sender.send(run_worker()))?;
        }
        (0..workers).try_for_each(|_| wait_for(&results, interrupt))
    })
}

/// Does work whose parts cannot pause. Ctrl-C returns at once, and leaves the thread to end after
/// the part that it is in.
pub fn in_background<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&mut Interrupt<'_>) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let should_stop = Arc::new(AtomicBool::new(false));
    let (_stop, flag) = (StopOnDrop(&should_stop), Arc::clone(&should_stop));
    let (sender, result) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work(&mut Interrupt::Flag(&flag))))?;
    interruptible(py, move |interrupt| wait_for(&result, interrupt))
}

fn wait_for<T>(results: &Receiver<PyResult<T>>, interrupt: &mut Interrupt<'_>) -> PyResult<T> {
    loop {
        match results.recv_timeout(SIGNAL_INTERVAL / 2) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) => interrupt.check()?,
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
