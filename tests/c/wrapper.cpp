#include <gridlet.hpp>

#include <numeric>
#if __cplusplus >= 202002L
#include <ranges>
#endif

#include "check.h"

namespace queens = gridlet::queens;
namespace stars = gridlet::stars;
namespace sudoku = gridlet::sudoku;
namespace variant = gridlet::variant;
using gridlet::every;
using gridlet::Stage;

static std::array<uint64_t, 1 << 18> memory;
static char text[512];

static const char HARD[] = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

template <class Range>
static long length(Range &&range) {
    return std::distance(range.begin(), range.end());
}

static void ranges_work_with_the_standard_library() {
    int found = 0;
    CHECK(queens::solutions(8, GRIDLET_QUEENS_UNIQUE).for_each([&](const auto &) { found++; }) == GRIDLET_OK);
    CHECK(found == 12);
    CHECK(queens::solutions(33).for_each([](const auto &) { return true; }) == GRIDLET_ERROR_SIZE_TOO_LARGE);
    CHECK(length(queens::solutions(8)) == 92 && length(queens::solutions(3)) == 0 && length(queens::solutions(0)) == 0);

    auto in_corner = [](const queens::Solution &solution) { return solution[0] == 0; };
    auto eight = queens::solutions(8);
    CHECK(std::count_if(eight.begin(), eight.end(), in_corner) == 4 && eight.status() == GRIDLET_FINISHED);
    std::array<queens::Solution, 2> both;
    auto four = queens::solutions(4);
    CHECK(std::copy(four.begin(), four.end(), both.begin()) == both.end() && both[0] != both[1]);
    auto again = queens::solutions(4);
    auto at = again.begin();
    CHECK(*at++ == both[0] && *at == both[1] && at->size() == 4 && ++at == again.end());

#if __cplusplus >= 202002L
    static_assert(std::ranges::input_range<decltype(eight)> && std::ranges::common_range<decltype(eight)>);
    static_assert(std::regular<queens::Solution> && std::regular<gridlet::Squares> && std::regular<variant::Puzzle<>>);
    CHECK(std::ranges::count_if(queens::solutions(8), in_corner) == 4);
    CHECK(std::ranges::equal(queens::solutions(4), both));
    auto seconds = queens::solutions(8) | std::views::filter(in_corner) |
                   std::views::transform([](const auto &solution) { return solution[1]; }) | std::views::take(3);
    CHECK(std::ranges::equal(seconds, std::array{4, 5, 6}));
#endif

#ifdef __cpp_exceptions
    try {
        queens::solutions(4).for_each([](const queens::Solution &first) -> bool { throw int{first[1]}; });
        FAIL("nothing was thrown");
    } catch (int column) {
        CHECK(column == 3);
    }
#endif
}

static void lists_and_counts_queens() {
    int found = 0, pauses = 0;
    auto note = [&](const queens::Solution &solution) { found += queens::check(solution) == GRIDLET_OK; };
    CHECK(queens::solve_fast(memory, 10, note) == GRIDLET_OK && found == 724);
    CHECK(queens::solve_fast({}, 10, [](const auto &) { return true; }) == GRIDLET_STOPPED);
    CHECK(*queens::count(memory, 12) == 14200 && *queens::count(8, GRIDLET_QUEENS_UNIQUE) == 12);
    CHECK(queens::count_in_units_v2(memory, 12, 0, gridlet_queens_unit_count_v2(12)) == queens::count(memory, 12));
    CHECK(queens::count_in_units(memory, 12, 0, gridlet_queens_unit_count(12)) == queens::count(memory, 12));
    CHECK(*queens::count(8, GRIDLET_QUEENS_ALL, every(10, [&] { pauses++; })) == 92 && pauses > 10);
    CHECK(queens::count(20, GRIDLET_QUEENS_ALL, every(10, [] { return true; })).status == GRIDLET_STOPPED);
    CHECK(!queens::count(29) && *queens::place(8, 1) == 3);
}

static void shows_a_queens_board() {
    queens::Search search;
    CHECK(search.init(4, GRIDLET_QUEENS_ALL) == GRIDLET_OK && search.step(1) == GRIDLET_PAUSED);
    queens::Placement one = *search.placement();
    CHECK(*queens::format(one, text) == "Q...\n....\n....\n....");
    gridlet::Squares attacked = *queens::attacks(one);
    CHECK(attacked.contains(3, 3) && !attacked.contains(1, 2) && !attacked.contains(0, 99));

    gridlet_queens_conflict conflict;
    const uint8_t clashing[] = {0, 1, 3, 2};
    CHECK(queens::check(clashing, &conflict) == GRIDLET_CONFLICT);
    CHECK(conflict == (gridlet_queens_conflict{0, 0, 1, 1, GRIDLET_QUEENS_RULE_DIAGONAL, {}}));
    CHECK(queens::format(clashing, {text, 3}).status == GRIDLET_ERROR_BUFFER_TOO_SHORT);
}

static void completes_and_makes_queens_puzzles() {
    queens::Puzzle puzzle(8);
    CHECK(puzzle.queens.set(0, 0) == GRIDLET_OK && puzzle.blocked.set(8, 0) == GRIDLET_ERROR_OFF_BOARD);
    CHECK(puzzle != queens::Puzzle(8) && queens::check(puzzle) == GRIDLET_OK);
    CHECK(*queens::count(memory, puzzle) == 4 && length(queens::solutions(memory, puzzle)) == 4);
    CHECK(queens::solve(memory, puzzle).status == GRIDLET_MULTIPLE);
    CHECK(queens::solve(memory, queens::Puzzle(65)).status == GRIDLET_ERROR_SIZE_TOO_LARGE);

    auto made = queens::generate(memory, {7, 1, 8, 0, {}});
    auto solved = stars::solve(memory, made->puzzle);
    CHECK(made && solved && made->solution.size() == 8);
    for (size_t row = 0; row < 8; row++) CHECK(solved->contains(row, made->solution[row]));
}

static void plays_star_battle() {
    gridlet_stars_request request{5, 0, 2, 10, 2, GRIDLET_STARS_LEVEL_MEDIUM, 0, {}};
    auto made = stars::generate(memory, request);
    CHECK(made && made == stars::generate(memory, request, every(50, [] {})));
    stars::Board board = made->puzzle;
    CHECK(stars::solve(memory, board) && *stars::count(memory, board) == 1);
    CHECK(*stars::solutions(memory, board).begin() == made->solution);
    CHECK(stars::Coach(memory, board, made->solution).grade()->level == GRIDLET_STARS_LEVEL_MEDIUM);

    stars::Coach coach(memory, board, made->solution);
    for (const gridlet_stars_hint &hint : coach.hints()) {
        CHECK(stars::verify(board) == GRIDLET_INCOMPLETE && coach.text(Stage::Where, text)->substr(0, 5) == "Look ");
        CHECK(board.follow(hint) == GRIDLET_OK);
    }
    CHECK(stars::verify(board) == GRIDLET_OK && board.stars == made->solution && board != made->puzzle);

    stars::Board stripes = *stars::Board::parse("ABCD/ABCD/ABCD/ABCD");
    gridlet_stars_hint corner{};
    corner.technique = GRIDLET_STARS_TECHNIQUE_LONG_CHAIN, corner.targets[0] = 1;
    stars::Proof proof(memory, stripes, corner);
    CHECK(proof.next()->role == GRIDLET_STARS_ROLE_CLAIM && proof.next(every(1, [] {}))->number == 1);
    CHECK(*proof.text(text) == "1. Suppose a queen at r1c1.");

    const uint8_t quarters[] = {0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3};
    stars::Board small(4, 1, quarters);
    small.stars.set(0, 1), small.stars.set(1, 2);
    CHECK(stars::check(small) == GRIDLET_CONFLICT && stars::conflicts(small).value == small.stars);
    gridlet_queens_conflict pair;
    CHECK(stars::check_pair(small, &pair) == GRIDLET_CONFLICT && pair.rule == GRIDLET_QUEENS_RULE_TOUCHING);
    auto players = stars::players_solution(memory, small, every(1, [] {}));
    CHECK(players.status == GRIDLET_MULTIPLE && players->contains(0, 1) && players->contains(1, 3));
    small.crosses.set(3, 3);
    std::string_view line = "AABB/AABB/CCDD/CCDD marks=.*../..*./..../...x";
    CHECK(*small.format(text) == line && *stars::Board::parse(line) == small);
    CHECK(stars::Board::parse("AB").status == GRIDLET_ERROR_BAD_TEXT);
    CHECK(*stars::diagnose("AB", text) == "a board needs as many rows as columns");
    CHECK(stars::check(stars::Board(5, 1, quarters)) == GRIDLET_ERROR_BUFFER_TOO_SHORT);
    stars::Coach refused(memory, small, small.stars);
    CHECK(refused.hint().status == GRIDLET_ERROR_NOT_A_SOLUTION && length(refused.hints()) == 0);
}

static void solves_classic_sudoku() {
    sudoku::Grid puzzle = *sudoku::parse(HARD), solution;
    CHECK(*sudoku::format(puzzle, text) == HARD && !sudoku::parse("8"));
    CHECK(sudoku::solve(puzzle, solution) == GRIDLET_OK && *sudoku::solve(puzzle) == solution);
    CHECK(sudoku::verify(puzzle, solution) == GRIDLET_OK && sudoku::verify(puzzle, puzzle) == GRIDLET_INCOMPLETE);
    CHECK(*sudoku::solutions(puzzle).begin() == solution && *sudoku::count(puzzle) == 1);
    CHECK((*sudoku::candidates(puzzle))[1] == (1 << 1 | 1 << 2 | 1 << 4 | 1 << 6));
    CHECK(*sudoku::canonical(puzzle) != puzzle &&
          sudoku::canonical(*sudoku::canonical(puzzle)) == sudoku::canonical(puzzle));

    sudoku::Grid broken = puzzle;
    broken[1] = 8;
    CHECK(sudoku::validate(broken) == GRIDLET_CONFLICT && sudoku::solutions(broken).status() == GRIDLET_CONFLICT);
    CHECK(sudoku::conflicts(broken).value == (sudoku::Grid{1, 1}));

    const std::array<sudoku::Grid, 3> batch{puzzle, broken, {}};
    std::array<sudoku::Grid, 3> solved;
    std::array<gridlet_status, 3> statuses;
    std::array<uint64_t, 3> counts;
    CHECK(sudoku::validate_batch(batch, statuses) == GRIDLET_OK && statuses[1] == GRIDLET_CONFLICT);
    CHECK(sudoku::solve_batch(memory, batch, solved, statuses) == GRIDLET_OK);
    CHECK(solved[0] == solution && statuses[2] == GRIDLET_MULTIPLE);
    CHECK(sudoku::count_batch(memory, batch, 5, counts, statuses) == GRIDLET_OK);
    CHECK(counts == (std::array<uint64_t, 3>{1, 0, 5}));
    CHECK(sudoku::solve_batch(memory, batch, {solved.data(), 2}, statuses) == GRIDLET_ERROR_BUFFER_TOO_SHORT);
    CHECK(sudoku::validate_batch({}, {}) == GRIDLET_OK);
}

static void reads_makes_and_tutors_classic_sudoku() {
    snprintf(text, sizeof text, "%s\n%s\n%s", HARD, HARD + 1, HARD);
    std::array<sudoku::Record, 3> records;
    auto reading = sudoku::read(text);
    CHECK(std::copy(reading.begin(), reading.end(), records.begin()) == records.end());
    CHECK(records[0] == records[2] && records[0].puzzle == *sudoku::parse(HARD));
    CHECK(records[1].status == GRIDLET_MALFORMED && records[1].problem.line == 2);

    auto made = sudoku::generate({2026, 1, GRIDLET_SUDOKU_LEVEL_EASY, GRIDLET_SUDOKU_SYMMETRY_NONE, 0, {}});
    CHECK(made && sudoku::grade(made->puzzle)->level == GRIDLET_SUDOKU_LEVEL_EASY);
    sudoku::Tutor tutor(made->puzzle);
    sudoku::Grid entries = made->puzzle;
    while (auto hint = tutor.hint(entries)) {
        CHECK(tutor.explain(text)->back() == '.' && (*tutor.candidates())[hint->cells[0]] >> hint->placed_digit & 1);
        entries[hint->cells[0]] = hint->placed_digit;
    }
    CHECK(entries == made->solution && sudoku::grade({10}).status == GRIDLET_ERROR_BAD_CELL);
}

static void builds_and_solves_other_rules() {
    const uint16_t cage[] = {0, 1}, corners[] = {0, 3, 12, 15};
    const uint8_t labels[] = {0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3}, givens[16] = {1};
    variant::Puzzle<> built = *variant::Puzzle<>::blank(4);
    CHECK(!built.set_regions(labels) && !built.add_house(corners) && !built.add_cage(3, cage) &&
          !built.set_givens(givens));
    CHECK(built == *variant::Puzzle<>::parse(*built.format(text)) && built.cell(1)->cage_sum == 3);
    CHECK((*built.house(12))[3] == 15 && built.house(13).status == GRIDLET_ERROR_BAD_HOUSE);
    variant::Puzzle<> played = built;
    CHECK(!played.set_cell(2, GRIDLET_VARIANT_LAYER_ENTRY, 1) && played != built);
    CHECK(variant::validate(played) == GRIDLET_CONFLICT && variant::verify(built) == GRIDLET_INCOMPLETE);

    variant::Puzzle<> crossed = *variant::Puzzle<>::blank(4);
    CHECK(!crossed.add_rule(GRIDLET_VARIANT_RULE_DIAGONAL) && *variant::count(memory, crossed) == 48);
    auto all = variant::solutions(memory, *variant::Puzzle<>::parse("box=2x2 rules=diagonal"));
    auto add_right = [&](int right, const variant::Digits &digits) {
        return right + !variant::verify(crossed, digits);
    };
    CHECK(std::accumulate(all.begin(), all.end(), 0, add_right) == 48);

    CHECK(variant::Puzzle<>::parse("box=4x4").status == GRIDLET_ERROR_BUFFER_TOO_SHORT);
    CHECK(variant::Puzzle<GRIDLET_VARIANT_MAX_WORDS>::parse("box=5x5")->cell_count() == 625);
    CHECK(variant::diagnose("box=2x2 cages=3:0,1;3:1,2", text).value.find("overlap") != std::string_view::npos);
    CHECK(variant::solve(memory, variant::Puzzle<>()).status == GRIDLET_ERROR_BAD_STATE);
}

static void makes_and_coaches_other_rules() {
    gridlet_variant_request request{};
    request.version = 2, request.jigsaw = 1;
    auto jigsaw = variant::generate(memory, *variant::Puzzle<>::blank(6), request);
    CHECK(jigsaw && jigsaw->puzzle.outline()->is_jigsaw &&
          *variant::solve(memory, jigsaw->puzzle) == jigsaw->solution);

    gridlet_variant_order order{};
    request.jigsaw = 0, order.min_rating = 70, order.max_rating = 75;
    auto made = variant::generate_to_order(memory, *variant::Puzzle<>::blank(9), request, order);
    variant::Coach coach(memory, made->puzzle, made->solution);
    CHECK(made && coach.rate()->score >= 70 && coach.grade(every(100, [] {}))->is_solved);

    variant::Puzzle<> game = made->puzzle;
    long links = 0;
    for (const gridlet_variant_hint &hint : coach.hints()) {
        CHECK(!hint.obstacle && coach.text(Stage::Result, {text, 4}).status == GRIDLET_STOPPED);
        CHECK(*coach.text(Stage::Where, text, "stage.where=Here") == "Here");
        for (auto placed : coach.list(GRIDLET_VARIANT_LIST_PLACEMENTS))
            CHECK((*coach.candidates())[placed.cell] >> placed.digit & 1);
        for (auto move : coach.moves()) CHECK(game.play(move) == GRIDLET_OK);
        links += length(coach.links());
    }
    CHECK(variant::verify(game) == GRIDLET_OK && links > 0);

    CHECK(*variant::players_solution(memory, game) == made->solution);
    auto open = variant::Puzzle<>::parse("box=2x2 entries=4321............");
    auto chosen = variant::players_solution(memory, *open, every(1, [] {}));
    CHECK(chosen.status == GRIDLET_MULTIPLE && same(chosen->data(), "\4\3\2\1", 4));
}

int main() {
    ranges_work_with_the_standard_library();
    lists_and_counts_queens();
    shows_a_queens_board();
    completes_and_makes_queens_puzzles();
    plays_star_battle();
    solves_classic_sudoku();
    reads_makes_and_tutors_classic_sudoku();
    builds_and_solves_other_rules();
    makes_and_coaches_other_rules();
}
