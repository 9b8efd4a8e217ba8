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
    line = Line(line.variant, line.origin, attempt.standing)
    if is_graded and game and not (game.win or game.assisted):
        # At a dead end there is little to spoil, so the player is told only if the game resumes.
        is_unwarned = bool(game.deal) and not request.get("agreed")
        if is_unwarned and not game.is_stuck:
            return {"wouldAssist": True}
        app.history.save(game.with_assistance()._replace(is_unwarned=is_unwarned))
    reviewing = Reviewing(app, line, game, is_graded)
    reviewing.shown.habit = request.get("theme", "")
    if "played" in request or not is_graded:
        reviewing.seek(request.get("played", 0))
    app.enter(reviewing)
    return {}


def overview(app: App, table: Reviewing, _: Plain) -> Outcome:
    reviewing = table.behind or table
    reviewing.open_overview()
    if reviewing is not table:
        app.enter(reviewing)
    return {}


def watch_the_coach(app: App, table: Reviewing, _: Plain) -> Outcome:
    if game := table.found.coachs_game:
        watching = Reviewing(
            app, Line(game.variant, game.origin, game.attempt), table.reviewed, False
        )
        watching.behind = table
        watching.seek(0)
        app.enter(watching)
    return {}


def play_the_win(app: App, table: Reviewing, _: Plain) -> Outcome:
    """Play on from the last position that could be won, with the solver's line to hand."""
    hindsight, verdicts = table.found.hindsight, table.found.review.verdicts
    if hindsight is None or hindsight.last_winnable is None:
        return {}
    table.seek(hindsight.last_winnable)
    practice, state = Practising(app, table, None), table.line.state
    app.enter(practice)
    if win := verdicts.line(state):
        practice.panel.verdicts.note_win(state, list(win))
    practice.panel.ask("verdict")
    return telling(say("review.practice"), "quiet")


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
    table.seek_a_way_on()
    app.enter(Practising(app, table, table.task()))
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
    "review-overview": needs(Reviewing, overview),
    "review-coach": needs(Reviewing, watch_the_coach, "slow"),
    "review-win": needs(Reviewing, play_the_win, "slow"),
    "review-show": needs(Table, show),
    "review-try": needs(Reviewing, try_again, "slow"),
    "review-next": needs(Practising, next_mistake, "slow"),
    "review-again": needs(Practising, back_to_review),
    "review-close": needs(Table, close, "slow"),
}
