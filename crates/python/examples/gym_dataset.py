"""Registers Récréa's Hanoi problems as the dataset `recrea_hanoi` of reasoning-gym."""

from dataclasses import dataclass
from typing import Any

import reasoning_gym
from reasoning_gym.factory import ProceduralDataset, register_dataset
from recrea import hanoi


@dataclass
class Config:
    discs: int = 6
    pegs: int = 3
    distance: int = 20
    size: int = 500
    seed: int | None = None


class Hanoi(ProceduralDataset):  # type: ignore[misc]
    def __init__(self, config: Config) -> None:
        super().__init__(config=config, seed=config.seed, size=config.size)
        tasks = hanoi.generate(
            discs=config.discs,
            pegs=config.pegs,
            distance=config.distance,
            count=config.size,
            seed=self.seed,
        )
        self.tasks = list(tasks)

    def __getitem__(self, index: int) -> dict[str, Any]:
        task = self.tasks[index]
        metadata = {"source_dataset": "recrea_hanoi", "source_index": index}
        puzzle = {"start": str(task.start), "to": str(task.to), "pegs": task.pegs}
        return {"question": task.prompt, "answer": task.answer, "metadata": metadata | puzzle}

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        puzzle = entry["metadata"]
        return hanoi.score(puzzle["start"], answer, to=puzzle["to"], pegs=puzzle["pegs"])


register_dataset("recrea_hanoi", Hanoi, Config)

if __name__ == "__main__":
    dataset = reasoning_gym.create_dataset("recrea_hanoi", size=3, seed=1)
    for entry in dataset:
        print(entry["question"], "\nScore:", dataset.score_answer(entry["answer"], entry), "\n")
