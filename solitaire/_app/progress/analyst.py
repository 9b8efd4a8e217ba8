"""Goes over each game that has ended, when nothing else is waiting."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from solitaire._app.jobs import NEWS
from solitaire._coach.advice.coach import NoWeights
from solitaire._coach.advice.dead_end import QUICK_LOOK, way_on
from solitaire._coach.advice.outlook import LEAST_POINTS
from solitaire._coach.practice.puzzles import fair_task
from solitaire._coach.progress.accuracy import accuracy, chance_with_luck, slips_in
from solitaire._coach.review.grading import Review
from solitaire._games import variant_at
from solitaire._play.line import Line
from solitaire._saves.coaching import MOST_SLIPS, Insight, Puzzle
from solitaire._saves.game import SavedGame
from solitaire._saves.notebook import stamp_of
from solitaire._saves.summary import Row

if TYPE_CHECKING:
    from solitaire._app.app import App

_PUZZLES_A_GAME = 2


class Analyst:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._is_paused = False

    def pause(self, is_paused: bool) -> None:
        """Analysis pauses while the page is hidden."""
        self._is_paused = is_paused
        if is_paused or not self._app.settings["teaching"]:
            self._app.jobs.cancel("analysis")

    @property
    def has_work(self) -> bool:
        return self._next_row() is not None

    def _next_row(self) -> Row | None:
        app = self._app
        if self._is_paused or not app.settings["teaching"] or "analysis" in app.jobs:
            return None
        for row in app.history.rows():
            has_ended = row.is_won or row.place == "left" or row.key == app.table.key_if_stuck
            is_due = (
                has_ended and row.is_played_deal and row.counts and not app.notebook.insight(row)
            )
            if is_due and not app.coach_of(variant_at(row.variant)).is_unavailable:
                return row
        return None

    def begin_next(self) -> None:
        """A job must not call this, since it may have to ask the page for the game."""
        if (row := self._next_row()) and (game := self._app.history.find(row.key)):
            self._app.jobs.start("analysis", self._analysing(row, game))

    def _analysing(self, row: Row, game: SavedGame) -> Iterator[int]:
        variant, notebook, deal = game.variant, self._app.notebook, game.deal or 0
        line = Line(variant, game.origin, game.unaided_attempt)
        yield 0
        coach = self._app.coach_of(variant)
        review = Review(coach, variant.rules.sights(line.states), line.moves)
        try:
            yield from review.run()
        except NoWeights:
            return
        slips = yield from slips_in(review, game.hinted)
        last = Line(variant, game.origin, game.attempt).sight
        is_stuck = (
            not row.is_won and (yield from way_on(variant.judge, last, QUICK_LOOK)).exhaustive
        )
        figures = (
            (yield from accuracy(review, game.hinted)),
            chance_with_luck(review),
            slips[:MOST_SLIPS],
        )
        if self._app.history.row(row.key) is None:
            return  # it has been erased meanwhile
        won = variant.rules.is_won(line.state) or (row.is_won and not game.assisted)
        notebook.note(Insight(variant, deal, stamp_of(row), row.order, won, is_stuck, *figures))
        yield NEWS
        for theme, points, index, _ in slips[:_PUZZLES_A_GAME]:
            board, move = review.sights[index].state, line.moves[index]
            if (points or 0) >= LEAST_POINTS["mistake"] and (
                yield from fair_task(coach, board, move)
            ):
                text, trap = (
                    variant.notation.write_board(board),
                    variant.notation.write_move(board, move),
                )
                puzzle = Puzzle(variant, text, trap, theme, deal, str(self._app.history.today))
                if not any(map(puzzle.is_same, notebook.puzzles.puzzles)):
                    notebook.keep_puzzles(notebook.puzzles.adding(puzzle))
