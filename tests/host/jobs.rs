//! Long calls stop when they are told to, and lose nothing by it.

use gridlet::host::stars::StarBattle;
use gridlet::host::sudoku::{GenerateOptions, Generator, HintOptions, count_batch};
use gridlet::host::{Error, ErrorKind, Job, Progress, Seed, Stream, Workspace, queens};
use gridlet::queens::Scope;
use gridlet::sudoku::variant::Technique;

use crate::{COLOURED, HARDEST, SMALL, assert_refused, sudoku};

/// Stops a call at every pause, and gives its answer with the progress at each.
fn stopped_often<T>(
    mut call: impl FnMut(&mut dyn FnMut(Progress) -> bool) -> Result<T, Error>,
) -> (T, Vec<Progress>) {
    let mut pauses = Vec::new();
    loop {
        let result = call(&mut |progress| {
            pauses.push(progress);
            true
        });
        match result {
            Ok(answer) => return (answer, pauses),
            Err(error) => assert_eq!(error.kind(), ErrorKind::Stopped),
        }
    }
}

/// The progress at each pause of a job that has the same answer however often it is stopped.
#[track_caller]
fn pauses_of<T: PartialEq + std::fmt::Debug>(start: impl Fn() -> Job<T>) -> Vec<Progress> {
    let mut job = start();
    let (answer, pauses) = stopped_often(|stop| job.run_until(stop));
    assert_eq!(answer, start().run().unwrap());
    assert!(!pauses.is_empty());
    assert_refused(job.run(), ErrorKind::BadInput, "has ended");
    pauses
}

#[test]
fn a_stopped_job_goes_on_to_the_same_answer() {
    pauses_of(|| sudoku(HARDEST).grade());
    pauses_of(|| sudoku(HARDEST).hint(HintOptions::default()));
    pauses_of(|| sudoku("box=5x5").solve());
    pauses_of(|| queens::QueensBoard::new(10, &[], &[]).unwrap().count(u64::MAX));
}

#[test]
fn progress_rises() {
    for blank in ["box=3x2", "box=3x3"] {
        let counting = pauses_of(|| sudoku(blank).count(20_000));
        assert!(counting.is_sorted_by_key(|progress| progress.found));
        assert!((15_000..20_000).contains(&counting.last().unwrap().found));
    }

    let blocks = pauses_of(|| queens::count(13, Scope::All).unwrap());
    let fractions = Vec::from_iter(blocks.iter().map(|progress| progress.fraction.unwrap()));
    assert!(fractions.is_sorted() && fractions[0] < 0.1, "{fractions:?}");
    assert!((0.5..1.0).contains(fractions.last().unwrap()), "{fractions:?}");

    let mut options = GenerateOptions::default();
    options.requires = Some(Technique::XWing);
    let attempts = pauses_of(|| Generator::new(&options).unwrap().generate(Seed(1), 0));
    assert!(attempts.last().unwrap().attempts > 0);
}

#[test]
fn a_stopped_stream_goes_on_with_the_same_results() {
    let start = || -> Stream<Vec<u8>> { queens::solutions(22, Scope::All).unwrap() };
    let mut stream = start();
    let (first, pauses) = stopped_often(|stop| stream.next_until(stop));
    assert!(pauses.len() > 1);
    assert_eq!(first, start().next().transpose().unwrap());
    assert_eq!(stream.next(), start().nth(1));

    let mut solutions = sudoku(SMALL).solutions();
    assert_eq!(solutions.by_ref().count(), 1);
    assert_eq!(solutions.next(), None);
}

/// To word a hint and to draw it is work that no budget sees, and the easiest cost hardly a unit.
#[test]
fn an_explanation_asks_whether_to_stop_between_any_two_hints() {
    fn check<Hint>(mut hints: Stream<Hint>) {
        hints.next().unwrap().unwrap();
        for _ in 0..5 {
            let (hint, pauses) = stopped_often(|stop| hints.next_until(stop));
            assert!(hint.is_some() && !pauses.is_empty());
        }
    }
    check(sudoku(SMALL).explain(HintOptions::default()).run().unwrap().hints);
    check(COLOURED.parse::<StarBattle>().unwrap().explain("").run().unwrap().hints);
}

#[test]
fn a_batch_leaves_a_long_count_to_a_job() {
    let solvable = *HARDEST.parse::<gridlet::sudoku::Grid>().unwrap().cells();
    for (limit, of_blank) in [(200, Some(200)), (u64::MAX, None)] {
        let mut counts = [Some(0); 2];
        count_batch(&[solvable, [0; 81]], limit, |index, tally| {
            counts[index] = tally.unwrap().map(|tally| tally.found);
        });
        assert_eq!(counts, [Some(1), of_blank]);
    }
}

#[test]
fn open_streams_and_other_threads_share_no_memory() {
    let all = || Vec::from_iter(sudoku("box=2x2").solutions().map(Result::unwrap));
    let mut streams = [(); 3].map(|()| sudoku("box=2x2").solutions());
    for solution in std::thread::spawn(all).join().unwrap() {
        for stream in &mut streams {
            Workspace::new(1 << 12).fill(u64::MAX);
            assert_eq!(stream.next(), Some(Ok(solution.clone())));
        }
    }
    assert_eq!(all().len(), 288);
}
