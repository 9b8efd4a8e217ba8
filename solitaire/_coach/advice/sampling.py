"""Advice where no weights apply: guess at the unknown cards, and solve each guess."""

from collections.abc import Callable
from typing import Any

from solitaire._coach.advice.dead_end import QUICK_LOOK, way_on
from solitaire._coach.advice.outlook import WON, Advice, Outlook
from solitaire._coach.advice.search import Search
from solitaire._core.state import HOME, Move, Sight, State
from solitaire._core.work import Thinking
from solitaire._parts.game import Variant
from solitaire._parts.playbook import CERTAIN

_GUESSES = 16
_POSITIONS = 400  # for each search; most wins take far fewer

Wins = list[tuple[State, list[Move]]]  # guesses that can be won, each with a way


class Sampler:
    """It is given only sights, so it cannot peek. No guess ever proves a loss."""

    def __init__(self, variant: Variant, guessed: Callable[[Sight[Any], int], State]) -> None:
        self._variant, self._rules, self._guessed = variant, variant.rules, guessed

    def advise(self, sight: Sight[Any]) -> Thinking[Advice]:
        rules = self._rules
        if (yield from way_on(self._variant.judge, sight, QUICK_LOOK)).exhaustive:
            return Advice((), Outlook(0, 0))
        wins: Wins = []
        for guess in range(_GUESSES):
            wins += yield from self._solved(self._guessed(sight, guess))
        outlook = Outlook(*[CERTAIN * len(wins) // _GUESSES] * 2).unproved()
        moves = []
        while rules.legal_moves(sight.state):
            move, wins = yield from self._best_move(sight.state, wins)
            before, sight = sight, rules.foresight(sight, [move])[0]
            moves.append(move)
            if rules.is_won(sight.state):
                return Advice(tuple(moves), WON)
            if rules.unknown_in_sight(before.state, sight.state):
                break
        return Advice(tuple(moves), outlook)

    def _solved(self, state: State) -> Thinking[Wins]:
        search = Search(self._variant, state)
        yield from search.steps(_POSITIONS)
        return [(state, search.line)] if search.verdict == "winnable" else []

    def _best_move(self, seen: State, wins: Wins) -> Thinking[tuple[Move, Wins]]:
        """Find the move that keeps most guesses winnable. The judge settles a tie."""
        rules, judge = self._rules, self._variant.judge
        moves = sorted(rules.legal_moves(seen), key=lambda move: -judge.merit(seen, move))
        choices: list[tuple[Move, Wins]] = []
        for move in moves:
            kept: Wins = []
            for state, line in wins:
                after = rules.result(state, move)
                if line[:1] == [move]:
                    kept.append((after, line[1:]))
                else:
                    kept += yield from self._solved(after)
            choices.append((move, kept))
            if len(kept) == len(wins) or move.target == HOME:
                break
        return max(choices, key=lambda choice: len(choice[1]))
