//! The engines' memory, on the heap.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

use spin::Mutex;

/// To get and clear megabytes takes longer than most searches, so workspaces are used again. Nobody
/// waits for this lock: whoever finds it taken goes to the allocator.
static SPARES: Mutex<Vec<Vec<u64>>> = Mutex::new(Vec::new());
/// A thread leaves its workspace here only between two searches, so few are needed for many threads.
const MAX_SPARES: usize = 16;

/// A workspace for any call of the core. Its words have any contents, and are exactly as many as were
/// asked for, since a coach's steps can depend on their number.
#[derive(Debug)]
pub struct Workspace {
    words: Vec<u64>,
    len: usize,
}

impl Workspace {
    /// A workspace of `len` words.
    pub fn new(len: usize) -> Self {
        let spare = SPARES.try_lock().and_then(|mut spares| spares.pop());
        // New memory is zeroed by the system, so the pages that no search touches cost nothing.
        let words = spare.filter(|spare| spare.len() >= len).unwrap_or_else(|| vec![0; len]);
        Self { words, len }
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        if let Some(mut spares) = SPARES.try_lock().filter(|spares| spares.len() < MAX_SPARES) {
            spares.push(core::mem::take(&mut self.words));
        }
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
