import ast
import doctest
import graphlib
import importlib
import importlib.metadata
import importlib.util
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


def imports_of(package):
    """Each module of a package, and the others that it imports anywhere in its source."""
    sources = {}
    for path in package.rglob("*.py"):
        parts = path.relative_to(package.parent).with_suffix("").parts
        sources[".".join(parts).removesuffix(".__init__")] = ".".join(parts[:-1]), path.read_text(encoding="utf-8")
    modules = {*sources, f"{package.name}._core"}

    def imported(parent, source):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                origin = importlib.util.resolve_name("." * node.level + (node.module or ""), parent)
                yield from (name if (name := f"{origin}.{alias.name}") in modules else origin for alias in node.names)

    return {name: modules.intersection(imported(*source)) for name, source in sources.items()}


def test_no_import_goes_in_a_circle():
    # The native half raises the package's exceptions.
    imports = imports_of(Path(gridlet.__file__).parent) | {"gridlet._core": {"gridlet._errors"}}
    assert imports["gridlet.sudoku._solve"] >= {"gridlet._core", "gridlet.sudoku._puzzle"}
    graphlib.TopologicalSorter(imports).prepare()


def test_a_circle_would_be_seen_even_inside_a_function(tmp_path):
    (tmp_path / "__init__.py").write_text("from .one import first")
    (tmp_path / "one.py").write_text("def first():\n    from . import first")
    with pytest.raises(graphlib.CycleError):
        graphlib.TopologicalSorter(imports_of(tmp_path)).prepare()


def test_avx512_can_be_turned_off_and_changes_no_answer():
    try:
        assert gridlet.allow_avx512(False) is False
        assert queens.count(12) == 14200
    finally:
        gridlet.allow_avx512(True)
    assert queens.count(12) == 14200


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
