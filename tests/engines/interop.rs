//! Values by name, and through serde.

use std::fmt::Debug;

use gridlet::queens::stars::{self, Squares};
use gridlet::queens::{self, Scope, Search, Solution};
use gridlet::sudoku::variant::{PuzzleBuf, Shape, Techniques};
use gridlet::sudoku::{Cell, CellSet, DigitSet, Grid, House, Level, Request, Symmetry, Technique};
use gridlet::{Error, Step};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, stored: Value) {
    assert_eq!(to_value(&value).unwrap(), stored);
    assert_eq!(from_value::<T>(stored).unwrap(), value);
}

fn assert_refused<T: DeserializeOwned + Debug>(stored: &[Value]) {
    for stored in stored {
        assert!(from_value::<T>(stored.clone()).is_err(), "{stored} was accepted");
    }
}

#[test]
fn levels_and_symmetries_have_one_name_for_text_and_for_serde() {
    for &level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
        assert_stored_as(level, json!(level.to_string()));
    }
    for &symmetry in Symmetry::ALL {
        assert_eq!(symmetry.to_string().parse(), Ok(symmetry));
        assert_stored_as(symmetry, json!(symmetry.to_string()));
    }
    assert_eq!("Hard".parse(), Ok(Level::Hard));
    assert_eq!("HALF-TURN".parse(), Ok(Symmetry::HalfTurn));
    for text in ["", "har", "hard ", "3", "half turn"] {
        assert!(text.parse::<Level>().is_err() && text.parse::<Symmetry>().is_err(), "{text}");
    }
}

#[test]
fn values_are_stored_as_people_would_write_them() {
    let mut grid: Grid = LINE.parse().unwrap();
    let cell = Cell::new(2).unwrap();
    assert_stored_as(grid, json!(LINE));
    assert_stored_as(cell, json!(2));
    assert_stored_as(cell.houses(), json!([0, 11, 18]));
    assert_stored_as(grid.candidates(cell), json!([1, 2, 4]));
    grid.set(cell, 7).unwrap();
    assert_stored_as(grid.conflicting_cells(), json!([2, 4]));
    assert_stored_as(Technique::XWing, json!("x-wing"));
    assert_stored_as(Error::SizeTooLarge { max: 32 }, json!({"size-too-large": {"max": 32}}));
    let solution = Search::new(4, Scope::All).unwrap().next().unwrap();
    assert_stored_as(Step::Found(solution), json!({"found": [1, 3, 0, 2]}));
}

/// A field that is added to a request needs a default, or these stop loading.
#[test]
fn stored_requests_keep_loading() {
    let mut request = Request::new(1, 7);
    (request.level, request.symmetry) = (Some(Level::Hard), Symmetry::HalfTurn);
    let stored = json!({
        "version": 1, "seed": 7, "level": "hard", "symmetry": "half-turn", "max_attempts": 10_000
    });
    assert_eq!(from_value::<Request>(stored).unwrap(), request);

    let request = queens::Request::new(1, 7, 8);
    let stored = json!({"version": 1, "seed": 7, "n": 8, "max_attempts": request.max_attempts});
    assert_eq!(from_value::<queens::Request>(stored).unwrap(), request);
}

#[test]
fn only_valid_values_load() {
    assert_refused::<Cell>(&[json!(81), json!(-1), json!("r1c1")]);
    assert_refused::<House>(&[json!(27)]);
    assert_refused::<DigitSet>(&[json!([0]), json!([10]), json!([17]), json!(2)]);
    assert_refused::<CellSet>(&[json!([3, 81])]);
    assert_refused::<Grid>(&[json!(LINE[1..]), json!(LINE.replace('9', "x"))]);
    let too_long = json!(vec![0; 33]);
    assert_refused::<Solution>(&[json!([]), json!([0, 1]), json!([0, 255]), json!([1]), too_long]);
}

#[test]
fn variants_and_star_battle_are_stored_and_checked_too() {
    let line = format!("box=3x3 givens={LINE} rules=diagonal");
    let puzzle: PuzzleBuf = from_value(json!(line)).unwrap();
    assert_eq!(to_value(&puzzle).unwrap(), json!(puzzle.to_string()));
    assert_eq!(puzzle.to_string(), line);
    assert_stored_as(Shape::new(3, 2).unwrap(), json!([3, 2]));
    let names: Vec<_> = Techniques::ALL.iter().map(|technique| technique.to_string()).collect();
    assert_stored_as(Techniques::ALL, json!(names));
    let stored = json!({"unique": [{"row": 0, "column": 31}, {"row": 31, "column": 2}]});
    assert_eq!(to_value(from_value::<stars::Outcome>(stored.clone()).unwrap()).unwrap(), stored);

    assert_refused::<PuzzleBuf>(&[json!(format!("box=3x3 givens={LINE} rules=none-such"))]);
    assert_refused::<Shape>(&[json!([1, 1]), json!([16, 16])]);
    assert_refused::<Techniques>(&[json!(["none-such"])]);
    assert_refused::<Squares>(&[
        json!([{"row": 32, "column": 0}]),
        json!([{"row": 0, "column": 32}]),
    ]);
}
