#include "check.h"

static uint64_t count;

static void counts_in_slices(void) {
    static gridlet_queens_counter counter;
    static gridlet_queens_search other_kind;
    gridlet_status status;
    EXPECT(OK, gridlet_queens_counter_init, &counter, 7, GRIDLET_QUEENS_UNIQUE);
    do status = STEP(gridlet_queens_counter_step, &counter, 1, &count);
    while (status == GRIDLET_PAUSED);
    CHECK(status == GRIDLET_OK && count == 6);
    EXPECT(FINISHED, gridlet_queens_counter_step, &counter, 1, &count);
    EXPECT(OK, gridlet_queens_search_init, &other_kind, 8, GRIDLET_QUEENS_ALL);
    EXPECT(ERROR_BAD_STATE, gridlet_queens_counter_step, (gridlet_queens_counter *)&other_kind, 1, &count);
}

#ifndef FIRMWARE
static void counts_in_units(void) {
    size_t len = gridlet_queens_count_workspace(11);
    void *workspace = malloc(len);
    uint64_t units = gridlet_queens_unit_count(11), first_part;
    EXPECT(OK, gridlet_queens_count_in_units, workspace, len, 11, 0, units / 2, &first_part);
    EXPECT(OK, gridlet_queens_count_in_units, workspace, len, 11, units / 2, units, &count);
    CHECK(first_part + count == 2680);
    EXPECT(OK, gridlet_queens_count, workspace, 24 * 1024, 11, GRIDLET_QUEENS_UNIQUE, &count);
    CHECK(count == 341 && gridlet_queens_unit_count(29) == 0);
    EXPECT(OK, gridlet_queens_count_in_units_v2, workspace, len, 10, 0, gridlet_queens_unit_count_v2(10), &count);
    CHECK(count == 724);
    EXPECT(ERROR_BAD_UNIT, gridlet_queens_count_in_units, workspace, len, 11, 0, units + 1, &count);
    EXPECT(ERROR_WORKSPACE_TOO_SMALL, gridlet_queens_count_in_units, workspace, len - 8, 11, 0, 1, &count);
    free(workspace);
}
#endif

int main(void) {
    EXPECT(OK, gridlet_queens_count, NULL, 0, 9, GRIDLET_QUEENS_ALL, &count);
    CHECK(count == 352);
    EXPECT(OK, gridlet_queens_count, NULL, 0, 8, GRIDLET_QUEENS_UNIQUE, &count);
    CHECK(count == 12);
    EXPECT(OK, gridlet_queens_unique_from_total, 12, 14200, &count);
    EXPECT(ERROR_BAD_TOTAL, gridlet_queens_unique_from_total, 12, 14201, &count);
    EXPECT(ERROR_SIZE_TOO_LARGE, gridlet_queens_count, NULL, 0, 29, GRIDLET_QUEENS_ALL, &count);
    EXPECT(ERROR_NULL, gridlet_queens_count, NULL, 0, 8, GRIDLET_QUEENS_ALL, NULL);
    CHECK(count == 1787);
    counts_in_slices();
#ifndef FIRMWARE
    counts_in_units();
#endif
    return 0;
}
