//! Builds and runs firmware through examples/firmware/Makefile.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use tempfile::tempdir;

use crate::call_graph::CallGraph;
use crate::support::tools::{command, root, run};

/// The largest value that the firmware printed for each name.
pub type Figures = BTreeMap<String, u32>;

pub struct Board {
    pub name: &'static str,
    target: &'static str,
    tools: &'static str,
}

pub const MICROBIT: Board =
    Board { name: "microbit", target: "thumbv6m-none-eabi", tools: "arm-none-eabi" };
pub const BOARDS: [&Board; 3] = [
    &MICROBIT,
    &Board { name: "mps2", target: "thumbv7em-none-eabihf", tools: "arm-none-eabi" },
    &Board { name: "riscv", target: "riscv32imc-unknown-none-elf", tools: "riscv64-unknown-elf" },
];

impl Board {
    pub fn tool(&self, name: &str) -> String {
        format!("{}-{name}", self.tools)
    }

    /// Builds all the archives once, so that no test reads one while another writes it.
    pub fn archive(&self) -> PathBuf {
        static BUILT: OnceLock<()> = OnceLock::new();
        BUILT.get_or_init(|| {
            for board in BOARDS {
                run(command("make").arg("lib").arg(format!("TARGET={}", board.target)));
            }
        });
        root().join(format!("target/c/{}/libgridlet.a", self.target))
    }

    pub fn make(&self) -> Command {
        let mut make = command("timeout");
        make.args(["300", "make", "--silent", "-C", "examples/firmware"]);
        make.arg(format!("BOARD={}", self.name))
            .arg(format!("LIBRARY={}", self.archive().display()));
        make
    }

    /// Runs a C test and collects the `name = value` lines that it prints.
    pub fn probe(&self, source: &Path, figures: &mut Figures) {
        let program =
            format!("PROGRAM={} ../../tests/firmware/probe.c -DFIRMWARE", source.display());
        for line in run(self.make().arg("run").arg(program)).lines() {
            let (name, value) =
                line.split_once(" = ").unwrap_or_else(|| panic!("stray output: {line}"));
            let largest = figures.entry(name.to_owned()).or_default();
            *largest = value.parse::<u32>().unwrap().max(*largest);
        }
    }

    pub fn call_graph(&self, functions: &[String]) -> CallGraph {
        let folder = tempdir().unwrap();
        self.link(functions, folder.path());
        let image = folder.path().join("footprint.elf");
        let mut objdump = command(self.tool("objdump"));
        let mut graph =
            CallGraph::new(&run(objdump.args(["-d", "--no-show-raw-insn"]).arg(&image)));
        graph.add_aliases(&run(command(self.tool("nm")).arg(&image)));
        graph
    }

    /// The flash that these functions add to an empty image, run-time helpers included.
    pub fn flash(&self, functions: &[String]) -> u32 {
        let [text, data, _] = self.link(functions, tempdir().unwrap().path());
        text + data
    }

    /// Makes `footprint.elf` in `folder` from these functions alone, and gives its [`sizes`].
    fn link(&self, functions: &[String], folder: &Path) -> [u32; 3] {
        let settings =
            [format!("SYMBOLS={}", functions.join(" ")), format!("BUILD={}", folder.display())];
        sizes(&run(self.make().arg("footprint").args(settings)))
    }
}

/// The text, data and bss sizes in the output of `size`.
pub fn sizes(output: &str) -> [u32; 3] {
    let mut numbers = output.lines().last().unwrap().split_whitespace();
    std::array::from_fn(|_| numbers.next().unwrap().parse().unwrap())
}
