// gridlet for C++17 and later: values, ranges and lambdas over the C API, with no heap or exceptions.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// Each name is that of its C function, whose comment in gridlet.h gives the statuses and limits.
//
// Results    A call that makes something returns a Result: the status, and the value.
// Ranges     Solutions and hints come as input ranges, for range-for, <algorithm> and <ranges>.
// Values     Boards, puzzles, results and the C API's plain structs compare with ==.
// Memory     States live inside the objects here. Where C takes a workspace, pass any array of
//            uint64_t, and leave it alone for as long as the range or coach that has it.
// Pauses     Where a call takes a `pace`, every(budget, function) runs the function between slices.
//
// All but queens::solve_fast is built on the pausable searches, so your code never runs beneath the
// library, and an exception from it unwinds only through this header.
#ifndef GRIDLET_HPP
#define GRIDLET_HPP

#include <gridlet.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>
#include <type_traits>
#include <utility>

namespace gridlet {
namespace detail {

template <class T, class... Others>
constexpr bool is_one_of = (std::is_same_v<T, Others> || ...);

// The C structs that hold plain values, with no pointers and no padding.
template <class T>
constexpr bool is_plain =
    is_one_of<T, gridlet_queens_conflict, gridlet_queens_request, gridlet_stars_conflict, gridlet_stars_units,
              gridlet_stars_hint, gridlet_stars_request, gridlet_sudoku_conflict, gridlet_sudoku_problem,
              gridlet_sudoku_elimination, gridlet_sudoku_hint, gridlet_sudoku_rating, gridlet_sudoku_request,
              gridlet_variant_conflict, gridlet_variant_outline, gridlet_variant_cell, gridlet_variant_request,
              gridlet_variant_order, gridlet_variant_coach_options, gridlet_variant_report, gridlet_variant_hint,
              gridlet_variant_candidate, gridlet_variant_unit, gridlet_variant_link, gridlet_variant_move>;

}  // namespace detail
}  // namespace gridlet

// These stand beside the C structs, where lookup finds them.
template <class T, std::enable_if_t<gridlet::detail::is_plain<T>, int> = 0>
bool operator==(const T &left, const T &right) {
    static_assert(std::has_unique_object_representations_v<T>);
    const auto *bytes = reinterpret_cast<const unsigned char *>(&left);
    return std::equal(bytes, bytes + sizeof left, reinterpret_cast<const unsigned char *>(&right));
}
template <class T, std::enable_if_t<gridlet::detail::is_plain<T>, int> = 0>
bool operator!=(const T &left, const T &right) {
    return !(left == right);
}

namespace gridlet {
namespace detail {

// Gives a type with == its !=, which C++17 does not.
template <class T>
struct Comparable {
    friend bool operator!=(const T &left, const T &right) { return !(left == right); }
};

// Calls a function of the caller's. If it returns a bool, true means stop, as in C.
template <class Function, class... Arguments>
bool says_stop(Function &function, const Arguments &...arguments) {
    if constexpr (std::is_void_v<decltype(function(arguments...))>)
        return function(arguments...), false;
    else
        return static_cast<bool>(function(arguments...));
}

}  // namespace detail

// A status, and a value that holds what the C function wrote. It is true for GRIDLET_OK alone.
template <class T>
struct [[nodiscard]] Result {
    gridlet_status status;
    T value;

    explicit operator bool() const { return status == GRIDLET_OK; }
    const T &operator*() const & { return value; }
    T operator*() && { return value; }
    const T *operator->() const { return &value; }
    bool operator==(const Result &other) const { return status == other.status && value == other.value; }
    bool operator!=(const Result &other) const { return !(*this == other); }
};

// Any array, std::array, std::vector or std::span of T, as an argument.
template <class T>
struct Span {
    T *data = nullptr;
    size_t size = 0;

    Span() = default;
    Span(T *first, size_t count) : data(first), size(count) {}
    template <class Items,
              std::enable_if_t<std::is_convertible_v<decltype(std::data(std::declval<Items &>())), T *>, int> = 0>
    Span(Items &&items) : data(std::data(items)), size(std::size(items)) {}
};

// Scratch memory. The C API counts it in bytes.
struct Workspace {
    void *data = nullptr;
    size_t bytes = 0;

    Workspace() = default;
    template <class Words,
              std::enable_if_t<std::is_same_v<decltype(std::data(std::declval<Words &>())), uint64_t *>, int> = 0>
    Workspace(Words &words) : data(std::data(words)), bytes(std::size(words) * sizeof(uint64_t)) {}
};

// Up to Capacity items. Too large a count makes it empty, so that a call with a bad size fails.
template <class T, size_t Capacity>
class List : detail::Comparable<List<T, Capacity>> {
  public:
    explicit List(size_t count = 0) : count_(count <= Capacity ? count : 0) {}

    size_t size() const { return count_; }
    T *data() { return items_.data(); }
    const T *data() const { return items_.data(); }
    T &operator[](size_t index) { return items_[index]; }
    const T &operator[](size_t index) const { return items_[index]; }
    const T *begin() const { return data(); }
    const T *end() const { return data() + count_; }
    bool operator==(const List &other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

  private:
    std::array<T, Capacity> items_{};
    size_t count_;
};

// Some squares of a board: a mask for each row, with bit c for column c.
template <class Mask>
struct Masks : List<Mask, 8 * sizeof(Mask)> {
    explicit Masks(size_t n = 0) : List<Mask, 8 * sizeof(Mask)>(n) {}

    bool contains(size_t row, size_t column) const { return is_on_board(row, column) && (*this)[row] >> column & 1; }

    // Adds a square or takes it away. Returns GRIDLET_OK or GRIDLET_ERROR_OFF_BOARD.
    gridlet_status set(size_t row, size_t column, bool is_in = true) {
        if (!is_on_board(row, column)) return GRIDLET_ERROR_OFF_BOARD;
        if (contains(row, column) != is_in) (*this)[row] ^= Mask{1} << column;
        return GRIDLET_OK;
    }

  private:
    bool is_on_board(size_t row, size_t column) const { return row < this->size() && column < this->size(); }
};
using Squares = Masks<uint32_t>;

// Each square's region in reading order, on a board of up to 32 x 32.
using Regions = List<uint8_t, GRIDLET_STARS_MAX_SIZE * GRIDLET_STARS_MAX_SIZE>;

// How a long call is sliced. If `on_pause` returns true, the call ends with GRIDLET_STOPPED.
template <class OnPause>
struct Pace {
    uint32_t budget;
    OnPause on_pause;

    template <class Step>
    gridlet_status run(Step step) {
        gridlet_status status;
        while ((status = step(budget)) == GRIDLET_PAUSED)
            if (detail::says_stop(on_pause)) return GRIDLET_STOPPED;
        return status;
    }
};

template <class OnPause>
Pace<OnPause> every(uint32_t budget, OnPause on_pause) {
    return {std::max<uint32_t>(budget, 1), std::move(on_pause)};
}

// The pace of a call that runs to its end.
struct AtOnce {
    template <class Step>
    gridlet_status run(Step step) {
        return every(UINT32_MAX, [] {}).run(step);
    }
};

// What a search finds, as a range that can be walked once.
template <class Search>
class Solutions {
  public:
    template <class... Arguments, class = decltype(std::declval<Search &>().init(std::declval<const Arguments &>()...))>
    explicit Solutions(const Arguments &...arguments) {
        status_ = search_.init(arguments...);
    }

    // GRIDLET_FINISHED after the last solution. An error or GRIDLET_CONFLICT makes the range empty.
    gridlet_status status() const { return status_; }

    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = decltype(Search::solution);
        using difference_type = ptrdiff_t;
        using pointer = const value_type *;
        using reference = const value_type &;

        // What `*iterator++` reads.
        struct Passed {
            value_type value;
            reference operator*() const { return value; }
        };

        Solutions *range = nullptr;

        reference operator*() const { return range->search_.solution; }
        pointer operator->() const { return &**this; }
        Iterator &operator++() { return range->advance(), *this; }
        Passed operator++(int) {
            Passed passed{**this};
            return ++*this, passed;
        }
        bool operator==(const Iterator &other) const { return is_end() == other.is_end(); }
        bool operator!=(const Iterator &other) const { return !(*this == other); }
        bool is_end() const { return !range || range->status_ != GRIDLET_OK; }
    };
    using End = Iterator;
    Iterator begin() { return ++Iterator{this}; }
    End end() const { return {}; }

    // Calls `visit` with each solution. If it returns a bool, true stops the search, as in C.
    // Returns GRIDLET_OK, GRIDLET_STOPPED, or why the range is empty.
    template <class Visit>
    gridlet_status for_each(Visit &&visit) {
        for (const auto &solution : *this)
            if (detail::says_stop(visit, solution)) return GRIDLET_STOPPED;
        return status_ == GRIDLET_FINISHED ? GRIDLET_OK : status_;
    }

  private:
    void advance() {
        if (status_ != GRIDLET_OK) return;
        do status_ = search_.step();
        while (status_ == GRIDLET_PAUSED);
    }

    Search search_;
    gridlet_status status_;
};

// A new puzzle.
template <class Puzzle, class Solution>
struct Generated : detail::Comparable<Generated<Puzzle, Solution>> {
    Puzzle puzzle;
    Solution solution;

    Generated(const Puzzle &blank, const Solution &unsolved) : puzzle(blank), solution(unsolved) {}
    bool operator==(const Generated &other) const { return puzzle == other.puzzle && solution == other.solution; }
};

// How much of a hint to put into words.
enum class Stage : uint32_t { Where = 1, Technique, Cells, Result };

namespace detail {

// Makes a Result by letting `fill` write over `blank`.
template <class T, class Fill>
Result<T> filled(T blank, Fill fill) {
    Result<T> result{GRIDLET_OK, std::move(blank)};
    result.status = fill(result.value);
    return result;
}

// The string that a call has written into `buffer`, whole or, for GRIDLET_STOPPED, in part.
inline Result<std::string_view> text_in(Span<char> buffer, gridlet_status status) {
    bool is_written = buffer.size != 0 && (status == GRIDLET_OK || status == GRIDLET_STOPPED);
    return {status, is_written ? std::string_view(buffer.data) : std::string_view()};
}

// The same for a diagnosis, which writes only for GRIDLET_MALFORMED.
inline Result<std::string_view> message_in(Span<char> buffer, gridlet_status status) {
    return {status, status == GRIDLET_MALFORMED ? std::string_view(buffer.data) : std::string_view()};
}

// Runs a Sudoku generator or setter, which take the same arguments once they have started.
template <class Made, class State, class Step, class Pace>
Result<Made> generated(gridlet_status started, Made blank, State &state, Step step, Workspace workspace, Pace &pace) {
    return filled(std::move(blank), [&](Made &made) {
        if (started != GRIDLET_OK) return started;
        return pace.run([&](uint32_t budget) {
            return step(&state, workspace.data, workspace.bytes, made.puzzle.to_c(), budget, made.solution.data(),
                        made.solution.size());
        });
    });
}

// The search behind a coach's `hints()`. It follows each hint before it asks for the next.
template <class Coach, class Hint>
struct Hints {
    Coach *coach;
    bool has_hint;
    Hint solution;

    gridlet_status init(Coach *of) { return coach = of, has_hint = false, coach->status(); }
    gridlet_status step() {
        if (std::exchange(has_hint, true)) coach->follow();
        Result<Hint> next = coach->hint();
        return solution = next.value, next.status;
    }
};

}  // namespace detail

// N-Queens.
namespace queens {

// The column of each row's queen.
struct Solution {
    std::array<uint8_t, GRIDLET_QUEENS_MAX_SIZE> columns;
    size_t n;

    size_t size() const { return n; }
    uint8_t operator[](size_t row) const { return columns[row]; }
    const uint8_t *data() const { return columns.data(); }
    const uint8_t *begin() const { return columns.data(); }
    const uint8_t *end() const { return columns.data() + n; }
    bool operator==(const Solution &other) const { return std::equal(begin(), end(), other.begin(), other.end()); }
    bool operator!=(const Solution &other) const { return !(*this == other); }
};

// The same for up to 64 rows. A row with no queen holds GRIDLET_QUEENS_NO_QUEEN.
using Placement = List<uint8_t, GRIDLET_QUEENS_MAX_PUZZLE_SIZE>;

// Step it with a budget of 1 to show the search at work.
struct Search {
    gridlet_queens_search state;
    Solution solution;

    gridlet_status init(uint32_t n, uint32_t scope) {
        solution.n = n;
        return gridlet_queens_search_init(&state, n, scope);
    }
    gridlet_status step(uint32_t budget = UINT32_MAX) {
        return gridlet_queens_search_step(&state, budget, solution.columns.data(), solution.columns.size());
    }
    Result<Placement> placement() const {
        return detail::filled(Placement(solution.n), [&](Placement &columns) {
            return gridlet_queens_search_placement(&state, columns.data(), columns.size());
        });
    }
};

// In lexicographic order.
inline Solutions<Search> solutions(uint32_t n, uint32_t scope = GRIDLET_QUEENS_ALL) {
    return Solutions<Search>(n, scope);
}

// Calls `visit` with each Solution, in any order. It runs beneath the library, so it must not throw.
template <class Visit>
gridlet_status solve_fast(Workspace workspace, uint32_t n, Visit visit, uint32_t scope = GRIDLET_QUEENS_ALL) {
    std::pair<Solution, Visit &> call{{{}, n}, visit};
    auto announce = [](void *user, const uint8_t *, size_t) noexcept -> int {
        auto &[solution, visitor] = *static_cast<decltype(call) *>(user);
        return detail::says_stop(visitor, solution);
    };
    return gridlet_queens_solve_fast(workspace.data, workspace.bytes, n, scope, call.first.columns.data(),
                                     call.first.columns.size(), announce, &call, nullptr);
}

inline Result<uint64_t> count(Workspace workspace, uint32_t n, uint32_t scope = GRIDLET_QUEENS_ALL) {
    return detail::filled(uint64_t{}, [&](uint64_t &total) {
        return gridlet_queens_count(workspace.data, workspace.bytes, n, scope, &total);
    });
}

// The count that needs no workspace and can pause. With a workspace it is many times faster.
template <class Pace = AtOnce>
Result<uint64_t> count(uint32_t n, uint32_t scope = GRIDLET_QUEENS_ALL, Pace pace = {}) {
    return detail::filled(uint64_t{}, [&](uint64_t &total) {
        gridlet_queens_counter counter;
        if (gridlet_status error = gridlet_queens_counter_init(&counter, n, scope)) return error;
        return pace.run([&](uint32_t budget) { return gridlet_queens_counter_step(&counter, budget, &total); });
    });
}

inline Result<uint64_t> count_in_units(Workspace workspace, uint32_t n, uint64_t first, uint64_t end) {
    return detail::filled(uint64_t{}, [&](uint64_t &total) {
        return gridlet_queens_count_in_units(workspace.data, workspace.bytes, n, first, end, &total);
    });
}

inline Result<uint64_t> count_in_units_v2(Workspace workspace, uint32_t n, uint64_t first, uint64_t end) {
    return detail::filled(uint64_t{}, [&](uint64_t &total) {
        return gridlet_queens_count_in_units_v2(workspace.data, workspace.bytes, n, first, end, &total);
    });
}

inline Result<uint32_t> place(uint32_t n, uint32_t row) {
    return detail::filled(uint32_t{}, [&](uint32_t &column) { return gridlet_queens_place(n, row, &column); });
}

inline gridlet_status check(Span<const uint8_t> columns, gridlet_queens_conflict *conflict = nullptr) {
    return gridlet_queens_check(static_cast<uint32_t>(columns.size), columns.data, columns.size, conflict);
}

inline Result<Squares> attacks(Span<const uint8_t> columns) {
    return detail::filled(Squares(columns.size), [&](Squares &attacked) {
        return gridlet_queens_attacks(static_cast<uint32_t>(columns.size), columns.data, columns.size, attacked.data(),
                                      attacked.size());
    });
}

inline Result<std::string_view> format(Span<const uint8_t> columns, Span<char> buffer) {
    return detail::text_in(buffer, gridlet_queens_format(static_cast<uint32_t>(columns.size), columns.data,
                                                         columns.size, buffer.data, buffer.size));
}

// A board to complete. A coloured one is a stars::Board.
struct Puzzle : detail::Comparable<Puzzle> {
    uint32_t n;
    Masks<uint64_t> queens, blocked;

    explicit Puzzle(uint32_t size = 0) : n(size), queens(size), blocked(size) {}

    // It points into this puzzle.
    gridlet_queens_puzzle to_c() const {
        return {n, queens.data(), queens.size(), blocked.data(), blocked.size(), nullptr, 0, {}};
    }
    bool operator==(const Puzzle &other) const {
        return n == other.n && queens == other.queens && blocked == other.blocked;
    }
};

inline gridlet_status check(const Puzzle &puzzle, gridlet_queens_conflict *conflict = nullptr) {
    gridlet_queens_puzzle board = puzzle.to_c();
    return gridlet_queens_puzzle_check(&board, conflict);
}

struct PuzzleSearch {
    gridlet_queens_solver state;
    Workspace workspace;
    Placement solution;

    gridlet_status init(Workspace words, const Puzzle &puzzle) {
        gridlet_queens_puzzle board = puzzle.to_c();
        workspace = words, solution = Placement(puzzle.n);
        return gridlet_queens_solver_init(&state, workspace.data, workspace.bytes, &board, nullptr);
    }
    gridlet_status step(uint32_t budget = UINT32_MAX) {
        return gridlet_queens_solver_step(&state, workspace.data, workspace.bytes, budget, solution.data(),
                                          solution.size());
    }
};

inline Solutions<PuzzleSearch> solutions(Workspace workspace, const Puzzle &puzzle) {
    return Solutions<PuzzleSearch>(workspace, puzzle);
}

// GRIDLET_OK if the value is the only solution, and GRIDLET_MULTIPLE if it is one of several.
inline Result<Placement> solve(Workspace workspace, const Puzzle &puzzle, gridlet_queens_conflict *conflict = nullptr) {
    return detail::filled(Placement(puzzle.n), [&](Placement &columns) {
        gridlet_queens_solver solver;
        gridlet_queens_puzzle board = puzzle.to_c();
        return gridlet_queens_puzzle_solve(&solver, workspace.data, workspace.bytes, &board, columns.data(),
                                           columns.size(), conflict);
    });
}

inline Result<uint64_t> count(Workspace workspace, const Puzzle &puzzle, uint64_t limit = UINT64_MAX) {
    return detail::filled(uint64_t{}, [&](uint64_t &total) {
        gridlet_queens_solver solver;
        gridlet_queens_puzzle board = puzzle.to_c();
        return gridlet_queens_puzzle_count(&solver, workspace.data, workspace.bytes, &board, limit, &total);
    });
}

}  // namespace queens

// Star Battle, and coloured Queens with hints and levels.
namespace stars {

struct Board : detail::Comparable<Board> {
    uint32_t n, quota;
    Regions regions;
    // The player's marks.
    Squares stars, crosses;

    // Fewer regions than squares make a board that every call refuses.
    Board(uint32_t size, uint32_t stars_each, Span<const uint8_t> labels)
        : n(size), quota(stars_each), regions(labels.size), stars(size), crosses(size) {
        std::copy_n(labels.data, regions.size(), regions.data());
    }

    static Result<Board> parse(std::string_view line) {
        Board room(GRIDLET_STARS_MAX_SIZE, 1, {});
        room.regions = Regions(room.n * room.n);
        gridlet_stars_board read{};
        gridlet_status status =
            gridlet_stars_parse(line.data(), line.size(), room.regions.data(), room.regions.size(), room.stars.data(),
                                room.n, room.crosses.data(), room.n, &read);
        Result<Board> result{status, Board(read.n, read.quota, {read.regions, read.regions_len})};
        std::copy_n(read.stars, read.n, result.value.stars.data());
        std::copy_n(read.crosses, read.n, result.value.crosses.data());
        return result;
    }
    Result<std::string_view> format(Span<char> buffer) const {
        gridlet_stars_board view = to_c();
        return detail::text_in(buffer, gridlet_stars_format(&view, buffer.data, buffer.size));
    }
    gridlet_status follow(const gridlet_stars_hint &hint) {
        return gridlet_stars_follow(n, &hint, stars.data(), stars.size(), crosses.data(), crosses.size());
    }

    // It points into this board.
    gridlet_stars_board to_c() const {
        return {n, quota, regions.data(), regions.size(), stars.data(), stars.size(), crosses.data(), crosses.size(),
                {}};
    }
    bool operator==(const Board &other) const {
        return n == other.n && quota == other.quota && regions == other.regions && stars == other.stars &&
               crosses == other.crosses;
    }
};

// What is wrong with a board line, or nothing. GRIDLET_STARS_MESSAGE_LEN bytes are enough.
inline Result<std::string_view> diagnose(std::string_view line, Span<char> buffer, uint32_t *column = nullptr) {
    return detail::message_in(buffer, gridlet_stars_diagnose(line.data(), line.size(), buffer.data, buffer.size, column));
}

inline gridlet_status check_pair(const Board &board, gridlet_queens_conflict *conflict) {
    gridlet_stars_board view = board.to_c();
    return gridlet_stars_check_pair(&view, conflict);
}

inline gridlet_status check(const Board &board, gridlet_stars_conflict *conflict = nullptr) {
    gridlet_stars_board view = board.to_c();
    return gridlet_stars_check(&view, conflict);
}

inline gridlet_status verify(const Board &board, gridlet_stars_conflict *conflict = nullptr) {
    gridlet_stars_board view = board.to_c();
    return gridlet_stars_verify(&view, conflict);
}

inline Result<Squares> conflicts(const Board &board) {
    gridlet_stars_board view = board.to_c();
    return detail::filled(Squares(board.n),
                          [&](Squares &found) { return gridlet_stars_conflicts(&view, found.data(), found.size()); });
}

struct Search {
    gridlet_stars_solver state;
    Workspace workspace;
    Squares solution;

    gridlet_status init(Workspace words, const Board &board) {
        gridlet_stars_board view = board.to_c();
        workspace = words, solution = Squares(board.n);
        return gridlet_stars_solver_init(&state, workspace.data, workspace.bytes, &view, nullptr);
    }
    gridlet_status step(uint32_t budget = UINT32_MAX) {
        return gridlet_stars_solver_step(&state, workspace.data, workspace.bytes, budget, solution.data(),
                                         solution.size());
    }
};

inline Solutions<Search> solutions(Workspace workspace, const Board &board) {
    return Solutions<Search>(workspace, board);
}

// GRIDLET_OK if the value is the only solution, and GRIDLET_MULTIPLE if it is one of several.
inline Result<Squares> solve(Workspace workspace, const Board &board, gridlet_stars_conflict *conflict = nullptr) {
    return detail::filled(Squares(board.n), [&](Squares &solution) {
        gridlet_stars_solver solver;
        gridlet_stars_board view = board.to_c();
        return gridlet_stars_solve(&solver, workspace.data, workspace.bytes, &view, solution.data(), solution.size(),
                                   conflict);
    });
}

// The same, but the player's marks may be wrong, and of several solutions the value is theirs.
template <class Pace = AtOnce>
Result<Squares> players_solution(Workspace workspace, const Board &game, Pace pace = {}) {
    return detail::filled(Squares(game.n), [&](Squares &solution) {
        gridlet_stars_players_solution search;
        gridlet_stars_board view = game.to_c();
        if (gridlet_status error = gridlet_stars_players_solution_init(&search, workspace.data, workspace.bytes, &view))
            return error;
        return pace.run([&](uint32_t budget) {
            return gridlet_stars_players_solution_step(&search, workspace.data, workspace.bytes, budget,
                                                       solution.data(), solution.size());
        });
    });
}

inline Result<uint64_t> count(Workspace workspace, const Board &board, uint64_t limit = UINT64_MAX) {
    return detail::filled(uint64_t{}, [&](uint64_t &total) {
        gridlet_stars_solver solver;
        gridlet_stars_board view = board.to_c();
        return gridlet_stars_count(&solver, workspace.data, workspace.bytes, &view, limit, &total);
    });
}

template <class Pace = AtOnce>
Result<Generated<Board, Squares>> generate(Workspace workspace, const gridlet_stars_request &request, Pace pace = {}) {
    return detail::filled(Generated(Board(request.n, request.quota, {}), Squares(request.n)), [&](auto &made) {
        gridlet_stars_generator generator;
        if (gridlet_status error = gridlet_stars_generator_init(&generator, workspace.data, workspace.bytes, &request))
            return error;
        Regions &regions = made.puzzle.regions = Regions(request.n * request.n);
        return pace.run([&](uint32_t budget) {
            return gridlet_stars_generator_step(&generator, workspace.data, workspace.bytes, budget, regions.data(),
                                                regions.size(), made.solution.data(), made.solution.size());
        });
    });
}

// A GRIDLET_STARS_LEVEL, and the hardest GRIDLET_STARS_TECHNIQUE.
struct Grade {
    uint32_t level, technique;

    bool operator==(const Grade &other) const { return level == other.level && technique == other.technique; }
    bool operator!=(const Grade &other) const { return !(*this == other); }
};

// Make a new one whenever the player has moved. Unless status() is GRIDLET_OK, every call fails.
class Coach {
  public:
    Coach(Workspace workspace, const Board &board, const Squares &solution) : workspace_(workspace) {
        gridlet_stars_board view = board.to_c();
        status_ =
            gridlet_stars_coach_init(&state_, workspace.data, workspace.bytes, &view, solution.data(), solution.size());
    }

    gridlet_status status() const { return status_; }

    template <class Pace = AtOnce>
    Result<gridlet_stars_hint> hint(Pace pace = {}) {
        return detail::filled(gridlet_stars_hint{}, [&](gridlet_stars_hint &next) {
            return pace.run([&](uint32_t budget) { return call(gridlet_stars_coach_hint, budget, &next); });
        });
    }
    gridlet_status follow() { return call(gridlet_stars_coach_follow); }
    // Every step from here to the solution.
    Solutions<detail::Hints<Coach, gridlet_stars_hint>> hints() & {
        return Solutions<detail::Hints<Coach, gridlet_stars_hint>>(this);
    }

    // The last hint in words. GRIDLET_STOPPED means that only their start fitted.
    Result<std::string_view> text(Stage stage, Span<char> buffer, const char *phrases = nullptr) const {
        return detail::text_in(buffer, gridlet_stars_coach_text(&state_, static_cast<uint32_t>(stage), phrases, 0,
                                                                buffer.data, buffer.size, nullptr));
    }

    template <class Pace = AtOnce>
    Result<Grade> grade(Pace pace = {}) {
        return detail::filled(Grade{}, [&](Grade &found) {
            return pace.run([&](uint32_t budget) {
                return call(gridlet_stars_coach_grade, budget, &found.level, &found.technique);
            });
        });
    }

  private:
    template <class Function, class... Arguments>
    gridlet_status call(Function function, Arguments... arguments) {
        return status_ ? status_ : function(&state_, workspace_.data, workspace_.bytes, arguments...);
    }

    gridlet_stars_coach state_{};
    Workspace workspace_;
    gridlet_status status_;
};

// A chain's claim and its numbered steps. `board` is the game that the hint was given for. A coach whose
// workspace it takes is of no more use.
class Proof {
  public:
    Proof(Workspace workspace, const Board &board, const gridlet_stars_hint &hint) : workspace_(workspace) {
        gridlet_stars_board view = board.to_c();
        status_ = gridlet_stars_proof_init(&state_, workspace.data, workspace.bytes, &view, &hint);
    }

    // GRIDLET_FINISHED after the last line.
    template <class Pace = AtOnce>
    Result<gridlet_stars_proof_line> next(Pace pace = {}) {
        return detail::filled(gridlet_stars_proof_line{}, [&](gridlet_stars_proof_line &line) {
            return status_ ? status_ : pace.run([&](uint32_t budget) {
                return gridlet_stars_proof_step(&state_, workspace_.data, workspace_.bytes, budget, &line);
            });
        });
    }

    // The last line in words. GRIDLET_STOPPED means that only their start fitted.
    Result<std::string_view> text(Span<char> buffer, const char *phrases = nullptr) const {
        return detail::text_in(buffer, gridlet_stars_proof_text(&state_, phrases, 0, buffer.data, buffer.size, nullptr));
    }

  private:
    gridlet_stars_proof state_{};
    Workspace workspace_;
    gridlet_status status_;
};

}  // namespace stars

namespace queens {

// Coloured Queens with no level. stars::generate has levels.
template <class Pace = AtOnce>
Result<Generated<stars::Board, Placement>> generate(Workspace workspace, const gridlet_queens_request &request,
                                                    Pace pace = {}) {
    return detail::filled(Generated(stars::Board(request.n, 1, {}), Placement(request.n)), [&](auto &made) {
        gridlet_queens_generator generator;
        if (gridlet_status error = gridlet_queens_generator_init(&generator, workspace.data, workspace.bytes, &request))
            return error;
        Regions &regions = made.puzzle.regions = Regions(request.n * request.n);
        return pace.run([&](uint32_t budget) {
            return gridlet_queens_generator_step(&generator, workspace.data, workspace.bytes, budget, regions.data(),
                                                 regions.size(), made.solution.data(), made.solution.size());
        });
    });
}

}  // namespace queens

// Classic 9 x 9 Sudoku.
namespace sudoku {

using Grid = std::array<uint8_t, 81>;
static_assert(sizeof(Grid) == 81, "the batch calls need grids to lie end to end");

// About 1.5 KB.
struct Search {
    gridlet_sudoku_solver state;
    std::array<uint64_t, 106> workspace;
    Grid solution;

    gridlet_status init(const Grid &puzzle) { return gridlet_sudoku_solver_init(&state, puzzle.data(), nullptr); }
    gridlet_status step(uint32_t budget = UINT32_MAX) {
        return gridlet_sudoku_solver_step(&state, workspace.data(), sizeof workspace, budget, solution.data());
    }
};

inline Solutions<Search> solutions(const Grid &puzzle) { return Solutions<Search>(puzzle); }

inline gridlet_status validate(const Grid &grid, gridlet_sudoku_conflict *conflict = nullptr) {
    return gridlet_sudoku_validate(grid.data(), conflict);
}

inline gridlet_status verify(const Grid &givens, const Grid &answer, gridlet_sudoku_conflict *conflict = nullptr) {
    return gridlet_sudoku_verify(givens.data(), answer.data(), conflict);
}

// 1 for each cell that has a part in a conflict.
inline Result<Grid> conflicts(const Grid &grid) {
    return detail::filled(Grid{}, [&](Grid &found) { return gridlet_sudoku_conflicts(grid.data(), found.data()); });
}

// For each cell, bit d for each digit d.
using Candidates = std::array<uint16_t, 81>;

inline Result<Candidates> candidates(const Grid &grid) {
    return detail::filled(Candidates{},
                          [&](Candidates &found) { return gridlet_sudoku_candidates(grid.data(), found.data()); });
}

// As gridlet_sudoku_solve: GRIDLET_OK if `solution` is the only one.
inline gridlet_status solve(const Grid &puzzle, Grid &solution) {
    Search scratch;
    return gridlet_sudoku_solve(&scratch.state, scratch.workspace.data(), sizeof scratch.workspace, puzzle.data(),
                                solution.data(), nullptr, nullptr);
}

inline Result<Grid> solve(const Grid &puzzle) {
    return detail::filled(Grid{}, [&](Grid &solution) { return solve(puzzle, solution); });
}

inline Result<uint64_t> count(const Grid &puzzle, uint64_t limit = UINT64_MAX) {
    return detail::filled(uint64_t{}, [&](uint64_t &total) {
        Search scratch;
        return gridlet_sudoku_count(&scratch.state, scratch.workspace.data(), sizeof scratch.workspace, puzzle.data(),
                                    limit, &total);
    });
}

// In the batch calls, an output with fewer items than the input gives GRIDLET_ERROR_BUFFER_TOO_SHORT.
inline gridlet_status validate_batch(Span<const Grid> grids, Span<gridlet_status> statuses) {
    if (statuses.size < grids.size) return GRIDLET_ERROR_BUFFER_TOO_SHORT;
    if (grids.size == 0) return GRIDLET_OK;
    return gridlet_sudoku_validate_batch(reinterpret_cast<const uint8_t *>(grids.data), grids.size, statuses.data);
}

inline gridlet_status solve_batch(Workspace workspace, Span<const Grid> puzzles, Span<Grid> solved,
                                  Span<gridlet_status> statuses) {
    if (std::min(solved.size, statuses.size) < puzzles.size) return GRIDLET_ERROR_BUFFER_TOO_SHORT;
    if (puzzles.size == 0) return GRIDLET_OK;
    return gridlet_sudoku_solve_batch(workspace.data, workspace.bytes, reinterpret_cast<const uint8_t *>(puzzles.data),
                                      puzzles.size, reinterpret_cast<uint8_t *>(solved.data), statuses.data);
}

inline gridlet_status count_batch(Workspace workspace, Span<const Grid> puzzles, uint64_t limit, Span<uint64_t> counts,
                                  Span<gridlet_status> statuses) {
    if (std::min(counts.size, statuses.size) < puzzles.size) return GRIDLET_ERROR_BUFFER_TOO_SHORT;
    if (puzzles.size == 0) return GRIDLET_OK;
    return gridlet_sudoku_count_batch(workspace.data, workspace.bytes, reinterpret_cast<const uint8_t *>(puzzles.data),
                                      puzzles.size, limit, counts.data, statuses.data);
}

inline Result<Grid> canonical(const Grid &grid) {
    return detail::filled(Grid{},
                          [&](Grid &least) { return gridlet_sudoku_canonical(grid.data(), least.data(), nullptr); });
}

inline Result<Grid> parse(std::string_view text) {
    return detail::filled(Grid{},
                          [&](Grid &grid) { return gridlet_sudoku_parse(text.data(), text.size(), grid.data()); });
}

inline Result<std::string_view> format(const Grid &grid, Span<char> buffer,
                                       uint32_t layout = GRIDLET_SUDOKU_LAYOUT_LINE) {
    return detail::text_in(buffer, gridlet_sudoku_format(grid.data(), layout, buffer.data, buffer.size));
}

// A puzzle that was read, or with GRIDLET_MALFORMED the problem that was met in its place.
struct Record {
    gridlet_status status;
    Grid puzzle;
    gridlet_sudoku_problem problem;

    bool operator==(const Record &other) const {
        return status == other.status && puzzle == other.puzzle && problem == other.problem;
    }
    bool operator!=(const Record &other) const { return !(*this == other); }
};

template <size_t LongestLine>
struct Reading {
    gridlet_sudoku_reader state;
    std::array<char, LongestLine> line;
    std::string_view rest;
    Record solution;

    gridlet_status init(std::string_view text) { return rest = text, gridlet_sudoku_reader_init(&state); }
    gridlet_status step() {
        size_t used = 0;
        solution = {};
        solution.status = gridlet_sudoku_reader_read(&state, line.data(), line.size(), rest.data(), rest.size(), true,
                                                     &used, solution.puzzle.data(), &solution.problem);
        rest.remove_prefix(used);
        return solution.status == GRIDLET_MALFORMED ? GRIDLET_OK : solution.status;
    }
};

// The Records of a text in any common layout. The text must outlive the range.
template <size_t LongestLine = 1024>
Solutions<Reading<LongestLine>> read(std::string_view text) {
    return Solutions<Reading<LongestLine>>(text);
}

template <class Pace = AtOnce>
Result<Generated<Grid, Grid>> generate(const gridlet_sudoku_request &request, Pace pace = {}) {
    return detail::filled(Generated(Grid{}, Grid{}), [&](auto &made) {
        gridlet_sudoku_generator generator;
        if (gridlet_status error = gridlet_sudoku_generator_init(&generator, &request)) return error;
        return pace.run([&](uint32_t budget) {
            return gridlet_sudoku_generator_step(&generator, budget, made.puzzle.data(), made.solution.data());
        });
    });
}

// The small tutor. variant::Coach also knows chains, pencil marks and other rules.
class Tutor {
  public:
    explicit Tutor(const Grid &puzzle) : status_(gridlet_sudoku_tutor_init(&state_, puzzle.data(), nullptr)) {}

    gridlet_status status() const { return status_; }

    template <class Pace = AtOnce>
    Result<gridlet_sudoku_hint> hint(const Grid &entries, Pace pace = {}) {
        return detail::filled(gridlet_sudoku_hint{}, [&](gridlet_sudoku_hint &next) {
            if (status_) return status_;
            return pace.run(
                [&](uint32_t budget) { return gridlet_sudoku_tutor_hint(&state_, budget, entries.data(), &next); });
        });
    }

    // The last hint in words, for which GRIDLET_SUDOKU_SENTENCE_LEN bytes are enough.
    Result<std::string_view> explain(Span<char> buffer) const {
        return detail::text_in(buffer, gridlet_sudoku_tutor_explain(&state_, buffer.data, buffer.size));
    }

    Result<Candidates> candidates() const {
        return detail::filled(
            Candidates{}, [&](Candidates &found) { return gridlet_sudoku_tutor_candidates(&state_, found.data()); });
    }

    template <class Pace = AtOnce>
    Result<gridlet_sudoku_rating> grade(Pace pace = {}) {
        return detail::filled(gridlet_sudoku_rating{}, [&](gridlet_sudoku_rating &rating) {
            if (status_) return status_;
            return pace.run([&](uint32_t budget) { return gridlet_sudoku_tutor_grade(&state_, budget, &rating); });
        });
    }

  private:
    gridlet_sudoku_tutor state_{};
    gridlet_status status_;
};

inline Result<gridlet_sudoku_rating> grade(const Grid &puzzle) { return Tutor(puzzle).grade(); }

}  // namespace sudoku

// Sudoku of any size and rules.
namespace variant {

// A digit or 0 for each cell.
using Digits = List<uint8_t, GRIDLET_VARIANT_MAX_CELLS>;
// The cells of a house.
using Cells = List<uint16_t, GRIDLET_VARIANT_MAX_SIZE>;

// Puzzle<> holds a grid up to 9 x 9, and Puzzle<GRIDLET_VARIANT_MAX_WORDS> any. It comes from
// blank() or parse(); every call on one that did not gives GRIDLET_ERROR_BAD_STATE.
template <size_t Words = GRIDLET_VARIANT_WORDS_9>
class Puzzle : detail::Comparable<Puzzle<Words>> {
  public:
    static Result<Puzzle> blank(uint32_t size, uint32_t box_width = 0) {
        return detail::filled(Puzzle(),
                              [&](Puzzle &made) { return gridlet_variant_init(made.to_c(), Words, size, box_width); });
    }
    static Result<Puzzle> parse(std::string_view line) {
        return detail::filled(Puzzle(), [&](Puzzle &made) {
            return gridlet_variant_parse(made.to_c(), Words, line.data(), line.size());
        });
    }
    Result<std::string_view> format(Span<char> buffer) const {
        return detail::text_in(buffer, gridlet_variant_format(to_c(), buffer.data, buffer.size));
    }

    gridlet_status add_rule(uint32_t rule) { return gridlet_variant_add_rule_within(to_c(), Words, rule); }
    gridlet_status add_house(Span<const uint16_t> cells) {
        return gridlet_variant_add_house_within(to_c(), Words, cells.data, cells.size);
    }
    gridlet_status add_cage(uint32_t sum, Span<const uint16_t> cells) {
        return gridlet_variant_add_cage(to_c(), sum, cells.data, cells.size);
    }
    gridlet_status set_regions(Span<const uint8_t> labels) {
        return gridlet_variant_set_regions(to_c(), labels.data, labels.size);
    }
    gridlet_status set_givens(Span<const uint8_t> digits) {
        return gridlet_variant_set_givens(to_c(), digits.data, digits.size);
    }
    gridlet_status set_cell(uint32_t index, uint32_t layer, uint32_t value) {
        return gridlet_variant_set_cell(to_c(), index, layer, value);
    }
    gridlet_status play(const gridlet_variant_move &move) { return gridlet_variant_play(to_c(), &move); }

    Result<gridlet_variant_outline> outline() const {
        return detail::filled(gridlet_variant_outline{},
                              [&](auto &found) { return gridlet_variant_get_outline(to_c(), &found); });
    }
    Result<gridlet_variant_cell> cell(uint32_t index) const {
        return detail::filled(gridlet_variant_cell{},
                              [&](auto &found) { return gridlet_variant_get_cell(to_c(), index, &found); });
    }
    Result<Cells> house(uint32_t index, uint16_t *kind = nullptr) const {
        return detail::filled(Cells(size()), [&](Cells &cells) {
            return gridlet_variant_get_house(to_c(), index, cells.data(), cells.size(), kind);
        });
    }
    uint32_t size() const { return outline()->size; }
    uint32_t cell_count() const { return size() * size(); }

    uint32_t *to_c() { return words_.data(); }
    const uint32_t *to_c() const { return words_.data(); }

    // The same rules, givens, marks, entries, notes and strikes.
    bool operator==(const Puzzle &other) const {
        bool is_same = outline() == other.outline();
        for (uint32_t index = 0; is_same && index < cell_count(); index++) is_same = cell(index) == other.cell(index);
        for (uint32_t index = 0; is_same && index < outline()->houses; index++)
            is_same = house(index) == other.house(index);
        return is_same;
    }

  private:
    std::array<uint32_t, Words> words_{};
};

// What is wrong with a puzzle line, or nothing. GRIDLET_VARIANT_MESSAGE_LEN bytes are enough.
inline Result<std::string_view> diagnose(std::string_view line, Span<char> buffer) {
    return detail::message_in(buffer, gridlet_variant_diagnose(line.data(), line.size(), buffer.data, buffer.size));
}

// With no digits, these two check the puzzle's own givens and entries.
template <size_t Words>
gridlet_status validate(const Puzzle<Words> &puzzle, Span<const uint8_t> digits = {},
                        gridlet_variant_conflict *conflict = nullptr) {
    return gridlet_variant_validate(puzzle.to_c(), digits.data, digits.size, conflict);
}

template <size_t Words>
gridlet_status verify(const Puzzle<Words> &puzzle, Span<const uint8_t> digits = {},
                      gridlet_variant_conflict *conflict = nullptr) {
    return gridlet_variant_verify(puzzle.to_c(), digits.data, digits.size, conflict);
}

// It keeps a copy of the puzzle.
template <size_t Words = GRIDLET_VARIANT_WORDS_9>
struct Search {
    gridlet_variant_solver state;
    Workspace workspace;
    Puzzle<Words> puzzle;
    Digits solution;

    gridlet_status init(Workspace words, const Puzzle<Words> &given) {
        workspace = words, puzzle = given, solution = Digits(puzzle.cell_count());
        return gridlet_variant_solver_init(&state, workspace.data, workspace.bytes, puzzle.to_c(), nullptr);
    }
    gridlet_status step(uint32_t budget = UINT32_MAX) {
        return gridlet_variant_solver_step(&state, workspace.data, workspace.bytes, puzzle.to_c(), budget,
                                           solution.data(), solution.size());
    }
};

template <size_t Words>
Solutions<Search<Words>> solutions(Workspace workspace, const Puzzle<Words> &puzzle) {
    return Solutions<Search<Words>>(workspace, puzzle);
}

// GRIDLET_OK if the value is the only solution, and GRIDLET_MULTIPLE if it is one of several.
template <size_t Words>
Result<Digits> solve(Workspace workspace, const Puzzle<Words> &puzzle, gridlet_variant_conflict *conflict = nullptr) {
    return detail::filled(Digits(puzzle.cell_count()), [&](Digits &solution) {
        gridlet_variant_solver solver;
        return gridlet_variant_solve(&solver, workspace.data, workspace.bytes, puzzle.to_c(), solution.data(), nullptr,
                                     solution.size(), conflict);
    });
}

// The same, but of several solutions the value is the one that the player is heading for.
template <size_t Words, class Pace = AtOnce>
Result<Digits> players_solution(Workspace workspace, const Puzzle<Words> &game, Pace pace = {}) {
    return detail::filled(Digits(game.cell_count()), [&](Digits &solution) {
        gridlet_variant_players_solution search;
        gridlet_status started =
            gridlet_variant_players_solution_init(&search, workspace.data, workspace.bytes, game.to_c(), nullptr);
        return started ? started : pace.run([&](uint32_t budget) {
            return gridlet_variant_players_solution_step(&search, workspace.data, workspace.bytes, game.to_c(), budget,
                                                         solution.data(), solution.size());
        });
    });
}

template <size_t Words>
Result<uint64_t> count(Workspace workspace, const Puzzle<Words> &puzzle, uint64_t limit = UINT64_MAX) {
    return detail::filled(uint64_t{}, [&](uint64_t &total) {
        gridlet_variant_solver solver;
        return gridlet_variant_count(&solver, workspace.data, workspace.bytes, puzzle.to_c(), limit, &total);
    });
}

// A puzzle with the rules and marks of `rules`.
template <size_t Words, class Pace = AtOnce>
Result<Generated<Puzzle<Words>, Digits>> generate(Workspace workspace, const Puzzle<Words> &rules,
                                                  const gridlet_variant_request &request, Pace pace = {}) {
    gridlet_variant_generator generator;
    gridlet_status started =
        gridlet_variant_generator_init(&generator, workspace.data, workspace.bytes, rules.to_c(), &request);
    return detail::generated(started, Generated(rules, Digits(rules.cell_count())), generator,
                             gridlet_variant_generator_step, workspace, pace);
}

// One that also meets an order, through the setter.
template <size_t Words, class Pace = AtOnce>
Result<Generated<Puzzle<Words>, Digits>> generate_to_order(Workspace workspace, const Puzzle<Words> &rules,
                                                           const gridlet_variant_request &request,
                                                           const gridlet_variant_order &order, Pace pace = {}) {
    gridlet_variant_setter setter;
    gridlet_status started =
        gridlet_variant_setter_init(&setter, workspace.data, workspace.bytes, rules.to_c(), &request, &order);
    return detail::generated(started, Generated(rules, Digits(rules.cell_count())), setter, gridlet_variant_setter_step,
                             workspace, pace);
}

// Make a new one whenever the player has moved. It keeps a copy of the puzzle. Unless status() is
// GRIDLET_OK, every call fails.
template <size_t Words = GRIDLET_VARIANT_WORDS_9>
class Coach {
    // The search behind list(), links() and moves(). `which` is the list's number, if it has one.
    template <class Item>
    struct Items {
        Coach *coach;
        uint32_t which;
        size_t next;
        Item solution;

        gridlet_status init(Coach *of, uint32_t number = 0) { return coach = of, which = number, next = 0, GRIDLET_OK; }
        gridlet_status step() {
            size_t copied = 0;
            gridlet_status status;
            if constexpr (std::is_same_v<Item, gridlet_variant_link>)
                status = coach->call(gridlet_variant_coach_links, next++, &solution, size_t{1}, &copied);
            else if constexpr (std::is_same_v<Item, gridlet_variant_move>)
                status = coach->call(gridlet_variant_coach_moves, next++, &solution, size_t{1}, &copied);
            else
                status = coach->call(gridlet_variant_coach_list, which, next++, &solution, size_t{1}, &copied);
            return status == GRIDLET_OK && copied == 0 ? GRIDLET_FINISHED : status;
        }
    };

  public:
    // For each cell, bit d for each digit d.
    using Candidates = List<uint32_t, GRIDLET_VARIANT_MAX_CELLS>;

    Coach(Workspace workspace, const Puzzle<Words> &game, Span<const uint8_t> solution,
          const gridlet_variant_coach_options &options = {})
        : workspace_(workspace), puzzle_(game) {
        status_ = call(gridlet_variant_coach_init, solution.data, solution.size, &options);
    }

    gridlet_status status() const { return status_; }

    template <class Pace = AtOnce>
    Result<gridlet_variant_hint> hint(Pace pace = {}) {
        return run<gridlet_variant_hint>(gridlet_variant_coach_hint, pace);
    }
    gridlet_status follow() { return call(gridlet_variant_coach_follow); }
    // Every step from here to the solution.
    Solutions<detail::Hints<Coach, gridlet_variant_hint>> hints() & {
        return Solutions<detail::Hints<Coach, gridlet_variant_hint>>(this);
    }

    // The next five are about the last hint. `which` is a GRIDLET_VARIANT_LIST_.
    Solutions<Items<gridlet_variant_candidate>> list(uint32_t which) & {
        return Solutions<Items<gridlet_variant_candidate>>(this, which);
    }
    Solutions<Items<gridlet_variant_link>> links() & { return Solutions<Items<gridlet_variant_link>>(this); }
    Solutions<Items<gridlet_variant_move>> moves() & { return Solutions<Items<gridlet_variant_move>>(this); }
    Result<Candidates> candidates() {
        return detail::filled(Candidates(puzzle_.cell_count()), [&](Candidates &found) {
            return call(gridlet_variant_coach_candidates, found.data(), found.size());
        });
    }
    // The cells of a house that the hint names, which may be a hidden one.
    Result<Cells> house(uint32_t index) {
        return detail::filled(Cells(puzzle_.size()), [&](Cells &cells) {
            return call(gridlet_variant_coach_house, index, cells.data(), cells.size());
        });
    }
    // GRIDLET_STOPPED means that there is more: ask again with `first` past what has been read.
    Result<std::string_view> text(Stage stage, Span<char> buffer, const char *phrases = nullptr, size_t first = 0) {
        return detail::text_in(buffer, call(gridlet_variant_coach_text, static_cast<uint32_t>(stage), phrases, first,
                                            buffer.data, buffer.size, nullptr));
    }

    template <class Pace = AtOnce>
    Result<gridlet_variant_report> grade(Pace pace = {}) {
        return run<gridlet_variant_report>(gridlet_variant_coach_grade, pace);
    }
    template <class Pace = AtOnce>
    Result<gridlet_variant_report> rate(Pace pace = {}) {
        return run<gridlet_variant_report>(gridlet_variant_coach_rate, pace);
    }

  private:
    template <class Function, class... Arguments>
    gridlet_status call(Function function, Arguments... arguments) {
        return status_ ? status_ : function(&state_, workspace_.data, workspace_.bytes, puzzle_.to_c(), arguments...);
    }
    template <class Output, class Step, class Pace>
    Result<Output> run(Step step, Pace &pace) {
        return detail::filled(Output{}, [&](Output &output) {
            return pace.run([&](uint32_t budget) { return call(step, budget, &output); });
        });
    }

    gridlet_variant_coach state_{};
    Workspace workspace_;
    Puzzle<Words> puzzle_;
    gridlet_status status_ = GRIDLET_OK;
};

}  // namespace variant
}  // namespace gridlet

#endif
