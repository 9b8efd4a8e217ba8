"""Commands that change a setting, or move data in and out."""

from solitaire._app.app import App
from solitaire._app.protocol import (
    BackupRequest,
    Outcome,
    Plain,
    SettingRequest,
    Statistics,
    VariantRequest,
    telling,
)
from solitaire._app.tables import Table, WithCards
from solitaire._core.errors import SolitaireError
from solitaire._core.game import Variant
from solitaire._core.messages import quoted, say
from solitaire._games import game_named, variant_at, variants
from solitaire._notation.board import write_board
from solitaire._notation.links import board_link, deal_link
from solitaire._saves.backup import make_backup, read_backup
from solitaire._saves.settings import is_allowed
from solitaire._saves.shelf import record_key


def change_setting(app: App, table: Table, request: SettingRequest) -> Outcome:
    name, value = request["name"], request["value"]
    if not is_allowed(name, value):
        raise SolitaireError(say("saves.bad_field", name=quoted(name)))
    app.change_setting(name, value)
    if name == "coachAlways" and isinstance(table, WithCards):
        app.refresh_coach(table)
    elif "." in name and not name.endswith(".introduced"):
        app.look_ahead()
        return telling(say("deal.from_next_game"))
    return {}


def share(_: App, table: WithCards, __: Plain) -> Outcome:
    variant, origin, state = table.variant, table.game.origin, table.game.state
    start = deal_link(variant, origin) if isinstance(origin, int) else board_link(variant, origin)
    board = write_board(variant.rules, state)
    return {"shareable": {"start": start, "position": board_link(variant, state), "board": board}}


def _figures(app: App, variant: Variant) -> Statistics:
    record = app.shelf.record(variant)
    return {
        "variant": variant.key,
        "played": record.played,
        "won": record.won,
        "streak": record.streak,
        "bestStreak": record.best_streak,
        "bestMs": record.best_ms,
        "bestScore": record.best_score,
        "fewestMoves": record.fewest_moves,
        "recent": [
            {"won": game["won"], "ms": game["ms"], "assisted": game["assisted"]}
            for game in record.recent
        ],
        "daysWon": record.days_won,
    }


def statistics(app: App, _: Table, __: Plain) -> Outcome:
    return {"statistics": [_figures(app, variant) for variant in variants()]}


def reset_statistics(app: App, table: Table, request: VariantRequest) -> Outcome:
    app.shelf.put(record_key(variant_at(request["variant"])), None)
    return statistics(app, table, {})


def back_up(app: App, _: Table, __: Plain) -> Outcome:
    app.keep_clock()
    return {"backup": make_backup(app.shelf)}


def check_backup(_: App, __: Table, request: BackupRequest) -> Outcome:
    read_backup(request["text"])
    return {}


def restore(app: App, _: Table, request: BackupRequest) -> Outcome:
    """What the backup lacks is kept."""
    for key, value in read_backup(request["text"]).items():
        app.shelf.put(key, value)
    return app.switch_to(game_named(app.shelf.settings["game"])) | telling(say("saves.restored"))


def sync(_: App, __: Table, ___: Plain) -> Outcome:
    """Every request takes in what has changed in storage; this one does nothing else."""
    return {}


def pause(app: App, _: Table, __: Plain) -> Outcome:
    app.keep_clock()
    return {}
