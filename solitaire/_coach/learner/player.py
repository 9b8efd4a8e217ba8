"""What to play and what to expect, from what has been shown."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from solitaire._coach.advice.dead_end import MOST_POSITIONS, way_on
from solitaire._coach.advice.outlook import Advice, Outlook
from solitaire._coach.learner.planner import FEW_CARDS, Planner, Prospect, mean_of
from solitaire._coach.learner.weights import Weights
from solitaire._core.state import TAP, Move, Sight
from solitaire._core.work import Thinking, unwind
from solitaire._parts.game import Variant
from solitaire._parts.playbook import CERTAIN, Effort, LearnerSetup, Scene

GUESSES = 16  # at a stock whose order matters, and is not known yet
_GUESSES_TO_AGREE = 8
_GLANCE = 300  # positions, for a dead end: a review looks for one after each move of a lost game
_AS_GOOD = 50  # how much a plan may lose in one of them, and still need no look at the stock


class Player:
    """The player is given only sights, so it cannot peek."""

    def __init__(self, variant: Variant, learner_setup: LearnerSetup, weights: bytes) -> None:
        self.rules, self.judge = variant.rules, variant.judge
        self.playbook = playbook = learner_setup.playbook()
        self.keeps_score = learner_setup.scores is not None
        rows = Weights(weights, playbook.patterns.ROW_COUNT)
        sum_of_rows, planner = (
            playbook.patterns.sum_of_rows,
            partial(Planner, playbook, rows, self.keeps_score),
        )
        self.score: Callable[[Scene], int] = lambda scene: rows.score(sum_of_rows(rows, scene))
        self._planner = planner(self.score)
        self._adviser = planner(playbook.guide) if playbook.guide else self._planner

    def plan(self, scene: Scene, effort: Effort) -> Thinking[Prospect]:
        """Find a plan. Its worth is in what this variant is played for, however it was chosen."""
        plan = yield from self._planner.best(scene, effort)
        chance, _ = plan.outlook
        return plan if self.keeps_score else plan._replace(outlook=Outlook(chance, chance))

    def outlook(self, sight: Sight[Any]) -> Thinking[Outlook]:
        """Return what to expect of a position. Every caller gets the same figure."""
        if sight.unnamed:
            return (yield from self._outlook_over_guesses(sight))
        if self.playbook.needs_guess(sight):
            return (yield from self._mean_outlook(sight)).unproved()
        scene = self.playbook.scene(sight)
        outlook = yield from self.outlook_of(scene)
        if outlook.chance or self.playbook.has_every_step(sight) or self.playbook.is_lost(scene):
            return outlook
        is_dead_end = (yield from way_on(self.judge, sight, _GLANCE)).exhaustive
        return outlook if is_dead_end else outlook.unproved()

    def outlook_of(self, scene: Scene) -> Thinking[Outlook]:
        if self.playbook.is_lost(scene):
            return Outlook(0, 0)
        style, is_few = self.playbook.style, 0 < len(self.playbook.steps.unseen(scene)) <= FEW_CARDS
        return (yield from self.plan(scene, style.advice if is_few else style.survey)).outlook

    def outlook_if(self, sight: Sight[Any], guess: int) -> Thinking[Outlook]:
        scene = self.playbook.scene(sight, guess)
        return (yield from self.plan(scene, self.playbook.style.brisk)).outlook

    def advise(self, sight: Sight[Any]) -> Thinking[Advice]:
        outlook, moves = (yield from self.outlook(sight)), (yield from self.planned(sight))
        if moves or not outlook.chance:
            return Advice(moves, outlook, looks_first=self.playbook.needs_guess(sight))
        way = yield from way_on(self.judge, sight, MOST_POSITIONS)
        if way.exhaustive:
            outlook = Outlook(0, outlook.worth if self.keeps_score else 0)
        return Advice(self._until_shown(sight, way.moves), outlook)

    def planned(self, sight: Sight[Any]) -> Thinking[tuple[Move, ...]]:
        """Return the planner's advice, which is empty if it finds none."""
        if sight.unnamed:
            return (yield from self._whatever_has_gone(sight))
        if self.playbook.needs_guess(sight):
            return (yield from self._whatever_the_stock(sight))
        plan = yield from self._adviser.best(self.playbook.scene(sight), self.playbook.style.advice)
        leads_on = plan.end is not None or plan.outlook.chance == CERTAIN
        return self._moves(sight, plan) if leads_on or self.keeps_score else ()

    def surveyed(self, sight: Sight[Any]) -> Thinking[tuple[Move, ...]]:
        """Return the plan behind the position's chance. It is quicker to find than the advice."""
        if self.playbook.needs_guess(sight):
            return (yield from self._whatever_the_stock(sight))
        plan = yield from self.plan(self.playbook.scene(sight), self.playbook.style.survey)
        return self._moves(sight, plan)

    def after(self, sight: Sight[Any], moves: Sequence[Move]) -> Sight[Any]:
        """Return the sight after the moves, stopping where one is about to show a card."""
        return self.rules.foresight(sight, moves)[-1] if moves else sight

    def _until_shown(self, sight: Sight[Any], moves: Sequence[Move]) -> tuple[Move, ...]:
        return tuple(moves[: len(self.rules.foresight(sight, moves))])

    def _moves(self, sight: Sight[Any], plan: Prospect) -> tuple[Move, ...]:
        return self._until_shown(sight, self.playbook.moves(sight, unwind(plan.trail)))

    def _mean_outlook(self, sight: Sight[Any]) -> Thinking[Outlook]:
        outlooks = []
        for guess in range(GUESSES):
            outlooks.append((yield from self.outlook_if(sight, guess)))
            yield 0
        return mean_of(outlooks)

    def _outlook_over_guesses(self, sight: Sight[Any]) -> Thinking[Outlook]:
        """A loss is proved only if it holds with every unnamed card still to come."""
        if self.playbook.is_lost(self.playbook.scene(sight._replace(unnamed=0))):
            return Outlook(0, 0)
        # A plan is sure of its end only if it meets no unknown card, and then no guess matters.
        first = yield from self.outlook_if(sight, 0)
        if first.chance in (0, CERTAIN):
            return first
        return (yield from self._mean_outlook(sight)).unproved()

    def _whatever_has_gone(self, sight: Sight[Any]) -> Thinking[tuple[Move, ...]]:
        """Of the plans that suit some guess at the unnamed cards, take the best on average."""
        worths: dict[tuple[Move, ...], int] = {}
        for guess in range(_GUESSES_TO_AGREE):
            plan = yield from self.plan(
                self.playbook.scene(sight, guess), self.playbook.style.survey
            )
            moves = self._moves(sight, plan)
            if plan.outlook.chance == CERTAIN:
                return moves
            if plan.end and moves not in worths:
                worths[moves] = (yield from self._mean_outlook(self.after(sight, moves))).worth
        return max(worths, key=worths.__getitem__, default=())

    def _whatever_the_stock(self, start: Sight[Any]) -> Thinking[tuple[Move, ...]]:
        """Send safe cards home; then follow a plan that suits every guessed stock, or draw."""
        sight, safe = start, list[Move]()
        while move := self.judge.safe_move(sight.state):
            before, sight = sight, self.after(sight, [move])
            safe.append(move)
            if self.rules.unknown_in_sight(before.state, sight.state):
                return tuple(safe)
        plan = yield from self.plan(self.playbook.scene(sight), self.playbook.style.brisk)
        moves = self._moves(sight, plan) if plan.end else ()
        if not (moves and (yield from self._is_always_right(sight, moves))):
            moves = (TAP,) * len(self.rules.deck)
        return (*safe, *self._until_shown(sight, moves))

    def _is_always_right(self, sight: Sight[Any], moves: Sequence[Move]) -> Thinking[bool]:
        after = self.after(sight, moves)
        for guess in range(1, _GUESSES_TO_AGREE + 1):
            best = yield from self.outlook_if(sight, guess)
            if best.worth - (yield from self.outlook_if(after, guess)).worth > _AS_GOOD:
                return False
        return True
