//! Every way of listing solutions, against the naive search.

use std::ops::ControlFlow::{Break, Continue};

use gridlet::queens::{self, NO_QUEEN, Rule, Scope, Search};
use gridlet::unstable::{Cpu, list_in_order_on, solve_fast_on};
use gridlet::{Budget, Error, Step};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{self, dirty, naive_queens as naive, seeded, sliced};

fn in_order(n: usize, scope: Scope) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let tally = queens::solve(n, scope, |columns| {
        found.push(columns.to_vec());
        Continue(())
    })
    .unwrap();
    assert_eq!((tally.found, tally.stopped), (found.len() as u64, false));
    found
}

fn fast(cpu: Cpu, n: usize, scope: Scope, words: usize, limit: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let tally = solve_fast_on(cpu, n, scope, &mut dirty(words), |columns| {
        found.push(columns.to_vec());
        if found.len() == limit { Break(()) } else { Continue(()) }
    });
    assert_eq!(
        tally.map(|tally| (tally.found, tally.stopped)),
        Ok((found.len() as u64, found.len() == limit))
    );
    found.sort();
    found
}

#[test]
fn the_ordered_forms_match_the_naive_search() {
    for n in 1..=9 {
        let expected = naive::solutions(n);
        assert_eq!(in_order(n, Scope::All), expected);
        assert_eq!(in_order(n, Scope::Unique), naive::unique_solutions(n));
        assert!(
            Search::new(n, Scope::All).unwrap().map(|found| found.to_vec()).eq(expected.clone())
        );

        let (mut columns, mut stateless) = (vec![99; n], Vec::new());
        let mut more = queens::first_solution(&mut columns).unwrap();
        while more {
            stateless.push(columns.clone());
            more = queens::next_solution(&mut columns).unwrap();
        }
        assert_eq!(stateless, expected);
        assert_eq!(
            columns,
            expected.last().cloned().unwrap_or(vec![99; n]),
            "the end writes nothing"
        );
    }
}

/// The model's vectors are wider than any that list in order, so their nodes have too little room.
fn real_kernels() -> impl Iterator<Item = Cpu> {
    Cpu::all().filter(|cpu| cpu.name() != "model512")
}

/// Up to `limit` solutions, taken with a fresh budget of `slice` whenever it pauses, and with a
/// break after every `run` of them.
fn listed(cpu: Cpu, mut search: Search, slice: u32, run: usize, limit: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    while found.len() < limit {
        let mut budget = Budget::new(slice);
        let end = list_in_order_on(cpu, &mut search, &mut budget, |columns| {
            found.push(columns.to_vec());
            if found.len() % run == 0 || found.len() == limit { Break(()) } else { Continue(()) }
        });
        match end {
            Step::Found(()) => assert!(found.last().unwrap().starts_with(search.placement())),
            Step::Paused => assert_eq!(budget.remaining(), 0),
            Step::Finished => break,
        }
    }
    found
}

#[test]
fn every_kernel_lists_in_the_order_of_the_naive_search() {
    for n in 1..=10 {
        let expected =
            [(Scope::All, naive::solutions(n)), (Scope::Unique, naive::unique_solutions(n))];
        for ((scope, expected), cpu) in
            expected.iter().flat_map(|e| Cpu::all().map(move |cpu| (e, cpu)))
        {
            for (slice, run) in [(u32::MAX, usize::MAX), (10_000, usize::MAX), (10_007, 37)] {
                let found = listed(cpu, Search::new(n, *scope).unwrap(), slice, run, usize::MAX);
                assert_eq!(&found, expected, "{cpu:?}, n = {n}, {slice} at a time");
            }
        }
    }
}

/// These have rows above those that vectors search, and from 17 on wider lanes.
#[test]
fn every_kernel_agrees_with_the_walk_on_large_boards() {
    for (n, limit) in
        [(13, 9000), (14, 9000), (16, 9000), (17, 3000), (19, 900), (21, 300), (25, 30)]
    {
        let search = Search::new(n, Scope::All).unwrap();
        let expected = listed(Cpu::Portable, search.clone(), u32::MAX, usize::MAX, limit);
        for cpu in real_kernels().skip(1) {
            for (slice, run) in [(u32::MAX, usize::MAX), (10_000, 100)] {
                assert_eq!(
                    listed(cpu, search.clone(), slice, run, limit),
                    expected,
                    "{cpu:?}, n = {n}"
                );
            }
        }
    }
}

#[test]
fn a_long_budget_is_still_a_limit() {
    let (mut search, mut budget, mut found) =
        (Search::new(16, Scope::All).unwrap(), Budget::new(50_000), 0);
    let end = search.list(&mut budget, |_| {
        found += 1;
        Continue(())
    });
    // A solution takes more than ten queens, on average.
    assert!(end == Step::Paused && (1..5000).contains(&found), "{found}");
}

#[test]
#[cfg(not(small))]
fn branches_give_the_solutions_in_order() {
    let cases = [
        (1, Scope::Unique),
        (3, Scope::All),
        (9, Scope::All),
        (13, Scope::Unique),
        (14, Scope::All),
        (20, Scope::All),
    ];
    for ((n, scope), cpu) in
        cases.into_iter().flat_map(|case| real_kernels().map(move |cpu| (case, cpu)))
    {
        let (whole, limit) = (Search::new(n, scope).unwrap(), if n < 20 { 10_000 } else { 500 });
        let found =
            whole.clone().branches().flat_map(|branch| listed(cpu, branch, 20_000, 500, limit));
        let expected = listed(Cpu::best(), whole, u32::MAX, usize::MAX, limit);
        assert!(found.take(limit).eq(expected), "{cpu:?}, n = {n}");
    }
}

/// The callback runs beneath the whole search, so its locals are as deep as the stack goes.
#[test]
#[cfg(not(small))]
fn listing_in_order_takes_under_16_kib_of_stack() {
    #[inline(never)]
    fn stack_pointer() -> usize {
        let local = 0_u8;
        std::ptr::from_ref(std::hint::black_box(&local)).addr()
    }
    for cpu in real_kernels().skip(1) {
        for n in [12, 17] {
            let (mut search, top, mut deepest) =
                (Search::new(n, Scope::All).unwrap(), stack_pointer(), 0);
            let _ = list_in_order_on(cpu, &mut search, &mut Budget::new(100_000), |_| {
                deepest = deepest.max(top - stack_pointer());
                Continue(())
            });
            assert!((1 << 10..16 << 10).contains(&deepest), "{cpu:?}, n = {n}: {deepest} bytes");
        }
    }
}

#[test]
fn the_counts_are_the_known_ones() {
    let counts = |scope| (1..=12).map(|n| in_order(n, scope).len()).collect::<Vec<_>>();
    assert_eq!(counts(Scope::All), [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]);
    assert_eq!(counts(Scope::Unique), [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787]);
}

#[test]
fn the_fast_form_gives_the_same_set_with_any_kernel_and_workspace() {
    for n in 1..=12 {
        for scope in [Scope::All, Scope::Unique] {
            let expected = if n <= 9 && scope == Scope::All {
                naive::solutions(n)
            } else {
                in_order(n, scope)
            };
            let wanted = queens::solve_fast_workspace_words(n);
            for (cpu, words) in
                Cpu::all().flat_map(|cpu| [0, 1, wanted / 3, wanted].map(|words| (cpu, words)))
            {
                assert_eq!(
                    fast(cpu, n, scope, words, usize::MAX),
                    expected,
                    "{cpu:?}, n = {n}, {words} words"
                );
            }
        }
    }
}

#[test]
fn a_small_workspace_still_lists_the_largest_boards_of_the_batched_search() {
    for n in 16..=18 {
        let mut found = fast(Cpu::best(), n, Scope::All, 5000, 1000);
        found.dedup();
        assert_eq!(found.len(), 1000);
        assert!(found.iter().all(|found| naive::is_solution(found.iter().map(|&c| c.into()))));
    }
}

#[test]
fn the_fast_form_gives_distinct_solutions_on_large_boards_and_stops() {
    for (n, limit) in (13..=23).map(|n| (n, 1000)).chain([(27, 3), (28, 3), (32, 3)]) {
        let words = queens::solve_fast_workspace_words(n);
        assert!(words <= 16384);
        for cpu in Cpu::all() {
            let mut found = fast(cpu, n, Scope::All, words, limit);
            found.dedup();
            assert_eq!(found.len(), limit);
            assert!(found.iter().all(
                |found| found.len() == n && naive::is_solution(found.iter().map(|&c| c.into()))
            ));
        }
    }
}

/// The number of solutions, and a checksum that ignores their order.
fn digest(n: usize, words: usize) -> (u64, u64) {
    let mut sum = 0_u64;
    let tally = queens::solve_fast(n, Scope::All, &mut dirty(words), |columns| {
        let stir = |hash: u64, &column| {
            (hash ^ u64::from(column)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
        };
        sum = sum.wrapping_add(columns.iter().fold(1, stir));
        Continue(())
    });
    (tally.unwrap().found, sum)
}

#[test]
#[ignore = "slow"]
fn the_join_and_the_search_in_a_small_workspace_list_the_same_sixteen_queens() {
    let joined = digest(16, queens::solve_fast_workspace_words(16));
    assert_eq!(joined.0, 14_772_512);
    assert_eq!(joined, digest(16, 4096));
}

#[test]
fn a_part_needs_its_workspace_only_where_a_workspace_helps() {
    let part = queens::solve_fast_parts(20, Scope::All).unwrap().next().unwrap();
    let is_needed = queens::solve_fast_workspace_words(20) > 0;
    let refusal = part.solve(&mut [], |_| Break(())).err();
    assert_eq!(refusal, is_needed.then_some(Error::WorkspaceTooSmall));
}

#[test]
fn the_parts_of_a_listing_give_its_solutions_in_its_order() {
    for (n, scope) in (1..=11).chain([17, 18, 20]).zip([Scope::All, Scope::Unique].iter().cycle()) {
        let workspace = &mut dirty(queens::solve_fast_workspace_words(n));
        let keep = |found: &mut Vec<Vec<u8>>, columns: &[u8]| {
            found.push(columns.to_vec());
            if found.len() == 30_000 { Break(()) } else { Continue(()) }
        };
        let (mut whole, mut joined) = (Vec::new(), Vec::new());
        queens::solve_fast(n, *scope, workspace, |columns| keep(&mut whole, columns)).unwrap();
        for part in queens::solve_fast_parts(n, *scope).unwrap() {
            if part.solve(workspace, |columns| keep(&mut joined, columns)).unwrap().stopped {
                break;
            }
        }
        assert!(whole == joined, "n = {n}");
    }
}

#[test]
fn boards_are_drawn_as_text() {
    let boards =
        |n| Search::new(n, Scope::All).unwrap().map(|found| found.to_string()).collect::<Vec<_>>();
    assert_eq!(boards(4), [".Q..\n...Q\nQ...\n..Q.", "..Q.\nQ...\n...Q\n.Q.."]);
    assert_eq!(boards(1), ["Q"]);
    let mut text = [b'?'; 5];
    assert_eq!(queens::write_text(&[NO_QUEEN, 1], &mut text[..4]), Err(Error::BufferTooShort));
    assert_eq!(&text, b"?????");
    assert_eq!(queens::write_text(&[NO_QUEEN, 1], &mut text), Ok(5));
    assert_eq!(&text, b"..\n.Q");
}

#[test]
fn bad_input_is_refused() {
    assert_eq!(Search::new(0, Scope::All).err(), Some(Error::SizeTooSmall { min: 1 }));
    assert_eq!(Search::new(33, Scope::All).err(), Some(Error::SizeTooLarge { max: 32 }));
    assert_eq!(queens::check(&[0, 2]), Err(Error::OffBoard { row: 1 }));
    for bad in [[0, 1, 2, 3], [1, 3, 0, 4], [1, 3, 0, NO_QUEEN], [NO_QUEEN, 3, 0, 2]] {
        let mut columns = bad;
        assert_eq!(queens::next_solution(&mut columns), Err(Error::NotASolution));
        assert_eq!(columns, bad);
    }
}

#[test]
fn a_step_returns_promptly_at_the_largest_size() {
    let mut search = Search::new(32, Scope::All).unwrap();
    assert_eq!(search.step(&mut Budget::new(0)), Step::Paused);
    assert_eq!(search.step(&mut Budget::new(1000)), Step::Paused);
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn data_first_solutions() {
    for (line, n) in support::data("queens/first_solutions.txt").lines().zip(1..) {
        let first = Search::new(n, Scope::All).unwrap().next();
        if cfg!(not(small)) {
            let mut columns = vec![0; n];
            let is_found = queens::first_solution(&mut columns).unwrap();
            assert_eq!(is_found.then_some(&columns[..]), first.as_deref());
        }
        let columns = first.map_or(" none".into(), |found| {
            found.iter().map(|c| format!(" {}", c + 1)).collect::<String>()
        });
        assert_eq!(format!("{n}:{columns}"), line);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_slicing_of_the_budget_gives_the_same_results(n in 1..=8_usize, unique: bool, slices in vec(1..40_u32, 1..6)) {
        let scope = if unique { Scope::Unique } else { Scope::All };
        let mut search = Search::new(n, scope).unwrap();
        assert_eq!(sliced(&slices, |budget| search.step(budget).map(<[u8]>::to_vec)), in_order(n, scope));
    }

    #[test]
    fn filling_any_buffer_gives_the_same_results(n in 1..=8_usize, room in 8..60_usize, budget in 1..400_u32) {
        let (mut search, mut buffer, mut found) = (Search::new(n, Scope::All).unwrap(), vec![0; room], Vec::new());
        loop {
            let fill = search.fill(&mut Budget::new(budget), &mut buffer).unwrap();
            found.extend_from_slice(&buffer[..fill.written * n]);
            assert_eq!(fill.end == Step::Found(()), fill.written == room / n);
            if fill.end == Step::Finished {
                break;
            }
        }
        assert_eq!(found, in_order(n, Scope::All).concat());
    }

    #[test]
    fn the_checker_names_the_first_attacking_pair(columns in vec(prop_oneof![0..8_u8, Just(NO_QUEEN)], 8)) {
        let placed: Vec<_> = (0..8_u8).zip(columns.clone()).filter(|queen| queen.1 != NO_QUEEN).collect();
        let mut pairs = placed.iter().flat_map(|b| placed.iter().filter(|a| a.0 < b.0).map(move |a| (*a, *b)));
        let expected = pairs.find(|(a, b)| a.1 == b.1 || a.0 + a.1 == b.0 + b.1 || a.0 + b.1 == b.0 + a.1);
        let found = queens::check(&columns).unwrap();
        assert_eq!(found.map(|c| ((c.first.row, c.first.column), (c.second.row, c.second.column))), expected);
        assert_eq!(found.map(|c| c.rule == Rule::Column), expected.map(|(a, b)| a.1 == b.1));
    }
}

#[test]
fn a_paused_search_places_or_lifts_one_safe_queen_at_a_time() {
    for n in 1..=7 {
        let (mut search, mut before) = (Search::new(n, Scope::All).unwrap(), Vec::new());
        let mut seen = Vec::new();
        loop {
            match search.step(&mut Budget::new(1)) {
                Step::Found(solution) => assert_eq!(solution[..n - 1], before),
                Step::Paused => {}
                Step::Finished => break,
            }
            let now = search.placement().to_vec();
            assert!(now.len().abs_diff(before.len()) <= 1, "{before:?} then {now:?}");
            assert!(now.starts_with(&before) || before.starts_with(&now));
            let mut board = now.clone();
            board.resize(n, NO_QUEEN);
            assert_eq!(queens::check(&board), Ok(None));
            seen.extend((now.len() > before.len()).then(|| now.clone()));
            before = now;
        }
        assert!(
            seen.is_sorted_by(|earlier, later| earlier < later) && search.placement().is_empty()
        );
        assert_eq!(seen.is_empty(), n <= 2);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn attacks_agree_with_a_look_at_every_square(draws in vec(0..128_usize, 1..=32)) {
        let n = draws.len();
        let column = |&draw: &usize| if draw < 32 { (draw % n) as u8 } else { NO_QUEEN };
        let columns = Vec::from_iter(draws.iter().map(column));
        let is_attacked = |row: usize, column: usize| {
            columns.iter().enumerate().filter(|(_, at)| **at != NO_QUEEN).any(|(queen_row, &at)| {
                let (down, across) = (row.abs_diff(queen_row), column.abs_diff(at.into()));
                (down, across) != (0, 0) && (down == 0 || across == 0 || down == across)
            })
        };
        let mask = |row| (0..n).map(|column| u32::from(is_attacked(row, column)) << column).sum();
        prop_assert_eq!(Vec::from_iter(queens::attacks(&columns)?), Vec::<u32>::from_iter((0..n).map(mask)));
    }
}
