"""Kaprekar's routine and numbers, against a hand-tuned base-10 program and PARI/GP."""

import json
import os
import shutil

from harness import Bench, Missing

THREADS = os.cpu_count() or 1

# Iannucci: each unitary divisor d of 10^m - 1 gives one Kaprekar number of split m.
PARI = """
default(parisizemax, 2^32);
n = 10^60 - 1; found = List();
fordiv(n, d, if (gcd(d, n / d) == 1, listput(found, if (d == n, n, d * lift(1 / Mod(d, n / d))))));
listsort(found); for (i = 1, #found, print(found[i]));
"""


def cycles(bench: Bench) -> None:
    """Every cycle of width 140."""
    theirs = bench.time(f"{bench.baseline('kaprekar_census')} cycles 140 140 {THREADS}", runs=1)
    ours = bench.time(f"{bench.recrea} kaprekar cycles 140 --summary --format json")
    by_length = {length: int(count) for length, count in json.loads(ours.out)["by_length"].items()}
    assert by_length == json.loads(theirs.out)["by_length"]
    work = "`kaprekar cycles 140 --summary`"
    bench.ratio(work, ours.seconds, "hand-tuned Rust", theirs.seconds, 3)
    bench.at_most(f"{work}, memory", ours.megabytes, "MB", 100)


def families(bench: Bench) -> None:
    """The cycles of base 10 by conjecture: against the search, then at a million digits."""
    command = f"{bench.recrea} kaprekar cycles"
    for width in (99, 100):
        searched, known = (
            json.loads(bench.time(f"{command} {width} {flag} --format json", runs=1).out)
            for flag in ("", "--conjecture")
        )
        assert known["cycles"] == searched["cycles"]
    counted = bench.time(f"{command} 1e6 --conjecture --summary --format json")
    answer = json.loads(counted.out)
    assert answer["count"] == "9645351081468727289227492"
    bench.at_most("`kaprekar cycles 1e6 --conjecture --summary`", counted.seconds, "s", 1)
    listed = [
        bench.time(f"{command} 1e6 --conjecture --length {length} --limit 3").seconds
        for length in answer["by_length"]
    ]
    bench.at_most("The first three of its cycles, of the slowest length", max(listed), "s", 1)


def census(bench: Bench) -> None:
    """The exact basins of width 50."""
    theirs = bench.time(f"{bench.baseline('kaprekar_census')} basins 50 50 {THREADS}", runs=1)
    ours = bench.time(f"{bench.recrea} kaprekar census 50 --summary --format json")
    answer, expected = json.loads(ours.out), json.loads(theirs.out)
    depths = [int(count, 16) for count in expected["hist_hex"]]
    # That program leaves the members of cycles at depth 1.
    depths[:2] = [expected["on_cycle"], depths[1] - expected["on_cycle"]]
    assert [int(count) for count in answer["depths"]] == depths
    assert int(answer["attractor_count"]) == len(expected["basins_hex"])
    work = "`kaprekar census 50 --summary`"
    bench.ratio(work, ours.seconds, "hand-tuned Rust", theirs.seconds, 1.5)
    bench.at_most(f"{work}, memory", ours.megabytes, "MB", 200)


def constants(bench: Bench) -> None:
    """The bases below 1000 with a four-digit constant."""
    ours = bench.time(f"{bench.recrea} kaprekar constants 4 --bases 2..999 --format json")
    assert [found["base"] for found in json.loads(ours.out)["constants"]] == [5, 10, 40, 160, 640]
    bench.at_most("`kaprekar constants 4 --bases 2..999`", ours.seconds, "s", 1)


def numbers(bench: Bench) -> None:
    """The 2^20 numbers of split 60, and a count that needs every split up to 99."""
    listed = bench.time(f"{bench.recrea} kaprekar numbers --split 60 --format plain")
    counted = bench.time(f"{bench.recrea} kaprekar numbers --below 10^50 --count --format plain")
    assert listed.out.count("\n") == 2**20
    assert counted.out == "51514\n"
    work = "`kaprekar numbers --below 10^50 --count`"
    bench.ratio(work, counted.seconds, "our `--split 60`", listed.seconds, 1)
    if not shutil.which("gp"):
        raise Missing("PARI/GP")
    (bench.scratch / "split.gp").write_text(PARI)
    theirs = bench.time("gp -q < split.gp 2>/dev/null", runs=1)
    assert listed.out == theirs.out
    bench.ratio("`kaprekar numbers --split 60`", listed.seconds, "PARI/GP", theirs.seconds, 10)


COMPARISONS = [cycles, families, census, constants, numbers]
