//! N-Queens on every family of kernels, against the first release.

use against_released::{entry, race};
use gridlet::unstable::Cpu;

/// Runs of neighbouring units from all over the numbering, as a shard of the command gets them.
#[derive(Clone, Copy)]
struct Sample {
    runs: u64,
    run_len: u64,
}

#[derive(Clone, Copy)]
enum Job {
    Count,
    /// Counts in the least workspace that the join takes.
    CountCramped,
    CountSample(Sample),
    /// Lists so many solutions.
    List(u64),
}

/// The same jobs for either version of the library. Each returns a checksum of its answers.
macro_rules! jobs {
    ($module:ident, $library:ident) => {
        mod $module {
            use std::ops::ControlFlow::{Break, Continue};

            use $library::queens::*;
            use $library::unstable::*;

            use super::{Job, Sample, is_solution};

            pub fn run(cpu: Cpu, n: usize, job: Job) -> u64 {
                let counting_words = count_workspace_words(n);
                match job {
                    Job::Count => {
                        count_on(cpu, n, Scope::All, &mut vec![0; counting_words]).unwrap()
                    }
                    Job::CountCramped => {
                        count_on(cpu, n, Scope::All, &mut vec![0; MIN_UNIT_WORKSPACE_WORDS])
                            .unwrap()
                    }
                    Job::CountSample(sample) => {
                        count_sample(cpu, n, sample, &mut vec![0; counting_words])
                    }
                    Job::List(limit) => list(cpu, n, limit),
                }
            }

            fn count_sample(cpu: Cpu, n: usize, sample: Sample, workspace: &mut [u64]) -> u64 {
                let starts = unit_count(n).unwrap() - sample.run_len;
                let count_run = |run| {
                    let start = super::scrambled(run) % starts;
                    count_in_units_on(cpu, n, start..start + sample.run_len, workspace).unwrap()
                };
                (1..=sample.runs).map(count_run).sum()
            }

            /// Which solutions come first is free, so one in 64 is checked and all are counted.
            fn list(cpu: Cpu, n: usize, limit: u64) -> u64 {
                let (mut workspace, mut seen) = (vec![0; solve_fast_workspace_words(n)], 0_u64);
                let tally = solve_fast_on(cpu, n, Scope::All, &mut workspace, |columns| {
                    seen += 1;
                    assert!(seen % 64 != 0 || is_solution(columns));
                    if seen < limit { Continue(()) } else { Break(()) }
                });
                tally.unwrap().found
            }
        }
    };
}
jobs!(old, released);
jobs!(new, gridlet);

fn scrambled(number: u64) -> u64 {
    let spread = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (spread ^ spread >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 24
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

fn race_families(title: &str, rounds: usize, n: usize, job: Job, target: f64) {
    let mut contestants =
        vec![entry("released", || old::run(released::unstable::Cpu::best(), n, job))];
    contestants.extend(Cpu::all().map(|cpu| {
        let contestant = entry(cpu.name(), move || new::run(cpu, n, job));
        if cpu == Cpu::best() { contestant.target(target) } else { contestant }
    }));
    race(&format!("{title} {n}"), rounds, 1, contestants);
}

fn main() {
    for n in 12..=16 {
        race_families("count all of", 5, n, Job::Count, 1.0);
    }
    for n in 14..=15 {
        race_families("count in 64 KiB all of", 5, n, Job::CountCramped, 1.0);
    }
    race_families("count all of", 3, 17, Job::Count, 1.3);
    let samples = [(17, 200, 1.0), (18, 30, 1.6), (19, 100, 1.0), (20, 8, 1.6)];
    for (n, runs, target) in samples {
        race_families(
            "count shards of",
            3,
            n,
            Job::CountSample(Sample { runs, run_len: 32 }),
            target,
        );
    }
    for (n, runs) in [(22, 24), (24, 8)] {
        race_families("count shards of", 1, n, Job::CountSample(Sample { runs, run_len: 1 }), 2.5);
    }
    for n in [12, 14, 15] {
        race_families("list all of", 5, n, Job::List(u64::MAX), 1.0);
    }
    for n in 16..=18 {
        race_families("list", 5, n, Job::List(1_000_000), 1.0);
    }
    for n in 19..=24 {
        race_families("list", 3, n, Job::List(500_000), 4.0);
    }
}
