"""Solving, counting and listing. The player's entries and notes play no part in these."""

from collections.abc import Iterator
from dataclasses import dataclass

from .. import _core
from .._arguments import DEFAULT_LIMIT, checked_limit
from .._values import Value, Verdict
from ._check import Conflict, check
from ._puzzle import Grid, Puzzle, PuzzleLike, grid_of, line_of


@dataclass(frozen=True, init=False)
class Outcome(Value):
    """How `solve` ended. It is true if there is a solution."""

    verdict: Verdict
    solution: Grid | None
    """The only solution, or one of several."""
    other: Grid | None
    """A second one, if the verdict is `multiple`."""
    conflict: Conflict | None
    """The rule that the givens break, if the verdict is `invalid`."""

    def __init__(
        self,
        verdict: Verdict,
        solution: Grid | None = None,
        other: Grid | None = None,
        conflict: Conflict | None = None,
    ) -> None:
        # The one that a frozen dataclass writes for itself takes longer than solving an easy puzzle.
        fields = self.__dict__
        fields["verdict"], fields["solution"], fields["other"], fields["conflict"] = verdict, solution, other, conflict

    def __bool__(self) -> bool:
        return self.solution is not None

    def _repr_svg_(self) -> str | None:
        return self.solution.to_svg() if self.solution and not self.other else None


def solve(puzzle: PuzzleLike) -> Outcome:
    """Tells apart a broken rule, no solution, one solution and several.

    >>> solve(".1....2..3....3.")
    Outcome(verdict='unique', solution=Grid('2143342143121234'), other=None, conflict=None)
    """
    line = line_of(puzzle)
    solution, other = _core.sudoku_solve(line)
    if solution is None:
        game = Puzzle(line)
        conflict = check(Puzzle(game, entries=[0] * game.size**2))
        return Outcome("invalid" if conflict else "unsolvable", conflict=conflict)
    if other is None:
        return Outcome("unique", grid_of(solution, line))
    return Outcome("multiple", grid_of(solution, line), grid_of(other, line))


def solutions(puzzle: PuzzleLike) -> Iterator[Grid]:
    """Every solution, lazily and in no particular order."""
    line = line_of(puzzle)
    return (grid_of(digits, line) for digits in _core.SudokuSolutions(line))


def count(puzzle: PuzzleLike, *, limit: int | None = DEFAULT_LIMIT) -> int:
    """The number of solutions, or `limit` if there are more. With `None` it counts them all.

    >>> count("." * 16), count("." * 16, limit=2)
    (288, 2)
    """
    return _core.sudoku_count(line_of(puzzle), checked_limit(limit))
