"""Draws a puzzle of any rules as it would be printed."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from .._svg import BLUE, CELL, INK, Picture
from ._symbols import SYMBOLS

if TYPE_CHECKING:
    from ._puzzle import House, Puzzle

_WINDOW = "#e2e2e2"
# For the houses that a puzzle lists, in turn.
_HOUSES = ("#cfe3f7", "#f9dcc4", "#d5ecd0", "#f6d3e0", "#fbf2b8", "#e0d7f3", "#c9eeea", "#e8dccb", "#e4e4e4")
_UNSEEN_RULES = ("anti-knight", "anti-king", "non-consecutive")
# How far inside its cells a cage's outline runs.
_INSET = 9


class Figure:
    """A puzzle's picture. Backgrounds can be added to `picture` before `draw`, and anything else after it."""

    def __init__(self, puzzle: "Puzzle", houses: Sequence["House"], marks: Sequence[Sequence[int]] = ()) -> None:
        self._puzzle, self._houses, self._size, self._cages = puzzle, houses, puzzle.size, puzzle.cages
        self._marks = marks or list(_pencil_marks(puzzle))
        self.picture = Picture(self._size, cell_pixels=56 if self._cages or any(self._marks) else 40)
        for house in houses:
            if house.kind in ("window", "house"):
                colour = _WINDOW if house.kind == "window" else _HOUSES[house.index % len(_HOUSES)]
                self.picture.fill(house.cells, colour)

    def to_svg(self) -> str:
        self.draw()
        return self.picture.to_svg(", ".join(rule for rule in self._puzzle.rules if rule in _UNSEEN_RULES))

    def draw(self) -> None:
        picture, side = self.picture, self._size * CELL
        if "diagonal" in self._puzzle.rules:
            picture.add("path", d=f"M0 0L{side} {side}M{side} 0L0 {side}", stroke="#b4b4b4", stroke_width=4)
        for cage in self._cages:
            self._draw_cage(cage.sum, cage.cells)
        pieces = {
            cell: house.index for house in self._houses if house.kind in ("box", "region") for cell in house.cells
        }
        picture.rule([pieces[cell] for cell in range(self._size**2)])
        for cell, (given, digit) in enumerate(zip(self._puzzle.givens, self._puzzle.digits, strict=True)):
            if digit:
                self.write(cell, digit, INK if given else BLUE)
                continue
            for mark in self._marks[cell]:
                x, y, height = self.spot(cell, mark)
                picture.add("text", SYMBOLS[mark], x=x, y=y + height * 3 // 10, font_size=height * 5 // 6, fill="#444")

    def write(self, cell: int, digit: int, colour: str) -> None:
        x, y = self.picture.corner(cell)
        self.picture.add("text", SYMBOLS[digit], x=x + CELL // 2, y=y + 72, font_size=62, fill=colour)

    def spot(self, cell: int, digit: int) -> tuple[int, int, int]:
        """The centre of a pencil mark, and the height of the room that it has."""
        columns = math.isqrt(self._size - 1) + 1
        # Cages need room for their outlines, and above for their sums.
        margin, above = (12, 27) if self._cages else (5, 5)
        width, height = (CELL - 2 * margin) // columns, (CELL - margin - above) // math.ceil(self._size / columns)
        (left, top), (row, column) = self.picture.corner(cell), divmod(digit - 1, columns)
        return left + margin + column * width + width // 2, top + above + row * height + height // 2, min(width, height)

    def _draw_cage(self, total: int, cells: Sequence[int]) -> None:
        x, y = self.picture.corner(min(cells))
        outline = "".join(_outline(map(self.picture.corner, cells)))
        self.picture.add("path", d=outline, fill="none", stroke="#333", stroke_width=2, stroke_dasharray="6 4")
        self.picture.add("rect", x=x + 4, y=y + 4, width=13 * len(str(total)) + 6, height=24, fill="white")
        self.picture.add("text", str(total), x=x + 6, y=y + 24, font_size=23, text_anchor="start")


def _pencil_marks(puzzle: "Puzzle") -> Iterator[Sequence[int]]:
    """The digits that each cell shows. One from which none is struck out shows none."""
    for marks, notes in zip(puzzle.marks, puzzle.notes, strict=True):
        yield (notes or ()) if marks is None else [digit for digit in marks if notes is None or digit in notes]


def _outline(corners: Iterable[tuple[int, int]]) -> Iterator[str]:
    """The strokes just inside the edge of the cells that have these corners."""
    half = CELL // 2
    centres = [complex(x + half, y + half) for x, y in corners]
    for centre in centres:
        for outwards in (1, 1j, -1, -1j):
            if centre + outwards * CELL in centres:
                continue
            for command, along in (("M", outwards * 1j), ("L", outwards * -1j)):
                # At this end the outline turns inwards, turns outwards, or runs straight on.
                if centre + along * CELL not in centres:
                    reach = half - _INSET
                else:
                    reach = half + _INSET if centre + (along + outwards) * CELL in centres else half
                end = centre + outwards * (half - _INSET) + along * reach
                yield f"{command}{end.real:.0f} {end.imag:.0f}"
