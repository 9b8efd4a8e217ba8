"""Reading format 1: two saved games for each game, and counters for each variant."""

from functools import partial
from typing import Literal, NamedTuple

from solitaire._core.game import Game, Variant
from solitaire._games import variant_with
from solitaire._saves.document import Document, is_date
from solitaire._saves.game import SavedGame, read_table
from solitaire._saves.settings import load_settings
from solitaire._saves.store import Slot
from solitaire._saves.totals import RECENT, Bests, read_bests


class OldGame(NamedTuple):
    game: SavedGame
    counted: bool  # the counters have its win


class OldResult(NamedTuple):
    id: str
    won: bool
    ms: int
    assisted: bool


class OldRecord(NamedTuple):
    played: int = 0
    won: int = 0  # assisted wins too
    streak: int = 0
    best_streak: int = 0
    streak_before_loss: int = 0  # the last loss
    bests: Bests = Bests()
    recent: tuple[OldResult, ...] = ()
    days_won: tuple[str, ...] = ()


def _load_game(name: str, saved: Document) -> OldGame:
    game = read_table(variant_with(name, saved.optional("option", int)), saved)
    game.verify()
    return OldGame(game, saved.get("counted", bool))


def load_record(saved: Document) -> OldRecord:
    names = "played", "won", "streak", "best_streak", "streak_before_loss"
    played, won, streak, best_streak, before_loss = (saved.get(name, int) for name in names)
    saved.check("won", streak <= best_streak <= won <= played)
    days = tuple(saved.get("days_won", list))
    saved.check("days_won", all(map(is_date, days)))
    recent = tuple(
        OldResult(
            part.get("id", str),
            part.get("won", bool),
            part.get("ms", int),
            part.get("assisted", bool),
        )
        for part in saved.parts("recent")[-RECENT:]
    )
    return OldRecord(played, won, streak, best_streak, before_loss, read_bests(saved), recent, days)


SETTINGS = Slot("settings", load_settings, "settings", newest=1)


def game_slot(folder: Literal["game", "left"], game: Game) -> Slot[OldGame]:
    return Slot(
        f"{folder}/{game.name}", partial(_load_game, game.name), "game", game.title, newest=1
    )


def record_slot(variant: Variant) -> Slot[OldRecord]:
    return Slot(f"record/{variant.key}", load_record, "statistics", variant.game.title, newest=1)
