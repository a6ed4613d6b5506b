//! The Star Battle coach.

use std::collections::{BTreeMap, HashSet};

use gridlet::queens::stars::{
    Action, Board, Coach, ENGLISH, Generator, Hint, Level, Request, Solver, Technique,
    coach_workspace_words, fast_solver_workspace_words,
};
use gridlet::{Budget, Error, Phrasebook, Stage, Step};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::star_boards::{self, Sample, warped_rows};
use crate::support::{self, data, dirty, seeded};

/// Region B is one square, and the solution is r1c2, r2c4, r3c1 and r4c3.
const TINY: &str = "ABCC/ACCC/AACC/ADDC";

fn solved(sample: Sample) -> Sample {
    let mut workspace = vec![0; fast_solver_workspace_words(sample.n)];
    let mut solver = Solver::new(&sample.board(), &mut workspace).unwrap();
    Sample { cells: sample.cells_of(solver.next_solution().unwrap()), ..sample }
}

fn generated(seed: u64, n: usize, quota: usize, level: Level) -> Sample {
    let mut workspace = dirty(coach_workspace_words(n));
    let mut generator =
        Generator::new(&Request::new(2, seed, n, quota, level), &mut workspace).unwrap();
    let regions = generator.generate().unwrap().regions.to_vec();
    solved(Sample::of_regions(quota, regions))
}

fn coach_for<'w>(sample: &Sample, board: &Board<'_>, workspace: &'w mut [u64]) -> Coach<'w> {
    Coach::new(board, &sample.rows_of(&sample.cells), workspace).unwrap()
}

fn workspace_for(sample: &Sample) -> Vec<u64> {
    dirty(coach_workspace_words(sample.n))
}

fn hints(sample: &Sample, board: &Board<'_>) -> Vec<Hint> {
    let (mut workspace, mut hints) = (workspace_for(sample), Vec::new());
    let mut coach = coach_for(sample, board, &mut workspace);
    while let Some(hint) = coach.hint() {
        hints.push(hint.clone());
        coach.follow();
    }
    hints
}

fn grade(sample: &Sample) -> Technique {
    coach_for(sample, &sample.board(), &mut workspace_for(sample)).grade()
}

/// Follows every hint. Each must be new, agree with the solution and have words.
fn play(sample: &Sample) -> Vec<Hint> {
    let (hints, mut marked, mut stars) = (hints(sample, &sample.board()), HashSet::new(), 0);
    for hint in &hints {
        assert!(!hint.targets.is_empty() && hint.focus.members != 0, "{}: {hint:?}", sample.id);
        for cell in sample.cells_of(&hint.targets) {
            assert!(marked.insert(cell), "{}: {hint:?} repeats itself", sample.id);
            let is_star = sample.cells.contains(&cell);
            assert_eq!(hint.action == Action::Place, is_star, "{}: {hint:?}", sample.id);
            stars += usize::from(is_star);
        }
        for &stage in Stage::ALL {
            let text = hint.text(stage, Phrasebook::ENGLISH).to_string();
            assert!(
                text.ends_with('.') && !text.contains(['{', '}']) && !text.contains(" ,"),
                "{text}"
            );
        }
    }
    assert_eq!(stars, sample.cells.len(), "{}", sample.id);
    hints
}

fn hardest(hints: &[Hint]) -> Technique {
    hints.iter().map(|hint| hint.technique).max_by_key(|&technique| technique as u8).unwrap()
}

proptest! {
    #![proptest_config(seeded(120))]

    /// A step that is only right because of the solution that the coach was shown would fail here.
    #[test]
    fn a_deduction_holds_in_every_solution(
        (n, quota) in prop_oneof![3 => (4..=7_usize, Just(1)), 1 => Just((9, 2))],
        changes in vec(any::<(usize, bool)>(), 40..300),
    ) {
        let mut sample = warped_rows(n, quota, &changes);
        let mut solutions = sample.naive_solutions();
        prop_assume!(!solutions.is_empty());
        sample.cells = solutions.last().unwrap().clone();
        for hint in play(&sample) {
            let agrees = |solution: &Vec<usize>| {
                let is_right = |cell| solution.contains(cell) == (hint.action == Action::Place);
                sample.cells_of(&hint.targets).iter().all(is_right)
            };
            prop_assert!(hint.technique == Technique::Reveal || solutions.iter().all(agrees), "{:?}", hint);
            solutions.retain(agrees);
        }
    }
}

#[test]
fn the_hints_need_just_the_technique_of_the_grade() {
    let mut seen = HashSet::new();
    for (n, quota, seeds) in [(9, 1, 0..2), (10, 2, 0..5)] {
        for (seed, &level) in seeds.flat_map(|seed| Level::ALL[..4].iter().map(move |l| (seed, l)))
        {
            let sample = generated(seed, n, quota, level);
            let hints = play(&sample);
            assert_eq!(hardest(&hints), grade(&sample), "{}", sample.id);
            seen.extend(hints.iter().map(|hint| hint.technique));
        }
    }
    let ladder = &Technique::ALL[..=Technique::LongChain as usize];
    assert_eq!(seen, HashSet::from_iter(ladder.iter().copied()));
}

#[test]
fn slicing_the_budget_and_asking_twice_change_nothing() {
    let sample = generated(1, 9, 2, Level::Expert);
    let mut workspace = workspace_for(&sample);
    let mut coach = coach_for(&sample, &sample.board(), &mut workspace);
    for expected in hints(&sample, &sample.board()) {
        while coach.step(&mut Budget::new(3)) == Step::Paused {}
        assert_eq!(coach.step(&mut Budget::new(0)), Step::Found(&expected));
        coach.follow();
    }
    assert_eq!(coach.step(&mut Budget::new(1)), Step::Finished);

    let mut workspace = workspace_for(&sample);
    let mut coach = coach_for(&sample, &sample.board(), &mut workspace);
    let grades = support::sliced(&[1, 7], |budget| coach.grade_step(budget));
    assert_eq!(grades, [Technique::LongChain]);
}

#[test]
fn a_saved_game_goes_on_where_it_stopped() {
    let sample = generated(2, 10, 2, Level::Hard);
    let (all, mut stars, mut crosses) = (play(&sample), Vec::new(), Vec::new());
    for hint in all {
        let (star_rows, cross_rows) = (sample.rows_of(&stars), sample.rows_of(&crosses));
        let board =
            sample.board().with_stars(&star_rows).unwrap().with_crosses(&cross_rows).unwrap();
        let mut workspace = workspace_for(&sample);
        let mut coach = coach_for(&sample, &board, &mut workspace);
        assert_eq!(coach.hint(), Some(&hint));
        let marks = if hint.action == Action::Place { &mut stars } else { &mut crosses };
        marks.extend(sample.cells_of(&hint.targets));
    }
}

#[test]
fn mistakes_come_first() {
    let sample = solved(Sample::new(1, TINY));
    let (stars, crosses) = (sample.rows_of(&[1, 6]), sample.rows_of(&[0, 14]));
    let board = sample.board().with_stars(&stars).unwrap().with_crosses(&crosses).unwrap();
    let hints = hints(&sample, &board);
    let summary = |hint: &Hint| (hint.technique, hint.action, sample.cells_of(&hint.targets));
    assert_eq!(summary(&hints[0]), (Technique::WrongStar, Action::Erase, vec![6]));
    assert_eq!(summary(&hints[1]), (Technique::WrongCross, Action::Erase, vec![14]));
    assert_eq!(summary(&hints[2]), (Technique::Shadow, Action::Cross, vec![2, 3, 4, 5, 6, 9, 13]));
}

/// Region A lies in row 1, which is as easy a step as any. But only the same of region F, in row 6,
/// leaves region E with one square.
#[test]
fn the_hint_leads_to_the_next_star() {
    let sample = solved(Sample::new(1, "AABBBB/CCCBBB/CCCDDB/CCDDDD/DDDEDD/FFDEDD"));
    let hints = hints(&sample, &sample.board());
    let focus = |hint: &Hint| (hint.technique, hint.focus.members);
    assert_eq!(focus(&hints[0]), (Technique::RegionInLine, 1 << 5));
    assert_eq!(focus(&hints[1]), (Technique::LastPlaces, 1 << 4));
}

#[test]
fn a_hint_comes_in_stages_and_in_any_language() {
    let sample = solved(Sample::new(1, TINY));
    let hint = &hints(&sample, &sample.board())[0];
    let stages = Stage::ALL.iter().map(|&stage| hint.text(stage, Phrasebook::ENGLISH).to_string());
    assert_eq!(
        Vec::from_iter(stages),
        [
            "Look at region B.",
            "Count the open squares.",
            "Nothing is open but r1c2.",
            "You still need a queen in region B, and nothing is open there but r1c2. Place a queen there."
        ]
    );
    let book = "where=Mira {focus}.\nregion=la región {names}\nregion-names=roja,azul";
    let (text, mut bytes) = (hint.text(Stage::Where, Phrasebook::new(book)), [0; 32]);
    assert_eq!(text.write(&mut bytes[..text.byte_len() - 1]), Err(Error::BufferTooShort));
    let len = text.write(&mut bytes).unwrap();
    assert_eq!(str::from_utf8(&bytes[..len]), Ok("Mira la región azul."));

    for technique in Technique::ALL {
        for suffix in ["=", ".technique=", ".cells="] {
            assert!(ENGLISH.contains(&format!("\n{technique}{suffix}")), "{technique}{suffix}");
        }
    }
}

#[test]
fn bad_input_is_an_error() {
    let sample = solved(Sample::new(1, TINY));
    let (board, solution) = (sample.board(), sample.rows_of(&sample.cells));
    let mut workspace = workspace_for(&sample);
    let error =
        |solution: &[u32], workspace: &mut [u64]| Coach::new(&board, solution, workspace).err();
    assert_eq!(error(&[1, 2, 4, 8], &mut workspace), Some(Error::NotASolution));
    assert_eq!(error(&solution[1..], &mut workspace), Some(Error::BufferTooShort));
    assert_eq!(error(&solution, &mut workspace[1..]), Some(Error::WorkspaceTooSmall));
}

fn published(most_stars: usize) -> Vec<Sample> {
    let mut samples = star_boards::star_battle(&data("queens/star_battle.txt"));
    let coloured = star_boards::coloured(&data("queens/regions.txt"));
    samples.extend(coloured.into_iter().filter(|sample| sample.solutions == 1).map(solved));
    samples.retain(|sample| sample.quota <= most_stars);
    samples
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn published_boards_are_explained_soundly_and_with_no_reveal() {
    for sample in published(3).iter().filter(|sample| sample.n < 14 || sample.label != "hard") {
        let hardest = hardest(&play(sample));
        assert_eq!(hardest, grade(sample), "{}", sample.id);
        assert_ne!(hardest, Technique::Reveal, "{}", sample.id);
    }
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn the_harder_label_has_the_higher_mean_grade() {
    let mut grades = BTreeMap::<_, Vec<_>>::new();
    for sample in published(3) {
        grades.entry((sample.n, sample.label.clone())).or_default().push(grade(&sample));
    }
    let mean = |n: usize, label: &str| {
        let grades = &grades[&(n, label.into())];
        grades.iter().map(|grade| f64::from(grade.level() as u8)).sum::<f64>() / grades.len() as f64
    };
    for (n, easier, harder) in [
        (6, "easy", "medium"),
        (8, "medium", "hard"),
        (10, "medium", "hard"),
        (14, "medium", "hard"),
    ] {
        println!("{n}: {easier} {:.2}, {harder} {:.2}", mean(n, easier), mean(n, harder));
        assert!(mean(n, easier) < mean(n, harder), "{n}");
    }
    let large = grades.iter().filter(|((n, _), _)| *n == 14).flat_map(|(_, grades)| grades);
    let reveals = large.clone().filter(|&&grade| grade == Technique::Reveal).count();
    assert!(20 * reveals <= large.count(), "{reveals}");
}
