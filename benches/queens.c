/* gridlet_queens_solve against the textbook search on three bitmasks, with the same callback.
 * Build it with -O3 -march=native against the static library. It takes each n as an argument. */
#include <gridlet.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    uint32_t all;
    uint8_t columns[GRIDLET_QUEENS_MAX_SIZE];
    gridlet_queens_callback on_solution;
    void *user;
} textbook;

/* A checksum that depends on the order. */
static int absorb(void *user, const uint8_t *columns, size_t n) {
    uint64_t *digest = user;
    *digest = *digest * 31 + columns[n / 3] * 17u + columns[n - 2];
    return 0;
}

/* Being volatile keeps the compiler from inlining it into the textbook search. */
static volatile gridlet_queens_callback callback = absorb;

static void place(textbook *search, size_t row, uint32_t taken, uint32_t rightward, uint32_t leftward) {
    if (taken == search->all) search->on_solution(search->user, search->columns, row);
    for (uint32_t open = search->all & ~(taken | rightward | leftward); open; open &= open - 1) {
        uint32_t queen = open & -open;
        search->columns[row] = (uint8_t)__builtin_ctz(queen);
        place(search, row + 1, taken | queen, (rightward | queen) << 1, (leftward | queen) >> 1);
    }
}

static uint64_t by_textbook(uint32_t n) {
    uint64_t digest = 0;
    textbook search = {(1u << n) - 1, {0}, callback, &digest};
    place(&search, 0, 0, 0, 0);
    return digest;
}

static uint64_t by_gridlet(uint32_t n) {
    uint64_t digest = 0;
    uint8_t columns[GRIDLET_QUEENS_MAX_SIZE];
    if (gridlet_queens_solve(n, columns, sizeof columns, callback, &digest, NULL) != GRIDLET_OK) abort();
    return digest;
}

/* Runs a contestant, and keeps its best processor time in milliseconds. */
static uint64_t timed(uint64_t (*list)(uint32_t), uint32_t n, double *best) {
    clock_t start = clock();
    uint64_t digest = list(n);
    double taken = (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
    if (taken < *best) *best = taken;
    return digest;
}

int main(int argc, char **argv) {
    for (int argument = 1; argument < argc; argument++) {
        uint32_t n = (uint32_t)atoi(argv[argument]);
        double theirs = 1e99, ours = 1e99;
        if (n < 4 || n > 20) return 2;
        /* They run in turn, for two seconds or once. */
        for (clock_t start = clock(); clock() - start < 2 * CLOCKS_PER_SEC;) {
            if (timed(by_textbook, n, &theirs) != timed(by_gridlet, n, &ours)) abort();
        }
        printf("n = %u: textbook %.2f ms, gridlet %.2f ms, %.1f times\n", (unsigned)n, theirs, ours, theirs / ours);
    }
    return 0;
}
