"""The weights file, as the coach's `weights` module reads it."""

import numpy as np

from solitaire._core.advice import CERTAIN
from solitaire._games.klondike.coach.weights import SCALE, SCORE_LIMIT, SCORE_STEP
from tools.klondike_trainer.calibration import logistic


def weights_file(network, slope: float, offset: float) -> bytes:
    scores = np.arange(-SCORE_LIMIT, SCORE_LIMIT + 1, SCORE_STEP)
    chances = np.rint(CERTAIN * logistic(slope * scores / SCALE + offset)).clip(1, CERTAIN - 1)
    rows = np.rint(network.rows * SCALE)
    rows[network.lessons == 0] = 0  # these hold nothing but their random start
    return chances.astype("<u2").tobytes() + rows.astype(np.int8).tobytes()
