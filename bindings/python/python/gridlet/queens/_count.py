"""Counting solutions."""

from .. import _core
from .._arguments import MAX_64_BITS, checked_threads, whole

MAX_COUNTED_SIZE = 28


def count(n: int, *, unique: bool = False, threads: int | None = None) -> int:
    """The number of solutions for n from 1 to 28, counted on all cores unless `threads` says otherwise.

    With `unique`, the number of classes of rotations and reflections.

    >>> count(8), count(8, unique=True)
    (92, 12)
    """
    return _core.queens_count(_checked(n), bool(unique), checked_threads(threads))


def unit_count(n: int) -> int:
    """The number of independent units that a count splits into. They are the same everywhere, and in every release."""
    return _core.queens_unit_count(_checked(n))


def count_units(n: int, first: int, end: int, *, threads: int | None = None) -> int:
    """The share of units `first` to `end - 1`. The shares of all units add up to `count(n)`.

    Neighbouring units share work, so ranges of a few dozen run faster than single ones.

    >>> units = unit_count(12)
    >>> count_units(12, 0, units // 2) + count_units(12, units // 2, units)
    14200
    """
    end = whole("end", end, 0, unit_count(n))
    return _core.queens_count_units(n, whole("first", first, 0, end), end, checked_threads(threads))


def unique_from_total(n: int, total: int) -> int:
    """Turns the number of all solutions into that of the unique ones, in a small part of the time of a count.

    >>> unique_from_total(12, 14200)
    1787
    """
    return _core.queens_unique_from_total(_checked(n), whole("total", total, 0, MAX_64_BITS))


def _checked(n: int) -> int:
    return whole("n", n, 1, MAX_COUNTED_SIZE)
