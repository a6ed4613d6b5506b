// Reset, the 16550 UART and the exit device of QEMU's RISC-V virt board.
#include "board.h"

#define UART(offset) (*(volatile uint8_t *)(0x10000000 + (offset)))

enum { DATA = 0, LINE_STATUS = 5, RX_READY = 0x01, TX_EMPTY = 0x20 };

__attribute__((section(".boot"), naked)) void board_reset(void) {
    __asm__("la sp, stack_top\n j board_start");
}

__attribute__((aligned(4))) static void fault(void) {
    board_print("fault\n");
    board_exit(3);
}

void board_init(void) { __asm__ volatile("csrw mtvec, %0" : : "r"(fault)); }

void board_put(char byte) {
    while (!(UART(LINE_STATUS) & TX_EMPTY)) {}
    UART(DATA) = (uint8_t)byte;
}

int board_poll(void) { return UART(LINE_STATUS) & RX_READY ? UART(DATA) : -1; }

uint32_t board_clock(void) {
    uint32_t retired;
    __asm__ volatile("csrr %0, minstret" : "=r"(retired));
    return retired;
}

void board_exit(int status) {
    for (;;) REGISTER(0x100000) = status ? (uint32_t)status << 16 | 0x3333 : 0x5555;
}
