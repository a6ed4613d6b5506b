//! `gridlet queens`, as a user meets it.

#![cfg(feature = "cli")]

mod support;

use std::fs;
use std::io::Read;
use std::time::Duration;

use support::cli::{command, gridlet, gridlet_in};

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
        ("generate 13", "at most 12"),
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
fn shards_merge_and_wrong_sets_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| gridlet_in(folder.path(), &format!("queens {arguments}"), "");
    let shares = [0, 1, 2].map(|index| {
        run(&format!("count 15 --shard {index}/3 --checkpoint p{index}"))
            .out
            .trim()
            .parse::<u64>()
            .unwrap()
    });
    assert!(shares.iter().all(|&share| share > 2279184 / 5), "{shares:?}");
    run("merge p2 p0 p1").prints(0, "2279184\n");
    run("merge p0 p1 p2 --unique").prints(0, "285053\n");
    run("merge p0 p2").refuses("shard 1/3 is missing");
    run("merge p0 p1 p2 p1").refuses("repeated");
    run("count 9 --shard 1/3 --checkpoint other");
    run("merge p0 other p2").refuses("other: mismatched");
    let tiny = [0, 1, 2].map(|index| run(&format!("count 5 --shard {index}/3")).out);
    assert_eq!(tiny.iter().map(|share| share.trim().parse::<u64>().unwrap()).sum::<u64>(), 10);

    let whole = fs::read_to_string(folder.path().join("p0")).unwrap();
    for (text, message) in [
        (whole.clone(), "for n = 15, shard 0/3"),
        (whole.replace("\"total\":", "\"total\":1"), "damaged"),
        (whole[..40].into(), "damaged"),
        (String::new(), "damaged"),
        (whole.replace("checkpoint 1", "checkpoint 2"), "format \"2\""),
    ] {
        fs::write(folder.path().join("bad"), &text).unwrap();
        run("count 15 --checkpoint bad").refuses(message);
        assert_eq!(fs::read_to_string(folder.path().join("bad")).unwrap(), text);
    }
}

/// Stored checkpoints: format 1 must open in every later release.
#[test]
fn a_stored_checkpoint_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| gridlet_in(folder.path(), &format!("queens {arguments}"), "");
    fs::write(folder.path().join("p0"), include_str!("golden/checkpoint_1_finished.txt")).unwrap();
    fs::write(folder.path().join("p1"), include_str!("golden/checkpoint_1_unfinished.txt"))
        .unwrap();
    run("merge p0 p1").refuses("p1: unfinished");
    assert!(run("count 16 --shard 1/2 --checkpoint p1").err.contains("skipped 40 of 101 blocks"));
    run("merge p0 p1").prints(0, "14772512\n");
}

#[test]
fn a_count_survives_being_killed() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = command("queens count 19 --threads 1 --checkpoint saved")
        .current_dir(&folder)
        .spawn()
        .unwrap();
    let has_progress = || {
        fs::read_to_string(folder.path().join("saved"))
            .is_ok_and(|text| !text.contains("\"rounds_done\":0,"))
    };
    while !has_progress() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    let rerun = gridlet_in(folder.path(), "queens count 19 --checkpoint saved", "");
    rerun.prints(0, "4968057848\n");
    assert!(rerun.err.contains("skipped") && !rerun.err.contains("skipped 0 "), "{}", rerun.err);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_loses_neither_the_count_nor_the_old_checkpoint() {
    let (folder, old) =
        (tempfile::tempdir().unwrap(), include_str!("golden/checkpoint_1_unfinished.txt"));
    fs::write(folder.path().join("saved"), old).unwrap();
    // With no room for a single byte, every write to a file fails.
    let script =
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" queens count 16 --shard 1/2 --checkpoint saved";
    let output = std::process::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_gridlet")])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("cannot save")
    );
    assert_eq!(output.stdout, gridlet("queens count 16 --shard 1/2", "").out.as_bytes());
    assert_eq!(fs::read_to_string(folder.path().join("saved")).unwrap(), old);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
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
