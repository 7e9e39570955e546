"""The Python package, against reasoning-gym and NumPy."""

from construction import NUMPY
from harness import Bench

SCORES = """
import timeit, reasoning_gym
from recrea import hanoi
gym = reasoning_gym.create_dataset("tower_of_hanoi", size=10_000, seed=1, min_disks=7, max_disks=7, max_pegs=3)
entries = list(gym)
def theirs():
    return [gym.score_answer(it["answer"], it) for it in entries]
def ours():
    return [
        hanoi.score(7, it["answer"], source=it["metadata"]["start_peg"], to=it["metadata"]["target_peg"], first_peg=1)
        for it in entries
    ]
assert ours() == theirs()
print(*(min(timeit.repeat(it, number=1, repeat=3)) for it in (ours, theirs)))
"""

ARRAY = """
from recrea import magic
def ours():
    return np.asarray(magic.build(5001))
assert (ours() == build(5001)).all()
print(*(min(timeit.repeat(it, number=1, repeat=15)) for it in (ours, lambda: build(5001))))
"""


def scores(bench: Bench) -> None:
    ours, theirs = map(float, bench.time(bench.script(SCORES), runs=1).out.split())
    bench.ratio("`hanoi.score`, 10,000 replies of 7 discs", ours, "reasoning-gym", theirs, 10)


def array(bench: Bench) -> None:
    work = "np.asarray(magic.build(5001))"
    ours, theirs = map(float, bench.time(bench.script(NUMPY + ARRAY), runs=1).out.split())
    bench.ratio(f"`{work}`", ours, "tuned NumPy", theirs, target=1)
    start = "import numpy as np; from recrea import magic; "
    idle, busy = (bench.time(bench.script(start + it), runs=1).megabytes for it in ("", work))
    bench.at_most(f"`{work}`, memory", (busy - idle) / (4 * 5001**2 / 1e6), "copies", 1.1)


def start(bench: Bench) -> None:
    ours, theirs = (bench.time(bench.script(f"import {it}"), runs=9) for it in ("recrea", "numpy"))
    bench.ratio("`import recrea`", ours.seconds, "`import numpy`", theirs.seconds, target=1)


COMPARISONS = [scores, array, start]
