"""Races the package against gridlet's C library, and against two peers from PyPI. From the repository's root:

    make shared && pip install ".[numpy]" py-sudoku pencilmark
    GRIDLET_DATA=path/to/data python bindings/python/benches/race.py [WORDS IN A TITLE]

Contestants take turns on one thread, their answers are checked, and the best time of each counts.
"""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pencilmark
import pencilmark.gen
from sudoku import Sudoku

from gridlet import queens, sudoku

ROOT = Path(__file__).resolve().parents[3]
LIBRARY = ROOT / "target/c/host"
BATCH_WORKSPACE_BYTES = 64 << 10


class Contestant(NamedTuple):
    name: str
    jobs: int
    run: Callable[[], Any]
    """Does the jobs. Only this is timed."""
    is_right: Callable[[Any], bool]


def race(title: str, rounds: int, contestants: list[Contestant]) -> None:
    best = [float("inf")] * len(contestants)
    for turn in range(rounds):
        for index, contestant in enumerate(contestants):
            began = time.thread_time()
            answers = contestant.run()
            best[index] = min(best[index], (time.thread_time() - began) / contestant.jobs)
            if turn == 0 and not contestant.is_right(answers):
                sys.exit(f"{title}: {contestant.name} is wrong")
            del answers
    print(title)
    for contestant, seconds in zip(contestants, best, strict=True):
        print(f"  {contestant.name:12} {seconds * 1e6:12.3f} µs {seconds / best[0]:10.2f}×", flush=True)


def puzzles_of(name: str, count: int) -> list[str]:
    """From all over the file, and repeated if it is short."""
    lines = Path(os.environ["GRIDLET_DATA"], "sudoku", f"{name}.txt").read_text().splitlines()
    return [lines[index * max(len(lines) // count, 1) % len(lines)][:81] for index in range(count)]


def array_of(puzzles: list[str]) -> Any:
    return np.array([list(sudoku.Grid(puzzle)) for puzzle in puzzles], np.uint8)


def all_solved(puzzles: list[str], solutions: Any) -> bool:
    return all(sudoku.is_solved(*pair) for pair in zip(puzzles, solutions, strict=True))


def c_library() -> ctypes.CDLL:
    """The library, with the loop of one_by_one.c."""
    with tempfile.TemporaryDirectory() as folder:
        loop, source = Path(folder, "loop.so"), Path(__file__).with_name("one_by_one.c")
        flags = ["-O2", "-shared", "-fPIC", f"-I{ROOT}/include", f"-L{LIBRARY}", f"-Wl,-rpath,{LIBRARY}"]
        subprocess.run(["cc", *flags, source, "-lgridlet", "-o", loop], check=True)
        return ctypes.CDLL(str(loop))


def batches(name: str, count: int) -> list[Contestant]:
    library, texts = c_library(), puzzles_of(name, count)
    puzzles = array_of(texts)
    workspace, statuses = np.zeros(BATCH_WORKSPACE_BYTES, np.uint8), np.zeros(count, np.int32)
    solutions = np.zeros_like(puzzles)

    def in_c() -> Any:
        lengths = ctypes.c_size_t(len(workspace)), ctypes.c_size_t(count)
        library.gridlet_sudoku_solve_batch(
            workspace.ctypes, lengths[0], puzzles.ctypes, lengths[1], solutions.ctypes, statuses.ctypes
        )
        return solutions

    def in_python() -> Any:
        return sudoku.solve_batch(puzzles, threads=1).solutions

    return [
        Contestant("C", count, in_c, lambda found: all_solved(texts[:100], found[:100])),
        Contestant("gridlet", count, in_python, lambda found: bool((found == solutions).all())),
    ]


def one_by_one(name: str, count: int) -> list[Contestant]:
    library, texts = c_library(), puzzles_of(name, count)
    puzzles = array_of(texts)
    solutions = np.zeros_like(puzzles)

    def in_c() -> Any:
        return library.solve_one_by_one(puzzles.ctypes, ctypes.c_size_t(count), solutions.ctypes)

    def in_python() -> Any:
        for text in texts:
            outcome = sudoku.solve(text)
        return outcome

    return [
        Contestant("C", count, in_c, lambda unique: bool(unique == count)),
        Contestant("gridlet", count, in_python, lambda last: bool(list(last.solution) == solutions[-1].tolist())),
    ]


def solving(name: str, count: int) -> list[Contestant]:
    texts = puzzles_of(name, count)
    boards = [sudoku.Grid(text).rows for text in texts]
    solvers: dict[str, Callable[[], Any]] = {
        "gridlet": lambda: [sudoku.solve(text).solution for text in texts],
        "pencilmark": lambda: [pencilmark.solve(text) for text in texts],
        "py-sudoku": lambda: [Sudoku(3, 3, board=board).solve().board for board in boards],
    }
    return [Contestant(who, count, run, lambda found: all_solved(texts, found)) for who, run in solvers.items()]


def generating(count: int) -> list[Contestant]:
    """Puzzles at each one's easiest level. py-sudoku has none, and blanks half of a grid with no care for uniqueness."""

    def have_solutions(most: int) -> Callable[[Any], bool]:
        return lambda puzzles: all(1 <= sudoku.count(puzzle, limit=2) <= most for puzzle in puzzles)

    def gridlets() -> Any:
        return [sudoku.generate(difficulty="easy", seed=seed).puzzle for seed in range(200 * count)]

    def pencilmarks() -> Any:
        made = (pencilmark.gen.generate({"size": 9, "target_band": "Very Easy", "seed": seed}) for seed in range(count))
        return [pencilmark.to_export(one["puzzle"])["givens"] for one in made]

    def py_sudokus() -> Any:
        return [Sudoku(3, seed=seed).difficulty(0.5).board for seed in range(20 * count)]

    return [
        Contestant("gridlet", 200 * count, gridlets, have_solutions(1)),
        Contestant("pencilmark", count, pencilmarks, have_solutions(1)),
        Contestant("py-sudoku", 20 * count, py_sudokus, have_solutions(2)),
    ]


def listing(n: int, total: int) -> list[Contestant]:
    def textbook(columns: tuple[int, ...], free: int, rightward: int, leftward: int) -> Iterator[tuple[int, ...]]:
        if not free:
            yield columns
        untried = free & ~(rightward | leftward)
        while untried:
            queen = untried & -untried
            untried ^= queen
            below = (*columns, queen.bit_length() - 1)
            yield from textbook(below, free ^ queen, (rightward | queen) << 1, (leftward | queen) >> 1)

    def is_whole(found: list[tuple[int, ...]]) -> bool:
        return len(found) == total and found == sorted(set(found)) and all(map(queens.is_valid, found[::50]))

    return [
        Contestant("gridlet", total, lambda: list(queens.solve(n)), is_whole),
        Contestant("textbook", total, lambda: list(textbook((), (1 << n) - 1, 0, 0)), is_whole),
    ]


# Each race's rounds, and what makes its contestants.
RACES: dict[str, tuple[int, Callable[[], list[Contestant]]]] = {
    "C batch: kaggle": (15, lambda: batches("kaggle", 100_000)),
    "C batch: 17clue": (15, lambda: batches("17clue", 40_000)),
    "C batch: top1465": (15, lambda: batches("top1465", 10_000)),
    "C call: kaggle": (50, lambda: one_by_one("kaggle", 5000)),
    "peers solve: kaggle": (2, lambda: solving("kaggle", 100)),
    "peers solve: 17clue": (1, lambda: solving("17clue", 10)),
    "peers solve: top1465": (1, lambda: solving("top1465", 10)),
    "peers generate": (1, lambda: generating(3)),
    "queens in order": (3, lambda: listing(12, 14_200)),
}

if __name__ == "__main__":
    for title, (rounds, contestants) in RACES.items():
        if all(word in title for word in sys.argv[1:]):
            race(title, rounds, contestants())
