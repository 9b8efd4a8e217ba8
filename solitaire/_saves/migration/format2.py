"""Format 2 had most of today's records, under `2/`. Those that differed are described here."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from solitaire._games import GAMES, variants
from solitaire._parts.game import Variant
from solitaire._play.line import new_id
from solitaire._saves.coaching import LESSON, PUZZLES
from solitaire._saves.codec import OmittedIfDefault, decode
from solitaire._saves.dailies import calendar_slot
from solitaire._saves.game import NamedCard, SavedGame, checked, game_slot, variant_key_in
from solitaire._saves.settings import LAST_GAME, SETTINGS, Settings, keep_settings
from solitaire._saves.store import Slot, Store
from solitaire._saves.totals import Totals, totals_slot

_Value = TypeVar("_Value")
_FIELDS = dict[str, object]


class OldEntry(NamedTuple):
    """A game with unknown cards had a record of its own."""

    variant: Variant
    board: str
    answers: list[NamedCard]
    moves: str
    played: int
    played_at: OmittedIfDefault[int] = 0


class OldNote(NamedTuple):
    """The coach's note on a game. Its figures were wrong, so only its dead end is kept."""

    variant: Variant
    deal: int
    stamp: str  # the game's moves and date when the note was made
    stuck: bool


class OldNotes(NamedTuple):
    games: list[OldNote]


_OLD_NOTES: Slot[OldNotes] = Slot("2/coaching/insights", OldNotes, "coaching", newest=2)


def take_in(store: Store) -> None:
    notes = store.get(_OLD_NOTES) or OldNotes([])

    def with_its_dead_end(game: SavedGame) -> SavedGame:
        note = OldNote(game.variant, game.deal or 0, f"{game.played}/{game.played_at}", True)
        return game._replace(is_stuck=note in notes.games)

    # Games shrink in this format, so they go first and make room for the rest.
    known = {variant.key for variant in variants()}
    for old_key in store.keys("2/games/"):
        if variant_key_in(key := "3" + old_key[1:]) in known:
            slot: Slot[Any] = game_slot(key)
            _move(store, slot, check=_then(with_its_dead_end, slot.check))
    store.remove("2/summary")  # It is made again from the games.
    for old_key in ("2/entered", *store.keys("2/entries/")):
        _take_in_entry(store, old_key)
    take_in_settings(store, "2/settings", newest=2)
    for variant in variants():
        slot = totals_slot(variant)
        _move(store, slot, shape=_FIELDS, check=_then(slot.check, _totals))
    store.remove(_OLD_NOTES.key)
    others: list[Slot[Any]] = [PUZZLES, LESSON, *map(calendar_slot, GAMES.values())]
    for other in others:
        _move(store, other)


def take_in_settings(store: Store, old_key: str, newest: int) -> None:
    old = SETTINGS._replace(key=old_key, newest=newest, check=_then(SETTINGS.check, _settings))
    settings: Settings | None = store.get(old)
    if settings and not store.has(SETTINGS.key):
        keep_settings(store, settings)
        store.remove(old_key)


def _move(store: Store, slot: Slot[_Value], **as_it_was: Any) -> None:
    old = slot._replace(key="2" + slot.key[1:], newest=2, **as_it_was)
    if not store.has(slot.key) and (value := store.get(old)) is not None:
        store.put(slot, value)
        store.remove(old.key)


def _take_in_entry(store: Store, old_key: str) -> None:
    game = store.get(Slot(old_key, OldEntry, "entry", check=_entered_game, newest=2))
    if game and not store.has(game.key):
        store.put(game_slot(game.key), game)
        store.remove(old_key)


def _then(check: Callable[[Any], _Value], convert: Callable[[Any], Any]) -> Callable[[Any], _Value]:
    return lambda fields: check(convert(fields))


def _entered_game(old: OldEntry) -> SavedGame:
    return checked(SavedGame(id=new_id(), entered=True, touched=bool(old.moves), **old._asdict()))


def _settings(fields: dict[str, object]) -> dict[str, object]:
    """Convert the settings. Format 2 called the game last played "game"."""
    if "game" in fields:
        fields.setdefault(LAST_GAME, fields.pop("game"))
    return fields


def _totals(fields: dict[str, object]) -> Any:
    return decode(Totals, fields | {"includes_format_1": bool(fields.get("taken_in"))})
