//! N-Queens against the textbook recursive search, and on each family of kernels.

mod support;

use std::hint::black_box;
use std::iter::once;
use std::ops::ControlFlow;
use std::process::{Command, Stdio};

use gridlet::queens::{self, Scope, Search};
use gridlet::unstable::{Cpu, count_on, list_in_order_on, solve_fast_on};
use gridlet::{Budget, Step};
use support::{entry, race};

/// Called through a pointer for each solution, as a C callback is.
type Callback = fn(&mut Digest, &[u8]);

/// The number of solutions, and a checksum that ignores their order.
#[derive(Debug, Default, PartialEq)]
struct Digest(u64, u64);

fn absorb(digest: &mut Digest, columns: &[u8]) {
    let ends = u64::from(columns[0]) << 16 | u64::from(columns[columns.len() - 2]);
    digest.0 += 1;
    digest.1 += ends * ends + u64::from(columns[3]);
}

struct PlainSearch {
    all: u32,
    columns: [u8; 32],
    callback: Callback,
    digest: Digest,
}

impl PlainSearch {
    fn place(&mut self, row: usize, taken: u32, rightward: u32, leftward: u32) {
        if taken == self.all {
            return (self.callback)(&mut self.digest, &self.columns[..row]);
        }
        let mut open = self.all & !(taken | rightward | leftward);
        while open != 0 {
            let queen = open & open.wrapping_neg();
            open ^= queen;
            self.columns[row % 32] = queen.trailing_zeros() as u8;
            self.place(row + 1, taken | queen, (rightward | queen) << 1, (leftward | queen) >> 1);
        }
    }
}

fn list_plainly(n: usize) -> Digest {
    let (all, callback) = black_box(((1 << n) - 1, absorb as Callback));
    let mut search = PlainSearch { all, columns: [0; 32], callback, digest: Digest::default() };
    search.place(0, 0, 0, 0);
    search.digest
}

fn digest_into(digest: &mut Digest) -> impl FnMut(&[u8]) -> ControlFlow<()> {
    let callback = black_box(absorb as Callback);
    move |columns| {
        callback(digest, columns);
        ControlFlow::Continue(())
    }
}

fn list_in_order(cpu: Cpu, n: usize) -> Digest {
    let (mut digest, mut search) =
        (Digest::default(), Search::new(black_box(n), Scope::All).unwrap());
    let end =
        list_in_order_on(cpu, &mut search, &mut Budget::new(u32::MAX), digest_into(&mut digest));
    assert_eq!(end, Step::Finished);
    digest
}

/// The text is thrown away, since a reader of it would need a core too. The tests compare it.
fn list_by_command(threads: &str, options: &[&str]) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlet"));
    command.args(["queens", "solve", "16", "--threads", threads]).args(options);
    support::output(command.stdout(Stdio::null()));
}

fn list_fast(cpu: Cpu, n: usize, kib: usize) -> Digest {
    let (mut digest, mut workspace) = (Digest::default(), vec![0; kib * 128]);
    solve_fast_on(cpu, black_box(n), Scope::All, &mut workspace, digest_into(&mut digest)).unwrap();
    digest
}

/// Counts the solutions up to a limit, and checks one in 1,024.
fn list_some(cpu: Cpu, n: usize, limit: u64) -> u64 {
    let (mut workspace, mut seen) = (vec![0; queens::solve_fast_workspace_words(n)], 0);
    let tally = solve_fast_on(cpu, n, Scope::All, &mut workspace, |columns| {
        seen += 1;
        assert!(seen % 1024 != 0 || is_solution(columns));
        if seen < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    tally.unwrap().found
}

fn is_solution(columns: &[u8]) -> bool {
    let mut lines = [0_u64; 3];
    for (row, &column) in (0..).zip(columns) {
        lines[0] |= 1 << column;
        lines[1] |= 1 << (column + row);
        lines[2] |= 1 << (column + 31 - row);
    }
    lines.iter().all(|lines| lines.count_ones() as usize == columns.len())
}

fn count_plainly(n: usize) -> u64 {
    fn place(all: u32, taken: u32, rightward: u32, leftward: u32) -> u64 {
        if taken == all {
            return 1;
        }
        let (mut open, mut found) = (all & !(taken | rightward | leftward), 0);
        while open != 0 {
            let queen = open & open.wrapping_neg();
            open ^= queen;
            found += place(all, taken | queen, (rightward | queen) << 1, (leftward | queen) >> 1);
        }
        found
    }
    place(black_box((1 << n) - 1), 0, 0, 0)
}

fn count(cpu: Cpu, n: usize, kib: usize) -> u64 {
    count_on(cpu, black_box(n), Scope::All, &mut vec![0; kib * 128]).unwrap()
}

fn count_by_command(n: usize, threads: usize) -> u64 {
    let output =
        support::gridlet(&["queens", "count", &n.to_string(), "--threads", &threads.to_string()]);
    String::from_utf8(output).unwrap().trim().parse().unwrap()
}

fn main() {
    race_listing();
    race_counting();
    for n in 12..=17 {
        let kib = queens::count_workspace_words(n) / 128;
        race_families(&format!("each family counts, n = {n}"), 1, |cpu| count(cpu, n, kib));
    }
    race_any_order();
}

/// Whole listings, and from n = 18 fair samples: the vector kernels take the pieces of such a board
/// in a scattered order. The portable one does not, so it is timed only where it can finish.
fn race_any_order() {
    const SAMPLE: u64 = 50_000_000;
    for n in [15, 16, 17, 18, 19, 20, 22, 24, 28, 32] {
        let expected = if n <= 17 { count(Cpu::best(), n, 512) } else { SAMPLE };
        let limit = if n <= 17 { u64::MAX } else { SAMPLE };
        let list = move |cpu| assert_eq!(list_some(cpu, n, limit), expected);
        let families = Cpu::all().filter(|&cpu| n <= 16 || cpu != Cpu::Portable);
        let contestants = families.map(|cpu| entry(cpu.name(), move || list(cpu))).collect();
        // One solution takes too few nanoseconds to print, so times are for about a thousand.
        race(&format!("each family lists, n = {n}"), 3, expected as usize / 1000, contestants);
    }
}

fn race_families(title: &str, items: usize, job: impl Fn(Cpu) -> u64 + Copy) {
    race(title, 5, items, Cpu::all().map(|cpu| entry(cpu.name(), move || job(cpu))).collect());
}

fn race_counting() {
    let best = Cpu::best();
    race(
        "count, n = 16",
        3,
        1,
        vec![
            entry("plain", || count_plainly(16)),
            entry("512 KiB", || count(best, 16, 512)),
            entry("the whole command, one thread", || count_by_command(16, 1)),
            entry("64 KiB", || count(best, 16, 64)),
            entry("24 KiB", || count(best, 16, 24)),
            entry("512 KiB, portable", || count(Cpu::Portable, 16, 512)),
            entry("no workspace", || count(best, 16, 0)),
        ],
    );
    race(
        "count, n = 17",
        1,
        1,
        vec![entry("plain", || count_plainly(17)), entry("512 KiB", || count(best, 17, 512))],
    );
    race(
        "count on threads, n = 18",
        5,
        1,
        vec![entry("one", || count_by_command(18, 1)), entry("two", || count_by_command(18, 2))],
    );
}

fn race_listing() {
    for (n, rounds) in [(12, 31), (14, 5), (16, 1)] {
        let families = Cpu::all().map(|cpu| entry(cpu.name(), move || list_in_order(cpu, n)));
        let contestants = once(entry("plain", || list_plainly(n))).chain(families);
        race(&format!("list in order, n = {n}"), rounds, 1, contestants.collect());
    }
    for n in [8, 12, 16, 24, 32] {
        let search = move || Search::new(black_box(n), Scope::All).unwrap();
        let by_moves = move || search().walk(&mut Budget::new(u32::MAX)).map(<[u8]>::to_vec);
        let at_once = move || search().step(&mut Budget::new(u32::MAX)).map(<[u8]>::to_vec);
        let contestants = vec![entry("a move at a time", by_moves), entry("step", at_once)];
        race(&format!("the first in order, n = {n}"), if n < 32 { 99 } else { 3 }, 1, contestants);
    }
    for order in [&["--sorted"][..], &[]] {
        let on = |threads| entry(threads, move || list_by_command(threads, order));
        race(&format!("list on threads, n = 16 {order:?}"), 3, 1, vec![on("1"), on("2")]);
    }
    race(
        "list in any order, n = 14",
        7,
        1,
        vec![
            entry("plain", || list_plainly(14)),
            entry("solve_fast, 96 KiB", || list_fast(Cpu::best(), 14, 96)),
            entry("solve_fast, 24 KiB", || list_fast(Cpu::best(), 14, 24)),
            entry("solve_fast, portable", || list_fast(Cpu::Portable, 14, 0)),
        ],
    );
}
