//! Puzzles to order: each is unique, and the coach finds it as it was ordered.

use std::collections::BTreeSet;

use gridlet::Error;
use gridlet::sudoku::Level;
use gridlet::sudoku::variant::*;

use crate::support::{dirty, sliced};

fn order(change: impl FnOnce(&mut Order)) -> Order {
    let mut order = Order::ANY;
    change(&mut order);
    order
}

fn at_level(level: Level) -> Order {
    order(|order| order.level = Some(level))
}

fn make(rules: &str, request: &Request, order: &Order) -> Result<PuzzleBuf, NoPuzzle> {
    let mut puzzle: PuzzleBuf = rules.parse().unwrap();
    let mut workspace = dirty(Setter::fast_workspace_words(puzzle.rules(), request, order));
    Setter::new(&mut puzzle, request, order, &mut workspace).unwrap().generate()?;
    Ok(puzzle)
}

/// Asks a coach that has every technique, after a solver has shown the puzzle to be unique.
fn judge<T>(puzzle: &Puzzle, ask: impl FnOnce(&mut Coach<'_>) -> T) -> T {
    judge_with(Techniques::ALL, puzzle, ask)
}

fn judge_with<T>(
    techniques: Techniques,
    puzzle: &Puzzle,
    ask: impl FnOnce(&mut Coach<'_>) -> T,
) -> T {
    let mut workspace = vec![0; fast_solver_workspace_words(puzzle.shape().size())];
    let Outcome::Unique(solution) = Solver::new(puzzle, &mut workspace).unwrap().solve() else {
        panic!("not unique: {puzzle}");
    };
    let mut for_coach = vec![0; coach_workspace_words(puzzle.rules(), techniques)];
    ask(&mut Coach::new(puzzle, solution, CoachOptions::new(techniques), &mut for_coach).unwrap())
}

fn clues(puzzle: &Puzzle) -> usize {
    puzzle.givens().iter().filter(|&&digit| digit != 0).count()
}

#[test]
fn every_level_is_met_under_every_kind_of_rules() {
    let plain = Request::new(2, 14);
    let [mut jigsaw, mut killer] = [plain; 2];
    (jigsaw.jigsaw, killer.killer) = (true, Killer::WithGivens);
    for (rules, request, levels) in [
        ("box=3x3", plain, Level::ALL),
        ("box=3x2", plain, Level::ALL),
        ("box=3x3 rules=diagonal", plain, Level::ALL),
        ("box=3x3 rules=anti-knight", plain, Level::ALL),
        ("box=3x2 rules=non-consecutive", plain, &Level::ALL[..3]),
        ("box=3x3", jigsaw, Level::ALL),
        ("box=3x2", killer, &Level::ALL[..3]),
        ("box=4x4", plain, &Level::ALL[..3]),
    ] {
        for &level in levels {
            let puzzle = make(rules, &request, &at_level(level)).expect(rules);
            let grade = judge(&puzzle, |coach| coach.grade());
            assert!(grade.is_solved && grade.level() == level, "{level} is {grade:?}: {puzzle}");
        }
    }
}

#[test]
fn a_required_technique_is_the_hardest_and_cannot_be_done_without() {
    use Technique::*;
    for technique in [NakedSingle, Claiming, HiddenPair, XWing, UniqueRectangle, XyChain] {
        let order = order(|order| order.requires = Some(technique));
        let puzzle = make("box=3x3", &Request::new(2, 3), &order).unwrap();
        assert_eq!(judge(&puzzle, |coach| coach.grade()).hardest, Some(technique), "{puzzle}");
        let easier = Techniques::up_to(technique).without(technique);
        assert!(!judge_with(easier, &puzzle, |coach| coach.grade()).is_solved, "{puzzle}");
    }
}

#[test]
fn ratings_and_clues_fall_within_their_ranges() {
    for ratings in [15..=15, 26..=34, 42..=46, 70..=73, 83..=90] {
        let order = order(|order| order.ratings = Some(ratings.clone()));
        let puzzle = make("box=3x3", &Request::new(2, 5), &order).unwrap();
        assert!(ratings.contains(&judge(&puzzle, |coach| coach.rate()).score), "{puzzle}");
    }
    let order = order(|order| (order.level, order.clues) = (Some(Level::Easy), Some(36..=40)));
    let made = (0..40).map(|seed| make("box=3x3", &Request::new(2, seed), &order).unwrap());
    assert_eq!(made.map(|puzzle| clues(&puzzle)).collect::<BTreeSet<_>>(), (36..=40).collect());
    // An open range must not aim at more clues than there are cells.
    let mut open = Order::ANY;
    open.clues = Some(30..=u16::MAX);
    let made = (0..40).map(|seed| make("box=3x3", &Request::new(2, seed), &open).unwrap());
    let counts: BTreeSet<_> = made.map(|puzzle| clues(&puzzle)).collect();
    assert!(counts.len() > 20 && counts.iter().all(|count| (30..81).contains(count)), "{counts:?}");
}

#[test]
fn neighbouring_seeds_and_other_orders_share_no_solution() {
    let mut solutions = BTreeSet::new();
    for (seed, level) in
        [(20261225, Level::Easy), (20261226, Level::Easy), (20261225, Level::Medium)]
    {
        for number in 0..40 {
            let mut request = Request::new(2, seed);
            request.number = number;
            let puzzle = make("box=3x3", &request, &at_level(level)).unwrap();
            let mut workspace = dirty(solver_workspace_words(9));
            solutions.insert(
                Solver::new(&puzzle, &mut workspace).unwrap().first_solution().unwrap().to_vec(),
            );
        }
    }
    assert_eq!(solutions.len(), 120);
}

#[test]
fn no_workspace_or_slicing_changes_the_puzzle() {
    let (request, order) = (Request::new(2, 8), at_level(Level::Expert));
    let mut puzzle: PuzzleBuf = "box=3x3 rules=diagonal".parse().unwrap();
    let mut workspace = dirty(Setter::workspace_words(puzzle.rules(), &request, &order));
    let refused = Setter::new(&mut puzzle, &request, &order, &mut workspace[1..]).err();
    assert_eq!(refused, Some(Error::WorkspaceTooSmall));
    let mut setter = Setter::new(&mut puzzle, &request, &order, &mut workspace).unwrap();
    let made = sliced(&[1, 7, 300], |budget| {
        setter.step(budget).map(|made| made.unwrap().puzzle.to_string())
    });
    assert_eq!(made, [make("box=3x3 rules=diagonal", &request, &order).unwrap().to_string()]);
}

#[test]
fn an_impossible_order_is_refused_or_given_up() {
    use std::ops::RangeInclusive;
    let (classic, mut request) = ("box=3x3".parse::<PuzzleBuf>().unwrap(), Request::new(2, 0));
    let requiring = |technique| {
        order(|order| (order.level, order.requires) = (Some(Level::Hard), Some(technique)))
    };
    for (order, why) in [
        (order(|order| order.clues = Some(RangeInclusive::new(40, 36))), BadOrder::Clues),
        (order(|order| order.clues = Some(81..=90)), BadOrder::Clues),
        (order(|order| order.ratings = Some(0..=9)), BadOrder::Ratings),
        (requiring(Technique::XWing), BadOrder::AboveTheLevel(Technique::XWing)),
        (requiring(Technique::HouseSum), BadOrder::NeverUsed(Technique::HouseSum)),
        (requiring(Technique::Crossfire), BadOrder::NeverUsed(Technique::Crossfire)),
        (requiring(Technique::Reveal), BadOrder::NeverUsed(Technique::Reveal)),
    ] {
        assert_eq!(order.check(&request, classic.rules()), Err(why));
        let refused = Setter::new(&mut classic.clone(), &request, &order, &mut []).err();
        assert_eq!(refused, Some(Error::BadOrder));
    }
    request.max_attempts = 50;
    assert_eq!(make("box=2x2", &request, &at_level(Level::Expert)).err(), Some(NoPuzzle::GaveUp));
    let too_few = order(|order| order.clues = Some(10..=16));
    assert_eq!(make("box=3x3", &request, &too_few).err(), Some(NoPuzzle::GaveUp));
}

#[test]
#[cfg(feature = "cli")]
fn the_command_takes_orders() {
    use crate::support::cli::gridlet;
    let made =
        gridlet("sudoku generate --seed 1 --count 9 --difficulty easy --clues 36..40", "").out;
    let clues = |line: &str| line.matches(|cell: char| cell.is_ascii_digit()).count();
    assert_eq!(made.lines().filter(|line| (36..=40).contains(&clues(line))).count(), 9, "{made}");
    let made = gridlet("sudoku generate --seed 1 --rating 4.2", "").out;
    let puzzle =
        |line: String| format!("box=3x3 givens={}", line.trim()).parse::<PuzzleBuf>().unwrap();
    assert_eq!(judge(&puzzle(made), |coach| coach.rate()).score, 42);
    let made = gridlet("sudoku generate --seed 1 --requires x-wing", "").out;
    assert_eq!(judge(&puzzle(made), |coach| coach.grade()).hardest, Some(Technique::XWing));

    for (options, message) in [
        ("--size 4 --difficulty expert --attempts 30", "no puzzle met the order in 30 attempts"),
        ("--clues 40..36", "range of clues is empty"),
        ("--clues many", "such as 36..40"),
        ("--rating 7.25", "such as 7..8.5"),
        ("--requires y-wing", "x-wing, skyscraper"),
        ("--requires x-wing --difficulty easy", "x-wing makes a puzzle expert or harder"),
        ("--requires bug --rules anti-king", "bug is never a step"),
        ("--clues 30 --generator-version 1", "version 1 of the generator does not take clues"),
    ] {
        gridlet(&format!("sudoku generate --seed 1 {options}"), "").refuses(message);
    }
}
