//! Whole counts above n = 21 take too long for a test, so their wide keys are tested in parts.

extern crate std;

use std::vec::Vec;
use std::{println, vec};

use super::buckets::Buckets;
use super::layout::{CLOSED, Layout, NONE, Words, bit, overlap, planes_for, union};
use super::ops::Ops;
use super::pairs::{Pairing, Task};
use super::region::{Middle, Region, Side};
use super::store::{Store, after};
use super::table::{Table, least_block_on};
use super::tuning::kib;
use super::*;
use crate::simd::cpu::Cpu;
use crate::simd::{Scalar, dispatch};
use crate::workspace::Arena;

const VERSIONS: [UnitVersion; 2] = [UnitVersion::V1, UnitVersion::V2];

fn lowest_bits(count: u32) -> Words {
    (0..count).map(bit).fold(NONE, union)
}

/// Any number of units, from all over the numbering.
fn regions(n: u8, version: UnitVersion, count: u64) -> impl Iterator<Item = Region> {
    let numbers = (0..count).map(move |sample| sample * 2_654_435_761 % unit_count(n, version));
    numbers.filter_map(move |number| Some(Unit::new(n, version, number)?.region))
}

#[test]
fn squares_share_a_bit_exactly_when_they_share_a_diagonal() {
    let workspace = &mut [0; 1200];
    for region in (MIN_SIZE..=28).flat_map(|n| regions(n, UnitVersion::V1, 12)) {
        let n = region.n;
        let mut layout = Layout::new(&mut Arena::new(workspace), n).unwrap();
        let sets =
            region.columns.each_ref().map(|half| half.iter().map(|column| 1 << column).sum());
        layout.arrange(&region, sets);

        let mut open = Vec::new();
        for side in Side::BOTH {
            for &column in &region.columns[side as usize] {
                let mut outwards = Vec::from_iter(region.rows(side));
                outwards.sort_by_key(|&row| (2 * row + 1).abs_diff(n));
                let squares = outwards.into_iter().zip(layout.squares(column, region.rows(side)));
                open.extend(squares.map(|(row, &bits)| (side, row, column, bits)));
            }
        }
        open.retain(|square| square.3 != CLOSED);
        for (place, a) in open.iter().enumerate() {
            for b in &open[..place] {
                let compared = lowest_bits(if a.0 == b.0 { layout.bits } else { layout.key_bits });
                let shared = core::array::from_fn(|plane| a.3[plane] & b.3[plane]);
                assert_eq!(overlap(shared, compared), a.1.abs_diff(b.1) == a.2.abs_diff(b.2));
            }
        }
    }
}

/// With every column open to both halves, which is the most lines that any unit can need.
#[test]
fn the_planes_hold_every_line() {
    let workspace = &mut [0; 1200];
    for (n, version) in (MIN_SIZE..=28).flat_map(|n| VERSIONS.map(|version| (n, version))) {
        let planes = 2 + usize::from(Tuning::choose(n, version, kib(64)).has_third_plane);
        for region in regions(n, version, 12) {
            let mut layout = Layout::new(&mut Arena::new(workspace), n).unwrap();
            let (all, middle) = ((1 << n) - 1, u32::from(n % 2) << (n / 2));
            layout.arrange(&region, [all, all ^ middle]);
            assert!(planes_for(layout.bits) <= planes, "n = {n}, {version:?}");
        }
    }
}

/// Tries every square of every row, and knows nothing of halves.
fn count_naively(region: &Region, queens: &mut Vec<u8>) -> u64 {
    let (row, centre) = (queens.len() as u8, region.n / 2);
    if row == region.n {
        let column_distance =
            queens.iter().position(|&column| column == centre).unwrap().abs_diff(centre.into());
        let row_distance = usize::from(queens[usize::from(centre)].abs_diff(centre));
        let is_in_centre = region.middle == Middle::QueenAt { offset: 0 };
        return u64::from(
            region.middle == Middle::Absent || is_in_centre || column_distance < row_distance,
        );
    }
    let columns = match region.middle {
        Middle::QueenAt { offset } if row == centre => &[centre - offset][..],
        _ => &region.columns[usize::from(!region.rows(Side::Top).contains(&row))],
    };
    let mut total = 0;
    for &column in columns {
        let is_safe = |(other_row, &other): (u8, &u8)| {
            other != column && other.abs_diff(column) != row - other_row
        };
        if (0..).zip(&*queens).all(is_safe) {
            queens.push(column);
            total += count_naively(region, queens);
            queens.pop();
        }
    }
    total
}

#[test]
fn regions_match_a_naive_search_in_any_room() {
    let merged = regions(13, UnitVersion::V2, 24);
    let regions: Vec<_> =
        (11..=15).flat_map(|n| regions(n, UnitVersion::V1, 16)).chain(merged).collect();
    let expected: Vec<_> =
        regions.iter().map(|region| count_naively(region, &mut Vec::new())).collect();
    assert!(expected.iter().filter(|&&count| count > 0).count() > regions.len() / 2);
    for cpu in Cpu::all() {
        println!("join on {}", cpu.name());
        // The least room is far below what callers may give, so that even these halves are pinned
        // and listed in parts. Small code never shares, and always keeps a third plane.
        let least = kib(if cfg!(small) { 64 } else { 34 });
        let alone = Tuning { min_bucket_bits: 1, ..Tuning::choose(15, UnitVersion::V1, 0) };
        let sharing = Tuning {
            is_sharing: cfg!(not(small)),
            shares: if cfg!(small) { alone.shares } else { &[[9, 2], [9, 2]] },
            max_tail: 1,
            ..alone
        };
        let cramped = Tuning { has_small_table: true, max_tail: 2, ..sharing };
        let roomy = [sharing, cramped, alone].map(|tuning| (tuning, kib(256)));
        for (tuning, words) in roomy.into_iter().chain([(alone, least)]) {
            let workspace = &mut vec![u64::MAX; words];
            for (region, &expected) in regions.iter().zip(&expected) {
                let mut joiner = Joiner::new(cpu, region.n, tuning, workspace).unwrap();
                let found = joiner.count(region.clone(), crate::Budget::new(u32::MAX));
                assert_eq!(found, Some(expected), "n = {} in {words} words", region.n);
            }
        }
    }
}

#[test]
fn any_workspace_from_the_least_has_room_at_every_size() {
    let workspace = &mut vec![0; workspace_words(28) + 8];
    let lens =
        (0..=9).flat_map(|doublings| [0, 1].map(|less| (MIN_WORKSPACE_WORDS << doublings) - less));
    for words in lens.filter(|&words| words >= MIN_WORKSPACE_WORDS) {
        for (n, start) in (1..=28).flat_map(|n| (0..8).map(move |start| (n, start))) {
            for tuning in VERSIONS.map(|version| Tuning::choose(n, version, words)) {
                let joiner =
                    Joiner::new(Cpu::Portable, n, tuning, &mut workspace[start..][..words]);
                assert!(joiner.is_some(), "n = {n} in {words} words");
            }
        }
    }
}

#[test]
fn pairs_of_any_width_match_a_double_loop() {
    let cases = [
        (3, [2000, 2100]),
        (13, [700, 900]),
        (24, [90, 300]),
        (30, [1, 700]),
        (33, [3001, 1900]),
        (41, [257, 513]),
        (56, [2500, 1999]),
    ];
    let mut seed = 1_u64;
    let mut random = || {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 32) as u32
    };
    for (bits, lens) in cases {
        let mut key = || [(random() & random()) >> 2, random() & random(), 0];
        let lists = lens.map(|len| (0..len).map(|_| key()).collect::<Vec<_>>());
        let [first, second, _] = lowest_bits(bits);
        let fitting = |a: &Words| {
            lists[1].iter().filter(|&&b| !overlap([a[0] & first, a[1] & second, 0], b)).count()
        };
        let expected = lists[0].iter().map(fitting).sum::<usize>() as u64;
        for (cpu, min_bucket_bits) in Cpu::all().flat_map(|cpu| [(cpu, 1), (cpu, 9)]) {
            let found = dispatch!(
                cpu,
                |simd| count_pairs(simd, &lists, bits, min_bucket_bits),
                else count_pairs(Scalar, &lists, bits, min_bucket_bits),
            );
            assert_eq!(found, Some(expected), "{bits} bits on {}", cpu.name());
        }
    }
}

fn count_pairs<O: Ops>(
    ops: O,
    lists: &[Vec<Words>; 2],
    bits: u32,
    min_bucket_bits: u32,
) -> Option<u64> {
    let mut planes = CLOSED.map(|word| vec![word; 30_000]);
    let mut free = 0;
    let lists = lists.each_ref().map(|list| {
        let places = free..free + list.len();
        for (place, key) in places.clone().zip(list) {
            planes.iter_mut().zip(key).for_each(|(plane, &word)| plane[place] = word);
        }
        free = after(places.end);
        places
    });
    let mut store = Store(planes.each_mut().map(Vec::as_mut_slice));
    let workspace = &mut vec![0; MIN_WORKSPACE_WORDS];
    let mut arena = Arena::new(workspace);
    let block_len = if bits % 2 == 1 { least_block_on(ops) } else { 512 };
    let table = Table::new(&mut arena, bits.min(54), block_len)?;
    let buckets = Buckets::new([arena.slice(65)?, arena.slice(65)?], min_bucket_bits);
    let mut pairing = Pairing::new(table, buckets);
    pairing.start(&mut store, Task { lists, bits, free })?;
    while !pairing.is_done() {
        pairing.step(ops, &mut store)?;
    }
    Some(pairing.found)
}
