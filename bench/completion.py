"""Completing a grid with a set of values, against CP-SAT and against budgets."""

import importlib.util
import json
import math
import random
import statistics
import subprocess
import time
from typing import Any

from harness import Bench, Missing

Grid = list[list[int | None]]

CAP = 20  # Seconds, for either solver on one grid.


def check(grid: Grid, rows: list[list[int]]) -> None:
    """Fails unless the rows are a normal magic square that keeps the givens."""
    n = len(grid)
    assert sorted(cell for row in rows for cell in row) == list(range(1, n * n + 1))
    assert all(sum(line) == n * (n * n + 1) // 2 for line in lines(rows))
    assert all(grid[r][c] in (None, rows[r][c]) for r in range(n) for c in range(n))


def lines(rows: list[list[Any]]) -> list[list[Any]]:
    diagonals = [[row[i] for i, row in enumerate(rows)], [row[~i] for i, row in enumerate(rows)]]
    return [*rows, *map(list, zip(*rows)), *diagonals]


def complete(bench: Bench, grid: Grid) -> tuple[float, list[list[int]] | None]:
    """The whole command's time on one thread, and its square unless it gave up."""
    text = "\n".join(" ".join(str(cell or "?") for cell in row) for row in grid)
    line = f"{bench.recrea} magic complete --values normal --format json --threads 1"
    start = time.perf_counter()
    run = subprocess.run(
        f"{line} --time-limit {CAP}", shell=True, input=text, capture_output=True, text=True
    )
    seconds = time.perf_counter() - start
    if run.returncode == 3:
        return seconds, None
    assert run.returncode == 0, f"{run.stderr}\n{text}"
    rows = json.loads(run.stdout)["rows"]
    check(grid, rows)
    return seconds, rows


def cp_sat(grid: Grid) -> tuple[float, bool]:
    """The solver's own time on one worker, without Python's start, and whether it succeeded."""
    from ortools.sat.python import cp_model

    n, model, solver = len(grid), cp_model.CpModel(), cp_model.CpSolver()
    cells = [[model.new_int_var(cell or 1, cell or n * n, "") for cell in row] for row in grid]
    model.add_all_different(cell for row in cells for cell in row)
    for line in lines(cells):
        model.add(sum(line) == n * (n * n + 1) // 2)
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = CAP
    solved = solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    if solved:
        check(grid, [[solver.value(cell) for cell in row] for row in cells])
    return solver.wall_time, solved


def read_csplib(text: str) -> Grid:
    order, _, *entries = map(int, text.split())
    grid: Grid = [[None] * order for _ in range(order)]
    for row, column, value in zip(entries[::3], entries[1::3], entries[2::3]):
        grid[row - 1][column - 1] = value
    return grid


def csplib(bench: Bench) -> None:
    if bench.csplib is None:
        raise Missing("--csplib FOLDER")
    if importlib.util.find_spec("ortools") is None:
        raise Missing("OR-Tools")
    for name, filled in [("sparse", 10), ("dense", 50)]:
        files = sorted(bench.csplib.glob(f"magicSquare9-filled{filled}-*.dat"))
        grids = [read_csplib(file.read_text()) for file in files]
        work = f"CSPLib 019, {name} set"
        ours, theirs = [complete(bench, grid) for grid in grids], list(map(cp_sat, grids))
        medians = [statistics.median(seconds for seconds, _ in runs) for runs in (ours, theirs)]
        bench.ratio(f"{work}: median", medians[0], "CP-SAT", medians[1], 10)
        solved = [sum(bool(result) for _, result in runs) for runs in (ours, theirs)]
        slowest = max(seconds for seconds, _ in ours)
        measured = f"{solved[0]} of {len(grids)}, slowest {slowest:.3g} s; CP-SAT {solved[1]}"
        bench.row(f"{work}: solved within {CAP} s", measured, "all 20", solved[0] == 20)


def fresh_grid(bench: Bench, order: int, percent: int, chance: random.Random) -> Grid:
    """Part of a square that grew from a few random cells, so that no two grids are alike."""
    grid: Grid = [[None] * order for _ in range(order)]
    for row, value in enumerate(chance.sample(range(1, order * order + 1), order - 3)):
        grid[row][chance.randrange(order)] = value
    _, rows = complete(bench, grid)
    assert rows, grid
    kept = set(chance.sample(range(1, order * order + 1), order * order * percent // 100))
    return [[cell if cell in kept else None for cell in row] for row in rows]


def random_grids(bench: Bench) -> None:
    seed = random.randrange(10**6)
    chance = random.Random(seed)
    for orders, percents, each, budget in [
        (range(6, 11), range(10, 51, 10), 8, 3),
        (range(8, 9), range(50, 51), 1000, 3),  # The hardest of those shapes.
        (range(11, 13), range(10, 51, 10), 4, None),
        (range(6, 13), range(60, 61), 4, None),
        (range(30, 31), range(0, 51, 10), 2, 5),
    ]:
        shapes = [(order, percent) for order in orders for percent in percents] * each
        runs = [complete(bench, fresh_grid(bench, *shape, chance)) for shape in shapes]
        times, solved = [seconds for seconds, _ in runs], sum(bool(rows) for _, rows in runs)
        bench.row(
            f"Random grids of order {span(orders)}, {span(percents)}% filled (seed {seed})",
            f"{solved} of {len(runs)}; median {statistics.median(times):.3g} s, "
            f"slowest {max(times):.3g} s",
            f"each ≤ {budget} s" if budget else "",
            budget is None or max(times) <= budget,
        )


def span(numbers: range) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def empty_grids(bench: Bench) -> None:
    """Uneven values, and values to spare. The sums are the least for primes (OEIS A164843)."""
    primes = [n for n in range(2, 3000) if all(n % d for d in range(2, math.isqrt(n) + 1))]
    exact = [*primes[1:400], 20 * 25530 - sum(primes[1:400])]
    assert exact[-1] in primes[400:]
    for work, order, values, options, budget in [
        ("the primes to 432, sum 432", 6, [p for p in primes if p < 432], "--sum 432", 1),
        ("a pool of 204 primes, sum 7712", 14, primes[1:205], "--sum 7712", 2),
        ("an exact set of primes", 20, exact, "", 2),
        ("1 to 200, multiplied", 3, list(range(1, 201)), "--operation multiply", 1),
        ("1 to 200, multiplied", 5, list(range(1, 201)), "--operation multiply", 2),
    ]:
        grid = ";".join([" ".join("?" * order)] * order)
        listed = ",".join(map(str, values))
        line = f"{bench.recrea} magic complete '{grid}' --values {listed} {options} --format json"
        run = bench.time(f"{line} --time-limit {CAP}")
        rows = json.loads(run.out)["rows"]
        total = math.prod if "multiply" in options else sum
        assert len({total(line) for line in lines(rows)}) == 1
        assert len({cell for row in rows for cell in row} & set(values)) == order * order
        bench.at_most(f"An empty grid of order {order}, from {work}", run.seconds, "s", budget)


COMPARISONS = [csplib, random_grids, empty_grids]
