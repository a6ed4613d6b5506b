//! Compares every operation of every back end with the model's.

use core::array::from_fn;

use bytemuck::{bytes_of, cast_slice, cast_slice_mut};

use super::backend::model::Model512;
use super::cpu::Cpu;
use super::{Lane, Merge, Simd, Vector, dispatch};
use crate::rng::Rng;

/// Evaluates an expression on both back ends, and compares the bytes that both have.
macro_rules! compare {
    ($simd:ident, $inputs:ident as [$($lane:ty),+], |$a:ident, $b:pat_param| $result:expr) => {$({
        let [first, second] = $inputs.each_ref().map(|words| cast_slice::<u64, $lane>(words));
        let ($a, $b) = (Vector::load($simd, first), Vector::load($simd, second));
        let actual = $result.register();
        let ($a, $b) = (Vector::load(Model512, first), Vector::load(Model512, second));
        let expected = $result.register();
        assert_eq!(
            bytes_of(&actual),
            &bytes_of(&expected)[..size_of_val(&actual)],
            "{} on {} in {}", stringify!($result), stringify!($lane), $simd.name()
        );
    })+};
}

#[test]
fn every_operation_agrees_with_the_model() {
    let mut rng = Rng::UNSEEDED;
    rng.seed(1);
    for round in 0..600 {
        // Every other round has few values, so that lanes are often equal or zero.
        let mut byte = || [rng.below(256), rng.below(8) / 7 * 255][round % 2] as u8;
        let inputs = from_fn(|_| from_fn(|_| u64::from_le_bytes(from_fn(|_| byte()))));
        for cpu in Cpu::all() {
            dispatch!(cpu, |simd| compare_all(simd, &inputs, round as u32 / 2), else ());
        }
    }
}

fn compare_all<S: Simd>(simd: S, inputs: &[[u64; 8]; 2], count: u32) {
    compare!(simd, inputs as [u8, u16, u32, u64], |a, b| (a & b) + (a | !b) - (a ^ b));
    compare!(simd, inputs as [u8, u16, u32, u64], |a, b| a.zip(b)[0]);
    compare!(simd, inputs as [u8, u16, u32, u64], |a, b| a.zip(b)[1]);
    compare!(simd, inputs as [u8, u16, u32, u64], |a, b| a + b.lanes()[1]);
    compare!(simd, inputs as [u8, u16, u32], |a, b| a.min(b));
    compare!(simd, inputs as [u8, u16, u32], |a, b| a.max(b));
    compare!(simd, inputs as [u8, u16, u32], |a, b| a.equals(b));
    compare!(simd, inputs as [u16, u32], |a, b| a * b);
    compare!(simd, inputs as [u16], |a, b| (a << (count % 16)) ^ (b >> (count % 16)));
    compare!(simd, inputs as [u32], |a, b| (a << (count % 32)) ^ (b >> (count % 32)));
    compare!(simd, inputs as [u64], |a, b| (a << (count % 64)) ^ (b >> (count % 64)));
    compare!(simd, inputs as [u8], |a, b| a.look_up(b & 0x8F));
    compare!(simd, inputs as [u8], |a, _| a.sum_bytes());
    compare!(simd, inputs as [u64], |a, _| a.count_ones());
    compare!(simd, inputs as [u32], |a, _| a ^ Vector::repeat_block(a.simd(), [1, 2, 3, count]));
    compare!(simd, inputs as [u16], |a, b| a + Vector::from_blocks(a.simd(), |i| b.block(i)));
    for distance in [1, 2].into_iter().filter(|&distance| distance < S::BLOCKS) {
        compare!(simd, inputs as [u8], |a, _| a.swap_blocks(distance));
    }
    check_top_bits::<S, u8>(simd, &inputs[0]);
    check_top_bits::<S, u16>(simd, &inputs[0]);
    check_top_bits::<S, u32>(simd, &inputs[0]);
    check_store_chosen::<S, u16>(simd, &inputs[0], inputs[1][0]);
    check_store_chosen::<S, u32>(simd, &inputs[0], inputs[1][0]);
    check_merge::<S, u16>(simd, inputs);
    check_merge::<S, u32>(simd, inputs);

    let (mut one_bit, place) = ([0_u8; 64], count as usize % 64);
    one_bit[place] = 1 << (count % 7);
    assert_eq!(Vector::load(simd, &one_bit).is_any(), place < S::BYTES);
}

fn check_top_bits<S: Simd, L: Lane>(simd: S, words: &[u64; 8]) {
    let lanes = cast_slice::<u64, L>(words);
    let expected = Vector::load(Model512, lanes).top_bits() & Vector::<S, L>::EVERY_LANE;
    assert_eq!(Vector::load(simd, lanes).top_bits(), expected, "{}", simd.name());
}

fn check_store_chosen<S: Simd, L: Lane>(simd: S, words: &[u64; 8], chosen: u64) {
    let (lanes, chosen) = (cast_slice::<u64, L>(words), chosen & Vector::<S, L>::EVERY_LANE);
    let (mut actual, mut expected) = ([0_u64; 9], [0_u64; 9]);
    Vector::load(simd, lanes).store_chosen(chosen, cast_slice_mut(&mut actual));
    Vector::load(Model512, lanes).store_chosen(chosen, cast_slice_mut(&mut expected));
    let kept = chosen.count_ones() as usize * size_of::<L>();
    assert_eq!(bytes_of(&actual)[..kept], bytes_of(&expected)[..kept], "{}", simd.name());
    assert!(bytes_of(&actual)[S::BYTES..].iter().all(|&byte| byte == 0));
}

/// The lanes that are dropped are those with their top bit set.
fn check_merge<S: Simd, L: Lane>(simd: S, inputs: &[[u64; 8]; 2]) {
    let [first, second] =
        inputs.each_ref().map(|words| Vector::<S, L>::load(simd, cast_slice(words)));
    let (merge, mut stored) = (Merge::without(first, second), [L::zeroed(); 64]);
    merge.store(first, second, &mut stored[..2 * Vector::<S, L>::LANES]);
    let lanes = first.lanes().iter().zip(second.lanes()).flat_map(|(&a, &b)| [a.into(), b.into()]);
    let expected = lanes.filter(|lane: &u64| lane >> (L::BITS - 1) == 0);
    assert!(stored[..merge.len()].iter().map(|&lane| lane.into()).eq(expected), "{}", simd.name());
}
