"""What can be read off a board with no search. These see the player's entries along with the givens."""

from dataclasses import dataclass

from .. import _core
from .._squares import members
from .._values import Value
from ._puzzle import Grid, GridLike, PuzzleLike, grid_of, line_of


@dataclass(frozen=True)
class Conflict(Value):
    """The first cell in reading order that breaks a rule. It prints as its `reason`."""

    rule: str
    """The kind of a `House`, the name of a `Rule`, or `cage`, `cage-sum`, `marks` or `given`."""
    cells: tuple[int, int]
    """The cell that it clashes with, then itself. Where one cell alone is at fault, it is named twice."""
    reason: str

    def __str__(self) -> str:
        return self.reason


def check(puzzle: PuzzleLike) -> Conflict | None:
    """The first rule that the digits on the board break, if any.

    >>> check("1..1 .... .... ....")
    Conflict(rule='row', cells=(0, 3), reason='r1c1 and r1c4 both hold 1 in row 1')
    """
    conflict = _core.sudoku_conflict(line_of(puzzle))
    return None if conflict is None else Conflict.from_data(conflict)


def is_valid(puzzle: PuzzleLike) -> bool:
    """Whether the digits on the board break no rule. It may have blanks, and need not have a solution.

    >>> is_valid([["1", ".", ".", "."], [".", ".", "1", "."], [".", ".", ".", "."], [".", ".", ".", "."]])
    True
    """
    return _core.sudoku_conflict(line_of(puzzle)) is None


def is_solved(puzzle: PuzzleLike, answer: GridLike | None = None) -> bool:
    """Whether the board, or else `answer`, is complete, right, and true to the givens.

    >>> is_solved(".1....2..3....3.", "2143342143121234")
    True
    """
    return _core.sudoku_is_solved(line_of(puzzle), None if answer is None else bytes(Grid(answer)))


def conflicts(puzzle: PuzzleLike) -> list[int]:
    """Every cell that has a part in breaking a rule. A game shows these in red."""
    return _core.sudoku_conflicts(line_of(puzzle))


def candidates(puzzle: PuzzleLike) -> list[tuple[int, ...]]:
    """For each cell, the digits that would break no rule there. A filled cell has none.

    >>> candidates(".1....2..3....3.")[:3]
    [(2, 3, 4), (), (4,)]
    """
    return [tuple(members(digits << 1)) for digits in _core.sudoku_candidates(line_of(puzzle))]


def canonical(puzzle: PuzzleLike) -> Grid:
    """The least grid that reordering lines, transposing and renaming digits make of a classic puzzle's givens.

    Two puzzles have the same canonical form exactly if one is the other in disguise.
    """
    return grid_of(_core.sudoku_canonical(line_of(puzzle)))
