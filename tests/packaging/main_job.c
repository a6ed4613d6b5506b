// The program that each way of linking builds: it draws the solutions for n = 6, and validates a grid.
#include <gridlet.h>
#include <stdio.h>

enum { N = 6 };

static int draw(void *file, const uint8_t *columns, size_t n) {
    char text[N * (N + 1)];
    if (gridlet_queens_format((uint32_t)n, columns, n, text, sizeof text) != GRIDLET_OK) return 1;
    return fprintf(file, "%s\n\n", text) < 0;
}

int main(void) {
    uint8_t columns[N], cells[81] = {[3] = 8, [75] = 8};
    gridlet_sudoku_conflict conflict;
    if (gridlet_queens_solve(N, columns, sizeof columns, draw, stdout, NULL) != GRIDLET_OK) return 1;
    if (gridlet_sudoku_validate(cells, &conflict) == GRIDLET_CONFLICT)
        printf("cells %d and %d both hold %d\n", conflict.first_cell, conflict.second_cell, conflict.digit);
    return 0;
}
