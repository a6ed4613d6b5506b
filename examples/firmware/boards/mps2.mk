# Arm MPS2 with AN386: Cortex-M4F.
RUST_TARGET = thumbv7em-none-eabihf
TOOLS = arm-none-eabi-
CPU = -mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16
BOARD_SOURCES = boards/cortex_m.c boards/mps2.c
RUNTIME = --specs=nano.specs
QEMU = qemu-system-arm -M mps2-an386 -semihosting
