"""The best way to the next card that comes to light, and what to expect by it."""

from collections import Counter
from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any, NamedTuple

from solitaire._coach.advice.outlook import WON, Outlook
from solitaire._coach.learner.weights import Weights
from solitaire._core.cards import shuffled
from solitaire._core.work import Thinking, Trail
from solitaire._parts.playbook import CERTAIN, Effort, Playbook, Scene, StepsModule

FEW_CARDS = 2  # with no more unseen, a look past the next is cheap and often exact
_MOST_CARDS_FOR_TIE_BREAK = 12  # unseen: its work grows as their square
_SAMPLES = 16  # of the ways in which several cards can show at once
_PAUSE_EVERY = 16  # scenes
_MOST_REMEMBERED = 1000


class Prospect(NamedTuple):
    """A prospect's chance is CERTAIN only if its steps win, and 0 only if the steps ran out."""

    outlook: Outlook
    trail: Trail = None
    end: Scene | None = None  # if the steps get as far as a card that is due to show


class _Way(NamedTuple):
    merit: int  # the worth, less the toll
    score: int  # which still tells ways apart where the worth is all but settled
    plan: Prospect


class Planner:
    """Each answer depends on its question alone: what is remembered only saves time."""

    def __init__(
        self,
        playbook: Playbook[Any],
        weights: Weights,
        keeps_score: bool,
        score: Callable[[Scene], int],
    ) -> None:
        self._steps, self._toll = playbook.steps, playbook.style.toll
        self._score = score
        self._weights, self._plays_round = weights, playbook.style.plays_round
        self._keeps_score = keeps_score  # then to stop with what has been gained is a plan too
        self._goes_by_score = keeps_score or playbook.style.learned_for_score
        self._plans: dict[tuple[Scene, Effort], Prospect] = {}

    def best(self, scene: Scene, effort: Effort) -> Thinking[Prospect]:
        """Find the best plan. If a card is due to show, plan without knowing that card."""
        plan = self._plans.get((scene, effort))
        if plan is None:
            if self._steps.due(scene) and not self._plays_round:
                plan = Prospect((yield from self._before_it_shows(scene, effort)), None, scene)
            else:
                plan = yield from self._choose(scene, effort)
            if len(self._plans) >= _MOST_REMEMBERED:
                del self._plans[next(iter(self._plans))]
            self._plans[scene, effort] = plan
        return plan

    def _choose(self, scene: Scene, effort: Effort) -> Thinking[Prospect]:
        ways = yield from self._ways(scene, effort)
        if not (effort.reply and ways[0].plan.end):
            return ways[0].plan
        unseen = len(self._steps.unseen(scene))
        finalists = ways[: 2 * effort.finalists] if unseen <= FEW_CARDS else _close(ways, effort)
        ways = (yield from self._reconsidered(finalists, effort)) or ways
        if effort.tie_break and finalists and unseen <= _MOST_CARDS_FOR_TIE_BREAK:
            tied = _close(ways, effort.tie_break)
            ways = (yield from self._reconsidered(tied, effort.tie_break)) or ways
        return ways[0].plan

    def _reconsidered(self, ways: list[_Way], effort: Effort) -> Thinking[list[_Way]]:
        """Rank the ways again, best first, after looking past the card that each shows."""
        reconsidered = []
        for merit, score, plan in ways:
            outlook = (yield from self.best(plan.end, effort)).outlook if plan.end else plan.outlook
            change = outlook.worth - plan.outlook.worth
            reconsidered.append(_Way(merit + change, score, plan._replace(outlook=outlook)))
        return sorted(reconsidered, key=_rank, reverse=True)

    def _before_it_shows(self, scene: Scene, effort: Effort) -> Thinking[Outlook]:
        """Combine the evaluation with a short plan's mean over the cards that could show."""
        glance, reply = self._outlook(scene, self._score(scene)), effort.reply
        if reply is None:
            return glance
        chance = worth = count = 0
        for outcome, weight in outcomes_of(self._steps, scene).items():
            ways = yield from self._ways(outcome, reply)
            if reply.reply:
                ways = yield from self._reconsidered(ways[:1], reply)
            chance += weight * ways[0].plan.outlook.chance
            worth += weight * max(ways[0].merit, 0)
            count += weight
            yield 0
        mean = Outlook(chance // count, worth // count)
        # Two cards on, the evaluation has had its say already.
        if not reply.reply and mean.chance not in (0, CERTAIN):
            mean = mean_of([glance, mean, mean, mean])
        return mean.unproved()

    def _worth(self, scene: Scene, score: int) -> int:
        if not self._goes_by_score:
            return self._weights.chance(score)
        done = self._steps.progress(scene)
        return done + (CERTAIN - done) * self._weights.share(score) // CERTAIN

    def _outlook(self, scene: Scene, score: int) -> Outlook:
        return Outlook(self._weights.chance(score), self._worth(scene, score))

    def _ways(self, scene: Scene, effort: Effort) -> Thinking[list[_Way]]:
        """Search best-first among the known cards. Return at least one way, the best first."""
        steps = self._steps
        if steps.is_won(scene):
            return [_Way(CERTAIN, 0, Prospect(WON))]
        seen = {steps.key(scene)}
        # Negated merit and score, order of arrival, toll on the next step, scene, steps
        queue: list[tuple[int, int, int, int, Scene, Trail]] = [(0, 0, 0, 0, scene, None)]
        ways: list[_Way] = []
        if steps.due(scene):
            glance = self._outlook(scene, score := self._score(scene))
            ways.append(_Way(glance.worth, score, Prospect(glance, None, scene)))
        furthest: tuple[int, Trail] = steps.progress(scene) if self._goes_by_score else 0, None
        while queue and len(seen) <= (effort.breadth if ways else effort.patience):
            *_, toll, parent, trail = heappop(queue)
            for step, child in steps.ways_on(parent):
                if (key := steps.key(child)) in seen:
                    continue
                seen.add(key)
                if len(seen) % _PAUSE_EVERY == 0:
                    yield 0
                if steps.is_won(child):
                    return [_Way(CERTAIN, 0, Prospect(WON, (trail, step)))]
                score = self._score(child) - toll
                merit = self._worth(child, score)
                if steps.due(child):
                    plan = Prospect(self._outlook(child, score + toll), (trail, step), child)
                    ways.append(_Way(merit, score, plan))
                    if not self._plays_round:
                        continue
                entry = -merit, -score, len(seen), toll + self._toll, child, (trail, step)
                heappush(queue, entry)
                if self._goes_by_score and steps.progress(child) > furthest[0]:
                    furthest = steps.progress(child), (trail, step)
        done, trail = furthest
        if queue and not ways:  # out of patience
            glance = self._outlook(scene, self._score(scene))
            return [_Way(glance.worth, 0, Prospect(glance, trail))]
        if (self._keeps_score and trail) or not ways:
            ways.append(_Way(done, 0, Prospect(Outlook(1 if ways else 0, done), trail)))
        return sorted(ways, key=_rank, reverse=True)


def outcomes_of(steps: StepsModule, scene: Scene) -> Counter[Scene]:
    """Return a scene for each card that could show, or a sample if several show at once."""
    outcomes = Counter[Scene]()
    cards = shuffled(steps.unseen(scene), 1)
    is_single = not all(steps.due(steps.shown(scene, card)) for card in cards[:3])
    count = len(cards) if is_single else min(len(cards), _SAMPLES)
    for number in range(count):
        outcome, at = scene, number * len(cards) // count
        while steps.due(outcome):
            outcome, at = steps.shown(outcome, cards[at % len(cards)]), at + 1
        outcomes[outcome] += 1
    return outcomes


def mean_of(outlooks: list[Outlook]) -> Outlook:
    return Outlook(*(sum(values) // len(outlooks) for values in zip(*outlooks, strict=True)))


def _close(ways: list[_Way], effort: Effort) -> list[_Way]:
    """The ways that are worth a longer look, if there is a choice among them."""
    best = ways[0].merit
    close = [way for way in ways[: effort.finalists] if way.merit >= best - effort.margin]
    return close if len(close) > 1 and best in effort.undecided else []


def _rank(way: _Way) -> tuple[int, int]:
    return way.merit, way.score
