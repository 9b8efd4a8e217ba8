"""Everything that a player keeps, as one file."""

import json
from typing import Any, Literal, NamedTuple, TypeVar

from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.messages import quoted, say
from solitaire._games import GAMES, variants
from solitaire._parts.game import Variant
from solitaire._play.line import Attempt
from solitaire._saves.coaching import COURSE, PUZZLES
from solitaire._saves.codec import OmittedIfDefault, decode, encode
from solitaire._saves.dailies import calendar_slot
from solitaire._saves.document import NewerFormat, parse, write
from solitaire._saves.game import SavedGame, game_slot
from solitaire._saves.history import History
from solitaire._saves.migration import MIGRATED, migrate
from solitaire._saves.notebook import Notebook
from solitaire._saves.settings import SETTINGS, Settings
from solitaire._saves.store import Slot, Store
from solitaire._saves.summary import SUMMARY
from solitaire._saves.totals import totals_slot

MAX_BACKUP_BYTES = 6 * 1024 * 1024  # more than a browser will store
MAX_BACKUP_GAMES = 400  # more than are ever kept
_MOST_MOVES_CHECKED = 100_000  # any others are checked as stored games are, when they are opened

_Value = TypeVar("_Value")


class Language(NamedTuple):
    """The page stores the language itself, since it needs it before Python is up."""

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
    """This store refuses the whole file if one value cannot be read."""

    def reject(self, slot: Slot[_Value], error: SolitaireError) -> None:
        why = reason_for(error)
        raise SolitaireError(
            say("saves.backup_part_damaged", what=slot.what, game=slot.game, why=why)
        )


def _other_slots() -> list[Slot[Any]]:
    return [
        SETTINGS,
        COURSE,
        PUZZLES,
        *map(totals_slot, variants()),
        *map(calendar_slot, GAMES.values()),
    ]


def make_backup(history: History, language: Language | None = None) -> str:
    store, keys = history.store, [row.key for row in history.rows()]
    store.require(keys)
    slots = [*_other_slots(), *map(game_slot, keys)]
    slots = [slot for slot in slots if store.get(slot) is not None]
    values = {
        slot.key: json.loads(store.texts[slot.key]) for slot in slots if slot.key in store.texts
    }
    return write(encode(_File(values=values, language=language)))


def read_backup(text: str) -> Backup:
    """Reads it into a history of its own, checks every value and replays the moves."""
    if len(text) > MAX_BACKUP_BYTES:
        raise SolitaireError(say("saves.backup_too_large"))
    try:
        _, values, language = decode(_File, parse(text.removeprefix("\ufeff")))
    except NewerFormat:
        raise
    except SolitaireError:
        raise SolitaireError(say("saves.not_a_backup")) from None
    if sum("/games/" in key or "/entries/" in key for key in values) > MAX_BACKUP_GAMES:
        raise SolitaireError(say("saves.backup_too_many", most=MAX_BACKUP_GAMES))

    backup = History(_StrictStore())
    backup.store.absorb({key: json.dumps(fields) for key, fields in values.items()})
    migrate(backup)
    backup.refresh()
    known = {MIGRATED, SUMMARY.key, *(slot.key for slot in _other_slots())}
    for key in backup.store.texts.keys() - known:
        if not backup.has(key):
            raise SolitaireError(say("saves.backup_unknown_part", name=quoted(key)))
    for slot in _other_slots():
        backup.store.get(slot)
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
    """Replay a game without the history keeping its positions, and count the moves."""
    attempts = {
        each.moves
        for each in (
            game.attempt,
            game.counting_attempt,
            game.unaided_attempt,
            game.earlier or Attempt(),
        )
    }
    return sum(
        len(game._replace(moves=moves, played=len(moves.split())).opened().moves)
        for moves in attempts
    )


def variants_in(backup: History) -> list[Variant]:
    return list(filter(backup.has_play_of, variants()))


def restore(history: History, backup: History) -> None:
    """Replace each variant that the backup holds. Dailies won and entered games are all kept."""
    held = variants_in(backup)
    for variant in held:
        history.remove(row for row in history.rows_of(variant) if row.status != "entered")
        history.replace_totals(variant, backup.folded(variant))
    for saved in _games_in(backup):
        own = history.on_table(saved.variant.game, "own") if saved.variant not in held else None
        if saved.variant in held or saved.entered or not (own or history.has(saved.key)):
            history.adopt(saved)
    Notebook(history).forget(held)
    Notebook(history).take_in(Notebook(backup))
    for game in GAMES.values():
        history.mark_days(game, backup.calendar(game))
    history.store.put(SETTINGS, backup.store.get(SETTINGS) or Settings())
