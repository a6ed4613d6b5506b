// The nRF51's UART and TIMER0.
#include "board.h"

#define UART(offset) REGISTER(0x40002000 + (offset))
#define TIMER(offset) REGISTER(0x40008000 + (offset))

enum { START_RX = 0x000, START_TX = 0x008, RX_READY = 0x108, TX_READY = 0x11C, ENABLE = 0x500 };
enum { TX_PIN = 0x50C, RX_PIN = 0x514, RX_DATA = 0x518, TX_DATA = 0x51C, BAUD_RATE = 0x524 };
enum { START = 0x000, CAPTURE = 0x040, BIT_MODE = 0x508, PRESCALER = 0x510, CAPTURED = 0x540 };

void board_init(void) {
    UART(TX_PIN) = 24;
    UART(RX_PIN) = 25;
    UART(BAUD_RATE) = 0x01D7E000;  // 115200
    UART(ENABLE) = 4;
    UART(START_TX) = 1;
    UART(START_RX) = 1;
    TIMER(BIT_MODE) = 3;  // 32 bits
    TIMER(PRESCALER) = 0;  // 16 MHz
    TIMER(START) = 1;
}

void board_put(char byte) {
    UART(TX_DATA) = (uint8_t)byte;
    while (!UART(TX_READY)) {}
    UART(TX_READY) = 0;
}

int board_poll(void) {
    if (!UART(RX_READY)) return -1;
    UART(RX_READY) = 0;
    return (uint8_t)UART(RX_DATA);
}

uint32_t board_clock(void) {
    TIMER(CAPTURE) = 1;
    uint32_t ticks = TIMER(CAPTURED);
    return ticks * 62 + ticks / 2;
}
