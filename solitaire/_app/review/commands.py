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


def begin(app: App, table: Table, request: ReviewRequest) -> Outcome:
    game = app.history.kept(request["key"]) if "key" in request else table.saved_game
    line = app.history.line_of(game) if game else table.line_in_play
    if line is None or not (attempt := game.counting_attempt if game else line.attempt).played:
        raise SolitaireError(say("review.nothing"))
    if line.has_unknown:
        raise SolitaireError(say("entry.no_review"))
    reviewing = Reviewing(app, Line(line.variant, line.origin, attempt.standing), game)
    if game and not (game.win or game.assisted):
        if game.deal and not request.get("agreed"):
            return {"wouldAssist": True}
        app.history.save(game._replace(assisted=True))
    app.weights_failed = False
    app.enter(reviewing)
    return {}


def seek(_: App, table: Reviewing, request: SeekRequest) -> Outcome:
    table.line.seek(request["played"])
    return {}


def try_again(app: App, table: Reviewing, _: Plain) -> Outcome:
    if table.line.is_won:
        raise SolitaireError(say("review.already_won"))
    app.enter(Practising(app, table))
    return telling(say("review.practice"), "quiet")


def back_to_review(app: App, table: Practising, _: Plain) -> Outcome:
    app.enter(table.reviewing)
    return {}


def close(app: App, table: Table, _: Plain) -> Outcome:
    return switch_to(app, table.came_from)


COMMANDS = {
    "review": needs(Table, begin, "slow"),
    "review-seek": needs(Reviewing, seek),
    "review-try": needs(Reviewing, try_again, "slow"),
    "review-again": needs(Practising, back_to_review),
    "review-close": needs(Table, close, "slow"),
}
