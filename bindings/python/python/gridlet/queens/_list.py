"""Listing solutions."""

from collections.abc import Iterator
from typing import Literal

from .. import _core
from .._arguments import MAX_32_BITS, MAX_64_BITS, whole
from .._svg import Drawable
from ._board import Solution, as_board

MAX_LISTED_SIZE = 32
# A huge placement comes in parts, so that Ctrl-C and other threads get their turn.
_ROWS_AT_ONCE = 1 << 18


def solve(n: int, *, unique: bool = False) -> Iterator[Solution]:
    """The solutions for n from 1 to 32, lazily and in lexicographic order.

    With `unique`, only the first of each class of rotations and reflections.

    >>> list(solve(4))
    [(1, 3, 0, 2), (2, 0, 3, 1)]
    """
    search = _core.QueensSearch(whole("n", n, 1, MAX_LISTED_SIZE), bool(unique))
    # Not `map`: with no Python code between the results, `list` would hold the GIL and never see Ctrl-C.
    return (Solution(columns) for columns in search)


def place(n: int) -> Solution | None:
    """One solution by formula, with no search, for any n that memory holds. There is none for 2 and 3.

    >>> place(8)
    (1, 3, 5, 7, 2, 0, 6, 4)
    """
    n = whole("n", n, 1, MAX_32_BITS)
    columns: list[int] = []
    for first in range(0, n, _ROWS_AT_ONCE):
        columns += _core.queens_place(n, first, min(first + _ROWS_AT_ONCE, n)) or []
    return Solution(columns) if columns else None


class Search(Drawable):
    """The search of `solve`, a move at a time, for showing it at work.

    >>> search = Search(4)
    >>> search.step(), search.placement
    ('paused', (0, None, None, None))
    >>> search.step(1000), search.placement
    ('solution', (1, 3, 0, 2))
    """

    def __init__(self, n: int, *, unique: bool = False) -> None:
        self._n = whole("n", n, 1, MAX_LISTED_SIZE)
        self._search = _core.QueensSearch(self._n, bool(unique))
        self._columns = b""

    @property
    def placement(self) -> tuple[int | None, ...]:
        """Each row's column after the last step, or `None` where no queen stands."""
        return (*self._columns, *[None] * (self._n - len(self._columns)))

    def step(self, budget: int = 1) -> Literal["paused", "solution", "finished"]:
        """Tries a queen or takes one back, `budget` times or until there is a solution, and says why it stopped."""
        end, self._columns = self._search.step(whole("budget", budget, 1, MAX_64_BITS))
        return end

    def to_svg(self) -> str:
        return as_board(self.placement).to_svg()
