// A C caller's loop over puzzles, for race.py to time against the same loop in Python.
#include <gridlet.h>

size_t solve_one_by_one(const uint8_t *puzzles, size_t count, uint8_t *solutions) {
    static gridlet_sudoku_solver solver;
    static uint64_t workspace[GRIDLET_SUDOKU_SOLVER_WORKSPACE / 8];
    size_t unique = 0;
    for (size_t at = 0; at < 81 * count; at += 81)
        unique += gridlet_sudoku_solve(&solver, workspace, sizeof workspace, puzzles + at, solutions + at, NULL, NULL) ==
                  GRIDLET_OK;
    return unique;
}
