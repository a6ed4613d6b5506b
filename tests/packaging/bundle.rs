//! The bundle from `make dist`, on a machine with no Rust.

use std::fs;

use crate::cmake::{clang_for, macos};
use crate::scratch::{
    M0, M3, M4, M4F, M7F, M33, M33F, Project, RV32, RV32F, VERSION, bundle, refusal,
};
use crate::support::tools::{check_symbols, command, run};

const PREFIX: &str = r#"-DCMAKE_PREFIX_PATH="$BUNDLE""#;

#[test]
#[ignore = "needs CMake, zip, the cross compilers, Rust targets and QEMU"]
fn each_archive_links_and_runs() {
    let project = Project::with_bundle("app");
    project.assert_runs_on_host(PREFIX);
    for chip in [M0, M3, M4, M4F, M7F, M33, M33F, RV32, RV32F] {
        project.assert_runs_on(chip, None, PREFIX);
    }
    project.assert_runs_on(M0, None, r#"-DFOLDER="$BUNDLE""#);
}

#[test]
#[ignore = "needs zip and the Rust targets"]
fn each_archive_holds_only_the_api_and_each_manifest_is_filled_in() {
    let archives =
        run(&mut Project::with_bundle("app").shell(r#"ls "$BUNDLE"/lib/*/libgridlet.a"#));
    assert!(archives.lines().count() >= 12, "{archives}");
    archives.lines().for_each(|archive| check_symbols("nm", archive.as_ref()));
    for file in ["idf_component.yml", "library.json", "library.properties", "meson.build"] {
        let manifest = fs::read_to_string(bundle().join(file)).unwrap();
        let is_blank = manifest.contains("=\n") || manifest.contains("@URL@");
        assert!(manifest.contains(VERSION) && !is_blank, "{manifest}");
    }
}

#[test]
#[ignore = "needs CMake, Clang, zip and the Rust targets"]
fn a_system_with_no_archive_is_told_so() {
    let project = Project::with_bundle("app");
    // A build that CMake takes for native, on a system that we do not know.
    let unknown =
        "set(CMAKE_C_COMPILER clang-19)\nset(CMAKE_C_COMPILER_TARGET x86_64-unknown-netbsd)\n";
    let cases = [
        (macos("arm64"), "no archive for aarch64-apple-darwin"),
        (
            clang_for("Android", "aarch64-none-linux-android21", ""),
            "no archive for aarch64-linux-android",
        ),
        ("set(CMAKE_C_FLAGS_INIT -m32)\n".into(), "no archive for i686-unknown-linux-gnu"),
        (unknown.into(), "no archive for this system"),
    ];
    for (toolchain, expected) in cases {
        let message = refusal(&mut project.configure("app", &toolchain, PREFIX));
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
#[ignore = "needs CMake, Clang, zip and the Rust targets"]
fn msvc_finds_an_archive_by_its_own_name() {
    let project = Project::with_bundle("app");
    let folder = "copy/lib/x86_64-pc-windows-msvc";
    run(&mut project.shell(&format!(r#"mkdir -p {folder}; cp -R "$BUNDLE"/lib/cmake copy/lib; cp -R "$BUNDLE"/include copy; touch {folder}/gridlet.lib"#)));
    let toolchain = clang_for("Windows", "x86_64-pc-windows-msvc", "");
    run(&mut project.configure("app", &toolchain, r#"-DCMAKE_PREFIX_PATH="$PWD/copy""#));
    let commands = run(&mut project.shell("ninja -C build -t commands"));
    assert!(commands.contains(&format!("{folder}/gridlet.lib")), "{commands}");

    let plan = run(command("make").args(["-n", "lib", "TARGET=x86_64-pc-windows-msvc"]));
    assert!(plan.contains("x86_64-pc-windows-msvc/gridlet.lib\n"), "{plan}");
}
