#include "check.h"

static uint8_t columns[32];
static uint64_t found;
static gridlet_queens_search search;

// Scribbles on the buffer, which must not disturb the search.
static int check_and_scribble(void *user, const uint8_t *solution, size_t n) {
    int *calls_left = user;
    CHECK(solution == columns && solution[0] < n && solution[n - 1] < n);
    columns[0] = columns[n - 1] = 99;
    return --*calls_left == 0;
}

static void lists(void) {
    int calls_left = 1000;
    EXPECT(OK, gridlet_queens_solve, 8, columns, 8, check_and_scribble, &calls_left, &found);
    CHECK(found == 92 && calls_left == 1000 - 92);
    calls_left = 5;
    EXPECT(STOPPED, gridlet_queens_solve, 8, columns, 8, check_and_scribble, &calls_left, &found);
    CHECK(found == 5);
    EXPECT(OK, gridlet_queens_solve, 3, columns, 3, NULL, NULL, &found);
    CHECK(found == 0);
    EXPECT(OK, gridlet_queens_solve, 1, columns, 1, NULL, NULL, NULL);
    EXPECT(OK, gridlet_queens_solve_unique, 8, columns, 8, NULL, NULL, &found);
    CHECK(found == 12);
}

static void pauses_and_moves(void) {
    static gridlet_queens_search moved;
    static uint8_t three[3 * 5];
    size_t written;
    EXPECT(OK, gridlet_queens_search_init, &search, 32, GRIDLET_QUEENS_ALL);
    for (int step = 0; step < 100; step++)
        CHECK(STEP(gridlet_queens_search_step, &search, 1, columns, 32) == GRIDLET_PAUSED);
    EXPECT(OK, gridlet_queens_search_init, &search, 5, GRIDLET_QUEENS_ALL);
    EXPECT(OK, gridlet_queens_search_step, &search, 1000, columns, 5);
    CHECK(same(columns, "\0\2\4\1\3", 5));
    moved = search;
    mark(&search, sizeof search);
    for (int round = 0; round < 3; round++) {
        EXPECT(OK, gridlet_queens_search_fill, &moved, 1000, three, sizeof three, &written);
        CHECK(written == 3);
    }
    CHECK(same(three + 10, "\4\2\0\3\1", 5));
    EXPECT(FINISHED, gridlet_queens_search_fill, &moved, 1000, three, sizeof three, &written);
    CHECK(written == 0);
    EXPECT(FINISHED, gridlet_queens_search_step, &moved, 1, columns, 5);
}

static void shows_its_work(void) {
    uint32_t attacked[4];
    EXPECT(OK, gridlet_queens_search_init, &search, 4, GRIDLET_QUEENS_ALL);
    EXPECT(PAUSED, gridlet_queens_search_step, &search, 2, columns, 4);
    EXPECT(OK, gridlet_queens_search_placement, &search, columns, 4);
    CHECK(columns[0] == 0 && columns[2] == GRIDLET_QUEENS_NO_QUEEN && columns[3] == GRIDLET_QUEENS_NO_QUEEN);
    EXPECT(ERROR_BUFFER_TOO_SHORT, gridlet_queens_search_placement, &search, columns, 3);
    columns[1] = 2;
    EXPECT(OK, gridlet_queens_attacks, 4, columns, 4, attacked, 4);
    CHECK(attacked[0] == 14 && attacked[1] == 11 && attacked[2] == 15 && attacked[3] == 13);
    EXPECT(ERROR_BUFFER_TOO_SHORT, gridlet_queens_attacks, 4, columns, 4, attacked, 3);
}

static void advances_checks_and_draws(void) {
    static char text[4 * 5];
    gridlet_queens_conflict conflict;
    EXPECT(OK, gridlet_queens_first, 4, columns, 4);
    EXPECT(OK, gridlet_queens_format, 4, columns, 4, text, sizeof text);
    CHECK(same(text, ".Q..\n...Q\nQ...\n..Q.", sizeof text));
    EXPECT(OK, gridlet_queens_next, 4, columns, 4);
    EXPECT(FINISHED, gridlet_queens_next, 4, columns, 4);
    CHECK(same(columns, "\2\0\3\1", 4));
    EXPECT(OK, gridlet_queens_check, 4, columns, 4, NULL);
    columns[1] = GRIDLET_QUEENS_NO_QUEEN;
    columns[2] = 0;
    EXPECT(CONFLICT, gridlet_queens_check, 4, columns, 4, &conflict);
    CHECK(conflict.first_row == 0 && conflict.first_column == 2 && conflict.second_row == 2);
    CHECK(conflict.second_column == 0 && conflict.rule == GRIDLET_QUEENS_RULE_DIAGONAL);
    EXPECT(ERROR_NOT_A_SOLUTION, gridlet_queens_next, 4, columns, 4);
    EXPECT(ERROR_BUFFER_TOO_SHORT, gridlet_queens_format, 4, columns, 4, text, sizeof text - 1);
    EXPECT(ERROR_OFF_BOARD, gridlet_queens_check, 2, columns, 4, NULL);
}

static void refuses_bad_input(void) {
    static gridlet_queens_search zeroed;
    mark(columns, sizeof columns);
    mark(&found, sizeof found);
    mark(&search, sizeof search);
    EXPECT(ERROR_SIZE_TOO_SMALL, gridlet_queens_solve, 0, columns, 32, NULL, NULL, &found);
    EXPECT(ERROR_SIZE_TOO_LARGE, gridlet_queens_solve, 33, columns, 32, NULL, NULL, &found);
    EXPECT(ERROR_SIZE_TOO_LARGE, gridlet_queens_solve, 264, columns, 32, NULL, NULL, &found);
    EXPECT(ERROR_NULL, gridlet_queens_solve, 8, NULL, 32, NULL, NULL, &found);
    EXPECT(ERROR_BUFFER_TOO_SHORT, gridlet_queens_solve, 8, columns, 7, NULL, NULL, &found);
    EXPECT(ERROR_BUFFER_TOO_SHORT, gridlet_queens_first, 8, columns, 7);
    EXPECT(ERROR_BAD_OPTION, gridlet_queens_search_init, &search, 8, 2);
    EXPECT(ERROR_NULL, gridlet_queens_search_init, NULL, 8, GRIDLET_QUEENS_ALL);
    EXPECT(ERROR_BAD_STATE, gridlet_queens_search_step, &zeroed, 9, columns, 32);
    EXPECT(ERROR_BAD_STATE, gridlet_queens_search_step, &search, 9, columns, 32);
    CHECK(is_untouched(columns, 32) && is_untouched(&found, 8) && is_untouched(&search, sizeof search));
    CHECK(same(CALL(gridlet_status_name, GRIDLET_ERROR_NULL), "GRIDLET_ERROR_NULL", 19));
    CHECK(same(CALL(gridlet_status_name, 1000), "unknown status", 15));
    CHECK(same(gridlet_version(), GRIDLET_VERSION, sizeof GRIDLET_VERSION));
}

#ifndef FIRMWARE
static void lists_fast(void) {
    int calls_left = 1000;
    size_t len = gridlet_queens_solve_fast_workspace(10);
    char *workspace = malloc(len + 1);
    EXPECT(OK, gridlet_queens_solve_fast, workspace, len, 10, GRIDLET_QUEENS_ALL, columns, 10,
           check_and_scribble, &calls_left, &found);
    CHECK(found == 724);
    EXPECT(OK, gridlet_queens_solve_fast, NULL, 0, 10, GRIDLET_QUEENS_UNIQUE, columns, 10, NULL, NULL, &found);
    CHECK(found == 92);
    EXPECT(ERROR_MISALIGNED, gridlet_queens_solve_fast, workspace + 1, 64, 10, 0, columns, 10, NULL, NULL, NULL);
    EXPECT(ERROR_NULL, gridlet_queens_solve_fast, NULL, 64, 10, 0, columns, 10, NULL, NULL, NULL);
    free(workspace);
}
#endif

int main(void) {
    lists();
    pauses_and_moves();
    shows_its_work();
    advances_checks_and_draws();
    refuses_bad_input();
#ifndef FIRMWARE
    lists_fast();
#endif
    return 0;
}
