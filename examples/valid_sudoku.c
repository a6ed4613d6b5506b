// Tells whether a partly filled board is valid: no digit twice in a row, a column or a box.
//   make lib && cc -Iinclude examples/valid_sudoku.c target/c/host/libgridlet.a && ./a.out
#include <gridlet.h>
#include <stdio.h>

static void report(const uint8_t cells[81]) {
    gridlet_sudoku_conflict conflict;
    gridlet_status status = gridlet_sudoku_validate(cells, &conflict);
    if (status == GRIDLET_CONFLICT)
        printf("invalid: cells %d and %d both hold %d\n", conflict.first_cell, conflict.second_cell, conflict.digit);
    else
        puts(status == GRIDLET_OK ? "valid" : gridlet_status_name(status));
}

int main(void) {
    uint8_t cells[81] = {  // In reading order, with 0 for a blank.
        6, 0, 0,  3, 8, 0,  0, 0, 5,
        9, 0, 0,  0, 6, 7,  0, 0, 2,
        8, 0, 2,  4, 5, 0,  0, 1, 0,
        5, 0, 0,  0, 0, 0,  0, 2, 0,
        0, 0, 0,  2, 1, 3,  0, 0, 0,
        0, 0, 0,  8, 9, 0,  0, 7, 0,
        0, 9, 0,  0, 4, 0,  7, 3, 8,
        0, 0, 4,  9, 0, 8,  0, 0, 0,
        0, 0, 0,  0, 3, 0,  0, 0, 0,
    };
    report(cells);
    cells[1] = 9;
    report(cells);
    return 0;
}
