"""Checking a game, and solving a board."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from .. import _core
from .._arguments import DEFAULT_LIMIT, checked_limit
from .._values import Value
from ._board import Board, BoardLike, game_of


@dataclass(frozen=True)
class Conflict(Value):
    """The first star that breaks a rule: it is one too many for a unit, touches another, or is crossed out."""

    rule: Literal["row", "column", "region", "touching", "crossed"]
    cells: tuple[int, int]
    """The star that it touches, then itself. For any other rule it is named twice."""
    reason: str

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class Outcome(Value):
    """How `solve` ended, with the cells of up to two solutions. It is true if there is one."""

    verdict: Literal["unique", "multiple", "unsolvable"]
    solution: tuple[int, ...] | None = None
    other: tuple[int, ...] | None = None

    def __bool__(self) -> bool:
        return self.solution is not None


def check(board: BoardLike) -> Conflict | None:
    """The first rule that the player's stars break, if any.

    >>> print(check(Board("AABB/ACBB/CCDB/CDDD", placed=[1, 6])))
    the stars at r1c2 and r2c3 touch
    """
    conflict = _core.stars_conflict(game_of(board))
    return None if conflict is None else Conflict.from_data(conflict)


def is_valid(board: BoardLike) -> bool:
    """Whether the player's stars break no rule. Some may still be missing."""
    return check(board) is None


def is_solved(board: BoardLike, answer: Iterable[int] | None = None) -> bool:
    """Whether the player's stars, or else the cells of `answer`, are all there and break no rule."""
    return _core.stars_is_solved(game_of(board if answer is None else Board(board, placed=answer, crossed=())))


def conflicts(board: BoardLike) -> list[int]:
    """The cell of every star that has a part in breaking a rule. A game shows these in red."""
    return _core.stars_conflicts(game_of(board))


def solve(board: BoardLike) -> Outcome:
    """Tells apart no solution, one and several. The player's marks play no part.

    >>> solve("AAAAAA/AAAAAB/CCAAAB/CCDDBB/CEEDDB/EEEFFB")
    Outcome(verdict='unique', solution=(2, 11, 12, 21, 25, 34), other=None)
    """
    found = solutions(board)
    solution, other = next(found, None), next(found, None)
    return Outcome("multiple" if other else "unique" if solution else "unsolvable", solution, other)


def solutions(board: BoardLike) -> Iterator[tuple[int, ...]]:
    """The cells of each solution, lazily and in no particular order. The player's marks play no part."""
    return (tuple(cells) for cells in _core.StarsSolutions(game_of(board)))


def count(board: BoardLike, *, limit: int | None = DEFAULT_LIMIT) -> int:
    """The number of solutions, or `limit` if there are more. With `None` it counts them all."""
    return _core.stars_count(game_of(board), checked_limit(limit))
