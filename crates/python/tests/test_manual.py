"""The manual's examples, and the lines that the package promises."""

import doctest
from fractions import Fraction
from pathlib import Path

import numpy as np
import recrea
from recrea import hanoi, kaprekar, magic

MANUAL = Path(__file__).parents[3] / "docs/python.md"


def test_the_manual_and_the_docstrings():
    text = MANUAL.read_text(encoding="utf-8").replace("```\n", "\n")
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    runner.run(doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, None, 0))
    for outcome in (runner.summarize(), doctest.testmod(recrea), doctest.testmod(recrea._request)):
        assert outcome.attempted and not outcome.failed


def test_the_promised_lines():
    assert hanoi.count(64) == 2**64 - 1
    moves = [(m.disc, m.source, m.target) for m in hanoi.solve(2)]
    assert moves == [(1, "A", "B"), (2, "A", "C"), (1, "B", "C")]
    assert hanoi.check(2, "A B\nA C\nB C").optimal
    task = next(iter(hanoi.generate(discs=6, distance=20, seed=1)))
    assert task.score(task.answer) == 1.0

    game = hanoi.Game(3)
    assert len(game.legal_moves()) == 2
    game.play(game.best_moves()[0])
    assert game.remaining == 6

    assert kaprekar.steps(3524).cycle == [6174]
    assert list(kaprekar.numbers(below=100)) == [1, 9, 45, 55, 99]

    assert np.asarray(magic.build(5)).sum(axis=0).tolist() == [65] * 5
    assert magic.check(np.asarray(magic.build(5))).magic
    grid = [[Fraction(2, 3), Fraction(1, 4), None], [None] * 3, [None] * 3]
    rows = magic.complete(grid, sum=Fraction(5, 4)).rows
    assert rows[0] == [Fraction(2, 3), Fraction(1, 4), Fraction(1, 3)]
    task = next(iter(magic.generate(order=4, blanks=7, seed=1)))
    assert task.score(task.answer) == 1.0

    assert issubclass(recrea.InputError, ValueError)
