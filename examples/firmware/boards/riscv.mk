# QEMU's virt board with an RV32IMC core, the class of the ESP32-C3.
RUST_TARGET = riscv32imc-unknown-none-elf
TOOLS = riscv64-unknown-elf-
CPU = -march=rv32imc_zicsr -mabi=ilp32 -ffreestanding -nostdlib
BOARD_SOURCES = boards/riscv.c
# Debian's RISC-V GCC has no C library, and finds no libgcc for this -march by itself.
RUNTIME = boards/mem.c $(shell $(TOOLS)gcc -march=rv32im -mabi=ilp32 -print-libgcc-file-name)
QEMU = qemu-system-riscv32 -M virt -bios none
