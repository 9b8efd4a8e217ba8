"""Whether format 1 has been taken in. That happens once, and its keys then stay as they are."""

from typing import NamedTuple
from zlib import crc32

from solitaire._games import GAMES, variants
from solitaire._saves.history import History
from solitaire._saves.store import Slot


class Taken(NamedTuple):
    """Only its presence counts here. An open tab of release 1.1 reads it, and takes in no more."""

    checksums: dict[str, int]  # by old key
    games: list[object] = []
    settings: dict[str, object] = {}


TAKEN: Slot[Taken] = Slot("2/taken", Taken, "history")


def old_keys() -> list[str]:
    games = (f"{folder}/{name}" for name in GAMES for folder in ("game", "left"))
    return ["settings", *games, *(f"record/{variant.key}" for variant in variants())]


def take_in_format_1(history: History) -> None:
    texts = history.store.texts
    checksums = {
        key: crc32(texts[key].encode(errors="replace")) for key in old_keys() if key in texts
    }
    if checksums and TAKEN.key not in texts:
        from solitaire._saves.format1 import take_in  # most starts do without it

        take_in(history)
        history.store.put(TAKEN, Taken(checksums))  # last, so a start cut short does it all again
