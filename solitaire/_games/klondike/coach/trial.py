"""Two choices on trial: each is played on through the same guessed deals.

The evaluation alone is too quick to blame. It overrates a long plan against a move that only puts
that plan off, and playing on shows the difference.
"""

from collections.abc import Sequence
from math import isqrt

from solitaire._core.state import Move, State
from solitaire._games.klondike.coach.guesses import guessed_deal
from solitaire._games.klondike.coach.planner import Effort, Planner, Thinking
from solitaire._games.klondike.coach.scene import scene_of
from solitaire._games.klondike.rules import Klondike
from solitaire._games.klondike.solver.model import Model

_BRISK = Effort(breadth=10, patience=150)
_TURNS = 6  # how far to play on
_MOST_DEALS = 40
_LEAST_GRACE, _MOST_GRACE = 4, 20  # deals
_SUSPECTED_PER_DEAL = 150  # of grace


def proven_gain(
    planner: Planner,
    rules: Klondike,
    state: State,
    choices: tuple[Sequence[Move], Sequence[Move]],
    bounds: tuple[int, int],
) -> Thinking[int]:
    """The first choice's mean gain on the second, up to the gain that is suspected.

    `bounds` has the least gain that counts and the suspected one. It is 0 unless the mean clears
    the least by its standard error. Even a large gain may come from one deal in five, so the more
    is suspected, the more deals it takes to give up.
    """
    least, suspected = bounds
    grace = min(max(suspected // _SUSPECTED_PER_DEAL, _LEAST_GRACE), _MOST_GRACE)
    face_down = sum(state.hidden) - _TURNS
    count = total = squares = assured = 0
    for count in range(1, _MOST_DEALS + 1):
        deal = guessed_deal(state, count)
        gain = yield from play_on(planner, rules, deal, choices[0], face_down)
        gain -= yield from play_on(planner, rules, deal, choices[1], face_down)
        total += gain
        squares += gain * gain
        if count > grace and total < least * (count - grace):
            return 0
        if count >= _MOST_GRACE:
            assured = (total - isqrt((count * squares - total * total) // (count - 1))) // count
            if assured >= suspected:
                break
    return min(total // count, suspected) if assured >= least else 0


def play_on(
    planner: Planner, rules: Klondike, deal: State, moves: Sequence[Move], face_down: int
) -> Thinking[int]:
    """The chance after these moves and brisk play, once only so many cards are face down.

    The planner is shown each card of the deal only as it turns up.
    """
    for move in moves:
        deal = rules.result(deal, move)
    beneath = Model(deal, 0, frozenset()).beneath
    scene = scene_of(deal, rules.draw).settled()
    while True:
        chance, trail, end = yield from planner.best(scene, _BRISK)
        if end is None or scene.unseen.bit_count() <= face_down:
            return chance
        _, (_, foot, _) = trail
        scene = end.turned_up(beneath[foot])
        yield 0
