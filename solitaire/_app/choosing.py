"""Commands that choose what is on the table."""

from solitaire._app.app import App
from solitaire._app.protocol import (
    DailyRequest,
    GameRequest,
    NumberRequest,
    OpenRequest,
    Outcome,
    PasteRequest,
    Plain,
    telling,
)
from solitaire._app.tables import Dealing, Empty, InLesson, Table, WithCards
from solitaire._coach.dealer import confirmed_deal, daily_deals
from solitaire._coach.lessons import Tutor
from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.game import Game, Variant
from solitaire._core.messages import quoted, say
from solitaire._core.state import State
from solitaire._games import deal_number, game_named, variant_at
from solitaire._notation.board import read_board
from solitaire._notation.links import Link, read_link
from solitaire._saves import seat
from solitaire._saves.document import is_date
from solitaire._saves.game import SavedGame
from solitaire._saves.shelf import game_key, left_key


def open_link(app: App, table: Table, request: OpenRequest) -> Outcome:
    """Open what a link names. With none, or a bad one, open the game last played."""
    if isinstance(table, Empty):
        app.jobs.add_chore(app.audit())
    if request["link"].strip("#"):
        try:
            return _follow(app, read_link(request["link"]))
        except SolitaireError as error:
            app.shelf.notices.append(say("link.bad", why=reason_for(error)))
    if isinstance(table, Empty | InLesson):
        return app.switch_to(game_named(request.get("game") or app.shelf.settings["game"]))
    return {}


def _follow(app: App, link: Link) -> Outcome:
    variant, game = link.variant, link.variant.game
    saved: SavedGame | None = app.shelf.get(game_key(game.name))
    if link.lesson is not None:
        app.enter(InLesson(Tutor(game, link.lesson), app.jobs))
        return {}
    if origin := link.deal or link.board:
        return _open_origin(app, variant, origin)
    if link.names_options and not (saved and saved.variant is variant):
        return app.new_game(variant)
    return app.switch_to(game)


def _open_origin(app: App, variant: Variant, origin: int | State) -> Outcome:
    """Opening the same deal or position again carries on with the game that it started."""

    def matches(key: str) -> bool:
        saved: SavedGame | None = app.shelf.get(key)
        return bool(saved and saved.variant is variant and saved.origin == origin)

    if matches(game_key(variant.game.name)):
        return app.switch_to(variant.game)
    if matches(left_key(variant.game.name)):
        return _return_to_left(app, variant.game)
    return app.begin(SavedGame(variant, origin))


def _return_to_left(app: App, game: Game) -> Outcome:
    app.keep_clock()
    left = seat.return_to_left(app.shelf, game.name)
    return app.resume(left) if left else {}


def switch(app: App, _: Table, request: GameRequest) -> Outcome:
    return app.switch_to(game_named(request["game"]))


def new_game(app: App, table: Table, _: Plain) -> Outcome:
    return app.new_game(app.chosen_variant(table.variant.game))


def numbered_game(app: App, table: Table, request: NumberRequest) -> Outcome:
    number = deal_number(request["number"].replace(",", "").removeprefix("#"))
    return app.begin(SavedGame(app.chosen_variant(table.variant.game), number))


def pasted_game(app: App, _: Table, request: PasteRequest) -> Outcome:
    variant = variant_at(request["variant"])
    return app.begin(SavedGame(variant, read_board(variant, request["board"])))


def daily_game(app: App, table: Table, request: DailyRequest) -> Outcome:
    """It has the game's default options, so that everyone plays the same one."""
    game, date = table.variant.game, request["date"]
    if not is_date(date):
        raise SolitaireError(say("input.bad_date", value=quoted(date)))
    saved: SavedGame | None = app.shelf.get(game_key(game.name))
    if saved and saved.daily == date and not saved.is_won:
        return app.resume(saved)
    search = confirmed_deal(game.variant(), daily_deals(game.name, date))
    return app.wait_for(Dealing(game.variant(), search, daily=date))


def restart(app: App, table: WithCards, _: Plain) -> Outcome:
    if isinstance(table, InLesson):
        app.enter(InLesson(table.tutor, app.jobs))
        return {}
    return app.begin(table.game.restarted())


def go_back(app: App, table: Table, _: Plain) -> Outcome:
    return _return_to_left(app, table.variant.game) | telling(say("deal.came_back"), "quiet")


def stop_waiting(app: App, table: Dealing, _: Plain) -> Outcome:
    if table.daily:
        return app.switch_to(table.variant.game)
    return app.deal_at_random(table.variant, say("deal.stopped_waiting"))


def work(app: App, table: Table, _: Plain) -> Outcome:
    has_news = app.jobs.work()
    if isinstance(table, Dealing) and table.is_over:
        return app.hand_over(table)
    return {"unchanged": not has_news}
