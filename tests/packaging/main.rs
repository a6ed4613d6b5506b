//! Every way into the library, each from a scratch folder outside the checkout. Those that go
//! through git see only what is committed.

#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use support::tools::{check_symbols, command, root, run};
use tempfile::{TempDir, tempdir};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const M0: (&str, &str) = ("microbit", "-mcpu=cortex-m0 -mthumb");
const M4F: (&str, &str) = ("mps2", "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16");

/// Runs a script in `folder`, with `$GRIDLET` as the checkout.
fn shell(folder: &Path, script: &str) -> Command {
    let mut shell = command("bash");
    shell.args(["-euc", script]).current_dir(folder).env("GRIDLET", root());
    shell
}

/// A scratch copy of a user's project, in `app`.
fn project() -> TempDir {
    let scratch = tempdir().unwrap();
    run(&mut shell(
        scratch.path(),
        r#"cp -R "$GRIDLET"/tests/packaging/app .; cp -R "$GRIDLET"/examples/{queens.c,firmware} app"#,
    ));
    scratch
}

fn toolchain(folder: &Path, flags: &str) -> &'static str {
    let text = format!(
        "set(CMAKE_SYSTEM_NAME Generic)\nset(CMAKE_C_COMPILER arm-none-eabi-gcc)\n\
         set(CMAKE_C_FLAGS_INIT \"{flags}\")\nset(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)\n"
    );
    fs::write(folder.join("arm.cmake"), text).unwrap();
    r#"--toolchain "$PWD/arm.cmake""#
}

/// Builds the user's project with CMake, and runs it on the host or on a board.
fn assert_app_runs(folder: &Path, prologue: &str, options: &str, board: Option<(&str, &str)>) {
    let (cross, launch) = board.map_or((String::new(), String::new()), |(name, flags)| {
        let machine = if name == "mps2" { "mps2-an386" } else { name };
        (
            format!("{} -DBOARD={name}", toolchain(folder, flags)),
            format!("timeout 60 qemu-system-arm -M {machine} -nographic -semihosting -kernel"),
        )
    });
    let script = format!(
        "{prologue}\nrm -rf build\n(cmake -S app -B build {options} {cross} && cmake --build build) >&2\n{launch} build/app"
    );
    let output = run(&mut shell(folder, &script));
    assert!(output.matches('Q').count() == 24 && output.contains("75"), "{output}");
}

#[test]
#[ignore = "needs CMake, git, the cross compilers, Rust targets and QEMU"]
fn cmake_fetches_and_builds_for_a_host_or_a_chip() {
    let options =
        r#"-DGIT_URL="file://$GRIDLET" -DGIT_COMMIT="$(git -C "$GRIDLET" rev-parse HEAD)""#;
    for board in [None, Some(M0), Some(M4F)] {
        assert_app_runs(project().path(), "", options, board);
    }
}

#[test]
#[ignore = "needs CMake and the cross compilers"]
fn cmake_asks_for_a_target_that_it_cannot_tell() {
    let scratch = tempdir().unwrap();
    let configure =
        format!(r#"cmake -S "$GRIDLET" -B build {}"#, toolchain(scratch.path(), "-mcpu=cortex-a9"));
    let refusal = shell(scratch.path(), &configure).output().unwrap();
    assert!(
        !refusal.status.success()
            && String::from_utf8_lossy(&refusal.stderr).contains("GRIDLET_RUST_TARGET")
    );
    run(&mut shell(scratch.path(), &format!("{configure} -DGRIDLET_RUST_TARGET=armv7a-none-eabi")));
}

#[test]
#[ignore = "needs CMake"]
fn cmake_installs_a_package() {
    let install = r#"(cmake -S "$GRIDLET" -B own && cmake --build own && cmake --install own --prefix prefix) >&2"#;
    assert_app_runs(project().path(), install, r#"-DCMAKE_PREFIX_PATH="$PWD/prefix""#, None);
}

#[test]
#[ignore = "needs CMake and pkg-config"]
fn make_installs_for_cmake_and_pkg_config() {
    let scratch = project();
    bundle();
    let install = r#"make -C "$GRIDLET" install DESTDIR="$PWD/stage" PREFIX="$PWD/prefix" >&2; mv "stage$PWD/prefix" ."#;
    assert_app_runs(scratch.path(), install, r#"-DCMAKE_PREFIX_PATH="$PWD/prefix""#, None);
    let script = "export PKG_CONFIG_PATH=prefix/lib/pkgconfig LD_LIBRARY_PATH=prefix/lib
        cc app/queens.c $(pkg-config --cflags --libs gridlet) -o dynamic
        pkg-config --modversion gridlet; readelf -d dynamic; ./dynamic";
    let output = run(&mut shell(scratch.path(), script));
    assert!(
        output.starts_with(VERSION)
            && output.contains("[libgridlet.so.1]")
            && output.ends_with("both hold 8\n"),
        "{output}"
    );
}

/// Builds every archive, so other tests that run make wait for it.
fn bundle() -> &'static Path {
    static BUNDLE: OnceLock<PathBuf> = OnceLock::new();
    BUNDLE.get_or_init(|| {
        run(command("make").arg("dist"));
        root().join(format!("target/c/gridlet-{VERSION}.tar.gz"))
    })
}

#[test]
#[ignore = "needs CMake, zip, the cross compilers, Rust targets and QEMU"]
fn the_bundle_links_and_runs_without_rust() {
    let scratch = project();
    let folder = scratch.path();
    run(shell(folder, r#"mkdir bundle; tar -xzf "$0" -C bundle --strip-components=1"#)
        .arg(bundle()));
    let no_rust = "export PATH=/usr/bin:/bin HOME=$PWD; if command -v cargo; then exit 1; fi";
    let (m3, m4) = (("mps2", "-mcpu=cortex-m3 -mthumb"), ("mps2", "-mcpu=cortex-m4 -mthumb"));
    for board in [None, Some(M0), Some(m3), Some(m4), Some(M4F)] {
        assert_app_runs(folder, no_rust, r#"-DCMAKE_PREFIX_PATH="$PWD/bundle""#, board);
    }
    assert_app_runs(folder, no_rust, r#"-DBUNDLE="$PWD/bundle""#, Some(M0));
    let from_arduino_folder = r#"make -s -C app/firmware run BOARD=riscv BUILD="$PWD" INCLUDE="$PWD/bundle/src" LIBRARY="$PWD/bundle/src/esp32c3/libgridlet.a""#;
    assert!(run(&mut shell(folder, &format!("{no_rust}\n{from_arduino_folder}"))).contains("75"));

    let archives = run(&mut shell(folder, "ls bundle/lib/*/libgridlet.a"));
    assert_eq!(archives.lines().count(), 7);
    archives.lines().for_each(|archive| check_symbols("nm", &folder.join(archive)));
    for file in ["library.properties", "idf_component.yml"] {
        assert!(fs::read_to_string(folder.join("bundle").join(file)).unwrap().contains(VERSION));
    }
}

#[test]
#[ignore = "needs the cross compilers, Rust targets and QEMU"]
fn firmware_links_beside_another_rust_library() {
    bundle();
    let script = r#"cp -R "$GRIDLET"/tests/packaging/second .
        cargo build --release --manifest-path second/Cargo.toml --target thumbv6m-none-eabi --target-dir out
        archives="$PWD/out/thumbv6m-none-eabi/release/libsecond.a $GRIDLET/target/c/thumbv6m-none-eabi/libgridlet.a"
        timeout 60 make -C "$GRIDLET/examples/firmware" run BUILD="$PWD" PROGRAM="$PWD/second/both.c" LIBRARY="$archives""#;
    run(&mut shell(tempdir().unwrap().path(), script));
}

#[test]
#[ignore = "needs the Rust target thumbv6m-none-eabi"]
fn a_no_std_crate_builds_with_only_the_core_dependencies() {
    let script = r#"cp -R "$GRIDLET"/tests/packaging/dependent/* .; sed -i "s|\.\./\.\./\.\.|$GRIDLET|" Cargo.toml
        cargo build --target thumbv6m-none-eabi --target-dir out; ls out/*/deps out/*/*/deps"#;
    let built = run(&mut shell(tempdir().unwrap().path(), script));
    assert!(
        built.contains("libgridlet")
            && !["cbindgen", "clap", "syn", "serde"].iter().any(|name| built.contains(name)),
        "{built}"
    );
}

#[test]
#[ignore = "needs git, and builds the command twice"]
fn cargo_packages_and_installs() {
    let scratch = tempdir().unwrap();
    let script = format!(
        r#"export CARGO_TARGET_DIR="$GRIDLET/target/packaging"
        cargo package --locked --allow-dirty --manifest-path "$GRIDLET/Cargo.toml"
        tar -xzvf "$CARGO_TARGET_DIR/package/gridlet-{VERSION}.crate"
        cargo install --debug --locked --features cli --root packaged --path gridlet-{VERSION}
        cargo install --debug --locked --features cli --root cloned --git "file://$GRIDLET" gridlet
        test "$(packaged/bin/gridlet queens count 8) $(cloned/bin/gridlet queens count 9)" = "92 352""#
    );
    for file in
        run(&mut shell(scratch.path(), &script)).lines().map(|line| line.split_once('/').unwrap().1)
    {
        let expected = [
            "src/",
            "include/",
            "Cargo.",
            "LICENSE-",
            "README.md",
            "build.rs",
            "cbindgen.toml",
            ".cargo_vcs_info.json",
        ];
        assert!(expected.iter().any(|start| file.starts_with(start)), "stray file {file}");
    }
}

#[test]
#[ignore = "needs Node and the Rust target wasm32-unknown-unknown"]
fn node_runs_the_webassembly_build() {
    run(command("make").arg("wasm"));
    let output = run(command("node")
        .args(["examples/queens.mjs", "target/c/wasm32-unknown-unknown/gridlet.wasm"]));
    assert_eq!(output, "135024\n251403\n304152\n420531\n");
}
