"""A board with a game in progress."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

from .._arguments import whole
from .._squares import row_masks
from .._svg import CROSS, CROWN, INK, STAR, Drawable, Picture
from .._values import Problem, Value, expect
from ._text import MAX_SIZE, fields_of, flattened, records, text_of

MAX_STARS = 6


@dataclass(frozen=True, init=False, repr=False)
class Board(Value, Drawable):
    """A board of up to 32 × 32, and the player's marks. Its text holds all of it.

    `regions` is a text, a list of rows or a list of cells, in which cells with the same label form a region. Labels
    are numbered in sorted order, and the coach calls the regions A, B, C and so on. The other arguments replace what
    a text or another board says.

    >>> board = Board("AABB/ACBB/CCDB/CDDD")
    >>> Board(board, placed=[1], crossed=[0, 2])
    Board('AABB/ACBB/CCDB/CDDD marks=x*x./..../..../....')
    """

    size: int
    stars: int
    """How many each row, column and region needs: 1 to 6, and by default 1."""
    regions: tuple[int, ...]
    """Each cell's region."""
    placed: tuple[int, ...]
    """The cells where the player has put a star."""
    crossed: tuple[int, ...]
    """The cells that the player has crossed out."""

    def __init__(
        self,
        regions: "BoardLike",
        *,
        stars: int | None = None,
        placed: Iterable[int] | None = None,
        crossed: Iterable[int] | None = None,
    ) -> None:
        base = _fields(regions)
        size, numbers = _numbered(base["labels"])
        vars(self).update(
            size=size,
            stars=whole("stars", base.get("stars", 1) if stars is None else stars, 1, MAX_STARS),
            regions=numbers,
            placed=checked_cells(size, base.get("placed", ()) if placed is None else placed),
            crossed=checked_cells(size, base.get("crossed", ()) if crossed is None else crossed),
        )

    def __str__(self) -> str:
        return text_of(self.regions, self.stars, self.placed, self.crossed)

    def __repr__(self) -> str:
        return f"Board({str(self)!r})"

    def to_data(self) -> str:
        return str(self)

    @classmethod
    def from_data(cls, data: Any) -> Self:
        return cls(expect(str, data))

    def to_svg(self) -> str:
        return picture_of(self).to_svg()


BoardLike: TypeAlias = Board | str | Iterable[Hashable] | Iterable[Iterable[Hashable]]
"""A `Board`, its text, or its regions' labels as rows or as cells."""


@dataclass(frozen=True)
class Reading(Value):
    """All that a text holds. If there is no puzzle, there is a problem."""

    puzzles: tuple[Board, ...]
    problems: tuple[Problem, ...]


def read(text: str, *, stars: int | None = None) -> Reading:
    """Reads boards that are each one line, or rows of labels with or without spaces and commas between them.

    Titles are skipped, as are lines that start with `# ` or `//`. Rows that make no board are a problem.
    """
    boards, problems = [], []
    for line, record in records(text):
        try:
            boards.append(Board(record, stars=stars))
        except ValueError as error:
            problems.append(Problem(line, str(error)))
    if not boards and not problems:
        problems.append(Problem(1, "the text has no board"))
    return Reading(tuple(boards), tuple(problems))


def as_board(board: BoardLike) -> Board:
    return board if isinstance(board, Board) else Board(board)


def game_of(board: BoardLike) -> dict[str, Any]:
    """A board as the native half takes it."""
    board = as_board(board)
    return vars(board) | {
        "placed": row_masks(board.size, (divmod(cell, board.size) for cell in board.placed)),
        "crossed": row_masks(board.size, (divmod(cell, board.size) for cell in board.crossed)),
    }


def checked_cells(size: int, cells: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted({whole("a cell", cell, 0, size * size - 1) for cell in cells}))


def picture_of(board: Board) -> Picture:
    picture = Picture(board.size)
    for region in range(board.size):
        picture.fill((cell for cell, its in enumerate(board.regions) if its == region), _pastel(region))
    picture.rule(board.regions)
    picture.stamp(board.crossed, CROSS, INK)
    picture.stamp(board.placed, piece_of(board))
    return picture


def piece_of(board: Board) -> str:
    return CROWN if board.stars == 1 else STAR


def _pastel(region: int) -> str:
    """Hues step by the golden angle, so that any number of them stay apart."""
    middle, swing = [(215, 40), (190, 50), (230, 25)][region // 5 % 3]
    channels = (middle + swing * math.cos(math.radians(region * 137.508 - peak)) for peak in (0, 120, 240))
    return "#" + bytes(map(int, channels)).hex()


def _fields(board: BoardLike) -> dict[str, Any]:
    if isinstance(board, Board):
        return vars(board) | {"labels": board.regions}
    if isinstance(board, str):
        return fields_of(board)
    items: list[Any] = list(board)
    # A string is a row if it is as long as one, and otherwise a label.
    are_rows = any(len(item) == len(items) if isinstance(item, str) else isinstance(item, Iterable) for item in items)
    return {"labels": flattened([list(row) for row in items]) if are_rows else items}


def _numbered(labels: list[Hashable]) -> tuple[int, tuple[int, ...]]:
    size = math.isqrt(len(labels))
    if size * size != len(labels) or not 1 <= size <= MAX_SIZE:
        raise ValueError(f"{len(labels)} cells make no square board from 1x1 to {MAX_SIZE}x{MAX_SIZE}")
    # Shorter first, so that 10 comes after 9.
    names = sorted(set(labels), key=lambda label: (len(str(label)), str(label)))
    if len(names) != size:
        raise ValueError(f"a {size}x{size} board needs {size} regions, not {len(names)}")
    return size, tuple(map(names.index, labels))
