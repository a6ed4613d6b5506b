//! Records serialize in one form, and deserialize from that of any surface.

use std::fmt::Debug;

use gridlet::host::Seed;
use gridlet::host::queens::{Completion, QueensBoard};
use gridlet::host::stars::{self, StarBattle};
use gridlet::host::sudoku::{GenerateOptions, Generator, HintOptions, Moves, Sudoku};
use gridlet::sudoku::Level;
use gridlet::sudoku::variant::{Technique, Techniques};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

use crate::{COLOURED, HARDEST, SMALL, sudoku};

/// Checks that a record reads back from its own JSON, and from these other spellings.
#[track_caller]
fn reads<T: Serialize + DeserializeOwned + PartialEq + Debug>(record: &T, others: &[Value]) {
    for spelling in [to_value(record).unwrap()].iter().chain(others) {
        assert_eq!(&from_value::<T>(spelling.clone()).unwrap(), record, "{spelling}");
    }
}

#[test]
fn a_puzzle_is_a_line_or_an_object() {
    let game = sudoku(&format!("box=2x2 givens={SMALL} cages=3:0,1 rules=diagonal"));
    assert_eq!(to_value(&game).unwrap(), game.to_string());
    let cages = json!([{ "sum": 3, "cells": [0, 1] }]);
    let object = json!({ "givens": game.givens(), "cages": cages, "rules": ["diagonal"] });
    reads(&game, &[object, to_value(game.parts()).unwrap()]);
    assert!(from_value::<Sudoku>(json!({ "givens": SMALL, "thermometers": [] })).is_err());

    let board: StarBattle = "AB/AB stars=2 marks=*./.x".parse().unwrap();
    reads(
        &board,
        &[json!({ "regions": [3, 10, 3, 10], "stars": 2, "placed": [0], "crossed": [3] })],
    );
    reads(&QueensBoard::new(4, &[[0, 1]], &[]).unwrap(), &[json!({ "n": 4, "queens": [[0, 1]] })]);
}

#[test]
fn an_outcome_reads_in_every_spelling() {
    let unique = sudoku(SMALL).solve().run().unwrap();
    let written =
        r#"{"verdict":"unique","solution":"2143342143121234","other":null,"conflict":null}"#;
    assert_eq!(serde_json::to_string(&unique).unwrap(), written);
    reads(
        &unique,
        &[json!({ "line": 1, "verdict": "unique", "solution": unique.solution.as_deref() })],
    );

    let several = sudoku("box=2x2").solve().run().unwrap();
    reads(
        &several,
        &[json!({ "verdict": "multiple", "solutions": [&several.solution, &several.other] })],
    );

    let invalid = sudoku("11..............").solve().run().unwrap();
    let reason = "r1c1 and r1c2 both hold 1 in row 1";
    reads(
        &invalid,
        &[json!({ "verdict": "invalid", "reason": reason, "rule": "row", "cells": [0, 1] })],
    );

    let solved = COLOURED.parse::<StarBattle>().unwrap().solve().run().unwrap();
    reads(&solved, &[json!({ "verdict": "solved", "cells": solved.solution, "unique": true })]);

    let clash = QueensBoard::new(4, &[[0, 0], [1, 1]], &[]).unwrap().complete().run().unwrap();
    let mut flat = to_value(&clash.conflict).unwrap();
    flat["verdict"] = "invalid".into();
    reads::<Completion>(&clash, &[flat]);

    for bad in [
        json!({ "verdict": "undecided" }),
        json!({ "verdict": "unique" }),
        json!({ "verdict": "solved", "cells": [1], "unique": null }),
    ] {
        assert!(from_value::<stars::Outcome>(bad.clone()).is_err(), "{bad}");
    }
}

#[test]
fn hints_grades_and_new_puzzles_read_back() {
    let chain = sudoku(HARDEST).hint(HintOptions::default()).run().unwrap().unwrap();
    reads(&chain, &[]);
    assert_eq!(from_value::<Moves>(to_value(&chain).unwrap()).unwrap(), (&chain).into());
    reads(
        &sudoku(SMALL).grade().run().unwrap(),
        &[json!({ "level": "easy", "score": 1.2, "technique": "hidden-single-box" })],
    );
    reads(&sudoku(SMALL).rate().run().unwrap(), &[]);
    reads(&COLOURED.parse::<StarBattle>().unwrap().hint("").run().unwrap(), &[]);

    let generator = Generator::new(&GenerateOptions::default()).unwrap();
    let made = generator.generate(Seed(u64::MAX), 0).run().unwrap();
    let text = serde_json::to_string(&made).unwrap();
    assert!(text.contains(r#""seed":"18446744073709551615""#), "{text}");
    reads(&made, &[serde_json::from_str(&text.replace("version", "generator_version")).unwrap()]);
}

#[test]
fn a_technique_serializes_as_it_displays() {
    for technique in Technique::ALL {
        assert_eq!(to_value(technique).unwrap(), technique.to_string());
    }
    for technique in gridlet::queens::stars::Technique::ALL {
        assert_eq!(to_value(technique).unwrap(), technique.to_string());
    }
}

#[test]
fn options_deserialize_and_an_unknown_one_is_refused() {
    let techniques =
        |value| from_value::<HintOptions>(json!({ "techniques": value })).unwrap().techniques;
    assert_eq!(techniques(json!("medium")), Techniques::up_to_level(Level::Medium));
    assert_eq!(techniques(json!(["x-wing"])), Techniques::NONE.with(Technique::XWing));
    let options: GenerateOptions = from_value(json!({ "rating": [7.2, null] })).unwrap();
    assert_eq!(options.rating.unwrap().map(|end| end.map(|score| score.tenths)), [Some(72), None]);
    for bad in [
        json!({ "rating": [7.25, null] }),
        json!({ "rating": [-1, 3] }),
        json!({ "level": "easy" }),
    ] {
        assert!(from_value::<GenerateOptions>(bad.clone()).is_err(), "{bad}");
    }
}
