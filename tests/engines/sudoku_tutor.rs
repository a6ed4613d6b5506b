//! Hints, grades and generated puzzles.

use std::collections::HashSet;

use gridlet::sudoku::{
    Cell, Flaw, Generator, Grid, Level, MAX_SENTENCE_LEN, Outcome, Request, Solver, Symmetry,
    Technique, Tutor,
};
use gridlet::{Budget, Error, GaveUp, Step};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{self, naive_sudoku as naive, seeded, sliced};

fn tutor_for(puzzle: &Grid) -> Tutor {
    let mut tutor = Tutor::new();
    tutor.start(puzzle);
    tutor
}

fn request(seed: u64, level: Option<Level>, symmetry: Symmetry) -> Request {
    let mut request = Request::new(1, seed);
    (request.level, request.symmetry) = (level, symmetry);
    request
}

fn generate(request: &Request) -> (Grid, Grid) {
    let mut generator = Generator::new();
    generator.start(request).unwrap();
    generator.generate().map(|made| (*made.puzzle, *made.solution)).unwrap()
}

fn unique_solution(puzzle: &Grid) -> Option<Grid> {
    if let Outcome::Unique(solution) = Solver::new().solve(puzzle, &mut [0; 200]) {
        Some(*solution)
    } else {
        None
    }
}

/// Follows hints to the end, checks that each makes progress and is true, and returns their techniques.
fn follow_hints(puzzle: &Grid) -> HashSet<Technique> {
    let (mut tutor, mut entries, mut used) = (tutor_for(puzzle), Grid::EMPTY, HashSet::new());
    let (solution, mut struck) = (unique_solution(puzzle).unwrap(), HashSet::new());
    while let Some(hint) = tutor.hint(&entries).unwrap() {
        used.insert(hint.technique());
        assert!(
            hint.write_sentence(&mut [0; MAX_SENTENCE_LEN]).is_ok() && !hint.cells().is_empty()
        );
        assert_ne!(hint.placement().is_some(), !hint.eliminations().is_empty(), "{puzzle}: {hint}");
        for lost in hint.eliminations() {
            assert!(!lost.digits.contains(solution[lost.cell]), "{puzzle}: {hint}");
            assert!(
                lost.digits.iter().all(|digit| struck.insert((lost.cell, digit))),
                "{puzzle}: {hint} again"
            );
        }
        if let Some(placement) = hint.placement() {
            assert_eq!(
                (placement.digit, entries[placement.cell]),
                (solution[placement.cell], 0),
                "{puzzle}: {hint}"
            );
            entries.set(placement.cell, placement.digit).unwrap();
        }
    }
    assert!(Cell::all().all(|cell| puzzle[cell] + entries[cell] == solution[cell]));
    used
}

#[test]
fn hints_are_sound_on_thousands_of_generated_puzzles() {
    let mut seen = HashSet::new();
    for seed in 0..6000 {
        let (puzzle, _) = generate(&Request::new(1, seed));
        let (used, grade) = (follow_hints(&puzzle), tutor_for(&puzzle).grade().unwrap());
        assert_eq!(used.iter().map(|technique| technique.level()).max(), Some(grade.level()));
        assert_eq!(used.iter().map(|technique| technique.score()).max(), Some(grade.score));
        seen.extend(used);
    }
    let unseen = Technique::ALL.iter().copied().filter(|technique| !seen.contains(technique));
    assert_eq!(Vec::from_iter(unseen), [Technique::Mistake]);
}

#[test]
fn a_mistake_comes_first_and_erasing_starts_the_marks_afresh() {
    let (puzzle, solution) = generate(&request(1, Some(Level::Hard), Symmetry::None));
    let (mut tutor, mut entries) = (tutor_for(&puzzle), solution);
    assert_eq!(tutor.hint(&entries), Ok(None));
    for cell in Cell::all() {
        entries.set(cell, solution[cell] % 9 + 1).unwrap();
        let hint = tutor.hint(&entries).unwrap().unwrap();
        assert_eq!((hint.technique(), hint.cells()), (Technique::Mistake, &[cell][..]));
        assert_eq!(hint.to_string(), format!("The {} in {cell} is a mistake.", entries[cell]));
        entries = solution;
    }
    assert_eq!(tutor.hint(&Grid::EMPTY), tutor_for(&puzzle).hint(&puzzle));
    assert_eq!(tutor.last_hint().unwrap().write_sentence(&mut [0; 5]), Err(Error::BufferTooShort));
}

#[test]
fn a_puzzle_that_is_not_unique_gets_no_grade() {
    let grade = |text: &str| tutor_for(&format!("{text:.<81}").parse().unwrap()).grade();
    assert!(matches!(grade("11"), Err(Flaw::Conflict(conflict)) if conflict.digit == 1));
    assert_eq!(grade("12345678.........9"), Err(Flaw::NoSolution));
    assert_eq!(grade("1"), Err(Flaw::Multiple));
    assert_eq!(
        tutor_for(&generate(&Request::new(1, 0)).1).grade().unwrap().to_string(),
        "easy 0.0 none"
    );
}

/// Stored seeds: these lines may be added to, but never changed.
#[test]
fn version_1_seeds_give_the_puzzles_that_they_always_have() {
    for fields in support::golden(include_str!("../golden/sudoku_seeds.inc")) {
        let [seed, level, symmetry] = [0, 1, 2].map(|index| fields[index].parse::<u64>().unwrap());
        let level = Level::ALL.iter().copied().find(|&known| known as u64 == level);
        assert_eq!(
            generate(&request(seed, level, Symmetry::ALL[symmetry as usize])).0.to_string(),
            fields[3]
        );
    }
}

#[test]
fn requests_that_cannot_be_met_are_reported() {
    let (mut generator, mut hopeless) =
        (Generator::new(), request(0, Some(Level::Extreme), Symmetry::QuarterTurn));
    assert_eq!(generator.start(&Request::new(255, 0)), Err(Error::UnknownVersion));
    hopeless.max_attempts = 1;
    generator.start(&hopeless).unwrap();
    assert_eq!(generator.generate(), Err(GaveUp));
}

#[test]
fn full_grids_are_not_shuffles_of_one_grid() {
    // Shuffling keeps the number of rectangles whose two digits can swap.
    let swappable = |grid: Grid| {
        let pairs = || (0..9).flat_map(|a| (0..a).map(move |b| (a, b)));
        let at = |row: usize, column: usize| grid.cells()[row * 9 + column];
        let rectangles = pairs().flat_map(|rows| pairs().map(move |columns| (rows, columns)));
        rectangles.filter(|&((r, s), (c, d))| at(r, c) == at(s, d) && at(r, d) == at(s, c)).count()
    };
    assert!(
        (0..50)
            .map(|seed| swappable(generate(&Request::new(1, seed)).1))
            .collect::<HashSet<_>>()
            .len()
            > 8
    );
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn data_hints_are_sound() {
    for set in ["kaggle", "17clue", "top1465", "hardest", "rated", "counted"] {
        for line in support::data(&format!("sudoku/{set}.txt")).lines() {
            let puzzle =
                line.split([' ', ':']).find_map(|field| field.parse::<Grid>().ok()).unwrap();
            if set != "counted" || unique_solution(&puzzle).is_some() {
                follow_hints(&puzzle);
            }
        }
    }
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn data_scores_rank_puzzles_as_sukaku_explainer_does() {
    let data = support::data("sudoku/rated.txt");
    let fields = data.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let score =
        |puzzle: &str| f64::from(tutor_for(&puzzle.parse().unwrap()).grade().unwrap().score);
    let (ours, theirs): (Vec<_>, Vec<_>) =
        fields.map(|fields| (score(fields[1]), fields[2].parse::<f64>().unwrap())).unzip();
    // Ranks, with ties shared and the mean at zero.
    let ranks = |all: &[f64]| -> Vec<f64> {
        all.iter().map(|a| all.iter().map(|b| f64::from(a.total_cmp(b) as i8)).sum()).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (ours, theirs) = (ranks(&ours), ranks(&theirs));
    let spearman = dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt();
    println!("rank correlation {spearman:.3}");
    assert!(spearman >= 0.95);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_puzzle_is_unique_symmetric_and_at_its_level_however_it_is_sliced(
        seed: u64,
        level in prop::option::of(select(Level::ALL)),
        symmetry in select(Symmetry::ALL),
        slices in vec(1..50_u32, 1..4),
    ) {
        let request = request(seed, level, symmetry);
        let (puzzle, solution) = generate(&request);
        assert_eq!(naive::solutions(puzzle.cells(), 2), [*solution.cells()]);
        let (mut generator, mut tutor, grade) = (Generator::new(), tutor_for(&puzzle), tutor_for(&puzzle).grade());
        assert!(level.is_none_or(|level| grade.unwrap().level() == level));
        for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            let images = [(row, column), (8 - row, 8 - column), (column, 8 - row), (row, 8 - column), (column, row)];
            let is_clue = |(row, column): (usize, usize)| puzzle.cells()[row * 9 + column] != 0;
            assert_eq!(is_clue((row, column)), is_clue(images[symmetry as usize]));
        }
        generator.start(&request).unwrap();
        assert_eq!(sliced(&slices, |budget| generator.step(budget).map(|made| *made.unwrap().puzzle)), [puzzle]);
        assert_eq!(sliced(&slices, |budget| tutor.grade_step(budget)), [grade]);
    }

    #[test]
    fn a_puzzle_of_any_level_and_no_symmetry_is_minimal(seed: u64) {
        let (puzzle, _) = generate(&Request::new(1, seed));
        for clue in Cell::all().filter(|&cell| puzzle[cell] != 0) {
            let mut fewer = puzzle;
            fewer.set(clue, 0).unwrap();
            assert_eq!(unique_solution(&fewer), None);
        }
    }

    #[test]
    fn hints_keep_an_ambiguous_puzzle_solvable_and_blame_only_true_mistakes(
        cells in naive::puzzles(50..=60),
        guesses in vec((0..81_usize, 1..=9_u8), 0..4),
    ) {
        let (puzzle, mut entries) = (Grid::new(&cells).unwrap(), cells);
        guesses.into_iter().filter(|&(cell, _)| cells[cell] == 0).for_each(|(cell, digit)| entries[cell] = digit);
        let is_solvable = |cells: &[u8; 81]| Solver::new().first_solution(&Grid::new(cells).unwrap(), &mut []).is_some();
        let (mut tutor, mut paused, is_unique) = (tutor_for(&puzzle), tutor_for(&puzzle), unique_solution(&puzzle).is_some());
        while let Some(hint) = tutor.hint(&Grid::new(&entries).unwrap()).inspect_err(|_| assert!(!is_solvable(&cells))).unwrap_or(None) {
            let grid = Grid::new(&entries).unwrap();
            while paused.hint_step(&grid, &mut Budget::new(3)) == Step::Paused {}
            assert_eq!(paused.last_hint(), Some(hint));
            assert_eq!(hint.technique() == Technique::Mistake, !is_solvable(&entries));
            assert!(is_unique || !matches!(hint.technique(), Technique::UniqueRectangle | Technique::BugPlusOne));
            if let Some(placement) = hint.placement() {
                entries[placement.cell.index()] = placement.digit;
                assert!(is_solvable(&entries));
            } else if hint.technique() == Technique::Mistake {
                entries[hint.cells()[0].index()] = 0;
            }
        }
        assert_eq!(naive::solves(&entries, &cells), is_solvable(&cells));
    }
}

#[test]
fn a_grade_can_be_asked_for_twice() {
    let mut tutor = tutor_for(&generate(&request(1, Some(Level::Hard), Symmetry::None)).0);
    assert_eq!([(); 2].map(|()| tutor.grade().map(|grade| grade.level())), [Ok(Level::Hard); 2]);
}

#[test]
fn with_several_solutions_a_mistake_is_judged_on_the_latest_entries() {
    let grid = |start: &str| format!("{start:.<81}").parse::<Grid>().unwrap();
    let puzzle = grid("5");
    let verdict = |tutor: &mut Tutor, entries: &Grid| {
        let mut budget = Budget::new(10_000);
        tutor
            .hint_step(entries, &mut budget)
            .map(|hint| hint.unwrap().technique() == Technique::Mistake)
    };
    assert_eq!(verdict(&mut tutor_for(&puzzle), &grid("6")), Step::Found(true));
    // The player changes an entry while the tutor is still checking the old one.
    for units in 1..150 {
        let mut tutor = tutor_for(&puzzle);
        assert_eq!(verdict(&mut tutor, &puzzle), Step::Found(false));
        let _ = tutor.hint_step(&grid("598"), &mut Budget::new(units));
        // With the search started afresh, one unit shows this clash.
        let mistake = tutor.hint_step(&grid("55"), &mut Budget::new(1));
        assert_eq!(mistake.map(|hint| hint.unwrap().technique()), Step::Found(Technique::Mistake));
        assert_eq!(verdict(&mut tutor, &grid("587")), Step::Found(false), "{units}");
        assert_eq!(verdict(&mut tutor, &grid("55")), Step::Found(true), "{units}");
    }
}
