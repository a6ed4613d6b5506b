//! Runs make, compilers and binutils.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

pub const STRICT: [&str; 4] = ["-Wall", "-Wextra", "-Werror", "-pedantic"];

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A command that runs in the project's root, outside any make that runs the tests.
pub fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(root())
        .stdin(Stdio::null())
        .env_remove("MAKEFLAGS")
        .env_remove("MAKELEVEL");
    command
}

/// The standard output of a command that must succeed.
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (stdout, stderr) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{command:?}: {}\n{stdout}{stderr}", output.status);
    stdout.replace('\r', "")
}

/// The archive that `make lib` builds.
pub fn host_archive() -> &'static Path {
    static ARCHIVE: OnceLock<PathBuf> = OnceLock::new();
    ARCHIVE.get_or_init(|| {
        run(command("make").arg("lib"));
        root().join("target/c/host/libgridlet.a")
    })
}

/// The flash that docs/firmware.md gives in the row `name`, for its first, second or third `chip`.
/// The compiler that the page names always gives the same size, and any other may add 5%.
pub fn flash_limit(name: &str, chip: usize) -> u32 {
    let page = std::fs::read_to_string(root().join("docs/firmware.md")).unwrap();
    let row = page.lines().find(|line| line.starts_with(&format!("| {name} |")));
    let row = row.unwrap_or_else(|| panic!("docs/firmware.md has no row for {name}"));
    let figure = row.split("| ").nth(3 + chip).unwrap().split(' ').next().unwrap();
    let bytes: u32 = figure.replace(',', "").parse().unwrap();
    let is_same_compiler = run(command("rustc").arg("--version")).starts_with("rustc 1.95.");
    if is_same_compiler { bytes } else { bytes + bytes / 20 }
}

/// Compiles a C99 or C++17 program strictly and links it with the real archive.
pub fn build(source: &Path, flags: &[&str]) -> PathBuf {
    let is_c = source.extension().is_some_and(|extension| extension == "c");
    let (compiler, standard) = if is_c { ("cc", "-std=c99") } else { ("c++", "-std=c++17") };
    let name = format!("{}{}", source.file_name().unwrap().display(), flags.concat())
        .replace(['.', '/'], "_");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut compile = command(compiler);
    compile.args([standard, "-O1", "-g"]).args(STRICT).args(flags).arg("-Iinclude");
    run(compile.arg(source).arg(host_archive()).arg("-o").arg(&program));
    program
}

/// The files in a folder of the project that end in `extension`, sorted.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries =
        std::fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        entries.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(!files.is_empty(), "no .{extension} file in {folder}");
    files.sort();
    files
}

pub fn header() -> String {
    std::fs::read_to_string(root().join("include/gridlet.h")).unwrap()
}

/// Each function that the header declares, with the comment above it.
pub fn declared_functions() -> Vec<(String, String)> {
    let declaration = |paragraph: &str| {
        let (comment, code): (Vec<_>, Vec<_>) =
            paragraph.lines().partition(|line| line.starts_with("//"));
        let name = code.first()?.split_once('(')?.0.rsplit([' ', '*']).next()?;
        name.starts_with("gridlet_").then(|| (name.to_owned(), comment.concat()))
    };
    header().split("\n\n").filter_map(declaration).collect()
}

/// Checks that an archive exports exactly the header's functions, and neither holds nor calls any
/// panic, formatting or allocation code.
pub fn check_symbols(nm: &str, archive: &Path) {
    let listing = run(command(nm).arg(archive));
    // Apple's systems put an underscore before every name.
    let prefix = if listing.contains(" _gridlet_") { "_" } else { "" };
    let mut exported = BTreeSet::new();
    for line in listing.lines() {
        let [.., kind, name] = line.split_whitespace().collect::<Vec<_>>()[..] else { continue };
        let name = name.strip_prefix(prefix).unwrap_or(name);
        for banned in ["panic", "unwind", "_fail", "3fmt", "alloc", "personality"] {
            assert!(!name.contains(banned), "{} holds {name}", archive.display());
        }
        if kind == "U" {
            assert!(is_compiler_helper(name), "{} needs {name}", archive.display());
        } else if kind != kind.to_lowercase() && kind != "N" {
            exported.insert(name.to_owned());
        }
    }
    assert_eq!(exported, declared_functions().into_iter().map(|(name, _)| name).collect());
}

/// Whether a C compiler may call this by itself: `mem*`, arithmetic, a stack probe or AVR's start-up.
fn is_compiler_helper(name: &str) -> bool {
    let starts =
        ["mem", "bcmp", "bzero", "__bzero", "__aeabi_", "__chkstk", "___chkstk", "__do_copy_data"];
    let ends = ["si2", "di2", "hi3", "si3", "di3", "qi4", "hi4", "si4"];
    starts.iter().any(|start| name.starts_with(start))
        || (name.starts_with("__") && ends.iter().any(|end| name.ends_with(end)))
}
