"""A puzzle's line, field by field. A bare classic puzzle has only its givens, with no key."""

import functools
import operator
from collections.abc import Callable, Iterable, Mapping
from string import ascii_lowercase
from typing import Any, Literal, TypeAlias, get_args

from .. import _core
from .._arguments import choice, whole
from ._symbols import MAX_SIZE, MIN_SIZE, SYMBOLS, flattened, side_of, symbols_of
from ._text import only_record

Rule: TypeAlias = Literal["diagonal", "windoku", "anti-knight", "anti-king", "non-consecutive"]


@functools.lru_cache(maxsize=64)
def split(line: str) -> Mapping[str, str]:
    """The fields of a line that has been checked."""
    return dict(field.split("=", 1) for field in line.split()) if "=" in line else {"givens": line}


def fields_of(puzzle: Any) -> dict[str, str]:
    """The fields of a text that holds one puzzle, or of a grid in lists or an array."""
    if isinstance(puzzle, bytes) and puzzle.isascii() and min(puzzle, default=0) > MAX_SIZE:
        puzzle = puzzle.decode()
    if not isinstance(puzzle, str):
        return {"givens": symbols_of(flattened(puzzle))}
    return dict(split(_core.sudoku_line(puzzle) if _core.sudoku_is_classic(puzzle) else only_record(puzzle)))


def join(fields: dict[str, str]) -> str:
    """The checked line with these fields, and the usual boxes if they name none."""
    if fields.keys() == {"givens"} and len(fields["givens"]) == 81:
        return fields["givens"]
    if "box" not in fields:
        cells = fields.get("givens") or fields.get("regions")
        size = int(fields.get("size") or (side_of(len(cells)) if cells else 9))
        width, height = _core.sudoku_usual_box(size)
        if height == 1 and not fields.get("regions"):
            raise ValueError(
                f"a {size}x{size} grid has no boxes: give it regions, or box=({size}, 1) for a Latin square"
            )
        fields["box"] = f"{width}x{height}"
    return _core.sudoku_line(" ".join(f"{key}={value}" for key, value in fields.items() if value))


def read_cells(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(",")))


def _write_cells(cells: Iterable[int]) -> str:
    if written := ",".join(str(whole("a cell", cell, 0, MAX_SIZE**2 - 1)) for cell in cells):
        return written
    raise ValueError("a house or a cage has no cells")


def _write_box(box: tuple[int, int]) -> str:
    if isinstance(box, str) or len(box) != 2:
        raise ValueError(f"box must be a width and a height, such as (3, 2), not {box!r}")
    return "x".join(str(whole("a side of a box", side, 1, MAX_SIZE)) for side in box)


def _write_regions(regions: Any) -> str:
    labels = list("".join(regions.replace("/", " ").split())) if isinstance(regions, str) else flattened(regions)
    names = list(dict.fromkeys(labels))
    for name in names:
        if (found := labels.count(name)) != (size := side_of(len(labels))):
            raise ValueError(f"region {name!r} has {found} cells, not {size}")
    return "".join(ascii_lowercase[names.index(label)] for label in labels)


def _write_rules(rules: str | Iterable[str]) -> str:
    return ",".join(choice("a rule", rule, get_args(Rule)) for rule in ([rules] if isinstance(rules, str) else rules))


def _write_digit_sets(sets: Iterable[Iterable[int] | None]) -> str:
    return ",".join(
        "." if digits is None else "".join(SYMBOLS[whole("a digit", digit, 1, MAX_SIZE)] for digit in digits)
        for digits in sets
    )


def _write_grid(grid: Any) -> str:
    return fields_of(grid)["givens"]


# How each part of a puzzle is written in its line.
WRITERS: dict[str, Callable[[Any], str]] = {
    "size": lambda size: str(whole("size", size, MIN_SIZE, MAX_SIZE)),
    "box": _write_box,
    "regions": _write_regions,
    "rules": _write_rules,
    "houses": lambda houses: ";".join(map(_write_cells, houses)),
    "cages": lambda cages: ";".join(f"{operator.index(total)}:{_write_cells(cells)}" for total, cells in cages),
    "givens": _write_grid,
    "marks": _write_digit_sets,
    "entries": _write_grid,
    "notes": _write_digit_sets,
}
