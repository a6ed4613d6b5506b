//! The threads of a count, as many and with as much workspace as memory allows.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, ensure};
use gridlet::queens::{MIN_UNIT_WORKSPACE_WORDS, count_workspace_words};

use crate::terminal;

const STACK_BYTES: usize = 256 << 10;
/// What the rest of the program may still need, once the workspaces are taken.
const HEADROOM_BYTES: usize = 4 << 20;
/// Workspaces shrink to this fraction before any thread is given up.
const MAX_SHRINKING: usize = 4;

/// Calls `work` on each thread, with that thread's workspace, until it returns `None`. Meanwhile
/// `collect` takes what it sends, on this thread. Once `collect` has returned, sending gives `None`.
pub fn run<T: Send, R>(
    n: usize,
    threads: usize,
    work: impl Fn(&mut [u64], &dyn Fn(T) -> Option<()>) -> Option<()> + Sync,
    collect: impl FnOnce(Receiver<T>) -> anyhow::Result<R>,
) -> anyhow::Result<R> {
    let (workspaces, words) = workspaces(threads.max(1), count_workspace_words(n))?;
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        let mut started = 0;
        for mut workspace in workspaces {
            let (sender, work) = (sender.clone(), &work);
            let worker = move || {
                workspace.resize(words, 0);
                while work(&mut workspace, &|result| sender.send(result).ok()).is_some() {}
            };
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            match builder.spawn_scoped(scope, worker) {
                Ok(_) => started += 1,
                Err(error) => {
                    ensure!(started > 0, "cannot start a thread: {error}");
                    terminal::note(format_args!("using only {started} threads: {error}"));
                    break;
                }
            }
        }
        drop(sender);
        collect(results)
    })
}

/// Reserved but empty workspaces, and the words that each may take.
fn workspaces(
    wanted_threads: usize,
    wanted_words: usize,
) -> anyhow::Result<(Vec<Vec<u64>>, usize)> {
    let (mut threads, mut words) = (wanted_threads, wanted_words);
    let workspaces = loop {
        let can_shrink = words / 2 >= MIN_UNIT_WORKSPACE_WORDS;
        match try_workspaces(threads, words) {
            None if can_shrink && (threads == 1 || words * MAX_SHRINKING > wanted_words) => {
                words /= 2
            }
            None if threads > 1 => threads -= threads.div_ceil(4),
            tried => break tried.context("there is not enough memory to count")?,
        }
    };
    if (threads, words) != (wanted_threads, wanted_words) {
        let (kib, wanted_kib) = (words * 8 / 1024, wanted_words * 8 / 1024);
        terminal::note(format_args!(
            "memory is short: using {threads} x {kib} KiB of workspace, not {wanted_threads} x {wanted_kib} KiB"
        ));
    }
    Ok((workspaces, words))
}

fn try_workspaces(threads: usize, words: usize) -> Option<Vec<Vec<u64>>> {
    let _kept_free = try_reserve::<u8>(HEADROOM_BYTES + threads * 2 * STACK_BYTES)?;
    let mut workspaces = try_reserve(threads)?;
    for _ in 0..threads {
        workspaces.push(try_reserve(words)?);
    }
    Some(workspaces)
}

fn try_reserve<T>(len: usize) -> Option<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(len).ok()?;
    // The compiler may otherwise drop an allocation that nothing uses.
    Some(std::hint::black_box(values))
}
