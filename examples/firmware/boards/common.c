// Start-up and printing, the same on every board.
#include "board.h"

extern uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[];
int main(void);

void board_start(void) {
    const uint32_t *from = data_image;
    for (volatile uint32_t *word = data_start; word < data_end; word++) *word = *from++;
    for (volatile uint32_t *word = bss_start; word < bss_end; word++) *word = 0;
    board_init();
    board_exit(main());
}

void board_print(const char *text) {
    for (; *text; text++) {
        if (*text == '\n') board_put('\r');
        board_put(*text);
    }
}

void board_print_number(uint32_t number) {
    char digits[11] = {0};
    char *first = digits + 10;
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    board_print(first);
}
