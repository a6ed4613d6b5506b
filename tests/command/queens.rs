//! `gridlet queens`, as a user meets it.

use std::collections::HashSet;
use std::io::Read;
use std::ops::ControlFlow::Continue;

use gridlet::queens::{self, Scope};
use gridlet::text::queens::write;

use crate::support::cli::{command, gridlet};

#[test]
fn solve_prints_every_format() {
    gridlet("queens solve 4 --sorted", "")
        .prints(0, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n");
    gridlet("queens solve 4 --format json", "").prints(
        0,
        "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]\n",
    );
    gridlet("queens solve 3 --format json", "").prints(0, "[]\n");
    gridlet("queens solve 8 --limit 0", "").prints(0, "");
    gridlet("queens solve 11 --sorted --limit 1 --format columns", "")
        .prints(0, "0 2 4 6 8 10 1 3 5 7 9\n");
    assert_eq!(gridlet("queens solve 8 --unique --format columns", "").out.lines().count(), 12);
    assert_eq!(
        gridlet("queens solve 6 --format svg", "").out.matches("class=\"queen\"").count(),
        24
    );
}

#[test]
fn a_listing_is_the_same_on_any_number_of_threads() {
    let mut solutions = Vec::new();
    let collected = queens::solve(13, Scope::All, |columns| {
        solutions.push(columns.to_vec());
        Continue(())
    });
    assert_eq!(collected.unwrap().found, 73_712);
    for (format, limit) in [("rows", 73_713), ("json", 2345), ("columns", 1), ("svg", 5)] {
        let expected = write(&solutions[..limit.min(73_712)], format.parse().unwrap()).unwrap();
        for threads in [1, 2, 40] {
            let options = format!("--format {format} --limit {limit} --threads {threads}");
            let run = gridlet(&format!("queens solve 13 --sorted {options}"), "");
            assert!(run.out == expected, "{options}");
        }
    }
    for (options, lines) in [
        ("13 --format columns", 73_712),
        ("13 --unique --json", 9233),
        ("13 --unique --sorted --format line", 9233),
        ("20 --limit 3000 --format cells", 3000),
    ] {
        let [one, three] = [1, 3]
            .map(|threads| gridlet(&format!("queens solve {options} --threads {threads}"), "").out);
        assert!(one == three, "{options}");
        assert_eq!(HashSet::<&str>::from_iter(one.lines()).len(), lines);
    }
}

#[test]
fn bad_usage_is_refused_at_once() {
    for (arguments, message) in [
        ("solve 0", "at least 1"),
        ("solve 33 --format json", "at most 32"),
        ("check 0 4", "off the board"),
        ("check 0 1 2 --size 2", "do not fit"),
        ("count 29", "at most 28"),
        ("count 8 --threads 0", "from 1"),
        ("count 8 --shard 4/4", "from 0 to K-1"),
        ("count 8 --checkpoint no/such/folder", "no/such/folder"),
        ("generate 17", "at most 16"),
        ("generate 13 --generator-version 1", "at most 12"),
        ("place 0", "at least 1"),
    ] {
        let run = gridlet(&format!("queens {arguments}"), "");
        run.refuses(message);
        assert_eq!(run.out, "");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [
        "queens solve 18",
        "queens solve 22 --threads 3",
        "queens solve 27 --sorted --threads 3",
        "queens place 4294967295",
        "sudoku generate --seed 1 --count 1000000000",
    ] {
        let mut child = command(arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn boards_are_read_as_people_type_them() {
    for board in [
        ".Q..\n....\n...x\n....\n",
        "\u{FEFF}. q . .\r\n. . . .\r\n\r\n. . . X\r\n. . . .",
        ".Q../..../..../....",
    ] {
        gridlet("queens complete --format columns", board).prints(0, "1 3 0 2\n");
    }
    gridlet("queens complete", "Q.\n.Q")
        .prints(1, "invalid: the queens at r1c1 and r2c2 share a diagonal\n");
    gridlet("queens complete", "Q...\n....\n....\n....").prints(1, "unsolvable: no solution\n");
    gridlet("queens complete --count", "...\n...\n...").prints(1, "0\n");
    gridlet("queens complete", "...\n.o.\n...").refuses("line 2, column 2: 'o'");
    gridlet("queens complete", "...\n..\n...").refuses("line 2, column 1: the board is not square");
    gridlet("queens complete", "...\n...").refuses("2 rows of 3 cells");
    gridlet("queens regions", "AB\nBC").refuses("line 2, column 2: 'C' is one region too many");
    gridlet("queens regions", "AA/AA").refuses("need 2 regions");
    gridlet("queens regions --count", gridlet("queens generate 9", "").out).prints(0, "1\n");
    gridlet("queens place 3", "").prints(1, "");
}
