// Paints the stack before a call, and sees afterwards how much of the paint is gone.
#include "probe.h"

enum { PAINTED_WORDS = 384, OWN_FRAME_WORDS = 8, MAX_FUNCTIONS = 32 };
static const uint32_t PAINT = 0xC0FFEE11;

uint32_t probe_instructions;
static volatile uint32_t *base;
static uint32_t started;
static struct {
    const char *function;
    uint32_t bytes;
} deepest[MAX_FUNCTIONS];

void probe_begin(uint32_t *stack_pointer) {
    base = stack_pointer;
    for (volatile uint32_t *word = base - PAINTED_WORDS; word < base - OWN_FRAME_WORDS; word++) *word = PAINT;
    started = board_clock();
}

static __attribute__((noinline)) void note(const char *function, uint32_t bytes) {
    int slot = 0;
    while (deepest[slot].function && deepest[slot].function != function)
        if (++slot == MAX_FUNCTIONS) probe_fail(__LINE__, "too many functions");
    if (bytes <= deepest[slot].bytes) return;
    deepest[slot].function = function;
    deepest[slot].bytes = bytes;
    board_print("stack ");
    board_print(function);
    board_print(" = ");
    board_print_number(bytes);
    board_print("\n");
}

intptr_t probe_end(const char *function, intptr_t result) {
    probe_instructions = board_clock() - started;
    volatile uint32_t *word = base - PAINTED_WORDS;
    while (word < base - OWN_FRAME_WORDS && *word == PAINT) word++;
    note(function, (uint32_t)(base - word) * 4);
    return result;
}

void probe_figure(const char *name, uint32_t value) {
    board_print("figure ");
    board_print(name);
    board_print(" = ");
    board_print_number(value);
    board_print("\n");
}

void probe_fail(int line, const char *text) {
    board_print("failed at line ");
    board_print_number((uint32_t)line);
    board_print(": ");
    board_print(text);
    board_print("\n");
    board_exit(1);
}
