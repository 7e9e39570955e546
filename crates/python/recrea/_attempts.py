"""What `hanoi grade` and `magic grade` share."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Any

from . import _engine
from ._request import File, answer, file, json_text, lines

Attempts = Iterable[Mapping[str, Any]] | PathLike[str]

#: JSON writes these as strings.
COUNTS = ("count", "minimum", "remaining")


def _file(attempts: Attempts) -> File:
    if isinstance(attempts, PathLike):
        return file(attempts)
    return File("<attempts>", "".join(json_text(dict(it)) + "\n" for it in attempts).encode())


def grade(command: str, attempts: Attempts, **options: object) -> Iterator[dict[str, Any]]:
    def verdict(line: str) -> dict[str, Any]:
        keys: dict[str, Any] = json.loads(line)
        counts = (key for key in COUNTS if "legal" in keys and keys.get(key))
        return keys | {key: _engine.integer(keys[key], 10) for key in counts}

    return map(verdict, lines("json", command, _file(attempts), score=True, **options))


def summary(
    command: str, attempts: Attempts, by: Sequence[str], **options: object
) -> dict[str, Any]:
    keys = (by if isinstance(by, str) else ",".join(by)) or None
    return dict(answer(command, _file(attempts), summary=True, score=True, by=keys, **options))


def score(command: str, attempt: Mapping[str, Any], **options: object) -> float:
    return float(next(grade(command, [attempt], **options))["score"])
