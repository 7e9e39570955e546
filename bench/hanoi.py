"""The Towers of Hanoi: streaming, checking, exploring and counting."""

import json
import random

from harness import ROOT, Bench

MEGABYTES = 32


def solve(bench: Bench) -> None:
    """2^28 - 1 moves into a pipe."""
    peer, command = bench.baseline("hanoi_stream"), f"{bench.recrea} hanoi solve 28 --format plain"
    bench.time(f"cmp <({command}) <({peer} 28 blk)", runs=1)
    ours = bench.time(f"{command} | cat >/dev/null", runs=5)
    theirs = bench.time(f"{peer} 28 blk | cat >/dev/null", runs=5)
    bench.ratio(
        "`hanoi solve 28` into a pipe", ours.seconds, "cached blocks in C", theirs.seconds, 1 / 1.1
    )
    bench.at_most("`hanoi solve 28`, memory", ours.megabytes, "MB", MEGABYTES)


def check(bench: Bench) -> None:
    """Plain lines: the shortest solution, then a legal list that is not."""
    peer, moves = bench.baseline("hanoi_check"), f"{bench.recrea} hanoi solve --format plain"
    lists = {
        "the solution": (f"{moves} 26", True),
        "a detour": (f"{moves} 16 --rule linear; {moves} {'A' * 10 + 'C' * 16}", False),
    }
    for name, (command, optimal) in lists.items():
        bench.time(f"({command}) >moves.txt", runs=1)
        ours = bench.time(f"{bench.recrea} hanoi check 26 --format json <moves.txt", runs=5)
        theirs = bench.time(f"{peer} 26 <moves.txt", runs=5)
        verdicts = json.loads(ours.out)
        assert (
            verdicts["optimal"] is optimal and theirs.out == f"{verdicts['count']} moves solved=1\n"
        )
        bench.ratio(f"`hanoi check 26`, {name}", ours.seconds, "fixed-width C", theirs.seconds, 1)
    bench.at_most("`hanoi check 26`, memory", ours.megabytes, "MB", MEGABYTES)
    (bench.scratch / "moves.txt").unlink()


def sentences(bench: Bench) -> None:
    """Sentences, bare and numbered, in both languages."""
    path = bench.scratch / "sentences.txt"
    for name, line in {
        "sentences": '"Move disk " $1 " from peg " $2 " to peg " $3 "."',
        "numbered French sentences": 'NR - 1 ". Déplacer le disque " $1 " de " $2 " vers " $3',
    }.items():
        bench.time(
            f"{bench.recrea} hanoi solve 22 --format csv | awk -F, 'NR > 1 {{ print {line} }}' >{path}",
            runs=1,
        )
        ours = bench.time(f"{bench.recrea} hanoi check 22 {path} --format json")
        assert json.loads(ours.out)["optimal"]
        speed = path.stat().st_size / 1e6 / ours.seconds
        bench.row(f"`hanoi check 22`, {name}", f"{speed:.0f} MB/s", "≥ 300 MB/s", speed >= 300)
    path.unlink()


def grade(bench: Bench) -> None:
    """100,000 attempts at five discs, each with a draft and chatter."""
    moves = json.loads(bench.time(f"{bench.recrea} hanoi solve 5 --format triples", runs=1).out)
    with (bench.scratch / "attempts.jsonl").open("w") as attempts:
        for index in range(100_000):
            text = f"Let me try {moves[:4]}. No.\nmoves = {moves[: 31 - index % 2]}\nI hope this helps."
            print(json.dumps({"start": 5, "moves": text}), file=attempts)
    ours = bench.time(f"{bench.recrea} hanoi grade attempts.jsonl --summary --format json")
    assert json.loads(ours.out)["optimal"] == 50_000
    bench.row("`hanoi grade`, 100,000 attempts", f"{ours.seconds:.3g} s")


def grade_one_puzzle(bench: Bench) -> None:
    """5 and 200 attempts at 11 discs on five pegs, each of which stops at a position of its own."""
    draw, seconds = random.Random(1), []
    for count in (5, 200):
        with (bench.scratch / "attempts.jsonl").open("w") as attempts:
            for _ in range(count):
                stacks, moves = [list(range(11, 0, -1)), [], [], [], []], list[list[int]]()
                while len(moves) < 30:
                    source, target = draw.sample(range(5), 2)
                    if stacks[source] and stacks[source][-1] < min(stacks[target], default=12):
                        stacks[target].append(stacks[source].pop())
                        moves.append([stacks[target][-1], source, target])
                print(json.dumps({"start": 11, "pegs": 5, "moves": moves}), file=attempts)
        ours = bench.time(f"{bench.recrea} hanoi grade attempts.jsonl")
        assert (
            sum(json.loads(line)["remaining"] is not None for line in ours.out.splitlines())
            == count
        )
        seconds.append(ours.seconds)
    bench.at_most(
        "`hanoi grade`, 200 attempts at one puzzle against 5", seconds[1] / seconds[0], "times", 5
    )


def explore(bench: Bench) -> None:
    """Every position of 16 discs on four pegs."""
    ours = bench.time(f"{bench.recrea} hanoi explore 16 --pegs 4 --format json")
    theirs = bench.time(f"{bench.baseline('hanoi_explore')} 16 2>&1 >/dev/null", runs=1)
    assert json.loads(ours.out)["levels"] == theirs.out.split()
    bench.ratio(
        "`hanoi explore 16 --pegs 4`", ours.seconds, "64-bit words in C", theirs.seconds, 2.5
    )


def explore_large(bench: Bench) -> None:
    """The same with 18 discs."""
    ours = bench.time(f"{bench.recrea} hanoi explore 18 --pegs 4 --format json", runs=1)
    assert sum(map(int, json.loads(ours.out)["levels"])) == 4**18
    bench.row("`hanoi explore 18 --pegs 4`", f"{ours.seconds:.3g} s")
    bench.at_most("`hanoi explore 18 --pegs 4`, memory", ours.megabytes, "MB", 8000)


def count(bench: Bench) -> None:
    """The 3,010,300 digits of 2^(10^7) - 1, against the printing alone."""
    example = (
        f"cargo run -q --release --manifest-path {ROOT}/Cargo.toml -p recrea --example mersenne"
    )
    ours = bench.time(f"{bench.recrea} hanoi count 10^7", runs=5)
    seconds, digits = bench.time(example, runs=1).out.split()
    assert ours.out.split()[-1] == digits
    bench.ratio("`hanoi count 10^7`", ours.seconds, "dashu's printing", float(seconds), 1 / 1.2)


def solutions(bench: Bench) -> None:
    """The number of shortest solutions of 16 discs on four pegs."""
    work = "hanoi count 16 --pegs 4 --solutions"
    ours = bench.time(f"{bench.recrea} {work} --format plain")
    assert ours.out == "77187607256997410\n"
    bench.at_most(f"`{work}`", ours.seconds, "s", 60)
    bench.at_most(f"`{work}`, memory", ours.megabytes, "MB", 4000)


COMPARISONS = [
    solve,
    check,
    sentences,
    grade,
    grade_one_puzzle,
    explore,
    explore_large,
    count,
    solutions,
]
