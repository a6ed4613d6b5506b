//! Boards with constraints: all the public instances, and a race with the SAT solver CaDiCaL.

#[path = "../tests/support/queens_data.rs"]
mod queens_data;
mod support;

use std::fmt::Write;
use std::process::Command;
use std::time::Instant;

use queens_data::Instance;
use support::{entry, race};

/// One variable for each open square: a clause for each row and column, and one for each pair of
/// squares that attack each other.
fn pairwise_encoding(instance: &Instance) -> String {
    let n = instance.blocked.len();
    let is_open = |&(row, column): &(usize, usize)| instance.blocked[row] >> column & 1 == 0;
    let squares: Vec<_> =
        (0..n * n).map(|square| (square / n, square % n)).filter(is_open).zip(1..).collect();
    let mut clauses = String::new();
    for (line, is_row) in (0..n).flat_map(|line| [(line, true), (line, false)]) {
        let members =
            squares.iter().filter(|((row, column), _)| line == if is_row { *row } else { *column });
        members.for_each(|(_, variable)| write!(clauses, "{variable} ").unwrap());
        clauses += "0\n";
    }
    for &((row, column), a) in &squares {
        for &((other_row, other_column), b) in &squares[a..] {
            if row == other_row
                || column == other_column
                || row.abs_diff(other_row) == column.abs_diff(other_column)
            {
                writeln!(clauses, "-{a} -{b} 0").unwrap();
            }
        }
    }
    format!("p cnf {} {}\n{clauses}", squares.len(), clauses.lines().count())
}

fn main() {
    let Some(blocked) = support::data("queens/blocked.txt").map(|text| queens_data::blocked(&text))
    else {
        return println!("boards with constraints: not run, since GRIDLET_DATA is not set");
    };
    let diagonals =
        queens_data::excluded_diagonals(&support::data("queens/excluded_diagonals.txt").unwrap());
    for (title, instances) in
        [("all of blocked.txt", &blocked), ("all of excluded_diagonals.txt", &diagonals)]
    {
        if support::is_selected(title) {
            let start = Instant::now();
            instances.iter().for_each(|instance| assert_eq!(instance.count(), instance.expected));
            println!("{title}: {} answers agree, in {:.2?}", instances.len(), start.elapsed());
        }
    }

    let sample: Vec<_> =
        blocked.iter().filter(|instance| instance.blocked.len() >= 48).step_by(5).collect();
    let folder = tempfile::tempdir().unwrap();
    let path = |index: usize| folder.path().join(format!("{index}.cnf"));
    sample.iter().enumerate().for_each(|(index, instance)| {
        std::fs::write(path(index), pairwise_encoding(instance)).unwrap()
    });
    let ask_cadical = |index| {
        let output = Command::new("cadical").arg("-q").arg(path(index)).output();
        match output.expect("needs Debian's cadical").status.code() {
            Some(10) => 1,
            Some(20) => 0,
            status => panic!("cadical gave no verdict, and the status {status:?}"),
        }
    };
    race(
        "every fifth board of n >= 48",
        1,
        sample.len(),
        vec![
            entry("cadical", || (0..sample.len()).map(ask_cadical).collect::<Vec<_>>()),
            entry("gridlet", || sample.iter().map(|instance| instance.count()).collect()),
        ],
    );
}
