"""A command's JSON as typed results. A field's annotation says how to read it."""

import dataclasses
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from . import _engine

T = TypeVar("T")

Status = Literal["proved", "conjectured", "probable"]
#: A number that JSON writes in the result's base.
InBase = Annotated[int, "in base"]
#: A string only when it holds a letter or a root.
Cell = Annotated[int | Fraction | str, "cell"]

#: Keys that Python reserves.
KEYS = {"source": "from", "target": "to"}


def cell(value: int | str) -> Cell:
    """A cell of JSON or of plain text, exactly."""
    if isinstance(value, int) or (ratio := _engine.ratio(value)) is None:
        return value
    numerator, denominator = ratio
    return numerator if denominator == 1 else Fraction(numerator, denominator)


def read(kind: type[T], json: Any) -> T:
    """The value of that type which the JSON holds."""
    return cast(T, _read(kind, json, json.get("base", 10)))


def _read(kind: Any, json: Any, base: int) -> Any:
    origin, inner = get_origin(kind), get_args(kind)
    if json is None:
        return None
    if kind == Cell:
        return cell(json)
    if kind in (int, InBase):
        return _engine.integer(json, 10 if kind is int else base) if isinstance(json, str) else json
    if origin in (Union, UnionType):
        return _read(next(it for it in inner if it is not NoneType), json, base)
    if origin is list:
        return [_read(inner[0], item, base) for item in json]
    if origin is tuple:
        return tuple(_read(it, item, base) for it, item in zip(inner, json, strict=True))
    if origin is dict:
        return {_read(inner[0], key, base): _read(inner[1], it, base) for key, it in json.items()}
    if hasattr(kind, "_from_json"):
        return kind._from_json(json)
    if dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"):
        fields = cast(Any, kind).__annotations__.items()
        found = {name: json.get(name, json.get(KEYS.get(name))) for name, _ in fields}
        return cast(Any, kind)(**{name: _read(it, found[name], base) for name, it in fields})
    return json
