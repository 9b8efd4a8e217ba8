"""The note of which values of format 1 have been taken in. Every start compares them with it."""

from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from solitaire._games import GAMES, variant_at, variants
from solitaire._saves.document import Document, write
from solitaire._saves.game import variant_key_in
from solitaire._saves.history import History
from solitaire._saves.settings import Setting, load_settings
from solitaire._saves.store import Slot, Store


class Adopted(NamedTuple):
    key: str
    revision: int


class Taken:
    def __init__(self) -> None:
        self.checksums: dict[str, int] = {}  # by old key
        self.games: dict[str, Adopted] = {}  # by old id
        self.settings: dict[str, Setting] = {}

    def note(self, store: Store, keys: Iterable[str]) -> None:
        self.checksums |= {key: _checksum(store, key) for key in sorted(keys)}

    def dump(self) -> str:
        games = [
            {"id": name, "key": key, "revision": revision}
            for name, (key, revision) in self.games.items()
        ]
        return write({"checksums": self.checksums, "games": games, "settings": self.settings})


def _checksum(store: Store, key: str) -> int:
    return crc32(store.texts.get(key, "").encode(errors="replace"))


def _load(saved: Document) -> Taken:
    taken = Taken()
    taken.checksums = saved.get("checksums", dict)
    taken.settings = dict(load_settings(Document(saved.get("settings", dict))))
    for part in saved.parts("games"):
        variant_at(variant_key_in(key := part.get("key", str)))
        taken.games[part.get("id", str)] = Adopted(key, part.get("revision", int))
    return taken


TAKEN = Slot("2/taken", _load, "history")


def old_keys() -> list[str]:
    games = (f"{folder}/{name}" for name in GAMES for folder in ("game", "left"))
    return ["settings", *games, *(f"record/{variant.key}" for variant in variants())]


def take_in_format_1(history: History) -> None:
    store = history.store
    taken = store.get(TAKEN) or Taken()
    if changed := {
        key for key in old_keys() if _checksum(store, key) != taken.checksums.get(key, 0)
    }:
        from solitaire._saves.migration import migrate  # most starts do without it

        migrate(history, taken, changed)
