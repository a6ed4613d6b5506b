//! The package's WebAssembly module: gridlet's host layer and readers, as calls that
//! src/module.ts can make.
//!
//! JavaScript writes each argument into memory, calls an export, and reads the reply. Most arguments
//! and replies are JSON. A long call replies with a task, which JavaScript steps and then closes.

mod batch;
mod call;
mod heap;
mod queens;
mod stars;
mod sudoku;
mod task;
