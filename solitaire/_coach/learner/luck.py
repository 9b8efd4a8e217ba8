"""Luck: a position's worth once a card has shown, less the mean over all that could have shown.

Both sides use the same measure of worth, so luck averages nothing, however a game is played.
"""

from collections import Counter
from typing import Any

from solitaire._coach.learner.planner import outcomes_of
from solitaire._coach.learner.player import GUESSES, Player
from solitaire._core.state import Sight
from solitaire._core.work import Thinking
from solitaire._parts.playbook import Scene


def luck_of(player: Player, unshown: Sight[Any], shown: Sight[Any]) -> Thinking[int]:
    """Takes the position after a move, with its new cards unknown and then with them named."""
    playbook = player.playbook
    if playbook.needs_guess(unshown):
        return (yield from _over_guesses(player, unshown, shown))
    samples, total = _spread_of(player, playbook.scene(unshown)), 0
    for scene, count in samples.items():
        total += count * (yield from player.outlook_of(scene)).worth
    actual = yield from player.outlook_of(playbook.scene(shown))
    return actual.worth - total // samples.total()


def _spread_of(player: Player, scene: Scene) -> Counter[Scene]:
    """Return what could show, or if that is too much, an even sample from the worst to the best."""
    outcomes = outcomes_of(player.playbook.steps, scene)
    wanted = player.playbook.style.luck_samples
    if len(outcomes) <= wanted:
        return outcomes
    ranked = [each for each in sorted(outcomes, key=player.score) for _ in range(outcomes[each])]
    offset = player.score(scene) % len(ranked)  # It owes nothing to the card that did show.
    return Counter(ranked[(offset + step * len(ranked)) // wanted] for step in range(wanted))


def _over_guesses(player: Player, unshown: Sight[Any], shown: Sight[Any]) -> Thinking[int]:
    """While the stock is guessed, each guess also says which card turns up."""
    playbook, steps, total = player.playbook, player.playbook.steps, 0
    for guess in range(GUESSES):
        scene = playbook.scene(unshown, guess)
        if steps.due(scene):
            could_show = steps.unseen(scene)
            scene = steps.shown(
                scene, could_show[(2 * guess + 1) * len(could_show) // (2 * GUESSES)]
            )
        total += (yield from player.outlook_if(shown, guess)).worth
        total -= (yield from player.plan(scene, playbook.style.brisk)).outlook.worth
    return total // GUESSES
