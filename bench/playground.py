"""The page's budgets, and the server under load."""

import contextlib
import http.client
import json
import statistics
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from harness import ROOT, Bench, Missing

PUPILS, REQUESTS_EACH, PAUSE = 30, 40, 0.25
LONG_REQUESTS = 40


def budgets(bench: Bench) -> None:
    bench.at_most("The single file", (ROOT / "dist/recrea.html").stat().st_size / 1e6, "MB", 3)
    times = json.loads(bench.time(f"RECREA={bench.recrea} node {ROOT}/bench/page.js", runs=1).out)
    for target, measured in times.items():
        bench.at_most(f"Interactive, {target} (median of 5)", measured["start"], "ms", 1000)
        bench.at_most(f"A move, {target} (slowest of 31)", measured["move"], "ms", 50)
        bench.at_most(f"A pasted list of 32,767 moves, {target}", measured["list"], "ms", 2000)


def ask(port: int, client: int, request: dict[str, Any]) -> http.client.HTTPConnection:
    """Each client has its own address on loopback."""
    source = (f"127.0.0.{1 + client}", 0)
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=70, source_address=source)
    connection.request("POST", "/api/v1/answer", json.dumps(request))
    return connection


def timed(port: int, client: int, request: dict[str, Any]) -> tuple[float, str]:
    """The seconds until a request's result, which it must have, and that result."""
    start = time.perf_counter()
    reply = json.loads(ask(port, client, request).getresponse().read().splitlines()[-1])
    return time.perf_counter() - start, reply["result"]


def pupil(port: int, client: int, rank: int) -> list[float]:
    """Milliseconds for each of one pupil's requests. All the pupils start together."""
    latencies = []
    for turn in range(REQUESTS_EACH):
        discs = 1 + (rank + turn) % 9
        args = {"start": discs}
        # The server ignores `id`, which keeps any two requests from being answered as one.
        request = {"command": "hanoi solve", "args": args, "format": "plain", "id": [rank, turn]}
        seconds, result = timed(port, client, request)
        latencies.append(1000 * seconds)
        assert result.count("\n") == 2**discs - 1
        time.sleep(PAUSE)
    return latencies


def resident(pid: int) -> float:
    """Megabytes held by a process and its children, shared pages counted once."""
    total = 0
    for process in [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]:
        with contextlib.suppress(OSError, IndexError):  # It may have just ended.
            memory = Path(f"/proc/{process}/smaps_rollup").read_text()
            total += int(memory.split("Pss:")[1].split()[0])
    return total * 1024 / 1e6


@contextlib.contextmanager
def server(bench: Bench) -> Iterator[tuple[int, int]]:
    """A server's port and process."""
    if not Path("/proc/thread-self/children").exists():
        raise Missing("Linux")
    line = [bench.recrea, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            assert process.stdout
            yield int(process.stdout.readline().decode().strip("/\n").rsplit(":")[-1]), process.pid
        finally:
            process.terminate()


def load(bench: Bench) -> None:
    """A class beside one client's long requests, which are all different."""
    for layout, step in [("each at its own address", 1), ("all at one address", 0)]:
        with server(bench) as (port, pid), ThreadPoolExecutor(PUPILS) as pool:
            widths = range(600, 600 + LONG_REQUESTS)
            long = [{"width": width, "summary": True} for width in widths]
            hogs = [ask(port, 0, {"command": "kaprekar cycles", "args": args}) for args in long]
            pupils = [pool.submit(pupil, port, step * (1 + it), it) for it in range(PUPILS)]
            peak = 0.0
            while not all(future.done() for future in pupils):
                peak = max(peak, resident(pid))
                time.sleep(0.1)
            latencies = [latency for future in pupils for latency in future.result()]
            for hog in hogs:
                hog.close()
        centiles = statistics.quantiles(latencies, n=100)
        bench.row(
            f"{PUPILS} pupils beside {LONG_REQUESTS} long requests, {layout}",
            f"median {centiles[49]:.0f} ms, 99th centile {centiles[98]:.0f} ms, "
            f"slowest {max(latencies):.0f} ms; peak {peak:.0f} MB",
            "99th centile ≤ 500 ms",
            centiles[98] <= 500,
        )


def same_request(bench: Bench) -> None:
    """A whole class asks for one long census, which must be computed once."""
    args = {"width": 36, "summary": True}
    request = {"command": "kaprekar census", "args": args, "format": "json"}
    with server(bench) as (port, _):
        alone, expected = timed(port, 0, request)
    with server(bench) as (port, _), ThreadPoolExecutor(PUPILS) as pool:
        replies = list(pool.map(lambda client: timed(port, client, request), range(PUPILS)))
    assert all(result == expected for _, result in replies)
    slowest = max(seconds for seconds, _ in replies)
    bench.ratio(f"`census 36` for {PUPILS} pupils at once", slowest, "for one", alone, 0.5)


COMPARISONS = [budgets, load, same_request]
