//! Which families of kernels this processor can run, and which to use.

#[cfg(vectors = "x86")]
use core::sync::atomic::{AtomicBool, Ordering};

#[cfg(vectors = "x86")]
use super::backend::Features;
#[cfg(all(vectors, any(test, gridlet_model)))]
use super::backend::model::Model512;
#[cfg(vectors = "neon")]
use super::backend::neon::Neon;
#[cfg(vectors = "wasm")]
use super::backend::wasm::Wasm;
#[cfg(vectors = "x86")]
pub(crate) use super::backend::{avx2::Avx2, avx512::Avx512, sse4::Sse4};

/// A family of kernels. Holding one proves that the processor can run it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cpu {
    /// Plain integer code.
    Portable,
    /// 128-bit x86 vectors.
    #[cfg(vectors = "x86")]
    Sse4(Sse4),
    /// 256-bit x86 vectors.
    #[cfg(vectors = "x86")]
    Avx2(Avx2),
    /// 512-bit x86 vectors.
    #[cfg(vectors = "x86")]
    Avx512(Avx512),
    /// 128-bit ARM vectors.
    #[cfg(vectors = "neon")]
    Neon(Neon),
    /// 128-bit WebAssembly vectors.
    #[cfg(vectors = "wasm")]
    Wasm(Wasm),
    /// 512-bit vectors in plain code, for tests. It takes `--cfg gridlet_model`.
    #[cfg(all(vectors, any(test, gridlet_model)))]
    Model512(Model512),
}

#[cfg(vectors = "x86")]
static IS_AVX512_ALLOWED: AtomicBool = AtomicBool::new(true);

/// Lets later calls, on every thread, use AVX-512 or not, and returns whether they will. It takes
/// a processor with VBMI2 and VPOPCNTDQ, such as Ice Lake or Zen 4.
///
/// It is on at first, for Sudoku batches and for counting queens. Answers are the same either way,
/// and it may be changed while a search is paused.
pub fn allow_avx512(is_allowed: bool) -> bool {
    #[cfg(vectors = "x86")]
    IS_AVX512_ALLOWED.store(is_allowed, Ordering::Relaxed);
    is_allowed && Cpu::best() != Cpu::best().without_avx512()
}

impl Cpu {
    /// The family that calls use unless they are told otherwise.
    #[inline]
    pub fn best() -> Self {
        let best = [
            #[cfg(vectors = "x86")]
            widest(Self::detect, IS_AVX512_ALLOWED.load(Ordering::Relaxed)),
            #[cfg(vectors = "neon")]
            Some(Self::Neon(Neon)),
            #[cfg(vectors = "wasm")]
            Some(Self::Wasm(Wasm)),
            None,
        ];
        best[0].unwrap_or(Self::Portable)
    }

    /// The family for some features, if the processor has them and the system saves their registers.
    #[cfg(vectors = "x86")]
    #[inline(always)]
    fn detect(features: Features) -> Option<Self> {
        match features {
            Features::Baseline => Some(Self::Portable),
            Features::Sse4 => Sse4::detect().map(Self::Sse4),
            Features::Avx2 => Avx2::detect().map(Self::Avx2),
            Features::Avx512 => Avx512::detect().map(Self::Avx512),
        }
    }

    /// Every family available, the portable one first.
    pub fn all() -> impl Iterator<Item = Self> {
        let families = [
            Some(Self::Portable),
            #[cfg(vectors = "x86")]
            Self::detect(Features::Sse4),
            #[cfg(vectors = "x86")]
            Self::detect(Features::Avx2),
            #[cfg(vectors = "x86")]
            Self::detect(Features::Avx512),
            #[cfg(vectors = "neon")]
            Some(Self::Neon(Neon)),
            #[cfg(vectors = "wasm")]
            Some(Self::Wasm(Wasm)),
            #[cfg(all(vectors, any(test, gridlet_model)))]
            Some(Self::Model512(Model512)),
        ];
        families.into_iter().flatten()
    }

    /// One lower-case word.
    pub fn name(self) -> &'static str {
        #[cfg(vectors)]
        use super::backend::Simd;
        super::dispatch!(self, |simd| simd.name(), else "portable")
    }

    /// AVX2 in place of AVX-512, for work that gains nothing from the width.
    #[inline(always)]
    pub(crate) fn without_avx512(self) -> Self {
        match self {
            #[cfg(vectors = "x86")]
            Self::Avx512(avx512) => Self::Avx2(avx512.avx2()),
            _ => self,
        }
    }
}

/// The widest family that is allowed, of those that `detect` finds.
#[cfg(vectors = "x86")]
#[inline(always)]
fn widest<T>(detect: impl Fn(Features) -> Option<T>, is_avx512_allowed: bool) -> Option<T> {
    let avx512 = if is_avx512_allowed { detect(Features::Avx512) } else { None };
    avx512.or_else(|| detect(Features::Avx2)).or_else(|| detect(Features::Sse4))
}

#[cfg(vectors = "x86")]
#[test]
fn any_processor_gets_its_widest_family_unless_that_is_turned_off() {
    use Features::{Avx2, Avx512, Sse4};
    for (processor, by_default, turned_off) in [
        (&[][..], None, None),
        (&[Sse4], Some(Sse4), Some(Sse4)),
        (&[Sse4, Avx2], Some(Avx2), Some(Avx2)),
        (&[Sse4, Avx2, Avx512], Some(Avx512), Some(Avx2)),
    ] {
        let detect = |features| processor.contains(&features).then_some(features);
        assert_eq!(widest(detect, IS_AVX512_ALLOWED.load(Ordering::Relaxed)), by_default);
        assert_eq!(widest(detect, false), turned_off);
    }
}
