"""Boards from and to text."""

import math
import re
from collections.abc import Iterator
from string import ascii_letters, ascii_uppercase
from typing import Any

# The coach's names for the regions.
NAMES = ascii_uppercase + ascii_letters[:6]
MAX_SIZE = len(NAMES)

_OPTION = re.compile(r"\s(stars|marks)=(\S*)")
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
    """The text of each board, after the number of its first line. A board is a line, or as many as it is wide."""
    rows: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        is_remark = line.lstrip().startswith(("# ", "//")) or not _labels(line)
        is_whole = not is_remark and ("/" in line or len(_labels(line)) > MAX_SIZE)
        if rows and (is_remark or is_whole or len(rows) == len(_labels(rows[0]))):
            yield number - len(rows), "\n".join(rows)
            rows = []
        if is_whole:
            yield number, line
        elif not is_remark:
            rows.append(line)


def _labels(row: str) -> list[str]:
    """A row's labels are its words, or the characters of its only word."""
    words = re.findall(r"""[^\s,;|"'\[\]\ufe0f\ufeff]+""", row)
    return list(words[0]) if len(words) == 1 else words


def _rows(cells: list[str]) -> str:
    size = math.isqrt(len(cells))
    return "/".join("".join(cells[first : first + size]) for first in range(0, len(cells), size))
