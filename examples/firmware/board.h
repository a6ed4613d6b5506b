// What the example firmware needs from a board.
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))

// Each board implements these.
void board_init(void);
void board_put(char byte);
// A byte from the serial port, or -1 if none is waiting.
int board_poll(void);
// Nanoseconds, wrapping. Under `-icount shift=0` these are instructions.
uint32_t board_clock(void);
// Ends QEMU with this exit status.
void board_exit(int status) __attribute__((noreturn));

// boards/common.c implements these for all boards.
void board_start(void) __attribute__((noreturn));
void board_print(const char *text);
void board_print_number(uint32_t number);

#endif
