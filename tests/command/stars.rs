//! The command's verbs for coloured Queens and Star Battle.

use serde_json::{Value, json};

use crate::support::cli::{command, gridlet, gridlet_in};

const TINY: &str = "rbgg/rggg/rrgg/ryyg";
const QUARTERS: &str = "AABB/AABB/CCDD/CCDD";

fn object(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&gridlet(&format!("queens {arguments} --json"), input).out).unwrap()
}

#[test]
fn regions_are_solved_in_every_format() {
    gridlet("queens regions", TINY).prints(0, ".Q..\n...Q\nQ...\n..Q.\n");
    gridlet("queens regions --format cells", TINY).prints(0, "1 7 8 14\n");
    gridlet("queens regions --format columns", TINY).prints(0, "1 3 0 2\n");
    gridlet("queens regions --format line", TINY).prints(0, ".Q../...Q/Q.../..Q.\n");
    gridlet("queens regions --stars 2", TINY).prints(1, "unsolvable: no solution\n");
    gridlet("queens regions --stars 7", TINY).refuses("1..=6");

    let made = object("generate 10 --stars 2 --seed 1", "");
    let board = made["puzzle"].as_str().unwrap();
    assert_eq!(object("regions --stars 2", board)["cells"], made["solution"]);
    let stars = gridlet("queens regions --stars 2", board).out;
    gridlet("queens check --stars 2", format!("{board}\n\n{stars}")).prints(0, "valid\n");
    let run =
        gridlet("queens check --stars 2", format!("{board}\n\n{}", stars.replacen('.', "Q", 1)));
    assert!(run.code == 1 && run.out.starts_with("invalid: the star"), "{}", run.out);
    let svg = gridlet("queens regions --stars 2 --format svg", board).out;
    assert_eq!(svg.matches("class=\"star\"").count(), 20);
}

#[test]
fn several_solutions_are_never_passed_over_in_silence() {
    assert_eq!(gridlet("queens regions", TINY).err, "");
    for verb in ["regions", "explain"] {
        let run = gridlet(&format!("queens {verb}"), QUARTERS);
        assert!(run.code == 0 && run.err.contains("more than one solution"), "{}", run.err);
    }
    gridlet("queens grade", QUARTERS).prints(1, "multiple: more than one solution\n");
    for queen in [".Q..", "..Q."] {
        let steps =
            &object("explain", &format!("{QUARTERS}\n\n{queen}\n....\n....\n...."))["steps"];
        assert_eq!(steps[0]["technique"], "shadow");
    }
}

#[test]
fn borders_part_the_regions_in_a_drawing() {
    let mut command = command(&format!("queens regions {TINY}"));
    let coloured =
        command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").output().unwrap().stdout;
    let coloured = String::from_utf8(coloured).unwrap();
    assert!(coloured.contains("\x1B[48;2;"));
    let plain: String = coloured
        .split('\x1B')
        .map(|part| part.split_once('m').map_or(part, |(_, text)| text))
        .collect();
    let expected = "\
┌───┬───┬───────┐
│ · │ Q │ ·   · │
│   ├───┘       │
│ · │ ·   ·   Q │
│   └───┐       │
│ Q   · │ ·   · │
│   ┌───┴───┐   │
│ · │ ·   Q │ · │
└───┴───────┴───┘
";
    assert_eq!(plain, expected);
}

#[test]
fn a_game_is_explained_with_its_own_labels() {
    gridlet("queens explain --stage 1", TINY).prints(0, "Look at region b.\n");
    gridlet("queens explain --stage 2", TINY)
        .prints(0, "last-places: Look at region b. Count the open squares.\n");
    let run = gridlet("queens explain --all", TINY);
    assert!(run.code == 0 && run.out.ends_with("\nsolved: 1 7 8 14\n"), "{}", run.out);
    gridlet("queens grade", format!("{TINY}\n\nAB/BA"))
        .prints(1, "easy last-places\nunsolvable: no solution\n");

    let steps = &object("explain --all", &format!("{TINY}\n\nxQ..\n..Q.\n....\n...."))["steps"];
    assert_eq!(
        (&steps[0]["technique"], &steps[0]["mistakes"]),
        (&json!("wrong-star"), &json!([6]))
    );
    assert_eq!(steps[1]["eliminations"], json!([2, 3, 4, 5, 6, 9, 13]));
    assert_eq!(steps[2]["placements"], json!([14]));

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("es.txt"), "where=Mira {focus}.\nregion=la región {names}\n")
        .unwrap();
    let board = "r b&b g g\nr g g g\nr r g g\nr y y g\n";
    gridlet_in(folder.path(), "queens explain --stage 1 --phrases es.txt --svg hint.svg", board)
        .prints(0, "Mira la región b&b.\n");
    assert!(
        std::fs::read_to_string(folder.path().join("hint.svg"))
            .unwrap()
            .contains(">b&amp;b</text>")
    );
    gridlet("queens explain --phrases missing.txt", TINY).refuses("missing.txt");
}

#[test]
fn generated_boards_have_their_level() {
    for level in ["easy", "medium", "hard", "expert"] {
        let boards = gridlet(
            &format!("queens generate 9 --stars 2 --difficulty {level} --count 2 --seed 5"),
            "",
        );
        let grades = gridlet("queens grade --stars 2", boards.out).out;
        assert_eq!(
            Vec::from_iter(grades.lines().map(|line| line.split(' ').next().unwrap())),
            [level; 2]
        );
    }
    let lines =
        gridlet("queens generate 8 --difficulty easy --count 2 --seed 7 --format line", "").out;
    let rows =
        |seed| gridlet(&format!("queens generate 8 --difficulty easy --seed {seed}"), "").out;
    let [own, next] = [7, 8].map(|seed| rows(seed).trim().replace('\n', "/"));
    assert!(lines.starts_with(&own) && !lines.contains(&next), "{lines}");
    let array = gridlet("queens generate 5 --count 3 --format json", "").out;
    assert_eq!(serde_json::from_str::<Vec<[String; 5]>>(&array).unwrap().len(), 3);

    gridlet("queens generate 5 --difficulty expert", "").refuses("needs a size of at least 7");
    gridlet("queens generate 8 --stars 2", "")
        .refuses("with 2 stars, the board size must be at least 9");
    gridlet("queens generate 16 --stars 4", "").refuses("from 1 to 3");
    gridlet("queens generate 9 --difficulty easy --generator-version 1", "")
        .refuses("version 1 of the generator does not take difficulty");
}

#[test]
fn a_search_that_runs_out_of_time_is_undecided() {
    let empty = ["..............................."; 31].join("/");
    let run = gridlet(
        "queens complete --count --timeout 0.05",
        format!("{empty}\n\n.Q../..../..../...."),
    );
    assert!(run.code == 3 && run.out.starts_with("undecided: gave up after 0.05 s"), "{}", run.out);
    assert!(run.out.ends_with(" found so far\n1\n"), "{}", run.out);
    assert_eq!(object("complete --count --timeout 0.01", &empty)["verdict"], "undecided");
    assert_eq!(
        gridlet("queens generate 7 --difficulty expert --seed 1 --timeout 0.001", "").code,
        3
    );
    gridlet("queens regions --timeout 0", TINY).refuses("above 0");

    let run = gridlet("queens complete --count --timeout 2.5", &empty);
    assert!(run.code == 3 && run.err.contains("still searching after"), "{}", run.err);
}

#[test]
fn queens_are_drawn_above_the_regions() {
    let svg = gridlet("queens regions --format svg", TINY).out;
    assert!(svg.rfind("<rect").unwrap() < svg.find(r#"class="queen""#).unwrap(), "{svg}");
}

/// The packages and the playground store games so.
#[test]
fn a_board_line_carries_its_stars_and_marks() {
    let line = gridlet("queens generate 9 --stars 2 --seed 1 --format line", "").out;
    assert!(line.ends_with(" stars=2\n"), "{line}");
    gridlet("queens regions --count", format!("{line}{TINY}\n{line}")).prints(0, "1\n1\n1\n");

    let played = "ABCC/ACCC/AACC/ADDC marks=.x../..../..../....";
    let hint = command("queens explain").arg(played).output().unwrap().stdout;
    assert!(hint.starts_with(b"wrong-cross"), "{}", String::from_utf8_lossy(&hint));
    let both = gridlet("queens check", played.replace('x', "!"));
    assert!(both.code == 1 && both.out.contains("r1c2"), "{}", both.out);
    let marks = ["*.*......"].into_iter().chain(["........."; 8]).collect::<Vec<_>>().join("/");
    gridlet("queens check", format!("{} marks={marks}", line.trim())).prints(0, "valid\n");
    for bad in ["stars=7", "stars=two", "stars=256"] {
        gridlet("queens regions", format!("ABCC/ACCC/AACC/ADDC {bad}")).refuses("from 1 to 6");
    }
}
