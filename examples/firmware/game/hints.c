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

// The coach needs the game as it found it, so the whole list is read before any of it is played.
void take_hint(void) {
    static gridlet_variant_candidate items[HISTORY / 2];
    const size_t room = sizeof items / sizeof *items;
    int is_wrong_entry = hint.technique == GRIDLET_SUDOKU_TECHNIQUE_MISTAKE;
    int is_mistake = is_wrong_entry || hint.technique == GRIDLET_VARIANT_TECHNIQUE_WRONG_NOTE;
    size_t placed = 0, others = 0;
    uint32_t list = is_mistake ? GRIDLET_VARIANT_LIST_PATTERN : GRIDLET_VARIANT_LIST_ELIMINATIONS;
    gridlet_variant_coach_list(COACH, GRIDLET_VARIANT_LIST_PLACEMENTS, 0, items, room, &placed);
    gridlet_variant_coach_list(COACH, list, 0, items + placed, room - placed, &others);
    for (size_t i = 0; i < placed + others; i++) {
        gridlet_variant_cell cell = cell_of(game, items[i].cell);
        if (i < placed) cell.entry = items[i].digit;
        else if (is_wrong_entry) cell.entry = 0;
        else cell.notes ^= bit_of(items[i].digit);
        change(items[i].cell, cell.entry, cell.notes, i == 0);
    }
    if (placed || is_wrong_entry) show();
    else show_marks();
}
