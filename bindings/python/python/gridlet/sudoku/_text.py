"""Finds the puzzles in a text. Puzzle lines and other sizes are picked out here, and the core reads the rest."""

import itertools
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from .. import _core
from .._values import Problem
from ._symbols import MAX_SIZE, MIN_SIZE, SYMBOL_OF, symbols_of

_PUZZLE_LINE = re.compile(r"(?!\s*(#|//))(.*\s)?(box|size|givens)=")
_CLASSIC = re.compile(r"[0-9.]{81}(?![\w.])")
# A blank line, or a rule between rows.
_FRAME = re.compile(r"(?!.*- -)[-=+|\[\]\s─-╿]*|[-.:+*'\s]*---[.:+*][-.:+*'\s]*")
_PUNCTUATION = re.compile(r"""[\]"'],\s*$|[|│┃║\[\]"']""")
_HEX, _LETTERS = "0123456789ABCDEF", "ABCDEFGHIJKLMNOP"
_OTHER_CELL_COUNTS = {size * size for size in range(MIN_SIZE, MAX_SIZE + 1)} - {81}


class Record(NamedTuple):
    line: int
    text: str
    """A grid's symbols, or a checked puzzle line."""


class _Row(NamedTuple):
    line: int
    cells: list[str]


def records(text: str) -> list[Record | Problem]:
    """In the order of the text, and never none."""
    lines = text.removeprefix("\ufeff").split("\n")
    found: list[Record | Problem] = []
    for rows in _grids_of_other_sizes(lines):
        found.append(_grid(rows))
        lines[rows[0].line - 1 : rows[-1].line] = [""] * (rows[-1].line - rows[0].line + 1)
    for number, line in enumerate(lines, 1):
        if "=" in line and _PUZZLE_LINE.match(line):
            found.append(_puzzle_line(number, line))
            lines[number - 1] = ""
    puzzles, problems = _core.sudoku_read("\n".join(lines))
    found += [*itertools.starmap(Record, puzzles), *itertools.starmap(Problem, problems)]
    return sorted(found, key=lambda record: record.line) or [Problem(1, "the text has no puzzle")]


def only_record(text: str) -> str:
    found = records(text)
    if problems := [record for record in found if isinstance(record, Problem)]:
        raise ValueError(str(problems[0]) if "\n" in text.strip() else problems[0].message)
    first, *others = (record.text for record in found if isinstance(record, Record))
    if others:
        raise ValueError(f"the text has {len(found)} puzzles, not one: sudoku.read gives them all")
    return first


def _puzzle_line(number: int, line: str) -> Record | Problem:
    try:
        return Record(number, _core.sudoku_line(line))
    except ValueError as error:
        return Problem(number, str(error))


def _grid(rows: list[_Row]) -> Record | Problem:
    line, width = rows[0].line, len(rows[0].cells)
    cells = _counted_from_one([cell for row in rows for cell in row.cells])
    if len(rows) != width and (len(rows) > 1 or width not in _OTHER_CELL_COUNTS):
        return Problem(line, f"a grid with rows of {width} cells ends after {len(rows)} of its {width} rows")
    if "0" in cells and "." in cells:
        return Problem(line, "the grid has both 0 and . for a blank; digits run from 1, and A is 10")
    try:
        return Record(line, symbols_of(cells))
    except ValueError as error:
        return Problem(line, str(error))


def _grids_of_other_sizes(lines: list[str]) -> Iterator[list[_Row]]:
    """The rows of each such grid. One that is written on a single line has a single row."""
    every_row = [_Row(number, _cells(line)) for number, line in enumerate(lines, 1) if not _FRAME.fullmatch(line)]
    for width, run in itertools.groupby(every_row, key=lambda row: len(row.cells)):
        rows = list(run)
        if _are_rows_of_grids(rows, width):
            yield from (rows[first : first + width] for first in range(0, len(rows), width))
        elif width in _OTHER_CELL_COUNTS:
            yield from ([row] for row in rows)


def _are_rows_of_grids(rows: list[_Row], width: int) -> bool:
    if len(rows) < 3 or not MIN_SIZE <= width <= MAX_SIZE or width == 9:
        return False
    if width < 9:
        # Rows that are a cell or two short belong to a damaged 9 × 9 grid.
        return width <= 6 or len(rows) % width == 0
    # With no digit above 9, wide rows are a 9 × 9 grid with margins, or each a whole small grid.
    return any(SYMBOL_OF[cell].isalpha() for row in rows for cell in row.cells)


def _cells(line: str) -> list[str]:
    """The cells of a line that has nothing else: separate numbers, or symbols in groups of one length."""
    if _CLASSIC.match(line):
        return []
    bare = _PUNCTUATION.sub(" ", line)
    words = [word.strip() for word in bare.split(",")] if "," in bare else bare.split()
    if len(words) < MIN_SIZE or not all(word in SYMBOL_OF for word in words):
        words = list("".join(words)) if len(set(map(len, words))) == 1 else []
    are_cells = all(word in SYMBOL_OF for word in words) and not all(word.isalpha() for word in words)
    return words if are_cells else []


def _counted_from_one(cells: list[str]) -> list[Any]:
    """A 16 × 16 grid may also be in hex from 0, or in letters alone."""
    written = {cell.upper() for cell in cells} - {"."}
    is_hex = "0" in written and ("." in cells or cells.count("0") == 16) and written <= set(_HEX)
    # With no letter after G, they are the digits from 10 to 16.
    is_letters = written <= set(_LETTERS) and max(written, default="") > "G"
    alphabet = _HEX if is_hex else _LETTERS if is_letters else None
    return [alphabet.find(cell.upper()) + 1 for cell in cells] if alphabet and len(cells) == 256 else cells
