// Reset, faults and exit on a Cortex-M.
#include "board.h"

extern uint32_t stack_top[];

void board_reset(void) {
#ifdef __ARM_FP
    REGISTER(0xE000ED88) |= 0xF << 20;  // CPACR: switch the FPU on.
#endif
    board_start();
}

static void fault(void) {
    board_print("fault\n");
    board_exit(3);
}

__attribute__((section(".boot"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {board_reset, fault, fault}};

void board_exit(int status) {
    const uint32_t application_exit[2] = {0x20026, (uint32_t)status};
    register uint32_t exit_extended __asm__("r0") = 0x20;
    register const uint32_t *block __asm__("r1") = application_exit;
    for (;;) __asm__ volatile("bkpt 0xAB" : : "r"(exit_extended), "r"(block) : "memory");
}
