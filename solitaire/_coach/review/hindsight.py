"""Could I have won? The solver answers with every card known, and the coach by playing the deal."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solitaire._coach.advice.coach import Coach
from solitaire._coach.advice.verdicts import Budget, Verdicts
from solitaire._core.state import State
from solitaire._core.work import Thinking
from solitaire._play.ladder import LONGEST_GAME
from solitaire._play.line import Line

FIRST_LOOK = Budget(positions=2500)
LAST_LOOK = Budget(positions=300_000)  # only where a shorter one has found nothing


class Hindsight(NamedTuple):
    # "at_least" is for a game that could be won up to some move, but is not proved lost after it.
    answer: Literal["never", "until", "at_least", "still", "unknown"]
    last_winnable: int | None = None  # in moves played


def hindsight(verdicts: Verdicts, states: Sequence[State], budget: Budget) -> Thinking[Hindsight]:
    """Asked again with a larger budget, it builds on what has been proved."""
    if (yield from verdicts.decide(states[-1], budget)) == "winnable":
        yield from verdicts.prepare_line(states[-1])
        return Hindsight("still", len(states) - 1)
    first = yield from verdicts.decide(states[0], budget)
    winnable, lost = (
        (None, 0) if first == "unwinnable" else (yield from verdicts.crossroads(states, budget))
    )
    if winnable is None and first == "winnable":
        yield from verdicts.prepare_line(states[0])
        winnable = 0
    yield from verdicts.rest()
    if winnable is None:
        return Hindsight("unknown" if lost else "never")
    return Hindsight("until" if lost == winnable + 1 < len(states) else "at_least", winnable)


def coachs_game(coach: Coach, origin: int | State) -> Thinking[Line]:
    """The coach plays the same deal, and sees only what a player would."""
    line = Line(coach.variant, origin)
    while line.count < LONGEST_GAME and not line.is_won:
        moves, outlook, _ = yield from coach.advise(line.sight)
        if not moves or (outlook and not outlook.worth):
            break
        for move in moves:
            line.play(move)
        yield 0
    return line
