//! Races contestants in turn, so that noise from the machine falls on all of them alike.

use std::fmt::Debug;
use std::time::{Duration, Instant};

/// One entry in a race.
pub struct Contestant<'a, T> {
    name: String,
    run: Box<dyn FnMut() -> T + 'a>,
}

pub fn entry<'a, T>(name: &str, run: impl FnMut() -> T + 'a) -> Contestant<'a, T> {
    Contestant { name: name.into(), run: Box::new(run) }
}

/// Whether the command line selects a race: `cargo bench -- WORD` runs those whose title has WORD.
pub fn is_selected(title: &str) -> bool {
    let mut words = std::env::args().skip(1).filter(|word| !word.starts_with('-')).peekable();
    words.peek().is_none() || words.any(|word| title.contains(&word))
}

/// Runs everyone `rounds` times, checks that all give the same answer, and prints each best time
/// per item with its ratio to the first contestant, the baseline.
pub fn race<T: PartialEq + Debug>(
    title: &str,
    rounds: usize,
    items: usize,
    mut contestants: Vec<Contestant<'_, T>>,
) {
    if !is_selected(title) {
        return;
    }
    let mut best = vec![Duration::MAX; contestants.len()];
    let mut expected = None;
    for _ in 0..rounds {
        for (contestant, best) in contestants.iter_mut().zip(&mut best) {
            let start = Instant::now();
            let answer = (contestant.run)();
            *best = start.elapsed().min(*best);
            match &expected {
                Some(expected) => assert_eq!(&answer, expected, "{} disagrees", contestant.name),
                None => expected = Some(answer),
            }
        }
    }
    println!("{title} (best of {rounds})");
    for (contestant, time) in contestants.iter().zip(&best) {
        let ratio = best[0].as_secs_f64() / time.as_secs_f64();
        let each = *time / items as u32;
        println!("  {:<40}{each:>12.2?}{ratio:>9.2}x", contestant.name);
    }
}
