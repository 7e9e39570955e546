"""Times whole commands, checks their answers and prints ratios, all in one run."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIME = shutil.which("gtime") or "time"


@dataclass
class Timing:
    """The best of a command's runs."""

    seconds: float
    megabytes: float
    out: str


class Missing(Exception):
    """A comparison needs something that this machine lacks. The report says what."""


@dataclass
class Bench:
    """What a comparison works with."""

    recrea: str
    scratch: Path
    baselines: Path | None
    csplib: Path | None
    python: str = sys.executable
    misses: list[str] = field(default_factory=list)

    def time(self, command: str, runs: int = 3) -> Timing:
        """Runs a shell line, which must succeed. Memory is the peak of its largest process."""
        return min((self._once(command) for _ in range(runs)), key=lambda run: run.seconds)

    def _once(self, command: str) -> Timing:
        # A peer gets the best kernels of its numerical library, whatever this shell was told.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("OPENBLAS_")}
        peak = self.scratch / "peak"
        # GNU time is a small parent; a child of this process would inherit Python's peak.
        line = [TIME, "-f", "%M", "-o", str(peak), "bash", "-o", "pipefail", "-c", command]
        with tempfile.TemporaryFile("w+") as out:
            start = time.perf_counter()
            subprocess.run(line, stdout=out, cwd=self.scratch, env=environment, check=True)
            seconds = time.perf_counter() - start
            out.seek(0)
            return Timing(seconds, int(peak.read_text()) * 1024 / 1e6, out.read())

    def script(self, source: str) -> str:
        """The shell line that runs this Python, with NumPy and OR-Tools at hand."""
        return f"{self.python} -c {shlex.quote(source)}"

    def baseline(self, name: str) -> str:
        """Builds a hand-tuned C or Rust program for this very processor, and gives its path."""
        if self.baselines is None:
            raise Missing("--baselines FOLDER")
        program, c = self.scratch / name, self.baselines / f"{name}.c"
        if not program.exists():
            build: list[str | Path] = ["gcc", "-O3", "-march=native", "-w", c]
            if not c.exists():
                build = [
                    "rustc",
                    "--edition=2021",
                    "-O",
                    "-Ctarget-cpu=native",
                    c.with_suffix(".rs"),
                ]
            subprocess.run([*build, "-o", program], check=True)
        return str(program)

    def ratio(self, work: str, ours: float, peer: str, theirs: float, target: float = 0) -> None:
        """Reports how many times as fast as a peer we are, against the least ratio wanted."""
        measured = f"{ours:.3g} s; {peer} {theirs:.3g} s: {theirs / ours:.2f}×"
        self.row(work, measured, f"≥ {target:.3g}×" if target else "", theirs / ours >= target)

    def at_most(self, work: str, value: float, unit: str, limit: float) -> None:
        """Reports a time, a size or a peak of memory, against its budget."""
        self.row(work, f"{value:.4g} {unit}", f"≤ {limit:g} {unit}", value <= limit)

    def row(self, work: str, measured: str, target: str = "", met: bool = True) -> None:
        """Prints one row of the report, which is a Markdown table."""
        if not met:
            self.misses.append(work)
        print(f"| {work} | {measured} | {target}{'' if met else ' **missed**'} |", flush=True)
