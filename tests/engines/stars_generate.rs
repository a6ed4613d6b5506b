//! Version 2 of the Queens generator.

use std::fmt::Write;

use gridlet::queens::stars::{
    Coach, Generator, Level, Outcome, Request, Solver, coach_workspace_words,
    fast_solver_workspace_words,
};
use gridlet::{Error, GaveUp};

use crate::support::star_boards::{self, Sample};
use crate::support::{Hash, data, dirty, golden, sliced};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn generate(request: &Request) -> Sample {
    let mut workspace = dirty(coach_workspace_words(request.n));
    let mut generator = Generator::new(request, &mut workspace).unwrap();
    let made = generator.generate().unwrap();
    let sample = Sample::of_regions(request.quota, made.regions.to_vec());
    Sample { cells: sample.cells_of(made.solution), ..sample }
}

fn sizes(sample: &Sample) -> Vec<usize> {
    let size =
        |region| sample.regions.iter().filter(|&&other| usize::from(other) == region).count();
    (0..sample.n).map(size).collect()
}

/// The number of connected pieces that the regions fall into.
fn pieces(Sample { n, regions, .. }: &Sample) -> usize {
    let mut piece = Vec::from_iter(0..regions.len());
    for cell in 0..regions.len() {
        let earlier = [cell.checked_sub(*n), cell.checked_sub(1).filter(|_| cell % n != 0)];
        for other in earlier.into_iter().flatten().filter(|&other| regions[other] == regions[cell])
        {
            let (from, to) = (piece[cell], piece[other]);
            piece.iter_mut().filter(|piece| **piece == from).for_each(|piece| *piece = to);
        }
    }
    std::collections::HashSet::<_>::from_iter(piece).len()
}

fn check(request: &Request) {
    let sample = generate(request);
    assert_eq!(pieces(&sample), request.n, "{request:?}");
    assert!(!sizes(&sample).contains(&1), "{request:?}");
    let firsts =
        (0..request.n as u8).map(|region| sample.regions.iter().position(|&r| r == region));
    assert!(firsts.is_sorted(), "{request:?}");

    let mut workspace = vec![0; fast_solver_workspace_words(request.n)];
    let Outcome::Unique(solution) = Solver::new(&sample.board(), &mut workspace).unwrap().solve()
    else {
        panic!("{request:?} is not unique")
    };
    assert_eq!(sample.cells_of(&solution), sample.cells);
    let mut coach = Coach::new(&sample.board(), solution.rows(), &mut workspace).unwrap();
    assert_eq!(coach.grade().level(), request.level, "{request:?}");
}

#[test]
fn every_size_and_level_is_unique_connected_and_as_hard_as_asked() {
    for (quota, n) in (1..=3).flat_map(|quota| (4..=16).map(move |n| (quota, n))) {
        for level in LEVELS {
            let request = Request::new(2, n as u64, n, quota, level);
            let is_slow =
                level == Level::Expert && ![9, 10, 14].contains(&n) || quota > 1 && n > 14;
            if request.check().is_ok() && !is_slow {
                check(&request);
            }
        }
    }
    for (seed, level) in (0..200).zip(LEVELS[..3].iter().cycle()) {
        check(&Request::new(2, seed, 6 + seed as usize % 4, 1, *level));
    }
}

#[test]
fn stored_seeds_give_their_boards_however_the_budget_is_sliced() {
    for fields in golden(include_str!("../golden/stars_seeds.inc")) {
        let number = |at: usize| fields[at].parse::<usize>().unwrap();
        let request = Request::new(
            number(0) as u32,
            number(1) as u64,
            number(2),
            number(3),
            LEVELS[number(4) - 1],
        );
        let expected = Sample::new(request.quota, fields[5].trim_end_matches('}')).regions;
        assert_eq!(generate(&request).regions, expected, "{request:?}");

        let mut workspace = vec![0; 2000];
        let mut generator = Generator::new(&request, &mut workspace).unwrap();
        let boards = sliced(&[1, 900], |budget| {
            generator.step(budget).map(|made| made.unwrap().regions.to_vec())
        });
        assert_eq!(boards, [expected], "{request:?}");
    }
}

/// Users store seeds, so no line of the golden file may ever change.
#[test]
fn a_thousand_more_seeds_give_their_boards() {
    let mut lines = String::new();
    for (n, quota, boards) in [
        (4, 1, 40),
        (5, 1, 60),
        (6, 1, 60),
        (8, 1, 60),
        (9, 1, 60),
        (12, 1, 20),
        (9, 2, 20),
        (10, 2, 20),
        (13, 3, 2),
    ] {
        for level in LEVELS {
            let mut request = Request::new(2, 0, n, quota, level);
            let is_expert = level == Level::Expert;
            let boards = if is_expert { boards / 20 } else { boards };
            if request.check().is_err() || is_expert && ![9, 10].contains(&n) {
                continue;
            }
            let mut hash = Hash::EMPTY;
            for index in 0..boards {
                request.seed = if index % 2 == 0 { index } else { u64::MAX / index };
                request.number = index % 3;
                let Sample { regions, cells, .. } = generate(&request);
                write!(hash, "{regions:?} {cells:?}").unwrap();
            }
            writeln!(lines, "{n}x{n} with {quota}, {boards} {level}: {:016x}", hash.0).unwrap();
        }
    }
    assert_eq!(lines, include_str!("../golden/stars_hashes.txt"));
}

#[test]
fn bad_requests_are_errors() {
    let error = |version, n, quota, level| Request::new(version, 0, n, quota, level).check().err();
    assert_eq!(error(255, 8, 1, Level::Easy), Some(Error::UnknownVersion));
    assert_eq!(error(2, 3, 1, Level::Easy), Some(Error::SizeTooSmall { min: 4 }));
    assert_eq!(error(2, 8, 2, Level::Easy), Some(Error::SizeTooSmall { min: 9 }));
    assert_eq!(error(2, 17, 1, Level::Easy), Some(Error::SizeTooLarge { max: 16 }));
    assert_eq!(error(2, 16, 0, Level::Easy), Some(Error::BadStars { max: 3 }));
    assert_eq!(error(2, 16, 4, Level::Easy), Some(Error::BadStars { max: 3 }));
    for (n, level) in [(4, Level::Hard), (6, Level::Expert), (16, Level::Extreme)] {
        assert_eq!(error(2, n, 1, level), Some(Error::NoSuchLevel));
    }

    let mut workspace = dirty(coach_workspace_words(8));
    let mut request = Request::new(2, 0, 8, 1, Level::Easy);
    assert_eq!(Generator::new(&request, &mut workspace[1..]).err(), Some(Error::WorkspaceTooSmall));
    request.max_attempts = 0;
    assert_eq!(Generator::new(&request, &mut workspace).unwrap().generate(), Err(GaveUp));
}

#[test]
fn neighbouring_seeds_numbers_and_levels_share_no_solution() {
    let mut solutions = std::collections::HashSet::new();
    for (seed, number) in (0..4).flat_map(|seed| (0..4).map(move |number| (seed, number))) {
        for &level in &LEVELS[..3] {
            let mut request = Request::new(2, seed, 11, 1, level);
            request.number = number;
            assert!(solutions.insert(generate(&request).cells), "{request:?}");
        }
    }
}

/// The standard deviation of the regions' sizes, over their mean, averaged over the boards.
fn spread(samples: &[Sample]) -> f64 {
    let spread = |sample: &Sample| {
        let squares: usize = sizes(sample).iter().map(|size| size.abs_diff(sample.n).pow(2)).sum();
        (squares as f64 / sample.n as f64).sqrt() / sample.n as f64
    };
    samples.iter().map(spread).sum::<f64>() / samples.len() as f64
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn regions_vary_in_size_as_published_ones_do() {
    let mut published = star_boards::star_battle(&data("queens/star_battle.txt"));
    published.extend(star_boards::coloured(&data("queens/regions.txt")));
    for (n, quota) in [(6, 1), (9, 1), (11, 1), (10, 2), (14, 3)] {
        let theirs = published.iter().filter(|sample| (sample.n, sample.quota) == (n, quota));
        let ours = (0..30).map(|seed| Request::new(2, seed, n, quota, LEVELS[seed as usize % 3]));
        let theirs = spread(&Vec::from_iter(theirs.cloned()));
        let ours = spread(&Vec::from_iter(ours.map(|request| generate(&request))));
        println!("{n} with {quota}: published {theirs:.2}, generated {ours:.2}");
        assert!((0.75..1.33).contains(&(ours / theirs)), "{n} with {quota}");
    }
}
