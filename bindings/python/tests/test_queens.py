import itertools
import random

import numpy as np
import pytest

from gridlet import queens


def attack(one, other):
    rows, columns = abs(one[0] - other[0]), abs(one[1] - other[1])
    return one != other and (rows == 0 or columns == 0 or rows == columns)


def naive_solutions(n):
    return [
        columns
        for columns in itertools.permutations(range(n))
        if not any(itertools.starmap(attack, itertools.combinations(enumerate(columns), 2)))
    ]


@pytest.mark.parametrize("n", range(1, 8))
def test_listing_matches_brute_force(n):
    assert list(queens.solve(n)) == naive_solutions(n)
    assert queens.count(n) == len(naive_solutions(n))
    assert queens.count(n, unique=True) == len(list(queens.solve(n, unique=True)))


def test_listing_is_lazy():
    assert queens.is_valid(next(queens.solve(23)))


@pytest.mark.parametrize("threads", [None, 1, 3])
def test_counts_are_the_published_ones(threads):
    assert queens.count(16, threads=threads) == 14772512
    assert queens.count(16, unique=True, threads=threads) == 1846955


@pytest.mark.parametrize("options", [{}, {"version": 2}])
def test_units_add_up_however_they_are_cut(options):
    cuts = [0, 0, 1, 70, 71, queens.unit_count(15, **options)]
    assert sum(queens.count_units(15, *part, **options) for part in itertools.pairwise(cuts)) == 2279184


def test_a_stepped_search_meets_every_solution_through_valid_placements():
    search, found = queens.Search(6), []
    assert search.placement == (None,) * 6
    while (end := search.step()) != "finished":
        assert queens.is_valid(search.placement)
        if end == "solution":
            found.append(search.placement)
    assert found == naive_solutions(6)


def test_random_boards_match_brute_force():
    chance, squares, solutions = random.Random(1), list(itertools.product(range(6), repeat=2)), naive_solutions(6)
    verdicts = set()
    for _ in range(300):
        board = queens.Board(6, chance.sample(squares, chance.randrange(4)), chance.sample(squares, 2))
        attacked = [square for square in squares if any(attack(square, queen) for queen in board.queens)]
        at_fault = [queen for queen in board.queens if queen in attacked or queen in board.blocked]
        fitting = [
            one for one in solutions if set(board.queens) <= set(enumerate(one)) <= set(squares) - set(board.blocked)
        ]
        assert (queens.attacks(board), queens.conflicts(board)) == (attacked, at_fault)
        assert sorted(queens.completions(board)) == fitting
        completion = queens.complete(board)
        assert completion.verdict == ("invalid" if at_fault else "solved" if fitting else "unsolvable")
        assert completion.columns in fitting if completion else completion.conflict == queens.check(board)
        verdicts.add(completion.verdict)
    assert len(verdicts) == 3


@pytest.mark.parametrize(
    "board",
    [
        np.array([1, 3, 0, 2]),
        bytes([1, 3, 0, 2]),
        ".Q../...Q/Q.../..Q.",
        b".Q..\n....\n....\n....\n",
        [".Q..", "...Q", "Q...", "..Q."],
    ],
)
def test_every_form_of_a_board_is_read(board):
    assert queens.complete(board).columns == (1, 3, 0, 2)


def test_bytes_are_columns_or_a_file_at_any_size():
    assert queens.complete(bytes(queens.place(60))).columns == queens.place(60)
    assert len(queens.complete(b".......\n" * 7).columns) == 7


def test_a_placement_is_a_solution_at_any_size():
    assert queens.place(3) is None
    n = 300_002
    columns = queens.place(n)
    assert all(len({column + slope * row for row, column in enumerate(columns)}) == n for slope in (-1, 0, 1))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: queens.solve(33), "n must be from 1 to 32, not 33"),
        (lambda: queens.count(-1), "n must be from 1 to 28, not -1"),
        (lambda: queens.count(8, threads=0), "threads must be from 1"),
        (lambda: queens.count_units(8, 0, 10**9), "end must be from 0"),
        (lambda: queens.count_units(15, 2, 1), "first must be from 0 to 1"),
        (lambda: queens.unique_from_total(8, 93), "impossible"),
        (lambda: queens.check([0, 4]), "a column must be from 0 to 1, not 4"),
        (lambda: queens.check([]), "n must be from 1"),
        (lambda: queens.check("Q./..."), "this row has 3 cells"),
        (lambda: queens.check("Q./.K"), "'K' is not Q"),
    ],
)
def test_bad_input_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
