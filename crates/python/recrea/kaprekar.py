"""Kaprekar's routine and Kaprekar numbers.

A number is an `int`, or a string of its digits in the base, which may have leading zeros.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypedDict, Unpack

from . import _engine
from ._request import answer, lines, render
from ._result import InBase, Status, read

Zeros = Literal["keep", "drop"]


class Definition(TypedDict, total=False):
    """What makes a number a Kaprekar number; by default its square, cut anywhere."""

    definition: Literal["any-split", "own-width"]
    power: int


@dataclass(frozen=True)
class Path:
    """A number's way to its cycle, which is listed from its least member."""

    base: int
    width: int
    zeros: Zeros
    steps: int
    tail: list[InBase]
    cycle: list[InBase]

    def _repr_svg_(self) -> str:
        start = _engine.digits((self.tail or self.cycle)[0], self.base)
        options = {"base": self.base, "width": self.width, "zeros": self.zeros}
        return str(render("kaprekar steps", start, format="svg", **options))


@dataclass(frozen=True)
class Entry:
    """One number's first difference, its depth, and the least member of its cycle."""

    number: InBase
    difference: InBase
    depth: int
    end: InBase


@dataclass(frozen=True)
class Table:
    """Every number of a width."""

    base: int
    width: int
    cells: list[Entry]


@dataclass(frozen=True)
class Node:
    """A value that a subtraction gives, and how many strings give it at once."""

    value: InBase
    depth: int
    sources: int


@dataclass(frozen=True)
class Graph:
    """The flow into the cycles."""

    base: int
    width: int
    nodes: list[Node]
    edges: list[tuple[InBase, InBase]]


@dataclass(frozen=True)
class Attractor:
    """A cycle, and how many strings end on it."""

    cycle: list[InBase]
    basin: int


@dataclass(frozen=True)
class Census:
    """Where all the strings end. `depths[d]` of them take d subtractions."""

    base: int
    width: int
    attractor_count: int
    depths: list[int]
    attractors: list[Attractor] | None


@dataclass(frozen=True)
class Cycles:
    """The nonzero cycles of a width."""

    base: int
    width: int
    status: Status
    count: int
    by_length: dict[int, int]
    cycles: list[list[InBase]] | None


@dataclass(frozen=True)
class Test:
    """Whether a number is a Kaprekar number, which is also its truth value."""

    kaprekar: bool
    splits: list[int]

    def __bool__(self) -> bool:
        return self.kaprekar


@dataclass(frozen=True)
class Rotation:
    """A rotation, the sums of the blocks of its power, and the last of them."""

    rotation: InBase
    sums: list[InBase]
    result: InBase


@dataclass(frozen=True)
class Rotations:
    """The rotation property of a number."""

    kaprekar: bool
    split: int | None
    rotations: list[Rotation]


def _digits(number: int | str, base: int) -> str:
    return number if isinstance(number, str) else _engine.digits(number, base)


def steps(
    number: int | str, *, base: int = 10, width: int | None = None, zeros: Zeros | None = None
) -> Path:
    """Subtracts until the cycle."""
    json = answer("kaprekar steps", _digits(number, base), base=base, width=width, zeros=zeros)
    return read(Path, json)


def table(width: int, *, base: int = 10) -> Table:
    """Every number's first difference and depth."""
    return read(Table, answer("kaprekar table", width, base=base))


def graph(width: int, *, base: int = 10) -> Graph:
    """The values that a subtraction can give, and where each goes."""
    return read(Graph, answer("kaprekar graph", width, base=base))


def census(width: int, *, base: int = 10, summary: bool = False) -> Census:
    """Counts all base**width strings without visiting them. A summary has no `attractors`."""
    return read(Census, answer("kaprekar census", width, base=base, summary=summary))


def cycles(
    width: int,
    *,
    base: int = 10,
    length: int | None = None,
    zeros: Zeros | None = None,
    summary: bool = False,
    conjecture: bool = False,
    limit: int | None = None,
) -> Cycles:
    """Searches for every cycle or, with `conjecture`, takes them from their families."""
    options = {"length": length, "zeros": zeros, "summary": summary, "conjecture": conjecture}
    return read(Cycles, answer("kaprekar cycles", width, base=base, limit=limit, **options))


def constants(width: int, *, bases: range | None = None) -> dict[int, int]:
    """The constant of each base that has one like 6174."""
    found = answer("kaprekar constants", width, bases=bases)["constants"]
    return {it["base"]: _engine.integer(it["constant"], it["base"]) for it in found}


def test(number: int | str, *, base: int = 10, **definition: Unpack[Definition]) -> Test:
    """Whether the blocks of its power add up to it."""
    return read(Test, answer("kaprekar test", _digits(number, base), base=base, **definition))


def rotations(number: int | str, *, base: int = 10, power: int = 2) -> Rotations:
    """Raises each rotation of a Kaprekar number to the power, and adds its blocks."""
    json = answer("kaprekar rotations", _digits(number, base), base=base, power=power)
    return read(Rotations, json)


def numbers(
    *,
    start: int | None = None,
    below: int | None = None,
    split: int | None = None,
    base: int = 10,
    **definition: Unpack[Definition],
) -> Iterator[int]:
    """The Kaprekar numbers from `start` and below `below`, or those of one split, in order."""
    options = {"source": start, "below": below, "split": split, "base": base, **definition}
    return (_engine.integer(line, 10) for line in lines("plain", "kaprekar numbers", **options))


def count(
    *,
    start: int | None = None,
    below: int | None = None,
    split: int | None = None,
    base: int = 10,
    **definition: Unpack[Definition],
) -> int:
    """How many `numbers` would give, without listing them."""
    options = {"source": start, "below": below, "split": split, "base": base, **definition}
    (line,) = lines("plain", "kaprekar numbers", count=True, **options)
    return _engine.integer(line, 10)
