"""The evaluation in floating point, and how it learns."""

import numpy as np
from llvmlite import ir
from numba import boolean, float32, float64, int64, types, uint16
from numba.experimental import jitclass
from numba.extending import intrinsic

from solitaire._coach.learner.weights import LANES, SCALE
from solitaire._parts.playbook import Style
from tools.trainer.compiling import compiled

_MOST_PATTERNS = 512  # in one scene


@jitclass(
    [
        ("rows", float32[:, ::1]),
        ("lessons", int64[::1]),  # for each row, how often it has learned
        ("lesson_count", int64),
        ("picked", uint16[::1]),
        ("picked_count", int64),
        ("lanes", float32[:, ::1]),
        ("toll", float64),
        ("most_boost", float64),
        ("plays_for_score", boolean),
        ("plays_round", boolean),
    ]
)
class Network:
    def __init__(self, rows, lessons, toll, most_boost, plays_for_score, plays_round):
        self.rows = rows
        self.lessons = lessons
        self.lesson_count = 0
        self.picked = np.zeros(_MOST_PATTERNS, np.uint16)
        self.picked_count = 0
        self.lanes = np.zeros((1, LANES), np.float32)
        self.toll = toll
        self.most_boost = most_boost
        self.plays_for_score = plays_for_score
        self.plays_round = plays_round

    def __getitem__(self, index):
        """Stand in for the coach's rows, to note which of them the patterns pick."""
        self.picked[self.picked_count] = index
        self.picked_count += 1
        return 0


def untrained(row_count: int, seed: int, style: Style, most_boost: float) -> Network:
    spare = np.empty((row_count + 1) * LANES, np.float32)
    rows = spare[-spare.ctypes.data % 64 // 4 :][: row_count * LANES]  # whole cache lines
    rows[:] = np.random.default_rng(seed).normal(0, 0.002, rows.shape)
    lessons = np.zeros(row_count, np.int64)
    rows = rows.reshape(row_count, LANES)
    return Network(
        rows, lessons, style.toll / SCALE, most_boost, style.learned_for_score, style.plays_round
    )


def keep_to_bytes(network: Network) -> None:
    """The file has one byte for a weight, so the network must learn to do with that."""
    np.clip(network.rows, -127 / SCALE, 127 / SCALE, out=network.rows)


@intrinsic
def _add_row(_context, target, target_row, source, source_row, scale):
    """`target[target_row] += scale * source[source_row]`, as one vector addition."""

    def generate(context, builder, signature, args):
        vector = ir.VectorType(ir.FloatType(), LANES)

        def address(arg):
            array = context.make_array(signature.args[arg])(context, builder, args[arg])
            return builder.gep(builder.bitcast(array.data, vector.as_pointer()), [args[arg + 1]])

        scales = vector(None)
        for lane in range(LANES):
            scales = builder.insert_element(scales, args[4], ir.IntType(32)(lane))
        added = builder.fmul(builder.load(address(2), align=4), scales)
        builder.store(builder.fadd(builder.load(address(0), align=4), added), address(0), align=4)

    return types.void(target, types.int64, source, types.int64, types.float32), generate


@compiled
def log_odds_of_picked(network):
    rows, lanes, picked = network.rows, network.lanes, network.picked
    lanes[:] = 0
    for index in range(network.picked_count):
        _add_row(lanes, 0, rows, picked[index], 1.0)
    total = 0.0
    for lane in range(LANES // 2):
        total += max(lanes[0, lane], 0) - max(lanes[0, lane + LANES // 2], 0)
    return total


@compiled
def nudge_picked(network, error):
    """Move the log odds that were worked out last."""
    rows, push, lessons = network.rows, network.lanes, network.lessons
    for lane in range(LANES):
        push[0, lane] = 0 if push[0, lane] <= 0 else error if lane < LANES // 2 else -error
    network.lesson_count += 1
    for row in network.picked[: network.picked_count]:
        lessons[row] += 1
        # A rare pattern has fewer lessons, so it learns more from each.
        boost = min(np.sqrt(0.1 * network.lesson_count / lessons[row]), network.most_boost)
        _add_row(rows, row, push, 0, boost)
