"""Making boards."""

from dataclasses import dataclass
from typing import Literal

from .. import _core
from .._arguments import MAX_32_BITS, checked_seed, checked_version, choice, place_in_batch, whole
from .._svg import Drawable
from .._values import LEVELS, Seed, Value
from ._board import Board
from ._coach import Grade, grade


@dataclass(frozen=True)
class Generated(Value, Drawable):
    """A new board. With the same other options, its `seed`, `number` and `version` make it again."""

    puzzle: Board
    solution: tuple[int, ...]
    grade: Grade
    seed: Seed
    number: int
    version: int

    def to_svg(self) -> str:
        return self.puzzle.to_svg()


def generate(
    size: int,
    *,
    stars: int | None = None,
    difficulty: Literal["easy", "medium", "hard", "expert"] | None = None,
    seed: int | str | None = None,
    number: int = 0,
    attempts: int = 100_000,
    version: int | None = None,
) -> Generated:
    """Makes a board with exactly one solution: the same for a seed as in the command, and in every release.

    Args:
        size: From 5 to 12 in version 1. In version 2 up to 16: from 4, 9 or 13 with one, two or three stars.
        stars: How many each row, column and region needs.
        difficulty: The board's exact level, by default medium in version 2. Hard needs size 5, and expert 7.
        seed: From 0 to 2**64 - 1, and by default a random one.
        number: The board's place in the seed's batch.
        attempts: After this many it raises `GaveUpError`.
        version: That of the generator. By default 1, or 2 if `stars` or `difficulty` is given.

    >>> generate(6, difficulty="medium", seed=2).puzzle
    Board('AAAAAA/AAAAAB/CCAAAB/CCDDBB/CEEDDB/EEEFFB')
    """
    newer_options = [name for name, value in {"stars": stars, "difficulty": difficulty}.items() if value is not None]
    version = checked_version(version, newer_options)
    seed, number = place_in_batch(version, checked_seed(seed), number)
    attempts = whole("attempts", attempts, 1, MAX_32_BITS)
    stars = 1 if stars is None else whole("stars", stars, 1, 3)
    if version == 1:
        regions, solution = _core.stars_generate_1(whole("without a difficulty, size", size, 5, 12), seed, attempts)
    else:
        level = choice("difficulty", difficulty or "medium", LEVELS[:-1])
        regions, solution = _core.stars_generate_2(whole("size", size, 4, 16), stars, level, seed, number, attempts)
    board = Board(regions, stars=stars)
    return Generated(board, tuple(solution), grade(board), Seed(seed), number, version)
