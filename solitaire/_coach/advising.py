"""What to play next, the same on every device."""

from collections.abc import Generator
from typing import Any

from solitaire._coach.fair import fair_coach
from solitaire._coach.verdicts import Budget, Verdicts
from solitaire._core.advice import CERTAIN, Advice
from solitaire._core.game import Variant
from solitaire._core.sight import Sight
from solitaire._core.work import Verdict

CHANCE_OF: dict[Verdict, int | None] = {"winnable": CERTAIN, "unwinnable": 0, "unknown": None}

_OPEN_TABLE = Budget(positions=200_000)


def advise(variant: Variant, sight: Sight[Any]) -> Generator[int, None, Advice]:
    """The variant's weights must be loaded."""
    if coach := fair_coach(variant):
        return (yield from coach.player.advise(sight))
    verdicts = Verdicts(variant)
    verdict = yield from verdicts.decide(sight.state, _OPEN_TABLE)  # no answer if a card is unseen
    yield from verdicts.prepare_line(sight.state)
    win = verdicts.line(sight.state)
    if variant.rules.hides_cards:  # no coach is made for these rules, so Hint's plan stands in
        return Advice(win or variant.hinter().plan(sight.state).moves, None)
    return Advice(win, CHANCE_OF[verdict])
