"""Puzzles and grids. A puzzle is held as its line, which the core has checked and written in one standard way."""

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any, Literal, NamedTuple, Self, TypeAlias, cast, overload

from .. import _core
from .._arguments import whole
from .._svg import Drawable
from .._values import Problem, Value, expect
from . import _text
from ._draw import Figure
from ._line import WRITERS, Rule, fields_of, join, read_cells, split
from ._symbols import to_digits, to_symbols

GridLike: TypeAlias = str | Iterable[Any]
DigitSets: TypeAlias = tuple[tuple[int, ...] | None, ...]


class Cage(NamedTuple):
    """A killer cage: cells that repeat no digit and add up to a sum."""

    sum: int
    cells: tuple[int, ...]


@dataclass(frozen=True)
class House(Value):
    """Cells that hold every digit once. The kind `house` is one that a puzzle lists by its cells."""

    kind: Literal["row", "column", "box", "region", "diagonal", "window", "house"]
    index: int
    """Its place among the houses of its kind."""
    cells: tuple[int, ...]


class Grid(Value, Drawable, Sequence[int]):
    """A digit for each cell in reading order, with 0 for a blank. It prints as one line.

    >>> grid = Grid("2143342143121234")
    >>> grid[6], grid[1, 2], grid.rows[1]
    (2, 2, [3, 4, 2, 1])
    """

    # `_puzzle` is the line of the puzzle that it answers, if that is known. It is only for drawing.
    __slots__ = ("_digits", "_puzzle")

    def __init__(self, cells: GridLike) -> None:
        self._digits: bytes = to_digits(_fields(cells)["givens"])
        self._puzzle: str | None = None

    @property
    def size(self) -> int:
        """The side of the grid."""
        return math.isqrt(len(self._digits))

    @property
    def rows(self) -> list[list[int]]:
        """The digits as new nested lists."""
        return [list(self._digits[first : first + self.size]) for first in range(0, len(self), self.size)]

    def __len__(self) -> int:
        return len(self._digits)

    def __iter__(self) -> Iterator[int]:
        return iter(self._digits)

    @overload
    def __getitem__(self, cell: int | tuple[int, int]) -> int: ...
    @overload
    def __getitem__(self, cell: slice) -> tuple[int, ...]: ...
    def __getitem__(self, cell: int | tuple[int, int] | slice) -> int | tuple[int, ...]:
        if isinstance(cell, tuple):
            row, column = (range(self.size)[index] for index in cell)
            return self._digits[row * self.size + column]
        return tuple(self._digits[cell]) if isinstance(cell, slice) else self._digits[cell]

    def __eq__(self, other: object) -> bool:
        return self._digits == other._digits if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._digits)

    def __str__(self) -> str:
        return to_symbols(self._digits)

    def __repr__(self) -> str:
        return f"Grid('{self}')"

    def __reduce__(self) -> tuple[Any, ...]:
        return Grid, (self._digits,)

    def to_data(self) -> str:
        return str(self)

    @classmethod
    def from_data(cls, data: Any) -> Self:
        return cls(list(expect(str, data)))

    def to_svg(self) -> str:
        if self._puzzle is None:
            return Puzzle(self, box=_core.sudoku_usual_box(self.size)).to_svg()
        return Puzzle(self._puzzle, entries=self).to_svg()


def grid_of(digits: bytes, puzzle: str | None = None) -> Grid:
    """A grid from digits that need no check."""
    grid = object.__new__(Grid)
    grid._digits, grid._puzzle = digits, puzzle
    return grid


class Puzzle(Value, Drawable):
    """A Sudoku of any size and rules, with a game in progress. It prints as a line that holds all of it.

    The first argument is a puzzle in any form, or nothing for a blank grid. The others replace its parts, and are
    also its attributes. A jigsaw's `regions` are a label for each cell. The size follows from the cells, and the
    usual boxes are the squarest that are no taller than wide.

    >>> killer = Puzzle(size=4, rules=["diagonal"], cages=[(3, [0, 1])])
    >>> Puzzle(killer, givens=[1] + [0] * 15)
    Puzzle('box=2x2 givens=1............... rules=diagonal cages=3:0,1')
    """

    __slots__ = ("_line",)

    def __init__(
        self,
        puzzle: "PuzzleLike | None" = None,
        *,
        size: int | None = None,
        box: tuple[int, int] | None = None,
        regions: str | Iterable[Hashable] | Iterable[Iterable[Hashable]] | None = None,
        rules: Rule | Iterable[Rule] | None = None,
        houses: Iterable[Iterable[int]] | None = None,
        cages: Iterable[tuple[int, Iterable[int]]] | None = None,
        givens: GridLike | None = None,
        marks: Iterable[Iterable[int] | None] | None = None,
        entries: GridLike | None = None,
        notes: Iterable[Iterable[int] | None] | None = None,
    ) -> None:
        fields = {} if puzzle is None else _fields(puzzle)
        parts = {
            "size": size,
            "box": box,
            "regions": regions,
            "rules": rules,
            "houses": houses,
            "cages": cages,
            "givens": givens,
            "marks": marks,
            "entries": entries,
            "notes": notes,
        }
        fields |= {key: WRITERS[key](part) for key, part in parts.items() if part is not None}
        self._line = join(fields)

    @property
    def size(self) -> int:
        """The side of the grid, which is also its highest digit."""
        return math.isqrt(len(self._field("givens")))

    @property
    def box(self) -> tuple[int, int] | None:
        """A box's width and height, or `None` for a jigsaw. A side of 1 leaves a Latin square."""
        width, height = map(int, (self._field("box") or "3x3").split("x"))
        return None if self.regions else (width, height)

    @property
    def regions(self) -> tuple[int, ...] | None:
        """Each cell's region in a jigsaw, and otherwise `None`."""
        return tuple(map(ascii_lowercase.index, self._field("regions"))) or None

    @property
    def rules(self) -> tuple[Rule, ...]:
        """The named rules beyond rows, columns and boxes."""
        return cast(tuple[Rule, ...], tuple(self._items("rules", ",")))

    @property
    def houses(self) -> tuple[tuple[int, ...], ...]:
        """Further houses, each of which holds every digit once."""
        return tuple(map(read_cells, self._items("houses", ";")))

    @property
    def cages(self) -> tuple[Cage, ...]:
        """Killer cages. They do not overlap, and need not cover the grid."""
        cages = (cage.split(":") for cage in self._items("cages", ";"))
        return tuple(Cage(int(total), read_cells(cells)) for total, cells in cages)

    @property
    def givens(self) -> Grid:
        """The setter's digits."""
        return grid_of(to_digits(self._field("givens")))

    @property
    def marks(self) -> DigitSets:
        """The digits that the setter allows in each cell, or `None` for all. They are part of the puzzle."""
        return self._digit_sets("marks")

    @property
    def entries(self) -> Grid:
        """The player's digits. They change no solution."""
        return grid_of(to_digits(self._field("entries")) or bytes(self.size**2))

    @property
    def notes(self) -> DigitSets:
        """The digits that the player has not struck out of each cell, or `None` for all."""
        return self._digit_sets("notes")

    @property
    def digits(self) -> Grid:
        """What the board shows: the givens and the entries together."""
        return grid_of(bytes(map(max, self.givens, self.entries)), self._line)

    def with_entry(self, cell: int, digit: int) -> "Puzzle":
        """The game after the player writes a digit in a cell, or clears it with 0."""
        entries = list(self.entries)
        entries[whole("cell", cell, 0, len(entries) - 1)] = whole("digit", digit, 0, self.size)
        return Puzzle(self, entries=entries)

    def __eq__(self, other: object) -> bool:
        return self._line == other._line if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._line)

    def __str__(self) -> str:
        return self._line

    def __repr__(self) -> str:
        return f"Puzzle('{self}')"

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzle, (self._line,)

    def to_data(self) -> str:
        return self._line

    @classmethod
    def from_data(cls, data: Any) -> Self:
        return cls(expect(str, data))

    def to_svg(self) -> str:
        return Figure(self, houses(self)).to_svg()

    def _field(self, key: str) -> str:
        return split(self._line).get(key, "")

    def _items(self, key: str, separator: str) -> list[str]:
        return self._field(key).split(separator) if self._field(key) else []

    def _digit_sets(self, key: str) -> DigitSets:
        sets = self._items(key, ",") or ["."] * self.size**2
        return tuple(None if symbols == "." else tuple(to_digits(symbols)) for symbols in sets)


PuzzleLike: TypeAlias = Puzzle | GridLike
"""A `Puzzle`; text that holds one; or its cells or its rows, in lists or an array.

A cell is a digit or its symbol, such as `5` or `"5"`. A blank is `0`, `"."`, `""`, `None` or `-1`.
"""


@dataclass(frozen=True)
class Reading(Value):
    """All that a text holds. If there is no puzzle, there is a problem."""

    puzzles: tuple[Puzzle, ...]
    problems: tuple[Problem, ...]


def read(text: str) -> Reading:
    """Reads every puzzle in a text, and says what is wrong with each record that is not one.

    A 9 × 9 puzzle may be a line among other fields, rows, a framed grid, a spreadsheet, JSON or source code. Other
    sizes may be one line or rows, with `A` or `10` for ten, and a 16 × 16 grid may be in hex or in letters. Any
    other rules come as a puzzle line.

    >>> read("1... ..2. .3.. ...4\\n" + "7" * 80)
    Reading(puzzles=(Puzzle('box=2x2 givens=1.....2..3.....4'),), problems=(Problem(line=2, message=...),))
    """
    puzzles, problems = [], []
    for record in _text.records(expect(str, text)):
        if isinstance(record, Problem):
            problems.append(record)
            continue
        try:
            puzzles.append(Puzzle(record.text))
        except ValueError as error:
            problems.append(Problem(record.line, str(error)))
    return Reading(tuple(puzzles), tuple(problems))


def houses(puzzle: PuzzleLike) -> list[House]:
    """Every house: the rows, the columns, the boxes or regions, and then any others."""
    return [House.from_data(house) for house in _core.sudoku_houses(line_of(puzzle))]


def regions(puzzle: PuzzleLike) -> list[int]:
    """Each cell's box, or its region in a jigsaw."""
    pieces = (house for house in houses(puzzle) if house.kind in ("box", "region"))
    return [index for _, index in sorted((cell, house.index) for house in pieces for cell in house.cells)]


def line_of(puzzle: PuzzleLike) -> str:
    """A puzzle as the native half takes it."""
    if isinstance(puzzle, str) and _core.sudoku_is_classic(puzzle):
        return puzzle
    return puzzle._line if isinstance(puzzle, Puzzle) else join(_fields(puzzle))


def _fields(puzzle: PuzzleLike) -> dict[str, str]:
    if isinstance(puzzle, Puzzle):
        return dict(split(puzzle._line))
    return {"givens": str(puzzle)} if type(puzzle) is Grid else fields_of(puzzle)
