from argparse import ArgumentParser
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from solitaire._coach.weight_files import weights_file
from solitaire._core.cards import LAST_DEAL
from solitaire._games import variant_at
from tools.trainer import calibration, self_play, weight_file
from tools.trainer.compiling import compiled_copy, shared_copy
from tools.trainer.network import keep_to_bytes, untrained
from tools.trainer.recipes import RECIPES, Recipe
from tools.trainer.scenes import as_array, maker_of, reader_of, type_of

ROUNDS = 50
FIRST_DEAL = 10**6  # the benchmarks play those before it


def openings(recipe: Recipe, count: int, random: np.random.Generator) -> list:
    """Only what shows at the start. The other cards are drawn as they come to light."""
    variants = [variant_at(key) for key in recipe.variants]
    players = cycle([(variant.rules, variant.fair_play.playbook()) for variant in variants])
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


def train(name: str, seed: int, share: float, folder: Path | None) -> None:
    recipe, random = RECIPES[name], np.random.default_rng(seed)
    playbook = variant_at(recipe.variants[0]).fair_play.playbook()
    advice, survey, brisk = playbook.style[:3]
    scene_type = type_of(*openings(recipe, 1, random))
    player = compiled_copy(
        self_play,
        steps=compiled_copy(playbook.steps, Scene=maker_of(scene_type)),
        patterns=shared_copy(playbook.patterns),
        read_scene=reader_of(scene_type),
    )
    player.seed_cards(seed)
    network = untrained(playbook.patterns.ROW_COUNT, seed, playbook.style, recipe.most_boost)
    if recipe.after:
        network.rows[:] += weight_file.rows_in(path_of(RECIPES[recipe.after], folder).read_bytes())

    for done in range(ROUNDS):
        games = as_array(openings(recipe, max(1, int(share * recipe.games / ROUNDS)), random))
        to_come = 1 - done / ROUNDS
        effort = recipe.breadth, recipe.patience, 0, 0, 0
        rate, consolation = recipe.rate * to_come**2, recipe.consolation * to_come**3
        won, progress = player.practise(network, games, effort, rate, consolation)
        keep_to_bytes(network)
        print(f"{name}, round {done + 1}: {won:.1%} won, {progress:.1%} done", flush=True)

    games = as_array(openings(recipe, int(share * recipe.calibration_games), random))
    reply = advice.reply or brisk
    patience = max(recipe.patience, min(advice.patience, 4 * recipe.patience))
    effort = advice.breadth, patience, advice.finalists, reply.breadth, reply.patience
    forecasts = player.forecasts(network, games, effort, (survey.breadth, recipe.patience))
    said, won, shares = np.array(forecasts).T
    tables = calibration.table(said, won), calibration.table(said, shares)
    path_of(recipe, folder).write_bytes(weight_file.written(network, *tables))


parser = ArgumentParser(prog="python -m tools.trainer")
parser.add_argument("recipes", nargs="*", help=f"of {', '.join(RECIPES)} (default: all)")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--share", type=float, default=1, help="play only this share of the games")
parser.add_argument("--out", type=Path, help="a folder, in place of the package")
options = parser.parse_args()
if unknown := set(options.recipes) - set(RECIPES):
    parser.error(f"no such recipe: {', '.join(unknown)}")
for chosen in options.recipes or RECIPES:
    train(chosen, options.seed, options.share, options.out)
