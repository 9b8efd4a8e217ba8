from argparse import ArgumentParser
from pathlib import Path

import numpy as np

from solitaire._games import variant_at
from tools.trainer import calibration, self_play, weight_file
from tools.trainer.compiling import compiled_copy, shared_copy
from tools.trainer.network import keep_to_bytes, untrained
from tools.trainer.recipes import RECIPES, openings, path_of
from tools.trainer.scenes import as_array, maker_of, reader_of, type_of

ROUNDS = 50


def train(name: str, seed: int, share: float, folder: Path | None) -> None:
    recipe, random = RECIPES[name], np.random.default_rng(seed)
    playbook = variant_at(recipe.variants[0]).learner_setup.playbook()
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
