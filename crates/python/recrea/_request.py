"""Python's values as the arguments of a command, and its output as Python's values."""

import io
import itertools
import json
import operator
import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, SupportsIndex

from . import _engine


@dataclass(frozen=True)
class File:
    """What a command reads, and its name in a message."""

    name: str
    content: bytes


def written(value: object) -> str:
    """A value as it is typed on the command line."""
    if isinstance(value, SupportsIndex) and not hasattr(value, "__len__"):
        return _engine.digits(operator.index(value), 10)
    if isinstance(value, range) and value and value.step == 1:
        return f"{written(value[0])}..{written(value[-1])}"
    if (
        not isinstance(value, float)
        and hasattr(value, "numerator")
        and hasattr(value, "denominator")
    ):
        return f"{written(value.numerator)}/{written(value.denominator)}"
    return str(value)


def json_text(value: object) -> str:
    """JSON, where an array is its rows and a fraction its text."""

    def plain(item: Any) -> object:
        if hasattr(item, "tolist"):
            return item.tolist()
        return list(item) if isinstance(item, Iterable) else written(item)

    return json.dumps(value, default=plain)


def file(source: object) -> File:
    """A path is read; a string is the content itself; an array goes as npy, and rows as JSON."""
    if isinstance(source, os.PathLike):
        with open(source, "rb") as opened:
            return File(os.fsdecode(source), opened.read())
    if isinstance(source, str):
        return File("<text>", source.encode(errors="replace"))
    if isinstance(source, bytes):
        return File("<bytes>", source)
    numpy = sys.modules.get("numpy")
    if numpy and hasattr(source, "__array__") and not hasattr(source, "mask"):
        source = array = numpy.asarray(source)
        if array.dtype.kind in "iuf":
            numpy.save(saved := io.BytesIO(), array)
            return File("<array>", saved.getvalue())
    return File("<list>", json_text(source).encode())


def request(command: str, *arguments: object, **options: object) -> _engine.Request:
    """An option that is None or False is left out; a list repeats it."""
    lang = options.pop("lang", None)
    named: list[tuple[str | None, object]] = [(None, argument) for argument in arguments]
    for keyword, values in options.items():
        name = "from" if keyword == "source" else keyword.replace("_", "-")
        named += [(name, value) for value in (values if isinstance(values, list) else [values])]
    typed: list[tuple[str | None, str]] = []
    files: dict[str, bytes] = {}
    for parameter, value in named:
        if isinstance(value, File):
            unique = value.name + "'" * (value.name in files)
            files[unique], value = value.content, unique
        if value is not None and value is not False:
            typed.append((parameter, "" if value is True else written(value)))
    return _engine.Request(command, typed, files, None if lang is None else str(lang))


def answer(command: str, *arguments: object, **options: object) -> Any:
    """The command's JSON."""
    return json.loads(b"".join(request(command, *arguments, **options).stream("json")))


def lines(format: str, command: str, *arguments: object, **options: object) -> Iterator[str]:
    """The command's output, computed a chunk ahead of its reader. A bad argument raises at once."""
    chunks = request(command, *arguments, **options).stream(format)
    first = next(chunks, b"")

    def split() -> Iterator[str]:
        line = bytearray()
        for chunk in itertools.chain([first], chunks):
            *ends, rest = chunk.split(b"\n")
            for end in ends:
                line += end
                yield line.decode()
                line.clear()
            line += rest

    return split()


def render(command: str, *arguments: object, format: str = "text", **options: object) -> Any:
    """What any command writes: a string, or bytes for `pdf` and `npy`.

    Options have the command line's names, with `_` for `-`. A `pathlib.Path` gives a file.

    >>> print(render("magic build", 3, format="csv"), end="")
    8,1,6
    3,5,7
    4,9,2
    """

    def opened(value: object) -> object:
        return file(value) if isinstance(value, os.PathLike) else value

    options = {name: opened(value) for name, value in options.items()}
    output = b"".join(request(command, *map(opened, arguments), **options).stream(format))
    return output if format in ("pdf", "npy") else output.decode()
