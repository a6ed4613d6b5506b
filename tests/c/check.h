// The C tests run on the host and, with FIRMWARE defined, on each chip, where CALL also measures
// the stack and the instructions that a function takes.
#ifndef CHECK_H
#define CHECK_H

#include <gridlet.h>

#ifdef FIRMWARE
#include "../firmware/probe.h"
#else
#include <stdio.h>
#include <stdlib.h>
#define CALL(function, ...) function(__VA_ARGS__)
#define STEP CALL
#define FIGURE(name, value) ((void)0)
#define FAIL(text) (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, text), exit(1))
#endif

#define CHECK(condition) ((condition) ? (void)0 : FAIL(#condition))
// EXPECT(OK, gridlet_f, a, b) checks that gridlet_f(a, b) returns GRIDLET_OK.
#define EXPECT(status, function, ...)                                                    \
    (!CAN_HAPPEN(GRIDLET_##status) || CALL(function, __VA_ARGS__) == GRIDLET_##status ? (void)0 \
                                                                                      : FAIL(#function " is not " #status))
// On AVR, every pointer is aligned.
#define CAN_HAPPEN(status) (status != GRIDLET_ERROR_MISALIGNED || __alignof__(uint64_t) > 1)

// A host wants more workspace than the least, for the learning search. A chip leaves that out.
static inline int is_fast_workspace(size_t fast, size_t least) {
#ifdef FIRMWARE
    return fast == least;
#else
    return fast > least;
#endif
}

static inline int same(const void *left, const void *right, size_t len) {
    return __builtin_memcmp(left, right, len) == 0;
}

// A value that no function writes, to show that an error wrote nothing.
enum { UNTOUCHED = 0xA5 };

static inline void mark(void *bytes, size_t len) { __builtin_memset(bytes, UNTOUCHED, len); }

static inline int is_untouched(const void *bytes, size_t len) {
    for (size_t i = 0; i < len; i++)
        if (((const uint8_t *)bytes)[i] != UNTOUCHED) return 0;
    return 1;
}

static inline void read_grid(const char *text, uint8_t cells[81]) {
    EXPECT(OK, gridlet_sudoku_parse, text, 81, cells);
}

static inline int solves(const uint8_t solution[81], const uint8_t puzzle[81]) {
    for (int cell = 0; cell < 81; cell++)
        if (!solution[cell] || (puzzle[cell] && puzzle[cell] != solution[cell])) return 0;
    return gridlet_sudoku_validate(solution, NULL) == GRIDLET_OK;
}

// Seven snapshots, which leaves the solver's state and its stack room within 2 KiB.
enum { CHIP_SOLVER_WORKSPACE = 848 };

#endif
