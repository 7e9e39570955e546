"""Building magic squares, against NumPy and Octave."""

import json
import shutil
from pathlib import Path

from harness import Bench, Missing

# NumPy at its best: 32-bit cells, contiguous sliding windows, and no array but the result.
NUMPY = """
import timeit
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view as windows

def siamese(n, scale=1, first=1):
    k = np.arange(2 * n, dtype=np.uint32)
    high = windows(scale * n * ((k + n // 2 + 1) % n) + first, n)[:n]
    square = np.empty((n, n), np.uint32)
    for parity in (0, 1):
        low = windows(scale * ((2 * k + parity + 1) % n), n)
        np.add(high[parity::2], low[: (n + 1 - parity) // 2], out=square[parity::2])
    return square

def symmetric(n):
    columns = np.arange(n, dtype=np.int32)
    square = np.empty((n, n), np.int32)
    for row in range(4):
        marked = np.isin(columns % 4, (0, 3)) == (row in (0, 3))
        line = np.where(marked, n * n - row * n - columns, row * n + columns + 1).astype(np.int32)
        growth = np.where(marked, -4 * n, 4 * n).astype(np.int32)
        square[row] = line
        for below in range(row + 4, n, 4):
            np.add(square[below - 4], growth, out=square[below])
    return square

def lux(n):
    m, k = n // 2, n // 4
    guide = siamese(m, scale=4, first=0)
    l, u, x = np.array([[[4, 1], [2, 3]], [[1, 4], [2, 3]], [[1, 4], [3, 2]]], np.uint32)
    square = np.empty((m, 2, m, 2), np.uint32)
    for rows, tile in ((slice(k + 1), l), (slice(k + 1, k + 2), u), (slice(k + 2, m), x)):
        for r, c in np.ndindex(2, 2):
            np.add(guide[rows], tile[r, c], out=square[rows, r, :, c])
    square[k, :, k], square[k + 1, :, k] = guide[k, k] + u, guide[k + 1, k] + l
    return square.reshape(n, n)

def build(n):
    return siamese(n) if n % 2 else lux(n) if n % 4 else symmetric(n)
"""


def numpy_seconds(bench: Bench, statement: str, runs: int) -> float:
    """The best time of a statement, without Python's start and NumPy's import."""
    timed = f"print(min(timeit.repeat(lambda: {statement}, number=1, repeat={runs})))"
    return float(bench.time(bench.script(NUMPY + timed), runs=1).out)


def npy(bench: Bench) -> None:
    for order in (10000, 10001, 10002):
        command = f"{bench.recrea} magic build {order} --format npy"
        same = f"import sys; assert sys.stdin.buffer.read()[128:] == build({order}).tobytes()"
        bench.time(f"{command} | {bench.script(NUMPY + same)}", runs=1)
        ours = bench.time(f"{command} >/dev/null", runs=5)
        theirs = numpy_seconds(bench, f"build({order})", runs=5)
        work = f"`magic build {order} --format npy`"
        bench.ratio(work, ours.seconds, "NumPy, in memory,", theirs, target=1)
        bench.at_most(f"{work}, memory", ours.megabytes, "MB", 32)


def plain(bench: Bench) -> None:
    command = f"{bench.recrea} magic build 3001 --format plain"
    numpy_seconds(bench, "np.savetxt('numpy.txt', build(3001), fmt='%d')", runs=1)
    bench.time(f"{command} | cmp - numpy.txt && rm numpy.txt", runs=1)
    ours = bench.time(f"{command} >/dev/null", runs=5)
    theirs = numpy_seconds(bench, "np.savetxt('/dev/null', build(3001), fmt='%d')", runs=2)
    bench.ratio("`magic build 3001 --format plain`", ours.seconds, "`numpy.savetxt`", theirs, 30)


def octave(bench: Bench) -> None:
    program = shutil.which("octave-cli") or shutil.which("octave")
    if program is None:
        raise Missing("Octave")
    # Outside its environment, conda-forge's build must be told where its functions are.
    home = Path(program).resolve().parent.parent
    if (home / "conda-meta").is_dir():
        program = f"OCTAVE_HOME={home} {program}"
    script = (
        'tic; square = magic(5001); printf("%f", toc); '
        'file = fopen("octave.bin", "w"); fwrite(file, transpose(square), "int32"); fclose(file);'
    )
    theirs = float(bench.time(f"{program} --quiet --no-history --eval '{script}'", runs=1).out)
    command = f"{bench.recrea} magic build 5001 --method matlab --format npy"
    bench.time(f"{command} | tail -c +129 | cmp - octave.bin && rm octave.bin", runs=1)
    ours = bench.time(f"{command} >/dev/null", runs=5)
    bench.ratio("`magic build 5001 --method matlab`", ours.seconds, "Octave's `magic`", theirs)


def primes(bench: Bench) -> None:
    seconds = {}
    for order in range(3, 101):
        run = bench.time(f"{bench.recrea} magic build {order} --primes -o primes.json", runs=1)
        assert json.loads((bench.scratch / "primes.json").read_text())["status"] == "proved"
        bench.time(f"{bench.recrea} magic check primes.json --require magic,prime", runs=1)
        seconds[order] = run.seconds
    bench.at_most("`magic build 50 --primes`", seconds[50], "s", 5)
    bench.at_most("`magic build --primes`, slowest of 3 to 100", max(seconds.values()), "s", 5)


def required(bench: Bench) -> None:
    for order, name in [(6561, "ultramagic"), (6560, "most-perfect"), (6561, "bimagic")]:
        work = f"magic build {order} --require {name} --format npy"
        run = bench.time(f"{bench.recrea} {work} >/dev/null")
        bench.at_most(f"`{work}`, in {run.seconds:.2g} s", run.megabytes, "MB", 32)


COMPARISONS = [npy, plain, octave, primes, required]
