"""Checking and completing a board that has queens on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from .. import _core
from .._squares import members, row_masks
from .._values import Value
from ._board import Board, BoardLike, Solution, Square, as_board

_NO_QUEEN = 255


@dataclass(frozen=True)
class Conflict(Value):
    """The first queen that breaks a rule, after the one that she clashes with. On a blocked square, she is both."""

    rule: Literal["row", "column", "diagonal", "blocked"]
    queens: tuple[Square, Square]
    reason: str

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class Completion(Value):
    """How `complete` ended: `solved` has `columns`, and `invalid` has a `conflict`. It is true if it is solved."""

    verdict: Literal["solved", "unsolvable", "invalid"]
    columns: Solution | None = None
    conflict: Conflict | None = None

    def __bool__(self) -> bool:
        return self.columns is not None

    def _repr_svg_(self) -> str | None:
        return None if self.columns is None else self.columns.to_svg()


def check(board: BoardLike) -> Conflict | None:
    """The first rule that the queens break, if any.

    >>> print(check([0, 4, 2, None, None]))
    the queens at r1c1 and r3c3 share a diagonal
    """
    conflict = _core.queens_conflict(*_masks(as_board(board)))
    return None if conflict is None else Conflict.from_data(conflict)


def is_valid(board: BoardLike) -> bool:
    """Whether the queens break no rule. Some rows may still be empty.

    >>> is_valid([1, 3, 0, 2]), is_valid([1, None, None, 1])
    (True, False)
    """
    return _core.queens_conflict(*_masks(as_board(board))) is None


def attacks(board: BoardLike) -> list[Square]:
    """The squares under attack, on a board of up to 32 rows. A queen's own is one only if another attacks it.

    >>> attacks([0, None, None])
    [(0, 1), (0, 2), (1, 0), (1, 1), (2, 0), (2, 2)]
    """
    board = as_board(board)
    attacked: set[Square] = set()
    for queen_row, column in board.queens:
        alone = bytes(column if row == queen_row else _NO_QUEEN for row in range(board.n))
        attacked.update((row, at) for row, mask in enumerate(_core.queens_attacks(alone)) for at in members(mask))
    return sorted(attacked)


def conflicts(board: BoardLike) -> list[Square]:
    """Every queen that is attacked or on a blocked square, on a board of up to 32 rows."""
    board = as_board(board)
    return sorted(set(board.queens) & {*attacks(board), *board.blocked})


def complete(board: BoardLike) -> Completion:
    """Finds a solution that keeps the board's queens and avoids its blocked squares.

    >>> complete(".Q../..../...x/....").columns
    (1, 3, 0, 2)
    """
    board = as_board(board)
    if conflict := check(board):
        return Completion("invalid", conflict=conflict)
    columns = next(completions(board), None)
    return Completion("unsolvable") if columns is None else Completion("solved", columns)


def completions(board: BoardLike) -> Iterator[Solution]:
    """Every solution that `complete` could give, lazily and in no particular order."""
    return (Solution(columns) for columns in _core.QueensCompletions(*_masks(as_board(board))))


def _masks(board: Board) -> tuple[list[int], list[int]]:
    return row_masks(board.n, board.queens), row_masks(board.n, board.blocked)
