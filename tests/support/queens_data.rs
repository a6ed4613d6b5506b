//! Reads the public sets of boards with constraints.

use gridlet::queens::{Puzzle, Solver, solver_workspace_words};

pub struct Instance {
    pub blocked: Vec<u64>,
    regions: Vec<u8>,
    limit: u64,
    /// The number of solutions, up to the limit.
    pub expected: u64,
}

impl Instance {
    fn verdict(blocked: Vec<u64>, is_solvable: bool) -> Self {
        Self { blocked, regions: Vec::new(), limit: 1, expected: is_solvable.into() }
    }

    pub fn count(&self) -> u64 {
        let n = self.blocked.len();
        let puzzle = if self.regions.is_empty() {
            Puzzle::classic(n)
        } else {
            Puzzle::coloured(n, &self.regions)
        };
        let puzzle = puzzle.and_then(|puzzle| puzzle.with_blocked(&self.blocked)).unwrap();
        Solver::new()
            .count(&puzzle, self.limit, &mut vec![0; solver_workspace_words(n)])
            .unwrap()
            .found
    }
}

fn records(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().map(|line| line.split(' ').collect())
}

pub fn blocked(text: &str) -> Vec<Instance> {
    let instance = |fields: Vec<&str>| {
        let all = u64::MAX >> (64 - fields[3..].len());
        Instance::verdict(
            fields[3..].iter().map(|mask| all ^ u64::from_str_radix(mask, 16).unwrap()).collect(),
            fields[2] == "1",
        )
    };
    records(text).map(instance).collect()
}

pub fn excluded_diagonals(text: &str) -> Vec<Instance> {
    let mut instances = Vec::new();
    for fields in records(text) {
        let n: usize = fields[0].parse().unwrap();
        let mut blocked = vec![0; n];
        for (diagonal, verdict) in fields[2].split(',').zip(fields[3].chars()) {
            for (row, column) in (0..n * n).map(|square| (square / n, square % n)) {
                let number =
                    if diagonal.starts_with('s') { row + column } else { row + n - 1 - column };
                blocked[row] |= u64::from(diagonal[1..].parse() == Ok(number)) << column;
            }
            instances.extend(
                (verdict != '?').then(|| Instance::verdict(blocked.clone(), verdict == '1')),
            );
        }
    }
    instances
}

pub fn regions(text: &str) -> Vec<Instance> {
    let instance = |fields: Vec<&str>| {
        let squares = fields[2].replace('/', "").into_bytes();
        let labels = std::collections::BTreeSet::from_iter(&squares);
        let regions = squares
            .iter()
            .map(|square| labels.iter().position(|&label| label == square).unwrap() as u8)
            .collect();
        Instance {
            blocked: vec![0; squares.len().isqrt()],
            regions,
            limit: u64::MAX,
            expected: fields[1].parse().unwrap(),
        }
    };
    records(text).map(instance).collect()
}
