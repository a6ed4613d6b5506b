//! The header and the host archive, as C and C++ programs meet them.

mod support;

use support::tools::{STRICT, build, check_symbols, command, files, host_archive, run};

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
#[ignore = "needs valgrind"]
fn the_c_tests_pass_under_valgrind() {
    for source in files("tests/c", "c") {
        let program = build(&source, &["-gdwarf-4"]);
        run(command("valgrind")
            .args(["--quiet", "--error-exitcode=9", "--partial-loads-ok=no"])
            .arg(program));
    }
}
