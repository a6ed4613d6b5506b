#include <gridlet.h>

uint32_t second_divide(uint32_t dividend, uint32_t divisor);

int main(void) {
    uint8_t columns[8];
    uint64_t found = 0;
    gridlet_queens_solve(8, columns, sizeof columns, NULL, NULL, &found);
    return second_divide((uint32_t)found, 4) != 23;
}
