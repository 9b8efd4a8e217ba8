"""Going over a game: what to expect after each move, which moves were to blame, and why."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from solitaire._coach.advice.coach import Coach
from solitaire._coach.advice.outlook import LEAST_POINTS, Grade, Judgement, Method, Outlook
from solitaire._coach.advice.verdicts import Budget, Verdicts
from solitaire._coach.review.circling import CIRCLING, passed_by_again
from solitaire._core.cards import UNKNOWN
from solitaire._core.state import Move, Sight
from solitaire._core.work import Thinking, Verdict
from solitaire._parts.explainer import Why
from solitaire._parts.playbook import CERTAIN

_BUDGET = Budget(positions=30_000)


class Review:
    """A game's moves, graded. It fills in as `run` goes."""

    def __init__(self, coach: Coach, sights: Sequence[Sight[Any]], moves: Sequence[Move]) -> None:
        self.coach = coach
        self.variant = variant = coach.variant
        self.sights = sights  # before each move, and after the last
        self.moves = moves
        self.method: Method = "chances" if variant.rules.hides_cards else "verdicts"
        self.outlooks: list[Outlook | None] = []  # for each sight
        self.judgements: list[Judgement] = []  # for each move
        self.whys: dict[int, Why] = {}  # for each move that is to blame
        self.is_done = False

    @property
    def chances(self) -> list[int | None]:
        return [found.chance if found else None for found in self.outlooks]

    @cached_property
    def _unknown(self) -> list[int]:
        """How many cards are unknown at each sight."""
        return [self.variant.rules.counted(sight.state)[UNKNOWN] for sight in self.sights]

    def run(self) -> Thinking[None]:
        verdicts: Iterator[Verdict] | None = None
        for index, sight in enumerate(self.sights):
            was_open = verdicts is not None
            if not (was_open or self.variant.rules.has_unknown(sight.state)):
                verdicts = iter((yield from self._verdicts_from(index)))
            found = yield from self.coach.outlook(sight, next(verdicts) if verdicts else None)
            if index:
                judge = self._with_all_known if was_open else self._with_cards_unknown
                self._note(index - 1, (yield from judge(index - 1, found)))
            self.outlooks.append(found)
            yield 0
        for index, judgement in (yield from passed_by_again(self.coach, self.sights, self.moves)):
            if index not in self.whys:
                wanted = self.sights[index].state.lead(judgement.better[0])
                self.judgements[index], self.whys[index] = judgement, Why(CIRCLING, wanted=wanted)
        self.is_done = True

    def grade(self, index: int) -> Grade:
        cost = self.judgements[index].cost
        if cost is None:
            return "mistake" if index in self.whys else "unknown"
        worth = self.variant.stakes.worth
        return next(grade for grade, points in LEAST_POINTS.items() if cost >= worth(points))

    def better_step(self, index: int) -> tuple[Move, ...]:
        """What is shown of the better line: all of a plan, or the first step of a whole win."""
        better = self.judgements[index].better
        is_open = not self.variant.rules.has_unknown(self.sights[index].state)
        return self.variant.judge.first_step(better) if is_open else better

    def follows_coach(self, index: int) -> Thinking[bool]:
        """Whether Coach advises this move there, or planned it when the last card showed."""
        for first in {self._unknown.index(self._unknown[index]), index}:
            played = tuple(self.moves[first : index + 1])
            if (yield from self.coach.advise(self.sights[first])).moves[: len(played)] == played:
                return True
        return False

    def _note(self, index: int, judgement: Judgement) -> None:
        self.judgements.append(judgement)
        if judgement.better:
            explain = self.variant.explainer.explain
            self.whys[index] = explain(self.sights[index], self.moves[index], judgement.better)

    def _with_cards_unknown(self, index: int, after: Outlook | None) -> Thinking[Judgement]:
        judgement = yield from self.coach.judgement(self.sights[index], self.moves[index], after)
        if judgement.cost and (yield from self.follows_coach(index)):
            return Judgement(luck=judgement.luck)
        return judgement

    def _with_all_known(self, index: int, after: Outlook | None) -> Thinking[Judgement]:
        """Here a cost is exact, so it needs no trial."""
        before = self.outlooks[index]
        if before is None or after is None:
            is_harmless = (before and not before.worth) or (after and after.worth == CERTAIN)
            return Judgement(cost=0 if is_harmless else None)
        cost = before.worth - after.worth
        if cost < self.variant.stakes.worth(LEAST_POINTS["inaccuracy"]):
            return Judgement()
        better = (yield from self.coach.advise(self.sights[index])).moves
        if better[:1] in ((), (self.moves[index],)):
            return Judgement()
        return Judgement(cost, better=better, loss=cost)

    def _verdicts_from(self, first: int) -> Thinking[list[Verdict]]:
        """A game is winnable up to some move and lost from then on, so a few searches tell all."""
        states, verdicts = [sight.state for sight in self.sights[first:]], Verdicts(self.variant)
        winnable: int | None = len(states) - 1
        lost = len(states)
        if (yield from verdicts.decide(states[-1], _BUDGET)) != "winnable":
            winnable, lost = yield from verdicts.crossroads(states, _BUDGET)
        yield from verdicts.rest()
        known = -1 if winnable is None else winnable
        return [
            "winnable" if index <= known else "unwinnable" if index >= lost else "unknown"
            for index in range(len(states))
        ]
