"""Fits the terms of Spider's guide by play, and then its chances to the games that it plays.

python -m tools.trainer.spider_guide, after Spider's recipes
"""

from pathlib import Path

import numpy as np

from solitaire._coach.learner.weights import SCALE, TABLE_BYTES
from solitaire._games import variant_at
from solitaire._games.spider.coach import guide
from tools.trainer import calibration, self_play, weight_file
from tools.trainer.compiling import compiled, compiled_copy, shared_copy
from tools.trainer.network import untrained
from tools.trainer.recipes import RECIPES, openings, path_of
from tools.trainer.scenes import as_array, maker_of, reader_of, type_of

# Rules of thumb to start from, in the order of the guide's terms: for turning, and for dealing
START = np.array(
    [
        [
            650,
            150,
            400,
            -60,
            -280,
            750,
            -30,
            300,
            -15,
            60,
            -130,
            140,
            200,
            290,
            -400,
            -310,
            -20,
            -700,
        ],
        [180, 200, 340, -340, 160, 630, -30, 420, 0, 0, 210, 130, 70, 90, -180, -380, -17, 0],
    ],
    float,
)
# How far each is tried either way
REACH = np.array([90, 30, 70, 70, 90, 110, 7, 60, 7, 30, 60, 50, 60, 60, 90, 90, 5, 200], float)
ROUNDS, GAMES_A_TRY, RATE = 150, 60, 1.2
TRYING = 500, 2000, 0, 0, 0  # the effort in those games
CALIBRATION_GAMES = 600

_FILE = '''"""The guide's terms, as `python -m tools.trainer.spider_guide` has fitted them."""

TURNING = {}
DEALING = {}
'''


def _players(playbook, scene_type):
    """One that goes by the last two rows of a network, and one that forecasts its games."""
    parts = {
        "steps": compiled_copy(playbook.steps, Scene=maker_of(scene_type)),
        "patterns": shared_copy(playbook.patterns),
        "read_scene": reader_of(scene_type),
    }
    score_of = shared_copy(guide).score_of

    @compiled
    def log_odds(network, scene):
        """Far from 0, a logistic curve could not tell scenes apart."""
        return score_of(network.rows[-2 + (scene.dealing > 0)], scene) / SCALE + 4

    guided = compiled_copy(self_play, log_odds=log_odds, **parts)
    guided_play = guided.play

    @compiled
    def play(network, scene, effort):
        trail, luck, progress = guided_play(network, scene, effort)
        return trail, [0.0] * len(luck), progress  # the guide's luck is not in chances

    return guided, compiled_copy(self_play, play=play, **parts)


def _fitted(guided, network, random):
    """Simultaneous perturbation: the same deals with all terms nudged one way, then the other."""
    terms = START.copy()
    for done in range(ROUNDS):
        games = as_array(openings(RECIPES[("spider2", "spider4")[done % 2]], GAMES_A_TRY, random))
        nudge, results = REACH * random.choice((-1, 1), terms.shape), []
        for sign in (1, -1):
            network.rows[-2:, : len(REACH)] = terms + sign * nudge
            guided.seed_cards(done)
            results.append(np.mean([guided.how_far(network, game, TRYING) for game in games]))
        terms += RATE * (1 - done / ROUNDS) * (results[0] - results[1]) * nudge
    return np.rint(terms).astype(int)


def main():
    random, playbook = np.random.default_rng(1), variant_at("spider/4").learner_setup.playbook()
    guided, forecaster = _players(playbook, type_of(*openings(RECIPES["spider4"], 1, random)))
    network = untrained(playbook.patterns.ROW_COUNT + 2, 1, playbook.style, 1.0)
    terms = _fitted(guided, network, random)
    Path(guide.__file__).with_name("terms.py").write_text(_FILE.format(*map(tuple, terms.tolist())))
    network.rows[-2:, : len(REACH)] = terms
    advice, survey, _ = playbook.style[:3]
    for name in ("spider1", "spider2", "spider4"):
        recipe = RECIPES[name]
        data = (path := path_of(recipe, None)).read_bytes()
        network.rows[:-2] = weight_file.rows_in(data)
        games = as_array(openings(recipe, CALIBRATION_GAMES, random))
        effort = advice.breadth, advice.patience, 0, 0, 0
        said, won, shares = np.array(
            forecaster.forecasts(network, games, effort, (survey.breadth, recipe.patience))
        ).T
        tables = np.concatenate([calibration.table(said, came) for came in (won, shares)])
        path.write_bytes(tables.astype("<u2").tobytes() + data[TABLE_BYTES:])
        print(f"{name}: {won.mean():.1%} of its choices were in games that it won", flush=True)


if __name__ == "__main__":
    main()
