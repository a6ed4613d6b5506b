// Solving, listing and counting keep to the stack that the header promises. Each call runs on a painted stack of its own.
#include <ucontext.h>

#include "../check.h"

// Hard, doomed and empty grids take the deepest paths. A batch in place ends with a few on their own.
static const char *const TEXTS[] = {
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    ".................................................................................",
};
enum { KINDS = 3, COUNT = 43, KIB = 1024 };

static uint8_t grids[COUNT][81];
static uint64_t workspace[GRIDLET_SUDOKU_BATCH_WORKSPACE / 8];

static void solve_one(void) {
    static gridlet_sudoku_solver solver;
    EXPECT(OK, gridlet_sudoku_solve, &solver, workspace, sizeof workspace, grids[0], NULL, NULL, NULL);
}

static void solve_in_place(void) {
    static gridlet_status statuses[COUNT];
    EXPECT(OK, gridlet_sudoku_solve_batch, workspace, sizeof workspace, *grids, COUNT, *grids, statuses);
}

static int stop(void *user, const uint8_t *columns, size_t n) {
    (void)user, (void)columns, (void)n;
    return 1;
}

// Each of these sizes has a kernel of its own.
static void list_queens(void) {
    static const uint32_t SIZES[] = {5, 8, 12, 20, 32};
    static uint64_t words[128 * KIB / 8];
    static uint8_t columns[32];
    for (size_t index = 0; index < sizeof SIZES / sizeof *SIZES; index++)
        EXPECT(STOPPED, gridlet_queens_solve_fast, words, sizeof words, SIZES[index], GRIDLET_QUEENS_ALL, columns,
               sizeof columns, stop, NULL, NULL);
}

// A whole board, and a unit that is long enough to be sorted into buckets.
static void count_queens(void) {
    static uint64_t words[16 * KIB * KIB / 8];
    uint64_t count;
    EXPECT(OK, gridlet_queens_count, words, sizeof words, 15, GRIDLET_QUEENS_UNIQUE, &count);
    EXPECT(OK, gridlet_queens_count_in_units_v2, words, sizeof words, 22, 720393, 720394, &count);
}

static void read_grids(void) {
    for (int index = 0; index < COUNT; index++) read_grid(TEXTS[index % KINDS], grids[index]);
}

static int fits(void (*job)(void), size_t bytes) {
    static uint8_t stack[64 * KIB];
    static ucontext_t here, there;
    // The first run lets the dynamic linker, which takes much stack, find what the job calls.
    read_grids();
    job();
    read_grids();
    mark(stack, sizeof stack);
    CHECK(getcontext(&there) == 0);
    there.uc_stack.ss_sp = stack;
    there.uc_stack.ss_size = sizeof stack;
    there.uc_link = &here;
    makecontext(&there, job, 0);
    CHECK(swapcontext(&here, &there) == 0);
    return is_untouched(stack, sizeof stack - bytes);
}

int main(void) {
    CHECK(fits(solve_one, 16 * KIB));
    CHECK(fits(solve_in_place, 8 * KIB));
    CHECK(fits(list_queens, 4 * KIB));
    CHECK(fits(count_queens, 16 * KIB));
    CHECK(!fits(solve_in_place, 1 * KIB));
}
