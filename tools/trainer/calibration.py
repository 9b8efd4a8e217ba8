"""The coach looks further ahead than it did in practice, so it does better than it learned to."""

import numpy as np

from solitaire._coach.learner.weights import SCALE, SCORE_LIMIT, SCORE_STEP
from solitaire._parts.playbook import CERTAIN

_BENDS = (-2.0, 0.0, 2.0)  # in log odds
_STIFFNESS = 20.0  # against a bend that few games speak for


def table(said: np.ndarray, came: np.ndarray) -> np.ndarray:
    """For each step of the score, what comes of it: a logistic regression with a few bends."""
    inputs = _inputs(said)
    stiffness = np.diag([0, 0, *[_STIFFNESS] * len(_BENDS)])
    curve = np.zeros(inputs.shape[1])
    for _ in range(30):  # Newton's method
        fitted = _logistic(inputs @ curve)
        curvature = (inputs.T * fitted * (1 - fitted)) @ inputs + stiffness
        curve += np.linalg.solve(curvature, inputs.T @ (came - fitted) - stiffness @ curve)
    log_odds = np.arange(-SCORE_LIMIT, SCORE_LIMIT + 1, SCORE_STEP) / SCALE
    rising = np.maximum.accumulate(_logistic(_inputs(log_odds) @ curve))
    return np.rint(CERTAIN * rising).clip(1, CERTAIN - 1)


def _inputs(log_odds: np.ndarray) -> np.ndarray:
    bent = (np.maximum(log_odds - bend, 0) for bend in _BENDS)
    return np.stack([np.ones_like(log_odds), log_odds, *bent], axis=1)


def _logistic(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-log_odds))
