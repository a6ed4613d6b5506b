//! A game of Star Battle: its line, its moves, and the solution that the player is heading for.

use gridlet::Error;
use gridlet::queens::Square;
use gridlet::queens::stars::{
    Action, BoardBuf, Coach, LineCause, PlayersSolution, Technique, fast_solver_workspace_words,
    solver_workspace_words,
};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use crate::support::star_boards::{Sample, warped_rows};
use crate::support::{dirty, seeded, sliced};

/// A board, and the cells of the player's stars and crosses.
fn games() -> impl Strategy<Value = (Sample, Vec<usize>, Vec<usize>)> {
    let shapes = prop_oneof![6 => (1..=7_usize, Just(1)), 1 => (8..=9_usize, Just(2))];
    (shapes, vec(any::<(usize, bool)>(), 0..60)).prop_flat_map(|((n, quota), changes)| {
        let cells = |most: usize| btree_set(0..n * n, 0..=most).prop_map(Vec::from_iter);
        (Just(warped_rows(n, quota, &changes)), cells(n), cells(n * n / 3))
    })
}

fn game_of(sample: &Sample, stars: &[usize], crosses: &[usize]) -> BoardBuf {
    let (stars, crosses) = (sample.rows_of(stars), sample.rows_of(crosses));
    BoardBuf::from(&sample.board().with_stars(&stars).unwrap().with_crosses(&crosses).unwrap())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_players_solution_keeps_the_marks_that_a_naive_filter_keeps(
        (sample, stars, crosses) in games(),
        slices in vec(1..9_u32, 1..4),
    ) {
        let mut best = sample.naive_solutions();
        let total = best.len();
        let marks = stars.iter().map(|star| (star, true));
        for (cell, is_star) in marks.chain(crosses.iter().map(|cross| (cross, false))) {
            let agrees = |solution: &Vec<usize>| solution.contains(cell) == is_star;
            if best.iter().any(agrees) {
                best.retain(agrees);
            }
        }
        let game = game_of(&sample, &stars, &crosses);
        for words in [solver_workspace_words(sample.n), fast_solver_workspace_words(sample.n)] {
            let mut workspace = dirty(words);
            let goal = PlayersSolution::new(&game.board(), &mut workspace)?.solve();
            prop_assert_eq!(goal.map(|goal| goal.is_unique), (total > 0).then_some(total == 1));
            prop_assert!(goal.is_none_or(|goal| best.contains(&sample.cells_of(&goal.solution))));

            let mut search = PlayersSolution::new(&game.board(), &mut workspace)?;
            prop_assert_eq!(sliced(&slices, |budget| search.step(budget)), Vec::from_iter(goal));
        }
    }

    #[test]
    fn a_game_comes_back_from_its_line((sample, stars, crosses) in games()) {
        let game = game_of(&sample, &stars, &crosses);
        let read: BoardBuf = game.to_string().parse()?;
        prop_assert_eq!(read.board().regions(), &sample.regions);
        prop_assert_eq!(sample.cells_of(&read.board().stars()), stars);
        prop_assert_eq!(sample.cells_of(&read.board().crosses()), crosses);
        prop_assert_eq!(read, game);
    }

    #[test]
    fn a_game_that_follows_the_hints_keeps_step_with_the_coach((sample, stars, crosses) in games()) {
        let (mut game, mut workspace) = (game_of(&sample, &stars, &crosses), dirty(1000));
        let goal = PlayersSolution::new(&game.board(), &mut workspace)?.solve();
        prop_assume!(goal.is_some() && sample.quota == 1);
        let goal = goal.unwrap();
        let mut coach = Coach::new(&game.board(), goal.solution.rows(), &mut workspace)?;
        while let Some(hint) = coach.hint() {
            let before = game.clone();
            game.follow(hint)?;
            prop_assert_ne!(&game, &before);
            coach.follow();
        }
        prop_assert_eq!(game.board().stars(), goal.solution);
        prop_assert_eq!(game.board().conflict(), None);
    }
}

#[test]
fn stored_lines_are_written_as_they_were_read() {
    let largest = ["ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef"; 32].join("/") + " stars=6";
    let lines = [
        "A",
        "A marks=!",
        "BBAA/BCAA/CCDA/CDDD",
        "AABB/ACBB/CCDB/CDDD stars=2 marks=x*x./..../.!../....",
        &largest,
    ];
    for line in lines {
        assert_eq!(line.parse::<BoardBuf>().unwrap().to_string(), line);
    }
    let game: BoardBuf = lines[3].parse().unwrap();
    assert_eq!(game.board().quota(), 2);
    assert_eq!(game.board().stars().rows()[..4], [0b010, 0, 0b010, 0]);
    assert_eq!(game.board().crosses().rows()[..4], [0b101, 0, 0b010, 0]);
}

#[test]
fn regions_are_numbered_in_the_order_of_their_names() {
    let game: BoardBuf = " zzQ/7QQ/777\tmarks=*../.../... stars=1\r\n".parse().unwrap();
    assert_eq!(game.board().regions(), [2, 2, 1, 0, 1, 1, 0, 0, 0]);
    assert_eq!(game.to_string(), "CCB/ABB/AAA marks=*../.../...");
}

#[test]
fn a_bad_line_is_refused_with_its_cause_and_column() {
    let faults = [
        ("", LineCause::Size, 1),
        ("/AB", LineCause::Size, 1),
        (&"A".repeat(33), LineCause::Size, 33),
        ("AB/A", LineCause::RowLength, 5),
        ("AB/ABA", LineCause::RowLength, 6),
        ("AB", LineCause::RowCount, 3),
        ("AB/AB/AB", LineCause::RowCount, 7),
        ("Aé/AB", LineCause::RegionName, 2),
        ("AB/.B", LineCause::RegionName, 4),
        ("AB/CA", LineCause::RegionCount, 4),
        ("AA/AA", LineCause::RegionCount, 6),
        ("AB/AB stars=0", LineCause::Stars, 13),
        ("AB/AB stars=7", LineCause::Stars, 13),
        ("AB/AB stars=12", LineCause::Stars, 13),
        ("AB/AB marks=../.o", LineCause::Mark, 17),
        ("AB/AB marks=..", LineCause::RowCount, 15),
        ("AB/AB rules=knight", LineCause::UnknownField, 7),
        ("AB/AB stars=1 stars=1", LineCause::RepeatedField, 15),
    ];
    for (line, cause, column) in faults {
        let error = line.parse::<BoardBuf>().unwrap_err();
        assert_eq!((error.cause, error.column), (cause, column), "{line}");
    }
}

#[test]
fn erasing_takes_the_mark_that_the_technique_names() {
    let corner = [Square { row: 0, column: 0 }];
    let cases = [
        (Technique::WrongStar, "A marks=x"),
        (Technique::WrongCross, "A marks=*"),
        (Technique::Reveal, "A"),
    ];
    for (technique, after) in cases {
        let mut game: BoardBuf = "A marks=!".parse().unwrap();
        game.play(Action::Erase, technique, corner).unwrap();
        assert_eq!(game.to_string(), after);
    }
}

#[test]
fn a_move_off_the_board_changes_nothing() {
    let mut game: BoardBuf = "AB/AB".parse().unwrap();
    for (row, column) in [(2, 0), (1, 2), (32, 0), (1, 32)] {
        let squares = [Square { row: 0, column: 0 }, Square { row, column }];
        let result = game.play(Action::Place, Technique::Reveal, squares);
        assert_eq!(result, Err(Error::OffBoard { row: row.into() }));
        assert_eq!(game.to_string(), "AB/AB");
    }
}
