"""N-Queens, Sudoku and Star Battle: check, solve, count, explain and generate.

>>> import gridlet
>>> gridlet.queens.count(8)
92
>>> print(gridlet.sudoku.solve(".1....2..3....3.").solution)
2143342143121234

Rows, columns and cells count from 0, and cells run in reading order. Long calls release the GIL and stop on Ctrl-C.
Bad input raises a `ValueError` that names the cause. To have no solution is an outcome, not an exception.
"""

from . import _core, queens, stars, sudoku
from ._errors import GaveUpError, NotUniqueError
from ._values import Level, Problem, Stages, Value, Verdict
from ._values import publish as _publish

__all__ = [
    "GaveUpError",
    "Level",
    "NotUniqueError",
    "Problem",
    "Stages",
    "Value",
    "Verdict",
    "allow_avx512",
    "queens",
    "stars",
    "sudoku",
]
__version__: str = _core.VERSION


def allow_avx512(is_allowed: bool) -> bool:
    """Lets later calls, on every thread, use AVX-512 or not, and returns whether they will.

    It is on at first where the processor has it, for Sudoku batches and for counting queens. Answers are the same.
    """
    return _core.allow_avx512(is_allowed)


_publish(globals())
