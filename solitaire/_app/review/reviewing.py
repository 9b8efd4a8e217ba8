"""The two states of a review: looking through a game, and trying again from a point of it."""

from collections.abc import Iterator
from time import perf_counter

from solitaire._app.app import App
from solitaire._app.cards_view import demonstration
from solitaire._app.jobs import NEWS
from solitaire._app.play.with_cards import WithCards
from solitaire._app.protocol import Frame, Mode, Outcome
from solitaire._app.review.view import ReviewView
from solitaire._app.table import Table
from solitaire._coach.advice.coach import NoWeights
from solitaire._coach.practice.tasks import Task
from solitaire._coach.review.credit import best_find, solvers_length
from solitaire._coach.review.grading import Review
from solitaire._core.work import WAITING
from solitaire._play.line import Line
from solitaire._saves.game import SavedGame

_NEWS_EVERY = 0.2  # seconds


class Reviewing(Table):
    """A review works on a copy of a game's moves, and cannot reach the game itself."""

    refusal = "review.only_looking"

    def __init__(self, app: App, line: Line, reviewed: SavedGame | None, is_graded: bool) -> None:
        super().__init__(app, line)
        self.review = Review(app.coach_of(line.variant), line.rules.sights(line.states), line.moves)
        self.is_graded = is_graded  # or else the game is only watched, which is no assistance
        self._view = ReviewView(self.review, line, bool(reviewed and reviewed.solvable))
        self._reviewed = reviewed
        self.came_from = app.table.came_from
        self._running = self._going_over()
        self._has_looked_around = False

    def mode(self) -> Mode:
        return self._view.mode(self.is_graded)

    def waiting_game(self) -> SavedGame | None:
        """Return the waiting game, unless it is the one that has just been reviewed."""
        own = super().waiting_game()
        return None if own and self._reviewed and own.key == self._reviewed.key else own

    def seek(self, played: int) -> None:
        self._has_looked_around = True
        self.line.seek(played)

    def task(self) -> Task | None:
        """There is a task if the move that comes next was a mistake."""
        review, at = self.review, self.line.count
        if at not in review.whys:
            return None
        better = review.judgements[at].better
        return Task(review.coach, review.sights[at], review.moves[at], better, review.whys[at])

    def next_mistake(self) -> int | None:
        return min((at for at in self.review.whys if at > self.line.count), default=None)

    def demonstration(self) -> list[Frame]:
        task = self.task()
        return demonstration(task, "review.played") if task else []

    def begin(self) -> None:
        if self.is_graded:
            self.app.jobs.start("table", self._with_news())

    def _going_over(self) -> Iterator[int]:
        review = self.review
        try:
            yield from review.run()
        except NoWeights:
            self._view.has_failed = True
            return
        if review.whys and not self._has_looked_around:
            self.line.seek(max(review.whys, key=lambda at: review.judgements[at].cost or 0))
        yield NEWS
        self._view.solvers_length = yield from solvers_length(review)
        find = self._view.find = yield from best_find(review)
        if find and not (review.whys or self._has_looked_around):
            self.line.seek(find.after)

    def _with_news(self) -> Iterator[int]:
        reported = perf_counter()
        for pause in self._running:
            if is_due := pause == NEWS or perf_counter() - reported > _NEWS_EVERY:
                reported = perf_counter()
            yield NEWS if is_due and pause != WAITING else pause
        yield NEWS


class Practising(WithCards):
    """The player tries again from a point of a review, and nothing is saved."""

    def __init__(self, app: App, reviewing: Reviewing) -> None:
        line = reviewing.line
        super().__init__(
            app, Line(line.variant, line.origin, line.attempt.standing), reviewing.task()
        )
        self.reviewing = reviewing
        self.came_from = reviewing.came_from

    def mode(self) -> Mode:
        return {
            "name": "practice",
            **self.cards_mode(),
            "task": self.task_view(),
            "hasNextMistake": self.reviewing.next_mistake() is not None,
        }

    def restart(self) -> Outcome:
        self.app.enter(Practising(self.app, self.reviewing))
        return {}
