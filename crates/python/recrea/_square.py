"""A square of exact cells."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from . import _engine
from ._request import file, render
from ._result import Cell, cell


class Square:
    """A square grid. It prints and draws itself, and `numpy.asarray` takes it."""

    def __init__(self, rows: Iterable[Iterable[Cell | None]] | _engine.Cells) -> None:
        self._cells = rows if isinstance(rows, _engine.Cells) else tuple(map(tuple, rows))

    @classmethod
    def _from_json(cls, rows: Iterable[Iterable[int | str | None]]) -> Self:
        return cls([None if it is None else cell(it) for it in row] for row in rows)

    @property
    def order(self) -> int:
        """The number of rows."""
        return len(self._cells) if isinstance(self._cells, tuple) else self._cells.order

    @property
    def rows(self) -> list[list[Any]]:
        """A new list of lists: `int`, `Fraction`, text for an expression, `None` for a blank."""
        return list(self)

    def __len__(self) -> int:
        return self.order

    def __iter__(self) -> Iterator[list[Any]]:
        return (self[index] for index in range(self.order))

    def __getitem__(self, index: int) -> list[Any]:
        if isinstance(self._cells, tuple):
            return list(self._cells[index])
        row = memoryview(self._cells.row(range(self.order)[index]))
        return (row.cast("i") if self._cells.itemsize == 4 else row.cast("q")).tolist()

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        if not isinstance(self._cells, tuple):
            return numpy.array(self._cells, dtype) if copy else numpy.asarray(self._cells, dtype)
        fits = all(type(it) is int and -(2**63) <= it < 2**63 for row in self._cells for it in row)
        return numpy.array(self._cells, dtype or (numpy.int64 if fits else object))

    def __eq__(self, other: object) -> bool:
        is_alike = isinstance(other, Square) and self.order == other.order
        return is_alike and all(a == b for a, b in zip(self, other, strict=True))  # type: ignore[call-overload]

    def __hash__(self) -> int:
        return hash(tuple(hash(tuple(row)) for row in self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Square, (self.rows,)

    def __repr__(self) -> str:
        return f"Square({self.rows})" if self.order <= 30 else f"<Square of order {self.order}>"

    def __str__(self) -> str:
        cells = [["?" if it is None else str(it) for it in row] for row in self]
        width = max(len(it) for row in cells for it in row)
        return "\n".join(" ".join(it.rjust(width) for it in row) for row in cells)

    def _repr_svg_(self) -> str | None:
        if self.order > 30:
            return None
        return str(render("magic transform", file(self.rows), rotate=0, format="svg"))
