//! Rust projects that depend on gridlet or link beside it, and the WebAssembly build.

use tempfile::tempdir;

use crate::scratch::{VERSION, archive, figure, refusal, shell};
use crate::support::tools::{command, root, run};

#[test]
#[ignore = "needs the cross compilers, Rust targets and QEMU"]
fn firmware_links_beside_another_rust_library() {
    archive("thumbv6m-none-eabi");
    let script = r#"cp -R "$GRIDLET"/tests/packaging/second .
        cargo build --release --manifest-path second/Cargo.toml --target thumbv6m-none-eabi --target-dir out
        archives="$PWD/out/thumbv6m-none-eabi/release/libsecond.a $GRIDLET/target/c/thumbv6m-none-eabi/libgridlet.a"
        timeout 60 make -C "$GRIDLET/examples/firmware" run BUILD="$PWD" PROGRAM="$PWD/second/both.c" LIBRARY="$archives""#;
    run(&mut shell(tempdir().unwrap().path(), script));
}

#[test]
#[ignore = "needs the Rust target thumbv7m-none-eabi"]
fn a_no_std_crate_gets_serde_defmt_and_the_need_of_an_allocator_only_if_it_asks() {
    let check = |folder, features| {
        let target = r#"--target thumbv7m-none-eabi --target-dir "$GRIDLET/target/packaging""#;
        shell(folder, &format!("cargo check --features '{features}' {target}"))
    };
    let scratch = tempdir().unwrap();
    let copy = r#"cp -R "$GRIDLET"/tests/packaging/dependent/* "$GRIDLET/Cargo.lock" .
        sed -i "s|\.\./\.\./\.\.|$GRIDLET|" Cargo.toml
        cargo tree --target thumbv7m-none-eabi"#;
    let crates = run(&mut shell(scratch.path(), copy));
    let extras = ["cbindgen", "clap", "defmt", "serde", "syn"];
    assert!(
        crates.contains("gridlet") && !extras.iter().any(|name| crates.contains(name)),
        "{crates}"
    );
    for features in ["", "traits"] {
        run(&mut check(scratch.path(), features));
    }
    let message = refusal(&mut check(scratch.path(), "gridlet/alloc"));
    assert!(message.contains("no global memory allocator"), "{message}");
}

#[test]
#[ignore = "needs the Rust target thumbv6m-none-eabi and QEMU"]
fn embassy_runs_another_task_at_every_pause() {
    let output = run(&mut shell(
        &root().join("examples/firmware/embassy"),
        "cargo build; timeout 60 cargo run --quiet",
    ));
    let solutions =
        "[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]\n[3, 0, 4, 1, 5, 2]\n[4, 2, 0, 5, 3, 1]\n";
    assert!(output.starts_with(solutions), "{output}");
    let (pauses, feeds) = (figure(&output, "pauses"), figure(&output, "feeds"));
    assert!(pauses > 2 && feeds + 1 >= pauses, "{output}");
}

#[test]
#[ignore = "needs git, and builds the command twice"]
fn cargo_packages_and_installs() {
    let scratch = tempdir().unwrap();
    let script = format!(
        r#"export CARGO_TARGET_DIR="$GRIDLET/target/packaging"
        cargo package --no-verify --locked --allow-dirty --manifest-path "$GRIDLET/Cargo.toml"
        tar -xzvf "$CARGO_TARGET_DIR/package/gridlet-{VERSION}.crate"
        cargo install --profile quick --locked --features cli --root packaged --path gridlet-{VERSION}
        cargo install --profile quick --locked --features cli --root cloned --git "file://$GRIDLET" gridlet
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
