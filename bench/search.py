"""Counting and listing the squares of order 5."""

import json

from harness import Bench

ORDER_FIVE = 275_305_224  # OEIS A006052.


def count_order_five(bench: Bench) -> None:
    theirs = bench.time(f"{bench.baseline('magic_count')} 1 13", runs=1)
    assert theirs.out.split()[-1] == str(ORDER_FIVE)
    for options, target in [("", 1.7), (" --threads 1", 0)]:
        ours = bench.time(f"{bench.recrea} magic count 5{options} --format json", runs=1)
        assert json.loads(ours.out)["count"] == str(ORDER_FIVE)
        bench.ratio(f"`magic count 5{options}`", ours.seconds, "tuned C", theirs.seconds, target)


def count_order_five_with_avx2(bench: Bench) -> None:
    line = f"{bench.recrea} magic count 5 --format json"
    switches = ["RECREA_VECTORS=avx2", "RECREA_PORTABLE=1"]
    avx2, portable = (bench.time(f"{switch} {line}", runs=1) for switch in switches)
    assert json.loads(avx2.out)["count"] == json.loads(portable.out)["count"] == str(ORDER_FIVE)
    bench.ratio("`magic count 5`, AVX2 only", avx2.seconds, "portable code", portable.seconds, 2)


def list_order_five(bench: Bench) -> None:
    squares = 5_000_000
    line = f"{bench.recrea} magic list 5 --format plain --limit {squares} | wc -l"
    run = bench.time(line, runs=1)
    assert int(run.out) == squares
    measured = f"{run.seconds:.3g} s, {run.megabytes:.3g} MB"
    bench.row(f"`magic list 5 --format plain`, the first {squares:,}", measured)


COMPARISONS = [count_order_five, count_order_five_with_avx2, list_order_five]
