"""The coach looks further ahead than it did in practice, so it wins more than it learned to."""

import numpy as np

from tools.klondike_trainer.compiling import compiled
from tools.klondike_trainer.compiling import fast_game as game
from tools.klondike_trainer.network import log_odds
from tools.klondike_trainer.self_play import play

_EFFORT = 60, 3, 8  # breadth, finalists and the breadth of a reply: about the coach's usual


def logistic(log_odds):
    return 1 / (1 + np.exp(-log_odds))


def calibrate(network, draw: int, games: int) -> tuple[float, float]:
    """The slope and offset that take the network's log odds to those of the coach's games."""
    said, came = np.array(_forecasts(network, draw, games, *_EFFORT)).T
    inputs = np.stack([said, np.ones_like(said)], axis=1)
    line = np.array([1.0, 0.0])
    for _ in range(20):  # logistic regression by Newton's method
        fitted = logistic(inputs @ line)
        curvature = (inputs.T * fitted * (1 - fitted)) @ inputs
        line += np.linalg.solve(curvature, inputs.T @ (came - fitted))
    slope, offset = line.round(3)
    return slope, offset


@compiled
def _forecasts(network, draw, games, breadth, finalists, reply_breadth):
    """Before each turned card: the log odds, and how the game ended less the luck from then on."""
    forecasts = []
    for _ in range(games):
        trail, luck = play(network, draw, breadth, finalists, reply_breadth)
        outcome = 1.0 * game.is_won(trail[-1])
        for index in range(len(trail) - 1, -1, -1):
            outcome -= luck[index]
            if trail[index].lifted:
                forecasts.append((log_odds(network, trail[index]), outcome))
    return forecasts
