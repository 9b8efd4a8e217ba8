"""A puzzle on the table, and how each kind gets there."""

from typing import Literal, TypeAlias

from solitaire._app.app import App
from solitaire._app.play.try_at_task import TryAtTask
from solitaire._app.play.with_cards import WithCards, line_for
from solitaire._app.protocol import Mode
from solitaire._app.table import Table
from solitaire._coach.practice.best_move import best_move_task
from solitaire._coach.practice.goals import read_goal
from solitaire._coach.practice.puzzles import puzzle_task
from solitaire._coach.practice.tasks import Task
from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say
from solitaire._core.work import Thinking
from solitaire._notation.board import read_board
from solitaire._notation.links import daily_puzzle_link, puzzle_link
from solitaire._parts.game import Variant
from solitaire._saves.coaching import PUZZLES_A_DAY, Puzzle

Source: TypeAlias = Literal["set", "daily", "other"]


class Puzzling(WithCards):
    """Only a first try counts, and a hint that shows a move, or the coach, uses it up."""

    is_only_a_task = True
    try_at_task: TryAtTask

    def __init__(self, app: App, puzzle: Puzzle, task: Task, source: Source) -> None:
        super().__init__(app, line_for(task), task)
        self.came_from = app.table.came_from
        self.puzzle, self._source = puzzle, source
        self._has_counted = False

    @property
    def link(self) -> str:
        return daily_puzzle_link(self.variant) if self._source == "daily" else self._own_link

    @property
    def _own_link(self) -> str:
        return puzzle_link(self.variant, self.puzzle.board, self.puzzle.goal or self.puzzle.trap)

    def mode(self) -> Mode:
        book, trying = self.app.notebook.puzzles.on(str(self.app.history.today)), self.try_at_task
        can_nudge = trying.task.nudge and not trying.nudge
        return {
            "name": "puzzle",
            **self.cards_mode(),
            "task": self.task_view(),
            "isOwn": self.puzzle.deal is not None,
            "isDaily": self._source == "daily",
            "number": book.tried + (not self._has_counted),
            "inSet": PUZZLES_A_DAY,
            "solved": book.solved,
            "hintCost": None
            if self._has_counted
            else say("puzzle.hint_free" if can_nudge else "puzzle.hint_costs"),
            "toShare": self._own_link,
            "dailyLink": daily_puzzle_link(self.variant),
        }

    def mark_assisted(self) -> None:
        self._count(is_right=False)

    def after_command(self) -> None:
        super().after_command()
        if (answer := self.try_at_task.marking.answer) != "open":
            self._count(answer == "right")

    def _count(self, is_right: bool) -> None:
        if self._has_counted:
            return
        self._has_counted, notebook, today = True, self.app.notebook, str(self.app.history.today)
        if self._source == "set":
            notebook.keep_course(notebook.course.past_puzzle(self.variant, _rank_due(self.app)))
        notebook.keep_puzzles(notebook.puzzles.after_first_try(self.puzzle, is_right, today))


def _rank_due(app: App) -> int:
    """Say how hard the day's next puzzle is, from 0."""
    return app.notebook.puzzles.on(str(app.history.today)).tried % PUZZLES_A_DAY


def from_the_set(app: App, variant: Variant) -> Thinking[Table]:
    puzzles, rank = (yield from app.shelf.positions_of(variant)).puzzles, _rank_due(app)
    of_that_rank = puzzles[rank::PUZZLES_A_DAY]
    goal, board = of_that_rank[app.notebook.course.puzzles_tried(variant, rank) % len(of_that_rank)]
    return (yield from opened(app, new_puzzle(app, variant, board, goal=goal), "set"))


def of_the_day(app: App, variant: Variant) -> Thinking[Table]:
    goal, board = (yield from app.shelf.positions_of(variant)).daily(str(app.history.today))
    return (yield from opened(app, new_puzzle(app, variant, board, goal=goal), "daily"))


def new_puzzle(app: App, variant: Variant, board: str, goal: str = "", trap: str = "") -> Puzzle:
    """Return the stored one, if this puzzle is already waiting to come back."""
    puzzle = Puzzle(variant, board, trap, "", None, str(app.history.today), goal=goal)
    return next(filter(puzzle.is_same, app.notebook.puzzles.puzzles), puzzle)


def opened(app: App, puzzle: Puzzle, source: Source = "other") -> Thinking[Table]:
    """A stored puzzle that turns out to have no answer is dropped."""
    variant = puzzle.variant
    making: Thinking[Task | None] | None
    try:
        board = read_board(variant, puzzle.board)
        if puzzle.goal:
            making = puzzle_task(variant, board, read_goal(variant, puzzle.goal))
        else:
            trap = variant.notation.read_move(board, puzzle.trap)
            variant.rules.play(board, trap)
            making = best_move_task(app.coach_of(variant), board, trap)
    except SolitaireError:
        making = None
    if task := making and (yield from making):
        return Puzzling(app, puzzle, task, source)
    app.notebook.keep_puzzles(app.notebook.puzzles.without(puzzle))
    raise SolitaireError(say("puzzle.none"))
