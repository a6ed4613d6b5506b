//! Building from source with CMake, and installing with CMake or make.

use crate::scratch::{M0, M4F, Project, VERSION, bare_toolchain, refusal};
use crate::support::tools::run;

const SHARED_CARGO: &str = r#"-DGRIDLET_CARGO_DIR="$GRIDLET/target/c""#;
const PREFIX: &str = r#"-DCMAKE_PREFIX_PATH="$PWD/prefix""#;

#[test]
#[ignore = "needs CMake, git, the cross compilers, Rust targets and QEMU"]
fn fetches_and_builds_for_a_chip() {
    let git = r#"-DGIT_URL="file://$GRIDLET" -DGIT_COMMIT="$(git -C "$GRIDLET" rev-parse HEAD)""#;
    Project::new("app").assert_runs_on(M0, None, git);
}

#[test]
#[ignore = "needs CMake, the cross compilers, Rust targets and QEMU"]
fn builds_a_subdirectory_even_after_a_clean() {
    let (project, options) =
        (Project::new("app"), format!(r#"-DFOLDER="$GRIDLET" {SHARED_CARGO}"#));
    project.assert_runs_on_host(&options);
    project.assert_runs_on(M4F, None, &options);
    run(&mut project.shell("cmake --build build --clean-first"));

    let avr = bare_toolchain("avr-gcc", "-mmcu=atmega328p");
    run(&mut project.configure("$GRIDLET", &avr, SHARED_CARGO));
    let listing =
        run(&mut project.shell("cmake --build build >&2; avr-objdump -f build/libgridlet.a"));
    assert!(listing.contains("architecture: avr:5,"), "{listing}");
}

/// The toolchain file of a system that Clang can compile for.
pub fn clang_for(system: &str, target: &str, more: &str) -> String {
    format!(
        "set(CMAKE_SYSTEM_NAME {system})\nset(CMAKE_SYSTEM_VERSION 1)\nset(CMAKE_C_COMPILER clang-19)\n\
         set(CMAKE_C_COMPILER_TARGET {target})\nset(CMAKE_AR ar CACHE STRING \"\")\n\
         set(CMAKE_RANLIB true CACHE STRING \"\")\nset(CMAKE_INSTALL_NAME_TOOL true)\n\
         set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)\n{more}\n"
    )
}

pub fn macos(architectures: &str) -> String {
    clang_for(
        "Darwin",
        "x86_64-apple-macos11",
        &format!("set(CMAKE_OSX_ARCHITECTURES {architectures} CACHE STRING \"\")"),
    )
}

fn gcc_for(system: &str, compiler: &str) -> String {
    format!("set(CMAKE_SYSTEM_NAME {system})\nset(CMAKE_C_COMPILER {compiler})\n")
}

#[test]
#[ignore = "needs CMake, Clang and the cross compilers"]
fn picks_the_rust_target_from_each_platform_s_flags() {
    let pi_zero = "set(CMAKE_C_FLAGS_INIT \"-march=armv6 -mfpu=vfp\")";
    let cases = [
        (String::new(), "host"),
        ("set(CMAKE_C_FLAGS_INIT -m32)\n".into(), "i686-unknown-linux-gnu"),
        (gcc_for("Linux", "aarch64-linux-gnu-gcc"), "aarch64-unknown-linux-gnu"),
        (clang_for("Linux", "armv7-linux-gnueabihf", ""), "armv7-unknown-linux-gnueabihf"),
        (clang_for("Linux", "arm-linux-gnueabihf", pi_zero), "arm-unknown-linux-gnueabihf"),
        (macos("arm64"), "aarch64-apple-darwin"),
        (macos("x86_64"), "x86_64-apple-darwin"),
        (gcc_for("Windows", "x86_64-w64-mingw32-gcc"), "x86_64-pc-windows-gnu"),
        (clang_for("Windows", "x86_64-pc-windows-msvc", ""), "x86_64-pc-windows-msvc"),
        (clang_for("Windows", "aarch64-pc-windows-msvc", ""), "aarch64-pc-windows-msvc"),
        (clang_for("Android", "aarch64-none-linux-android21", ""), "aarch64-linux-android"),
        (clang_for("Android", "armv7-none-linux-androideabi21", ""), "armv7-linux-androideabi"),
        (clang_for("Android", "x86_64-none-linux-android21", ""), "x86_64-linux-android"),
        (bare_toolchain("arm-none-eabi-gcc", "-mcpu=cortex-m23 -flto"), "thumbv6m-none-eabi"),
        (bare_toolchain("avr-gcc", "-mmcu=atmega2560"), "avr6-none"),
    ];
    let project = Project::new("app");
    for (toolchain, target) in cases {
        let output = run(&mut project.configure("$GRIDLET", &toolchain, ""));
        assert!(
            output.contains(&format!("gridlet: building for {target}\n")),
            "{toolchain}{output}"
        );
    }
}

#[test]
#[ignore = "needs CMake, Clang and the cross compilers"]
fn says_at_once_what_it_cannot_build_for() {
    let project = Project::new("app");
    let cortex_a = bare_toolchain("arm-none-eabi-gcc", "-mcpu=cortex-a9");
    let cases = [
        (cortex_a.clone(), "", "set GRIDLET_RUST_TARGET"),
        (bare_toolchain("avr-gcc", "-mmcu=attiny85"), "", "cannot tell the Rust target"),
        (
            macos("arm64"),
            "-DCMAKE_PROJECT_INCLUDE=$PWD/universal.cmake",
            "join the results with lipo",
        ),
        (
            cortex_a.clone(),
            "-DGRIDLET_RUST_TARGET=xtensa-esp32-none-elf -DGRIDLET_CARGO=/bin/false",
            "espup",
        ),
    ];
    // Only Apple's tools could pass CMake's own test of a universal build, so it is set after that.
    project.write("universal.cmake", "set(CMAKE_OSX_ARCHITECTURES arm64 x86_64)\n");
    for (toolchain, options, expected) in cases {
        let message = refusal(&mut project.configure("$GRIDLET", &toolchain, options));
        assert!(message.contains(expected), "{message}");
    }
    run(&mut project.configure("$GRIDLET", &cortex_a, "-DGRIDLET_RUST_TARGET=armv7a-none-eabi"));
}

/// Links with what pkg-config says, and gives the program's dynamic section and its output.
fn run_through_pkg_config(project: &Project) -> String {
    let script = "export PKG_CONFIG_PATH=prefix/lib/pkgconfig LD_LIBRARY_PATH=prefix/lib
        cc app/main_job.c $(pkg-config --cflags --libs gridlet) -o program
        pkg-config --modversion gridlet; readelf -d program; ./program";
    let output = run(&mut project.shell(script));
    assert!(output.starts_with(VERSION) && output.ends_with("both hold 8\n"), "{output}");
    output
}

#[test]
#[ignore = "needs CMake and pkg-config"]
fn installs_for_cmake_and_pkg_config() {
    let project = Project::new("app");
    run(&mut project.configure("$GRIDLET", "", SHARED_CARGO));
    run(&mut project.shell("cmake --build build; cmake --install build --prefix prefix"));
    project.assert_runs_on_host(PREFIX);
    run_through_pkg_config(&project);
}

fn install_with_make() -> Project {
    let project = Project::new("app");
    let install = r#"make -C "$GRIDLET" install DESTDIR="$PWD/stage" PREFIX="$PWD/prefix"; mv "stage$PWD/prefix" ."#;
    run(&mut project.shell(install));
    project
}

#[test]
#[ignore = "needs CMake, Clang, pkg-config and the cross compilers"]
fn make_installs_a_package_that_is_found_only_where_it_fits() {
    let project = install_with_make();
    project.assert_runs_on_host(&format!("{PREFIX} -DWANTED=0.0.1...{VERSION}"));
    assert!(run_through_pkg_config(&project).contains("[libgridlet.so.1]"));

    let cases = [
        (
            String::new(),
            format!("'-DWANTED=0.0.1...<{VERSION}'"),
            "compatible with requested version range",
        ),
        (String::new(), "-DWANTED=99".into(), "compatible with requested version"),
        ("set(CMAKE_C_FLAGS_INIT -m32)\n".into(), String::new(), "(8-byte pointers)"),
        (macos("x86_64"), String::new(), "and the project is for x86_64-apple-darwin"),
    ];
    for (toolchain, options, expected) in cases {
        let message =
            refusal(&mut project.configure("app", &toolchain, &format!("{PREFIX} {options}")));
        assert!(message.contains(expected), "{message}");
    }
}
