"""The best line for a goal other than just a win. docs/solver.md has the method."""

from collections.abc import Iterator
from contextlib import closing
from time import perf_counter
from typing import Any, NamedTuple

from solitaire._coach.advice.search import PAGE_CAPACITY, Search
from solitaire._coach.advice.verdicts import Budget, shorten
from solitaire._core.cards import RANKS, rank_of
from solitaire._core.errors import SolitaireError
from solitaire._core.messages import either, quoted, say
from solitaire._core.state import Move, State
from solitaire._core.work import PAUSE_EVERY, Thinking, Trail, Verdict, Workspace, unwind
from solitaire._parts.game import Variant
from solitaire._parts.rules import Rules

_FIRST_WIDTH = 4
_WIDENING = 3
_ENTRIES_A_STATE = 8  # A whole position takes the memory of so many of a solver's entries.
# How far from the goal a position looks, for each card left; one in its way counts 1.
_A_CARD = 4
_A_WANTED_CARD = 40
_FOR_A_WIN = 1000  # more than any number of cards


class Challenge(NamedTuple):
    kind: str  # "win", "moves", "score" or "rank"
    rank: int = 0

    def __str__(self) -> str:
        return f"rank={RANKS[self.rank - 1]}" if self.rank else self.kind


WIN = Challenge("win")


def goals_in(rules: Rules[Any]) -> list[Challenge]:
    kinds = ("win", "moves", "score") if rules.is_played_for_score else ("win", "moves")
    return [*map(Challenge, kinds), *(Challenge("rank", rank) for rank in range(1, len(RANKS) + 1))]


def goal_named(rules: Rules[Any], name: object) -> Challenge:
    goals = {str(goal).lower(): goal for goal in goals_in(rules)}
    if goal := goals.get(str(name).lower().replace("=10", "=t")):
        return goal
    allowed = either([*(goal for goal in goals.values() if not goal.rank), "rank=Q"])
    raise SolitaireError(say("input.bad_option", name="goal", allowed=allowed, value=quoted(name)))


class GoalSearch:
    """It always holds the best line so far, which the rules have replayed."""

    def __init__(
        self, variant: Variant, state: State, goal: Challenge, capacity: int = PAGE_CAPACITY
    ) -> None:
        self._variant, self._rules, self._start, self._goal = variant, variant.rules, state, goal
        self._capacity, self._workspace = capacity, Workspace()
        self.verdict: Verdict = "unknown"
        self.line: list[Move] = []
        self.is_best = False
        self.positions = 0
        self._value = self._value_of(state)

    def steps(self, budget: Budget) -> Iterator[int]:
        """Time spent paused is not counted."""
        positions, seconds = (float("inf") if limit is None else limit for limit in budget)
        with closing(self._work(positions / 2, seconds / 2)) as work:
            started = perf_counter()
            for expanded in work:
                self.positions += expanded
                seconds -= perf_counter() - started
                if self.positions >= positions or seconds <= 0:
                    break
                yield expanded
                started = perf_counter()

    def release(self) -> Iterator[int]:
        return self._workspace.release()

    def _work(self, positions: float, seconds: float) -> Thinking[None]:
        """Spend at most so much on the verdict, whose win is the first line to beat."""
        search = Search(self._variant, self._start, self._capacity)
        for expanded in search.steps(positions, seconds):
            self.verdict = search.verdict
            self._offer(search.line)
            yield expanded
        yield from search.release()
        if optimiser := self._variant.solver().optimisers.get(self._goal.kind):
            self.is_best = yield from optimiser(self._start, self._workspace, self._offer)
        elif search.line:
            self._offer((yield from shorten(self._variant, self._start, search.line)))
        width = _FIRST_WIDTH
        while not self.is_best and self._has_room:
            yield from self._workspace.release()
            self.is_best = yield from self._beam(width)
            width *= _WIDENING

    @property
    def _has_room(self) -> bool:
        return self._workspace.size() * _ENTRIES_A_STATE < self._capacity

    def _value_of(self, state: State) -> int:
        """The more the better. Of lines with one value, the shortest is the best."""
        if self._goal.kind == "score":
            return state.score
        if self._goal.kind == "moves" and self._rules.is_won(state):
            return _FOR_A_WIN
        wanted = self._goal.rank
        return -sum(wanted in (0, rank_of(card)) for card, _ in self._rules.to_clear(state))

    def _distance(self, state: State) -> int:
        distance = -state.score if self._goal.kind == "score" else 0
        for card, in_the_way in self._rules.to_clear(state):
            distance += _A_CARD + in_the_way
            if rank_of(card) == self._goal.rank:
                distance += _A_WANTED_CARD + _A_CARD * in_the_way
        return distance

    def _offer(self, line: list[Move]) -> None:
        """Keep as much of a line as serves the goal, if that beats the best so far."""
        states = self._rules.played(self._start, line) or []
        for count, state in enumerate(states):
            if self._rules.is_won(state):
                self.verdict = "winnable"
            if self._beats_best(value := self._value_of(state), count):
                self._value, self.line = value, line[:count]

    def _beats_best(self, value: int, length: int) -> bool:
        return (value, -length) > (self._value, -len(self.line))

    @property
    def _is_all_gained(self) -> bool:
        """Whether only a shorter line could be better."""
        return self._value == {"moves": _FOR_A_WIN, "rank": 0}.get(self._goal.kind)

    def _beam(self, width: int) -> Thinking[bool]:
        """Go on move by move from the best-looking positions. Say whether none was left out."""
        rules, seen = self._rules, self._workspace.adopt({self._key(self._start): None})
        layer: list[tuple[State, Trail]] = [(self._start, None)]
        is_complete, length, expanded = True, 1, 0
        while layer and not (self._is_all_gained and length >= len(self.line)):
            if len(layer) > width:
                is_complete = False
                layer = yield from self._nearest(layer, width)
            following = []
            for state, trail in layer:
                for move in rules.legal_moves(state):
                    after = rules.result(state, move)
                    if (key := self._key(after)) not in seen:
                        seen[key] = None
                        following.append((after, (trail, move)))
                        if self._beats_best(self._value_of(after), length):
                            self._offer(unwind((trail, move)))
                expanded += 1
                yield 1
                if expanded % PAUSE_EVERY == 0 and not self._has_room:
                    return False
            layer, length = following, length + 1
            # A narrow beam can wander for ever among moves that change nothing.
            if not is_complete and length > len(self.line) + len(rules.deck):
                break
        return is_complete

    def _nearest(
        self, layer: list[tuple[State, Trail]], count: int
    ) -> Thinking[list[tuple[State, Trail]]]:
        distances = []
        for index, (state, _) in enumerate(layer):
            distances.append((self._distance(state), index))
            if index % PAUSE_EVERY == 0:
                yield 0
        return [layer[index] for _, index in sorted(distances)[:count]]

    def _key(self, state: State) -> State:
        return state if self._goal.kind == "score" else state.unscored()
