"""The page's budgets, and the server under load."""

import contextlib
import http.client
import json
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from harness import ROOT, Bench, Missing

CLIENTS, REQUESTS_EACH, PAUSE = 30, 40, 0.25
HOG = {"command": "kaprekar cycles", "args": {"width": 400, "summary": True}}


def budgets(bench: Bench) -> None:
    bench.at_most("The single file", (ROOT / "dist/recrea.html").stat().st_size / 1e6, "MB", 3)
    times = json.loads(bench.time(f"RECREA={bench.recrea} node {ROOT}/bench/page.js", runs=1).out)
    for target, measured in times.items():
        bench.at_most(f"Interactive, {target} (median of 5)", measured["start"], "ms", 1000)
        bench.at_most(f"A move, {target} (slowest of 31)", measured["move"], "ms", 50)


def ask(port: int, request: dict[str, Any]) -> http.client.HTTPConnection:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("POST", "/api/v1/answer", json.dumps(request))
    return connection


def pupil(port: int, rank: int) -> list[float]:
    """Milliseconds for each of one client's requests. All the clients start together."""
    latencies = []
    for turn in range(REQUESTS_EACH):
        discs = 1 + (rank + turn) % 9
        start = time.perf_counter()
        request = {"command": "hanoi solve", "args": {"start": discs}, "format": "plain"}
        reply = json.loads(ask(port, request).getresponse().read().splitlines()[-1])
        latencies.append(1000 * (time.perf_counter() - start))
        assert reply["result"].count("\n") == 2**discs - 1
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


def load(bench: Bench) -> None:
    if not Path("/proc/thread-self/children").exists():
        raise Missing("Linux's /proc")
    line = [bench.recrea, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline().decode().strip("/\n").rsplit(":")[-1])
            hog = ask(port, HOG).getresponse()
            assert b"progress" in hog.readline()
            peak = 0.0
            with ThreadPoolExecutor(CLIENTS) as pool:
                clients = [pool.submit(pupil, port, rank) for rank in range(CLIENTS)]
                while not all(client.done() for client in clients):
                    peak = max(peak, resident(server.pid))
                    time.sleep(0.02)
            latencies = [latency for client in clients for latency in client.result()]
        finally:
            server.terminate()
    centiles = statistics.quantiles(latencies, n=100)
    bench.row(
        f"{CLIENTS} clients, {REQUESTS_EACH} requests each, beside one hog",
        f"median {centiles[49]:.0f} ms, 99th centile {centiles[98]:.0f} ms, "
        f"slowest {max(latencies):.0f} ms; peak {peak:.0f} MB",
    )


COMPARISONS = [budgets, load]
