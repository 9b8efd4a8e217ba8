"""What puzzles and lessons share: the wait for a position, and a task on a board of its own."""

from collections.abc import Iterator

from solitaire._app.app import App
from solitaire._app.deals.dealing import switch_to
from solitaire._app.play.try_at_task import TryAtTask
from solitaire._app.play.with_cards import WithCards
from solitaire._app.protocol import Mode, Outcome, telling
from solitaire._app.table import Table, Waiting
from solitaire._coach.practice.tasks import Task
from solitaire._core.errors import MoveError, SolitaireError, reason_for
from solitaire._core.messages import Message, say
from solitaire._core.state import TAP, Move
from solitaire._core.work import Thinking
from solitaire._parts.game import Variant
from solitaire._play.line import Line


class Preparing(Waiting):
    """The table is bare until `making` has the next one ready, or says why it cannot."""

    def __init__(self, app: App, variant: Variant, making: Thinking[Table]) -> None:
        super().__init__(app, variant)
        self.came_from = app.table.came_from
        self._making = making
        self._made: Table | SolitaireError | None = None

    def mode(self) -> Mode:
        return {"name": "dealing", "share": 0.0, "what": "puzzle"}

    def begin(self) -> None:
        self.app.jobs.start("table", self._waiting())

    def give_up(self) -> Outcome:
        return switch_to(self.app, self.came_from)

    def after_work(self) -> Outcome | None:
        if isinstance(self._made, SolitaireError):
            return self.give_up() | telling(reason_for(self._made))
        if self._made:
            self.app.enter(self._made)
        return {} if self._made else None

    def _waiting(self) -> Iterator[int]:
        try:
            self._made = yield from self._making
        except SolitaireError as error:
            self._made = error


class Posed(WithCards):
    """A task is on the table, on a board whose unknown cards stay unknown."""

    try_at_task: TryAtTask

    def __init__(self, app: App, task: Task) -> None:
        super().__init__(app, Line(task.variant, task.sight.state, knows_board=True), task)
        self.came_from = app.table.came_from

    @property
    def can_finish(self) -> bool:
        return False

    def play(self, move: Move, automatic: bool = False) -> list[Message]:
        line = self.line
        if move != TAP and not line.rules.refusal(line.state, move) and line.state.lead(move) < 0:
            raise MoveError(say("puzzle.ends_here"))
        return super().play(move, automatic)

    def hint(self) -> Outcome:
        return super().hint() if self.unsolved_task else telling(say("puzzle.solved"))

    def restart(self) -> Outcome:
        self.line.seek(0)
        self.cards_moved()
        return {}

    def standing_question(self) -> None:
        return None
