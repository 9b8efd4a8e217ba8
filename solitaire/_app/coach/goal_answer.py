"""The answer to a player who wants a score, few moves or the cards of one rank."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire._app.coach.answers import Answer
from solitaire._app.jobs import NEWS
from solitaire._app.protocol import CoachView
from solitaire._coach.advice.goals import Challenge, GoalSearch
from solitaire._coach.advice.verdicts import Budget
from solitaire._core.cards import RANKS, rank_of
from solitaire._core.messages import Message, say, together
from solitaire._core.state import Move, State
from solitaire._core.work import Verdict
from solitaire._play.line import Line

_BUDGET = Budget(seconds=10)


class GoalLine(NamedTuple):
    """What a search has found. It holds for as long as the player keeps to it."""

    states: list[State]  # before each move, and after the last
    moves: tuple[Move, ...]
    verdict: Verdict  # of its first position
    is_best: bool


def goal_label(goal: Challenge) -> Message:
    rank = RANKS[goal.rank - 1].replace("T", "10") if goal.rank else ""
    return say("goal.name", kind=goal.kind, rank=rank)


class GoalAnswer(Answer):
    question = "verdict"

    def __init__(self, line: Line, goal: Challenge, earlier: GoalLine | None) -> None:
        super().__init__(line, is_solvable=False)
        self._goal = goal
        self.found = earlier if earlier and line.state in earlier.states else None
        self.is_thinking = self.found is None

    def think(self) -> Iterator[int]:
        if self.found:
            return
        line = self.line
        search = GoalSearch(line.variant, line.state, self._goal)
        yield from search.steps(_BUDGET)
        states = line.rules.played(line.state, search.line) or []
        self.found = GoalLine(states, tuple(search.line), search.verdict, search.is_best)
        self.is_thinking = False
        yield NEWS
        yield from search.release()

    @property
    def plan(self) -> tuple[Move, ...]:
        found = self.found if self.is_followed else None
        return found.moves[found.states.index(self.line.state) :] if found else ()

    @property
    def tells_something(self) -> bool:
        return self.found is not None

    @property
    def is_followed(self) -> bool:
        return self.found is not None and self.line.state in self.found.states

    def view(self) -> CoachView:
        found = self.found
        if found is None:
            return self._panel(say("coach.thinking"))
        start, end = found.states[0], found.states[-1]
        cleared = self._wanted_in(start) - self._wanted_in(end)
        if self._goal.kind == "score":
            answer = say("goal.score", score=end.score)
        elif self._goal.kind == "moves" and self.line.rules.is_won(end):
            answer = say("goal.wins", moves=len(found.moves))
        else:
            answer = say("goal.clears", count=cleared, moves=len(found.moves))
        panel = self._panel(answer)
        details = [say("goal.proved" if found.is_best else "goal.unproved")]
        if found.verdict == "unwinnable":
            details.append(say("coach.lost"))
        # A line for another goal may give up a win that its first position had.
        if found.verdict == "unwinnable" or self.line.state == start:
            panel["verdict"] = found.verdict
        panel["detail"] = together(details)
        return panel

    def _wanted_in(self, state: State) -> int:
        cards = self.line.rules.to_clear(state)
        return sum(self._goal.rank in (0, rank_of(card)) for card, _ in cards)
