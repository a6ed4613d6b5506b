//! The engines' memory.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

thread_local! {
    /// Clearing megabytes would take longer than most searches, so a thread keeps its last workspace.
    static SPARE: Cell<Vec<u64>> = const { Cell::new(Vec::new()) };
}

/// Words with any contents. They are exactly as many as were asked for, since a coach's steps can
/// depend on their number.
pub struct Workspace {
    words: Vec<u64>,
    len: usize,
}

impl Workspace {
    pub fn new(len: usize) -> Self {
        let spare = SPARE.take();
        Self { words: if spare.len() >= len { spare } else { vec![0; len] }, len }
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        // An iterator may be collected while its thread ends, when there is no spare any more.
        _ = SPARE.try_with(|spare| spare.set(std::mem::take(&mut self.words)));
    }
}

impl Deref for Workspace {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.words[..self.len]
    }
}

impl DerefMut for Workspace {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.words[..self.len]
    }
}
