"""The positions of lessons and puzzles, which the page fetches when they are first wanted."""

import json

from solitaire._coach.practice.positions import Positions
from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say
from solitaire._core.work import WAITING, Thinking
from solitaire._parts.game import Variant


class Shelf:
    def __init__(self) -> None:
        self.wanted: Variant | None = None
        self._held: dict[Variant, Positions] = {}

    def take(self, variant: Variant, data: bytes | None) -> None:
        """There is no data if the download has failed."""
        if data is not None:
            self._held[variant] = Positions(**json.loads(data))
        if variant is self.wanted:
            self.wanted = None

    def positions_of(self, variant: Variant) -> Thinking[Positions]:
        self.wanted = None if variant in self._held else variant
        while self.wanted:
            yield WAITING
        if variant not in self._held:
            raise SolitaireError(say("puzzle.no_download"))
        return self._held[variant]
