// Draws every solution for n, which is 6 unless it is given.
//   make lib && cc -Iinclude examples/queens.c target/c/host/libgridlet.a && ./a.out 4
#include <gridlet.h>
#include <stdio.h>
#include <stdlib.h>

// gridlet calls this with each solution: the column of each row's queen. Nonzero stops the search.
static int draw(void *file, const uint8_t *columns, size_t n) {
    char board[GRIDLET_QUEENS_MAX_SIZE * (GRIDLET_QUEENS_MAX_SIZE + 1)];
    gridlet_queens_format((uint32_t)n, columns, n, board, sizeof board);
    return fprintf(file, "%s\n\n", board) < 0;
}

int main(int argc, char **argv) {
    uint32_t n = argc > 1 ? (uint32_t)atoi(argv[1]) : 6;
    uint8_t columns[GRIDLET_QUEENS_MAX_SIZE];
    uint64_t found;
    gridlet_status status = gridlet_queens_solve(n, columns, sizeof columns, draw, stdout, &found);
    if (status != GRIDLET_OK) {
        fprintf(stderr, "%s\n", gridlet_status_name(status));
        return 1;
    }
    printf("solutions: %llu\n", (unsigned long long)found);
    return 0;
}
