//! The core's errors as Python exceptions.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, PyResult, import_exception};

import_exception!(gridlet._errors, GaveUpError);
import_exception!(gridlet._errors, NotUniqueError);

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub trait OrValueError<T> {
    /// Raises an error's own words as a `ValueError`.
    fn or_value_error(self) -> PyResult<T>;
}

impl<T, E: Display> OrValueError<T> for Result<T, E> {
    fn or_value_error(self) -> PyResult<T> {
        self.map_err(value_error)
    }
}

pub fn gave_up() -> PyErr {
    GaveUpError::new_err("no attempt met the request: it may be impossible, or need more attempts")
}

pub fn invalid(conflict: impl Display) -> PyErr {
    NotUniqueError::new_err((conflict.to_string(), "invalid"))
}

pub fn unsolvable() -> PyErr {
    NotUniqueError::new_err(("the puzzle has no solution", "unsolvable"))
}

pub fn multiple() -> PyErr {
    NotUniqueError::new_err(("the puzzle has more than one solution", "multiple"))
}
