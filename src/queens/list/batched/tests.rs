//! Boards that need wide nodes are too large to list in a test, so small ones are given them too.

extern crate std;

use std::vec::Vec;
use std::{println, vec};

use super::*;
use crate::queens::{self, Scope};
use crate::simd::cpu::Cpu;
use crate::simd::dispatch;

/// The solutions that `list` announces, in order.
fn sorted(
    n: u8,
    mut list: impl FnMut(Family, Announce<'_>) -> Option<ControlFlow<()>>,
) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let mut keep = |columns: &[u8]| {
        found.push(columns.to_vec());
        ControlFlow::Continue(())
    };
    for family in Family::all(n) {
        let end = list(family, &mut |orbits, images| {
            orbits.iter().try_for_each(|orbit| orbit.announce(n, images, &mut keep))
        });
        assert_eq!(end, Some(ControlFlow::Continue(())));
    }
    found.sort();
    found
}

fn list_in_every_shape<S: Simd>(simd: S, n: u8) -> Vec<Vec<Vec<u8>>> {
    let shapes = [
        solve_in::<S, u16, { PATH + 4 }, LARGE>,
        solve_in::<S, u16, { PATH + 4 }, SMALL>,
        solve_in::<S, u32, { PATH + 3 }, MEDIUM>,
        solve_in::<S, u32, { PATH + 4 }, SMALL>,
    ];
    let workspace = &mut vec![u64::MAX; 16384];
    shapes
        .map(|solve| sorted(n, |family, announce| solve(simd, n, family, workspace, announce)))
        .into()
}

#[test]
fn every_shape_of_node_finds_what_the_ordered_search_does() {
    for n in [6, 9, 12] {
        let mut expected = Vec::new();
        let listed = queens::solve(n.into(), Scope::All, |columns| {
            expected.push(columns.to_vec());
            ControlFlow::Continue(())
        });
        assert!(listed.is_ok());
        for cpu in Cpu::all() {
            for found in dispatch!(cpu, |simd| list_in_every_shape(simd, n), else continue) {
                assert_eq!(found, expected, "n = {n} on {}", cpu.name());
            }
            println!("batched search of n = {n} on {}", cpu.name());
        }
    }
}
