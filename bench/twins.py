"""Each fast path against its plain twin, inside the library."""

import subprocess

from harness import ROOT, Bench


def twins(_: Bench) -> None:
    line = ["cargo", "run", "-q", "--locked", "--release", "-p", "recrea", "--example", "twins"]
    subprocess.run(line, cwd=ROOT, check=True)


COMPARISONS = [twins]
