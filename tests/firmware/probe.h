// Measures calls on a chip. The lines that it prints are read by main.rs.
#ifndef PROBE_H
#define PROBE_H

#include "board.h"

void probe_begin(uint32_t *stack_pointer);
intptr_t probe_end(const char *function, intptr_t result);
int32_t probe_step(const char *name, int32_t status);
void probe_fail(int line, const char *text) __attribute__((noreturn));
// The instructions that the last CALL took, to within a tick of the board's clock.
extern uint32_t probe_instructions;
// Prints a measurement for main.rs to publish and hold to its limit.
void probe_figure(const char *name, uint32_t value);
enum { SEEDS = 50 };
void probe_median_and_worst(const char *const names[2], const uint32_t values[SEEDS]);

static inline __attribute__((always_inline)) uint32_t *stack_pointer(void) {
    uint32_t *pointer;
#ifdef __riscv
    __asm__ volatile("mv %0, sp" : "=r"(pointer));
#else
    __asm__ volatile("mov %0, sp" : "=r"(pointer));
#endif
    return pointer;
}

#define CALL(function, ...)               \
    (probe_begin(stack_pointer()),        \
     (__typeof__(function(__VA_ARGS__)))probe_end(#function, (intptr_t)function(__VA_ARGS__)))
// A CALL at the smallest budget, whose longest time is reported.
#define STEP(function, ...) probe_step("longest step, " #function, CALL(function, __VA_ARGS__))
#define FIGURE probe_figure
#define FAIL(text) probe_fail(__LINE__, text)

#endif
