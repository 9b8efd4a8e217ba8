"""Two choices on trial: each is played on through the same guessed deals.

The evaluation alone is too quick to blame. It overrates a long plan against a move that only puts
that plan off, and playing on shows the difference.
"""

from math import isqrt
from typing import Any

from solitaire._coach.learner.player import Player
from solitaire._core.cards import shuffled
from solitaire._core.state import Sight
from solitaire._core.work import Thinking
from solitaire._parts.playbook import Scene

_MOST_DEALS = 32
_LEAST_GRACE, _MOST_GRACE = 4, 16  # deals
_SUSPECTED_PER_DEAL = 200  # of grace


class GuessedDeal:
    """The unseen cards, each dealt to a place when a game first comes to it."""

    def __init__(self, player: Player, sight: Sight[Any], number: int) -> None:
        self._player, self._playbook, self._number = player, player.playbook, number
        unseen = self._playbook.steps.unseen(self._playbook.scene(sight, number))
        self._rest = iter(shuffled(unseen, 7 + 1_000_003 * number))
        self._dealt: dict[int, int] = {}

    def gain(self, first: Sight[Any], second: Sight[Any], horizon: int) -> Thinking[int]:
        """Play both choices on side by side. If they reach one position, neither gains."""
        games = [self._playbook.scene(sight, self._number) for sight in (first, second)]
        worths = [0, 0]
        for turn in range(horizon + 1):
            if games[0] is not None and games[0] == games[1]:
                return 0
            for index, scene in enumerate(games):
                if scene is not None:
                    plan = yield from self._player.plan(scene, self._playbook.style.brisk)
                    worths[index] = plan.outlook.worth
                    games[index] = self._shown(plan.end) if plan.end and turn < horizon else None
                    yield 0
        return worths[0] - worths[1]

    def _shown(self, scene: Scene) -> Scene:
        steps = self._playbook.steps
        while place := steps.due(scene):
            if place not in self._dealt:
                self._dealt[place] = next(self._rest)
            scene = steps.shown(scene, self._dealt[place])
        return scene


def proven_gain(
    player: Player,
    sight: Sight[Any],
    choices: tuple[Sight[Any], Sight[Any]],
    bounds: tuple[int, int],
) -> Thinking[int]:
    """The first choice's mean gain on the second, up to the gain that is suspected.

    `bounds` has the least gain that counts and the suspected one. It is 0 unless the mean clears
    the least by its standard error. Even a large gain may come from one deal in five, so the more
    is suspected, the more deals it takes to give up.
    """
    least, suspected = bounds
    grace = min(max(suspected // _SUSPECTED_PER_DEAL, _LEAST_GRACE), _MOST_GRACE)
    count = total = squares = assured = 0
    for count in range(1, _MOST_DEALS + 1):
        deal = GuessedDeal(player, sight, count)
        gain = yield from deal.gain(*choices, player.playbook.style.horizon)
        total += gain
        squares += gain * gain
        if count > grace and total < least * (count - grace):
            return 0
        if count >= _MOST_GRACE:
            assured = (total - isqrt((count * squares - total * total) // (count - 1))) // count
            if assured >= suspected:
                break
    return min(total // count, suspected) if assured >= least else 0
