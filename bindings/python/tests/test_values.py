import copy
import json
import pickle
import re
from xml.etree import ElementTree

import pytest
from samples import CHAINS, EASY, INVALID, MULTIPLE, SMALL, STARS

import gridlet
from gridlet import queens, stars, sudoku

KILLER = sudoku.generate(size=6, jigsaw=True, killer=True, rules="diagonal", seed=2**64 - 1)
CHAIN = next(step for step in sudoku.explain(CHAINS) if any(link.units for link in step.links))
GAME = stars.Board(STARS, placed=[0, 2], crossed=[0, 1])

DRAWN = [
    queens.place(8),
    queens.Board(4, [(0, 0), (0, 1)], [(0, 0)]),
    sudoku.Grid(EASY),
    sudoku.Grid([10] + [0] * 255),
    KILLER,
    KILLER.solution,
    sudoku.Puzzle(SMALL, marks=[(2, 3)] + [None] * 15, notes=[()] * 16).with_entry(2, 4),
    sudoku.Puzzle(size=25, rules=["windoku", "anti-king"], houses=[range(1, 26)]),
    sudoku.solve(EASY),
    sudoku.hint(sudoku.Puzzle(EASY).with_entry(2, 5)),
    CHAIN,
    GAME,
    stars.hint(STARS),
    stars.generate(10, stars=2, seed=3),
    queens.complete([None] * 5),
]
VALUES = [
    *DRAWN,
    queens.complete([0, 0]),
    sudoku.solve(INVALID),
    sudoku.solve(MULTIPLE),
    sudoku.grade(EASY),
    sudoku.rate(EASY),
    sudoku.read(f"{EASY}\n{EASY[1:]}"),
    stars.solve(STARS),
    stars.check(GAME),
    stars.read(STARS + "\nAB/C"),
]


def name(value):
    return type(value).__name__


@pytest.mark.parametrize("value", VALUES, ids=name)
def test_a_value_survives_json_and_pickling(value):
    for twin in (type(value).from_json(value.to_json()), pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
        assert (twin, type(twin), hash(twin), repr(twin)) == (value, type(value), hash(value), repr(value))
    assert json.loads(value.to_json()) == value.to_data()
    assert VALUES.count(value) == 1


def test_pickles_name_no_private_module():
    assert not re.search(rb"gridlet[a-z.]*\._", pickle.dumps(VALUES))


def test_values_cannot_be_changed():
    for value, field in [(KILLER, "seed"), (KILLER.puzzle, "cages"), (GAME, "stars"), (sudoku.solve(EASY), "other")]:
        with pytest.raises(AttributeError):
            setattr(value, field, None)


def test_json_has_the_names_and_forms_of_the_command():
    assert KILLER.to_data()["seed"] == "18446744073709551615"
    assert CHAIN.to_data()["eliminations"][0].keys() == {"cell", "digit"}
    assert CHAIN.to_data()["links"][0].keys() >= {"cell", "digit", "true", "depth", "reason", "from", "units"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7", "invalid type: integer `7`"),
        ("{}", "missing field `verdict`"),
        ('{"verdict": "unique", "solution": 7}', "solution: invalid type: integer `7`"),
        ('{"verdict": "invalid", "conflict": {"rule": "row", "cells": [1]}}', "conflict.cells: invalid length 1"),
    ],
)
def test_bad_json_names_the_field(text, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        sudoku.Outcome.from_json(text)


def test_an_error_survives_pickling():
    with pytest.raises(gridlet.NotUniqueError) as raised:
        sudoku.rate(MULTIPLE)
    twin = pickle.loads(pickle.dumps(raised.value))
    assert (twin.verdict, str(twin)) == ("multiple", "the puzzle has more than one solution")


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize("value", [*DRAWN, queens.Search(4)], ids=name)
def test_a_board_draws_itself(value):
    assert ElementTree.fromstring(value._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"


def test_a_picture_has_the_digits_and_the_sums():
    assert "".join(texts(sudoku.Puzzle(EASY).to_svg())) == EASY.replace(".", "")
    sums = [str(cage.sum) for cage in KILLER.puzzle.cages]
    assert texts(KILLER.solution.to_svg()) == [*sums, *str(KILLER.solution)]


def test_a_phrase_stays_text_in_a_picture():
    phrase = "<b>&amp;</b>"
    step = sudoku.hint(SMALL, phrases=f"hidden-single={phrase}\x07")
    assert texts(step.to_svg())[-1] == phrase


def test_what_is_too_large_or_unsolved_leaves_the_notebook_to_show_text():
    assert queens.place(100)._repr_svg_() is None
    assert sudoku.solve(INVALID)._repr_svg_() is None
