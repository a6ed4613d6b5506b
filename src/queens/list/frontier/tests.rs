//! A frontier with the least room that will do, which has to start afresh again and again.

use core::ops::ControlFlow::Continue;

use super::{Frontier, VECTORS, Walk};
use crate::simd::cpu::Cpu;
use crate::simd::{Simd, dispatch};
use crate::{Budget, Step};

#[test]
fn a_frontier_that_outgrows_its_room_loses_nothing() {
    for cpu in Cpu::all() {
        dispatch!(cpu, |simd| crowd(simd), else ());
    }
}

fn crowd<S: Simd>(simd: S) {
    match S::BYTES {
        16 => compare_with_walk::<S, { VECTORS * 16 }>(simd),
        32 => compare_with_walk::<S, { VECTORS * 32 }>(simd),
        _ => compare_with_walk::<S, { VECTORS * 64 }>(simd),
    }
}

fn compare_with_walk<S: Simd, const CAPACITY: usize>(simd: S) {
    let (mut walk, mut alone, mut budget) = (Walk::new(10), Walk::new(10), Budget::new(u32::MAX));
    let mut check = |columns: &[u8]| {
        assert_eq!(alone.advance(&mut Budget::new(u32::MAX)), Step::Found(()));
        assert_eq!(columns, alone.columns(), "{}", simd.name());
        Continue(())
    };
    let (mut frontier, mut overflows) = (Frontier::<S, u16, CAPACITY>::new(simd), 0);
    while frontier.search(&mut walk, 0, &mut budget, &mut check) == Step::Paused {
        overflows += 1;
    }
    assert!(overflows > 10, "{overflows} with {}", simd.name());
    assert_eq!(alone.advance(&mut budget), Step::Finished);
}
