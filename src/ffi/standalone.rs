//! What a `no_std` library needs when no Rust program is around it.

/// No panic is reachable, so the optimiser removes this. The tests fail if it survives.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
