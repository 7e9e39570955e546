"""Runs the comparisons of each module here. Start it with scripts/bench."""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from harness import Bench, Missing

HERE = Path(__file__).resolve().parent
TOPICS = sorted(path.stem for path in HERE.glob("*.py") if path.stem not in ("main", "harness"))


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("only", nargs="*", help=f"TOPIC or TOPIC.COMPARISON, among {TOPICS}")
    parser.add_argument("--recrea", type=Path, default=HERE.parent / "target/release/recrea")
    parser.add_argument("--baselines", type=Path, help="the folder of the hand-tuned programs")
    parser.add_argument("--csplib", type=Path, help="the folder of CSPLib problem 019's .dat files")
    options = parser.parse_args()
    chosen = [
        (f"{topic}.{comparison.__name__}", comparison)
        for topic in TOPICS
        for comparison in importlib.import_module(topic).COMPARISONS
        if not options.only or {topic, f"{topic}.{comparison.__name__}"} & set(options.only)
    ]
    if not chosen:
        parser.error(f"no comparison is named {options.only}")
    with tempfile.TemporaryDirectory() as scratch:
        folders = (folder and folder.resolve() for folder in (options.baselines, options.csplib))
        bench = Bench(str(options.recrea.resolve()), Path(scratch), *folders)
        print("| Work | Measured | Target |\n|---|---|---|")
        for name, comparison in chosen:
            try:
                comparison(bench)
            except Missing as missing:
                bench.row(name, f"not run: it needs {missing}")
    return 1 if bench.misses else 0


if __name__ == "__main__":
    sys.exit(main())
