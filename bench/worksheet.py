"""Worksheets: a class's worth, and the largest job."""

import json
from fractions import Fraction

from harness import Bench

CLASS = "worksheet magic-complete --numbers fractions --level 3 --count 6 --copies 30 --seed 1"


def thirty_copies(bench: Bench) -> None:
    exercises = json.loads(bench.time(f"{bench.recrea} {CLASS} --format json").out)["exercises"]
    assert len({json.dumps(exercise["grid"]) for exercise in exercises}) == 180
    for exercise in exercises:
        rows = [[Fraction(cell) for cell in row] for row in exercise["solution"]]
        diagonals = [[row[i] for i, row in enumerate(side)] for side in (rows, rows[::-1])]
        assert len({sum(line) for line in [*rows, *zip(*rows), *diagonals]}) == 1
    file = bench.scratch / "sheets.pdf"
    run = bench.time(f"{bench.recrea} --lang fr {CLASS} -o {file}")
    assert file.read_bytes().count(b"/Type/Page/") >= 90
    bench.at_most("30 copies of 6 exercises and their key, as PDF", run.seconds, "s", 2)


def largest_job(bench: Bench) -> None:
    line = "worksheet magic-complete --count 100 --copies 1000 --seed 1 --format pdf"
    run = bench.time(f"{bench.recrea} {line} | tail -c 6", runs=1)
    assert run.out.strip() == "%%EOF"
    work = "1,000 copies of 100 exercises and their key, as PDF"
    bench.row(work, f"{run.seconds:.3g} s; {run.megabytes:.0f} MB")


COMPARISONS = [thirty_copies, largest_job]
