//! The command makes the puzzles of `bindings/seeds.json`, as the Python and JavaScript packages do.

use serde_json::Value;

use crate::support::cli::gridlet;

fn flag(name: &str, value: &Value) -> String {
    let text = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
    match (name, value) {
        ("number", number) => format!("--count {}", number.as_u64().unwrap() + 1),
        ("version", version) => format!("--generator-version {version}"),
        ("clues" | "rating", range) => format!("--{name} {}..{}", range[0], range[1]),
        ("box", shape) => format!("--box {}x{}", shape[0], shape[1]),
        (_, Value::Bool(true)) => format!("--{name}"),
        (_, Value::Array(names)) => {
            format!("--{name} {}", Vec::from_iter(names.iter().map(text)).join(","))
        }
        _ => format!("--{name} {}", text(value)),
    }
}

#[test]
fn the_same_options_and_seed_give_the_same_puzzle() {
    let seeds: Value = serde_json::from_str(include_str!("../../bindings/seeds.json")).unwrap();
    for (kind, verb) in [("sudoku", "sudoku generate"), ("stars", "queens generate")] {
        for case in seeds[kind].as_array().unwrap() {
            let flags = case["options"].as_object().unwrap().iter().map(|(name, value)| {
                if (kind, name.as_str()) == ("stars", "size") {
                    value.to_string()
                } else {
                    flag(name, value)
                }
            });
            let arguments = format!("{verb} --json {}", Vec::from_iter(flags).join(" "));
            let run = gridlet(&arguments, "");
            let made: Value =
                serde_json::from_str(run.out.lines().last().expect(&arguments)).unwrap();
            let stars = format!(" stars={}", case["options"]["stars"]);
            let puzzle = made["puzzle"].as_str().unwrap().trim_end_matches(&stars);
            assert_eq!(puzzle, case["puzzle"], "{arguments}");
            assert_eq!(made["generator_version"], case["version"], "{arguments}");
        }
    }
}
