"""Boards from and to text."""

import itertools
import math
import re
from collections.abc import Iterator
from string import ascii_letters, ascii_uppercase
from typing import Any

# The coach's names for the regions.
NAMES = ascii_uppercase + ascii_letters[:6]
MAX_SIZE = len(NAMES)

_OPTION = re.compile(r"\s(stars|marks)=(\S*)")
_COMMENT = re.compile(r"\s*(# |//)")
# A byte order mark, and what asks for a character to be shown as an emoji.
_INVISIBLE = re.compile("[\ufeff\ufe0f]")
_MARKS = {"*": "placed", "Q": "placed", "x": "crossed", "!": "placed crossed", ".": ""}


def fields_of(text: str) -> dict[str, Any]:
    """The labels and any other fields of `AABB/ACBB/CCDB/CDDD stars=1 marks=.*x./..../..../....`."""
    options = dict(_OPTION.findall(text))
    rows = [_labels(row) for row in re.split(r"[/\n]", _OPTION.sub("", text))]
    fields: dict[str, Any] = {"labels": flattened([row for row in rows if row])}
    if "stars" in options:
        if not options["stars"].isdecimal():
            raise ValueError(f"stars must be a whole number, not {options['stars']!r}")
        fields["stars"] = int(options["stars"])
    if "marks" in options:
        marks = options["marks"].replace("/", "")
        if len(marks) != len(fields["labels"]) or not set(marks) <= set(_MARKS):
            raise ValueError("marks must have one of * x . for each cell")
        for name in ("placed", "crossed"):
            fields[name] = [cell for cell, mark in enumerate(marks) if name in _MARKS[mark]]
    return fields


def text_of(regions: tuple[int, ...], stars: int, placed: tuple[int, ...], crossed: tuple[int, ...]) -> str:
    text = _rows([NAMES[region] for region in regions]) + (f" stars={stars}" if stars > 1 else "")
    marks = [".*x!"[(cell in placed) + 2 * (cell in crossed)] for cell in range(len(regions))]
    return f"{text} marks={_rows(marks)}" if placed or crossed else text


def flattened(rows: list[list[Any]]) -> list[Any]:
    """The labels of a board that is given as its rows, or as one long row."""
    for number, row in enumerate(rows):
        if len(row) != len(rows) > 1:
            raise ValueError(f"row {number} has {len(row)} cells, but the board has {len(rows)} rows")
    return [label for row in rows for label in row]


def records(text: str) -> Iterator[tuple[int, str]]:
    """The text of each board, after the number of its first line. A line that stands alone may be a title."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if not _COMMENT.match(line)]
    for width, group in itertools.groupby(lines, key=lambda numbered: _width(numbered[1])):
        run = list(group)
        if len(run) > 1 and 1 < width <= MAX_SIZE and not all(_is_whole(line) for _, line in run):
            for first in range(0, len(run), width):
                yield run[first][0], "\n".join(line for _, line in run[first : first + width])
        else:
            yield from ((number, line) for number, line in run if width > MAX_SIZE or _is_whole(line))


def _width(line: str) -> int:
    """The labels on a line. One with rows or options in it counts as too long for a row."""
    return MAX_SIZE + 1 if "/" in line or _OPTION.search(line) else len(_labels(line))


def _is_whole(line: str) -> bool:
    """Whether a line has n² labels of n kinds, as a small board has."""
    labels = _labels(line)
    return len(set(labels)) ** 2 == len(labels) >= 16


def _labels(row: str) -> list[str]:
    """A row's labels are its words, or the characters of its only word."""
    words = re.findall(r"""[^\s,;|"'\[\]]+""", _INVISIBLE.sub("", row))
    return list(words[0]) if len(words) == 1 else words


def _rows(cells: list[str]) -> str:
    size = math.isqrt(len(cells))
    return "/".join("".join(cells[first : first + size]) for first in range(0, len(cells), size))
