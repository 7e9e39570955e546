"""A reward function in the shape that TRL's `GRPOTrainer` calls, and the rows of its dataset.

dataset = datasets.Dataset.from_list(rows(1000))
trainer = trl.GRPOTrainer(model=..., reward_funcs=reward, train_dataset=dataset)
"""

from typing import Any

from recrea import hanoi


def rows(count: int, seed: int = 1) -> list[dict[str, Any]]:
    """Puzzles that start anywhere, 12 moves from their goal."""
    tasks = hanoi.generate(discs=5, distance=12, count=count, seed=seed)
    return [{"prompt": task.prompt, "start": str(task.start), "to": str(task.to)} for task in tasks]


def reward(completions: list[Any], start: list[str], to: list[str], **_: object) -> list[float]:
    """TRL passes each column by its name. A completion is a text, or a list of chat messages."""
    attempts = zip(completions, start, to, strict=True)
    return [hanoi.score(position, reply, to=goal) for reply, position, goal in attempts]
