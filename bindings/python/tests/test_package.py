import doctest
import importlib
import importlib.metadata
import inspect
import json
import pkgutil
from pathlib import Path

import pytest

import gridlet
from gridlet import queens, stars, sudoku

SEEDS = json.loads((Path(__file__).parents[2] / "seeds.json").read_text())


def test_the_examples_in_docstrings_are_right():
    names = ["gridlet", *(module.name for module in pkgutil.walk_packages(gridlet.__path__, "gridlet."))]
    results = [doctest.testmod(importlib.import_module(name), optionflags=doctest.ELLIPSIS) for name in names]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 40


@pytest.mark.parametrize("module", [gridlet, queens, stars, sudoku])
def test_every_public_function_and_class_has_a_docstring(module):
    for name in module.__all__:
        item = getattr(module, name)
        if inspect.isfunction(item) or inspect.isclass(item):
            assert item.__doc__ and not item.__doc__.startswith(f"{name}("), name


def test_the_version_is_that_of_the_distribution():
    assert gridlet.__version__ == importlib.metadata.version("gridlet")


@pytest.mark.parametrize(
    ("module", "case"), [(module, case) for module in (sudoku, stars) for case in SEEDS[module.__name__.split(".")[1]]]
)
def test_a_seed_gives_the_puzzle_that_every_language_gets(module, case):
    made = module.generate(**case["options"])
    assert (str(made.puzzle).split(" stars=")[0], made.version) == (case["puzzle"], case["version"])
    assert module.solve(made.puzzle) == module.Outcome("unique", made.solution)
    assert made.grade.level == case["options"].get("difficulty", made.grade.level)
    assert module.generate(**case["options"] | {"seed": made.seed, "number": made.number}) == made
