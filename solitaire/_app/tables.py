"""The states that the table can be in. Each holds only what makes sense in it."""

from collections.abc import Generator

from solitaire._app.coaching import Coaching
from solitaire._app.jobs import Jobs
from solitaire._app.protocol import Mode
from solitaire._coach.hints import Hinter
from solitaire._coach.lessons import Tutor
from solitaire._core.game import Variant
from solitaire._saves.game import SavedGame


class Table:
    mode: Mode
    variant: Variant


class Empty(Table):
    """Nothing has been opened yet."""

    mode = "empty"

    def __init__(self, variant: Variant) -> None:
        self.variant = variant


class Dealing(Table):
    """The solver is looking for a deal. There is no game here for a command to act on."""

    mode = "dealing"

    def __init__(
        self,
        variant: Variant,
        search: Generator[int, None, int],
        band: str | None = None,
        daily: str | None = None,
    ) -> None:
        self.variant = variant
        self.search = search
        self.band = band
        self.daily = daily
        self.share_of_wait = 0.0
        self.is_over = False
        self.found: int | None = None


class WithCards(Table):
    """Any state in which cards can be moved."""

    def __init__(self, game: SavedGame, jobs: Jobs) -> None:
        self.variant = game.variant
        self.game = game
        self.revision = game.revision  # the game's, when this table last changed it
        self.hinter = Hinter(game.variant.judge)
        self.coaching = Coaching(game, jobs)


class Playing(WithCards):
    """A game that is saved: the player's own, or a position or a practice beside it."""

    mode = "playing"


class InLesson(WithCards):
    """The player's own game waits in storage."""

    mode = "lesson"

    def __init__(self, tutor: Tutor, jobs: Jobs) -> None:
        super().__init__(SavedGame(tutor.variant, tutor.start), jobs)
        self.tutor = tutor


STATES: tuple[type[Table], ...] = (Empty, Dealing, Playing, InLesson)
