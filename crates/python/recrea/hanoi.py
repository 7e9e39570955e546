"""The Towers of Hanoi, on any board and between any positions.

A `start` is a number of discs, or a position: `"3,2/1/"`, `"AAB"` or `[[3, 2], [1], []]`.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from typing import Any, Literal, NamedTuple, Self, TypedDict, Unpack

from . import _attempts, _engine
from ._request import answer, file, json_text, lines, request, written
from ._result import Status, read

Rule = Literal["any", "linear", "cyclic", "ring", "star"]


class Move(NamedTuple):
    """Disc 1 is the smallest, and pegs are `A`, `B`, `C`..."""

    disc: int
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source} → {self.target}"


@dataclass(frozen=True)
class Position:
    """The discs of each peg, from bottom to top."""

    stacks: tuple[tuple[int, ...], ...]

    @classmethod
    def _from_json(cls, stacks: list[list[int]]) -> Self:
        return cls(tuple(map(tuple, stacks)))

    @cached_property
    def _text(self) -> str:
        return "/".join(",".join(map(str, stack)) for stack in self.stacks)

    def __str__(self) -> str:
        return self._text

    def _repr_svg_(self) -> str:
        return _engine.draw_position(request("hanoi count", self))


Start = int | str | Position | Sequence[Sequence[int]]
#: A text as on the command line, the path of one, moves, or chat messages.
Reply = str | PathLike[str] | Iterable[Any]


class Board(TypedDict, total=False):
    """The first tower's peg, the goal (a peg or a position), the pegs, and where a disc may go."""

    source: str | int
    to: Start
    pegs: int
    rule: Rule


@dataclass(frozen=True)
class Minimum:
    """The length of a shortest solution, and on request their number."""

    count: int
    status: Status
    solutions: int | None


@dataclass(frozen=True)
class Step:
    """One move of a solution, and the position after it."""

    move: Move | None
    position: Position


@dataclass(frozen=True)
class Fault:
    """The first illegal move: its rank, its line, and a `kind` such as `larger-on-smaller`."""

    move: int
    line: int
    kind: str


@dataclass(frozen=True)
class Verdict:
    """What a list of moves does. It is true when it solves the puzzle."""

    legal: bool
    solved: bool
    optimal: bool | None
    incomplete: bool
    count: int
    minimum: int | None
    remaining: int | None
    status: Status | None
    error: Fault | None

    def __bool__(self) -> bool:
        return self.solved


@dataclass(frozen=True)
class Graph:
    """The positions, each as the pegs of its discs from the largest, and a shortest path."""

    directed: bool
    nodes: list[str]
    edges: list[tuple[str, str]]
    path: list[str]


def _position(start: object) -> str:
    if type(start) in (int, str, Position):
        return str(start)
    return json_text(start) if isinstance(start, list | tuple) else written(start)


def _typed(board: Mapping[str, object]) -> dict[str, Any]:
    return {
        key: _position(value) if key in ("source", "to") else value
        for key, value in board.items()
        if value is not None
    }


def _moves(reply: Reply) -> object:
    if isinstance(reply, str | bytes | PathLike):
        return reply
    keys = ("disc", "from", "to")
    return [dict(zip(keys, it, strict=True)) if isinstance(it, Move) else it for it in reply]


def count(start: Start, **board: Unpack[Board]) -> int:
    """The fewest moves. A count that is only conjectured comes with a `Remark` warning."""
    (line,) = lines("plain", "hanoi count", _position(start), **_typed(board))
    return _engine.integer(line, 10)


def minimum(
    start: Start, *, prove: bool = False, solutions: bool = False, **board: Unpack[Board]
) -> Minimum:
    """The fewest moves and its status. `prove` searches rather than conjecture."""
    options = _typed(board) | {"prove": prove, "solutions": solutions}
    return read(Minimum, answer("hanoi count", _position(start), **options))


def solve(start: Start, **board: Unpack[Board]) -> Iterator[Move]:
    """The moves of a shortest solution, computed as they are read."""
    rows = lines("csv", "hanoi solve", _position(start), **_typed(board))
    next(rows)
    fields = (row.split(",")[-3:] for row in rows)
    return (Move(int(disc), source, target) for disc, source, target in fields)


def at(start: Start, move: int, **board: Unpack[Board]) -> Step:
    """That move of the solution, counted from 1, without playing the earlier ones."""
    return read(Step, answer("hanoi at", _position(start), move, **_typed(board)))


def explore(start: Start, **board: Unpack[Board]) -> list[int]:
    """How many positions lie at each distance."""
    return [*map(int, answer("hanoi explore", _position(start), **_typed(board))["levels"])]


def graph(discs: int, **board: Unpack[Board]) -> Graph:
    """The graph of positions."""
    return read(Graph, answer("hanoi graph", discs, **_typed(board)))


def check(
    start: Start, moves: Reply, *, first_peg: int | None = None, **board: Unpack[Board]
) -> Verdict:
    """Replays the moves. It raises `InputError` if none can be read."""
    options = _typed(board) | {"first_peg": first_peg}
    return read(Verdict, answer("hanoi check", _position(start), file(_moves(moves)), **options))


def score(
    start: Start, reply: Reply | None, *, first_peg: int | None = None, **board: Unpack[Board]
) -> float:
    """0 unless the reply solves the puzzle, else the minimum over its moves. Only a bad puzzle raises."""
    start, options = _position(start), _typed({"first_peg": first_peg, **board})
    if isinstance(reply, str):
        try:
            if (found := _engine.score(start, reply, **options)) is not None:
                return found
        except (OverflowError, TypeError, UnicodeEncodeError):
            pass  # `grade` words a bad option, and reads half an emoji.
    _engine.Game(request("hanoi check", start, **options))
    if isinstance(reply, PathLike):
        reply = file(reply).content.decode(errors="replace")
    attempt = {"start": start, "moves": None if reply is None else _moves(reply)}
    return _attempts.score("hanoi grade", attempt, **options)


def grade(
    attempts: Iterable[Mapping[str, Any]] | PathLike[str], **board: Unpack[Board]
) -> Iterator[dict[str, Any]]:
    """For each `{start, to, pegs, rule, moves}`: its other keys, its verdict and its `score`."""
    return _attempts.grade("hanoi grade", attempts, **_typed(board))


def summary(
    attempts: Iterable[Mapping[str, Any]] | PathLike[str],
    *,
    by: Sequence[str] = (),
    **board: Unpack[Board],
) -> dict[str, Any]:
    """The counts of verdicts, for all the attempts and for each value of the keys `by`."""
    return _attempts.summary("hanoi grade", attempts, by, **_typed(board))


class Game:
    """A puzzle being played, for tasks of one move or of many turns."""

    def __init__(self, start: Start, **board: Unpack[Board]) -> None:
        self._puzzle = (_position(start), _typed(board))
        self._game = _engine.Game(request("hanoi count", self._puzzle[0], **self._puzzle[1]))
        self._moves: list[Move] = []

    def play(self, move: Move | tuple[str, str] | str) -> Move:
        """Plays a `Move`, `("A", "C")` or `"A -> C"`. An illegal one raises and changes nothing."""
        if isinstance(move, Move):
            move = f"disc {move.disc} from {move.source} to {move.target}"
        self._moves.append(
            _move(self._game.play(move if isinstance(move, str) else " ".join(move)))
        )
        return self._moves[-1]

    def undo(self) -> Move | None:
        """Takes back the last move, if there is one."""
        return self._game.undo() and self._moves.pop()

    def legal_moves(self) -> list[Move]:
        """Every move that may be played now."""
        return [*map(_move, self._game.legal_moves())]

    def best_moves(self) -> list[Move]:
        """Every move that begins a shortest way to the goal."""
        return [*map(_move, self._game.best_moves())]

    @property
    def moves(self) -> list[Move]:
        """The moves played."""
        return self._moves.copy()

    @property
    def position(self) -> Position:
        """Where the discs are."""
        return Position._from_json(self._game.stacks())

    @property
    def remaining(self) -> int:
        """The fewest moves from here to the goal."""
        return self._game.remaining()

    @property
    def solved(self) -> bool:
        """Whether the discs are at the goal."""
        return self._game.is_solved()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.__getstate__() == other.__getstate__()

    def __getstate__(self) -> tuple[str, dict[str, Any], list[Move]]:
        return (*self._puzzle, self.moves)

    def __setstate__(self, state: tuple[str, dict[str, Any], list[Move]]) -> None:
        start, board, moves = state
        Game.__init__(self, start, **board)
        for move in moves:
            self.play(move)

    def __repr__(self) -> str:
        return f"<Game at {self.position} after {len(self._moves)} moves>"

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()


def _move(triple: tuple[int, int, int]) -> Move:
    disc, source, target = triple
    return Move(disc, chr(ord("A") + source), chr(ord("A") + target))


@dataclass(frozen=True)
class Task:
    """A problem with a proved minimum, its prompt, and one shortest answer."""

    id: int
    start: Position
    to: Position
    pegs: int
    rule: Rule
    minimum: int
    prompt: str
    answer: str

    def score(self, reply: Reply | None) -> float:
        """See `hanoi.score`."""
        return score(self.start, reply, to=self.to, pegs=self.pegs, rule=self.rule)

    def game(self) -> Game:
        """The same puzzle, to play a move at a time."""
        return Game(self.start, to=self.to, pegs=self.pegs, rule=self.rule)


def generate(
    *,
    discs: int | range | None = None,
    pegs: int | None = None,
    rule: Rule | None = None,
    distance: int | None = None,
    count: int | None = None,
    seed: int | None = None,
    lang: str | None = None,
) -> Iterator[Task]:
    """Different problems: tower to tower, or between two positions exactly `distance` apart."""
    options = {"discs": discs, "pegs": pegs, "rule": rule, "distance": distance}
    tasks = lines("json", "hanoi generate", count=count, seed=seed, lang=lang, **options)
    return (read(Task, json.loads(task)) for task in tasks)
