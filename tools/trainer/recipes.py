"""How each file of weights is learned."""

from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solitaire._coach.weight_files import weights_file
from solitaire._core.cards import LAST_DEAL
from solitaire._games import variant_at

FIRST_DEAL = 10**6  # the benchmarks play those before it


class Recipe(NamedTuple):
    variants: tuple[str, ...]  # played in turn; the first names the file, and what is played for
    games: int
    rate: float  # at first; it falls to nothing
    breadth: int  # of a search in practice
    patience: int
    calibration_games: int = 3000
    after: str = ""  # the recipe whose weights it starts from
    consolation: float = 0.0  # for progress in a lost game, at first, while wins are too rare
    # For rare patterns. A wide search seeks out their noise, so Spider is better without.
    most_boost: float = 8.0
    every_other: dict[str, int] | None = None  # fields of the scene, set in half of the games


def _vegas(draw: int, *passes: int) -> tuple[str, ...]:
    return tuple(f"klondike/{draw}/passes={limit}/scoring=vegas" for limit in passes)


RECIPES = {
    "draw3": Recipe(("klondike/3",), 400_000, 0.0015, 25, 120),
    "draw1": Recipe(("klondike/1",), 500_000, 0.0009, 25, 120),
    "draw3-limited": Recipe(_vegas(3, 3, 3, 3, 3, 1), 400_000, 0.003, 25, 120),
    "draw1-limited": Recipe(_vegas(1, 1, 1, 1, 3), 300_000, 0.003, 25, 120),
    "spider1": Recipe(("spider/1",), 10_000, 0.002, 200, 2000, 600, consolation=0.8),
    "spider2": Recipe(("spider/2",), 26_000, 0.004, 400, 2000, 800, "", 0.7, 0.4),
    "spider4": Recipe(("spider/4",), 24_000, 0.003, 700, 2000, 1000, "spider2", 0.9, 0.4),
    "tripeaks": Recipe(("tripeaks",), 600_000, 0.002, 40, 200, 6000),
    "pyramid": Recipe(("pyramid",), 200_000, 0.001, 40, 200, 6000, every_other={"forgets": 1}),
}


def openings(recipe: Recipe, count: int, random: np.random.Generator) -> list:
    """Only what shows at the start. The other cards are drawn as they come to light."""
    variants = [variant_at(key) for key in recipe.variants]
    players = cycle([(variant.rules, variant.learner_setup.playbook()) for variant in variants])
    numbers = random.integers(FIRST_DEAL, LAST_DEAL, count).tolist()
    scenes = [
        playbook.scene(rules.board_sight(rules.deal(number)))
        for (rules, playbook), number in zip(islice(players, count), numbers, strict=True)
    ]
    if recipe.every_other:
        scenes[1::2] = [scene._replace(**recipe.every_other) for scene in scenes[1::2]]
    return scenes


def path_of(recipe: Recipe, folder: Path | None) -> Path:
    shipped = weights_file(variant_at(recipe.variants[0]))
    return folder / shipped.name if folder else shipped
