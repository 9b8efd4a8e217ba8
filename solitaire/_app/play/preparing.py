"""The wait for a puzzle or a lesson."""

from collections.abc import Iterator

from solitaire._app.app import App
from solitaire._app.deals.dealing import switch_to
from solitaire._app.protocol import Mode, Outcome, telling
from solitaire._app.table import Table, Waiting
from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.work import Thinking
from solitaire._parts.game import Variant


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
