//! Arduino: sketches under simavr, the C tests with a 16-bit `usize`, and the library's folders.

use std::fs;
use std::path::{Path, PathBuf};

use gridlet::sudoku::{Generator, Grid, Level, Request, Tutor};
use tempfile::tempdir;

use crate::scratch::{archive, bundle, figure, refusal, shell};
use crate::support::tools::{command, declared_functions, files, flash_limit, header, root, run};

pub const LIST_AND_SOLVE: &str = "135024\n251403\n304152\n420531\nA duplicate in cell 4\n\
    534678912672195348198342567859761423426853791713924856961537284287419635345286179\n";

/// What the chip wrote to its serial port. simavr makes each line green, with a dot for CR and LF.
pub fn serial_output(simavr: &str) -> String {
    let lines = simavr.lines().filter_map(|line| line.split_once("\x1b[32m")?.1.strip_suffix(".."));
    lines.map(|line| format!("{line}\n")).collect()
}

/// `title` is the sketch's row in docs/firmware.md.
fn run_sketch(board: &str, target: &str, sketch: &str, title: &str) -> String {
    let scratch = tempdir().unwrap();
    let make = format!(
        r#"make -s -C "$GRIDLET/examples/firmware/arduino" run BOARD={board} SKETCH={sketch} BUILD="$PWD" LIBRARY="$0""#
    );
    let output = run(shell(scratch.path(), &make).arg(archive(target)));
    let sizes: Vec<u32> =
        output.split_whitespace().filter_map(|word| word.parse().ok()).take(3).collect();
    let output = serial_output(&output);
    println!(
        "{sketch} on the {board}: flash {}, static RAM {}, stack {}, {} ms",
        sizes[0] + sizes[1],
        sizes[1] + sizes[2],
        figure(&output, "stack"),
        figure(&output, "milliseconds")
    );
    let limit = flash_limit(title, 0);
    assert!(sizes[0] + sizes[1] <= limit, "{sketch} has outgrown {limit} bytes of flash");
    assert!(figure(&output, "spare RAM") >= 256, "{output}");
    output
}

#[test]
#[ignore = "needs the Arduino core, avr-gcc, simavr and Rust's sources"]
fn the_uno_lists_validates_and_solves() {
    let output =
        run_sketch("uno", "avr5-none", "ListAndSolve", "List queens, validate and solve Sudoku");
    assert!(output.starts_with(LIST_AND_SOLVE), "{output}");
}

#[test]
#[ignore = "needs the Arduino core, avr-gcc, simavr and Rust's sources"]
fn the_mega_generates_and_hints_as_the_host_does() {
    let (mut request, mut generator, mut tutor) =
        (Request::new(1, 2026), Generator::new(), Tutor::new());
    request.level = Some(Level::Medium);
    generator.start(&request).unwrap();
    let puzzle = *generator.generate().unwrap().puzzle;
    tutor.start(&puzzle);
    let hint = tutor.hint(&Grid::EMPTY).unwrap().unwrap();
    let output = run_sketch(
        "mega",
        "avr6-none",
        "GenerateAndHint",
        "Generate a medium Sudoku, and explain a hint",
    );
    assert!(output.starts_with(&format!("{puzzle}\n{hint}\n")), "{output}");
}

/// The ATmega1284P runs the Uno's archive, and has 16 KiB of RAM. simavr is slow, so of the pinned
/// seeds it gets those of Queens up to 8 × 8, and of Sudoku up to the hard level.
#[test]
#[ignore = "needs avr-gcc, simavr and Rust's sources"]
fn the_c_tests_pass_with_a_16_bit_usize() {
    let (scratch, archive) = (tempdir().unwrap(), archive("avr5-none"));
    let copy = r#"cp -R "$GRIDLET"/tests/{c,firmware,golden} .
        sed -i -E '/^\{[0-9]+u, (9|1.),/d' golden/queens_seeds.inc
        sed -i -E '/^\{[0-9]+u, [45],/d' golden/sudoku_seeds.inc"#;
    run(&mut shell(scratch.path(), copy));
    let script = r#"probe=$GRIDLET/tests/packaging/unmeasured
        avr-gcc -mmcu=atmega1284p -std=gnu99 -Os -Wall -Wextra -Werror -fdata-sections -Wl,--gc-sections -DFIRMWARE \
            -I"$GRIDLET/include" -include "$probe/probe.h" "c/${0##*/}" "$probe/avr.c" "$1" -o test.elf
        timeout 300 simavr --mcu atmega1284p --freq 16000000 test.elf 2>&1"#;
    // The first needs more RAM than that, and the second more flash.
    let too_large = ["stars.c", "variant_coach.c"];
    for source in files("tests/c", "c") {
        if too_large.iter().any(|name| source.ends_with(name)) {
            continue;
        }
        let output = run(shell(scratch.path(), script).args([&source, &archive]));
        assert_eq!(serial_output(&output), "exit status 0\n", "{}", source.display());
    }
}

/// AVR passes 18 bytes of arguments in registers. The end of the header says why more is a fault.
#[test]
fn the_header_forbids_the_mega_every_call_with_arguments_on_the_stack() {
    let bytes = |parameter: &str| match parameter {
        _ if parameter.contains(['*', '[']) => 2,
        _ if parameter.contains("64_t") => 8,
        _ if parameter.contains("32_t") => 4,
        _ => 2,
    };
    let header = header();
    let (declarations, forbidden) = header.split_once("#ifdef __AVR_3_BYTE_PC__").unwrap();
    let code: String = declarations.lines().filter(|line| !line.trim().starts_with("//")).collect();
    for (name, _) in declared_functions() {
        let parameters = code.split_once(&format!("{name}(")).unwrap().1.split(')').next().unwrap();
        let needs_the_stack = parameters.split(',').map(bytes).sum::<u32>() > 18;
        let is_forbidden = forbidden.split_whitespace().any(|word| word == name);
        assert_eq!(is_forbidden, needs_the_stack, "{name}, in the trailer of cbindgen.toml");
    }
}

/// The folder that the library specification names, for a board's build properties.
fn precompiled_folder(mcu: &str, floats: Option<(&str, &str)>) -> PathBuf {
    let general = bundle().join("src").join(mcu);
    let exact = floats.map(|(fpu, abi)| general.join(format!("{fpu}-{abi}")));
    exact.filter(|folder| folder.is_dir()).unwrap_or(general)
}

fn assert_holds(folder: &Path, target: &str) {
    let read = |folder: &Path| fs::read(folder.join("libgridlet.a")).ok();
    let expected = read(&bundle().join("lib").join(target));
    assert!(expected.is_some() && read(folder) == expected, "{} lacks {target}", folder.display());
}

#[test]
#[ignore = "needs zip and the Rust targets"]
fn arduino_cli_finds_the_right_archive_or_a_clear_error() {
    let without_floats = [
        ("atmega328p", "avr5-none"),
        ("atmega32u4", "avr5-none"),
        ("atmega2560", "avr6-none"),
        ("cortex-m0plus", "thumbv6m-none-eabi"),
        ("cortex-m3", "thumbv7m-none-eabi"),
        ("esp32c3", "riscv32imc-unknown-none-elf"),
        ("esp32p4", "riscv32imafc-unknown-none-elf"),
    ];
    for (mcu, target) in without_floats {
        assert_holds(&precompiled_folder(mcu, None), target);
    }
    let with_floats = [
        ("cortex-m4", "fpv4-sp-d16", "thumbv7em-none-eabi"),
        ("cortex-m7", "fpv5-sp-d16", "thumbv7em-none-eabi"),
        ("cortex-m7", "fpv5-d16", "thumbv7em-none-eabi"),
        ("cortex-m33", "fpv5-sp-d16", "thumbv8m.main-none-eabi"),
    ];
    for (mcu, fpu, soft_target) in with_floats {
        for (abi, target) in [("softfp", soft_target.into()), ("hard", format!("{soft_target}hf"))]
        {
            let as_flags = (format!("-mfpu={fpu}"), format!("-mfloat-abi={abi}"));
            assert_holds(&precompiled_folder(mcu, Some((fpu, abi))), &target);
            assert_holds(&precompiled_folder(mcu, Some((&as_flags.0, &as_flags.1))), &target);
        }
    }

    let properties = fs::read_to_string(bundle().join("library.properties")).unwrap();
    assert!(properties.contains("\nprecompiled=full\n") && !properties.contains('*'));
    let message =
        refusal(command("cc").arg("-fsyntax-only").arg(bundle().join("src/no_archive.c")));
    assert!(message.contains("gridlet has no archive for this board"), "{message}");
    let sketch = "ListAndSolve/ListAndSolve.ino";
    assert_eq!(
        fs::read(bundle().join("examples").join(sketch)).unwrap(),
        fs::read(root().join("examples/firmware/arduino").join(sketch)).unwrap()
    );
}
