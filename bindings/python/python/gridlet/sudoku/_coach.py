"""Hints, grades and ratings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from .. import _core
from .._arguments import choice
from .._values import LEVELS, Level, Value
from ._hint import Hint
from ._puzzle import Puzzle, PuzzleLike, line_of

ENGLISH: str = _core.SUDOKU_ENGLISH
"""The coach's own phrasebook, from which to start a translation."""

TECHNIQUES: Mapping[str, Level] = MappingProxyType(dict(_core.sudoku_techniques()))
"""The level of each technique that a hint can use, in the order that hints try them."""


@dataclass(frozen=True)
class Grade(Value):
    """How hard a puzzle is for a person."""

    level: Level
    score: float
    """That of the hardest step, on Sudoku Explainer's scale."""
    technique: str | None
    """That of the hardest step: `reveal` if none that the grader knows is enough, and `None` for a full grid."""


@dataclass(frozen=True)
class Rating(Value):
    """A puzzle's place on Sudoku Explainer's scale."""

    rating: float
    technique: str | None
    """That of the hardest step, or `None` for a full grid. With `reveal`, the rating is only a lower bound."""
    techniques: tuple[str, ...]
    """All that were used."""


def hint(
    puzzle: PuzzleLike,
    *,
    techniques: Level | Iterable[str] = "extreme",
    every_step: bool = False,
    quick: bool = False,
    phrases: str = "",
) -> Hint | None:
    """The first hint of `explain`, or `None` if the game is won.

    >>> hint(".1....2..3....3.").stages.technique
    'Look for a hidden single in box 1.'
    """
    return next(explain(puzzle, techniques=techniques, every_step=every_step, quick=quick, phrases=phrases), None)


def explain(
    puzzle: PuzzleLike,
    *,
    techniques: Level | Iterable[str] = "extreme",
    every_step: bool = False,
    quick: bool = False,
    phrases: str = "",
) -> Iterator[Hint]:
    """Every step from the game as it stands to its solution, lazily. The player's mistakes come first.

    A puzzle with no solution raises `NotUniqueError`. If it has several, the steps lead to one of them.

    Args:
        puzzle: With the player's `entries` and `notes`, if there are any.
        techniques: A level and the easier ones, or names from `TECHNIQUES`. Where they fail, a cell is revealed.
        every_step: Keep the steps that the next placement does not need.
        quick: Take the first chain that is found, not the shortest. The hardest puzzles then take seconds, not minutes.
        phrases: Lines of `key=template` that replace the `ENGLISH`.
    """
    if isinstance(techniques, str):
        hardest = LEVELS.index(choice("techniques, unless a list,", techniques, LEVELS))
        techniques = [name for name, level in TECHNIQUES.items() if LEVELS.index(level) <= hardest]
    names = [choice("a technique", name, TECHNIQUES) for name in techniques]
    steps = _core.SudokuHints(line_of(puzzle), names, bool(every_step), bool(quick), phrases.removeprefix("\ufeff"))
    return (Hint.from_data(step) for step in steps)


def follow(puzzle: PuzzleLike, hint: Hint) -> Puzzle:
    """The game after the player has done what a hint says."""
    game = Puzzle(puzzle)
    entries, notes = list(game.entries), list(game.notes)
    for cell, digit in hint.pattern:
        if hint.technique == "wrong-entry":
            entries[cell] = 0
        elif hint.technique == "wrong-note" and (left := notes[cell]) is not None:
            notes[cell] = tuple({*left, digit})
    for cell, digit in hint.placements:
        entries[cell] = digit
    for cell, digit in hint.eliminations:
        notes[cell] = tuple(other for other in notes[cell] or hint.candidates[cell] if other != digit)
    return Puzzle(game, entries=entries, notes=notes)


def grade(puzzle: PuzzleLike) -> Grade:
    """How hard a puzzle is from its givens. Unless it has exactly one solution, this raises `NotUniqueError`.

    It is quick. For a classic puzzle it knows no chains, and scores all that need them 7.0: `rate` tells those apart.

    >>> grade(".1....2..3....3.")
    Grade(level='easy', score=1.2, technique='hidden-single-box')
    """
    return Grade(**_core.sudoku_grade(line_of(puzzle)))


def rate(puzzle: PuzzleLike) -> Rating:
    """Rates a puzzle from its givens. Unless it has exactly one solution, this raises `NotUniqueError`.

    >>> rate("..6......2...3.8.77...943...1.6.....3.2..8...4.7...1.....78...2..3.21.4......3..1").rating
    8.9
    """
    return Rating.from_data(_core.sudoku_rate(line_of(puzzle)))
