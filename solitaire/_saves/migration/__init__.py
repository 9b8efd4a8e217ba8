"""What earlier formats stored, moved to this one's keys at the first start. See docs/saves.md.

Each value is written before its old key is removed, and the mark that says "done" comes after them
all. So a migration that is cut short has lost nothing, and the next start finishes it.
"""

from solitaire._games import GAMES, variants
from solitaire._saves.document import write
from solitaire._saves.history import History

MIGRATED = "3/migrated"  # Once it is stored, the old keys are never read again.
_FORMAT_1_TAKEN_IN = "2/taken"


def migrate(history: History) -> None:
    store = history.store
    if store.has(MIGRATED):
        return
    of_format_1 = [key for key in _keys_of_format_1() if store.has(key)]
    if not (of_format_1 or store.keys("2/")):
        return
    from solitaire._saves.migration import format1, format2  # Most starts do without them.

    format2.take_in(store)
    history.refresh()
    if of_format_1 and not store.has(_FORMAT_1_TAKEN_IN):
        format2.take_in_settings(store, "settings", newest=1)
        format1.take_in(history)
    store.write(MIGRATED, write({}))
    for key in (*of_format_1, _FORMAT_1_TAKEN_IN):
        store.remove(key)


def _keys_of_format_1() -> list[str]:
    games = (f"{folder}/{name}" for name in GAMES for folder in ("game", "left"))
    return ["settings", *games, *(f"record/{variant.key}" for variant in variants())]
