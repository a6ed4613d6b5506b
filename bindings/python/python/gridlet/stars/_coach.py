"""Hints and grades."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from .. import _core
from .._svg import BLUE, CELL, CROSS, RED, Drawable
from .._values import Level, Stages, Value
from ._board import Board, BoardLike, as_board, game_of, picture_of, piece_of
from ._text import NAMES

ENGLISH: str = _core.STARS_ENGLISH
"""The coach's own phrasebook, from which to start a translation."""


@dataclass(frozen=True)
class Grade(Value):
    """The hardest technique that a board needs, and its level."""

    level: Level
    technique: str


@dataclass(frozen=True)
class Unit(Value):
    """A row, a column or a region."""

    kind: Literal["row", "column", "region"]
    index: int
    cells: tuple[int, ...]


@dataclass(frozen=True, repr=False)
class Hint(Value, Drawable):
    """A step, a mistake (`wrong-star`, `wrong-cross`) or a star given away (`reveal`). It prints as its text."""

    technique: str
    level: Level
    text: str
    """The result and its reason, which is the last stage."""
    stages: Stages
    placements: tuple[int, ...]
    """The cells that take a star."""
    eliminations: tuple[int, ...]
    """The cells to cross out."""
    mistakes: tuple[int, ...]
    """The cells whose star or cross is wrong."""
    cells: tuple[int, ...]
    """The cells that make the pattern."""
    focus: tuple[Unit, ...]
    """Where to look."""
    cover: tuple[Unit, ...]
    """The units that the focus is counted against, or those in which a chain ends."""
    puzzle: Board
    """The game before the step."""

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Hint {self.technique}: {self.text}>"

    def to_svg(self) -> str:
        board, picture = self.puzzle, picture_of(self.puzzle)
        shown = {cell for unit in self.focus + self.cover for cell in unit.cells}
        shown.update(self.cells, self.placements, self.eliminations, self.mistakes)
        picture.fill((cell for cell in range(len(board.regions)) if cell not in shown), "white", opacity=0.6)
        for region in range(board.size):
            x, y = picture.corner(board.regions.index(region))
            picture.add("text", NAMES[region], x=x + 19, y=y + 30, font_size=27)
        for cells, colour in ((self.cells, BLUE), (self.mistakes, RED)):
            for x, y in map(picture.corner, cells):
                picture.add(
                    "circle", cx=x + CELL // 2, cy=y + CELL // 2, r=40, fill="none", stroke=colour, stroke_width=5
                )
        picture.stamp(self.placements, piece_of(board), BLUE)
        picture.stamp(self.eliminations, CROSS, RED)
        return picture.to_svg(self.text)


def hint(board: BoardLike, *, phrases: str = "") -> Hint | None:
    """The first hint of `explain`, or `None` if the game is won."""
    return next(explain(board, phrases=phrases), None)


def explain(board: BoardLike, *, phrases: str = "") -> Iterator[Hint]:
    """Every step from the game as it stands to its solution, lazily. The player's mistakes come first.

    `phrases` are lines of `key=template` that replace the `ENGLISH`, such as `region-names=red,blue,green`. A board
    with no solution raises `NotUniqueError`. If it has several, the steps lead to one of them.

    >>> [step.technique for step in explain("AAAAAA/AAAAAB/CCAAAB/CCDDBB/CEEDDB/EEEFFB")][:1]
    ['region-in-line']
    """
    start = as_board(board)
    steps = _core.StarsHints(game_of(start), phrases.removeprefix("\ufeff"))

    def with_their_boards(game: Board) -> Iterator[Hint]:
        for data in steps:
            step = Hint.from_data(data | {"puzzle": str(game)})
            yield step
            game = follow(game, step)

    return with_their_boards(start)


def follow(board: BoardLike, hint: Hint) -> Board:
    """The game after the player has done what a hint says."""
    board = as_board(board)
    placed, crossed = {*board.placed, *hint.placements}, {*board.crossed, *hint.eliminations}
    (placed if hint.technique == "wrong-star" else crossed).difference_update(hint.mistakes)
    return Board(board, placed=placed, crossed=crossed)


def grade(board: BoardLike) -> Grade:
    """How hard the empty board is. Unless it has exactly one solution, this raises `NotUniqueError`.

    >>> grade("AAAAAA/AAAAAB/CCAAAB/CCDDBB/CEEDDB/EEEFFB")
    Grade(level='medium', technique='crowding')
    """
    return Grade(*_core.stars_grade(game_of(board)))
