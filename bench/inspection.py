"""Checking a giant magic square, against NumPy."""

import json

from harness import Bench

ORDER = 10001

# Marking an array of booleans tests normality with no sort.
NUMPY_CHECK = """
import numpy as np
square = np.load("giant.npy")
n = len(square)
lines = [square.sum(axis, dtype=np.int64) for axis in (0, 1)]
lines += [side.trace(dtype=np.int64) for side in (square, square[::-1])]
seen = np.zeros(n * n + 1, bool)
seen[square.ravel()] = True
print(all(np.all(sums == n * (n * n + 1) // 2) for sums in lines) and seen[1:].all())
"""


def check_npy(bench: Bench) -> None:
    """Ours tests every property; NumPy's, only the sums and normality."""
    bench.time(f"{bench.recrea} magic build {ORDER} -o giant.npy", runs=1)
    ours = bench.time(f"{bench.recrea} magic check giant.npy --format json")
    theirs = bench.time(bench.script(NUMPY_CHECK))
    (bench.scratch / "giant.npy").unlink()
    assert json.loads(ours.out)["properties"] == ["normal", "semimagic", "magic", "associative"]
    assert theirs.out.strip() == "True"
    bench.ratio(f"`magic check`, order {ORDER}, npy", ours.seconds, "NumPy", theirs.seconds, 1)


def check_text(bench: Bench) -> None:
    """The same from text, where NumPy's share is `loadtxt` alone."""
    bench.time(f"{bench.recrea} magic build 3001 -o giant.csv", runs=1)
    ours = bench.time(f"{bench.recrea} magic check giant.csv --format json")
    load = "import numpy; print(numpy.loadtxt('giant.csv', 'int32', delimiter=',')[0].sum())"
    theirs = bench.time(bench.script(load))
    (bench.scratch / "giant.csv").unlink()
    assert json.loads(ours.out)["constant"] == int(theirs.out)
    bench.ratio("`magic check`, order 3001, CSV", ours.seconds, "`numpy.loadtxt`", theirs.seconds)


COMPARISONS = [check_npy, check_text]
