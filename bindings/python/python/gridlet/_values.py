"""What all results share: they are immutable, compare and pickle, and turn into JSON and back."""

import dataclasses
import functools
import json
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, NewType, Self, TypeAlias, Union, get_args, get_origin, get_type_hints

from . import _core

Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"]
Verdict: TypeAlias = Literal["unique", "multiple", "unsolvable", "invalid"]

# It is a string in JSON, since many readers round large numbers.
Seed = NewType("Seed", int)


class Value:
    """The base of every board and result. Its data is its fields, unless a class has a shorter form."""

    __slots__ = ()

    # The name under which `_core.normalise` knows this class.
    _record = ""

    def to_data(self) -> Any:
        """The value as dictionaries, lists, strings and numbers."""
        return _dump_fields(self)

    @classmethod
    def from_data(cls, data: Any) -> Self:
        """The value that `to_data`, the command's `--json` or the JavaScript package gave.

        Keys that it does not know are ignored, but among the parts of a Sudoku or a Star Battle they may be rules, and
        are refused.
        """
        return cls._load(_core.normalise(cls._record, json.dumps(data))) if cls._record else cls._build(data)

    def to_json(self, *, indent: int | None = None) -> str:
        """`to_data` as JSON."""
        return json.dumps(self.to_data(), indent=indent)

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """`from_data` of a JSON text."""
        return cls.from_data(json.loads(text))

    @classmethod
    def _load(cls, record: str) -> Self:
        """The value of the native half's JSON."""
        return cls._build(json.loads(record))

    @classmethod
    def _build(cls, data: Any) -> Self:
        """The value of data that needs no check."""
        return cls(**_build_fields(cls, data))


class Drawable:
    """What draws itself in a notebook."""

    __slots__ = ()

    def to_svg(self) -> str:
        """A picture, as an SVG document."""
        raise NotImplementedError

    def _repr_svg_(self) -> str | None:
        return self.to_svg()


class Stages(NamedTuple):
    """A hint in words, in the order that a game gives it away."""

    where: str
    technique: str
    cells: str
    result: str


@dataclasses.dataclass(frozen=True)
class Problem(Value):
    """A part of a text that should have been a puzzle. It is for people, so lines count from 1."""

    _record = "Problem"

    line: int
    message: str
    column: int | None = None

    def __str__(self) -> str:
        column = f", column {self.column}" if self.column not in (None, 1) else ""
        return f"line {self.line}{column}: {self.message}"

    @classmethod
    def _build(cls, data: Any) -> Self:
        """A problem with the text as a whole is at its start."""
        return cls(data["line"] or 1, data["message"], data["column"])


def publish(namespace: dict[str, Any]) -> None:
    """Makes a package's classes go by its name, so that pickles and tracebacks do not name the files within it."""
    for name in namespace["__all__"]:
        if isinstance(namespace[name], type):
            namespace[name].__module__ = namespace["__name__"]


Builder: TypeAlias = Callable[[Any], Any]


@functools.cache
def _fields(kind: type) -> list[tuple[str, str, Any, Builder]]:
    """Each field's name, key, type and builder. A keyword such as `from` loses its underscore as a key."""
    return [(name, name.removesuffix("_"), hint, _builder(hint)) for name, hint in get_type_hints(kind).items()]


def _dump_fields(value: Any) -> dict[str, Any]:
    kind: type = type(value)
    return {key: (str if hint is Seed else _dump)(getattr(value, name)) for name, key, hint, _ in _fields(kind)}


def _dump(value: Any) -> Any:
    if isinstance(value, Value):
        return value.to_data()
    if hasattr(value, "_fields") and not isinstance(value, Stages):
        return _dump_fields(value)
    return [_dump(item) for item in value] if isinstance(value, tuple) else value


def _build_fields(kind: type, data: Any) -> dict[str, Any]:
    return {name: None if (field := data.get(key)) is None else build(field) for name, key, _, build in _fields(kind)}


def _builder(hint: Any) -> Builder:
    """What turns data into a value of this type."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return next(_builder(one) for one in arguments if one is not NoneType)
    if origin is tuple:
        item = _builder(arguments[0])
        return lambda data: tuple(map(item, data))
    if origin is Literal:
        return str
    if hint is Seed:
        return int
    if hint is Stages:
        return Stages._make
    if issubclass(hint, tuple) and not issubclass(hint, Value):
        return lambda data: hint(**_build_fields(hint, data))
    builder: Builder = hint._build if issubclass(hint, Value) else hint
    return builder
