//! Boards that it takes are too large to list in a test. So small ones are given narrow halves,
//! and large ones are checked a piece at a time.

extern crate std;

use std::vec::Vec;
use std::{println, vec};

use super::*;
use crate::queens::list::orbit::{self, Orbit};
use crate::queens::{self, MAX_SIZE, Scope};
use crate::simd::cpu::Cpu;
use crate::simd::dispatch;

/// The solutions that some pieces announce, in order.
fn sorted(
    pieces: &[Piece],
    with_images: bool,
    mut solve: impl FnMut(&Piece, Announce<'_>) -> Option<ControlFlow<()>>,
) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    for piece in pieces {
        let end = solve(piece, &mut |orbits, starts| {
            let is_upright = |&start: &u16| usize::from(start) % size_of::<Orbit>() == MAX_SIZE;
            let starts = Vec::from_iter(
                starts.iter().copied().filter(|start| with_images || is_upright(start)),
            );
            found.extend(orbit::images(orbits, &starts, piece.n).map(Vec::from));
            ControlFlow::Continue(())
        });
        assert_eq!(end, Some(ControlFlow::Continue(())));
    }
    found.sort();
    found
}

#[test]
fn the_pieces_hold_what_the_ordered_search_finds_with_any_number_of_pins() {
    let workspace = &mut vec![u64::MAX; WORKSPACE_WORDS];
    for n in 8..=12 {
        let mut expected = Vec::new();
        let listed = queens::solve(n.into(), Scope::All, |columns| {
            expected.push(columns.to_vec());
            ControlFlow::Continue(())
        });
        assert!(listed.is_ok());
        let pieces = Vec::from_iter(Piece::all(n, 4));
        for cpu in Cpu::all().filter(|&cpu| n < 12 || cpu == Cpu::best()) {
            let found = dispatch!(
                cpu,
                |simd| sorted(&pieces, true, |piece, announce| {
                    solve_in::<_, 4, { fields_for(4) }>(simd, piece, workspace, announce)
                }),
                else continue,
            );
            assert!(found == expected, "n = {n} on {}", cpu.name());
            println!("joined listing of n = {n} on {}", cpu.name());
        }
    }
}

/// The columns of a placement, and the diagonals that it uses.
#[derive(Clone)]
struct Half(Vec<u8>, u128);

/// Every way to give a queen from `columns` to each row that is marked with `edge`, around the pins.
fn naive_halves(piece: &Piece, edge: u8, columns: core::ops::Range<u8>) -> Vec<Half> {
    let diagonals = |row: u8, column: u8| 1 << (row + column) | 1 << (96 + row - column);
    let marks = || (0..piece.n).zip(piece.columns);
    let pins = marks().filter(|&(_, column)| column != 0 && column != piece.n - 1);
    let pinned = pins.fold(0, |pinned, (row, column)| pinned | diagonals(row, column));
    let mut halves = vec![Half(Vec::new(), 0)];
    for (row, _) in marks().filter(|&(_, column)| column == edge) {
        let allowed = Rings::new(piece).allowed(row);
        let longer = halves.iter().flat_map(|Half(taken, used)| {
            let is_open = move |&column: &u8| {
                allowed >> column & 1 != 0
                    && !taken.contains(&column)
                    && (used | pinned) & diagonals(row, column) == 0
            };
            let place =
                move |column| Half([taken, &[column][..]].concat(), used | diagonals(row, column));
            columns.clone().filter(is_open).map(place)
        });
        halves = longer.collect();
    }
    halves
}

fn naive_solutions(piece: &Piece) -> Vec<Vec<u8>> {
    let Piece { n, width, .. } = *piece;
    let (mut found, rights) = (Vec::new(), naive_halves(piece, n - 1, n - width..n));
    for left in naive_halves(piece, 0, 0..width) {
        for right in rights.iter().filter(|right| left.1 & right.1 == 0) {
            let (mut left, mut right) = (left.0.iter().copied(), right.0.iter().copied());
            found.push(Vec::from_iter(piece.columns[..n.into()].iter().filter_map(
                |&mark| match mark {
                    0 => left.next(),
                    _ if mark == n - 1 => right.next(),
                    _ => Some(mark),
                },
            )));
        }
    }
    found.sort();
    found
}

#[test]
fn a_piece_of_each_large_board_has_what_a_naive_join_finds_in_any_workspace() {
    for n in [16, 17, 19, 20, 24, 27, 31, 32] {
        let searched = pieces(n).filter(|piece| piece.halves(Rings::new(piece)).is_some());
        let mut solved = searched.map(|piece| (piece, naive_solutions(&piece)));
        let (piece, expected) =
            solved.find(|(_, found)| found.len() > 500).expect("a piece has many");
        for cpu in Cpu::all() {
            let takes = |&words: &usize| dispatch!(cpu, |simd| takes(simd, n, words), else false);
            for words in (0..=WORKSPACE_WORDS)
                .find(takes)
                .into_iter()
                .flat_map(|least| [least, WORKSPACE_WORDS])
            {
                let workspace = &mut vec![u64::MAX; words];
                let found = sorted(
                    &[piece],
                    false,
                    |piece, announce| dispatch!(cpu, |simd| solve(simd, piece, workspace, announce), else None),
                );
                assert!(found == expected, "n = {n} on {} in {words} words", cpu.name());
            }
        }
    }
}
