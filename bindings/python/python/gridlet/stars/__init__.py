"""Star Battle: the same number of stars in each row, column and region, and no two touching, even at a corner.

With one star it is coloured Queens.

>>> from gridlet import stars
>>> stars.solve("AABB/ACBB/CCDB/CDDD").solution
(1, 7, 8, 14)

| To | Use |
|---|---|
| Hold a board and a game | `Board`, `read` |
| Check the player's marks | `check`, `is_valid`, `is_solved`, `conflicts` |
| Solve | `solve`, `solutions`, `count` |
| Coach | `hint`, `explain`, `follow`, `grade` |
| Make boards | `generate` |
"""

from .._values import publish as _publish
from ._board import Board, BoardLike, Reading, read
from ._coach import ENGLISH, Grade, Hint, Unit, explain, follow, grade, hint
from ._generate import Generated, generate
from ._solve import Conflict, Outcome, check, conflicts, count, is_solved, is_valid, solutions, solve

__all__ = [
    "ENGLISH",
    "Board",
    "BoardLike",
    "Conflict",
    "Generated",
    "Grade",
    "Hint",
    "Outcome",
    "Reading",
    "Unit",
    "check",
    "conflicts",
    "count",
    "explain",
    "follow",
    "generate",
    "grade",
    "hint",
    "is_solved",
    "is_valid",
    "read",
    "solutions",
    "solve",
]
_publish(globals())
