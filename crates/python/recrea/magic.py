"""Magic squares: built, checked, completed and counted.

A `grid` is a `Square`, an array, rows with `None` for a blank, a text, or the path of a file.
A cell is an `int`, a `Fraction`, a float, or a text such as `"2x+1"`.
"""

import datetime
import itertools
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from os import PathLike
from typing import Any, Literal, TypedDict, Unpack

from . import _attempts, _engine
from ._request import answer, file, lines, request, written
from ._result import Cell, Status, read
from ._square import Square

__all__ = [
    "Birthday", "Completion", "Constraints", "Line", "Primes", "Report", "Square", "Task",
    "birthday", "build", "check", "complete", "completions", "count", "generate", "grade",
    "methods", "primes", "squares", "summary", "transform", "variants",
]  # fmt: skip

Grid = Square | str | PathLike[str] | Iterable[Iterable[Any]]
Number = int | Fraction | float | str
Operation = Literal["add", "multiply"]
#: One name, such as `"pandiagonal"`, or several.
Properties = str | Sequence[str]


class Constraints(TypedDict, total=False):
    """The options of `recrea magic complete`. `values` is numbers, `normal`, `positive` or `primes`."""

    sum: Number
    operation: Operation
    values: str | Iterable[Number]
    repeats: bool
    require: Properties
    semimagic: bool
    letters: Literal["unknowns", "parameters"]
    blank: Number


@dataclass(frozen=True)
class Line:
    """A `row`, `column`, `diagonal` or `antidiagonal`, counted from 1, and its sum."""

    line: str
    index: int
    sum: Cell


@dataclass(frozen=True)
class Report:
    """What a square is. `faults` are the lines that differ; `ignored` is what the reader left out."""

    order: int
    magic: bool
    constant: Cell | None
    properties: list[str]
    faults: list[Line]
    repeated: list[Cell]
    ignored: list[Any]

    def __bool__(self) -> bool:
        return self.magic


@dataclass(frozen=True)
class Completion:
    """One completion, if any, and its reasons. `steps` and `clash` are as in JSON."""

    outcome: Literal["unique", "many", "found", "none"]
    rows: list[list[Cell]] | None
    constant: Cell | None
    forced: list[list[Cell | None]] | None
    freedom: int | None
    count: int | None
    unknowns: dict[str, Cell]
    blanks: list[str]
    steps: list[Any]
    clash: Any
    ignored: list[Any]

    def __bool__(self) -> bool:
        return self.rows is not None

    def _repr_svg_(self) -> str | None:
        return Square(self.rows)._repr_svg_() if self.rows else None


@dataclass(frozen=True)
class Primes:
    """A square of distinct primes. It is `proved` when no smaller sum can do."""

    rows: list[list[Cell]]
    constant: Cell
    status: Status


@dataclass(frozen=True)
class Birthday:
    """A square whose first row is a date. `flaw` says why its numbers cannot all be new and positive."""

    rows: list[list[int]]
    constant: int
    method: str
    flaw: str | None


@dataclass(frozen=True)
class Task:
    """A grid with one completion, its prompt, and the answer as text."""

    id: int
    grid: list[list[Cell | None]]
    sum: Cell | None
    values: str | None
    prompt: str
    answer: str

    def score(self, reply: Grid | None) -> float:
        """1 if the reply's last grid is a right completion, else 0."""
        attempt = {"grid": self.grid, "sum": self.sum, "values": self.values, "answer": reply}
        return _attempts.score("magic grade", attempt)


def _listed(values: object, separator: str = ",") -> object:
    """Several values as one argument."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        return values
    is_span = isinstance(values, range) and values and values.step == 1
    return values if is_span else separator.join(map(written, values))


def _constraints(given: Constraints) -> dict[str, object]:
    values, require = _listed(given.get("values"), "; "), _listed(given.get("require")) or None
    return {**given, "values": values, "require": require}


def _squares(listing: Iterator[str]) -> Iterator[Square]:
    """From a square a line."""
    for cells in map(str.split, listing):
        order = round(len(cells) ** 0.5)
        yield Square._from_json(
            cells[start : start + order] for start in range(0, len(cells), order)
        )


def build(
    order: int,
    *,
    method: str | None = None,
    seed: int | None = None,
    require: Properties = (),
    sum: Number | None = None,
    first: Number | None = None,
    step: Number | None = None,
) -> Square:
    """A magic square: of 1 to order², unless `sum`, `first` or `step` asks for other numbers.

    The method `franklin` gives his own square, which is only semi-magic.
    """
    options = {"method": method, "seed": seed, "require": _listed(require) or None}
    if sum is None and first is None and step is None:
        return Square(_engine.Cells(request("magic build", order, **options)))
    rows = lines("plain", "magic build", order, sum=sum, first=first, step=step, **options)
    return Square._from_json(map(str.split, rows))


def methods(order: int) -> list[str]:
    """The methods that fit an order."""
    return [it["name"] for it in answer("magic methods", order)["methods"] if it["applies"]]


def primes(order: int) -> Primes:
    """A square of distinct primes with the least sum."""
    return read(Primes, answer("magic build", order, primes=True))


def birthday(date: datetime.date | str) -> Birthday:
    """A square of order 4 from a day, a month and the halves of a year."""
    day = date.date() if isinstance(date, datetime.datetime) else date
    return read(Birthday, answer("magic birthday", day))


def check(grid: Grid, *, operation: Operation | None = None) -> Report:
    """Whether a square is magic, which is also the report's truth value, and its properties."""
    return read(Report, answer("magic check", file(grid), operation=operation))


def transform(grid: Grid, **steps: Any) -> Square:
    """Takes the steps in the order written: `rotate=90, rows=[2, 1, 3], transpose=True`..."""
    typed = {name: file(it) if name == "product" else _listed(it) for name, it in steps.items()}
    return Square._from_json(answer("magic transform", file(grid), **typed)["rows"])


def variants(grid: Grid) -> Iterator[Square]:
    """The squares got by permuting rows and columns alike, from the given one."""
    blocks = itertools.groupby(lines("plain", "magic variants", file(grid)), bool)
    return (Square._from_json(map(str.split, rows)) for is_filled, rows in blocks if is_filled)


def complete(grid: Grid, *, count: bool = False, **constraints: Unpack[Constraints]) -> Completion:
    """Fills the blanks. With `values`, `count` counts every completion."""
    options = _constraints(constraints)
    return read(Completion, answer("magic complete", file(grid), count=count, **options))


def completions(grid: Grid, **constraints: Unpack[Constraints]) -> Iterator[Square]:
    """Every completion from the `values`, as they are found."""
    return _squares(
        lines("plain", "magic complete", file(grid), all=True, **_constraints(constraints))
    )


def count(order: int, *, kind: str | None = None) -> int:
    """Counts the normal squares, up to rotation and reflection, of a kind: `pandiagonal`..."""
    return _engine.integer(answer("magic count", order, kind=kind)["count"], 10)


def squares(order: int, *, kind: str | None = None) -> Iterator[Square]:
    """The squares that `count` counts, in Frénicle's standard form."""
    return _squares(lines("plain", "magic list", order, kind=kind))


def generate(
    *,
    order: int | None = None,
    blanks: int | None = None,
    values: Literal["normal"] | None = None,
    count: int | None = None,
    seed: int | None = None,
    lang: str | None = None,
) -> Iterator[Task]:
    """Grids to complete, each with one solution."""
    options = {"order": order, "blanks": blanks, "values": values}
    tasks = lines("json", "magic generate", count=count, seed=seed, lang=lang, **options)
    return (read(Task, json.loads(task)) for task in tasks)


def grade(attempts: Iterable[Mapping[str, Any]] | PathLike[str]) -> Iterator[dict[str, Any]]:
    """For each `{grid, sum, values, answer}`: its other keys, its verdict and its `score`."""
    return _attempts.grade("magic grade", attempts)


def summary(
    attempts: Iterable[Mapping[str, Any]] | PathLike[str], *, by: Sequence[str] = ()
) -> dict[str, Any]:
    """The counts of verdicts, for all the attempts and for each value of the keys `by`."""
    return _attempts.summary("magic grade", attempts, by)
