//! Rust firmware that depends on gridlet.

#![no_std]

use gridlet::queens::{Scope, Search};

pub fn count_solutions(n: usize) -> usize {
    Search::new(n, Scope::All).map_or(0, Iterator::count)
}
