//! What the tests here share: scratch projects, the archives, and the chips that run them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use tempfile::{TempDir, tempdir};

use crate::support::tools::{command, root, run};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A board of examples/firmware, with the processor that a user compiles for.
#[derive(Clone, Copy)]
pub struct Chip {
    pub board: &'static str,
    pub compiler: &'static str,
    pub flags: &'static str,
    machine: &'static str,
}

const fn arm(board: &'static str, machine: &'static str, flags: &'static str) -> Chip {
    Chip { board, compiler: "arm-none-eabi-gcc", flags, machine }
}

const fn riscv(flags: &'static str) -> Chip {
    Chip { board: "riscv", compiler: "riscv64-unknown-elf-gcc", flags, machine: "virt" }
}

pub const M0: Chip = arm("microbit", "microbit", "-mcpu=cortex-m0 -mthumb");
pub const M3: Chip = arm("mps2", "mps2-an385", "-mcpu=cortex-m3 -mthumb");
pub const M4: Chip = arm("mps2", "mps2-an386", "-mcpu=cortex-m4 -mthumb");
pub const M4F: Chip =
    arm("mps2", "mps2-an386", "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16");
pub const M7F: Chip =
    arm("mps2", "mps2-an500", "-mcpu=cortex-m7 -mthumb -mfloat-abi=hard -mfpu=fpv5-sp-d16");
pub const M33: Chip = arm(
    "an505",
    "mps2-an505",
    "-mcpu=cortex-m33 -mthumb -march=armv8-m.main+fp+dsp -mfloat-abi=softfp",
);
pub const M33F: Chip =
    arm("an505", "mps2-an505", "-mcpu=cortex-m33 -mthumb -mfloat-abi=hard -mfpu=fpv5-sp-d16");
pub const RV32: Chip = riscv("-march=rv32imc_zicsr_zifencei -mabi=ilp32");
pub const RV32F: Chip = riscv("-march=rv32imafc_zicsr_zifencei -mabi=ilp32f");

impl Chip {
    /// Runs an image of examples/firmware/demo.c.
    pub fn assert_demo_runs(self, image: &Path) {
        let (qemu, extra) = match self.board {
            "riscv" => ("qemu-system-riscv32", &["-bios", "none"][..]),
            _ => ("qemu-system-arm", &["-semihosting"][..]),
        };
        let mut launch = command("timeout");
        launch.args(["60", qemu, "-nographic", "-M", self.machine]).args(extra);
        assert_is_demo(&run(launch.arg("-kernel").arg(image)));
    }

    /// The lines of a CMake toolchain file.
    pub fn toolchain(self) -> String {
        bare_toolchain(self.compiler, self.flags)
    }
}

pub fn bare_toolchain(compiler: &str, flags: &str) -> String {
    format!(
        "set(CMAKE_SYSTEM_NAME Generic)\nset(CMAKE_C_COMPILER {compiler})\nset(CMAKE_C_FLAGS_INIT \"{flags}\")\n"
    )
}

/// main_job.c and the firmware's demo both print four boards of six, and a duplicate.
pub fn assert_is_demo(output: &str) {
    assert!(output.matches('Q').count() == 24 && output.contains("75"), "{output}");
}

/// Runs a script in `folder`, with `$GRIDLET` as the checkout.
pub fn shell(folder: &Path, script: &str) -> Command {
    let mut shell = command("bash");
    shell.args(["-euc", script]).current_dir(folder).env("GRIDLET", root());
    shell
}

/// All that a command that must fail has to say, on one line, since tools wrap their messages.
pub fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(!output.status.success(), "{command:?} succeeded:\n{text}");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The number in the line `name = number`.
pub fn figure(output: &str, name: &str) -> u32 {
    let number = output.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(" = "));
    number.unwrap_or_else(|| panic!("no {name} in:\n{output}")).parse().unwrap()
}

/// The archive that `make lib` builds for a target.
pub fn archive(target: &str) -> PathBuf {
    run(command("make").arg("lib").arg(format!("TARGET={target}")));
    root().join(format!("target/c/{target}/libgridlet.a"))
}

/// The bundle, unpacked from the file that users get.
pub fn bundle() -> &'static Path {
    static BUNDLE: OnceLock<PathBuf> = OnceLock::new();
    BUNDLE.get_or_init(|| {
        let (folder, name) = (Path::new(env!("CARGO_TARGET_TMPDIR")), format!("gridlet-{VERSION}"));
        let unpack = format!(r#"rm -rf {name}; tar -xzf "$GRIDLET/target/c/{name}.tar.gz""#);
        run(command("make").args(["-j2", "dist"]));
        run(&mut shell(folder, &unpack));
        folder.join(name)
    })
}

/// A scratch copy of one of the users' projects in this folder, as `app`, with the examples in it.
pub struct Project {
    scratch: TempDir,
    has_rust: bool,
}

impl Project {
    pub fn new(name: &str) -> Self {
        let project = Self { scratch: tempdir().unwrap(), has_rust: true };
        run(&mut project.shell(&format!(
            r#"cp -R "$GRIDLET/tests/packaging/{name}" app; cp -R "$GRIDLET"/{{tests/packaging/main_job.c,examples/firmware}} app"#
        )));
        project
    }

    /// A project whose scripts have `$BUNDLE`, and no Rust.
    pub fn with_bundle(name: &str) -> Self {
        Self { has_rust: false, ..Self::new(name) }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn shell(&self, script: &str) -> Command {
        if self.has_rust {
            return shell(self.scratch.path(), script);
        }
        let mut shell =
            shell(self.scratch.path(), &format!("if command -v cargo; then exit 1; fi\n{script}"));
        shell.env("BUNDLE", bundle()).env("PATH", "/usr/bin:/bin").env("HOME", self.scratch.path());
        shell
    }

    /// Configures `source` afresh with CMake, and with a toolchain file if there are lines for one.
    pub fn configure(&self, source: &str, toolchain: &str, options: &str) -> Command {
        self.write(
            "toolchain.cmake",
            &format!("{toolchain}set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)\n"),
        );
        self.shell(&format!(r#"rm -rf build; cmake -G Ninja -S {source} -B build --toolchain "$PWD/toolchain.cmake" {options}"#))
    }

    /// Builds the project `app` with CMake, and runs it.
    pub fn assert_runs_on_host(&self, options: &str) {
        run(&mut self.configure("app", "", options));
        assert_is_demo(&run(&mut self.shell("cmake --build build >&2; build/app")));
    }

    /// The same for a chip, with the chip's own toolchain file unless another is given.
    pub fn assert_runs_on(&self, chip: Chip, toolchain: Option<&str>, options: &str) {
        let options = format!("-DBOARD={} {options}", chip.board);
        run(&mut self.configure("app", toolchain.unwrap_or(&chip.toolchain()), &options));
        run(&mut self.shell("cmake --build build"));
        chip.assert_demo_runs(&self.path("build/app"));
    }
}
