//! Reads the public sets of boards with constraints.

use gridlet::queens::{Puzzle, Solver, solver_workspace_words};

pub struct Instance {
    pub blocked: Vec<u64>,
    /// 1 if it has a solution, and otherwise 0.
    pub expected: u64,
}

impl Instance {
    fn verdict(blocked: Vec<u64>, is_solvable: bool) -> Self {
        Self { blocked, expected: is_solvable.into() }
    }

    pub fn count(&self) -> u64 {
        let n = self.blocked.len();
        let puzzle = Puzzle::classic(n).unwrap().with_blocked(&self.blocked).unwrap();
        Solver::new().count(&puzzle, 1, &mut vec![0; solver_workspace_words(n)]).unwrap().found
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
