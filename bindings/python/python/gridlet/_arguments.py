"""Checks of arguments, whose errors name the argument."""

import operator
import secrets
from collections.abc import Collection
from typing import SupportsIndex, TypeVar

T = TypeVar("T")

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


def choice(name: str, value: T, choices: Collection[object]) -> T:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(str, choices))}, not {value!r}")
    return value


def checked_limit(limit: int | None) -> int:
    return MAX_63_BITS if limit is None else whole("limit", limit, 1, MAX_63_BITS)


def checked_threads(threads: int | None) -> int | None:
    return None if threads is None else whole("threads", threads, 1, 4096)


def checked_seed(seed: int | str | None) -> int:
    """A string is how the command's JSON holds a seed."""
    if seed is None:
        return secrets.randbits(64)
    if isinstance(seed, str) and not seed.isdecimal():
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    return whole("seed", int(seed) if isinstance(seed, str) else seed, 0, MAX_64_BITS)


def checked_version(version: int | None, newer_options: Collection[str]) -> int:
    """The generator's version by the command's rule: any option that version 1 lacks chooses version 2."""
    if version is None:
        return 2 if newer_options else 1
    version = whole("version", version, 1, 2)
    if version == 1 and newer_options:
        raise ValueError(f"version 1 of the generator does not take {' or '.join(newer_options)}")
    return version


def place_in_batch(version: int, seed: int, number: int) -> tuple[int, int]:
    """Version 1 has no numbers: its batches go on with the next seeds."""
    number = whole("number", number, 0, MAX_64_BITS)
    return ((seed + number) & MAX_64_BITS, 0) if version == 1 else (seed, number)
