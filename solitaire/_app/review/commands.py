"""Commands for the review of a game."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.deals.dealing import switch_to
from solitaire._app.protocol import Outcome, Plain, ReviewRequest, SeekRequest, telling
from solitaire._app.review.reviewing import Practising, Reviewing
from solitaire._app.table import Table
from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say
from solitaire._play.line import Line
from solitaire._saves.game import SavedGame


def _named(app: App, table: Table, request: ReviewRequest) -> SavedGame | None:
    if "key" in request:
        return app.history.kept(request["key"])
    if request.get("ofLeft") and (row := app.history.last_left(table.variant.game)):
        return app.history.kept(row.key)
    return table.saved_game


def begin(app: App, table: Table, request: ReviewRequest) -> Outcome:
    game, is_graded = _named(app, table, request), not request.get("onlyWatches")
    line = app.history.line_of(game) if game else table.line
    if not (attempt := game.counting_attempt if game else line.attempt).played:
        raise SolitaireError(say("review.nothing"))
    if line.has_unknown:
        raise SolitaireError(say("entry.no_review"))
    reviewing = Reviewing(app, Line(line.variant, line.origin, attempt.standing), game, is_graded)
    if is_graded and game and not (game.win or game.assisted):
        # The dead-end panel has said already what a review means for the game.
        if game.deal and not (request.get("agreed") or game.key == table.key_if_stuck):
            return {"wouldAssist": True}
        app.history.save(game.with_assistance())
    if "played" in request or not is_graded:
        reviewing.seek(request.get("played", 0))
    app.enter(reviewing)
    return {}


def seek(_: App, table: Reviewing, request: SeekRequest) -> Outcome:
    table.seek(request["played"])
    return {}


def show(_: App, table: Table, __: Plain) -> Outcome:
    return {"frames": table.demonstration()}


def try_again(app: App, table: Reviewing, _: Plain) -> Outcome:
    if table.line.is_won:
        raise SolitaireError(say("review.already_won"))
    if not table.is_graded:  # Without grades, nothing could mark the player's try.
        return {}
    table.seek(table.line.count)
    app.enter(Practising(app, table))
    return telling(say("review.practice"), "quiet")


def next_mistake(app: App, table: Practising, request: Plain) -> Outcome:
    if (played := table.reviewing.next_mistake()) is None:
        return {}
    table.reviewing.seek(played)
    return try_again(app, table.reviewing, request)


def back_to_review(app: App, table: Practising, _: Plain) -> Outcome:
    app.enter(table.reviewing)
    return {}


def close(app: App, table: Table, _: Plain) -> Outcome:
    return switch_to(app, table.came_from)


COMMANDS = {
    "review": needs(Table, begin, "slow"),
    "review-seek": needs(Reviewing, seek),
    "review-show": needs(Table, show),
    "review-try": needs(Reviewing, try_again, "slow"),
    "review-next": needs(Practising, next_mistake, "slow"),
    "review-again": needs(Practising, back_to_review),
    "review-close": needs(Table, close, "slow"),
}
