"""Everything that a player keeps, as one file."""

import json
from typing import Any, Literal, NamedTuple, TypeVar

from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.messages import quoted, say
from solitaire._games import GAMES, variants
from solitaire._parts.game import Variant
from solitaire._play.line import Attempt, Line
from solitaire._saves.coaching import INSIGHTS, PUZZLES
from solitaire._saves.codec import OmittedIfDefault, decode, encode
from solitaire._saves.dailies import calendar_slot
from solitaire._saves.document import NewerFormat, parse, write
from solitaire._saves.entries import ENTRIES_FOLDER, Entries, entry_slot
from solitaire._saves.game import GAMES_FOLDER, SavedGame, game_slot, variant_key_in
from solitaire._saves.history import History
from solitaire._saves.notebook import Notebook
from solitaire._saves.settings import SETTINGS, Settings
from solitaire._saves.store import Slot, Store
from solitaire._saves.taken import old_keys, take_in_format_1
from solitaire._saves.totals import totals_slot

MAX_BACKUP_BYTES = 6 * 1024 * 1024  # more than a browser will store
MAX_BACKUP_GAMES = 400  # more than are ever kept
_MOST_MOVES_CHECKED = 100_000  # any others are checked as stored games are, when they are opened

_Value = TypeVar("_Value")


class Language(NamedTuple):
    """The page keeps it, since it needs it before Python is up."""

    code: str
    is_picked: bool


class Backup(NamedTuple):
    history: History
    language: Language | None


class _File(NamedTuple):
    kind: Literal["ember-solitaire backup"] = "ember-solitaire backup"
    values: dict[str, object] = {}  # by key, as in storage
    language: OmittedIfDefault[Language | None] = None


class _StrictStore(Store):
    """One value that cannot be read refuses the whole file."""

    def reject(self, slot: Slot[_Value], error: SolitaireError) -> None:
        why = reason_for(error)
        raise SolitaireError(
            say("saves.backup_part_damaged", what=slot.what, game=slot.game, why=why)
        )


def _other_slots() -> list[Slot[Any]]:
    return [
        SETTINGS,
        INSIGHTS,
        PUZZLES,
        *map(totals_slot, variants()),
        *map(calendar_slot, GAMES.values()),
    ]


def make_backup(history: History, language: Language | None = None) -> str:
    store, keys = history.store, [row.key for row in history.rows()]
    store.require(keys)
    entered = [entry_slot(entry.key) for entry in Entries(store).all()]
    slots = [*_other_slots(), *map(game_slot, keys), *entered]
    slots = [slot for slot in slots if store.get(slot) is not None]
    values = {
        slot.key: json.loads(store.texts[slot.key]) for slot in slots if slot.key in store.texts
    }
    return write(encode(_File(values=values, language=language)))


def read_backup(text: str) -> Backup:
    """As a history of its own, with every value checked and the moves replayed."""
    if len(text) > MAX_BACKUP_BYTES:
        raise SolitaireError(say("saves.backup_too_large"))
    try:
        _, values, language = decode(_File, parse(text.removeprefix("\ufeff")))
    except NewerFormat:
        raise
    except SolitaireError:
        raise SolitaireError(say("saves.not_a_backup")) from None
    if sum(key.startswith((GAMES_FOLDER, ENTRIES_FOLDER)) for key in values) > MAX_BACKUP_GAMES:
        raise SolitaireError(say("saves.backup_too_many", most=MAX_BACKUP_GAMES))
    known = {*old_keys(), *(slot.key for slot in _other_slots())}
    folders = {variant.key for variant in variants()}
    for key in values.keys() - known:
        is_game = key.startswith(GAMES_FOLDER) and variant_key_in(key) in folders
        if not (is_game or key.startswith(ENTRIES_FOLDER)):
            raise SolitaireError(say("saves.backup_unknown_part", name=quoted(key)))

    backup = History(_StrictStore())
    backup.store.absorb({key: json.dumps(fields) for key, fields in values.items()})
    backup.refresh()
    take_in_format_1(backup)
    for slot in _other_slots():
        backup.store.get(slot)
    Entries(backup.store).all()
    checked = 0
    for game in _games_in(backup):
        try:
            checked += _verify(game) if checked < _MOST_MOVES_CHECKED else 0
        except SolitaireError as error:
            backup.store.reject(game_slot(game.key), error)
    return Backup(backup, language)


def _games_in(backup: History) -> list[SavedGame]:
    return [game for row in backup.rows() if (game := backup.store.get(game_slot(row.key)))]


def _verify(game: SavedGame) -> int:
    """Says how many moves it replayed. The history would hold on to all of their positions."""
    attempts = {game.moves, game.counting_attempt.moves, (game.earlier or Attempt()).moves}
    return sum(len(Line(game.variant, game.origin, Attempt(moves)).moves) for moves in attempts)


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
        is_needless = saved.variant not in held and (
            (own and not saved.entered) or history.has(saved.key)
        )
        if not is_needless:
            history.adopt(saved)
    Entries(history.store).keep(Entries(backup.store).all())
    Notebook(history).replace(held, Notebook(backup))
    for game in GAMES.values():
        history.mark_days(game, backup.calendar(game))
    history.store.put(SETTINGS, backup.store.get(SETTINGS) or Settings())
