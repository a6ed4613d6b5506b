"""N-Queens: n queens on an n × n board, no two in one row, column or diagonal.

>>> from gridlet import queens
>>> print(next(queens.solve(4)))
. Q . .
. . . Q
Q . . .
. . Q .

| To | Use |
|---|---|
| Read boards, and write solutions | `Board`, `read`, `write` |
| List solutions | `solve`, or `Search` to watch it work |
| Count them | `count`, or `count_units` to spread the work over machines |
| Check some queens | `check`, `is_valid`, `attacks`, `conflicts` |
| Finish a board with given queens and blocked squares | `complete`, `completions` |
| Get one solution for a huge n | `place` |
"""

import struct
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self, SupportsIndex, TypeAlias

from . import _core
from ._arguments import MAX_32_BITS, MAX_64_BITS, checked_threads, is_text, whole
from ._values import Drawable, Problem, Value

__all__ = [
    "Board",
    "BoardLike",
    "Completion",
    "Conflict",
    "Reading",
    "Search",
    "Solution",
    "Square",
    "attacks",
    "check",
    "complete",
    "completions",
    "conflicts",
    "count",
    "count_units",
    "is_valid",
    "place",
    "read",
    "solve",
    "unique_from_total",
    "unit_count",
    "write",
]

_MAX_SIZE, _MAX_LISTED_SIZE, _MAX_COUNTED_SIZE = 64, 32, 28
# A huge placement comes in parts, so that Ctrl-C and other threads get their turn.
_ROWS_AT_ONCE = 1 << 18

Square: TypeAlias = tuple[int, int]
"""A row and a column."""


class Solution(tuple[int, ...], Value, Drawable):
    """Each row's column. It is a tuple that prints as a board."""

    __slots__ = ()
    _record = "queens.Solution"

    def __str__(self) -> str:
        return str(_as_board(self)) if len(self) <= _MAX_SIZE else repr(self)

    def to_svg(self) -> str:
        return _native(self).to_svg()

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if len(self) <= _MAX_SIZE else None

    def to_data(self) -> list[int]:
        return list(self)

    @classmethod
    def _build(cls, data: Any) -> Self:
        return cls(data)


@dataclass(frozen=True, init=False)
class Board(Value, Drawable):
    """Any queens on a board of up to 64 rows, and the squares that may hold none.

    It prints as rows of `Q`, `x` and `.`, which every function takes in its place. A queen on a blocked square is `!`.

    >>> print(Board(3, queens=[(0, 1)], blocked=[(2, 2)]))
    . Q .
    . . .
    . . x
    """

    _record = "queens.Board"

    n: int
    queens: tuple[Square, ...]
    blocked: tuple[Square, ...]

    def __init__(self, n: int, queens: Iterable[Sequence[int]] = (), blocked: Iterable[Sequence[int]] = ()) -> None:
        n = whole("n", n, 1, _MAX_SIZE)
        vars(self).update(n=n, queens=_squares(n, queens), blocked=_squares(n, blocked))

    def __str__(self) -> str:
        return "\n".join(map(" ".join, str(_native(self)).split()))

    @classmethod
    def from_data(cls, data: Any) -> Self:
        if isinstance(data, dict):
            data = {key: data[key] for key in ("n", "queens", "blocked") if key in data}
        return super().from_data(data)

    def to_svg(self) -> str:
        return _native(self).to_svg()


BoardLike: TypeAlias = Board | str | bytes | Iterable[SupportsIndex | None] | Iterable[str | list[str]]
"""A `Board`; text that holds one; each row's column, or `None` for no queen; or a list of rows of `Q`, `x` and `.`."""


@dataclass(frozen=True)
class Reading(Value):
    """All that a text holds. If there is no puzzle, there is a problem."""

    _record = "queens.Reading"

    puzzles: tuple[Board, ...]
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class Conflict(Value):
    """The first queen that breaks a rule, after the one that she clashes with. On a blocked square, she is both."""

    _record = "queens.Conflict"

    rule: Literal["row", "column", "diagonal", "blocked"]
    queens: tuple[Square, Square]
    reason: str

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class Completion(Value):
    """How `complete` ended: `solved` has `columns`, and `invalid` has a `conflict`. It is true if it is solved."""

    _record = "queens.Completion"

    verdict: Literal["solved", "unsolvable", "invalid"]
    columns: Solution | None = None
    conflict: Conflict | None = None

    def __bool__(self) -> bool:
        return self.columns is not None

    def _repr_svg_(self) -> str | None:
        return None if self.columns is None else self.columns.to_svg()


def read(text: str | bytes) -> Reading:
    """Reads every board in a text or in a file's bytes, and says what is wrong with each record that is not one.

    A board may be rows of `Q`, `x` and `.` or of 1 and 0, a spreadsheet, JSON, or a list of each row's column.

    >>> read("Monday\\n.Q..\\n....\\n...x\\n....").puzzles
    (Board(n=4, queens=((0, 1),), blocked=((2, 3),)),)
    """
    return Reading._load(_core.QueensBoard.read(text))


def write(solutions: Iterable[Iterable[int]], *, format: str = "rows") -> str:
    """Solutions of up to 64 rows, as the text of one file.

    The formats are the command's: `rows`, `columns`, `cells`, `line`, `json` and `svg`.

    >>> write(solve(4), format="columns")
    '1 3 0 2\\n2 0 3 1\\n'
    """
    checked = [[whole("a column", column, 0, _MAX_SIZE - 1) for column in columns] for columns in solutions]
    return _core.queens_write(checked, format)


def solve(n: int, *, unique: bool = False) -> Iterator[Solution]:
    """The solutions for n from 1 to 32, lazily and in lexicographic order.

    With `unique`, only the first of each class of rotations and reflections.

    >>> list(solve(4))
    [(1, 3, 0, 2), (2, 0, 3, 1)]
    """
    n = whole("n", n, 1, _MAX_LISTED_SIZE)
    batches, split = _core.queens_solutions(n, bool(unique)), struct.Struct(f"{n}B").iter_unpack
    # Not `map`: with no Python code between the results, `list` would hold the GIL and never see Ctrl-C.
    return (Solution(columns) for batch in batches for columns in split(batch))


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
        self._n = whole("n", n, 1, _MAX_LISTED_SIZE)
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
        return _native(self.placement).to_svg()


def count(n: int, *, unique: bool = False, threads: int | None = None) -> int:
    """The number of solutions for n from 1 to 28, counted on all cores unless `threads` says otherwise.

    With `unique`, the number of classes of rotations and reflections.

    >>> count(8), count(8, unique=True)
    (92, 12)
    """
    return _core.queens_count(_counted_size(n), bool(unique), checked_threads(threads))


def unit_count(n: int, *, version: int = 1) -> int:
    """The number of independent units that a count splits into. They are the same everywhere, and in every release.

    There are two versions of the units. Version 2 is faster from n = 17, and most of all on even boards.
    """
    return _core.queens_unit_count(_counted_size(n), whole("version", version, 1, 2))


def count_units(n: int, first: int, end: int, *, version: int = 1, threads: int | None = None) -> int:
    """The share of units `first` to `end - 1`. The shares of all the units of one version add up to `count(n)`.

    Neighbouring units share work, so ranges of a hundred run faster than single ones.

    >>> units = unit_count(12, version=2)
    >>> count_units(12, 0, units // 2, version=2) + count_units(12, units // 2, units, version=2)
    14200
    """
    end = whole("end", end, 0, unit_count(n, version=version))
    return _core.queens_count_units(n, version, whole("first", first, 0, end), end, checked_threads(threads))


def unique_from_total(n: int, total: int) -> int:
    """Turns the number of all solutions into that of the unique ones, in a small part of the time of a count.

    >>> unique_from_total(12, 14200)
    1787
    """
    return _core.queens_unique_from_total(_counted_size(n), whole("total", total, 0, MAX_64_BITS))


def check(board: BoardLike) -> Conflict | None:
    """The first rule that the queens break, if any.

    >>> print(check([0, 4, 2, None, None]))
    the queens at r1c1 and r3c3 share a diagonal
    """
    conflict = _native(board).check()
    return None if conflict is None else Conflict._load(conflict)


def is_valid(board: BoardLike) -> bool:
    """Whether the queens break no rule. Some rows may still be empty.

    >>> is_valid([1, 3, 0, 2]), is_valid([1, None, None, 1])
    (True, False)
    """
    return _native(board).check() is None


def attacks(board: BoardLike) -> list[Square]:
    """The squares under attack, on a board of up to 32 rows. A queen's own is one only if another attacks it.

    >>> attacks([0, None, None])
    [(0, 1), (0, 2), (1, 0), (1, 1), (2, 0), (2, 2)]
    """
    return _native(board).attacks()


def conflicts(board: BoardLike) -> list[Square]:
    """Every queen that is attacked or on a blocked square, on a board of up to 32 rows."""
    return _native(board).conflicts()


def complete(board: BoardLike) -> Completion:
    """Finds a solution that keeps the board's queens and avoids its blocked squares.

    >>> complete(".Q../..../...x/....").columns
    (1, 3, 0, 2)
    """
    return Completion._load(_native(board).complete())


def completions(board: BoardLike) -> Iterator[Solution]:
    """Every solution that `complete` could give, lazily and in no particular order."""
    return (Solution(columns) for columns in _native(board).completions())


def _counted_size(n: int) -> int:
    return whole("n", n, 1, _MAX_COUNTED_SIZE)


def _squares(n: int, squares: Iterable[Sequence[int]]) -> tuple[Square, ...]:
    checked = {(whole("a row", row, 0, n - 1), whole("a column", column, 0, n - 1)) for row, column in squares}
    return tuple(sorted(checked))


def _as_board(board: BoardLike) -> Board:
    if isinstance(board, Board):
        return board
    # The columns of a large solution have printable bytes among them too.
    if is_text(board) and set(board) != set(range(len(board))):
        return Board._load(_core.QueensBoard.read_one(board))
    rows: list[Any] = list(board)
    if rows and all(isinstance(row, str | list) and all(isinstance(mark, str) for mark in row) for row in rows):
        return _as_board("/".join("".join(row).replace(" ", "").strip() for row in rows))
    return Board(len(rows), [(row, column) for row, column in enumerate(rows) if column is not None])


def _native(board: BoardLike) -> _core.QueensBoard:
    board = _as_board(board)
    return _core.QueensBoard(board.n, board.queens, board.blocked)
