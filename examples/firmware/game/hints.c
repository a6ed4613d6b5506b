// Hints from the coach, a stage at a time.
#include "game.h"

enum { LAST_STAGE = 4 };

// The arguments that every call on the coach starts with.
#define COACH &memory.hinting.coach, memory.hinting.workspace, sizeof memory.hinting.workspace, game

static gridlet_variant_hint hint;

// A chain's words can be of any length, so they come a page at a time.
void tell_more(void) {
    char page[65];
    gridlet_status status = GRIDLET_STOPPED;
    stage += stage < LAST_STAGE;
    for (size_t first = 0; status == GRIDLET_STOPPED; first += sizeof page - 1) {
        status = gridlet_variant_coach_text(COACH, stage, NULL, first, page, sizeof page, NULL);
        if (status == GRIDLET_OK || status == GRIDLET_STOPPED) board_print(page);
    }
    board_print("\n");
}

void start_hinting(void) {
    gridlet_variant_coach_options options = {.techniques = GRIDLET_VARIANT_TECHNIQUES_UNNESTED};
    gridlet_variant_coach_init(COACH, solution, sizeof solution, &options);
    phase = HINTING;
}

void go_on_hinting(void) {
    gridlet_status status = gridlet_variant_coach_hint(COACH, BUDGET, &hint);
    if (status == GRIDLET_PAUSED) return;
    if (status == GRIDLET_OK) tell_more();
    else board_print("Nothing is left to do.\n");
    phase = PLAYING;
}

void take_hint(void) {
    gridlet_variant_move move;
    size_t count;
    int has_entry = 0;
    for (size_t i = 0; gridlet_variant_coach_moves(COACH, i, &move, 1, &count) == GRIDLET_OK && count; i++) {
        make_move(move, i == 0);
        has_entry |= move.kind == GRIDLET_VARIANT_MOVE_WRITE || move.kind == GRIDLET_VARIANT_MOVE_ERASE;
    }
    if (has_entry) show();
    else show_marks();
}
