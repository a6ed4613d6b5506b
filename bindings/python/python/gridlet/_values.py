"""What all results share: they are immutable, compare and pickle, and turn into JSON and back."""

import dataclasses
import functools
import json
import reprlib
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, NewType, Self, TypeAlias, Union, get_args, get_origin, get_type_hints

Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"]
Verdict: TypeAlias = Literal["unique", "multiple", "unsolvable", "invalid"]
LEVELS: tuple[Level, ...] = get_args(Level)

# It is a string in JSON, since many readers round large numbers.
Seed = NewType("Seed", int)


class Value:
    """The base of every board and result. Its data is its fields, unless a class has a shorter form."""

    __slots__ = ()

    def to_data(self) -> Any:
        """The value as dictionaries, lists, strings and numbers."""
        return _dump_fields(self)

    @classmethod
    def from_data(cls, data: Any) -> Self:
        """The value that `to_data` gave. Keys that it does not know are ignored."""
        return cls(**_load_fields(cls, data))

    def to_json(self, *, indent: int | None = None) -> str:
        """`to_data` as JSON."""
        return json.dumps(self.to_data(), indent=indent)

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """The value that `to_json` gave."""
        return cls.from_data(json.loads(text))


class Stages(NamedTuple):
    """A hint in words, in the order that a game gives it away."""

    where: str
    technique: str
    cells: str
    result: str


@dataclasses.dataclass(frozen=True)
class Problem(Value):
    """A part of a text that should have been a puzzle. It is for people, so lines count from 1."""

    line: int
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


def publish(namespace: dict[str, Any]) -> None:
    """Makes a package's classes go by its name, so that pickles and tracebacks do not name the files within it."""
    for name in namespace["__all__"]:
        if isinstance(namespace[name], type):
            namespace[name].__module__ = namespace["__name__"]


Loader: TypeAlias = Callable[[Any], Any]


@functools.cache
def _fields(kind: type) -> list[tuple[str, str, Any]]:
    """Each field's name, key and type. A keyword such as `from` loses its underscore as a key."""
    return [(name, name.removesuffix("_"), hint) for name, hint in get_type_hints(kind).items()]


def _dump_fields(value: Any) -> dict[str, Any]:
    kind: type = type(value)
    return {key: (str if hint is Seed else _dump)(getattr(value, name)) for name, key, hint in _fields(kind)}


def _dump(value: Any) -> Any:
    if isinstance(value, Value):
        return value.to_data()
    if hasattr(value, "_fields") and not isinstance(value, Stages):
        return _dump_fields(value)
    return [_dump(item) for item in value] if isinstance(value, tuple) else value


def _load_fields(kind: type, data: Any) -> dict[str, Any]:
    fields, data = {}, expect(dict, data)
    for name, key, hint in _fields(kind):
        try:
            fields[name] = _loader(hint)(data.get(key))
        except ValueError as error:
            raise ValueError(f"{key}: {error}") from None
    return fields


@functools.cache
def _loader(hint: Any) -> Loader:
    """What turns data into a value of this type."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        (present,) = (_loader(one) for one in arguments if one is not NoneType)
        return lambda data: None if data is None else present(data)
    if origin is Literal:
        return lambda data: data if data in arguments else _refuse(" or ".join(map(repr, arguments)), data)
    if origin is tuple:
        item = _loader(arguments[0])
        length = None if arguments[-1] is ... else len(arguments)
        return lambda data: tuple(map(item, _sequence(data, length)))
    if hint is Stages:
        return lambda data: Stages(*_loader(tuple[str, str, str, str])(data))
    if hint is Seed:
        return lambda data: int(expect(str, data))
    if hint is float:
        return lambda data: float(data) if isinstance(data, int) else expect(float, data)
    if issubclass(hint, Value):
        return hint.from_data  # type: ignore[no-any-return]
    if issubclass(hint, tuple):
        return lambda data: hint(**_load_fields(hint, data))
    return functools.partial(expect, hint)


def expect(kind: type, data: Any) -> Any:
    return data if isinstance(data, kind) else _refuse(kind.__name__, data)


def _sequence(data: Any, length: int | None) -> Any:
    if isinstance(data, list | tuple) and length in (None, len(data)):
        return data
    return _refuse(f"a list of {length}" if length else "a list", data)


def _refuse(expected: str, data: Any) -> Any:
    raise ValueError(f"expected {expected}, not {reprlib.repr(data)}")
