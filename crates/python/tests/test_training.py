"""The examples, and our scores beside reasoning-gym's."""

import runpy
from pathlib import Path

import pytest
import reasoning_gym
from recrea import hanoi

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_the_dataset():
    runpy.run_path(EXAMPLES / "gym_dataset.py")
    dataset = reasoning_gym.create_dataset("recrea_hanoi", size=20, seed=1)
    assert len({entry["question"] for entry in dataset}) == 20
    for entry in dataset:
        assert dataset.score_answer(entry["answer"], entry) == 1
        assert dataset.score_answer(None, entry) == 0


def test_the_reward():
    example = runpy.run_path(EXAMPLES / "reward.py")
    (row,), reward = example["rows"](1), example["reward"]
    right = "\n".join(map(str, hanoi.solve(row["start"], to=row["to"])))
    completions = [right, [{"role": "assistant", "content": right}], "I give up."]
    columns = {key: [row[key]] * 3 for key in ("start", "to")}
    assert reward(prompts=[row["prompt"]] * 3, completions=completions, **columns) == [1, 1, 0]


def there_and_back(moves):
    words = moves[0].split()
    words[5], words[8] = words[8], words[5]
    return [moves[0], " ".join(words), *moves]


#: How a right answer is changed, their score, and ours. The manual explains each difference.
CHANGES = [
    (lambda moves: moves, 1, 1),
    (there_and_back, "ratio", "ratio"),
    (lambda moves: moves[1:], 0, 0),
    (lambda moves: moves[:-1], 0.05, 0),
    (lambda moves: ["Here is my answer:", *moves], 0, 1),
    (lambda moves: [f"{rank}. {move}" for rank, move in enumerate(moves, 1)], 0, 1),
    (lambda moves: [move + "." for move in moves], 0, 1),
    (lambda moves: [f"{move.split()[5]} -> {move.split()[8]}" for move in moves], 0, 1),
]


@pytest.mark.parametrize(("change", "theirs", "ours"), CHANGES)
def test_beside_their_scorer(change, theirs, ours):
    dataset = reasoning_gym.create_dataset("tower_of_hanoi", size=200, seed=1, max_pegs=5)
    for entry in dataset:
        about, moves = entry["metadata"], entry["answer"].splitlines()
        expected = [len(moves) / (len(moves) + 2)] * 2 if theirs == "ratio" else [theirs, ours]
        reply = "\n".join(change(moves))
        pegs = {"source": about["start_peg"], "to": about["target_peg"], "pegs": about["num_pegs"]}
        score = hanoi.score(about["num_disks"], reply, first_peg=1, **pegs)
        assert [dataset.score_answer(reply, entry), score] == expected, reply
