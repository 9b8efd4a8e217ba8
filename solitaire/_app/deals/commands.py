"""Commands that choose a deal."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.deals.dealing import (
    Dealing,
    come_to,
    come_to_named,
    deal_new,
    game_at,
    switch_to,
)
from solitaire._app.play.playing import Playing, play_game
from solitaire._app.play.with_cards import WithCards
from solitaire._app.protocol import (
    DailyRequest,
    GameRequest,
    NewRequest,
    NumberRequest,
    Outcome,
    Plain,
    telling,
)
from solitaire._app.table import Table, Waiting
from solitaire._coach.dealing import daily_deal
from solitaire._core.errors import SolitaireError
from solitaire._core.messages import quoted, say
from solitaire._games import deal_number, game_named
from solitaire._parts.game import Variant
from solitaire._saves.codec import is_date
from solitaire._saves.game import SavedGame


def switch(app: App, _: Table, request: GameRequest) -> Outcome:
    return switch_to(app, game_named(request["game"]))


def new_game(app: App, table: Table, request: NewRequest) -> Outcome:
    game = game_named(request.get("game", table.variant.game.name))
    if table.saved_game and table.saved_game.has_unknown and not table.line.is_won:
        app.store.notices.append(say("entry.kept"))
    if game is table.variant.game and (waiting := table.waiting_game()):
        return _return_to(app, waiting)
    return deal_new(app, app.chosen_variant(game))


def _return_to(app: App, waiting: SavedGame) -> Outcome:
    """Go back to the waiting game, so that it is not thrown away unseen."""
    return play_game(app, waiting, say("deal.was_waiting")) | {"canGoBack": False}


def deal_again(app: App, table: WithCards, _: Plain) -> Outcome:
    """Deal like New game, but follow a deal that was asked for by number with the next."""
    if waiting := table.waiting_game():
        return _return_to(app, waiting)
    variant = app.chosen_variant(table.variant.game)
    if table.next_deal:
        return come_to_named(app, game_at(app, variant, table.next_deal))
    return deal_new(app, variant)


def numbered_game(app: App, table: Table, request: NumberRequest) -> Outcome:
    number = deal_number(request["number"].strip().removeprefix("#"))
    return come_to_named(app, game_at(app, app.chosen_variant(table.variant.game), number))


def daily_game(app: App, table: Table, request: DailyRequest) -> Outcome:
    game = game_named(request.get("game", table.variant.game.name))
    return open_daily(app, app.daily_variant(game), request["date"], as_it_was=False)


def open_daily(app: App, variant: Variant, date: str, as_it_was: bool) -> Outcome:
    """Open a day's daily deal. A day that has been played keeps its deal."""
    if not is_date(date):
        raise SolitaireError(say("input.bad_date", value=quoted(date)))
    if date > str(app.history.today):
        raise SolitaireError(say("daily.future"))
    for row in app.history.rows_of(variant):
        if row.daily == date and (saved := app.history.find(row.key)):
            return play_game(app, saved) if as_it_was else come_to(app, saved)
    app.enter(Dealing(app, variant, daily_deal(variant, date), daily=date))
    return {}


def stop_waiting(_: App, table: Waiting, __: Plain) -> Outcome:
    return table.give_up()


def _come_back_to(app: App, game: SavedGame) -> Outcome:
    play_game(app, game)
    return telling(say("deal.came_back"), "quiet")


def take_back_restart(app: App, table: Playing, _: Plain) -> Outcome:
    return _come_back_to(app, table.game.with_earlier_attempt())


def go_back(app: App, table: Table, _: Plain) -> Outcome:
    if saved := table.game_to_go_back_to():
        return _come_back_to(app, saved)
    if table.way_back() == "own":
        return deal_new(app, app.chosen_variant(table.variant.game))
    return {}


COMMANDS = {
    "switch": needs(Table, switch, "slow"),
    "new": needs(Table, new_game, "slow"),
    "again": needs(WithCards, deal_again, "slow"),
    "numbered": needs(Table, numbered_game, "slow"),
    "daily": needs(Table, daily_game, "slow"),
    "stop": needs(Waiting, stop_waiting),
    "unrestart": needs(Playing, take_back_restart, "slow"),
    "back": needs(Table, go_back, "slow"),
}
