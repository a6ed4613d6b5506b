# BBC micro:bit: Cortex-M0, 16 KiB of RAM.
RUST_TARGET = thumbv6m-none-eabi
TOOLS = arm-none-eabi-
CPU = -mcpu=cortex-m0 -mthumb
BOARD_SOURCES = boards/cortex_m.c boards/microbit.c
RUNTIME = --specs=nano.specs
QEMU = qemu-system-arm -M microbit -semihosting
