"""Lessons. Each is data in its game's words: a position, and routes through it with comments."""

from typing import Any

from solitaire._errors import SolitaireError
from solitaire._games import rules_for
from solitaire._games.state import Move, State
from solitaire._notation.board import read_board
from solitaire._notation.moves import replay
from solitaire._solver.work import Verdict
from solitaire._words import game_words, quoted, say


def _layout(state: State) -> State:
    """It does not matter which reserve a card is parked in."""
    return state._replace(reserves=tuple(sorted(state.reserves, key=str)), score=0)


class Lesson:
    def __init__(self, game: str, name: str) -> None:
        lessons = game_words(game).LESSONS
        if name not in lessons:
            raise SolitaireError(say("unknown_lesson", game=game, name=quoted(name)))
        self.data: dict[str, Any] = lessons[name]
        self.rules = rules_for(game, self.data["option"])
        self.start = read_board(self.rules, self.data["board"])
        self.finished: set[int] = set()  # the routes that the player has seen to their end
        self.chosen: int | None = None
        self._steps: dict[State, tuple[int, int]] = {}
        for route, details in enumerate(self.data["routes"]):
            played = replay(self.rules, self.start, details["steps"])
            for step, (_, state) in enumerate(played, 1):
                self._steps[_layout(state)] = route, step

    def _place(self, state: State) -> tuple[int, int] | None:
        """The route that a position is on, and how many of its steps have been taken."""
        if state == self.start:
            return None if self.chosen is None else (self.chosen, 0)
        return self._steps.get(_layout(state))

    def next_move(self, state: State) -> Move | None:
        route, taken = self._place(state) or (None, 0)
        if route is None or taken == len(self.data["routes"][route]["steps"]):
            return None
        moves = self.rules.legal_moves(state)
        goal = route, taken + 1
        return next(
            m for m in moves if self._steps.get(_layout(self.rules.result(state, m))) == goal
        )

    def comment(self, state: State, moves_made: int, verdict: Verdict) -> str:
        """What to say about a position, given what the solver knows of it."""
        if state.won:
            return str(self.data["won"])
        if state == self.start:
            return str(self.data["intro"])
        if place := self._place(state):
            route, taken = place
            comments = list(self.data["routes"][route]["steps"].values())
            if taken == len(comments):
                self.finished.add(route)
            return str(comments[taken - 1])
        if verdict == "unwinnable" and moves_made == 1:
            return str(self.data["wrong_start"])
        return say(f"lesson_{verdict}")
