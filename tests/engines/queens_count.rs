//! Every counting kernel, against the others and the published counts.

use gridlet::queens::UnitVersion::{V1, V2};
use gridlet::queens::{self, Counter, MIN_UNIT_WORKSPACE_WORDS, Scope, UnitCounter};
use gridlet::unstable::{Cpu, count_in_units_on, count_on};
use gridlet::{Budget, Error, Step};
use proptest::prelude::*;

use crate::support::{self, dirty, naive_queens as naive, seeded, sliced};

/// OEIS A000170 and A002562, from n = 1.
const TOTALS: [u64; 16] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];
const UNIQUE: [u64; 16] =
    [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955];

#[test]
fn no_kernel_or_workspace_changes_the_count() {
    for (n, cpu) in (1..=13).flat_map(|n| Cpu::all().map(move |cpu| (n, cpu))) {
        for words in [0, 1, 700, 2304, 3072, 8191, 8192, 8193, 70000] {
            assert_eq!(
                count_on(cpu, n, Scope::All, &mut dirty(words)),
                Ok(TOTALS[n - 1]),
                "{cpu:?} {n} {words}"
            );
        }
        assert_eq!(count_on(cpu, n, Scope::Unique, &mut []), Ok(UNIQUE[n - 1]));
    }
}

/// The families that are quick enough for long counts. The unit tests cover the 512-bit model.
fn real_cpus() -> impl Iterator<Item = Cpu> {
    Cpu::all().filter(|cpu| cpu.name() != "model512")
}

#[test]
fn larger_boards_are_counted_in_any_workspace() {
    for cpu in real_cpus() {
        println!("counting on {}", cpu.name());
        for (n, version) in [(14, V1), (14, V2), (13, V2)] {
            let (all, workspace) =
                (0..version.unit_count(n).unwrap(), &mut dirty(MIN_UNIT_WORKSPACE_WORDS));
            assert_eq!(count_in_units_on(cpu, n, version, all, workspace), Ok(TOTALS[n - 1]));
        }
        for n in 14..=16 {
            assert_eq!(
                count_on(cpu, n, Scope::Unique, &mut dirty(queens::count_workspace_words(n))),
                Ok(UNIQUE[n - 1])
            );
        }
    }
    assert_eq!(queens::count(15, Scope::All, &mut dirty(3072)), Ok(TOTALS[14]));
}

/// A unit is the solutions whose top half uses one set of columns, times a weight. Checkpoints
/// depend on this numbering.
#[test]
fn units_are_numbered_as_documented() {
    let (solutions, workspace) = (naive::solutions(8), &mut dirty(MIN_UNIT_WORKSPACE_WORDS));
    let centre_outwards = [3, 4, 2, 5, 1, 6, 0, 7];
    let choices = |top: &[u8]| {
        centre_outwards
            .iter()
            .fold(0_u8, |bits, column| bits << 1 | u8::from(!top.contains(column)))
    };
    let expected = (0..128_u8).filter(|bits| bits.count_ones() == 4).map(|bits| {
        let orbit_minimum = |solution: &&Vec<u8>| {
            let mirrored: Vec<_> = solution.iter().map(|column| 7 - column).collect();
            [&solution[..4], &solution[4..], &mirrored[..4], &mirrored[4..]]
                .map(choices)
                .into_iter()
                .min()
        };
        solutions.iter().filter(|solution| orbit_minimum(solution) == Some(bits)).count() as u64
    });
    assert!(
        (0..35)
            .map(|unit| queens::count_in_units(8, unit..unit + 1, workspace).unwrap())
            .eq(expected)
    );
    assert_eq!(
        [7, 8, 9, 17, 28].map(|n| queens::unit_count(n).unwrap()),
        [1, 35, 140, 51480, 20058300]
    );
}

/// Checkpoints hold these counts. Each unit is also given a small workspace, in which
/// most come in parts. From n = 22 they have short halves, but wide keys.
#[test]
fn a_unit_is_the_same_on_every_kernel_and_workspace() {
    for (n, version, unit, expected, small_kib) in [
        (17, V1, 30_000, 496, 64),
        (18, V1, 5000, 59_480, 64),
        (19, V1, 150_000, 7832, 64),
        (21, V1, 800_000, 1_179_192, 512),
        (22, V1, 240_131, 906_936, 4096),
        (23, V1, 945_563, 155_240, 512),
        (25, V1, 3_626_683, 411_544, 4096),
        (18, V2, 15_000, 24_440, 64),
        (19, V2, 32_322, 7344, 64),
        (20, V2, 92_667, 88, 512),
        (21, V2, 133_133, 656_384, 512),
        (22, V2, 720_393, 1_130_748, 4096),
        (28, V2, 27_033_169, 552, 32768),
    ] {
        for cpu in real_cpus() {
            for words in [queens::count_workspace_words(n), small_kib * 128] {
                let found = count_in_units_on(cpu, n, version, unit..unit + 1, &mut dirty(words));
                assert_eq!(found, Ok(expected), "n = {n} on {} in {words} words", cpu.name());
            }
        }
    }
}

/// Each counter is dropped after a little work, and the next has another workspace.
#[test]
fn a_count_goes_on_from_any_bookmark_in_any_workspace() {
    for (n, version, units) in
        [(18, V1, 4999..5002), (18, V2, 15_000..15_006), (19, V2, 32_322..32_323)]
    {
        let expected =
            count_in_units_on(Cpu::best(), n, version, units.clone(), &mut dirty(1 << 20));
        let (mut bookmark, mut stops_inside) = (None, 0);
        let found = [1, 3, 1, 2].iter().cycle().find_map(|size| {
            let workspace = &mut dirty(size * MIN_UNIT_WORKSPACE_WORDS);
            let mut counter = UnitCounter::new(n, version, units.clone(), workspace).unwrap();
            bookmark.iter().for_each(|bookmark| counter.resume(bookmark).unwrap());
            let (before, units_before) = (counter.found(), counter.units_left());
            while counter.found() == before {
                if let Step::Found(found) = counter.step(&mut Budget::new(20)) {
                    return Some(found);
                }
            }
            stops_inside += usize::from(counter.units_left() == units_before);
            bookmark = Some(counter.bookmark());
            None
        });
        assert_eq!(found, expected.ok());
        assert!(stops_inside > 3, "n = {n}");
    }
}

#[test]
fn bad_input_is_refused() {
    let workspace = &mut dirty(MIN_UNIT_WORKSPACE_WORDS);
    assert_eq!(queens::count(0, Scope::All, workspace), Err(Error::SizeTooSmall { min: 1 }));
    assert_eq!(queens::count(29, Scope::All, workspace), Err(Error::SizeTooLarge { max: 28 }));
    assert_eq!(queens::count_in_units(8, 35..36, workspace), Err(Error::BadUnit));
    assert_eq!(
        queens::count_in_units(8, std::ops::Range { start: 2, end: 1 }, workspace),
        Err(Error::BadUnit)
    );
    assert_eq!(queens::count_in_units(4, 0..1, &mut workspace[1..]), Err(Error::WorkspaceTooSmall));
    for total in 93..100 {
        assert_eq!(queens::unique_from_total(8, total), Err(Error::BadTotal));
    }
    assert_eq!(queens::unique_from_total(8, u64::MAX), Err(Error::BadTotal));
    assert_eq!(Counter::new(28, Scope::All).unwrap().step(&mut Budget::new(5000)), Step::Paused);
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn data_counts() {
    let published = |name, n: usize| {
        let data = support::data(name);
        data.lines()
            .find_map(|line| line.strip_prefix(&format!("{n} "))?.parse::<u64>().ok())
            .unwrap()
    };
    for n in 1..=18 {
        let total = queens::count(n, Scope::All, &mut dirty(queens::count_workspace_words(n)));
        assert_eq!(total, Ok(published("queens/total_counts.txt", n)));
    }
    for n in 1..=21 {
        let unique = queens::unique_from_total(n, published("queens/total_counts.txt", n));
        assert_eq!(unique, Ok(published("queens/unique_counts.txt", n)));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_slicing_of_the_budget_gives_the_same_count(n in 1..=9_usize, unique: bool, slices in prop::collection::vec(1..99_u32, 1..6)) {
        let (scope, counts) = if unique { (Scope::Unique, UNIQUE) } else { (Scope::All, TOTALS) };
        let mut counter = Counter::new(n, scope).unwrap();
        assert_eq!(sliced(&slices, |budget| counter.step(budget)), [counts[n - 1]]);
    }

    #[test]
    fn any_cut_of_the_units_adds_up(n in 1..=12_usize, version in prop::sample::select(&[V1, V2][..]), cut: prop::sample::Index) {
        let (units, workspace) = (version.unit_count(n).unwrap(), &mut dirty(MIN_UNIT_WORKSPACE_WORDS));
        let cut = cut.index(units as usize + 1) as u64;
        let parts = [0..cut, cut..units].map(|range| count_in_units_on(Cpu::best(), n, version, range, workspace).unwrap());
        assert_eq!(parts[0] + parts[1], TOTALS[n - 1]);
    }
}
