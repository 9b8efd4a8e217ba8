"""Everything that a player keeps, as one file."""

import json
from typing import Any, Literal, NamedTuple, TypeVar

from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.game import Variant
from solitaire._core.messages import quoted, say
from solitaire._games import GAMES, variants
from solitaire._play.line import Attempt, Line
from solitaire._saves.codec import decode, encode
from solitaire._saves.dailies import calendar_slot
from solitaire._saves.document import NewerFormat, parse, write
from solitaire._saves.game import GAMES_FOLDER, SavedGame, game_slot, variant_key_in
from solitaire._saves.history import History
from solitaire._saves.settings import SETTINGS
from solitaire._saves.store import Slot, Store
from solitaire._saves.taken import old_keys, take_in_format_1
from solitaire._saves.totals import totals_slot

MAX_BACKUP_BYTES = 6 * 1024 * 1024  # more than a browser will store

_Value = TypeVar("_Value")


class _File(NamedTuple):
    kind: Literal["ember-solitaire backup"] = "ember-solitaire backup"
    values: dict[str, object] = {}  # by key, as in storage


class _StrictStore(Store):
    """One value that cannot be read refuses the whole file."""

    def reject(self, slot: Slot[_Value], error: SolitaireError) -> None:
        why = reason_for(error)
        raise SolitaireError(
            say("saves.backup_part_damaged", what=slot.what, game=slot.game, why=why)
        )


def _other_slots() -> list[Slot[Any]]:
    return [SETTINGS, *map(totals_slot, variants()), *map(calendar_slot, GAMES.values())]


def make_backup(history: History) -> str:
    store, keys = history.store, [row.key for row in history.rows()]
    store.require(keys)
    slots = [*_other_slots(), *map(game_slot, keys)]
    slots = [slot for slot in slots if store.get(slot) is not None]
    values = {
        slot.key: json.loads(store.texts[slot.key]) for slot in slots if slot.key in store.texts
    }
    return write(encode(_File(values=values)))


def read_backup(text: str) -> History:
    """A backup as a history of its own, with every value checked and every move replayed."""
    if len(text) > MAX_BACKUP_BYTES:
        raise SolitaireError(say("saves.backup_too_large"))
    try:
        values = decode(_File, parse(text.removeprefix("\ufeff"))).values
    except NewerFormat:
        raise
    except SolitaireError:
        raise SolitaireError(say("saves.not_a_backup")) from None
    known = {*old_keys(), *(slot.key for slot in _other_slots())}
    folders = {variant.key for variant in variants()}
    for key in values.keys() - known:
        if not (key.startswith(GAMES_FOLDER) and variant_key_in(key) in folders):
            raise SolitaireError(say("saves.backup_unknown_part", name=quoted(key)))

    backup = History(_StrictStore())
    backup.store.absorb({key: json.dumps(fields) for key, fields in values.items()})
    backup.refresh()
    take_in_format_1(backup)
    for slot in _other_slots():
        backup.store.get(slot)
    for game in _games_in(backup):
        try:
            _verify(game)
        except SolitaireError as error:
            backup.store.reject(game_slot(game.key), error)
    return backup


def _games_in(backup: History) -> list[SavedGame]:
    return [game for row in backup.rows() if (game := backup.store.get(game_slot(row.key)))]


def _verify(game: SavedGame) -> None:
    """Not by the history, which would hold the positions of hundreds of games at once."""
    for moves in {
        game.moves,
        game.counting_attempt.moves,
        (game.earlier or Attempt()).moves,
    }:
        Line(game.variant, game.origin, Attempt(moves))


def variants_in(backup: History) -> list[Variant]:
    return list(filter(backup.has_play_of, variants()))


def restore(history: History, backup: History) -> None:
    """Replace each variant that the backup holds. Dailies won, here or there, are all kept."""
    held = variants_in(backup)
    for variant in held:
        history.remove(history.rows_of(variant))
        history.replace_totals(variant, backup.folded(variant))
    for saved in _games_in(backup):
        own = history.on_table(saved.variant.game, "own") if saved.variant not in held else None
        is_needless = saved.variant not in held and (own or history.has(saved.key))
        if not is_needless:
            history.adopt(saved)
    for game in GAMES.values():
        history.mark_days(game, backup.calendar(game))
    if settings := backup.store.get(SETTINGS):
        history.store.put(SETTINGS, settings)
