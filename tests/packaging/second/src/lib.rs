//! An unrelated Rust static library, with a panic handler and a copy of `core` of its own.

#![no_std]

#[unsafe(no_mangle)]
pub extern "C" fn second_divide(dividend: u32, divisor: u32) -> u32 {
    dividend / divisor
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
