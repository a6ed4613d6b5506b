// Lists the six-queens solutions in slices from a main loop, then validates a Sudoku grid.
#include <gridlet.h>

#include "board.h"

enum { N = 6, BUDGET = 50 };

static gridlet_queens_search search;
static uint8_t columns[N], cells[81];
static char text[N * (N + 1)];

int main(void) {
    gridlet_status status = gridlet_queens_search_init(&search, N, GRIDLET_QUEENS_ALL);
    while (status == GRIDLET_OK || status == GRIDLET_PAUSED) {
        // A step is short, so this is the place to feed a watchdog.
        status = gridlet_queens_search_step(&search, BUDGET, columns, sizeof columns);
        if (status != GRIDLET_OK) continue;
        gridlet_queens_format(N, columns, sizeof columns, text, sizeof text);
        board_print(text);
        board_print("\n\n");
    }

    gridlet_sudoku_conflict conflict;
    cells[3] = cells[75] = 8;
    if (gridlet_sudoku_validate(cells, &conflict) != GRIDLET_CONFLICT) return 1;
    board_print("Sudoku: a duplicate in cell ");
    board_print_number(conflict.second_cell);
    board_print("\n");
    return status != GRIDLET_FINISHED;
}
