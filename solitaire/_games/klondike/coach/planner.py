"""The best way to the next turned card, and the chance of winning by it."""

from collections.abc import Generator
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias, TypeVar

from solitaire._core.advice import CERTAIN
from solitaire._core.work import Trail
from solitaire._games.klondike.coach.patterns import NOT_TURNING, sum_of_rows
from solitaire._games.klondike.coach.scene import Scene
from solitaire._games.klondike.coach.weights import Weights
from solitaire._games.klondike.solver.bits import each
from solitaire._games.klondike.solver.model import Packed

_Result = TypeVar("_Result")
Thinking: TypeAlias = Generator[int, None, _Result]


class Effort(NamedTuple):
    """How hard to look. Everything is counted in positions."""

    breadth: int  # to go on looking for, once there is a way to turn a card
    patience: int  # to look through for the first such way
    reply: "Effort | None" = None  # past the turn, for each card that could turn up
    finalists: int = 0  # how many of the best ways to follow past the turn
    margin: int = 400  # a way whose chance looks this much worse than the best is no finalist
    undecided: range = range(200, 9700)  # outside these chances, little hangs on the choice
    tie_break: "Effort | None" = None  # for finalists that are still close after that


_REPLY = Effort(breadth=8, patience=50)
_TWO_TURNS = _REPLY._replace(reply=_REPLY._replace(reply=_REPLY), finalists=3, margin=250)

GLANCE = Effort(breadth=30, patience=100)
SURVEY = Effort(breadth=60, patience=20_000)
CAREFUL = SURVEY._replace(reply=_REPLY, finalists=3)
# Draw 1 has so few steps to choose from that it can afford this.
THOROUGH = CAREFUL._replace(
    finalists=6, margin=600, undecided=range(200, 9900), tie_break=_TWO_TURNS
)

FEW_CARDS = 2  # with no more face down, a look past the turn is cheap and often exact
TOLL = 40  # off the score for each step: of many long plans, some look good only by accident
_MOST_CARDS_FOR_TIE_BREAK = 12  # face down: its work grows as their square
_PAUSE_EVERY = 32
_MOST_REMEMBERED = 1000


class Prospect(NamedTuple):
    chance: int
    trail: Trail = None  # of the solver's steps
    end: Scene | None = None  # with a card about to be turned up, if the plan gets that far


class _Way(NamedTuple):
    merit: int  # the chance, less the toll
    plan: Prospect


class Planner:
    """Each answer depends on its question alone: what is remembered only saves time."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._plans: dict[tuple[Scene, Effort], Prospect] = {}

    def best(self, scene: Scene, effort: Effort) -> Thinking[Prospect]:
        """The scene must be settled. With a card about to be turned, the plan has no steps."""
        plan = self._plans.get((scene, effort))
        if plan is None:
            if scene.turning == NOT_TURNING:
                plan = yield from self._choose(scene, effort)
            else:
                plan = Prospect((yield from self._chance_of_turn(scene, effort)))
            if len(self._plans) >= _MOST_REMEMBERED:
                del self._plans[next(iter(self._plans))]
            self._plans[scene, effort] = plan
        return plan

    def _choose(self, scene: Scene, effort: Effort) -> Thinking[Prospect]:
        ways = yield from self._ways(scene, effort)
        is_few = scene.unseen.bit_count() <= FEW_CARDS
        finalists = ways[: 2 * effort.finalists] if is_few else _close_calls(ways, effort)
        ways = (yield from self._reconsidered(finalists, effort)) or ways
        if effort.tie_break and finalists and scene.unseen.bit_count() <= _MOST_CARDS_FOR_TIE_BREAK:
            tied = _close_calls(ways, effort.tie_break)
            ways = (yield from self._reconsidered(tied, effort.tie_break)) or ways
        return ways[0].plan

    def _reconsidered(self, ways: list[_Way], effort: Effort) -> Thinking[list[_Way]]:
        """Those that turn a card, after a look past the turn. The best comes first."""
        reconsidered = []
        for merit, (glance, trail, end) in ways:
            if end:
                chance = (yield from self.best(end, effort)).chance
                if chance == CERTAIN:
                    return [_Way(chance, Prospect(chance, trail, end))]
                plan = Prospect(max(chance, 1), trail, end)  # a way that was not followed might win
                reconsidered.append(_Way(merit + chance - glance, plan))
        return sorted(reconsidered, key=_merit_of, reverse=True)

    def _chance_of_turn(self, scene: Scene, effort: Effort) -> Thinking[int]:
        """The evaluation, and the mean of a short plan over each card that could turn up."""
        glance, reply = self._glance(scene), effort.reply
        if reply is None:
            return glance
        total = 0
        for card in each(scene.unseen):
            ways = yield from self._ways(scene.turned_up(card), reply)
            if reply.reply:
                ways = (yield from self._reconsidered(ways[:1], reply)) or ways
            total += max(ways[0].merit, 0)
            yield 0
        mean = total // scene.unseen.bit_count()
        # Two turns on, the evaluation has had its say already.
        return mean if reply.reply or mean in (0, CERTAIN) else (glance + 3 * mean) // 4

    def _glance(self, scene: Scene) -> int:
        weights = self._weights
        return weights.chance(weights.score(sum_of_rows(weights, *scene)))

    def _ways(self, scene: Scene, effort: Effort) -> Thinking[list[_Way]]:
        """A best-first search among the known cards. At least one way; the best comes first."""
        if scene.is_won:
            return [_Way(CERTAIN, Prospect(CERTAIN))]
        weights, model, depths = self._weights, scene.model(), scene.depths
        _, feet, home, stock, reach, _ = scene.position
        covering = feet & ~model.floor
        seen = {(home, feet | stock, reach)}
        # Negated score, order of arrival, toll on the next step, position, steps
        queue: list[tuple[int, int, int, Packed, Trail]] = [(0, 0, 0, scene.position, None)]
        ways: list[_Way] = []
        while queue and len(seen) <= (effort.breadth if ways else effort.patience):
            _, _, toll, position, trail = heappop(queue)
            for step in model.steps(position):
                child = _, feet, home, stock, reach, _ = model.after(position, step)
                key = home, feet | stock, reach
                if key in seen:
                    continue
                seen.add(key)
                if len(seen) % _PAUSE_EVERY == 0:
                    yield 0
                _, card, _ = step
                if card & covering:
                    end = scene.lifted(child, card)
                    score = weights.score(sum_of_rows(weights, *end))
                    plan = Prospect(weights.chance(score), (trail, step), end)
                    ways.append(_Way(weights.chance(score - toll), plan))
                elif covering or reach:
                    score = weights.score(sum_of_rows(weights, child, depths, NOT_TURNING)) - toll
                    heappush(queue, (-score, len(seen), toll + TOLL, child, (trail, step)))
                else:
                    return [_Way(CERTAIN, Prospect(CERTAIN, (trail, step)))]
        if ways:
            return sorted(ways, key=_merit_of, reverse=True)
        chance = self._glance(scene) if queue else 0  # out of patience, or out of steps
        return [_Way(chance, Prospect(chance))]


def _close_calls(ways: list[_Way], effort: Effort) -> list[_Way]:
    """The ways that are worth a longer look, if there is a choice among them."""
    best = ways[0].merit
    close = [way for way in ways[: effort.finalists] if way.merit >= best - effort.margin]
    return close if len(close) > 1 and best in effort.undecided else []


def _merit_of(way: _Way) -> int:
    return way.merit
