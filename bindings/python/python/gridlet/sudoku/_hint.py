"""A hint as data, and as a picture."""

from dataclasses import dataclass
from typing import NamedTuple

from .._svg import BLUE, RED, Drawable
from .._values import Level, Stages, Value
from ._draw import Figure
from ._puzzle import Grid, House, Puzzle, houses

_HOUSE, _COVER = "#dfeafa", "#efefe8"
_PATTERN, _SECOND, _PLACED, _STRUCK = "#8fc1f7", "#dcb8f0", "#7fdc8b", "#ff8f87"
_PURPLE = "#8e44ad"


class Candidate(NamedTuple):
    """A digit in a cell."""

    cell: int
    digit: int


@dataclass(frozen=True)
class Unit(Value):
    """Candidates of which exactly one is true: the digits of a `cell`, or the places for a `digit` in a `house`."""

    cell: int | None = None
    house: House | None = None
    digit: int | None = None


@dataclass(frozen=True)
class Link(Value):
    """One line of a chain's proof: that a digit in a cell is true or false, and why.

    Links read like an indented text. A `supposed` one opens a branch one deeper, which a shallower link closes by
    drawing a conclusion from it. The links of depth 0 are the result.
    """

    cell: int
    digit: int
    true: bool
    depth: int
    reason: str
    """One of `supposed`, `excluded`, `last`, `no-room`, `no-sum`, `contradiction`, `cases`, `ends` and `cycle`."""
    from_: tuple[Candidate, ...]
    """The candidates that it rests on."""
    units: tuple[Unit, ...]
    """The units that it rests on."""
    cause: Candidate | None
    """The candidate that it follows directly, for an arrow to start from."""


@dataclass(frozen=True, repr=False)
class Hint(Value, Drawable):
    """A step, a mistake (`wrong-entry`, `wrong-note`) or a cell given away (`reveal`). It prints as its text."""

    technique: str
    level: Level
    score: float
    """On Sudoku Explainer's scale."""
    text: str
    """The result and its reason, which is the last stage."""
    stages: Stages
    placements: tuple[Candidate, ...]
    """The digits to write in."""
    eliminations: tuple[Candidate, ...]
    """The candidates to strike out."""
    pattern: tuple[Candidate, ...]
    """The candidates that make the pattern. For a mistake, the wrong entry or the digit wrongly struck out."""
    extras: tuple[Candidate, ...]
    """The candidates that spoil it: a fish's fins, or the ways out of a deadly pattern."""
    helpers: tuple[Candidate, ...]
    """The candidates outside it that the argument needs too."""
    houses: tuple[House, ...]
    """Where to look."""
    covers: tuple[House, ...]
    """The houses that the pattern reaches into, such as the crossing lines of a fish."""
    cage: int | None
    """The place in `Puzzle.cages` of the cage that it is about."""
    links: tuple[Link, ...]
    """The whole proof of a chain."""
    puzzle: Puzzle
    """The game before the step, without the player's mistakes, and with every cell's candidates as its notes."""

    @property
    def digits(self) -> Grid:
        """The board before the step."""
        return self.puzzle.digits

    @property
    def candidates(self) -> list[tuple[int, ...]]:
        """Each cell's candidates before the step. A filled cell has none."""
        every_digit = tuple(range(1, self.puzzle.size + 1))
        notes = (every_digit if digits is None else digits for digits in self.puzzle.notes)
        return [() if digit else left for digit, left in zip(self.digits, notes, strict=True)]

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Hint {self.technique}: {self.text}>"

    def to_svg(self) -> str:
        """The step on its board. Solid arrows lead to true candidates, and dashed ones to false."""
        is_wrong_entry = self.technique == "wrong-entry"
        # Nested links would bury the outermost ones.
        links = [link for link in self.links if link.depth == 1]
        game = self.puzzle.with_entry(*self.pattern[0]) if is_wrong_entry else self.puzzle
        figure = Figure(game, houses(game), self.candidates)
        if not links:
            figure.picture.fill({cell for house in self.covers for cell in house.cells}, _COVER)
            figure.picture.fill({cell for house in self.houses for cell in house.cells}, _HOUSE)
        if is_wrong_entry:
            figure.picture.fill((cell for cell, _ in self.pattern), _STRUCK)
        else:
            for candidate, colour in self._tints(links).items():
                x, y, height = figure.spot(*candidate)
                figure.picture.add("circle", cx=x, cy=y, r=height // 2, fill=colour)
        figure.draw()
        for link in links:
            _draw_link(figure, link)
        for candidate in self.eliminations:
            x, y, height = figure.spot(*candidate)
            half = height // 3
            figure.picture.add("path", d=f"M{x - half} {y + half}L{x + half} {y - half}", stroke=RED, stroke_width=2)
        return figure.picture.to_svg(self.text)

    def _tints(self, links: list[Link]) -> dict[Candidate, str]:
        return (
            {Candidate(link.cell, link.digit): _PATTERN if link.true else _SECOND for link in links}
            | dict.fromkeys(self.pattern, _PATTERN)
            | dict.fromkeys(self.extras + self.helpers, _SECOND)
            | dict.fromkeys(self.placements, _PLACED)
            | dict.fromkeys(self.eliminations, _STRUCK)
        )


def _draw_link(figure: Figure, link: Link) -> None:
    """A ring around a supposition, or an arrow that bows to one side, so as to miss the marks in a line."""
    x, y, height = figure.spot(link.cell, link.digit)
    radius = height / 2
    if link.reason == "supposed":
        figure.picture.add("circle", cx=x, cy=y, r=radius + 1, fill="none", stroke="black", stroke_width=2.5)
    if link.cause is None:
        return
    source, target = complex(*figure.spot(*link.cause)[:2]), complex(x, y)
    bow = (source + target) / 2 - _unit(target - source) * 1j * (2 * radius + abs(target - source) / 16)
    backwards = _unit(bow - target) * radius
    start, tip, neck = source + _unit(bow - source) * radius, target + backwards, target + backwards * 1.8
    barb = backwards * 0.36j
    colour, dashes = (BLUE, "none") if link.true else (_PURPLE, "8 5")
    shaft = f"M{_point(start)}Q{_point(bow)} {_point(neck)}"
    figure.picture.add("path", d=shaft, fill="none", stroke=colour, stroke_width=2.5, stroke_dasharray=dashes)
    figure.picture.add("path", d=f"M{_point(tip)}L{_point(neck + barb)}L{_point(neck - barb)}z", fill=colour)


def _unit(direction: complex) -> complex:
    return direction / (abs(direction) or 1)


def _point(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
