// The body of a program that solves the PUZZLES defined before it, in a chip's share of memory.
#include "../c/check.h"

int main(void) {
    static gridlet_sudoku_solver solver;
    static uint64_t workspace[CHIP_SOLVER_WORKSPACE / 8];
    static uint8_t cells[81], solution[81];
    const uint32_t count = sizeof PUZZLES / sizeof *PUZZLES;
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        read_grid(PUZZLES[i], cells);
        EXPECT(OK, gridlet_sudoku_solve, &solver, workspace, sizeof workspace, cells, solution, NULL, NULL);
        total += probe_instructions;
        CHECK(solves(solution, cells));
    }
    FIGURE("mean", total / count);
    return 0;
}
