// gridlet: N-Queens and Sudoku without a heap. SPDX-License-Identifier: MIT OR Apache-2.0
//
// These conventions hold for every function below.
//
// Statuses   GRIDLET_OK (0): the outputs hold the answer. Positive: another outcome. Negative: an
//            error, and then nothing was written or changed. The numbers never change.
// Pointers   NULL gives GRIDLET_ERROR_NULL unless the function says "may be NULL". Any call gives
//            GRIDLET_ERROR_MISALIGNED for a pointer that is not aligned for its type. The buffers
//            of one call must not overlap, except that an output grid may be the input grid.
//            Outputs may be uninitialised.
// Lengths    `x_len` counts the elements of `x`; for a workspace, bytes.
// Numbering  Rows and columns count from 0. A Sudoku grid is 81 cells in reading order, each
//            0 (blank) or 1 to 9.
// Callbacks  The pointers that a callback gets are valid during that call. It returns nonzero to
//            stop. It may read and write the output buffer and call gridlet, but must leave the
//            running call's state, workspace and puzzle alone, and must not throw or longjmp.
//            A NULL callback just counts.
// States     Pass one to its `_init` function first. One that is zeroed, or of another kind, gives
//            GRIDLET_ERROR_BAD_STATE; one that is uninitialised is undefined behaviour, as it would
//            be in C. A state holds no pointers, so memcpy moves it. It is not a storage format:
//            never load one that another build saved.
// Budgets    A `_step` function does at most `budget` units of work, then returns GRIDLET_PAUSED.
//            However the budget is sliced, the results are the same.
// Workspaces Scratch memory, 8-byte aligned and possibly uninitialised; NULL is allowed with a
//            length of 0. More buys speed, never a different verdict, count or set of solutions.
//            A pausable search needs the same contents, untouched, at every step, unless it says
//            otherwise. It reads them to check, so a step's workspace must not be uninitialised.
// Order      Unless a function promises an order, which solution comes first and what a budget
//            unit buys may differ between CPUs and releases.
// Reserved   Fields called `reserved` are zero in results and must be zero in options.
// Memory     No heap, no recursion, no shared state: threads may call anything on their own data.
//            On a microcontroller no function takes more than 512 bytes of stack, except those
//            marked "For hosts" and those that, or whose state, give a figure of their own.

#ifndef GRIDLET_H
#define GRIDLET_H

// Generated from src/ffi by `make header`. Do not edit.

#include <stddef.h>
#include <stdint.h>

#define GRIDLET_VERSION "0.1.0"
#define GRIDLET_VERSION_MAJOR 0
#define GRIDLET_VERSION_MINOR 1
#define GRIDLET_VERSION_PATCH 0

// The largest n whose solutions can be listed.
#define GRIDLET_QUEENS_MAX_SIZE 32

// In a partial placement, the column of a row that has no queen.
#define GRIDLET_QUEENS_NO_QUEEN 255

// A scope: every solution.
#define GRIDLET_QUEENS_ALL 0

// A scope: one solution for each class of rotations and reflections, the lexicographically first.
#define GRIDLET_QUEENS_UNIQUE 1

// A broken rule: the queens share a column.
#define GRIDLET_QUEENS_RULE_COLUMN 0

// A broken rule: the queens share a diagonal.
#define GRIDLET_QUEENS_RULE_DIAGONAL 1

// A broken rule: the queens share a row.
#define GRIDLET_QUEENS_RULE_ROW 2

// A broken rule: on a coloured board, the queens touch.
#define GRIDLET_QUEENS_RULE_TOUCHING 3

// A broken rule: on a coloured board, the queens share a region.
#define GRIDLET_QUEENS_RULE_REGION 4

// A broken rule: one queen, named twice, stands on a blocked square.
#define GRIDLET_QUEENS_RULE_BLOCKED 5

// The largest n whose count fits 64 bits.
#define GRIDLET_QUEENS_MAX_COUNT_SIZE 28

// The least workspace, in bytes, that gridlet_queens_count_in_units accepts.
#define GRIDLET_QUEENS_MIN_UNIT_WORKSPACE 65536

// The largest board that can be completed.
#define GRIDLET_QUEENS_MAX_PUZZLE_SIZE 64

// The largest Star Battle board.
#define GRIDLET_STARS_MAX_SIZE 32

// The most stars that a row, column or region can be asked to hold.
#define GRIDLET_STARS_MAX_QUOTA 6

// A broken rule: the star is one too many for its row.
#define GRIDLET_STARS_RULE_ROW 1

// For its column.
#define GRIDLET_STARS_RULE_COLUMN 2

// For its region.
#define GRIDLET_STARS_RULE_REGION 3

// It touches the other star.
#define GRIDLET_STARS_RULE_TOUCHING 4

// Its square is crossed out.
#define GRIDLET_STARS_RULE_CROSSED 5

// A level: counting, in one or two rows, columns or regions.
#define GRIDLET_STARS_LEVEL_EASY 1

// Seeing what a single star would rule out.
#define GRIDLET_STARS_LEVEL_MEDIUM 2

// Counting over many units, and short chains.
#define GRIDLET_STARS_LEVEL_HARD 3

// Long chains.
#define GRIDLET_STARS_LEVEL_EXPERT 4

// Nested chains, or beyond the coach.
#define GRIDLET_STARS_LEVEL_EXTREME 5

// A technique: a star rules out the squares that it touches, and the rest of each unit that it completes.
#define GRIDLET_STARS_TECHNIQUE_SHADOW 0

// A unit has only as many open squares as it needs stars.
#define GRIDLET_STARS_TECHNIQUE_LAST_PLACES 1

// Every way to fit a unit's stars without touching uses the same square.
#define GRIDLET_STARS_TECHNIQUE_ONLY_FIT 2

// No way to fit a unit's stars without touching uses one of its squares.
#define GRIDLET_STARS_TECHNIQUE_NO_FIT 3

// A region's open squares lie in one line, which they complete.
#define GRIDLET_STARS_TECHNIQUE_REGION_IN_LINE 4

// A line's open squares lie in one region, which they complete.
#define GRIDLET_STARS_TECHNIQUE_LINE_IN_REGION 5

// Two regions lie within two lines, or two lines within two regions, which they complete.
#define GRIDLET_STARS_TECHNIQUE_PAIR 6

// A star would touch so many squares of a unit that its own stars no longer fit.
#define GRIDLET_STARS_TECHNIQUE_CROWDING 7

// Like crowding, but the star also rules out the units that it would complete.
#define GRIDLET_STARS_TECHNIQUE_STARVING 8

// Two neighbouring lines are covered by as many 2x2 blocks as they need stars.
#define GRIDLET_STARS_TECHNIQUE_BLOCKS 9

// Like a pair, with three units or four.
#define GRIDLET_STARS_TECHNIQUE_GROUP 10

// A run of lines needs just as many stars as the regions must put there, or as they can.
#define GRIDLET_STARS_TECHNIQUE_BAND 11

// A star would force others, one after another, until some unit has no room.
#define GRIDLET_STARS_TECHNIQUE_SHORT_CHAIN 12

// A star would lead to a contradiction, by any technique but a chain.
#define GRIDLET_STARS_TECHNIQUE_LONG_CHAIN 13

// A star would lead to a contradiction, with the help of short chains.
#define GRIDLET_STARS_TECHNIQUE_NESTED_CHAIN 14

// No technique applies, so the hint gives a star away.
#define GRIDLET_STARS_TECHNIQUE_REVEAL 15

// No technique: the player has placed a star that is not in the solution.
#define GRIDLET_STARS_TECHNIQUE_WRONG_STAR 16

// No technique: the player has crossed out a square of the solution.
#define GRIDLET_STARS_TECHNIQUE_WRONG_CROSS 17

// An action on some squares: put a star on each.
#define GRIDLET_STARS_ACTION_PLACE 0

// Cross each out.
#define GRIDLET_STARS_ACTION_CROSS 1

// Take away the wrong star or cross.
#define GRIDLET_STARS_ACTION_ERASE 2

// A kind of unit: rows.
#define GRIDLET_STARS_KIND_ROW 0

// Columns.
#define GRIDLET_STARS_KIND_COLUMN 1

// Regions.
#define GRIDLET_STARS_KIND_REGION 2

// What a line of a proof does: it is the chain's hint once more, with just the stars and the ending
// that the steps have.
#define GRIDLET_STARS_ROLE_CLAIM 0

// It supposes a star on its target.
#define GRIDLET_STARS_ROLE_SUPPOSITION 1

// It follows from the lines that stand, as a hint does from the board.
#define GRIDLET_STARS_ROLE_DEDUCTION 2

// Its focus cannot be completed. So the latest supposition, which is its target, is taken back with
// all that followed, and crossed out.
#define GRIDLET_STARS_ROLE_CONTRADICTION 3

// The bytes that hold any message of gridlet_stars_diagnose, with its NUL.
#define GRIDLET_STARS_MESSAGE_LEN 64

// A kind of house.
#define GRIDLET_SUDOKU_ROW 0

// A kind of house.
#define GRIDLET_SUDOKU_COLUMN 1

// A kind of house.
#define GRIDLET_SUDOKU_BOX 2

// In place of a kind of house, from gridlet_sudoku_verify alone: a given has been changed. The
// conflict names that cell twice, and its `digit` is the given.
#define GRIDLET_SUDOKU_GIVEN 3

// A layout: 81 characters, so 82 bytes with the NUL.
#define GRIDLET_SUDOKU_LAYOUT_LINE 0

// A layout: nine rows with a newline between them, so 90 bytes with the NUL.
#define GRIDLET_SUDOKU_LAYOUT_ROWS 1

// A cause: the character `detail` stands among cells. It is 128 for any that is not ASCII.
#define GRIDLET_SUDOKU_CAUSE_NOT_A_CELL 1

// A cause: a row has `detail` cells, not 9.
#define GRIDLET_SUDOKU_CAUSE_ROW_LENGTH 2

// A cause: a record has `detail` cells, not 81.
#define GRIDLET_SUDOKU_CAUSE_RECORD_LENGTH 3

// A cause: a grid has `detail` rows, not 9.
#define GRIDLET_SUDOKU_CAUSE_ROW_COUNT 4

// A cause: the puzzle uses more than one mark for a blank.
#define GRIDLET_SUDOKU_CAUSE_MIXED_BLANKS 5

// A cause: the cells are lists of candidates.
#define GRIDLET_SUDOKU_CAUSE_PENCIL_MARKS 6

// A cause: the second half of 162 cells does not complete the first.
#define GRIDLET_SUDOKU_CAUSE_NOT_ITS_SOLUTION 7

// A cause: the cells are in groups of different sizes.
#define GRIDLET_SUDOKU_CAUSE_UNEVEN_GROUPS 8

// A cause: empty rows, columns or lines of dashes could be part of the grid or not.
#define GRIDLET_SUDOKU_CAUSE_AMBIGUOUS 9

// A cause: the data is not text. The reader stops.
#define GRIDLET_SUDOKU_CAUSE_BINARY 10

// A cause: a line does not fit the line buffer. The reader stops.
#define GRIDLET_SUDOKU_CAUSE_LINE_TOO_LONG 11

// A cause: the text ended without any puzzle.
#define GRIDLET_SUDOKU_CAUSE_NO_PUZZLE 12

// A cause: a table's row has a solution, but not its puzzle.
#define GRIDLET_SUDOKU_CAUSE_MISSING_PUZZLE 13

// A cause: the first line is the number `detail`, and the text did not have that many records.
#define GRIDLET_SUDOKU_CAUSE_RECORD_COUNT 14

// A cause: a field such as `rules=diagonal` starts here, which 81 digits cannot hold.
#define GRIDLET_SUDOKU_CAUSE_RULE 15

// The bytes of workspace that a solver would like. Any size works, even 0, and on a chip 848
// gives nearly full speed.
#define GRIDLET_SUDOKU_SOLVER_WORKSPACE 4096

// The bytes of workspace that the batch functions need for full speed.
#define GRIDLET_SUDOKU_BATCH_WORKSPACE 65536

// In a request: any level.
#define GRIDLET_SUDOKU_LEVEL_ANY 0

// The last cell of a house, and hidden singles in a box.
#define GRIDLET_SUDOKU_LEVEL_EASY 1

// Any hidden or naked single.
#define GRIDLET_SUDOKU_LEVEL_MEDIUM 2

// Pointing, claiming, pairs and triples.
#define GRIDLET_SUDOKU_LEVEL_HARD 3

// Quads, fish, skyscrapers, kites, wings, unique rectangles and BUG+1.
#define GRIDLET_SUDOKU_LEVEL_EXPERT 4

// Beyond the tutor.
#define GRIDLET_SUDOKU_LEVEL_EXTREME 5

// The grade of a full grid has no technique. Later releases may add techniques.
#define GRIDLET_SUDOKU_TECHNIQUE_NONE 0

// The only blank of a house.
#define GRIDLET_SUDOKU_TECHNIQUE_LAST_CELL 1

// The only place for a digit in a box.
#define GRIDLET_SUDOKU_TECHNIQUE_HIDDEN_SINGLE_IN_BOX 2

// The only place for a digit in a row or column.
#define GRIDLET_SUDOKU_TECHNIQUE_HIDDEN_SINGLE_IN_LINE 3

// The only digit for a cell.
#define GRIDLET_SUDOKU_TECHNIQUE_NAKED_SINGLE 4

// A box's places for a digit all lie in one line.
#define GRIDLET_SUDOKU_TECHNIQUE_POINTING 5

// A line's places for a digit all lie in one box.
#define GRIDLET_SUDOKU_TECHNIQUE_CLAIMING 6

// Two cells of a house with two digits between them.
#define GRIDLET_SUDOKU_TECHNIQUE_NAKED_PAIR 7

// Two digits with two places in a house between them.
#define GRIDLET_SUDOKU_TECHNIQUE_HIDDEN_PAIR 8

// Like a naked pair, with three cells and three digits.
#define GRIDLET_SUDOKU_TECHNIQUE_NAKED_TRIPLE 9

// Like a hidden pair, with three digits and three cells.
#define GRIDLET_SUDOKU_TECHNIQUE_HIDDEN_TRIPLE 10

// Like a naked pair, with four cells and four digits.
#define GRIDLET_SUDOKU_TECHNIQUE_NAKED_QUAD 11

// Like a hidden pair, with four digits and four cells.
#define GRIDLET_SUDOKU_TECHNIQUE_HIDDEN_QUAD 12

// Two lines whose places for a digit lie in two crossing lines.
#define GRIDLET_SUDOKU_TECHNIQUE_X_WING 13

// Like an X-wing, with three rows and three columns.
#define GRIDLET_SUDOKU_TECHNIQUE_SWORDFISH 14

// Like an X-wing, with four rows and four columns.
#define GRIDLET_SUDOKU_TECHNIQUE_JELLYFISH 15

// Two parallel lines with two places for a digit each, and one end in line.
#define GRIDLET_SUDOKU_TECHNIQUE_SKYSCRAPER 16

// A row and a column with two places for a digit each, and one end in the same box.
#define GRIDLET_SUDOKU_TECHNIQUE_TWO_STRING_KITE 17

// A cell with two digits, each of which forces the same third digit into a peer.
#define GRIDLET_SUDOKU_TECHNIQUE_XY_WING 18

// An XY-wing whose pivot may also hold the third digit.
#define GRIDLET_SUDOKU_TECHNIQUE_XYZ_WING 19

// Two cells with the same two digits, which a house keeps from both taking the first.
#define GRIDLET_SUDOKU_TECHNIQUE_W_WING 20

// Four cells that must not be left with the same two digits (types 1, 2 and 4).
#define GRIDLET_SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE 21

// The one candidate that keeps the grid from having two ways to do everything.
#define GRIDLET_SUDOKU_TECHNIQUE_BUG_PLUS_ONE 22

// No technique applies, so the hint gives a cell away.
#define GRIDLET_SUDOKU_TECHNIQUE_REVEAL 23

// No technique: the player has entered a wrong digit.
#define GRIDLET_SUDOKU_TECHNIQUE_MISTAKE 24

// Bytes that always hold a hint's sentence and its NUL.
#define GRIDLET_SUDOKU_SENTENCE_LEN 512

// The clues make no pattern.
#define GRIDLET_SUDOKU_SYMMETRY_NONE 0

// The pattern of the clues is the same upside down.
#define GRIDLET_SUDOKU_SYMMETRY_HALF_TURN 1

// It is the same after each quarter turn.
#define GRIDLET_SUDOKU_SYMMETRY_QUARTER_TURN 2

// Its right half mirrors its left.
#define GRIDLET_SUDOKU_SYMMETRY_MIRROR 3

// It is mirrored in the diagonal from the top left.
#define GRIDLET_SUDOKU_SYMMETRY_DIAGONAL 4

// The words that hold any puzzle up to 9 x 9 with up to 14 extra houses. Diagonals and windoku
// together are 6.
#define GRIDLET_VARIANT_WORDS_9 640

// The words that hold any puzzle.
#define GRIDLET_VARIANT_MAX_WORDS 5120

// The side of the smallest grid.
#define GRIDLET_VARIANT_MIN_SIZE 4

// The side of the largest.
#define GRIDLET_VARIANT_MAX_SIZE 25

// Its cells.
#define GRIDLET_VARIANT_MAX_CELLS 625

// Both long diagonals are houses.
#define GRIDLET_VARIANT_RULE_DIAGONAL 1

// Windows of a box's shape, one cell in from the edges and one apart, are houses.
#define GRIDLET_VARIANT_RULE_WINDOKU 2

// Cells a knight's move apart differ.
#define GRIDLET_VARIANT_RULE_ANTI_KNIGHT 4

// Cells that touch at a corner differ.
#define GRIDLET_VARIANT_RULE_ANTI_KING 8

// Cells that share a side hold no consecutive digits.
#define GRIDLET_VARIANT_RULE_NON_CONSECUTIVE 16

// A cell's given digit, or 0.
#define GRIDLET_VARIANT_LAYER_GIVEN 1

// The set of digits that the puzzle allows in a cell.
#define GRIDLET_VARIANT_LAYER_MARKS 2

// The digit that the player has entered, or 0. It changes no solution.
#define GRIDLET_VARIANT_LAYER_ENTRY 3

// The set of digits that the player has noted, or all for none. Notes are reminders, and strike
// nothing; a digit among them is no longer struck. They change no solution.
#define GRIDLET_VARIANT_LAYER_NOTES 4

// The set of digits that the player has struck out, which the coach goes by. They leave the notes,
// and those that are no longer struck come back. They change no solution.
#define GRIDLET_VARIANT_LAYER_STRUCK 5

// The bytes that hold any message of gridlet_variant_diagnose, with its NUL.
#define GRIDLET_VARIANT_MESSAGE_LEN 96

// A row.
#define GRIDLET_VARIANT_KIND_ROW 0

// A column.
#define GRIDLET_VARIANT_KIND_COLUMN 1

// A box.
#define GRIDLET_VARIANT_KIND_BOX 2

// A jigsaw's region.
#define GRIDLET_VARIANT_KIND_REGION 3

// A diagonal. The first starts at the top left.
#define GRIDLET_VARIANT_KIND_DIAGONAL 4

// One of windoku's windows.
#define GRIDLET_VARIANT_KIND_WINDOW 5

// A house that was added by its cells.
#define GRIDLET_VARIANT_KIND_HOUSE 6

// Equal digits a knight's move apart.
#define GRIDLET_VARIANT_KIND_ANTI_KNIGHT 7

// Equal digits that touch at a corner.
#define GRIDLET_VARIANT_KIND_ANTI_KING 8

// Consecutive digits that share a side.
#define GRIDLET_VARIANT_KIND_NON_CONSECUTIVE 9

// Equal digits in a cage.
#define GRIDLET_VARIANT_KIND_CAGE 10

// A cage that is full and misses its sum, or has reached it and is not full.
#define GRIDLET_VARIANT_KIND_CAGE_SUM 11

// A digit that is not among its cell's marks.
#define GRIDLET_VARIANT_KIND_MARKS 12

// A digit where the puzzle gives another.
#define GRIDLET_VARIANT_KIND_GIVEN 13

// The cage of a cell that is in none.
#define GRIDLET_VARIANT_NO_CAGE 65535

// The bytes of workspace that solve or generate any puzzle up to 9 x 9, minimal ones included.
#define GRIDLET_VARIANT_WORKSPACE_9 3328

// The generator lays out no cages, and any that the puzzle has are rules like the others.
#define GRIDLET_VARIANT_KILLER_NO 0

// Connected cages cover the grid, and there are no givens.
#define GRIDLET_VARIANT_KILLER_CAGES_ONLY 1

// Larger connected cages cover the grid, with the givens that they need.
#define GRIDLET_VARIANT_KILLER_WITH_GIVENS 2

// The bytes of workspace for a classic puzzle on a small chip, with GRIDLET_VARIANT_TECHNIQUES_UNNESTED.
#define GRIDLET_VARIANT_COACH_WORKSPACE_9 7168

// The puzzle may have other solutions. No uniqueness argument is used, and a mistake means a
// departure from the solution given.
#define GRIDLET_VARIANT_COACH_NOT_UNIQUE 1

// Give every step as it is found, even one that the next placement does not need.
#define GRIDLET_VARIANT_COACH_EVERY_STEP 2

// Give the first chain that is found. The shortest is easier to follow, but takes many times as long.
#define GRIDLET_VARIANT_COACH_QUICK 4

// The player has struck out a true digit. The other techniques up to 24 have the numbers of the
// GRIDLET_SUDOKU_TECHNIQUE_ values, where MISTAKE is a wrong entry; gridlet_variant_technique_name
// names them all.
#define GRIDLET_VARIANT_TECHNIQUE_WRONG_NOTE 25

// The set of all techniques but nested chains, which need a host's time and memory. In a set of
// techniques, number n is bit n.
#define GRIDLET_VARIANT_TECHNIQUES_UNNESTED 9007199254740990

// The techniques that the caller allows are not enough.
#define GRIDLET_VARIANT_OBSTACLE_LIMIT 1

// A larger workspace might have held a step.
#define GRIDLET_VARIANT_OBSTACLE_ROOM 2

// No technique that the coach knows applies.
#define GRIDLET_VARIANT_OBSTACLE_UNKNOWN 3

// The digits to write in.
#define GRIDLET_VARIANT_LIST_PLACEMENTS 1

// The candidates to strike out.
#define GRIDLET_VARIANT_LIST_ELIMINATIONS 2

// The candidates that make the pattern; for a mistake, the wrong entry or the struck true digit.
#define GRIDLET_VARIANT_LIST_PATTERN 3

// The candidates that spoil it: a fish's fins, or the ways out of a deadly pattern.
#define GRIDLET_VARIANT_LIST_EXTRAS 4

// The candidates outside it that the argument needs too.
#define GRIDLET_VARIANT_LIST_HELPERS 5

// For the sake of argument. It opens a branch one deeper.
#define GRIDLET_VARIANT_REASON_SUPPOSED 1

// It cannot be true along with `candidates[0]`.
#define GRIDLET_VARIANT_REASON_EXCLUDED 2

// All other candidates of `units[0]` are false, `candidates[0]` the last of them.
#define GRIDLET_VARIANT_REASON_LAST 3

// Were it true, the two `units` could not both be filled. They may be the same one.
#define GRIDLET_VARIANT_REASON_NO_ROOM 4

// Were it true, `cage` could not make its sum.
#define GRIDLET_VARIANT_REASON_NO_SUM 5

// In the branch that supposed the opposite, `candidates[0]` was both true and false.
#define GRIDLET_VARIANT_REASON_CONTRADICTION 6

// Each candidate of `units[0]` had a branch that led here.
#define GRIDLET_VARIANT_REASON_CASES 7

// The branch showed that one of the two `candidates` is true, and both exclude it.
#define GRIDLET_VARIANT_REASON_ENDS 8

// The same, where the branch closes into a cycle and the `candidates` are neighbours in it.
#define GRIDLET_VARIANT_REASON_CYCLE 9

// Enter a digit. No notes change, not even those of the cells that it sees.
#define GRIDLET_VARIANT_MOVE_WRITE 1

// Strike a candidate out, which also takes it from the notes.
#define GRIDLET_VARIANT_MOVE_STRIKE 2

// Erase an entry. The move's digit is not used.
#define GRIDLET_VARIANT_MOVE_ERASE 3

// Put a candidate back in the notes, so that it is no longer struck.
#define GRIDLET_VARIANT_MOVE_RESTORE 4

// 0 is OK, positive values are other outcomes, and negative values are errors.
typedef int32_t gridlet_status;

// Receives a solution: the column of each of n rows. It returns nonzero to stop.
typedef int (*gridlet_queens_callback)(void *user, const uint8_t *columns, size_t n);

// The state of a pausable search for solutions in lexicographic order.
typedef struct gridlet_queens_search {
  uint64_t opaque[12];
} gridlet_queens_search;

// The first queen that clashes with an earlier one (`second`), and the first that she clashes with.
typedef struct gridlet_queens_conflict {
  uint8_t first_row;
  uint8_t first_column;
  uint8_t second_row;
  uint8_t second_column;
  // A GRIDLET_QUEENS_RULE_ value.
  uint8_t rule;
  uint8_t reserved[3];
} gridlet_queens_conflict;

// The state of a pausable count.
typedef struct gridlet_queens_counter {
  uint64_t opaque[24];
} gridlet_queens_counter;

// A board to complete. Each array may be NULL, with a length of 0. The functions that take one
// have these "puzzle errors": NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, OFF_BOARD,
// BAD_OPTION, and if they take a workspace, WORKSPACE_TOO_SMALL.
typedef struct gridlet_queens_puzzle {
  // 1 to 64.
  uint32_t n;
  // The queens already placed: a mask for each row, with bit c for column c.
  const uint64_t *queens;
  size_t queens_len;
  // The squares that may hold no queen, likewise.
  const uint64_t *blocked;
  size_t blocked_len;
  // Must be NULL, with a length of 0: a coloured board is a gridlet_stars_board.
  const uint8_t *regions;
  size_t regions_len;
  size_t reserved[4];
} gridlet_queens_puzzle;

// The state of a solver. Only gridlet_queens_solver_step needs it initialised: the other functions
// use it as scratch memory.
typedef struct gridlet_queens_solver {
  uint64_t opaque[16];
} gridlet_queens_solver;

// The state of a generator of coloured puzzles.
typedef struct gridlet_queens_generator {
  uint64_t opaque[112];
} gridlet_queens_generator;

// What to generate. The same request gives the same puzzle on every target and in every release.
typedef struct gridlet_queens_request {
  uint64_t seed;
  // The version of the generator that the seed is for. This generator is version 1.
  uint32_t version;
  // 5 to 12.
  uint32_t n;
  // The number of random placements to try before giving up, or 0 for 100,000.
  uint32_t max_attempts;
  uint32_t reserved[5];
} gridlet_queens_request;

// A Star Battle board: the same number of stars in each row, column and region, and no two
// touching. With one star it is coloured Queens. A set of squares is a mask for each row, with bit c
// for column c. The functions that take a board have these "board errors": NULL, SIZE_TOO_SMALL,
// SIZE_TOO_LARGE, BAD_STARS, BUFFER_TOO_SHORT, BAD_REGIONS, OFF_BOARD, BAD_OPTION, and if they take
// a workspace, WORKSPACE_TOO_SMALL.
typedef struct gridlet_stars_board {
  // 1 to 32.
  uint32_t n;
  // The stars that each row, column and region needs: 1 to 6.
  uint32_t quota;
  // Each square's region in reading order, 0 to n - 1.
  const uint8_t *regions;
  size_t regions_len;
  // The stars so far. It may be NULL, with a length of 0.
  const uint32_t *stars;
  size_t stars_len;
  // The squares that are crossed out, likewise.
  const uint32_t *crosses;
  size_t crosses_len;
  size_t reserved[4];
} gridlet_stars_board;

// The first star in reading order that breaks a rule, given those before it.
typedef struct gridlet_stars_conflict {
  uint8_t row;
  uint8_t column;
  // The star that it touches. For any other rule, itself.
  uint8_t other_row;
  uint8_t other_column;
  // A GRIDLET_STARS_RULE.
  uint8_t rule;
  uint8_t reserved[3];
} gridlet_stars_conflict;

// The state of a Star Battle solver. Only gridlet_stars_solver_step needs it initialised: the other
// functions use it as scratch memory.
typedef struct gridlet_stars_solver {
  uint64_t opaque[112];
} gridlet_stars_solver;

// Receives a solution: a mask for each of n rows. It returns nonzero to stop.
typedef int (*gridlet_stars_callback)(void *user, const uint32_t *solution, size_t n);

// The state of a search for the solution that a player is heading for, which is the one to give a
// coach. Of several solutions it keeps as much of the player's work as it can: first the stars and
// then the crosses, each in reading order. With one solution it does the work of a solve.
typedef struct gridlet_stars_players_solution {
  uint64_t opaque[192];
} gridlet_stars_players_solution;

// The state of a Star Battle coach.
typedef struct gridlet_stars_coach {
  uint64_t opaque[384];
} gridlet_stars_coach;

// Some rows, columns or regions.
typedef struct gridlet_stars_units {
  // A GRIDLET_STARS_KIND.
  uint32_t kind;
  // Bit i is set for number i.
  uint32_t members;
} gridlet_stars_units;

// A step, in the order that a game gives it away.
typedef struct gridlet_stars_hint {
  // Where to look. It is never empty.
  struct gridlet_stars_units focus;
  // A GRIDLET_STARS_TECHNIQUE.
  uint32_t technique;
  // Its GRIDLET_STARS_LEVEL.
  uint32_t level;
  // The squares that make the pattern: the open ones of the focus, or else the star that casts a
  // shadow, the block that holds a star, or the stars that a chain forces.
  uint32_t evidence[32];
  // The units that the focus is counted against, or those in which a chain ends. It may be empty.
  struct gridlet_stars_units cover;
  // The stars that the focus still needs.
  uint32_t need;
  // What to do: a GRIDLET_STARS_ACTION.
  uint32_t action;
  // Where to do it. It is never empty.
  uint32_t targets[32];
  uint32_t reserved[4];
} gridlet_stars_hint;

// The state of a Star Battle proof.
typedef struct gridlet_stars_proof {
  uint64_t opaque[408];
} gridlet_stars_proof;

// One line of a proof.
typedef struct gridlet_stars_proof_line {
  // From 1, after the claim's 0.
  uint32_t number;
  // The suppositions that it stands under, its own included: 2 only in a nested chain.
  uint32_t depth;
  // A GRIDLET_STARS_ROLE.
  uint32_t role;
  // Its technique, units and squares. It crosses out only the squares that a later line rests on.
  struct gridlet_stars_hint hint;
} gridlet_stars_proof_line;

// The state of a Star Battle generator.
typedef struct gridlet_stars_generator {
  uint64_t opaque[288];
} gridlet_stars_generator;

// What to generate. The same request gives the same board on every target and in every release.
typedef struct gridlet_stars_request {
  uint64_t seed;
  // The board's place in a batch. The batches of two seeds have nothing in common.
  uint64_t number;
  // The version of the generator that the seed is for. This generator is version 2: version 1 is
  // gridlet_queens_generate.
  uint32_t version;
  // Up to 16: from 4 with one star, from 9 with two and from 13 with three.
  uint32_t n;
  // The stars in each row, column and region: 1 to 3.
  uint32_t quota;
  // A GRIDLET_STARS_LEVEL, from EASY to EXPERT. HARD needs n to be at least 5, and EXPERT 7.
  uint32_t level;
  // The number of fresh starts to make before giving up, or 0 for 100,000.
  uint32_t max_attempts;
  uint32_t reserved[5];
} gridlet_stars_request;

// A digit that appears twice in a house.
typedef struct gridlet_sudoku_conflict {
  // The earlier cell, 0 to 80.
  uint8_t first_cell;
  // The first cell in reading order that repeats an earlier one.
  uint8_t second_cell;
  uint8_t digit;
  // GRIDLET_SUDOKU_ROW, _COLUMN or _BOX: the first of these in which `second_cell` clashes.
  uint8_t house_kind;
  // Which row, column or box, 0 to 8. Boxes count in reading order.
  uint8_t house_number;
  uint8_t reserved[3];
} gridlet_sudoku_conflict;

// The state of a reader of UTF-8 text in any common layout: lines of 81 cells among other fields,
// rows, framed grids, spreadsheets, .sdk and .ss files, JSON and source code.
typedef struct gridlet_sudoku_reader {
  uint64_t opaque[128];
} gridlet_sudoku_reader;

// A record that is not a puzzle. This is a message for people, so it counts from 1.
typedef struct gridlet_sudoku_problem {
  uint32_t line;
  // In characters.
  uint32_t column;
  // A GRIDLET_SUDOKU_CAUSE_ value. Later releases may add more.
  uint32_t cause;
  uint32_t detail;
  uint32_t reserved[2];
} gridlet_sudoku_problem;

// The state of a solver. Only gridlet_sudoku_solver_step needs it initialised: the other functions
// use it as scratch memory. On a host, those take up to 16 KiB of stack for a hard puzzle.
typedef struct gridlet_sudoku_solver {
  uint64_t opaque[72];
} gridlet_sudoku_solver;

// Receives a solution of 81 cells. It returns nonzero to stop.
typedef int (*gridlet_sudoku_callback)(void *user, const uint8_t *solution);

// The state of a tutor, which gives hints on a puzzle or grades it.
typedef struct gridlet_sudoku_tutor {
  uint64_t opaque[168];
} gridlet_sudoku_tutor;

// Candidates that a cell loses.
typedef struct gridlet_sudoku_elimination {
  uint8_t cell;
  uint8_t reserved;
  // Bit d for each digit d.
  uint16_t digits;
} gridlet_sudoku_elimination;

// One step: a placement, some eliminations, or a mistake.
typedef struct gridlet_sudoku_hint {
  // A GRIDLET_SUDOKU_TECHNIQUE_ value.
  uint32_t technique;
  // The houses that the pattern lies in: bits 0 to 8 for rows, 9 to 17 for columns, 18 to 26 for boxes.
  uint32_t houses;
  // For pointing, claiming and fish, the crossing houses that lose candidates.
  uint32_t cover_houses;
  // The digits of the pattern, with bit d for the digit d. For a mistake, the wrong digit.
  uint16_t digits;
  // The digit to write in `cells[0]`, or 0 if this is not a placement.
  uint8_t placed_digit;
  uint8_t cell_count;
  // The cells to highlight. A wing's pivot comes first, and so do the two ends of a skyscraper,
  // a kite or a W-wing.
  uint8_t cells[24];
  uint32_t elimination_count;
  struct gridlet_sudoku_elimination eliminations[24];
  uint32_t reserved[4];
} gridlet_sudoku_hint;

// How hard a puzzle is.
typedef struct gridlet_sudoku_rating {
  // A GRIDLET_SUDOKU_LEVEL_ value.
  uint32_t level;
  // The highest-scoring technique of that level that was used.
  uint32_t technique;
  // The highest score of any step on Sudoku Explainer's scale, in tenths; 70 beyond the tutor.
  uint32_t score;
  uint32_t reserved[3];
} gridlet_sudoku_rating;

// The state of a generator.
typedef struct gridlet_sudoku_generator {
  uint64_t opaque[200];
} gridlet_sudoku_generator;

// What to generate. The same request gives the same puzzle on every target and in every release.
typedef struct gridlet_sudoku_request {
  uint64_t seed;
  // The version of the generator that the seed is for. This release has only 1.
  uint32_t version;
  // The exact GRIDLET_SUDOKU_LEVEL_. With ANY and no symmetry, the puzzle is minimal.
  uint32_t level;
  // A GRIDLET_SUDOKU_SYMMETRY_ value.
  uint32_t symmetry;
  // The number of full grids to try before giving up, or 0 for 10,000.
  uint32_t max_attempts;
  uint32_t reserved[4];
} gridlet_sudoku_request;

// Digits that break a rule.
typedef struct gridlet_variant_conflict {
  // The rule, as a GRIDLET_VARIANT_KIND_.
  uint16_t kind;
  // Which house of that kind, or which cage, from 0. For the other kinds it is 0.
  uint16_t number;
  // The earlier cell. Where one cell alone is at fault, it is the same as `second`.
  uint16_t first;
  // The first cell in reading order that breaks a rule, alone or with earlier ones.
  uint16_t second;
  uint16_t reserved[4];
} gridlet_variant_conflict;

// A puzzle's rules in outline.
typedef struct gridlet_variant_outline {
  uint16_t size;
  uint16_t box_width;
  uint16_t box_height;
  // 1 if regions have replaced the boxes.
  uint16_t is_jigsaw;
  // The rows, then the columns, the regions, the diagonals, the windows and the added ones.
  uint16_t houses;
  uint16_t cages;
  // The GRIDLET_VARIANT_RULE_ values that apply, added up.
  uint32_t rules;
  uint32_t reserved[4];
} gridlet_variant_outline;

// All that a game needs to draw one cell.
typedef struct gridlet_variant_cell {
  // The digits that the puzzle allows here.
  uint32_t marks;
  // The player's notes, or all digits if there are none.
  uint32_t notes;
  // In a blank cell, the marks that break no rule with the givens and entries, and that leave its
  // cage's sum within reach.
  uint32_t candidates;
  // Its cage, from 0, or GRIDLET_VARIANT_NO_CAGE.
  uint16_t cage;
  // That cage's sum, or 0.
  uint16_t cage_sum;
  uint8_t given;
  uint8_t entry;
  // Its box or region, from 0.
  uint8_t region;
  // 1 if its given or entry has a part in breaking a rule.
  uint8_t is_conflicting;
  // The digits that the player has struck out.
  uint32_t struck;
} gridlet_variant_cell;

// The state of a solver. Only gridlet_variant_solver_step needs it initialised: the other functions
// use it as scratch memory.
typedef struct gridlet_variant_solver {
  uint64_t opaque[80];
} gridlet_variant_solver;

// Receives a solution, which has a digit for each cell. It returns nonzero to stop.
typedef int (*gridlet_variant_callback)(void *user, const uint8_t *solution, size_t cells);

// What to generate. With the same rules, the same request gives the same puzzle on every target
// and in every release.
typedef struct gridlet_variant_request {
  uint64_t seed;
  // The puzzle's place in a batch. The batches of two seeds have nothing in common.
  uint64_t number;
  // The version of the generator that the seed is for: 2 or 3. For new seeds take 3.
  uint32_t version;
  // A GRIDLET_SUDOKU_SYMMETRY_ value.
  uint32_t symmetry;
  // 1 to replace the boxes by connected, irregular regions.
  uint32_t jigsaw;
  // A GRIDLET_VARIANT_KILLER_ value.
  uint32_t killer;
  // 1 to take away every given that uniqueness does not need. With 0, singles and cage sums solve
  // the puzzle; but up to 9 x 9, version 3 takes them away anyway unless an order sets limits.
  uint32_t minimal;
  // The number of givens at which to stop taking them away.
  uint32_t min_clues;
  // The number of attempts to make before giving up. With 0, a generator makes 10,000; a setter
  // makes 50,000 at most, and fewer as grids grow.
  uint32_t max_attempts;
  uint32_t reserved[9];
} gridlet_variant_request;

// The state of a generator.
typedef struct gridlet_variant_generator {
  uint64_t opaque[104];
} gridlet_variant_generator;

// The demands on a puzzle. It must meet all that are not zero.
typedef struct gridlet_variant_order {
  // Its exact GRIDLET_SUDOKU_LEVEL_, as the coach grades it.
  uint32_t level;
  // The number of a technique that applies at some point where no easier one does. Unless the
  // level or the ratings allow more, the puzzle needs nothing harder.
  uint32_t technique;
  // The least and greatest rating, in tenths.
  uint32_t min_rating;
  uint32_t max_rating;
  // The least and greatest number of givens.
  uint32_t min_clues;
  uint32_t max_clues;
  uint32_t reserved[6];
} gridlet_variant_order;

// The state of a setter: a generator that also takes an order, and so brings in the coach.
typedef struct gridlet_variant_setter {
  uint64_t opaque[256];
} gridlet_variant_setter;

// The state of a coach, which gives hints on a game in progress, and grades or rates its puzzle.
// On a microcontroller, the calls on it take up to 1 KiB of stack.
typedef struct gridlet_variant_coach {
  uint64_t opaque[48];
} gridlet_variant_coach;

// How a coach goes about it. All zeros are the defaults.
typedef struct gridlet_variant_coach_options {
  // The set of techniques that it may use, or 0 for all.
  uint64_t techniques;
  // Any GRIDLET_VARIANT_COACH_ flags.
  uint32_t flags;
  uint32_t reserved[5];
} gridlet_variant_coach_options;

// What it took to solve a puzzle.
typedef struct gridlet_variant_report {
  // The set of techniques used, each at some point where no easier one applied.
  uint64_t used;
  // 1 if the techniques and the workspace were enough. If 0, the rest tells of the steps that
  // could be taken, and the level is EXTREME.
  uint32_t is_solved;
  // A GRIDLET_SUDOKU_LEVEL_ value.
  uint32_t level;
  // The technique of the hardest step, or 0 if there was no step.
  uint32_t technique;
  // That step's score on Sudoku Explainer's scale, in tenths. A grade gives the technique's least.
  uint32_t score;
  uint32_t reserved[4];
} gridlet_variant_report;

// A step, a mistake or a revealed cell. Its lists, of any length, come from further calls.
typedef struct gridlet_variant_hint {
  // See gridlet_variant_technique_name.
  uint32_t technique;
  // The technique's GRIDLET_SUDOKU_LEVEL_.
  uint32_t level;
  // On Sudoku Explainer's scale, in tenths.
  uint32_t score;
  // For a reveal, a GRIDLET_VARIANT_OBSTACLE_ value; otherwise 0.
  uint32_t obstacle;
  // The number of the cage that it is about, or UINT16_MAX.
  uint16_t cage;
  // At least 1.
  uint8_t house_count;
  uint8_t cover_count;
  // Where to look. Houses are numbered rows first, then columns, regions and any others.
  // gridlet_variant_coach_house has their cells.
  uint8_t houses[8];
  // The houses that the pattern reaches into, such as the crossing lines of a fish.
  uint8_t covers[8];
  uint32_t reserved[3];
} gridlet_variant_hint;

// A digit in a cell.
typedef struct gridlet_variant_candidate {
  uint16_t cell;
  uint8_t digit;
  uint8_t reserved;
} gridlet_variant_candidate;

// Candidates of which exactly one is true: the places for `digit` in house number `index`, or with
// a `digit` of 0 the digits of cell number `index`.
typedef struct gridlet_variant_unit {
  uint16_t index;
  uint8_t digit;
  uint8_t reserved;
} gridlet_variant_unit;

// One line of a chain's proof. The claims of a branch hold until the next supposition of the same
// depth, or a link that is less deep, which draws a conclusion. Those at depth 0 are the result.
typedef struct gridlet_variant_link {
  // A GRIDLET_VARIANT_REASON_ value, which says which of the last three fields are used.
  uint32_t reason;
  struct gridlet_variant_candidate candidate;
  // 1 if it claims that the candidate is true, and 0 if false.
  uint8_t is_true;
  uint8_t depth;
  uint16_t cage;
  struct gridlet_variant_candidate candidates[2];
  struct gridlet_variant_unit units[2];
} gridlet_variant_link;

// One change to the player's entries or pencil marks.
typedef struct gridlet_variant_move {
  uint16_t cell;
  uint8_t digit;
  // A GRIDLET_VARIANT_MOVE_ value.
  uint8_t kind;
} gridlet_variant_move;

// The state of a search for the solution that a player is heading for, which is the one to give a
// coach. Of several solutions it keeps as much of the player's work as it can: first the entries
// and then the strikes, each in reading order. With one solution it does the work of a solve.
typedef struct gridlet_variant_players_solution {
  uint64_t opaque[82];
} gridlet_variant_players_solution;

// The outputs hold the answer.
#define GRIDLET_OK 0

// The callback or a limit stopped the search. There may be more solutions.
#define GRIDLET_STOPPED 1

// The budget ran out. Call again to go on.
#define GRIDLET_PAUSED 2

// There are no more results.
#define GRIDLET_FINISHED 3

// Two queens or two cells break a rule.
#define GRIDLET_CONFLICT 4

// Nothing breaks a rule yet, but the puzzle cannot be completed.
#define GRIDLET_NO_SOLUTION 5

// The puzzle has more than one solution.
#define GRIDLET_MULTIPLE 6

// The reader has used all the text that it was given.
#define GRIDLET_NEED_INPUT 7

// The reader met a record that is not a puzzle. It can go on with the next.
#define GRIDLET_MALFORMED 8

// The generator reached its limit of attempts without meeting the request.
#define GRIDLET_GAVE_UP 9

// An answer breaks no rule so far, but is not complete.
#define GRIDLET_INCOMPLETE 10

// A required pointer is NULL.
#define GRIDLET_ERROR_NULL -1

// A pointer is not aligned for its type, or a workspace to 8 bytes.
#define GRIDLET_ERROR_MISALIGNED -2

// n is smaller than the function allows.
#define GRIDLET_ERROR_SIZE_TOO_SMALL -3

// n is larger than the function allows.
#define GRIDLET_ERROR_SIZE_TOO_LARGE -4

// A buffer is too short.
#define GRIDLET_ERROR_BUFFER_TOO_SHORT -5

// The state was never initialised, or belongs to another kind of search.
#define GRIDLET_ERROR_BAD_STATE -6

// An option has a value that this release does not know, or a reserved field is not zero.
#define GRIDLET_ERROR_BAD_OPTION -7

// A queen, a square or a cell is off the board.
#define GRIDLET_ERROR_OFF_BOARD -8

// The function needs a full solution, and this is none.
#define GRIDLET_ERROR_NOT_A_SOLUTION -9

// A Sudoku cell is above the grid's size.
#define GRIDLET_ERROR_BAD_CELL -10

// The text is not a grid.
#define GRIDLET_ERROR_BAD_TEXT -11

// The workspace is below the function's stated minimum.
#define GRIDLET_ERROR_WORKSPACE_TOO_SMALL -12

// The workspace is not as this search's last call left it.
#define GRIDLET_ERROR_WRONG_WORKSPACE -13

// A unit of a count does not exist.
#define GRIDLET_ERROR_BAD_UNIT -14

// This release does not have the generator version asked for.
#define GRIDLET_ERROR_UNKNOWN_VERSION -15

// A coloured board of size n does not have exactly the regions 0 to n - 1, or a jigsaw's region
// has not as many cells as a row.
#define GRIDLET_ERROR_BAD_REGIONS -16

// A total cannot be the number of solutions of this board.
#define GRIDLET_ERROR_BAD_TOTAL -17

// The stars for each row, column and region are none, or more than the function allows.
#define GRIDLET_ERROR_BAD_STARS -18

// No puzzle of this size can be generated with these stars at this level.
#define GRIDLET_ERROR_NO_SUCH_LEVEL -19

// A Sudoku's size is not from 4 to 25, or its box or the number of its cells does not fit it.
#define GRIDLET_ERROR_BAD_SHAPE -20

// A house has not as many cells as a row, or cannot exist.
#define GRIDLET_ERROR_BAD_HOUSE -21

// A cage has no cells or too many, or a sum that distinct digits cannot reach.
#define GRIDLET_ERROR_BAD_CAGE -22

// A cell is in two cages, or is listed twice.
#define GRIDLET_ERROR_OVERLAP -23

// A puzzle line has a key or a rule that this release does not know.
#define GRIDLET_ERROR_UNKNOWN_NAME -24

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's version, such as "1.2.3". Compare it with GRIDLET_VERSION, the header's.
const char *gridlet_version(void);

// For hosts. Lets later calls, on every thread, use AVX-512 (nonzero) or not (0). It is on at first,
// for Sudoku batches and for counting queens. Answers are the same either way.
//
// Returns 1 if they will use it, which takes a CPU such as Ice Lake or Zen 4, and otherwise 0.
int gridlet_allow_avx512(int is_allowed);

// The name of a status, such as "GRIDLET_OK", or "unknown status". The string is static.
const char *gridlet_status_name(gridlet_status status);

// Lists every solution for n = 1 to 32 in lexicographic order. Each is written to `columns` and
// announced to `on_solution`. `found`, which may be NULL, receives their number.
//
// Returns OK (also when there is no solution) or STOPPED.
// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT.
// Memory: at most 256 bytes of stack on a microcontroller and 16 KiB on a host, plus the callback's.
gridlet_status gridlet_queens_solve(uint32_t n,
                                    uint8_t *columns,
                                    size_t columns_len,
                                    gridlet_queens_callback on_solution,
                                    void *user,
                                    uint64_t *found);

// As gridlet_queens_solve, with the same statuses, for the scope GRIDLET_QUEENS_UNIQUE.
//
// Memory: stack only, 16 KiB on a host.
gridlet_status gridlet_queens_solve_unique(uint32_t n,
                                           uint8_t *columns,
                                           size_t columns_len,
                                           gridlet_queens_callback on_solution,
                                           void *user,
                                           uint64_t *found);

// For hosts. Lists the same solutions as gridlet_queens_solve, in any order and faster.
// It has no budget. `found` may be NULL.
//
// Returns OK or STOPPED.
// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, BAD_OPTION.
// Memory: any workspace, and under 4 KiB of stack.
gridlet_status gridlet_queens_solve_fast(void *workspace,
                                         size_t workspace_len,
                                         uint32_t n,
                                         uint32_t scope,
                                         uint8_t *columns,
                                         size_t columns_len,
                                         gridlet_queens_callback on_solution,
                                         void *user,
                                         uint64_t *found);

// For hosts. The bytes of workspace that gridlet_queens_solve_fast would like on this CPU: at most
// 128 KiB, and 0 where a workspace does not help.
size_t gridlet_queens_solve_fast_workspace(uint32_t n);

// Starts a search for n = 1 to 32.
//
// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_OPTION. Memory: the state.
gridlet_status gridlet_queens_search_init(struct gridlet_queens_search *search,
                                          uint32_t n,
                                          uint32_t scope);

// Looks for the next solution. A unit of budget tries one queen or takes one back. With a
// budget of 10,000 or more, a host tries many at once where solutions lie far apart.
//
// Returns OK (a solution is in `columns`), PAUSED or FINISHED.
// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT. Memory: the state, and 16 KiB of stack on a host.
gridlet_status gridlet_queens_search_step(struct gridlet_queens_search *search,
                                          uint32_t budget,
                                          uint8_t *columns,
                                          size_t columns_len);

// Writes the queens that a paused search has on the board, with GRIDLET_QUEENS_NO_QUEEN in the rows
// below them. With a budget of 1 for each step, a front end can show the search at work. The last
// row's queen never stands, since she completes a solution.
//
// Returns OK. Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT. Memory: the state.
gridlet_status gridlet_queens_search_placement(const struct gridlet_queens_search *search,
                                               uint8_t *columns,
                                               size_t columns_len);

// Writes as many solutions as fit into `solutions`, n bytes each, and their number to `written`.
// The next call continues from there. With room for thousands and a budget of 100,000, it is
// nearly as fast as gridlet_queens_solve.
//
// Returns OK (the buffer is full), PAUSED or FINISHED; all three set `written`.
// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT (no room for one).
// Memory: the state, and 16 KiB of stack on a host.
gridlet_status gridlet_queens_search_fill(struct gridlet_queens_search *search,
                                          uint32_t budget,
                                          uint8_t *solutions,
                                          size_t solutions_len,
                                          size_t *written);

// Writes the lexicographically first solution for n = 1 to 32. It has no budget, and near n = 32
// takes hours on a small chip.
//
// Returns OK, or FINISHED if there is none.
// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT.
// Memory: stack only, 16 KiB on a host.
gridlet_status gridlet_queens_first(uint32_t n, uint8_t *columns, size_t columns_len);

// Replaces a solution with the next in lexicographic order. The solution is all the state there
// is, so it can come from flash. Like gridlet_queens_first, it has no budget.
//
// Returns OK, or FINISHED if it was the last, which then stays as it is.
// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, NOT_A_SOLUTION.
// Memory: stack only, 16 KiB on a host.
gridlet_status gridlet_queens_next(uint32_t n, uint8_t *columns, size_t columns_len);

// Checks a placement of n = 1 to 32 rows, in which a row without a queen holds
// GRIDLET_QUEENS_NO_QUEEN. `conflict` may be NULL.
//
// Returns OK or CONFLICT.
// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, OFF_BOARD. Memory: stack only.
gridlet_status gridlet_queens_check(uint32_t n,
                                    const uint8_t *columns,
                                    size_t columns_len,
                                    struct gridlet_queens_conflict *conflict);

// Writes the squares that a full or partial placement of n = 1 to 32 rows attacks: a mask for each
// row, with bit c for column c. A queen's own square is among them only if another attacks it.
//
// Returns OK.
// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, OFF_BOARD. Memory: stack only.
gridlet_status gridlet_queens_attacks(uint32_t n,
                                      const uint8_t *columns,
                                      size_t columns_len,
                                      uint32_t *attacked,
                                      size_t attacked_len);

// Draws a full or partial placement of n = 1 to 32 rows as `Q` and `.`, with a newline between
// rows and a NUL at the end: n * (n + 1) bytes in all.
//
// Returns OK.
// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, OFF_BOARD. Memory: stack only.
gridlet_status gridlet_queens_format(uint32_t n,
                                     const uint8_t *columns,
                                     size_t columns_len,
                                     char *text,
                                     size_t text_len);

// Counts the solutions for n = 1 to 28 on one thread, with no budget. Its speed follows the
// workspace: none gives a scalar search that suits a Cortex-M0, 18 KiB a batched search (with
// vectors, n up to 18), and 64 KiB or more a join of half boards.
//
// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_OPTION.
// Memory: any workspace. With one, it takes up to 16 KiB of stack.
gridlet_status gridlet_queens_count(void *workspace,
                                    size_t workspace_len,
                                    uint32_t n,
                                    uint32_t scope,
                                    uint64_t *count);

// For hosts. The bytes of workspace that gridlet_queens_count and gridlet_queens_count_in_units would
// like: 64 KiB up to n = 13, 128 KiB up to 15, 512 KiB up to 17, 4 MiB at 18, 8 MiB at 19,
// 32 MiB up to 22, 64 MiB up to 25, then 128 MiB.
size_t gridlet_queens_count_workspace(uint32_t n);

// For hosts. The number of independent units, numbered from 0, that the count for n splits into,
// or 0 if n is not 1 to 28.
uint64_t gridlet_queens_unit_count(uint32_t n);

// For hosts. Counts the solutions in units `first` to `end - 1`, with no budget. The
// results of all units add up to the number of solutions. The numbering and each unit's result
// are the same on every CPU and in every release. Up to n = 19 neighbours share work, so ranges
// of a few dozen run faster than single units.
//
// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_UNIT, WORKSPACE_TOO_SMALL.
// Memory: a workspace of at least GRIDLET_QUEENS_MIN_UNIT_WORKSPACE, and up to 16 KiB of stack.
gridlet_status gridlet_queens_count_in_units(void *workspace,
                                             size_t workspace_len,
                                             uint32_t n,
                                             uint64_t first,
                                             uint64_t end,
                                             uint64_t *count);

// For hosts. gridlet_queens_unit_count for the units of gridlet_queens_count_in_units_v2.
uint64_t gridlet_queens_unit_count_v2(uint32_t n);

// For hosts. gridlet_queens_count_in_units for version 2 of the units, which is faster from n = 17, and
// most of all on even boards. Its results are just as fixed, but do not add up with those of version 1.
//
// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_UNIT, WORKSPACE_TOO_SMALL.
// Memory: a workspace of at least GRIDLET_QUEENS_MIN_UNIT_WORKSPACE, and up to 16 KiB of stack.
gridlet_status gridlet_queens_count_in_units_v2(void *workspace,
                                                size_t workspace_len,
                                                uint32_t n,
                                                uint64_t first,
                                                uint64_t end,
                                                uint64_t *count);

// Turns the sum of all units into the count for GRIDLET_QUEENS_UNIQUE. It has no budget, and takes
// a small fraction of the time of the total.
//
// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_TOTAL. Memory: stack only.
gridlet_status gridlet_queens_unique_from_total(uint32_t n, uint64_t total, uint64_t *count);

// Starts a count for n = 1 to 28.
//
// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_OPTION. Memory: the state.
gridlet_status gridlet_queens_counter_init(struct gridlet_queens_counter *counter,
                                           uint32_t n,
                                           uint32_t scope);

// Goes on counting. A unit of budget tries one queen, takes one back, or looks at one placement
// of the four edge queens.
//
// Returns PAUSED, then OK with the count, and FINISHED after that.
// Errors: NULL, BAD_STATE. Memory: the state.
gridlet_status gridlet_queens_counter_step(struct gridlet_queens_counter *counter,
                                           uint32_t budget,
                                           uint64_t *count);

// The bytes of workspace that solving or generating a puzzle of size n needs: 672 for n = 8, 832
// for 9, 1,392 for 12 and 34,048 for 64. It is never more than 8 * n * n + 20 * n + 4.
size_t gridlet_queens_puzzle_workspace(uint32_t n);

// The bytes of workspace with which a puzzle of size n is solved fastest. On a host that has room
// for a search that learns from its dead ends, without which a board above 16 x 16 can take hours:
// 1 MiB for n = 32, and 2 MiB for 64. Each step checks all that is in use, so give it a budget of
// thousands.
size_t gridlet_queens_puzzle_fast_workspace(uint32_t n);

// Checks the queens that are placed. `conflict` may be NULL.
//
// Returns OK or CONFLICT. Errors: the puzzle errors. Memory: stack only.
gridlet_status gridlet_queens_puzzle_check(const struct gridlet_queens_puzzle *puzzle,
                                           struct gridlet_queens_conflict *conflict);

// Solves a puzzle and finds out whether the solution is unique. It has no budget. `conflict` may be
// NULL.
//
// Returns OK (the only solution is in `columns`), MULTIPLE (one is), NO_SOLUTION or CONFLICT.
// Errors: the puzzle errors. Memory: the state and the workspace.
gridlet_status gridlet_queens_puzzle_solve(struct gridlet_queens_solver *solver,
                                           void *workspace,
                                           size_t workspace_len,
                                           const struct gridlet_queens_puzzle *puzzle,
                                           uint8_t *columns,
                                           size_t columns_len,
                                           struct gridlet_queens_conflict *conflict);

// Finds one solution, without asking whether there are more. It has no budget.
//
// Returns OK or NO_SOLUTION (also for a conflict). Errors: the puzzle errors. Memory: the state and the workspace.
gridlet_status gridlet_queens_puzzle_first(struct gridlet_queens_solver *solver,
                                           void *workspace,
                                           size_t workspace_len,
                                           const struct gridlet_queens_puzzle *puzzle,
                                           uint8_t *columns,
                                           size_t columns_len);

// Counts solutions up to `limit`; pass UINT64_MAX for all. A conflict has none. It has no budget.
//
// Returns OK, or STOPPED if the count reached the limit.
// Errors: the puzzle errors. Memory: the state and the workspace.
gridlet_status gridlet_queens_puzzle_count(struct gridlet_queens_solver *solver,
                                           void *workspace,
                                           size_t workspace_len,
                                           const struct gridlet_queens_puzzle *puzzle,
                                           uint64_t limit,
                                           uint64_t *count);

// Writes each solution to `columns` and announces it to `on_solution`. `found`, which may be NULL,
// receives their number. A conflict has none. It has no budget.
//
// Returns OK or STOPPED. Errors: the puzzle errors. Memory: the state and the workspace.
gridlet_status gridlet_queens_puzzle_enumerate(struct gridlet_queens_solver *solver,
                                               void *workspace,
                                               size_t workspace_len,
                                               const struct gridlet_queens_puzzle *puzzle,
                                               uint8_t *columns,
                                               size_t columns_len,
                                               gridlet_queens_callback on_solution,
                                               void *user,
                                               uint64_t *found);

// Starts a search, and copies the puzzle into the workspace. `conflict` may be NULL.
//
// Returns OK, or CONFLICT, after which the search finds nothing.
// Errors: the puzzle errors. Memory: the state and the workspace.
gridlet_status gridlet_queens_solver_init(struct gridlet_queens_solver *solver,
                                          void *workspace,
                                          size_t workspace_len,
                                          const struct gridlet_queens_puzzle *puzzle,
                                          struct gridlet_queens_conflict *conflict);

// Looks for the next solution. A unit of budget places one queen or meets one dead end.
//
// Returns OK (a solution is in `columns`), PAUSED or FINISHED.
// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE. Memory: the state and the workspace.
gridlet_status gridlet_queens_solver_step(struct gridlet_queens_solver *solver,
                                          void *workspace,
                                          size_t workspace_len,
                                          uint32_t budget,
                                          uint8_t *columns,
                                          size_t columns_len);

// The column of `row`'s queen in one solution for any n, by formula, in constant time.
//
// Returns OK, or NO_SOLUTION for n = 2 and 3.
// Errors: NULL, SIZE_TOO_SMALL, OFF_BOARD. Memory: stack only.
gridlet_status gridlet_queens_place(uint32_t n, uint32_t row, uint32_t *column);

// Takes up a request.
//
// Returns OK.
// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_OPTION, UNKNOWN_VERSION, WORKSPACE_TOO_SMALL.
// Memory: the state, and a workspace of gridlet_queens_puzzle_workspace(n).
gridlet_status gridlet_queens_generator_init(struct gridlet_queens_generator *generator,
                                             void *workspace,
                                             size_t workspace_len,
                                             const struct gridlet_queens_request *request);

// Goes on generating. A unit of budget is one step of the solver, or the choice of one square.
// `regions` takes n * n bytes. `columns` takes the solution, and may be NULL.
//
// Returns PAUSED; then OK or GAVE_UP; and FINISHED after that. The puzzle has connected regions, at
// most one of them a single square, and exactly one solution.
// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE.
// Memory: the state and the workspace.
gridlet_status gridlet_queens_generator_step(struct gridlet_queens_generator *generator,
                                             void *workspace,
                                             size_t workspace_len,
                                             uint32_t budget,
                                             uint8_t *regions,
                                             size_t regions_len,
                                             uint8_t *columns,
                                             size_t columns_len);

// Initialises `generator` and runs it to the end, with no budget.
//
// Returns OK or GAVE_UP. Errors and memory: those of the two functions above.
gridlet_status gridlet_queens_generate(struct gridlet_queens_generator *generator,
                                       void *workspace,
                                       size_t workspace_len,
                                       const struct gridlet_queens_request *request,
                                       uint8_t *regions,
                                       size_t regions_len,
                                       uint8_t *columns,
                                       size_t columns_len);

// The bytes of workspace that are enough for any Star Battle function on a board of size n: 704 for
// n = 10 and 7,168 for 32. It is never more than 7 * n * n + 16.
size_t gridlet_stars_workspace(uint32_t n);

// The bytes of workspace with which a hard board of size n is solved fastest: on a host up to 8 MiB,
// and on a microcontroller the same as gridlet_stars_workspace.
size_t gridlet_stars_fast_workspace(uint32_t n);

// Checks the stars that are placed, however few. `conflict` may be NULL.
//
// Returns OK or CONFLICT. Errors: the board errors. Memory: stack only.
gridlet_status gridlet_stars_check(const struct gridlet_stars_board *board,
                                   struct gridlet_stars_conflict *conflict);

// Like gridlet_stars_check, but names two stars: the same one, and the first earlier one that it
// touches or that is in a unit which it overfills. `conflict` may be NULL.
//
// Returns OK or CONFLICT. Errors: the board errors. Memory: stack only.
gridlet_status gridlet_stars_check_pair(const struct gridlet_stars_board *board,
                                        struct gridlet_queens_conflict *conflict);

// Checks that the stars solve the board: that a player has finished. `conflict` may be NULL.
//
// Returns OK, CONFLICT, or INCOMPLETE if nothing is wrong but stars are missing.
// Errors: the board errors. Memory: stack only.
gridlet_status gridlet_stars_verify(const struct gridlet_stars_board *board,
                                    struct gridlet_stars_conflict *conflict);

// Writes every star that has a part in breaking a rule, as n masks.
//
// Returns OK or CONFLICT; both write. Errors: the board errors. Memory: under 1 KiB of stack.
gridlet_status gridlet_stars_conflicts(const struct gridlet_stars_board *board,
                                       uint32_t *conflicting,
                                       size_t conflicting_len);

// Solves a board and finds out whether the solution is unique. It keeps the board's stars and
// crosses, and has no budget. `conflict` may be NULL.
//
// Returns OK (the only solution is in `solution`), MULTIPLE (one is), NO_SOLUTION or CONFLICT.
// Errors: the board errors. Memory: the state and the workspace.
gridlet_status gridlet_stars_solve(struct gridlet_stars_solver *solver,
                                   void *workspace,
                                   size_t workspace_len,
                                   const struct gridlet_stars_board *board,
                                   uint32_t *solution,
                                   size_t solution_len,
                                   struct gridlet_stars_conflict *conflict);

// Finds one solution, without asking whether there are more. It has no budget.
//
// Returns OK or NO_SOLUTION (also for a conflict).
// Errors: the board errors. Memory: the state and the workspace.
gridlet_status gridlet_stars_first(struct gridlet_stars_solver *solver,
                                   void *workspace,
                                   size_t workspace_len,
                                   const struct gridlet_stars_board *board,
                                   uint32_t *solution,
                                   size_t solution_len);

// Counts solutions up to `limit`; pass UINT64_MAX for all. A conflict has none. It has no budget.
//
// Returns OK, or STOPPED if the count reached the limit.
// Errors: the board errors. Memory: the state and the workspace.
gridlet_status gridlet_stars_count(struct gridlet_stars_solver *solver,
                                   void *workspace,
                                   size_t workspace_len,
                                   const struct gridlet_stars_board *board,
                                   uint64_t limit,
                                   uint64_t *count);

// Writes each solution to `solution` and announces it to `on_solution`. `found`, which may be NULL,
// receives their number. A conflict has none. It has no budget.
//
// Returns OK or STOPPED. Errors: the board errors. Memory: the state and the workspace.
gridlet_status gridlet_stars_enumerate(struct gridlet_stars_solver *solver,
                                       void *workspace,
                                       size_t workspace_len,
                                       const struct gridlet_stars_board *board,
                                       uint32_t *solution,
                                       size_t solution_len,
                                       gridlet_stars_callback on_solution,
                                       void *user,
                                       uint64_t *found);

// Starts a search, and copies the board into the workspace. `conflict` may be NULL.
//
// Returns OK, or CONFLICT, after which the search finds nothing.
// Errors: the board errors. Memory: the state and the workspace.
gridlet_status gridlet_stars_solver_init(struct gridlet_stars_solver *solver,
                                         void *workspace,
                                         size_t workspace_len,
                                         const struct gridlet_stars_board *board,
                                         struct gridlet_stars_conflict *conflict);

// Looks for the next solution. A unit of budget is one guess or one dead end.
//
// Returns OK (a solution is in `solution`), PAUSED or FINISHED.
// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE. Memory: the state and the workspace.
gridlet_status gridlet_stars_solver_step(struct gridlet_stars_solver *solver,
                                         void *workspace,
                                         size_t workspace_len,
                                         uint32_t budget,
                                         uint32_t *solution,
                                         size_t solution_len);

// Starts that search, in a solver's workspace. The board is copied, and its marks may break rules.
//
// Returns OK. Errors: the board errors. Memory: the state and the workspace.
gridlet_status gridlet_stars_players_solution_init(struct gridlet_stars_players_solution *search,
                                                   void *workspace,
                                                   size_t workspace_len,
                                                   const struct gridlet_stars_board *board);

// Goes on with it. A unit of budget is one guess, dead end or mark.
//
// Returns OK (the only solution is in `solution`), MULTIPLE (the player's is), NO_SOLUTION, PAUSED,
// or FINISHED (it has given its solution).
// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE. Memory: the state and the workspace.
gridlet_status gridlet_stars_players_solution_step(struct gridlet_stars_players_solution *search,
                                                   void *workspace,
                                                   size_t workspace_len,
                                                   uint32_t budget,
                                                   uint32_t *solution,
                                                   size_t solution_len);

// The name of a level, such as "easy", or "unknown". The string is static.
const char *gridlet_stars_level_name(uint32_t level);

// The name of a technique, such as "last-places", or "unknown". The string is static.
const char *gridlet_stars_technique_name(uint32_t technique);

// Takes up a board, whose stars and crosses are the player's and may be wrong. `solution` comes from
// gridlet_stars_players_solution_step or the generator. Call this again whenever the player has moved.
//
// Returns OK. Errors: the board errors, NOT_A_SOLUTION.
// Memory: the state, and a workspace of gridlet_stars_workspace(n).
gridlet_status gridlet_stars_coach_init(struct gridlet_stars_coach *coach,
                                        void *workspace,
                                        size_t workspace_len,
                                        const struct gridlet_stars_board *board,
                                        const uint32_t *solution,
                                        size_t solution_len);

// Looks for the next hint. Mistakes come first. Asking changes nothing: it gives the same hint until
// gridlet_stars_coach_follow takes it. A unit of budget tries one technique in one place. `hint` may
// be NULL, if only its words are wanted.
//
// Returns OK, PAUSED, or FINISHED if the board is solved.
// Errors: NULL, BAD_STATE, WRONG_WORKSPACE. Memory: the state and the workspace.
gridlet_status gridlet_stars_coach_hint(struct gridlet_stars_coach *coach,
                                        void *workspace,
                                        size_t workspace_len,
                                        uint32_t budget,
                                        struct gridlet_stars_hint *hint);

// Does what the hint says, if one has been found.
//
// Returns OK. Errors: NULL, BAD_STATE, WRONG_WORKSPACE. Memory: the state and the workspace.
gridlet_status gridlet_stars_coach_follow(struct gridlet_stars_coach *coach,
                                          void *workspace,
                                          size_t workspace_len);

// Finds the hardest technique that the rest of the board needs, and its level. Either output may be
// NULL. The budget is that of gridlet_stars_coach_hint. Once this has been called there are no more
// hints.
//
// Returns PAUSED; then OK; and FINISHED after that.
// Errors: NULL, BAD_STATE, WRONG_WORKSPACE. Memory: the state and the workspace.
gridlet_status gridlet_stars_coach_grade(struct gridlet_stars_coach *coach,
                                         void *workspace,
                                         size_t workspace_len,
                                         uint32_t budget,
                                         uint32_t *level,
                                         uint32_t *technique);

// Writes the last hint in words, as UTF-8 with a NUL at the end. `stage` is 1 for where to look, 2
// for the technique, 3 for the squares, or 4 for the result and why. `phrases` is a string with lines
// of `key=template` that replace the English, or NULL. The text comes in pages: this writes as many
// bytes from number `first` on as fit, and sets `total`, which may be NULL, to the length of the
// whole. A page may end within a character. `text` may be NULL with a length of 0. The last stage of a
// chain is only its claim: gridlet_stars_proof_init leads to its numbered steps.
//
// Returns OK if the text's end was reached, STOPPED if there is more, or FINISHED if there is no
// hint. Errors: NULL, BAD_STATE, BAD_OPTION. Memory: the state.
gridlet_status gridlet_stars_coach_text(const struct gridlet_stars_coach *coach,
                                        uint32_t stage,
                                        const char *phrases,
                                        size_t first,
                                        char *text,
                                        size_t text_len,
                                        size_t *total);

// Like gridlet_variant_check_phrases, for the words of Star Battle.
gridlet_status gridlet_stars_check_phrases(const char *phrases,
                                           size_t *line,
                                           const char **name,
                                           size_t *name_len);

// The bytes of workspace that are enough for any proof on a board of size n: 13 KiB for n = 10 and
// 400 KiB for 32. gridlet_stars_workspace(n) is enough for every short and long chain.
size_t gridlet_stars_proof_workspace(uint32_t n);

// Takes up a hint, and the board with the stars and crosses that it was given for. It reads only the
// hint's technique and targets. There are no lines if that is no chain, or does not hold on this board.
//
// Returns OK. Errors: the board errors. Memory: the state, and a workspace of at least
// gridlet_stars_workspace(n). Both may be those that the coach had, which then needs a new init.
gridlet_status gridlet_stars_proof_init(struct gridlet_stars_proof *proof,
                                        void *workspace,
                                        size_t workspace_len,
                                        const struct gridlet_stars_board *board,
                                        const struct gridlet_stars_hint *hint);

// Looks for the next line: first the claim, and then just the steps that the contradiction needs. A
// unit of budget tries one technique in one place. `line` may be NULL, if only its words are wanted.
//
// Returns OK, PAUSED, or FINISHED after the last line.
// Errors: NULL, BAD_STATE, WRONG_WORKSPACE; and WORKSPACE_TOO_SMALL, before any line, for a nested
// chain that is too long for the workspace. Memory: the state and the workspace.
gridlet_status gridlet_stars_proof_step(struct gridlet_stars_proof *proof,
                                        void *workspace,
                                        size_t workspace_len,
                                        uint32_t budget,
                                        struct gridlet_stars_proof_line *line);

// Writes the last line in words, with its number unless it is the claim. The arguments are those of
// gridlet_stars_coach_text.
//
// Returns OK if the text's end was reached, STOPPED if there is more, or FINISHED if there is no
// line. Errors: NULL, BAD_STATE, BAD_OPTION. Memory: the state.
gridlet_status gridlet_stars_proof_text(const struct gridlet_stars_proof *proof,
                                        const char *phrases,
                                        size_t first,
                                        char *text,
                                        size_t text_len,
                                        size_t *total);

// Reads a board line, such as "AABB/ACBB/CCDB/CDDD stars=1 marks=x*x./..../..../....". The text needs
// no NUL. `regions` takes n * n bytes, `stars` and `crosses` take n masks, and `board` points to them.
// Regions are numbered in the ASCII order of their names. gridlet_stars_diagnose explains BAD_TEXT.
//
// Returns OK. Errors: NULL, BAD_TEXT, BUFFER_TOO_SHORT. Memory: stack only.
gridlet_status gridlet_stars_parse(const char *text,
                                   size_t text_len,
                                   uint8_t *regions,
                                   size_t regions_len,
                                   uint32_t *stars,
                                   size_t stars_len,
                                   uint32_t *crosses,
                                   size_t crosses_len,
                                   struct gridlet_stars_board *board);

// Says in English what is wrong with a board line. `column`, which may be NULL, receives the place of
// the first character that does not fit, from 1.
//
// Returns OK if nothing is, or MALFORMED with a string in `message`.
// Errors: NULL, BUFFER_TOO_SHORT. Memory: stack only.
gridlet_status gridlet_stars_diagnose(const char *text,
                                      size_t text_len,
                                      char *message,
                                      size_t message_len,
                                      uint32_t *column);

// Writes a board's line and a NUL, in at most 2 * n * (n + 1) + 14 bytes. It has the player's marks
// too, so it is the way to store a game.
//
// Returns OK. Errors: the board errors. Memory: stack only.
gridlet_status gridlet_stars_format(const struct gridlet_stars_board *board,
                                    char *text,
                                    size_t text_len);

// Does what a hint says to the player's `stars` and `crosses`, on a board of size n. It reads only
// the hint's action, technique and targets. ERASE takes away the star for WRONG_STAR, the cross for
// WRONG_CROSS, and otherwise both.
//
// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BUFFER_TOO_SHORT, BAD_OPTION, OFF_BOARD.
// Memory: stack only.
gridlet_status gridlet_stars_follow(uint32_t n,
                                    const struct gridlet_stars_hint *hint,
                                    uint32_t *stars,
                                    size_t stars_len,
                                    uint32_t *crosses,
                                    size_t crosses_len);

// Takes up a request.
//
// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_STARS, NO_SUCH_LEVEL, BAD_OPTION,
// UNKNOWN_VERSION, WORKSPACE_TOO_SMALL.
// Memory: the state, and a workspace of gridlet_stars_workspace(n).
gridlet_status gridlet_stars_generator_init(struct gridlet_stars_generator *generator,
                                            void *workspace,
                                            size_t workspace_len,
                                            const struct gridlet_stars_request *request);

// Goes on generating. A unit of budget tries one technique in one place, or draws one square.
// `regions` takes n * n bytes, and `solution` n masks.
//
// Returns PAUSED; then OK or GAVE_UP; and FINISHED after that. The board has connected regions, none
// of them a single square, and exactly one solution, which the coach reaches at the level asked for.
// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE. Memory: the state and the workspace.
gridlet_status gridlet_stars_generator_step(struct gridlet_stars_generator *generator,
                                            void *workspace,
                                            size_t workspace_len,
                                            uint32_t budget,
                                            uint8_t *regions,
                                            size_t regions_len,
                                            uint32_t *solution,
                                            size_t solution_len);

// Checks that no digit appears twice in a row, column or box. Only filled cells count, so an
// empty grid is valid, and so is one without duplicates that has no solution. A NULL grid is an
// error, not a valid grid. `conflict` may be NULL.
//
// Returns OK or CONFLICT. Errors: NULL, BAD_CELL (even if there is also a conflict).
// Memory: at most 256 bytes of stack on a microcontroller.
gridlet_status gridlet_sudoku_validate(const uint8_t cells[81],
                                       struct gridlet_sudoku_conflict *conflict);

// For hosts. Validates `count` grids that lie end to end. `statuses[i]` gets what
// gridlet_sudoku_validate would return for grid i, so one bad grid affects only its own result.
//
// Returns OK. Errors: NULL. Memory: stack only.
gridlet_status gridlet_sudoku_validate_batch(const uint8_t *grids,
                                             size_t count,
                                             gridlet_status *statuses);

// Checks that `cells` are a complete and right answer, true to the `givens`: that a player has
// finished. A changed given is reported before any duplicate. `conflict` may be NULL.
//
// Returns OK, CONFLICT, or INCOMPLETE if nothing is wrong but some cell is blank.
// Errors: NULL, BAD_CELL. Memory: stack only.
gridlet_status gridlet_sudoku_verify(const uint8_t givens[81],
                                     const uint8_t cells[81],
                                     struct gridlet_sudoku_conflict *conflict);

// Sets `conflicting` to 1 for every cell whose digit appears again in one of its houses, and to 0
// for the others.
//
// Returns OK or CONFLICT; both write. Errors: NULL, BAD_CELL. Memory: stack only.
gridlet_status gridlet_sudoku_conflicts(const uint8_t cells[81], uint8_t conflicting[81]);

// For each blank cell, sets bit d for each digit d that none of its houses holds. A filled cell
// gets 0.
//
// Returns OK. Errors: NULL, BAD_CELL. Memory: stack only.
gridlet_status gridlet_sudoku_candidates(const uint8_t cells[81], uint16_t candidates[81]);

// Reads 81 characters or nine rows of nine, with `.` or `0` for a blank. Rows end in LF or CRLF,
// and white space may follow the last cell. `text_len` does not count a NUL.
//
// Returns OK. Errors: NULL, BAD_TEXT. Memory: stack only.
gridlet_status gridlet_sudoku_parse(const char *text, size_t text_len, uint8_t cells[81]);

// Writes a grid in a GRIDLET_SUDOKU_LAYOUT_, with `.` for a blank and a NUL at the end.
//
// Returns OK. Errors: NULL, BAD_CELL, BAD_OPTION, BUFFER_TOO_SHORT. Memory: stack only.
gridlet_status gridlet_sudoku_format(const uint8_t cells[81],
                                     uint32_t layout,
                                     char *text,
                                     size_t text_len);

// Starts a text. Returns OK. Errors: NULL. Memory: the state.
gridlet_status gridlet_sudoku_reader_init(struct gridlet_sudoku_reader *reader);

// Reads `text` until it has something to report, and sets `used` to the bytes that it took; call
// again with the rest. A nonzero `is_last` says that no more text will follow. How the text is cut
// into pieces makes no difference. A grid of rows is reported once a line after it, or the end,
// shows that it has no tenth row. `problem` may be NULL, and so may `text` if it is empty.
//
// `line` holds the current line between calls, so pass the same one each time. Its length is the
// most characters that a line may have.
//
// Returns OK (a puzzle is in `cells`), MALFORMED (see `problem`), NEED_INPUT or FINISHED.
// Errors: NULL, BAD_STATE. Memory: the state and `line`.
gridlet_status gridlet_sudoku_reader_read(struct gridlet_sudoku_reader *reader,
                                          char *line,
                                          size_t line_len,
                                          const char *text,
                                          size_t text_len,
                                          int is_last,
                                          size_t *used,
                                          uint8_t cells[81],
                                          struct gridlet_sudoku_problem *problem);

// Solves a puzzle and finds out whether the solution is unique. It has no budget. `solution`,
// `other` and `conflict` may each be NULL.
//
// Returns OK (the only solution is in `solution`), MULTIPLE (two are in `solution` and `other`),
// NO_SOLUTION, or CONFLICT (see `conflict`).
// Errors: NULL, BAD_CELL. Memory: the state, and any workspace.
gridlet_status gridlet_sudoku_solve(struct gridlet_sudoku_solver *solver,
                                    void *workspace,
                                    size_t workspace_len,
                                    const uint8_t cells[81],
                                    uint8_t solution[81],
                                    uint8_t other[81],
                                    struct gridlet_sudoku_conflict *conflict);

// Finds one solution, without asking whether there are more. It has no budget.
//
// Returns OK or NO_SOLUTION (also for a conflict).
// Errors: NULL, BAD_CELL. Memory: the state, and any workspace.
gridlet_status gridlet_sudoku_first(struct gridlet_sudoku_solver *solver,
                                    void *workspace,
                                    size_t workspace_len,
                                    const uint8_t cells[81],
                                    uint8_t solution[81]);

// Counts solutions up to `limit`; pass UINT64_MAX for all. A conflict has none. It has no budget.
//
// Returns OK, or STOPPED if the count reached the limit.
// Errors: NULL, BAD_CELL. Memory: the state, and any workspace.
gridlet_status gridlet_sudoku_count(struct gridlet_sudoku_solver *solver,
                                    void *workspace,
                                    size_t workspace_len,
                                    const uint8_t cells[81],
                                    uint64_t limit,
                                    uint64_t *count);

// Writes each solution to `solution` and announces it to `on_solution`. `found`, which may be
// NULL, receives their number. A conflict has none. It has no budget.
//
// Returns OK or STOPPED. Errors: NULL, BAD_CELL. Memory: the state, and any workspace.
gridlet_status gridlet_sudoku_enumerate(struct gridlet_sudoku_solver *solver,
                                        void *workspace,
                                        size_t workspace_len,
                                        const uint8_t cells[81],
                                        uint8_t solution[81],
                                        gridlet_sudoku_callback on_solution,
                                        void *user,
                                        uint64_t *found);

// Starts a pausable search for a puzzle's solutions. `conflict` may be NULL.
//
// Returns OK, or CONFLICT, after which the search finds nothing.
// Errors: NULL, BAD_CELL. Memory: the state.
gridlet_status gridlet_sudoku_solver_init(struct gridlet_sudoku_solver *solver,
                                          const uint8_t cells[81],
                                          struct gridlet_sudoku_conflict *conflict);

// Looks for the next solution; a puzzle is unique if one OK is followed by FINISHED. A unit of
// budget is one guess or one backtrack. The workspace holds nothing from one step to the next, so
// it may be swapped, resized or shared. It starts to pay at budgets of a few dozen.
//
// Returns OK (a solution is in `solution`), PAUSED or FINISHED.
// Errors: NULL, BAD_STATE. Memory: the state, and any workspace.
gridlet_status gridlet_sudoku_solver_step(struct gridlet_sudoku_solver *solver,
                                          void *workspace,
                                          size_t workspace_len,
                                          uint32_t budget,
                                          uint8_t solution[81]);

// For hosts. Solves `count` puzzles that lie end to end, 8 to 32 at a time where the CPU allows.
// It has no budget. `statuses[i]` gets what gridlet_sudoku_solve would return for puzzle i, so one
// bad puzzle affects only its own result. For OK and MULTIPLE, a solution goes to the same place in
// `solutions`, which has 81 * `count` bytes or may be NULL. It may also be `puzzles` itself, at
// some cost in speed.
//
// Returns OK. Errors: NULL. Memory: any workspace, and under 8 KiB of stack.
gridlet_status gridlet_sudoku_solve_batch(void *workspace,
                                          size_t workspace_len,
                                          const uint8_t *puzzles,
                                          size_t count,
                                          uint8_t *solutions,
                                          gridlet_status *statuses);

// For hosts. As gridlet_sudoku_solve_batch, but `counts[i]` and `statuses[i]` get what
// gridlet_sudoku_count would give for puzzle i.
//
// Returns OK. Errors: NULL. Memory: any workspace, and under 8 KiB of stack.
gridlet_status gridlet_sudoku_count_batch(void *workspace,
                                          size_t workspace_len,
                                          const uint8_t *puzzles,
                                          size_t count,
                                          uint64_t limit,
                                          uint64_t *counts,
                                          gridlet_status *statuses);

// The name of a level, such as "easy", or "unknown". The string is static.
const char *gridlet_sudoku_level_name(uint32_t level);

// The name of a technique, such as "x-wing", or "unknown". The string is static.
const char *gridlet_sudoku_technique_name(uint32_t technique);

// Takes up a puzzle. The work of solving it falls to the first hint or grade. `conflict` may be NULL.
//
// Returns OK, or CONFLICT, which every hint and grade then returns too.
// Errors: NULL, BAD_CELL. Memory: the state.
gridlet_status gridlet_sudoku_tutor_init(struct gridlet_sudoku_tutor *tutor,
                                         const uint8_t cells[81],
                                         struct gridlet_sudoku_conflict *conflict);

// Looks for the next hint for a player who has made these `entries`, which may repeat the givens or
// leave them blank. A mistake comes first; then the first step in the tutor's order; then a
// revealed cell. Eliminations are remembered from hint to hint until an entry is erased or changed,
// so a player who enters each placement always finishes. A unit of budget is one step of the
// solver, or one look for one technique in one place; pass UINT32_MAX not to pause.
//
// Returns OK (see `hint`), PAUSED, FINISHED (the puzzle is solved), or for a puzzle with no
// solution CONFLICT or NO_SOLUTION.
// Errors: NULL, BAD_STATE, BAD_CELL. Memory: the state.
gridlet_status gridlet_sudoku_tutor_hint(struct gridlet_sudoku_tutor *tutor,
                                         uint32_t budget,
                                         const uint8_t entries[81],
                                         struct gridlet_sudoku_hint *hint);

// Writes the hint that was just given as an English sentence or two, with a NUL at the end.
// GRIDLET_SUDOKU_SENTENCE_LEN bytes are always enough.
//
// Returns OK, or FINISHED if the tutor's last call gave no hint.
// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT. Memory: the state.
gridlet_status gridlet_sudoku_tutor_explain(const struct gridlet_sudoku_tutor *tutor,
                                            char *text,
                                            size_t text_len);

// Writes the pencil marks as of the last hint that was not a mistake: bit d for each digit d.
//
// Returns OK. Errors: NULL, BAD_STATE. Memory: the state.
gridlet_status gridlet_sudoku_tutor_candidates(const struct gridlet_sudoku_tutor *tutor,
                                               uint16_t candidates[81]);

// Goes on grading the tutor's puzzle, with the same units of budget as a hint. It forgets earlier
// eliminations.
//
// Returns PAUSED; then OK (see `rating`), or for a puzzle that is not unique CONFLICT, NO_SOLUTION
// or MULTIPLE; and FINISHED after that. Errors: NULL, BAD_STATE. Memory: the state.
gridlet_status gridlet_sudoku_tutor_grade(struct gridlet_sudoku_tutor *tutor,
                                          uint32_t budget,
                                          struct gridlet_sudoku_rating *rating);

// Initialises `tutor` and grades the puzzle, with no budget.
//
// Returns OK (see `rating`), or for a puzzle that is not unique CONFLICT, NO_SOLUTION or MULTIPLE.
// Errors: NULL, BAD_CELL. Memory: the state.
gridlet_status gridlet_sudoku_grade(struct gridlet_sudoku_tutor *tutor,
                                    const uint8_t cells[81],
                                    struct gridlet_sudoku_rating *rating);

// Takes up a request.
//
// Returns OK. Errors: NULL, BAD_OPTION, UNKNOWN_VERSION. Memory: the state.
gridlet_status gridlet_sudoku_generator_init(struct gridlet_sudoku_generator *generator,
                                             const struct gridlet_sudoku_request *request);

// Goes on generating. A unit of budget is one step of the solver, or one look for one technique in
// one place. `solution` may be NULL.
//
// Returns PAUSED; then OK with a unique puzzle of exactly the level asked for, or GAVE_UP; and
// FINISHED after that. Errors: NULL, BAD_STATE. Memory: the state.
gridlet_status gridlet_sudoku_generator_step(struct gridlet_sudoku_generator *generator,
                                             uint32_t budget,
                                             uint8_t puzzle[81],
                                             uint8_t solution[81]);

// Initialises `generator` and runs it to the end, with no budget. `solution` may be NULL.
//
// Returns OK or GAVE_UP. Errors: NULL, BAD_OPTION, UNKNOWN_VERSION. Memory: the state.
gridlet_status gridlet_sudoku_generate(struct gridlet_sudoku_generator *generator,
                                       const struct gridlet_sudoku_request *request,
                                       uint8_t puzzle[81],
                                       uint8_t solution[81]);

// The words that hold any puzzle up to this size, with up to this many houses beyond its rows,
// columns and regions. A copy of a puzzle needs this many words, or all of the original's.
// Returns 0 unless the size is from 4 to 25 and the houses are at most 32.
size_t gridlet_variant_words(uint32_t size, uint32_t extra_houses);

// Makes a blank Sudoku of any size from 4 to 25, with rows, columns and boxes. A `box_width` of 0
// means the squarest boxes that are no taller than wide; for a prime size those are the rows.
//
// A puzzle is an array of words that this function or gridlet_variant_parse has initialised. Like
// a state, it holds no pointers and is not a storage format. Its cells count from 0 in reading
// order. A digit is from 1 to the size, and in a set of digits, digit d is bit d.
//
// Returns OK. Errors: NULL, BAD_SHAPE, BUFFER_TOO_SHORT.
gridlet_status gridlet_variant_init(uint32_t *puzzle,
                                    size_t puzzle_len,
                                    uint32_t size,
                                    uint32_t box_width);

// Adds one GRIDLET_VARIANT_RULE_. Its houses have the same room as in gridlet_variant_add_house.
//
// Returns OK. Errors: NULL, BAD_STATE, BAD_OPTION, BAD_HOUSE (no window fits, or there would be
// over 32 extra houses), BUFFER_TOO_SHORT (the puzzle has no room for the rule's houses).
gridlet_status gridlet_variant_add_rule(uint32_t *puzzle, uint32_t rule);

// Like gridlet_variant_add_rule, with the room of gridlet_variant_add_house_within.
gridlet_status gridlet_variant_add_rule_within(uint32_t *puzzle, size_t puzzle_len, uint32_t rule);

// Replaces the boxes by a jigsaw's regions. There is a label for each cell, and cells with the
// same label form a region.
//
// Returns OK. Errors: NULL, BAD_STATE, BAD_SHAPE (not one label a cell), BAD_REGIONS.
gridlet_status gridlet_variant_set_regions(uint32_t *puzzle,
                                           const uint8_t *labels,
                                           size_t labels_len);

// Adds a house: as many cells as a row has, which must hold every digit once. It uses only the words
// that every copy of the puzzle has, which at 9 x 9 hold 14 extra houses.
//
// Returns OK. Errors: NULL, BAD_STATE, BAD_HOUSE, OFF_BOARD, OVERLAP, BUFFER_TOO_SHORT.
gridlet_status gridlet_variant_add_house(uint32_t *puzzle,
                                         const uint16_t *cells,
                                         size_t cells_len);

// Like gridlet_variant_add_house, but it may use all `puzzle_len` words. Even after an error, those
// beyond the puzzle may have been cleared.
gridlet_status gridlet_variant_add_house_within(uint32_t *puzzle,
                                                size_t puzzle_len,
                                                const uint16_t *cells,
                                                size_t cells_len);

// Adds a killer cage: cells that repeat no digit and add up to `sum`.
//
// Returns OK. Errors: NULL, BAD_STATE, BAD_CAGE, OFF_BOARD, OVERLAP.
gridlet_status gridlet_variant_add_cage(uint32_t *puzzle,
                                        uint32_t sum,
                                        const uint16_t *cells,
                                        size_t cells_len);

// Sets a given digit or 0 for every cell, and clears the player's entries.
//
// Returns OK. Errors: NULL, BAD_STATE, BAD_SHAPE (not one digit a cell), BAD_CELL.
gridlet_status gridlet_variant_set_givens(uint32_t *puzzle,
                                          const uint8_t *digits,
                                          size_t digits_len);

// Sets one GRIDLET_VARIANT_LAYER_ of one cell.
//
// Returns OK. Errors: NULL, BAD_STATE, BAD_OPTION, OFF_BOARD, BAD_CELL (a digit above the size, bit 0
// of a set, or an entry where another digit is given).
gridlet_status gridlet_variant_set_cell(uint32_t *puzzle,
                                        uint32_t cell,
                                        uint32_t layer,
                                        uint32_t value);

// Initialises a puzzle from a puzzle line, such as "box=2x2 rules=diagonal givens=12..............".
// The text needs no NUL. gridlet_variant_diagnose puts an error into words.
//
// Returns OK. Errors: NULL, BUFFER_TOO_SHORT, BAD_TEXT, UNKNOWN_NAME, BAD_SHAPE, BAD_CELL,
// BAD_REGIONS, BAD_HOUSE, BAD_CAGE, OFF_BOARD, OVERLAP.
gridlet_status gridlet_variant_parse(uint32_t *puzzle,
                                     size_t puzzle_len,
                                     const char *text,
                                     size_t text_len);

// Says in English what is wrong with a puzzle line, such as "cages: two cages overlap in cell 4".
//
// Returns OK if nothing is, or MALFORMED with a string in `message`.
// Errors: NULL, BUFFER_TOO_SHORT.
gridlet_status gridlet_variant_diagnose(const char *text,
                                        size_t text_len,
                                        char *message,
                                        size_t message_len);

// The bytes that gridlet_variant_format needs, with the NUL, or 0 if this is no puzzle.
size_t gridlet_variant_format_len(const uint32_t *puzzle);

// Writes a puzzle's line and a NUL. It has all there is to the puzzle and to a game in progress,
// so it is the way to store one.
//
// Returns OK. Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT.
gridlet_status gridlet_variant_format(const uint32_t *puzzle, char *text, size_t text_len);

// Checks `digits`, a digit or 0 for each cell, as a full or partial answer to a puzzle. If
// `digits` is NULL and its length 0, it checks the puzzle's own givens and entries. Digits that
// break no rule may still lead to no solution. `conflict` may be NULL.
//
// Returns OK or CONFLICT. Errors: NULL, BAD_STATE, BAD_SHAPE (not one digit a cell), BAD_CELL.
gridlet_status gridlet_variant_validate(const uint32_t *puzzle,
                                        const uint8_t *digits,
                                        size_t digits_len,
                                        struct gridlet_variant_conflict *conflict);

// Checks that `digits`, a digit or 0 for each cell, are a complete and right answer, true to the
// givens. If `digits` is NULL and its length 0, it checks the puzzle's own givens and entries.
// `conflict` may be NULL.
//
// Returns OK, CONFLICT, or INCOMPLETE if nothing is wrong but some cell is blank.
// Errors: NULL, BAD_STATE, BAD_SHAPE (not one digit a cell), BAD_CELL.
gridlet_status gridlet_variant_verify(const uint32_t *puzzle,
                                      const uint8_t *digits,
                                      size_t digits_len,
                                      struct gridlet_variant_conflict *conflict);

// Describes a puzzle's rules.
//
// Returns OK. Errors: NULL, BAD_STATE.
gridlet_status gridlet_variant_get_outline(const uint32_t *puzzle,
                                           struct gridlet_variant_outline *outline);

// Describes one cell, with its candidates.
//
// Returns OK. Errors: NULL, BAD_STATE, OFF_BOARD.
gridlet_status gridlet_variant_get_cell(const uint32_t *puzzle,
                                        uint32_t cell,
                                        struct gridlet_variant_cell *description);

// Writes the cells of a house, which are as many as the size. `kind`, which may be NULL, receives
// its GRIDLET_VARIANT_KIND_.
//
// Returns OK. Errors: NULL, BAD_STATE, BAD_HOUSE (there is no such house), BUFFER_TOO_SHORT.
gridlet_status gridlet_variant_get_house(const uint32_t *puzzle,
                                         uint32_t house,
                                         uint16_t *cells,
                                         size_t cells_len,
                                         uint16_t *kind);

// The bytes of workspace that a solver needs for this size, or 0 unless that is from 4 to 25.
size_t gridlet_variant_workspace(uint32_t size);

// The bytes of workspace with which hard puzzles are solved fastest, or 0 for a bad size. On a
// host that is megabytes, and each search starts by clearing what it is given. For everyday
// puzzles, eight times gridlet_variant_workspace is faster.
size_t gridlet_variant_fast_workspace(uint32_t size);

// Solves a puzzle and finds out whether the solution is unique. It has no budget. The player's
// entries and pencil marks play no part. `solution`, `other` and `conflict` may each be NULL, and
// `solution_len` is the length of `other` too.
//
// Returns OK (the only solution is in `solution`), MULTIPLE (two are in `solution` and `other`),
// NO_SOLUTION, or CONFLICT (see `conflict`).
// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WORKSPACE_TOO_SMALL.
// Memory: the state, the workspace, and on a chip up to 640 bytes of stack.
gridlet_status gridlet_variant_solve(struct gridlet_variant_solver *solver,
                                     void *workspace,
                                     size_t workspace_len,
                                     const uint32_t *puzzle,
                                     uint8_t *solution,
                                     uint8_t *other,
                                     size_t solution_len,
                                     struct gridlet_variant_conflict *conflict);

// Counts solutions up to `limit`; pass UINT64_MAX for all. A conflict has none. It has no budget.
//
// Returns OK, or STOPPED if the count reached the limit.
// Errors: NULL, BAD_STATE, WORKSPACE_TOO_SMALL.
// Memory: the state and the workspace.
gridlet_status gridlet_variant_count(struct gridlet_variant_solver *solver,
                                     void *workspace,
                                     size_t workspace_len,
                                     const uint32_t *puzzle,
                                     uint64_t limit,
                                     uint64_t *count);

// Writes each solution to `solution` and announces it to `on_solution`. `found`, which may be
// NULL, receives their number. A conflict has none. It has no budget.
//
// Returns OK or STOPPED.
// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WORKSPACE_TOO_SMALL.
// Memory: the state and the workspace.
gridlet_status gridlet_variant_enumerate(struct gridlet_variant_solver *solver,
                                         void *workspace,
                                         size_t workspace_len,
                                         const uint32_t *puzzle,
                                         uint8_t *solution,
                                         size_t solution_len,
                                         gridlet_variant_callback on_solution,
                                         void *user,
                                         uint64_t *found);

// Starts a pausable search for a puzzle's solutions. `conflict` may be NULL.
//
// Returns OK, or CONFLICT, after which the search finds nothing.
// Errors: NULL, BAD_STATE, WORKSPACE_TOO_SMALL. Memory: the state and the workspace.
gridlet_status gridlet_variant_solver_init(struct gridlet_variant_solver *solver,
                                           void *workspace,
                                           size_t workspace_len,
                                           const uint32_t *puzzle,
                                           struct gridlet_variant_conflict *conflict);

// Looks for the next solution; a puzzle is unique if one OK is followed by FINISHED. A unit of
// budget is one guess or one dead end. Only the player's layers may change between steps.
//
// Returns OK (a solution is in `solution`), PAUSED or FINISHED. Errors: NULL, BAD_STATE,
// BUFFER_TOO_SHORT, WRONG_WORKSPACE (or another puzzle). Memory: the state and the workspace.
gridlet_status gridlet_variant_solver_step(struct gridlet_variant_solver *solver,
                                           void *workspace,
                                           size_t workspace_len,
                                           const uint32_t *puzzle,
                                           uint32_t budget,
                                           uint8_t *solution,
                                           size_t solution_len);

// The bytes of workspace that a request needs at this size, or 0 if either is bad. A minimal
// puzzle above 9 x 9 is made faster in gridlet_variant_fast_workspace bytes more.
size_t gridlet_variant_generator_workspace(uint32_t size,
                                           const struct gridlet_variant_request *request);

// Takes up a request for a puzzle with the rules and marks that `puzzle` has.
//
// Returns OK. Errors: NULL, BAD_STATE, BAD_OPTION, UNKNOWN_VERSION, WORKSPACE_TOO_SMALL.
// Memory: the state and the workspace.
gridlet_status gridlet_variant_generator_init(struct gridlet_variant_generator *generator,
                                              void *workspace,
                                              size_t workspace_len,
                                              const uint32_t *puzzle,
                                              const struct gridlet_variant_request *request);

// Goes on generating, in `puzzle`, which holds unfinished work until the result is OK. A unit of
// budget is one pass over the grid, or one step of the solver; pass UINT32_MAX to finish in one
// call. `solution` may be NULL.
//
// Returns PAUSED; then OK with a unique puzzle, NO_SOLUTION if no grid can meet the rules, or
// GAVE_UP; and FINISHED after that. Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE (or
// another puzzle). Memory: the state, the workspace, and on a chip up to 640 bytes of stack.
gridlet_status gridlet_variant_generator_step(struct gridlet_variant_generator *generator,
                                              void *workspace,
                                              size_t workspace_len,
                                              uint32_t *puzzle,
                                              uint32_t budget,
                                              uint8_t *solution,
                                              size_t solution_len);

// For hosts. The bytes of workspace that an order needs with these rules, or 0 if any argument is
// bad. For 9 x 9 that is about 23 KiB, or 1.5 MiB if it asks for nested chains.
size_t gridlet_variant_setter_workspace(const uint32_t *puzzle,
                                        const struct gridlet_variant_request *request,
                                        const struct gridlet_variant_order *order);

// For hosts. As gridlet_variant_generator_init, for a puzzle that also meets `order`.
//
// Returns OK. Errors: NULL, BAD_STATE, BAD_OPTION (also for demands that contradict each other),
// UNKNOWN_VERSION, WORKSPACE_TOO_SMALL. Memory: the state and the workspace.
gridlet_status gridlet_variant_setter_init(struct gridlet_variant_setter *setter,
                                           void *workspace,
                                           size_t workspace_len,
                                           const uint32_t *puzzle,
                                           const struct gridlet_variant_request *request,
                                           const struct gridlet_variant_order *order);

// For hosts. As gridlet_variant_generator_step, with the same statuses. A unit of budget is one of
// the generator's, the solver's or the coach's.
//
// Memory: the state, the workspace, and under 2 KiB of stack.
gridlet_status gridlet_variant_setter_step(struct gridlet_variant_setter *setter,
                                           void *workspace,
                                           size_t workspace_len,
                                           uint32_t *puzzle,
                                           uint32_t budget,
                                           uint8_t *solution,
                                           size_t solution_len);

// The name of one of the coach's techniques, such as "x-wing"; "none" for 0; or "unknown" for a
// number past the last. The string is static.
const char *gridlet_variant_technique_name(uint32_t technique);

// The set of the techniques of a GRIDLET_SUDOKU_LEVEL_ and the easier ones, or 0 for a bad level.
uint64_t gridlet_variant_techniques_up_to(uint32_t level);

// The least bytes of workspace for a coach with this set of techniques (0 for all), or 0 for a bad
// puzzle. That holds little more than a single. Each further 16 bytes hold a link of a chain.
size_t gridlet_variant_coach_min_workspace(const uint32_t *puzzle, uint64_t techniques);

// The bytes of workspace that such a coach would like, or 0 for a bad puzzle. For a 9 x 9 grid that
// is 1.5 MiB with nested chains and 22 KiB without. With less, a long step may not fit; the coach
// then takes another, or reveals a cell and says why.
size_t gridlet_variant_coach_workspace(const uint32_t *puzzle, uint64_t techniques);

// Takes up a game: the puzzle with the player's entries and strikes. Call it again after each move.
// It needs the solution, from a solver or a generator, to know a mistake and to save work.
// `options` may be NULL. Every other call on the coach takes the same puzzle and workspace.
//
// Returns OK. Errors: NULL, BAD_STATE, BAD_OPTION, NOT_A_SOLUTION, WORKSPACE_TOO_SMALL.
// Memory: the state and the workspace.
gridlet_status gridlet_variant_coach_init(struct gridlet_variant_coach *coach,
                                          void *workspace,
                                          size_t workspace_len,
                                          const uint32_t *puzzle,
                                          const uint8_t *solution,
                                          size_t solution_len,
                                          const struct gridlet_variant_coach_options *options);

// Solves the puzzle from its givens in the order of hints. This is the quick way to learn whether
// some techniques are enough, and which are needed. To turn from hints, a grade or a rating to
// another of the three starts that one afresh. Units of budget are as for a hint.
//
// Returns OK (see `report`) or PAUSED. Errors: NULL, BAD_STATE, WRONG_WORKSPACE (or another
// puzzle). Memory: the state and the workspace.
gridlet_status gridlet_variant_coach_grade(struct gridlet_variant_coach *coach,
                                           void *workspace,
                                           size_t workspace_len,
                                           const uint32_t *puzzle,
                                           uint32_t budget,
                                           struct gridlet_variant_report *report);

// Like gridlet_variant_coach_grade, by the steps that score lowest on Sudoku Explainer's scale.
gridlet_status gridlet_variant_coach_rate(struct gridlet_variant_coach *coach,
                                          void *workspace,
                                          size_t workspace_len,
                                          const uint32_t *puzzle,
                                          uint32_t budget,
                                          struct gridlet_variant_report *report);

// Looks for the next hint: a wrong entry, then a true digit struck out, then the step that a person
// would find first, and failing that a cell to reveal. It gives the same hint until that is
// followed, and never changes the puzzle. A unit of budget is one look at a house, cell or digit
// for one pattern, or some dozens of the links of a chain; pass UINT32_MAX not to pause.
//
// Returns OK (see `hint`), PAUSED, or FINISHED (the board is solved). Errors: NULL, BAD_STATE,
// WRONG_WORKSPACE (or another puzzle). Memory: the state and the workspace.
gridlet_status gridlet_variant_coach_hint(struct gridlet_variant_coach *coach,
                                          void *workspace,
                                          size_t workspace_len,
                                          const uint32_t *puzzle,
                                          uint32_t budget,
                                          struct gridlet_variant_hint *hint);

// Takes the last hint on the coach's own board, so that the next follows on. The puzzle is not
// changed: for that, see gridlet_variant_coach_moves.
//
// Returns OK. Errors: NULL, BAD_STATE, WRONG_WORKSPACE.
gridlet_status gridlet_variant_coach_follow(struct gridlet_variant_coach *coach,
                                            void *workspace,
                                            size_t workspace_len,
                                            const uint32_t *puzzle);

// Copies one GRIDLET_VARIANT_LIST_ of the last hint, from its item number `first` on. It copies up
// to `items_len` items and sets `count` to their number, so a short buffer can read a long list.
//
// Returns OK, or FINISHED if there is no hint. Errors: NULL, BAD_STATE, BAD_OPTION, WRONG_WORKSPACE.
gridlet_status gridlet_variant_coach_list(struct gridlet_variant_coach *coach,
                                          void *workspace,
                                          size_t workspace_len,
                                          const uint32_t *puzzle,
                                          uint32_t list,
                                          size_t first,
                                          struct gridlet_variant_candidate *items,
                                          size_t items_len,
                                          size_t *count);

// Copies the links of the last hint's chain, as gridlet_variant_coach_list does its lists. A hint
// that is no chain has none.
//
// Returns OK, or FINISHED if there is no hint. Errors: NULL, BAD_STATE, WRONG_WORKSPACE.
gridlet_status gridlet_variant_coach_links(struct gridlet_variant_coach *coach,
                                           void *workspace,
                                           size_t workspace_len,
                                           const uint32_t *puzzle,
                                           size_t first,
                                           struct gridlet_variant_link *links,
                                           size_t links_len,
                                           size_t *count);

// Writes each cell's candidates as the last hint sees them, before its step: those that the
// player has not struck and the digits on the board allow. A filled cell has none.
//
// Returns OK, or FINISHED if there is no hint.
// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE.
gridlet_status gridlet_variant_coach_candidates(struct gridlet_variant_coach *coach,
                                                void *workspace,
                                                size_t workspace_len,
                                                const uint32_t *puzzle,
                                                uint32_t *candidates,
                                                size_t candidates_len);

// Writes the cells of a house that the last hint names, which are as many as the size. The numbers
// are those of gridlet_variant_get_house, and go on with the hidden houses: those that the others
// imply, such as the five between windoku's windows.
//
// Returns OK, or FINISHED if there is no hint.
// Errors: NULL, BAD_STATE, BAD_HOUSE (there is no such house), BUFFER_TOO_SHORT, WRONG_WORKSPACE.
gridlet_status gridlet_variant_coach_house(struct gridlet_variant_coach *coach,
                                           void *workspace,
                                           size_t workspace_len,
                                           const uint32_t *puzzle,
                                           uint32_t house,
                                           uint16_t *cells,
                                           size_t cells_len);

// Writes the last hint in words, as UTF-8 with a NUL at the end. `stage` is 1 for where to look, 2
// for the technique, 3 for the cells, or 4 for the result and why. `phrases` is a string with lines
// of `key=template` that replace the English, or NULL. The first line states the claim, and any
// others are numbered steps, each after a `\n`. A text can be of any length, so it
// comes in pages: this writes as many bytes from number `first` on as fit, and sets `total`, which
// may be NULL, to the length of the whole. A page may end within a character. `text` may be NULL
// with a length of 0.
//
// Returns OK if the text's end was reached, STOPPED if there is more, or FINISHED if there is no
// hint. Errors: NULL, BAD_STATE, BAD_OPTION, WRONG_WORKSPACE.
gridlet_status gridlet_variant_coach_text(struct gridlet_variant_coach *coach,
                                          void *workspace,
                                          size_t workspace_len,
                                          const uint32_t *puzzle,
                                          uint32_t stage,
                                          const char *phrases,
                                          size_t first,
                                          char *text,
                                          size_t text_len,
                                          size_t *total);

// Checks the `phrases` for gridlet_variant_coach_text, which on a host refuses bad ones and on a
// microcontroller passes over their faults. A fault is an unknown or repeated key, an unknown slot,
// or a line with no `=` that is not blank or a `#` comment. `line` gets its line, from 1, and `name`
// and `name_len` the part of `phrases` that is at fault. Each of the three may be NULL.
//
// Returns OK. Errors: BAD_OPTION (there is a fault).
gridlet_status gridlet_variant_check_phrases(const char *phrases,
                                             size_t *line,
                                             const char **name,
                                             size_t *name_len);

// Makes a move, right or wrong. One that is made already changes nothing.
//
// Returns OK. Errors: NULL, BAD_STATE, BAD_OPTION, OFF_BOARD, BAD_CELL (a digit of 0 or above the
// size, or one written where another is given).
gridlet_status gridlet_variant_play(uint32_t *puzzle, const struct gridlet_variant_move *played);

// Copies the moves that take the last hint, as gridlet_variant_coach_list does its lists. They put
// its mistake right, or write and strike what it says. To play them on the coach's puzzle leaves
// the hint as it is, so they can be read and played one at a time.
//
// Returns OK, or FINISHED if there is no hint. Errors: NULL, BAD_STATE, WRONG_WORKSPACE.
gridlet_status gridlet_variant_coach_moves(struct gridlet_variant_coach *coach,
                                           void *workspace,
                                           size_t workspace_len,
                                           const uint32_t *puzzle,
                                           size_t first,
                                           struct gridlet_variant_move *moves,
                                           size_t moves_len,
                                           size_t *count);

// Starts that search, in a solver's workspace: see gridlet_variant_workspace. `conflict` may be NULL.
//
// Returns OK, or CONFLICT (in the givens), after which the search finds no solution.
// Errors: NULL, BAD_STATE, WORKSPACE_TOO_SMALL. Memory: the state and the workspace.
gridlet_status gridlet_variant_players_solution_init(struct gridlet_variant_players_solution *search,
                                                     void *workspace,
                                                     size_t workspace_len,
                                                     const uint32_t *puzzle,
                                                     struct gridlet_variant_conflict *conflict);

// Goes on with it. A unit of budget is one guess or one dead end. If the player moves between two
// steps, the result is still a solution, but it may not keep the most of their work.
//
// Returns OK (the only solution is in `solution`), MULTIPLE (the player's is), NO_SOLUTION, PAUSED,
// or FINISHED (it has given its solution). Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT,
// WRONG_WORKSPACE (or another puzzle). Memory: the state, the workspace, and on a chip up to 640
// bytes of stack.
gridlet_status gridlet_variant_players_solution_step(struct gridlet_variant_players_solution *search,
                                                     void *workspace,
                                                     size_t workspace_len,
                                                     const uint32_t *puzzle,
                                                     uint32_t budget,
                                                     uint8_t *solution,
                                                     size_t solution_len);

// For hosts. Writes the least grid, in reading order, that transposing, reordering bands, stacks
// and the lines within them, and renaming digits can make of `cells`. Two puzzles get the same one
// exactly if one is the other in disguise. It has no budget. `conflict` may be NULL.
//
// Returns OK or CONFLICT. Errors: NULL, BAD_CELL. Memory: under 2 KiB of stack.
gridlet_status gridlet_sudoku_canonical(const uint8_t cells[81],
                                        uint8_t canonical[81],
                                        struct gridlet_sudoku_conflict *conflict);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GRIDLET_H */

// These take arguments on the stack. On an AVR with more than 128 KiB of flash, such as the Mega's,
// LLVM reads those from one byte too low, so they cannot be called there.
#ifdef __AVR_3_BYTE_PC__
#pragma GCC poison gridlet_queens_count_in_units gridlet_queens_count_in_units_v2 gridlet_queens_solve_fast
#pragma GCC poison gridlet_sudoku_count_batch gridlet_variant_coach_list gridlet_variant_coach_text
#endif
