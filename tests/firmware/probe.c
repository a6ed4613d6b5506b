// Paints the stack before a call, and sees afterwards how much of the paint is gone.
#include "probe.h"

enum { PAINTED_WORDS = 384, OWN_FRAME_WORDS = 8, MAX_RECORDS = 64 };
static const uint32_t PAINT = 0xC0FFEE11;

uint32_t probe_instructions;
static volatile uint32_t *base;
static uint32_t started;
static struct {
    const char *name;
    uint32_t value;
} records[MAX_RECORDS];

void probe_begin(uint32_t *stack_pointer) {
    base = stack_pointer;
    for (volatile uint32_t *word = base - PAINTED_WORDS; word < base - OWN_FRAME_WORDS; word++) *word = PAINT;
    started = board_clock();
}

// Prints a value if it is the largest so far under its name.
static __attribute__((noinline)) void record(const char *kind, const char *name, uint32_t value) {
    int slot = 0;
    while (records[slot].name && records[slot].name != name)
        if (++slot == MAX_RECORDS) probe_fail(__LINE__, "too many records");
    if (records[slot].name && value <= records[slot].value) return;
    records[slot].name = name;
    records[slot].value = value;
    board_print(kind);
    board_print(name);
    board_print(" = ");
    board_print_number(value);
    board_print("\n");
}

intptr_t probe_end(const char *function, intptr_t result) {
    probe_instructions = board_clock() - started;
    volatile uint32_t *word = base - PAINTED_WORDS;
    while (word < base - OWN_FRAME_WORDS && *word == PAINT) word++;
    record("stack ", function, (uint32_t)(base - word) * 4);
    return result;
}

void probe_figure(const char *name, uint32_t value) { record("figure ", name, value); }

int32_t probe_step(const char *name, int32_t status) {
    probe_figure(name, probe_instructions);
    return status;
}

void probe_fail(int line, const char *text) {
    board_print("failed at line ");
    board_print_number((uint32_t)line);
    board_print(": ");
    board_print(text);
    board_print("\n");
    board_exit(1);
}

void probe_median_and_worst(const char *const names[2], const uint32_t values[SEEDS]) {
    for (int i = 0; i < SEEDS; i++) {
        int smaller = 0;
        for (int j = 0; j < SEEDS; j++) smaller += values[j] < values[i];
        if (smaller <= SEEDS / 2) probe_figure(names[0], values[i]);
    }
    for (int i = 0; i < SEEDS; i++) probe_figure(names[1], values[i]);
}
