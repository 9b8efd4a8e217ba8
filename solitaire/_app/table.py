"""What every state of the table can be asked, and how one answers that has nothing to add."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from solitaire._app.cards_view import still_view
from solitaire._app.protocol import Frame, Mode, Outcome, View, WayBack
from solitaire._parts.game import Variant
from solitaire._play.line import Line
from solitaire._saves.game import SavedGame

if TYPE_CHECKING:
    from solitaire._app.app import App


class Table(ABC):
    """A table shows a line of play. By default, the player's own game waits behind it."""

    refusal: str | None = None  # the code of what is said to a command that does not apply
    is_first = False  # Nothing has been on the table since the page opened.
    is_home = False  # A link that names nothing leaves it as it is.

    def __init__(self, app: "App", line: Line) -> None:
        self.app = app
        self.line = line
        self.variant = line.variant
        self.came_from = line.variant.game  # Closing a review or a puzzle leads back to this game.

    # What it shows

    @abstractmethod
    def mode(self) -> Mode: ...

    @property
    def at(self) -> str:
        """Return a token that identifies these cards and changes whenever they do."""
        return self.line.at

    @property
    def link(self) -> str | None:
        """A link that leads back to this table."""
        return None

    def view(self) -> View:
        app, variant, line = self.app, self.variant, self.line
        return still_view(variant, line.state, app.settings) | {
            "mode": self.mode(),
            "state": "playing",
            "at": self.at,
            "link": self.link,
            "deal": line.deal,
            "moveCount": line.count,
            "wayBack": self.way_back(),
            "nextVariant": app.chosen_variant(variant.game).key,
            "best": app.history.best_time(variant),
            "wantsWeights": app.wanted_weights,
            "wantsPositions": app.shelf.wanted.key if app.shelf.wanted else None,
        }

    # What it holds

    @property
    def saved_game(self) -> SavedGame | None:
        return None

    def demonstration(self) -> list[Frame]:
        """What "Show me" plays."""
        return []

    # The way back

    def way_back(self) -> WayBack | None:
        """What "Back to the game you left" leads to."""
        return "own"

    def game_to_go_back_to(self) -> SavedGame | None:
        history, game = self.app.history, self.variant.game
        if self.way_back() == "own" and (own := history.on_table(game, "own")):
            return own
        row = history.last_left(game)
        return history.find(row.key) if row else None

    def waiting_game(self) -> SavedGame | None:
        """The player's own unfinished game, while this is in front of it."""
        own = self.app.history.on_table(self.variant.game, "own")
        return own if own and own.touched and not own.win else None

    # What happens to it

    def begin(self) -> None:
        """This is called when the state has just become the table."""

    def end(self) -> None:
        """This is called when another state is about to take this one's place."""
        self.keep_time()

    def note_time(self, at: str | None, ms: int) -> None:
        """The page reports its clock, and the table that the clock is timing."""

    def keep_time(self) -> None:
        """Save the time that has been noted."""

    def follow_history(self) -> Outcome:
        """Catch up with the saved games. The outcome is empty unless the cards have changed."""
        return {}

    def after_command(self) -> None:
        """This is called after a command, just before the view is shown."""

    def after_work(self) -> Outcome | None:
        """A slice of work is done. An outcome means that it has changed the table."""
        return None

    def coach_setting_changed(self) -> None:
        """The player has changed what the coach shows unasked."""


class Waiting(Table):
    """The table is bare, so there is no game for a command to act on."""

    refusal: str | None = "deal.not_yet"

    def __init__(self, app: "App", variant: Variant) -> None:
        super().__init__(app, Line(variant, variant.rules.bare_table()))

    def view(self) -> View:
        return super().view() | {"state": "dealing", "at": None, "wayBack": None}

    def way_back(self) -> WayBack | None:
        return None

    def waiting_game(self) -> SavedGame | None:
        return None

    def give_up(self) -> Outcome:
        """The player will wait no longer."""
        return {}


class Empty(Waiting):
    """Nothing has been opened yet."""

    refusal = None
    is_first = True

    def mode(self) -> Mode:
        return {"name": "empty"}
