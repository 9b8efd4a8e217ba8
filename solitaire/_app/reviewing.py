"""Commands for the review of a game."""

from collections.abc import Iterator
from time import perf_counter

from solitaire._app.app import App
from solitaire._app.choosing import stored_game
from solitaire._app.jobs import NEWS
from solitaire._app.protocol import Outcome, Plain, ReviewRequest, SeekRequest, telling
from solitaire._app.tables import Practising, Reviewing, Table, WithCards
from solitaire._coach.fair import lacks_weights
from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say

_NEWS_EVERY = 0.2  # seconds


def begin(app: App, table: Table, request: ReviewRequest) -> Outcome:
    if "key" in request:
        game = stored_game(app, request["key"])
    elif isinstance(table, WithCards):
        game = table.game
    else:
        raise SolitaireError(say("review.nothing"))
    if not game.counting_attempt.played:
        raise SolitaireError(say("review.nothing"))
    if game.state.has_unknown:
        raise SolitaireError(say("entry.no_review"))
    is_at_stake = app.history.holds(game) and game.deal and not (game.win or game.assisted)
    if is_at_stake and not request.get("agreed"):
        return {"wouldAssist": True}
    reviewing = Reviewing(game, app.game_behind(table))
    app.mark_assisted(game)
    app.weights_failed = False
    app.enter(reviewing)
    carry_on(app, reviewing)
    return {}


def carry_on(app: App, table: Reviewing) -> None:
    if not (table.review.is_done or lacks_weights(table.variant)):
        app.jobs.start("table", _with_news(table.running))


def _with_news(running: Iterator[int]) -> Iterator[int]:
    reported = perf_counter()
    for _ in running:
        if is_due := perf_counter() - reported > _NEWS_EVERY:
            reported = perf_counter()
        yield NEWS if is_due else 0
    yield NEWS


def seek(_: App, table: Reviewing, request: SeekRequest) -> Outcome:
    table.copy.count = max(0, min(request["played"], len(table.copy.words)))
    table.copy.revision += 1
    return {}


def try_again(app: App, table: Reviewing, _: Plain) -> Outcome:
    if table.copy.is_won:
        raise SolitaireError(say("review.already_won"))
    app.enter(Practising(table, app.jobs))
    return telling(say("review.practice"), "quiet")


def back_to_review(app: App, table: Practising, _: Plain) -> Outcome:
    app.enter(table.reviewing)
    carry_on(app, table.reviewing)
    return {}


def close(app: App, table: Table, _: Plain) -> Outcome:
    return app.switch_to(app.game_behind(table))
