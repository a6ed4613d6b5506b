// Sudoku over a serial port. `make game` starts it on an emulated micro:bit.
#include <gridlet.h>

#include "board.h"

// Work per turn of the main loop. One unit is at most a few milliseconds at 16 MHz.
enum { BUDGET = 4 };

static const char HELP[] =
    "new LEVEL [SEED]  start a game: easy, medium, hard, expert or extreme\n"
    "RCD               write digit D in row R, column C, such as 125; 0 erases\n"
    "hint              explain the next step\n"
    "show              draw the board; ( ) marks your digits and ! a conflict\n"
    "quit\n";

static enum { IDLE, GENERATING, PLAYING, HINTING } phase;
static gridlet_sudoku_generator generator;
static gridlet_sudoku_tutor tutor;
static uint8_t givens[81], cells[81];

static void prompt(void) { board_print("> "); }

static void show(void) {
    uint8_t conflicting[81];
    int is_solved = gridlet_sudoku_conflicts(cells, conflicting) == GRIDLET_OK;
    board_print("    1  2  3   4  5  6   7  8  9\n");
    for (int cell = 0; cell < 81; cell++) {
        if (cell % 27 == 0) board_print("  +---------+---------+---------+\n");
        if (cell % 9 == 0) board_print((char[]){(char)('1' + cell / 9), ' ', 0});
        if (cell % 3 == 0) board_put('|');
        const char *marks = conflicting[cell] ? "!!" : cells[cell] != givens[cell] ? "()" : "  ";
        board_print((char[]){marks[0], cells[cell] ? (char)('0' + cells[cell]) : '.', marks[1], 0});
        if (cell % 9 == 8) board_print("|\n");
        is_solved &= cells[cell] != 0;
    }
    board_print("  +---------+---------+---------+\n");
    if (is_solved) board_print("Solved!\n");
}

// If the next word of `*text` is `word`, skips it.
static int take(const char **text, const char *word) {
    const char *rest = *text;
    while (*word && *rest == *word) rest++, word++;
    if (*word || (*rest && *rest != ' ')) return 0;
    while (*rest == ' ') rest++;
    *text = rest;
    return 1;
}

static int start_game(const char *text) {
    // The moment at which a person presses Enter is random enough.
    gridlet_sudoku_request request = {.version = 1, .level = GRIDLET_SUDOKU_LEVEL_EASY, .seed = board_clock()};
    while (!take(&text, gridlet_sudoku_level_name(request.level)))
        if (++request.level > GRIDLET_SUDOKU_LEVEL_EXTREME) return 0;
    if (*text) request.seed = 0;
    for (; *text >= '0' && *text <= '9'; text++) request.seed = request.seed * 10 + (uint64_t)(*text - '0');
    if (*text || gridlet_sudoku_generator_init(&generator, &request) != GRIDLET_OK) return 0;
    phase = GENERATING;
    return 1;
}

static int enter_digit(const char *text) {
    int digits[3], count = 0;
    for (; *text; text++) {
        if (*text == ' ' || *text == 'r' || *text == 'c') continue;
        if (count == 3 || *text < (count < 2 ? '1' : '0') || *text > '9') return 0;
        digits[count++] = *text - '0';
    }
    if (count != 3) return 0;
    int cell = (digits[0] - 1) * 9 + digits[1] - 1;
    if (givens[cell]) {
        board_print("That cell is a given.\n");
    } else {
        cells[cell] = (uint8_t)digits[2];
        show();
    }
    return 1;
}

static void obey(const char *text) {
    if (take(&text, "quit")) board_exit(0);
    if (take(&text, "new")) {
        if (!start_game(text)) board_print(HELP);
    } else if (phase == PLAYING && take(&text, "hint")) {
        phase = HINTING;
    } else if (phase == PLAYING && take(&text, "show")) {
        show();
    } else if (phase != PLAYING || !enter_digit(text)) {
        board_print(HELP);
    }
}

static void read_key(void) {
    static char line[40];
    static unsigned len;
    int key = board_poll();
    if ((key == '\r' || key == '\n') && len > 0) {
        board_print("\n");
        line[len] = 0;
        len = 0;
        obey(line);
        if (phase == IDLE || phase == PLAYING) prompt();
    } else if ((key == '\b' || key == 0x7F) && len > 0) {
        len--;
        board_print("\b \b");
    } else if (key >= ' ' && key < 0x7F && len < sizeof line - 1) {
        board_put(line[len++] = (char)key);
    }
}

static void go_on_generating(void) {
    gridlet_status status = gridlet_sudoku_generator_step(&generator, BUDGET, givens, NULL);
    if (status == GRIDLET_PAUSED) return;
    phase = status == GRIDLET_OK ? PLAYING : IDLE;
    if (phase == PLAYING) {
        for (int cell = 0; cell < 81; cell++) cells[cell] = givens[cell];
        gridlet_sudoku_tutor_init(&tutor, givens, NULL);
        show();
    } else {
        board_print("That seed gave no puzzle.\n");
    }
    prompt();
}

static void go_on_hinting(void) {
    static gridlet_sudoku_hint hint;
    static char sentence[GRIDLET_SUDOKU_SENTENCE_LEN];
    if (gridlet_sudoku_tutor_hint(&tutor, BUDGET, cells, &hint) == GRIDLET_PAUSED) return;
    int has_hint = gridlet_sudoku_tutor_explain(&tutor, sentence, sizeof sentence) == GRIDLET_OK;
    board_print(has_hint ? sentence : "Nothing is left to do.");
    board_print("\n");
    phase = PLAYING;
    prompt();
}

int main(void) {
    board_print(HELP);
    prompt();
    // Every turn is short, so this loop could also feed a watchdog or refresh a display.
    for (;;) {
        if (phase == GENERATING) go_on_generating();
        else if (phase == HINTING) go_on_hinting();
        else read_key();
    }
}
