"""Boards and solutions."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self, SupportsIndex, TypeAlias

from .._arguments import whole
from .._svg import CROSS, CROWN, Drawable, Picture
from .._values import Value, expect

MAX_SIZE = 64
Square: TypeAlias = tuple[int, int]
"""A row and a column."""


class Solution(tuple[int, ...], Value, Drawable):
    """Each row's column. It is a tuple that prints as a board."""

    __slots__ = ()

    def __str__(self) -> str:
        return str(as_board(self)) if len(self) <= MAX_SIZE else repr(self)

    def to_svg(self) -> str:
        return as_board(self).to_svg()

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if len(self) <= MAX_SIZE else None

    def to_data(self) -> list[int]:
        return list(self)

    @classmethod
    def from_data(cls, data: Any) -> Self:
        return cls(expect(int, column) for column in expect(list, data))


@dataclass(frozen=True, init=False)
class Board(Value, Drawable):
    """Any queens on a board of up to 64 rows, and the squares that may hold none.

    It prints as rows of `Q`, `x` and `.`, which every function takes in its place.

    >>> print(Board(3, queens=[(0, 1)], blocked=[(2, 2)]))
    . Q .
    . . .
    . . x
    """

    n: int
    queens: tuple[Square, ...]
    blocked: tuple[Square, ...]

    def __init__(self, n: int, queens: Iterable[Sequence[int]] = (), blocked: Iterable[Sequence[int]] = ()) -> None:
        n = whole("n", n, 1, MAX_SIZE)
        vars(self).update(n=n, queens=_squares(n, queens), blocked=_squares(n, blocked))

    def __str__(self) -> str:
        marks = dict.fromkeys(self.blocked, "x") | dict.fromkeys(self.queens, "Q")
        return "\n".join(" ".join(marks.get((row, column), ".") for column in range(self.n)) for row in range(self.n))

    def to_svg(self) -> str:
        n, picture = self.n, Picture(self.n)
        picture.fill(range(n * n), "#f3e7d3")
        picture.fill((cell for cell in range(n * n) if sum(divmod(cell, n)) % 2), "#cdb08a")
        picture.rule([0] * n * n)
        picture.stamp((row * n + column for row, column in self.blocked), CROSS)
        picture.stamp((row * n + column for row, column in self.queens), CROWN)
        return picture.to_svg()


BoardLike: TypeAlias = Board | str | Iterable[SupportsIndex | None] | Iterable[str | list[str]]
"""A `Board`; each row's column, or `None` for no queen; or rows of `Q`, `x` and `.`, in a list or in one text."""


def as_board(board: BoardLike) -> Board:
    if isinstance(board, Board):
        return board
    rows: list[Any] = re.split(r"[/\n]", board.strip()) if isinstance(board, str) else list(board)
    if all(isinstance(row, str | list) and all(isinstance(mark, str) for mark in row) for row in rows):
        return _from_rows(["".join(row).replace(" ", "").strip() for row in rows])
    return Board(len(rows), [(row, column) for row, column in enumerate(rows) if column is not None])


def _from_rows(rows: list[str]) -> Board:
    squares: dict[str, list[Square]] = {"Q": [], "x": [], ".": []}
    for row, marks in enumerate(rows):
        if len(marks) != len(rows):
            raise ValueError(f"row {row} has {len(marks)} squares, but the board has {len(rows)} rows")
        for column, mark in enumerate(marks):
            if mark not in squares:
                raise ValueError(f"row {row} has {mark!r}, but a square must be Q, x or .")
            squares[mark].append((row, column))
    return Board(len(rows), squares["Q"], squares["x"])


def _squares(n: int, squares: Iterable[Sequence[int]]) -> tuple[Square, ...]:
    checked = {(whole("a row", row, 0, n - 1), whole("a column", column, 0, n - 1)) for row, column in squares}
    return tuple(sorted(checked))
