#include "check.h"

static const struct {
    uint64_t seed;
    uint32_t n;
    const char *regions;
} GOLDEN[] = {
#include "../golden/queens_seeds.inc"
};

static uint64_t workspace[1392 / 8], blocked[8], count;
static gridlet_queens_generator generator;
static gridlet_queens_solver solver;
static gridlet_stars_solver coloured_solver;
static gridlet_queens_conflict conflict;
static uint8_t regions[144], solution[12], columns[12];
static uint32_t queens_found[12];

static int stop_at_once(void *user, const uint8_t *found, size_t n) {
    CHECK(!user && found == columns && n == 8 && found[3] == 1 && found[4] == 3);
    return 1;
}

static void completes(void) {
    static uint64_t queens[8] = {0, 0, 0, 1 << 1, 1 << 3};
    gridlet_queens_puzzle puzzle = {8, queens, 8, blocked, 8, NULL, 0, {0}};
    size_t len = CALL(gridlet_queens_puzzle_workspace, 8);
    CHECK(is_fast_workspace(CALL(gridlet_queens_puzzle_fast_workspace, 32), gridlet_queens_puzzle_workspace(32)));
    EXPECT(OK, gridlet_queens_puzzle_check, &puzzle, NULL);
    EXPECT(OK, gridlet_queens_puzzle_count, &solver, workspace, len, &puzzle, UINT64_MAX, &count);
    CHECK(count == 2);
    EXPECT(STOPPED, gridlet_queens_puzzle_enumerate, &solver, workspace, len, &puzzle, columns, 8, stop_at_once, NULL, NULL);
    EXPECT(MULTIPLE, gridlet_queens_puzzle_solve, &solver, workspace, len, &puzzle, columns, 8, NULL);
    EXPECT(OK, gridlet_queens_check, 8, columns, 8, NULL);
    mark(columns, sizeof columns);
    EXPECT(OK, gridlet_queens_puzzle_first, &solver, workspace, len, &puzzle, columns, 8);
    CHECK(columns[3] == 1 && columns[4] == 3 && gridlet_queens_check(8, columns, 8, NULL) == GRIDLET_OK);
    blocked[0] = 0xFF;
    EXPECT(NO_SOLUTION, gridlet_queens_puzzle_first, &solver, workspace, len, &puzzle, columns, 8);
    queens[7] = 1 << 6;
    EXPECT(CONFLICT, gridlet_queens_puzzle_check, &puzzle, NULL);
    EXPECT(CONFLICT, gridlet_queens_puzzle_solve, &solver, workspace, len, &puzzle, columns, 8, &conflict);
    CHECK(conflict.first_row == 4 && conflict.second_row == 7 && conflict.rule == GRIDLET_QUEENS_RULE_DIAGONAL);

    mark(workspace, sizeof workspace);
    EXPECT(ERROR_WORKSPACE_TOO_SMALL, gridlet_queens_solver_init, &solver, workspace, len - 1, &puzzle, NULL);
    puzzle.regions = regions, puzzle.regions_len = 64;
    EXPECT(ERROR_BAD_OPTION, gridlet_queens_puzzle_solve, &solver, workspace, len, &puzzle, columns, 8, NULL);
    puzzle.regions = NULL, puzzle.regions_len = 0, puzzle.blocked = NULL;
    EXPECT(ERROR_NULL, gridlet_queens_puzzle_count, &solver, workspace, len, &puzzle, 1, &count);
    puzzle.reserved[0] = 1;
    EXPECT(ERROR_BAD_OPTION, gridlet_queens_puzzle_check, &puzzle, NULL);
    CHECK(is_untouched(workspace, sizeof workspace));
}

static int may_stand(int is_coloured, int row, int column) {
    for (int above = 0; above < row; above++) {
        int down = row - above, across = column - columns[above];
        int is_diagonal = across == down || across == -down;
        if (across == 0 || (is_diagonal && (down == 1 || !is_coloured))) return 0;
        if (is_coloured && regions[above * 8 + columns[above]] == regions[row * 8 + column]) return 0;
    }
    return !(blocked[row] & (1u << column));
}

static uint32_t count_naively(int is_coloured, int row) {
    uint32_t found = row == 8;
    for (int column = 0; row < 8 && column < 8; column++) {
        if (!may_stand(is_coloured, row, column)) continue;
        columns[row] = (uint8_t)column;
        found += count_naively(is_coloured, row + 1);
    }
    return found;
}

// Chips run smaller forms of the searches, which the oracles in the Rust tests never meet.
static void counts_as_the_naive_search_does(void) {
    static uint32_t crosses[8];
    gridlet_queens_puzzle puzzle = {8, NULL, 0, blocked, 8, NULL, 0, {0}};
    gridlet_stars_board board = {8, 1, regions, 64, NULL, 0, crosses, 8, {0}};
    uint32_t dice = 1, solvable[2] = {0, 0};
    for (int round = 0; round < 40; round++) {
        int is_coloured = round % 2;
        for (int square = 0; square < 64; square++) {
            dice = dice * 1664525 + 1013904223;
            regions[square] = (uint8_t)(square < 8 ? (uint32_t)square : dice >> 29);
            blocked[square / 8] = crosses[square / 8] = dice >> 8 & dice >> 16 & 0xFF;
        }
        if (is_coloured)
            EXPECT(OK, gridlet_stars_count, &coloured_solver, workspace, sizeof workspace, &board, UINT64_MAX, &count);
        else
            EXPECT(OK, gridlet_queens_puzzle_count, &solver, workspace, sizeof workspace, &puzzle, UINT64_MAX, &count);
        CHECK(count == count_naively(is_coloured, 0));
        solvable[is_coloured] += count != 0;
    }
    CHECK(solvable[0] >= 10 && solvable[1] >= 10);
}

static void completes_in_steps(void) {
    gridlet_queens_puzzle puzzle = {12, NULL, 0, NULL, 0, NULL, 0, {0}};
    gridlet_status status;
    EXPECT(OK, gridlet_queens_solver_init, &solver, workspace, sizeof workspace, &puzzle, NULL);
    do status = STEP(gridlet_queens_solver_step, &solver, workspace, sizeof workspace, 1, columns, 12);
    while (status == GRIDLET_PAUSED);
    CHECK(status == GRIDLET_OK && gridlet_queens_check(12, columns, 12, NULL) == GRIDLET_OK);
    EXPECT(ERROR_WRONG_WORKSPACE, gridlet_queens_solver_step, &solver, workspace, sizeof workspace - 8, 1, columns, 12);
    workspace[0]++;
    EXPECT(ERROR_WRONG_WORKSPACE, gridlet_queens_solver_step, &solver, workspace, sizeof workspace, 1, columns, 12);
}

static void generates_and_solves(uint64_t seed, uint32_t n, const char *expected) {
    gridlet_queens_request request = {seed, 1, n, 0, {0}};
    gridlet_stars_board board = {n, 1, regions, n * n, NULL, 0, NULL, 0, {0}};
    EXPECT(OK, gridlet_queens_generate, &generator, workspace, sizeof workspace, &request, regions, n * n, solution, n);
    for (uint32_t square = 0; square < n * n; square++) CHECK('A' + regions[square] == expected[square]);

    EXPECT(OK, gridlet_stars_solve, &coloured_solver, workspace, sizeof workspace, &board, queens_found, n, NULL);
    for (uint32_t row = 0; row < n; row++) CHECK(queens_found[row] == UINT32_C(1) << solution[row]);

    // The first steps are the smallest, to see how long one can take.
    gridlet_status status = GRIDLET_PAUSED;
    mark(regions, sizeof regions);
    EXPECT(OK, gridlet_queens_generator_init, &generator, workspace, sizeof workspace, &request);
    workspace[1]++;
    EXPECT(ERROR_WRONG_WORKSPACE, gridlet_queens_generator_step, &generator, workspace, sizeof workspace, 1, regions, n * n, NULL, 0);
    workspace[1]--;
    for (int step = 0; status == GRIDLET_PAUSED && step < 100; step++)
        status = STEP(gridlet_queens_generator_step, &generator, workspace, sizeof workspace, 1, regions, n * n, NULL, 0);
    while (status == GRIDLET_PAUSED)
        status = CALL(gridlet_queens_generator_step, &generator, workspace, sizeof workspace, 500, regions, n * n, NULL, 0);
    CHECK(status == GRIDLET_OK);
    for (uint32_t square = 0; square < n * n; square++) CHECK('A' + regions[square] == expected[square]);
}

#ifdef FIRMWARE
static void measures_nine_by_nine(void) {
    static const char *const NAMES[][2] = {
        {"coloured 9x9 generate, median", "coloured 9x9 generate, worst"},
        {"coloured 9x9 solve, median", "coloured 9x9 solve, worst"},
        {"coloured 9x9 check, median", "coloured 9x9 check, worst"},
    };
    static uint32_t costs[3][SEEDS];
    size_t len = gridlet_queens_puzzle_workspace(9);
    for (int seed = 0; seed < SEEDS; seed++) {
        gridlet_queens_request request = {(uint64_t)seed, 1, 9, 0, {0}};
        gridlet_stars_board board = {9, 1, regions, 81, NULL, 0, NULL, 0, {0}};
        EXPECT(OK, gridlet_queens_generate, &generator, workspace, len, &request, regions, 81, NULL, 0);
        costs[0][seed] = probe_instructions;
        EXPECT(OK, gridlet_stars_solve, &coloured_solver, workspace, len, &board, queens_found, 9, NULL);
        costs[1][seed] = probe_instructions;
        board.stars = queens_found, board.stars_len = 9;
        EXPECT(OK, gridlet_stars_check, &board, NULL);
        costs[2][seed] = probe_instructions;
    }
    for (int call = 0; call < 3; call++) probe_median_and_worst(NAMES[call], costs[call]);
    FIGURE("coloured 9x9, workspace and generator state", len + sizeof generator);
}
#endif

int main(void) {
    uint32_t column;
    completes();
    completes_in_steps();
    counts_as_the_naive_search_does();
    for (size_t i = 0; i < sizeof GOLDEN / sizeof *GOLDEN; i++) generates_and_solves(GOLDEN[i].seed, GOLDEN[i].n, GOLDEN[i].regions);
    EXPECT(OK, gridlet_queens_place, UINT32_MAX, UINT32_MAX - 1, &column);
    CHECK(column == 2);
    EXPECT(NO_SOLUTION, gridlet_queens_place, 3, 0, &column);
    EXPECT(ERROR_OFF_BOARD, gridlet_queens_place, 8, 8, &column);
#ifdef FIRMWARE
    measures_nine_by_nine();
#endif
    return 0;
}
