"""Lists the solutions for n = 6 through the C library: make shared && python examples/python/queens_with_ctypes.py

This is how any language with a foreign function interface calls gridlet. In Python, the `gridlet` package is easier.
"""

import ctypes
import os
import sys
from collections.abc import Sequence
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_void_p
from pathlib import Path

NAME = {"darwin": "libgridlet.dylib", "win32": "gridlet.dll"}.get(sys.platform, "libgridlet.so")
BUILT = Path(__file__).resolve().parent / "../../target/c/host" / NAME
Callback = ctypes.CFUNCTYPE(c_int, c_void_p, POINTER(c_uint8), c_size_t)

library = ctypes.CDLL(os.environ.get("GRIDLET_LIBRARY", str(BUILT)))
library.gridlet_queens_solve.argtypes = [c_uint32, c_void_p, c_size_t, Callback, c_void_p, c_void_p]
library.gridlet_status_name.restype = c_char_p


def solutions(n: int) -> list[list[int]]:
    found: list[list[int]] = []

    def keep(_user: None, columns: Sequence[int], length: int) -> int:
        found.append(list(columns[:length]))
        return 0

    status = library.gridlet_queens_solve(n, (c_uint8 * n)(), n, Callback(keep), None, None)
    if status < 0:
        raise ValueError(library.gridlet_status_name(status).decode())
    return found


if __name__ == "__main__":
    for solution in solutions(6):
        print(*solution, sep="")
