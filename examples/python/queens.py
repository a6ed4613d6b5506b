"""Lists the solutions for n = 6 through a callback: make shared && python examples/python/queens.py"""

import ctypes
from collections.abc import Sequence

import gridlet


def solutions(n: int) -> list[list[int]]:
    found: list[list[int]] = []

    def keep(_user: None, columns: Sequence[int], length: int) -> int:
        found.append(list(columns[:length]))
        return 0

    columns, callback = (ctypes.c_uint8 * n)(), gridlet.QueensCallback(keep)
    gridlet.check(gridlet.library().gridlet_queens_solve(n, columns, n, callback, None, None))
    return found


if __name__ == "__main__":
    for solution in solutions(6):
        print(*solution, sep="")
