"""Commands for the history, the statistics and the calendar."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.deals.dealing import come_to
from solitaire._app.play.playing import play_game, restart_game
from solitaire._app.progress.view import shown_accuracy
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
from solitaire._app.table import Table
from solitaire._games import GAMES, game_named, variant_at, variants
from solitaire._notation.links import origin_link
from solitaire._parts.game import Variant
from solitaire._saves.summary import Row


def _standing(row: Row) -> Standing:
    if row.is_won:
        return "assisted" if row.status == "assisted" else "won"
    if not row.is_played_deal:
        return "position"
    if row.is_stuck:
        return "stuck"
    return "left" if row.place == "left" and row.counts else "playing"


def _past_game(app: App, row: Row) -> PastGame:
    name = row.key.rpartition("/")[2]
    note = app.notebook.note_on(row) if app.settings["teaching"] else None
    return {
        "key": row.key,
        "variant": row.variant,
        "deal": int(name) if name.isdecimal() else None,
        "daily": row.daily,
        "standing": _standing(row),
        "playedAt": row.played_at or None,
        "ms": row.ms,
        "moves": row.moves,
        "canReview": row.moves > 0 and not row.has_unknown,
        "accuracy": shown_accuracy(row, note, variant_at(row.variant)),
    }


def history(app: App, table: Table, _: Plain) -> Outcome:
    table.keep_time()
    games = [_past_game(app, row) for row in app.history.rows() if row.status != "untouched"]
    return {"history": games}


def link_to(app: App, _: Table, request: KeyRequest) -> Outcome:
    game = app.history.kept(request["key"])
    return {"link": origin_link(game.variant, game.origin)}


def resume(app: App, _: Table, request: KeyRequest) -> Outcome:
    return play_game(app, app.history.kept(request["key"]))


def replay(app: App, _: Table, request: KeyRequest) -> Outcome:
    game = app.history.kept(request["key"])
    return come_to(app, game) if app.history.line_of(game).is_won else restart_game(app, game)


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
        "bestMs": totals.best_ms,
        "hasScore": variant.rules.opening_score is not None,
        "bestScore": totals.best_score,
        "fewestMoves": totals.fewest_moves,
        "total": app.history.running_total(variant),
        "recent": [{"result": game.result, "ms": game.ms} for game in totals.recent],
    }


def _statistics(app: App, *shown: Variant) -> Outcome:
    listed = (each for each in variants() if each in shown or app.history.has_play_of(each))
    return {"statistics": [_figures(app, variant) for variant in listed]}


def statistics(app: App, table: Table, _: Plain) -> Outcome:
    return _statistics(app, table.variant)


def reset(app: App, table: Table, request: VariantRequest) -> Outcome:
    variant = variant_at(request["variant"])
    app.history.reset(variant)
    app.notebook.forget([variant])
    table.follow_history()
    return _statistics(app, table.variant, variant)


def reset_total(app: App, table: Table, request: VariantRequest) -> Outcome:
    variant = variant_at(request["variant"])
    app.history.reset_running_total(variant)
    return _statistics(app, table.variant, variant)


def calendar(app: App, _: Table, request: GameRequest) -> Outcome:
    game = game_named(request["game"])
    days = app.history.calendar(game)
    streak = app.history.daily_streak(game)
    today = str(app.history.today)
    return {
        "calendar": {
            "variant": app.daily_variant(game).key,
            "days": days,
            "streak": streak,
            "trophies": days.full_months,
            "waiting": [name for name in GAMES if today not in app.history.calendar(GAMES[name])],
        }
    }


COMMANDS = {
    "history": needs(Table, history, "slow"),
    "link": needs(Table, link_to, "slow"),
    "resume": needs(Table, resume, "slow"),
    "replay": needs(Table, replay, "slow"),
    "statistics": needs(Table, statistics),
    "reset": needs(Table, reset),
    "reset-total": needs(Table, reset_total),
    "calendar": needs(Table, calendar),
}
