//! Runs a search without the GIL, until it ends or Ctrl-C comes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gridlet::{Budget, Step};
use pyo3::exceptions::PyInterruptedError;
use pyo3::prelude::*;

use crate::errors::OrValueError;

/// The units of budget between two looks at the clock.
pub const SLICE: u32 = 4096;
/// Taking the GIL can mean a wait of 5 ms, so signals are checked only this often.
pub const PATIENCE: Duration = Duration::from_millis(50);

/// Does `work` without the GIL.
pub fn watched<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut Watch<'_>) -> PyResult<T> + Send,
) -> PyResult<T> {
    py.detach(|| work(&mut Watch { alarm: Alarm::Signals(None), budget: Budget::new(SLICE) }))
}

/// Deals out budget, and fails when the work should stop.
pub struct Watch<'a> {
    alarm: Alarm<'a>,
    /// It lasts from one result to the next, so that a stream of quick results pauses too.
    budget: Budget,
}

enum Alarm<'a> {
    /// On the caller's thread, Python's signal handlers, and when they last ran.
    Signals(Option<Instant>),
    /// On a worker, a flag that the caller's thread raises.
    Flag(&'a AtomicBool),
}

impl<'a> Watch<'a> {
    pub fn of_worker(should_stop: &'a AtomicBool) -> Self {
        Self { alarm: Alarm::Flag(should_stop), budget: Budget::new(SLICE) }
    }

    /// Fails with what a signal handler raised, which for Ctrl-C is `KeyboardInterrupt`.
    pub fn check(&mut self) -> PyResult<()> {
        match &mut self.alarm {
            Alarm::Signals(last) => {
                if last.get_or_insert_with(Instant::now).elapsed() >= PATIENCE {
                    Python::attach(|py| py.check_signals())?;
                    *last = Some(Instant::now());
                }
                Ok(())
            }
            Alarm::Flag(flag) if flag.load(Ordering::Relaxed) => {
                Err(PyInterruptedError::new_err("the work was called off"))
            }
            Alarm::Flag(_) => Ok(()),
        }
    }

    /// A search's next result, or `None` if it has finished.
    pub fn next<T>(&mut self, mut step: impl FnMut(&mut Budget) -> Step<T>) -> PyResult<Option<T>> {
        self.try_next(|budget| Ok(step(budget)))
    }

    /// [`Self::next`] for a search whose steps can fail.
    pub fn try_next<T>(
        &mut self,
        mut step: impl FnMut(&mut Budget) -> Result<Step<T>, gridlet::Error>,
    ) -> PyResult<Option<T>> {
        loop {
            match step(&mut self.budget).or_value_error()? {
                Step::Found(result) => return Ok(Some(result)),
                Step::Finished => return Ok(None),
                Step::Paused => self.check()?,
            }
            self.budget = Budget::new(SLICE);
        }
    }

    /// The result of a search that has exactly one.
    pub fn finish<T>(&mut self, step: impl FnMut(&mut Budget) -> Step<T>) -> PyResult<T> {
        Ok(self.next(step)?.expect("the search has a result"))
    }

    /// The number of a search's results, up to `limit`.
    pub fn count(
        &mut self,
        limit: u64,
        mut step: impl FnMut(&mut Budget) -> Step<()>,
    ) -> PyResult<u64> {
        let mut found = 0;
        while found < limit && self.next(&mut step)?.is_some() {
            found += 1;
        }
        Ok(found)
    }
}
