"""Python's copy of the player's storage. The page reports changes to it, and writes ours."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from solitaire._errors import SolitaireError
from solitaire._games import GAMES, variants
from solitaire._games.rules import Rules
from solitaire._storage.document import Document, NewerFormat
from solitaire._storage.game import Game, load_game
from solitaire._storage.record import Record, load_record
from solitaire._storage.settings import Settings, load_settings
from solitaire._words import say

Stored: TypeAlias = Game | Record | Settings

SETTINGS = "settings"


def game_key(game: str) -> str:
    return f"game/{game}"


def left_key(game: str) -> str:
    """Where the game before the present one is kept, so that leaving it can be undone."""
    return f"left/{game}"


def record_key(rules: Rules) -> str:
    return f"record/{rules.name}" + (f"/{rules.option}" if rules.choice else "")


class Kind(NamedTuple):
    load: Callable[[Document], Stored]
    message: str  # names the value for the player
    game: str | None = None


KINDS: dict[str, Kind] = {SETTINGS: Kind(load_settings, "stored_settings")}
for _name in GAMES:
    KINDS[game_key(_name)] = Kind(partial(load_game, _name), "stored_game", _name)
    KINDS[left_key(_name)] = Kind(partial(load_game, _name), "stored_left", _name)
for _rules in variants():
    KINDS[record_key(_rules)] = Kind(load_record, "stored_record", _rules.name)


class Shelf:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.writes: dict[str, str | None] = {}  # for the page to carry out, in this order
        self.notices: list[str] = []
        self.newer: set[str] = set()  # keys that a later release owns
        self._values: dict[str, Any] = {}

    def absorb(self, changes: dict[str, str | None]) -> None:
        """Take in what storage now holds."""
        for key, text in changes.items():
            self._values.pop(key, None)
            self.newer.discard(key)
            self._keep(key, text)

    def _keep(self, key: str, text: str | None) -> None:
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text

    def write(self, key: str, text: str | None) -> None:
        if key not in self.newer and self.texts.get(key) != text:
            self._keep(key, text)
            self.writes[key] = text

    def get(self, key: str) -> Any:
        """A value, or None if there is none that can be read."""
        if key not in self._values:
            self._values[key] = self._load(key) if key in self.texts else None
        return self._values[key]

    def put(self, key: str, value: Stored | None) -> None:
        self.get(key)  # what is there may have to be set aside, or left alone
        self.remember(key, value)
        self.write(key, None if value is None else value.dump())

    def remember(self, key: str, value: Stored | None) -> None:
        """Let an object stand for what is stored, without writing it."""
        self._values[key] = value

    def _load(self, key: str) -> Stored | None:
        kind = KINDS[key]
        try:
            return kind.load(Document.parse(self.texts[key]))
        except NewerFormat:
            self.newer.add(key)
            self.notices.append(say("left_for_newer", what=say(kind.message, kind.game)))
        except SolitaireError as error:
            places = (f"aside/{key}/{number}" for number in count(1))
            self.write(next(place for place in places if place not in self.texts), self.texts[key])
            self.write(key, None)
            self.notices.append(say("set_aside", what=say(kind.message, kind.game), why=error))
        return None

    @property
    def settings(self) -> Settings:
        if self.get(SETTINGS) is None:
            self.remember(SETTINGS, Settings())
        settings: Settings = self._values[SETTINGS]
        return settings

    def record(self, rules: Rules) -> Record:
        return self.get(record_key(rules)) or Record()
