"""What is told of Klondike alone."""

from solitaire._core.cards import UNKNOWN
from solitaire._core.messages import Message, say
from solitaire._core.sight import Sight
from solitaire._games.columns.narrator import ColumnNarrator
from solitaire._games.columns.state import ColumnState


class KlondikeNarrator(ColumnNarrator):
    def what_is_known(self, sight: Sight[ColumnState]) -> Message:
        return say("coach.fair" if UNKNOWN in sight.state.stock else "coach.knows_stock")
