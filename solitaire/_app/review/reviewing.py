"""The two states of a review: looking through a game, and trying again from a point of it."""

from collections.abc import Iterator
from time import perf_counter

from solitaire._app.app import App
from solitaire._app.jobs import NEWS
from solitaire._app.play.with_cards import WithCards
from solitaire._app.protocol import Mode, Outcome
from solitaire._app.review.view import review_mode
from solitaire._app.table import WithLine
from solitaire._coach.fair import lacks_weights
from solitaire._coach.review import Review
from solitaire._core.game import Game
from solitaire._play.line import Line
from solitaire._saves.game import SavedGame

_NEWS_EVERY = 0.2  # seconds


class Reviewing(WithLine):
    """Its line is a copy of a game's moves. The game itself cannot be reached from here."""

    refusal = "review.only_looking"

    def __init__(self, app: App, line: Line, reviewed: SavedGame | None) -> None:
        super().__init__(app, line)
        self.review = Review(line.variant, line.rules.sights(line.states), line.moves)
        self._reviewed = reviewed
        self._came_from = app.table.came_from
        self._running = self.review.run()

    @property
    def came_from(self) -> Game:
        return self._came_from

    def mode(self) -> Mode:
        is_solvable = self._reviewed is not None and self._reviewed.solvable
        return review_mode(self.review, self.line, is_solvable, self.app.weights_failed)

    def waiting_game(self) -> SavedGame | None:
        """One that has just been reviewed has been seen."""
        own = super().waiting_game()
        return None if own and self._reviewed and own.key == self._reviewed.key else own

    def begin(self) -> None:
        if not (self.review.is_done or lacks_weights(self.variant)):
            self.app.jobs.start("table", self._with_news())

    def weights_answered(self) -> None:
        self.begin()

    def _with_news(self) -> Iterator[int]:
        reported = perf_counter()
        for _ in self._running:
            if is_due := perf_counter() - reported > _NEWS_EVERY:
                reported = perf_counter()
            yield NEWS if is_due else 0
        yield NEWS


class Practising(WithCards):
    """Nothing is saved."""

    def __init__(self, app: App, reviewing: Reviewing) -> None:
        line = reviewing.line
        super().__init__(app, Line(line.variant, line.origin, line.attempt.standing))
        self.reviewing = reviewing

    @property
    def came_from(self) -> Game:
        return self.reviewing.came_from

    def mode(self) -> Mode:
        return {"name": "practice", **self.cards_mode()}

    def restart(self) -> Outcome:
        self.app.enter(Practising(self.app, self.reviewing))
        return {}
