"""What a move cost, apart from luck."""

from collections.abc import Sequence
from typing import TypeAlias

from solitaire._core.advice import CERTAIN, Judgement
from solitaire._core.cards import UNKNOWN
from solitaire._core.sight import Sight
from solitaire._core.state import TAP, Move
from solitaire._core.work import run_to_end
from solitaire._games.columns.state import ColumnState
from solitaire._games.klondike.coach.guesses import as_drawn, guessed_stock
from solitaire._games.klondike.coach.moves import moves_of
from solitaire._games.klondike.coach.planner import GLANCE, Effort, Thinking
from solitaire._games.klondike.coach.player import KlondikePlayer, effort_for_chance
from solitaire._games.klondike.coach.trial import proven_gain

_INACCURACY = 500
_MISTAKE = 1000
_GUESSES = 3  # at the cards not yet drawn

_Blame: TypeAlias = tuple[int, tuple[Move, ...]]  # a cost, and the better moves
_Game: TypeAlias = tuple[list[Sight[ColumnState]], list[Move]]
_BLAMELESS: _Blame = 0, ()


class KlondikeCoach(KlondikePlayer):
    """A player that also grades moves against its own."""

    # The stretch judged last: the game, the index of its first move, and its judgements
    _stretch: tuple[_Game, int, list[Judgement]] = ([], []), 0, []

    def judge(
        self, sights: Sequence[Sight[ColumnState]], moves: Sequence[Move], index: int
    ) -> Thinking[Judgement]:
        """Moves are judged in stretches, from one that luck has a part in up to the next."""
        game, first, judgements = self._stretch
        if game != (list(sights), list(moves)) or not 0 <= index - first < len(judgements):
            game, first, end = (list(sights), list(moves)), index, index + 1
            while not _is_chancy(sights, moves, first):
                first -= 1
            while end < len(moves) and not _is_chancy(sights, moves, end):
                end += 1
            judgements = yield from self._judge_stretch(sights, moves, range(first, end))
            self._stretch = game, first, judgements
        return judgements[index - first]

    def is_mistake(self, sight: Sight[ColumnState], moves: Sequence[Move]) -> bool:
        return run_to_end(self._cost(guessed_stock(sight.state), moves, GLANCE)) >= _MISTAKE

    def _judge_stretch(
        self, sights: Sequence[Sight[ColumnState]], moves: Sequence[Move], stretch: range
    ) -> Thinking[list[Judgement]]:
        """A large fall is blamed or is luck. Otherwise the chance before it was never real."""
        before, move = sights[stretch[0]].state, moves[stretch[0]]
        start = yield from self.chance(sights[stretch[0]])
        chances, blames = [], []
        for index in stretch:
            blames.append((yield from self._blame(as_drawn(sights, index), moves[index])))
            chances.append((yield from self.chance(sights[index + 1])))
            yield 0
        for at in reversed(range(1, len(stretch))):
            explained = chances[at] + blames[at][0]
            if chances[at - 1] - explained >= _MISTAKE:
                chances[at - 1] = max(explained, 1)  # 0 takes proof

        luck = 0
        if before.uncovers(move):
            effort = effort_for_chance(before)
            expected = yield from self._chance_after(guessed_stock(before), (move,), effort)
            luck = chances[0] - expected
        unexplained = start - blames[0][0] - chances[0]
        if unexplained >= _MISTAKE:
            luck = -unexplained
        return [
            Judgement(chance, cost, 0 if at else luck, better)
            for at, (chance, (cost, better)) in enumerate(zip(chances, blames, strict=True))
        ]

    def _after(self, state: ColumnState, moves: Sequence[Move]) -> ColumnState:
        """The position when the moves end, or when one of them is about to turn a card."""
        for move in moves:
            if state.uncovers(move):
                return self._rules.result(state, move)
            state = self._rules.result(state, move)
        return state

    def _chance_after(
        self, state: ColumnState, moves: Sequence[Move], effort: Effort
    ) -> Thinking[int]:
        return (yield from self._plan(self._after(state, moves), effort)).chance

    def _best_moves(self, state: ColumnState, effort: Effort) -> Thinking[tuple[Move, ...]]:
        plan = yield from self._plan(state, effort)
        return moves_of(self._judge, state, plan.trail)

    def _cost(self, state: ColumnState, moves: Sequence[Move], effort: Effort) -> Thinking[int]:
        if self._scene(state) == self._scene(self._after(state, moves)):
            return 0  # most taps, and any move that can be taken straight back
        best = yield from self._plan(state, effort)
        return best.chance - (yield from self._chance_after(state, moves, effort))

    def _blame(self, state: ColumnState, move: Move) -> Thinking[_Blame]:
        """The evaluation suspects a move, a trial must agree, and the lesser cost stands."""
        is_known = UNKNOWN not in state.waste + state.stock
        suspect = self._suspect if is_known else self._suspect_in_first_pass
        cost, better = yield from suspect(state, move)
        if not better or better[0] == move:
            return _BLAMELESS
        if cost == CERTAIN:  # from a proven win to a proven loss
            return cost, better
        # Into a dead end, any gain will do: the move threw away whatever chance there was.
        effort = effort_for_chance(state)
        is_fatal = is_known and not (yield from self._chance_after(state, (move,), effort))
        choices, bounds = (better, (move,)), (1 if is_fatal else _INACCURACY, cost)
        gain = yield from proven_gain(self._planner, self._rules, state, choices, bounds)
        return (cost if is_fatal else gain, better) if gain else _BLAMELESS

    def _suspect(self, state: ColumnState, move: Move) -> Thinking[_Blame]:
        effort = effort_for_chance(state)
        cost = yield from self._cost(state, (move,), effort)
        if cost < _INACCURACY:
            return _BLAMELESS
        return cost, (yield from self._best_moves(state, effort))

    def _suspect_in_first_pass(self, state: ColumnState, move: Move) -> Thinking[_Blame]:
        """The mean cost over guesses at the undrawn cards, and the choice that most favour."""
        total, choices = 0, []
        for number in range(_GUESSES):
            guess = guessed_stock(state, number)
            total += yield from self._cost(guess, (move,), GLANCE)
            if total < _INACCURACY * (number + 1):
                return _BLAMELESS
            choices.append(_first_choice((yield from self._best_moves(guess, GLANCE))))
        return total // _GUESSES, max(choices, key=choices.count)


def _is_chancy(sights: Sequence[Sight[ColumnState]], moves: Sequence[Move], index: int) -> bool:
    """Whether cards not yet seen can make or mar a move. The first answers for the deal."""
    state = as_drawn(sights, index)
    return not index or state.uncovers(moves[index]) or UNKNOWN in state.waste + state.stock


def _first_choice(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The part of a plan that needs no undrawn card: up to its first tap, or else that tap."""
    return moves[: moves.index(TAP) or 1] if TAP in moves else moves
