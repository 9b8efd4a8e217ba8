"""What every state of the table can be asked, and how one answers that has nothing to add."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from solitaire._app.cards_view import still_view
from solitaire._app.protocol import Frame, Mode, Outcome, View, WayBack
from solitaire._coach.fair import lacks_weights
from solitaire._core.state import State
from solitaire._parts.game import Game, Variant
from solitaire._play.entered import EnteredLine
from solitaire._play.line import Line
from solitaire._saves.game import SavedGame

if TYPE_CHECKING:
    from solitaire._app.app import App


class Table(ABC):
    refusal: str | None = None  # the code of what is said to a command that does not apply
    is_first = False  # nothing has been on the table since the page opened
    is_home = False  # a link that names nothing leaves it as it is

    def __init__(self, app: "App", variant: Variant) -> None:
        self.app = app
        self.variant = variant
        # What the player was in, which a review or a puzzle has not changed
        self.came_from: Game | EnteredLine = variant.game

    # What it shows

    @abstractmethod
    def mode(self) -> Mode: ...

    @property
    def position(self) -> State:
        state: State = self.variant.rules.bare_table()
        return state

    @property
    def link(self) -> str | None:
        """One that leads back to this table."""
        return None

    def view(self) -> View:
        app, variant = self.app, self.variant
        lacking = variant.key if lacks_weights(variant) else app.analyst.lacking
        return still_view(variant, self.position, app.settings) | {
            "mode": self.mode(),
            "link": self.link,
            "nextVariant": app.chosen_variant(variant.game).key,
            "best": app.history.best_time(variant),
            "wantsWeights": None if app.weights_failed else lacking,
        }

    # What it holds

    @property
    def saved_game(self) -> SavedGame | None:
        return None

    @property
    def line_in_play(self) -> Line | None:
        return None

    @property
    def key_if_stuck(self) -> str | None:
        """Of its saved game, while that is at a dead end."""
        return None

    def demonstration(self) -> list[Frame]:
        """What "Show me" plays."""
        return []

    # The way back

    def way_back(self) -> WayBack | None:
        """What "Back to the game you left" leads to."""
        return "left" if self.app.history.last_left(self.variant.game) else None

    def game_to_go_back_to(self) -> SavedGame | None:
        history, game = self.app.history, self.variant.game
        if self.way_back() == "own" and (own := history.on_table(game, "own")):
            return own
        row = history.last_left(game)
        return history.find(row.key) if row else None

    def waiting_game(self) -> SavedGame | None:
        """The player's own unfinished game, while this is in front of it."""
        return None

    # What happens to it

    def begin(self) -> None:
        """It has just become the table."""

    def end(self) -> None:
        """Another is about to take its place."""
        self.keep_time()

    def note_time(self, at: str | None, ms: int) -> None:
        """The page's clock, and the table that it is of."""

    def keep_time(self) -> None:
        """Save the time that has been noted."""

    def follow_history(self) -> Outcome:
        """The saved games may have changed. It says something only if its cards have."""
        return {}

    def after_command(self) -> None:
        """Its view is about to be shown."""

    def after_work(self) -> Outcome | None:
        """A slice of work is done. An outcome means that it has changed the table."""
        return None

    def before_new_game(self) -> None:
        """The player has asked for one."""

    def weights_answered(self) -> None:
        """The coach's weights have come, or will not."""

    def coach_setting_changed(self) -> None:
        """Whether its answer stays showing, or which."""


class Empty(Table):
    """Nothing has been opened yet."""

    is_first = True

    def mode(self) -> Mode:
        return {"name": "empty"}


class WithLine(Table):
    """Any state with cards on the table. Unless it says otherwise, the player's own game waits."""

    def __init__(self, app: "App", line: Line) -> None:
        super().__init__(app, line.variant)
        self.line = line

    @property
    def position(self) -> State:
        return self.line.state

    @property
    def at(self) -> str:
        """Names these cards at this change."""
        return self.line.at

    def view(self) -> View:
        return super().view() | {
            "state": "playing",
            "at": self.at,
            "deal": self.line.deal,
            "moveCount": self.line.count,
            "wayBack": self.way_back(),
        }

    def way_back(self) -> WayBack | None:
        return "own"

    def waiting_game(self) -> SavedGame | None:
        own = self.app.history.on_table(self.variant.game, "own")
        return own if own and own.touched and not own.win else None
