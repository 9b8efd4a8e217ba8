"""Python's copy of the player's storage. The page reports changes to it, and writes ours."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.messages import Message, say
from solitaire._saves.codec import decode, encode
from solitaire._saves.document import VERSION, NewerFormat, parse, write

_Value = TypeVar("_Value")


def _as_it_is(value: _Value) -> _Value:
    return value


class Slot(NamedTuple, Generic[_Value]):
    """A key, with the shape of its value and what to call it when it cannot be read."""

    key: str
    shape: Any  # as the codec takes it
    what: Literal["settings", "game", "statistics", "history", "lesson", "entry", "coaching"]
    game: Message | str = ""
    check: Callable[[Any], _Value] = _as_it_is  # of what the types cannot say
    implied: dict[str, object] = {}  # fields that are not stored, since the key gives them
    newest: int = VERSION

    def read(self, text: str) -> _Value:
        return self.check(decode(self.shape, parse(text, self.newest) | self.implied))

    def written(self, value: _Value) -> str:
        fields = encode(value)
        return write({name: fields[name] for name in fields if name not in self.implied})


class Unread(Exception):
    """The page has yet to send these values. It will, and then repeat its command."""

    def __init__(self, keys: list[str]) -> None:
        self.keys = keys


class Store:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.unread: set[str] = set()  # keys that exist, and are sent only on demand
        self.writes: dict[str, str | None] = {}  # for the page to carry out, in this order
        self.notices: list[Message] = []
        self._newer: set[str] = set()  # keys whose values are in a later format
        self._values: dict[str, Any] = {}

    def absorb(self, changes: dict[str, str | None], unread: Iterable[str] = ()) -> None:
        """Take in what storage now holds."""
        for key, text in changes.items():
            self._values.pop(key, None)
            self._newer.discard(key)
            self._keep(key, text)
        for key in unread:
            self._values.pop(key, None)
            self.unread.add(key)

    def has(self, key: str) -> bool:
        return key in self.texts or key in self.unread

    def keys(self, prefix: str) -> list[str]:
        return sorted(key for key in (*self.texts, *self.unread) if key.startswith(prefix))

    def require(self, keys: Iterable[str]) -> None:
        if missing := [key for key in keys if key in self.unread]:
            raise Unread(missing)

    def get(self, slot: Slot[_Value]) -> _Value | None:
        """Return the slot's value, or None if it has none that can be read."""
        if slot.key not in self._values:
            self.require([slot.key])
            self._values[slot.key] = None
            if (text := self.texts.get(slot.key)) is not None:
                try:
                    self._values[slot.key] = slot.read(text)
                except SolitaireError as error:
                    self.reject(slot, error)
        value: _Value | None = self._values[slot.key]
        return value

    def put(self, slot: Slot[_Value], value: _Value) -> None:
        self.get(slot)  # what is there may have to be set aside, or kept as it is
        self.remember(slot, value)
        self.write(slot.key, slot.written(value))

    def remember(self, slot: Slot[_Value], value: _Value) -> None:
        """Let an object stand for what is stored, without writing it."""
        self._values[slot.key] = value

    def remove(self, key: str) -> None:
        self._values[key] = None
        self.write(key, None)

    def write(self, key: str, text: str | None) -> None:
        if key not in self._newer and (self.texts.get(key) != text or key in self.unread):
            self._keep(key, text)
            self.writes[key] = text

    def reject(self, slot: Slot[_Value], error: SolitaireError) -> None:
        """A damaged value is set aside, and a newer one is not touched."""
        key, what, game = slot.key, slot.what, slot.game
        self._values[key] = None
        if isinstance(error, NewerFormat):
            self._newer.add(key)
            self.notices.append(say("saves.kept_for_newer", what=what, game=game))
            return
        places = (f"aside/{key}/{number}" for number in count(1))
        self.write(next(place for place in places if place not in self.texts), self.texts[key])
        self.write(key, None)
        self.notices.append(say("saves.set_aside", what=what, game=game, why=reason_for(error)))

    def _keep(self, key: str, text: str | None) -> None:
        self.unread.discard(key)
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text
