"""What a move cost, apart from luck."""

from collections.abc import Sequence
from typing import TypeAlias

from solitaire._core.advice import Judgement
from solitaire._core.cards import UNKNOWN
from solitaire._core.sight import Sight
from solitaire._core.state import TAP, Move, State
from solitaire._games.klondike.coach.guesses import as_drawn, guessed_stock
from solitaire._games.klondike.coach.moves import moves_of
from solitaire._games.klondike.coach.planner import GLANCE, Effort, Thinking
from solitaire._games.klondike.coach.player import KlondikePlayer, effort_for_chance
from solitaire._games.klondike.coach.trial import proven_gain

_INACCURACY = 500
_MISTAKE = 1000
_GUESSES = 3  # at the cards not yet drawn

_Blame: TypeAlias = tuple[int, tuple[Move, ...]]  # a cost, and the better moves
_BLAMELESS: _Blame = 0, ()


class KlondikeCoach(KlondikePlayer):
    """A player that also grades moves against its own."""

    def judge(
        self, sights: Sequence[Sight], moves: Sequence[Move], index: int
    ) -> Thinking[Judgement]:
        before, move = sights[index].as_state(), moves[index]
        chance = yield from self.chance(sights[index + 1])
        luck = 0
        if before.uncovers(move):
            effort = effort_for_chance(before)
            luck = chance - (yield from self._chance_after(guessed_stock(before), (move,), effort))
        cost, better = yield from self._blame(as_drawn(sights, index), move)
        return Judgement(chance, cost, luck, better)

    def is_mistake(self, sight: Sight, moves: Sequence[Move]) -> bool:
        thinking = self._cost(guessed_stock(sight.as_state()), moves, GLANCE)
        try:
            while True:
                next(thinking)
        except StopIteration as stop:
            return bool(stop.value >= _MISTAKE)

    def _after(self, state: State, moves: Sequence[Move]) -> State:
        """The position when the moves end, or when one of them is about to turn a card."""
        for move in moves:
            if state.uncovers(move):
                return self._rules.result(state, move)
            state = self._rules.result(state, move)
        return state

    def _chance_after(self, state: State, moves: Sequence[Move], effort: Effort) -> Thinking[int]:
        return (yield from self._plan(self._after(state, moves), effort)).chance

    def _best_moves(self, state: State, effort: Effort) -> Thinking[tuple[Move, ...]]:
        plan = yield from self._plan(state, effort)
        return moves_of(self._judge, state, plan.trail)

    def _cost(self, state: State, moves: Sequence[Move], effort: Effort) -> Thinking[int]:
        if self._scene(state) == self._scene(self._after(state, moves)):
            return 0  # most taps, and any move that can be taken straight back
        best = yield from self._plan(state, effort)
        return best.chance - (yield from self._chance_after(state, moves, effort))

    def _blame(self, state: State, move: Move) -> Thinking[_Blame]:
        """The evaluation suspects a move, a trial must agree, and the lesser cost stands."""
        is_known = UNKNOWN not in state.waste + state.stock
        suspect = self._suspect if is_known else self._suspect_in_first_pass
        cost, better = yield from suspect(state, move)
        if not better or better[0] == move:
            return _BLAMELESS
        choices = better, (move,)
        gain = yield from proven_gain(self._planner, self._rules, state, choices, _INACCURACY)
        return (min(cost, gain), better) if gain >= _INACCURACY else _BLAMELESS

    def _suspect(self, state: State, move: Move) -> Thinking[_Blame]:
        effort = effort_for_chance(state)
        cost = yield from self._cost(state, (move,), effort)
        if cost < _INACCURACY:
            return _BLAMELESS
        return cost, (yield from self._best_moves(state, effort))

    def _suspect_in_first_pass(self, state: State, move: Move) -> Thinking[_Blame]:
        """The mean cost over guesses at the undrawn cards, and the choice that most favour."""
        total, choices = 0, []
        for number in range(_GUESSES):
            guess = guessed_stock(state, number)
            total += yield from self._cost(guess, (move,), GLANCE)
            if total < _INACCURACY * (number + 1):
                return _BLAMELESS
            choices.append(_first_choice((yield from self._best_moves(guess, GLANCE))))
        return total // _GUESSES, max(choices, key=choices.count)


def _first_choice(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The part of a plan that needs no undrawn card: up to its first tap, or else that tap."""
    return moves[: moves.index(TAP) or 1] if TAP in moves else moves
