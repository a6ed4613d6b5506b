//! The slow and obvious N-Queens oracle.

use std::collections::HashSet;

/// Every solution that uses only `allowed` squares, in lexicographic order.
pub fn solutions_where(n: usize, allowed: &dyn Fn(usize, usize) -> bool) -> Vec<Vec<u8>> {
    let mut search = Search::default();
    search.extend(n, allowed);
    search.found
}

pub fn solutions(n: usize) -> Vec<Vec<u8>> {
    solutions_where(n, &|_, _| true)
}

#[derive(Default)]
struct Search {
    path: Vec<u8>,
    columns: HashSet<usize>,
    sums: HashSet<usize>,
    differences: HashSet<usize>,
    found: Vec<Vec<u8>>,
}

impl Search {
    fn extend(&mut self, n: usize, allowed: &dyn Fn(usize, usize) -> bool) {
        let row = self.path.len();
        if row == n {
            return self.found.push(self.path.clone());
        }
        for column in (0..n).filter(|&column| allowed(row, column)) {
            let (sum, difference) = (row + column, n + row - column);
            if self.columns.contains(&column)
                || self.sums.contains(&sum)
                || self.differences.contains(&difference)
            {
                continue;
            }
            self.path.push(column as u8);
            self.columns.insert(column);
            self.sums.insert(sum);
            self.differences.insert(difference);
            self.extend(n, allowed);
            self.path.pop();
            self.columns.remove(&column);
            self.sums.remove(&sum);
            self.differences.remove(&difference);
        }
    }
}

/// The solutions that come first among their rotations and reflections.
pub fn unique_solutions(n: usize) -> Vec<Vec<u8>> {
    let mut all = solutions(n);
    all.retain(|solution| {
        let mut image = solution.clone();
        (0..4).all(|_| {
            let turned =
                (0..n).map(|row| n - 1 - image.iter().position(|&c| c as usize == row).unwrap());
            image = turned.map(|column| column as u8).collect();
            *solution <= image && solution.iter().le(image.iter().rev())
        })
    });
    all
}

pub fn is_solution(columns: impl ExactSizeIterator<Item = usize>) -> bool {
    let n = columns.len();
    let mut lines = [vec![false; n], vec![false; 2 * n], vec![false; 2 * n]];
    columns.enumerate().all(|(row, column)| {
        let crossed = lines.iter_mut().zip([column, row + column, (n + row).wrapping_sub(column)]);
        column < n
            && crossed.into_iter().all(|(taken, line)| !std::mem::replace(&mut taken[line], true))
    })
}
