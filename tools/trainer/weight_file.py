"""The weights file, as the coach's `weights` module reads it."""

import numpy as np

from solitaire._coach.learner.weights import LANES, SCALE, TABLE_BYTES


def written(network, chances: np.ndarray, shares: np.ndarray) -> bytes:
    rows = np.rint(network.rows * SCALE)
    rows[network.lessons == 0] = 0  # these hold nothing but their start
    tables = np.concatenate([chances, shares]).astype("<u2")
    return tables.tobytes() + rows.astype(np.int8).tobytes()


def rows_in(data: bytes) -> np.ndarray:
    return np.frombuffer(data, np.int8, offset=TABLE_BYTES).reshape(-1, LANES) / SCALE
