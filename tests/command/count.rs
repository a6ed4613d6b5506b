//! Long counts: shards, checkpoints, short memory, estimates and audits.

use std::fs;
use std::time::Duration;

use gridlet::queens::UnitVersion;
use gridlet::text::checkpoint::{Checkpoint, Shard};

use crate::support::cli::{command, gridlet, gridlet_in};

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
    run("count 15 --shard 1/3 --unit-version 2 --checkpoint newer");
    run("merge p0 newer p2").refuses("newer: mismatched: it has units of version 2");
    run("count 15 --shard 1/3 --unit-version 1 --checkpoint newer").refuses("version 2, not 1");
    let tiny = [0, 1, 2].map(|index| run(&format!("count 5 --shard {index}/3")).out);
    assert_eq!(tiny.iter().map(|share| share.trim().parse::<u64>().unwrap()).sum::<u64>(), 10);

    let whole = fs::read_to_string(folder.path().join("p0")).unwrap();
    for (text, message) in [
        (whole.clone(), "for n = 15, shard 0/3"),
        (whole.replace("\"total\":", "\"total\":1"), "damaged"),
        (whole[..40].into(), "damaged"),
        (String::new(), "damaged"),
        (whole.replace("checkpoint 2", "checkpoint 3"), "format \"3\""),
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
    fs::write(folder.path().join("p0"), include_str!("../golden/checkpoint_1_finished.txt"))
        .unwrap();
    fs::write(folder.path().join("p1"), include_str!("../golden/checkpoint_1_unfinished.txt"))
        .unwrap();
    run("merge p0 p1").refuses("p1: unfinished");
    assert!(run("count 16 --shard 1/2 --checkpoint p1").err.contains("skipped 40 of 101 blocks"));
    run("merge p0 p1").prints(0, "14772512\n");
    // A shard that is begun only now still belongs with them.
    run("count 16 --shard 1/2 --checkpoint late");
    run("merge p0 late").prints(0, "14772512\n");
}

/// Format 2, stopped in the middle of a unit.
#[test]
fn a_stored_checkpoint_resumes_inside_a_unit() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("saved"), include_str!("../golden/checkpoint_2_unfinished.txt"))
        .unwrap();
    gridlet_in(folder.path(), "queens count 25 --shard 648004/4056234 --checkpoint saved", "")
        .prints(0, "1512310960\n");
}

#[test]
fn a_long_unit_is_saved_as_it_goes() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "queens count 28 --unit-version 2 --shard 5000000/20000000 --checkpoint saved";
    let mut child = command(arguments).current_dir(&folder).spawn().unwrap();
    while !fs::read_to_string(folder.path().join("saved"))
        .is_ok_and(|text| text.contains("\"path\":["))
    {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
}

#[test]
fn an_audit_checks_pieces_and_finds_a_wrong_count_in_a_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let run =
        |arguments: &str| gridlet_in(folder.path(), &format!("queens count 12 {arguments}"), "");
    assert!(run("--audit").out.starts_with("pieces: 100 of 100 agreed"));
    run("--unit-version 2 --checkpoint saved");
    assert!(run("--audit --checkpoint saved").out.contains("saved counts: 9 of 9 agreed"));

    let mut wrong = Checkpoint::new(12, Shard::WHOLE, UnitVersion::V1, false).unwrap();
    wrong.finish_round(0, 4);
    fs::write(folder.path().join("wrong"), wrong.to_string()).unwrap();
    let audit = run("--audit --checkpoint wrong");
    assert!(
        audit.code == 1 && audit.out.contains("WRONG: block 0 has 0 solutions, not 4"),
        "{}",
        audit.out
    );
    run("--audit --checkpoint missing").refuses("missing");
    gridlet("queens count 7 --audit", "").refuses("no join to audit");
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
            .is_ok_and(|text| !text.contains("\"total\":0,"))
    };
    while !has_progress() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }
    gridlet_in(folder.path(), "queens count 19 --checkpoint saved", "")
        .refuses("saved: another process is counting");
    child.kill().and_then(|()| child.wait()).unwrap();
    let rerun = gridlet_in(folder.path(), "queens count 19 --checkpoint saved", "");
    rerun.prints(0, "4968057848\n");
    assert!(rerun.err.contains("skipped") && !rerun.err.contains("skipped 0 "), "{}", rerun.err);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "the lock file is gone");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_loses_neither_the_count_nor_the_old_checkpoint() {
    let (folder, old) =
        (tempfile::tempdir().unwrap(), include_str!("../golden/checkpoint_1_unfinished.txt"));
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
fn a_checkpoint_is_written_only_when_it_would_change() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| gridlet_in(folder.path(), &format!("queens {arguments}"), "");
    run("count 9 --checkpoint saved").prints(0, "352\n");
    // A save would drop this blank line.
    let marked = fs::read_to_string(folder.path().join("saved")).unwrap() + "\n";
    fs::write(folder.path().join("saved"), &marked).unwrap();
    run("count 9 --checkpoint saved").prints(0, "352\n");
    assert_eq!(fs::read_to_string(folder.path().join("saved")).unwrap(), marked);
    run("count 9 --checkpoint saved --unique").prints(0, "46\n");
    run("merge saved --json").prints(0, "{\"n\":9,\"unique\":true,\"count\":46}\n");
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_count_makes_do_with_little_memory() {
    for (kib, threads) in [(200_000, 16), (100_000, 200), (60_000, 1)] {
        let arguments = "queens count 20 --shard 1/170 --threads";
        let script = format!("ulimit -v {kib}; exec \"$0\" {arguments} {threads}");
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_gridlet")]).output().unwrap();
        assert!(output.status.success(), "{script}: {output:?}");
        assert_eq!(output.stdout, gridlet(&format!("{arguments} 1"), "").out.as_bytes());
        assert!(
            threads == 1 || output.stderr.starts_with(b"gridlet: memory is short"),
            "{output:?}"
        );
    }
}

#[test]
fn an_estimate_that_samples_every_block_is_exact() {
    let run = gridlet("queens count 7 --estimate", "");
    assert!(run.out.contains("solutions: 4.00e1 +/- 0%\nsampled: 1 of 1 blocks"), "{}", run.out);
    let run = gridlet("queens count 15 --shard 1/50 --estimate --json", "");
    let estimate: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    let share: f64 = gridlet("queens count 15 --shard 1/50", "").out.trim().parse().unwrap();
    assert_eq!(estimate["solutions"], serde_json::json!({"expected": share, "margin": 0.0}));
    assert!(estimate["core_seconds"]["expected"].as_f64().unwrap() > 0.0);
    gridlet("queens count 20 --estimate --checkpoint saved", "").refuses("cannot be used with");
}
