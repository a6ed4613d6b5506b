#include "check.h"

#ifndef __AVR__
static uint32_t puzzle[GRIDLET_VARIANT_WORDS_9];
static gridlet_variant_setter setter;

// Chips have another word size, and code that is built for size, but a seed gives the same puzzle.
static void a_seed_gives(gridlet_variant_order order, const char *expected) {
    static uint64_t workspace[1000];
    static char line[64];
    gridlet_variant_request request = {.version = 2, .seed = 0xFEDCBA9876543210, .number = 1};
    CHECK(gridlet_variant_parse(puzzle, GRIDLET_VARIANT_WORDS_9, "box=3x2", 7) == GRIDLET_OK);
    CHECK(gridlet_variant_setter_init(&setter, workspace, sizeof workspace, puzzle, &request, &order) == GRIDLET_OK);
    CHECK(gridlet_variant_setter_step(&setter, workspace, sizeof workspace, puzzle, UINT32_MAX, NULL, 0) == GRIDLET_OK);
    CHECK(gridlet_variant_format(puzzle, line, sizeof line) == GRIDLET_OK && same(line + 15, expected, 37));
}
#endif

#ifndef FIRMWARE
static int clues(void) {
    char line[200];
    int count = 0;
    EXPECT(OK, gridlet_variant_format, puzzle, line, sizeof line);
    for (const char *cell = __builtin_strstr(line, "givens="); *cell; cell++) count += *cell >= '1' && *cell <= '9';
    return count;
}

static void makes_a_puzzle_to_order(void) {
    gridlet_variant_request request = {.version = 2, .seed = 14};
    gridlet_variant_order order = {.technique = GRIDLET_SUDOKU_TECHNIQUE_POINTING, .min_clues = 28, .max_clues = 30};
    uint8_t solution[81];
    EXPECT(OK, gridlet_variant_parse, puzzle, GRIDLET_VARIANT_WORDS_9, "box=3x3", 7);
    size_t len = gridlet_variant_setter_workspace(puzzle, &request, &order);
    void *workspace = malloc(len);
    EXPECT(ERROR_WORKSPACE_TOO_SMALL, gridlet_variant_setter_init, &setter, workspace, len - 8, puzzle, &request, &order);
    EXPECT(OK, gridlet_variant_setter_init, &setter, workspace, len, puzzle, &request, &order);
    gridlet_status status;
    do status = gridlet_variant_setter_step(&setter, workspace, len, puzzle, 1000, solution, sizeof solution);
    while (status == GRIDLET_PAUSED);
    CHECK(status == GRIDLET_OK && clues() >= 28 && clues() <= 30);
    EXPECT(OK, gridlet_sudoku_validate, solution, NULL);
    EXPECT(FINISHED, gridlet_variant_setter_step, &setter, workspace, len, puzzle, 1, NULL, 0);

    order.level = GRIDLET_SUDOKU_LEVEL_EASY;
    EXPECT(ERROR_BAD_OPTION, gridlet_variant_setter_init, &setter, workspace, len, puzzle, &request, &order);
    order.level = 99;
    CHECK(gridlet_variant_setter_workspace(puzzle, &request, &order) == 0);
    free(workspace);
}
#endif

int main(void) {
#ifndef __AVR__
    a_seed_gives((gridlet_variant_order){.level = GRIDLET_SUDOKU_LEVEL_EXPERT}, ".4..5....2........16.3....453..3...2");
    a_seed_gives((gridlet_variant_order){.min_rating = 42, .min_clues = 9, .max_clues = 11}, ".........5246..1...5......62..4...6.");
#endif
#ifndef FIRMWARE
    makes_a_puzzle_to_order();
#endif
    return 0;
}
