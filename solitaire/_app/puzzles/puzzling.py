"""The two states of a puzzle: while it is being found, and on the table."""

from collections.abc import Iterator
from contextlib import suppress
from time import perf_counter

from solitaire._app.app import App
from solitaire._app.deals.dealing import switch_to
from solitaire._app.play.with_cards import WithCards
from solitaire._app.protocol import Mode, Outcome, telling
from solitaire._app.table import Waiting
from solitaire._coach.advice.coach import NoWeights
from solitaire._coach.dealing import random_deals
from solitaire._coach.practice.puzzles import fresh_tasks, task_at
from solitaire._coach.practice.tasks import Task
from solitaire._core.errors import MoveError, SolitaireError
from solitaire._core.messages import Message, say
from solitaire._core.state import TAP, Move
from solitaire._core.work import WAITING, Thinking
from solitaire._notation.board import read_board
from solitaire._notation.links import puzzle_link
from solitaire._parts.game import Variant
from solitaire._play.line import Line
from solitaire._saves.coaching import PUZZLES_A_DAY, Puzzle

_SECONDS_FOR_THE_THEME = 2.0  # after which any other puzzle will do
_SECONDS_FOR_A_CHOSEN_THEME = 8.0


class FindingPuzzle(Waiting):
    """`puzzle` is one that is stored or shared. Without it, a fresh one is made."""

    def __init__(
        self, app: App, variant: Variant, puzzle: Puzzle | None, theme: str, is_chosen: bool
    ) -> None:
        super().__init__(app, variant)
        self.came_from = app.table.came_from
        self._puzzle, self._theme, self._is_chosen = puzzle, theme, is_chosen
        self._coach = app.coach_of(variant)
        self._task: Task | None = None
        self._is_over = False

    def mode(self) -> Mode:
        return {"name": "dealing", "share": 0.0, "what": "puzzle"}

    def begin(self) -> None:
        self.app.jobs.start("table", self._finding())

    def give_up(self) -> Outcome:
        return switch_to(self.app, self.came_from)

    def after_work(self) -> Outcome | None:
        if not self._is_over:
            return None
        app, task = self.app, self._task
        if task is None:
            if self._puzzle and not self._coach.is_unavailable:
                book = app.notebook.puzzles
                others = [other for other in book.puzzles if not other.is_same(self._puzzle)]
                app.notebook.keep_puzzles(book._replace(puzzles=others))
            return self.give_up() | telling(
                say("coach.no_weights" if self._coach.is_unavailable else "puzzle.none")
            )
        notation, board = self.variant.notation, task.sight.state
        fresh = Puzzle(
            self.variant,
            notation.write_board(board),
            notation.write_move(board, task.trap),
            task.theme,
            None,
            str(app.history.today),
        )
        theme = self._theme if self._is_chosen else ""
        app.enter(Puzzling(app, self._puzzle or fresh, task, theme))
        return {}

    def _finding(self) -> Iterator[int]:
        with suppress(NoWeights):
            self._task = yield from (self._opened(self._puzzle) if self._puzzle else self._made())
        self._is_over = True

    def _opened(self, puzzle: Puzzle) -> Thinking[Task | None]:
        try:
            board = read_board(self.variant, puzzle.board)
            trap = self.variant.notation.read_move(board, puzzle.trap)
            self.variant.rules.play(board, trap)
        except SolitaireError:
            return None
        return (yield from task_at(self._coach, board, trap))

    def _made(self) -> Thinking[Task | None]:
        patience = _SECONDS_FOR_A_CHOSEN_THEME if self._is_chosen else _SECONDS_FOR_THE_THEME
        deadline, spare = perf_counter() + patience, None
        for found in fresh_tasks(self._coach, random_deals()):
            if isinstance(found, Task):
                if self._is_wanted(found):
                    return found
                spare = spare or found
            if spare and perf_counter() > deadline:
                break
            yield WAITING if found == WAITING else 0
        return spare

    def _is_wanted(self, task: Task) -> bool:
        """Drawing past a move is the commonest trap, and the dullest unless it is one's habit."""
        return task.theme == self._theme if self._theme else task.trap != TAP


class Puzzling(WithCards):
    """A puzzle is on the table. Only a first try counts, and Hint or the coach uses it up."""

    def __init__(self, app: App, puzzle: Puzzle, task: Task, theme: str) -> None:
        super().__init__(app, Line(task.variant, task.sight.state, knows_board=True), task)
        self.puzzle, self.theme = puzzle, theme
        self.came_from = app.table.came_from
        self._has_counted = False

    @property
    def link(self) -> str:
        return puzzle_link(self.variant, self.puzzle.board, self.puzzle.trap)

    def mode(self) -> Mode:
        book = self.app.notebook.puzzles.on(str(self.app.history.today))
        return {
            "name": "puzzle",
            **self.cards_mode(),
            "task": self.task_view(),
            "isOwn": self.puzzle.deal is not None,
            "number": book.tried + (not self._has_counted),
            "inSet": PUZZLES_A_DAY,
            "solved": book.solved,
        }

    def play(self, move: Move, automatic: bool = False) -> list[Message]:
        line = self.line
        if line.previous and line.rules.unknown_in_sight(line.previous, line.state):
            raise MoveError(say("puzzle.ends_here"))
        return super().play(move, automatic)

    @property
    def can_finish(self) -> bool:
        return False

    def hint(self) -> Outcome:
        return super().hint() if self.unsolved_task else telling(say("puzzle.solved"))

    def restart(self) -> Outcome:
        self.line.seek(0)
        self.cards_moved()
        return {}

    def standing_question(self) -> None:
        return None

    def mark_assisted(self) -> None:
        self._count(is_right=False)

    def after_command(self) -> None:
        super().after_command()
        if self.try_at_task and (answer := self.try_at_task.answer) != "open":
            self._count(answer == "right")

    def _count(self, is_right: bool) -> None:
        if not self._has_counted:
            self._has_counted, notebook = True, self.app.notebook
            today = str(self.app.history.today)
            notebook.keep_puzzles(notebook.puzzles.after_first_try(self.puzzle, is_right, today))
