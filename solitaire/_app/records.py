"""Commands that show what has been played: the history, the statistics and the calendar."""

from solitaire._app.app import App
from solitaire._app.choosing import stored_game
from solitaire._app.protocol import (
    GameRequest,
    KeyRequest,
    Outcome,
    PastGame,
    Plain,
    Standing,
    Statistics,
    VariantRequest,
)
from solitaire._app.tables import Table
from solitaire._core.game import Variant
from solitaire._games import game_named, variant_at, variants
from solitaire._notation.links import origin_link
from solitaire._saves.summary import Row


def _standing(row: Row) -> Standing:
    if row.is_won:
        return "assisted" if row.status == "assisted" else "won"
    if row.status == "position":
        return "position"
    return "left" if row.place == "left" else "playing"


def _past_game(row: Row) -> PastGame:
    name = row.key.rpartition("/")[2]
    return {
        "key": row.key,
        "variant": row.variant,
        "deal": int(name) if name.isdecimal() else None,
        "daily": row.daily,
        "standing": _standing(row),
        "playedAt": row.played_at or None,
        "ms": row.ms,
        "moves": row.moves,
    }


def history(app: App, _: Table, __: Plain) -> Outcome:
    app.keep_clock()
    return {"history": [_past_game(row) for row in app.history.rows() if row.status != "untouched"]}


def link_to(app: App, _: Table, request: KeyRequest) -> Outcome:
    game = stored_game(app, request["key"])
    return {"link": origin_link(game.variant, game.origin)}


def _figures(app: App, variant: Variant) -> Statistics:
    totals = app.history.totals(variant)
    return {
        "variant": variant.key,
        "played": totals.played,
        "won": totals.won,
        "assisted": totals.assisted,
        "share": totals.share_won,
        "streak": totals.streaks.tail,
        "bestStreak": totals.streaks.best,
        "bestMs": totals.bests.ms,
        "bestScore": totals.bests.score,
        "fewestMoves": totals.bests.moves,
        "total": app.history.running_total(variant),
        "recent": [{"result": game.result, "ms": game.ms} for game in totals.recent],
    }


def _statistics(app: App, *shown: Variant) -> Outcome:
    listed = (each for each in variants() if each in shown or app.history.has_play_of(each))
    return {"statistics": [_figures(app, variant) for variant in listed]}


def statistics(app: App, table: Table, _: Plain) -> Outcome:
    return _statistics(app, table.variant)


def reset(app: App, table: Table, request: VariantRequest) -> Outcome:
    app.history.reset(variant := variant_at(request["variant"]))
    return _statistics(app, table.variant, variant)


def reset_total(app: App, table: Table, request: VariantRequest) -> Outcome:
    app.history.reset_running_total(variant := variant_at(request["variant"]))
    return _statistics(app, table.variant, variant)


def calendar(app: App, _: Table, request: GameRequest) -> Outcome:
    game = game_named(request["game"])
    days = app.history.calendar(game)
    streak = days.streak(str(app.history.today))
    return {"calendar": {"variant": game.variant().key, "days": days, "streak": streak}}
