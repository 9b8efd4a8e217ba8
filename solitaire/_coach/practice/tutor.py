"""A worked position under way: where the player is on its routes, and what to say."""

from collections.abc import Hashable

from solitaire._core.errors import SolitaireError
from solitaire._core.messages import Message, quoted, say
from solitaire._core.state import Move, State
from solitaire._core.work import Verdict
from solitaire._notation.board import read_board
from solitaire._notation.links import lesson_link
from solitaire._notation.moves import replay
from solitaire._parts.game import Game


class Tutor:
    def __init__(self, game: Game, name: str) -> None:
        lessons = game.lessons
        if name not in lessons:
            raise SolitaireError(say("input.unknown_lesson", game=game.title, name=quoted(name)))
        self.link = lesson_link(game.name, name)
        self.key = name
        self.lesson = lessons[name]
        self.variant = game.variant(self.lesson.options)
        self.rules = self.variant.rules
        self.start = read_board(self.variant, self.lesson.board)
        self.finished: set[int] = set()  # the routes that the player has seen to their end
        self.chosen: int | None = None
        self._likeness = self.lesson.likeness
        self._steps: dict[Hashable, tuple[int, int]] = {}
        for route, details in enumerate(self.lesson.routes):
            played = replay(self.variant, self.start, details.steps)
            for step, (_, state) in enumerate(played, 1):
                self._steps[self._likeness(state)] = route, step

    def _place(self, state: State) -> tuple[int, int] | None:
        """The route that a position is on, and how many of its steps have been taken."""
        if state == self.start:
            return None if self.chosen is None else (self.chosen, 0)
        return self._steps.get(self._likeness(state))

    def note(self, state: State) -> None:
        if (place := self._place(state)) and place[1] == len(self.lesson.routes[place[0]].steps):
            self.finished.add(place[0])

    def is_over(self, state: State) -> bool:
        """Whether this is a route's end, or the win."""
        return self.rules.is_won(state) or bool(self._place(state) and not self.next_move(state))

    def next_move(self, state: State) -> Move | None:
        route, taken = self._place(state) or (None, 0)
        if route is None or taken == len(self.lesson.routes[route].steps):
            return None
        moves = self.rules.legal_moves(state)
        goal = route, taken + 1
        return next(
            m for m in moves if self._steps.get(self._likeness(self.rules.result(state, m))) == goal
        )

    def comment(self, state: State, moves_made: int, verdict: Verdict) -> Message:
        """What to say about a position, given what the solver knows of it."""
        if self.rules.is_won(state):
            return say(self.lesson.won)
        if state == self.start:
            return say(self.lesson.intro)
        if place := self._place(state):
            route, taken = place
            comments = list(self.lesson.routes[route].steps.values())
            return say(comments[taken - 1])
        if verdict == "unwinnable" and moves_made == 1:
            return say(self.lesson.wrong_start)
        return say(f"lesson.{verdict}")
