"""Checks of arguments, whose errors name the argument."""

import operator
import secrets
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypeGuard

MAX_32_BITS = 2**32 - 1
MAX_63_BITS = 2**63 - 1
MAX_64_BITS = 2**64 - 1
DEFAULT_LIMIT = 1_000_000


def whole(name: str, value: SupportsIndex, least: int, greatest: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= number <= greatest:
        raise ValueError(f"{name} must be from {least} to {greatest}, not {number}")
    return number


def whole_or_none(name: str, value: SupportsIndex | None, least: int, greatest: int) -> int | None:
    return None if value is None else whole(name, value, least, greatest)


def checked_limit(limit: int | None) -> int:
    return MAX_63_BITS if limit is None else whole("limit", limit, 1, MAX_63_BITS)


def checked_threads(threads: int | None) -> int | None:
    return whole_or_none("threads", threads, 1, 4096)


def checked_seed(seed: int | str | None) -> int:
    """A string is how the command's JSON holds a seed."""
    if seed is None:
        return secrets.randbits(64)
    if isinstance(seed, str) and not seed.isdecimal():
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    return whole("seed", int(seed) if isinstance(seed, str) else seed, 0, MAX_64_BITS)


def checked_number(number: int) -> int:
    return whole("number", number, 0, MAX_64_BITS)


def is_text(board: object) -> TypeGuard[str | bytes]:
    """Whether a board is text. Bytes are a file's if any is printable, and otherwise the numbers of the cells."""
    return isinstance(board, str) or (isinstance(board, bytes) and max(board, default=0) > ord(" "))


def several(puzzles: Iterable[Any], kind: type) -> Iterable[Any]:
    """Refuses one puzzle in the place of a list, since a text would pass for a list of its characters."""
    if isinstance(puzzles, str | bytes | kind):
        raise TypeError("expected a list or an array of puzzles, and this is one puzzle")
    return puzzles


def joined_rows(rows: list[Any], noun: str) -> list[Any]:
    """The cells of a square that is given as its rows."""
    cells: list[Any] = []
    for number, row in enumerate(rows):
        cells.extend(row if hasattr(row, "__iter__") else [row])
        if (found := len(cells) - number * len(rows)) != len(rows):
            raise ValueError(f"row {number} has {found} cells, but the {noun} has {len(rows)} rows")
    return cells
