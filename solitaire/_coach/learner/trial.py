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

_LEAST_DEALS, _MOST_DEALS = 8, 24
_LEAST_GAIN = 200  # A smaller mean gain blames nobody.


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
    player: Player, sight: Sight[Any], choices: tuple[Sight[Any], Sight[Any]]
) -> Thinking[int]:
    """Return the first choice's mean gain on the second, or 0 if that may be down to chance."""
    total = squares = mean = error = 0
    for count in range(1, _MOST_DEALS + 1):
        gain = yield from GuessedDeal(player, sight, count).gain(
            *choices, player.playbook.style.horizon
        )
        total += gain
        squares += gain * gain
        if count >= _LEAST_DEALS:
            mean, error = (
                total // count,
                isqrt((count * squares - total * total) // (count - 1)) // count,
            )
            if mean + error < _LEAST_GAIN or mean - 3 * error > _LEAST_GAIN:
                break
    return mean if mean >= max(_LEAST_GAIN, error) else 0
