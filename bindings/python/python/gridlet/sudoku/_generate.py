"""Making puzzles."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypedDict, Unpack, get_args

from .. import _core
from .._arguments import MAX_32_BITS, checked_seed, checked_version, choice, place_in_batch, whole
from .._svg import Drawable
from .._values import LEVELS, Level, Seed, Value
from ._coach import Grade
from ._line import Rule
from ._puzzle import Grid, Puzzle, grid_of
from ._symbols import MAX_SIZE, MIN_SIZE

Symmetry: TypeAlias = Literal["none", "half-turn", "quarter-turn", "mirror", "diagonal"]

_VERSION_1_OPTIONS = ("difficulty", "symmetry", "version")


class GenerateOptions(TypedDict, total=False):
    """The keywords of `generate` and `generate_batch` that say what to make. `None` means the default."""

    difficulty: Level | Literal["any"] | None
    symmetry: Symmetry | None
    size: int | None
    box: tuple[int, int] | None
    rules: Rule | Iterable[Rule] | None
    jigsaw: bool | None
    killer: bool | Literal["no-givens", "with-givens"] | None
    minimal: bool | None
    clues: int | tuple[int | None, int | None] | None
    requires: str | None
    rating: float | tuple[float | None, float | None] | None
    attempts: int | None
    version: int | None


@dataclass(frozen=True)
class Generated(Value, Drawable):
    """A new puzzle. With the same other options, its `seed`, `number` and `version` make it again."""

    puzzle: Puzzle
    solution: Grid
    grade: Grade
    seed: Seed
    number: int
    version: int

    def to_svg(self) -> str:
        return self.puzzle.to_svg()


def generate(*, seed: int | str | None = None, number: int = 0, **options: Unpack[GenerateOptions]) -> Generated:
    """Makes a puzzle with exactly one solution: the same for a seed as in the command, and in every release.

    A range is one number, or the least and the greatest. Both ends count, and `None` leaves one open.

    Args:
        seed: From 0 to 2**64 - 1, and by default a random one.
        number: The puzzle's place in the seed's batch.
        difficulty: Its exact level, from `easy` to `extreme`. The default is `any`.
        symmetry: The pattern of its clues: `none`, `half-turn`, `quarter-turn`, `mirror` or `diagonal`.
        size: From 4 to 25. A prime size needs `jigsaw`.
        box: A box's width and height.
        rules: Names such as `diagonal` or `anti-knight`.
        jigsaw: Irregular regions in place of the boxes.
        killer: Cages that cover the grid: `True` for no givens, or `with-givens`.
        minimal: Only the clues that uniqueness needs. It is slow above 16 × 16.
        clues: A range for the number of givens.
        requires: A technique that the solve must use, such as `x-wing`. Alone, it is also the hardest.
        rating: A range for what `rate` gives.
        attempts: After this many it raises `GaveUpError`.
        version: That of the generator. By default 1, or 2 if there is any option after `symmetry`.

    >>> made = generate(difficulty="hard", seed=7)
    >>> made.grade.level, made.version
    ('hard', 1)
    >>> generate(size=6, killer=True, seed=7).version
    2
    """
    checked, number = checked_options(seed, number, options)
    line, solution, grade = _core.sudoku_generate(checked, number)
    return Generated(Puzzle(line), grid_of(solution, line), Grade(**grade), Seed(checked.seed), number, checked.version)


@dataclass(frozen=True)
class Options:
    """What the native half takes."""

    version: int
    seed: int
    blank: str = "." * 81
    difficulty: str | None = None
    symmetry: str = "none"
    jigsaw: bool = False
    killer: str | None = None
    minimal: bool = False
    clues: tuple[int, int] | None = None
    requires: str | None = None
    ratings: tuple[int, int] | None = None
    attempts: int | None = None


def checked_options(seed: int | str | None, number: int, options: GenerateOptions) -> tuple[Options, int]:
    """The options, and the number that goes with their seed."""
    if unknown := options.keys() - GenerateOptions.__optional_keys__:
        raise TypeError(f"the generator has no option {min(unknown)!r}")
    given: dict[str, Any] = {name: value for name, value in options.items() if _is_given(value)}
    version = checked_version(given.get("version"), [name for name in given if name not in _VERSION_1_OPTIONS])
    seed, number = place_in_batch(version, checked_seed(seed), number)
    difficulty = choice("difficulty", given.get("difficulty", "any"), ("any", *LEVELS))
    killer = choice("killer", given.get("killer", False), (False, True, "no-givens", "with-givens"))
    return Options(
        version=version,
        seed=seed,
        blank=_blank(given) if version == 2 else Options.blank,
        difficulty=None if difficulty == "any" else difficulty,
        symmetry=choice("symmetry", given.get("symmetry", "none"), get_args(Symmetry)),
        jigsaw=bool(given.get("jigsaw")),
        killer=None if not killer else "with-givens" if killer == "with-givens" else "no-givens",
        minimal=bool(given.get("minimal")),
        clues=_range("clues", given.get("clues"), 2**16 - 1, lambda count: whole("clues", count, 0, 2**16 - 1)),
        requires=given.get("requires"),
        ratings=_range("rating", given.get("rating"), 2**8 - 1, _tenths),
        attempts=whole("attempts", given["attempts"], 1, MAX_32_BITS) if "attempts" in given else None,
    ), number


def _is_given(option: object) -> bool:
    return bool(option) if isinstance(option, bool | list | tuple | set) else option is not None


def _blank(given: dict[str, Any]) -> str:
    size, box = given.get("size"), given.get("box")
    if box is None:
        box = _core.sudoku_usual_box(whole("size", 9 if size is None else size, MIN_SIZE, MAX_SIZE))
    blank = Puzzle(size=size, box=box, rules=given.get("rules"))
    if 1 in box and "jigsaw" not in given:
        raise ValueError(f"a {blank.size}x{blank.size} grid like this has no boxes, so it needs jigsaw=True")
    return str(blank)


def _range(name: str, given: Any, greatest: int, checked: Callable[[Any], int]) -> tuple[int, int] | None:
    if given is None:
        return None
    ends = given if isinstance(given, tuple | list) else (given, given)
    if len(ends) != 2 or isinstance(given, range | str):
        raise ValueError(f"{name} must be a number, or a pair of the least and the greatest, not {given!r}")
    low, high = ends
    return 0 if low is None else checked(low), greatest if high is None else checked(high)


def _tenths(rating: float) -> int:
    if not 0 <= rating <= 25.5 or abs(rating * 10 - round(rating * 10)) > 1e-4:
        raise ValueError(f"rating must be from 0 to 25.5 in steps of 0.1, not {rating}")
    return round(rating * 10)
