//! Runs the C tests on three emulated chips, and holds flash, stack and state to their limits.
//!
//! `cargo test --test firmware -- --ignored --nocapture` prints every figure.

mod board;
mod call_graph;
mod game;
mod limits;
#[path = "../support/mod.rs"]
mod support;

use board::{BOARDS, Board, Figures, MICROBIT};
use limits::{FEATURES, FIGURE_LIMITS, SOLVER_LIMITS, STEP_LIMIT, stack_limit};
use support::tools::{check_symbols, command, declared_functions, files, flash_limit, run};

#[test]
#[ignore = "needs the cross compilers and Rust targets"]
fn the_archives_export_only_the_api_cannot_panic_and_have_no_writable_data() {
    for board in BOARDS {
        let archive = board.archive();
        check_symbols(&board.tool("nm"), &archive);
        let [_, data, bss] = board::sizes(&run(command(board.tool("size")).arg(archive)));
        assert_eq!((data, bss), (0, 0), "{} has writable data", board.name);
    }
}

#[test]
#[ignore = "needs the cross compilers and Rust targets"]
fn no_feature_takes_more_flash_than_the_manual_says() {
    let mut faults = Vec::new();
    for (column, board) in BOARDS.iter().enumerate() {
        for (feature, functions) in FEATURES {
            let (flash, limit) = (board.flash(&symbols(functions)), flash_limit(feature, column));
            let report = format!("{}: {feature}: flash {flash} of {limit}", board.name);
            println!("{report}");
            faults.extend((flash > limit).then_some(report));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[ignore = "needs the cross compilers, Rust targets and QEMU"]
fn the_demo_runs() {
    for board in BOARDS {
        let output = run(board.make().arg("run"));
        assert!(
            output.starts_with(".Q....\n...Q..\n.....Q\nQ.....\n..Q...\n....Q.\n\n"),
            "{output}"
        );
        assert_eq!(output.matches('Q').count(), 4 * 6);
        assert!(output.ends_with("a duplicate in cell 75\n"), "{output}");
    }
}

#[test]
#[ignore = "needs the cross compilers, Rust targets and QEMU"]
fn the_c_tests_pass_within_the_limits() {
    let mut faults = Vec::new();
    for board in BOARDS {
        let mut figures = Figures::new();
        for source in files("tests/c", "c") {
            board.probe(&source, &mut figures);
        }
        println!("{}", board.name);
        check_stacks(board, &figures, &mut faults);
        print_feature_stacks(&figures);
        for (name, value) in figures.iter().filter(|(name, _)| name.starts_with("figure")) {
            println!("  {name}: {value}");
        }
        let steps = figures.iter().filter(|(name, _)| name.contains("longest step"));
        let (name, longest) = steps.max_by_key(|step| step.1).expect("no step was timed");
        // A clock that stood still would meet every limit.
        if !(1..=STEP_LIMIT).contains(longest) {
            faults.push(format!("{}: {name} takes {longest} instructions", board.name));
        }
        for (name, limit) in FIGURE_LIMITS.iter().filter(|_| board.name == MICROBIT.name) {
            let value = figures[&format!("figure {name}")];
            faults.extend((value > *limit).then(|| format!("{name}: {value} is over {limit}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[ignore = "needs the cross compilers, Rust targets, QEMU and GRIDLET_DATA"]
fn the_m0_solves_the_data_sets_within_the_limits() {
    let mut faults = Vec::new();
    for (set, spacing, limit) in SOLVER_LIMITS {
        let data = support::data(&format!("sudoku/{set}.txt"));
        let sample: String =
            data.lines().step_by(spacing).map(|line| format!("\"{line}\",\n")).collect();
        let source =
            std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("solve_{set}.c"));
        let body = support::tools::root().join("tests/firmware/solve_sample.h");
        let program = format!(
            "static const char PUZZLES[][82] = {{\n{sample}}};\n#include \"{}\"\n",
            body.display()
        );
        std::fs::write(&source, program).unwrap();
        let mut figures = Figures::new();
        MICROBIT.probe(&source, &mut figures);
        let mean = figures["figure mean"];
        println!("{set}: {mean} instructions a puzzle");
        faults.extend((mean > limit).then(|| format!("{set}: {mean} is over {limit}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Every function that is not marked for hosts must have been measured, and its worst path must fit.
fn check_stacks(board: &Board, figures: &Figures, faults: &mut Vec<String>) {
    let mut functions = declared_functions();
    functions.retain(|(function, comment)| {
        !comment.contains("For hosts") && function != "gridlet_version"
    });
    let functions: Vec<_> = functions.into_iter().map(|(function, _)| function).collect();
    let relocations = run(command(board.tool("objdump")).arg("-r").arg(board.archive()));
    let graph_of = |functions: &[String]| {
        let mut graph = board.call_graph(functions);
        graph.pointed_at = call_graph::pointed_at(&relocations);
        // Only a workspace leads gridlet_queens_count to the join, and the header gives that stack.
        graph.ignore(|name| name.contains("5count4join") || name.contains("5count5units"));
        graph
    };
    let graph = graph_of(&functions);
    for function in &functions {
        let Some(&painted) = figures.get(&format!("stack {function}")) else {
            faults.push(format!("{}: no C test calls {function}", board.name));
            continue;
        };
        let worst = if graph.calls_a_pointer(function) {
            // An image of this function alone has just the functions that it can point at.
            graph_of(std::slice::from_ref(function)).deepest(function)
        } else {
            graph.deepest(function)
        };
        assert!(
            worst + PROBE_SLACK >= painted,
            "{function}: the call graph misses {painted} bytes"
        );
        if worst.max(painted) > stack_limit(function) {
            faults.push(format!(
                "{}: {function} takes {painted} bytes of stack, and may take {worst}",
                board.name
            ));
        }
    }
}

/// What painting also sees: a test's callback, or the probe's own frame.
const PROBE_SLACK: u32 = 64;

fn print_feature_stacks(figures: &Figures) {
    for (feature, functions) in FEATURES {
        let stack = |function| figures[&format!("stack {function}")];
        println!("  {feature}: stack {}", symbols(functions).iter().map(stack).max().unwrap());
    }
}

fn symbols(functions: &str) -> Vec<String> {
    functions.split(' ').map(|name| format!("gridlet_{name}")).collect()
}
