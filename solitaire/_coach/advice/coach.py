"""What to play next and what to expect, the same on every device.

Where nothing is hidden the solver answers, and otherwise the learner. Its weights must be loaded.
"""

from collections.abc import Generator
from typing import Any

from solitaire._coach.advice.hints import Hinter
from solitaire._coach.advice.outlook import WON, Advice, Outlook
from solitaire._coach.advice.verdicts import Budget, Verdicts
from solitaire._coach.fair import fair_coach
from solitaire._core.state import Sight
from solitaire._core.work import Verdict
from solitaire._parts.game import Variant
from solitaire._parts.playbook import CERTAIN

CHANCE_OF: dict[Verdict, int | None] = {"winnable": CERTAIN, "unwinnable": 0, "unknown": None}

_OPEN_TABLE = Budget(positions=200_000)


def advise(variant: Variant, sight: Sight[Any]) -> Generator[int, None, Advice]:
    coach, state = fair_coach(variant), sight.state
    if variant.rules.has_unknown(state):
        if coach:
            return (yield from coach.advise(sight))
        return Advice(
            Hinter(variant.judge).plan(state).moves, None
        )  # a game that has no playbook yet
    if coach and (finish := variant.judge.finishing_line(state)):
        return Advice(tuple(finish), WON)
    verdicts = Verdicts(variant)
    verdict = yield from verdicts.decide(state, _OPEN_TABLE)
    yield from verdicts.prepare_line(state)
    yield from verdicts.rest()
    moves = verdicts.line(state)
    if verdict != "winnable" and coach and coach.keeps_score:
        moves = (yield from coach.advise(sight)).moves
    return Advice(moves, (yield from outlook(variant, sight, verdict)))


def outlook(
    variant: Variant, sight: Sight[Any], verdict: Verdict | None = None
) -> Generator[int, None, Outlook | None]:
    """`verdict` is the solver's, where nothing is hidden."""
    coach = fair_coach(variant)
    if verdict == "winnable":
        return WON
    if coach and (verdict is None or coach.keeps_score):
        found = yield from coach.outlook(sight)
        return found._replace(chance=0) if verdict == "unwinnable" else found
    return Outlook(0, 0) if verdict == "unwinnable" else None
