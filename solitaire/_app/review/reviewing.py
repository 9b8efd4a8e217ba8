"""The two states of a review: looking through a game, and trying again from a point of it."""

from collections.abc import Iterator
from time import perf_counter

from solitaire._app.app import App
from solitaire._app.cards_view import demonstration
from solitaire._app.jobs import NEWS
from solitaire._app.play.with_cards import WithCards
from solitaire._app.protocol import Frame, Mode, Outcome
from solitaire._app.review.going_over import GoingOver
from solitaire._app.review.view import ReviewView
from solitaire._app.table import Table
from solitaire._coach.advice.dead_end import QUICK_LOOK, way_on
from solitaire._coach.practice.puzzles import task_from_review
from solitaire._coach.practice.tasks import Task
from solitaire._core.work import WAITING, run_to_end
from solitaire._play.line import Line
from solitaire._saves.game import SavedGame

_NEWS_EVERY = 0.2  # seconds


class Reviewing(Table):
    """A review works on a copy of a game's moves, and cannot reach the game itself."""

    refusal = "review.only_looking"

    def __init__(self, app: App, line: Line, reviewed: SavedGame | None, is_graded: bool) -> None:
        super().__init__(app, line)
        self.found = GoingOver(
            app.coach_of(line.variant), line, reviewed.hinted if reviewed else ()
        )
        self.is_graded = is_graded  # If not, the game is only watched, which is no assistance.
        self.shown = ReviewView(self.found, line, bool(reviewed and reviewed.solvable))
        self.behind: Reviewing | None = None  # While the coach's game is watched, this waits.
        self.reviewed = reviewed
        self.came_from = app.table.came_from
        self._running = self.found.run()

    def mode(self) -> Mode:
        return self.shown.mode(self.is_graded, is_coachs_game=self.behind is not None)

    def waiting_game(self) -> SavedGame | None:
        """Return the waiting game, unless it is the one that has just been reviewed."""
        own = super().waiting_game()
        return None if own and self.reviewed and own.key == self.reviewed.key else own

    def seek(self, played: int) -> None:
        self.shown.is_at_overview = False
        self.line.seek(played)

    def open_overview(self) -> None:
        self.line.seek(len(self.line.moves))
        self.shown.is_at_overview = True

    def seek_a_way_on(self) -> None:
        """Go back from a position that is known to be lost, since to try it again is no use."""
        review, hindsight, at = self.found.review, self.found.hindsight, self.line.count
        while at and self._is_hopeless(at):
            at -= 1
        if at < self.line.count and hindsight and hindsight.last_winnable is not None:
            at = min(at, hindsight.last_winnable)
        self.seek(min(at, len(review.moves)))

    def _is_hopeless(self, at: int) -> bool:
        review = self.found.review
        outlook = review.outlooks[at] if at < len(review.outlooks) else None
        if outlook and not outlook.worth:
            return True
        return run_to_end(way_on(self.variant.judge, review.sights[at], QUICK_LOOK)).exhaustive

    def task(self) -> Task | None:
        """There is one if the move that comes next missed a payoff that takes some finding."""
        at = self.line.count
        if (reason := self.found.reasons.get(at)) is None:
            return None
        return task_from_review(
            self.variant, self.found.review.sights[at], reason.better, reason.worse
        )

    def next_mistake(self) -> int | None:
        return min((at for at in self.found.review.blamed if at > self.line.count), default=None)

    def demonstration(self) -> list[Frame]:
        at = self.line.count
        if reason := self.shown.reason():
            seen = self.found.review.sights[at].state
            return demonstration(self.variant, seen, reason, "review.played")
        return []

    def begin(self) -> None:
        if self.is_graded:
            self.app.jobs.start("table", self._with_news())

    def _with_news(self) -> Iterator[int]:
        reported = perf_counter()
        for pause in self._running:
            # The graph grows while the moves are graded. After that, each finding is its own news.
            is_growing = not self.found.review.is_done and pause != WAITING
            if is_due := is_growing and perf_counter() - reported > _NEWS_EVERY:
                reported = perf_counter()
            yield NEWS if is_due else pause
        yield NEWS


class Practising(WithCards):
    """The player tries again from a point of a review, and nothing is saved."""

    def __init__(self, app: App, reviewing: Reviewing, task: Task | None) -> None:
        line = reviewing.line
        super().__init__(app, Line(line.variant, line.origin, line.attempt.standing), task)
        self.reviewing, self._task = reviewing, task
        self.came_from = reviewing.came_from

    def mode(self) -> Mode:
        return {
            "name": "practice",
            **self.cards_mode(),
            "task": self.task_view(),
            "hasNextMistake": self.reviewing.next_mistake() is not None,
        }

    def restart(self) -> Outcome:
        self.app.enter(Practising(self.app, self.reviewing, self._task))
        return {}
