"""Cells as a string of symbols: `.` for a blank, `1` to `9`, and `A` to `P` for 10 to 25."""

import math
import operator
from typing import Any

MIN_SIZE, MAX_SIZE = 4, 25
SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"

# Every way to write a cell.
SYMBOL_OF: dict[object, str] = dict.fromkeys((None, -1, "-1", "null", "", " ", "_", "*", "-"), ".") | {
    written: symbol for digit, symbol in enumerate(SYMBOLS) for written in (digit, str(digit), symbol, symbol.lower())
}

_TO_DIGITS = bytes.maketrans(SYMBOLS.encode(), bytes(range(len(SYMBOLS))))
_TO_SYMBOLS = bytes.maketrans(bytes(range(len(SYMBOLS))), SYMBOLS.encode())


def to_digits(symbols: str) -> bytes:
    return symbols.encode().translate(_TO_DIGITS)


def to_symbols(digits: bytes) -> str:
    return digits.translate(_TO_SYMBOLS).decode()


def side_of(cell_count: int) -> int:
    size = math.isqrt(cell_count)
    if size * size != cell_count or not MIN_SIZE <= size <= MAX_SIZE:
        raise ValueError(f"{cell_count} cells make no square grid from {MIN_SIZE}x{MIN_SIZE} to {MAX_SIZE}x{MAX_SIZE}")
    return size


def flattened(grid: Any) -> list[Any]:
    """The cells of a grid that is given as its rows, or as one long row."""
    if not hasattr(grid, "__iter__"):
        raise TypeError(f"expected a text, a list or an array, not {type(grid).__name__}")
    items = list(grid.__array__().tolist() if hasattr(grid, "__array__") else grid)
    if not items or not _is_row(items[0]):
        return items
    cells: list[Any] = []
    for number, row in enumerate(items):
        cells.extend(row if hasattr(row, "__iter__") else [row])
        if (found := len(cells) - number * len(items)) != len(items):
            raise ValueError(f"row {number} has {found} cells, but the grid has {len(items)} rows")
    return cells


def symbols_of(cells: list[Any]) -> str:
    size = side_of(len(cells))
    try:
        symbols = "".join(operator.itemgetter(*cells)(SYMBOL_OF))
        if not symbols.strip(SYMBOLS[: size + 1]):
            return symbols
    except (KeyError, TypeError):
        pass
    allowed = [written for written, symbol in SYMBOL_OF.items() if symbol in SYMBOLS[: size + 1]]
    bad = next(index for index, cell in enumerate(cells) if cell not in allowed)
    raise ValueError(f"r{bad // size + 1}c{bad % size + 1} is {cells[bad]!r}, not a blank or a digit from 1 to {size}")


def _is_row(item: object) -> bool:
    return len(item) >= MIN_SIZE if isinstance(item, str) else hasattr(item, "__iter__")
