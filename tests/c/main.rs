//! The header and the host archive, as C and C++ programs meet them.

#[path = "../support/mod.rs"]
mod support;

use std::collections::BTreeSet;
use std::path::Path;

use support::tools::{STRICT, build, check_symbols, command, files, host_archive, root, run};

#[test]
#[cfg(feature = "header")]
fn the_committed_header_is_current() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/gridlet.h"));
    assert!(generated == support::tools::header(), "include/gridlet.h is stale: run `make header`");
}

#[test]
fn the_header_compiles_cleanly_as_c99_and_cpp11() {
    for (compiler, language, standard) in [("cc", "c", "-std=c99"), ("c++", "c++", "-std=c++11")] {
        run(command(compiler).args(STRICT).args([
            standard,
            "-fsyntax-only",
            "-x",
            language,
            "include/gridlet.h",
        ]));
    }
}

#[test]
fn the_header_numbers_levels_and_techniques_as_rust_does() {
    use gridlet::queens::stars;
    use gridlet::sudoku;
    let header = support::tools::header().replace('_', "");
    macro_rules! check {
        ($prefix:literal, $all:expr) => {
            for &value in $all {
                let name = format!("{}{value:?}", $prefix).replace('_', "").to_uppercase();
                let line = format!("#define {name} {}\n", value as u32);
                assert!(header.contains(&line), "{line}");
            }
        };
    }
    check!("GRIDLET_SUDOKU_LEVEL", sudoku::Level::ALL);
    check!("GRIDLET_SUDOKU_TECHNIQUE", sudoku::Technique::ALL);
    check!("GRIDLET_STARS_LEVEL", stars::Level::ALL);
    check!("GRIDLET_STARS_TECHNIQUE", stars::Technique::ALL);
}

#[test]
fn the_archive_exports_only_the_api_and_cannot_panic() {
    check_symbols("nm", host_archive());
}

#[test]
fn the_c_tests_pass() {
    for source in files("tests/c", "c") {
        run(&mut command(build(&source, &[])));
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn solving_keeps_to_the_stack_that_the_header_promises() {
    run(&mut command(build(&root().join("tests/c/glibc/stack.c"), &[])));
}

#[test]
#[ignore = "needs valgrind"]
fn the_c_tests_pass_under_valgrind() {
    for source in files("tests/c", "c") {
        let program = build(&source, &["-gdwarf-4"]);
        run(command("valgrind")
            .args(["--quiet", "--error-exitcode=9", "--partial-loads-ok=no"])
            .arg(program));
    }
}

#[test]
fn the_cpp_wrapper_works_in_cpp17_without_exceptions_and_in_cpp20_with_them() {
    for flags in [&["-fno-exceptions", "-fno-rtti"][..], &["-std=c++20", "-Wshadow"]] {
        let program = build(&root().join("tests/c/wrapper.cpp"), flags);
        run(&mut command(&program));
        let needed = run(command("nm").args(["--undefined-only", "--demangle"]).arg(&program));
        assert!(!needed.contains("operator new") && !needed.contains("malloc"), "{needed}");
    }
}

const FOUR_QUEENS: &str = ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n\nsolutions: 2\n";

#[test]
fn the_c_and_cpp_examples_run() {
    let example = |name: &str| command(build(&root().join("examples").join(name), &[]));
    assert_eq!(run(example("queens.c").arg("4")), FOUR_QUEENS);
    assert_eq!(run(&mut example("valid_sudoku.c")), "valid\ninvalid: cells 1 and 9 both hold 9\n");
    assert_eq!(
        run(&mut example("queens.cpp")),
        "135024\n251403\n304152\n420531\nGRIDLET_STOPPED after 100 grids\n"
    );
}

#[test]
fn the_rust_examples_run() {
    // In this program's own profile, the library is built already.
    let program = std::env::current_exe().unwrap();
    let folder = program.iter().nth_back(2).unwrap().to_str().unwrap();
    let profile = if folder == "debug" { "dev" } else { folder };
    let example = |name: &str| {
        let mut cargo = command(env!("CARGO"));
        cargo.args(["run", "--quiet", "--all-features", "--profile", profile, "--example", name]);
        cargo
    };
    assert_eq!(run(example("queens").arg("4")), FOUR_QUEENS);
    assert_eq!(
        run(&mut example("valid_sudoku")),
        "valid\ninvalid: r1c2 and r2c1 both hold 9 in box 1\n"
    );
    assert!(run(&mut example("coach")).contains("caja"));
}

#[test]
fn the_manual_s_programs_run() {
    let output = |page: &str, language: &str| {
        let page = std::fs::read_to_string(root().join(page)).unwrap();
        let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("manual.{language}"));
        std::fs::write(&source, support::code_blocks(&page, language)[0]).unwrap();
        run(&mut command(build(&source, &[])))
    };
    assert_eq!(output("README.md", "c"), "1 3 0 2\n2 0 3 1\n");
    assert_eq!(output("docs/c-api.md", "cpp"), "4\nLook at box 1.\n");
}

/// Every prototype, constant, struct size and field offset, a line each.
fn describe_abi() -> BTreeSet<String> {
    let header = support::tools::header();
    let lines = header.lines().filter(|line| !line.trim_start().starts_with("//"));
    let (directives, code): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with('#'));
    let is_constant = |line: &&str| {
        line.starts_with("#define GRIDLET_") && !line.starts_with("#define GRIDLET_VERSION")
    };
    let mut facts: BTreeSet<_> =
        directives.into_iter().filter(is_constant).map(String::from).collect();

    let code = code
        .join(" ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace("extern \"C\" {", "");
    let (mut owner, mut prints) = (None, String::new());
    for mut statement in code.split(';').map(str::trim) {
        if let Some((name, field)) =
            statement.strip_prefix("typedef struct ").and_then(|rest| rest.split_once(" { "))
        {
            prints += &format!("printf(\"sizeof {name} = %zu\\n\", sizeof({name}));\n");
            (owner, statement) = (Some(name), field);
        }
        let field = statement.rsplit([' ', '*']).next().unwrap().split('[').next().unwrap();
        match owner {
            _ if statement.starts_with('}') => owner = None,
            Some(_) if matches!(field, "reserved" | "opaque") => {}
            Some(name) => {
                prints += &format!(
                    "printf(\"{name}: {statement} at %zu\\n\", offsetof({name}, {field}));\n"
                )
            }
            None => _ = facts.insert(statement.into()),
        }
    }
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("abi.c");
    std::fs::write(
        &source,
        format!("#include <gridlet.h>\n#include <stdio.h>\nint main(void) {{\n{prints}}}\n"),
    )
    .unwrap();
    facts.extend(run(&mut command(build(&source, &[]))).lines().map(String::from));
    facts
}

#[test]
#[cfg(target_pointer_width = "64")]
fn nothing_in_the_abi_is_removed_or_changed() {
    let (pinned, current) = (
        include_str!("../golden/abi.txt").lines().map(String::from).collect::<BTreeSet<_>>(),
        describe_abi(),
    );
    let lines = |set: &BTreeSet<String>, other| {
        set.difference(other).map(|line| format!("{line}\n")).collect::<String>()
    };
    let (lost, new) = (lines(&pinned, &current), lines(&current, &pinned));
    assert!(lost.is_empty(), "programs depend on:\n{lost}");
    assert!(new.is_empty(), "add these to tests/golden/abi.txt:\n{new}");
}
