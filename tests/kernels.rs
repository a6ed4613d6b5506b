//! Which kernels the other tests reach through `Cpu::all()`, so that none is skipped in silence.

use std::io::Write;

use gridlet::unstable::Cpu;

fn names() -> Vec<&'static str> {
    Cpu::all().map(Cpu::name).collect()
}

/// Each family that this architecture can have, and whether the standard library finds it here.
fn detected() -> Vec<(&'static str, bool)> {
    #[cfg(target_arch = "x86_64")]
    macro_rules! has {
        ($($feature:tt),+) => { $(is_x86_feature_detected!($feature))&&+ };
    }
    vec![
        ("portable", true),
        #[cfg(target_arch = "x86_64")]
        ("sse4", has!("sse4.2", "popcnt")),
        #[cfg(target_arch = "x86_64")]
        ("avx2", has!("avx2", "bmi1", "bmi2")),
        #[cfg(target_arch = "x86_64")]
        ("avx512", has!("avx512bw", "avx512dq", "avx512vl", "avx512vbmi2", "avx512vpopcntdq")),
        #[cfg(target_arch = "aarch64")]
        ("neon", std::arch::is_aarch64_feature_detected!("neon")),
        #[cfg(target_arch = "wasm32")]
        ("wasm", cfg!(target_feature = "simd128")),
        ("model512", cfg!(gridlet_model)),
    ]
}

#[test]
fn every_family_that_the_processor_has_is_tested() {
    let (present, absent): (Vec<_>, Vec<_>) = detected().into_iter().partition(|family| family.1);
    let [present, absent] = [present, absent]
        .map(|families| families.iter().map(|family| family.0).collect::<Vec<_>>());
    // The test harness would swallow `eprintln!`. One write keeps its dots out of the lines.
    let (tested, untested) = (names().join(" "), absent.join(" "));
    let report = format!("\nkernels tested: {tested}\nkernels NOT tested: {untested}\n");
    std::io::stderr().write_all(report.as_bytes()).unwrap();
    assert_eq!(names(), present);
}

#[test]
fn the_widest_family_is_the_default_and_avx512_can_be_turned_off() {
    let widest = *names().iter().rfind(|&&name| name != "model512").unwrap();
    assert_eq!(Cpu::best().name(), widest);

    assert!(!gridlet::allow_avx512(false));
    assert_eq!(Cpu::best().name(), if widest == "avx512" { "avx2" } else { widest });
    assert_eq!(gridlet::allow_avx512(true), widest == "avx512");
    assert_eq!(Cpu::best().name(), widest);
}

#[test]
#[cfg(feature = "cli")]
fn the_command_answers_the_same_with_avx512_or_without() {
    for option in ["--avx512", "--avx512=true", "--avx512=false"] {
        for arguments in [[option, "queens", "count", "12"], ["queens", "count", option, "12"]] {
            let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gridlet"));
            let run = command.args(arguments).output().unwrap();
            assert_eq!((run.status.code(), &run.stdout[..]), (Some(0), &b"14200\n"[..]));
            assert_eq!(String::from_utf8_lossy(&run.stderr), "");
        }
    }
}
