"""Each function against a known result."""

import datetime
from fractions import Fraction

import numpy as np
import pytest
import recrea
from recrea import hanoi, kaprekar, magic

LO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
EMPTY = [[None] * 3] * 3


def test_hanoi():
    assert hanoi.count(20_000) == 2**20_000 - 1
    assert hanoi.count([[3, 2], [1], []]) == hanoi.count("AAB") == 7
    assert hanoi.minimum(9, pegs=5, prove=True) == hanoi.Minimum(27, "proved", None)
    assert hanoi.minimum(4, pegs=4, solutions=True).solutions == 22
    assert hanoi.at(3, 5) == hanoi.Step((1, "B", "A"), hanoi.Position(((1,), (2,), (3,))))
    assert hanoi.explore(3, pegs=4) == [1, 3, 6, 12, 30, 12]
    assert len(hanoi.graph(3).edges) == 39
    assert hanoi.check(4, hanoi.solve(4, to="B"), to="B").optimal
    assert hanoi.check(2, [("A", "B"), ("A", "B")]).error.kind == "larger-on-smaller"


def test_a_conjecture_does_not_pass_for_a_theorem():
    with pytest.warns(recrea.Remark, match="onjecture"):
        assert hanoi.count(9, pegs=5) == 27
    with pytest.warns(recrea.Remark, match="onjecture"):
        assert hanoi.Game(9, pegs=5).remaining == 27


def test_scores():
    chat = [{"role": "assistant", "content": "A -> C"}]
    replies = [
        "A C",
        "A B\nB C",
        "A B",
        "",
        None,
        "<think>A C",
        "\ud83d\nA C",
        chat,
        hanoi.solve(1),
    ]
    assert [hanoi.score(1, reply) for reply in replies] == [1, 0.5, 0, 0, 0, 0, 1, 1, 1]
    assert hanoi.score(1, "0 1", to=1, first_peg=0) == 1
    for puzzle in ({"pegs": 2}, {"pegs": 999}, {"rule": "?"}, {"to": "3,1/"}, {"peg": 3}):
        with pytest.raises(recrea.InputError):
            hanoi.score(1, "A C", **puzzle)
    attempts = [{"id": 2**70, "start": 1, "moves": reply} for reply in ("A C", "no idea")]
    right, unread = hanoi.grade(attempts)
    assert (right["id"], right["count"], right["score"], unread["score"]) == (2**70, 1, 1, 0)
    assert hanoi.summary(attempts, by=["id"])["groups"][0]["solved"] == 1


def test_a_game():
    game = hanoi.Game(2, pegs=4)
    assert game.best_moves() == [(1, "A", "B"), (1, "A", "C")] and game.undo() is None
    assert game.play("a -> b") == (1, "A", "B")
    for move in ("A B", hanoi.Move(1, "A", "C"), "A Z", "hello"):
        with pytest.raises(recrea.InputError):
            game.play(move)
    game.play(("A", "D"))
    assert (str(game.position), game.remaining, game.solved) == ("/1//2", 1, False)
    assert game.undo() == (2, "A", "D") and game.moves == [(1, "A", "B")]


def test_kaprekar():
    assert kaprekar.steps("0691").cycle == [6174]
    assert kaprekar.steps(1, base=40, width=4).cycle == [((24 * 40 + 7) * 40 + 31) * 40 + 16]
    assert kaprekar.census(3).attractors[1] == kaprekar.Attractor([495], 990)
    assert kaprekar.cycles(6).by_length == {1: 2, 7: 1}
    families = kaprekar.cycles(14, conjecture=True, summary=True)
    assert families.by_length == kaprekar.cycles(14, summary=True).by_length
    assert kaprekar.constants(4, bases=range(2, 11)) == {5: int("3032", 5), 10: 6174}
    assert kaprekar.table(2).cells[13].difference == 18
    assert len(kaprekar.graph(4).nodes) == 55
    assert kaprekar.test(297) and not kaprekar.test(4879, definition="own-width")
    assert [it.result for it in kaprekar.rotations(297).rotations] == [297, 729, 972]
    assert list(kaprekar.numbers(start=4000, below=5000)) == [4879, 4950]
    assert kaprekar.count(below=10**20) == len(list(kaprekar.numbers(below=10**20)))


def test_magic_squares():
    assert magic.build(3).rows == LO_SHU and magic.build(3) == magic.Square(LO_SHU)
    assert magic.build(3, first=0.1, step=Fraction(1, 10))[0] == [
        Fraction(k, 10) for k in (8, 1, 6)
    ]
    assert "bimagic" in magic.check(magic.build(8, require="bimagic")).properties
    assert "lux" in magic.methods(6) and "siamese" not in magic.methods(6)
    assert magic.primes(3).constant == 177
    assert magic.birthday(datetime.date(1887, 12, 22)).rows[1] == [88, 17, 9, 25]
    assert magic.check("4 3 8; 9 5 3; 2 7 6").faults[0] == magic.Line("row", 2, 17)
    assert magic.transform(LO_SHU, rotate=90, rows=[3, 2, 1])[0] == [2, 7, 6]
    assert magic.transform(LO_SHU, product=LO_SHU).order == 9
    assert len(set(magic.variants(magic.build(6)))) == 24
    assert magic.count(4) == len(set(magic.squares(4))) == 880
    assert magic.complete(EMPTY, values=range(1, 10), count=True).count == 8
    assert len(set(magic.completions(EMPTY, values=[Fraction(k, 2) for k in range(9)]))) == 8
    assert magic.complete("x+3 x-4 x+1; ? ? ?; ? ? ?").rows[1] == ["x-2", "x", "x+2"]
    assert not magic.complete("8 1 6; 3 5 8; ? ? ?")


def test_magic_problems():
    task = next(magic.generate(order=4, blanks=7, seed=1))
    rows = magic.complete(task.grid, sum=task.sum).rows
    assert [task.score(it) for it in (rows, np.array(rows), rows[::-1], "?", None)] == [
        1,
        1,
        0,
        0,
        0,
    ]
    assert magic.summary([{"grid": task.grid, "sum": task.sum, "answer": rows}])["solved"] == 1


def test_arrays():
    square = magic.build(101)
    assert np.shares_memory(np.asarray(square), np.asarray(square))
    assert np.array(square).flags.writeable and not np.asarray(square).flags.writeable
    assert np.asarray(square).tolist() == square.rows
    assert magic.check(np.asarray(square).T).magic
    assert magic.check(np.array(LO_SHU, np.float32) / 3).constant == 5
    assert magic.complete(np.where(np.eye(3), np.nan, LO_SHU), sum=15).rows == LO_SHU
    assert magic.complete(np.ma.masked_equal(LO_SHU, 5)).rows == LO_SHU
    huge = magic.build(3, first=2**64)
    assert np.asarray(huge)[0, 1] == 2**64 and magic.check(huge).constant == 3 * 2**64 + 12
    assert hanoi.count(np.int64(3)) == 7
