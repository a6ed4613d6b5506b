#include "check.h"

static const char PUZZLE[] = "6..38...59...67..28.245..1.5......2....213......89..7..9..4.738..49.8.......3....";

static void validates(uint8_t *cells) {
    static uint8_t conflicting[81];
    static uint16_t candidates[81];
    gridlet_sudoku_conflict conflict;
    mark(&conflict, sizeof conflict);
    read_grid(PUZZLE, cells);
    EXPECT(OK, gridlet_sudoku_validate, cells, &conflict);
    EXPECT(OK, gridlet_sudoku_conflicts, cells, conflicting);
    EXPECT(OK, gridlet_sudoku_candidates, cells, candidates);
    CHECK(candidates[0] == 0 && candidates[1] == (1 << 1 | 1 << 4 | 1 << 7));

    cells[80] = 10;
    EXPECT(ERROR_BAD_CELL, gridlet_sudoku_validate, cells, &conflict);
    EXPECT(ERROR_NULL, gridlet_sudoku_validate, NULL, &conflict);
    CHECK(is_untouched(&conflict, sizeof conflict));

    cells[80] = 5;
    EXPECT(CONFLICT, gridlet_sudoku_validate, cells, NULL);
    EXPECT(CONFLICT, gridlet_sudoku_validate, cells, &conflict);
    CHECK(conflict.first_cell == 8 && conflict.second_cell == 80 && conflict.digit == 5);
    CHECK(conflict.house_kind == GRIDLET_SUDOKU_COLUMN && conflict.house_number == 8);
    EXPECT(CONFLICT, gridlet_sudoku_conflicts, cells, conflicting);
    for (int cell = 0; cell < 81; cell++) CHECK(conflicting[cell] == (cell == 8 || cell == 80));
}

static void verifies(uint8_t *cells) {
    static const char SOLVED[] = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
    static uint8_t givens[81];
    gridlet_sudoku_conflict conflict;
    givens[0] = 8, givens[80] = 2;
    read_grid(SOLVED, cells);
    EXPECT(OK, gridlet_sudoku_verify, givens, cells, NULL);
    cells[80] = 0;
    EXPECT(INCOMPLETE, gridlet_sudoku_verify, givens, cells, NULL);
    cells[79] = 2;
    EXPECT(CONFLICT, gridlet_sudoku_verify, givens, cells, &conflict);
    CHECK(conflict.second_cell == 79 && conflict.digit == 2 && conflict.house_kind == GRIDLET_SUDOKU_COLUMN);

    // With its digits renamed, a solution is still a valid grid, but no answer to this puzzle.
    for (int cell = 0; cell < 81; cell++) cells[cell] = (uint8_t)(10 - (SOLVED[cell] - '0'));
    EXPECT(OK, gridlet_sudoku_validate, cells, NULL);
    EXPECT(CONFLICT, gridlet_sudoku_verify, givens, cells, &conflict);
    CHECK(conflict.house_kind == GRIDLET_SUDOKU_GIVEN && conflict.second_cell == 0 && conflict.digit == 8);
    givens[40] = 10;
    EXPECT(ERROR_BAD_CELL, gridlet_sudoku_verify, givens, cells, NULL);
}

static void reads_and_writes(uint8_t *cells) {
    static char text[90];
    static uint8_t again[81];
    read_grid(PUZZLE, cells);
    mark(text, sizeof text);
    EXPECT(ERROR_BUFFER_TOO_SHORT, gridlet_sudoku_format, cells, GRIDLET_SUDOKU_LAYOUT_ROWS, text, 89);
    EXPECT(ERROR_BAD_OPTION, gridlet_sudoku_format, cells, 9, text, 90);
    CHECK(is_untouched(text, sizeof text));
    EXPECT(OK, gridlet_sudoku_format, cells, GRIDLET_SUDOKU_LAYOUT_LINE, text, 82);
    CHECK(same(text, PUZZLE, 82));
    EXPECT(OK, gridlet_sudoku_format, cells, GRIDLET_SUDOKU_LAYOUT_ROWS, text, 90);
    mark(again, 81);
    EXPECT(ERROR_BAD_TEXT, gridlet_sudoku_parse, text, 88, again);
    CHECK(is_untouched(again, 81));
    EXPECT(OK, gridlet_sudoku_parse, text, 89, again);
    CHECK(same(again, cells, 81));
}

int main(void) {
#ifdef FIRMWARE
    static uint8_t cells[81];
#else
    // On the heap, valgrind sees any read past the grid.
    static uint8_t *cells;
    cells = malloc(81);
#endif
    int is_wide = gridlet_allow_avx512(1);
    CHECK(is_wide == 0 || is_wide == 1);
    if (is_wide) validates(cells);
    CHECK(gridlet_allow_avx512(0) == 0);
    validates(cells);
    verifies(cells);
    reads_and_writes(cells);
#ifndef FIRMWARE
    uint8_t three[3][81] = {{1, 1}, {1, 2}, {10}};
    gridlet_status statuses[3];
    EXPECT(OK, gridlet_sudoku_validate_batch, (const uint8_t *)three, 3, statuses);
    CHECK(statuses[0] == GRIDLET_CONFLICT && statuses[1] == GRIDLET_OK && statuses[2] == GRIDLET_ERROR_BAD_CELL);
    EXPECT(ERROR_NULL, gridlet_sudoku_validate_batch, (const uint8_t *)three, 3, NULL);

    uint8_t lone[81] = {[40] = 7};
    EXPECT(OK, gridlet_sudoku_canonical, lone, lone, NULL);
    CHECK(lone[40] == 0 && lone[80] == 1);
    lone[79] = 1;
    EXPECT(CONFLICT, gridlet_sudoku_canonical, lone, cells, NULL);
#endif
    return 0;
}
