//! Keeps a Rust engine inside the opaque words of a C state: a tag, then the engine.

use core::ptr::NonNull;

use super::pointer::checked;
use super::status::{Checked, Failure, GRIDLET_ERROR_BAD_STATE};

/// A C state struct.
pub(super) trait State: Sized {
    type Engine;
    /// Marks a state as initialised and of this kind.
    const TAG: [u8; 4];
}

#[repr(C)]
struct Tagged<Engine> {
    tag: u32,
    engine: Engine,
}

/// A state that has been checked but not yet written.
pub(super) struct Slot<S: State>(NonNull<Tagged<S::Engine>>);

impl<S: State> Slot<S> {
    /// # Safety
    /// The header's contract.
    #[inline(always)]
    pub(super) unsafe fn new(state: *mut S) -> Checked<Self> {
        const {
            assert!(size_of::<Tagged<S::Engine>>() <= size_of::<S>());
            assert!(align_of::<Tagged<S::Engine>>() <= align_of::<S>());
        }
        Ok(Self(checked(state)?.cast()))
    }

    /// Initialises the state. A large engine goes in blank and is then set up where it lies, so
    /// that it never passes through the stack.
    #[inline(always)]
    pub(super) fn fill<'a>(self, engine: S::Engine) -> &'a mut S::Engine {
        let state = self.0.as_ptr();
        // SAFETY: `new` checked the pointer, the size and the alignment.
        unsafe {
            (&raw mut (*state).tag).write(u32::from_le_bytes(S::TAG));
            (&raw mut (*state).engine).write(engine);
            &mut (*state).engine
        }
    }
}

/// The engine inside an initialised state.
///
/// # Safety
/// The header's contract.
#[inline(always)]
pub(super) unsafe fn resume<'a, S: State>(state: *mut S) -> Checked<&'a mut S::Engine> {
    // SAFETY: the caller's.
    unsafe { Ok(&mut *engine(state)?) }
}

/// Like [`resume`], for a state that is only read.
#[inline(always)]
pub(super) unsafe fn inspect<'a, S: State>(state: *const S) -> Checked<&'a S::Engine> {
    // SAFETY: the caller's.
    unsafe { Ok(&*engine(state.cast_mut())?) }
}

#[inline(always)]
unsafe fn engine<S: State>(state: *mut S) -> Checked<*mut S::Engine> {
    // SAFETY: only `fill` writes this tag, and it writes a valid engine with it.
    unsafe {
        let state = Slot::new(state)?.0.as_ptr();
        if (*state).tag != u32::from_le_bytes(S::TAG) {
            return Err(Failure(GRIDLET_ERROR_BAD_STATE));
        }
        Ok(&raw mut (*state).engine)
    }
}
