"""Jobs at the documented limits, and at a tenth of that work, under a cap on memory and time."""

from harness import Bench

CAP = "ulimit -d 2000000 -t 120"

# What is done, its shell line, the sizes at a tenth of the work and in full, and what it must print.
JOBS = [
    ("`hanoi count N`", "$R hanoi count $N --format json", 10**6, 10**7, "proved"),
    ("`hanoi count N --pegs 5`", "$R hanoi count $N --pegs 5", 10**4, 10**5, "conjectur"),
    ("`hanoi at N 2^(N-1)`", "$R hanoi at $N 2^$((N - 1)) --format json", 10**4, 10**5, '"to":"C"'),
    ("`hanoi hint N`", "$R hanoi hint $N --format json", 10**4, 10**5, '"disc":1'),
    (
        "`kaprekar steps`, N digits",
        "seq -s '' $N >n; head -c $N n | $R kaprekar steps @- --format json",
        10**4,
        10**5,
        "sorted_cycle",
    ),
    (
        "`kaprekar test`, N digits",
        "printf %0${N}d 0 | tr 0 9 | $R kaprekar test @- --format json",
        10**4,
        10**5,
        '"kaprekar":true',
    ),
    ("`kaprekar table N`, CSV", "$R kaprekar table $N --format csv | tail -n 1", 5, 6, "99999"),
    (
        "`magic build N`, npy",
        "$R magic build $N --format npy -o /dev/null; echo $?",
        31_623,
        10**5,
        "0",
    ),
    (
        "`magic check`, order N from a pipe",
        "$R magic build $N --format npy | $R magic check --format json",
        3795,
        12_000,
        '"magic":true',
    ),
]


def tenfold(bench: Bench) -> None:
    for work, line, tenth, full, sign in JOBS:
        figures = []
        for size in (tenth, full):
            run = bench.time(f"set -e; {CAP}; R={bench.recrea}; N={size}; {line}", runs=1)
            assert sign in run.out, f"{work}: {run.out[:200]}"
            figures.append(f"N = {size:,}: {run.seconds:.2g} s, {run.megabytes:.0f} MB")
        bench.row(work, "; ".join(figures))


COMPARISONS = [tenfold]
