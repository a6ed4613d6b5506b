//! Long calls, which JavaScript runs a slice at a time. src/task.ts is the other end.

use gridlet::Tally;
use gridlet::host::{Error, ErrorKind, Explanation, Job, Progress, Stream};
use gridlet::text::Problem;

use crate::call::{Form, Reply, empty, json, send};

/// Asked after every slice whether to stop.
type ShouldStop<'a> = &'a mut dyn FnMut(Progress) -> bool;
type Work = Box<dyn FnMut(ShouldStop<'_>) -> Reply>;

pub struct Task {
    work: Work,
    progress: Progress,
}

/// Replies with the address of a new task.
pub fn open(work: Work) -> Reply {
    json(Box::into_raw(Box::new(Task { work, progress: Progress::default() })) as usize)
}

/// A task with one result.
pub fn job<T: 'static>(mut job: Job<T>, reply: impl Fn(T) -> Reply + 'static) -> Reply {
    open(Box::new(move |should_stop| reply(job.run_until(should_stop)?)))
}

/// A task whose result is the number of solutions.
pub fn count(tally: Job<Tally>) -> Reply {
    job(tally, |tally| json(tally.found))
}

/// A task with a result for each of a stream's.
pub fn stream<T: 'static>(mut stream: Stream<T>, reply: fn(T) -> Reply) -> Reply {
    open(Box::new(move |should_stop| or_finished(stream.next_until(should_stop)?, reply)))
}

/// A task with a result for each hint.
pub fn hints<Solution: 'static, Hint: 'static>(
    mut job: Job<Explanation<Solution, Hint>>,
    mut reply: impl FnMut(Hint) -> Reply + 'static,
) -> Reply {
    let mut hints = None;
    open(Box::new(move |should_stop| {
        let hints = match &mut hints {
            Some(hints) => hints,
            None => hints.insert(job.run_until(&mut *should_stop)?.hints),
        };
        or_finished(hints.next_until(should_stop)?, &mut reply)
    }))
}

/// A task with a result for each record of a text, so that the module never holds them all.
pub fn records<T: 'static>(
    mut records: impl Iterator<Item = Result<T, Problem>> + 'static,
    reply: fn(T) -> Reply,
) -> Reply {
    open(Box::new(move |_| or_finished(records.next(), |record| record.map_or_else(json, reply))))
}

fn or_finished<T>(result: Option<T>, reply: impl FnOnce(T) -> Reply) -> Reply {
    result.map_or_else(|| empty(Form::Finished), reply)
}

/// Does a slice of work.
#[unsafe(no_mangle)]
extern "C" fn task_step(task: &mut Task) -> Form {
    let reply = (task.work)(&mut |progress| {
        task.progress = progress;
        true
    });
    send(reply.or_else(|error: Error| match error.kind() {
        ErrorKind::Stopped => empty(Form::Paused),
        _ => Err(error),
    }))
}

#[unsafe(no_mangle)]
extern "C" fn task_progress(task: &Task) -> Form {
    send(json((task.progress.fraction, task.progress.found)))
}

#[unsafe(no_mangle)]
extern "C" fn task_close(_: Box<Task>) {}
