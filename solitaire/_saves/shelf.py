"""Python's copy of the player's storage. The page reports changes to it, and writes ours."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.game import Variant
from solitaire._core.messages import Message, say
from solitaire._games import GAMES, variants
from solitaire._saves.document import Document, NewerFormat
from solitaire._saves.game import SavedGame, load_game
from solitaire._saves.record import Record, load_record
from solitaire._saves.settings import Settings, load_settings

Stored: TypeAlias = SavedGame | Record | Settings

SETTINGS = "settings"


def game_key(game: str) -> str:
    return f"game/{game}"


def left_key(game: str) -> str:
    """Where the game before the present one is kept, so that leaving it can be undone."""
    return f"left/{game}"


def record_key(variant: Variant) -> str:
    return f"record/{variant.key}"


class Kind(NamedTuple):
    load: Callable[[Document], Stored]
    what: str  # names the value for the player
    game: Message | str = ""


KINDS: dict[str, Kind] = {SETTINGS: Kind(load_settings, "settings")}
for _name, _game in GAMES.items():
    KINDS[game_key(_name)] = Kind(partial(load_game, _name), "game", _game.title)
    KINDS[left_key(_name)] = Kind(partial(load_game, _name), "left", _game.title)
for _variant in variants():
    KINDS[record_key(_variant)] = Kind(load_record, "record", _variant.game.title)


class Shelf:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.writes: dict[str, str | None] = {}  # for the page to carry out, in this order
        self.notices: list[Message] = []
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
            self.notices.append(say("saves.left_for_newer", what=kind.what, game=kind.game))
        except SolitaireError as error:
            places = (f"aside/{key}/{number}" for number in count(1))
            self.write(next(place for place in places if place not in self.texts), self.texts[key])
            self.write(key, None)
            self.notices.append(
                say("saves.set_aside", what=kind.what, game=kind.game, why=reason_for(error))
            )
        return None

    @property
    def settings(self) -> Settings:
        if self.get(SETTINGS) is None:
            self.remember(SETTINGS, Settings())
        settings: Settings = self._values[SETTINGS]
        return settings

    def record(self, variant: Variant) -> Record:
        return self.get(record_key(variant)) or Record()
