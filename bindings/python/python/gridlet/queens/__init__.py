"""N-Queens: n queens on an n × n board, no two in one row, column or diagonal.

>>> from gridlet import queens
>>> print(next(queens.solve(4)))
. Q . .
. . . Q
Q . . .
. . Q .

| To | Use |
|---|---|
| List solutions | `solve`, or `Search` to watch it work |
| Count them | `count`, or `count_units` to spread the work over machines |
| Check some queens | `check`, `is_valid`, `attacks`, `conflicts` |
| Finish a board with given queens and blocked squares | `complete`, `completions` |
| Get one solution for a huge n | `place` |
"""

from .._values import publish as _publish
from ._board import Board, BoardLike, Solution, Square
from ._complete import Completion, Conflict, attacks, check, complete, completions, conflicts, is_valid
from ._count import count, count_units, unique_from_total, unit_count
from ._list import Search, place, solve

__all__ = [
    "Board",
    "BoardLike",
    "Completion",
    "Conflict",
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
    "solve",
    "unique_from_total",
    "unit_count",
]
_publish(globals())
