"""The evaluation in floating point, and how it learns."""

import numpy as np
from numba import float32, int64, uint16
from numba.experimental import jitclass

from solitaire._games.klondike.coach.patterns import ROW_COUNT
from solitaire._games.klondike.coach.weights import LANES, SCALE
from tools.klondike_trainer.compiling import add_row, compiled
from tools.klondike_trainer.compiling import fast_game as game
from tools.klondike_trainer.compiling import fast_patterns as patterns

_MOST_BOOST = 8.0


@jitclass(
    [
        ("rows", float32[:, ::1]),
        ("lessons", int64[::1]),  # for each row, how often it has learned
        ("lesson_count", int64),
        ("order", int64[::1]),  # the stock of the game being played, as dealt
        ("depths", int64[::1]),  # how many cards each card of that game lies on
        ("talon", int64[::1]),
        ("picked", uint16[::1]),
        ("picked_count", int64),
        ("lanes", float32[:, ::1]),
    ]
)
class Network:
    def __init__(self, rows, lessons):
        self.rows = rows
        self.lessons = lessons
        self.lesson_count = 0
        self.order = np.zeros(24, np.int64)
        self.depths = np.zeros(52, np.int64)
        self.talon = np.zeros(25, np.int64)
        self.picked = np.zeros(256, np.uint16)
        self.picked_count = 0
        self.lanes = np.zeros((1, LANES), np.float32)

    def __getitem__(self, index):
        """Stand in for the coach's rows, to note which of them the patterns pick."""
        self.picked[self.picked_count] = index
        self.picked_count += 1
        return 0


def untrained(seed: int) -> Network:
    spare = np.empty((ROW_COUNT + 1) * LANES, np.float32)
    rows = spare[-spare.ctypes.data % 64 // 4 :][: ROW_COUNT * LANES]  # whole cache lines
    rows[:] = np.random.default_rng(seed).normal(0, 0.002, rows.shape)
    return Network(rows.reshape(ROW_COUNT, LANES), np.zeros(ROW_COUNT, np.int64))


def keep_to_bytes(network: Network) -> None:
    """The file has one byte for a weight, so the network must learn to do with that."""
    np.clip(network.rows, -127 / SCALE, 127 / SCALE, out=network.rows)


@compiled
def log_odds(network, position):
    table, feet, home, stock, reach, _ = position
    talon, size = network.talon, 0
    if reach:
        for card in network.order:
            talon[size] = card
            size += card & stock != 0
    network.picked_count = 0
    depths = network.depths
    turning = game.turning_depth(position, depths)
    patterns.sum_of_rows(network, (table, feet, home, stock, reach, talon[:size]), depths, turning)

    rows, lanes, picked = network.rows, network.lanes, network.picked
    lanes[:] = 0
    for index in range(network.picked_count):
        add_row(lanes, 0, rows, picked[index], 1.0)
    total = 0.0
    for lane in range(LANES // 2):
        total += max(lanes[0, lane], 0) - max(lanes[0, lane + LANES // 2], 0)
    return total


@compiled
def chance(network, position, toll=0.0):
    return 1.0 if game.is_won(position) else 1 / (1 + np.exp(toll - log_odds(network, position)))


@compiled
def learn(network, position, target, rate):
    """Move the position's chance towards the target, and return the chance as it was."""
    before = chance(network, position)
    rows, push, lessons = network.rows, network.lanes, network.lessons
    error = rate * (target - before)
    for lane in range(LANES):
        push[0, lane] = 0 if push[0, lane] <= 0 else error if lane < LANES // 2 else -error
    network.lesson_count += 1
    for row in network.picked[: network.picked_count]:
        lessons[row] += 1
        # A rare pattern has fewer lessons, so it learns more from each.
        boost = min(np.sqrt(0.1 * network.lesson_count / lessons[row]), _MOST_BOOST)
        add_row(rows, row, push, 0, boost)
    return before
