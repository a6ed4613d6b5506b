//! Runs a job without the GIL, until it ends or Ctrl-C comes.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gridlet::host::{Error, ErrorKind, Job, Progress, Stream};
use gridlet::text::{Problem, Reading};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyInterruptedError;
use pyo3::prelude::*;

use crate::convert::OrRaise;

/// Taking the GIL can mean a wait of 5 ms, so signals are checked only this often.
pub const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// Does `work` without the GIL.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut Interrupt<'_>) -> PyResult<T> + Send,
) -> PyResult<T> {
    py.detach(|| work(&mut Interrupt::Signals(None)))
}

/// Runs a job without the GIL.
pub fn run<T: Send>(py: Python<'_>, job: Job<T>) -> PyResult<T> {
    interruptible(py, |interrupt| interrupt.run(job))
}

/// Gathers all that a reader of boards gives, without the GIL.
pub fn read_all<Board: Send>(
    py: Python<'_>,
    records: impl Iterator<Item = Result<Board, Problem>> + Send,
) -> PyResult<Reading<Board>> {
    interruptible(py, |interrupt| {
        records.map(|record| interrupt.check().map(|()| record)).collect()
    })
}

/// What tells work to stop.
pub enum Interrupt<'a> {
    /// On the caller's thread, Python's signal handlers, and when they last ran.
    Signals(Option<Instant>),
    /// On a worker, a flag that the caller's thread raises.
    Flag(&'a AtomicBool),
}

impl Interrupt<'_> {
    /// Fails with what a signal handler raised, which for Ctrl-C is `KeyboardInterrupt`.
    pub fn check(&mut self) -> PyResult<()> {
        match self {
            Self::Signals(last) => {
                if last.get_or_insert_with(Instant::now).elapsed() >= SIGNAL_INTERVAL {
                    Python::attach(|py| py.check_signals())?;
                    *last = Some(Instant::now());
                }
                Ok(())
            }
            Self::Flag(flag) if flag.load(Ordering::Relaxed) => {
                Err(PyInterruptedError::new_err("the work was called off"))
            }
            Self::Flag(_) => Ok(()),
        }
    }

    pub fn run<T>(&mut self, mut job: Job<T>) -> PyResult<T> {
        self.as_callback(|should_stop| job.run_until(should_stop))
    }

    /// Makes a call of the host layer, with [`Self::check`] as its callback.
    pub fn as_callback<T>(
        &mut self,
        call: impl FnOnce(&mut dyn FnMut(Progress) -> bool) -> Result<T, Error>,
    ) -> PyResult<T> {
        let mut checked = Ok(());
        let answer = call(&mut |_| {
            checked = self.check();
            checked.is_err()
        });
        checked.and_then(|()| answer.or_raise())
    }
}

type Next = dyn FnMut(Python<'_>) -> PyResult<Option<Py<PyAny>>> + Send;

/// A stream as a Python iterator. The mutex only makes it `Sync`, and is never locked.
#[pyclass(module = "gridlet._core")]
pub struct Results(Mutex<Box<Next>>);

impl Results {
    pub fn new<T: Send + 'static, Item: for<'py> IntoPyObject<'py> + 'static>(
        mut stream: Stream<T>,
        convert: fn(T) -> Item,
    ) -> Self {
        Self(Mutex::new(Box::new(move |py| {
            // Most results come within one slice, which is not worth giving up the GIL for.
            let result = match stream.next_until(|_| true) {
                Err(error) if error.kind() == ErrorKind::Stopped => {
                    interruptible(py, |interrupt| {
                        interrupt.as_callback(|should_stop| stream.next_until(should_stop))
                    })
                }
                result => result.or_raise(),
            };
            result?.map(|result| convert(result).into_py_any(py)).transpose()
        })))
    }
}

#[pymethods]
impl Results {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        self.0.get_mut().expect("a mutex that is never locked is not poisoned")(py)
    }
}
