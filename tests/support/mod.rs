//! What the test programs share.

#![allow(dead_code, reason = "each test program uses its own part")]

#[cfg(feature = "cli")]
pub mod cli;
pub mod naive_queens;
pub mod naive_sudoku;
pub mod queens_data;
pub mod star_boards;
pub mod tools;

use std::path::PathBuf;

use gridlet::{Budget, Step};
use proptest::test_runner::{Config, RngSeed};

/// Property tests that try the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}

/// A file of the public data sets.
pub fn data(name: &str) -> String {
    let folder = std::env::var_os("GRIDLET_DATA").expect("GRIDLET_DATA names the data folder");
    let path = PathBuf::from(folder).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Every result of a search whose budget comes in these `slices`, over and over.
pub fn sliced<T>(slices: &[u32], mut step: impl FnMut(&mut Budget) -> Step<T>) -> Vec<T> {
    let mut results = Vec::new();
    for &slice in slices.iter().cycle() {
        let mut budget = Budget::new(slice);
        match step(&mut budget) {
            Step::Found(result) => results.push(result),
            Step::Paused => assert_eq!(budget.remaining(), 0, "paused with budget left"),
            Step::Finished => break,
        }
    }
    assert!(matches!(step(&mut Budget::new(1)), Step::Finished), "a finished search went on");
    results
}

/// A workspace full of rubbish, which must make no difference.
pub fn dirty(words: usize) -> Vec<u64> {
    (1..=words as u64).map(|word| word.wrapping_mul(0x9E37_79B9_7F4A_7C15)).collect()
}

/// The fields of each line of a golden file, which C includes as initialisers.
pub fn golden(text: &str) -> Vec<Vec<&str>> {
    let lines = text.lines().filter(|line| line.starts_with('{'));
    let rows: Vec<_> = lines
        .map(|line| {
            line.split(['{', ',', ' ', '"', 'u']).filter(|field| !field.is_empty()).collect()
        })
        .collect();
    assert!(!rows.is_empty());
    rows
}

/// The fenced blocks of a Markdown page that are in this language.
pub fn code_blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

/// FNV-1a of whatever is written to it, for pinning many results in a line. The standard library's
/// hashes may change.
pub struct Hash(pub u64);

impl Hash {
    pub const EMPTY: Self = Self(0xCBF2_9CE4_8422_2325);
}

impl std::fmt::Write for Hash {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        let stir = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        self.0 = text.bytes().fold(self.0, stir);
        Ok(())
    }
}
